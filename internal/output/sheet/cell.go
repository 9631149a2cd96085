package sheet

import (
	"math"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/layout/describe"
)

const (
	// maxCellUnits is Excel's limit, which it counts in UTF-16.
	maxCellUnits = 32767
	cutMark      = "… (cut; the JSON has it all)"
	// inexactInteger is the first with more digits than Excel keeps.
	inexactInteger = 1e15
	// unknownCell is the spreadsheet's own unknown. It spreads through a sum, where an empty cell would count as 0.
	unknownCell = "#N/A"
)

// appendValue appends v as one cell.
func appendValue(out []byte, v *value.Value) []byte {
	switch v.Kind() {
	case value.None:
		return out
	case value.Unknown:
		return append(out, unknownCell...)
	case value.Bool:
		return v.AppendJSON(out, value.OneLine)
	case value.Int, value.Uint:
		if math.Abs(v.Float()) >= inexactInteger {
			out = append(out, '\'')
		}
		return v.AppendJSON(out, value.OneLine)
	case value.Float, value.Double:
		start := len(out)
		if out = v.AppendJSON(out, value.OneLine); out[start] == '"' { // NaN or an infinity, and -Infinity would be a formula
			return appendText(out[:start], describe.Value(*v))
		}
		return out
	case value.String:
		return appendText(out, v.Text())
	case value.Ref:
		return appendText(out, describe.Target(v.Target()))
	case value.Enum:
		if text := v.String(); isName(text) {
			return appendText(out, text)
		}
		return appendValue(out, new(value.OfInt(v.Int())))
	default:
		if v.Kind() == value.List && v.Len() == 0 {
			return append(out, "[]"...)
		}
		return appendText(out, string(appendNested(nil, *v)))
	}
}

// isName tells an enum's member, or list of flags, from a number that no member has.
func isName(text string) bool { return text[0] != '-' && (text[0] < '0' || text[0] > '9') }

// appendNested appends JSON, with references as paths, and stops once no cell could hold it.
func appendNested(out []byte, v value.Value) []byte {
	switch v.Kind() {
	case value.Ref:
		return value.AppendString(out, describe.Target(v.Target()))
	case value.List:
		out = append(out, '[')
		for i := 0; i < v.Len() && !overflows(out); i++ {
			out = appendNested(appendComma(out, i > 0), v.Index(i))
		}
		return append(out, ']')
	case value.Struct:
		out = append(out, '{')
		class := v.ManagedClass()
		if class != "" {
			out = value.AppendString(append(out, `"$type": `...), class)
		}
		for i, m := range v.Members() {
			out = value.AppendString(appendComma(out, i > 0 || class != ""), m.Name)
			out = appendNested(append(out, ": "...), m.Value)
		}
		return append(out, '}')
	default:
		return v.AppendJSON(out, value.OneLine)
	}
}

// overflows allows for three bytes of UTF-8 to a unit, so that text which stops early is always marked as cut.
func overflows(text []byte) bool { return len(text) > 3*maxCellUnits }

func appendComma(out []byte, needed bool) []byte {
	if needed {
		return append(out, ", "...)
	}
	return out
}

// appendText appends a cell that a spreadsheet will keep as text.
func appendText(out []byte, text string) []byte {
	if !utf8.ValidString(text) || strings.IndexByte(text, 0) >= 0 {
		text = strings.ReplaceAll(strings.ToValidUTF8(text, "\uFFFD"), "\x00", "\uFFFD")
	}
	if isInterpreted(text) {
		text = "'" + text
	}
	text = fitCell(text)
	if !strings.ContainsAny(text, ",;\"\t\r\n") {
		return append(out, text...)
	}
	return append(append(append(out, '"'), strings.ReplaceAll(text, `"`, `""`)...), '"')
}

const months = `(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?`

// numeric matches what a spreadsheet would turn into a number, date or time: 007, 1e5, (3), 1/2, 5 PM, March1.
var numeric = regexp.MustCompile(`(?i)^(` +
	`[\s\p{Sc}(.,]*\d[\d\s\p{Sc}%.,:/)-]*(e[+-]?\d+|[ap]m?|` + months + `[\d\s,/-]*)?` +
	`|` + months + `[\s./-]*\d[\d\s,/-]*)\s*$`)

// isInterpreted reports whether a spreadsheet would read text as anything but itself.
func isInterpreted(text string) bool {
	visible := strings.TrimLeftFunc(text, func(r rune) bool { return unicode.IsSpace(r) || !unicode.IsGraphic(r) })
	first, _ := utf8.DecodeRuneInString(visible)
	switch {
	case text == "":
		return false
	case text[0] == '\t', text[0] == '\r', text[0] == '\n', strings.ContainsRune("=+-@＝＋－＠", first):
		return true
	case text[0] == '\'': // doubled, so that dropping one apostrophe always gives the text back
		return true
	case first == '#': // an error value, such as unknownCell
		return strings.EqualFold(strings.TrimSpace(visible), unknownCell) || strings.ContainsAny(visible, "!?")
	case strings.EqualFold(visible, "true"), strings.EqualFold(visible, "false"):
		return true
	default:
		return mayBeNumeric(visible) && numeric.MatchString(visible)
	}
}

// mayBeNumeric spares most text the regular expression.
func mayBeNumeric(text string) bool {
	const longestMonth = len("September, ")
	return strings.ContainsAny(text[:min(len(text), longestMonth+1)], "0123456789")
}

func fitCell(text string) string {
	if len(text) <= maxCellUnits {
		return text
	}
	units, cut := 0, 0
	for i, r := range text {
		if units <= maxCellUnits-len(cutMark) {
			cut = i
		}
		if units += utf16.RuneLen(r); units > maxCellUnits {
			return text[:cut] + cutMark
		}
	}
	return text
}
