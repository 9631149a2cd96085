package numfmt

import "strings"

// maxCustomLength bounds the work that one format can ask for.
const maxCustomLength = 1000

// section is one part of a custom format such as #,##0.0;(0.0). Each digit of it has the text that follows it.
type section struct {
	empty           bool
	prefix          string
	whole, fraction []placeholder
	hasPoint        bool
	afterPoint      string
	grouped         bool
	shift           int    // powers of ten, from percent signs and scaling commas
	exponent        string // such as E+00, written after the last digit
	afterExponent   string
	irregular       bool
}

type placeholder struct {
	required bool // 0 rather than #
	after    string
}

// custom formats by the section for the number's sign. Only a float can be a negative zero.
func custom(d digits, format string, signedZero bool) (string, error) {
	if len(format) > maxCustomLength {
		return "", ErrUnsupported
	}
	var sections [3]*section
	for i := range sections {
		if sections[i], format = parseSection(format); sections[i].irregular {
			return "", ErrUnsupported
		} else if sections[i].empty {
			sections[i] = sections[0]
		}
	}
	chosen := sections[0]
	if d.negative {
		chosen = sections[1]
	}
	if d = chosen.round(d); d.isZero() {
		chosen, d.negative = sections[2], d.negative && signedZero
	}
	text := chosen.write(d)
	if chosen == sections[0] && (text != "" || !d.isZero()) {
		text = d.sign() + text
	}
	return text, nil
}

// parseSection reads up to a semicolon that is not quoted.
func parseSection(format string) (s *section, rest string) {
	s = &section{empty: format == "" || format[0] == ';'}
	text, commas := &s.prefix, 0
	for format != "" && format[0] != ';' {
		literal, length := format[:1], 1
		switch c := format[0]; {
		case c == '0' || c == '#':
			text, literal, commas = s.addDigit(c == '0', commas), "", 0
		case c == '.':
			if literal = ""; !s.hasPoint {
				s.irregular = s.irregular || s.exponent != ""
				s.hasPoint, s.shift, commas, text = true, s.shift-3*commas, 0, &s.afterPoint
			}
		case c == ',':
			if literal = ""; !s.hasPoint && s.whole != nil {
				commas++
			}
		case c == '%':
			s.shift += 2
		case strings.HasPrefix(format, "‰"):
			s.shift += 3
		case c == '\\':
			length = min(2, len(format))
			literal = format[1:length]
		case c == '\'' || c == '"':
			literal, _, _ = strings.Cut(format[1:], literal)
			length = min(len(literal)+2, len(format))
		case exponentLength(format) > 0:
			s.irregular = s.irregular || s.exponent != "" || s.whole == nil
			literal, length = "", exponentLength(format)
			s.exponent, text = format[:length], &s.afterExponent
		}
		*text += literal
		format = format[length:]
	}
	s.shift -= 3 * commas
	return s, strings.TrimPrefix(format, ";")
}

// addDigit returns where the text that follows the digit goes.
func (s *section) addDigit(required bool, commasBefore int) *string {
	s.irregular = s.irregular || s.exponent != ""
	s.grouped = s.grouped || commasBefore > 0
	list := &s.whole
	if s.hasPoint {
		list = &s.fraction
	}
	*list = append(*list, placeholder{required: required})
	return &(*list)[len(*list)-1].after
}

// exponentLength measures the E0, E+0 or e-00 that the text starts with.
func exponentLength(text string) int {
	if text[0]|0x20 != 'e' {
		return 0
	}
	zeros := text[1:]
	if strings.HasPrefix(zeros, "+") || strings.HasPrefix(zeros, "-") {
		zeros = zeros[1:]
	}
	if !strings.HasPrefix(zeros, "0") {
		return 0
	}
	return len(text) - len(strings.TrimLeft(zeros, "0"))
}

func (s *section) round(d digits) digits {
	if d = d.shift(s.shift); s.exponent != "" {
		return d.round(len(s.whole) + len(s.fraction))
	}
	return d.round(d.point + len(s.fraction))
}

// widths returns how many digits must be shown before and after the point.
func (s *section) widths() (whole, fraction int) {
	for i, p := range s.whole {
		if p.required {
			whole = max(whole, len(s.whole)-i)
		}
	}
	for i, p := range s.fraction {
		if p.required {
			fraction = i + 1
		}
	}
	return whole, fraction
}

func (s *section) write(d digits) string {
	exponent := 0
	if s.exponent != "" && !d.isZero() {
		exponent = d.point - len(s.whole)
		d = d.shift(-exponent)
	}
	wholeWidth, fractionWidth := s.widths()
	if s.exponent != "" {
		wholeWidth = len(s.whole)
	}
	var out strings.Builder
	out.WriteString(s.prefix)
	s.writeWhole(&out, d.whole(wholeWidth))
	fraction := d.fraction(fractionWidth)
	if fraction != "" {
		out.WriteByte('.')
	}
	out.WriteString(s.afterPoint)
	for i, p := range s.fraction {
		out.WriteString(fraction[min(i, len(fraction)):min(i+1, len(fraction))] + p.after)
	}
	if s.exponent != "" {
		plus := strings.Trim(s.exponent, "Ee-0")
		out.WriteString(s.exponent[:1] + exponentText(exponent, min(strings.Count(s.exponent, "0"), 10), plus) + s.afterExponent)
	}
	return out.String()
}

// writeWhole lines the digits up with the placeholders from the right. The first takes all that are left over.
func (s *section) writeWhole(out *strings.Builder, whole string) {
	if s.whole == nil && !s.hasPoint {
		return
	}
	for place := max(len(whole), len(s.whole)); place > 0; place-- {
		if place <= len(whole) {
			out.WriteByte(whole[len(whole)-place])
			if s.grouped && place > 1 && place%3 == 1 {
				out.WriteByte(',')
			}
		}
		if place <= len(s.whole) {
			out.WriteString(s.whole[len(s.whole)-place].after)
		}
	}
}
