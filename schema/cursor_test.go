package schema

import (
	"bytes"
	"fmt"
	"hash/maphash"
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/base/textfile"
)

func agreesWithParser(t *testing.T, data []byte) {
	t.Helper()
	if textfile.LineNotUnicode(data) > 0 {
		return
	}
	c := cursor{text: textfile.Decode(data), seed: maphash.MakeSeed()}
	c.pass()
	c.end()
	if faults := parseJSON(data).faults; c.doubted != (len(faults) > 0) {
		t.Fatalf("%.200q: doubted is %v, but the faults are %v", data, c.doubted, faults)
	}
}

const everyToken = `{"a": [true, false, null, -0.5e+10, 10E-0004, 1e999, {}, []],` + "\r\n\t" + `"b": {"a": "é\"\\\u00e9", "\u0062": 0}}`

func TestCursorAgreesAfterAnyEditOfOneByte(t *testing.T) {
	text := []byte(everyToken)
	for i := range text {
		agreesWithParser(t, text[:i])
		agreesWithParser(t, bytes.Join([][]byte{text[:i], text[i+1:]}, nil))
		for b := range byte(128) {
			agreesWithParser(t, bytes.Join([][]byte{text[:i], text[i:]}, []byte{b}))
			agreesWithParser(t, bytes.Join([][]byte{text[:i], text[i+1:]}, []byte{b}))
		}
	}
}

func TestCursorAgreesAtTheLimits(t *testing.T) {
	for past := range 2 {
		agreesWithParser(t, []byte(strings.Repeat("[", deepest+past)+strings.Repeat("]", deepest+past)))
		agreesWithParser(t, []byte(strings.Repeat(`{"a":`, deepest+past)+"1"+strings.Repeat("}", deepest+past)))
		agreesWithParser(t, []byte(strings.Repeat("9", mostDigits+past)))
	}
	keys := "{"
	for i := range 100 {
		keys += fmt.Sprintf(`"%d": 0, `, i)
		agreesWithParser(t, fmt.Appendf(nil, `%s"%d": 0}`, keys, i/2))
		agreesWithParser(t, fmt.Appendf(nil, `%s"new": 0}`, keys))
	}
}

func FuzzCursor(f *testing.F) {
	for _, seed := range []string{everyToken, "\ufeff[]", "{}\x00", `{"\ud800": 1, "\ufffd": 2}`, `"\`, " -1 "} {
		f.Add([]byte(seed))
	}
	f.Fuzz(agreesWithParser)
}
