package school

import "testing"

func TestTheEndOfAListOfVerbsIsNoObjectOfThem(t *testing.T) {
	check(t, []row{
		{"(S (NP-SBJ (PRP We)) (VP (VP (VBP eat) (NP (NNS figs))) (, ,) (VP (VBP swim)) (CC and) (NP (JJR more))))", "S We, V eat, DO figs, V swim"},
		{"(S (NP-SBJ (PRP We)) (VP (VP (VBP peel)) (CC and) (VP (VBP eat)) (NP (NNS figs))))", "S We, V peel, V eat, DO figs"},
	}, firstParts)
}

func TestWhatItHoldsThePlaceOfIsASubjectAfterSoToo(t *testing.T) {
	const it, clause = "(S (NP-SBJ (NP (PRP It)) (S (-NONE- *EXP*-1))) ", "(S-1 (NP-SBJ (-NONE- *PRO*)) (VP (TO to) (VP (VB go))))"
	check(t, []row{
		{it + "(VP (VBZ is) (ADJP-PRD (RB so) (JJ nice)) " + clause + "))", "S It, V is, SC so nice, S to go"},
	}, firstParts)
}

func TestTheSoOfAnEchoIsAPartOfItsClause(t *testing.T) {
	check(t, []row{
		{"(SINV (ADVP (RB So)) (VBP do) (NP-SBJ (PRP I)) (VP (-NONE- *?*)))", "A So, V do, S I"},
		{"(SINV (ADVP-1 (RB So)) (VP (VBD was) (ADVP (-NONE- *T*-1))) (NP-SBJ (PRP I)))", "SC So, V was, S I"},
		{"(S (ADVP (RB So)) (NP-SBJ (PRP I)) (VP (VBD left)))", "S I, V left"},
	}, firstParts)
}

func TestAHyphenedVerbIsOnePart(t *testing.T) {
	check(t, []row{
		{"(S (NP-SBJ (PRP She)) (VP (NN baby) (HYPH -) (VBZ sits) (NP (PRP us))))", "S She, V baby - sits, DO us"},
		{"(SQ (VBD Did) (NP-SBJ (PRP we)) (VP (GW double) (HYPH -) (VB check) (NP (PRP it))))", "V Did, S we, V double - check, DO it"},
	}, firstParts)
}

func TestATitleIsANounWhateverIsInIt(t *testing.T) {
	const weGo = "(NP-SBJ (PRP We)) (VP (VBP Go) (S (VP (VBG Singing))))"
	check(t, []row{
		{"(S (NP-SBJ (PRP I)) (VP (VBD read) (PP-TTL (IN Of) (NP (NNS Mice)))))", "simple statement; main, past simple active: S I, V read, DO Of Mice"},
		{"(S (NP-SBJ (PRP I)) (VP (VBD read) (S-NOM-TTL " + weGo + ")))", "simple statement; main, past simple active: S I, V read, DO We Go Singing"},
		{"(S-TTL (NP-SBJ (PRP We)) (VP (VBP Go)))", "simple statement; main, present simple active: S We, V Go"},
	}, dump)
}

func TestMakeSureIsOneVerb(t *testing.T) {
	const weMade = "(S (NP-SBJ (PRP We)) (VP (VBD made) (ADJP-PRD "
	check(t, []row{
		{weMade + "(ADJP (JJ sure)) (SBAR (IN that) (S (NP-SBJ (PRP it)) (VP (VBD shut)))))))", "S We, V made sure, DO that it shut"},
		{weMade + "(ADJP (JJ certain)) (PP (IN of) (NP (PRP it))))))", "S We, V made certain of, DO it"},
		{weMade + "(JJ sure))))", "S We, V made sure"},
		{weMade + "(JJ merry))))", "S We, V made, SC merry"},
	}, firstParts)
}

func TestAPutOffSubjectIsAPartBesideItsIt(t *testing.T) {
	check(t, []row{{
		"(SBARQ (WHADJP-1 (WRB How) (JJ hard)) (SQ (VBZ is) (NP-SBJ (NP (PRP it)) (S (-NONE- *EXP*-2))) (ADJP-PRD (-NONE- *T*-1)) (S-2 (VP (TO to) (VP (VB swim))))))",
		"SC How hard, V is, S it, S to swim",
	}}, firstParts)
}

