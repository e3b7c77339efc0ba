package main

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/lacuna/lacuna/internal/score"
)

// A report is the text that lacuna eval prints for one gold file.
type report struct{ strings.Builder }

type row struct {
	name string
	score.Tally
}

// paperTypes are the rows of Table 2 of Wadata, Shagari and Modi (2020), in its order.
var paperTypes = []string{"NP *PRO*", "S *T*", "NP *", "NP *T*", "*U*", "WHNP 0", "ADVP *T*", "SBAR 0"}

func (r *report) heading(gold []input) {
	fmt.Fprintf(r, "%s (sentences: %d)\n\n", gold[0].file, len(gold))
}

func (r *report) table(title string, rows []row) {
	fmt.Fprintf(r, "%-22s %9s %7s %7s %7s\n", title, "precision", "recall", "F", "gold")
	for _, row := range rows {
		fmt.Fprintf(r, "  %-20s %9.2f %7.2f %7.2f %7d\n", row.name, row.Precision(), row.Recall(), row.F(), row.Gold)
	}
	r.WriteByte('\n')
}

// trees prints the overall scores, and then the linked score of each type: the paper's first, the rest by frequency.
func (r *report) trees(title string, s score.Trees) {
	rows := []row{{"pos", s.POS}, {"brackets", s.Brackets}, {"clauses", s.Clauses}}
	if s.Resolver.Gold > 0 {
		rows = append(rows, row{"resolver", s.Resolver})
	}
	rows = append(rows, row{"empties", s.Empties}, row{"linked", s.Linked})
	rank := func(name string) int {
		if i := slices.Index(paperTypes, name); i >= 0 {
			return i
		}
		return len(paperTypes)
	}
	for _, name := range slices.SortedFunc(maps.Keys(s.Types), func(a, b string) int {
		return cmp.Or(rank(a)-rank(b), s.Types[b].Gold-s.Types[a].Gold, cmp.Compare(a, b))
	}) {
		if s.Types[name].Gold > 0 {
			rows = append(rows, row{"  " + name, *s.Types[name]})
		}
	}
	r.table(title, rows)
}

func (r *report) suite(total int, wrong []score.Case) {
	right := score.Tally{Right: total - len(wrong), Gold: total}
	fmt.Fprintf(r, "whole sentence right   %9.2f (%d of %d)\n", right.Recall(), right.Right, total)
	for _, c := range wrong {
		fmt.Fprintf(r, "  wrong (%s): %s\n", c.Construction, c.Text)
	}
	r.WriteByte('\n')
}
