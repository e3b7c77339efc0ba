package parser

import (
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/lacuna/lacuna/engine/syntax"
)

func TestAWordGivesWayOnlyToAnotherOfItsTagAndShape(t *testing.T) {
	var names []string
	for i := range commonWords {
		names = append(names, "common"+strconv.Itoa(i))
	}
	names[0], names = "time", append(names, "otter", "badger", "sleek", "swims", "dives")
	words := &lexicon{words: newVocabulary(names), vectors: make([]byte, len(names)), width: 1}
	root, err := syntax.ParseTree("(X (NN otter) (NN badger) (NN Otter) (NN time) (JJ sleek) (VBZ swims) (VBZ dives))")
	if err != nil {
		t.Fatal(err)
	}
	tree, before := Tree{Root: root}, root.String()
	got := tree.reworded(newThesaurus(words, []Tree{tree, tree}), 1, rand.New(rand.NewPCG(1, 1))).Root.String()
	if want := "(ROOT (X (NN badger) (NN otter) (NN Otter) (NN time) (JJ sleek) (VBZ swims) (VBZ dives)))"; got != want || root.String() != before {
		t.Errorf("got %s from %s", got, root)
	}
}
