package empty

import (
	"hash/crc32"
	"slices"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"github.com/lacuna/lacuna/engine/internal/kernel"
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/seeded"
)

// spelledStates stands in for a network: a word's state is the bits of its checksum.
func spelledStates(tree *syntax.Node, _ bool) (states kernel.Matrix) {
	states.Reset(len(tree.Words())+2, kernel.Panel)
	for i, word := range tree.Words() {
		for bit := range kernel.Panel {
			states.Row(i + 1)[bit] = float32(crc32.ChecksumIEEE([]byte(word.Word)) >> bit & 1)
		}
	}
	return states
}

var secondedModel = sync.OnceValue(func() *Model {
	s := smallSettings()
	s.Opinion.Batch, s.Opinion.Epochs = 128, 3
	trained := Train(Corpus{Main: everyNth(25, 0), Network: Network{Signature: 7, States: spelledStates}}, s, func(string) {})
	loaded, _ := Load(trained.Tables())
	return loaded
})

func withStates(tree *syntax.Node, signature int32) Options {
	return Options{Explain: true, Signature: signature, States: func() kernel.Matrix { return spelledStates(tree, false) }}
}

func TestTheSecondOpinionVotesOnlyWithItsOwnNetworkAndIsShownWhenItDoes(t *testing.T) {
	var joined int
	for _, gold := range everyNth(200, 1) {
		tree := gold.Overt()
		alone := secondedModel().Recover(tree, Options{Explain: true})
		if other := secondedModel().Recover(tree, withStates(tree, 8)); !slices.Equal(alone.Decisions, other.Decisions) {
			t.Fatalf("another network's states changed the votes on %v", tree)
		}
		both := secondedModel().Recover(tree, withStates(tree, 7))
		alike := func(a, b Decision) bool { return a.Outcome == b.Outcome && a.Position == b.Position }
		if both.Tree.String() != alone.Tree.String() || !slices.EqualFunc(both.Decisions, alone.Decisions, alike) {
			continue
		}
		for i, insertion := range both.Insertions {
			stumps, want := insertion.Stumps, alone.Insertions[i].Margin
			if last := len(stumps) - 1; last >= 0 && stumps[last].Text == opinionText {
				joined, want = joined+1, (1-opinionShare)*want+stumps[last].Weight
			}
			if miss := insertion.Margin - want; miss*miss > 1e-12 {
				t.Errorf("the margin is %v, but its reasons give %v, in %v", insertion.Margin, want, both.Tree)
			}
		}
	}
	if joined < 20 {
		t.Errorf("it joined only %d votes", joined)
	}
}

func TestTheSecondOpinionLeavesAnyTreeItsWords(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		tree := &syntax.Node{Label: syntax.Root, Children: []*syntax.Node{jumble(t, 4, rapid.Bool().Draw(t, "given"))}}
		got := secondedModel().Recover(tree, withStates(tree, 7)).Tree
		if overt := tree.Overt(); overt != nil && overt.String() != got.Overt().String() {
			t.Fatalf("%v became %v", tree, got)
		}
	})
}
