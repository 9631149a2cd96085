package textfile

import (
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"pgregory.net/rapid"
)

func TestDecodeRestoresText(t *testing.T) {
	anyText := []string{"// 攻撃力 🚀\r\nclass Épée {}\r\n", "a"}
	for name, test := range map[string]struct {
		encoding encoding.Encoding
		texts    []string
	}{
		"UTF-8":           {unicode.UTF8, anyText},
		"UTF-8 marked":    {unicode.UTF8BOM, anyText},
		"UTF-16LE":        {unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), anyText},
		"UTF-16BE":        {unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), anyText},
		"UTF-16LE marked": {unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), anyText},
		"UTF-16BE marked": {unicode.UTF16(unicode.BigEndian, unicode.UseBOM), anyText},
		"UTF-32 marked":   {utf32.UTF32(utf32.LittleEndian, utf32.UseBOM), anyText},
		"Windows-1252": {charmap.Windows1252, []string{
			`s = "café";`, "// don’t", "// 90°C © me", "int größe;", `s = "Épée légère";`, "// ação", `"olé\n"`, "// “quoted” – text",
		}},
		"Windows-1251": {charmap.Windows1251, []string{"// Урон оружия в секунду", `s = "Меч";`, "int урон;"}},
		"Shift-JIS":    {japanese.ShiftJIS, []string{`s = "表";`, `s = "性能";`, "// 武器のダメージ", `s = "ソ";`, "// HPを回復"}},
		"GBK":          {simplifiedchinese.GBK, []string{"// 武器的伤害", `s = "攻击力";`, `s = "伤害診";`, "// 移动速度"}},
		"Big5":         {traditionalchinese.Big5, []string{`s = "成功";`, `s = "許";`, "// 武器的傷害"}},
		"EUC-KR":       {korean.EUCKR, []string{"// 무기의 공격력", `s = "이동 속도";`}},
	} {
		for _, want := range test.texts {
			saved, err := test.encoding.NewEncoder().Bytes([]byte(want))
			if err != nil {
				t.Fatal(name, err)
			}
			if got := string(Decode(saved)); got != want {
				t.Errorf("%s: got %q, want %q", name, got, want)
			}
		}
	}
}

func TestDecodeKeepsUTF8AroundAStrayByte(t *testing.T) {
	if got, want := string(Decode([]byte("攻撃 caf\xe9"))), "攻撃 café"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestDecodeDoesNotCopyCleanText(t *testing.T) {
	for _, text := range []string{"class É {}", "\x00\x00\x00\x16binary"} {
		if data := []byte(text); &Decode(data)[0] != &data[0] {
			t.Errorf("%q was copied", text)
		}
	}
}

func TestDecodeAlwaysGivesUTF8(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		if text := Decode(rapid.SliceOf(rapid.Byte()).Draw(t, "data")); !utf8.Valid(text) {
			t.Fatalf("got %q", text)
		}
	})
}

func TestDOSNames(t *testing.T) {
	if got := string(DecodeDOS([]byte("Caf\x82.prefab"))); got != "Café.prefab" {
		t.Errorf("got %q", got)
	}
}
