package odin_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/formats/cursor"
	"github.com/unity2data/unity2data/internal/formats/odin"
)

func spell(values []*odin.Value) string {
	var parts []string
	for _, v := range values {
		text := v.Text
		switch v.Kind {
		case odin.Object:
			text = v.Type + "{" + spell(v.Members) + "}"
		case odin.Array:
			text = "[" + spell(v.Members) + "]"
		case odin.Earlier:
			text = fmt.Sprint("same as ", v.Same.Name, " ", v.Same.IsShared)
		case odin.Packed:
			text = fmt.Sprintf("%x by %d", v.Bytes, v.Width)
		case odin.Null:
			text = "null"
		default:
		}
		parts = append(parts, strings.TrimPrefix(v.Name+"="+text, "="))
	}
	return strings.Join(parts, " ")
}

// narrow is a string of one byte to a character.
func narrow(text string) string { return "\x00" + string(rune(len(text))) + "\x00\x00\x00" + text }

const zero, one = "\x00\x00\x00\x00", "\x01\x00\x00\x00"

// The same object in both forms.
var (
	sampleBytes = "\x01" + narrow("l") + "\x2f" + zero + narrow("List, A") + zero + "\x06" + one + zero + "\x04\x2e\x20\x9a\x99\x19\x3e\x05\x07\x05" +
		"\x09" + narrow("again") + zero + "\x27" + narrow("s") + "\x01\x02\x00\x00\x00\x3d\xd8\x80\xde" + "\x2d" + narrow("n") +
		"\x2b" + narrow("b") + "\x01\x0b" + narrow("u") + one + "\x01" + narrow("raw") + "\x30" + zero + one + "\x08" + one + one + "\x10\x05"
	sampleNodes = []odin.Node{
		{"l", 7, "0|List, A"}, {"", 12, "1"}, {"", 7, ""}, {"", 4, "0.15"}, {"", 8, ""}, {"", 13, ""}, {"", 8, ""},
		{"again", 9, "0"}, {"s", 1, "🚀"}, {"n", 6, ""}, {"b", 5, "true"}, {"u", 10, "1"}, {"raw", 7, "1|List, A"}, {"", 14, "10"}, {"", 8, ""},
	}
)

func TestBothFormsGiveOneTree(t *testing.T) {
	const want = "l=List, A{[{0.15}]} again=same as l true s=🚀 n=null b=true u=1 raw=List, A{10 by 1}"
	fromBytes, err := odin.FromBytes([]byte(sampleBytes + "\x31 ignored"))
	fromNodes, nodeErr := odin.FromNodes(sampleNodes)
	if spell(fromBytes) != want || spell(fromNodes) != want {
		t.Errorf("got %s (%v) and %s (%v)", spell(fromBytes), err, spell(fromNodes), nodeErr)
	}
}

func TestBinaryScalars(t *testing.T) {
	for data, want := range map[string]string{
		"\x10\xff\x12\xff":                        "-1 255",
		"\x14\xff\xff\x16\xff\xff":                "-1 65535",
		"\x18\xff\xff\xff\xff\x1a" + one:          "-1 1",
		"\x1c" + one + zero + "\x1e" + zero + one: "1 4294967296",
		"\x22" + zero + "\x00\x00\xf0\xff":        "-Infinity",
		"\x26\xe9\x00\x28" + narrow("\xe9"):       "é é",
		"\x2a" + one + zero + zero + one:          "00000001000000000000000001000000",
		"\x32" + narrow("a") + narrow("key"):      "a=key",
	} {
		if got, err := odin.FromBytes([]byte(data)); spell(got) != want {
			t.Errorf("%x: got %s (%v), want %s", data, spell(got), err, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	fromBytes := func(data string) error { _, err := odin.FromBytes([]byte(data)); return err }
	fromNodes := func(nodes ...odin.Node) error { _, err := odin.FromNodes(nodes); return err }
	for want, err := range map[string]error{
		"truncated inside":     fromNodes(sampleNodes[:3]...),
		"has not begun":        fromNodes(sampleNodes[0], sampleNodes[5]),
		"no earlier object":    fromNodes(sampleNodes[7]),
		"unknown kind 99":      fromNodes(odin.Node{Entry: 99}),
		"is not the number":    fromNodes(odin.Node{Entry: 7, Data: "x|T"}),
		"limit of 1000 deep":   fromNodes(slices.Repeat(sampleNodes[2:3], 2000)...),
		"items are announced":  fromBytes("\x28\x01\xff\xff\xff\x7f"),
		"are 0 bytes wide":     fromBytes("\x08" + zero + zero),
		"unknown code 0x":      fromBytes("\x00"),
		"before it is named":   fromBytes("\x04\x30" + one),
		"bytes are wanted":     fromBytes(sampleBytes[:3]),
		"type has the unknown": fromBytes("\x04\x01"),
	} {
		if err == nil || !strings.Contains(err.Error(), want) || errors.Is(err, cursor.ErrLimit) != strings.HasPrefix(want, "limit") {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// FuzzRead takes its input both as bytes, and as nodes of one line each.
func FuzzRead(f *testing.F) {
	f.Add(sampleBytes)
	f.Add("\x070|T\n\x0e10\n\x08\n\x090")
	f.Fuzz(func(t *testing.T, data string) {
		var nodes []odin.Node
		for line := range strings.Lines(data) {
			nodes = append(nodes, odin.Node{Entry: int64(line[0]), Data: strings.TrimSpace(line[1:])})
		}
		fromBytes, _ := odin.FromBytes([]byte(data))
		fromNodes, _ := odin.FromNodes(nodes)
		if len(fromBytes) > len(data) || len(fromNodes) > len(nodes) {
			t.Fatal("more values than entries:", spell(fromBytes), spell(fromNodes))
		}
	})
}
