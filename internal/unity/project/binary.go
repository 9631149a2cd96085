package project

import (
	"errors"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/formats/cursor"
	"github.com/unity2data/unity2data/internal/formats/serialized"
	"github.com/unity2data/unity2data/unityyaml"
)

// Text returns a file of Unity objects as YAML, whichever form it is stored in.
// The lines of a binary asset, in origins and diagnostics, are those of this text.
func (p *Project) Text(name string) ([]byte, *diag.Diagnostic) {
	data, refusal := p.read(name)
	if refusal != nil {
		return nil, refusal
	}
	return asText(name, data)
}

func asText(name string, data []byte) ([]byte, *diag.Diagnostic) {
	if !serialized.Is(data) {
		return data, nil
	}
	text, err := serialized.Text(data)
	switch {
	case err == nil:
		return text, nil
	case errors.Is(err, cursor.ErrLimit):
		return nil, new(diag.Errorf(diag.LimitExceeded, name, 0, "the binary file cannot be read: %v; split it, or exclude it", err))
	default:
		// Only a warning, since git's conversion of line ends has spoilt the lighting data of many a working project.
		return nil, new(diag.Warnf(diag.BinaryAsset, name, 0, "the binary file cannot be read: %v; "+
			"if it holds game data, restore it or save it again with Asset Serialization set to Force Text", err))
	}
}

// isUnread recognises what the text of a binary asset has in place of a value of an unknown type.
func isUnread(n unityyaml.Node) bool {
	return n.Len() == 1 && n.Get(serialized.UnknownKey).Kind() == unityyaml.Scalar
}
