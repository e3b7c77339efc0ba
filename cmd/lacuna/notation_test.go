package main

import (
	"strings"
	"testing"
)

const question = "(SBARQ (WHNP-4 (WP What)) (SQ (VBD did) (NP-SBJ (PRP you)) (VP (VB buy) (NP (-NONE- *T*-4)))) (. ?))"

func TestNotationFlags(t *testing.T) {
	for flags, want := range map[string]string{
		"--to square":                                      "[SBARQ [WHNP_4 [WP What]] [SQ",
		"--to square --notation textbook":                  "[CP [NP_4 [Pron What]] [TP",
		"--to square --notation xbar":                      "[CP [DP_1 [D' [D What]]] [C' [C_2 did] [TP",
		"--to square --notation xbar --preset gb --no-np":  "[CP [DP_1 [D' [D What]]] [C' [C_2 did] [IP",
		"--to square --notation xbar --copies --hide-bars": "[VP [V buy] [DP ~What~_1]]",
		"--notation xbar":                                  "What₁ [C'",
		"--to svg --notation xbar --case":                  "ACC · buy",
		"--to forest --notation xbar":                      "densely dotted",
		"--to json --notation xbar":                        "always has the treebank's labels",
		"--shells":                                         "need --notation xbar",
	} {
		got := lacuna(question, append([]string{"analyze", "--from", "ptb"}, strings.Fields(flags)...)...)
		if !strings.Contains(got.out+got.err, want) {
			t.Errorf("%s: want %s in %+v", flags, want, got)
		}
	}
}

func TestSquareBracketsComeBackAsTheyWent(t *testing.T) {
	const text = "What did Ann want to buy?\nThe cake has not been eaten.\nThe film we watched was long.\nShe left."
	for _, flags := range []string{"--notation treebank", "--notation textbook", "--notation xbar", "--notation xbar --preset minimalist"} {
		first := lacuna(text, append([]string{"analyze", "--to", "square"}, strings.Fields(flags)...)...)
		if again := lacuna(first.out, "analyze", "--from", "ptb", "--to", "square"); first.out == "" || again != first {
			t.Errorf("%s:\n%+v\n%+v", flags, first, again)
		}
	}
}

func TestMarkupThatIsNotDrawnGetsAWarning(t *testing.T) {
	got := lacuna(`\Tree [.S [.NP \textcolor{red}{Ann} ] left ]`, "analyze", "--from", "ptb")
	if got.status != 0 || !strings.Contains(got.err, "not drawn: colour") || !strings.Contains(got.out, "Ann left") {
		t.Errorf("%+v", got)
	}
}
