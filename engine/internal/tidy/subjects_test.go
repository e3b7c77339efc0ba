package tidy

// subjectings are the tidyings that leave a clause one subject.
func subjectings() []struct{ given, want string } {
	const onWhich, where, when = "(SBAR (WHPP (IN on) (WHNP (WDT which))) ", "(SBAR (WHADVP (WRB where)) ", "(SBAR (WHADVP (WRB when)) "
	const layMaps, inverted = "(S (VP (VBD lay) (NP (NNS maps)))))", "(SINV (VP (VBD lay)) (NP-SBJ (NNS maps))))"
	const howCold, that = "(SBAR (WHADJP (WRB how) (JJ cold)) ", "(SBAR (WHNP (WDT that)) (S "
	const each, holdCars = "(NP-SBJ (DT each)) ", "(VP (VBP hold) (NP (NNS cars)))))"
	const rains, smiling = "(NP-SBJ (PRP it)) (VP (VBZ rains))", "(VP (VBG smiling))"
	return []struct{ given, want string }{
		{onWhich + layMaps, onWhich + inverted},
		{where + layMaps, where + inverted},
		{when + layMaps, ""},
		{onWhich + "(S (VP (TO to) (VP (VB lay) (NP (NNS maps))))))", ""},
		{onWhich + "(S (VP (VBD saw) (NP (PRP them)))))", ""},
		{
			onWhich + "(S (VP (VBD was) (VP (VBN written) (`` “) (NP-TTL (NN Jam)) ('' ”)))))",
			onWhich + "(SINV (VP (VBD was) (VP (VBN written))) (`` “) (NP-SBJ (NN Jam)) ('' ”)))",
		},
		{"(NP (NP (NN desk)) " + onWhich + "(S (VP (VBD lay)))) (NP (NNS maps)))", "(NP (NP (NN desk)) " + onWhich + inverted + ")"},
		{howCold + "(S (VP (VBD was) (NP-PRD (NN tea)))))", howCold + "(SINV (VP (VBD was)) (NP-SBJ (NN tea))))"},
		{howCold + layMaps, ""},

		{that + each + holdCars, that + "(ADVP (RB each)) " + holdCars},
		{that + "(NP-SBJ (NN today)) " + holdCars, that + "(NP-TMP (NN today)) " + holdCars},
		{that + each + "(VP (VBZ loves))))", ""},
		{"(NP (NP (NNS boys)) " + that + each + "(VP (VBD sang)))))", "(NP (NP (NNS boys)) " + that + "(ADVP (RB each)) (VP (VBD sang)))))"},
		{"(NP (NP (NNS boys)) " + that + each + "(VP (VBD loved)))))", ""},
		{"(NP (NP (NN song)) " + that + each + "(VP (VBD sang)))))", ""},
		{that + each + "(VP (VP (VBD loved)) (CC and) (VP (VBD had) (NP (NN fun))))))", ""},
		{that + each + "(VP (VBD gave) (NP (PRP us)))))", ""},
		{that + each + "(VP (VBD took) (NP (NN care)) (PP (IN of)))))", ""},

		{"(SINV (NP-SBJ (JJ Many)) (VP (VBZ is)) (NP-SBJ (NN time)))", "(SINV (NP-PRD-TPC (JJ Many)) (VP (VBZ is)) (NP-SBJ (NN time)))"},
		{"(SINV (NP-SBJ (NN Ping)) (VP (VBD went)) (NP-SBJ (NNP Jo)))", "(SINV (NP-TPC (NN Ping)) (VP (VBD went)) (NP-SBJ (NNP Jo)))"},
		{
			"(SINV (PP (IN With) (NP (PRP us))) (NP-SBJ (NN tonight)) (VP (VBZ is)) (NP-SBJ (NNP Jo)))",
			"(SINV (PP (IN With) (NP (PRP us))) (NP-ADV (NN tonight)) (VP (VBZ is)) (NP-SBJ (NNP Jo)))",
		},

		{"(S " + rains + " (, ,) (NP-SBJ (PRP I)) (VP (VBP think)))", "(S (S-TPC " + rains + ") (, ,) (NP-SBJ (PRP I)) (VP (VBP think)))"},
		{"(S " + rains + " (, ,) (NP-SBJ (PRP I)) (VP (VBP shiver)))", "(S (S " + rains + ") (, ,) (S (NP-SBJ (PRP I)) (VP (VBP shiver))))"},

		{"(S-ADV (NP-TMP (DT all) (NN day)) (S-ADV " + smiling + "))", "(S-ADV (NP-TMP (DT all) (NN day)) " + smiling + ")"},
		{"(S-IMP (S-IMP (VP (VB Come))) (, ,) (NP-VOC (NNP Jo)))", "(S-IMP (VP (VB Come)) (, ,) (NP-VOC (NNP Jo)))"},
		{"(S (`` “) (S (NP-PRD (NNP Jo))))", "(S (`` “) (NP-PRD (NNP Jo)))"},
		{"(S-ADV (ADVP (RB just)) (S-PRP (VP (TO to) (VP (VB see)))))", "(S-ADV (ADVP (RB just)) (VP (TO to) (VP (VB see))))"},
		{"(S (ADVP (RB still)) (, ,) (S-ADV " + smiling + "))", ""},
		{
			"(S-CLF (NP-SBJ (PRP It)) (VP (VBZ is) (NP-PRD (DT a) (NN mystery)) (SBAR (WHNP (WP who)) (S (VP (VBD won))))))",
			"(S (NP-SBJ (NP (PRP It))) (VP (VBZ is) (NP-PRD (DT a) (NN mystery)) (SBAR (WHNP (WP who)) (S (VP (VBD won))))))",
		},
		{
			"(S (NP-SBJ (PRP It)) (VP (VBZ makes) (NP (NP (DT no) (NN difference)) (SBAR (WHNP (WDT which)) (S (VP (VBD won)))))))",
			"(S (NP-SBJ (NP (PRP It))) (VP (VBZ makes) (NP (DT no) (NN difference)) (SBAR (WHNP (WDT which)) (S (VP (VBD won))))))",
		},
		{"(S (NP-SBJ (PRP It)) (VP (VBZ is) (NP-PRD (DT a) (NN mystery)) (SBAR (WHNP (WDT which)) (S (VP (VBD won))))))", ""},
		{"(S-CLF (NP-SBJ (PRP It)) (VP (VBZ is) (NP-PRD (DT a) (NN girl)) (SBAR (WHNP (WP who)) (S (VP (VBD won))))))", ""},
		{"(S (NP-SBJ (PRP It)) (VP (VBZ hides) (NP (DT a) (NN secret)) (SBAR (WHNP (WP who)) (S (VP (VBD won))))))", ""},
		{
			"(S (S (NP-SBJ (EX There)) (VP (VBG being) (NP-PRD (NN wind)))) (, ,) (S (NP-SBJ (PRP we)) (VP (VBD sailed))))",
			"(S (S-ADV (NP-SBJ (EX There)) (VP (VBG being) (NP-PRD (NN wind)))) (, ,) (NP-SBJ (PRP we)) (VP (VBD sailed)))",
		},
		{"(S (S (NP-SBJ (EX There)) (VP (VBD was) (NP-PRD (NN wind)))) (, ,) (S (NP-SBJ (PRP we)) (VP (VBD sailed))))", ""},
		{
			"(VP (VB use) (NP (PRP it)) (S-PRP (VP (TO to) (VP (VB start) (NP (NNS cars)) (PP (IN with))))))",
			"(VP (VB use) (NP (PRP it)) (SBAR-PRP (S (VP (TO to) (VP (VB start) (NP (NNS cars)) (PP (IN with)))))))",
		},
	}
}
