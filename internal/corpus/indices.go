package corpus

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
)

var (
	plainIndices = regexp.MustCompile(`-\d+`)
	allIndices   = regexp.MustCompile(`[-=]\d+`)
)

// A trace is an empty leaf with its ancestors from the root down.
type trace struct {
	leaf       *node
	ancestors  []*node
	antecedent *node
}

func (t trace) parent() *node { return t.ancestors[len(t.ancestors)-1] }

func traces(n *node, ancestors []*node) (found []trace) {
	if n.isLeaf() && n.label == syntax.None {
		return []trace{{leaf: n, ancestors: slices.Clone(ancestors)}}
	}
	ancestors = append(ancestors, n)
	for _, child := range n.children {
		found = append(found, traces(child, ancestors)...)
	}
	return found
}

// moveIndicesToTraces turns CRAFT's (NP-1 (-NONE- *)) into (NP (-NONE- *-1)).
func moveIndicesToTraces(tree *node) {
	for _, t := range traces(tree, nil) {
		parent, kind := t.parent(), t.leaf.word
		number := index(parent.label)
		if number != "" && len(parent.children) == 1 && kind != "0" && kind != "*U*" && kind != "*?*" && index(kind) == "" {
			parent.label = plainIndices.ReplaceAllString(parent.label, "")
			t.leaf.word += "-" + number
		}
	}
}

// mendIndices gives each trace one antecedent or none, numbers the links from 1 in pre-order, and drops gapping indices.
func mendIndices(tree *node) {
	links := traces(tree, nil)
	for i := range links {
		t := &links[i]
		if number := index(t.leaf.word); number != "" {
			t.antecedent = t.closest(tree.find(func(n *node) bool { return n.isPhrase() && n != t.parent() && index(n.label) == number }))
		}
		t.leaf.word = plainIndices.ReplaceAllString(t.leaf.word, "")
	}
	chainThroughSubjects(links)
	count := 0
	for _, phrase := range tree.find((*node).isPhrase) {
		phrase.label = allIndices.ReplaceAllString(phrase.label, "")
		suffix := "-" + strconv.Itoa(count+1)
		linked := false
		for _, t := range links {
			if t.antecedent == phrase {
				t.leaf.word += suffix
				linked = true
			}
		}
		if linked {
			phrase.label += suffix
			count++
		}
	}
}

// closest prefers a candidate whose category fits, then the one with the lowest shared ancestor, then the first.
func (t trace) closest(candidates []*node) (best *node) {
	initial := func(label string) string { return label[:min(1, len(label))] }
	bestScore := 0
	for _, candidate := range candidates {
		score := 0
		for _, ancestor := range t.ancestors {
			if ancestor.contains(candidate) {
				score++
			}
		}
		if initial(strings.TrimPrefix(category(candidate.label), "WH")) == initial(t.parent().label) {
			score += len(t.ancestors)
		}
		if score > bestScore {
			best, bestScore = candidate, score
		}
	}
	return best
}

// chainThroughSubjects points a * or *PRO* at the subject's trace, where CRAFT skips that and points at the wh-phrase.
func chainThroughSubjects(links []trace) {
	for i, t := range links {
		if t.leaf.word != "*" && t.leaf.word != "*PRO*" || t.antecedent == nil || !strings.HasPrefix(t.antecedent.label, "WH") {
			continue
		}
		if s := slices.IndexFunc(links, func(s trace) bool { return s.leaf.word == "*T*" && s.antecedent == t.antecedent }); s >= 0 {
			links[i].antecedent = links[s].parent()
		}
	}
}
