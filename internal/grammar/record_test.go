package grammar

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/tree"
)

const (
	we   = "(NP-SBJ-1 (PRP we)) "
	pro  = "(NP-SBJ (-NONE- *PRO*-1)) "
	star = "(NP-SBJ (-NONE- *-1)) "
	toGo = "(VP (TO to) (VP (VB go)))"
)

// words shows a phrase, with _ for a silent one.
func words(n *tree.Node) string { return cmp.Or(n.Text(), "_") }

// TestRoles shows the children of the first phrase that has a word among them.
func TestRoles(t *testing.T) {
	check(t, []row{
		{"(VP (VBD told) (NP (PRP us)) (NP (NNS tales)) (NP-TMP (DT every) (NN night)))", "told: head; us: indirect object; tales: direct object; every night: adverbial"},
		{"(VP (VBD fell) (ADVP (RB far)) (-LRB- -LRB-) (NP (NN p)) (-RRB- -RRB-))", "fell: head; far: adverbial; (: punctuation; p: parenthetical; ): punctuation"},
		{"(VP (VBD chose) (-LRB- -LRB-) (NP (NN b)) (-RRB- -RRB-))", "chose: head; (: punctuation; b: direct object; ): punctuation"},
		{"(WHPP (WHNP (WP who)) (IN with))", "who: object of a preposition; with: head"},
		{"(VP (VBD helped) (NP (PRP us)) (NP (DT a) (JJ little)))", "helped: head; us: direct object; a little: adverbial"},
		{"(VP (VBD gave) (NP (PRP us)) (NP (DT a) (JJ little)))", "gave: head; us: indirect object; a little: direct object"},
		{"(VP (VBD caused) (NP (PRP us)) (NP (NP (DT a) (NN lot)) (PP (IN of) (NP (NN grief)))))", "caused: head; us: indirect object; a lot of grief: direct object"},
		{"(VP (VBD led) (NP (PRP us)) (NP (NP (NN part)) (PP (IN of) (NP (DT the) (NN way)))))", "led: head; us: direct object; part of the way: adverbial"},
		{"(VP (VBD fixed) (NP (PRP it)) (NP (PRP herself)))", "fixed: head; it: direct object; herself: adverbial"},
		{"(VP (VBD gave) (NP (PRP us)) (NP (DT each)) (NP (DT a) (NN pen)))", "gave: head; us: indirect object; each: adverbial; a pen: direct object"},
		{"(VP (VBD had) (NP (DT each)) (NP (DT a) (NN pen)))", "had: head; each: adverbial; a pen: direct object"},
		{"(VP (VBD sold) (NP (NNS figs)) (, ,) (CC and) (NP (RB even) (NNS dates)))", "sold: head; figs: direct object; ,: punctuation; and: coordinator; even dates: adverbial"},
		{"(VP (VBD sold) (NP (NNS figs)) (PP-LOC (IN at) (NP (NN home))) (CC and) (NP (NNS dates)))", "sold: head; figs: direct object; at home: adverbial; and: coordinator; dates: adverbial"},
		{"(VP (VBD read) (NP (PRP it)) (NP (NP (NN word)) (PP (IN for) (NP (NN word)))))", "read: head; it: direct object; word for word: adverbial"},
		{"(VP (VBZ has) (RB not) (NP-PRD (DT a) (NN clue)))", "has: head; not: negation; a clue: direct object"},
		{"(VP (VBD was) (FRAG (UH yes) (NN sir)))", "was: head; yes sir: subject predicate"},
		{"(VP (VBD reassured) (NP (NNP Jo)) (SBAR (IN that) (S (NP-SBJ (PRP it)) (VP (VBD fell)))))", "reassured: head; Jo: indirect object; that it fell: complement"},
		{"(VP (VBP know) (NP (PRP her)) (ADVP (RB too) (RB well)) (S " + pro + toGo + "))", "know: head; her: direct object; too well: adverbial; to go: adverbial"},
		{"(VP (VBN allowed) (NP (-NONE- *)) (NP-TMP (DT an) (NN hour)))", "allowed: head; _: indirect object; an hour: direct object"},
		{"(VP (VBN given) (NP (-NONE- *)) (NP-TMP (JJ last) (NN week)))", "given: head; _: direct object; last week: adverbial"},
		{"(VP (VBD urged) (NP-1 (PRP us)) (S-PRP " + pro + toGo + "))", "urged: head; us: direct object; to go: complement"},
		{"(VP (VBD sent) (NP-1 (PRP us)) (S-PRP " + pro + toGo + "))", "sent: head; us: direct object; to go: adverbial"},
		{"(VP (VBD arranged) (S-PRP " + pro + toGo + "))", "arranged: head; to go: complement"},
		{"(VP (VBD named) (NP (PRP it)) (NP (NNP Rex)))", "named: head; it: direct object; Rex: object predicate"},
		{"(VP (VBD told) (NP (PRP us)) (SBAR (IN that) (S (NP-SBJ (PRP it)) (VP (VBD fell)))))", "told: head; us: indirect object; that it fell: complement"},
		{"(VP (VBD forgot) (SBAR-LOC (WHADVP (WRB where)) (S (NP-SBJ (PRP it)) (VP (VBD fell)))))", "forgot: head; where it fell: complement"},
		{"(VP (VBD wondered) (SBAR-TMP (WHADVP (WRB when)) (S (NP-SBJ (PRP it)) (VP (VBD fell)))))", "wondered: head; when it fell: complement"},
		{"(VP (VBD gave) (NP (PRP it)) (PRT (RP up)))", "gave: head; it: direct object; up: particle"},
		{"(VP (VBP rely) (PP-CLR (IN on) (NP (PRP us))) (PP-LOC (IN in) (NP (NN town))))", "rely: head; on us: oblique; in town: adverbial"},
		{"(VP (VBD put) (NP (PRP it)) (PP-LOC (IN on) (NP (NN top))))", "put: head; it: direct object; on top: oblique"},
		{"(VP (VBZ looks) (PP-PRD (IN like) (NP (NN rain))))", "looks: head; like rain: subject predicate"},
		{"(VP (VB eat) (, ,) (NP-VOC (NNP Jo)))", "eat: head; ,: punctuation; Jo: vocative"},
		{"(VP (VBZ tastes) (ADJP-PRD (JJ good)))", "tastes: head; good: subject predicate"},
		{"(VP (VBN seen) (NP (-NONE- *)) (PP (IN by) (NP-LGS (NNP Jo))) (PP-TMP (IN by) (NP (NNP Monday))))", "seen: head; _: direct object; by Jo: agent; by Monday: adverbial"},
		{"(VP (VBZ does) (RB not) (VP (VB go)))", "does: head; not: negation; go: complement"},
		{"(VP (VB buy) (CC and) (VB sell) (NP (NNS cars)))", "buy: conjunct; and: coordinator; sell: conjunct; cars: direct object"},
		{"(NP (DT the) (JJ old) (NN student) (PP (IN of) (NP (NN law))) (PP (IN with) (NP (NN hair))))", "the: determiner; old: modifier; student: head; of law: oblique; with hair: modifier"},
		{"(NP (NP (NNP Jo)) (, ,) (NP (PRP$ my) (NN aunt)))", "Jo: head; ,: punctuation; my aunt: apposition"},
		{"(NP (NP (NNP Jo) (POS 's)) (NNS cats) (CC and) (NN dog) (NN food))", "Jo 's: possessor; cats: conjunct; and: coordinator; dog: modifier; food: conjunct"},
		{"(NP (NP (NNP Jo)) (CC and) (SBAR (WHNP (WP what)) (S (NP-SBJ (PRP she)) (VP (VBD said)))))", "Jo: conjunct; and: coordinator; what she said: conjunct"},
		{"(VP (MD ought) (RB not) (S " + pro + toGo + "))", "ought: head; not: negation; to go: complement"},
		{"(VP (VP (VB go)) (CC or) (RB not))", "go: head; or: coordinator; not: other case"},
		{"(NP (JJ red) (CC and) (JJ blue) (NNS cars))", "red: modifier; and: coordinator; blue: modifier; cars: head"},
		{"(ADJP (RB very) (JJ fond) (PP (IN of) (NP (PRP it))))", "very: modifier; fond: head; of it: oblique"},
	}, func(root *syntax.Node) string {
		r := Read(root)
		phrase := tree.First(r.Nodes, func(n *tree.Node) bool { return n.Find((*tree.Node).IsLeaf) != nil })
		return join(phrase.Children, func(n *tree.Node) string { return words(n) + ": " + string(r.Role(n)) })
	})
}

