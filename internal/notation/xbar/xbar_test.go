package xbar

import (
	"slices"
	"strings"
	"testing"

	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/notation/figure"
	"github.com/lacuna/lacuna/internal/sample"
)

func derived(t *testing.T, penn string, s Switches) *Tree {
	t.Helper()
	return New(grammar.Read(sample.Parse(t, penn).Tree), s)
}

const (
	whatDid  = "(SBARQ (WHNP-1 (WP What)) (SQ (VBD did) (NP-SBJ (NNP Becky)) (VP (VB buy) (NP (-NONE- *T*-1)))) (. ?))"
	hasGiven = "(S (NP-SBJ (PRP She)) (VP (VBZ has) (VP (VBN given) (NP (PRP him)) (NP (PRP it)))))"
	whoThink = "(SBARQ (WHNP-1 (WP Who)) (SQ (VBP do) (NP-SBJ (PRP you)) (VP (VB think) (SBAR (-NONE- 0) (S (NP-SBJ (-NONE- *T*-1)) (VP (VBD left)))))))"
	cluster  = "(S (NP-SBJ (PRP I)) (VP (VP (VBD gave) (NP (PRP him)) (NP (DT this))) (CC and) (VP (NP (PRP her)) (NP (DT that)))))"
	jos      = "(NP (NP (NNP Jo) (POS 's)) (JJ old) (NN dog))"
)

