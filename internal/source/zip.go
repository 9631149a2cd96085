package source

import (
	"archive/zip"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"
	"math"
	"strings"
	"unicode/utf8"

	"github.com/unity2data/unity2data/internal/base/textfile"
)

// loadZip lists a zip. Nothing is held: each file is unpacked when it is read.
func (a *archive) loadZip(content *io.SectionReader) error {
	reader, err := zip.NewReader(content, content.Size())
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return errDamaged(err)
	}
	var unpacked int64
	for i, stored := range zipNames(reader.File) {
		file := reader.File[i]
		found := kindOf(file.Mode())
		if strings.HasSuffix(stored, `\`) {
			found = kindFolder
		}
		size := int64(min(file.UncompressedSize64, math.MaxInt64))
		name, err := a.admit(stored, found, member{size, func() ([]byte, error) { return unzip(file, size) }})
		if err != nil {
			return err
		}
		if !isHeld(name, size) {
			continue
		}
		if file.Flags&zipEncrypted != 0 {
			return errors.New("the archive is protected by a password; unpack it and give the folder")
		}
		if unpacked += size; unpacked > maxUnpackedBytes {
			return errUnpackedLimit
		}
	}
	return nil
}

const zipEncrypted = 1 // a bit of an entry's flags

// zipNames returns the entries' names in UTF-8. Those in a code page are
// decoded together, which gives more evidence and one choice for all.
func zipNames(files []*zip.File) []string {
	names := make([]string, len(files))
	var legacy []int
	var joined []byte
	for i, file := range files {
		names[i] = file.Name
		if name, ok := unicodePath(file); ok {
			names[i] = name
		} else if !utf8.ValidString(file.Name) && !strings.Contains(file.Name, "\x00") {
			legacy = append(legacy, i)
			joined = append(append(joined, file.Name...), 0)
		}
	}
	decoded := string(textfile.DecodeDOS(joined))
	for _, i := range legacy {
		names[i], decoded, _ = strings.Cut(decoded, "\x00")
	}
	return names
}

// unicodePath reads the extra field in which WinRAR, 7-Zip and others give an
// entry's real name. It holds a checksum of the plain name, in case a tool that
// knows nothing of the field has renamed the entry since.
func unicodePath(file *zip.File) (string, bool) {
	const id, version, headerBytes, nameAt = 0x7075, 1, 4, 5
	order := binary.LittleEndian
	for extra := file.Extra; len(extra) >= headerBytes; {
		field := extra[headerBytes:min(len(extra), headerBytes+int(order.Uint16(extra[2:])))]
		if order.Uint16(extra) == id && len(field) > nameAt && field[0] == version {
			return string(field[nameAt:]), order.Uint32(field[1:]) == crc32.ChecksumIEEE([]byte(file.Name)) && utf8.Valid(field[nameAt:])
		}
		extra = extra[headerBytes+len(field):]
	}
	return "", false
}

func unzip(file *zip.File, size int64) ([]byte, error) {
	reader, err := file.Open()
	if errors.Is(err, zip.ErrAlgorithm) {
		return nil, errors.New("the archive uses a compression other than deflate; unpack it and give the folder")
	}
	if err != nil {
		return nil, errDamaged(err)
	}
	defer reader.Close()
	data, err := readExactly(reader, size)
	if err == nil {
		// Reading to the end checks the sum, and fails at once if the size was understated.
		_, err = io.Copy(io.Discard, reader)
	}
	if err != nil {
		return nil, errDamaged(err)
	}
	return data, nil
}