func TestTheGapOfADisplacedPhraseHasThatPhrasesRole(t *testing.T) {
	const itFell = " (S (NP-SBJ (PRP it)) (VP (VBD fell))))"
	for _, c := range []struct {
		host, head, category, rest string
		want                       Role
	}{
		{"NP", "(NN review)", "PP", "(IN of) (NP (NN books)))", Oblique},
		{"NP", "(NN review)", "PP", "(IN with) (NP (NN maps)))", Modifier},
		{"NP", "(NN rumour)", "SBAR", "(IN that)" + itFell, Complement},
		{"NP", "(NN town)", "SBAR", "(WHADVP (WRB where))" + itFell, Modifier},
		{"NP", "(NN attempt)", "S", toGo + ")", Complement},
		{"ADJP", "(JJ fond)", "PP", "(IN of) (NP (NN books)))", Oblique},
		{"ADJP", "(JJR taller)", "PP", "(IN than) (NP (NNP Jo)))", Modifier},
	} {
		phrase := func(last string) string {
			return "(VP (VBD was) (" + c.host + "-PRD (" + c.host + " " + c.head + ") " + last
		}
		for _, brackets := range []string{
			phrase("(" + c.category + " " + c.rest + "))"),
			phrase("(" + c.category + " (-NONE- *ICH*-1))) (ADVP (RB then)) (" + c.category + "-1 " + c.rest + ")"),
		} {
			root, err := syntax.ParseTree(brackets)
			if err != nil {
				t.Fatal(err)
			}
			r := Read(root)
			if got := r.Role(tree.First(r.Nodes, tree.Labelled(tree.Label(c.category)))); got != c.want {
				t.Errorf("%s: got %s, want %s", brackets, got, c.want)
			}
		}
	}
}

