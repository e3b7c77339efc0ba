package tidy

// concedings are the tidyings of a predicate that stands before "though", "as" or "that".
func concedings() []struct{ given, want string } {
	const is, fond, though = " (S (NP-SBJ (PRP she)) (VP (VBZ is)))", "(JJ fond) (PP (IN of) (NP (NNS dogs)))", " (IN though)"
	const want = "(SBAR-ADV (WHADJP " + fond + ")" + though + is + ")"
	return []struct{ given, want string }{
		{"(S-ADV (ADJP-PRD (ADJP " + fond + ") (SBAR-ADV" + though + is + ")))", want},
		{"(S-ADV (ADJP-PRD " + fond + though + is + "))", want},
		{"(SBAR-ADV (NP (NN fool)) (SBAR (IN that)" + is + "))", "(SBAR-ADV (WHNP (NN fool)) (IN that)" + is + ")"},
		{"(S-ADV (ADJP-PRD (ADJP (RB as) (JJ tired)) (SBAR (IN as)" + is + ")))", ""},
		{"(S-ADV (ADJP-PRD (JJ glad) (SBAR (IN as) (S (NP-SBJ (PRP she)) (VP (VBZ is) (ADJP-PRD (JJ glad)))))))", ""},
	}
}
