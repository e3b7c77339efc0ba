package empty

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/lacuna/lacuna/engine/syntax"
)

// rareModel learns from the trees that have a displaced phrase or an adjunct gerund, and from a few of the others.
var rareModel = sync.OnceValue(func() *Model {
	trees := everyNth(25, 0)
	for _, tree := range allTrees() {
		if text := tree.String(); strings.Contains(text, "*ICH*") || strings.Contains(text, "*RNR*") || strings.Contains(text, "(IN without)") {
			trees = append(trees, tree)
		}
	}
	return Train(Corpus{Main: trees}, smallSettings(), func(string) {})
})

func TestDisplacementThatTheParserDidNotBracket(t *testing.T) {
	for brackets, want := range map[string]string{
		"(S (NP (DT A) (NN sketch)) (VP (VBD emerged) (PP (IN of) (NP (DT the) (NN thief)))))":                                        "A sketch *ICH*<of> emerged of the thief",
		"(S (NP (DT A) (NN boy)) (VP (VBD entered) (SBAR (WHNP (WP who)) (S (VP (VBD knew) (NP (PRP us)))))))":                        "A boy *ICH*<who> entered who *T*<who> knew us",
		"(S (NP (PRP She)) (VP (VP (VBD talked) (PP (IN to))) (CC and) (VP (VBD argued) (PP (IN with) (NP (PRP him))))))":             "She talked to *RNR*<him> and argued with *RNR*<him> him",
		"(SBARQ (WHNP (WP What)) (SQ (VBD did) (NP (PRP he)) (VP (VB sell) (PP (IN without) (S (VP (VBG cleaning)))))))":              "What did he sell *T*<What> without *PRO* cleaning *T*<What>",
		"(SBARQ (WHNP (WP What)) (SQ (VBD did) (NP (PRP he)) (VP (VB sell) (PP (IN without) (S (VP (VBG telling) (NP (PRP us))))))))": "What did he sell *T*<What> without *PRO* telling us",
	} {
		if got := silences(rareModel().Recover(parse(t, brackets), Options{Parsed: true}).Tree); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestAGapIsFoundInAnIslandIfNothingElseLacksOne(t *testing.T) {
	const question = "(SBARQ (WHNP (WP What)) (SQ (VBD did) (NP (PRP she)) (VP (VB meet) %s)))"
	for rest, want := range map[string]string{
		"(NP (NP (NNS men)) (SBAR (WHNP (WP who)) (S (VP (VBD bought)))))":                                  "meet men who *T*<who> bought *T*<What>",
		"(NP (NP (NNP Ann)) (CC and))":                                                                      "meet Ann and *T*<What>",
		"(PP (IN for) (NP (NP (NNS talks)) (SBAR (WHNP (WDT which)) (S (NP (PRP we)) (VP (VBD wanted))))))": "meet *T*<What> for talks which we wanted *T*<which>",
	} {
		if got := silences(smallModel().Recover(parse(t, fmt.Sprintf(question, rest)), Options{}).Tree); !strings.HasSuffix(got, want) {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestAPassiveDoesNotRaiseAndACleftIsNoExtraposition(t *testing.T) {
	for brackets, want := range map[string]string{
		"(S (NP (PRP It)) (VP (VBD was) (VP (VBN begun) (S (VP (TO to) (VP (VB help) (NP (PRP us))))))))": "It was begun *<It> *PRO*",
		"(S (NP (PRP It)) (VP (VBD began) (S (VP (TO to) (VP (VB rain))))))":                              "It began *<It> to rain",
		"(S (NP (PRP It)) (VP (VBD was) (NP (NNP Ann)) (SBAR (WHNP (WP who)) (S (VP (VBD called))))))":    "It was Ann who *T*<who> called",
	} {
		if got := silences(smallModel().Recover(parse(t, brackets), Options{}).Tree); !strings.HasPrefix(got, want) {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

// wantMarked checks that a rule puts back a tree's empty nodes, and that marking twice changes nothing more.
func wantMarked(t *testing.T, rule func(*node), want string) {
	t.Helper()
	root := read(parse(t, want).Overt())
	smallModel().verbs.annotate(root)
	for range 2 {
		rule(root)
		if got := write(root).Children[0].String(); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestMarkEllipsis(t *testing.T) {
	for _, want := range []string{
		"(S (S (NP-SBJ=1 (NNP Al)) (VP (MD will) (VP (VB drink) (NP=2 (NN tea))))) (CC and) (S (NP-SBJ=1 (NNP Bo)) (VP (-NONE- *?*) (NP=2 (NN milk)))))",
		"(S (S (NP-SBJ=1 (NNP Al)) (VP (VBZ wants) (S (VP (TO to) (VP (VB study) (NP=2 (NN law))))))) (CC and) (S (NP-SBJ=1 (NNP Bo)) (VP (-NONE- *?*) (NP=2 (NN art)))))",
		"(S (S (NP-SBJ (NNP Al)) (VP (VBD drank) (NP (NN tea)))) (CC and) (S (NP-SBJ (NNP Bo)) (VP (VBD did) (ADVP (RB too)))))",
		"(S (S (NP-SBJ=1 (NNP Al)) (VP (VBD left) (ADVP (RB early)))) (CC and) (S (NP-SBJ=1 (NNP Bo)) (VP (-NONE- *?*) (ADVP (RB as) (RB well)))))",
		"(S (NP-SBJ (PRP I)) (VP (VBP wonder) (SBAR (WHADVP (WRB why)) (S (-NONE- *?*)))))",
		"(VP (VBD ate) (SBAR-ADV (IN though) (S (NP-SBJ (PRP I)) (VP (VBP forget) (SBAR (WHNP (WP what)) (S (-NONE- *?*)))))))",
		"(VP (VB say) (SBAR (SBAR (IN if) (S (NP-SBJ (PRP he)) (VP (VBD left)))) (CC and) (SBAR (WHADVP (WRB why)) (S (-NONE- *?*)))))",
		"(S (NP-SBJ (DT That)) (VP (VBZ is) (SBAR-PRD (WHADVP (WRB why)))))",
		"(S (NP-SBJ (DT The) (NN question)) (VP (VBZ is) (SBAR-PRD (WHADVP (WRB why)) (S (-NONE- *?*)))))",
		"(VP (VB wonder) (SBAR (WHPP (WHNP (WP what)) (IN for)) (S (-NONE- *?*))))",
		"(NP (NP (DT no) (NN idea)) (SBAR (WHADVP (WRB why)) (S (-NONE- *?*))))",
		"(NP (NP (DT the) (NN reason)) (SBAR (WHADVP (WRB why))))",
		"(UCP (S (NP-SBJ (PRP He)) (VP (VBD left))) (CC but) (SBAR (WHADVP (WRB why)) (S (-NONE- *?*))))",
	} {
		wantMarked(t, markEllipsis, want)
	}
}

func TestGappingIsNumberedAfterTheLinks(t *testing.T) {
	root := read(parse(t, "(S (S (NP-SBJ (NNP Al)) (VP (VBD tried) (S (NP-SBJ (-NONE- *PRO*)) (VP (TO to) (VP (VB eat) (NP (NN ham))))))) (CC and) (S (NP-SBJ (NNP Bo)) (VP (NP (NN jam)))))"))
	smallModel().verbs.annotate(root)
	root.emptyLeaves()[0].antecedent = root.firstLeaf().parent
	markEllipsis(root)
	const want = "(S (S (NP-SBJ-1=2 (NNP Al)) (VP (VBD tried) (S (NP-SBJ (-NONE- *PRO*-1)) (VP (TO to) (VP (VB eat) (NP=3 (NN ham))))))) (CC and) (S (NP-SBJ=2 (NNP Bo)) (VP (-NONE- *?*) (NP=3 (NN jam)))))"
	if got := write(root).Children[0].String(); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestBeRepeatsAnEarlierPredicate(t *testing.T) {
	const ill = "(S (S (NP-SBJ (NNP Al)) (VP (VBZ is) (ADJP-PRD (JJ ill)))) (CC and) "
	for _, want := range []string{
		ill + "(S (NP-SBJ (NNP Bo)) (VP (VBZ is) (RB not) (ADJP-PRD (-NONE- *?*)) (ADVP (RB yet)))))",
		ill + "(S (NP-SBJ (NNP Bo)) (VP (MD will) (VP (VB be) (ADJP-PRD (-NONE- *?*))))))",
		ill + "(S (ADVP (RB there)) (NP-SBJ (PRP it)) (VP (VBZ is))))",
		ill + "(SBAR (IN as) (S (NP-SBJ (PRP it)) (VP (VBZ is)))))",
		"(S (NP-SBJ (NNP Al)) (VP (VBZ is) (VP (VBG going) (SBAR-ADV (IN if) (S (NP-SBJ (NNP Bo)) (VP (VBZ is) (VP (-NONE- *?*))))))))",
		"(S (NP-SBJ (PRP It)) (VP (VBZ is) (VP (VBG going) (S (VP (TO to) (VP (VB be)))))))",
		"(S (S (NP-SBJ (PRP I)) (VP (VBP think))) (ADVP (RB therefore)) (S (NP-SBJ (PRP I)) (VP (VBP am))))",
	} {
		wantMarked(t, markElidedPredicates, want)
	}
}

func TestAModalBeforeAnObjectHasLostItsVerb(t *testing.T) {
	const model = "(S (S (NP-SBJ (NNP Al)) (VP (MD will) (VP (VB drink) (NP (NN tea))))) (CC but) "
	for _, want := range []string{
		model + "(S (NP-SBJ (NNP Bo)) (VP (MD will) (RB not) (VP (-NONE- *?*)) (NP (NN milk)))))",
		model + "(S (NP-SBJ (PRP I)) (VP (MD can) (NP-VOC (NN sir)))))",
		"(S (NP-SBJ (PRP They)) (VP (MD can) (NP (NNS peaches))))",
	} {
		wantMarked(t, markPseudogaps, want)
	}
}

func TestHaveAndDoMayBeLeftWithoutTheirVerb(t *testing.T) {
	than := func(verb, end string) string {
		return "(VP (VBD " + verb + ") (NP (NP (JJR more)) (SBAR (IN than) (S (NP-SBJ (NNP Jo)) (VP (VBD did) " + end + "(NP (NNS figs)))))))"
	}
	for _, want := range []string{
		"(S (NP-SBJ (PRP I)) (VP (MD should) (VP (VB have) (VP (-NONE- *?*)) (ADVP (RB too)))))",
		"(S (NP-SBJ (PRP I)) (VP (MD should) (VP (VB have) (NP (NN tea)))))",
		"(S-IMP (INTJ (UH Please)) (VP (VB do) (VP (-NONE- *?*))))",
		"(S (NP-SBJ (DT That)) (VP (MD will) (VP (VB do))))",
		than("ate", "(VP (-NONE- *?*)) "),
		than("did", ""),
	} {
		wantMarked(t, markStrandedAuxiliaries, want)
	}
}

func TestGoldEmptyNodesAreCarriedByPosition(t *testing.T) {
	const goldTree = "(NP (NP (NNS maps)) (SBAR (WHNP-1 (-NONE- 0)) (S (NP-SBJ-2 (PRP we)) (VP (VBD tried) (S (NP-SBJ (-NONE- *PRO*-2))" +
		" (VP (TO to) (VP (VB draw) (NP (-NONE- *T*-1)) (PP (IN at) (NP (NN home))))))))))"
	for parsed, want := range map[string]string{
		// The last phrase is attached too high.
		"(NP (NP (NNS maps)) (SBAR (S (NP (PRP we)) (VP (VBD tried) (S (VP (TO to) (VP (VB draw)))) (PP (IN at) (NP (NN home)))))))": "maps 0 we tried *PRO*<we> to draw *T*<0> at home",
		// With no SBAR there is no filler, and so no gap.
		"(S (NP (NNS maps)) (NP (PRP we)) (VP (VBD tried) (S (VP (TO to) (VP (VB draw) (PP (IN at) (NP (NN home))))))))": "maps we tried *PRO*<we> to draw at home",
	} {
		root := read(parse(t, parsed))
		smallModel().verbs.annotate(root)
		decide(root, hide(smallModel().mended(parse(t, goldTree))).carryTo(root), latest)
		if got := silences(write(root)); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestHidingDisplacementKeepsTheWords(t *testing.T) {
	hidden := 0
	for _, tree := range everyNth(4, 0) {
		if root := smallModel().mended(tree); hideDisplacement(root) {
			hidden++
			if got := write(root); !slices.EqualFunc(got.Words(), tree.Words(), func(a, b *syntax.Node) bool { return a.Word == b.Word }) {
				t.Fatalf("%v became %v", tree, got)
			}
		}
	}
	if hidden < 100 {
		t.Errorf("only %d trees were changed", hidden)
	}
}

func TestAThatWithAGapAfterAPassiveIsNoQuestion(t *testing.T) {
	for auxiliary, want := range map[string]bool{"were": false, "had": true} {
		root := read(parse(t, "(VP (VBD "+auxiliary+") (VP (VBN identified) (SBAR (WHNP (WDT that)) (S (VP (VBP matter))))))"))
		smallModel().annotate(root)
		if got := belongsToVerb(root.children[0].at(1).at(1)); got != want {
			t.Errorf("after %s: got %v", auxiliary, got)
		}
	}
}

func TestAVerbsOwnClauseIsNotDisplaced(t *testing.T) {
	const relative = "(SBAR (WHNP (WP who)) (S (VP (VBD won))))"
	for phrase, want := range map[string]bool{
		"(VP (VBD lined) (NP (NNS walls)))":                                    true,
		"(VP (VBD came) (: :) (NP (NNS ants)))":                                false,
		"(VP (VBZ knows) " + relative + ")":                                    true,
		"(VP (VBD said) (SBAR (IN that) (S (NP (PRP we)) (VP (VBD won)))))":    true,
		"(VP (VBN formed) (S-PRP (VP (TO to) (VP (VB help)))))":                true,
		"(VP (VBD found) (PRT (RP out)) " + relative + ")":                     true,
		"(VP (VBD came) (PRT (RP in)) " + relative + ")":                       false,
		"(VP (VBD came) " + relative + ")":                                     false,
		"(VP (VBD knew) (SBAR (IN than) (S (NP (PRP we)) (VP (VBD feared)))))": false,
	} {
		parts := read(parse(t, phrase)).children[0].overt
		if got := belongsToVerb(parts[len(parts)-1]); got != want {
			t.Errorf("%s: got %v", phrase, got)
		}
	}
}

func TestEveryConjunctThatLacksTheSharedPhraseGetsItsTrace(t *testing.T) {
	root := read(parse(t, "(VP (VP (VB wash) (NP (-NONE- *RNR*-1))) (, ,) (VP (VB eat) (NP (NN tea))) (CC and) (VP (VB look) (PP (IN at))) (NP-1 (NNS cups)))"))
	smallModel().annotate(root)
	root.emptyLeaves()[0].given = false
	shareAmongAll(root)
	if got, want := silences(write(root)), "wash *RNR*<cups> , eat tea and look at *RNR*<cups> cups"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestWhatCannotHaveBeenDisplacedIsNot(t *testing.T) {
	for _, brackets := range []string{
		"(S (S (NP (NNP Ann)) (VP (VBD hit))) (CC and) (S (NP (PRP I)) (VP (VBD caught) (NP (PRP her)))))",
		"(S (S (NP (NNP Ann)) (VP (VBD washed))) (, ,) (RB so) (S (NP (NNP Bo)) (VP (VBD dried) (NP (DT the) (NNS cups)))))",
		"(S (NP (PRP He)) (VP (VP (VBD left)) (CC and) (VP (VBD raised) (NP (DT the) (NN alarm)))))",
		"(S (NP-SBJ (DT A) (NN sketch)) (VP (VBD emerged) (PP-TMP (IN about) (NP (NN noon)))))",
		"(S-CLF (NP-SBJ (PRP It)) (VP (VBD was) (NP-PRD (DT a) (NN boy)) (NP-TMP (NN today)) (SBAR (WHNP (WP who)) (S (VP (VBD knew) (NP (PRP us)))))))",
	} {
		if got := silences(rareModel().Recover(parse(t, brackets), Options{Parsed: true}).Tree); strings.Contains(got, shared) || strings.Contains(got, extraposed) {
			t.Errorf("got %s", got)
		}
	}
}

func TestOnlyAVerbThatNeedsAnObjectSharesTheNextVerbs(t *testing.T) {
	for alone, want := range map[rate]bool{unknown: true, never: false, seldom: false, often: true} {
		phrase := read(parse(t, "(VP (VP (VBD flinched)) (CC and) (VP (VBD shut) (NP (NNS doors))))")).children[0]
		phrase.at(0).verb().frame.alone = alone
		if got := isNoSharedObject(phrase.at(2).at(1), phrase.at(0)); got != want {
			t.Errorf("alone at rate %d: got %v", alone, got)
		}
	}
}

func TestAnAdverbialsObjectIsNotShared(t *testing.T) {
	for tag, want := range map[string]bool{"DIR": true, "CLR": false} {
		phrase := read(parse(t, "(VP (VP (VBD took)) (CC and) (VP (VBD went) (PP-"+tag+" (IN into) (NP (PRP it)))))")).children[0]
		phrase.at(0).verb().frame.alone = never
		if got := isNoSharedObject(phrase.at(2).at(1).at(1), phrase.at(0)); got != want {
			t.Errorf("under %s: got %v", tag, got)
		}
	}
}

func TestAPhraseAfterTheNextVerbsObjectIsNotShared(t *testing.T) {
	phrase := read(parse(t, "(VP (VP (VBD signed)) (CC and) (VP (VBD sent) (NP (PRP it)) (PP (IN to) (NP (NNS banks)))))")).children[0]
	first, second := phrase.at(0), phrase.at(2)
	first.verb().frame.alone = never
	if it, banks := isNoSharedObject(second.at(1), first), isNoSharedObject(second.at(2).at(1), first); it || !banks {
		t.Errorf("ruled out: it %v, banks %v", it, banks)
	}
}

func TestTheSubjectsOfCommandsOpenersAndWorth(t *testing.T) {
	for brackets, want := range map[string]string{
		"(S (NP-SBJ (PRP It)) (VP (VBZ is) (ADJP-PRD (JJ worth) (S (VP (VBG seeing))))))":                                  "It is worth *PRO* seeing",
		"(S (S-ADV (VP (TO To) (VP (VB be) (ADJP-PRD (JJ fair))))) (, ,) (NP-SBJ (PRP it)) (VP (VBD won)))":                "*PRO* To be fair , it won",
		"(S-IMP (NP (NNP ALAN)) (VP (VB Wait)))":                                                                           "ALAN *PRO* Wait",
		"(SBARQ (S-PRP (VP (TO To) (VP (VB win)))) (, ,) (WHNP (WP what)) (SQ (MD must) (NP-SBJ (PRP we)) (VP (VB buy))))": "*PRO*<we> To win , what must we buy *T*<what>",
	} {
		if got := silences(smallModel().Recover(parse(t, brackets), Options{}).Tree); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestAPassivesSubjectDoesNotControlWhatItsAgentDoes(t *testing.T) {
	const wait = "(TO to) (VP (VB wait))"
	for _, c := range []struct {
		verb, deed string
		controlled bool
	}{{"agreed", wait, false}, {"built", wait, true}, {"opened", "(VBG using) (NP (NNS keys))", false}, {"caught", "(VBG eating)", true}} {
		root := read(parse(t, "(S (NP-SBJ (PRP It)) (VP (VBD was) (VP (VBN "+c.verb+") (S (NP-SBJ (-NONE- *PRO*)) (VP "+c.deed+")))))"))
		smallModel().annotate(root)
		if got := antecedents(root.emptyLeaves()[0], latest); len(got) > 0 != c.controlled {
			t.Errorf("%s: %d candidates", c.verb, len(got))
		}
	}
}

func TestAConcededPhraseLeavesAGapAndAnAdverbDoesNot(t *testing.T) {
	const lost = " (, ,) (NP-SBJ (PRP we)) (VP (VBD lost)))"
	for brackets, want := range map[string]string{
		"(S (SBAR-ADV (VP (VB Try)) (IN as) (S (NP-SBJ (PRP we)) (VP (MD might))))" + lost:    "Try as we might *T*<Try> , we lost",
		"(S (SBAR-TMP (ADVP (RB Just)) (IN as) (S (NP-SBJ (PRP we)) (VP (VBD came))))" + lost: "Just as we came , we lost",
	} {
		if got := silences(smallModel().Recover(parse(t, brackets), Options{}).Tree); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestAPhraseThatItsVerbSelectsIsNotDisplaced(t *testing.T) {
	for phrase, want := range map[string]bool{
		"(VP (VBZ consists) (PP (IN of) (NP (NNS pages))))":    true,
		"(VP (VBD boasted) (PP-CLR (IN of) (NP (NNS pigs))))":  true,
		"(VP (VBD appeared) (PP-CLR (IN of) (NP (NNS pigs))))": false,
		"(VP (VBD surfaced) (PP (IN of) (NP (NNS pigs))))":     false,
		"(VP (VBD was) (PP-PRD (IN of) (NP (NN use))))":        true,
	} {
		if got := staysPut(read(parse(t, phrase)).children[0].at(1)); got != want {
			t.Errorf("%s: got %v", phrase, got)
		}
	}
}

func TestAnExpletiveStandsOnlyForAClauseThatCouldBeTheSubject(t *testing.T) {
	const leave = "(VP (TO to) (VP (VB leave)))"
	for clause, want := range map[string]int{
		"(S (NP-SBJ (-NONE- *PRO*)) " + leave + ")":                          1,
		"(S (NP-SBJ (-NONE- *)) " + leave + ")":                              0,
		"(S-PRP (NP-SBJ (-NONE- *PRO*)) " + leave + ")":                      0,
		"(SBAR (WHNP (-NONE- 0)) (S (NP-SBJ (-NONE- *PRO*)) " + leave + "))": 0,
	} {
		root := read(parse(t, "(S (NP-SBJ (NP (PRP It)) (S (-NONE- *EXP*))) (VP (VBD seemed) "+clause+"))"))
		if got := antecedents(root.emptyLeaves()[0], latest); len(got) != want {
			t.Errorf("%s: %d candidates", clause, len(got))
		}
	}
}

func TestAnItThatWillsIsNoExpletive(t *testing.T) {
	for verb, want := range map[string]int{"wanted": 0, "helped": 1, "hurt": 1} {
		root := read(parse(t, "(S (NP-SBJ (NP (PRP It)) (S (-NONE- *EXP*))) (VP (VBD "+verb+") (S (NP-SBJ (-NONE- *PRO*)) (VP (TO to) (VP (VB leave))))))"))
		if got := antecedents(root.emptyLeaves()[0], latest); len(got) != want {
			t.Errorf("%s: %d candidates", verb, len(got))
		}
	}
}

func TestAPassiveItIsAnExpletiveOnlyAfterAVerbOfResolvingOrRuling(t *testing.T) {
	for verb, want := range map[string]int{"designed": 0, "decided": 1, "forbidden": 1} {
		root := read(parse(t, "(S (NP-SBJ (NP (PRP It)) (S (-NONE- *EXP*))) (VP (VBD was) (VP (VBN "+verb+") (S (NP-SBJ (-NONE- *PRO*)) (VP (TO to) (VP (VB leave)))))))"))
		if got := antecedents(root.emptyLeaves()[0], latest); len(got) != want {
			t.Errorf("%s: %d candidates", verb, len(got))
		}
	}
}

func TestAWhichAfterACommaIsARemark(t *testing.T) {
	for comma, want := range map[string]bool{"(, ,)": true, "": false} {
		phrase := read(parse(t, "(VP (VBD broke) "+comma+" (SBAR (WHNP (WDT which)) (S (VP (VBD hurt)))))")).children[0]
		if got := isRemark(phrase.child("SBAR")); got != want {
			t.Errorf("after %q: got %v", comma, got)
		}
	}
}

func TestAClauseAboutWhatFollowedIsARemark(t *testing.T) {
	for opening, want := range map[string]bool{"(IN at) (WHNP (WDT which) (NN point))": true, "(IN in) (WHNP (WDT which))": false} {
		phrase := read(parse(t, "(VP (VBD broke) (, ,) (SBAR (WHPP "+opening+") (S (NP (PRP we)) (VP (VBD sat)))))")).children[0]
		if got := isRemark(phrase.child("SBAR")); got != want {
			t.Errorf("%s: got %v", opening, got)
		}
	}
}
