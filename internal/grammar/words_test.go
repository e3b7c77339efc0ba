package grammar

import (
	"testing"

	"github.com/lacuna/lacuna/engine/syntax"
)

func TestTheEndMarkMayStandInsideMarksThatHoldTheWholeSentence(t *testing.T) {
	const open, shut, rain = "(`` “) ", " ('' ”)", "(NN rain) (. !)"
	check(t, []row{
		{"(NP " + rain + ")", "!"},
		{"(NP " + open + rain + shut + ")", "!"},
		{"(NP " + rain + shut + ")", "!"},
		{"(NP " + open + open + rain + shut + ")", "!"},
		{"(NP (-LRB- -LRB-) " + open + rain + shut + " (-RRB- -RRB-))", "!"},
		{"(S " + we + "(VP (VBD cried) " + open + "(NP " + rain + ")" + shut + "))", ""},
		{"(NP " + rain + " (NFP ²))", "!"},
		{"(NP (NN rain)" + shut + ")", ""},
	}, func(root *syntax.Node) string { return Read(root).EndMark() })
}
