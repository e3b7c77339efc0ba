// Package chunk reads from a tree the flat chunks that the clause splitter and CoNLL columns use.
package chunk

import (
	"slices"
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
)

// Outside is the chunk tag of a word that belongs to no chunk.
const Outside = "O"

// chunkKinds gives the kind of chunk made by the words directly under a phrase.
var chunkKinds = map[string]string{
	"NP": "NP", "WHNP": "NP", "NML": "NP", "NX": "NP", "NAC": "NP", "QP": "NP",
	"VP": "VP", "PP": "PP", "WHPP": "PP", "SBAR": "SBAR",
	"ADJP": "ADJP", "WHADJP": "ADJP", "ADVP": "ADVP", "WHADVP": "ADVP",
	"PRT": "PRT", "CONJP": "CONJP", "INTJ": "INTJ", "LST": "LST",
}

// A chunkedWord is a leaf and the phrase whose chunk it may join.
type chunkedWord struct {
	tag   string
	owner *syntax.Node
}

// Tags returns a CoNLL-2000 style tag (B-NP, I-NP, O) for each word of tree. No chunk reaches across
// the edge of a clause, so that every clause of tree can start and end: unlike in the CoNLL files,
// "wants to leave" is two verb chunks. Function tags and empty nodes make no difference.
func Tags(tree *syntax.Node) []string {
	if tree = tree.Overt(); tree == nil {
		return nil
	}
	words := assignOwners(nil, tree, tree)
	tags := make([]string, len(words))
	for start := 0; start < len(words); {
		end := start + 1
		for end < len(words) && words[end].owner == words[start].owner && !beginsChunk(words[end]) {
			end++
		}
		tagRun(words[start:end], tags[start:end])
		start = end
	}
	return tags
}

// Fill gives a sentence's tokens the chunks of its tree.
func Fill(s *syntax.Sentence) {
	for i, tag := range Tags(s.Tree) {
		s.Tokens[i].Chunk = tag
	}
}

func assignOwners(words []chunkedWord, node, owner *syntax.Node) []chunkedWord {
	if node.IsLeaf() {
		return append(words, chunkedWord{node.Label, owner})
	}
	for i, child := range node.Children {
		if child.IsLeaf() && isVerb(child.Label) && node.IsClause() {
			// An inverted verb has no VP of its own.
			words = append(words, chunkedWord{child.Label, &syntax.Node{Label: "VP"}})
		} else if child.IsLeaf() || absorbs(owner, child, node.Children[i+1:]) {
			words = assignOwners(words, child, owner)
		} else {
			words = assignOwners(words, child, child)
		}
	}
	return words
}

// absorbs reports whether the words of phrase join the chunk of owner, as "very old" does in
// "a very old man". It never does for a clause.
func absorbs(owner, phrase *syntax.Node, after []*syntax.Node) bool {
	switch chunkKinds[owner.Label] {
	case "NP":
		switch phrase.Label {
		case "NML", "NX", "NAC", "QP":
			return true
		case "ADJP", "WHADJP", "ADVP", "WHADVP", "UCP":
			return slices.ContainsFunc(after, func(n *syntax.Node) bool { return strings.HasPrefix(n.Label, "NN") })
		}
	case "VP":
		return phrase.Label == "VP" || phrase.Label == "ADVP" && len(after) > 0 && after[0].Label == "VP"
	case "ADJP", "ADVP":
		return phrase.Label == "ADVP" || phrase.Label == "QP" || phrase.Label == "NML"
	}
	return false
}

// beginsChunk reports whether a word parts from the one before it, though they have one owner.
// An infinitive does, so that a clause can start there even if the tree has missed it.
func beginsChunk(w chunkedWord) bool {
	return w.owner.Label == "VP" && (w.tag == "TO" || isSeparator(w.tag))
}

// tagRun makes one chunk of words that share an owner, less the punctuation and conjunctions at its edges.
func tagRun(words []chunkedWord, tags []string) {
	for i := range tags {
		tags[i] = Outside
	}
	kind, chunked := chunkKinds[words[0].owner.Label]
	if !chunked {
		return
	}
	start, end := 0, len(words)
	for start < end && isSeparator(words[start].tag) {
		start++
	}
	for start < end && isSeparator(words[end-1].tag) {
		end--
	}
	for i := start; i < end; i++ {
		tags[i] = "I-" + kind
	}
	if start < end {
		tags[start] = "B-" + kind
	}
}

func isVerb(tag string) bool { return tag == "MD" || strings.HasPrefix(tag, "VB") }

// isSeparator is true of a conjunction and of the seven marks that the splitter knows. A trained splitter depends on this list.
func isSeparator(tag string) bool {
	switch tag {
	case "CC", "-LRB-", "-RRB-", "(", ")", "``", "''", ",", ".", ":":
		return true
	}
	return false
}
