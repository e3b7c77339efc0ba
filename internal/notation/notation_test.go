package notation

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/foreign"
	"github.com/lacuna/lacuna/internal/sample"
	"github.com/lacuna/lacuna/internal/seeded"
)

const (
	tough = `(S (NP-SBJ (PRP It)) (VP (VBZ is) (ADJP-PRD (JJ easy) (SBAR (WHNP-1 (-NONE- 0))
		(S (NP-SBJ (-NONE- *PRO*)) (VP (TO to) (VP (VB read) (NP (-NONE- *T*-1)))))))))`
	reduced = `(S (NP-SBJ (NP (NNS Letters)) (VP (VBN sent) (NP (-NONE- *)))) (VP (VBD arrived)))`
	// aside has its closing bracket where MASC would.
	aside      = `(S (NP-SBJ (PRP I)) (VP (VBP know) (SBAR (IN that) (S (NP-SBJ (PRP it)) (VP (VBD hit) (NP (NNP Rome) (-LRB- -LRB-) (NP (NNP Italy))))))) (-RRB- -RRB-) (. .))`
	subjectGap = `(SBARQ (WHNP-1 (WP Who)) (SQ (VBP do) (NP-SBJ (PRP you)) (VP (VB think)
		(SBAR (-NONE- 0) (S (NP-SBJ (-NONE- *T*-1)) (VP (VBD left)))))))`
)

func TestTree(t *testing.T) {
	for _, c := range []struct {
		tree    string
		options Options
		want    string
	}{
		{sample.Relative, Options{}, "[S [NP-SBJ [NP [DT The] [NN film]] [SBAR [WHNP₁ 0] [S [NP-SBJ [PRP we]] [VP [VBD watched] [NP *T*₁]]]]] [VP [VBD was] [ADJP-PRD [JJ long]]] [. .]]"},
		{sample.Relative, Options{Notation: Textbook, HideTags: true}, "[TP [NP [NP The film] [CP [NP₁ Op] [TP [NP we] [VP watched [NP t₁]]]]] [VP was [AP long]] .]"},
		{sample.Relative, Options{HideEmpties: true, HideTags: true, HidePunctuation: true}, "[S [NP-SBJ [NP The film] [SBAR [S [NP-SBJ we] [VP watched]]]] [VP was [ADJP-PRD long]]]"},
		{sample.Relative, Options{HideTags: true, Folded: []int{2}}, "[S [NP-SBJ The film 0 we watched *T*₁] [VP was [ADJP-PRD long]] .]"},
		{sample.Command, Options{Notation: School, HideTags: true}, "[main clause: [subject, noun phrase₁: (you)] [verb phrase: [verb: Try] [direct object, infinitive phrase: " +
			"[noun phrase: __₁] to [verb: leave] [adverbial clause of reason: because [subject, noun phrase: it] [verb phrase: [auxiliary verb: is] [verb: raining]]]]] !]"},
		{`(VP (VBD said) (SBAR (-NONE- 0) (S (NP (PRP I)) (VP (VBD went) (PP (TO to) (NP (NN bed)))))))`, Options{Notation: Textbook},
			"[VP [V said] [CP [C ∅] [TP [NP [Pron I]] [VP [V went] [PP [P to] [NP [N bed]]]]]]]"},
		{`(UCP (S-IMP (NP-SBJ (-NONE- *PRO*)) (VP (VB Run))) (CC or) (S (NP-SBJ (PRP we)) (VP (VBP lose))))`, Options{Notation: School, HideTags: true},
			"[compound sentence: [main clause: [subject, noun phrase: (you)] [verb phrase: [verb: Run]]] or [main clause: [subject, noun phrase: we] [verb phrase: [verb: lose]]]]"},
		{`(NP ($ $) (CD 5) (-NONE- *U*))`, Options{Notation: Textbook}, "[NP [Sym $] [Num 5]]"},
		{`[CP [DP_i what] [C' did you see t_i]]`, Options{Notation: Textbook}, "[CP [DPᵢ what] [C' did you see tᵢ]]"},
		{`(FRAG (. ?) (. !))`, Options{HidePunctuation: true}, "[FRAG [. ?] [. !]]"},
		{`(NP (-LRB- -LSB-) (NN a))`, Options{HideTags: true}, "[NP -LSB- a]"},
		{aside, Options{HideTags: true}, "[S [NP-SBJ I] [VP know [SBAR that [S [NP-SBJ it] [VP hit [NP Rome ( [NP Italy]]]]]] ) .]"},
		{aside, Options{Notation: Textbook, HideTags: true}, "[TP [NP I] [VP know [CP that [TP [NP it] [VP hit [NP Rome ( [NP Italy] )]]]]] .]"},
		{aside, Options{Notation: Textbook, Folded: []int{4}}, "[TP [NP [Pron I]] [VP know that it hit Rome ( Italy )] [Punct .]]"},
	} {
		if got := Tree(sample.Parse(t, c.tree), c.options).Brackets(); got != c.want {
			t.Errorf("%+v\n got %s\nwant %s", c.options, got, c.want)
		}
	}
}

