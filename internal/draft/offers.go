package draft

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/draft/words"
	"github.com/unity2data/unity2data/internal/unity/project"
)

const (
	maxOffers        = 10
	maxOfferedFields = 12
)

// dataWords mark the fields that make a component's class worth a table.
const dataWords words.Set = "health hp armor armour damage dmg speed cost price"

// otherTables returns tables for the data classes that give no weapons, those with the most objects first.
func (s *survey) otherTables(kinds []*kind, thirdParty []string) []*tablePlan {
	counts := map[*tablePlan]int{}
	var tables []*tablePlan
	taken := map[string]bool{WeaponsTable: true}
	for _, class := range s.classes {
		isData := class.Role == value.Scriptable ||
			slices.ContainsFunc(class.Fields, func(f *value.Field) bool { return isNumeric(f.Type) && nameOf(f.Name).Any(dataWords) })
		columns := plainColumns(class)
		isForeign := slices.ContainsFunc(thirdParty, func(folder string) bool { return strings.HasPrefix(class.File, folder+"/") })
		if !isData || len(columns) == 0 || isForeign || slices.ContainsFunc(kinds, func(k *kind) bool { return k.host == class }) {
			continue
		}
		count := len(slices.DeleteFunc(slices.Clone(s.objects(class)), func(o *project.Object) bool {
			return o.Nested() || project.IsScene(o.Asset().Path)
		}))
		if count == 0 || count == 1 && class.Role != value.Scriptable {
			continue
		}
		t := &tablePlan{name: unusedName(strings.TrimSuffix(class.Name, "ScriptableObject"), taken), each: []string{s.shortName(class)}, columns: columns}
		t.comments = []string{wording.Count(count, "object") + ": " + class.Name + " (" + class.File + ")"}
		counts[t], tables = count, append(tables, t)
	}
	slices.SortStableFunc(tables, func(a, b *tablePlan) int { return counts[b] - counts[a] })
	return tables[:min(len(tables), maxOffers)]
}

// plainColumns returns a column for each number, switch and enum of a class; none unless there is a number.
func plainColumns(class *value.Class) []column {
	var columns []column
	taken := map[string]bool{}
	for _, field := range class.Fields {
		if t := field.Type; !field.Hidden && len(columns) < maxOfferedFields && (isNumeric(t) || t.Kind == value.Bool || t.Kind == value.Enum) {
			columns = append(columns, column{name: unusedName(field.Name, taken), formula: always(memberFormula("self", field.Name))})
		}
	}
	if !slices.ContainsFunc(class.Fields, func(f *value.Field) bool { return isNumeric(f.Type) && !f.Hidden }) {
		return nil
	}
	return columns
}

func unusedName(identifier string, taken map[string]bool) string {
	stem := cmp.Or(snakeCase(identifier), "unnamed")
	name := stem
	for i := 2; taken[name] || reservedWords.Has(name); i++ {
		name = stem + "_" + strconv.Itoa(i)
	}
	taken[name] = true
	return name
}

// isVendorFolder reports whether a folder is named as bought, bundled or sample content is.
func isVendorFolder(name string) bool {
	const vendors words.Set = "plugins plugin thirdparty rdparty external externals vendor vendors standardassets assetstore assetpacks " +
		"importedassets imported samples examples textmeshpro photon mirror fishnet astarpathfindingproject postprocessing " +
		"probuilder demigiant sirenix tutorialinfo"
	return vendors.Has(strings.Join(words.Split(name), ""))
}

// thirdPartyFolders returns the outermost folders that hold assets and look like
// other people's work, by their name or by having a licence or manual of their own.
func (s *survey) thirdPartyFolders() []string {
	documented := map[string]bool{}
	for _, file := range s.project.Tree().Files {
		parts := strings.Split(file, "/")
		if len(parts) > 2 && parts[0] == "Assets" && words.Split(parts[2]).Any("license licence readme documentation changelog") {
			documented[path.Join(parts[:2]...)] = true
		}
	}
	var folders []string
	for _, file := range s.project.Paths() {
		parts := strings.Split(path.Dir(file), "/")
		for i, part := range parts {
			if folder := path.Join(parts[:i+1]...); isVendorFolder(part) || documented[folder] {
				folders = append(folders, folder)
				break
			}
		}
	}
	return distinct(folders)
}
