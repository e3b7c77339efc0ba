// Command table2 prints Table 2 of Wadata, Shagari and Modi (2020) with Lacuna's figures beside it.
//
//	table2 GOLD PACK
//
// GOLD holds trees with empty nodes, and PACK is what "lacuna train --paper-recovery" made. Each is scored in the
// paper's metric: an empty node needs its type, its place and its antecedent, but a *PRO* has no antecedent.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/lacuna/lacuna/engine"
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/score"
	"github.com/lacuna/lacuna/modelpack"
	"github.com/lacuna/lacuna/modelpack/english"
)

const overall = "Overall"

// printed is the paper's table, for the Wall Street Journal.
var printed = []struct {
	name                 string
	precision, recall, f float64
}{
	{"NP *PRO*", 69.1, 87.2, 77.1}, {"S *T*", 98.4, 96.0, 97.2}, {"NP *", 96.4, 93.8, 95.1}, {"NP *T*", 97.3, 95.3, 96.3},
	{"*U*", 98.1, 99.7, 98.9}, {"WHNP 0", 97.2, 89.5, 93.2}, {"ADVP *T*", 88.7, 85.7, 87.2}, {"SBAR 0", 98.3, 98.9, 98.6},
	{overall, 92.9, 93.2, 93.0},
}

func main() {
	if err := run(os.Args[1:], os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "table2:", err)
		os.Exit(1)
	}
}

func run(args []string, out io.Writer) error {
	if len(args) != 2 {
		return errors.New("usage: table2 GOLD PACK")
	}
	gold, err := readTrees(args[0])
	if err != nil {
		return err
	}
	published, err := load(args[1])
	if err != nil {
		return fmt.Errorf("%s: %w", args[1], err)
	}
	shipped, err := english.New()
	if err != nil {
		return err
	}
	for _, fromWords := range []bool{false, true} {
		var scores [2]score.Trees
		for i, e := range []*engine.Engine{published, shipped} {
			if scores[i], err = measure(e, gold, fromWords); err != nil {
				return fmt.Errorf("%s: %w", args[0], err)
			}
		}
		if _, err := io.WriteString(out, table(fromWords, scores)); err != nil {
			return err
		}
	}
	return nil
}

func load(name string) (*engine.Engine, error) {
	data, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	pack, err := modelpack.Read(data)
	if err != nil {
		return nil, err
	}
	return engine.New(pack.Models)
}

func readTrees(name string) (trees []*syntax.Node, err error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	for tree, err := range syntax.ReadTrees(file) {
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		if len(tree.Words()) > 0 {
			trees = append(trees, tree)
		}
	}
	if len(trees) == 0 {
		return nil, fmt.Errorf("%s: there are no sentences", name)
	}
	return trees, nil
}

func measure(e *engine.Engine, gold []*syntax.Node, fromWords bool) (s score.Trees, err error) {
	for _, tree := range gold {
		got, err := e.Recover(tree.Overt(), engine.Options{})
		if err == nil && fromWords {
			got, err = e.Parse(got, engine.Options{})
		}
		if err != nil && !errors.Is(err, engine.ErrTooLong) {
			return s, err
		}
		if err := s.Add(withoutControl(tree), withoutControl(got.Tree)); err != nil {
			return s, err
		}
	}
	return s, nil
}

func withoutControl(tree *syntax.Node) *syntax.Node {
	tree = tree.Clone()
	for n := range tree.All() {
		if n.IsEmpty() && n.Word == "*PRO*" {
			n.Index = 0
		}
	}
	return tree
}

func table(fromWords bool, scores [2]score.Trees) string {
	var b strings.Builder
	title := "From gold trees"
	if fromWords {
		title = "From parser output"
	}
	fmt.Fprintf(&b, "%-18s %20s %20s %20s\n", title, "the paper's method", "the shipped model", "the paper, on WSJ")
	fmt.Fprintf(&b, "%-11s %6s%s\n", "", "gold", strings.Repeat("      P      R      F", 3))
	for _, row := range printed {
		var tallies [2]score.Tally
		for i, s := range scores {
			if row.name == overall {
				tallies[i] = s.Linked
			} else if tally := s.Types[row.name]; tally != nil {
				tallies[i] = *tally
			}
		}
		fmt.Fprintf(&b, "%-11s %6d", row.name, tallies[0].Gold)
		for _, t := range tallies {
			fmt.Fprintf(&b, " %6.1f %6.1f %6.1f", t.Precision(), t.Recall(), t.F())
		}
		fmt.Fprintf(&b, " %6.1f %6.1f %6.1f\n", row.precision, row.recall, row.f)
	}
	return b.String() + "\n"
}
