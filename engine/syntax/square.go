package syntax

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// squareText reads a label or word in the notation of jsSyntaxTree and RSyntaxTree,
// where quotes hold a label with spaces together and a backslash escapes a bracket.
func (t *treeReader) squareText() string {
	var quoted, escaped bool
	length := 0
	text := t.take(func(r rune) bool {
		switch length++; {
		case r == '\n':
			return false
		case escaped:
			escaped = false
		case r == '[' || r == ']':
			return false
		case r == '\\':
			escaped = true
		case r == '"':
			quoted = length == 1
		case isSpace(r):
			// A quotation mark alone is a word.
			return quoted && length > 2
		}
		return true
	})
	text = strings.TrimRightFunc(text, isSpace)
	if rest, ok := strings.CutPrefix(text, `"`); ok {
		if inside, after, ok := strings.Cut(rest, `"`); ok && strings.TrimFunc(inside, isSpace) != "" {
			text = strings.TrimFunc(inside, isSpace) + after
		}
	}
	return unescapeSquare.Replace(text)
}

var unescapeSquare = strings.NewReplacer(`\[`, "[", `\]`, "]")

// square builds the node for [NP the dog], [N dog], qtree's [.NP ...] or forest's [dog].
func (b bracket) square() (*Node, error) {
	if b.label == "" && len(b.children) == 0 {
		return nil, b.error("these brackets are empty")
	}
	if len(b.children) == 0 {
		b.label, b.children = Untagged, []*Node{{Word: b.label}}
	}
	label, index := cutSubscript(trimMarkup(b.label, ".^#"))
	n := phrase(label, nil)
	n.Index = max(n.Index, index)
	for _, child := range b.children {
		if child.Label != "" {
			n.Children = append(n.Children, child)
		} else if len(n.Children) == 0 || !isArrow(child.Word) {
			n.Children = append(n.Children, squareWords(child.Word)...)
		}
	}
	if len(n.Children) == 0 {
		return nil, b.error(quote(b.label) + " needs a word or a phrase after it")
	}
	first, alone := n.Children[0], len(n.Children) == 1 && n.Children[0].IsLeaf()
	switch {
	case alone && label == None:
		empty := leaf(None, first.Word)
		empty.Index = max(empty.Index, first.Index)
		return empty, nil
	case alone && first.IsEmpty() && label == Untagged:
		return first, nil
	case alone && first.IsEmpty() && first.Word == "t" && first.Index == 0:
		first.Index, n.Index = n.Index, 0
	}
	// Only a phrase can be an antecedent, so it takes the subscript of [NP John_i].
	for _, child := range n.Children {
		if child.IsLeaf() && !child.IsEmpty() && child.Index != 0 {
			n.Index, child.Index = child.Index, 0
		}
	}
	if alone && first.Label == Untagged && n.Index == 0 && !namesPhrase(n.Label) {
		return &Node{Label: label, Word: first.Word}, nil
	}
	return n, nil
}

// squareWords makes the leaves for a bare word. Empty nodes keep the spelling that they were given.
func squareWords(text string) []*Node {
	var leaves []*Node
	for field := range strings.FieldsFuncSeq(strings.ReplaceAll(text, "<>", " "), isSpace) {
		word, index := cutSubscript(trimMarkup(field, "^"))
		n := leaf(Untagged, word)
		switch empty := leaf(None, word); empty.Word {
		case "t", "PRO", "Op", "∅", "Ø", "ø", "*T*", "*PRO*", "*U*", "*EXP*", "*ICH*", "*RNR*", "*?*":
			n = empty
		case "*", "0", "e":
			if index != 0 || empty.Index != 0 {
				n = empty
			}
		}
		n.Index = max(n.Index, index)
		leaves = append(leaves, n)
	}
	return leaves
}

// trimMarkup drops the leading signs that ask a drawing tool for a triangle or a frame.
func trimMarkup(text, signs string) string {
	if trimmed := strings.TrimLeft(text, signs); trimmed != "" {
		return trimmed
	}
	return text
}

// isArrow reports whether word is one of jsSyntaxTree's arrows, such as ->1.
func isArrow(word string) bool {
	switch strings.TrimRight(word, "#0123456789") {
	case "->", "<-", "<>":
		return true
	}
	return false
}

// cutSubscript splits the index from NP_1, NP_i_, NP_{i}, NP₁ or RSyntaxTree's NP+>1. The letters i to n count from 1.
func cutSubscript(text string) (string, int) {
	plain := strings.TrimRight(text, "₀₁₂₃₄₅₆₇₈₉ᵢⱼₖ")
	name := strings.Map(raise, text[len(plain):])
	if i := strings.LastIndexAny(strings.TrimSuffix(text, "_"), "_+"); name == "" && i > 0 {
		plain, name = text[:i], strings.Trim(text[i+1:], "_{}<>-")
	}
	if plain == "" {
		return text, 0
	}
	if len(name) == 1 && 'i' <= name[0] && name[0] <= 'n' {
		return plain, int(name[0]-'i') + 1
	}
	if index, err := strconv.Atoi(name); err == nil && index > 0 {
		return plain, index
	}
	return text, 0
}

func raise(subscript rune) rune {
	switch subscript {
	case 'ᵢ':
		return 'i'
	case 'ⱼ':
		return 'j'
	case 'ₖ':
		return 'k'
	}
	return subscript - '₀' + '0'
}

// namesPhrase tells [NP John], a phrase of one untagged word, from [N John], a word and its tag.
func namesPhrase(label string) bool {
	switch label {
	case "S", "SBAR", "SBARQ", "SINV", "SQ":
		return true
	case "P", "RP", "WP", "PRP", "NNP", "NFP", "COMP", "''":
		return false
	}
	last, size := utf8.DecodeLastRuneInString(label)
	return size < len(label) && strings.ContainsRune("P'’′", last)
}
