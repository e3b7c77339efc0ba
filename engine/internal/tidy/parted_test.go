package tidy

// partings are the tidyings of a phrase that has been parted from its complement.
func partings() []struct{ given, want string } {
	const act = " (VP (TO to) (VP (VB act))))"
	const underWay = "(PP-PRD (IN under) (NP (NN way))"
	passive := func(subject, verb, end string) string {
		return "(S (NP-SBJ " + subject + ") (VP (VBD was) (VP (VBN " + verb + ") " + end + ")))"
	}
	const got, today, saying = "(VP (VBD got) ", " (NP-TMP (NN today)) ", "(VP (VBG saying) (ADVP (RB so)))"
	return []struct{ given, want string }{
		{got + "(NP (NN letter))" + today + "(S-ADV " + saying + "))", got + "(NP (NP (NN letter)))" + today + saying + ")"},
		{got + "(NP (NN letter))" + today + saying + ")", got + "(NP (NP (NN letter)))" + today + saying + ")"},
		{got + "(NP (NN letter)) (S-ADV " + saying + "))", got + "(NP (NP (NN letter)) " + saying + "))"},
		{got + "(NP (NN letter)) (, ,) (S-ADV " + saying + "))", ""},
		{"(VP (VBD sent) (NP (NN letter))" + today + "(S-ADV " + saying + "))", ""},
		{got + "(NP (NN cold))" + today + "(S-ADV " + saying + "))", ""},
		{got + "(NP (NN letter))" + today + "(S-ADV (VP (VBG wearing) (NP (NNS gloves)))))", ""},
		{passive("(NN effort)", "made", "(S-PRP"+act), passive("(NP (NN effort))", "made", "(S"+act)},
		{passive("(NP (NN effort))", "made", "(S-PRP"+act), passive("(NP (NN effort))", "made", "(S"+act)},
		{passive("(NN effort)", "doubled", "(S-PRP"+act), ""},
		{passive("(NN tea)", "made", "(S-PRP"+act), ""},
		{"(S (NP-SBJ (NN effort)) (VP (VBZ has) (VP (VBN made) (S-PRP" + act + ")))", ""},
		{passive("(NN cure)", "found", "(PP-PRP (IN for) (NP (NN flu)))"), passive("(NP (NN cure))", "found", "(PP (IN for) (NP (NN flu)))")},
		{passive("(NN answer)", "given", "(PP-DTV (IN to) (NP (NNP Jo)))"), ""},
		{"(S (NP-SBJ (NN time)) (VP (VBD came) (S-PRP" + act + "))", "(S (NP-SBJ (NP (NN time))) (VP (VBD came) (S" + act + "))"},
		{"(S (NP-SBJ (NNP Jo)) (VP (VBD came) (S-PRP" + act + "))", ""},
		{"(S (NP-SBJ (JJ enough) (NNS men)) (VP (VBD came) (S-PRP" + act + "))", "(S (NP-SBJ (NP (JJ enough) (NNS men))) (VP (VBD came) (S" + act + "))"},
		{
			"(S (NP-SBJ (RB as) (JJ many)) (VP (VBD came) (SBAR-ADV (IN as) (S (VP (VBD left))))))",
			"(S (NP-SBJ (NP (RB as) (JJ many))) (VP (VBD came) (SBAR (IN as) (S (VP (VBD left))))))",
		},
		{"(S (NP-SBJ (RB as) (JJ many)) (VP (VBD came) (SBAR-TMP (IN as) (S (NP-SBJ (PRP we)) (VP (VBD left))))))", ""},
		{"(S (NP-SBJ (JJ enough) (NNS men)) (VP (VBD tried) (S" + act + "))", ""},
		{
			"(VP (VBD was) (ADJP-PRD (RB too) (JJ old)) (ADVP-TMP (RB then)) (S-PRP" + act + ")",
			"(VP (VBD was) (ADJP-PRD (ADJP (RB too) (JJ old))) (ADVP-TMP (RB then)) (S" + act + ")",
		},
		{
			"(S (NP-SBJ (NNS Plans)) (VP (VBP are) " + underWay + ") (SBAR (S" + act + ")))",
			"(S (NP-SBJ (NP (NNS Plans))) (VP (VBP are) " + underWay + ") (S" + act + "))",
		},
		{
			"(S (NP-SBJ (NNS Plans)) (VP (VBP are) " + underWay + " (SBAR (S" + act + "))))",
			"(S (NP-SBJ (NP (NNS Plans))) (VP (VBP are) " + underWay + ") (S" + act + "))",
		},
		{
			"(S (NP-SBJ (NNS Plans)) (VP (VBP are) (PP-PRD (IN under) (NP (NP (NN way)) (SBAR (S" + act + ")))))",
			"(S (NP-SBJ (NP (NNS Plans))) (VP (VBP are) " + underWay + ") (S" + act + "))",
		},
		{"(S (NP-SBJ (PRP We)) (VP (VBP are) " + underWay + ") (S-PRP" + act + "))", ""},
		{"(S (NP-SBJ (NNS Plans)) (VP (VBP are) (PP-PRD (IN under) (NP (NN lock))) (S-PRP" + act + "))", ""},
		{"(VP (VBD left) (ADVP (RB too)) (ADVP-TMP (RB then)) (S-PRP" + act + ")", ""},
	}
}
