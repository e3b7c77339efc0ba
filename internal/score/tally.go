// Package score compares analyses with gold ones: trees as evalb and Johnson (2002) do,
// clauses as the CoNLL-2001 shared task does, and classroom sentences as right or wrong.
package score

// A Tally counts items: those in the gold standard, those given, and those in both.
type Tally struct{ Right, Gold, Got int }

// Precision is the percentage of the items given that are right.
func (t Tally) Precision() float64 { return percent(t.Right, t.Got) }

// Recall is the percentage of the gold items that were given.
func (t Tally) Recall() float64 { return percent(t.Right, t.Gold) }

// F is the harmonic mean of precision and recall.
func (t Tally) F() float64 { return percent(2*t.Right, t.Gold+t.Got) }

func percent(part, whole int) float64 { return 100 * float64(part) / float64(max(whole, 1)) }

// A bag is a multiset.
type bag[Item comparable] map[Item]int

func count[Item comparable](t *Tally, gold, got bag[Item]) {
	for item, n := range gold {
		t.Gold += n
		t.Right += min(n, got[item])
	}
	for _, n := range got {
		t.Got += n
	}
}
