package gallery

import (
	"strings"
	"testing"

	"github.com/lacuna/lacuna/engine"
	"github.com/lacuna/lacuna/internal/notation"
	"github.com/lacuna/lacuna/modelpack/english"
)

// xbarPoints holds what each sentence is there to show: parts of its tree without bar levels, or of the notes beneath.
// A part after ! must be absent.
var xbarPoints = map[string]string{
	"The teacher of history smiled.":                   "[NP [N teacher] [PP",
	"The teacher with red hair smiled.":                "[N' [N teacher]] [PP",
	"She put the key in the drawer.":                   "[VP [V put] [DP",
	"She found the key after lunch.":                   "[V' [V found] [DP",
	"The girl's bicycle vanished.":                     "[N girl]]] [D' [D 's]",
	"Ann seems to know the answer.":                    "[V seems] [TP [DP t_1]",
	"Ann hopes to know the answer.":                    "[V hopes] [CP [C ∅] [TP [DP PRO_1]",
	"We believe him to be honest.":                     "[V believe] [TP [DP [D him]]",
	"We persuaded him to be honest.":                   "[DP_1 [D him]] [CP [C ∅] [TP [DP PRO_1]",
	"Tom will sing.":                                   "[T will]|!moves",
	"Will Tom sing?":                                   "“Will” moves from T to C",
	"Sue has not finished.":                            "“has” moves from V to T",
	"Sue will not have finished.":                      "[Neg not] [VP [V have]|!moves",
	"Is the soup ready?":                               "from V to T|from T to C",
	"Cats do not bark.":                                "[T do] [NegP",
	"Do cats bark?":                                    "from T to C|!from V",
	"What has he cooked?":                              "from T to C|[V cooked] [DP t_1]",
	"I wonder whether he has cooked.":                  "[C whether]|!to C",
	"There seems to be a leak.":                        "[DP_1 [D There]]|[V seems] [TP [DP t_1]",
	"It appears to be raining.":                        "[V appears] [TP [DP t_1]",
	"Rita is likely to win.":                           "[Adj likely] [TP [DP t_1]",
	"Rita is eager to win.":                            "[Adj eager] [CP [C ∅] [TP [DP PRO_1]",
	"Tom seems to be admired by Sue.":                  "[V seems] [TP [DP t_1]|[V admired] [DP t_1]",
	"Tom wants to be admired by Sue.":                  "[TP [DP PRO_1]|[V admired] [DP t_1]",
	"Ann promised Bill to stay.":                       "[DP_1 [D ∅] [NP [N Ann]]]|PRO_1",
	"Ann told Bill to stay.":                           "[DP_1 [D ∅] [NP [N Bill]]]|PRO_1",
	"Max is believed to have left.":                    "[V believed] [TP [DP t_1]",
	"Who do you think left?":                           "[C ∅] [TP [DP t_1]|!right after",
	"*Who do you think that left?":                     "right after “that”",
	"Lucy admires herself.":                            "bound by “Lucy”",
	"Lucy admires her.":                                "[DP [D her]]",
	"Lucy's brother admires himself.":                  "bound by “Lucy's brother”",
	"Max thinks that Paul hurt himself.":               "bound by “Paul”",
	"Max believes himself to be clever.":               "[TP [DP_1 [D himself]]|bound by “Max”",
	"Nora tried to calm herself.":                      "PRO_1|bound by “Nora”",
	"She said that Lucy was tired.":                    "[V said] [CP [C that]",
	"What do you think that Bill bought?":              "[V bought] [DP t_1]|!island",
	"*What do you wonder whether Bill bought?":         "wh-island",
	"*What did John leave because Mary bought?":        "adjunct island",
	"*What do you believe the claim that Bill bought?": "complex NP island",
	"*Who did a picture of frighten you?":              "subject island",
	"*What did Bill cook and wash the dishes?":         "coordinate structure island",
	"What did Bill cook and eat?":                      "[V eat] [DP t_1]|!island",
	"Ben can drive, but Lucy can't.":                   "[Neg n't] [VP ∅]",
	"Ben left, and Lucy did too.":                      "[T did] [VP [VP ∅]",
	"I will sing if you want me to.":                   "[T to] [VP ∅]",
	"Someone called, but I don't know who.":            "[C ∅] [TP ∅]",
}

func TestEachXBarExampleShowsItsPoint(t *testing.T) {
	e, err := english.New()
	if err != nil {
		t.Fatal(err)
	}
	options := notation.Options{Notation: notation.XBar}
	options.XBar.HideBars = true
	for _, topic := range XBarTopics {
		for _, example := range topic.Examples {
			for _, text := range example.Sentences {
				s, err := e.Parse(engine.Tokenize(text), engine.Options{})
				if err != nil || xbarPoints[text] == "" {
					t.Fatalf("%s: no point is listed, or %v", text, err)
				}
				got := notation.Tree(s, options).Square()
				for _, note := range notation.XBarTree(s, options).Notes() {
					got += " " + note.Text
				}
				for part := range strings.SplitSeq(xbarPoints[text], "|") {
					if bare, absent := strings.CutPrefix(part, "!"); strings.Contains(got, bare) == absent {
						t.Errorf("%s: want %s in %s", text, part, got)
					}
				}
			}
		}
	}
}
