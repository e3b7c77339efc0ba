package grammar

import (
	"strings"
	"testing"

	"github.com/lacuna/lacuna/engine/syntax"
)

func parse(t *testing.T, brackets string) *syntax.Node {
	t.Helper()
	root, err := syntax.ParseTree(brackets)
	if err != nil {
		t.Fatalf("%s: %v", brackets, err)
	}
	return root
}

func described(root *syntax.Node) syntax.Sentence {
	s := syntax.Sentence{Tree: root}
	Describe(&s)
	return s
}

type row struct{ root, want string }

// check tries each tree as written, and again without its function tags.
func check(t *testing.T, rows []row, dump func(*syntax.Node) string) {
	t.Helper()
	for _, r := range rows {
		root := parse(t, r.root)
		for _, form := range []string{"with", "without"} {
			if got := dump(root); got != r.want {
				t.Errorf("%s function tags: %s\n got %s\nwant %s", form, r.root, got, r.want)
			}
			for n := range root.All() {
				n.Functions = nil
			}
		}
	}
}

func text(root *syntax.Node, span syntax.Span) string {
	var words []string
	for _, leaf := range root.Words()[span.Start:span.End] {
		words = append(words, leaf.Word)
	}
	return strings.Join(words, " ")
}

func join[T any](items []T, show func(T) string) string {
	shown := make([]string, len(items))
	for i, item := range items {
		shown[i] = show(item)
	}
	return strings.Join(shown, "; ")
}

