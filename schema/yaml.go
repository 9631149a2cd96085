package schema

import (
	"encoding/json"
	"fmt"
	"math"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/textfile"
)

// parseYAML reads a recipe as the JSON value that it stands for.
func parseYAML(data []byte) *document {
	var root yaml.Node
	var decoded any
	err := yaml.Unmarshal(textfile.Decode(data), &root)
	if err == nil {
		// Decoding refuses repeated keys, and aliases that loop or multiply.
		err = root.Decode(&decoded)
	}
	if err != nil {
		reason := strings.Join(strings.Fields(strings.TrimPrefix(err.Error(), "yaml: ")), " ")
		return &document{unusable: true, faults: []fault{faultf(nil, diag.InvalidJSON, "not valid YAML: %s", reason)}}
	}
	return &document{root: asJSON(decoded), locate: func(wanted *place) { locateYAML(&root, wanted) }}
}

// asJSON converts the types that YAML has beyond JSON's.
func asJSON(decoded any) any {
	switch decoded := decoded.(type) {
	case nil, bool, string:
		return decoded
	case []any:
		for i, item := range decoded {
			decoded[i] = asJSON(item)
		}
		return decoded
	case map[string]any:
		for key, item := range decoded {
			decoded[key] = asJSON(item)
		}
		return decoded
	case map[any]any:
		object := make(map[string]any, len(decoded))
		for key, item := range decoded {
			object[fmt.Sprint(key)] = asJSON(item)
		}
		return object
	case int, int64, uint64:
		return json.Number(fmt.Sprint(decoded))
	case float64:
		if !math.IsNaN(decoded) && !math.IsInf(decoded, 0) { // the validator panics on these
			return json.Number(fmt.Sprint(decoded))
		}
	}
	return fmt.Sprint(decoded)
}

func locateYAML(node *yaml.Node, wanted *place) {
	if wanted == nil {
		return
	}
	if wanted.line == 0 {
		wanted.line = node.Line
	}
	for i, item := range node.Content {
		switch node.Kind {
		case yaml.DocumentNode:
			locateYAML(item, wanted)
		case yaml.SequenceNode:
			locateYAML(item, wanted.child(strconv.Itoa(i)))
		default: // a mapping, where a key gives the line and the value follows it
			locateYAML(item, wanted.child(node.Content[i&^1].Value))
		}
	}
}
