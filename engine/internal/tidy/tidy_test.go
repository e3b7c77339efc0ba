package tidy

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/lacuna/lacuna/engine/syntax"
)

// tidyings pairs trees with their tidy forms, which are empty if they are tidy already.
func tidyings() []struct{ given, want string } {
	const sang = " (S (NP-SBJ (PRP she)) (VP (VBD sang)))))"
	const rains = "(S (NP-SBJ (PRP it)) (VP (VBZ rains)))"
	const open, shut = "(S (NP-SBJ (NNS eyes)) (ADJP-PRD (JJ open)))", "(S (NP-SBJ (NNS lips)) (ADJP-PRD (JJ shut)))"
	const toAnn, byJo = "(PP (IN to) (NP (NNP Ann)))", "(PP (IN by) (NP-LGS (NNP Jo)))"
	const saidJo, weGo = "(VP (VBD said)) (NP-SBJ (NNP Jo)))", "(S (NP-SBJ (PRP We)) (VP (VBP go)))"
	const thanToAnn = "(PP (IN than) " + toAnn + ")"
	const toSit = "(SBAR (S (VP (TO to) (VP (VB sit)))))"
	const howeverItRains = "(S (ADVP (RB however)) (NP-SBJ (PRP it)) (VP (VBZ rains)))"
	const lived = "(S (NP-SBJ (EX there)) (VP (VBD lived) (NP (NNS kings))))"
	return []struct{ given, want string }{
		{"(NP (NP (NN cup)) (PP (PP (IN of) (NP (NN tea))) (PP (IN with) (NP (NN milk)))))", "(NP (NP (NN cup)) (PP (IN of) (NP (NN tea))) (PP (IN with) (NP (NN milk))))"},
		{"(NP (NP (NN trip)) (PP (PP (IN from) (NP (NN home))) (PP (IN to) (NP (NN work)))))", ""},
		{"(NP (NP (NNS hymns)) (SBAR (IN that)" + sang, "(NP (NP (NNS hymns)) (SBAR (WHNP (WDT that))" + sang},
		{"(S (NP (PRP her)) (S-CLR (ADJP-PRD (JJ fit))))", "(S (NP-SBJ (PRP her)) (ADJP-PRD (JJ fit)))"},
		{"(VP (VBD felt) (ADVP (RB quite)) (VP (VBN trapped)))", "(VP (VBD felt) (ADVP (RB quite)) (ADJP-PRD (VBN trapped)))"},
		{"(VP (VBD got) (VP (VBN trapped)))", ""},
		{"(NP (NP (NNS men)) (RRC (ADVP-LOC (RB there))))", "(NP (NP (NNS men)) (ADVP-LOC (RB there)))"},
		{"(NP (NP (NNS men)) (RRC (ADVP-TMP (RB now)) (ADJP-PRD (JJ free))))", ""},
		{"(SBAR (WHNP (WDT what) (NN time)) (S (NP-SBJ (PRP I)) (VP (VBD called) (S (NP-SBJ (PRP him))))))", "(SBAR (WHNP (WDT what) (NN time)) (S (NP-SBJ (PRP I)) (VP (VBD called) (NP (PRP him)))))"},
		{"(SBAR (WHNP (WDT what) (NN name)) (S (NP-SBJ (PRP I)) (VP (VBD called) (S (NP-SBJ (PRP him))))))", ""},
		{"(S (ADVP (RB never)) (S (VP (TO to) (VP (VB sit)))))", "(S (ADVP (RB never)) (VP (TO to) (VP (VB sit))))"},
		{"(S (ADVP (RB Now)) " + rains + ")", ""},
		{"(ADVP (ADVP (RB long)) (IN before) " + rains + ")", "(ADVP (ADVP (RB long)) (SBAR (IN before) " + rains + "))"},
		{"(VP (VBD were) (RB not) (ADJP-PRD (JJ torn)))", "(VP (VBD were) (RB not) (VP (VBN torn)))"},
		{"(VP (VBZ is) (ADJP-PRD (JJ torn)))", ""},
		{
			"(S (NP-SBJ (PRP I)) (VP (VBD ran) (SBAR-TMP (IN as) (S (S (NP-SBJ (PRP it)) (VP (VBD fell))) (, ,) (CC but) (S (NP-SBJ (NNP Jo)) (VP (VBD hid)))))) (. .))",
			"(S (S (NP-SBJ (PRP I)) (VP (VBD ran) (SBAR-TMP (IN as) (S (NP-SBJ (PRP it)) (VP (VBD fell)))))) (, ,) (CC but) (S (NP-SBJ (NNP Jo)) (VP (VBD hid))) (. .))",
		},
		{"(S (NP-SBJ (PRP I)) (VP (VBD ran) (SBAR-TMP (IN as) (S (S (NP-SBJ (PRP it)) (VP (VBD fell))) (CC and) (S (NP-SBJ (NNP Jo)) (VP (VBD hid)))))) (. .))", ""},
		{"(S (NP (NNS Bees)) (, ,) (S-NOM-SBJ (VP (VBG humming))) (, ,) (VP (VBD left)))", "(S (NP-SBJ (NNS Bees)) (, ,) (S-ADV (VP (VBG humming))) (, ,) (VP (VBD left)))"},
		{"(S (NP-TMP (NN Today)) (, ,) (S-NOM-SBJ (VP (VBG humming))) (, ,) (VP (VBZ helps)))", ""},
		{"(NP (NP (NNS dogs)) (VP (VBD walked) (ADVP (RB daily))))", "(NP (NP (NNS dogs)) (VP (VBN walked) (ADVP (RB daily))))"},
		{"(NP (NP (NNS dogs)) (VP (VBD kept) (ADVP (RB indoors))))", "(NP (NP (NNS dogs)) (VP (VBN kept) (ADVP (RB indoors))))"},
		{"(S (NP-SBJ (PRP We)) (ADVP (, ,) (ADVP (RB too))) (VP (, ,) (VP (VBD left))))", "(S (NP-SBJ (PRP We)) (, ,) (ADVP (RB too)) (, ,) (VP (VBD left)))"},
		{"(S (NP-SBJ (PRP We)) (VP (, ,) (S-ADV (VP (VBG smiling)))) (VP (VBD left)))", "(S (NP-SBJ (PRP We)) (, ,) (S-ADV (VP (VBG smiling))) (VP (VBD left)))"},
		{"(S (NP-SBJ (PRP We)) (PRN (, ,) (INTJ (UH alas)) (, ,)) (VP (VBD left)))", ""},
		{"(SINV (NP-TPC (NN Tea)) (VP (, ,) ('' ”) (VBD said) (NP (NNP Jo)) (ADVP (RB sadly))))", "(SINV (NP-TPC (NN Tea)) (, ,) ('' ”) (VP (VBD said)) (NP-SBJ (NNP Jo)) (ADVP (RB sadly)))"},
		{"(SINV (NP-TPC (NN Tea)) (VP ('' ”) (VP (VBD said)) (NP (NNP Jo))))", "(SINV (NP-TPC (NN Tea)) ('' ”) (VP (VBD said)) (NP-SBJ (NNP Jo)))"},
		{"(FRAG (NP-TPC (NN Tea)) ('' ”) (VP (VBD said)) (NP-SBJ (NNP Jo)))", "(SINV (NP-TPC (NN Tea)) ('' ”) (VP (VBD said)) (NP-SBJ (NNP Jo)))"},
		{"(SBAR (IN if) (, ,) (NP-SBJ (PRP we)) (VP (VBP win) (NP (PRP it))))", "(SBAR (IN if) (, ,) (S (NP-SBJ (PRP we)) (VP (VBP win) (NP (PRP it)))))"},
		{"(FRAG (ADJP (JJ True)) (, ,) (NP-SBJ (PRP you)) (VP (VBP see)))", ""},
		{"(VP (VP (VBD rose)) (CC and) (S (S-ADV (VP (VBG smiling))) (VP (VBD left))))", "(VP (VP (VBD rose)) (CC and) (VP (S-ADV (VP (VBG smiling))) (VBD left)))"},
		{"(SBARQ (WHADJP (WRB How) (JJ many)) (SQ (VP (VBD left))))", "(SBARQ (WHNP (WHADJP (WRB How) (JJ many))) (SQ (VP (VBD left))))"},
		{"(SBARQ (WHADJP (WHNP (WRB How) (JJ many) (NNS years)) (JJ old)) (SQ (VBZ is) (NP-SBJ (PRP he))))", ""},
		{"(NP (NP (NNS dogs)) (VP (VBD ate) (ADVP (RB daily))))", ""},
		{"(VP (VBD was) (ADJP-PRD (JJ broke)))", ""},
		{"(S-IMP (S-IMP-TPC (VP (VB Run))) (NP-SBJ (NNP Jo)) (VP (VBD cried)))", "(S (S-IMP-TPC (VP (VB Run))) (NP-SBJ (NNP Jo)) (VP (VBD cried)))"},
		{"(S-IMP (NP-SBJ (PRP You)) (VP (VB run)))", ""},
		{"(SQ (INTJ (UH Oh)) (VB do) (RB n't) (NP-SBJ (PRP you)) (VP (VB cry)) (. .))", "(S-IMP (INTJ (UH Oh)) (VB do) (RB n't) (NP-SBJ (PRP you)) (VP (VB cry)) (. .))"},
		{"(VP (VBD hid) (, ,) (S (CC for) " + rains + "))", "(VP (VBD hid) (, ,) (SBAR-PRP (IN for) " + rains + "))"},
		{"(VP (TO to) (VB go))", "(VP (TO to) (VP (VB go)))"},
		{"(SBARQ (WHNP (WP What)) (SQ (VBZ is) (NP-PRD (NN snow)) (SBAR-TMP (IN after) " + rains + ")))",
			"(SBARQ (WHNP (WP What)) (SQ (VBZ is) (NP-SBJ (NN snow)) (SBAR-TMP (IN after) " + rains + ")))"},
		{"(VP (VBD was) (VP (VBN amazed) (SBAR " + rains + ")))", "(VP (VBD was) (ADJP-PRD (JJ amazed) (SBAR " + rains + ")))"},
		{"(VP (VBD was) (VP (VBN amazed) (SBAR-TMP (IN as) " + rains + ")))", ""},
		{"(VP (VBD was) (VP (VBN told) (SBAR " + rains + ")))", ""},
		{"(VP (VBD was) (ADJP-PRD (JJ tired)))", ""},
		{"(VP (VBD was) (ADJP-PRD (RB very) (JJ damaged)))", ""},
		{"(NP (NML (S (VP (VB do) (HYPH -) (NP (PRP it))))) (NN kit))", "(NP (NML (VB do) (HYPH -) (PRP it)) (NN kit))"},
		{"(S (NP-SBJ (PRP We)) (VP (RB double) (HYPH -) (VBD checked)))", ""},
		{"(NP (NP (DT the) (NNS passers)) (HYPH -) (RB by))", "(NP (DT the) (NNS passers) (HYPH -) (RB by))"},
		{"(NP (NP (NNS films)) (ADJP (JJ worth) (S-NOM (VP (VBG seeing)))))", "(NP (NP (NNS films)) (ADJP (JJ worth) (SBAR (S (VP (VBG seeing))))))"},
		{"(S (NP-SBJ (PRP It)) (VP (VBZ is) (ADJP-PRD (JJ worth) (S (VP (VBG waiting) (PP (IN for)))))))",
			"(S (NP-SBJ (PRP It)) (VP (VBZ is) (ADJP-PRD (JJ worth) (SBAR (S (VP (VBG waiting) (PP (IN for))))))))"},
		{"(S (NP-SBJ (PRP It)) (VP (VBZ is) (ADJP-PRD (JJ worth) (S (VP (VBG asking))))))", ""},
		{"(ADJP (JJ worth) (NP (NN buying)))", "(ADJP (JJ worth) (SBAR (S (VP (VBG buying)))))"},
		{"(ADJP (JJ worth) (NP (NN nothing)))", ""},
		{"(VP (VBZ causes) (NP (NP (NN wax)) (SBAR (S (VP (TO to) (VP (VB melt)))))))", "(VP (VBZ causes) (S (NP-SBJ (NN wax)) (VP (TO to) (VP (VB melt)))))"},
		{"(VP (VBZ enables) (NP (NN wax)) (S-PRP (VP (TO to) (VP (VB melt)))))", "(VP (VBZ enables) (S (NP-SBJ (NN wax)) (VP (TO to) (VP (VB melt)))))"},
		{"(VP (VBZ needs) (NP (NN heat)) (S-PRP (VP (TO to) (VP (VB melt)))))", ""},
		{"(VP (VBP 've) (RB not) (VP (VB let)))", "(VP (VBP 've) (RB not) (VP (VBN let)))"},
		{"(VP (MD 'd) (VP (VBN gone)))", "(VP (VBD 'd) (VP (VBN gone)))"},
		{"(VP (VBD 'd) (VP (VB swim)))", "(VP (MD 'd) (VP (VB swim)))"},
		{"(VP (MD 'd) (ADVP (RB already)) (VP (VB cut)))", "(VP (VBD 'd) (ADVP (RB already)) (VP (VBN cut)))"},
		{"(VP (MD 'd) (VP (VB come) (ADVP (RB before))))", "(VP (VBD 'd) (VP (VBN come) (ADVP (RB before))))"},
		{"(VP (MD 'd) (VP (VB come) (PP (IN before) (NP (NN noon)))))", ""},
		{"(VP (MD 'd) (VP (VB 've) (VP (VBN come))))", ""},
		{"(VP (VBD saw) (S (NP-SBJ (NNP Jo)) (VP (VBN hit) (NP (PRP it)))))", "(VP (VBD saw) (S (NP-SBJ (NNP Jo)) (VP (VB hit) (NP (PRP it)))))"},
		{"(VP (VBD had) (S (NP-SBJ (PRP it)) (VP (VBN cut) (NP-TMP (NN today)))))", ""},
		{"(VP (VBD had) (S (NP-SBJ (NNP Jo)) (VP (VBN given) (NP (NN tea)))))", ""},
		{"(VP (VBD had) (ADVP (RBR better)) (VP (VB run)))", ""},
		{"(S (NP (PRP We)) (NP (PRP ourselves)) (VP (VBD won)))", "(S (NP-SBJ (NP (PRP We)) (NP (PRP ourselves))) (VP (VBD won)))"},
		{"(S (NP (NNP Sam)) (NP-SBJ (DT the) (NN dragon)) (VP (VBD flew)))", "(S (NP-SBJ (NP (NNP Sam)) (NP (DT the) (NN dragon))) (VP (VBD flew)))"},
		{"(S (NP (NNP SAM)) (NP-SBJ (DT The) (NN dragon)) (VP (VBD flew)))", ""},
		{"(S (NP (DT These) (NNS figs)) (NP-SBJ (PRP we)) (VP (VBD sold)))", "(S (NP-TPC (DT These) (NNS figs)) (NP-SBJ (PRP we)) (VP (VBD sold)))"},
		{"(S (NP (DT That) (NN way)) (NP-SBJ (PRP we)) (VP (VBD won)))", ""},
		{"(S (NP-TPC (NNS Girls)) (, ,) (NP-SBJ (NN tea)) (VP (VBZ waits)))", "(S (NP-VOC (NNS Girls)) (, ,) (NP-SBJ (NN tea)) (VP (VBZ waits)))"},
		{"(S (NP-TPC (NNS Girls)) (, ,) (NP-SBJ (PRP he)) (VP (VBZ avoids)))", ""},
		{"(VP (VBD called) (NP-SBJ (PRP it)) (NP-PRD (NN art)))", "(VP (VBD called) (S (NP-SBJ (PRP it)) (NP-PRD (NN art))))"},
		{"(SBAR (WHADVP (WRB how)) (S (NP-SBJ (PRP I)) (VP (VBD made) (S (NP-SBJ (PRP it))))))", "(SBAR (WHADVP (WRB how)) (S (NP-SBJ (PRP I)) (VP (VBD made) (NP (PRP it)))))"},
		{"(SBAR (WHNP (WP what)) (S (NP-SBJ (PRP I)) (VP (VBD called) (S (NP-SBJ (PRP it))))))", ""},
		{"(SBARQ (WHNP (WP What)) (SQ (VBZ is) (NP-PRD (PRP it)) (ADVP (RB now))))", "(SBARQ (WHNP (WP What)) (SQ (VBZ is) (NP-SBJ (PRP it)) (ADVP (RB now))))"},
		{"(NP (JJR more) (IN than) (NN half))", "(NP (QP (JJR more) (IN than) (NN half)))"},
		{"(S (NP-SBJ (NN Fame)) (VP (VBZ is) (ADJP-PRD (JJ worth) (S (VP (VBG losing) (NP (NN sleep)))))))", ""},
		{"(S (NP-SBJ (NN job)) (VP (VBZ is) (VP (VBG guarding) (NP (PRP it)))))", "(S (NP-SBJ (NN job)) (VP (VBZ is) (S-NOM-PRD (VP (VBG guarding) (NP (PRP it))))))"},
		{"(S (NP-SBJ (JJS best) (NN part)) (VP (MD will) (VP (VB be) (VP (VBG diving)))))", "(S (NP-SBJ (JJS best) (NN part)) (VP (MD will) (VP (VB be) (S-NOM-PRD (VP (VBG diving))))))"},
		{"(S (NP-SBJ (NN key)) (VP (VBZ is) (VP (VBG saving) (NP (NN time)))))", "(S (NP-SBJ (NN key)) (VP (VBZ is) (S-NOM-PRD (VP (VBG saving) (NP (NN time))))))"},
		{"(S (NP-SBJ (NN problem)) (, ,) (S-ADV (VP (VBG growing))) (, ,) (VP (VBD hurt)))", ""},
		{"(S (NP-SBJ (NN goal)) (, ,) (S-ADV (VP (TO to) (VP (VB win)))) (, ,) (VP (VBD faded)))", "(S (NP-SBJ (NP (NN goal)) (, ,) (S (VP (TO to) (VP (VB win)))) (, ,)) (VP (VBD faded)))"},
		{"(S (NP-SBJ (NN goal)) (, ,) (S-ADV (VP (TO to) (VP (VB be) (ADJP-PRD (JJ fair))))) (, ,) (VP (VBD faded)))", ""},
		{"(S (NP-SBJ (NN job)) (, ,) (S-ADV (VP (VBG paying) (NP (JJ little)))) (, ,) (VP (VBD ended)))", ""},
		{"(S (S (NP-SBJ (NNS days)) (VP (VBP are) (ADJP-PRD (JJ long)))) (CC and) " + shut + ")",
			"(S (S (NP-SBJ (NNS days)) (VP (VBP are) (ADJP-PRD (JJ long)))) (CC and) (S (NP-SBJ (NNS lips)) (VP (ADJP-PRD (JJ shut)))))"},
		{"(S " + rains + " (CC and) " + shut + ")", ""},
		{"(S " + rains + " (CC and) (S (NP-SBJ (NN hail)) (ADVP (RB too))))", "(S " + rains + " (CC and) (S (NP-SBJ (NN hail)) (VP (ADVP (RB too)))))"},
		{"(VP (VBD walked) (CONJP (RB instead) (IN of)) (S (VP (VBG driving))))", "(VP (VBD walked) (PP (RB instead) (IN of) (S-NOM (VP (VBG driving)))))"},
		{"(VP (VBD tried) (S (VP (VBG walking))) (CONJP (RB instead) (IN of)) (S (VP (VBG driving))))", ""},
		{"(VP (VBD was) (ADVP (RB always)) (VBN treated) (ADVP (RB well)))", "(VP (VBD was) (ADVP (RB always)) (VP (VBN treated) (ADVP (RB well))))"},
		{"(VP (VBD did) (RB not) (VB listen))", "(VP (VBD did) (RB not) (VP (VB listen)))"},
		{"(VP (MD may) (VB eat) (NP (PRP it)))", "(VP (MD may) (VP (VB eat) (NP (PRP it))))"},
		{"(VP (VBD was) (CC and) (VBN been))", ""},
		{"(VP (VB come) (VB look))", ""},
		{"(VP (VBD met) (NP (PRP us)) (PP (IN in) (NP (DT the) (NNP Albert) (NN Hall))))", "(VP (VBD met) (NP (PRP us)) (PP (IN in) (NP (DT the) (NNP Albert) (NNP Hall))))"},
		{"(NP (DT The) (NNP Albert) (NN Story))", ""},
		{"(VP (VBD met) (NP (PRP us)) (PP (IN in) (NP (DT the) (NN Hall))))", ""},
		{"(S (NP-SBJ (NN hobby)) (VP (VBZ is) (VP (VBG fishing))))", "(S (NP-SBJ (NN hobby)) (VP (VBZ is) (S-NOM-PRD (VP (VBG fishing)))))"},
		{"(S (RB Only) (NP-SBJ (NNP Jo)) (VP (VBD knew)))", "(S (NP-SBJ (RB Only) (NNP Jo)) (VP (VBD knew)))"},
		{"(SBAR (IN If) (S (RB only) (NP-SBJ (NNP Jo)) (VP (VBD knew))))", ""},
		{"(S (NP-SBJ (PRP It)) (VP (VBZ is) (NP-PRD (NP (JJ good) (NN idea)) (SBAR (S (VP (TO to) (VP (VB book))))))))",
			"(S (NP-SBJ (PRP It)) (VP (VBZ is) (NP-PRD (JJ good) (NN idea)) (S (VP (TO to) (VP (VB book))))))"},
		{"(S (NP-SBJ (PRP It)) (VP (VBZ is) (NP-PRD (NP (JJ hard) (NN idea)) (SBAR (S (VP (TO to) (VP (VB grasp))))))))", ""},
		{"(S (NP-SBJ (PRP It)) (VP (VBZ is) (NP-PRD (NP (JJ good) (NN book)) (SBAR (S (VP (TO to) (VP (VB read))))))))", ""},
		{"(S (NP-SBJ (PRP It)) (VP (VBZ is) (NP-PRD (NP (DT an) (NN idea)) (SBAR (S (VP (TO to) (VP (VB play) (PP (IN with)))))))))", ""},
		{"(S (RB Only) (NP-SBJ (PRP he)) (VP (VBD knew)))", ""},
		{"(S (NP-SBJ (JJ spare) (NN part)) (VP (VBZ is) (VP (VBG rusting))))", ""},
		{"(S (NP-SBJ (NN key)) (VP (VBZ is) (VP (VBG rusting))))", ""},
		{"(S (NP-SBJ (NNS jobs)) (VP (VBP are) (VP (VBG filling) (NP (NNS towns)))))", ""},
		{"(S (NP-SBJ (NN habit)) (VP (VBZ is) (VP (VBG spreading))))", ""},
		{"(S (NP-SBJ (NN job)) (VP (VBZ is) (VP (VBG getting) (ADJP-PRD (JJ dull)))))", ""},
		{"(S (NP-SBJ (NN job)) (VP (VBZ is) (VP (VBG tiring) (NP (PRP me)))))", ""},
		{"(S (NP-SBJ (NNP Jo)) (VP (VBD tried)) (CC but) (VP (VBD failed)))", "(S (NP-SBJ (NNP Jo)) (VP (VP (VBD tried)) (CC but) (VP (VBD failed))))"},
		{"(S (NP-SBJ (NNP Jo)) (, ,) (VP (VBN warned)) (, ,) (VP (VBD fled)))", "(S (NP-SBJ (NNP Jo)) (, ,) (S-ADV (VP (VBN warned))) (, ,) (VP (VBD fled)))"},
		{"(S (VP (VBG Waiting)) (VP (VBZ hurts)))", "(S (S-NOM-SBJ (VP (VBG Waiting))) (VP (VBZ hurts)))"},
		{"(SINV (VP-TPC (VBN Attached)) (VP (VBZ is)) (NP-SBJ (NN proof)))", ""},
		{"(SQ (VB Do) (RB n't) (NP-SBJ (PRP you)) (VP (VB move)) (. !))", "(S-IMP (VB Do) (RB n't) (NP-SBJ (PRP you)) (VP (VB move)) (. !))"},
		{"(SQ (VB Do) (RB n't) (NP-SBJ (PRP you)) (VP (VB move)) (. ?))", ""},
		{"(S (SQ-TPC (VB Do) (RB n't) (NP-SBJ (PRP you)) (VP (VB move))) (, ?) (NP-SBJ (PRP I)) (VP (VBD asked)) (. .))", ""},
		{"(SQ (VB Do) (RB n't) (NP-SBJ (PRP you)) (VP (VB see)) (. .))", ""},
		{"(S-CLF (NP-SBJ (PRP It)) (VP (VBD was) " + toAnn + " (SBAR (IN that)" + sang + ")", "(S-CLF (NP-SBJ (PRP It)) (VP (VBD was) " + toAnn + " (SBAR (WHADVP (WDT that))" + sang + ")"},
		{"(S (NP-SBJ (PRP It)) (VP (VBD seemed) " + toAnn + " (SBAR (IN that)" + sang + ")", ""},
		{"(S (VP (VB Look)) (, ,) (NP-SBJ (NNP Jo)) (VP (VBD fled)))", ""},
		{"(VP (VBN felt) (CC and) (VP (VBN heard)))", "(VP (VP (VBN felt)) (CC and) (VP (VBN heard)))"},
		{"(S (NP-VOC (NNP Bill)) (, ,) (NP-SBJ (PRP I)) (VP (VBP like)))", "(S (NP-TPC (NNP Bill)) (, ,) (NP-SBJ (PRP I)) (VP (VBP like)))"},
		{"(S (NP-VOC (NNP Bill)) (, ,) (NP-SBJ (PRP I)) (VP (VBP agree)))", ""},
		{"(S (NP-VOC (NNP Bill)) (, ,) (NP-SBJ (PRP you)) (VP (VBP are) (VP (VBN needed))))", ""},
		{"(VP (VP (VBD gave) (NP (NN tea)) " + toAnn + ") (CC and) (S (NP-SBJ (NN jam)) (VP " + toAnn + ")))",
			"(VP (VP (VBD gave) (NP (NN tea)) " + toAnn + ") (CC and) (VP (NP (NN jam)) " + toAnn + "))"},
		{"(S (S (NP-SBJ (PRP I)) (VP (VBD sent) (NP (NNP Tom)) " + toAnn + ")) (CC and) (S (NP-SBJ (NNP Sue)) (VP " + toAnn + ")))",
			"(S (NP-SBJ (PRP I)) (VP (VP (VBD sent) (NP (NNP Tom)) " + toAnn + ") (CC and) (VP (NP (NNP Sue)) " + toAnn + ")))"},
		{"(S (S (NP-SBJ (PRP I)) (VP (VBD sent) (NP (NN tea)) " + toAnn + ")) (CC and) (S (NP-SBJ (NNP Sue)) (VP " + toAnn + ")))", ""},
		{"(S (S (NP-SBJ (PRP I)) (VP (VBD kept) " + open + ")) (CC and) (S (NP-SBJ (NNS lips)) (VP (ADJP-PRD (JJ shut)))))",
			"(S (NP-SBJ (PRP I)) (VP (VBD kept) (S " + open + " (CC and) " + shut + ")))"},
		{"(VP (VBN told) (S (VP (TO to) (VP (VB go) " + byJo + "))))", "(VP (VBN told) (S (VP (TO to) (VP (VB go)))) " + byJo + ")"},
		{"(VP (VBN told) (S (VP (TO to) (VP (VB be) (VP (VBN seen) " + byJo + ")))))", ""},
		{"(VP (VBN told) (S (VP (TO to) (VP (VB go) (PP (IN by) (NP (NN bus)))))))", ""},
		{"(VP (VB go) (PP-DIR (IN to) (NP (NNP Jo))) (CC or) " + toAnn + ")", "(VP (VB go) (PP-DIR (PP (IN to) (NP (NNP Jo))) (CC or) " + toAnn + "))"},
		{"(VP (VB give) (NP (PRP us)) (NP (NN tea)) (, ,) (NP (NN jam)) (CC and) (NP (NN ham)))", "(VP (VB give) (NP (PRP us)) (NP (NP (NN tea)) (, ,) (NP (NN jam)) (CC and) (NP (NN ham))))"},
		{"(VP (VB write) " + toAnn + " (PP (IN in) (NP (NNP May))) (CC and) " + toAnn + ")", ""},
		{"(VP (VB write) " + toAnn + " (CC and) " + toAnn + " (PP (IN in) (NP (NNP May))))", ""},
		{"(NP (NP (NN note)) " + toAnn + " (CC and) (NP (NN card)))", "(NP (NP (NP (NN note)) " + toAnn + ") (CC and) (NP (NN card)))"},
		{"(NP (NP (NN note)) (CC and) (NP (NN card)) " + toAnn + ")", ""},
		{"(NP (CD one) (IN of) (NP (PRP us)))", "(NP (NP (CD one)) (PP (IN of) (NP (PRP us))))"},
		{"(NP (NP (JJ few)) (IN if) (NP (DT any)))", ""},
		{"(VP (VBN sent) (PP (IN by) (NP-LGS (NN post))))", "(VP (VBN sent) (PP-MNR (IN by) (NP (NN post))))"},
		{"(VP (VBN left) (PP (IN by) (NP-LGS (DT the) (NN door))))", "(VP (VBN left) (PP-LOC (IN by) (NP (DT the) (NN door))))"},
		{"(VP (VBN hit) (PP (IN by) (NP-LGS (DT the) (NN door))))", ""},
		{"(VP (VBN hit) (PP (IN by) (NP-LGS (DT a) (NN bus))))", ""},
		{"(VP (VB cook) (CC and) (VP (VB eat)))", "(VP (VP (VB cook)) (CC and) (VP (VB eat)))"},
		{"(VP (VP (VBD sang)) (CC and) (VBD played) (NP (PRP it)))", "(VP (VP (VBD sang)) (CC and) (VP (VBD played) (NP (PRP it))))"},
		{"(VP (VBD was) (ADJP-PRD (JJ late)) (CC and) (VP (VBG getting) (ADJP-PRD (JJ dark))))", ""},
		{"(NP (NP (NNS figs)) (, ,) (NNS pears) (CC and) (JJ ripe) (NNS plums))", "(NP (NP (NNS figs)) (, ,) (NP (NNS pears)) (CC and) (NP (JJ ripe) (NNS plums)))"},
		{"(NP (NP (NNP Jo) (POS 's)) (NN son) (CC and) (NN heir))", ""},
		{"(ADJP (JJ kind) (CC but) (ADJP (RB very) (JJ dull)))", "(ADJP (ADJP (JJ kind)) (CC but) (ADJP (RB very) (JJ dull)))"},
		{"(S " + rains + " (, ,) (RB so) (NP-SBJ (PRP we)) (VP (VBP wait)) (. .))", "(S " + rains + " (, ,) (RB so) (S (NP-SBJ (PRP we)) (VP (VBP wait))) (. .))"},
		{"(S (CC But) (NP-SBJ (PRP we)) (VP (VBP go)) (, ,) (CC and) " + rains + ")", "(S (CC But) (S (NP-SBJ (PRP we)) (VP (VBP go))) (, ,) (CC and) " + rains + ")"},
		{"(S (S-TPC (NP-SBJ (PRP it)) (VP (VBZ rains))) (, ,) (RB so) (NP-SBJ (PRP we)) (VP (VBP hear)))", ""},
		{"(S " + rains + " (, ,) (NP-SBJ (PRP we)) (VP (VBP wait)) (. .))", "(S " + rains + " (, ,) (S (NP-SBJ (PRP we)) (VP (VBP wait))) (. .))"},
		{"(S " + rains + " (, ,) (NP-SBJ (PRP we)) (VP (MD would) (VP (VB say))) (. .))", ""},
		{"(S (S (VP (VBG Singing))) (, ,) (NP-SBJ (PRP we)) (VP (VBP wait)) (. .))", ""},
		{"(SBAR (IN whether) (S " + rains + " (CC or) (VP (RB not))))", "(SBAR (IN whether) " + rains + " (CC or) (RB not))"},
		{"(SBAR (IN if) (S " + rains + " (CC or) " + rains + "))", ""},
		{"(VP (MD should) (RB of) (VP (VBD won)))", "(VP (MD should) (VP (VB of) (VP (VBN won))))"},
		{"(VP (MD could) (RB n't) (PP (IN of) (VP (VBN won))))", "(VP (MD could) (RB n't) (VP (VB of) (VP (VBN won))))"},
		{"(VP (MD may) (PP (IN of)) (VP (VBN won)))", "(VP (MD may) (VP (VB of) (VP (VBN won))))"},
		{"(VP (MD of) (VP (VBN won)))", ""},
		{"(VP (MD must) (PP (IN of) (NP (NN necessity))) (VP (VB win)))", ""},
		{"(VP (VBD was) (VP (VBN thought) (ADJP-PRD (JJ wise))))", "(VP (VBD was) (VP (VBN thought) (S (ADJP-PRD (JJ wise)))))"},
		{"(VP (VBZ 's) (VP (VBN gotten) (ADJP-PRD (JJR worse))))", ""},
		{"(VP (VBZ has) (VP (VBN proved) (ADJP-PRD (JJ wise))))", ""},
		{"(S " + open + " (CC and) (S (NP-SBJ (NNS lips)) (VP (ADJP-PRD (JJ shut)))))", "(S " + open + " (CC and) " + shut + ")"},
		{"(VP (VP (VB keep) " + open + ") (CC and) " + shut + ")", "(VP (VB keep) (S " + open + " (CC and) " + shut + "))"},
		{"(S " + rains + " (CC and) (S (NP-SBJ (NNS lips)) (VP (ADJP-PRD (JJ shut)))))", ""},
		{"(S-NOM (VP (NN Swimming)))", "(S-NOM (VP (VBG Swimming)))"},
		{"(VP (NN spring) (HYPH -) (VB clean))", ""},
		{"(SBAR-TMP (IN Before) (S (VP (VBG leaving))))", "(PP-TMP (IN Before) (S-NOM (VP (VBG leaving))))"},
		{"(SBAR-TMP (IN While) (S (VP (VBG leaving))))", ""},
		{"(S (NP (NNS bells)) (VP (VBG ringing)))", "(S (NP-SBJ (NNS bells)) (VP (VBG ringing)))"},
		{"(S (NP (NNP Jo)) (, ,) (VP (VB run)))", ""},
		{"(S (NP-SBJ (DT That)) (NP-SBJ (PRP he)) (VP (VBD knew)))", "(S (NP-TPC (DT That)) (NP-SBJ (PRP he)) (VP (VBD knew)))"},
		{"(SINV (NP-SBJ (NN nothing)) (VBD did) (NP-SBJ (PRP he)) (VP (VB say)))", "(SINV (NP-TPC (NN nothing)) (VBD did) (NP-SBJ (PRP he)) (VP (VB say)))"},
		{"(S (WHADVP (WRB Why)) (, ,) (NP-SBJ (PRP it)) (VP (VBZ rains)))", "(S (INTJ (UH Why)) (, ,) (NP-SBJ (PRP it)) (VP (VBZ rains)))"},
		{"(SBARQ (WHADVP (WRB Why)) (, ,) (WHNP (WP who)) (SQ (VP (VBD won))))", "(SBARQ (INTJ (UH Why)) (, ,) (WHNP (WP who)) (SQ (VP (VBD won))))"},
		{"(VP (VBD ran) (, ,) (VBD fell) (CC and) (VP (VBD wept)))", "(VP (VP (VBD ran)) (, ,) (VP (VBD fell)) (CC and) (VP (VBD wept)))"},
		{"(S (`` “) (S-TPC (VP (VB Go))) ('' ”) (NP-SBJ (PRP I)) (VP (VBD said)) (CC and) " + rains + ")",
			"(S (S (`` “) (S-TPC (VP (VB Go))) ('' ”) (NP-SBJ (PRP I)) (VP (VBD said))) (CC and) " + rains + ")"},
		{"(SBARQ (WHADVP (WRB Why)) (, ,) (SQ (VBZ is) (NP-SBJ (PRP it))))", ""},
		{"(SBARQ (INTJ (UH Well)) (WHNP (WP what)) (SQ (VBZ is) (NP-PRD (PRP it))))", "(SBARQ (INTJ (UH Well)) (WHNP (WP what)) (SQ (VBZ is) (NP-SBJ (PRP it))))"},
		{"(VP (VB make) (SINV (ADJP-PRD (JJ sure)) (S (VP (TO to) (VP (VB go))))))", "(VP (VB make) (ADJP-PRD (ADJP (JJ sure)) (S (VP (TO to) (VP (VB go))))))"},
		{"(S (NP (PRP you)) (S (VP (TO to) (VP (VB go)))))", "(S (NP-SBJ (PRP you)) (VP (TO to) (VP (VB go))))"},
		{"(S-TPC (S-IMP (VP (VB Run))) (. !))", "(S-TPC (VP (VB Run)) (. !))"},
		{"(SBAR (S (VP (VB run))) (, ,))", ""},
		{"(VP (VP (VBD sat)) (, ,) (S-ADV (VP (VBG waiting))))", "(VP (VBD sat) (, ,) (S-ADV (VP (VBG waiting))))"},
		{"(VP (VP (VBD sat)) (CC and) (VP (VBD waited)))", ""},
		{"(NP (QP (DT a) (NN lot) (RB of)) (NN tea))", "(NP (NP (DT a) (NN lot)) (PP (IN of) (NP (NN tea))))"},
		{"(NP (QP (NP (CD one)) (IN of)) (NP (PRP us)))", "(NP (NP (CD one)) (PP (IN of) (NP (PRP us))))"},
		{"(NP (QP (RB about) (CD ten)) (NNS cups))", ""},
		{"(VP (VB make) (SINV (ADJP-PRD (JJ sure)) (SBAR-SBJ " + rains + ")))", "(VP (VB make) (ADJP-PRD (ADJP (JJ sure)) (SBAR " + rains + ")))"},
		{"(VP (VB make) (SINV (ADJP-PRD (JJ clear)) (SBAR-SBJ " + rains + ")))", ""},
		{"(VP (VB have) (ADJP-PRD (JJ worried)))", "(VP (VB have) (VP (VBN worried)))"},
		{"(VP (VBZ 's) (ADJP-PRD (JJ worried)))", ""},
		{"(VP (VBD wished) (S (NP (PRP us)) (NP (NN luck))))", "(VP (VBD wished) (NP (PRP us)) (NP (NN luck)))"},
		{"(VP (VBD made) (S (NP-SBJ (PRP us)) (NP-PRD (NNS kings))))", ""},
		{"(SQ (VP (VB Go)) (, ,) (SQ (MD will) (NP (PRP you))))", "(SQ (S-IMP (VP (VB Go))) (, ,) (SQ (MD will) (NP (PRP you))))"},
		{"(SQ (MD Can) (NP-SBJ (PRP you)) (VP (VB go)) (, ,) (SQ (MD will) (NP (PRP you))))", ""},
		{"(SINV (`` “) (VP (VB Run)) ('' ”) (VP (VBD said)) (NP-SBJ (NNP Jo)))", "(SINV (`` “) (S-IMP-TPC (VP (VB Run))) ('' ”) (VP (VBD said)) (NP-SBJ (NNP Jo)))"},
		{"(SINV (`` “) (VP (VB Come)) (NP-SBJ (NN spring)) ('' ”))", ""},
		{"(S (NP (PRP me)) (S (VP (VB go))))", "(S (NP-SBJ (PRP me)) (VP (VB go)))"},
		{"(S (NP-SBJ (NNS jobs)) (, ,) (S-ADV (VP (VBG rowing))) (, ,) (VP (VBP pay)))", "(S (NP-SBJ (NP (NNS jobs)) (, ,) (S (VP (VBG rowing))) (, ,)) (VP (VBP pay)))"},
		{"(S (NP-SBJ (NNS boys)) (, ,) (S-ADV (VP (VBG rowing))) (, ,) (VP (VBP pay)))", ""},
		{"(VP (MD can) (VB eat) (NP (PRP it)))", "(VP (MD can) (VP (VB eat) (NP (PRP it))))"},
		{"(VP (MD can) (CC and) (VP (VB eat)))", ""},
		{"(S (NP (PRP her)) (S (VP (VBG singing))))", ""},
		{"(VP (VB go) (PP (IN for) (NP (NP (NN fear)) (SBAR " + rains + "))))", "(VP (VB go) (SBAR-ADV (IN for) (NN fear) " + rains + "))"},
		{"(VP (VB go) (PP (IN in) (NP (NP (NN case)) (SBAR " + rains + "))))", "(VP (VB go) (SBAR-ADV (IN in) (NN case) " + rains + "))"},
		{"(VP (VB go) (S-ADV (VP (VBN provided) (SBAR (IN that) " + rains + "))))", "(VP (VB go) (SBAR-ADV (IN provided) (IN that) " + rains + "))"},
		{"(VP (VB go) (ADVP (ADVP (RB now)) (SBAR (WHADVP (WDT that)) " + rains + ")))", "(VP (VB go) (SBAR-ADV (RB now) (IN that) " + rains + "))"},
		{"(VP (VB go) (SBAR-TMP (ADVP (RB once)) " + rains + "))", "(VP (VB go) (SBAR-TMP (IN once) " + rains + "))"},
		{"(VP (VBZ has) (VP (VBN provided) (SBAR (IN that) " + rains + ")))", ""},
		{"(S (NP-SBJ (NN law)) (VP (VBD provided) (SBAR (IN that) " + rains + ")))", ""},
		{"(PP (IN by) (S-NOM (VP (VBG providing) (SBAR (IN that) " + rains + "))))", ""},
		{"(SBARQ (WHNP (WP Who)) (SQ (VP (VBD sat) (SBAR (WHADVP (WRB where))))))", "(SBARQ (WHNP (WP Who)) (SQ (VP (VBD sat) (ADVP (WRB where)))))"},
		{"(SBARQ (WHNP (WP Who)) (SQ (VP (VBZ knows) (SBAR (WHADVP (WRB where))))))", ""},
		{"(S (NP-SBJ (NNP Jo)) (VP (VBD saw) (SBAR (WHNP (WP who)))) (. ?))", "(S (NP-SBJ (NNP Jo)) (VP (VBD saw) (NP (WP who))) (. ?))"},
		{"(SQ (VBD Did) (NP (NNP Jo)) (VP (VB see) (SBAR (WHNP (WP who)))) (. ?))", ""},
		{"(S (NP-SBJ (PRP I)) (VP (VBD wrote) (SBAR (WHADVP (WRB why)))))", ""},
		{"(SBARQ (WHNP (WP What)) (SQ (VBZ is) (NP-PRD (DT a) (NN noun))))", "(SBARQ (WHNP (WP What)) (SQ (VBZ is) (NP-SBJ (DT a) (NN noun))))"},
		{"(SBARQ (WHNP (WP Who)) (SQ (VBZ is) (NP-PRD (DT a) (NN nurse))))", ""},
		{"(SINV (NP-SBJ (EX there)) (VP (VBD lived)) (NP-SBJ (NNS kings)))", lived},
		{"(S (NP-SBJ (EX there)) (VP (VP (VBD lived)) (NP (NNS kings))))", lived},
		{lived, ""},
		{"(SINV (ADVP-PRD (RB here)) (VP (VBD were) (NP-PRD (NNS kings))))", "(SINV (ADVP-PRD (RB here)) (VP (VBD were)) (NP-SBJ (NNS kings)))"},
		{"(SINV (ADVP-TMP (`` “) (RB Soon)) (, ,) ('' ”) " + saidJo, "(SINV (`` “) (ADVP-TPC (RB Soon)) (, ,) ('' ”) " + saidJo},
		{"(SINV (NP-SBJ (`` “) (NNP Al)) (, ,) ('' ”) (VP (VBD said) (NP (NNP Jo))))", "(SINV (`` “) (NP-TPC (NNP Al)) (, ,) ('' ”) " + saidJo},
		{"(S (SQ (VBZ Is) (NP-SBJ (PRP it))) (, ?) (NP-SBJ (PRP he)) (VP (VBD asked)))", "(S (SQ-TPC (VBZ Is) (NP-SBJ (PRP it))) (, ?) (NP-SBJ (PRP he)) (VP (VBD asked)))"},
		{"(S (`` “) (NP-SBJ (NN Love)) ('' ”) (VP (VBZ says) (ADVP (RB enough))))", ""},
		{"(S (`` “) (ADVP (RB Soon)) (, ,) ('' ”) (NP-SBJ (PRP he)) (VP (VBD said) (NP (PRP it))))", ""},
		{"(S (NP-SBJ (`` “) (NN Love) ('' ”)) (VP (VBZ hurts)) ('' ”))", ""},
		{"(VP (VBD was) (VP (VBN slept) (PRT (RP in)) " + byJo + "))", "(VP (VBD was) (VP (VBN slept) (PP-CLR (IN in)) " + byJo + "))"},
		{"(VP (VB need) (ADVP-LOC (RB somewhere)) " + toSit + ")", "(VP (VB need) (NP (NP (RB somewhere)) " + toSit + "))"},
		{"(VP (VBZ is) (ADVP-LOC-PRD (ADVP (RB nowhere)) " + toSit + "))", "(VP (VBZ is) (NP-PRD (NP (RB nowhere)) " + toSit + "))"},
		{"(VP (VBZ is) (ADJP-PRD (JJR worse)) (PP " + toAnn + " " + thanToAnn + "))", "(VP (VBZ is) (ADJP-PRD (JJR worse)) " + toAnn + " " + thanToAnn + ")"},
		{"(VP (VBZ speaks) (PP (PP (ADVP (RBR more)) (IN to) (NP (NNP Jo))) " + thanToAnn + "))", ""},
		{"(VP (VB go) (ADVP-DIR (RB somewhere)) " + toSit + ")", ""},
		{"(VP (VBD was) (VP (VBN flown) (PRT (RP in))))", ""},
		{"(VP (VBZ has) (VP (VBN slept) (PRT (RP in))))", ""},
		{
			"(S (NP-SBJ (PRP It)) (VP (VBZ is) (ADJP-PRD (ADJP (RB so) (JJ sad)) (SBAR (IN that)" + sang + "))",
			"(S (NP-SBJ (NP (PRP It))) (VP (VBZ is) (ADJP-PRD (RB so) (JJ sad)) (SBAR (IN that)" + sang + ")",
		},
		{"(S (NP-SBJ (PRP It)) (VP (VBD was) (ADJP-PRD (ADJP (RB so) (JJ sad)) (SBAR (IN that)" + sang + "))", ""},
		{"(S (NP-SBJ (PRP It)) (VP (VBZ is) (ADJP-PRD (ADJP (RB so) (JJ dark)) (SBAR (IN that)" + sang + "))", ""},
		{"(S (NP-SBJ (PRP We)) (VP (VBP go) (, ,) (SBAR-ADV (RB however) " + rains + ")) (. .))", "(S " + weGo + " (, ,) " + howeverItRains + " (. .))"},
		{"(S (NP-SBJ (PRP We)) (VP (VBP go) (SBAR-ADV (WHADVP (WRB however)) " + rains + ")))", ""},
		{"(NP (NP (NNS rumours)) (SBAR (IN that)" + sang, ""},
		{"(NP (NP (JJ such) (NN joy)) (SBAR (IN that)" + sang, ""},
	}
}

