package tidy

// gatherings are the tidyings that make one phrase of loose parts.
func gatherings() []struct{ given, want string } {
	const weLeft, itIs = "(S (NP-SBJ (PRP we)) (VP (VBD left)))", "(S (NP-SBJ (PRP it)) (VP (VBZ is)))"
	const ohHow, whatAPity = " (INTJ (UH Oh)) (WHADVP (WRB how)) ", " (WHNP (WP What) (DT a) (NN pity)) "
	const toWriteOn, toPlayWith = "(VP (TO to) (VP (VB write) (PP (IN on))))", "(VP (TO to) (VP (VB play) (PP (IN with))))"
	const playing, ripen = "(VP (VBG playing))", "(VP (VBP ripen))"
	return []struct{ given, want string }{
		{"(S (CC Neither) (NP-SBJ (NNP Jo) (CC nor) (NNP Al)) (VP (VBD left)))", "(S (NP-SBJ (CC Neither) (NNP Jo) (CC nor) (NNP Al)) (VP (VBD left)))"},
		{"(S (CC Either) (NP-SBJ (NNP Jo) (CC and) (NNP Al)) (VP (VBD left)))", ""},
		{"(SBARQ (WHNP (WP Who)) (ADVP (RB ever)) (VP (VBD knew)))", "(SBARQ (WHNP (WP Who)) (SQ (ADVP (RB ever)) (VP (VBD knew))))"},
		{"(VP (VBP have) (RB n't) (VP (NP (NN time)) (ADVP (RB now))))", "(VP (VBP have) (RB n't) (NP (NN time)) (ADVP (RB now)))"},
		{"(SQ (VBP Have) (NP-SBJ (PRP you)) (VP (NP (NNS sons)) (ADVP (RB there))))", "(SQ (VBP Have) (NP-SBJ (PRP you)) (NP (NNS sons)) (ADVP (RB there)))"},
		{"(VP (VBD was) (VP (ADJP-PRD (JJ calm)) (ADVP (RB throughout))))", "(VP (VBD was) (ADJP-PRD (JJ calm)) (ADVP (RB throughout)))"},
		{"(VP (VBP have) (VP (NP (DT all)) (VBN left)))", ""},
		{"(VP (MD will) (VP (NP (NNP Paris))))", ""},
		{"(FRAG" + ohHow + weLeft + ")", "(SBAR" + ohHow + weLeft + ")"},
		{"(S " + weLeft + " (CC but) (FRAG" + ohHow + weLeft + "))", ""},
		{"(FRAG (NP (NN Odd)) (WHADVP (WRB how)) " + weLeft + ")", ""},
		{"(FRAG" + ohHow + "(S (VP (TO to) (VP (VB go)))))", ""},
		{"(SBAR" + whatAPity + weLeft + ")", "(FRAG" + whatAPity + "(SBAR " + weLeft + "))"},
		{"(SBAR" + whatAPity + itIs + ")", ""},
		{"(SBAR (WHNP (WP What) (DT a) (NN mess)) " + weLeft + ")", ""},

		{"(VP (VBD was) (NP-PRD (NN music)) " + playing + ")", "(VP (VBD was) (NP-PRD (NP (NN music)) " + playing + "))"},
		{"(VP (VBD was) (NP-PRD (NN music)) (, ,) " + playing + ")", "(VP (VBD was) (NP-PRD (NP (NN music)) (, ,) " + playing + "))"},
		{"(VP (VBZ helps) (NP (NNS teams)) (VP (VB work)))", "(VP (VBZ helps) (S (NP-SBJ (NNS teams)) (VP (VB work))))"},
		{"(VP (VBD kept) (NP (NN shop)) (, ,) " + playing + ")", "(VP (VBD kept) (NP (NN shop)) (, ,) (S-ADV " + playing + "))"},
		{"(VP (VBP have) (NP (DT no) (NN doubt)) (VP (VBN seen)))", ""},
		{"(VP (VBD ran) (NP (NNS shops)) (VP (VBD sold)))", ""},

		{"(SBARQ (WHNP (WDT Which) (NNS figs)) " + ripen + ")", "(SBARQ (WHNP (WDT Which) (NNS figs)) (SQ " + ripen + "))"},
		{"(VP (VB Use) (NP (DT this)) (S-PRP " + toWriteOn + "))", "(VP (VB Use) (NP (DT this)) (SBAR-PRP (S " + toWriteOn + ")))"},
		{"(VP (VB want) (S (NP-SBJ (DT this)) " + toPlayWith + "))", "(VP (VB want) (NP (DT this)) (SBAR-PRP (S " + toPlayWith + ")))"},
		{"(VP (VB want) (S (NP-SBJ (PRP her)) " + toWriteOn + "))", ""},
		{"(SBAR (WHNP (WP what)) (S (NP-SBJ (PRP we)) (VP (VBP use) (NP (DT this)) (S-PRP " + toWriteOn + "))))", ""},
		{"(VP (VBD had) (NP (CD ten)) (S-ADV (VP (TO to) (VP (VB start) (PP (IN with))))))", ""},

		{"(SBARQ (WHADVP (WRB Why)) (VP (VB wait)))", ""},
		{
			"(VP (VBD had) (NP (DT no) (NN clue)) (SBAR-LOC (WHADVP (WRB where)) (S (NP-SBJ (PRP we)) (VP (VBD were)))))",
			"(VP (VBD had) (NP (NP (DT no) (NN clue)) (SBAR (WHADVP (WRB where)) (S (NP-SBJ (PRP we)) (VP (VBD were))))))",
		},
		{"(VP (VBD had) (NP (DT an) (NN idea)) (SBAR-TMP (WHADVP (WRB when)) (S (NP-SBJ (PRP we)) (VP (VBD woke)))))", ""},
		{
			"(VP (VBD got) (NP (DT the) (JJ same)) (SBAR (IN as) (S (NP-SBJ (PRP we)) (VP (VBD read)))))",
			"(VP (VBD got) (NP (NP (DT the) (JJ same)) (SBAR (IN as) (S (NP-SBJ (PRP we)) (VP (VBD read))))))",
		},
		{"(VP (VBD got) (NP (DT the) (JJ same)) (SBAR (IN as) (S (NP-SBJ (PRP it)) (VP (VBD rained)))))", ""},
		{"(VP (VBD got) (NP (DT the) (JJ same)) (SBAR-TMP (IN as) (S (NP-SBJ (PRP we)) (VP (VBD read)))))", ""},
		{
			"(SBAR (WHNP (WP what)) (SBAR (WHNP (WP who)) (S (VP (VBD said)))))",
			"(SBAR (WHNP (WP what)) (S (NP-SBJ (WP who)) (VP (VBD said))))",
		},
		{"(SBAR (WHNP (WP what)) (SBAR (WHNP (WDT that)) (S (VP (VBD fell)))))", ""},
		{
			"(VP (VP (VBD sat)) (CC and) (VP (VBG sighing)) (VP (VBD began)))",
			"(VP (VP (VBD sat)) (CC and) (VP (S-ADV (VP (VBG sighing))) (VBD began)))",
		},
		{
			"(VP (VP (VBD sat)) (CC and) (S (S-NOM-SBJ (VP (VBG sighing))) (VP (VBD began))))",
			"(VP (VP (VBD sat)) (CC and) (VP (S-ADV (VP (VBG sighing))) (VBD began)))",
		},
		{"(VP (VP (VBG sitting)) (CC and) (VP (VBG sighing)) (, ,) (VP (VBG waiting)))", ""},
	}
}
