// Package construction finds and counts the units and constructions of a text, as the grammar reads them.
// Start from [Named] to search, and from [Count] to count.
package construction

import (
	"slices"
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/tree"
)

// A Construction is something that can be found and counted.
type Construction struct {
	// Name is what a search asks for, Column heads its counts, and Title is its plural in plain words.
	Name, Column, Title string
	// Example has one match, in square brackets.
	Example string

	find func(*grammar.Record) []Match
}

// A Match is one occurrence of a construction.
type Match struct {
	syntax.Span
	// Anchor is the token by which two analyses of a sentence are said to have the same match: most often its verb.
	Anchor int
	// Verb is the lemma of the match's own verb, or of the word that it completes. It may be empty.
	Verb string
}

// Units are those of Lu's measures of syntactic complexity, other than the word and the sentence.
var Units = []*Construction{tUnit, finiteClause, dependentClause, complexTUnit, coordinatePhrase, complexNominal, verbPhrase}

// Patterns are the other constructions. Most are known by their gaps.
var Patterns = []*Construction{
	pattern("passive", "passives", "The vase [was broken].", passives),
	pattern("relative", "relative clauses", "I know a place [where owls nest].", clauses(isRelative)),
	pattern("subject_relative", "subject relatives", "The man [who called] has left.", clauses(relativeOn(grammar.Subject))),
	pattern("object_relative", "object relatives", "The book [that I read] is long.", clauses(relativeOn(grammar.DirectObject, grammar.IndirectObject))),
	pattern("zero_relative", "zero relatives", "The film [we watched] was long.", clauses(isZeroRelative)),
	pattern("reduced_relative", "reduced relatives", "The letters [written by Ann] were lost.", clauses(isReducedRelative)),
	pattern("omitted_that", "clauses that omit “that”", "I think [she left].", complements(omitsThat)),
	pattern("raising", "raising", "She seems [to like it].", complements(isRaising)),
	pattern("control", "control", "She tried [to leave].", complements(isControl)),
	pattern("stranded_preposition", "stranded prepositions", "Who did you talk [to]?", strandedPrepositions),
	pattern("ellipsis", "ellipsis", "Ann left, and Tom [did] too.", ellipses),
	pattern("wh_question", "wh-questions", "I wonder [what she bought].", clauses(isWhQuestion)),
	pattern("extraposition", "extraposition", "It is clear [that she won].", clauses((*grammar.Record).IsExtraposed)),
}

// All holds the Units and then the Patterns.
var All = slices.Concat(Units, Patterns)

func pattern(name, title, example string, find func(*grammar.Record) []Match) *Construction {
	return &Construction{name, name, title, example, find}
}

// Named returns the construction with a name or a column, or nil. It allows for a plural, and for hyphens or spaces between words.
func Named(name string) *Construction {
	name = strings.NewReplacer("-", "_", " ", "_").Replace(strings.ToLower(name))
	for _, c := range All {
		if name == c.Name || name == c.Name+"s" {
			return c
		}
	}
	return nil
}

// Find returns the matches in a sentence, from left to right. None parts a bracket or quotation mark from its partner.
func (c *Construction) Find(r *grammar.Record) []Match {
	matches := c.matches(r)
	for i, m := range matches {
		if span := r.Fit(m.Span); span.Start < span.End {
			matches[i].Span = span
		}
	}
	slices.SortStableFunc(matches, func(a, b Match) int { return a.Start - b.Start })
	return matches
}

// matches leaves out those inside a title, which the sentence uses as one noun.
func (c *Construction) matches(r *grammar.Record) []Match {
	return slices.DeleteFunc(c.find(r), func(m Match) bool { return r.InTitle(r.Words[m.Anchor]) })
}

// A test accepts a clause that has a predicate of its own, and so is no coordination of others.
type test func(*grammar.Record, *grammar.Clause) bool

// clauses finds the clauses that pass a test.
func clauses(accepts test) func(*grammar.Record) []Match {
	return func(r *grammar.Record) (matches []Match) {
		for _, c := range r.Clauses {
			if len(c.Conjuncts) == 0 && accepts(r, c) {
				matches = append(matches, clauseMatch(r, c))
			}
		}
		return matches
	}
}

// complements is like clauses, but a match has the lemma of the word that it completes: "seem", "try", "think".
func complements(accepts test) func(*grammar.Record) []Match {
	return func(r *grammar.Record) (matches []Match) {
		for _, c := range r.Clauses {
			if len(c.Conjuncts) == 0 && accepts(r, c) {
				m := clauseMatch(r, c)
				m.Verb = r.Lemma(c.Selector)
				matches = append(matches, m)
			}
		}
		return matches
	}
}

func clauseMatch(r *grammar.Record, c *grammar.Clause) Match {
	m := phraseMatch(c.Node)
	if verbs := c.Verbs(); len(verbs) > 0 {
		last := verbs[len(verbs)-1]
		m.Anchor, m.Verb = last.Span.Start, r.Lemma(last)
	}
	return m
}

// phraseMatch leaves out the punctuation that ends a phrase, which must have words.
func phraseMatch(n *tree.Node) Match {
	m := Match{Span: n.Span, Anchor: n.HeadWord().Span.Start}
	for words := n.Words(); len(words) > 1 && words[len(words)-1].Is(tree.Stop, tree.Comma, tree.Colon); words = words[:len(words)-1] {
		m.End--
	}
	return m
}

// Cut returns the text of a sentence before, in and after a match, each on one line.
func (m Match) Cut(s syntax.Sentence) (before, match, after string) {
	start, end := s.Tokens[m.Start].Start, s.Tokens[m.End-1].End
	return oneLine(s.Text[:start]), oneLine(s.Text[start:end]), oneLine(s.Text[end:])
}

// oneLine puts one space for each run of white space.
func oneLine(text string) string {
	// The dots keep the space at either end.
	line := strings.Join(strings.Fields("."+text+"."), " ")
	return line[1 : len(line)-1]
}