func TestSoIsNoPredicateAfterAModal(t *testing.T) {
	root, err := syntax.ParseTree("(SINV (ADVP-PRD-TPC-1 (RB So)) (VP (MD will) (ADVP-PRD (-NONE- *T*-1))) (NP-SBJ (PRP I)))")
	if err != nil {
		t.Fatal(err)
	}
	if c := Read(root).Clauses[0]; c.SubjectPredicate != nil || len(c.Adverbials) != 1 {
		t.Errorf("got the predicate %v and the adverbials %v", c.SubjectPredicate, c.Adverbials)
	}
}

func meaningOfFirstGap(root *syntax.Node) string {
	r := Read(root)
	return string(r.Meaning(r.Gaps[0].Holder))
}

func TestAPrepositionsGapNamesAPlaceOrDirectionOnlyWhereItsVerbAllows(t *testing.T) {
	relative := func(preposition, verb string) string {
		return "(NP (NP (NN ice)) (SBAR (WHPP-2 (IN " + preposition + ") (WHNP (WDT which))) (S " + we + "(VP (VBP " + verb + ") (PP (-NONE- *T*-2))))))"
	}
	check(t, []row{
		{relative("on", "skate"), "place"},
		{relative("on", "insist"), ""},
		{relative("across", "swim"), "direction"},
		{relative("across", "differ"), ""},
		{"(SBAR (WHPP-2 (IN at) (WHNP (WDT which) (NN point))) (S " + we + "(VP (VBP eat) (PP-LOC (-NONE- *T*-2)))))", "time"},
	}, meaningOfFirstGap)
}

func TestHowsAdverbOverrulesItsGapsTag(t *testing.T) {
	asked := func(adverbs, tag string) string {
		return "(SBAR (WHADVP-2 (WRB how) " + adverbs + ") (S " + we + "(VP (VBP run) (ADVP-" + tag + " (-NONE- *T*-2)))))"
	}
	check(t, []row{
		{asked("(RB far)", "TMP"), "extent"},
		{asked("(RB often)", "MNR"), "time"},
		{asked("(RB much) (RBR longer)", "MNR"), "time"},
		{asked("(RB fast)", "TMP"), "manner"},
	}, meaningOfFirstGap)
}

func showPredicate(p Predicate) string {
	var parts []string
	for _, verb := range p.Verbs() {
		parts = append(parts, verb.Word)
	}
	parts = append(parts, "("+string(p.Tense)+")", string(p.Periphrasis))
	for i, on := range []bool{p.Perfect, p.Progressive, p.Passive} {
		if on {
			parts = append(parts, []string{"perfect", "progressive", "passive"}[i])
		}
	}
	for i, n := range []*tree.Node{p.IndirectObject, p.DirectObject, p.SubjectPredicate, p.ObjectPredicate, p.Associate} {
		if n != nil {
			parts = append(parts, []string{"io", "do", "sp", "op", "as"}[i]+"="+words(n))
		}
	}
	return strings.Join(strings.Fields(strings.Join(parts, " ")), " ")
}

