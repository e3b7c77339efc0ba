package token

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/tree"
)

// A Note is a stretch of tokens that is no part of its sentence's grammar. Nodes hold them as they stand in the tree.
type Note struct {
	syntax.Span
	Nodes []*syntax.Node
}

// Notes returns a sentence's references, citations and markup from left to right, or none if it has nothing else.
func Notes(tokens []syntax.Token) (notes []Note) {
	s := noted{tokens, make([]string, len(tokens))}
	for i, t := range tokens {
		s.words[i] = Normalize(t.Text)
	}
	markup, left := s.markup(), len(tokens)
	for i := 0; i < len(tokens); i++ {
		note := Note{Span: syntax.Span{Start: i, End: s.referenceEnd(i)}}
		if note.End > i {
			note.Nodes = s.leaves(note.Span, func(string) tree.Label { return tree.NFP })
		} else if note.End = s.citationEnd(i); note.End > i {
			note.Nodes = []*syntax.Node{s.citation(note.Span)}
		} else if markup[i] != "" {
			note.End, note.Nodes = i+1, []*syntax.Node{{Label: string(markup[i]), Word: tokens[i].Text}}
		} else {
			continue
		}
		notes, i, left = append(notes, note), note.End-1, left-(note.End-note.Start)
	}
	if left == 0 {
		return nil
	}
	return notes
}

// noted is a sentence with the form of each token that the models would see.
type noted struct {
	tokens []syntax.Token
	words  []string
}

// touches reports whether a token follows another with no space between.
func (s noted) touches(i int) bool {
	return i > 0 && i < len(s.tokens) && s.tokens[i-1].End == s.tokens[i].Start
}

// between returns the words within the brackets that open at a token, and the place after them.
// It finds none in "[ 4 ]", since that is a treebank's spacing, and a treebank has trees for its references.
func (s noted) between(start int, opener, closer string) (inside []string, end int) {
	if !s.touches(start+1) || s.words[start] != opener {
		return nil, start
	}
	length := slices.Index(s.words[start:], closer)
	if length < 0 {
		return nil, start
	}
	return s.words[start+1 : start+length], start + length + 1
}

func (s noted) leaves(span syntax.Span, tag func(word string) tree.Label) (leaves []*syntax.Node) {
	for i := span.Start; i < span.End; i++ {
		leaves = append(leaves, &syntax.Node{Label: string(tag(s.words[i])), Word: s.tokens[i].Text})
	}
	return leaves
}
