//go:build unix

package source

import "syscall"

const readFlags = syscall.O_RDONLY | syscall.O_NONBLOCK | syscall.O_CLOEXEC

// readInto reads a file in four system calls, where os.ReadFile needs about
// twice as many. Most files are small metas, so the calls are the cost.
// It uses buffer if that is large enough. Anything unusual is left to readPortably.
func readInto(buffer []byte, name string) ([]byte, error) {
	fd, err := syscall.Open(name, readFlags, 0)
	if err != nil {
		return readPortably(name)
	}
	defer syscall.Close(fd)
	var stat syscall.Stat_t
	if syscall.Fstat(fd, &stat) != nil || stat.Mode&syscall.S_IFMT != syscall.S_IFREG || stat.Size > maxFileBytes {
		return readPortably(name)
	}
	if int64(cap(buffer)) <= stat.Size {
		buffer = make([]byte, stat.Size)
	}
	data := buffer[:stat.Size]
	if n, err := syscall.Read(fd, data); err != nil || n != len(data) {
		return readPortably(name)
	}
	return data, nil
}
