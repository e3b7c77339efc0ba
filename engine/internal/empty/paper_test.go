package empty

import (
	"strings"
	"testing"

	"github.com/lacuna/lacuna/engine/internal/arcgv/ordered"
)

func TestAWindowIsPartOfTheParseTree(t *testing.T) {
	root := read(parse(t, "(S (NP (PRP It)) (VP (VBD was) (VP (VBN eaten) (PP (IN by) (NP (NNS ants))))))"))
	smallModel().verbs.annotate(root)
	c := newContext(smallModel().atlas, root, false)
	c.local(site{root.children[0].child("VP").child("VP"), 1})
	if got, want := c.window().String(), "(VP (AX be) (VP (VBN eat) _ (PP (IN by))))"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestThePapersMethodRecoversAndExplains(t *testing.T) {
	// The sample shifts whenever a tree is added, so it cannot be trusted to hold the verb.
	trees := everyNth(12, 0)
	for _, tree := range allTrees() {
		if strings.Contains(tree.String(), "(VB try)") {
			trees = append(trees, tree)
		}
	}
	trained := TrainAsPublished(trees, ordered.Settings{Rounds: 60, Nodes: 4, MinSupport: 3}, func(string) {})
	model, err := Load(trained.Tables())
	if err != nil {
		t.Fatal(err)
	}
	tree := parse(t, "(SBARQ (WHNP (WP What)) (SQ (VBD did) (NP (PRP she)) (VP (VB try) (S (VP (TO to) (VP (VB read)))))) (. ?))")
	result := model.Recover(tree, Options{Explain: true})
	if got, want := silences(result.Tree), "What did she try *PRO*<she> to read *T*<What> ?"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	if stump := result.Insertions[0].Stumps[0]; !strings.Contains(stump.Text, stump.Subtree.Label) {
		t.Errorf("the first stump is %+v", stump)
	}
}
