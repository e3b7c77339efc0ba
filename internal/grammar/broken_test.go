package grammar

import (
	"testing"

	"github.com/lacuna/lacuna/engine/syntax"
)

func TestAWordBrokenOverTwoLinesIsFoundAgain(t *testing.T) {
	const text = "a non-\nlinear experi-\n ment"
	root, err := syntax.ParseTree("(NP (DT a) (JJ non-linear) (NN experiment))")
	if err != nil {
		t.Fatal(err)
	}
	s := syntax.Sentence{Text: text, Tree: root}
	Describe(&s)
	if last := s.Tokens[2]; s.Text != text || s.Text[last.Start:last.End] != "experi-\n ment" {
		t.Errorf("got %q with %+v", s.Text, s.Tokens)
	}
}
