package flow

import (
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// isPresentation reports whether a type of the engine or its packages only shows, sounds or logs.
func isPresentation(t *types.Type) bool {
	return (t.Library || t.Kind == types.Missing || t.Namespace == "TMPro" || t.Namespace == "UnityEngine.UI") && isPresentationName(t.Name)
}

func isPresentationName(name string) bool {
	names := [...]string{
		"Animation", "Animator", "Assert", "Button", "Camera", "Canvas", "CanvasGroup", "Color", "Color32", "Cursor", "Debug", "Gizmos", "Handles",
		"Image", "Light", "Light2D", "Material", "RawImage", "RectTransform", "Slider", "Sprite", "Text", "VisualEffect",
	}
	prefixes := [...]string{"Audio", "Cinemachine", "GUI", "ParticleSystem", "TMP_", "TextMesh"}
	return slices.Contains(names[:], name) || strings.HasSuffix(name, "Renderer") ||
		slices.ContainsFunc(prefixes[:], func(prefix string) bool { return strings.HasPrefix(name, prefix) })
}

// IsForShow reports whether a statement that starts on a line only logs, draws, animates, plays a sound or sets text.
func IsForShow(f *ir.Function, line int) (found bool) {
	if f.Field != nil {
		return isPresentation(f.Field.Type)
	}
	ir.Inspect(f.Body, func(node ir.Node) bool {
		s, isStmt := node.(ir.Stmt)
		found = found || isStmt && s.Line() == line && isForShow(s)
		return !found
	})
	return found
}

func isForShow(s ir.Stmt) bool {
	do, ok := s.(*ir.Do)
	if !ok {
		return false
	}
	if assignment, ok := do.X.(*ir.Assign); ok {
		t := assignment.Target.Type()
		return t.Kind == types.String || isPresentation(t) || isOfPresentation(assignment.Target)
	}
	return isOfPresentation(do.X)
}

// isOfPresentation reports whether e is a member, at any depth, of such a type.
func isOfPresentation(e ir.Expr) bool {
	var object ir.Expr
	switch n := e.(type) {
	case *ir.Call:
		if object = n.Object; isPresentation(n.Method.Owner) || n.Method.Owner.Library && n.Method.Name == "print" {
			return true
		}
	case *ir.Opaque:
		owner, _, _ := strings.Cut(n.Name, ".")
		if object = n.Object; isPresentationName(owner) {
			return true
		}
	case *ir.Sequence: // as a ?. is lowered
		return n.Value != nil && isOfPresentation(n.Value)
	case *ir.Conditional:
		return isOfPresentation(n.Then) || isOfPresentation(n.Else)
	default:
		object = holderOf(e)
	}
	return object != nil && (isPresentation(object.Type()) || isOfPresentation(object))
}
