package odin

import (
	"encoding/hex"
	"fmt"
	"strconv"
	"strings"
)

// Node is an item of SerializationNodes.
type Node struct {
	Name  string
	Entry int64
	Data  string
}

// FromNodes returns an object's fields. An error wraps cursor.ErrLimit if they are merely too many or too deep.
func FromNodes(nodes []Node) ([]*Value, error) {
	b := newBuilder()
	for i, n := range nodes {
		if n.Entry == int64(endOfStream) {
			break
		}
		endsObject := i+1 < len(nodes) && nodes[i+1].Entry == int64(endOfObject)
		v, err := n.value(endsObject)
		if err == nil {
			err = b.add(v)
		}
		if err != nil {
			return nil, fmt.Errorf("at node %d, %w", i, err)
		}
	}
	return b.finish()
}

func (n Node) value(endsObject bool) (v *Value, err error) {
	if n.Entry < int64(String) || n.Entry > int64(externalKey) {
		return nil, fmt.Errorf("the entry is of the unknown kind %d", n.Entry)
	}
	v = &Value{Kind: Kind(n.Entry), Name: n.Name, Text: n.Data}
	switch v.Kind {
	case Object:
		id, name, hasID := strings.Cut(n.Data, "|")
		if v.Type, v.Text = n.Data, ""; hasID || id != "" && strings.Trim(id, "0123456789") == "" {
			v.Type, v.IsInstance = name, true
			v.id, err = strconv.ParseInt(id, 10, 32)
		}
	case Earlier:
		v.id, err = strconv.ParseInt(n.Data, 10, 32)
	case Packed:
		// Bytes are one node of hex. Other numbers are listed like any array's items.
		if v.Kind, v.Text = Array, ""; endsObject {
			v.Kind, v.Width = Packed, 1
			v.Bytes, err = hex.DecodeString(n.Data)
		}
	case Array:
		v.Text = ""
	case externalKey:
		v.Kind = External
	default:
	}
	if err != nil {
		return nil, fmt.Errorf("%.40q is not the number that is wanted", n.Data)
	}
	return v, nil
}
