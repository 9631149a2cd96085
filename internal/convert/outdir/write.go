package outdir

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"sync"
	"syscall"
)

const bufferBytes = 64 << 10

// Put adds a file, by its slash-separated path in the export. It does not keep data.
func (f *Folder) Put(path string, data []byte) error {
	w, err := f.begin(path)
	if err != nil {
		return err
	}
	return w.put(data)
}

// Create adds a file that is written in parts. The writer is buffered, and must
// be closed before Commit.
func (f *Folder) Create(path string) (io.WriteCloser, error) {
	w, err := f.begin(path)
	if err != nil {
		return nil, err
	}
	buffer := buffers.Get().(*bufio.Writer)
	buffer.Reset(w)
	return &bufferedWriter{buffer, w}, nil
}

var buffers = sync.Pool{New: func() any { return bufio.NewWriter(nil) }}

type bufferedWriter struct {
	buffer *bufio.Writer // nil once closed
	file   *writer
}

func (b *bufferedWriter) Write(data []byte) (int, error) {
	if b.buffer == nil {
		return b.file.Write(data)
	}
	return b.buffer.Write(data)
}

func (b *bufferedWriter) Close() error {
	if b.buffer != nil {
		_ = b.buffer.Flush() // the file keeps the error
		b.buffer.Reset(nil)
		buffers.Put(b.buffer)
		b.buffer = nil
	}
	return b.file.Close()
}

func (f *Folder) begin(path string) (*writer, error) {
	if err := f.checkLength(path); err != nil {
		return nil, err
	}
	f.mu.Lock()
	var err error
	switch {
	case !isInside(path) || path == f.options.Manifest:
		err = fmt.Errorf("%q cannot be the path of a file in an export", path)
	case f.outputs[path] != nil:
		err = fmt.Errorf("two outputs would both be written to %s; rename one of their sources", path)
	default:
		f.outputs[path] = &output{}
	}
	out := f.outputs[path]
	f.failure = cmp.Or(f.failure, err)
	f.mu.Unlock()
	if err != nil {
		return nil, err
	}
	return f.newWriter(path, out), nil
}

// writer compares what it is given with the existing file, and starts staging
// only at the first difference. An unchanged file so costs no write.
type writer struct {
	folder *Folder
	path   string
	output *output

	existed  bool
	existing *os.File // nil once it differs
	matched  int64
	scratch  []byte
	staged   *os.File
	whole    []byte // kept only for the folder's onChange
	err      error
}

func (f *Folder) newWriter(path string, out *output) *writer {
	w := &writer{folder: f, path: path, output: out}
	if !f.owned[path] && !f.options.Check {
		return w
	}
	info, err := os.Lstat(f.onDisk(path))
	if w.existed = err == nil; w.existed && isPlainFile(info) {
		// A file that cannot be read counts as different.
		w.existing, _ = os.OpenFile(f.onDisk(path), os.O_RDONLY|syscall.O_NONBLOCK, 0)
	}
	return w
}

func (w *writer) put(data []byte) error {
	_, _ = w.Write(data) // Close returns the error
	return w.Close()
}

func (w *writer) Write(data []byte) (int, error) {
	if w.folder.onChange != nil {
		w.whole = append(w.whole, data...)
	}
	if w.err == nil && !w.matches(data) {
		if w.err = w.diverge(); w.err == nil && w.staged != nil {
			_, w.err = w.staged.Write(data)
		}
	}
	if w.err != nil {
		return 0, w.folder.failed(w.path, w.err)
	}
	return len(data), nil
}

// matches reports whether data comes next in the existing file.
func (w *writer) matches(data []byte) bool {
	if w.existing == nil {
		return false
	}
	if w.folder.options.Check {
		data = withoutReturns(bytes.Clone(data))
	}
	for rest := data; len(rest) > 0; {
		next, err := w.readExisting(min(len(rest), bufferBytes))
		if err != nil || !bytes.HasPrefix(rest, next) {
			return false
		}
		rest = rest[len(next):]
	}
	w.matched += int64(len(data))
	return true
}

func (w *writer) readExisting(limit int) ([]byte, error) {
	w.scratch = slices.Grow(w.scratch[:0], limit)[:limit]
	n, err := w.existing.Read(w.scratch)
	if w.folder.options.Check {
		return withoutReturns(w.scratch[:n]), err
	}
	return w.scratch[:n], err
}

// withoutReturns removes, in place, the carriage returns that a Windows checkout adds.
func withoutReturns(data []byte) []byte {
	if bytes.IndexByte(data, '\r') < 0 {
		return data
	}
	return slices.DeleteFunc(data, func(c byte) bool { return c == '\r' })
}

// diverge stops comparing, and starts the staged file with the part that matched.
func (w *writer) diverge() error {
	existing := w.existing
	if w.existing = nil; existing != nil {
		defer existing.Close()
	}
	if w.staged != nil || w.folder.options.Check {
		return nil
	}
	var err error
	if w.staged, err = w.folder.staging.create(); err != nil || w.matched == 0 {
		return err
	}
	_, err = io.CopyN(w.staged, io.NewSectionReader(existing, 0, w.matched), w.matched)
	return err
}

func (w *writer) existingEnds() bool {
	for w.existing != nil {
		if rest, err := w.readExisting(1); err != nil || len(rest) > 0 {
			return errors.Is(err, io.EOF)
		}
	}
	return false
}

func (w *writer) Close() error {
	if errors.Is(w.err, fs.ErrClosed) {
		return w.err
	}
	result, err := w.finish()
	w.err = fs.ErrClosed
	f := w.folder
	f.mu.Lock()
	defer f.mu.Unlock()
	if err != nil {
		err = f.failed(w.path, err)
		f.failure = cmp.Or(f.failure, err)
		return err
	}
	*w.output = result
	return nil
}

func (w *writer) finish() (output, error) {
	if w.existingEnds() {
		return output{state: unchanged}, w.existing.Close()
	}
	err := w.err
	if err == nil {
		err = w.diverge()
	}
	result := output{state: added}
	if w.existed {
		result.state = changed
		if report := w.folder.onChange; report != nil {
			was, _ := os.ReadFile(w.folder.onDisk(w.path)) // one that cannot be read counts as empty
			report(w.path, was, w.whole)
		}
	}
	if w.staged != nil {
		result.staged = w.staged.Name()
		err = cmp.Or(err, w.staged.Close())
	}
	return result, err
}
