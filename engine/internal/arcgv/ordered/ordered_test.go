package ordered

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/lacuna/lacuna/internal/tables"
)

// read takes brackets as String writes them.
func read(brackets string) (t Tree) {
	depth := 0
	for field := range strings.FieldsSeq(brackets) {
		t = append(t, Node{strings.Trim(field, "()"), depth})
		depth += strings.Count(field, "(") - strings.Count(field, ")")
	}
	return t
}

func examplesOf(yes, no []string) (examples []Example) {
	for i, brackets := range slices.Concat(yes, no) {
		examples = append(examples, Example{read(brackets), i < len(yes)})
	}
	return examples
}

func TestContains(t *testing.T) {
	tree := read("(S (NP N) (VP V (NP D N) (PP P NP)))")
	for sub, want := range map[string]bool{
		"(VP V PP)": true, "(S NP (VP (NP D)))": true, "(NP N)": true, "P": true,
		"(VP PP V)": false, "(S V)": false, "(VP NP NP)": false, "(S (NP D))": false,
	} {
		if tree.Contains(read(sub)) != want || read(sub).String() != sub {
			t.Errorf("%s: want %v", read(sub), want)
		}
	}
}

func randomTree(random *rand.Rand) Tree {
	t := make(Tree, 2+random.IntN(7))
	for i := range t {
		if t[i].Label = string(rune('a' + random.IntN(3))); i > 0 {
			t[i].Depth = 1 + random.IntN(t[i-1].Depth+1)
		}
	}
	return t
}

// everyTree lists all ordered trees over a, b and c that start as t does, up to a size.
func everyTree(t Tree, size int) []Tree {
	all := []Tree{t}
	if len(t) == size {
		return all
	}
	least, most := 0, 0
	if len(t) > 0 {
		least, most = 1, t[len(t)-1].Depth+1
	}
	for depth := least; depth <= most; depth++ {
		for _, label := range []string{"a", "b", "c"} {
			all = append(all, everyTree(append(slices.Clip(t), Node{label, depth}), size)...)
		}
	}
	return all
}

func TestThePrunedSearchEqualsBruteForceInEveryRound(t *testing.T) {
	const size, rounds = 4, 40
	random := rand.New(rand.NewPCG(1, 1))
	var trees []Tree
	var classes, weights []float64
	for range 60 {
		tree, class := randomTree(random), -1.0
		if tree.Contains(read("(a b c)")) || random.IntN(4) == 0 {
			class = 1
		}
		trees, classes, weights = append(trees, tree), append(classes, class), append(weights, class/60)
	}
	edgeOf := func(sub Tree) (edge float64) {
		for i, tree := range trees {
			if edge -= weights[i]; tree.Contains(sub) {
				edge += 2 * weights[i]
			}
		}
		return edge
	}
	all, learner, drift := everyTree(nil, size), newSearch(trees, size, 1), 0.0
	for round := range rounds {
		best := 0.0
		for _, sub := range all {
			best = max(best, math.Abs(edgeOf(sub)))
		}
		p, edge := learner.run(weights, drift)
		if math.Abs(math.Abs(edge)-best) > 1e-9 || math.Abs(edge-edgeOf(p.subtree)) > 1e-9 {
			t.Fatalf("round %d: %v has the edge %v, but the best is %v", round, p.subtree, edge, best)
		}
		drift = reweigh(weights, make([]float64, len(trees)), classes, p.holders, math.Atanh(edge))
	}
	if learner.visited > rounds*len(all)/2 {
		t.Errorf("it weighed %d subtrees a round, of %d", learner.visited/rounds, len(all))
	}
}

func TestAPerfectStumpEndsTraining(t *testing.T) {
	// Only the order of the children tells the classes apart.
	c, report := Train(examplesOf([]string{"(s a b)", "(s a c b)"}, []string{"(s b a)", "(s b c a)"}), Settings{Rounds: 9, Nodes: 3})
	if !report.Perfect || report.Rounds != 1 || len(c) != 1 || c[0].Subtree.String() != "(s a b)" || c[0].Weight != 1 {
		t.Errorf("report %+v, stumps %v", report, c)
	}
}

func TestTheMarginTermRaisesTheLeastMarginAboveAdaBoosts(t *testing.T) {
	// On these separable examples the largest least margin is 3/8, and AdaBoost cycles at 1/3. On most others it comes
	// as near the largest as Arc-GV does.
	examples := examplesOf(
		[]string{"(s b c d e h)", "(s a c d e g h)", "(s a c e f g)", "(s a b d e f h)"},
		[]string{"(s a d e)", "(s b e)", "(s c h)", "(s e f h)"})
	s := Settings{Rounds: 1000, Nodes: 1}
	_, arc := Train(examples, s)
	s.AdaBoost = true
	_, ada := Train(examples, s)
	if arc.Errors+ada.Errors > 0 || arc.Corrected == 0 || ada.Corrected > 0 || arc.Margin < 0.36 || ada.Margin > 0.34 {
		t.Errorf("Arc-GV %+v\nAdaBoost %+v", arc, ada)
	}
}

func TestStoredClassifiersLoadWholeOrNotAtAll(t *testing.T) {
	want := []Classifier{{{read("(a (b c) d)"), 0.5}, {Tree{}, -1}}, {}}
	var set tables.Set
	Store(&set, want)
	if got := Load(tables.NewReader(set)); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v", got)
	}
	if vote, occurring := want[0].Vote(read("(a x (b c) d)")); vote != -0.5 || len(occurring) != 1 {
		t.Errorf("the vote is %v, by %v", vote, occurring)
	}
	for i, table := range set {
		cut := slices.Clone(set)
		cut[i].Data = nil
		if Load(tables.NewReader(cut)) != nil {
			t.Errorf("an empty %s was accepted", table.Name)
		}
	}
}
