//go:build !unix

package source

import "os"

const readFlags = os.O_RDONLY

func readInto(_ []byte, name string) ([]byte, error) { return readPortably(name) }
