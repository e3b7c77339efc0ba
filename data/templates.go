package data

import (
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// The templates rewrite names with features into trees in the short notation.
type templates struct {
	rules map[string][]*rule
	sets  map[string][]string
}

// A rule applies to a call whose features fit its terms, and yields one of its bodies.
type rule struct {
	place  string
	terms  []term
	weight int
	bodies [][]piece
}

// A term is a variable, a choice of values, or a variable held to a choice. With neither it fits anything.
type term struct {
	variable string
	values   []string
}

// A piece is literal text, or a call of the rules with that name.
type piece struct {
	text  string
	name  string
	terms []term
}

func readTemplates(dir fs.FS) (*templates, error) {
	g := &templates{rules: map[string][]*rule{}, sets: map[string][]string{}}
	for _, line := range lines(dir, "lexicon/sets.txt") {
		fields := strings.Fields(line)
		g.sets[fields[0]] = fields[1:]
	}
	g.readLexicon(dir)
	var head []string
	for place, line := range lines(dir, "grammar/*.txt") {
		if line[0] != ' ' {
			head = strings.Fields(line)
			continue
		}
		number, body, _ := strings.Cut(strings.TrimSpace(line), " ")
		weight, err := strconv.Atoi(number)
		if err != nil || weight < 1 || head == nil {
			return nil, fmt.Errorf("%s: expected a weight and a body under a rule's name", place)
		}
		g.add(head, &rule{place: place, weight: weight, bodies: [][]piece{g.readBody(body)}})
	}
	return g, g.checkCalls()
}

func (g *templates) add(head []string, r *rule) {
	r.terms = g.readTerms(head[1:])
	g.rules[head[0]] = append(g.rules[head[0]], r)
}

func (g *templates) readBody(body string) []piece {
	var pieces []piece
	for {
		text, rest, found := strings.Cut(body, "<")
		pieces = append(pieces, piece{text: text})
		if !found {
			return pieces
		}
		var call string
		call, body, _ = strings.Cut(rest, ">")
		fields := strings.Split(call, " ")
		pieces = append(pieces, piece{name: fields[0], terms: g.readTerms(fields[1:])})
	}
}

func (g *templates) readTerms(fields []string) []term {
	terms := make([]term, len(fields))
	for i, field := range fields {
		if field != "" && unicode.IsUpper(rune(field[0])) {
			terms[i].variable, field, _ = strings.Cut(field, ":")
		}
		if field == "" || field == "_" {
			continue
		}
		for value := range strings.SplitSeq(field, "|") {
			if members, ok := g.sets[value]; ok {
				terms[i].values = append(terms[i].values, members...)
			} else {
				terms[i].values = append(terms[i].values, value)
			}
		}
	}
	return terms
}

// checkCalls catches a mistyped name or feature, which would otherwise only make its rule never apply.
func (g *templates) checkCalls() error {
	for _, rules := range g.rules {
		for _, r := range rules {
			for _, p := range r.bodies[0] {
				if p.name != "" && !slices.ContainsFunc(g.rules[p.name], p.mayCall) {
					return fmt.Errorf("%s: no rule fits the call of %q", r.place, p.name)
				}
			}
		}
	}
	return nil
}

func (p piece) mayCall(r *rule) bool {
	return slices.EqualFunc(p.terms, r.terms, func(given, wanted term) bool {
		return given.values == nil || slices.ContainsFunc(given.values, wanted.admits)
	})
}

func (t term) admits(value string) bool { return t.values == nil || slices.Contains(t.values, value) }
