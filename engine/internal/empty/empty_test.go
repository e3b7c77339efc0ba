package empty

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/lacuna/lacuna/data"
	"github.com/lacuna/lacuna/engine/internal/arcgv"
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/tables"
)

// smallSettings train in a second or two.
func smallSettings() Settings {
	s := DefaultSettings()
	s.Boosting.Rounds, s.Boosting.Sample, s.Boosting.MinGain, s.MinShapeCount = 300, 1500, 1, 4
	s.Refitting = s.Boosting
	s.Refitting.Ridge, s.Refitting.Lasso = 1, 0.3
	return s
}

// everyNth takes an even sample of the model-labelled trees.
func everyNth(n, offset int) (trees []*syntax.Node) {
	for i, tree := range allTrees() {
		if i%n == offset {
			trees = append(trees, tree)
		}
	}
	return trees
}

var (
	allTrees   = sync.OnceValue(data.Trees)
	smallModel = sync.OnceValue(func() *Model { return Train(Corpus{Main: everyNth(5, 0)}, smallSettings(), func(string) {}) })
)

func parse(t *testing.T, brackets string) *syntax.Node {
	t.Helper()
	tree, err := syntax.ParseTree(brackets)
	if err != nil {
		t.Fatal(err)
	}
	return tree
}

// silences lists a tree's leaves, with the first word of each empty node's antecedent.
func silences(tree *syntax.Node) string {
	antecedents := map[int]string{}
	for node := range tree.All() {
		if first := node; !node.IsLeaf() && node.Index != 0 {
			for !first.IsLeaf() {
				first = first.Children[0]
			}
			antecedents[node.Index] = "<" + first.Word + ">"
		}
	}
	var leaves []string
	for node := range tree.All() {
		if node.IsLeaf() {
			leaves = append(leaves, node.Word+antecedents[node.Index])
		}
	}
	return strings.Join(leaves, " ")
}

func TestRecover(t *testing.T) {
	for brackets, want := range map[string]string{
		"(NP (NP (DT the) (NN game)) (SBAR (S (NP (NNS children)) (VP (VBP love)))))":                                       "the game 0 children love *T*<0>",
		"(SBARQ (WHNP (WP What)) (SQ (VBD did) (NP (NNP Aminu)) (VP (VB fail) (S (VP (TO to) (VP (VB register)))))) (. ?))": "What did Aminu fail *<Aminu> to register *T*<What> ?",
		"(S (NP (PRP We)) (VP (VBD urged) (NP (PRP her)) (S (VP (TO to) (VP (VB be) (VP (VBN tested)))))))":                 "We urged her *PRO*<her> to be tested *<*PRO*>",
		"(SBARQ (WHNP (WP Who)) (SQ (VBD did) (NP (PRP she)) (VP (VB say) (SBAR (S (VP (VBD left)))))) (. ?))":              "Who did she say 0 *T*<Who> left ?",
		"(S (VP (VB Win)) (NP (PRP she)) (VP (MD will)))":                                                                   "Win she will *T*<Win>",
		"(S (NP (NNS Owls)) (VP (VBP hunt) (NP (NNS mice))))":                                                               "Owls hunt mice",
	} {
		if got := smallModel().Recover(parse(t, brackets), Options{}).Tree; silences(got) != want {
			t.Errorf("got  %s\nwant %s", silences(got), want)
		}
	}
}

func TestWhatGrammarForcesNeedsNoVote(t *testing.T) {
	const question = "(SBARQ (WHNP (WP Who)) (SQ (VBD did) (NP (PRP she)) (VP %s)))"
	for predicate, want := range map[string]string{
		"(VB make) (S (VP (VB cry)))":              "Who did she make *T*<Who> cry",
		"(VB hear) (S (VP (VB sing)))":             "Who did she hear *T*<Who> sing",
		"(VB let) (S (VP (VB go) (PP (IN of))))":   "go of *T*<Who>",
		"(VB see) (S (NP (PRP us)) (VP (VB hit)))": "see us hit *T*<Who>",
	} {
		if got := smallModel().Recover(parse(t, fmt.Sprintf(question, predicate)), Options{}).Tree; !strings.HasSuffix(silences(got), want) {
			t.Errorf("got  %s\nwant %s", silences(got), want)
		}
	}
	// No shape gets a vote above even odds.
	unsure := *smallModel()
	unsure.classifiers = slices.Clone(unsure.classifiers)
	never, _ := arcgv.Train(unsure.atlas, []arcgv.Example{{Weight: 1}}, arcgv.Settings{Rounds: 1, Leaves: 1, Nodes: 1, Sample: 1})
	for q := firstShape; int(q) < len(unsure.classifiers); q++ {
		unsure.classifiers[q] = never
	}
	got := unsure.Recover(parse(t, "(NP (NP (NNS signs)) (SBAR (S (NP (PRP she)) (VP (VBD left)))))"), Options{}).Tree
	if !strings.HasPrefix(silences(got), "signs 0 she left") {
		t.Errorf("the SBAR has nothing to open it: %v", got)
	}
}

