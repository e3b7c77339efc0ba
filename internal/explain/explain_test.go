package explain

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/lacuna/lacuna/internal/notation"
	"github.com/lacuna/lacuna/internal/sample"
	"github.com/lacuna/lacuna/internal/seeded"
)

func TestGaps(t *testing.T) {
	const toGo = "(VP (TO to) (VP (VB go)))"
	for tree, want := range map[string][]string{
		sample.Relative: {
			"Silent relative pronoun: A word such as “that” is left out before “we watched”. It stands for “The film”.",
			"Relative clause: “The film” is understood as the object of “watched”."},
		sample.Command: {
			"Imperative: The subject of “Try” is an unspoken “you”.",
			"Subject control: The unspoken “you” is the subject of “Try”, and is also understood as the subject of “leave”."},
		"(S (NP-SBJ-1 (DT The) (NN window)) (VP (VBD was) (VP (VBN broken) (NP (-NONE- *-1)))))": {
			"Passive: “The window” is the subject, and would be the object of “broken” in the active."},
		"(S (NP-SBJ-1 (NN Play)) (VP (VBD was) (VP (VBN called) (NP (-NONE- *-1)) (PRT (RP off)))))": {
			"Passive: “Play” is the subject, and would be the object of “called off” in the active."},
		"(SBARQ (WHNP-1 (WP What)) (SQ (VBD did) (NP-SBJ (PRP you)) (VP (VB call) (S (NP-SBJ (PRP it)) (NP-PRD (-NONE- *T*-1))))))": {
			"Question: “What” is understood as the complement of “call”."},
		"(NP (NP (NNS letters)) (VP (VBN sent) (NP (-NONE- *))))": {
			"Reduced relative: “letters” is described by a passive, and would be the object of “sent” in the active."},
		"(S (NP-SBJ-1 (NNP Kim)) (VP (VBZ 's) (VP (VBN got) (S (NP-SBJ (-NONE- *-1)) " + toGo + "))))": {
			"Raising: “Kim” stands as the subject of “got to”, but gets its role as the subject of “go”."},
		"(S (NP-SBJ-1 (NNP Kim)) (VP (VBZ 's) (VP (VBN expected) (S (NP-SBJ (-NONE- *-1)) " + toGo + "))))": {
			"Passive: “Kim” goes with the passive “expected”, and is understood as the subject of “go”."},
		"(S (NP-SBJ (PRP I)) (VP (VBD persuaded) (NP-1 (NNP Kim)) (S (NP-SBJ (-NONE- *PRO*-1)) " + toGo + ")))": {
			"Object control: “Kim” is the object of “persuaded”, and is also understood as the subject of “go”."},
		"(S (NP-SBJ (PRP$ My) (NN aim)) (VP (VBZ is) (S-PRD (NP-SBJ (-NONE- *PRO*)) " + toGo + ")))": {
			"Control: “My” says who is understood as the subject of “go”."},
		"(S (S-NOM-SBJ (NP-SBJ-1 (-NONE- *PRO*)) (VP (VBG Trying) (S (NP-SBJ (-NONE- *PRO*-1)) " + toGo + "))) (VP (VBZ helps)))": {
			"Understood subject: The subject of “Trying” is not spoken. The context supplies it, or it means anyone.",
			"Understood subject: The subject of “go” is not spoken. It is the same as the unspoken subject of “Trying”."},
		"(SBARQ (WHADVP-1 (WRB Why)) (SQ (VBD did) (NP-SBJ (PRP I)) (VP (VB go) (ADVP-PRP (-NONE- *T*-1)))))": {
			"Question: “Why” is understood as the reason for “go”."},
		"(SBARQ (WHNP-1 (WP Who)) (SQ (VBD did) (NP-SBJ (PRP I)) (VP (VB say) (SBAR (-NONE- 0) (S (NP-SBJ (-NONE- *T*-1)) (VP (VBD left)))))))": {
			"Silent complementiser: No word introduces “left”, and “that” would not normally be spoken here.",
			"Question: “Who” is understood as the subject of “left”."},
		"(NP (NP (NNS people)) (SBAR (WHNP-1 (WP who)) (S (NP-SBJ (PRP I)) (VP (VBP rely) (PP (IN on) (NP (-NONE- *T*-1)))))))": {
			"Relative clause: “who” refers to “people”, and is understood as the object of “on”."},
		"(S (NP-TPC-1 (NNS Beans)) (NP-SBJ (PRP I)) (VP (VBP like) (NP (-NONE- *T*-1))))": {
			"Fronting: “Beans” stands at the front, and is understood as the object of “like”."},
		"(ADJP (JJR taller) (SBAR (WHADVP-1 (-NONE- 0)) (IN than) (S (NP-SBJ (PRP I)) (VP (VBP am) (ADVP (-NONE- *T*-1))))))": {
			"Comparison: A silent word in “than I am” stands for the amount or degree that is compared.",
			"Comparison: The amount or degree that is compared is understood after “am”."},
		"(S (NP-SBJ (PRP I)) (VP (VBP know) (SBAR (-NONE- 0) (S (NP-SBJ (PRP she)) (VP (MD will) (RB not) (VP (-NONE- *?*)))))))": {
			"Silent “that”: The word “that” is left out before “she will not”.",
			"Ellipsis: A verb phrase is left out after “will not”. The context supplies it."},
		"(SBARQ (WHADVP-1 (WRB Why)) (SQ (MD should) (NP-SBJ (PRP I)) (VP (-NONE- *?*)) (ADVP-PRP (-NONE- *T*-1))))": {
			"Ellipsis: A verb phrase is left out after “I”. The context supplies it.", "Question: “Why” is understood as the reason for what is left out."},
		"(NP (NP (NNS men)) (SBAR (WHNP-1 (WP$ whose) (NN car)) (S (NP-SBJ (PRP I)) (VP (VBD took) (NP (-NONE- *T*-1))))))": {
			"Relative clause: “whose” refers to “men”, and “whose car” is understood as the object of “took”."},
		"(S (NP-SBJ (PRP I)) (VP (VBD left) (, ,) (SBAR-ADV (WHADJP-1 (JJ ill)) (IN though) (S (NP-SBJ (PRP I)) (VP (VBD was) (ADJP-PRD (-NONE- *T*-1)))))))": {
			"Adverbial clause: “ill” is understood as the complement of “was”."},
		"(NP (NP (NNS reasons)) (SBAR (WHNP-1 (-NONE- 0)) (S (NP-SBJ (PRP I)) (VP (VBD fell) (NP (-NONE- *T*-1))))))": {
			"Silent relative word: A word such as “why” or “that” is left out before “I fell”. It stands for “reasons”.",
			"Relative clause: “reasons” is understood as the reason for “fell”."},
		"(S (NP-SBJ (PRP I)) (VP (VBP am) (VP (-NONE- *?*))))": {
			"Ellipsis: The rest of the predicate is left out after “am”. The context supplies it."},
		"(S (S (NP-SBJ (NNP Al)) (VP (VBZ is) (RB not) (ADJP-PRD (JJ ill)))) (CC but) (S (NP-SBJ (PRP I)) (VP (VBP am) (VP (-NONE- *?*)))))": {
			"Ellipsis: The rest of the predicate is left out after “am”: “ill” is understood again."},
		"(S (S (NP-SBJ (EX There)) (VP (VBD was) (NP-PRD (NN tea)))) (CC and) (S (NP-SBJ (EX there)) (VP (VBZ is) (NP-PRD (-NONE- *?*)))))": {
			"Ellipsis: A noun phrase is left out after “is”: “tea” is understood again."},
		"(S (NP-SBJ (NP (PRP It)) (SBAR (-NONE- *EXP*-1))) (VP (VBZ matters) (SBAR-1 (IN that) (S (NP-SBJ (PRP I)) (VP (VBD left))))))": {
			"Extraposition: “It” holds the place of “that I left”, which is understood as the subject of “matters”."},
		"(S (NP-SBJ-1 (NP (PRP It)) (SBAR (-NONE- *EXP*-2))) (VP (VBZ seems) (S (NP-SBJ (-NONE- *-1)) (VP (TO to) (VP (VB matter) (SBAR-2 (IN that) (S (NP-SBJ (PRP I)) (VP (VBD left)))))))))": {
			"Extraposition: “It” holds the place of “that I left”, which is understood as the subject of “matter”.",
			"Raising: “It” refers to nothing, and so has no role. It is raised from its place as the subject of “matter” to stand as the subject of “seems”."},
		"(S (NP-SBJ-1 (NNS Cars)) (VP (VBP need) (S (NP-SBJ (-NONE- *-1)) (VP (VBG washing)))))": {
			"Raising: “Cars” stands as the subject of “need”, but gets its role as the object of “washing”."},
		"(S (SBAR-TMP (WHADVP-1 (WRB When)) (S (NP-SBJ (-NONE- *PRO*)) (VP (VBG driving) (ADVP-TMP (-NONE- *T*-1))))) (, ,) (NP-SBJ (PRP I)) (VP (VBP sing)))": {
			"Control: “I” is understood as the subject of “driving”.",
			"Adverbial clause: “When” is understood as the time of “driving”."},
		"(S (NP-SBJ (NP (NNS Men)) (PP (-NONE- *ICH*-1))) (VP (VBD came) (PP-1 (IN from) (NP (NNP Kano)))))": {
			"Displaced phrase: “from Kano” stands later in the sentence, but belongs with “Men”."},
		"(VP (VP (VB buy) (NP (-NONE- *RNR*-1))) (CC and) (VP (VB sell) (NP (-NONE- *RNR*-1))) (NP-1 (NNS cars)))": {
			"Shared phrase: “cars” is said once but serves more than once. Here it is understood as the object of “buy”.",
			"Shared phrase: “cars” is said once but serves more than once. Here it is understood as the object of “sell”."},
		"(S (NP-SBJ-1 (NNS Funds)) (VP (VBD were) (VP (VBN started) (S (NP-SBJ (-NONE- *-1)) " + toGo + "))))": {
			"Passive: “Funds” is the subject, and would be the object of “started” in the active."},
		"(S (NP-SBJ-1 (PRP She)) (VP (VBD was) (VP (VBN born) (NP (-NONE- *-1)))))": {
			"Passive: “She” is the subject, and is understood after “born”, which in this sense is only ever passive."},
		"(S (NP-SBJ-1 (EX There)) (VP (VBZ seems) (S (NP-SBJ (-NONE- *-1)) (VP (TO to) (VP (VB be) (NP-PRD (NN time)))))))": {
			"Raising: “There” refers to nothing, and so has no role. It is raised from its place as the subject of “be time” to stand as the subject of “seems”."},
		"(S (NP-SBJ-1 (NNP Kim)) (VP (VBZ glorps) (S (NP-SBJ (-NONE- *-1)) " + toGo + ")))": {
			"Understood subject: “Kim” is understood as the subject of “go”."},
		"(S (NP-SBJ (NNP Kim)) (VP (VBD wondered) (SBAR (IN whether) (S (NP-SBJ (-NONE- *PRO*)) " + toGo + "))))": {
			"Subject control: “Kim” is the subject of “wondered”, and is also understood as the subject of “go”."},
		"(S (NP-SBJ-1 (PRP It)) (VP (VBZ is) (VP (VBN called) (S (NP-SBJ (-NONE- *-1)) (NP-PRD (NN osmosis))))))": {
			"Passive: “It” goes with the passive “called”, and is understood as what “osmosis” describes."},
		"(S (S (NP-SBJ (NNP Kim)) (VP (VBD had) (NP (NN tea)))) (, ,) (S (NP-SBJ (NNP Al)) (VP (-NONE- *?*) (NP (NN gin)))) (CC and) (S (NP-SBJ (NNP Jo)) (VP (-NONE- *?*) (NP (NN rum)))))": {
			"Gapping: The verb is left out after “Al”: “had” is understood again.", "Gapping: The verb is left out after “Jo”: “had” is understood again."},
		"(S (NP-SBJ (PRP It)) (PRN (, ,) (S (NP-SBJ (PRP she)) (VP (VBD said) (S (-NONE- *?*)))) (, ,)) (VP (VBZ works)))": {
			"Parenthesis: The words around this parenthesis are understood after “said”, as what is said or thought."},
		"(S (S (NP-SBJ (NNP Kim)) (VP (MD will) (VP (VB order) (NP (NN tea))))) (CC and) (S (NP-SBJ (NNP Lee)) (VP (-NONE- *?*) (NP (NN coffee)))))": {
			"Gapping: The verb is left out after “Lee”: “will order” is understood again."},
		"(S (S (NP-SBJ (NNP Kim)) (VP (MD will) (VP (VB order) (NP (NN tea))))) (CC and) (S (NP-SBJ (NNP Lee)) (VP (-NONE- *?*) (ADVP (RB too)))))": {
			"Stripping: The predicate is left out after “Lee”: “will order tea” is understood again."},
		"(S (S (NP-SBJ (NNP Kim)) (VP (VBD spoke) (PP (IN to) (NP (NNP Al))))) (CC and) (S (NP-SBJ (NNP Lee)) (VP (MD will) (VP (-NONE- *?*)) (PP (IN to) (NP (NNP Jo))))))": {
			"Ellipsis: A verb phrase is left out after “will”: “spoke” is understood again."},
		"(S (S (NP-SBJ (NNP Kim)) (VP (VBD spoke) (PP (IN to) (NP (NNP Al))))) (CC and) (S (NP-SBJ (NNP Lee)) (VP (MD will) (VP (-NONE- *?*)) (NP-TMP (NN today)))))": {
			"Ellipsis: A verb phrase is left out after “will”: “spoke to Al” is understood again."},
		"(S (NP-SBJ (-NONE- *PRO*)) (VP (VBD Left) (ADVP (RB early))))": {
			"Understood subject: The subject of “Left” is left out, as in a diary or in speech. The context supplies it."},
		"(SBARQ (WHNP-1 (WP$ Whose)) (SQ (VBD did) (NP-SBJ (NNP Al)) (VP (VB read) (NP (NP (-NONE- *T*-1)) (NN book)))))": {
			"Question: “Whose” is understood after “read”."},
		`(S (NP-SBJ (NNP Al)) (VP (VBD found) (S (NP-SBJ (NP (PRP it)) (S (-NONE- *EXP*-1))) (ADJP-PRD (JJ hard))
			(S-1 (NP-SBJ (-NONE- *PRO*)) (VP (TO to) (VP (VB wait)))))))`: {
			"Extraposition: “It” holds the place of “to wait”, which is understood as what “hard” describes.", "Control: “Al” is understood as the subject of “wait”."},
		"(S (S (NP-SBJ (NN Someone)) (VP (VBD called))) (CC but) (S (NP-SBJ (PRP I)) (VP (VBP forget) (SBAR (WHNP (WP who)) (S (-NONE- *?*))))))": {
			"Sluicing: The rest of the question is left out after “who”. It is understood from “Someone called”."},
		`(SBARQ (WHNP-1 (WP What)) (SQ (VBD did) (NP-SBJ (NNP Kim)) (VP (VB shred) (NP (-NONE- *T*-1))
			(PP (IN without) (S-NOM (NP-SBJ (-NONE- *PRO*)) (VP (VBG reading) (NP (-NONE- *T*-1))))))))`: {
			"Question: “What” is understood as the object of “shred”.",
			"Control: “Kim” is understood as the subject of “reading”.",
			"Parasitic gap: “What” is understood as the object of “reading”. This gap is possible only because there is another for the same phrase."},
		"(S (NP-SBJ-1 (NP (PRP It)) (S (-NONE- *EXP*-2))) (VP (VBD was) (VP (VBN agreed) (NP (-NONE- *-1)) (S-2 " + toGo + "))))": {
			"Extraposition: “It” holds the place of “to go”, which is understood as the subject of “was agreed”.",
			"Passive: “It” is the subject, and holds the place of a clause that would be the object of “agreed” in the active."},
		"(NP ($ $) (CD 20) (-NONE- *U*))":       {"Unit: “$” is written before the number, but spoken after “20”."},
		"(VP (VB see) (NP (-NONE- *T*)))":       {"Gap: Something is understood as the object of “see”, but the analysis links it to no words of the sentence."},
		"[CP [DP_i what] [C' did you see t_i]]": {"Question: “what” is understood as the object of “see”."},
	} {
		var got []string
		for _, gap := range Gaps(sample.Parse(t, tree)) {
			got = append(got, gap.Construction+": "+gap.Text)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s\n got %q\nwant %q", tree, got, want)
		}
	}
}

func TestALongQuotationKeepsItsEnds(t *testing.T) {
	if got, want := quoted(`"a b c d e f g h i j,"`), "“a b c d e … i j”"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestEveryEmptyNodeIsExplained(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		s := sample.Sentence(t)
		gaps := Gaps(s)
		if len(gaps) != len(s.Empties) {
			t.Fatalf("%v: %d explanations", s.Tree, len(gaps))
		}
		for i, gap := range gaps {
			leaf := notation.NodeAt(s.Tree, gap.Node)
			if leaf.Word != s.Empties[i].Kind || leaf.Unsure != gap.Unsure || gap.Construction == "" ||
				!strings.HasSuffix(gap.Text, ".") || strings.Contains(gap.Text, "“”") {
				t.Fatalf("%v: %+v", s.Tree, gap)
			}
		}
	})
}
