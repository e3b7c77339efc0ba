package main

import (
	"errors"
	"fmt"
	"math"

	"github.com/lacuna/lacuna/internal/construction"
	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/score"
)

// blockSentences is the length of a short essay.
const blockSentences = 30

// scoreConstructions compares what find and count give from the words of gold trees with what they give from the trees.
func (e evaluation) scoreConstructions(file string, r *report) error {
	gold, err := e.readAll(readTrees, file)
	if err != nil {
		return err
	}
	got, err := e.answers(gold, conditions[0].analyze, readTrees)
	if err != nil {
		return err
	}
	tallies := make([]score.Tally, len(construction.All))
	// blocks holds, for each construction, the gold count and the one found in each whole block of sentences.
	blocks := make([][][2]float64, len(construction.All))
	for i := range blocks {
		blocks[i] = make([][2]float64, len(gold)/blockSentences)
	}
	for n, in := range got {
		want, have := grammar.Read(gold[n].Tree), grammar.Read(in.Tree)
		if len(want.Words) != len(have.Words) {
			return in.blame(errors.New("its words are not those of the gold tree"))
		}
		for i, c := range construction.All {
			wanted, found := c.Find(want), c.Find(have)
			tallies[i].Gold += len(wanted)
			tallies[i].Got += len(found)
			tallies[i].Right += shared(wanted, found)
			if block := n / blockSentences; block < len(blocks[i]) {
				blocks[i][block][0] += float64(len(wanted))
				blocks[i][block][1] += float64(len(found))
			}
		}
	}
	r.heading(gold)
	fmt.Fprintf(r, "%-22s %9s %7s %7s %7s %12s\n", "constructions", "precision", "recall", "F", "gold", "correlation")
	for i, t := range tallies {
		fmt.Fprintf(r, "  %-20s %9.2f %7.2f %7.2f %7d %12s\n", construction.All[i].Name, t.Precision(), t.Recall(), t.F(), t.Gold, correlation(blocks[i]))
	}
	r.WriteByte('\n')
	return nil
}

// shared counts the matches that two analyses have on the same word.
func shared(wanted, found []construction.Match) (count int) {
	left := map[int]int{}
	for _, m := range wanted {
		left[m.Anchor]++
	}
	for _, m := range found {
		if left[m.Anchor]--; left[m.Anchor] >= 0 {
			count++
		}
	}
	return count
}

// correlation gives Pearson's r, or a dash if either side never varies.
func correlation(pairs [][2]float64) string {
	var x, y, xx, yy, xy float64
	for _, p := range pairs {
		x, y, xx, yy, xy = x+p[0], y+p[1], xx+p[0]*p[0], yy+p[1]*p[1], xy+p[0]*p[1]
	}
	n := float64(len(pairs))
	spread := math.Sqrt((n*xx - x*x) * (n*yy - y*y))
	if spread == 0 {
		return "-"
	}
	return fmt.Sprintf("%.3f", (n*xy-x*y)/spread)
}
