package score

import (
	"bufio"
	"errors"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/grammar"
)

// A Case is a classroom sentence with the empty nodes that it should get.
type Case struct {
	Construction string
	// Text is the sentence as one would type it.
	Text string
	// Reading is what [Reading] should return, or "" if the suite does not say.
	Reading string
	gaps    bag[gap]
}

// A gap is an empty node as a suite marks it, without categories.
type gap struct {
	kind       string
	place      int
	linked     bool
	antecedent syntax.Span
}

// ReadSuite reads lines that hold a construction's name, a tab, and a marked sentence such as
//
//	[1 Who ] do you think 0 Mary saw *T*-1 ?
//
// A line that starts with #= gives the [Reading] of the sentence before it.
// It skips blank lines and others that start with #. A mistake is a [*syntax.Error].
func ReadSuite(r io.Reader) ([]Case, error) {
	var cases []Case
	lines := bufio.NewScanner(r)
	for number := 1; lines.Scan(); number++ {
		line := strings.TrimSpace(lines.Text())
		if reading, given := strings.CutPrefix(line, "#="); given && len(cases) > 0 {
			cases[len(cases)-1].Reading = strings.TrimSpace(reading)
		}
		if line == "" || line[0] == '#' {
			continue
		}
		construction, marked, tabbed := strings.Cut(line, "\t")
		if !tabbed {
			return nil, &syntax.Error{Line: number, Column: 1, Reason: "expected a construction's name, a tab and a sentence"}
		}
		c, err := parseCase(construction, marked)
		if err != nil {
			return nil, &syntax.Error{Line: number, Column: utf8.RuneCountInString(construction) + 2, Reason: err.Error()}
		}
		cases = append(cases, c)
	}
	return cases, lines.Err()
}

var (
	opening = regexp.MustCompile(`^\[(\d)$`)
	silent  = regexp.MustCompile(`^(0$|\*.*?)(?:-(\d))?$`)
	glued   = regexp.MustCompile(` ([,.?!]|n't|'s)|(\$) `)
	quoted  = regexp.MustCompile(`" (.*?) "`)
)

func parseCase(construction, marked string) (Case, error) {
	var (
		words, open, links []string
		gaps               []gap
		place              int
	)
	spans := map[string]syntax.Span{}
	for field := range strings.FieldsSeq(marked) {
		if m := opening.FindStringSubmatch(field); m != nil {
			open, spans[m[1]] = append(open, m[1]), syntax.Span{Start: place}
		} else if m := silent.FindStringSubmatch(field); m != nil {
			gaps, links = append(gaps, gap{kind: m[1], place: place}), append(links, m[2])
		} else if field != "]" {
			if words = append(words, field); !isMark(field) {
				place++
			}
		} else if last := len(open) - 1; last >= 0 {
			spans[open[last]] = syntax.Span{Start: spans[open[last]].Start, End: place}
			open = open[:last]
		} else {
			return Case{}, errors.New("a ] in this sentence closes nothing")
		}
	}
	switch {
	case len(open) > 0:
		return Case{}, errors.New("[" + open[0] + " in this sentence is never closed")
	case len(words) == 0:
		return Case{}, errors.New("this sentence has no words")
	}
	text := quoted.ReplaceAllString(glued.ReplaceAllString(strings.Join(words, " "), "$1$2"), `"$1"`)
	c := Case{Construction: construction, Text: text, gaps: bag[gap]{}}
	for i, g := range gaps {
		if g.antecedent, g.linked = spans[links[i]]; !g.linked && links[i] != "" {
			return Case{}, errors.New("this sentence has no [" + links[i] + " for " + g.kind + "-" + links[i])
		}
		c.gaps[g]++
	}
	return c, nil
}

func isMark(word string) bool {
	return slices.Contains([]string{",", ".", "?", "!", `"`, "``", "''"}, word)
}

// Right reports whether the tree is sound, and has exactly the case's empty nodes and links.
func (c Case) Right(tree *syntax.Node) bool {
	got := bag[gap]{}
	for _, e := range empties(tree, placesOf(tree.Words(), func(word *syntax.Node) bool { return isMark(word.Word) })) {
		got[gap{e.kind, e.place, e.antecedent != bracket{}, e.antecedent.Span}]++
	}
	return maps.Equal(got, c.gaps) && sound(tree)
}

// WhollyRight reports whether the sentence's tree is [Case.Right], and it has the case's reading if there is one.
func (c Case) WhollyRight(s syntax.Sentence) bool {
	return c.Right(s.Tree) && (c.Reading == "" || c.Reading == Reading(s))
}

// Reading gives the kinds of a sentence's clauses, and then what each gap with a role stands for:
//
//	main, question; Mary = subject of buy; what = object of buy
//
// An SBAR and its S are one clause, a reduced relative is "reduced", and ? stands for what the sentence does not say.
func Reading(s syntax.Sentence) string {
	var kinds []string
	for _, c := range grammar.Read(s.Tree).Clauses {
		if c.Reduced {
			kinds = append(kinds, "reduced")
		} else {
			kinds = append(kinds, string(c.Kind))
		}
	}
	parts := []string{strings.Join(kinds, ", ")}
	for _, e := range s.Empties {
		if e.Role != "" {
			parts = append(parts, textOf(e.StandsFor)+" = "+string(e.Role)+" of "+textOf(e.Of))
		}
	}
	return strings.Join(parts, "; ")
}

func textOf(p *syntax.Phrase) string {
	if p == nil {
		return "?"
	}
	return p.Text
}

// sound checks what holds for every classroom sentence: it is a clause, each of its clauses has a subject
// and a verb phrase, and nouns and articles sit in noun phrases.
func sound(tree *syntax.Node) bool {
	for node := range tree.All() {
		has := func(labels ...string) bool {
			return slices.ContainsFunc(node.Children, func(child *syntax.Node) bool { return slices.Contains(labels, child.Label) })
		}
		switch node.Label {
		case syntax.Root:
			if slices.ContainsFunc(node.Children, func(child *syntax.Node) bool { return !child.IsClause() }) {
				return false
			}
		case "S", "SQ":
			if !has("S") && len(node.Words()) > 0 && !(has("VP") && has("NP", "SBAR")) {
				return false
			}
		case "NP", "NML", "WHNP":
			continue
		}
		if has("DT", "NN", "NNS", "NNP", "PRP") {
			return false
		}
	}
	return true
}
