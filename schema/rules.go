package schema

// This file holds the rules that a JSON Schema cannot state.

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/pathname"
	"github.com/unity2data/unity2data/internal/layout"
)

func (v *validator) table(doc *document, name string) {
	if v.export != nil && name != "" {
		if own := v.generatedSchema(layout.TableSchema(name)); own != nil {
			doc.add(own.check(doc.root, nil, nil))
			doc.add(unexplainedNulls(doc.root, own))
		}
	}
	doc.add(repeatedIDs(doc.root, "records"))
	v.unresolved(doc, "records", "values")
}

func (v *validator) asset(doc *document) {
	v.classFields(doc)
	doc.add(repeatedIDs(doc.root, "objects"))
	doc.add(absentParents(doc.root))
	v.unresolved(doc, "objects", "fields")
}

// classFields checks the fields of each object against the schema of its class.
func (v *validator) classFields(doc *document) {
	var faults []fault
	for i, object := range member[[]any](doc.root, "objects") {
		class, fields := member[string](object, "class"), member[map[string]any](object, "fields")
		if v.export == nil || class == "" || fields == nil {
			continue
		}
		if own := v.classSchema(class); own != nil {
			at := location{"objects", strconv.Itoa(i), "fields"}
			faults = append(faults, own.check(fields, at, member[map[string]any](object, "unresolved"))...)
		}
	}
	doc.add(faults)
}

// absentParents faults each parent that is not an earlier object, as objects are written depth first.
func absentParents(root any) []fault {
	var faults []fault
	earlier := map[string]bool{}
	for i, object := range member[[]any](root, "objects") {
		if parent := member[string](object, "parent"); parent != "" && !earlier[parent] {
			faults = append(faults, unwanted(location{"objects", strconv.Itoa(i), "parent"}, "the id of an earlier object", quote(parent)))
		}
		earlier[member[string](object, "id")] = true
	}
	return faults
}

// misplaced faults a file of an export that holds what belongs in another.
func misplaced(root any, kind format, name string) []fault {
	key, place := "table", layout.Table
	switch kind {
	case assetFormat:
		key, place = "path", layout.Asset
	case provenanceFormat:
		place = layout.Provenance
	case tableFormat:
	default:
		return nil
	}
	own := member[string](root, key)
	// Unzipping or a checkout on macOS may spell an accent in another way.
	if own == "" || pathname.Folded(place(own)) == pathname.Folded(name) {
		return nil
	}
	return []fault{faultf(location{key}, diag.SchemaViolation, "wanted this file's own %s, found %s, which belongs in %s; run convert again", key, quote(own), place(own))}
}

func repeatedIDs(root any, list string) []fault {
	var faults []fault
	first := map[string]int{}
	for i, item := range member[[]any](root, list) {
		id := member[string](item, "id")
		if earlier, ok := first[id]; ok {
			faults = append(faults, faultf(location{list, strconv.Itoa(i), "id"}, diag.RepeatedID,
				"wanted a unique id, found %s, a duplicate of the id of %s[%d]", quote(id), list, earlier))
		} else if id != "" {
			first[id] = i
		}
	}
	return faults
}

// unresolved checks, for each item of a list, that what it calls unknown under
// the key holder is indeed null.
func (v *validator) unresolved(doc *document, list, holder string) {
	var faults []fault
	for i, item := range member[[]any](doc.root, list) {
		values := member[map[string]any](item, holder)
		if values == nil {
			continue
		}
		for path, reason := range member[map[string]any](item, "unresolved") {
			doc.unknowns++
			entry := location{list, strconv.Itoa(i), "unresolved", path}
			at, found, exists := lookUp(values, path)
			at = location{list, strconv.Itoa(i), holder}.with(at...)
			switch {
			case !exists:
				faults = append(faults, faultf(entry, diag.BadUnresolved, "wanted the name of one of the %s, found %s", holder, quote(path)))
			case !isUnknown(found):
				faults = append(faults, faultf(at, diag.BadUnresolved, "wanted null or a vector of nulls, as it is listed in unresolved, found %s", literal(found)))
			case v.options.FailOnUnresolved:
				faults = append(faults, faultf(at, diag.UnresolvedValue, "wanted a known value, found it unresolved: %v", reason))
			}
		}
	}
	doc.add(faults)
}

func isNull(found any) bool { return found == nil }

func isUnknown(found any) bool {
	vector, _ := found.([]any)
	return found == nil || len(vector) > 0 && !slices.ContainsFunc(vector, func(item any) bool { return item != nil })
}

// lookUp follows a field path such as "drops[2].item". Stored keys can hold
// dots and brackets themselves, so every way to split the path is tried.
func lookUp(parent any, path string) (at location, found any, ok bool) {
	descend := func(step, rest string) bool {
		if found, ok = child(parent, step); ok && rest != "" {
			at, found, ok = lookUp(found, strings.TrimPrefix(rest, "."))
		}
		if ok {
			at = location{step}.with(at...)
		}
		return ok
	}
	if _, isList := parent.([]any); isList {
		if index, rest, closed := strings.Cut(path, "]"); closed && strings.HasPrefix(index, "[") {
			descend(index[1:], rest)
		}
		return at, found, ok
	}
	for end := len(path); end >= 0; end = strings.LastIndexAny(path[:end], ".[") {
		if descend(path[:end], path[end:]) {
			break
		}
	}
	return at, found, ok
}

// unexplainedNulls faults the nulls that lack a reason where they cannot mean
// none: in a vector, and in a column that its schema marks so.
func unexplainedNulls(root any, own *Schema) []fault {
	columns := location{"properties", "records", "items", "properties", "values", "properties"}.in(own.source)
	var faults []fault
	for i, record := range member[[]any](root, "records") {
		for name, found := range member[map[string]any](record, "values") {
			if _, listed := member[map[string]any](record, "unresolved")[name]; listed {
				continue
			}
			column, at := member[map[string]any](columns, name), location{"records", strconv.Itoa(i), "values", name}
			vector, _ := found.([]any)
			switch {
			case found == nil && column["x-none"] == false:
				faults = append(faults, faultf(at, diag.BadUnresolved, "wanted a value, found null with no reason in unresolved"))
			case slices.ContainsFunc(vector, isNull) && slices.Contains([]string{"vec2", "vec3", "quat", "color"}, member[string](column, "x-type")):
				faults = append(faults, faultf(at, diag.BadUnresolved, "wanted a vector of numbers, found %s with no reason in unresolved", literal(found)))
			}
		}
	}
	return faults
}

// recordedErrors faults the errors of the run that made the export, as its
// data then lacks whatever could not be read.
func recordedErrors(root any) []fault {
	var faults []fault
	for i, entry := range member[[]any](root, "diagnostics") {
		if member[string](entry, "severity") != string(diag.Error) {
			continue
		}
		line, _ := member[json.Number](entry, "line").Int64() // the format's schema faults a bad line
		recorded := diag.Diagnostic{
			Code: diag.Code(member[string](entry, "code")), File: member[string](entry, "file"),
			Line: int(line), Message: member[string](entry, "message"),
		}
		faults = append(faults, faultf(location{"diagnostics", strconv.Itoa(i)}, diag.RecordedError,
			"the export records an error: %v", recorded))
	}
	return faults
}
