package engine

import (
	"strings"
	"unicode"

	"github.com/lacuna/lacuna/engine/internal/token"
	"github.com/lacuna/lacuna/engine/syntax"
)

// Split cuts running text into sentences and those into tokens. Each sentence's Text is a slice of text.
// A blank line always ends a sentence; a single line break does so only after a heading or between the items of a list.
func Split(text string) []syntax.Sentence {
	ranges := token.Sentences(text)
	sentences := make([]syntax.Sentence, len(ranges))
	for i, r := range ranges {
		sentences[i] = Tokenize(text[r.Start:r.End])
	}
	return sentences
}

// Tokenize cuts one sentence into treebank tokens, and sets aside a leading list marker or linguist's mark.
// A blank line has no tokens.
func Tokenize(line string) syntax.Sentence {
	line = strings.TrimFunc(line, token.IsSpace)
	mark := token.Mark(line)
	s := syntax.Sentence{Text: line, Mark: line[:mark]}
	for _, r := range token.Words(line, mark) {
		s.Tokens = append(s.Tokens, syntax.Token{Text: line[r.Start:r.End], Start: r.Start, End: r.End})
	}
	return s
}

// Pretokenized makes a sentence of tokens that have white space between them. It reads -LRB- and its kin as brackets,
// and the sentence's Text is the tokens with one space between them. A blank line has no tokens.
func Pretokenized(line string) syntax.Sentence {
	var s syntax.Sentence
	var text strings.Builder
	for field := range strings.FieldsFuncSeq(line, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }) {
		word := token.Unescape(strings.TrimFunc(field, token.IsSpace))
		if word == "" {
			continue
		}
		if text.Len() > 0 {
			text.WriteByte(' ')
		}
		s.Tokens = append(s.Tokens, syntax.Token{Text: word, Start: text.Len(), End: text.Len() + len(word)})
		text.WriteString(word)
	}
	s.Text = text.String()
	return s
}
