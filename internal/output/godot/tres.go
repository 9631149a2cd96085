package godot

import (
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/unity2data/unity2data/internal/output/godot/literal"
)

// writer builds one .tres file. A sub-resource must come before its users, so
// each resource is built in a buffer of its own, and joins the file when done.
type writer struct {
	*Export
	*buffers
	file    string
	draft   draftReader
	scripts []*class
	parts   []byte // the entries of _parts
	// references holds the sub-resource that stands for each target.
	references map[referenceKey]string

	objectID    int64  // of the script being written
	idPrefix    string // sub-resources are numbered per script, so that an edit moves few
	made        int
	fieldPath   []byte
	markedParts map[string]bool // see assetFile
	written     []*property     // of the resources that are open
}

// buffers is the memory that passes from one writer to the next.
type buffers struct {
	subResources, scratch []byte
	spare                 [][]byte
}

var bufferPool = sync.Pool{New: func() any { return new(buffers) }}

func (e *Export) newWriter(file string) *writer {
	w := &writer{Export: e, buffers: bufferPool.Get().(*buffers), file: file, idPrefix: "part"}
	w.subResources = w.subResources[:0]
	return w
}

// release passes the memory on, unless a rare huge file made it grow.
func (b *buffers) release() {
	const keptBytes = 4 << 20
	if cap(b.subResources)+cap(b.scratch) <= keptBytes {
		bufferPool.Put(b)
	}
}

func (w *writer) enterObject(id int64) {
	w.objectID, w.made = id, 0
	w.idPrefix = "object_" + strings.Replace(strconv.FormatInt(id, 10), "-", "n", 1)
}

func (w *writer) nextID() string {
	w.made++
	return w.idPrefix + "_" + strconv.Itoa(w.made)
}

// buffer returns an empty buffer, which addSubResource or finish takes back.
func (w *writer) buffer() []byte {
	if len(w.spare) == 0 {
		return nil
	}
	last := w.spare[len(w.spare)-1]
	w.spare = w.spare[:len(w.spare)-1]
	return last[:0]
}

// begin starts the body of a resource of a class.
func (w *writer) begin(c *class) []byte {
	addOnce(&w.scripts, c)
	return append(append(append(w.buffer(), `script = ExtResource("`...), c.stem...), "\")\n"...)
}

func (w *writer) addSubResource(godotType, id string, body []byte) string {
	out := append(append(append(w.subResources, "\n[sub_resource type=\""...), godotType...), `" id="`...)
	w.subResources = append(append(append(out, id...), "\"]\n"...), body...)
	w.spare = append(w.spare, body)
	return id
}

// addPart lets links name a sub-resource.
func (w *writer) addPart(name, id string) {
	w.parts = appendSubResource(appendEntryKey(w.parts, name), id)
}

// finish returns the file, which is valid until the writer is released. The
// main class is nil for a plain Resource. dependencies are files in the export.
func (w *writer) finish(main *class, body []byte, dependencies ...string) []byte {
	out := w.scratch[:0]
	out = append(out, `[gd_resource type="Resource" `...)
	if main != nil && main.custom == "" {
		out = append(append(append(out, `script_class="`...), main.name...), `" `...)
	}
	out = w.appendScripts(append(out, "format=3]\n; "+notice+"\n\n"...))
	for i, path := range dependencies {
		godotType := resource
		if strings.HasSuffix(path, ".gd") {
			godotType = "Script"
		} else if strings.HasSuffix(path, ".tscn") {
			godotType = "PackedScene"
		}
		out = appendExternal(out, godotType, w.relative(path), strconv.Itoa(i))
	}
	w.scratch = out
	// The head is known last, and the rest may be too large to copy elsewhere.
	out = append(append(slices.Insert(w.subResources, 0, out...), "\n[resource]\n"...), body...)
	if len(w.parts) > 0 {
		out = appendDictionary(out, "_parts", w.parts)
	}
	w.subResources, w.spare = out, append(w.spare, body)
	return out
}

// appendScripts declares the scripts of the classes that the file uses.
func (w *writer) appendScripts(out []byte) []byte {
	for _, c := range w.scripts {
		path := c.custom
		if path == "" {
			path = w.relative(c.scriptPath())
		}
		out = appendExternal(out, "Script", path, c.stem)
	}
	return out
}

// relative returns the way to a file of the export, so that the folder can be moved.
func (w *writer) relative(path string) string {
	return strings.Repeat("../", strings.Count(w.file, "/")) + path
}

func appendExternal(out []byte, godotType, path, id string) []byte {
	out = append(append(append(out, `[ext_resource type="`...), godotType...), `" path=`...)
	return append(literal.AppendString(append(literal.AppendString(out, path), " id="...), id), "]\n"...)
}

// appendDependencies appends a list of the first count dependencies given to finish.
func appendDependencies(out []byte, key string, count int) []byte {
	out = append(appendKey(out, key), '[')
	for i := range count {
		out = append(strconv.AppendInt(append(appendComma(out, i), `ExtResource("`...), int64(i), 10), `")`...)
	}
	return append(out, "]\n"...)
}

func appendSubResource(out []byte, id string) []byte {
	return append(append(append(out, `SubResource("`...), id...), `")`...)
}

func appendKey(out []byte, key string) []byte {
	for i := range len(key) {
		if key[i] >= utf8.RuneSelf { // Godot reads a bare key as Latin-1
			return append(literal.AppendString(out, key), " = "...)
		}
	}
	return append(append(out, key...), " = "...)
}

func appendText(out []byte, key, text string) []byte {
	return append(literal.AppendString(appendKey(out, key), text), '\n')
}

func appendTexts(out []byte, texts []string) []byte {
	out = append(out, '[')
	for i, text := range texts {
		out = literal.AppendString(appendComma(out, i), text)
	}
	return append(out, ']')
}

func appendComma(out []byte, index int) []byte {
	if index > 0 {
		return append(out, ", "...)
	}
	return out
}

// appendEntryKey starts one more of a dictionary's entries.
func appendEntryKey(entries []byte, key string) []byte {
	if len(entries) > 0 {
		entries = append(entries, ",\n"...)
	}
	return append(literal.AppendString(entries, key), ": "...)
}

func appendDictionary(out []byte, key string, entries []byte) []byte {
	if len(entries) == 0 {
		return append(appendKey(out, key), "{}\n"...)
	}
	return append(append(append(appendKey(out, key), "{\n"...), entries...), "\n}\n"...)
}
