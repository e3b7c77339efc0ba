package english

import (
	"os"
	"strings"
	"testing"

	"github.com/lacuna/lacuna/engine"
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/score"
)

func TestThePackIsSmallAndCreditsItsSources(t *testing.T) {
	if len(data) > 5_000_000 {
		t.Errorf("the pack has %d bytes", len(data))
	}
	pack, err := Pack()
	if err != nil {
		t.Fatal(err)
	}
	for _, source := range []string{"MASC", "CRAFT", "GloVe", "RoBERTa"} {
		if !strings.Contains(strings.Join(pack.Record.Credits, "\n"), source) {
			t.Errorf("no credit for %s in %q", source, pack.Record.Credits)
		}
	}
	if len(pack.Record.Data) == 0 || len(pack.Record.Settings) == 0 {
		t.Errorf("the record is %+v", pack.Record)
	}
}

// How many sentences of data/suite.tsv the shipped pack may get wrong: in all, and of one construction.
// They leave a little room, since builds round differently.
const (
	mostWrong      = 10
	mostWrongOfOne = 2
)

func TestThePackGetsTheClassroomSuiteRight(t *testing.T) {
	file, err := os.Open("../../data/suite.tsv")
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	cases, err := score.ReadSuite(file)
	if err != nil {
		t.Fatal(err)
	}
	e, err := New()
	if err != nil {
		t.Fatal(err)
	}
	wrong, total := map[string]int{}, 0
	for _, c := range cases {
		s, err := e.Parse(engine.Tokenize(c.Text), engine.Options{})
		if err != nil || c.Reading == "" {
			t.Fatalf("%s: reading %q, error %v", c.Text, c.Reading, err)
		}
		if c.WhollyRight(s) {
			continue
		}
		t.Logf("%v\n got %s\nwant %s", s.Tree, score.Reading(s), c.Reading)
		total++
		if wrong[c.Construction]++; wrong[c.Construction] > mostWrongOfOne {
			t.Errorf("%s: %d are wrong", c.Construction, wrong[c.Construction])
		}
	}
	if total > mostWrong {
		t.Errorf("%d of %d sentences are wrong", total, len(cases))
	}
}

