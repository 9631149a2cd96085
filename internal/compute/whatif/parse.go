package whatif

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/compute/lookup"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// parse reads text as a value of the same type as like. Errors read on from the field's name.
func parse(p *project.Project, like value.Value, text string) (value.Value, error) {
	kind, t := like.Kind(), like.Type()
	if t != nil {
		kind = t.Kind
	}
	if kind == value.String {
		return value.OfString(unquoted(text)), nil
	}
	switch text = strings.TrimSpace(text); kind {
	case value.Bool:
		on, err := strconv.ParseBool(text)
		if err != nil {
			return like, fmt.Errorf("must be true or false, not %q", text)
		}
		return value.OfBool(on), nil
	case value.Enum:
		return parseEnum(t, text)
	case value.Ref, value.None:
		return parseReference(p, t, unquoted(text))
	case value.List:
		return parseList(p, like, text)
	case value.Struct:
		return parseVector(p, like, text)
	default:
		return parseNumber(like, text)
	}
}

func unquoted(text string) string {
	if len(text) > 1 && text[0] == '"' && text[len(text)-1] == '"' {
		return text[1 : len(text)-1]
	}
	return text
}

func parseNumber(like value.Value, text string) (value.Value, error) {
	t := like.Type()
	if t != nil && t.Kind == value.Int {
		if n, err := strconv.ParseInt(text, 10, 8*t.Bytes); err == nil && !t.Unsigned {
			return value.OfInt(n), nil
		}
		if n, err := strconv.ParseUint(text, 10, 8*t.Bytes); err == nil && t.Unsigned {
			return value.OfUint(n), nil
		}
		return like, fmt.Errorf("must be a whole number that fits the type %s, not %q", t.Name, text)
	}
	if t == nil && like.Kind() == value.Int && (text == "true" || text == "false") { // the engine's switches
		return value.OfInt(value.OfBool(text == "true").Int()), nil
	}
	if n, err := strconv.ParseInt(text, 10, 64); err == nil && t == nil && like.Kind() != value.Float && like.Kind() != value.Double {
		return value.OfInt(n), nil
	}
	f, err := strconv.ParseFloat(strings.TrimSuffix(text, "f"), 64)
	switch isDouble := like.Kind() == value.Double || t != nil && t.Kind == value.Double; {
	case err != nil || !isDouble && math.Abs(f) > math.MaxFloat32 && !math.IsInf(f, 0):
		return like, fmt.Errorf("must be a number, not %q", text)
	case isDouble:
		return value.OfDouble(f), nil
	default:
		return value.OfFloat(value.Shortest32(f)), nil
	}
}

// adjust applies an operator to the old number. A whole number is rounded, as whoever typed it in would.
func adjust(like value.Value, operator, text string) (value.Value, error) {
	if !like.IsNumber() {
		return like, fmt.Errorf("is no known number, so %s= cannot change it", operator)
	}
	digits, isPercent := strings.CutSuffix(strings.TrimSpace(text), "%")
	by, err := strconv.ParseFloat(digits, 64)
	x := like.Float()
	if isPercent && (operator == "+" || operator == "-") {
		by *= x / 100
	} else if isPercent {
		by /= 100
	}
	result := map[string]float64{"+": x + by, "-": x - by, "*": x * by, "/": x / by}[operator]
	if err != nil || math.IsNaN(result) || math.IsInf(result, 0) {
		return like, fmt.Errorf("%s= needs a number or percentage that gives a finite result, not %q", operator, text)
	}
	if t := like.Type(); t != nil && t.Kind == value.Int {
		result = math.Round(result)
	}
	return parseNumber(like, strconv.FormatFloat(result, 'f', -1, 64))
}

// parseEnum takes a member or a number, and for flags several with | or commas between them.
func parseEnum(t *value.Type, text string) (value.Value, error) {
	words := []string{text}
	if t.Enum.Flags {
		words = strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune("[]|, ", r) })
	}
	numbers, names := map[string]int64{}, make([]string, len(t.Enum.Members))
	for i, m := range t.Enum.Members {
		numbers[m.Name], names[i] = m.Number, m.Name
	}
	var all int64
	for _, word := range words {
		n, err := strconv.ParseInt(word, 10, 64)
		if err != nil {
			var named bool
			if n, named = numbers[unquoted(word)]; !named {
				return value.Value{}, fmt.Errorf("must be one of %s, not %q", wording.Shorten(strings.Join(names, ", "), 200), word)
			}
		}
		all |= n
	}
	return t.FromBits(uint64(all)), nil
}

// parseReference points at the object that Unity would take if the asset were dropped on the field.
func parseReference(p *project.Project, t *value.Type, text string) (value.Value, error) {
	if text == "none" || text == "null" {
		return value.Value{}, nil
	}
	name, err := lookup.Asset(p, text, project.IsResolvable)
	if err != nil {
		return value.Value{}, fmt.Errorf("must be an asset or none: %w", err)
	}
	meta := p.Meta(name)
	if meta.GUID == "" {
		return value.Value{}, fmt.Errorf("cannot refer to %s, which has no GUID", name)
	}
	if !project.IsResolvable(name) {
		return value.OfRef(&value.Target{Path: name, GUID: meta.GUID, ID: meta.MainObjectID}).WithType(t), nil
	}
	asset, err := p.Asset(name)
	if err != nil {
		return value.Value{}, fmt.Errorf("cannot refer to %s: %w", name, err)
	}
	for _, o := range asset.Objects {
		if o.Parent() == nil && (t == nil || t.Name == "Object" || o.Is(t.Name)) {
			return value.OfRef(o.Target()).WithType(t), nil
		}
	}
	return value.Value{}, fmt.Errorf("cannot refer to %s, which has no object of the field's type at its root", name)
}

func items(text string) []string {
	if text = strings.TrimSpace(strings.Trim(text, "[]()")); text == "" {
		return nil
	}
	return strings.Split(text, ",")
}

func parseList(p *project.Project, like value.Value, text string) (value.Value, error) {
	item := value.Value{}
	if t := like.Type(); t != nil && t.Elem != nil && t.Elem.Kind != value.Unknown {
		item = item.WithType(t.Elem)
	} else if like.Len() > 0 {
		item = like.Index(0)
	}
	var members []value.Member
	for _, part := range items(text) {
		v, err := parse(p, item, strings.TrimSpace(part))
		if err != nil || v.Kind() == value.Struct || v.Kind() == value.List {
			return like, errors.Join(errors.New("takes plain items, as in [1, 2]; change a member of one as in list[0].member"), err)
		}
		members = append(members, value.Member{Value: v})
	}
	return value.OfItems(members).WithType(like.Type()), nil
}

func parseVector(p *project.Project, like value.Value, text string) (value.Value, error) {
	parts, members := items(text), like.Clone().Members()
	if len(members) == 0 {
		return like, errors.New("holds a class, so name one of its members")
	}
	for i, m := range members {
		if len(m.Name) != 1 {
			return like, fmt.Errorf("has members of its own, so name one, such as %s", m.Name)
		}
		if len(parts) != len(members) {
			return like, fmt.Errorf("must be %d numbers in brackets, not %q", len(members), text)
		}
		axis := m.Value
		if t := like.Type(); t != nil && t.Class != nil && t.Class.Field(m.Name) != nil {
			axis = axis.WithType(t.Class.Field(m.Name).Type)
		}
		var err error
		if members[i].Value, err = parse(p, axis, parts[i]); err != nil {
			return like, err
		}
	}
	return like.WithMembers(members), nil
}
