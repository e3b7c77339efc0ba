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
)

// A Case is a classroom sentence with the empty nodes that it should get.
type Case struct {
	Construction string
	// Text is the sentence as one would type it.
	Text string
	gaps bag[gap]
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
// It skips blank lines and those that start with #. A mistake is a [*syntax.Error].
func ReadSuite(r io.Reader) ([]Case, error) {
	var cases []Case
	lines := bufio.NewScanner(r)
	for number := 1; lines.Scan(); number++ {
		line := strings.TrimSpace(lines.Text())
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
