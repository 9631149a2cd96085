package draft

import (
	"cmp"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/pathname"
	"github.com/unity2data/unity2data/internal/base/value"
)

// manyBehaviours is how many scripts a game has before a porter is sure to want one's name for a node's class.
const manyBehaviours = 10

// classPrefix is what a draft says of options.godot.class_prefix.
type classPrefix struct {
	text    string // "" for a game with no MonoBehaviour
	example string // one of those
	isOn    bool
}

// prefixFor chooses a prefix that makes no class's name out of another's.
func prefixFor(classes []*value.Class) classPrefix {
	var behaviours []string
	named := map[string]bool{}
	for _, class := range classes {
		if named[class.Name] = true; class.Role == value.Behaviour && class.File != "" {
			behaviours = append(behaviours, class.Name)
		}
	}
	if len(behaviours) == 0 {
		return classPrefix{}
	}
	text := "Old"
	for slices.ContainsFunc(classes, func(class *value.Class) bool { return named[text+class.Name] }) {
		text += "Unity"
	}
	example := slices.MinFunc(behaviours, func(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) })
	return classPrefix{text: text, example: example, isOn: len(behaviours) >= manyBehaviours}
}

// optionLines returns the recipe's options. Those that are only offered are commented out.
func optionLines(prefix classPrefix, excludes []string) []string {
	if prefix.text == "" && len(excludes) == 0 {
		return nil
	}
	comment := "# "
	if prefix.isOn {
		comment = ""
	}
	lines := []string{comment + "options:"}
	if prefix.text != "" {
		lines = append(lines, comment+"  godot:", comment+"    class_prefix: "+prefix.text+
			"  # the exported class is "+prefix.text+prefix.example+", so that your node's can be "+prefix.example)
	}
	if len(excludes) > 0 {
		lines = append(lines, "# These folders look like other people's work. Uncomment to leave them out of the export.", "#   exclude:")
		for _, folder := range excludes {
			lines = append(lines, "#     - "+scalar(pathname.LiteralGlob(folder)+"/**"))
		}
	}
	return append(lines, "")
}
