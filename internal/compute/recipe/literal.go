package recipe

import (
	"errors"
	"strconv"

	"gopkg.in/yaml.v3"

	"github.com/unity2data/unity2data/internal/base/value"
)

// literal returns the data that a node spells out.
func literal(n *node) (value.Value, bool) {
	n = unalias(n)
	if n.Kind == yaml.ScalarNode {
		return scalarLiteral(n)
	}
	var members []value.Member
	for i := 0; i < len(n.Content); i++ {
		var name string
		if isMapping(n) {
			name = n.Content[i].Value
			i++
		}
		member, ok := literal(n.Content[i])
		if !ok {
			return value.Value{}, false
		}
		members = append(members, value.Member{Name: name, Value: member})
	}
	if isMapping(n) {
		return value.OfStruct(members), true
	}
	return value.OfItems(members), true
}

func scalarLiteral(n *node) (value.Value, bool) {
	switch n.ShortTag() {
	case "!!null":
		return value.Value{}, true
	case "!!bool":
		var b bool
		err := n.Decode(&b)
		return value.OfBool(b), err == nil
	case "!!int", "!!float":
		// Decimal comes first, because YAML would read 010 as eight.
		if i, err := strconv.ParseInt(n.Value, 10, 64); err == nil {
			return value.OfInt(i), true
		}
		if u, err := strconv.ParseUint(n.Value, 10, 64); err == nil {
			return value.OfUint(u), true
		}
		var i int64
		if n.ShortTag() == "!!int" && n.Decode(&i) == nil {
			return value.OfInt(i), true
		}
		var f float64
		err := n.Decode(&f)
		return value.OfDouble(f), err == nil
	case "!!str", "!!timestamp":
		return value.OfString(n.Value), true
	default:
		return value.Value{}, false
	}
}

// parseLiteral reads text as the value of a recipe's key would be read.
func parseLiteral(text string) (value.Value, error) {
	var document node
	if err := yaml.Unmarshal([]byte(text), &document); err != nil {
		return value.Value{}, err
	}
	if len(document.Content) == 1 && expandedSize(&document, map[*node]int{}) <= maxNodes {
		if v, ok := literal(document.Content[0]); ok {
			return v, nil
		}
	}
	return value.Value{}, errors.New("not a plain value")
}

func (r *reader) literal(n *node, what string) value.Value {
	if n == nil {
		return value.Value{}
	}
	v, ok := literal(n)
	if !ok {
		r.wrong(n, what, "plain data")
	}
	return v
}
