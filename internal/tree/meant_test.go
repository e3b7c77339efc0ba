package tree

import (
	"testing"

	"github.com/lacuna/lacuna/engine/syntax"
)

func TestToIsReadAsTooOnlyWhereItCanBeNothingElse(t *testing.T) {
	for brackets, want := range map[string]string{
		"(ADJP (RB far) (RB to) (JJ hot))":         "too",
		"(ADJP (RB next) (RB to) (JJ impossible))": "to",
		"(ADVP (RB up) (RB to) (CC and) (RB fro))": "to",
	} {
		root, err := syntax.ParseTree(brackets)
		if err != nil {
			t.Fatal(err)
		}
		if got := New(root).Words[1].Lower; got != want {
			t.Errorf("%s: got %q", brackets, got)
		}
	}
}
