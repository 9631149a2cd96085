package source

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/unity2data/unity2data/internal/base/pathname"
)

var (
	errIsFolder  = errors.New("is a folder")
	errNotFolder = errors.New("is not a folder")
)

// listing is a Tree's fs.FS: names from memory, contents from a store.
type listing struct {
	store   store
	nodes   map[string]*node
	observe func(stored string) // may be nil
}

// node is a listed file or folder. It is its own fs.DirEntry and fs.FileInfo.
type node struct {
	store    store
	name     string // in the tree
	at       string // in the store
	folder   bool
	children []fs.DirEntry
}

// newListing indexes nodes, adding any folder that is missing above one, and
// returns the sorted names of the files. Of two nodes with one name the first wins.
func newListing(s store, nodes []*node) (*listing, []string) {
	l := &listing{store: s, nodes: make(map[string]*node, len(nodes)+1)}
	l.nodes["."] = &node{name: ".", folder: true}
	sortNodes(nodes)
	respellMetas(nodes)
	files := make([]string, 0, len(nodes))
	for _, n := range nodes {
		if l.nodes[n.name] != nil {
			continue
		}
		l.add(n)
		if !n.folder {
			files = append(files, n.name)
		}
	}
	return l, files
}

func sortNodes(nodes []*node) {
	slices.SortStableFunc(nodes, func(a, b *node) int { return strings.Compare(a.name, b.name) })
}

// respellMetas names each meta exactly as its asset is named, so that no reader need allow for letter case.
func respellMetas(sorted []*node) {
	names := make([]string, len(sorted))
	for i, n := range sorted {
		names[i] = n.name
	}
	assets := pathname.MisspeltMetas(names)
	if len(assets) == 0 {
		return
	}
	for _, n := range sorted {
		if asset, ok := assets[n.name]; ok && !n.folder {
			n.name = asset + ".meta"
		}
	}
	sortNodes(sorted)
}

func (l *listing) add(n *node) {
	dir := "."
	if slash := strings.LastIndexByte(n.name, '/'); slash >= 0 {
		dir = n.name[:slash]
	}
	parent := l.nodes[dir]
	if parent == nil {
		parent = &node{name: dir, folder: true}
		l.add(parent)
	}
	l.nodes[n.name] = n
	// Only a folder that is added late can be out of order.
	i := len(parent.children)
	for i > 0 && parent.children[i-1].Name() > n.Name() {
		i--
	}
	parent.children = slices.Insert(parent.children, i, fs.DirEntry(n))
}

func (l *listing) find(op, name string) (*node, error) {
	if n := l.nodes[name]; n != nil {
		return n, nil
	}
	return nil, &fs.PathError{Op: op, Path: name, Err: fs.ErrNotExist}
}

func (l *listing) Stat(name string) (fs.FileInfo, error) {
	n, err := l.find("stat", name)
	if err != nil {
		return nil, err
	}
	return n, nil
}

func (l *listing) ReadDir(name string) ([]fs.DirEntry, error) {
	n, err := l.find("readdir", name)
	if err != nil {
		return nil, err
	}
	if !n.folder {
		return nil, &fs.PathError{Op: "readdir", Path: name, Err: errNotFolder}
	}
	return slices.Clone(n.children), nil
}

func (l *listing) ReadFile(name string) ([]byte, error) {
	n, err := l.find("read", name)
	if err != nil {
		return nil, err
	}
	if n.folder {
		return nil, &fs.PathError{Op: "read", Path: name, Err: errIsFolder}
	}
	l.noteUse(n)
	data, err := l.store.read(n.at)
	if err != nil {
		return nil, &fs.PathError{Op: "read", Path: name, Err: cause(err)}
	}
	return data, nil
}

func (l *listing) noteUse(n *node) {
	if l.observe != nil {
		l.observe(n.at)
	}
}

func (l *listing) Open(name string) (fs.File, error) {
	n, err := l.find("open", name)
	if err != nil {
		return nil, err
	}
	if n.folder {
		return &folderHandle{handle{n}, n.children}, nil
	}
	data, err := l.ReadFile(name)
	if err != nil {
		return nil, err
	}
	return fileHandle{handle{n}, bytes.NewReader(data)}, nil
}

// blobStore is a store that names content by id and reads faster in bulk.
type blobStore interface {
	contentID(file string) string
	prefetch(ids []string)
	checkedOut(buffer []byte, file string) ([]byte, bool)
}

func (l *listing) contentID(name string) string {
	blobs, ok := l.store.(blobStore)
	if n := l.nodes[name]; ok && n != nil && !n.folder {
		l.noteUse(n)
		return blobs.contentID(n.at)
	}
	return ""
}

// Prefetch is a method of the FS so that guid.Scan can find it.
func (l *listing) Prefetch(names []string) {
	blobs, ok := l.store.(blobStore)
	if !ok {
		return
	}
	ids := make([]string, 0, len(names))
	for _, name := range names {
		if id := l.contentID(name); id != "" {
			ids = append(ids, id)
		}
	}
	blobs.prefetch(ids)
}

func (n *node) Name() string               { return path.Base(n.name) }
func (n *node) IsDir() bool                { return n.folder }
func (n *node) Type() fs.FileMode          { return n.Mode().Type() }
func (n *node) Info() (fs.FileInfo, error) { return n, nil }
func (n *node) ModTime() time.Time         { return time.Time{} }
func (n *node) Sys() any                   { return nil }

func (n *node) Mode() fs.FileMode {
	if n.folder {
		return fs.ModeDir | 0o555
	}
	return 0o444
}

// Size asks the store only now, so that a test for existence costs nothing.
// A file that cannot be read has size 0.
func (n *node) Size() int64 {
	if n.folder {
		return 0
	}
	size, _ := n.store.size(n.at)
	return size
}

type handle struct{ node *node }

func (h handle) Stat() (fs.FileInfo, error) { return h.node, nil }
func (handle) Close() error                 { return nil }

type fileHandle struct {
	handle
	*bytes.Reader
}

type folderHandle struct {
	handle
	unread []fs.DirEntry
}

func (h *folderHandle) Read([]byte) (int, error) {
	return 0, &fs.PathError{Op: "read", Path: h.node.name, Err: errIsFolder}
}

func (h *folderHandle) ReadDir(count int) ([]fs.DirEntry, error) {
	if count > 0 && len(h.unread) == 0 {
		return nil, io.EOF
	}
	if count <= 0 || count > len(h.unread) {
		count = len(h.unread)
	}
	read := slices.Clone(h.unread[:count])
	h.unread = h.unread[count:]
	return read, nil
}
