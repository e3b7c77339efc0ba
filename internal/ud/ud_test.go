package ud

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/sample"
	"github.com/lacuna/lacuna/internal/seeded"
)

var update = flag.Bool("update", false, "write the golden file again")

func parse(t *testing.T, brackets string) *syntax.Node {
	t.Helper()
	root, err := syntax.ParseTree(brackets)
	if err != nil {
		t.Fatal(err)
	}
	return root
}

// dump writes word<relation<head for each basic edge, and word+relation+head for each enhanced edge to another head.
func dump(words []*word) (edges []string) {
	name := func(w *word) string {
		if w == nil {
			return ""
		}
		return w.Word
	}
	for _, w := range words {
		edges = append(edges, fmt.Sprintf("%s<%s<%s", w.Word, w.relation, name(w.head)))
		for _, e := range w.enhanced {
			if e.head != w.head {
				edges = append(edges, fmt.Sprintf("%s+%s+%s", w.Word, e.relation, name(e.head)))
			}
		}
	}
	return edges
}

func TestEdges(t *testing.T) {
	for _, c := range []struct{ tree, want string }{
		{"(S (NP-SBJ-1 (PRP It)) (VP (VBZ has) (VP (VBN been) (VP (VBN sold) (NP (-NONE- *-1)) (PP (IN by) (NP-LGS (NNP Ann) (NNP Lee)))))))",
			"It<nsubj:pass<sold has<aux<sold been<aux:pass<sold sold<root< by<case<Ann Ann<obl:agent<sold Lee<flat<Ann"},
		{"(SBARQ (WHNP-1 (WP What)) (SQ (VBZ is) (NP-SBJ (PRP it)) (NP-PRD (-NONE- *T*-1))))", "What<root< is<cop<What it<nsubj<What"},
		{"(SBARQ (WHNP-1 (WP Who)) (SQ (VBD did) (NP-SBJ (PRP you)) (VP (VB talk) (PP (IN to) (NP (-NONE- *T*-1))))))", "Who<obl<talk to<case<Who"},
		{"(SQ (VBZ Is) (S (S (NP-SBJ (NNP Al)) (ADJP-PRD (JJ ill))) (CC or) (S (NP-SBJ (NNP Jo)) (ADJP-PRD (JJ late)))))", "Is<cop<ill late<conj<ill"},
		{"(SQ (VBD Was) (S (S (NP-SBJ (NNP Al)) (VP (VBN hired))) (CC or) (S (NP-SBJ (NNP Jo)) (VP (VBN fired)))))", "Was<aux:pass<hired Jo<nsubj:pass<fired"},
		{"(S (NP-SBJ (PRP I)) (VP (VBP know) (SBAR (WHPP (WHNP (WP who)) (IN with)) (S (-NONE- *?*)))))", "who<ccomp<know with<case<who"},
		{"(S (VP-TPC-1 (VB Eat) (NP (NN cake))) (NP-SBJ (PRP he)) (VP (VBD did) (VP (-NONE- *T*-1))))", "Eat<root< cake<obj<Eat he<nsubj<Eat did<aux<Eat"},
		{"(S (S (NP-SBJ (NNP Al)) (VP (VBZ has) (VP (-NONE- *RNR*-1)))) (CC and) (S (NP-SBJ (PRP we)) (VP (VBP have) (RB not) (VP (-NONE- *RNR*-1)))) (VP-1 (VBN eaten) (NP (NNS figs))))",
			"Al<nsubj<has has<root< we<nsubj<eaten have<aux<eaten eaten<conj<has figs<obj<eaten"},
		{"(S (NP-SBJ (EX There)) (VP (VBZ is) (NP-PRD (DT a) (NN leak))))", "There<expl<is leak<nsubj<is"},
		{"(S (NP-SBJ (NP (PRP It)) (S (-NONE- *EXP*-1))) (VP (VBZ is) (ADJP-PRD (JJ fun)) (S-1 (NP-SBJ (-NONE- *PRO*)) (VP (TO to) (VP (VB swim))))))",
			"It<expl<fun swim<csubj<fun to<mark<swim"},
		{"(NP (NP (NN book)) (SBAR (WHNP-1 (WDT that)) (S (NP-SBJ (PRP I)) (VP (VBD read) (NP (-NONE- *T*-1))))))",
			"read<acl:relcl<book that<obj<read that+ref+book book+obj+read"},
		{"(NP (NP (NN pen)) (SBAR (WHNP-1 (-NONE- 0)) (S (NP-SBJ (PRP I)) (VP (VBD wrote) (PP (IN with) (NP (-NONE- *T*-1)))))))", "pen+obl+wrote with<obl<wrote"},
		{"(S (NP-SBJ (PRP I)) (VP (VBD ate) (SBAR-NOM (WHNP-1 (WP what)) (S (NP-SBJ (PRP she)) (VP (VBD cooked) (NP (-NONE- *T*-1)))))))",
			"what<obj<ate cooked<acl:relcl<what what+obj+cooked"},
		{"(S (NP-SBJ-1 (NNP Ann)) (VP (VBZ seems) (S (NP-SBJ-2 (-NONE- *-1)) (VP (TO to) (VP (VB try) (S (NP-SBJ (-NONE- *PRO*-2)) (VP (TO to) (VP (VB sing)))))))))",
			"try<xcomp<seems sing<xcomp<try Ann+nsubj:xsubj+try Ann+nsubj:xsubj+sing"},
		{"(S (NP-SBJ (PRP He)) (VP (VBD asked) (NP (NNP Jo)) (ADVP (RB again)) (S (VP (TO to) (VP (VB go))))))", "Jo<iobj<asked"},
		{"(S (NP-SBJ (PRP He)) (VP (VBD wrote) (NP (NNS poems)) (S-PRP (VP (TO to) (VP (VB relax))))))", "poems<obj<wrote"},
		{"(SQ (VBZ Is) (NP-SBJ (PRP it)) (ADJP-PRD (JJ red)) (CC or) (RB not))", "not<conj<red or<cc<not"},
		{"(S (NP-SBJ (PRP He)) (VP (VBD told) (NP (PRP us)) (ADVP-PRD (RB so))))", "us<iobj<told so<advmod<told"},
		{"(S (NP-SBJ (PRP We)) (VP (VBD made) (S (NP-SBJ (PRP him)) (ADJP-PRD (JJ happy)))))", "him<obj<made happy<xcomp<made him+nsubj:xsubj+happy"},
		{"(S (NP-SBJ (NP (NNP Ann)) (CC and) (NP (NNP Bo))) (VP (VP (VBD sang)) (CC or) (VP (VBD danced))))",
			"Bo<conj<Ann and<cc<Bo or<cc<danced Ann+nsubj+danced Bo+nsubj+sang Bo+nsubj+danced"},
		{"(S (NP-SBJ (NP (QP (NNS Hundreds) (IN of)) (NNS owls))) (VP (VBD left) (PP (IN because) (IN of) (NP (NN rain))) (NP-TMP (NNP May) (CD 26))))",
			"Hundreds<nsubj<left owls<nmod<Hundreds of<case<owls because<case<rain of<fixed<because May<nmod:unmarked<26 26<obl:unmarked<left"},
		{"(S (NP-SBJ (NNP Rome) (-LRB- -LRB-) (PRN (NP (NNP Italy)))) (-RRB- -RRB-) (VP (VBD fell)))", "(<punct<Italy )<punct<Italy"},
		{"(S (S (NP-SBJ (NNP Kim)) (VP (VBD sent) (NP (NN tea)))) (CC and) (S (NP-SBJ (NNP Lee)) (VP (-NONE- *?*) (NP (NN jam)) (PP (IN to) (NP (NNP Al))))))",
			"Lee<conj<sent and<cc<Lee jam<orphan<Lee Al<orphan<Lee to<case<Al"},
		{"(S (S (NP-SBJ (NNP Kim)) (VP (VBZ is) (ADJP-PRD (JJ tall)))) (CC and) (S (NP-SBJ (NNP Lee)) (VP (-NONE- *?*) (ADJP-PRD (JJ short)))))", "short<conj<tall Lee<nsubj<short"},
		{"(S (S (NP-SBJ (NNP Kim)) (VP (VBD left))) (CC and) (S (NP-SBJ (NNP Lee)) (VP (-NONE- *?*) (ADVP (RB too)))))", "Lee<conj<left too<advmod<Lee"},
		{"(VP (VP (VBD gave) (NP (NNP Tom)) (NP (NN tea))) (CC and) (VP (NP (NNP Sue)) (NP (NN jam))))", "Sue<conj<gave jam<orphan<Sue"},
		{"(NP (NNS cats) (, ,) (NNS dogs) (, ,) (FW etc.))", "cats<root< dogs<conj<cats etc.<conj<cats"},
		{"(NP (NP (NN tea)) (CC and) (ADVP (RB so) (RB on)))", "on<conj<tea and<cc<on"},
		{"(ADJP (NML (CD six) (NNS years)) (JJ old))", "years<obl:unmarked<old"},
		{"(PP (IN at) (NP (CD 7) (NN pm)))", "at<case<7 pm<nmod:unmarked<7"},
		{"(NP (QP (RB at) (RBS least) (CD five)) (NNS eggs))", "at<case<least least<nmod<five"},
		{"(NP (QP (CD two) (CC or) (CD three)) (NNS eggs))", "two<nummod<eggs or<cc<three three<conj<two"},
		{"(VP (VP (VB wash)) (CONJP (CC and) (RB then)) (VP (VB dry)))", "and<cc<dry then<advmod<dry"},
		{"(NP (PRP$ my) (NN resume) (CC and) (NN cover) (NN letter))", "cover<compound<letter letter<conj<resume"},
		{"(S (NP-SBJ (PRP It)) (VP (VBZ is) (ADJP-PRD (JJ hard)) (S-SBJ (VP (TO to) (VP (VB say))))))", "It<expl<hard say<csubj<hard"},
		{"(S (NP-SBJ (NP (DT A) (NN man)) (SBAR (-NONE- *ICH*-1))) (VP (VBD came) (, ,) (ADVP (RB late)) (, ;) (SBAR-1 (WHNP-2 (WP who)) (S (NP-SBJ (-NONE- *T*-2)) (VP (VBD sang))))))",
			"sang<acl:relcl<man ,<punct<came ;<punct<came"},
	} {
		got := dump(convert(parse(t, c.tree)))
		for want := range strings.FieldsSeq(c.want) {
			if !slices.Contains(got, want) {
				t.Errorf("%s is not in %s", want, got)
			}
		}
	}
}

