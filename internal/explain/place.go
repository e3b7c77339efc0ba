package explain

import (
	"strings"
	"unicode"

	"github.com/lacuna/lacuna/engine/syntax"
)

// place says where something is understood: by the gap's role if it has one, and else by its neighbour.
func (g gap) place() string {
	if g.Of == nil {
		if g.Role == syntax.Subject {
			return "as the subject " + g.here()
		}
		return g.here()
	}
	switch g.Role {
	case syntax.Predicate:
		return "as the complement of " + quote(g.Of)
	case syntax.Modifier:
		return g.circumstance() + quote(g.Of)
	}
	return "as the " + string(g.Role) + " of " + quote(g.Of)
}

var circumstances = map[string]string{
	"TMP": "as the time of ", "LOC": "as the place of ", "DIR": "as the direction of ",
	"MNR": "as the manner of ", "PRP": "as the reason for ", "EXT": "as the extent of ",
}

func (g gap) circumstance() string {
	for _, function := range g.parent[g.leaf].Functions {
		if words := circumstances[function]; words != "" {
			return words
		}
	}
	return "with "
}

// here names the word before the gap or, at the start of the sentence, the one after it.
func (g gap) here() string {
	tokens := g.sentence.Tokens
	isWord := func(i int) bool {
		return strings.ContainsFunc(tokens[i].Text, func(r rune) bool { return !unicode.IsPunct(r) })
	}
	for i := g.Position - 1; i >= 0; i-- {
		if !isWord(i) {
			continue
		}
		start := i
		if word := strings.ToLower(tokens[i].Text); i > 0 && (word == "n't" || word == "n’t" || word == "not") {
			start--
		}
		return "after " + g.words(syntax.Span{Start: start, End: i + 1})
	}
	for i := g.Position; i < len(tokens); i++ {
		if isWord(i) {
			return "before " + quoted(tokens[i].Text)
		}
	}
	return "here"
}

// unlinked explains a gap that stands for no words of the sentence.
func (g gap) unlinked() string {
	return "Something is understood " + g.place() + ", but the analysis links it to no words of the sentence."
}
