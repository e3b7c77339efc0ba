package empty

import (
	"slices"
	"testing"
)

func TestAClauseOfAuxiliariesAloneHasAnEllipsis(t *testing.T) {
	const (
		gap, you, it, comma = " (VP (-NONE- *?*))", "(NP-SBJ (PRP you))", "(NP-SBJ (PRP it))", " (, ,) "
		left                = "(S (NP-SBJ (NNP Jo)) (VP (VBD left)))"
	)
	for _, want := range []string{
		"(S (INTJ (UH Yes)) " + it + " (VP (VBZ is)" + gap + "))",
		"(S " + it + " (VP (MD might) (VP (VB have) (VP (VBN been)" + gap + "))))",
		"(S (NP-SBJ (EX There)) (VP (VBZ is) (RB n't) (NP-PRD (-NONE- *?*))))",
		"(S (NP-SBJ (PRP We)) (VP (MD might)" + gap + " (ADVP (RB as) (RB well))))",
		"(S " + you + " (VP (VBD did)" + gap + " (SBAR-TMP (IN before) " + left + ")))",
		"(S " + you + " (VP (MD ought) (S (NP-SBJ (PRP he)) (VP (TO to) (VP (VB have)" + gap + ")))))",
		"(SQ (VBD Did) " + you + " (RB not)" + gap + comma + "(NP-VOC (NNP Jo)))",
		"(SBARQ (WHADVP (WRB Why)) (SQ (MD should) " + you + gap + "))",
		"(SBAR (IN as) (SINV (VP (VBD did)" + gap + ") " + you + "))",
		"(S (S " + it + " (VP (VBZ is) (RB not) (ADJP-PRD (JJ big)))) (CC nor) (SINV (VBP are) " + you + " (ADJP-PRD (-NONE- *?*))))",
		"(SQ (SQ (VBP Are) " + you + " (ADJP-PRD (JJ ill))) (CC or) (SQ (VBP are) (RB n't) " + you + " (ADJP-PRD (-NONE- *?*))))",

		"(S " + you + " (VP (VBD did) (ADVP-MNR (RB well))))",
		"(S " + you + " (VP (VBD did) (SBAR-ADV (IN as) " + left + ")))",
		"(S " + it + " (VP (MD will) (VP (VB do))))",
		"(S (S " + you + " (VP (MD will))) (: --) " + left + ")",
		"(S " + it + " (VP (VBZ 's)))",
		"(S (ADVP (RB Right)) " + you + " (VP (VBP are)))",
		"(VP (VB Let) (S " + it + " (VP (VB be))))",
		"(SBAR (IN as) (S " + it + " (VP (VBZ is))))",
		"(SBAR (ADJP (JJ odd)) (IN though) (S " + it + " (VP (VBZ is))))",
		"(S (NP-SBJ (PRP We)) (VP (VBD ceased) (S " + it + " (VP (TO to) (VP (VB be))))))",
		"(S (ADVP (RB therefore)) " + you + " (VP (VBP are)))",
		"(SQ " + left + comma + "(SQ (VBD did) " + it + "))",
		"(SQ " + left + comma + "(SQ (SQ (VBD did) " + it + ")" + comma + "(NP-VOC (NNP Al))))",
		"(SBARQ (WHADVP (WRB How)) (SQ (VBP are) " + you + "))",
		"(SBAR (IN as) (SINV (VP (VBD was)) (NP-SBJ (PRP$ his) (NN habit))))",
	} {
		wantMarked(t, func(root *node) { markShortClauses(root) }, want)
	}
}

func TestTheSentenceOverrulesTheVotesOnWhatBeHasLost(t *testing.T) {
	const start = "(S (S (NP-SBJ (NNP Al)) (VP (VBZ is) (VP (VBG going)))) (CC but) (S (NP-SBJ (NNP Bo)) (VP (VBZ is)"
	root := read(parse(t, start+")))"))
	smallModel().verbs.annotate(root)
	site{root.children[0].at(2).mainPhrase(), 1}.insert(silence("ADJP", elided, "PRD"))
	markElidedPredicates(root)
	if got, want := write(root).Children[0].String(), start+" (VP (-NONE- *?*)))))"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestAShortClauseLeavesNoDoubtOfItsGap(t *testing.T) {
	root := read(parse(t, "(S (NP-SBJ (PRP I)) (VP (VBP am) (RB not)))"))
	smallModel().verbs.annotate(root)
	guess := silence("VP", elided)
	guess.head.out.Unsure = true
	site{root.children[0].mainPhrase(), 2}.insert(guess)
	elsewhere := Decision{Outcome: Withheld, Position: 0}
	r := recovery{decisions: []Decision{elsewhere, {Outcome: Inserted, Position: 3}}}
	r.forget(markShortClauses(root))
	if gaps := root.emptyLeaves(); len(gaps) != 1 || gaps[0].out.Unsure || !slices.Equal(r.decisions, []Decision{elsewhere}) {
		t.Errorf("got %s, with the decisions %v", write(root), r.decisions)
	}
}
