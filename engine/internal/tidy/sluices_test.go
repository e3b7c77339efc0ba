package tidy

// sluicings are the tidyings of a question that has lost its clause.
func sluicings() []struct{ given, want string } {
	const won, know, who = " (S (NP-SBJ (NN Someone)) (VP (VBD won))) (CC but) ", "(VP (VB know) ", "(WHNP (WP who))"
	return []struct{ given, want string }{
		{"(UCP" + won + who + " (. ?))", "(UCP" + won + "(SBAR " + who + ") (. ?))"},
		{"(S" + won + who + " (. ?))", "(S" + won + "(SBAR " + who + ") (. ?))"},
		{"(UCP" + won + "(SBARQ (WHADVP (WRB how))) (. ?))", "(UCP" + won + "(SBAR (WHADVP (WRB how))) (. ?))"},
		{know + "(SBAR " + who + ") (PP-UNF (IN with)))", know + "(SBAR (WHPP " + who + " (IN with))))"},
		{know + "(SBAR " + who + " (FRAG (PP (IN with)))))", know + "(SBAR (WHPP " + who + " (IN with))))"},
		{know + "(SBAR " + who + " (S (VP (TO to)))))", know + "(SBAR (WHPP " + who + " (IN to))))"},
		{know + "(SBAR (WHADVP (WHADVP (WRB where)) (PP (IN from)))))", know + "(SBAR (WHPP (WHADVP (WRB where)) (IN from))))"},
		{know + "(SBAR (WHADVP (WRB how)) (S (VP (TO to)))))", ""},
		{know + "(SBAR " + who + ") (PP (IN for) (ADJP (JJ sure))))", ""},
	}
}
