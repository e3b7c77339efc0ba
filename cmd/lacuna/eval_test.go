package main

import (
	"strings"
	"testing"

	"github.com/lacuna/lacuna/engine"
)

const (
	goldTree    = "(S (NP-SBJ-1 (DT The) (NN vase)) (VP (VBD was) (VP (VBN broken) (NP (-NONE- *-1)))) (. .))"
	goldColumns = "Ann NNP B-NP (S*\nsaid VBD B-VP *\nit PRP B-NP (S*\nfell VBD B-VP *S)\n. . O *S)\n"
)

// mustHaveRows compares without regard to the width of columns.
func mustHaveRows(t *testing.T, out string, rows ...string) {
	t.Helper()
	for _, row := range rows {
		if !strings.Contains(strings.Join(strings.Fields(out), " "), row) {
			t.Errorf("%q is not in\n%s", row, out)
		}
	}
}

func TestEvalScoresAFileOfOutput(t *testing.T) {
	got := strings.NewReplacer("*-1", "*", "(NN ", "(NNP ").Replace(goldTree)
	mustHaveRows(t, succeed(t, got, "eval", "--got", "-", tempFile(t, "gold.mrg", goldTree)),
		"pos 80.00 80.00 80.00 5", "brackets 100.00 100.00 100.00 4", "empties 100.00 100.00 100.00 1", "NP * 0.00 0.00 0.00 1")
	got = strings.NewReplacer("PRP B-NP (S*", "PRP B-NP *", "VP *S)", "VP *").Replace(goldColumns)
	mustHaveRows(t, succeed(t, got, "eval", "--got", "-", "--columns", tempFile(t, "gold", goldColumns)), "clauses 100.00 50.00 66.67 2")
}

func TestEvalRunsTheModels(t *testing.T) {
	suite := tempFile(t, "suite.tsv", "passive\t[1 The vase ] was broken *-1 .\nmismarked\tThe dog barked *U* .\n")
	out := succeed(t, goldTree, "eval", "--method", "paper", "--suite", suite, "--columns", tempFile(t, "gold", "It PRP B-NP (S*\nfell VBD B-VP *\n. . O *S)"), "-")
	mustHaveRows(t, out, "from_words", "from_gold_trees", "from_bare_trees", "linked 100.00 100.00 100.00 1", "resolver 100.00 100.00 100.00 1",
		"S-points 100.00 100.00 100.00 1", "50.00 (1 of 2) wrong (mismarked): The dog barked.")
}

func TestEvalOfAPackWithoutAParser(t *testing.T) {
	pack := partialPack(t, func(m engine.Models) engine.Models { return engine.Models{Empties: m.Empties} })
	r := lacuna(goldTree, "eval", "--model", pack, "-")
	r.mustFail(t, 0, "from_words is left out")
	mustHaveRows(t, r.out, "from_gold_trees", "from_bare_trees")
}

func TestEvalRefusesFilesThatDoNotMatch(t *testing.T) {
	gold := tempFile(t, "gold.mrg", goldTree)
	lacuna(goldTree+goldTree, "eval", "--got", "-", gold).mustFail(t, statusFailed, "has 1, and standard input has 2")
	lacuna("(NN vase)", "eval", "--got", "-", gold).mustFail(t, statusFailed, "sentence 1, on line 1: the gold tree has 5 words, but the one given has 1")
	lacuna("", "eval", "--got", gold, "-").mustFail(t, statusFailed, "there are no sentences")
	lacuna("no tab", "eval", "--got", gold, "--suite", "-").mustFail(t, statusFailed, "standard input: line 1, column 1")
	lacuna("Go VB B-VP", "eval", "--columns", "-").mustFail(t, statusFailed, "no fourth column")
}