func TestClauses(t *testing.T) {
	const i, left = "(NP-SBJ (PRP I)) ", "(S (NP-SBJ (PRP he)) (VP (VBD left)))"
	const when = "(WHADVP-1 (WRB when)) (S (NP-SBJ (PRP he)) (VP (VBD left) (ADVP-TMP (-NONE- *T*-1))))"
	const toGo = "(NP-SBJ (-NONE- *PRO*)) (VP (TO to) (VP (VB go)))"
	check(t, []row{
		{left, "he left: main"},
		{"(NP (DT a) (NN dog))", ""},
		{"(ADVP (ADVP (RB anywhere)) (SBAR (WHNP-1 (-NONE- 0)) (S " + i + "(VP (VBP like) (NP (-NONE- *T*-1))))))", "I like: restrictive relative"},
		{"(S (NP-SBJ (NP (PRP It)) (SBAR (-NONE- *EXP*-2))) (VP (VBD was) (ADJP-PRD (JJ easy)) (SBAR-TMP-2 " + when + ")))", "It was easy when he left: main; when he left: adverbial; he left: adverbial"},
		{"(S (NP-ADV (NP (DT No) (NN matter)) (SBAR " + when + ")) (, ,) " + i + "(VP (VBD wept)))", "No matter when he left , I wept: main; when he left: adverbial; he left: adverbial"},
		{"(NP (NP (DT the) (NN matter)) (SBAR (WHNP-1 (WDT which)) (S " + i + "(VP (VBD raised) (NP (-NONE- *T*-1))))))", "which I raised: restrictive relative; I raised: restrictive relative"},
		{"(S " + left + " (CC and) (S " + i + "(VP (VBD wept))))", "he left and I wept: main; he left: coordinate; I wept: coordinate"},
		{"(S-IMP (NP-SBJ (-NONE- *PRO*)) (VP (VB Go)))", "Go: main"},
		{"(VP (VBD knew) (SBAR (WHNP (WDT that)) " + left + "))", "that he left: complement; he left: complement"},
		{"(VP (VBD argued) (PP (IN about) (SBAR-NOM (WHNP-1 (WP who)) (S (NP-SBJ (-NONE- *T*-1)) (VP (VBD won))))))", "who won: question; won: question"},
		{"(NP (NP (JJR more) (NNS books)) (SBAR (WHNP-1 (-NONE- 0)) (IN than) (S " + i + "(VP (VBP own) (NP (-NONE- *T*-1))))))", "than I own: comparative; I own: comparative"},
		{"(SQ " + left + " (, ,) (SQ (VBD did) (NP-SBJ (PRP he)) (VP (-NONE- *?*))))", "he left , did he: question; he left: main; did he: question"},
		{"(SBARQ (WHNP-1 (WP Who)) (SQ (NP-SBJ (-NONE- *T*-1)) (VP (VBD left))))", "Who left: question; left: question"},
		{"(S " + i + "(VP (VBP think) (SBAR (-NONE- 0) " + left + ")))", "I think he left: main; he left: complement"},
		{"(S (S-TPC-1 (NP-SBJ (PRP he)) (VP (VBD left))) (, ,) " + i + "(VP (VBD said) (S (-NONE- *T*-1))))", "he left , I said: main; he left: complement"},
		{"(S (SINV-ADV (VBD Had) " + i + "(VP (VBN known))) (, ,) " + i + "(VP (MD would) (VP (VB go))))", "Had I known , I would go: main; Had I known: adverbial"},
		{"(S " + i + "(VP (VBP want) (S " + toGo + ")))", "I want to go: main; to go: infinitive"},
		{"(S " + i + "(VP (VBD made) (S (NP-SBJ (PRP him)) (VP (VB go)))))", "I made him go: main; him go: infinitive"},
		{"(S (S-NOM-SBJ (NP-SBJ (-NONE- *PRO*)) (VP (VBG Reading))) (VP (VBZ helps)))", "Reading helps: main; Reading: gerund or participle"},
		{"(S " + i + "(VP (VBP find) (S (NP-SBJ (PRP him)) (ADJP-PRD (JJ odd)))))", "I find him odd: main; him odd: small clause"},
	}, func(root *syntax.Node) string {
		return join(described(root).Clauses, func(c syntax.Clause) string { return text(root, c.Span) + ": " + string(c.Kind) })
	})

	const who = "(SBAR (WHNP-1 (WP who)) (S (NP-SBJ (-NONE- *T*-1)) (VP (VBD left))))"
	const what = "(WHNP-1 (WP what)) (S (NP-SBJ (PRP he)) (VP (VBD made) (NP (-NONE- *T*-1))))"
	check(t, []row{
		{"(NP (NP (NNS men)) " + who + ")", "restrictive relative"},
		{"(NP (NP (NNP Jo)) (, ,) " + who + ")", "non-restrictive relative"},
		{"(NP (NP (NNP Jo)) (PRN (-LRB- -LRB-) " + who + " (-RRB- -RRB-)))", "non-restrictive relative"},
		{"(NP (NP (DT the) (NN show)) (SBAR " + when + "))", "restrictive relative"},
		{"(NP (NP (DT the) (NN day)) (SBAR " + left + "))", "restrictive relative"},
		{"(S (NP-SBJ (NP (NNS men)) (SBAR (-NONE- *ICH*-2))) (VP (VBD came) (SBAR-2" + who[len("(SBAR"):] + "))", "restrictive relative"},
		{"(S (NP-SBJ (NNS men)) (VP (VBD came) (PRT (RP in)) " + who + "))", "restrictive relative"},
		{"(S-CLF (NP-SBJ (PRP It)) (VP (VBD was) (NP-PRD (NNP Jo)) " + who + "))", "cleft"},
		{"(S " + i + "(VP (VBD won) (, ,) (SBAR-ADV (WHNP-1 (WDT which)) (S (NP-SBJ (-NONE- *T*-1)) (VP (VBD helped))))))", "non-restrictive relative"},
		{"(NP (NP (DT the) (NN fact)) (SBAR (IN that) " + left + "))", "noun complement"},
		{"(S (SBAR-SBJ (IN That) " + left + ") (VP (VBZ hurts)))", "complement"},
		{"(S " + i + "(VP (VBD ate) (SBAR-NOM " + what + ")))", "free relative"},
		{"(S (NP-SBJ (DT That)) (VP (VBD was) (SBAR-PRD " + when + ")))", "free relative"},
		{"(S " + i + "(VP (VBP insist) (SBAR (IN that) (S (NP-SBJ (PRP he)) (VP (VB leave))))))", "complement"},
		{"(S " + i + "(VP (VBD wondered) (SBAR " + what + ")))", "question"},
		{"(S " + i + "(VP (VBP wonder) (SBAR-ADV (IN if) " + left + ")))", "question"},
		{"(S " + i + "(VP (VBD told) (NP (PRP her)) (SBAR " + when + ")))", "question"},
		{"(S " + i + "(VP (VBP am) (ADJP-PRD (JJ unsure) (SBAR (IN whether) " + left + "))))", "question"},
		{"(S " + i + "(VP (VBP have) (NP (NP (DT no) (NN idea)) " + who + ")))", "question"},
		{"(S " + i + "(VP (VBD told) (NP (PRP her)) (NP (NN everything)) (SBAR-TMP " + when + ")))", "adverbial"},
		{"(S " + i + "(VP (VBD saw) (NP (PRP her)) (SBAR-TMP " + when + ")))", "adverbial"},
		{"(S (SBAR-ADV (IN If) " + left + ") (, ,) " + i + "(VP (VBP know)))", "adverbial"},
		{"(S (SBAR-NOM-SBJ " + what + ") (VP (VBD was) (ADJP-PRD (JJ good))))", "free relative"},
		{"(S (SBAR-SBJ " + what + ") (VP (VBZ is) (ADJP-PRD (JJ unclear))))", "question"},
		{"(S (NP-SBJ (PRP It)) (VP (VBD was) (NP-PRD (NP (NNP Jo)) " + who + ")))", "cleft"},
		{"(S (NP-SBJ (PRP It)) (VP (VBD was) (NP-PRD (NP (DT a) (NN man)) " + who + ")))", "restrictive relative"},
		{"(S (NP-SBJ (PRP It)) (VP (VBD was) (PP-PRD (IN in) (NP (NNP May))) (SBAR (IN that) " + left + ")))", "cleft"},
		{"(S (NP-SBJ (PRP It)) (VP (VBD was) (ADJP-PRD (JJ clear)) (PP (IN in) (NP (NNP May))) (SBAR (IN that) " + left + ")))", "complement"},
		{"(S (NP-SBJ (PRP It)) (VP (VBD was) (NP-PRD (DT a) (NN pity)) (SBAR (IN that) " + left + ")))", "complement"},
		{"(ADVP (ADVP (RB as) (RB fast)) (SBAR (IN as) " + left + "))", "comparative"},
		{"(ADVP (ADVP (RB as) (RB soon)) (SBAR (IN as) " + left + "))", "adverbial"},
		{"(S " + i + "(VP (VBP think) (SBAR (-NONE- 0) (S (NP-SBJ (DT the) (JJR older) (NN boy)) (VP (VBD left))))))", "complement"},
		{"(S " + i + "(VP (VBD wept) (SBAR-TMP (IN as) " + left + ")))", "adverbial"},
		{"(S " + i + "(VP (VBD saw) (SBAR (WHNP (WP what) (DT a) (NN mess)) " + left + ")))", "exclamation"},
		{"(SBAR (WHADVP (WRB How) (RB fast)) " + left + " (. .))", "exclamation"},
		{"(SBAR (INTJ (UH Oh)) (WHADVP (WRB how)) " + left + " (. .))", "exclamation"},
		{"(FRAG (INTJ (UH Oh)) (SBAR (WHADVP (WRB how)) " + left + ") (. .))", "exclamation"},
		{"(SBAR (WHADVP (WRB How)) " + left + " (. .))", "question"},
		{"(S " + i + "(VP (VBD marvelled) (SBAR (WHADVP (WRB how) (RB fast)) " + left + ")))", "exclamation"},
		{"(S " + i + "(VP (VBD asked) (SBAR (WHADVP (WRB how) (RB fast)) " + left + ")))", "question"},
		{"(S (NP-SBJ (NN News)) (VP (VBD spread) (SBAR (IN that) " + left + ")))", "noun complement"},
		{"(S " + i + "(VP (VBD was) (VP (VBN hired) (S " + toGo + "))))", "purpose"},
		{"(S " + i + "(VP (VBD was) (VP (VBN told) (S " + toGo + "))))", "infinitive"},
		{"(VP (VBD ran) (ADVP (ADVP (RB so)) (SBAR (IN as) (S " + toGo + "))))", "purpose"},
		{"(S (S-PRP " + toGo + ") (, ,) " + i + "(VP (VBD paid)))", "purpose"},
		{"(S " + i + "(VP (VBD paid) (SBAR-PRP (RB so) (IN that) " + left + ")))", "adverbial"},
		{"(SINV (ADJP-PRD-TPC-2 (JJ Such) (SBAR (-NONE- *ICH*-1))) (VP (VBD was) (ADJP-PRD (-NONE- *T*-2))) (NP-SBJ (DT the) (NN din)) (SBAR-1 (IN that) " + left + "))", "adverbial"},
		{"(S " + i + "(VP (VBD was) (ADJP-PRD (ADJP (RB so) (JJ rude)) (SBAR (IN that) " + left + "))))", "adverbial"},
		{"(S (S-PRP (VP (TO To) (VP (VB be) (ADJP-PRD (JJ frank))))) (, ,) " + i + "(VP (VBD paid)))", "infinitive"},
		{"(S " + i + "(VP (VBD paid) (SBAR-PRP (IN in) (NN order) (S " + toGo + "))))", "purpose"},
	}, func(root *syntax.Node) string {
		// The last clause is the S within the SBAR, and shares its kind.
		clauses := described(root).Clauses
		if clauses[len(clauses)-1].Kind == syntax.Main {
			t.Errorf("no subordinate clause in %v", root)
		}
		return string(clauses[len(clauses)-1].Kind)
	})
}

