package host

import (
	"io/fs"
	"slices"
	"strconv"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/csharp/interp"
	"github.com/unity2data/unity2data/internal/csharp/syntax"
	"github.com/unity2data/unity2data/internal/csharp/types"
	"github.com/unity2data/unity2data/internal/unity/project"
	"github.com/unity2data/unity2data/unityyaml"
)

// Company implements interp.Host. The object's own GameObject and those above it
// count as active, since a game wakes a pooled or holstered thing before using it.
func (h *Host) Company(_ *interp.Machine, o *interp.Object) *interp.Company {
	if held, ok := o.Data().(*inline); ok && held.owner != nil {
		o = held.owner
	}
	data, _ := o.Data().(*unityObject)
	if data == nil || data.stored == nil || data.stored.GameObject() == nil {
		if !o.Type.AssignableTo(h.scriptable) && !o.Type.AssignableTo(h.behaviour) {
			return nil
		}
		return &interp.Company{Root: o, Scripts: []interp.Script{h.script(o)}}
	}
	// Objects share their scripts up to the nearest inactive GameObject, which only those below it wake.
	anchor := data.stored.GameObject()
	for anchor.Parent() != nil && !h.isOff(anchor, "m_IsActive") {
		anchor = anchor.Parent()
	}
	key := h.related(data, anchor).Object()
	if h.companies[key] == nil {
		if h.companies == nil {
			h.companies = map[*interp.Object]*interp.Company{}
		}
		h.companies[key] = h.companyAround(data, anchor)
	}
	return h.companies[key]
}

// companyAround returns the scripts under the root of a GameObject that are active once it is.
func (h *Host) companyAround(data *unityObject, root *project.Object) *interp.Company {
	var lineage []project.Key
	for node := root; node != nil; node = node.Parent() {
		lineage, root = append(lineage, node.Key()), node
	}
	var scripts []interp.Script
	for pending := []*project.Object{root}; len(pending) > 0; pending = pending[1:] {
		node := pending[0]
		if !slices.Contains(lineage, node.Key()) && h.isOff(node, "m_IsActive") {
			continue
		}
		for _, component := range node.Components() {
			if component.Class() != nil {
				script := h.related(data, component).Object()
				scripts = append(scripts, interp.Script{Object: script, Order: h.orderOf(script.Type), Enabled: !h.isOff(component, "m_Enabled")})
			}
		}
		pending = append(pending, node.Children()...)
	}
	return &interp.Company{Root: h.related(data, root).Object(), Scripts: scripts}
}

func (h *Host) isOff(o *project.Object, flag string) bool {
	stored, _ := h.reader.Object(o).Stored().Value.Field(flag)
	return (stored.Kind() == value.Int || stored.Kind() == value.Bool) && stored.Int() == 0
}

// orderOf returns a script's execution order: that in its .meta, or else that of an attribute.
func (g *Game) orderOf(t *types.Type) int {
	return g.orders.Get(t, func() int {
		for _, part := range t.Definition.Parts {
			if class := g.code.Script(part.File.Path); class != nil && g.code.TypeOf(class) == t {
				if order := g.orderInMeta(part.File.Path); order != 0 {
					return order
				}
			}
		}
		for ; t != nil; t = t.Base() {
			if argument := attributeArgument(t.Attributes(), "DefaultExecutionOrder"); argument != nil {
				return int(g.attributeValue(t, argument).Int())
			}
		}
		return 0
	})
}

func (g *Game) orderInMeta(script string) int {
	data, err := fs.ReadFile(g.index.Project.Tree().FS, script+".meta")
	if err != nil {
		return 0
	}
	meta, err := unityyaml.Parse(script+".meta", data)
	if err != nil || len(meta.Documents) == 0 {
		return 0
	}
	order, _ := strconv.Atoi(meta.Documents[0].Body.Get("MonoImporter").Get("executionOrder").Text())
	return order
}

func (g *Game) attributeValue(t *types.Type, argument syntax.Expr) interp.Value {
	beside := &types.Symbol{Owner: t, File: t.Parts[0].File, Source: t.Parts[0].Declaration(), Static: true}
	return g.program.NewMachine(interp.Options{}).Evaluate(g.code.Binder().Expression(argument, beside)).Value
}