func TestClauses(t *testing.T) {
	for _, c := range []struct {
		tree     string
		notation Notation
		want     string
	}{
		{sample.Relative, Treebank, "[S main: The film [SBAR restrictive relative: 0₁ we watched *T*₁] was long .]"},
		{sample.Command, Textbook, "[TP main: PRO₁ Try [TP infinitive: PRO₁ to leave [CP adverbial: because [TP it is raining]]] !]"},
		{"(S-IMP (NP-SBJ (-NONE- *PRO*)) (VP (VB Go)))", XBar, "[CP main: ∅ Go]"},
		{"(S (NP-SBJ (-NONE- *PRO*)) (VP (VBD Went)))", XBar, "[CP main: ∅ Went]"},
		{"(S (NP-SBJ (-NONE- *PRO*)) (VP (VBD Went)))", Textbook, "[TP main: ∅ Went]"},
		{"(S (NP-SBJ (NP (PRP It)) (S (-NONE- *EXP*-1))) (VP (VBZ helps) (S-1 (NP-SBJ (-NONE- *PRO*)) (VP (TO to) (VP (VB ask))))))",
			XBar, "[CP main: It helps [CP infinitive: PRO to ask]]"},
		{sample.Command, School, "[main clause: [subject: (you)₁] [verb: Try] [direct object: __₁ to leave " +
			"[adverbial clause of reason: because [subject: it] [verb: is raining]]]] !"},
		{aside, Treebank, "[S main: I know [SBAR complement: that [S it hit Rome ( Italy )]] .]"},
		{aside, School, "[main clause: [subject: I] [verb: know] [direct object: [noun clause: that [subject: it] [verb: hit] [direct object: Rome ( Italy )]]]] ."},
		{reduced, Treebank, "[S main: Letters [VP reduced relative: sent *] arrived]"},
		{reduced, Textbook, "[TP main: Letters [VP reduced relative: sent t] arrived]"},
		{`(S (NP-SBJ (NP (NNS Men)) (RRC (ADVP (RB now)) (ADJP (JJ free)))) (VP (VBD sang)))`, School, "[main clause: [subject: Men now free] [verb: sang]]"},
		{reduced, School, "[main clause: [subject: Letters [participle phrase (reduced relative): sent __]] [verb: arrived]]"},
		{tough, School, "[main clause: [subject: It₁] [verb: is] [subject complement: easy __ to read __₁]]"},
		{subjectGap, School, "[main clause: Who₁ [verb: do] [subject: you] [verb: think] [direct object: [noun clause: [subject: __₁] [verb: left]]]]"},
	} {
		if got := Clauses(sample.Parse(t, c.tree), Options{Notation: c.notation}).Brackets(); got != c.want {
			t.Errorf("%s\n got %s\nwant %s", c.notation, got, c.want)
		}
	}
}

func TestClausesNeedNotBeTheTrees(t *testing.T) {
	s := sample.Parse(t, sample.Relative)
	s.Mark, s.Clauses = "*", []syntax.Clause{{Span: syntax.Span{Start: 2, End: 6}, Unsure: true}}
	if got, want := Clauses(s, Options{}).Brackets(), "* The film 0₁ [clause(?): we watched *T*₁ was long] ."; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	s.Tree = nil
	if got, want := Clauses(s, Options{Notation: School}).Brackets(), "* The film [clause(?): we watched was long] ."; got != want {
		t.Errorf("without a tree: got %s, want %s", got, want)
	}
}