func TestUnsureIsCarried(t *testing.T) {
	s := syntax.Sentence{Tree: parse(t, "(S (NP (PRP I)) (VP (VBP think) (SBAR (-NONE- 0) (S (NP (PRP he)) (VP (VBD left))))))")}
	sbar := s.Tree.Children[0].Children[1].Children[1]
	sbar.Children[0].Unsure, sbar.Children[1].Unsure = true, true
	whole := Describe(&s).Clauses
	if s.Clauses[0].Unsure || !s.Clauses[1].Unsure || !s.Empties[0].Unsure || whole[0].Unsure || !whole[1].Unsure {
		t.Errorf("got %+v, %+v and %+v", s.Clauses, s.Empties, whole)
	}
}

func TestEmpties(t *testing.T) {
	show := func(prefix string, p *syntax.Phrase) string {
		if p == nil {
			return ""
		}
		return prefix + p.Text
	}
	check(t, []row{
		{"(S (NP-SBJ-1 (PRP It)) (VP (VBD was) (VP (VBN broken) (NP (-NONE- *-1)))))", "* = It object of broken"},
		{"(S (NP-SBJ-1 (PRP He)) (VP (VBD was) (VP (VBN laughed) (PP-CLR (IN at) (NP (-NONE- *-1))))))", "* = He object of at"},
		{"(S-IMP (NP-SBJ (-NONE- *PRO*)) (VP (VB Do) (RB n't) (VP (VB go))))", "*PRO* subject of go"},
		{"(S (NP-SBJ-1 (NNP Jo)) (VP (VBZ seems) (S (NP-SBJ-2 (-NONE- *-1)) (VP (TO to) (VP (VB be) (VP (VBN loved) (NP (-NONE- *-2))))))))",
			"* = Jo subject of be loved; * = Jo object of loved"},
		{"(S (NP-SBJ-1 (NNP Jo)) (VP (VBZ seems) (S (NP-SBJ (-NONE- *-1)) (ADJP-PRD (RB very) (JJ sad)))))", "* = Jo subject of sad"},
		{"(SBARQ (WHNP-1 (WP What)) (SQ (VBD did) (NP-SBJ-2 (NNP Jo)) (VP (VB try) (S (NP-SBJ (-NONE- *PRO*-2)) (VP (TO to) (VP (VB fix) (NP (-NONE- *T*-1))))))))",
			"*PRO* = Jo subject of fix; *T* = What object of fix"},
		{"(SBARQ (WHNP-1 (WP Who)) (SQ (NP-SBJ (-NONE- *T*-1)) (VBZ is) (NP-PRD (DT the) (NN boss))))", "*T* = Who subject of is"},
		{"(SBARQ (WHNP-1 (WP Who)) (SQ (VBZ is) (NP-SBJ (PRP she)) (NP-PRD (-NONE- *T*-1))))", "*T* = Who predicate of is"},
		{"(SBARQ (WHADVP-1 (WRB Why)) (SQ (VBP are) (NP-SBJ (PRP you)) (ADVP-PRD (RB here)) (ADVP-PRP (-NONE- *T*-1))))", "*T* = Why modifier of are"},
		{"(SBARQ (WHADVP-1 (WRB Where)) (SQ (VBP are) (NP-SBJ (PRP you)) (PP-PRD (IN from) (ADVP (-NONE- *T*-1)))))", "*T* = Where object of from"},
		{"(NP (NP (DT the) (NN film)) (SBAR (WHNP-1 (-NONE- 0)) (S (NP-SBJ (PRP we)) (VP (VBD saw) (NP (-NONE- *T*-1))))))",
			"0 = the film; *T* = the film object of saw"},
		{"(NP (NP (NNS cats)) (CC and) (NP (NNS dogs)) (SBAR (WHNP-1 (WDT that)) (S (NP-SBJ (-NONE- *T*-1)) (VP (VBP bite)))))", "*T* = cats and dogs subject of bite"},
		{"(NP (DT the) (NN boy) (SBAR (WHNP-1 (WP who)) (S (NP-SBJ-2 (-NONE- *T*-1)) (VP (VBD tried) (S (NP-SBJ (-NONE- *PRO*-2)) (VP (TO to) (VP (VB go))))))))",
			"*T* = the boy subject of tried; *PRO* = the boy subject of go"},
		{"(NP (NP (DT the) (NN man)) (SBAR (WHNP-1 (WP$ whose) (NN dog)) (S (NP-SBJ (-NONE- *T*-1)) (VP (VBD died)))))", "*T* = whose dog subject of died"},
		{"(NP (NP (DT the) (NN hut)) (SBAR (WHPP-1 (IN in) (WHNP (WDT which))) (S (NP-SBJ (PRP I)) (VP (VBP live) (PP-LOC (-NONE- *T*-1))))))", "*T* = the hut modifier of live"},
		{"(NP (NP (NNS fish)) (VP (VP (VBN caught) (NP (-NONE- *))) (CC and) (VP (VBN cooked) (NP (-NONE- *)))))", "* = fish object of caught; * = fish object of cooked"},
		{"(S-CLF (NP-SBJ (PRP It)) (VP (VBD was) (NP-PRD (NNP Jo)) (SBAR (WHNP-1 (WP who)) (S (NP-SBJ (-NONE- *T*-1)) (VP (VBD won))))))", "*T* = Jo subject of won"},
		{"(S (NP-SBJ (NNP Jo)) (VP (VBZ is) (ADJP-PRD (JJ easy) (SBAR (WHNP-1 (-NONE- 0)) (S (NP-SBJ (-NONE- *PRO*)) (VP (TO to) (VP (VB please) (NP (-NONE- *T*-1)))))))))",
			"0 = Jo; *PRO* subject of please; *T* = Jo object of please"},
		{"(S (NP-SBJ (NP (PRP It)) (SBAR (-NONE- *EXP*-1))) (VP (VBZ is) (ADJP-PRD (JJ odd)) (SBAR-1 (IN that) (S (NP-SBJ (PRP he)) (VP (VBD left))))))", "*EXP* = that he left subject of is"},
		{"(S (S-TPC-1 (NP-SBJ (PRP I)) (VP (VBD won))) (, ,) (NP-SBJ (PRP she)) (VP (VBD said) (SBAR (-NONE- 0) (S (-NONE- *T*-1)))))", "0; *T* = I won object of said"},
		{"(S (S (NP-SBJ (PRP I)) (VP (MD can) (VP (VB read) (NP (NNP Greek))))) (CC and) (S (NP-SBJ (PRP he)) (VP (MD can) (VP (-NONE- *?*)))))", "*?* = read Greek"},
		{`(S (S (NP-SBJ (PRP I)) (VP (VBP have) (VP (VBN been) (VP (VBG reading))))) (CC and) (S (NP-SBJ (PRP he)) (VP (VBZ has) (VP (-NONE- *?*)))))`, "*?* = been reading"},
		{`(S (S (NP-SBJ (PRP I)) (VP (MD may) (VP (VB have) (VP (VBN left))))) (CC and) (S (NP-SBJ (PRP he)) (VP (MD must) (VP (-NONE- *?*)))))`, "*?* = have left"},
		{`(S (S (NP-SBJ (PRP I)) (VP (VBP have) (VP (VBN been) (VP (VBG reading)))))
			(CC and) (S (NP-SBJ (PRP he)) (VP (VBZ has) (VP (VBN been) (VP (-NONE- *?*))))))`, "*?* = reading"},
		{"(S (NP-SBJ (PRP I)) (VP (MD will) (VP (VB read) (NP (PRP it)) (, ,) (SBAR-ADV (IN if) (S (NP-SBJ (PRP you)) (VP (VBP do) (VP (-NONE- *?*))))))))", "*?* = read it"},
		{"(S (NP-SBJ (PRP I)) (VP (VBP think) (SBAR (IN that) (S (NP-SBJ (PRP you)) (VP (VBP do) (VP (-NONE- *?*)))))))", "*?*"},
		{"(S (NP-SBJ-1 (PRP I)) (VP (VBP want) (S (NP-SBJ (-NONE- *PRO*-1)) (VP (TO to) (VP (-NONE- *?*))))))", "*PRO* = I subject; *?*"},
		{"(S (NP-SBJ-1 (PRP It)) (VP (VBD was) (VP (VP (VBN hit) (NP (-NONE- *-1))) (CC and) (VBN sunk) (NP (-NONE- *-1)))))", "* = It object of hit; * = It object of sunk"},
		{"(S (NP-SBJ (NNP Jo)) (VP (VBZ is) (ADJP-PRD (ADJP (JJ able)) (S (NP-SBJ (-NONE- *PRO*)) (VP (TO to) (VP (VB swim)))))))", "*PRO* = Jo subject of swim"},
		{"(NP (NP (NNS pupils)) (ADJP (JJ unable) (S (NP-SBJ (-NONE- *PRO*)) (VP (TO to) (VP (VB swim))))))", "*PRO* = pupils subject of swim"},
		{`(S (S (NP-SBJ (PRP I)) (VP (VBD said) (SBAR (IN that) (S (NP-SBJ (PRP he)) (VP (MD would) (VP (VB come)))))))
			(CC and) (S (NP-SBJ (PRP he)) (VP (MD will) (VP (-NONE- *?*)))))`, "*?* = come"},
		{`(S (S (NP-SBJ (PRP I)) (VP (VBD said) (SBAR (IN that) (S (NP-SBJ (PRP he)) (VP (VBD came))))))
			(CC and) (S (NP-SBJ (NNP Al)) (VP (VBD did) (VP (-NONE- *?*)))))`, "*?*"},
		{"(NP (NP (DT the) (NN day)) (SBAR (WHNP-1 (WDT that)) (S (NP-SBJ (PRP we)) (VP (VBD arrived) (NP-TMP (-NONE- *T*-1))))))", "*T* = the day modifier of arrived"},
		{"(S (NP-SBJ (PRP I)) (VP (VBP sing) (ADVP (RB as) (RB well)) (SBAR (IN as) (S (NP-SBJ (PRP you)) (VP (VBP do) (VP (-NONE- *?*)))))))", "*?* = sing"},
		{"(S (SBAR-ADV (IN If) (S (NP-SBJ (PRP I)) (VP (VBP go)))) (NP-SBJ (PRP he)) (VP (MD will) (VP (-NONE- *?*)) (ADVP (RB too))))", "*?* = go"},
		{"(S (SBAR-ADV (IN If) (S (NP-SBJ (PRP I)) (VP (VBP ask)))) (NP-SBJ (PRP he)) (VP (MD will) (VP (-NONE- *?*))))", "*?*"},
		{`(S (S (NP-SBJ (PRP I)) (VP (VBD said) (SBAR (IN that) (S (NP-SBJ (PRP he)) (VP (VBD was) (ADJP-PRD (JJ ill)))))))
			(CC and) (S (NP-SBJ (PRP he)) (VP (VBD was) (ADJP-PRD (-NONE- *?*)))))`, "*?* = ill predicate of was"},
		{`(NP (NP (NNS films)) (ADJP (JJ worth) (SBAR (WHNP-1 (-NONE- 0)) (S (NP-SBJ (-NONE- *PRO*)) (VP (VBG seeing) (NP (-NONE- *T*-1)))))))`,
			"0 = films; *PRO* subject of seeing; *T* = films object of seeing"},
		{"(S (NP-SBJ (PRP It)) (VP (VBZ costs) (NP ($ $) (CD 20) (-NONE- *U*))))", "*U*"},
		{"(S (NP-SBJ-1 (-NONE- *-2)) (VP (VBD saw) (NP-2 (-NONE- *-1))))", "* subject of saw; * object of saw"},
		{"(S (NP-SBJ (-NONE- *-7)) (VP (VBD left)))", "* subject of left"},
	}, func(root *syntax.Node) string {
		return join(described(root).Empties, func(e syntax.Empty) string {
			return strings.TrimSpace(e.Kind+show(" = ", e.StandsFor)+" "+string(e.Role)) + show(" of ", e.Of)
		})
	})
}

