package datafile_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/formats/datafile"
)

func spell(v value.Value, problem *datafile.Error) string {
	if problem != nil {
		return fmt.Sprintf("line %d: %v", problem.Line, problem)
	}
	return v.String()
}

func TestCSVAsPeopleSaveIt(t *testing.T) {
	const want = `[{"name": "Épée", "rate": 1.5}, {"name": "Bow", "rate": 1200}]`
	for form, text := range map[string]string{
		"plain":           "name,rate\nÉpée,1.5\nBow,1200",
		"Windows":         "name,rate\r\n\xc9p\xe9e,1.5\r\nBow,1200\r\n\x1a",
		"old Mac":         "\ufeffname,rate\rÉpée,1.5\rBow,1200\r",
		"European":        "name;rate\nÉpée;1,5\nBow;1.200\n",
		"European quoted": "name,rate\nÉpée,\"1,5\"\nBow,1\u00a0200\n",
		"grouped":         "name,rate\nÉpée,1.50\nBow,\"1,200\"\n",
		"tabs":            "name\trate\nÉpée\t15E-1\nBow\t+1200\n",
		"stated":          "sep=|\nname|rate\nÉpée|1.5\nBow|1200\n",
		"padded":          " name , \"rate\" \n Épée\u00a0, 1.5\n\n,\nBow ,1200,,\n",
		"empty columns":   ",name,rate,\n,Épée,1.5,\n,Bow,1200,\n",
		"title":           "Weapons, final\n\nname;rate\nÉpée;1.5\nBow;1200\n",
		"padded title":    "Weapons,\nname,rate\nÉpée,1.5\nBow,1200\n",
		"total":           "name,rate\nÉpée,１．５\nBow,1200\nTotal,1201.5\n",
		"comments":        "# by hand\nname,rate\nÉpée,1.5\n// nerfed, twice\nname,rate\nBow,1200\n",
	} {
		if got := spell(datafile.CSV("a.csv", []byte(text), 0)); got != want {
			t.Errorf("%s: got %s", form, got)
		}
	}
}

func TestCSVCells(t *testing.T) {
	for _, test := range []struct {
		rows    string
		decimal byte
		want    string
	}{
		{"007;TRUE", 0, `"007" true`},
		{"−2;", 0, "-2 none"},
		{`12" gun;"a ""b""` + "\n" + `c"`, 0, `"12\" gun" "a \"b\"\nc"`},
		{`15%;="12"`, 0, `"15%" "12"`},
		{"#REF!;123456789012345678901", 0, `unknown "123456789012345678901"`},
		{"1.234;1,234", 0, "unknown unknown"},
		{"1.234;1,234", '.', "1.234 1234"},
		{"1.234;1,234", ',', "1234 1.234"},
		{"1.234;0,5", 0, "1234 0.5"},
		{"1.234;0,5\n0.5;1", 0, "1.234 0.5"},
	} {
		table, problem := datafile.CSV("a.csv", []byte("a;b\n"+test.rows), test.decimal)
		if problem != nil {
			t.Fatal(test.rows, problem)
		}
		cells := table.Index(0).Members()
		if got := strings.ReplaceAll(cells[0].Value.String()+" "+cells[1].Value.String(), "null", "none"); got != test.want {
			t.Errorf("%s: got %s, want %s", test.rows, got, test.want)
		}
	}
}

func TestShapesAndRefusals(t *testing.T) {
	for text, want := range map[string]string{
		"a,a,\n1,2,3":     `[{"a": 1, "a 2": 2, "column 3": 3}]`,
		"a,b\n1.234":      `[{"a": 1.234, "b": null}]`,
		"only\nx\ny":      `[{"only": "x"}, {"only": "y"}]`,
		"a,b":             `[]`,
		"a,b\n1,2\n1,2,5": "line 3: a row has 3 cells",
		"a,b\n\"x,1\ny,2": "line 2: a quote is never closed",
		"1,2\n3,4":        "line 1: its first row holds only numbers",
		"\n":              "line 0: it has no header",
		"PK\x03\x04":      "line 0: it is not text",
		strings.Repeat("a,", 2000) + strings.Repeat("\nx", 2000): "line 0: it has more than the limit",
	} {
		if got := spell(datafile.CSV("a.csv", []byte(text), 0)); !strings.HasPrefix(got, want) {
			t.Errorf("%.40q: got %.200s, want %s", text, got, want)
		}
	}
}

func TestJSON(t *testing.T) {
	for text, want := range map[string]string{
		"// top\n{\"a\": [1, 2,], /* b,\n */ \"url\": \"x://y,]\\\"\",\r\n}": `{"a": [1, 2], "url": "x://y,]\""}`,
		`{"a": 1, "a": 1, "b": 1, "b": 2}`:                                   `{"a": 1, "b": null}`,
		"[\n,]":                                                              "line 2: it is not JSON",
		"{\r\"a\": NaN}":                                                     "line 2: it is not JSON",
	} {
		if got := spell(datafile.JSON("a.json", []byte(text))); !strings.HasPrefix(got, want) {
			t.Errorf("%.40q: got %.200s, want %s", text, got, want)
		}
	}
}

func TestValuesKnowTheirLines(t *testing.T) {
	table, _ := datafile.CSV("a", []byte("sep=,\nTitle\n\nk,n\n\"two\nlines\",1\n\nx,2"), 0)
	document, _ := datafile.JSON("a", []byte("/*\n*/[{},\n\n\n\n\n{\"n\":\n2}]"))
	for _, root := range []value.Value{table, document} {
		if n, _ := root.Index(1).Field("n"); n.Origin() != (value.Origin{File: "a", Line: 8, Via: value.Stored}) {
			t.Errorf("%s is at %+v", n, n.Origin())
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte("T\n\na;b\n\"1,5\";x"))
	f.Add([]byte("{\"a\": [1,], /* c */}"))
	f.Fuzz(func(t *testing.T, data []byte) {
		_, _ = datafile.JSON("a", data) // it must only not panic
		table, _ := datafile.CSV("a", data, 0)
		for _, row := range table.Items() {
			if row.Len() != table.Index(0).Len() {
				t.Fatalf("rows differ in width: %s", table)
			}
		}
	})
}
