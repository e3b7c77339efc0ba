package xbar

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/foreign"
	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/notation/figure"
)

func examples(t *testing.T) (trees []*syntax.Node) {
	file, err := os.Open("testdata/examples.mrg")
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	for root, err := range syntax.ReadTrees(file) {
		if err != nil {
			t.Fatal(err)
		}
		trees = append(trees, root)
	}
	return trees
}

// switchesOf reads each bit of a number as one switch.
func switchesOf(bits int) (s Switches) {
	for i, one := range AllSwitches {
		*one.Field(&s) = bits>>i&1 == 1
	}
	return s
}

// jumble draws a tree that no grammar would allow, with indices that repeat, dangle and form circles.
func jumble(random *rand.Rand, depth int) *syntax.Node {
	pick := func(list string) string {
		choices := strings.Split(list, " ")
		return choices[random.IntN(len(choices))]
	}
	n := &syntax.Node{}
	switch shape := random.IntN(5 + 3*min(depth, 2)); {
	case shape == 0:
		n.Label, n.Word, n.Index = syntax.None, pick("*T* * *PRO* 0 *?* *EXP* *ICH* *RNR* *U*"), random.IntN(3)
	case shape < 5:
		n.Label, n.Word, _ = strings.Cut(pick("VBD/was VBZ/has VB/go VBP/do VBN/seen MD/can TO/to IN/that IN/of NN/t NNP/Jo ,/, CC/and CC/or DT/the POS/'s "+
			"RB/not RB/n't RB/only JJ/big PRP/himself PRP/it WP/who WDT/that HYPH/- CD/0 NN/a_1 SYM/[ ./."), "/")
	default:
		n.Label, n.Index = pick("S S SBAR NP NP VP VP WHNP SQ SBARQ SINV PP ADJP ADVP PRN FRAG UCP RRC NML QP PRT CONJP"), random.IntN(3)
		n.Functions = strings.Fields(pick("SBJ SBJ PRD ADV TPC    "))
		for range 1 + random.IntN(4) {
			n.Children = append(n.Children, jumble(random, depth-1))
		}
	}
	return n
}

// forEachTree tries every setting of the switches, on trees of English and on jumbles.
func forEachTree(t *testing.T, property func(r *grammar.Record, s Switches) error) {
	random, english := rand.New(rand.NewPCG(1, 2)), examples(t)
	for i := range 4 << len(AllSwitches) {
		root := english[random.IntN(len(english))]
		if i>>len(AllSwitches) >= 1 {
			root = &syntax.Node{Label: syntax.Root, Children: []*syntax.Node{jumble(random, 4)}}
		}
		if foreign.Is(root) {
			continue
		}
		func() {
			defer func() {
				if fault := recover(); fault != nil {
					t.Logf("%s", root)
					panic(fault)
				}
			}()
			if err := property(grammar.Read(root), switchesOf(i)); err != nil {
				t.Fatalf("%s\nunder %+v: %v", root, switchesOf(i), err)
			}
		}()
	}
}

func letters(text string) string {
	return strings.Map(func(r rune) rune {
		if isAlphanumeric(r) {
			return r
		}
		return -1
	}, text)
}

func TestWordsKeepTheirOrderAndEachTraceIsCommanded(t *testing.T) {
	forEachTree(t, func(r *grammar.Record, s Switches) error {
		v := New(r, s).View(figure.Options{})
		words := ""
		for _, leaf := range v.Leaves() {
			if leaf.Kind == figure.Word {
				words += leaf.Text
			}
		}
		if letters(words) != letters(r.Root.Text()) {
			return fmt.Errorf("the words differ in %s", v.Square())
		}
		if !areCommanded(v.Items, nil) {
			return fmt.Errorf("a trace is not c-commanded in %s", v.Square())
		}
		return nil
	})
}

func areCommanded(sisters []*figure.Item, commanders []string) bool {
	for _, item := range sisters {
		above := slices.Clone(commanders)
		for _, other := range sisters {
			if other != item && other.Index != "" {
				above = append(above, other.Index)
			}
		}
		if item.Kind == figure.Gap && (item.Text == trace || item.Struck) && !slices.Contains(above, item.Index) || !areCommanded(item.Children, above) {
			return false
		}
	}
	return true
}

// breach returns how a node breaks the X-bar schema, or "".
func breach(n *node) string {
	count := map[Relation]int{}
	for _, c := range n.children {
		if count[c.relation]++; c.relation != "" && c.relation != Conjunct && c.level != phraseLevel && !(c.relation == Specifier && c.is(catD)) {
			return "a dependent that is no phrase"
		}
	}
	switch own := n.below(); {
	case n.level <= headLevel || n.category == "" || n.gap() != nil && own.level == leafLevel:
	case own == nil:
		return "no head"
	case count[Specifier] > 1, count[Specifier] == 1 && n.level != phraseLevel:
		return "a specifier too many"
	case count[Complement] > 2, count[Complement] == 2 && !n.is(catV), count[Complement] > 0 && own.level != headLevel:
		return "a complement too many"
	case count[Adjunct] > 0 && (len(n.children) != 2 || own.level != n.level):
		return "an adjunct that changes the level"
	}
	return ""
}

func TestEveryNodeObeysTheSchemaAndCanBeDescribed(t *testing.T) {
	forEachTree(t, func(r *grammar.Record, s Switches) error {
		x := New(r, s)
		for n := range x.root.all() {
			if fault := breach(n); fault != "" {
				return fmt.Errorf("%s has %s in %s", x.label(n), fault, x.View(figure.Options{}).Square())
			}
		}
		x.Coindex(len(r.Nodes)/3, len(r.Nodes)-2)
		if items := x.View(figure.Options{}).Leaves(); len(items) > 0 {
			if place, ok := x.At(items[len(items)/2].Node); !ok || place.Name == "" {
				return fmt.Errorf("nothing is said of %s", items[len(items)/2].Text)
			}
		}
		return nil
	})
}

// picture holds all that is drawn of a view.
func picture(v figure.View) string {
	items := slices.Collect(v.All())
	var b strings.Builder
	for _, item := range items {
		fmt.Fprint(&b, item.Kind, " ", item.Text, " ", item.Index, " ", item.Struck, " ", len(item.Children), "\n")
	}
	for _, link := range v.Links {
		fmt.Fprint(&b, slices.Index(items, link.Gap), slices.Index(items, link.Antecedent), link.Control, link.Head, link.Note, "\n")
	}
	return b.String()
}

func TestSquareBracketsReadBackToTheSamePicture(t *testing.T) {
	english := examples(t)
	for i := range 2 << len(AllSwitches) {
		s := switchesOf(i)
		s.Case = false
		v := New(grammar.Read(english[i*7919%len(english)]), s).View(figure.Options{})
		root, err := syntax.ParseTree(v.Square())
		if err != nil {
			t.Fatalf("%s: %v", v.Square(), err)
		}
		again := New(grammar.Read(root), Switches{}).View(figure.Options{})
		if picture(again) != picture(v) {
			t.Fatalf("%s\nwas read back as\n%s\n%v\n%v", v.Square(), again.Square(), v.Links, again.Links)
		}
	}
}
