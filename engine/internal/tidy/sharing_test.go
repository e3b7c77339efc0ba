package tidy

// sharings are the tidyings of conjuncts that share words or do without them.
func sharings() []struct{ given, want string } {
	const wasAndIs, has = "(VP (VP (VBD was)) (CC and) (VP (VBZ is)) ", "(VP (VP (VBZ has)) (CC and) "
	const always, old = "(ADVP (RB always)) ", " (NP (DT the) (NN old))"
	const asGoodAs, betterThan = "(ADJP (ADJP (RB as) (JJ good)) (PP (IN as)))", "(ADJP (ADJP (JJR better)) (PP (IN than)))"
	return []struct{ given, want string }{
		{wasAndIs + "(NP (NN king)))", wasAndIs + "(NP-PRD (NN king)))"},
		{wasAndIs + "(NP-SBJ (NN king)))", wasAndIs + "(NP-PRD (NN king)))"},
		{wasAndIs + "(NP-TMP (NN today)))", ""},
		{"(VP (VP (VBD was)) (CC and) (VP (VBZ loves)) (NP (NN king)))", ""},
		{has + always + "(VP (MD will) (VP (VB love))) (NP (PRP him)))", has + always + "(VP (MD will) (VP (VB love) (NP (PRP him)))))"},
		{has + "(VP (MD will) (VP (VB keep))) (NP (NNS cats)))", ""},
		{
			"(VP (VP (VBD was)) (CC and) (VBZ remains) (ADJP-PRD (JJ empty)))",
			"(VP (VP (VBD was)) (CC and) (VP (VBZ remains) (ADJP-PRD (JJ empty))))",
		},
		{
			"(ADJP (ADJP (RB as) (JJ good)) (PP (IN as) (CC or) (ADJP (JJR better)) (PP (IN than)" + old + ")))",
			"(ADJP " + asGoodAs + " (CC or) " + betterThan + old + ")",
		},
		{
			"(ADJP (ADJP (ADJP (ADJP (JJR better)) (IN than)) (CC or) (ADJP (RB as) (JJ good))) (PP (IN as)" + old + "))",
			"(ADJP " + betterThan + " (CC or) " + asGoodAs + old + ")",
		},
		{"(ADJP (ADJP (JJR bigger) (CC and) (JJR better)) (PP (IN than)" + old + "))", ""},
		{"(ADJP (ADJP (JJ known) (PP (IN as))) (CC or) (ADJP (JJ famous) (PP (IN as)" + old + ")))", ""},
		{
			"(S (NP-SBJ (DT Some)) (VP (VBD went) (PP (IN by) (NP (NN bus))) (, ,) (S-ADV (NP-SBJ (NNS others)) (PP-PRD (IN on) (NP (NN foot))))))",
			"(S (S (NP-SBJ (DT Some)) (VP (VBD went) (PP (IN by) (NP (NN bus))))) (, ,) (S (NP-SBJ (NNS others)) (VP (PP (IN on) (NP (NN foot))))))",
		},
		{
			"(S (NP-SBJ (DT Some)) (VP (VBD went) (PP (IN by) (NP (NN bus)))) (, ,) (S (NP (NNS others)) (PP (IN on) (NP (NN foot)))))",
			"(S (S (NP-SBJ (DT Some)) (VP (VBD went) (PP (IN by) (NP (NN bus))))) (, ,) (S (NP-SBJ (NNS others)) (VP (PP (IN on) (NP (NN foot))))))",
		},
		{"(S (NP-SBJ (PRP We)) (VP (VBD went) (PP (IN by) (NP (NN bus))) (, ,) (S-ADV (NP-SBJ (NNS others)) (PP-PRD (IN on) (NP (NN foot))))))", ""},
	}
}
