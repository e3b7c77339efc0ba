package tidy

// clusterings are the tidyings of a verb's second set of complements.
func clusterings() []struct{ given, want string } {
	const inMay, today, peas = "(PP-TMP (IN in) (NP (NNP May)))", "(NP-TMP (NN today))", "(NP (NNS peas))"
	sow := func(first, second string) string {
		return "(VP (VP (VBP sow) (NP (NNS beans)) " + first + ") (CC and) " + second + ")"
	}
	mended := sow(inMay, "(VP "+peas+" "+inMay+")")
	return []struct{ given, want string }{
		{sow(inMay, "(S "+peas+" (VP "+inMay+"))"), mended},
		{sow(inMay, "(VP (NP-SBJ (NNS peas)) (VP "+inMay+"))"), mended},
		{sow(inMay, "(VP (NP-SBJ (NNS peas)) "+inMay+")"), mended},
		{sow(today, "(S "+peas+" "+today+")"), sow(today, "(VP "+peas+" "+today+")")},
		{sow(today, "(S (NP (NNP Jo)) "+peas+")"), ""},
		{sow(inMay, "(S (NP-SBJ (NNS peas)) (VP (VBP grow)))"), ""},
	}
}
