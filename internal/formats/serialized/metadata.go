package serialized

import (
	"encoding/binary"
	"errors"

	"github.com/unity2data/unity2data/internal/formats/cursor"
)

const (
	scriptClass = 114
	hashBytes   = 16
)

// file is what the metadata says: where each object is, and how to read it.
type file struct {
	header
	objects   []object
	externals []external
	managed   map[managedName]*field
}

type object struct {
	id       int64
	classID  int
	stripped bool
	tree     *field
	data     []byte
}

// external is another file that references point into.
type external struct {
	guid []byte
	kind int64
}

// managedName is the class of a SerializeReference object.
type managedName struct{ class, namespace, assembly string }

type objectType struct {
	classID  int
	stripped bool
	tree     *field
}

// metadataReader reads the lists between the header and the objects.
type metadataReader struct {
	*cursor.Cursor
	*file
	body []byte // from the data offset on
}

func readFile(data []byte) (*file, error) {
	c := cursor.New(data, binary.BigEndian)
	h := readHeader(c)
	if c.Err() != nil {
		return nil, errors.New("it is truncated within its header")
	}
	if err := h.check(uint64(len(data))); err != nil {
		return nil, err
	}
	c.Order = h.order
	r := metadataReader{c, &file{header: h}, data[h.dataOffset:]}
	r.CString() // the editor's version
	r.Skip(4)   // the platform
	if r.format >= typeHashes && r.Uint(1) == 0 && r.Err() == nil {
		return nil, errors.New("it does not describe its types, as a file from a player build does not")
	}
	r.readObjects(r.readTypes())
	r.skipScripts()
	r.readExternals()
	r.readManagedTypes()
	return r.file, r.Err()
}

func (r metadataReader) readTypes() []objectType {
	var types []objectType
	for n := r.Count(4); len(types) < n && r.Err() == nil; {
		t, _ := r.typeHeading()
		if r.format >= typeHashes {
			if t.classID < 0 && r.format < indexedTypes || t.classID == scriptClass && r.format >= indexedTypes {
				r.Skip(hashBytes)
			}
			r.Skip(hashBytes)
		}
		t.tree = readTree(r.Cursor, r.format)
		if r.format >= namedManaged {
			r.Skip(4 * r.Count(4)) // the managed types that it depends on
		}
		types = append(types, t)
	}
	return types
}

func (r metadataReader) typeHeading() (t objectType, scriptIndex int64) {
	t.classID = int(r.Int(4))
	if r.format >= indexedTypes {
		t.stripped = r.Uint(1) != 0
	}
	if r.format >= scriptIndexes {
		scriptIndex = r.Int(2)
	}
	return t, scriptIndex
}

func (r metadataReader) readObjects(types []objectType) {
	idBytes, offsetBytes := 4, 4
	if r.format >= alignedIDs || r.Int(4) != 0 {
		idBytes = 8
	}
	if r.format >= wideOffsets {
		offsetBytes = 8
	}
	// Older formats name a type by its class, which is negative for a script.
	byKey := make(map[int]objectType, len(types))
	for i, t := range types {
		if r.format < indexedTypes {
			i = t.classID
		}
		byKey[i] = t
	}
	for n := r.Count(idBytes + offsetBytes + 8); len(r.objects) < n && r.Err() == nil; {
		if r.format >= alignedIDs {
			r.Align()
		}
		id, start, size := r.Int(idBytes), r.Uint(offsetBytes), r.Uint(4)
		t := byKey[int(r.Int(4))]
		if r.format < indexedTypes {
			t.classID = int(r.Uint(2))
		}
		if r.format < scriptIndexes {
			r.Skip(2)
		}
		if r.format >= strippedObjects && r.format < scriptIndexes {
			t.stripped = r.Uint(1) != 0 || t.stripped
		}
		switch total := uint64(len(r.body)); {
		case t.tree == nil:
			r.Failf("the object %d is of a type that the file does not describe", id)
		case start > total || size > total-start:
			r.Failf("the object %d lies past the end", id)
		default:
			r.objects = append(r.objects, object{id, t.classID, t.stripped, t.tree, r.body[start : start+size]})
		}
	}
}

// skipScripts passes over a list that repeats each object's m_Script.
func (r metadataReader) skipScripts() {
	if r.format < scriptList {
		return
	}
	for range r.Count(8) {
		if r.Skip(4); r.format >= alignedIDs {
			r.Align()
			r.Skip(4)
		}
		r.Skip(4)
	}
}

func (r metadataReader) readExternals() {
	for n := r.Count(hashBytes + 6); len(r.externals) < n && r.Err() == nil; {
		r.CString()
		r.externals = append(r.externals, external{appendGUID(nil, r.Cursor), r.Int(4)})
		r.CString() // a path, for what is not a project's asset
	}
}

func (r metadataReader) readManagedTypes() {
	if r.format < managedTypes {
		return
	}
	r.managed = map[managedName]*field{}
	for n := r.Count(hashBytes); n > 0 && r.Err() == nil; n-- {
		if _, scriptIndex := r.typeHeading(); scriptIndex >= 0 {
			r.Skip(hashBytes)
		}
		r.Skip(hashBytes)
		tree := readTree(r.Cursor, r.format)
		if r.format >= namedManaged {
			r.managed[managedName{r.CString(), r.CString(), r.CString()}] = tree
		} else if tree != nil { // only the tree's root names the class
			r.managed[managedName{class: tree.typeName}] = tree
		}
	}
}

// appendGUID reads four 32-bit words, whose digits Unity writes lowest first.
func appendGUID(out []byte, c *cursor.Cursor) []byte {
	for range 4 {
		word := c.Uint(4)
		for range 8 {
			out, word = append(out, "0123456789abcdef"[word&15]), word>>4
		}
	}
	return out
}
