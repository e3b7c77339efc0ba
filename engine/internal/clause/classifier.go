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
	// texts is indexed by kind and by place plus window, and counts by region, element and count, which is 0 for existsIn.
	// One map of whole features would take most of the splitter's time.
	texts  [patternOf + 1][2*window + 1]map[string]int32
	counts [regions][elements][]int32
}

// find returns the number of f, or 0.
func (v *vocabulary) find(f feature) int32 {
	if f.kind <= patternOf {
		return v.texts[f.kind][f.place+window][f.text]
	}
	if counts := v.counts[f.place][f.element]; int(f.count) < len(counts) {
		return counts[f.count]
	}
	return 0
}

// number returns the number of f, giving it one if it is new.
func (v *vocabulary) number(f feature) int32 {
	if x := v.find(f); x != 0 {
		return x
	}
	v.features = append(v.features, f)
	x := int32(len(v.features))
	if f.kind <= patternOf {
		texts := &v.texts[f.kind][f.place+window]
		if *texts == nil {
			*texts = map[string]int32{}
		}
		(*texts)[f.text] = x
		return x
	}
	counts := &v.counts[f.place][f.element]
	for len(*counts) <= int(f.count) {
		*counts = append(*counts, 0)
	}
	(*counts)[f.count] = x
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
			present[c.find(f)] = 1
		}
		present[boost.Never] = 0
		// The record has no place for the reasons behind a bracket count.
		if explain && d != opensSecond && d != opensThird {
			reasons = c.reasons(d.viewpoint(), features, present)
		}
		return c.ensemble.Confidence(present), reasons
	}
}
