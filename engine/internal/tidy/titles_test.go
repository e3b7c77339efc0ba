package tidy

// titlings are the tidyings of quoted titles, and of the marks round a clause.
func titlings() []struct{ given, want string } {
	const open, shut = " (`` “) ", " ('' ”)"
	const weGo, goWest = " (S (NP-SBJ (PRP We)) (VP (VBP Go))))", " (VP (VB Go) (ADVP (RB West))))"
	const rain = "(NP (NN Singing)) (PP-LOC (IN in) (NP (NN Rain)))"
	return []struct{ given, want string }{
		{"(VP (VBD saw)" + open + rain + shut + ")", "(VP (VBD saw)" + open + "(NP-TTL " + rain + ")" + shut + ")"},
		{"(VP (VBD saw)" + open + "(NP (NN Singing)) (PP-LOC (IN in) (NP (NN rain)))" + shut + ")", ""},
		{"(VP (VBZ is)" + open + "(SBAR-ADV (IN As)" + weGo + shut + ")", "(VP (VBZ is)" + open + "(SBAR-NOM-PRD-TTL (IN As)" + weGo + shut + ")"},
		{
			"(S" + open + "(SBAR-ADV (IN As)" + weGo + shut + " (VP (VBZ sells)))",
			"(S" + open + "(SBAR-NOM-SBJ-TTL (IN As)" + weGo + shut + " (VP (VBZ sells)))",
		},
		{"(NP (PP (IN in)" + open + "(S-IMP" + goWest + ")" + shut + ")", "(NP (PP (IN in)" + open + "(S-NOM-TTL" + goWest + ")" + shut + ")"},
		{"(S-TPC" + open + "(S-TPC (VP (VB Go))) (, ,)" + shut + ")", "(S-TPC" + open + "(VP (VB Go)) (, ,)" + shut + ")"},
		{"(S" + open + "(S-IMP (VP (VB Go)))" + shut + ")", "(S-IMP" + open + "(VP (VB Go))" + shut + ")"},
		{"(S" + open + "(S (VP (VB Go))) (, ,) (S (VP (VB go)))" + shut + ")", ""},
		{"(VP (VBD said)" + open + "(S-IMP" + goWest + shut + ")", ""},
		{"(VP (VBN called)" + open + "(S (NP-PRD (NNP Big) (NNP Ben)))" + shut + ")", ""},
		{"(VP (VBD became)" + open + "(NP-PRD (NNP Big) (NNP Ben))" + shut + ")", "(VP (VBD became)" + open + "(NP-PRD-TTL (NNP Big) (NNP Ben))" + shut + ")"},
	}
}
