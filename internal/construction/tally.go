package construction

import (
	"strings"
	"unicode"

	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/tree"
)

// A Tally holds the counts of some sentences. The zero value is that of none.
type Tally struct {
	Words, Sentences int
	matches          map[*Construction]int
	// distance sums the words between a filler and its gap, over gaps of them.
	distance, gaps int
}

// Count gives the tally of one sentence.
func Count(r *grammar.Record) Tally {
	t := Tally{Words: countWords(r.Words), Sentences: 1, matches: map[*Construction]int{}}
	for _, c := range All {
		if found := len(c.matches(r)); found > 0 {
			t.matches[c] = found
		}
	}
	for _, g := range r.Gaps {
		// Where an adverbial's gap lies is a convention of the treebank, and not a fact of the sentence.
		filler := g.Leaf.Antecedent
		if g.Construction == grammar.WhGap && g.Role != grammar.Adverbial && g.Role != grammar.Modifier && filler.Span.End <= g.Leaf.Span.Start {
			t.distance += countWords(r.Words[filler.Span.End:g.Leaf.Span.Start])
			t.gaps++
		}
	}
	return t
}

func isWord(n *tree.Node) bool {
	return strings.ContainsFunc(n.Word, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) }) && !n.IsPunctuation()
}

// countWords takes "well-known" for one word and "don't" for two, as Lu's analyser does.
func countWords(tokens []*tree.Node) (count int) {
	for i, token := range tokens {
		if hyphenated := i >= 2 && tokens[i-1].Is(tree.HYPH) && isWord(tokens[i-2]); isWord(token) && !hyphenated {
			count++
		}
	}
	return count
}

// Add takes in the counts of other sentences.
func (t *Tally) Add(more Tally) {
	t.Words, t.Sentences = t.Words+more.Words, t.Sentences+more.Sentences
	t.distance, t.gaps = t.distance+more.distance, t.gaps+more.gaps
	if t.matches == nil {
		t.matches = map[*Construction]int{}
	}
	for c, count := range more.matches {
		t.matches[c] += count
	}
}

// Of returns the number of matches of a construction.
func (t Tally) Of(c *Construction) int { return t.matches[c] }

// A Ratio is one count over another.
type Ratio struct {
	// Column heads its values, Title says it in plain words, and Abbreviation is Lu's, if it is one of his.
	Column, Title, Abbreviation string

	top, bottom func(Tally) int
}

// Of returns the ratio in a tally, which has none if there is nothing to divide by.
func (r Ratio) Of(t Tally) (value float64, defined bool) {
	if r.bottom(t) == 0 {
		return 0, false
	}
	return float64(r.top(t)) / float64(r.bottom(t)), true
}

func words(t Tally) int     { return t.Words }
func sentences(t Tally) int { return t.Sentences }

func (c *Construction) in(t Tally) int { return t.Of(c) }

// Ratios are the mean distance from filler to gap, and then Lu's fourteen.
var Ratios = []Ratio{
	{"filler_gap_distance", "words from a wh-word to its gap", "", func(t Tally) int { return t.distance }, func(t Tally) int { return t.gaps }},
	{"words_per_sentence", "words per sentence", "MLS", words, sentences},
	{"words_per_t_unit", "words per T-unit", "MLT", words, tUnit.in},
	{"words_per_clause", "words per clause", "MLC", words, finiteClause.in},
	{"clauses_per_sentence", "clauses per sentence", "C/S", finiteClause.in, sentences},
	{"verb_phrases_per_t_unit", "verb phrases per T-unit", "VP/T", verbPhrase.in, tUnit.in},
	{"clauses_per_t_unit", "clauses per T-unit", "C/T", finiteClause.in, tUnit.in},
	{"dependent_clauses_per_clause", "dependent clauses per clause", "DC/C", dependentClause.in, finiteClause.in},
	{"dependent_clauses_per_t_unit", "dependent clauses per T-unit", "DC/T", dependentClause.in, tUnit.in},
	{"t_units_per_sentence", "T-units per sentence", "T/S", tUnit.in, sentences},
	{"complex_t_units_per_t_unit", "complex T-units per T-unit", "CT/T", complexTUnit.in, tUnit.in},
	{"coordinate_phrases_per_t_unit", "coordinate phrases per T-unit", "CP/T", coordinatePhrase.in, tUnit.in},
	{"coordinate_phrases_per_clause", "coordinate phrases per clause", "CP/C", coordinatePhrase.in, finiteClause.in},
	{"complex_nominals_per_t_unit", "complex nominals per T-unit", "CN/T", complexNominal.in, tUnit.in},
	{"complex_nominals_per_clause", "complex nominals per clause", "CN/C", complexNominal.in, finiteClause.in},
}
