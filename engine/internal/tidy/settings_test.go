package tidy

// settings are the tidyings of a verbless conjunct that has a time or place of its own.
func settings() []struct{ given, want string } {
	const inMay, inJune, we = "(PP (IN In) (NP (NNP May))) ", "(PP (IN in) (NP (NNP June)))", "(NP-SBJ (PRP we)) "
	const sowOats, and, rye = "(VP (VBP sow) (NP (NNS oats)))", " (, ,) (CC and) ", " (NP (NN rye))"
	const first, mended = "(S (S " + inMay + we + sowOats + ")" + and, "(S " + inMay + we + "(VP " + sowOats + and + "(VP " + inJune + rye + ")))"
	const inJuneRye = "(PP (IN in) (NP (NNP June) (NN rye)))"
	return []struct{ given, want string }{
		{first + "(FRAG " + inJune + rye + "))", mended},
		{first + "(SINV " + inJune + " (VP" + rye + ")))", mended},
		{"(S " + inMay + we + "(VP " + sowOats + and + "(S " + inJune + rye + ")))", mended},
		{"(S " + inMay + we + "(VP " + sowOats + and + inJuneRye + "))", mended},
		{"(S " + inMay + we + "(VP " + sowOats + and + "(VP (IN in) (NP (NNP June) (NN rye)))))", mended},
		{"(S " + inMay + we + "(VP (VBP sow) (NP (NNS oats))" + and + inJuneRye + "))", mended},
		{
			"(S " + inMay + we + "(VP (VBP are) (ADJP-PRD (ADJP (JJ busy))" + and + "(PP (IN in) (NP (NP (NNP June)) (ADJP (JJ idle)))))))",
			"(S " + inMay + we + "(VP (VP (VBP are) (ADJP-PRD (JJ busy)))" + and + "(VP " + inJune + " (ADJP-PRD (JJ idle)))))",
		},
		{first + "(FRAG " + inJune + " (ADVP (RB too))))", ""},
		{first + "(FRAG (ADVP-TMP (RB then))" + rye + "))", ""},
		{"(S (S " + we + sowOats + ")" + and + "(FRAG " + inJune + rye + "))", ""},
		{"(S " + inMay + we + "(VP (VP (VBP work))" + and + inJuneRye + "))", ""},
		{"(S " + inMay + we + "(VP " + sowOats + and + "(PP (IN with) (NP (NNP June) (NN rain)))))", ""},
		{"(S " + inMay + we + "(VP " + sowOats + and + "(PP (IN in) (NP (DT the) (NN school) (NN garden)))))", ""},
		{"(S " + inMay + we + "(VP " + sowOats + and + "(PP (IN in) (NP (NNP Holy) (NNP Week)))))", ""},
		{"(S " + inMay + we + "(VP " + sowOats + and + "(PP (IN in) (NP (JJ good) (NN soil)))))", ""},
	}
}
