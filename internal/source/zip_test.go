package source

import (
	"archive/zip"
	"encoding/binary"
	"hash/crc32"
	"testing"
)

func TestAUnicodePathCountsOnlyForTheNameThatItWasMadeFor(t *testing.T) {
	field := func(plain, unicode string) string {
		sum := binary.LittleEndian.AppendUint32(nil, crc32.ChecksumIEEE([]byte(plain)))
		return string([]byte{0x75, 0x70, byte(5 + len(unicode)), 0, 1}) + string(sum) + unicode
	}
	for extra, want := range map[string]string{
		field("??.asset", "Меч.asset"):                          "Меч.asset",
		"\x55\x54\x01\x00\x00" + field("??.asset", "Меч.asset"): "Меч.asset",
		field("old.asset", "Меч.asset"):                         "??.asset",
		field("??.asset", "\xff"):                               "??.asset",
		"\x75\x70\xff\xff\x01":                                  "??.asset",
	} {
		file := &zip.File{FileHeader: zip.FileHeader{Name: "??.asset", Extra: []byte(extra)}}
		if got := zipNames([]*zip.File{file})[0]; got != want {
			t.Errorf("%q gives %s, want %s", extra, got, want)
		}
	}
}
