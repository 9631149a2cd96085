package textfile

import (
	"bytes"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
)

// codePage returns the code page under which data looks most like everyday
// text. The choice matters beyond comments: in Shift-JIS, GBK and Big5 a
// character's second byte can be a backslash, which read alone would escape the
// quote that ends a string.
//
// Scores are about 10 for each byte that is part of a common character.
func codePage(data []byte, western encoding.Encoding) encoding.Encoding {
	best, bestScore := western, westernScore(data)
	if score := cyrillicScore(data); score > bestScore {
		best, bestScore = charmap.Windows1251, score
	}
	for _, page := range []doubleBytePage{
		{simplifiedchinese.GBK, gbkScore},
		{japanese.ShiftJIS, shiftJISScore},
		{korean.EUCKR, koreanScore},
		{traditionalchinese.Big5, big5Score},
	} {
		if score := page.score(data); score > bestScore {
			best, bestScore = page.encoding, score
		}
	}
	return best
}

// westernScore counts the bytes that stand alone among ASCII, as accented
// letters and typographic marks do.
func westernScore(data []byte) int {
	score := 0
	for i, c := range data {
		before, after := byteAt(data, i-1), byteAt(data, i+1)
		switch {
		case c < utf8.RuneSelf:
		case before < utf8.RuneSelf && after < utf8.RuneSelf, isLetter(before), c >= 0xC0 && isLetter(after):
			score += 10
		}
	}
	return score
}

// cyrillicScore counts letters in words that have no Latin letter.
func cyrillicScore(data []byte) int {
	const capitals, smalls = 0xC0, 0xE0
	score := 0
	for i, c := range data {
		before, after := byteAt(data, i-1), byteAt(data, i+1)
		switch {
		case c < capitals, isLetter(before), isLetter(after), before < capitals && after < capitals:
		case c >= smalls:
			score += 11
		case before < utf8.RuneSelf:
			score += 8
		default:
			score += 3
		}
	}
	return score
}

type doubleBytePage struct {
	encoding  encoding.Encoding
	pairScore func(lead, trail byte) int
}

func (p doubleBytePage) score(data []byte) int {
	const invalidPenalty = 40
	score := 0
	for i := 0; i < len(data); i++ {
		lead, trail := data[i], byteAt(data, i+1)
		halfWidthKana := p.encoding == japanese.ShiftJIS && within(lead, 0xA1, 0xDF)
		if lead < utf8.RuneSelf || halfWidthKana {
			continue
		}
		// The apostrophe of "don’t" and its t are a valid pair too.
		inLatinWord := isLetter(trail) && isLetter(byteAt(data, i+2)) ||
			isLetter(byteAt(data, i-1)) && byteAt(data, i-2) < utf8.RuneSelf && byteAt(data, i+2) < utf8.RuneSelf
		if !inLatinWord {
			score += p.pairScore(lead, trail)
		}
		i++
	}
	return score - invalidPenalty*bytes.Count(convert(p.encoding, data), []byte("\ufffd"))
}

// rarePair outscores a lone western byte only when its trail is a backslash,
// which hardly follows an accent and is costly to misread.
func rarePair(trail byte) int {
	if trail == '\\' {
		return 11
	}
	return 4
}

func shiftJISScore(lead, trail byte) int {
	switch {
	case within(lead, 0x81, 0x83): // punctuation and kana
		return 24
	case within(lead, 0x88, 0x98): // first-level kanji
		return 20
	default:
		return rarePair(trail)
	}
}

func gbkScore(lead, trail byte) int {
	if trail >= 0xA1 && (within(lead, 0xB0, 0xD7) || lead == 0xA1 || lead == 0xA3) {
		return 20
	}
	return rarePair(trail)
}

// koreanScore has a hard task, since every Hangul syllable is a common Chinese
// character in GBK. It favours the syllables that are frequent in Korean.
func koreanScore(lead, trail byte) int {
	// 이 다 는 의 에 을 를 하 가 고 지 기 로 한 서 리 사 스 트 시 도 수 어 정 자 력 격 공 용 성
	const frequent = "\xc0\xcc\xb4\xd9\xb4\xc2\xc0\xc7\xbf\xa1\xc0\xbb\xb8\xa6\xc7\xcf\xb0\xa1\xb0\xed" +
		"\xc1\xf6\xb1\xe2\xb7\xce\xc7\xd1\xbc\xad\xb8\xae\xbb\xe7\xbd\xba\xc6\xae\xbd\xc3" +
		"\xb5\xb5\xbc\xf6\xbe\xee\xc1\xa4\xc0\xda\xb7\xc2\xb0\xdd\xb0\xf8\xbf\xeb\xbc\xba"
	for i := 0; i < len(frequent); i += 2 {
		if frequent[i] == lead && frequent[i+1] == trail {
			return 30
		}
	}
	if trail >= 0xA1 && within(lead, 0xB0, 0xC8) {
		return 19
	}
	return 0
}

func big5Score(lead, trail byte) int {
	if lead == 0xA1 || within(lead, 0xA4, 0xC6) {
		return 19
	}
	return rarePair(trail)
}

func byteAt(data []byte, i int) byte {
	if i < 0 || i >= len(data) {
		return 0
	}
	return data[i]
}

func within(c, low, high byte) bool { return low <= c && c <= high }

func isLetter(c byte) bool { return within(c, 'a', 'z') || within(c, 'A', 'Z') }
