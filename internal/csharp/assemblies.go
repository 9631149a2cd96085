package csharp

import (
	"cmp"
	"encoding/json"
	"path"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/textfile"
	"github.com/unity2data/unity2data/internal/csharp/syntax"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// Definition is an .asmdef or .asmref file, which claims the scripts in and below its folder.
type Definition struct {
	Path string
	GUID string // of an .asmdef
	Data []byte
}

// IsDefinition reports whether a file is an .asmdef or .asmref.
func IsDefinition(name string) bool {
	extension := path.Ext(name)
	return strings.EqualFold(extension, ".asmdef") || strings.EqualFold(extension, ".asmref")
}

// IsCompiled reports whether Unity compiles a script at that path, rather than copying it into the build.
func IsCompiled(name string) bool {
	return !slices.Contains([]string{"streamingassets", "webgltemplates"}, topFolder(name))
}

// topFolder returns, in lower case, the folder directly in Assets that holds a file, or "".
func topFolder(name string) string {
	below, inAssets := strings.CutPrefix(name, "Assets/")
	if folder, _, nested := strings.Cut(below, "/"); inAssets && nested {
		return strings.ToLower(folder)
	}
	return ""
}

// manifest is the content of a Definition.
type manifest struct {
	Name           string
	Reference      string // of an .asmref
	References     []string
	AutoReferenced *bool
}

// assemblies are those of one project.
type assemblies struct {
	byFolder map[string]*types.Assembly
	// Scripts that no definition claims go into one of four, each of which sees those before it of its own or an earlier pass.
	firstPass, firstPassEditor, main, editor *types.Assembly
}

// InAssemblies pairs each file with the assembly that Unity compiles it into.
func InAssemblies(files []*syntax.File, definitions []Definition) []types.Source {
	a := newAssemblies(definitions)
	sources := make([]types.Source, len(files))
	for n, file := range files {
		sources[n] = types.Source{File: file, Assembly: a.of(file.Path)}
	}
	return sources
}

func newAssemblies(definitions []Definition) *assemblies {
	a := &assemblies{byFolder: map[string]*types.Assembly{}}
	manifests, named := make([]manifest, len(definitions)), map[string]*types.Assembly{}
	var all, automatic, unread []*types.Assembly
	for n, d := range definitions {
		m := &manifests[n]
		readable := json.Unmarshal(textfile.Decode(d.Data), m) == nil && (m.Name != "" || m.Reference != "")
		if readable && m.Reference != "" {
			continue
		}
		assembly := &types.Assembly{Name: cmp.Or(m.Name, scriptName(d.Path))}
		a.byFolder[path.Dir(d.Path)], named[assembly.Name], named["GUID:"+d.GUID] = assembly, assembly, assembly
		if all = append(all, assembly); m.AutoReferenced == nil || *m.AutoReferenced {
			automatic = append(automatic, assembly)
		}
		if !readable {
			unread = append(unread, assembly)
		}
	}
	for n, d := range definitions {
		folder, m := path.Dir(d.Path), manifests[n]
		switch {
		case a.byFolder[folder] != nil:
			a.byFolder[folder].References = append(a.byFolder[folder].References, present(named, m.References)...)
		case named[m.Reference] != nil:
			a.byFolder[folder] = named[m.Reference]
		default: // it adds to a package that is not in the checkout
			assembly := &types.Assembly{Name: m.Reference}
			a.byFolder[folder], named[m.Reference] = assembly, assembly
			all, automatic, unread = append(all, assembly), append(automatic, assembly), append(unread, assembly)
		}
	}
	for _, assembly := range unread {
		assembly.References = all
	}
	a.firstPass = predefined("-firstpass", automatic)
	a.firstPassEditor = predefined("-Editor-firstpass", automatic, a.firstPass)
	a.main = predefined("", automatic, a.firstPass)
	a.editor = predefined("-Editor", automatic, a.firstPass, a.firstPassEditor, a.main)
	return a
}

func present(named map[string]*types.Assembly, names []string) []*types.Assembly {
	var found []*types.Assembly
	for _, name := range names {
		if named[name] != nil {
			found = append(found, named[name])
		}
	}
	return found
}

func predefined(suffix string, automatic []*types.Assembly, earlier ...*types.Assembly) *types.Assembly {
	return &types.Assembly{Name: "Assembly-CSharp" + suffix, References: slices.Concat(earlier, automatic)}
}

func (a *assemblies) of(name string) *types.Assembly {
	for folder := name; folder != "." && folder != "/"; {
		if folder = path.Dir(folder); a.byFolder[folder] != nil {
			return a.byFolder[folder]
		}
	}
	early := slices.Contains([]string{"plugins", "standard assets", "pro standard assets"}, topFolder(name))
	switch forEditor := strings.Contains(strings.ToLower("/"+name), "/editor/"); {
	case early && forEditor:
		return a.firstPassEditor
	case early:
		return a.firstPass
	case forEditor:
		return a.editor
	}
	return a.main
}
