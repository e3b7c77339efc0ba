package engine_test

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"github.com/lacuna/lacuna/engine"
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/seeded"
	"github.com/lacuna/lacuna/modelpack/english"
)

var loadShipped = sync.OnceValues(english.New)

func shipped(t testing.TB) *engine.Engine {
	t.Helper()
	e, err := loadShipped()
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func parse(t rapid.TB, e *engine.Engine, text string, options engine.Options) syntax.Sentence {
	t.Helper()
	s, err := e.Parse(engine.Tokenize(text), options)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// gaps writes the words with each empty node, and after it what it stands for.
func gaps(s syntax.Sentence) string {
	var parts []string
	empties := s.Empties
	for node := range s.Tree.All() {
		if node.IsEmpty() && empties[0].Antecedent != nil && empties[0].StandsFor != nil {
			parts = append(parts, fmt.Sprintf("%s<%s>", node.Word, empties[0].StandsFor.Text))
		} else if node.IsLeaf() {
			parts = append(parts, node.Word)
		}
		if node.IsEmpty() {
			empties = empties[1:]
		}
	}
	return strings.Join(parts, " ")
}

func TestThePapersExamplesAndTheirShapes(t *testing.T) {
	for text, want := range map[string]string{
		"The film we watched was long.":          "The film 0 we watched *T*<The film> was long .",
		"the game children love":                 "the game 0 children love *T*<the game>",
		"This is the game children love.":        "This is the game 0 children love *T*<the game> .",
		"The music teenagers like is loud.":      "The music 0 teenagers like *T*<The music> is loud .",
		"What did Aminu fail to register?":       "What did Aminu fail *<Aminu> to register *T*<What> ?",
		"Which form did Halima forget to sign?":  "Which form did Halima forget *PRO*<Halima> to sign *T*<Which form> ?",
		"THE FILM WE WATCHED WAS LONG":           "THE FILM 0 WE WATCHED *T*<THE FILM> WAS LONG",
		"She didn’t say it was broken by anyone": "She did n’t say 0 it was broken *<it> by anyone",
	} {
		if got := gaps(parse(t, shipped(t), text, engine.Options{})); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestReadingsOfferBothAttachments(t *testing.T) {
	for _, text := range []string{"I saw the man with the telescope.", "She hit the thief with the umbrella.", "We discussed the party in the garden."} {
		readings, err := shipped(t).Readings(engine.Tokenize(text), engine.Options{})
		if err != nil {
			t.Fatal(err)
		}
		var low, high bool
		for _, s := range readings {
			for node, span := range s.Tree.Spans() {
				low = low || node.Label == "NP" && span == syntax.Span{Start: 2, End: 7}
				high = high || node.Label == "VP" && len(node.Children) == 3
			}
		}
		if !low || !high {
			t.Errorf("%s: on the noun %v, on the verb %v", text, low, high)
		}
	}
}

var jumble = rapid.Custom(func(t *rapid.T) string {
	words := strings.Fields(`who that which to and , " ( ) it she the dog books was said wants seems seen running because if easy $ 5 ? 猫`)
	return "So " + strings.Join(rapid.SliceOfN(rapid.SampledFrom(words), 0, 25).Draw(t, "words"), " ")
})

func TestClausesNeverCrossOrRepeat(t *testing.T) {
	e := shipped(t)
	seeded.Check(t, func(t *rapid.T) {
		method := rapid.SampledFrom([]engine.Method{engine.Combined, engine.Paper, engine.Network}).Draw(t, "method")
		clauses := parse(t, e, jumble.Draw(t, "text"), engine.Options{Method: method}).Clauses
		for i, a := range clauses {
			for _, b := range clauses[:i] {
				if a.Span == b.Span || a.Crosses(b.Span) {
					t.Fatalf("%v and %v", a, b)
				}
			}
		}
	})
}

func TestClausesAreExactlyTheTrees(t *testing.T) {
	e := shipped(t)
	seeded.Check(t, func(t *rapid.T) {
		s := parse(t, e, jumble.Draw(t, "text"), engine.Options{})
		inTree, listed := map[syntax.Span]bool{}, map[syntax.Span]bool{}
		for node, span := range s.Tree.Spans() {
			if node.IsClause() && span.Start < span.End {
				inTree[span] = true
			}
		}
		for _, clause := range s.Clauses {
			listed[clause.Span] = true
		}
		if !reflect.DeepEqual(inTree, listed) {
			t.Fatalf("%v has the clauses %v", s.Tree, s.Clauses)
		}
	})
}

func TestAnyTextGivesAnAnalysisOfItsOwnWords(t *testing.T) {
	e := shipped(t)
	seeded.Check(t, func(t *rapid.T) {
		sentences, err := e.Analyze(rapid.StringN(0, 60, -1).Draw(t, "text"), engine.Options{Explain: true})
		if err != nil {
			t.Fatal(err)
		}
		for _, s := range sentences {
			same := func(leaf *syntax.Node, token syntax.Token) bool { return leaf.Word == token.Text }
			if !slices.EqualFunc(s.Tree.Words(), s.Tokens, same) || len(s.Decisions.Insertions) != len(s.Empties) {
				t.Fatalf("%q became %v", s.Text, s.Tree)
			}
		}
	})
}

func TestASentenceTooLongKeepsItsPlace(t *testing.T) {
	sentences, err := shipped(t).Analyze("It began. And"+strings.Repeat(" on", engine.MaxTokens)+". It ended.", engine.Options{})
	if !errors.Is(err, engine.ErrTooLong) || !strings.Contains(err.Error(), "sentence 2") || len(sentences) != 3 {
		t.Fatalf("got %d sentences and %v", len(sentences), err)
	}
	for i, want := range []string{"S", "X", "S"} {
		if got := sentences[i].Tree.Children[0].Label; got != want {
			t.Errorf("sentence %d is under %s, not %s", i+1, got, want)
		}
	}
	if s := parse(t, shipped(t), "And"+strings.Repeat(" on", engine.MaxTokens-1), engine.Options{}); len(s.Tokens) != engine.MaxTokens {
		t.Errorf("the longest sentence has %d tokens", len(s.Tokens))
	}
}

func TestAMissingStageIsNamed(t *testing.T) {
	pack, err := english.Pack()
	if err != nil {
		t.Fatal(err)
	}
	e, err := engine.New(engine.Models{Clauses: pack.Models.Clauses})
	if err != nil {
		t.Fatal(err)
	}
	s := parse(t, shipped(t), "She said that it rained.", engine.Options{Method: engine.Paper})
	if _, err := e.Parse(s, engine.Options{}); !errors.Is(err, engine.ErrMissingStage) || !strings.Contains(err.Error(), "no parser") {
		t.Errorf("Parse: %v", err)
	}
	if _, err := e.Recover(s.Tree, engine.Options{}); !errors.Is(err, engine.ErrMissingStage) || !strings.Contains(err.Error(), "no empty-node recovery") {
		t.Errorf("Recover: %v", err)
	}
	found, err := e.FindClauses(s, engine.Options{Method: engine.Paper})
	if err != nil || !slices.EqualFunc(found.Clauses, s.Clauses, func(a, b syntax.Clause) bool { return a.Span == b.Span }) {
		t.Errorf("FindClauses: got %v, %v; want %v", found.Clauses, err, s.Clauses)
	}
}

func TestDecisionsComeOnlyOnRequest(t *testing.T) {
	const text = "The film we watched was long."
	if d := parse(t, shipped(t), text, engine.Options{}).Decisions; d != nil {
		t.Errorf("unasked: %+v", d)
	}
	d := parse(t, shipped(t), text, engine.Options{Explain: true}).Decisions
	if len(d.Starts[0].Reasons) == 0 || len(d.Ends) == 0 || len(d.Candidates[0].Reasons) == 0 || len(d.Insertions[0].Stumps) == 0 {
		t.Errorf("asked: %+v", d)
	}
}

func TestConcurrentUse(t *testing.T) {
	e, options := shipped(t), engine.Options{Explain: true}
	var running sync.WaitGroup
	for _, text := range []string{"Who did you say left?", "The window was broken.", "I want to go, and she does too.", "Stop!"} {
		want := []syntax.Sentence{parse(t, e, text, options)}
		for range 3 {
			running.Go(func() {
				if got, err := e.Analyze(text, options); err != nil || !reflect.DeepEqual(got, want) {
					t.Errorf("%s: got %v, %v", text, got, err)
				}
			})
		}
	}
	running.Wait()
}

func BenchmarkParse(b *testing.B) {
	e := shipped(b)
	s := engine.Tokenize("The letter that my neighbour promised to send was delayed because the office had closed early on Friday afternoon.")
	for b.Loop() {
		if _, err := e.Parse(s, engine.Options{}); err != nil {
			b.Fatal(err)
		}
	}
}

func TestTidyingAddsNoDoubt(t *testing.T) {
	// The network gives the tidy tree of this sentence no chance, so weighing that one would call it likelier wrong than right.
	if s := parse(t, shipped(t), "Make sure you lock the door.", engine.Options{}); s.Doubt > 0.5 {
		t.Errorf("the doubt is %.2f", s.Doubt)
	}
}