func TestNoWordIsLeftBetweenAnObjectAndItsComplement(t *testing.T) {
	check(t, []row{
		{"(S (NP-SBJ (PRP We)) (VP (VBD found) (S (NP-SBJ (PRP him)) (RB not) (ADJP-PRD (JJ guilty)))))", "S We, V found, DO him, OC not guilty"},
		{"(S (NP-SBJ (PRP We)) (VP (VBD saw) (S (NP-SBJ (PRP her)) (ADVP-MNR (RB quietly)) (VP (VB leave)))))", "S We, V saw, DO her, OC quietly leave"},
		{"(S (NP-SBJ (PRP We)) (VP (VBD kept) (S (NP-SBJ (PRP it)) (ADVP-TMP (RB always)) (ADJP-PRD (JJ shut)))))", "S We, V kept, DO it, A always, OC shut"},
		{"(S (NP-SBJ (PRP We)) (VP (VBD let) (S (NP-SBJ (PRP him)) (PRT (RP out)))))", "S We, V let, DO him, OC out"},
		{"(S (NP-SBJ (PRP He)) (VP (VBZ is) (RB not) (ADJP-PRD (JJ guilty))))", "S He, V is not, SC guilty"},
	}, firstParts)
}

func TestVerbsThatOnlyHelpAnother(t *testing.T) {
	const toBe = " (S (NP-SBJ (-NONE- *-1)) (VP (TO to) (VP (VB be) (NP-PRD (DT a) (NN leak)))))))"
	check(t, []row{
		{"(S (NP-SBJ-1 (PRP I)) (VP (MD can) (RB not) (VP (VB help) (CC but) (S (NP-SBJ (-NONE- *PRO*-1)) (VP (VB like) (NP (PRP it)))))))", "S I, V can not help but like, DO it"},
		{"(S (NP-SBJ-1 (EX There)) (VP (VBZ seems)" + toBe, "V seems to be, S a leak"},
		{"(S (NP-SBJ-1 (DT That)) (VP (VBZ seems)" + toBe, "S That, V seems, SC to be a leak"},
	}, firstParts)
}

func TestAPhraseThatIsPutOffJoinsOnlyItsOwnPart(t *testing.T) {
	check(t, []row{
		{"(S (NP-SBJ (PRP I)) (VP (MD would) (ADVP (RB rather) (SBAR (-NONE- *ICH*-1))) (VP (VB stay) (PP-LOC (IN at) (NP (NN home))) (SBAR-1 (IN than) (S (NP-SBJ (-NONE- *PRO*)) (VP (VB go)))))))",
			"S I, V would rather stay, A at home, A than go"},
		{"(S (NP-SBJ (PRP I)) (VP (VBD ran) (ADVP (RBR faster) (PP (-NONE- *ICH*-1))) (PP-1 (IN than) (NP (NNP Jo)))))", "S I, V ran, A faster than Jo"},
	}, firstParts)
}

func TestANounPhraseThatDescribesTheSubjectIsAnAdverbial(t *testing.T) {
	check(t, []row{
		{"(S (NP-TPC (DT A) (NN cook)) (, ,) (NP-SBJ (NNP Jo)) (VP (VBD made) (NP (NN tea))))", "A A cook, S Jo, V made, DO tea"},
		{"(S (NP-TPC (DT A) (NN cook)) (, ,) (NP-SBJ (DT that)) (VP (VBZ is) (NP-PRD (NNP Jo))))", "S that, V is, SC Jo"},
		{"(S (NP-TPC-1 (DT A) (NN cake)) (, ,) (NP-SBJ (NNP Jo)) (VP (VBD made) (NP (-NONE- *T*-1))))", "DO A cake, S Jo, V made"},
	}, firstParts)
}

func TestWhatIsNoComplement(t *testing.T) {
	check(t, []row{
		{"(S (NP-SBJ (PRP We)) (VP (VBD got) (PP-LOC-PRD (IN to) (NP (NNP Rome)))))", "S We, V got, A to Rome"},
		{"(S (NP-SBJ-1 (PRP We)) (VP (VBD struggled) (S (NP-SBJ (-NONE- *PRO*-1)) (VP (TO to) (VP (VB go))))))", "S We, V struggled, A to go"},
		{"(S (NP-SBJ (PRP He)) (VP (VBZ is) (ADVP (RB indeed))))", "S He, V is, A indeed"},
		{"(S (NP-SBJ-1 (PRP We)) (VP (VBD took) (NP (NN care)) (S (NP-SBJ (-NONE- *PRO*-1)) (VP (TO to) (VP (VB go))))))", "S We, V took, DO care, A to go"},
	}, firstParts)
}
