package words

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

//go:embed glossary.txt
var glossaryText string

// translator holds the glossary, and what it has made of each text: the same few names are asked about millions of times.
type translator struct {
	english map[string]string
	done    sync.Map // string to Name
}

var glossary = sync.OnceValue(func() *translator {
	english := map[string]string{}
	for line := range strings.Lines(glossaryText) {
		if forms := strings.Fields(line); len(forms) > 0 && forms[0] != "#" {
			for _, form := range forms {
				english[plain(form)] = forms[0]
			}
		}
	}
	return &translator{english: english}
})

// English splits identifiers or prose into words, and gives those of game code
// their one English form: "tempoRecarga", "reload_time" and "reloadtime" are alike.
func English(texts ...string) Name {
	var name Name
	for _, text := range texts {
		words, ok := glossary().done.Load(text)
		if !ok {
			words, _ = glossary().done.LoadOrStore(text, slices.Clip(translate(text)))
		}
		if len(texts) == 1 {
			return words.(Name)
		}
		name = append(name, words.(Name)...)
	}
	return name
}

// Mention reports whether the English of one of the texts has a word of the set.
func Mention(set Set, texts ...string) bool {
	return slices.ContainsFunc(texts, func(text string) bool { return text != "" && English(text).Any(set) })
}

func translate(text string) Name {
	const compounds Set = "cooldown cooltime hitscan raycast powerup pickup knockback hitpoints levelup windup setup lifetime"
	var name Name
	parts := Split(text)
	for i := 0; i < len(parts); i++ {
		word := plain(parts[i])
		if i+1 < len(parts) && compounds.Has(word+parts[i+1]) {
			word, i = word+parts[i+1], i+1
		}
		name = appendEnglish(name, word)
	}
	return name
}

func appendEnglish(name Name, word string) Name {
	const tails Set = "rate size point prefab"
	known := glossary().english
	if english, ok := known[word]; ok {
		return append(name, english)
	} else if word == "lifetime" {
		return append(name, word)
	}
	// Words run together, as some people and some scripts write them.
	unspaced := strings.ContainsFunc(word, func(r rune) bool { return unicode.In(r, unicode.Han, unicode.Hangul, unicode.Katakana) })
	for cut := len(word) - 1; cut >= 3; cut-- {
		if head, ok := known[word[:cut]]; ok && (unspaced || known[word[cut:]] != "" || tails.Has(word[cut:])) {
			return appendEnglish(append(name, head), word[cut:])
		}
	}
	if letters := []rune(word); unspaced && len(letters) > 2 {
		return appendEnglish(name, string(letters[1:]))
	}
	return append(name, word)
}

// plain drops the accents of Latin letters.
func plain(word string) string {
	if !strings.ContainsFunc(word, func(r rune) bool { return r > unicode.MaxASCII && unicode.Is(unicode.Latin, r) }) {
		return word
	}
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Mn, r):
			return -1
		case r == 'ı':
			return 'i'
		case r == 'ł':
			return 'l'
		}
		return r
	}, norm.NFD.String(word))
}
