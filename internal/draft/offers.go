package draft

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/draft/trace"
	"github.com/unity2data/unity2data/internal/draft/words"
	"github.com/unity2data/unity2data/internal/unity/project"
)

const (
	maxOffers        = 10
	maxOfferedFields = 12
	maxSampled       = 64 // the files of a class that are read to see which fields vary
)

// dataWords mark the fields that make a component's class worth a table.
const dataWords words.Set = "health armor armour damage speed cost price"

// otherTables returns tables for the data classes that give no weapons, those in the most files first.
func (s *survey) otherTables(weapons []*record) []*tablePlan {
	listed := map[*script]bool{}
	for _, r := range weapons {
		listed[r.class] = true
	}
	files := map[*script][]string{}
	var classes []*script
	for _, class := range s.classes {
		isData := slices.ContainsFunc(class.Fields, func(f *value.Field) bool {
			return isNumeric(f.Type) && !f.Hidden && (class.Role == value.Scriptable || words.English(f.Name).Any(dataWords))
		})
		if isData && !listed[class] && !s.isThirdParty(class.File) {
			files[class] = slices.DeleteFunc(slices.Clone(class.files), project.IsScene)
			classes = append(classes, class)
		}
	}
	slices.SortStableFunc(classes, func(a, b *script) int { return len(files[b]) - len(files[a]) })
	var tables []*tablePlan
	taken := map[string]bool{WeaponsTable: true, WeaponsTable + "_by_level": true}
	for _, class := range classes {
		if len(tables) == maxOffers {
			break
		}
		var sample []string
		for i := 0; i < len(files[class]); i += 1 + (len(files[class])-1)/maxSampled {
			sample = append(sample, files[class][i])
		}
		objects := slices.DeleteFunc(s.objectsIn(class, sample), (*project.Object).Nested)
		if len(objects) == 0 || len(objects) == 1 && class.Role != value.Scriptable {
			continue
		}
		if columns := varyingColumns(class.Class, objects); columns != nil {
			tables = append(tables, &tablePlan{
				name: unusedName(strings.TrimSuffix(class.Name, "ScriptableObject"), taken), each: []string{s.shortName(class.Class)}, columns: columns,
				comments: []string{class.Name + " (" + class.File + "), in " + wording.Count(len(files[class]), "file")},
			})
		}
	}
	return tables
}

func isNumeric(t *value.Type) bool {
	return t.Kind == value.Int || t.Kind == value.Float || t.Kind == value.Double
}

// varyingColumns returns a column for the name that players see, then for each number, switch and enum in which
// the objects differ, the most varied first. A lone object gives them all. It returns nil if no number is among them.
func varyingColumns(class *value.Class, objects []*project.Object) []column {
	variety := map[*value.Field]int{}
	stored := make([]map[string]value.Value, len(objects))
	for i, o := range objects {
		stored[i] = map[string]value.Value{}
		for _, m := range slices.Backward(o.Fields().Members()) {
			stored[i][m.Name] = m.Value
		}
	}
	var title *value.Field
	var fields []*value.Field
	for _, field := range class.Fields {
		t, name := field.Type, words.English(field.Name)
		isTitle := t.Kind == value.String && name.Any("name title") && len(name) <= 3
		if field.Hidden || !isTitle && !isNumeric(t) && t.Kind != value.Bool && t.Kind != value.Enum {
			continue
		}
		seen := map[string]bool{}
		for _, object := range stored {
			seen[object[field.Name].String()] = true
		}
		switch variety[field] = len(seen); {
		case len(seen) == 1 && len(objects) > 1:
		case !isTitle:
			fields = append(fields, field)
		case title == nil || variety[field] > variety[title]:
			title = field
		}
	}
	if !slices.ContainsFunc(fields, func(f *value.Field) bool { return isNumeric(f.Type) }) {
		return nil
	}
	slices.SortStableFunc(fields, func(a, b *value.Field) int { return variety[b] - variety[a] })
	if fields = fields[:min(len(fields), maxOfferedFields)]; title != nil {
		fields = slices.Insert(fields, 0, title)
	}
	var columns []column
	taken := map[string]bool{"name": true, "id": true}
	for _, field := range fields {
		name := field.Name
		if field == title && len(words.English(name).Without("m")) == 1 {
			name = "displayName"
		}
		columns = append(columns, column{name: unusedName(name, taken), formula: always(trace.Member("self", field.Name))})
	}
	return columns
}

// unusedName turns an identifier into the name of a field or table.
func unusedName(identifier string, taken map[string]bool) string {
	parts := words.Split(identifier)
	if len(parts) > 1 && parts[0] == "m" {
		parts = parts[1:]
	}
	stem := cmp.Or(strings.Join(parts, "_"), "unnamed")
	name := stem
	for i := 2; taken[name] || trace.Reserved.Has(name); i++ {
		name = stem + "_" + strconv.Itoa(i)
	}
	taken[name] = true
	return name
}
