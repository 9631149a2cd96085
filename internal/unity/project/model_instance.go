package project

import (
	"math"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/value"
)

const localRotation = "m_LocalRotation"

// expandModel copies a model's nodes, or falls back on stand-ins.
func (r *resolver) expandModel(in *instance) {
	name := in.sourcePath
	source, refusal := r.project.loadModel(name)
	if refusal == nil && !in.placesAnotherRoot(source) {
		r.copySource(in, source)
		r.standInForUnmatchedStubs(in)
		return
	}
	reason := name + " is a model whose ids are not those that this instance uses"
	if refusal != nil {
		reason = refusal.Message
	}
	if refusal != nil && refusal.File != "" { // one warning for the model, however many use it
		r.asset.diagnostics = append(r.asset.diagnostics, *refusal)
	} else {
		r.warn(diag.ModelSource, in.doc.Line, "%s, so its own children and components are unknown", reason)
	}
	r.standInFor(in, unknownPart{why: *because(value.ModelSource, name, "%s", reason), model: true})
}

// placesAnotherRoot tests our ids against Unity's, which overrides the position
// and rotation of the root in every instance.
func (in *instance) placesAnotherRoot(source *Asset) bool {
	unmatched := map[string]bool{}
	for override := range in.modification("m_Modifications").Children() {
		switch o := source.Object(fileID(override.Get("target"))); o {
		case source.root.transform:
			return false
		case nil:
			unmatched[override.Get("propertyPath").Text()] = true
		}
	}
	return unmatched["m_LocalPosition.x"] && unmatched[localRotation+".w"] || source.root.transform.unidentified && len(unmatched) > 0
}

// doubtUnidentified is for an override that matches no object. If it moves
// something, that may be any node of a model whose id is not known.
func (in *instance) doubtUnidentified(propertyPath string) {
	if in.missedMove || !strings.HasPrefix(propertyPath, "m_Local") {
		return
	}
	in.missedMove = true
	for i := range in.copies {
		in.copies[i].mayBeMoved = in.copies[i].unidentified
	}
}

// doubtPose makes unknown what a missed override may have set.
func doubtPose(o *Object, fields *value.Value) {
	unknown := o.original().doubtOf("transform", "its id is not known, and an override that matches no node may be meant for it")
	for _, part := range fields.Members() {
		for i := range part.Value.Members() {
			part.Value.Members()[i].Value = unknown.From(part.Value)
		}
	}
}

// settleRotation handles an override of only some components of a node's rotation.
// The negative of a quaternion is the same turn, and which of the two Unity
// imported is not known, so the other components might have either sign.
func settleRotation(o *Object, fields *value.Value) {
	from := o.modelOriginal()
	if from == nil || from == o || !o.kind.isTransform() {
		return
	}
	const tolerance = 1e-4
	imported, parts := from.modelNode().Rotation, member(fields, localRotation).Members()
	isKept := func(m value.Member) bool {
		return m.Value.Origin().Via == value.Stored && math.Abs(m.Value.Float()) > tolerance
	}
	var agreement, opposition, weight float64
	for i, m := range parts[:min(len(parts), len(imported))] {
		if f := m.Value.Float(); m.Value.Origin().Via == value.Overridden {
			agreement, opposition, weight = max(agreement, math.Abs(f-imported[i])), max(opposition, math.Abs(f+imported[i])), max(weight, math.Abs(f))
		}
	}
	if weight <= tolerance || agreement <= tolerance || !slices.ContainsFunc(parts, isKept) {
		return
	}
	for i, m := range parts {
		switch {
		case !isKept(m):
		case opposition <= tolerance:
			parts[i].Value = value.OfFloat(-m.Value.Float()).From(m.Value)
		default:
			parts[i].Value = from.doubtOf("rotation", "an override sets only a part of it").From(m.Value)
		}
	}
}

// modelOwner returns the copy of the model's GameObject on which a stub's component
// lies, or nil. The model may be nested at any depth in the instance's source.
func (in *instance) modelOwner(engineType string, sourceID int64) *Object {
	if in.source == nil || len(in.source.unknownParts) == 0 {
		return nil
	}
	if m := in.source.model; m != nil {
		if node, ok := m.Owner(engineType, sourceID); ok {
			return &in.copies[2*node]
		}
	}
	for _, inner := range in.source.instances {
		if owner := inner.modelOwner(engineType, sourceID^inner.doc.FileID); owner != nil && !owner.removed {
			return &in.copies[owner.index]
		}
	}
	return nil
}
