package lookup

import (
	"fmt"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/pathname"
	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/compute/table"
)

// Found is a record with its table.
type Found struct {
	Table  *table.Table
	Record *table.Record
}

// SplitTable splits TABLE/RECORD. Record names may hold slashes, so where the
// first part is none of the tables, all of typed is the record.
func SplitTable(typed string, tables []string) (tableName, record string) {
	if slash := strings.IndexAny(typed, `/\`); slash >= 0 {
		if i := indexOf(tables, typed[:slash]); i >= 0 {
			return tables[i], typed[slash+1:]
		}
	}
	return "", typed
}

// indexOf prefers the name with the same case.
func indexOf(names []string, typed string) int {
	if i := slices.Index(names, typed); i >= 0 {
		return i
	}
	return slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, typed) })
}

// Record returns the one record that typed means: by its id, its name, its name
// in any case, or the GUID or short name of the asset that it comes from.
func Record(tables []*table.Table, typed string) (Found, error) {
	var all []Found
	for _, t := range tables {
		for i := range t.Records {
			all = append(all, Found{t, &t.Records[i]})
		}
	}
	for _, means := range []func(Found) bool{
		func(f Found) bool { return f.Record.ID == typed },
		func(f Found) bool { return f.Record.Name == typed },
		func(f Found) bool { return strings.EqualFold(f.Record.Name, typed) },
		func(f Found) bool { return IsGUID(typed) && strings.EqualFold(f.Record.Object.GUID, typed) },
		func(f Found) bool { return endsIn(f.Record.Source, pathname.Slash(typed)) },
	} {
		if matches := filter(all, means); len(matches) == 1 {
			return matches[0], nil
		} else if len(matches) > 1 {
			return Found{}, fmt.Errorf("%q could be any of %d records; give one of these:%s", typed, len(matches), listed(choices(matches)))
		}
	}
	return Found{}, fmt.Errorf("no record is named %q%s%s", typed, recordHint(all, typed), gapHint(tables))
}

func (f Found) address() string { return f.Table.Name + "/" + f.Record.Name }

// choices names each record so that it can be typed: by id where its name repeats.
func choices(matches []Found) []string {
	uses := map[string]int{}
	for _, f := range matches {
		uses[f.address()]++
	}
	lines := make([]string, len(matches))
	for i, f := range matches {
		address := f.address()
		if uses[address] > 1 {
			address = f.Table.Name + "/" + f.Record.ID
		}
		lines[i] = address + "  (" + strings.TrimSuffix(f.Record.Source+", "+f.Record.Object.Node, ", ") + ")"
	}
	return lines
}

func recordHint(all []Found, typed string) string {
	var names, addresses []string
	for _, f := range all {
		names, addresses = append(names, f.Record.Name), append(addresses, f.address())
	}
	var near []string
	if strings.Contains(typed, "/") { // the table's name may be what is wrong
		near = wording.Nearest(typed, addresses, nearShown)
	}
	if len(near) == 0 {
		for _, name := range wording.Nearest(typed, names, nearShown) {
			near = append(near, addresses[slices.Index(names, name)])
		}
	}
	switch {
	case len(near) > 0:
		return didYouMean(near)
	case len(all) == 0:
		return "; there are no records"
	default:
		return "; give one of these:" + listed(slices.Compact(addresses))
	}
}

func gapHint(tables []*table.Table) string {
	var gaps []string
	for _, t := range tables {
		for _, gap := range t.Gaps {
			gaps = append(gaps, gap.Path+": "+gap.Reason)
		}
	}
	if len(gaps) == 0 {
		return ""
	}
	return "\nit may be in a place that could not be searched:" + listed(gaps)
}

// Fields returns the names that a record's values go by: its table's fields, then its variables.
func (f Found) Fields() []string {
	var names []string
	for _, column := range f.Table.Columns {
		names = append(names, column.Name)
	}
	for _, variable := range f.Record.Variables {
		names = append(names, variable.Name)
	}
	return names
}

// Field returns the one of Fields that typed means, in any case.
func (f Found) Field(typed string) (string, error) {
	names := f.Fields()
	if i := indexOf(names, typed); i >= 0 {
		return names[i], nil
	}
	hint := didYouMean(wording.Nearest(typed, names, nearShown))
	if hint == "" {
		hint = "; it has " + strings.Join(names[:len(f.Table.Columns)], ", ")
	}
	return "", fmt.Errorf("%s has no field %q%s", f.Table.Name, typed, hint)
}
