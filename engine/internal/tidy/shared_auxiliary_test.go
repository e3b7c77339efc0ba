package tidy

// askings are the tidyings of two clauses under one auxiliary.
func askings() []struct{ given, want string } {
	const (
		ann, ben = "(NP-SBJ (NNP Ann)) (VP (VB sing))", "(S (NP-SBJ (NNP Ben)) (VP (VB dance)))"
		both     = "(S (S " + ann + ") (CC or) " + ben + ")"
	)
	return []struct{ given, want string }{
		{"(SQ (MD Will) (S " + ann + ") (CC or) " + ben + " (. ?))", "(SQ (MD Will) " + both + " (. ?))"},
		{"(SQ (MD Will) " + ann + " (CC or) " + ben + " (. ?))", "(SQ (MD Will) " + both + " (. ?))"},
		{"(SQ (SQ (MD Will) " + ann + ") (, ,) (CC or) " + ben + " (. ?))", "(SQ (MD Will) (S (S " + ann + ") (, ,) (CC or) " + ben + ") (. ?))"},
		{"(SINV (ADVP (RB Never)) (MD will) (S " + ann + ") (CC or) " + ben + ")", "(SINV (ADVP (RB Never)) (MD will) " + both + ")"},
		{"(SQ (SQ (MD Will) " + ann + ") (CC or) (S (NP-SBJ (NNP Ben)) (VP (VBD lied))))", ""},
		{"(SQ (SQ (MD Will) " + ann + ") (CC or) (SQ (MD will) (NP-SBJ (NNP Ben))))", ""},
	}
}
