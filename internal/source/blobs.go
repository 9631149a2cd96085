package source

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// blobReader reads blobs through one long-lived `git cat-file --batch`.
type blobReader struct {
	command func() *exec.Cmd
	cache   blobCache

	mu      sync.Mutex // one exchange at a time
	process *catFile   // nil before first use, and after a failure
	closed  bool
}

// blob is git's answer for one id.
type blob struct {
	data []byte
	err  error
}

func newBlobReader(command func() *exec.Cmd) *blobReader {
	return &blobReader{command: command, cache: blobCache{generationBytes: cacheGenerationBytes}}
}

func (b *blobReader) read(id string) ([]byte, error) {
	found, ok := b.cache.get(id)
	if !ok {
		err := b.exchange([]string{id}, func(_ string, answer blob) { found = answer })
		if err != nil {
			return nil, err
		}
		if !b.cache.put(id, found) {
			return found.data, found.err
		}
	}
	return bytes.Clone(found.data), found.err
}

// prefetch caches blobs, and stops before they would push each other out. A
// failure is left for read to meet again and report.
func (b *blobReader) prefetch(ids []string) {
	const batchSize = 1024
	ids = slices.DeleteFunc(ids, func(id string) bool {
		_, cached := b.cache.get(id)
		return cached
	})
	fetched := 0
	for batch := range slices.Chunk(ids, batchSize) {
		err := b.exchange(batch, func(id string, answer blob) {
			if b.cache.put(id, answer) {
				fetched += len(answer.data)
			}
		})
		if err != nil || fetched > b.cache.generationBytes {
			return
		}
	}
}

func (b *blobReader) exchange(ids []string, deliver func(id string, answer blob)) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.closed {
		return fs.ErrClosed
	}
	if b.process == nil {
		var err error
		if b.process, err = startCatFile(b.command()); err != nil {
			return fmt.Errorf("git cat-file: %w", err)
		}
	}
	if err := b.process.exchange(ids, deliver); err != nil {
		// Git exits on a corrupt object. The next read gets a new process.
		b.process.stop()
		b.process = nil
		return fmt.Errorf("git could not read the file (%w); check the repository with `git fsck`", err)
	}
	return nil
}

// restart makes the next read start a new process, which sees the settings as they are then.
func (b *blobReader) restart() {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.process != nil {
		b.process.stop()
	}
	b.process = nil
}

func (b *blobReader) close() {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.process != nil {
		b.process.stop()
	}
	b.process, b.closed = nil, true
}

type catFile struct {
	cmd      *exec.Cmd
	requests io.WriteCloser
	output   io.ReadCloser
	answers  *bufio.Reader
}

func startCatFile(cmd *exec.Cmd) (*catFile, error) {
	const bufferBytes = 64 << 10
	requests, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	output, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	return &catFile{cmd, requests, output, bufio.NewReaderSize(output, bufferBytes)}, nil
}

// stop closes both pipes, which ends git whether it is reading or writing.
func (c *catFile) stop() {
	_ = c.requests.Close()
	_ = c.output.Close()
	_ = c.cmd.Wait()
}

// exchange sends all ids without waiting for answers. Sending several runs
// apart from reading, or both pipes could fill and block.
func (c *catFile) exchange(ids []string, deliver func(id string, answer blob)) error {
	send := func() {
		_, _ = io.WriteString(c.requests, strings.Join(ids, "\n")+"\n") // a failure shows as a missing answer
	}
	if len(ids) == 1 {
		send()
	} else {
		go send()
	}
	for _, id := range ids {
		answer, err := c.answer(id)
		if err != nil {
			return err
		}
		deliver(id, answer)
	}
	return nil
}

// answer reads "ID missing\n", or "ID TYPE SIZE\n", the content and "\n".
func (c *catFile) answer(id string) (blob, error) {
	header, err := c.answers.ReadString('\n')
	if err != nil {
		return blob{}, err
	}
	fields := strings.Fields(header)
	if len(fields) == 2 && fields[0] == id {
		return blob{err: ErrAbsentBlob}, nil
	}
	if len(fields) != 3 || fields[0] != id {
		return blob{}, fmt.Errorf("unexpected answer %q", header)
	}
	size, err := strconv.ParseUint(fields[2], 10, 63)
	if err != nil {
		return blob{}, err
	}
	var found blob
	if found.data, err = readExactly(c.answers, int64(size)); errors.Is(err, ErrTooLarge) {
		found.err = err
		_, err = io.CopyN(io.Discard, c.answers, int64(size))
	}
	if err == nil {
		_, err = c.answers.Discard(1)
	}
	return found, err
}
