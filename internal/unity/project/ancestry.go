package project

import (
	"slices"
	"strings"
	"sync"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/parallel"
)

// ancestries measures the graph of prefab sources before anything is expanded,
// so that cycles and runaway nesting are refused in no time, and with the same
// verdict whichever file is loaded first.
type ancestries struct {
	shapes parallel.Memo[string, fileShape]
	// parsedAhead holds the files parsed for their shape, until they are loaded a moment later.
	parsedAhead sync.Map

	mu      sync.RWMutex
	settled map[string]ancestry
}

// fileShape is a file's own object count and the prefabs that it instantiates.
type fileShape struct {
	objects int
	sources []sourceUse
}

type sourceUse struct {
	path string
	line int
}

// ancestry describes a file once it is fully expanded.
type ancestry struct {
	depth, objects int
	cycle          []string // sorted; nil unless the file is part of one
}

func (p *Project) shapeOf(file *parsed) fileShape {
	var shape fileShape
	for i := range file.documents {
		switch doc := &file.documents[i]; {
		case isInstance(doc):
			if name, _ := p.guids.Path(instanceSource(doc).guid); IsPrefab(name) {
				shape.sources = append(shape.sources, sourceUse{name, doc.Line})
			} else if IsModel(name) && p.importModel(name).model != nil {
				shape.objects += 2 * len(p.importModel(name).model.Nodes)
			}
		case !doc.Stripped:
			shape.objects++
		}
	}
	return shape
}

// takeParsed parses a file, unless measuring another's ancestry just did.
func (p *Project) takeParsed(name string) (*parsed, *diag.Diagnostic) {
	if file, ok := p.ancestries.parsedAhead.LoadAndDelete(name); ok {
		return file.(*parsed), nil
	}
	return p.parse(name)
}

func (p *Project) checkAncestry(name string, file *parsed) *diag.Diagnostic {
	shape := p.shapeOf(file)
	p.ancestries.shapes.Get(name, func() fileShape { return shape }) // spares a second parse
	found := ancestry{objects: shape.objects}
	if len(shape.sources) > 0 {
		(&cycleSearch{project: p, order: map[string]int{}}).visit(name)
		found, _ = p.ancestries.lookup(name)
	}
	switch {
	case found.cycle != nil:
		use := shape.sources[slices.IndexFunc(shape.sources, func(use sourceUse) bool {
			_, inCycle := slices.BinarySearch(found.cycle, use.path)
			return inCycle
		})]
		return new(diag.Errorf(diag.PrefabCycle, name, use.line,
			"the prefab contains itself, in a cycle through %s; remove one of the instances", use.path))
	case found.depth > maxNesting:
		return new(diag.Errorf(diag.LimitExceeded, name, 0,
			"prefabs are nested more than the limit of 1,000 deep; unpack some, or exclude the file"))
	case found.objects > maxObjects:
		return new(diag.Errorf(diag.LimitExceeded, name, 0,
			"the file expands to more than the limit of 2,000,000 objects; split it, or exclude it"))
	default:
		return nil
	}
}

func (a *ancestries) lookup(name string) (ancestry, bool) {
	a.mu.RLock()
	defer a.mu.RUnlock()
	found, ok := a.settled[name]
	return found, ok
}

// settle records a whole cycle at once, and the first verdict stands: a search
// that ran alongside may have skipped members that were settled meanwhile.
func (a *ancestries) settle(names []string, found ancestry) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.settled == nil {
		a.settled = map[string]ancestry{}
	}
	for _, name := range names {
		if _, ok := a.settled[name]; !ok {
			a.settled[name] = found
		}
	}
}

// cycleSearch is Tarjan's search for strongly connected components.
type cycleSearch struct {
	project *Project
	order   map[string]int // position on the stack
	stack   []string
}

// visit settles name unless it is in a cycle with a file further up the stack.
// It returns the lowest stack position that name reaches.
func (s *cycleSearch) visit(name string) int {
	all := &s.project.ancestries
	position := len(s.stack)
	if _, settled := all.lookup(name); settled {
		return position
	}
	if earlier, onStack := s.order[name]; onStack {
		return earlier
	}
	s.order[name], s.stack = position, append(s.stack, name)
	shape := all.shapes.Get(name, func() fileShape {
		if file, refusal := s.project.parse(name); refusal == nil {
			all.parsedAhead.Store(name, file)
			return s.project.shapeOf(file)
		}
		return fileShape{}
	})
	lowest, found := position, ancestry{objects: shape.objects}
	containsItself := false
	for _, use := range shape.sources {
		lowest = min(lowest, s.visit(use.path))
		containsItself = containsItself || use.path == name
		inner, _ := all.lookup(use.path)
		found.depth = max(found.depth, inner.depth+1)
		found.objects = min(found.objects+inner.objects, maxObjects+1)
	}
	if lowest == position {
		members := slices.SortedFunc(slices.Values(s.stack[position:]), strings.Compare)
		if len(members) > 1 || containsItself {
			found = ancestry{cycle: members}
		}
		all.settle(members, found)
		s.stack = s.stack[:position]
	}
	return lowest
}
