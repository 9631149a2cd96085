package names

import (
	"regexp"
	"strings"
)

// MaxTypeBytes keeps a class's file name short enough for any disk, in snake_case too.
const MaxTypeBytes = 80

// TypeChoices lists a type's short name, and then what a clash makes of it.
func TypeChoices(short, full string) []string {
	short = Shorten(Pascal(short), MaxTypeBytes)
	if qualified := Shorten(Pascal(full), MaxTypeBytes); strings.Contains(full, ".") && qualified != short {
		return []string{short, qualified}
	}
	return []string{short, short + "Data"}
}

var (
	bracketed = regexp.MustCompile(`<.*>`)
	qualifier = regexp.MustCompile(`[^<>, ]*\.`)
)

// TypeArguments spells those of a generic class, so that Pair<int> is PairOfInt.
func TypeArguments(fullName string) string {
	arguments := qualifier.ReplaceAllString(bracketed.FindString(fullName), "")
	return strings.NewReplacer("<", " Of ", ",", " And ", "[]", " Array ").Replace(arguments)
}

// TableChoices names a class of a table: LootTable, or on a clash LootRecipeTable.
func TableChoices(tableName, role string) []string {
	stem := Shorten(Pascal(tableName), MaxTypeBytes)
	return []string{stem + role, stem + "Recipe" + role}
}