func TestTheDefaultTree(t *testing.T) {
	const want = "[CP [DP_1 [D' [D What]]] [C' [C_2 did] [TP [DP [D' [D ∅] [NP [N' [N Becky]]]]] [T' [T t_2] [VP [V' [V buy] [DP t_1]]]]]]]"
	if got := derived(t, whatDid, Switches{}).View(figure.Options{}).Square(); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestAnalysesAndSwitches(t *testing.T) {
	for _, c := range []struct {
		penn     string
		switches Switches
		part     string
	}{
		{hasGiven, Switches{}, "[T +pres] [VP [V has] [VP [V given] [DP [D him]] [DP [D it]]]]"},
		{"(S (NP-SBJ (DT A) (NML (CD ten) (HYPH -) (NN year)) (HYPH -) (JJ old)) (VP (VBD had) (NP (PP (IN after) (HYPH -) (NP (NN school))) (NNS plans))))",
			Switches{}, "[N ten-year-old]]] [T' [T +past] [VP [V had] [DP [D ∅] [NP [AdjP [Adj after-school]]"},
		{hasGiven, Switches{VToT: true, IP: true}, "[I' [I_1 has] [VP [V t_1] [VP"},
		{hasGiven, Switches{Shells: true, InternalSubjects: true}, "[vP [DP t_1] [v' [v_2 given] [VP [DP [D him]] [V' [V t_2] [DP [D it]]]]]]"},
		{cluster, Switches{}, "[Conj and] [VP [V ∅] [DP [D her]] [DP [D that]]]"},
		{cluster, Switches{Shells: true}, "[Conj and] [vP [v ∅] [VP [DP [D her]] [V' [V ∅] [DP [D that]]]]]"},
		{whoThink, Switches{Cyclic: true}, "[V think] [CP [DP t_1] [C' [C ∅] [TP [DP t_1]"},
		{whatDid, Switches{Copies: true}, "[T ~did~_2] [VP [V buy] [DP ~What~_1]]"},
		{jos, Switches{}, "[DP [DP [D ∅] [NP [N Jo]]] [D' [D 's] [NP [AdjP [Adj old]] [N' [N dog]]]]]"},
		{jos, Switches{NP: true}, "[NP [PossP [NP [N Jo]] [Poss 's]] [N' [AdjP [Adj old]] [N' [N dog]]]]"},
		{"(NP (`` “) (PRP Me) (. ?) ('' ”))", Switches{}, "[CP [DP [D Me]] [C' [C ∅] [TP ∅]]]"},
		{sample.Relative, Switches{}, "[N' [N film]] [CP [DP_1 Op] [C' [C ∅] [TP"},
		{"(S (NP-SBJ (PRP I)) (VP (VBD said) (NP-TMP (NN today)) (SBAR (IN that) (S (NP-SBJ (PRP it)) (VP (VBD fell))))))", Switches{}, "[V said] [CP t_1]]"},
		{"(S (NP-SBJ (NP (DT A) (NN man)) (SBAR (-NONE- *ICH*-1))) (VP (VBD came) (SBAR-1 (WHNP-2 (WP who)) (S (NP-SBJ (-NONE- *T*-2)) (VP (VBD sang))))))", Switches{}, "[V came]]]] [CP_1"},
		{"(S (NP-SBJ (PRP She)) (VP (VBZ is) (UCP-PRD (ADJP (JJ ill)) (CC and) (PP (IN in) (NP (PRP it))))))", Switches{}, "[ConjP [AdjP [Adj ill]] [Conj' [Conj and] [PP"},
		{"(S (NP-SBJ (PRP She)) (VP (VBZ is) (ADVP-TMP (RB always)) (ADJP-PRD (JJ late))))", Switches{}, "[T_1 is] [VP [AdvP [Adv always]] [V' [V t_1] [AdjP"},
		{"(S (NP-SBJ (PRP It)) (VP (VBZ bites) (SBAR-TMP (WHADVP-1 (WRB when)) (FRAG (ADJP (JJ hungry)) (ADVP (-NONE- *T*-1))))))", Switches{}, "[T' [T ∅] [AdjP [Adj hungry]]] [AdvP t_1]"},
		{"(S (NP-SBJ (PRP You)) (VP (VBP need) (RB n't) (VP (VB go))))", Switches{}, "[T need] [NegP"},
		{"(SINV (ADVP-1 (RB so)) (VP (VBD did) (ADVP (-NONE- *T*-1))) (NP-SBJ (PRP I)))", Switches{}, "[C_2 did] [TP [DP [D I]] [T' [T t_2] [VP [VP ∅]"},
		{"(SBAR (IN as) (SINV (VP (VBD did) (VP (-NONE- *?*))) (NP-SBJ (PRP I))))", Switches{}, "[C as] [CP [C_1 did] [TP [DP [D I]] [T' [T t_1] [VP ∅]]]]"},
		{"(S (NP-SBJ (PRP I)) (VP (VBD left) (NAC (CC but) (NP (PRP he)))))", Switches{}, "[ConjP [Conj but] [DP [D he]]]"},
		{"(S (NP-SBJ (PRP I)) (NFP 4) (VP (VBD won)))", Switches{}, "[TP [DP [D I]] [T' [T +past] [VP [V won]]]]"},
		{"(S (NP-SBJ (NNP Jo) (POS 's)) (VP (VBD won)))", Switches{}, "[D' [D 's] [NP ∅]]"},
		{"(S (NP-SBJ (NNP Jo) (POS 's)) (VP (VBG winning)))", Switches{}, "[N Jo]]] [D 's]] [T'"},
		{"(SINV (CC Neither) (VBD did) (NP-SBJ (PRP I)) (VP (-NONE- *?*)))", Switches{}, "[CP [AdvP [Adv Neither]] [C' [C_1 did]"},
		{"(SQ (VBD Did) (RB n't) (S (S (NP-SBJ (PRP he)) (VP (VB sing))) (CC and) (S (NP-SBJ (PRP she)) (VP (VB dance)))))", Switches{}, "[C_1 [T Did] [Neg n't]] [TP [TP"},
		{"(SINV (ADVP (RB Never)) (VBD did) (S (S (NP-SBJ (PRP he)) (VP (VB sing))) (CC or) (S (NP-SBJ (PRP she)) (VP (VB dance)))))", Switches{}, "[CP [AdvP [Adv Never]] [C' [C_1 did] [TP [TP"},
		{"(SQ (VBD Did) (S (S (NP-SBJ (PRP he)) (VP (VB sing))) (CC and) (S (NP-SBJ (PRP she)) (VP (VB dance)))))", Switches{}, "[T t_1] [VP [V sing]]]] [Conj and] [TP [DP [D she]] [T' [T t_1]"},
		{"(S (NP-SBJ (PRP It)) (VP (VBZ is) (CONJP (RB not) (RB only)) (ADJP-PRD (ADJP (JJ big)) (CC but) (ADJP (JJ red)))))", Switches{}, "[V is] [AdjP [Conj [Conj not] [Conj only]] [AdjP [Adj big]]"},
		{"(S (NP-SBJ-1 (PRP He)) (VP (VBZ seems) (PP (IN to) (NP (PRP me))) (S (NP-SBJ (-NONE- *-1)) (VP (TO to) (VP (VB know))))))", Switches{}, "[V seems] [PP [P to] [DP [D me]]] [TP"},
		{"(SBARQ (WHPP-1 (IN To) (WHNP (WP whom))) (SQ (VBD did) (NP-SBJ (PRP he)) (VP (VB send) (NP (PRP it)) (PP (-NONE- *T*-1)))))", Switches{}, "[VP [V send] [DP [D it]] [PP t_1]]"},
		{"(S (NP-SBJ_k (PRP It)) (VP (VBD was) (VP (VBN sold) (NP (-NONE- *_k)))))", Switches{}, "[V sold] [DP t_k]"},
		{"(S (NP-SBJ (PRP It)) (VP (VBD arrived)))", Switches{InternalSubjects: true}, "[VP [V arrived] [DP t_1]]"},
		{"(S (NP-SBJ (PRP It)) (VP (VBD barked)))", Switches{InternalSubjects: true}, "[VP [DP t_1] [V barked]]"},
		{"(NP (NP (NP (NNP Jo) (POS 's)) (NN photo)) (PP (IN of) (NP (PRP herself))))", Switches{NP: true}, "[PossP [NP_1 [N Jo]]"},
	} {
		c.switches.HideBars = true
		if got := derived(t, c.penn, c.switches).View(figure.Options{}).Square(); !strings.Contains(got, c.part) {
			t.Errorf("%+v\n got %s\nwant %s", c.switches, got, c.part)
		}
	}
}

func TestAnArrowNamesTheIslandThatItLeaves(t *testing.T) {
	const bought = "(S (NP-SBJ (PRP he)) (VP (VBD bought) (NP (-NONE- *T*-1))))"
	for rest, want := range map[string]string{
		"(NP-SBJ (PRP you)) (VP (VB say) (SBAR (IN that) " + bought + "))":                                      "",
		"(NP-SBJ (PRP you)) (VP (VB ask) (SBAR (IN whether) " + bought + "))":                                   "wh-island",
		"(NP-SBJ (PRP you)) (VP (VB cry) (SBAR-PRP (IN because) " + bought + "))":                               "adjunct island",
		"(NP-SBJ (PRP you)) (VP (VB hear) (NP (DT the) (NN claim) (SBAR (IN that) " + bought + ")))":            "complex NP island",
		"(NP-SBJ (NP (NNS pictures)) (PP (IN of) (NP (-NONE- *T*-1)))) (VP (VB fall))":                          "subject island",
		"(NP-SBJ (PRP you)) (VP (VB see) (NP (NP (NNP Jo)) (CC and) (NP (-NONE- *T*-1))))":                      "coordinate structure island",
		"(NP-SBJ (PRP you)) (VP (VP (VB cook) (NP (-NONE- *T*-1))) (CC and) (VP (VB eat) (NP (-NONE- *T*-1))))": "",
		"(NP-SBJ (PRP you)) (VP (VB sit) (PP-LOC (IN beside) (NP (-NONE- *T*-1))))":                             "",
		"(NP-SBJ (PRP you)) (VP (VB sell) (NP (-NONE- *T*-1)) (SBAR-TMP (IN after) " + bought + "))":            parasitic,
		"(NP-SBJ (PRP you)) (VP (VB take) (NP (NP (-NONE- *T*-1)) (NN car)))":                                   "left branch island",
		"(SBAR (IN that) " + bought + ") (VP (VB upset) (NP (PRP us)))":                                         "subject island",
		"(NP-SBJ (PRP you)) (VP (VB say) (SBAR (IN that) (S (NP-SBJ (-NONE- *T*-1)) (VP (VBD fell)))))":         thatTrace,
		"(NP-SBJ (PRP you)) (VP (VB say) (SBAR (-NONE- 0) (S (NP-SBJ (-NONE- *T*-1)) (VP (VBD fell)))))":        "",
	} {
		for _, s := range []Switches{{}, {Cyclic: true, NP: true}} {
			got := ""
			for _, link := range derived(t, "(SBARQ (WHNP-1 (WP What)) (SQ (VBD did) "+rest+"))", s).View(figure.Options{}).Links {
				got += link.Note
			}
			if got != want {
				t.Errorf("%s under %+v: got %q, want %q", rest, s, got, want)
			}
		}
	}
}

func TestAReflexiveIsBoundOnlyByWhatAgreesWithIt(t *testing.T) {
	for subject, bound := range map[string]bool{
		"(NNP John)": true, "(NNP Mary)": false, "(NNP Mary) (NNP Smith)": false, "(NNP Kim)": true,
		"(DT the) (NN queen)": false, "(DT the) (NN cook)": true, "(DT the) (NNS cooks)": false, "(PRP I)": false,
	} {
		notes := derived(t, "(S (NP-SBJ "+subject+") (VP (VBD hurt) (NP (PRP himself))))", Switches{}).Notes()
		if strings.Contains(notes[0].Text, "is obeyed") != bound {
			t.Errorf("%s: %s", subject, notes[0].Text)
		}
	}
}

func TestNotesFollowTheDerivation(t *testing.T) {
	var got []string
	for _, note := range derived(t, "(SQ (VBZ Has) (RB n't) (NP-SBJ (PRP she)) (VP (VBN left)))", Switches{}).Notes() {
		got = append(got, note.Text)
	}
	if want := []string{"“Has” moves from V to T.", "“Hasn't” moves from T to C."}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestCoindexingIsJudgedByThePrinciples(t *testing.T) {
	const (
		clause    = "(S (NP-SBJ (NNP Al)) (VP (VBD hit) (NP (PRP him))))"
		embedded  = "(S (NP-SBJ (NNP Al)) (VP (VBD said) (SBAR (-NONE- 0) (S (NP-SBJ (PRP he)) (VP (VBD hit) (NP (NNP Bo)))))))"
		possessor = "(S (NP-SBJ (NP (NNP Al) (POS 's)) (NN son)) (VP (VBD hit) (NP (PRP himself))))"
		ecm       = "(S (NP-SBJ (NNP Al)) (VP (VBD wanted) (S (NP-SBJ (PRP him)) (VP (TO to) (VP (VB go))))))"
		own       = "(S (NP-SBJ (NNP Al)) (VP (VBD hit) (NP (PRP$ his) (NN dog))))"
	)
	for _, c := range [][4]string{
		{clause, "Al", "him", "Principle B is broken"}, {ecm, "Al", "him", "Principle B is broken"},
		{embedded, "Al", "he", "Principle C is obeyed"}, {embedded, "he", "Bo", "Principle C is broken"},
		{possessor, "Al", "himself", "Principle A is broken: “Al” does not c-command"}, {possessor, "son", "himself", "Principle C is obeyed"},
		{own, "his", "Al", "Principle B is obeyed"},
	} {
		for _, s := range []Switches{{}, {NP: true, InternalSubjects: true}} {
			x := derived(t, c[0], s)
			words := x.View(figure.Options{}).Leaves()
			number := func(word string) int {
				return words[slices.IndexFunc(words, func(w *figure.Item) bool { return w.Text == word })].Node
			}
			if x.Coindex(number(c[1]), number(c[2])); !strings.HasPrefix(x.Verdict, c[3]) {
				t.Errorf("%s and %s in %s: %s", c[1], c[2], c[0], x.Verdict)
			}
		}
	}
}
