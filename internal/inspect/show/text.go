package show

import (
	"bufio"
	"cmp"
	"io"
	"strings"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// deepestIndent stops deep nesting from making the output quadratic.
const deepestIndent = 64

// printer writes one asset. Depth is shown by indentation alone, since branch
// lines would change with a node's siblings and so add noise to a diff.
type printer struct {
	View
	asset *project.Asset
	out   *bufio.Writer
	// depths holds the GameObjects that have been written.
	depths map[*project.Object]int
}

// WriteText writes the asset as an indented tree.
func WriteText(w io.Writer, asset *project.Asset, view View) error {
	objects := view.objects(asset)
	p := &printer{View: view, asset: asset, out: bufio.NewWriter(w), depths: map[*project.Object]int{}}
	p.heading()
	for _, o := range objects {
		p.object(o)
	}
	if len(objects) == 0 && len(asset.Objects) > 0 {
		p.line(0, "(no object matches)")
	}
	return p.out.Flush()
}

func (p *printer) line(depth int, text string, notes ...string) {
	separator := "  # "
	for _, note := range notes {
		if note != "" {
			text, separator = text+separator+note, "; "
		}
	}
	_, _ = p.out.WriteString(strings.Repeat("  ", min(depth, deepestIndent)) + diag.Printable(text) + "\n") // Flush reports a failure
}

func (p *printer) heading() {
	var lines []string
	if !p.NoOrigins {
		lines = append(lines, p.asset.Path+" ("+cmp.Or(p.asset.GUID, "no .meta")+")")
	}
	if path, guid := p.asset.VariantOf(); guid != "" {
		lines = append(lines, "variant of "+cmp.Or(path, "the missing "+guid))
	}
	for _, why := range p.asset.Incomplete() {
		lines = append(lines, "incomplete: "+why.Text)
	}
	for _, line := range lines {
		p.line(0, line)
	}
	if len(lines) > 0 {
		p.line(0, "")
	}
}

func (p *printer) object(o *project.Object) {
	depth := 0
	switch owner := o.GameObject(); owner {
	case nil:
		p.line(depth, strings.TrimSpace(o.Type()+" "+o.Name()), p.script(o), p.source(o, nil))
	case o:
		depth = p.gameObject(o)
	default:
		depth = p.gameObject(owner) + 1
		p.line(depth, o.Type(), p.script(o), p.source(o, owner))
	}
	p.members(depth+1, o.Fields(), p.Overrides)
	if stale := o.Stale(); stale.Kind() != value.None && !p.Overrides {
		p.line(depth+1, "(stale)", "stored, but the class no longer declares them")
		p.members(depth+2, stale, false)
	}
}

// gameObject writes a GameObject's heading unless that has been done, and returns its depth.
func (p *printer) gameObject(o *project.Object) int {
	depth, written := p.depths[o]
	if written {
		return depth
	}
	var above *project.Object
	for parent := o.Parent(); parent != nil && above == nil; parent = parent.Parent() {
		if parentDepth, ok := p.depths[parent]; ok {
			above, depth = parent, parentDepth+1
		}
	}
	p.depths[o] = depth
	incomplete := textOf(o.Opaque())
	if above != nil && incomplete == textOf(above.Opaque()) {
		incomplete = ""
	}
	if incomplete = cmp.Or(textOf(o.UnknownParent()), incomplete); incomplete != "" {
		incomplete = "incomplete: " + incomplete
	}
	p.line(depth, "GameObject "+o.Node(), p.source(o, above), incomplete)
	return depth
}

func (p *printer) script(o *project.Object) string {
	switch script := o.Script(); {
	case !o.IsScript():
		return ""
	case script == nil:
		return "no script"
	case script.Path == "":
		return "script " + script.GUID + " is not in the project"
	default:
		return script.Path
	}
}

// source says which prefab supplies an object, unless the same instance supplies the one above it.
func (p *printer) source(o, above *project.Object) string {
	from := o.Source()
	aboveIsCopy := above != nil && above.Source() != nil
	switch {
	case from == nil && aboveIsCopy && o.Opaque() == nil:
		return p.at("added", o.Origin())
	case from == nil:
		return ""
	case aboveIsCopy && above.Origin() == o.Origin() && original(above).Asset().Path == original(o).Asset().Path:
		return ""
	}
	text := "instance of " + from.Asset().Path
	if !o.Nested() || from.Nested() && o.Origin() == p.asset.Objects[0].Origin() && project.IsPrefab(p.asset.Path) {
		text = "inherited from " + from.Asset().Path
	}
	if first := original(o); first != from {
		text += ", defined in " + first.Asset().Path
	}
	return text
}

// original returns the object at the end of a chain of copies.
func original(o *project.Object) *project.Object {
	for o.Source() != nil {
		o = o.Source()
	}
	return o
}

func (p *printer) at(what string, origin value.Origin) string {
	if p.NoOrigins || origin.File == "" {
		return what
	}
	return what + ", " + diag.Position(origin.File, origin.Line)
}

func textOf(why *value.Why) string {
	if why == nil {
		return ""
	}
	return why.Text
}
