package source

import (
	"archive/tar"
	"bufio"
	"bytes"
	"compress/flate"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"maps"
	"path"
	"slices"
	"strings"
)

const (
	// An asset often comes before its name. One up to this size is held on the
	// chance that it is needed; a larger one waits for a second pass.
	maxUnnamedBytes = 4 << 20
	// Beyond these, for one file and for all, data is held compressed, so a
	// small archive cannot fill the memory.
	maxPlainFileBytes = 16 << 20
	maxPlainBytes     = 256 << 20
)

// packageReader reads a .unitypackage: a gzipped tar with a folder per GUID
// that holds "pathname", "asset.meta" and, unless the asset is a folder, "asset".
type packageReader struct {
	assets     map[string]*packagedAsset
	nameBytes  int64
	plainBytes int64
	unpacked   int64
}

type packagedAsset struct {
	pathname   string
	data, meta *member // read is nil while the content is not held
	plainBytes int64   // of data
	counted    bool
}

func (p *packagedAsset) wanted() bool { return p.data != nil && isHeld(p.pathname, p.data.size) }

func (p *packagedAsset) missed() bool { return p.wanted() && p.data.read == nil }

func (a *archive) loadPackage(content *io.SectionReader) error {
	r := packageReader{assets: map[string]*packagedAsset{}}
	if err := eachPart(content, r.firstPass); err != nil {
		return err
	}
	if slices.ContainsFunc(slices.Collect(maps.Values(r.assets)), (*packagedAsset).missed) {
		if err := eachPart(content, r.secondPass); err != nil {
			return err
		}
	}
	if len(r.assets) == 0 {
		return fmt.Errorf("%w: the archive holds no packaged assets; unpack it and give the folder", ErrNoProject)
	}
	for _, folder := range slices.Sorted(maps.Keys(r.assets)) {
		if err := a.admitPackaged(folder, r.assets[folder]); err != nil {
			return err
		}
	}
	return nil
}

func (a *archive) admitPackaged(folder string, asset *packagedAsset) error {
	if _, err := entryPath(folder); err != nil || asset.pathname == "" {
		if err == nil {
			err = errors.New("the package's entry has no pathname")
		}
		a.diagnostics = append(a.diagnostics, skipped(asUTF8(folder), err))
		return nil
	}
	found, data := kindFolder, member{}
	if asset.data != nil {
		found, data = kindFile, *asset.data
	}
	name, err := a.admit(asset.pathname, found, data)
	if err == nil && name != "" && asset.meta != nil {
		_, err = a.admit(name+".meta", kindFile, *asset.meta)
	}
	return err
}

// part is one file in a GUID's folder.
type part struct {
	folder, name string
	size         int64
	io.Reader
}

func eachPart(content *io.SectionReader, visit func(part) error) error {
	const bufferBytes = 256 << 10
	unzipped, err := gzip.NewReader(bufio.NewReaderSize(io.NewSectionReader(content, 0, content.Size()), bufferBytes))
	if err != nil {
		return errDamaged(err)
	}
	for reader := tar.NewReader(unzipped); ; {
		header, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return checkTrailer(unzipped)
		}
		if err != nil && !errors.Is(err, tar.ErrInsecurePath) {
			return errDamaged(err)
		}
		folder, name := path.Split(strings.ReplaceAll(header.Name, `\`, "/"))
		if header.Typeflag == tar.TypeReg && (name == "pathname" || name == "asset" || name == "asset.meta") {
			if err := visit(part{path.Clean(folder), name, header.Size, reader}); err != nil {
				return err
			}
		}
	}
}

// checkTrailer reads past the tar's padding to gzip's checksum.
func checkTrailer(unzipped *gzip.Reader) error {
	const maxPadding = 16 << 20
	unzipped.Multistream(false)
	if _, err := io.Copy(io.Discard, io.LimitReader(unzipped, maxPadding)); err != nil {
		return errDamaged(err)
	}
	return nil
}

func (r *packageReader) firstPass(p part) error {
	const overhead = 256
	if r.nameBytes += int64(len(p.folder)) + overhead; r.nameBytes > maxNameBytes {
		return errTooManyEntries
	}
	asset := r.assets[p.folder]
	if asset == nil {
		asset = &packagedAsset{}
		r.assets[p.folder] = asset
	}
	var err error
	switch {
	case p.name == "pathname" && asset.pathname == "":
		err = r.readPathname(asset, p)
	case p.name == "asset" && asset.data == nil:
		err = r.readData(asset, p)
	case p.name == "asset.meta" && asset.meta == nil:
		err = r.readMeta(asset, p)
	}
	if err == nil && asset.wanted() && !asset.counted {
		asset.counted = true
		err = r.count(asset.data.size)
	}
	return err
}

func (r *packageReader) secondPass(p part) error {
	if asset := r.assets[p.folder]; p.name == "asset" && asset != nil && asset.missed() && p.size == asset.data.size {
		return r.hold(asset.data, p)
	}
	return nil
}

func (r *packageReader) readPathname(asset *packagedAsset, p part) error {
	text, err := readExactly(p, min(p.size, maxPathBytes+1))
	if err != nil {
		return errDamaged(err)
	}
	line, _, _ := bytes.Cut(bytes.TrimPrefix(text, []byte("\ufeff")), []byte("\n"))
	asset.pathname = asUTF8(string(bytes.TrimRight(line, "\r\x00")))
	r.nameBytes += int64(len(asset.pathname))
	if asset.data != nil && !asset.wanted() {
		asset.data.read = nil
		r.plainBytes -= asset.plainBytes
		asset.plainBytes = 0
	}
	return nil
}

func (r *packageReader) readData(asset *packagedAsset, p part) error {
	asset.data = &member{size: p.size}
	if p.size > maxUnnamedBytes || r.plainBytes+p.size > maxPlainBytes || asset.pathname != "" && !asset.wanted() {
		return nil
	}
	asset.plainBytes = p.size
	return r.hold(asset.data, p)
}

func (r *packageReader) readMeta(asset *packagedAsset, p part) error {
	asset.meta = &member{size: p.size}
	if p.size > maxFileBytes {
		return nil
	}
	if err := r.count(p.size); err != nil {
		return err
	}
	return r.hold(asset.meta, p)
}

func (r *packageReader) count(size int64) error {
	if r.unpacked += size; r.unpacked > maxUnpackedBytes {
		return errUnpackedLimit
	}
	return nil
}

func (r *packageReader) hold(m *member, content io.Reader) error {
	if m.size > maxPlainFileBytes || r.plainBytes+m.size > maxPlainBytes {
		return holdCompressed(m, content)
	}
	data, err := readExactly(content, m.size)
	if err != nil {
		return errDamaged(err)
	}
	r.plainBytes += m.size
	m.read = func() ([]byte, error) { return bytes.Clone(data), nil }
	return nil
}

func holdCompressed(m *member, content io.Reader) error {
	var packed bytes.Buffer
	writer, err := flate.NewWriter(&packed, flate.BestSpeed)
	if err != nil {
		return err
	}
	if _, err := io.Copy(writer, content); err != nil {
		return errDamaged(err)
	}
	m.read = func() ([]byte, error) { return readExactly(flate.NewReader(bytes.NewReader(packed.Bytes())), m.size) }
	return writer.Close()
}