func TestPredicates(t *testing.T) {
	check(t, []row{
		{"(S " + we + "(VP (MD will) (VP (VB have) (VP (VBN been) (VP (VBG singing))))))", "will have been singing (future) perfect progressive"},
		{"(S " + we + "(VP (VBD were) (VP (VBG being) (VP (VBN given) (NP (-NONE- *-1)) (NP (NN tea))))))", "were being given (past) progressive passive io=_ do=tea"},
		{"(S (NP-SBJ (PRP it)) (VP (VBZ 's) (VP (VBN eaten) (NP (NN tea)))))", "'s eaten (present) perfect do=tea"},
		{"(S (NP-SBJ-1 (PRP it)) (VP (VBZ 's) (VP (VBN eaten) (NP (-NONE- *-1)))))", "'s eaten (present) passive do=_"},
		{"(S " + we + "(VP (VBD painted) (S (NP-SBJ (PRP it)) (ADJP-PRD (JJ red)))))", "painted (past) do=it op=red"},
		{"(S " + we + "(VP (VBD cut) (ADJP-PRD (JJ short)) (NP (NNS visits))))", "cut (past) do=visits op=short"},
		{"(S " + we + "(VP (VBD made) (SINV (ADJP-PRD (JJ clear)) (NP-SBJ (NNS risks)))))", "made (past) do=risks op=clear"},
		{"(S " + we + "(VP (VBD kept) (ADJP-PRD (JJ quiet)) (NP (DT the) (JJ whole) (NN way))))", "kept (past) sp=quiet"},
		{"(S " + we + "(VP (VBD kept) (NP (NNS plans)) (NP (DT a) (NN secret))))", "kept (past) do=plans op=a secret"},
		{"(S " + we + "(VP (VBD kept) (NP (PRP him)) (NP (DT a) (NN prisoner))))", "kept (past) do=him op=a prisoner"},
		{"(S " + we + "(VP (VBD kept) (NP (PRP him)) (NP (DT a) (NN seat))))", "kept (past) io=him do=a seat"},
		{"(S " + we + "(VP (VBD thought) (NP (PRP him)) (NP (DT a) (NN fool))))", "thought (past) do=him op=a fool"},
		{"(S " + we + "(VP (VBP seem) (S " + star + "(ADJP-PRD (JJ sad)))))", "seem (present) sp=sad"},
		{"(S " + we + "(VP (VBP are) (VP (VBG going) (S " + star + toGo + "))))", "are going (present) going to progressive"},
		{"(S " + we + "(VP (VBP are) (S " + pro + toGo + ")))", "are (present) be to"},
		{"(S (NP-SBJ (DT the) (NN plan)) (VP (VBZ is) (S-PRD (NP-SBJ (-NONE- *PRO*)) " + toGo + ")))", "is (present) sp=to go"},
		{"(S " + we + "(VP (MD can) (VP (VP (VB sing)) (CC and) (VP (VB play) (NP (NN golf))))))", "can sing (modal); can play (modal) do=golf"},
		{"(S " + we + "(VP (VBD bought) (NP (NNS rugs)) (VP (VBN woven))))", "bought (past) do=rugs"},
		{"(S (VP-TPC-2 (VB Eat) (NP (NN cake))) " + we + "(VP (VBD did) (VP (-NONE- *T*-2))))", "did Eat (past) do=cake"},
		{"(S (VP-TPC-2 (VB Try) (VP (-NONE- *T*-2))) " + we + "(VP (VBD did) (VP (-NONE- *T*-2))))", "did Try (past)"},
		{"(SBARQ (WHNP-1 (WP What)) (SQ (VBZ is) (NP-SBJ (PRP it)) (VP (VBN called) (NP (-NONE- *T*-1)))))", "is called (present) passive sp=_"},
		{"(S " + we + "(VP (VBD wasted) (NP (NN time)) (S-CLR " + pro + "(VP (VBG arguing)))))", "wasted (past) do=time"},
		{"(SQ (VBZ Is) (NP-SBJ (EX there)) (NP-PRD (NN time)))", "Is (present) as=time"},
		{"(S " + we + "(VP (VBD had) (ADVP (RBR better)) (VP (VB go))))", "had go (modal)"},
		{"(S " + we + "(VP (VBD had) (ADVP (RBR better)) (VP (VBN known) (NP (PRP it)))))", "had known (past) perfect do=it"},
		{"(S " + we + "(VP (VBP need) (RB not) (VP (VB go))))", "need go (modal)"},
		{"(S " + we + "(VP (VBP need) (NP (NN tea))))", "need (present) do=tea"},
		{"(S-IMP (NP-SBJ (-NONE- *PRO*)) (VP (VBP Do) (RB n't) (VP (VB go))))", "Do go ()"},
	}, func(root *syntax.Node) string { return join(Read(root).Clauses[0].Predicates, showPredicate) })
}

