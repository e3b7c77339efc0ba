// Package foreign serves trees that are not in the Penn Treebank's style: those without tags, with a school's
// tags, or with CP and TP. Such a tree is kept as its author wrote it.
package foreign

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/label"
)

// Is reports whether a tree has the phrases of another theory, or fewer Penn tags than other ones.
func Is(tree *syntax.Node) bool {
	balance := 0
	for n := range tree.All() {
		switch {
		case n.IsEmpty(), n.IsLeaf() && (label.IsPunctuation(n.Label) || n.Label == "" || label.IsPhrase(n.Label)):
		case n.IsLeaf() && label.IsPennTag(n.Label):
			balance++
		case n.IsLeaf():
			balance--
		case isTheoretical(n):
			return true
		}
	}
	return balance < 0 && !isPennShaped(tree)
}

// isPennShaped knows the scraps that a treebank itself leaves untagged, such as (X (XX ~~~)).
func isPennShaped(tree *syntax.Node) bool {
	return len(tree.Children) == 1 && tree.Children[0].Label == "X"
}

func isTheoretical(n *syntax.Node) bool { return label.IsBar(n.Label) || is(n, "CP", "TP", "IP", "DP") }

// IsXBar reports whether a tree already has bar levels, CP, TP or DP.
func IsXBar(tree *syntax.Node) bool {
	for n := range tree.All() {
		if !n.IsLeaf() && isTheoretical(n) {
			return true
		}
	}
	return false
}

func is(n *syntax.Node, labels ...string) bool {
	return n != nil && slices.Contains(labels, label.Base(n.Label))
}

// A Class is one of the open word classes, on which all sets of tags agree.
type Class int

// The classes.
const (
	Unknown Class = iota
	Noun
	Verb
	Adjective
)

// ClassOf reads a Penn tag or a school's.
func ClassOf(tag string) Class {
	switch label.Base(tag) {
	case "N", "Noun", "noun", "NOUN", "NS", "NPR", "NN", "NNS", "NNP", "NNPS":
		return Noun
	case "V", "Verb", "verb", "VERB", "VB", "VBD", "VBG", "VBN", "VBP", "VBZ", "VAG", "VAN":
		return Verb
	case "A", "Adj", "ADJ", "Adjective", "adjective", "JJ", "JJR", "JJS":
		return Adjective
	}
	return Unknown
}
