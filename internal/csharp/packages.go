package csharp

import (
	_ "embed"
	"encoding/binary"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/crypto/md4" //nolint:staticcheck,gosec // Unity derives ids with MD4; nothing is secured by it
)

// sourceScriptID is the file id of the class in a source file, as opposed to a DLL.
const sourceScriptID = 11500000

//go:embed scripts.txt
var scriptList string

type scriptTable struct {
	byGUID map[string]string
	byID   map[int64]string
}

var packageScripts = sync.OnceValue(func() scriptTable {
	table := scriptTable{byGUID: map[string]string{}, byID: map[int64]string{}}
	for line := range strings.Lines(scriptList) {
		words := strings.Fields(line)
		if len(words) == 0 || words[0] == "#" {
			continue
		}
		table.byID[dllClassID(words[0])] = words[0]
		for _, guid := range words[1:] {
			table.byGUID[guid] = words[0]
		}
	}
	return table
})

// PackageScript names the class behind an m_Script reference into a common
// package such as uGUI, whose source is rarely in a checkout.
func PackageScript(guid string, fileID int64) (fullName string, ok bool) {
	if fileID != sourceScriptID {
		guid += ":" + strconv.FormatInt(fileID, 10)
	}
	if fullName, ok = packageScripts().byGUID[guid]; !ok {
		fullName, ok = packageScripts().byID[fileID]
	}
	return fullName, ok
}

// dllClassID returns the file id that Unity gives a class in a DLL, which
// depends only on its name.
func dllClassID(fullName string) int64 {
	dot := strings.LastIndex(fullName, ".")
	hash := md4.New() //nolint:gosec // see the import
	hash.Write([]byte("s\x00\x00\x00" + fullName[:max(dot, 0)] + fullName[dot+1:]))
	return int64(int32(binary.LittleEndian.Uint32(hash.Sum(nil))))
}