// TestLinks shows the last clause, and tries each tree without its empty nodes too.
func TestLinks(t *testing.T) {
	const unlinked = "(NP-SBJ (-NONE- *PRO*)) "
	const going = "(S-NOM " + unlinked + "(VP (VBG going)))"
	rows := []row{
		{"(S " + we + "(VP (VBP seem) (S " + star + toGo + ")))", "raising we"},
		{"(S " + we + "(VP (VBP continue) (S " + pro + toGo + ")))", "raising we"},
		{"(S " + we + "(VP (VBP are) (ADJP-PRD (JJ likely) (S " + star + toGo + "))))", "raising we"},
		{"(S " + we + "(VP (VBP are) (VP (VBN said) (S " + star + toGo + "))))", "raising we"},
		{"(S (NP-SBJ-1 (PRP it)) (VP (VBD stopped) (S " + pro + "(VP (VBG raining)))))", "raising it"},
		{"(S " + we + "(VP (VBD tried) (S " + pro + toGo + ")))", "subject control we"},
		{"(S (S-ADV " + unlinked + "(ADVP (RB Broadly)) (VP (VBG speaking))) (, ,) " + we + "(VP (VBD won)))", "arbitrary _"},
		{"(S (S-ADV " + unlinked + "(VP (VBG Speaking) (ADVP (RB softly)))) (, ,) " + we + "(VP (VBD left)))", "adjunct control we"},
		{"(S " + we + "(VP (VBD were) (VP (VBN rescued) (NP (-NONE- *-1)) (S-MNR " + unlinked + "(VP (VBG using) (NP (NNS dogs)))))))", "arbitrary _"},
		{"(S " + we + "(VP (VBD tried) (S " + star + toGo + ")))", "subject control we"},
		{"(S (PP (IN On) (S-NOM " + pro + "(VP (VBG leaving)))) " + we + "(VP (VBD wept)))", "adjunct control we"},
		{"(S " + we + "(VP (VBD wept) (PP (RB instead) (IN of) (S-NOM " + pro + "(VP (VBG leaving))))))", "adjunct control we"},
		{"(S " + we + "(VP (VBD had) (NP (NP (DT no) (NN intention)) (PP (IN of) " + going + "))))", "adjunct control we"},
		{"(S " + we + "(VP (VBD discussed) (NP (NP (DT the) (NN habit)) (PP (IN of) " + going + "))))", "arbitrary _"},
		{"(S " + we + "(VP (VBD felt) (PP-CLR (IN like) " + going + ")))", "adjunct control we"},
		{"(S " + we + "(VP (MD cannot) (VP (VB help) " + going + ")))", "subject control we"},
		{"(S " + we + "(VP (VBD promised) (NP (NNP Jo)) (S " + pro + toGo + ")))", "subject control we"},
		{"(S (NP-SBJ (PRP we)) (VP (VBD persuaded) (NP-1 (NNP Jo)) (S " + pro + toGo + ")))", "object control Jo"},
		{"(S " + we + "(VP (VBP believe) (S (NP-SBJ (NNP Jo)) " + toGo + ")))", "ECM _"},
		{"(S " + we + "(VP (VBD wondered) (SBAR (WHADVP (WRB where)) (S " + unlinked + toGo + "))))", "subject control we"},
		{"(S " + we + "(VP (VBD told) (NP (NNP Jo)) (SBAR (WHADVP (WRB where)) (S " + unlinked + toGo + "))))", "object control Jo"},
		{"(S (NP-SBJ (NNS maps)) (VP (VBP show) (SBAR (WHADVP (WRB where)) (S " + unlinked + toGo + "))))", "arbitrary _"},
		{"(NP (NP (NNS men)) (VP (VBG hoping) (S " + unlinked + toGo + ")))", "subject control men"},
		{"(S " + we + "(VP (VBD made) (NP (DT an) (NN attempt) (S " + unlinked + toGo + "))))", "adjunct control we"},
		{"(NP (NP (NP (NN right)) (PP (IN of) (NP (NNS men)))) (S " + unlinked + toGo + "))", "adjunct control men"},
		{"(NP (NP (NN refusal)) (PP (IN of) (NP (NNS men))) (S " + unlinked + toGo + "))", "adjunct control men"},
		{"(S " + we + "(VP (VBP are) (ADJP-PRD (RB too) (JJ young) (S " + unlinked + toGo + "))))", "subject control we"},
		{"(S (NP-SBJ (PRP it)) (VP (VBZ is) (ADJP-PRD (RB too) (JJ cold) (S " + unlinked + toGo + "))))", "arbitrary _"},
		{"(S " + we + "(VP (VBD foiled) (NP (DT an) (NN attempt) (S " + unlinked + toGo + "))))", "arbitrary _"},
		{"(S " + we + "(VP (VBP are) (ADJP-PRD (JJ good) (PP (IN at) " + going + "))))", "adjunct control we"},
		{"(S (NP-SBJ (NN ice)) (VP (VBZ is) (ADJP-PRD (JJ good) (PP (IN for) " + going + "))))", "arbitrary _"},
		{"(S " + we + "(VP (VBD kept) (NP (NNS dogs)) (PP-CLR (IN from) " + going + ")))", "adjunct control dogs"},
		{"(S " + we + "(VP (VBD stopped) (NP (NNS dogs)) (S-ADV " + unlinked + "(VP (VBG going)))))", "object control dogs"},
		{"(S " + we + "(VP (VBD stopped) (NP (NNS dogs)) (, ,) (S-ADV " + unlinked + "(VP (VBG going)))))", "adjunct control we"},
		{"(S " + we + "(VP (VBD bought) (NP (NNS boots)) (PP (IN for) " + going + ")))", "arbitrary _"},
		{"(S (NP-SBJ (EX there)) (VP (VBP are) (NP-PRD (NP (NNS walls)) (VP (VBG keeping) (NP (PRP us)) (PP-CLR (IN from) " + going + ")))))", "adjunct control us"},
		{"(S (NP-SBJ (DT that)) (VP (VBZ is) (NP-PRD (NP (DT the) (NN fun)) (PP (IN of) " + going + "))))", "arbitrary _"},
		{"(S " + we + "(VP (VBD had) (NP (NP (DT no) (NN choice)) (PP (IN but) (S " + unlinked + toGo + ")))))", "adjunct control we"},
		{"(S (NP-SBJ (NP (DT all)) (SBAR (S " + we + "(VP (VBD did))))) (VP (VBD was) (S-PRD " + unlinked + toGo + ")))", "adjunct control we"},
		{"(S (NP-SBJ (NP (DT all)) (SBAR (S " + we + "(VP (VBD asked))))) (VP (VBD was) (S-PRD " + unlinked + toGo + ")))", "arbitrary _"},
		{"(S " + we + "(VP (VBD sold) (NP (PRP it)) (S-PRP " + pro + toGo + ")))", "adjunct control we"},
		{"(S " + we + "(VP (VBD came) (S-PRP " + pro + "(VP (TO to) (VP (VB know) (NP (PRP it)))))))", "raising we"},
		{"(S " + we + "(VP (VBD came) (S-PRP " + pro + "(VP (TO to) (VP (VB see) (NP (PRP it)))))))", "adjunct control we"},
		{"(S " + we + "(VP (VBD met) (NP (NP (NNP Jo)) (, ,) (S-ADV " + unlinked + "(VP (VBG going))))))", "adjunct control Jo"},
	}
	for _, prepare := range []func(*syntax.Node) *syntax.Node{(*syntax.Node).Clone, (*syntax.Node).Overt} {
		check(t, rows, func(root *syntax.Node) string {
			clauses := Read(prepare(root)).Clauses
			c := clauses[len(clauses)-1]
			return string(c.Link) + " " + words(c.Controller)
		})
	}
}

