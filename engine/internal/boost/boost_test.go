package boost

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/lacuna/lacuna/internal/seeded"
	"github.com/lacuna/lacuna/internal/tables"
)

// features counts Never and the six that the tests' examples draw on.
const features = 7

// An example holds feature x if bit x is set. Bit 0 is its class.
type example uint8

func (e example) positive() bool { return e&1 == 1 }

func (e example) present() []uint8 {
	present := make([]uint8, features)
	for x := 1; x < features; x++ {
		present[x] = uint8(e >> x & 1)
	}
	return present
}

func examplesOf(all []example) *Examples {
	var examples Examples
	for _, e := range all {
		var row []int32
		for x, has := range e.present() {
			if has == 1 {
				row = append(row, int32(x), int32(x))
			}
		}
		examples.Add(row, e.positive())
	}
	return &examples
}

func drawProblem(t *rapid.T) ([]example, Settings) {
	return rapid.SliceOfN(rapid.Map(rapid.Uint8Max(1<<features-1), toExample), 1, 40).Draw(t, "examples"),
		Settings{Depth: rapid.IntRange(1, 3).Draw(t, "depth"), Smoothing: rapid.Float64Range(0.01, 5).Draw(t, "smoothing")}
}

func toExample(bits uint8) example { return example(bits) }

func TestOneStump(t *testing.T) {
	// Feature 1 has three positives and feature 2 a positive and a negative, of four positives and three negatives.
	all := []example{0b011, 0b011, 0b111, 0b001, 0b100, 0, 0}
	f := Train(examplesOf(all), 1, Settings{Depth: 1, Smoothing: 1})
	for e, odds := range map[example]float64{0b010: (3 + 1) / (0 + 1.), 0b100: (1 + 1) / (3 + 1.)} {
		if got, want := f.Confidence(e.present()), math.Log(odds)/2; math.Abs(got-want) > 1.0/unit {
			t.Errorf("confidence in %03b is %v, want %v", e, got, want)
		}
	}
}

func TestTreesLearnWhatStumpsCannot(t *testing.T) {
	exclusiveOr := []example{0b000, 0b000, 0b011, 0b101, 0b110}
	for depth, wantAll := range map[int]bool{1: false, 2: true} {
		f := Train(examplesOf(exclusiveOr), 20, Settings{Depth: depth, Smoothing: 0.1})
		wrong := slices.ContainsFunc(exclusiveOr, func(e example) bool { return f.Confidence(e.present()) > 0 != e.positive() })
		if wrong == wantAll {
			t.Errorf("depth %d: some example is wrong: %v", depth, wrong)
		}
	}
}

func TestRareFeaturesAreNotTested(t *testing.T) {
	all := []example{0b011, 0b011, 0b101, 0b100, 0b100, 0}
	for minCount, want := range map[int]bool{2: true, 3: false} {
		f := Train(examplesOf(all), 5, Settings{Depth: 2, MinCount: minCount, Smoothing: 1})
		if got := slices.Contains(f.tests, 1); got != want {
			t.Errorf("MinCount %d: a feature of two examples is tested: %v", minCount, got)
		}
	}
}

func TestNothingToLearn(t *testing.T) {
	for _, f := range []Ensemble{{}, Train(new(Examples), 5, Settings{Depth: 3, Smoothing: 1})} {
		if got := f.Confidence([]uint8{0}); got != 0 || f.Rounds() != 0 {
			t.Errorf("%d rounds with confidence %v, want none", f.Rounds(), got)
		}
	}
}

