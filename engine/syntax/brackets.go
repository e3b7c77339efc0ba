package syntax

import (
	"strings"

	"github.com/lacuna/lacuna/internal/marks"
)

// A typed bracket or star must not pass for a clause or a trace.
var escapeMarks = strings.NewReplacer("[", "-LSB-", "]", "-RSB-", "*", `\*`, "∅", `\∅`)

// Brackets writes the sentence for people: a line with its clauses and, if it has a tree, a line with its empty nodes.
//
//	[main: The film [restrictive relative: we watched] was long .]
//	The film [∅]-1 we watched *T*-1 was long .
func (s Sentence) Brackets() string {
	mark := ""
	if s.Mark != "" {
		mark = s.Mark + " "
	}
	text := mark + s.clauseLine() + "\n"
	if s.Tree != nil {
		text += mark + s.Tree.emptyLine() + "\n"
	}
	return text
}

func (s Sentence) clauseLine() string {
	words := make([]string, len(s.Tokens))
	for i, token := range s.Tokens {
		words[i] = escapeMarks.Replace(token.Text)
	}
	pairs := marks.Pair(len(s.Tokens), func(place int) string { return s.Tokens[place].Tag })
	for i := len(s.Clauses) - 1; i >= 0; i-- {
		clause, open := s.Clauses[i], "["
		if clause.Kind != "" {
			open += string(clause.Kind) + ": "
		}
		start, end := pairs.Fit(clause.Start, clause.End)
		words[start] = open + words[start]
		words[end-1] += "]"
	}
	return strings.Join(words, " ")
}

func (n *Node) emptyLine() string {
	switch {
	case n.IsEmpty() && n.Word == "0":
		return "∅" + indexSuffix(n.Index, 0)
	case n.IsEmpty():
		return n.Word + indexSuffix(n.Index, 0)
	case n.IsLeaf():
		return escapeMarks.Replace(n.Word)
	}
	parts := make([]string, len(n.Children))
	for i, child := range n.Children {
		parts[i] = child.emptyLine()
	}
	if n.Index != 0 {
		return "[" + strings.Join(parts, " ") + "]" + indexSuffix(n.Index, 0)
	}
	return strings.Join(parts, " ")
}
