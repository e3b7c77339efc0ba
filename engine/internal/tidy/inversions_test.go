package tidy

// invertings are the tidyings of a clause whose subject follows its verb.
func invertings() []struct{ given, want string } {
	const more, than, inIt = "(ADVP (ADVP (RBR more)) ", "(SBAR (IN than) ", "(PP-LOC (IN In) (NP (PRP it)))"
	return []struct{ given, want string }{
		{more + than + "(S (VP (VBP do) (NP (NNS dogs))))))", more + than + "(SINV (VBP do) (NP-SBJ (NNS dogs)))))"},
		{"(SINV " + inIt + " (VP (VBD were)) (NP-PRD (NNS leaves)))", "(SINV " + inIt + " (VP (VBD were)) (NP-SBJ (NNS leaves)))"},
		{"(SINV " + inIt + " (VP (VBD were) (NP-PRD (NNS leaves))))", "(SINV " + inIt + " (VP (VBD were)) (NP-SBJ (NNS leaves)))"},
		{more + than + "(S (VP (VBP keep) (NP (NNS dogs))))))", ""},
		{"(VP (VBP play) (NP (NN golf)) " + than + "(S (VP (VBP do) (NP (NNS crosswords))))))", ""},
	}
}
