package parser

import (
	"slices"
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/tree"
)

// A hint may weigh less with the network than the word that bears it, so that "Visiting" heads a clause even as an
// adjective. The network then reads a stand-in in that word's place: one that can have no other tag.
// Verbs have several, since they differ in what may follow them.
var standIns = map[tree.Label][]string{
	tree.NN: {"dog"}, tree.NNS: {"dogs"}, tree.NNP: {"Mary"}, tree.NNPS: {"Americans"}, tree.PRP: {"him", "he"}, tree.PRPS: {"my"},
	tree.JJ: {"big", "happy"}, tree.JJR: {"bigger"}, tree.JJS: {"biggest"}, tree.RB: {"quickly", "very"}, tree.RP: {"out"},
	tree.DT: {"the", "this"}, tree.CD: {"three"}, tree.IN: {"with", "because"}, tree.CC: {"and"}, tree.MD: {"could"},
	tree.WDT: {"which"}, tree.WP: {"who"}, tree.WRB: {"when"}, tree.UH: {"oh"},
	tree.VB: {"eat", "know", "go"}, tree.VBP: {"eat", "know", "are"}, tree.VBZ: {"eats", "knows", "is"},
	tree.VBD: {"ate", "knew", "went"}, tree.VBN: {"eaten", "known", "gone"}, tree.VBG: {"eating", "knowing", "going"},
}

const mostStandIns = 3

// constrained returns the chart whose best tree fits the required tags best.
func (m *Model) constrained(s Sentence, constraints []syntax.Constraint) *Chart {
	if len(constraints) == 0 {
		return m.score(s, nil, usualProbability, Dropout{}, nil)
	}
	best := m.score(s, constraints, leastProbability, Dropout{}, nil)
	if !slices.ContainsFunc(constraints, func(c syntax.Constraint) bool { return c.Tag != "" }) {
		return best
	}
	least := faults(best.unmended(nil), constraints)
	for choice := 0; least > 0 && choice < mostStandIns; choice++ {
		other := Sentence{slices.Clone(s.Words), s.Hints, s.Facing}
		for _, c := range constraints {
			if words := standIns[tree.Label(c.Tag)]; len(words) > 0 {
				other.Words[c.Start] = words[min(choice, len(words)-1)]
			}
		}
		chart := m.score(other, constraints, leastProbability, Dropout{}, nil)
		chart.sentence = s
		if count := faults(chart.unmended(nil), constraints); count < least {
			best, least = chart, count
		}
	}
	return best
}

// keepRequiredLabel leaves a span only the chains that hold the label asked of it.
func (c *Chart) keepRequiredLabel(span syntax.Span, odds []float32) {
	// This keeps a label to which the network gives no chance at all.
	const least = 1e-20
	for _, constraint := range c.constraints {
		if constraint.Span != span || constraint.Label == "" || constraint.Tag != "" {
			continue
		}
		for chain, name := range c.model.labels.chains.names {
			if odds[chain] += least; !slices.Contains(strings.Split(name, chainLink), constraint.Label) {
				odds[chain] = 0
			}
		}
	}
}

// faults counts the phrases without a head of their kind, and the constrained words in a phrase that cannot hold them.
func faults(root *syntax.Node, constraints []syntax.Constraint) (count int) {
	t := tree.New(root)
	for _, n := range t.Nodes {
		if isHeadless(n) {
			count++
		}
	}
	for _, c := range constraints {
		if c.Tag != "" && !isAtHome(t.Words[c.Start]) {
			count += 2
		}
	}
	return count
}

func isHeadless(n *tree.Node) bool {
	switch n.Label {
	case tree.VP:
		return n.Find((*tree.Node).IsVerb) == nil && n.Child(tree.VP, tree.TO) == nil
	case tree.PP:
		return n.Child(tree.IN, tree.TO, tree.VBG, tree.VBN, tree.PP) == nil
	case tree.S:
		return n.Child(tree.VP, tree.S, tree.SINV, tree.SBARQ, tree.SQ) == nil && (n.Tagged(tree.PRD) == nil || n.Parent.Is(tree.Root))
	case tree.NP:
		return n.Child(tree.VB, tree.VBP, tree.VBZ, tree.VBD, tree.MD) != nil
	}
	return false
}

func isAtHome(word *tree.Node) bool {
	phrase := word.Parent
	nominal := phrase.Is(tree.NP, tree.NML, tree.NX, tree.WHNP, tree.QP)
	switch {
	case word.IsVerb():
		sharesPhrase := tree.First(word.Before(), (*tree.Node).IsVerb) != nil && phrase.Child(tree.CC, tree.Comma) == nil
		return phrase.Is(tree.VP, tree.SQ, tree.SINV) && !sharesPhrase
	case word.IsNoun(), word.Is(tree.CD):
		return nominal
	case word.Is(tree.JJ, tree.JJR, tree.JJS):
		return nominal && word.Next() != nil || phrase.Is(tree.ADJP, tree.WHADJP, tree.QP)
	case word.Is(tree.PRP):
		return nominal && len(phrase.Children) == 1
	case word.Is(tree.PRPS):
		return nominal && word.Next() != nil
	case word.Is(tree.DT):
		return nominal
	case word.Is(tree.IN):
		return phrase.Is(tree.PP, tree.SBAR, tree.WHPP, tree.QP)
	case word.Is(tree.RP):
		return phrase.Is(tree.PRT) && word.Next() == nil
	case word.Is(tree.RB):
		return phrase.Head() != word || phrase.Is(tree.ADVP, tree.CONJP)
	}
	return true
}

// mend tidies a tree, and gives a constrained word the phrase of its class, where even a stand-in did not.
func mend(root *syntax.Node, constraints []syntax.Constraint) {
	tidyWithin(root, constraints)
	for _, c := range constraints {
		if c.Tag == "" {
			continue
		}
		word := tree.New(root).Words[c.Start]
		home, phrase := homeOf(word), word.Parent
		switch {
		case home == "" || isAtHome(word) && !isHeadless(phrase):
		case word.Is(tree.RP) && word.Place == 0 && phrase.Is(tree.PP, tree.PRT) && phrase.Parent.Is(tree.VP):
			// What followed the word as a preposition is now the verb's.
			siblings, rest := &phrase.Parent.Source.Children, phrase.Source.Children[1:]
			*siblings = slices.Insert(*siblings, phrase.Place+1, rest...)
			*phrase.Source = syntax.Node{Label: string(home), Children: []*syntax.Node{word.Source}}
		case !phrase.Is(tree.Root) && (phrase.Head() == word && !phrase.IsClause() || isHeadless(phrase) && word.Place == 0) && !phrase.Is(home):
			phrase.Source.Label = string(home)
		case !isAtHome(word):
			phrase.Source.Children[word.Place] = &syntax.Node{Label: string(home), Children: []*syntax.Node{word.Source}, Unsure: true}
		}
	}
}

func homeOf(word *tree.Node) tree.Label {
	switch {
	case word.IsVerb():
		return tree.VP
	case word.IsNoun(), word.Is(tree.PRP, tree.CD, tree.DT):
		return tree.NP
	}
	return map[tree.Label]tree.Label{tree.JJ: tree.ADJP, tree.JJR: tree.ADJP, tree.JJS: tree.ADJP, tree.RB: tree.ADVP, tree.IN: tree.PP, tree.RP: tree.PRT}[word.Label]
}
