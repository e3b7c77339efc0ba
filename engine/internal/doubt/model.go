package doubt

import (
	"fmt"
	"math"
	"slices"

	"github.com/lacuna/lacuna/internal/tables"
)

// A Model is a logistic regression. It has a weight for each sign.
type Model Signs

// table is kept among the parser's. It holds signsVersion, and then the weights.
const table = "doubt"

func isTable(t tables.Table) bool { return t.Name == table }

// Load returns nil if the parser's tables have no model.
func Load(set tables.Set) (*Model, error) {
	if !slices.ContainsFunc(set, isTable) {
		return nil, nil
	}
	r := tables.NewReader(set)
	values := r.Floats(table)
	if len(values) > 0 && values[0] != signsVersion {
		return nil, fmt.Errorf("its doubt rests on signs of version %g, but this build computes version %d", values[0], signsVersion)
	}
	var m Model
	if !r.Require(table, len(values) == 1+len(m)) {
		return nil, r.Err()
	}
	for i := range m {
		m[i] = float64(values[1+i])
	}
	return &m, nil
}

// AddTo is the reverse of Load. It takes the place of any earlier model.
func (m *Model) AddTo(set *tables.Set) {
	*set = slices.DeleteFunc(slices.Clone(*set), isTable)
	values := []float32{signsVersion}
	for _, weight := range m {
		values = append(values, float32(weight))
	}
	set.PutFloats(table, values)
}

func (m *Model) chance(signs Signs) float64 {
	var odds float64
	for i, sign := range signs {
		odds += m[i] * sign
	}
	return 1 / (1 + math.Exp(-odds))
}

// Doubt returns the chance of an error, in thousandths from 0.001 to 0.999.
func (m *Model) Doubt(signs Signs) float64 {
	return min(max(math.Round(1000*m.chance(signs)), 1), 999) / 1000
}

// An Example is an analysis of a sentence that no stage was trained on.
type Example struct {
	Signs Signs
	Wrong bool
}

// Train fits the weights one at a time. A slight pull to zero keeps them finite.
func Train(examples []Example) *Model {
	const sweeps, pull = 1000, 1.0
	var m Model
	for range sweeps {
		for i := range m {
			slope, bend := pull*m[i], pull
			for _, e := range examples {
				miss := m.chance(e.Signs)
				if e.Wrong {
					miss--
				}
				// A quarter is the most that the logistic function bends, so no step overshoots.
				slope, bend = slope+miss*e.Signs[i], bend+e.Signs[i]*e.Signs[i]/4
			}
			m[i] -= slope / bend
		}
	}
	return &m
}
