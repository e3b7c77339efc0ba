package tidy

// reports are the tidyings of a question that is followed by who asked it.
func reports() []struct{ given, want string } {
	const body, jo = " (VBZ Is) (NP-SBJ (PRP it)) (ADJP-PRD (JJ far))) (. ?) ", "(NP-SBJ (NNP Jo))"
	const asked, said = "(SQ (SQ" + body, "(SQ-TPC" + body
	return []struct{ given, want string }{
		{asked + "(VP (VBD moaned)) " + jo + ")", "(SINV " + said + "(VP (VBD moaned)) " + jo + ")"},
		{asked + "(VP (VBD moaned)) (NP (NNP Jo)))", "(SINV " + said + "(VP (VBD moaned)) " + jo + ")"},
		{asked + "(VP (VBD moaned) (NP (NNP Jo))))", "(SINV " + said + "(VP (VBD moaned)) " + jo + ")"},
		{asked + jo + " (VP (VBD asked)))", "(S " + said + jo + " (VP (VBD asked)))"},
		{asked + jo + " (VP (VBD left)))", ""},
		{asked + "(-RRB- -RRB-) (VP (VBD rang)))", ""},
		{asked + "(VP (VBG going)))", ""},
	}
}