func TestOutline(t *testing.T) {
	s := sample.Parse(t, `(S (NP-SBJ-1 (PRP It)) (VP (VBN broken) (NP (-NONE- *-1))))`)
	want := `S (clause: a subject and what is said of it)
  NP-SBJ (noun phrase; subject), index 1
    PRP (personal pronoun): It
  VP (verb phrase)
    VBN (verb, past participle): broken
    NP (noun phrase)
      gap * (trace of a noun phrase, in a passive or after a raising verb), index 1
Movement, index 1: the gap * is linked to “It”.
`
	if got := Tree(s, Options{}).Outline(); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestHTMLKeepsTextAsText(t *testing.T) {
	got := Tree(sample.Parse(t, `(<b> (NN <script>) (NP (-NONE- *-1)))`), Options{HideTags: true}).HTML()
	if want := "[<sub>&lt;b&gt;</sub> &lt;script&gt; [<sub>NP</sub> <i>*</i><sub>1</sub>]]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestLinksTellControlFromMovement(t *testing.T) {
	for tree, control := range map[string]bool{sample.Relative: false, sample.Command: true} {
		for _, n := range All {
			if links := Tree(sample.Parse(t, tree), Options{Notation: n}).Links; len(links) != 1 || links[0].Control != control {
				t.Errorf("%s, %s: links %v", n, tree, links)
			}
		}
	}
}

func TestRelated(t *testing.T) {
	tree := sample.Parse(t, sample.Relative).Tree
	const theFilm, the, film, operator, zero, we, object, trace = 3, 4, 5, 7, 8, 11, 14, 15
	for number, want := range map[int][]int{
		trace:  {theFilm, the, film, operator, zero, trace},
		object: {theFilm, the, film, operator, zero, object, trace},
		film:   {film, zero, trace},
		we:     {we},
		99:     nil,
	} {
		if got := Related(tree, number); !slices.Equal(got, want) {
			t.Errorf("node %d: got %v, want %v", number, got, want)
		}
	}
}

func TestEveryLabelOfAKnownTreeHasAGloss(t *testing.T) {
	for _, tree := range []string{sample.Relative, sample.Command, tough, reduced, subjectGap} {
		for _, n := range All {
			s, options := sample.Parse(t, tree), Options{Notation: n}
			for item := range (View{Items: append(Tree(s, options).Items, Clauses(s, options).Items...)}).All() {
				if item.Gloss == "" {
					t.Errorf("%s: %s has no gloss", n, item.Text)
				}
			}
		}
	}
}

func TestViewsShowTheAnalysisAndLeaveItAlone(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		s := sample.Sentence(t)
		before := s.Tree.Clone()
		for _, n := range All {
			options := Options{Notation: n, HideEmpties: rapid.Bool().Draw(t, "empties"), HideTags: rapid.Bool().Draw(t, "tags"),
				Folded: rapid.SliceOfN(rapid.IntRange(0, 20), 0, 2).Draw(t, "folded")}
			tree, clauses := Tree(s, options), Clauses(s, options)
			if n == XBar || foreign.Is(s.Tree) {
				// These trees have leaves of their own, and package xbar tests them.
				checkView(t, s, clauses)
			} else if inTree, inClauses := checkView(t, s, tree), checkView(t, s, clauses); !slices.Equal(inTree, inClauses) {
				t.Fatalf("%v\nthe tree shows leaves %v, the clause view %v", s.Tree, inTree, inClauses)
			}
		}
		if !reflect.DeepEqual(before, s.Tree) {
			t.Fatalf("%v became %v", before, s.Tree)
		}
	})
}

// checkView returns the numbers of the view's leaves.
func checkView(t *rapid.T, s syntax.Sentence, v View) (numbers []int) {
	var words []*syntax.Node
	for item := range v.All() {
		if strings.Contains(item.Text, syntax.Root) || strings.Contains(item.Text, syntax.None) || item.IsLeaf() != (len(item.Children) == 0) {
			t.Fatalf("%v shows %+v", s.Tree, item)
		}
		switch item.Kind {
		case Word:
			words = append(words, NodeAt(s.Tree, item.Node))
		case Gap:
			if s.Empties[item.Gap].Kind != NodeAt(s.Tree, item.Node).Word || !slices.Contains(Related(s.Tree, item.Node), item.Node) {
				t.Fatalf("%v: %+v is not its gap", s.Tree, item)
			}
		default:
			continue
		}
		numbers = append(numbers, item.Node)
	}
	if !slices.Equal(words, s.Tree.Words()) {
		t.Fatalf("%v is shown as %s", s.Tree, v.Brackets())
	}
	return numbers
}

func TestEveryNotationButTheTreebanksLinksASubjectThatTheGrammarFinds(t *testing.T) {
	const able = `(SBARQ (WHADVP-1 (WRB Why)) (SQ (VBZ is) (NP-SBJ (NNP Jo)) (ADJP-PRD (JJ able)
		(S (NP-SBJ (-NONE- *PRO*)) (VP (TO to) (VP (VB swim))))) (ADVP-PRP (-NONE- *T*-1))))`
	controller := func(source string, notation Notation) string {
		for _, link := range Tree(sample.Parse(t, source), Options{Notation: notation}).Links {
			if link.Control && link.Gap.Index == link.Antecedent.Index && link.Gap.Index != "1" {
				leaves := link.Antecedent.Leaves()
				return leaves[len(leaves)-1].Text
			}
		}
		return ""
	}
	arbitrary := strings.Replace(able, "SBJ (-NONE-", "SBJ-ARB (-NONE-", 1)
	for notation, want := range map[Notation]string{Treebank: "", Textbook: "Jo", XBar: "Jo", School: "Jo"} {
		if got, corrected := controller(able, notation), controller(arbitrary, notation); got != want || corrected != "" {
			t.Errorf("%s: controller %q, and %q when corrected; want %q and none", notation, got, corrected, want)
		}
	}
}
