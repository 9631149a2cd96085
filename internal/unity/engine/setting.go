package engine

import (
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/unity/provenance"
)

// Setting returns a field of a file in ProjectSettings, not yet recorded as an
// input. With no file it is unknown: Unity's defaults would be a guess.
func (x *Index) Setting(file, field string) (provenance.Datum, *Failure) {
	file = strings.TrimSuffix(strings.TrimPrefix(file, "ProjectSettings/"), ".asset")
	fields := x.settingsIn(file)
	if failure := failureIn(fields); failure != nil {
		return provenance.Datum{}, failure
	}
	data, ok := fields.Lookup(field)
	if !ok {
		return provenance.Datum{}, mistake(value.MissingField, file+"."+field,
			"ProjectSettings/%s.asset has no field %s%s", file, wording.Excerpt(field), wording.HintOrList(field, FieldNames(fields)))
	}
	return provenance.Datum{Place: provenance.Place{Path: field}, Value: data}, nil
}

func (x *Index) settingsIn(file string) value.Value {
	return x.settings.Get(file, func() value.Value { return x.Project.Setting(file) })
}

// FixedTimestep reads seconds, or Unity 6's count of ticks at a rational rate.
func (r *Reader) FixedTimestep() (float64, *Failure) {
	step, failure := r.Setting("TimeManager", "Fixed Timestep")
	if failure != nil {
		return 0, failure
	}
	if step.Value.Kind() != value.Struct {
		return r.number(step)
	}
	var numbers [3]float64
	for i, path := range [][]string{{"m_Count"}, {"m_Rate", "m_Denominator"}, {"m_Rate", "m_Numerator"}} {
		if numbers[i], failure = r.number(step, path...); failure != nil {
			return 0, failure
		}
	}
	if numbers[2] == 0 {
		return 0, mistake(value.TypeMismatch, step.Place.Path, "the fixed timestep in ProjectSettings/TimeManager.asset has a rate of zero")
	}
	return numbers[0] * numbers[1] / numbers[2], nil
}
