package main

import (
	"fmt"
	"strings"

	"github.com/lacuna/lacuna/engine/internal/clause"
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/score"
)

const (
	trainFile = "train3"
	devFile   = "testa3"
	// The paper was scored on originalTestFile. The organisers corrected its part 3 in 2003.
	originalTestFile = "testb3.org"
	testFile         = "testb3"
)

// publishedDimensions is the paper's Table 1: examples, positive examples and features.
var publishedDimensions = map[string][3]string{
	"1":           {"138069", "22950", "43356"},
	"2":           {"138069", "17150", "42853"},
	"3.1: 1 or 2": {"23075", "1519", "36240"},
	"3.1: 2 or 3": {"1600", "81", "5361"},
	"3.2":         {"39209", "16294", "14040"},
}

// publishedResults is the paper's Table 2, and its system's score on the corrected test set:
// precision, recall and F1 for each of the three parts.
var publishedResults = []struct {
	file, title string
	parts       [3][3]string
}{
	{devFile, "development", [3][3]string{{"95.77", "92.08", "93.89"}, {"91.27", "89.00", "90.12"}, {"87.18", "82.48", "84.77"}}},
	{originalTestFile, "test, as in the paper", [3][3]string{{"93.96", "89.59", "91.72"}, {"90.04", "88.41", "89.22"}, {"84.82", "73.28", "78.63"}}},
	{testFile, "test, corrected", [3][3]string{{2: "91.72"}, {2: "89.22"}, {2: "81.73"}}},
}

// row lays out a label, the paper's three figures and ours.
func row(label string, paper, ours [3]string) string {
	line := fmt.Sprintf("%-18s %9s %9s %9s    %9s %9s %9s", label, paper[0], paper[1], paper[2], ours[0], ours[1], ours[2])
	return strings.TrimRight(line, " ") + "\n"
}

func heading(title string, columns [3]string) string {
	return title + "\n" + row("", [3]string{2: "paper"}, [3]string{2: "Lacuna"}) + row("part", columns, columns)
}

func dimensionsTable(train []clause.Sentence) string {
	table := heading("Table 1: dimensions of the decision problems ("+trainFile+")", [3]string{"examples", "positive", "features"})
	for _, d := range clause.Dimensions(train) {
		table += row(d.Part, publishedDimensions[d.Part], [3]string{fmt.Sprint(d.Examples), fmt.Sprint(d.Positive), fmt.Sprint(d.Features)})
	}
	return table
}

func resultsTable(model *clause.Model, corpus map[string][]clause.Sentence) string {
	var tables []string
	for _, published := range publishedResults {
		table := heading(fmt.Sprintf("Table 2: %s (%s)", published.title, published.file), [3]string{"precision", "recall", "F1"})
		s := evaluate(model, corpus[published.file])
		for i, t := range []score.Tally{s.Starts, s.Ends, s.Clauses} {
			table += row(fmt.Sprint(i+1), published.parts[i], [3]string{percent(t.Precision()), percent(t.Recall()), percent(t.F())})
		}
		tables = append(tables, table)
	}
	return strings.Join(tables, "\n")
}

func percent(x float64) string { return fmt.Sprintf("%.2f", x) }

// evaluate scores parts 1 and 2 on their classifiers' own answers, as the shared task did.
func evaluate(model *clause.Model, gold []clause.Sentence) (columns score.Columns) {
	for _, s := range gold {
		result := model.Split(s, false)
		columns.AddParts(s.Clauses, result.Clauses, acceptedTokens(result.Starts), acceptedTokens(model.EndsAlone(s)))
	}
	return columns
}

func acceptedTokens(points []syntax.Point) (tokens []int) {
	for _, p := range points {
		if p.Confidence > 0 {
			tokens = append(tokens, p.Token)
		}
	}
	return tokens
}