func TestClassesAndFeatures(t *testing.T) {
	for _, c := range []struct{ tree, want string }{
		{"(PP (IN in) (NP (NN 1999)))", "1999 NUM NumForm=Digit|NumType=Card"},
		{"(NP (CD 2.5) (NNS miles))", "2.5 NUM NumForm=Digit|NumType=Frac"},
		{"(NP (JJ twenty-first) (NN century))", "twenty-first ADJ Degree=Pos|NumForm=Word|NumType=Ord"},
		{"(NP (DT a) (NN second))", "second NOUN Number=Sing"},
		{"(NP (CD 9) (FW a.m.))", "a.m. NOUN Number=Sing"},
		{"(ADVP (RP out) (RB there))", "out ADV "},
		{"(PP (IN because) (IN of) (NP (NN rain)))", "because ADP ExtPos=ADP"},
	} {
		var got []string
		for _, w := range convert(parse(t, c.tree)) {
			got = append(got, fmt.Sprint(w.Word, " ", w.class, " ", w.features))
		}
		if !slices.Contains(got, c.want) {
			t.Errorf("%q is not in %q", c.want, got)
		}
	}
}

// The golden file passes the UD project's validator at every level.
func TestTheGoldenFile(t *testing.T) {
	cases, err := os.ReadFile("testdata/golden.txt")
	if err != nil {
		t.Fatal(err)
	}
	var got string
	var sentences []syntax.Sentence
	for line := range strings.Lines(string(cases)) {
		text, brackets, _ := strings.Cut(line, "\t")
		s := syntax.Sentence{Text: text, Tree: parse(t, brackets)}
		grammar.Describe(&s)
		sentences = append(sentences, s)
		got += Write(s, Comment{"sent_id", fmt.Sprint(len(sentences))})
	}
	if *update {
		os.WriteFile("testdata/golden.conllu", []byte(got), 0o600)
	}
	if want, err := os.ReadFile("testdata/golden.conllu"); err != nil || got != string(want) {
		t.Errorf("got\n%s%v", got, err)
	}
	for s, err := range ReadWords(strings.NewReader(got)) {
		if err != nil || s.Text != sentences[0].Text || len(s.Tokens) != len(sentences[0].Tokens) {
			t.Errorf("read back %q, %v; want %q", s.Text, err, sentences[0].Text)
		}
		sentences = sentences[1:]
	}
}

func TestAnyTreeGivesOneRootAndAConnectedGraph(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		source := sample.Tree(t)
		if len(source.Words()) == 0 {
			return
		}
		words, roots := convert(source), 0
		basic, enhanced := map[*word]bool{nil: true}, map[*word]bool{nil: true}
		for range words {
			for _, w := range words {
				basic[w] = basic[w.head]
				enhanced[w] = slices.ContainsFunc(w.enhanced, func(e edge) bool { return enhanced[e.head] })
			}
		}
		for _, w := range words {
			if w.head == nil {
				roots++
			}
			loops := slices.ContainsFunc(w.enhanced, func(e edge) bool { return e.head == w || (e.head == nil) != (e.relation == root) })
			if w.head != nil && w.head.relation == punct {
				t.Fatalf("%q hangs from a mark in %s\n%s", w.Word, dump(words), source)
			}
			if !basic[w] || !enhanced[w] || loops || w.class == "" || (w.head == nil) != (w.relation == root) || roots > 1 {
				t.Fatalf("%q is amiss in %s\n%s", w.Word, dump(words), source)
			}
		}
	})
}