func TestAQuestionInsideAQuestionIsNotTakenForADisplacedRelative(t *testing.T) {
	e, err := New()
	if err != nil {
		t.Fatal(err)
	}
	sentences, err := e.Analyze("What did she wonder who bought? Which car did they ask who sold?", engine.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range sentences {
		if len(s.Empties) != 2 || s.Empties[0].Antecedent.Text != "who" || s.Empties[1].Antecedent.Start != 0 {
			t.Errorf("got %s", s.Tree)
		}
	}
}

func TestClassroomShapesGetTheirGaps(t *testing.T) {
	e, err := New()
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]string{
		"Which letter did she burn after reading?":  "Which letter did she burn *T* after *PRO* reading *T* ?",
		"Which gate did he shut before leaving?":    "Which gate did he shut *T* before *PRO* leaving ?",
		"Why should I cook and you rest?":           "Why should I cook *T* and you rest *T* ?",
		"It bothers Ann that nobody called.":        "It *EXP* bothers Ann that nobody called .",
		"She told the man that nobody called.":      "She told the man that nobody called .",
		"That he lied, nobody doubts.":              "That he lied , nobody doubts *T* .",
		"He said he would win, and win he did.":     "He said 0 he would win , and win he did *T* .",
		"The more he talked, the less we listened.": "The more he talked *T* , the less we listened *T* .",
		"What do you need to ask the teacher?":      "What do you need * to ask the teacher *T* ?",
		"He eats more than he should.":              "He eats more 0 than he should *?* *T* .",
		"Who do they want to meet?":                 "Who do they want *PRO* to meet *T* ?",
		"Who do they want to lose?":                 "Who do they want *T* to lose ?",
		"Who do they want to be invited?":           "Who do they want *T* to be invited * ?",
		"Who did she promise to phone?":             "Who did she promise *PRO* to phone *T* ?",
		"Who did you meet who knew him?":            "Who *ICH* did you meet *T* who *T* knew him ?",
		"What hope do you think we have of rain?":   "What hope *ICH* do you think 0 we have *T* of rain ?",
		"What do you make of it?":                   "What do you make *T* of it ?",
		"Many complained who had waited.":           "Many *ICH* complained who *T* had waited .",
		"Either she forgot or she lost the key.":    "Either she forgot or she lost the key .",
		"\"It's late,\" Al pointed out.":            "\" It 's late , \" Al pointed out *T* .",
		"How many are in each pile?":                "How many *T* are in each pile ?",
		"It sold for over $900.":                    "It sold for over $ 900 *U* .",
		"How about a walk?":                         "How about a walk ?",
		"She has more figs than I have.":            "She has more figs 0 than I have *T* .",
		"What did he go and buy?":                   "What did he go and buy *T* ?",
		"It was taken care of.":                     "It was taken care of * .",
		"Kim went to Rome and Lee to Paris.":        "Kim went to Rome and Lee *?* to Paris .",
		"What is your name?":                        "What is your name *T* ?",
		"It is not wrong unless you lie.":           "It is not wrong unless you lie .",
		"I enjoy helping at home.":                  "I enjoy *PRO* helping at home .",
		"My uncle he drives a bus.":                 "My uncle he drives a bus .",
		"My uncle he never liked.":                  "My uncle he never liked *T* .",
		"We could of lost.":                         "We could of lost .",
		"It was thought foolish to ask.":            "It *EXP* was thought * foolish *PRO* to ask .",
		"It's fair to say that we lost.":            "It *EXP* 's fair *PRO* to say that we lost .",
		"He's moved to York.":                       "He 's moved to York .",
		"He's taken to work by a friend.":           "He 's taken * to work by a friend .",
		"It is colder now than it was in May.":      "It is colder *ICH* now 0 than it was *T* in May .",
		"The pan boiled and Al drained the rice.":   "The pan boiled and Al drained the rice .",
		"How many more figs did Jo eat than Al?":    "How many more figs *ICH* did Jo eat *T* than Al ?",
		"Who do you know who can help?":             "Who *ICH* do you know *T* who *T* can help ?",
		"Who did you see that was crying?":          "Who *ICH* did you see *T* that *T* was crying ?",
		"What do you have that I need?":             "What *ICH* do you have *T* that I need *T* ?",
		"Who do you think that left?":               "Who do you think that *T* left ?",
		"What do you know who bought?":              "What do you know who *T* bought *T* ?",
		"Who was it that rang?":                     "Who was it *T* that *T* rang ?",
		"Rich, he is not.":                          "Rich , he is not *T* .",
		"Tired, he was in bed.":                     "*PRO* Tired , he was in bed .",
		"We can, and we will, win.":                 "We can *RNR* , and we will *RNR* , win .",
		"He was and still is a friend.":             "He was *RNR* and still is *RNR* a friend .",
		"It is as big as or bigger than ours.":      "It is as big as *RNR* or bigger than *RNR* ours .",
		"Plans are under way to close it.":          "Plans *ICH* are under way *PRO* to close it .",
		"How many men were there who knew?":         "How many men *ICH* were there *T* who *T* knew ?",
		"It is a mystery who won.":                  "It *EXP* is a mystery who *T* won .",
		"Al rang, but it is unclear why.":           "Al rang , but it *EXP* is unclear why *?* .",
		"Some went by bus, others on foot.":         "Some went by bus , others *?* on foot .",
		"How kind of you to help!":                  "How kind of you *PRO* to help !",
		"What is it worth?":                         "What is it worth *T* ?",
		"Use this to write with.":                   "*PRO* Use this 0 *PRO* to write with *T* .",
		"What a pity he left!":                      "What a pity 0 he left !",
		"What time do you get up?":                  "What time do you get up *T* ?",
		"What time do they serve dinner?":           "What time do they serve dinner *T* ?",
		"Jo ate more than Al did on Monday.":        "Jo ate more 0 than Al did *?* *T* on Monday .",
		"Whatever hopes they had faded.":            "Whatever hopes they had *T* faded .",
		"Al has to wash the car and Jo the van.":    "Al has * to wash the car and Jo *?* the van .",
		"It is not luck but work that counts.":      "It is not luck but work that *T* counts .",
		"She did so quickly.":                       "She did so quickly .",
	} {
		s, err := e.Parse(engine.Tokenize(text), engine.Options{})
		if err != nil {
			t.Fatal(err)
		}
		var leaves []string
		for n := range s.Tree.All() {
			if n.IsLeaf() {
				leaves = append(leaves, n.Word)
			}
		}
		if got := strings.Join(leaves, " "); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestATreeWithoutFunctionTagsIsGivenNone(t *testing.T) {
	e, err := New()
	if err != nil {
		t.Fatal(err)
	}
	tree, err := syntax.ParseTree("(S (NP (NNP Sam)) (, ,) (VP (VB close) (NP (DT the) (NN window))) (. .))")
	if err != nil {
		t.Fatal(err)
	}
	s, err := e.Recover(tree, engine.Options{})
	if err != nil || len(s.Empties) != 1 || s.Tree.Overt().String() != tree.String() {
		t.Errorf("got %v, error %v", s.Tree, err)
	}
}