func TestAPutOffInfinitiveIsSaidOfThePersonItTouches(t *testing.T) {
	for person, want := range map[string]string{"(NP (PRP us))": "us", "": "_"} {
		root, err := syntax.ParseTree("(S (NP-SBJ (NP (PRP it)) (S (-NONE- *EXP*-1))) (VP (VBD took) " + person +
			" (NP (NNS days)) (S-1 (NP-SBJ (-NONE- *PRO*)) (VP (TO to) (VP (VB go))))))")
		if err != nil {
			t.Fatal(err)
		}
		if clauses := Read(root).Clauses; words(clauses[len(clauses)-1].Controller) != want {
			t.Errorf("with %q: got %s", person, words(clauses[len(clauses)-1].Controller))
		}
	}
}

func TestTheFirstHalfOfAVerblessCorrelativeIsNoMainClause(t *testing.T) {
	root, err := syntax.ParseTree("(S (SBAR-ADV (WHADVP (DT the) (RBR sooner)) (S (NP-SBJ (PRP we)) (VP (VBP go)))) (ADJP-PRD (DT the) (JJR better)))")
	if err != nil {
		t.Fatal(err)
	}
	if clauses := Read(root).Clauses; clauses[len(clauses)-1].Kind != syntax.Comparative {
		t.Errorf("got %s", clauses[len(clauses)-1].Kind)
	}
}

