package tree

import "testing"

func TestToIsReadAsTooOnlyWhereItCanBeNothingElse(t *testing.T) {
	for brackets, want := range map[string]string{
		"(ADJP (RB far) (RB to) (JJ hot))":         "too",
		"(ADJP (RB next) (RB to) (JJ impossible))": "to",
		"(ADVP (RB up) (RB to) (CC and) (RB fro))": "to",
	} {
		if got := parse(t, brackets).Words[1].Lower; got != want {
			t.Errorf("%s: got %q", brackets, got)
		}
	}
}
