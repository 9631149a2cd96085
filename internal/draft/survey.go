package draft

import (
	"maps"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/parallel"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/csharp/types"
	"github.com/unity2data/unity2data/internal/draft/behaviour"
	"github.com/unity2data/unity2data/internal/draft/summary"
	"github.com/unity2data/unity2data/internal/draft/trace"
	"github.com/unity2data/unity2data/internal/draft/weapon"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// survey is the search of one project.
type survey struct {
	project    *project.Project
	game       *trace.Game
	finder     *weapon.Finder
	classes    []*script // those with objects, by full name
	byType     map[*types.Type]*script
	users      map[string][]string // the files that use a script or prefab, by its GUID
	named      map[string]int      // how many classes have each short name
	built      map[string]bool     // the scenes of the build
	thirdParty []string
	sources    parallel.Memo[string, []string]
	found      parallel.Memo[*script, []*project.Object]
}

// script is a class that Unity stores objects of.
type script struct {
	*value.Class
	typ   *types.Type
	files []string // that store one themselves, rather than through a prefab
}

func newSurvey(p *project.Project) *survey {
	tree := p.Tree()
	code := summary.NewIndex(p.Code().Universe(), p.Code().Binder(), func(path string) bool {
		return tree.Exported(path) && !strings.Contains("/"+path, "/Editor/")
	})
	s := &survey{
		project: p, game: trace.NewGame(p, behaviour.Read(code)), byType: map[*types.Type]*script{}, users: map[string][]string{},
		named: map[string]int{}, built: builtScenes(p), thirdParty: thirdPartyFolders(p),
	}
	s.game.Placed, s.finder = s.placed, weapon.NewFinder(s.game)
	paths := p.Paths()
	for i, guids := range p.UsesOfEach(paths) {
		for _, guid := range distinct(guids) {
			s.users[guid] = append(s.users[guid], paths[i])
		}
	}
	classes := p.ScriptClasses()
	for _, guid := range slices.Sorted(maps.Keys(classes)) {
		class := classes[guid]
		s.named[class.Name]++
		if len(s.users[guid]) == 0 || class.Role == value.Plain || class.Abstract || !tree.Exported(class.File) {
			continue
		}
		if typ := s.game.TypeOf(class); typ != nil && s.byType[typ] == nil {
			s.byType[typ] = &script{class, typ, s.users[guid]}
			s.classes = append(s.classes, s.byType[typ])
		}
	}
	slices.SortStableFunc(s.classes, func(a, b *script) int { return strings.Compare(a.FullName, b.FullName) })
	for _, host := range s.classes {
		for _, field := range host.Fields {
			if t := itemType(field); t.Kind == value.Struct {
				if inline := s.game.TypeOf(t.Class); inline != nil && !slices.Contains(s.game.Hosts[inline], host.typ) {
					s.game.Hosts[inline] = append(s.game.Hosts[inline], host.typ)
				}
			}
		}
	}
	return s
}

// objectsIn returns the objects of exactly that class in some files.
func (s *survey) objectsIn(class *script, files []string) []*project.Object {
	var found []*project.Object
	for _, file := range files {
		if asset, err := s.project.Asset(file); err == nil {
			for _, o := range asset.Objects {
				if o.Class() == class.Class {
					found = append(found, o)
				}
			}
		}
	}
	return found
}

// placed returns a class's own objects outside of test scenes, without copies.
func (s *survey) placed(t *types.Type) []*project.Object {
	const enough = 16 // a class with more is no single manager or player
	class := s.byType[t]
	if class == nil {
		return nil
	}
	return s.found.Get(class, func() []*project.Object {
		files := s.withoutAsides(class.files)
		return slices.DeleteFunc(s.objectsIn(class, files[:min(len(files), enough)]), (*project.Object).Nested)
	})
}

// filesWith returns the files that hold an object of a class, as their own, inherited or nested.
func (s *survey) filesWith(class *script) []string {
	files := slices.Clone(class.files)
	seen := map[string]bool{}
	for _, file := range files {
		seen[file] = true
	}
	for i := 0; i < len(files); i++ {
		if guid, ok := s.project.GUIDOf(files[i]); ok && project.IsPrefab(files[i]) {
			for _, user := range s.users[guid] {
				if !seen[user] {
					seen[user], files = true, append(files, user)
				}
			}
		}
	}
	slices.Sort(files)
	return files
}

// firstGap returns a file that cannot be read and could hide a weapon, or nil.
func (s *survey) firstGap() *project.Gap {
	classes := s.project.ScriptClasses()
	for _, guid := range slices.Sorted(maps.Keys(classes)) {
		if class := classes[guid]; class.Role != value.Plain && s.game.TypeOf(class) != nil && s.finder.MayAttack(s.game.TypeOf(class)) {
			if _, gaps := s.project.Objects(class.FullName, s.project.Tree().Exported); len(gaps) > 0 {
				return &gaps[0]
			}
			break
		}
	}
	return nil
}

// shortName returns the name of a class, with its namespace only if another has the same.
func (s *survey) shortName(class *value.Class) string {
	if s.named[class.Name] > 1 {
		return class.FullName
	}
	return class.Name
}

func distinct(texts []string) []string {
	texts = slices.Clone(texts)
	slices.Sort(texts)
	return slices.Compact(texts)
}