func TestMoodAndMeaning(t *testing.T) {
	const left = "(S (NP-SBJ (PRP he)) (VP (VBD left)))"
	check(t, []row{
		{"(S " + we + "(VP (VBP insist) (SBAR (IN that) (S (NP-SBJ (PRP he)) (VP (VB leave))))))", "subjunctive true "},
		{"(S " + we + "(VP (VBD made) (S (NP-SBJ (PRP him)) (VP (VB leave)))))", "declarative false "},
		{"(S-IMP (NP-SBJ (-NONE- *PRO*)) (VP (VB Go)))", "imperative true "},
		{"(S (NP-SBJ (-NONE- *PRO*)) (VP (VB Want) (NP (NN tea))) (. ?))", "interrogative false "},
		{"(S (NP-SBJ (-NONE- *PRO*)) (VP (VB Guess) (NP (WP what))) (. ?))", "imperative true "},
		{"(S (NP-SBJ (NNP Heaven)) (VP (VBP help) (NP (PRP us))))", "subjunctive true "},
		{"(S (NP-SBJ (NNP Heaven)) (VP (VBZ helps) (NP (PRP us))))", "declarative true "},
		{"(SINV (ADVP-TMP (RB Long)) (VP (VB live)) (NP-SBJ (NNS kings)))", "subjunctive true "},
		{"(SINV (ADVP-LOC (RB Here)) (VP (VBP live)) (NP-SBJ (NNS kings)))", "declarative true "},
		{"(S (NP-SBJ (NN Peace)) (VP (VB be) (PP-PRD (IN with) (NP (PRP you)))))", "subjunctive true "},
		{"(S (NP-SBJ (PRP He)) (VP (VB be) (ADJP-PRD (JJ late))))", "declarative true "},
		{"(S " + we + "(VP (VBD made) (NP (NP (PDT such) (DT a) (NN din)) (SBAR (-NONE- 0) " + left + "))))", "declarative true result"},
		{"(SQ (MD May) (NP-SBJ (PRP you)) (VP (VB thrive)) (. .))", "declarative true "},
		{"(SQ (MD May) (NP-SBJ (PRP I)) (VP (VB go)) (. .))", "interrogative true "},
		{"(SQ (MD May) (NP-SBJ (PRP he)) (VP (VB go)) (. ?))", "interrogative true "},
		{"(S (NP-SBJ (NN Nobody)) (VP (VB move)) (. .))", "imperative true "},
		{"(S (NP-SBJ (NN Somebody)) (VP (VBP help)) (. !))", "imperative true "},
		{"(S (NP-SBJ (PRP You)) (VP (VB be) (ADJP-PRD (JJ good))))", "imperative true "},
		{"(S (NP-SBJ (PRP You)) (VP (VBP sing)) (. !))", "declarative true "},
		{"(S (NP-SBJ (NN Everybody)) (VP (VBP sing)) (. .))", "declarative true "},
		{"(S (NP-SBJ (NN Nobody)) (VP (VBD moved)) (. !))", "declarative true "},
		{"(S (ADVP (RB Rather) (IN than) (S (NP-SBJ (-NONE- *PRO*)) (VP (VB go)))) " + we + "(VP (VBD wept)))", "declarative false "},
		{"(S (NP-ADV (NP (DT No) (NN matter)) (SBAR (IN if) " + left + ")) " + we + "(VP (VBD wept)))", "declarative true concession"},
		{"(S " + we + "(VP (VBD wept) (SBAR-ADV (IN on) (NN condition) (IN that) " + left + ")))", "declarative true condition"},
		{"(S " + we + "(VP (VBD wept) (SBAR-TMP (IN as) (S (NP-SBJ (PRP it)) (VP (VBD was) (ADJP-PRD (JJ late)))))))", "declarative true reason"},
		{"(S " + we + "(VP (VBD wept) (SBAR (RB just) (IN as) (S (NP-SBJ (PRP it)) (VP (VBD was) (ADJP-PRD (JJ over)))))))", "declarative true "},
		{"(S (SBAR-TMP (IN As) (S " + we + "(VP (VBD had) (VP (VBN lost) (NP (PRP it)))))) (, ,) " + we + "(VP (VBD wept)))", "declarative true reason"},
		{"(S (SBAR-TMP (IN As) (S " + we + "(VP (VBD had) (VP (VBN said) (ADVP (RB before)))))) (, ,) " + we + "(VP (VBD wept)))", "declarative true "},
		{"(S " + we + "(VP (VBD wept) (SBAR-TMP (IN as) (S " + we + "(VP (MD could) (RB n't) (VP (VB find) (NP (PRP it))))))))", "declarative true reason"},
		{"(S " + we + "(VP (VBD wept) (, ,) (SBAR-ADV (IN as) (SINV (VBD did) (NP-SBJ (NNP Jo)) (VP (-NONE- *?*))))))", "declarative true comparison"},
		{"(S (NP-SBJ (PRP It)) (VP (VBZ is) (NP-PRD (NNS years)) (SBAR-PRP (IN since) " + left + ")))", "declarative true time"},
		{"(S " + we + "(VP (VBD ran) (ADVP (ADVP (RB so) (RB far)) (SBAR (IN that) " + left + "))))", "declarative true result"},
		{"(S " + we + "(VP (VBD wept) (SBAR-PRP (IN because) " + left + ")))", "declarative true reason"},
		{"(S " + we + "(VP (VBD wept) (SBAR-ADV (RB even) (IN though) " + left + ")))", "declarative true concession"},
		{"(S " + we + "(VP (VBP have) (VP (VBN wept) (SBAR-TMP (IN since) " + left + "))))", "declarative true time"},
		{"(S (SBAR-PRP (IN Since) " + left + ") (, ,) " + we + "(VP (VBP have) (VP (VBN wept))))", "declarative true time"},
		{"(S " + we + "(VP (VBD were) (ADJP-PRD (RB so) (JJ glad) (SBAR (IN that) " + left + "))))", "declarative true "},
		{"(S " + we + "(VP (VBD were) (ADJP-PRD (RB so) (JJ clear) (SBAR (IN that) " + left + "))))", "declarative true result"},
		{"(S (NP-SBJ (NNP Tom)) (VP (VBD was) (ADJP-PRD (RB so) (JJ afraid) (SBAR (IN that) " + left + "))))", "declarative true result"},
		{"(S (RB So) (, ,) (SBAR-ADV (IN as) (S (NP-SBJ (PRP it)) (VP (VBD was) (ADJP-PRD (JJ late))))) " + we + "(VP (VBD wept)))", "declarative true reason"},
		{"(S " + we + "(VP (VBP weep) (SBAR-ADV (IN supposing) " + left + ")))", "declarative true condition"},
		{"(S (SBAR-ADV (VP-TPC-1 (VB Try)) (IN as) (S " + we + "(VP (MD may) (VP (-NONE- *T*-1))))) " + we + "(VP (VBP lose)))", "declarative true concession"},
		{"(S (SBAR-ADV (ADVP (RB Much)) (IN as) " + left + ") " + we + "(VP (VBD wept)))", "declarative true concession"},
		{"(S (SBAR-ADV (ADVP (RB Just)) (IN as) " + left + ") " + we + "(VP (VBD wept)))", "declarative true "},
		{"(S " + we + "(VP (VBD wept) (ADVP (ADVP (RB as) (RB long)) (SBAR (IN as) (S " + we + "(VP (VBD liked)))))))", "declarative true time"},
		{"(S " + we + "(VP (VBD wept) (ADVP (ADVP (RB as) (RB long)) (SBAR (IN as) " + left + "))))", "declarative true condition"},
		{"(S (ADVP (ADVP (RB As) (RB far)) (SBAR (IN as) (S " + we + "(VP (VBP know))))) " + we + "(VP (VBD won)))", "declarative true extent"},
		{"(S " + we + "(VP (VBD ran) (ADVP (ADVP (RB as) (RB far)) (SBAR (WHADVP-2 (-NONE- 0)) (IN as) (S " + we + "(VP (VBD dared) (ADVP (-NONE- *T*-2))))))))", "declarative true comparison"},
		{"(S " + we + "(VP (VBP eat) (SBAR (IN that) (S " + we + "(VP (MD may) (VP (VB live)))))))", "declarative true purpose"},
		{"(S " + we + "(VP (VBP say) (SBAR (IN that) (S " + we + "(VP (MD may) (VP (VB live)))))))", "declarative true "},
		{"(S " + we + "(VP (VBD wept) (SBAR-MNR (IN as) (IN if) " + left + ")))", "declarative true manner"},
	}, func(root *syntax.Node) string {
		clauses := Read(root).Clauses
		c := clauses[len(clauses)-1]
		return fmt.Sprint(c.Mood, " ", c.Finite, " ", c.Meaning)
	})
}

