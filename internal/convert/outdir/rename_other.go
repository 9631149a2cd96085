//go:build !unix

package outdir

import "os"

func rename(from, to string) error { return os.Rename(from, to) }
