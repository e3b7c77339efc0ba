package empty

import "testing"

func TestAnAdverbsComparativeClauseNeedsASilentWord(t *testing.T) {
	const joRan = "(S (NP-SBJ (NNP Jo)) (VP (VBD ran)))"
	for phrase, want := range map[string]bool{
		"(ADVP (ADVP (RB as) (RB fast)) (SBAR (IN as) " + joRan + "))":                        true,
		"(ADVP (ADVP (RBR faster)) (SBAR (IN than) " + joRan + "))":                           true,
		"(VP (VB go) (ADVP (RBR faster)) (NP-TMP (NN today)) (SBAR (IN than) " + joRan + "))": true,
		"(VP (VB go) (ADVP (RBR faster)) (SBAR (IN as) " + joRan + "))":                       false,
		"(ADVP (ADVP (RB as) (RB soon)) (SBAR (IN as) " + joRan + "))":                        false,
		"(ADVP (ADVP (RB as) (RB far)) (SBAR (IN as) " + joRan + "))":                         false,
		"(ADVP (ADVP (RB twice) (RB as) (RB far)) (SBAR (IN as) " + joRan + "))":              true,
		"(ADVP (ADVP (RB just)) (SBAR (IN as) " + joRan + "))":                                false,
		"(ADVP (ADVP (RB rather)) (SBAR (IN than) " + joRan + "))":                            false,
		"(ADVP (ADVP (RB as) (RB fast)) (SBAR (IN as) (IN if) " + joRan + "))":                false,
		"(ADVP (ADVP (RB so) (RB far)) (SBAR (IN as) (S (VP (TO to) (VP (VB run))))))":        false,
		"(ADVP (ADVP (RBR faster)) (SBAR (IN than) (S (VP (VBD was) (ADJP-PRD (JJ wise))))))": false,
	} {
		root := read(parse(t, phrase))
		smallModel().annotate(root)
		if got := (site{root.children[0].child("SBAR"), 0}).needsExtent(); got != want {
			t.Errorf("%s: got %v", phrase, got)
		}
	}
}

func TestAComparedClauseThatLacksANounNeedsASilentOne(t *testing.T) {
	const wereAsked = " (S (VP (VBD were) (VP (VBN asked))))))"
	for brackets, want := range map[string]bool{
		"(S (NP-SBJ (JJR More) (NNS men)) (VP (VBD came) (SBAR (IN than)" + wereAsked + ")":                        true,
		"(S (NP-SBJ (ADJP (RB As) (JJ many)) (NNS men)) (VP (VBD came) (SBAR (IN as)" + wereAsked + ")":            true,
		"(NP (NP (JJR more) (NNS men)) (SBAR (IN than)" + wereAsked:                                                true,
		"(S (NP-SBJ (JJR More) (NNS men)) (VP (VBD came) (SBAR (IN as)" + wereAsked + ")":                          false,
		"(S (NP-SBJ (NNS Men)) (VP (VBD came) (SBAR (IN as)" + wereAsked + ")":                                     false,
		"(NP (NP (JJR more) (NNS men)) (SBAR (IN than) (S (NP-SBJ (NNS boys)) (VP (VBD were) (VP (VBN asked))))))": false,
		"(NP (NP (DT the) (JJ same)) (SBAR (IN as) (S (NP-SBJ (PRP he)) (VP (VBD was)))))":                         true,
		"(NP (NP (JJ such) (NNS men)) (SBAR (IN as) (S (NP-SBJ (PRP he)) (VP (VBD sat) (PP (IN with))))))":         true,
		"(NP (NP (JJ such) (NN joy)) (SBAR (IN as) (S (NP-SBJ (PRP he)) (VP (VBD did)))))":                         false,
		"(NP (NP (RB as) (JJ much) (NN time)) (SBAR (IN as) (S (NP-SBJ (PRP it)) (VP (VBD was)))))":                true,
		"(NP (NP (JJ same) (NN time)) (SBAR (IN as) (S (NP-SBJ (PRP he)) (VP (VBD was)))))":                        false,
	} {
		root := read(parse(t, brackets))
		smallModel().annotate(root)
		got := false
		root.each(func(n *node) { got = got || n.is("SBAR") && site{n, 0}.needsAmount() })
		if got != want {
			t.Errorf("%s: got %v", brackets, got)
		}
	}
}

func TestAsFarAsMeasuresOnlyBesideAVerb(t *testing.T) {
	for before, want := range map[string]bool{"(VB walk)": false, "(VB walk) (, ,)": true, "(VB be) (ADJP (JJ true))": true} {
		root := read(parse(t, "(VP "+before+" (ADVP (ADVP (RB as) (RB far)) (SBAR (IN as) (S (NP-SBJ (PRP I)) (VP (VBP see))))))"))
		smallModel().annotate(root)
		if got := setsLimit(root.children[0].child("ADVP")); got != want {
			t.Errorf("after %s: got %v", before, got)
		}
	}
}
