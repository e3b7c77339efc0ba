package tidy

// invertings are the tidyings of a comparison whose subject follows its auxiliary.
func invertings() []struct{ given, want string } {
	const more, than = "(ADVP (ADVP (RBR more)) ", "(SBAR (IN than) "
	return []struct{ given, want string }{
		{more + than + "(S (VP (VBP do) (NP (NNS dogs))))))", more + than + "(SINV (VBP do) (NP-SBJ (NNS dogs)))))"},
		{more + than + "(S (VP (VBP keep) (NP (NNS dogs))))))", ""},
		{"(VP (VBP play) (NP (NN golf)) " + than + "(S (VP (VBP do) (NP (NNS crosswords))))))", ""},
	}
}