func TestAQuestionLeavesTheMoodOfTheClauseBeforeIt(t *testing.T) {
	const asked = "(SQ (MD may) (NP-SBJ (PRP I)) (VP (VB go))) (. ?))"
	check(t, []row{
		{"(UCP (S-IMP (NP-SBJ (-NONE- *PRO*)) (VP (VB Look))) (: ;) " + asked, "imperative"},
		{"(SQ (S " + we + "(VP (VBD won))) (CC but) " + asked, "declarative"},
	}, func(root *syntax.Node) string {
		clauses := Read(root).Clauses
		return string(clauses[len(clauses)-2].Mood)
	})
}

func TestExpletives(t *testing.T) {
	check(t, []row{
		{"(S (NP-SBJ-1 (EX There)) (VP (VBZ seems) (S " + star + "(VP (TO to) (VP (VB be) (NP-PRD (NN time)))))))", "There; _"},
		{"(S (NP-SBJ-1 (PRP It)) (VP (VBD began) (S " + star + "(VP (TO to) (VP (VB rain))))))", "It; _"},
		{"(S (NP-SBJ-1 (PRP It)) (VP (VBD began) (S " + star + toGo + ")))", ""},
		{"(S (NP-SBJ (PRP It)) (VP (VBD was) (VP (VBN agreed) (S " + toGo + "))))", "It"},
		{"(S (NP-SBJ (PRP It)) (VP (VBD was) (ADJP-PRD (JJ wise)) (S " + toGo + ")))", "It"},
		{"(S (NP-SBJ (PRP It)) (VP (VBD was) (VP (VBN built) (S " + toGo + "))))", ""},
	}, func(root *syntax.Node) string {
		r := Read(root)
		return join(tree.Filter(r.Nodes, func(n *tree.Node) bool { return n.Is(tree.NP) && r.IsExpletive(n) }), words)
	})
}

func TestTheFirstOfAPairOfConjunctions(t *testing.T) {
	for phrase, want := range map[string]bool{
		"(ADJP (DT both) (JJ tired) (CC and) (JJ hungry))":                           true,
		"(NP (CC either) (NN tea) (CC or) (NN milk))":                                true,
		"(VP (CONJP (RB not) (RB only)) (VP (VBD ran)) (CC but) (VP (VBD won)))":     true,
		"(NP (DT both) (NNS boys))":                                                  false,
		"(NP (DT either) (NN boy) (CC and) (NP (PRP$ his) (NN dog)))":                false,
		"(S (CC But) (NP-SBJ (PRP we)) (VP (VP (VBD ran)) (CC and) (VP (VBD won))))": false,
	} {
		root, err := syntax.ParseTree(phrase)
		if err != nil {
			t.Fatal(err)
		}
		if got := OpensPair(tree.New(root).Root.Children[0].Children[0]); got != want {
			t.Errorf("%s: got %v", phrase, got)
		}
	}
}

func TestAnInfinitiveAfterAToughNounIsSaidOfTheSubject(t *testing.T) {
	const toRead = "(SBAR (WHNP-1 (-NONE- 0)) (S (NP-SBJ (-NONE- *PRO*)) (VP (TO to) (VP (VB read) (NP (-NONE- *T*-1))))))"
	check(t, []row{
		{"(S (NP-SBJ (NNP Emma)) (VP (VBZ is) (NP-PRD (NP (DT a) (NN joy)) " + toRead + ")))", "infinitive: Emma"},
		{"(S (NP-SBJ (NNP Emma)) (VP (VBZ is) (NP-PRD (NP (DT a) (NN book)) " + toRead + ")))", "restrictive relative: a book"},
		{"(S (NP-SBJ (NNP Emma)) (VP (VBD took) (NP (NP (DT a) (NN week)) " + toRead + ")))", "infinitive: Emma"},
		{"(S (NP-SBJ (NNP Emma)) (VP (MD will) (VP (VB take) (NP (NNS ages)) " + toRead + ")))", "infinitive: Emma"},
		{"(S (NP-SBJ (NNP Emma)) (VP (VBD took) (NP (NP (DT a) (NN book)) " + toRead + ")))", "restrictive relative: a book"},
	}, func(root *syntax.Node) string {
		s := described(root)
		return string(s.Clauses[1].Kind) + ": " + s.Empties[2].StandsFor.Text
	})
}

func TestAWhWordBeforeAnInterruptionIsNoQuotation(t *testing.T) {
	root, err := syntax.ParseTree("(SBARQ (`` “) (WHADVP-1 (WRB Why)) ('' ”) (SQ (VBP do) (NP-SBJ (PRP we)) (VP (VB cry) (ADVP-PRP (-NONE- *T*-1)))))")
	if err != nil {
		t.Fatal(err)
	}
	if role := Read(root).Gaps[0].Role; role != Adverbial {
		t.Errorf("got %s", role)
	}
}
