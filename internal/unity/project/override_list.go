package project

import (
	"encoding/binary"
	"encoding/hex"
	"slices"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/unityyaml"
)

// applyToList takes "size" or "data[i]", perhaps with more path after it.
func (v *overrider) applyToList(list *value.Value, t *value.Type, path string) {
	if path == "size" {
		if size, err := strconv.Atoi(v.text.Text()); err == nil && size >= 0 {
			v.resize(list, t, size)
		}
		return
	}
	digits, rest, _ := strings.Cut(strings.TrimPrefix(path, "data["), "]")
	index, err := strconv.Atoi(digits)
	if isUntypedPacked(*list) && err == nil {
		*list = v.patchPacked(*list, index)
	}
	// Overrides past the end linger in real files, and never grow the list.
	if err != nil || list.Kind() != value.List || index < 0 || index >= list.Len() {
		return
	}
	*list = list.WithMembers(list.Members())
	var elem *value.Type
	if t != nil {
		elem = t.Elem
	}
	v.apply(&list.Members()[index].Value, elem, strings.TrimPrefix(rest, "."))
}

// isUntypedPacked reports whether a list is hex text, or a number read from hex text.
func isUntypedPacked(list value.Value) bool {
	return list.IsNumber() || list.Kind() == value.String && list.Text() != ""
}

// patchPacked overrides an element of a packed array of no known type, which stays hex
// text. It takes the overrides of the same array that follow too, so that the text is made once.
func (v *overrider) patchPacked(list value.Value, index int) value.Value {
	text := list.Text()
	if list.IsNumber() {
		text = list.String()
	}
	packed, err := hex.DecodeString(text)
	if err != nil {
		return v.unknownPacked()
	}
	var last unityyaml.Node // that changed it
	for more := true; more; index, more = v.takeSibling() {
		element := packedElement(v.text.Text(), len(packed))
		if element == nil || index < 0 {
			return v.unknownPacked()
		}
		if index < len(packed)/len(element) {
			copy(packed[index*len(element):], element)
			last = v.text
		}
	}
	if last.Kind() == unityyaml.Absent {
		return list
	}
	return v.at(untypedScalar(hex.EncodeToString(packed)), last)
}

// packedElement returns a number's bytes, or nil unless it fits just one element width in an array of that many bytes.
func packedElement(text string, arrayBytes int) []byte {
	number, err := strconv.ParseInt(text, 10, 64)
	widths := slices.DeleteFunc([]int{1, 2, 4, 8}, func(width int) bool {
		fits := width == 8 || number>>(8*width) == 0 || number>>(8*width-1) == -1
		return !fits || arrayBytes%width != 0
	})
	if err != nil || len(widths) != 1 {
		return nil
	}
	return binary.LittleEndian.AppendUint64(nil, uint64(number))[:widths[0]]
}

// takeSibling moves on to the next override if that is of another item of the same list, and returns its index.
func (v *overrider) takeSibling() (int, bool) {
	if len(v.pending) == 0 || !strings.HasSuffix(v.path, "]") {
		return 0, false
	}
	list := v.path[:strings.LastIndexByte(v.path, '[')+1]
	item, isSibling := strings.CutPrefix(v.pending[0].Get("propertyPath").Text(), list)
	index, err := strconv.Atoi(strings.TrimSuffix(item, "]"))
	if !isSibling || err != nil {
		return 0, false
	}
	v.takeNext()
	return index, true
}

func (v *overrider) unknownPacked() value.Value {
	return v.at(value.OfUnknown(value.UnknownType, "", "an override changes a packed array whose element type is not known"), v.text)
}

func (v *overrider) resize(list *value.Value, t *value.Type, size int) {
	var items []value.Member
	var blank value.Value
	switch {
	case list.Kind() == value.Unknown:
		blank = *list
	case isUntypedPacked(*list):
		blank = v.unknownPacked()
	case list.Kind() == value.List && list.Len() == size:
		return
	case list.Kind() == value.List || list.Kind() == value.String:
		items = list.Members()
		blank = blankItem(t, items).AllFrom(v.at(value.Value{}, v.text))
	default:
		return
	}
	if v.grown += max(size-len(items), 0) * countValues(blank); v.grown > maxValues {
		v.report.Add(diag.Errorf(diag.LimitExceeded, *v.file, v.text.Line(),
			"overrides grow one object past the limit of 2,000,000 values; correct %s, or exclude the file", v.path))
		*list = v.at(value.OfUnknown(value.LimitExceeded, "", "overrides grow the list past the limit of 2,000,000 values"), v.text)
		return
	}
	items = slices.Grow(items[:min(size, len(items))], max(size-len(items), 0))
	for len(items) < size {
		items = append(items, value.Member{Value: blank.Clone()})
	}
	*list = v.at(value.OfItems(items).WithType(t), v.text)
}

// blankItem returns a new element. Unity lists an override for each of its
// members that is not zero, so it starts as zeros and not as a copy of the last.
func blankItem(t *value.Type, siblings []value.Member) value.Value {
	switch {
	case t != nil && t.Elem.Kind != value.Unknown:
		return t.Elem.Zero()
	case len(siblings) > 0:
		return zeroLike(siblings[0].Value)
	default:
		return value.OfUnknown(value.UnknownType, "", "an override adds this item, and its type is not known")
	}
}

func zeroLike(v value.Value) value.Value {
	switch v.Kind() {
	case value.Struct:
		members := slices.Clone(v.Members())
		for i, m := range members {
			if m.Name != "serializedVersion" {
				members[i].Value = zeroLike(m.Value)
			}
		}
		return value.OfStruct(members)
	case value.List:
		return value.OfList()
	case value.String:
		return value.OfString("")
	case value.Link:
		return value.OfLink(nullLink)
	case value.Unknown:
		return v
	case value.None, value.Ref:
		return value.Value{}
	default:
		return value.OfInt(0)
	}
}

func countValues(v value.Value) int {
	count := 1
	for _, m := range v.Members() {
		count += countValues(m.Value)
	}
	return count
}
