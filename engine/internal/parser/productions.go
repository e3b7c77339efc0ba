package parser

import (
	"strings"
	"unicode"

	"github.com/lacuna/lacuna/engine/syntax"
)

// productions are the common ways to build a phrase, such as "VP VB NP PP".
type productions struct{ vocabulary }

// A production is common if it is in one tree of this many.
const commonOneIn = 1500

func chooseProductions(trees []Tree) productions {
	counts := tally{}
	for _, tree := range trees {
		for node := range tree.Root.All() {
			if !node.IsLeaf() {
				counts[production(node)]++
			}
		}
	}
	return productions{newVocabulary(counts.atLeast(len(trees) / commonOneIn))}
}

// production leaves out punctuation, inflection, and every function tag but subject and predicate.
func production(phrase *syntax.Node) string {
	names := []string{phrase.Label}
	for _, child := range phrase.Children {
		switch {
		case !child.IsLeaf():
			names = append(names, strings.TrimRight(childName(child), "-*"))
		case !isPunctuation(child):
			names = append(names, child.Label[:min(2, len(child.Label))])
		}
	}
	return strings.Join(names, " ")
}

// cover reports whether each phrase of tree is built in a common way, or as one of base is.
func (p productions) cover(tree, base *syntax.Node) bool {
	inBase := map[string]bool{}
	for node := range base.All() {
		inBase[production(node)] = true
	}
	for node := range tree.All() {
		name := production(node)
		if _, common := p.ids[name]; !common && !node.IsLeaf() && !inBase[name] {
			return false
		}
	}
	return true
}

// isPunctuation is the test by which packs have stored their productions, so it cannot follow package label.
func isPunctuation(n *syntax.Node) bool {
	return n.IsLeaf() && !strings.ContainsFunc(n.Label, unicode.IsLetter)
}