func TestAGapMayLieUnderClausesThatOpenTheSentence(t *testing.T) {
	got := smallModel().Recover(parse(t, "(SBAR (WHNP (-NONE- 0)) (S (S (S (NP (PRP we)) (VP (VBD made))))))"), Options{}).Tree
	if want := "0 we made *T*<0>"; silences(got) != want {
		t.Errorf("got  %s\nwant %s", silences(got), want)
	}
}

func TestOtherParsersNotationsGiveTheSameGaps(t *testing.T) {
	const want = "The cake 0 we made *T*<0> was eaten *<The> ."
	for parser, brackets := range map[string]string{
		"function tags": "( (S (NP-SBJ (NP (DT The) (NN cake)) (SBAR (S (NP-SBJ (PRP we)) (VP (VBD made))))) (VP (VBD was) (VP (VBN eaten))) (. .)))",
		"Charniak":      "(S1 (S (NP (NP (DT The) (NN cake)) (SBAR (S (NP (PRP we)) (VP (VBD made))))) (VP (AUX was) (VP (VBN eaten))) (. .)))",
		"Collins":       "(TOP (S (NP-A (NPB (DT The) (NN cake)) (SBAR (S-A (NP-A (NPB (PRP we))) (VP (VBD made))))) (VP (VBD was) (VP-A (VBN eaten))) (PUNC. .)))",
	} {
		tree := parse(t, brackets)
		got := smallModel().Recover(tree, Options{}).Tree
		if silences(got) != want || got.Overt().String() != tree.String() {
			t.Errorf("%s: %v", parser, got)
		}
	}
}

func TestGivenEmptyNodesAreKept(t *testing.T) {
	for _, brackets := range []string{
		"(ROOT (S (VP-TPC-1 (VB Win)) (NP-SBJ (PRP she)) (VP (MD will) (VP (-NONE- *T*-1)))))",
		"(ROOT (S (NP-SBJ-7 (PRP It)) (VP (VBD was) (VP (VBN eaten) (NP (-NONE- *-7))))))",
		"(ROOT (S (NP-SBJ (PRP We)) (VP (VBD tried) (S (NP-SBJ (-NONE- *)) (VP (TO to) (VP (VB swim)))))))",
	} {
		if got := smallModel().Recover(parse(t, brackets), Options{}).Tree; got.String() != brackets {
			t.Errorf("got  %v\nwant %s", got, brackets)
		}
	}
}

func TestEachEmptyNodeHasItsEvidence(t *testing.T) {
	tree := parse(t, "(S (NP (PRP It)) (VP (VBD was) (VP (VBN eaten))))")
	if insertions := smallModel().Recover(tree, Options{}).Insertions; insertions != nil {
		t.Errorf("unasked: %v", insertions)
	}
	insertions := smallModel().Recover(tree, Options{Explain: true}).Insertions
	if len(insertions) != 1 || insertions[0].Margin <= 0 || insertions[0].LinkMargin <= 0 || len(insertions[0].Stumps) == 0 {
		t.Errorf("asked: %+v", insertions)
	}
}

func TestSubjectAndFillersOfAClause(t *testing.T) {
	for brackets, want := range map[string]string{
		"(SINV (VP (VBN Enclosed)) (VP (VBZ is)) (NP (NN cash)))":       "subject cash, filler enclosed",
		"(SINV (PP (IN In) (NP (PRP it))) (VP (VBZ is)) (NP (NN tea)))": "subject tea, filler in",
		"(S (NP (NNP Ann)) (: :) (VP (VB Sit)))":                        "",
		"(S (NP (NNP Ann)) (: :) (NP (PRP I)) (VP (VBP sit)))":          "subject i, filler ann",
	} {
		clause := read(parse(t, brackets)).children[0]
		var parts []string
		if subject := clause.subject(); subject != nil {
			parts = append(parts, "subject "+subject.head.word)
			for _, filler := range fillers(clause, latest) {
				parts = append(parts, "filler "+filler.head.word)
			}
		}
		if got := strings.Join(parts, ", "); got != want {
			t.Errorf("%s: got %q, want %q", brackets, got, want)
		}
	}
}