func allTidyings() []struct{ given, want string } {
	return slices.Concat(tidyings(), partings(), subjectings(), gatherings(), sharings(), settings(), reports(), fillings(), verbings(), titlings())
}

func TestTidy(t *testing.T) {
	for _, c := range allTidyings() {
		root, err := syntax.ParseTree(c.given)
		if err != nil {
			t.Fatal(err)
		}
		if Tree(root); root.Children[0].String() != cmp.Or(c.want, c.given) {
			t.Errorf("%s became %s", c.given, root)
		}
	}
}

func TestTidyingKeepsEveryWordWhereverMarksStand(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	marks := []syntax.Node{{Label: "``", Word: "“"}, {Label: "''", Word: "”"}, {Label: ",", Word: ","}, {Label: ".", Word: "!"}}
	for _, c := range allTidyings() {
		for range 200 {
			root, err := syntax.ParseTree(c.given)
			if err != nil {
				t.Fatal(err)
			}
			phrases := slices.DeleteFunc(slices.Collect(root.Children[0].All()), (*syntax.Node).IsLeaf)
			for range 1 + random.IntN(3) {
				phrase, mark := phrases[random.IntN(len(phrases))], marks[random.IntN(len(marks))]
				phrase.Children = slices.Insert(phrase.Children, random.IntN(len(phrase.Children)+1), &mark)
			}
			given, words := root.String(), root.Words()
			if Tree(root); !slices.Equal(root.Words(), words) {
				t.Fatalf("%s became %s", given, root)
			}
		}
	}
}
