package tidy

// verbings are the tidyings of a verb's form, and of what follows it.
func verbings() []struct{ given, want string } {
	const it, owlHoot = " (NP (PRP it))", "(S (NP-SBJ (NNS owls)) (VP (VB hoot))) (CC and) "
	const weGo, theBoys = "(S (NP-SBJ (PRP we)) (VP (VBP go)))", "(NP-SBJ (DT the) (NNS boys)) "
	const usAll, isItFar = "(NP (PRP us)) (NP (DT all))", "(SQ (VBZ is) (NP-SBJ (PRP it)) (ADJP-PRD (JJ far)))"
	const letAlone = "(CONJP (VB let) (RB alone))"
	return []struct{ given, want string }{
		{"(VP (NN baby) (HYPH -) (VP (VBZ sits)" + it + "))", "(VP (NN baby) (HYPH -) (VBZ sits)" + it + ")"},
		{"(VP (VBP jump) (, -) (VBD started)" + it + ")", "(VP (NN jump) (HYPH -) (VBD started)" + it + ")"},
		{"(VP (VB stir) (HYPH -) (VB fry)" + it + ")", "(VP (NN stir) (HYPH -) (VB fry)" + it + ")"},
		{"(VP (VB tell) (, -) (VB ask)" + it + ")", ""},
		{"(VP (VBP are) (, -) (VBD were)" + it + ")", ""},
		{"(VP (RB never) (, -) (VBD saw)" + it + ")", ""},

		{"(VP (VBD were) (VP (VBG soaking) (ADJP-PRD (JJ wet)) (ADVP (RB now))))", "(VP (VBD were) (ADJP-PRD (VBG soaking) (JJ wet)) (ADVP (RB now)))"},
		{"(VP (VBZ is) (VP (VBG boiling) (S-ADV (ADJP-PRD (JJ hot)))))", "(VP (VBZ is) (ADJP-PRD (VBG boiling) (JJ hot)))"},
		{"(VP (VBD were) (VP (VBG getting) (ADJP-PRD (JJ wet))))", ""},

		{"(VP (VBD made) (SINV (ADJP-PRD (JJ clear)) (NP-SBJ (NNS risks))))", "(VP (VBD made) (ADJP-PRD (JJ clear)) (NP (NNS risks)))"},
		{"(VP (VBD said) (SINV (ADJP-PRD (JJ dark)) (VP (VBD was)) (NP-SBJ (NN night))))", ""},

		{"(VP (VB walk) (, ,) (S-IMP (VP (VB let) (S (JJ alone) (VP (VB run))))))", "(VP (VP (VB walk)) (, ,) " + letAlone + " (VP (VB run)))"},
		{"(VP (VB be) (ADJP-PRD (JJ warm)) (, ,) (VP (VB let) (SINV (ADJP-PRD (JJ alone)) (ADJP-PRD (JJ hot)))))",
			"(VP (VB be) (ADJP-PRD (ADJP (JJ warm)) (, ,) " + letAlone + " (ADJP (JJ hot))))"},
		{"(NP (NP (NN tea)) (, ,) (VP (VB let) (ADJP-PRD (JJ alone)) (NP (NN cake))))", "(NP (NP (NN tea)) (, ,) " + letAlone + " (NP (NN cake)))"},
		{"(NP (NP (NNS bees)) (, ,) (VP (VBN let) (ADJP-PRD (JJ alone)) (PP (IN by) (NP (PRP us)))))", ""},

		{"(VP (VBD thanked) " + usAll + ")", "(VP (VBD thanked) (NP " + usAll + "))"},
		{"(VP (VBD took) (NP (PRP us)) (DT all))", "(VP (VBD took) (NP " + usAll + "))"},
		{"(VP (VBD told) " + usAll + " (NP (NNS tales)))", "(VP (VBD told) (NP " + usAll + ") (NP (NNS tales)))"},
		{"(VP (VBD told) " + usAll + ")", ""},
		{"(VP (VBD owed) (NP (PRP him)) (NP (DT all)))", ""},

		{"(VP (VBD heard) (S " + owlHoot + weGo + "))", "(VP (VBD heard) (S " + owlHoot + "(S (NP-SBJ (PRP we)) (VP (VB go)))))"},
		{"(VP (VBP see) (S " + weGo + " (CC and) " + weGo + "))", ""},
		{"(VP (VBD heard) (S " + owlHoot + "(S (NP-SBJ (PRP we)) (VP (VBP are)))))", ""},

		{"(SQ (VBP Have) " + theBoys + "(VP (VB sign)) (. .))", "(S-IMP (VP (VB Have) (S " + theBoys + "(VP (VB sign)))) (. .))"},
		{"(SQ (VBP Have) " + theBoys + "(VP (VB sign)) (. ?))", ""},
		{"(SQ (VBP Have) " + theBoys + "(VP (VB come)) (. .))", ""},
		{"(S (NP-SBJ (NNS Boys) (, ,) (NNS girls)) (, ,) (VP (VBP listen)))", "(S-IMP (NP-VOC (NNS Boys) (, ,) (NNS girls)) (, ,) (VP (VB listen)))"},
		{"(S (NP-SBJ (NP (NNS Boys)) (, ,) (PP (IN like) (NP (NNS girls)))) (, ,) (VP (VBP listen)))", ""},
		{"(S (NP-SBJ (NNS Boys) (, ,) (NNS girls)) (, ,) (VP (VBP are)))", ""},
		{"(VP (VP (VBD sat)) (CONJP (CC and) (RB then)) (VP (VBD spoke)))", "(VP (VP (VBD sat)) (CC and) (ADVP-TMP (RB then)) (VP (VBD spoke)))"},
		{"(VP (VP (VBD sat)) (CONJP (CC and) (ADVP (RB then))) (VP (VBD spoke)))", "(VP (VP (VBD sat)) (CC and) (ADVP-TMP (RB then)) (VP (VBD spoke)))"},
		{"(NP (NP (NNP Jo)) (CONJP (CC and) (RB then)) (NP (NNP Al)))", ""},
		{"(SQ (VP (VB Say)) (, ,) " + isItFar + ")", "(SQ (S-IMP (VP (VB Say))) (, ,) " + isItFar + ")"},
		{"(SQ (VP (VBG Walking)) (, ,) " + isItFar + ")", ""},
		{"(VP (VBD went) (S-PRP (VP (TO to) (VP (VB sleep) (ADVP (RB early))))))", "(VP (VBD went) (PP-DIR (IN to) (NP (NN sleep))) (ADVP (RB early)))"},
		{"(VP (VBG going) (S (VP (TO to) (VP (VB sleep)))))", ""},
		{"(VP (VBD went) (S-PRP (VP (TO to) (VP (VB work)" + it + "))))", ""},
		{"(VP (VBD was) (ADJP-PRD (JJ famous)) (PP-PRP (IN for)" + it + "))", "(VP (VBD was) (ADJP-PRD (JJ famous) (PP (IN for)" + it + ")))"},
		{"(VP (VBD was) (ADJP-PRD (JJ famous)) (PP-TMP (IN for) (NP (NNS years))))", ""},
		{"(S-IMP (ADVP-TMP (RB Once)) (VP (VBN cooled)))", "(S (ADVP-TMP (RB Once)) (VP (VBN cooled)))"},
		{"(VP (VBN stalked) (, ,) (VP (VBN shot)))", "(VP (VP (VBN stalked)) (, ,) (VP (VBN shot)))"},
		{"(VP (VBD lay) (, ,) (VP (VBG gasping)))", "(VP (VBD lay) (, ,) (S-ADV (VP (VBG gasping))))"},
		{"(VP (VBD threw)" + it + " (PRT (RP down)) (, ,) (VP (VBN tied)))", ""},
		{"(VP (VBD was) (, ,) (ADVP (RB still)) (, ,) (VP (VBG gasping)))", ""},
		{"(FRAG (NP (NP (DT No) (NN doubt)) (SBAR " + weGo + ")) (. .))", "(S (NP-ADV (DT No) (NN doubt)) " + weGo[3:len(weGo)-1] + " (. .))"},
		{"(FRAG (NP (DT No) (NN doubt)) (SBAR (IN that) " + weGo + "))", ""},
		{"(S-IMP (VP (VBG Coming)))", "(S (VP (VBG Coming)))"},
		{"(S-IMP (VP (VBN Put)" + it + "))", "(S-IMP (VP (VB Put)" + it + "))"},

		{"(VP (VB stay) (S-ADV (VP (VBN provided) " + weGo + ")))", "(VP (VB stay) (SBAR-ADV (IN provided) " + weGo + "))"},
		{"(VP (VB stay) (S-ADV (VP (VBG supposing) (S (NP-SBJ (PRP us)) (ADJP-PRD (JJ rich))))))", ""},
	}
}