func TestMend(t *testing.T) {
	for brackets, want := range map[string]string{
		"(S (NP-SBJ (PRP It)) (VP (VBZ is) (ADJP-PRD (JJ likely) (S (NP-SBJ (-NONE- *PRO*)) (VP (TO to) (VP (VB fall)))))))": "It is likely *<It> to fall",
		"(S (NP-SBJ (PRP He)) (VP (VBZ is) (ADJP-PRD (JJ keen) (S (NP-SBJ (-NONE- *PRO*)) (VP (TO to) (VP (VB help)))))))":   "He is keen *PRO*<He> to help",
		"(S (NP-SBJ (PRP He)) (VP (VBD made) (ADJP-PRD (JJ sure) (S (NP-SBJ (-NONE- *PRO*)) (VP (TO to) (VP (VB pay)))))))":  "He made sure *PRO*<He> to pay",
		"(S (NP-SBJ (PRP He)) (VP (MD will) (RB not) (ADVP (RB either))))":                                                   "He will not *?* either",
		"(S (NP-SBJ (PRP He)) (VP (VBZ has) (NP (NN money))))":                                                               "He has money",
		"(SQ (S (NP-SBJ (PRP He)) (VP (VBD left))) (, ,) (SQ (VBD did) (NP-SBJ (PRP he))))":                                  "He left , did he",
		"(S (NP-SBJ (PRP It)) (VP (VBD was) (VP (VBN painted) (PP (IN with) (NP (NN wax))))))":                               "It was painted *<It> with wax",
		"(SQ (S (NP-SBJ (PRP We)) (VP (VBD left))) (, ,) (SQ (VBD did) (NP-SBJ (PRP we)) (VP (-NONE- *?*))))":                "We left , did we",
		"(SQ (VBD Did) (NP-SBJ (PRP we)) (VP (-NONE- *?*)))":                                                                 "Did we *?*",
		"(NP (NP (NNS doors)) (VP (VBN painted)))":                                                                           "doors painted *",
		"(S (NP-SBJ (PRP It)) (VP (VBZ is) (VP (VBN gone))))":                                                                "It is gone",
		"(S (NP-SBJ (PRP We)) (VP (VBD got) (VP (VBN rid) (PP (IN of) (NP (PRP it))))))":                                     "We got rid of it",
		"(S (NP-SBJ (EX There)) (VP (VBZ has) (S (NP-SBJ (-NONE- *)) (VP (TO to) (VP (VB be) (NP (NN hope)))))))":            "There has *<There> to be hope",
		"(S (NP-SBJ (PRP It)) (VP (VBZ has) (VP (VBN fallen))))":                                                             "It has fallen",
	} {
		if got := silences(write(smallModel().mended(parse(t, brackets)))); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestTheSilentWordAfterADayIsMendedToAnAdverb(t *testing.T) {
	const relative = "(ROOT (NP (NP (NN %s)) (SBAR (WH%s-1 (-NONE- 0)) (S (NP-SBJ (PRP we)) (VP (VBD left) (%[2]s%s (-NONE- *T*-1)))))))"
	for _, row := range []struct{ noun, function, want string }{{"day", "-TMP", "ADVP"}, {"day", "", "NP"}, {"time", "-TMP", "NP"}} {
		got := write(smallModel().mended(parse(t, fmt.Sprintf(relative, row.noun, "NP", row.function))))
		if want := fmt.Sprintf(relative, row.noun, row.want, row.function); got.String() != want {
			t.Errorf("got  %v\nwant %s", got, want)
		}
	}
}

func TestASpeakersCommentHasNoController(t *testing.T) {
	const toBeFair = " (S (VP (TO to) (VP (VB be) (ADJP-PRD (JJ fair)))))"
	for phrase, want := range map[string]bool{
		"(S" + toBeFair + " (, ,) (NP-SBJ (PRP he)) (VP (VBD paid)))": true,
		"(VP (VBD paid) (, ,)" + toBeFair + ")":                       true,
		"(VP (VBD tried)" + toBeFair + ")":                            false,
	} {
		if got := isComment(read(parse(t, phrase)).children[0].child("S")); got != want {
			t.Errorf("%s: got %v", phrase, got)
		}
	}
}

func TestTrainingIsRepeatable(t *testing.T) {
	train := func() tables.Set {
		return Train(Corpus{Main: everyNth(60, 1)}, smallSettings(), func(string) {}).Tables()
	}
	if !reflect.DeepEqual(train(), train()) {
		t.Error("two runs made different models")
	}
}

func TestLoadRefusesTablesCutShort(t *testing.T) {
	good := smallModel().Tables()
	if m, err := Load(good); err != nil || !reflect.DeepEqual(m.Tables(), good) {
		t.Fatalf("whole tables: %v", err)
	}
	for i, table := range good {
		cut := slices.Clone(good)
		cut[i].Data = table.Data[:len(table.Data)/2]
		if _, err := Load(cut); err == nil {
			t.Errorf("half of %q was accepted", table.Name)
		}
	}
}
