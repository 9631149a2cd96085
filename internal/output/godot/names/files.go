package names

import (
	"slices"
	"strings"
	"unicode"

	"github.com/unity2data/unity2data/internal/base/pathname"
)

// maxFileBytes leaves room, within a disk's 255, for a digest and for the
// endings that Godot adds in its caches and packs.
const maxFileBytes = 180

// File asks for a place in a tree of files.
type File struct {
	Folders   []string
	Name      string
	Extension string // with its dot
	Identity  string // tells apart files of one name
}

// Path returns the path that the file has unless it is unsafe or clashes.
func (f File) Path() string {
	return strings.Join(append(slices.Clip(f.Folders), f.Name), "/") + f.Extension
}

// Paths returns a path for each file that is valid, and unlike the others, on
// Windows, macOS and Linux.
func Paths(files []File) []string {
	paths := make([]string, len(files))
	all := make([]int, len(files))
	for i := range all {
		all[i] = i
	}
	place(files, all, 0, "", paths)
	return paths
}

// place names what one folder holds, and then does so for its folders.
func place(files []File, inside []int, depth int, folder string, paths []string) {
	var claims []Claim
	var members [][]int
	subfolders := map[string]int{}
	for _, i := range inside {
		file := &files[i]
		if len(file.Folders) == depth {
			claims, members = append(claims, fileClaim(file.Name, file.Extension, file.Identity)), append(members, []int{i})
			continue
		}
		name := file.Folders[depth]
		if _, seen := subfolders[name]; !seen {
			subfolders[name] = len(claims)
			claims, members = append(claims, fileClaim(name, "", name+"/")), append(members, nil)
		}
		members[subfolders[name]] = append(members[subfolders[name]], i)
	}
	for n, name := range (&Scope{Fold: pathname.Folded}).Assign(claims) {
		if first := members[n][0]; len(files[first].Folders) == depth {
			paths[first] = folder + name
		} else {
			place(files, members[n], depth+1, folder+name+"/", paths)
		}
	}
}

func fileClaim(name, extension, identity string) Claim {
	claim := Claim{Choices: []string{safeFileName(name) + extension}, Identity: identity}
	if claim.Choices[0] != name+extension {
		claim.Rank = 1 // a name that needed no change comes first
	}
	return claim
}

func safeFileName(name string) string {
	name = strings.Map(func(r rune) rune {
		if strings.ContainsRune(`<>:"/\|?*`, r) || unicode.In(r, unicode.Cc, unicode.Bidi_Control) || r == unicode.ReplacementChar {
			return '_'
		}
		return r
	}, name)
	// Godot skips names that start with a dot, and Windows drops a final dot or space.
	if name == "" || name[0] == '.' || name[0] == ' ' || pathname.IsDevice(name) {
		name = "_" + name
	}
	if strings.HasSuffix(name, ".") || strings.HasSuffix(name, " ") {
		name += "_"
	}
	return Shorten(name, maxFileBytes)
}