func TestAGapAfterAnElidedVerbIsThatVerbsObject(t *testing.T) {
	gap := described(parse(t, "(S (NP-SBJ (PRP I)) (VP (VBD read) (NP (NP (JJR more)) (SBAR (WHNP-1 (-NONE- 0)) (IN than) "+
		"(S (NP-SBJ (NNP Sue)) (VP (VBD did) (VP (-NONE- *?*)) (NP (-NONE- *T*-1))))))))")).Empties[2]
	if gap.Of == nil || gap.Of.Text != "read" {
		t.Errorf("it is the %s of %+v", gap.Role, gap.Of)
	}
}

func TestAntecedentMayBeSilent(t *testing.T) {
	gap := described(parse(t, "(NP (NP (NNS games)) (SBAR (WHNP-1 (-NONE- 0)) (S (NP (PRP we)) (VP (VBP love) (NP (-NONE- *T*-1))))))")).Empties[1]
	want := syntax.Phrase{Span: syntax.Span{Start: 1, End: 1}, Category: "WHNP"}
	if gap.Category != "NP" || gap.Position != 3 || *gap.Antecedent != want {
		t.Errorf("got %+v with antecedent %+v", gap, gap.Antecedent)
	}
}

func TestDescribeKeepsTheTextWhereItCan(t *testing.T) {
	const root = "(S (NP-1 (NP (NNP Jo) (POS ’s)) (NN cup)) (VP (VBD was) (VP (VBN lost) (NP (-NONE- *-1)))))"
	for _, c := range []struct {
		given        syntax.Sentence
		text, phrase string
	}{
		{syntax.Sentence{}, "Jo ’s cup was lost", "Jo ’s cup"},
		{syntax.Sentence{Text: "1. Jo’s\ncup was lost", Mark: "1."}, "1. Jo’s\ncup was lost", "Jo’s cup"},
		{syntax.Sentence{Text: "Jo’s old cup was lost"}, "Jo ’s cup was lost", "Jo ’s cup"},
		{syntax.Sentence{Text: "Jo", Tokens: make([]syntax.Token, 5)}, "Jo ’s cup was lost", "Jo ’s cup"},
	} {
		s := c.given
		s.Tree = parse(t, root)
		Describe(&s)
		if s.Text != c.text || s.Empties[0].StandsFor.Text != c.phrase {
			t.Errorf("%q: got %q and %q, want %q and %q", c.given.Text, s.Text, s.Empties[0].StandsFor.Text, c.text, c.phrase)
		}
		if cup := s.Tokens[2]; s.Text[cup.Start:cup.End] != "cup" || cup.Tag != "NN" {
			t.Errorf("%q: third token is %+v", c.given.Text, cup)
		}
	}
}

func TestDescribeWithoutATree(t *testing.T) {
	s := syntax.Sentence{Text: "Hi", Tokens: []syntax.Token{{Text: "Hi", End: 2}}}
	Describe(&s)
	if s.Text != "Hi" || len(s.Tokens) != 1 || len(s.Clauses)+len(s.Empties)+len(Read(nil).Clauses) != 0 {
		t.Errorf("got %+v", s)
	}
}
