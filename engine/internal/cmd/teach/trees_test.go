package main

import (
	"testing"

	"github.com/lacuna/lacuna/engine/syntax"
)

func read(t *testing.T, text string) *syntax.Node {
	t.Helper()
	root, err := syntax.ParseTree(text)
	if err != nil {
		t.Fatal(err)
	}
	return root
}

func TestGapsAreNamedByPlace(t *testing.T) {
	for tree, want := range map[string]string{
		"(S (NP-SBJ (NNP Al)) (VP (VBD left)))":        "",
		"(S-IMP (NP-SBJ (-NONE- *PRO*)) (VP (VB Go)))": "0 NP*PRO*",
		"(S (NP-SBJ-1 (NNP Al)) (VP (VBD was) (VP (VBN told) (NP-2 (-NONE- *-1)) (S (NP-SBJ (-NONE- *PRO*-2)) (VP (TO to) (VP (-NONE- *?*)))))))": "3 NP*=+NP*PRO*~ 4 VP*?*",
	} {
		if got := gaps(read(t, tree)); got != want {
			t.Errorf("%s has %q, want %q", tree, got, want)
		}
	}
}

func TestACopyLosesItsStop(t *testing.T) {
	const whole = "(ROOT (S (NP-SBJ (NNP Al)) (VP (VBD left)) (. .)))"
	trees := []*syntax.Node{read(t, whole)}
	copies := withoutStops(trees)
	if len(copies) != 1 || copies[0].String() != "(ROOT (S (NP-SBJ (NNP Al)) (VP (VBD left))))" || trees[0].String() != whole {
		t.Errorf("got %v from %v", copies, trees)
	}
	if again := withoutStops(copies); len(again) > 0 {
		t.Errorf("a tree without a stop gave %v", again)
	}
}
