package tidy

// fillings are the tidyings of what opens a clause or a verb phrase.
func fillings() []struct{ given, want string } {
	const weRun, even = " (S (NP-SBJ (PRP we)) (VP (VBP run)))", "(SBAR-TMP (ADVP (RB even)) "
	const wePull = " (S (NP-SBJ (PRP we)) (VP (VBP pull)))"
	const still, runs = "(ADVP-TMP (RB still)) ", "(VP (VBZ runs))"
	return []struct{ given, want string }{
		{"(SBAR-ADV (ADVP (DT the) (RBR faster))" + weRun + ")", "(SBAR-ADV (WHADVP (DT the) (RBR faster))" + weRun + ")"},
		{"(SBAR-ADV (NP (DT the) (JJR fewer) (NNS laps))" + weRun + ")", "(SBAR-ADV (WHNP (DT the) (JJR fewer) (NNS laps))" + weRun + ")"},
		{"(SBAR-ADV (WHADJP (DT the) (JJR harder))" + wePull + ")", "(SBAR-ADV (WHADVP (DT the) (RBR harder))" + wePull + ")"},
		{"(SBAR-ADV (WHADJP (DT the) (JJR older)) (S (NP-SBJ (PRP we)) (VP (VBP get))))", ""},
		{"(SBAR-TMP (NP (DT the) (NN moment))" + weRun + ")", ""},
		{even + "(WRB when)" + weRun + ")", even + "(WHADVP (WRB when))" + weRun + ")"},
		{even + "(IN if)" + weRun + ")", ""},
		{"(S (NP-SBJ (PRP he)) (VP " + still + runs + "))", "(S (NP-SBJ (PRP he)) (VP " + still + "(VBZ runs)))"},
		{"(S (NP-SBJ (PRP he)) (VP " + still + "(VP " + runs + " (CC and) " + runs + ")))", ""},
		{"(SBARQ (WHNP (WP Who)) (SQ " + still + "(SQ " + runs + ")) (. ?))", "(SBARQ (WHNP (WP Who)) (SQ " + still + runs + ") (. ?))"},
		{"(SBAR (S (SBAR" + weRun + ") (CC and)" + weRun + "))", "(SBAR (S" + weRun + " (CC and)" + weRun + "))"},
		{"(SBAR (S (SBAR (IN that)" + weRun + ") (CC and)" + weRun + "))", ""},
	}
}
