package clause

import (
	"github.com/lacuna/lacuna/engine/internal/boost"
	"github.com/lacuna/lacuna/engine/syntax"
)

// A judge answers a decision about a word or span that has the given features; a positive confidence is yes.
// Training and splitting take the same steps with different judges, so they cannot differ in their features.
type judge func(d decision, span syntax.Span, features []feature) (confidence float64, reasons []syntax.Reason)

// A vocabulary numbers features from 1, as boost wants them.
type vocabulary struct {
	// features[x-1] has the number x.
	features []feature
	numbers  map[feature]int32
}

// number returns the number of f, giving it one if it is new.
func (v *vocabulary) number(f feature) int32 {
	x, known := v.numbers[f]
	if !known {
		if v.numbers == nil {
			v.numbers = map[feature]int32{}
		}
		v.features = append(v.features, f)
		x = int32(len(v.features))
		v.numbers[f] = x
	}
	return x
}

// A classifier is an ensemble and the features that it tests.
type classifier struct {
	vocabulary
	ensemble boost.Ensemble
}

// newJudge returns a judge that asks the model. It is for one goroutine.
func (m *Model) newJudge(explain bool) judge {
	size := 0
	for d := range decisions {
		size = max(size, len(m.classifiers[d].features)+1)
	}
	present := make([]uint8, size)
	return func(d decision, _ syntax.Span, features []feature) (confidence float64, reasons []syntax.Reason) {
		c := &m.classifiers[d]
		clear(present)
		for _, f := range features {
			present[c.numbers[f]] = 1
		}
		present[boost.Never] = 0
		// The record has no place for the reasons behind a bracket count.
		if explain && d != opensSecond && d != opensThird {
			reasons = c.reasons(d.viewpoint(), features, present)
		}
		return c.ensemble.Confidence(present), reasons
	}
}