// The trainer never counts most of its histograms. This counts them all, from weights worked out afresh.
func TestEveryRoundIsPlainAdaBoost(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		all, s := drawProblem(t)
		f := Train(examplesOf(all), 30, s)
		for round := range f.Rounds() {
			width := 1 << s.Depth
			before := Ensemble{s.Depth, f.tests[:round*(width-1)], f.leaves[:round*width]}
			reference := referenceRound{t: t, weights: map[example]float64{}, epsilon: s.Smoothing / float64(len(all))}
			reference.tests, reference.leaves = f.tree(round)
			for _, e := range all {
				margin := before.Confidence(e.present())
				if e.positive() {
					margin = -margin
				}
				reference.weights[e] += math.Exp(margin)
				reference.total += math.Exp(margin)
			}
			reference.check(0, func(example) bool { return true })
		}
	})
}

type referenceRound struct {
	t              *rapid.T
	weights        map[example]float64
	total, epsilon float64
	tests, leaves  []int32
}

func (r referenceRound) mass(member func(example) bool) (m mass) {
	for e, weight := range r.weights {
		if member(e) {
			m[e&1] += weight / r.total
		}
	}
	return m
}

func (r referenceRound) check(node int, member func(example) bool) {
	if node >= len(r.tests) {
		m := r.mass(member)
		got, want := float64(r.leaves[node-len(r.tests)]), unit*math.Log((m[1]+r.epsilon)/(m[0]+r.epsilon))/2
		if math.Abs(got-want) > 0.501 {
			r.t.Fatalf("leaf %d is %v, want %v", node, got, want)
		}
		return
	}
	side := func(x int32, has uint8) func(example) bool {
		return func(e example) bool { return member(e) && e.present()[x] == has }
	}
	z := func(x int32) float64 { return r.mass(side(x, 0)).z(r.epsilon) + r.mass(side(x, 1)).z(r.epsilon) }
	chosen := r.tests[node]
	for x := range int32(features) {
		if z(x) < z(chosen)-2*minGain {
			r.t.Fatalf("node %d tests %d with Z %v, but %d has %v", node, chosen, z(chosen), x, z(x))
		}
	}
	r.check(2*node+1, side(chosen, 0))
	r.check(2*node+2, side(chosen, 1))
}

func TestInfluenceIsTheLossFromFlipping(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		all, s := drawProblem(t)
		f := Train(examplesOf(all), 8, s)
		groups := append([]uint8{Never: 0}, rapid.SliceOfN(rapid.Uint8Max(3), features-1, features-1).Draw(t, "groups")...)
		present, influence := all[0].present(), []float64{9, 9, 9, 9}
		f.Influences(present, groups, influence)
		for g := uint8(1); g <= 3; g++ {
			flipped := slices.Clone(present)
			for x := range flipped {
				if groups[x] == g {
					flipped[x] ^= 1
				}
			}
			if want := f.Confidence(present) - f.Confidence(flipped); influence[g] != want {
				t.Fatalf("group %d has influence %v, want %v", g, influence[g], want)
			}
		}
	})
}

func TestPutThenRead(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		all, s := drawProblem(t)
		f := Train(examplesOf(all), 3, s)
		var set tables.Set
		f.Put(&set, "f")
		r := tables.NewReader(set)
		if got := Read(r, "f", features); r.Err() != nil || !reflect.DeepEqual(got, f) {
			t.Fatalf("read %v with error %v, want %v", got, r.Err(), f)
		}
	})
}

func TestReadRefusesDamage(t *testing.T) {
	for name, f := range map[string]Ensemble{
		"negative depth":   {-1, nil, nil},
		"too deep":         {64, nil, nil},
		"half a tree":      {1, []int32{1}, []int32{0, 0, 0}},
		"a test too few":   {1, nil, []int32{0, 0}},
		"a test too many":  {1, []int32{1, 1}, []int32{0, 0}},
		"unknown feature":  {1, []int32{features}, []int32{0, 0}},
		"negative feature": {1, []int32{-1}, []int32{0, 0}},
	} {
		var set tables.Set
		f.Put(&set, "f")
		r := tables.NewReader(set)
		if Read(r, "f", features); r.Err() == nil {
			t.Errorf("%s: no error", name)
		}
	}
}
