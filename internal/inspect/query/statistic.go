package query

import (
	"math"
	"slices"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/formula"
	"github.com/unity2data/unity2data/internal/compute/kind"
)

// statistic is a call that looks at one formula's values across records.
type statistic struct {
	function string
	args     []*term

	values  map[*record]formula.Value // of the first argument
	ofLists bool                      // each value is a list, so the call is about that list alone
	results map[*record]formula.Value
}

func isStatistic(function string, args int) bool {
	switch function {
	case "count":
		return args <= 1
	case "sum", "mean", "median", "min", "max":
		return args == 1
	case "outlier", "zscore":
		return args == 1 || args == 2
	default:
		return false
	}
}

// summarizes reports whether the statistic gives one value for many records.
func (s *statistic) summarizes() bool {
	return s.function != "outlier" && s.function != "zscore" && !s.ofLists
}

// gather computes the first argument for every record.
func (q *query) gather(s *statistic) {
	if s.values != nil {
		return
	}
	s.values = make(map[*record]formula.Value, len(q.records))
	for _, r := range q.records {
		v := formula.FromData(value.OfBool(true))
		if len(s.args) > 0 {
			v = q.eval(s.args[0], r)
		}
		s.values[r], s.ofLists = v, s.ofLists || v.Kind() == kind.List
	}
}

// beside returns the statistic as one record sees it: over every record, whatever --where keeps.
func (q *query) beside(s *statistic, r *record) formula.Value {
	if q.gather(s); s.results == nil {
		s.results = make(map[*record]formula.Value, len(q.records))
		switch {
		case s.summarizes():
			all := q.over(s, q.records)
			for _, each := range q.records {
				s.results[each] = all
			}
		case s.function == "outlier" || s.function == "zscore":
			for _, peers := range q.groupBy(s.args[1:], q.records) {
				s.compare(peers.records)
			}
		default:
			for each, list := range s.values {
				if s.results[each] = list; list.Kind() == kind.List {
					s.results[each] = q.summarize(s.function, list.Items())
				}
			}
		}
	}
	return s.results[r]
}

// over returns a summarizing statistic of some records.
func (q *query) over(s *statistic, records []*record) formula.Value {
	values := make([]formula.Value, len(records))
	for i, r := range records {
		values[i] = s.values[r]
	}
	return q.summarize(s.function, values)
}

// summarize leaves out the values that are none. One that is unknown makes the result so.
func (q *query) summarize(function string, values []formula.Value) formula.Value {
	var items []value.Value
	for _, v := range values {
		if v.Kind() == kind.Unknown {
			return v
		}
		if data := v.Data(); data.Kind() != value.None && (function != "count" || !isFalse(data)) {
			items = append(items, data)
		}
	}
	switch {
	case function == "count":
		return formula.FromData(value.OfInt(int64(len(items))))
	case len(items) == 0 && function != "sum":
		return formula.Value{}
	case function == "median":
		numbers, problem := numbersIn(function, items)
		if problem != nil {
			return formula.FromData(problem.Value())
		}
		return ofFloat(quantile(numbers, 0.5))
	default:
		return q.apply(function+"(x)", formula.FromData(value.OfList(items...)))
	}
}

// isFalse takes 0 for false, as the engine's components store it.
func isFalse(v value.Value) bool {
	return (v.Kind() == value.Bool || v.Kind() == value.Int) && v.Int() == 0
}

func ofFloat(f float64) formula.Value { return formula.FromData(value.OfFloat(f)) }

// numbersIn returns the values as sorted numbers.
func numbersIn(function string, values []value.Value) ([]float64, *value.Why) {
	numbers := make([]float64, len(values))
	for i, v := range values {
		if numbers[i] = v.Float(); !v.IsNumber() || math.IsNaN(numbers[i]) {
			return nil, &value.Why{Code: value.FormulaError, Text: function + " needs numbers, not " + formula.FromData(v).String()}
		}
	}
	slices.Sort(numbers)
	return numbers, nil
}

// quantile interpolates between neighbours, as a spreadsheet's QUARTILE does.
func quantile(sorted []float64, q float64) float64 {
	whole, fraction := math.Modf(q * float64(len(sorted)-1))
	low := sorted[int(whole)]
	if fraction == 0 || low == sorted[int(whole)+1] {
		return low
	}
	return low*(1-fraction) + sorted[int(whole)+1]*fraction
}

// compare sets each record's value against the known ones of its peers.
func (s *statistic) compare(peers []*record) {
	var known []value.Value
	for _, r := range peers {
		if data := s.values[r].Data(); data.Kind() != value.None && data.Kind() != value.Unknown {
			known = append(known, data)
		}
	}
	numbers, problem := numbersIn(s.function, known)
	judge := func(float64) formula.Value { return formula.FromData(problem.Value()) }
	if len(numbers) > 0 && s.function == "outlier" {
		judge = outlierAmong(numbers)
	} else if len(numbers) > 0 {
		judge = zscoreAmong(numbers)
	}
	for _, r := range peers {
		if s.results[r] = s.values[r]; s.values[r].Kind() != kind.None && s.values[r].Kind() != kind.Unknown {
			s.results[r] = judge(s.values[r].Data().Float())
		}
	}
}

// outlierAmong applies Tukey's fences, which unlike a mean are not moved by the outliers themselves.
func outlierAmong(sorted []float64) func(float64) formula.Value {
	low, high := quantile(sorted, 0.25), quantile(sorted, 0.75)
	reach := 1.5 * (high - low)
	return func(x float64) formula.Value { return formula.FromData(value.OfBool(x < low-reach || x > high+reach)) }
}

func zscoreAmong(sorted []float64) func(float64) formula.Value {
	var mean, variance float64
	for _, x := range sorted {
		mean += x / float64(len(sorted))
	}
	for _, x := range sorted {
		variance += (x - mean) * (x - mean) / float64(len(sorted))
	}
	return func(x float64) formula.Value {
		if sorted[0] == sorted[len(sorted)-1] {
			return ofFloat(0)
		}
		return ofFloat((x - mean) / math.Sqrt(variance))
	}
}
