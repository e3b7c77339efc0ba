package engine

import (
	"strings"
	"unicode"

	"github.com/lacuna/lacuna/engine/internal/token"
	"github.com/lacuna/lacuna/engine/syntax"
)

// Split cuts running text into sentences and those into tokens. Each sentence's Text is a slice of text.
// A blank line always ends a sentence; a single line break does so only after a heading or between the items of a list.
// It goes by spelling alone, where [Engine.Split] also asks the models.
func Split(text string) []syntax.Sentence { return split(text, nil) }

// Split is like the function [Split], but lets the parser settle what spelling cannot: whether a line is a heading,
// and whether a stop after an abbreviation, or after a word that may be one, ends its sentence.
func (e *Engine) Split(text string) []syntax.Sentence { return split(text, e.judge) }

func split(text string, judge token.Judge) []syntax.Sentence {
	ranges := token.Sentences(text, judge)
	sentences := make([]syntax.Sentence, len(ranges))
	for i, r := range ranges {
		sentences[i] = tokenize(text[r.Start:r.End], judge)
	}
	return sentences
}

// Tokenize cuts one sentence into treebank tokens, and sets aside a leading list marker or linguist's mark.
// A blank line has no tokens.
func Tokenize(line string) syntax.Sentence { return tokenize(line, nil) }

// Tokenize is like the function [Tokenize], but knows the parser's vocabulary. It gives an unlisted abbreviation its stop,
// and makes one token of a word that a hyphen broke at the end of a line; that token's Text lacks the hyphen and the break.
func (e *Engine) Tokenize(line string) syntax.Sentence { return tokenize(line, e.judge) }

func tokenize(line string, judge token.Judge) syntax.Sentence {
	line = strings.TrimFunc(line, token.IsSpace)
	mark := token.Mark(line)
	s := syntax.Sentence{Text: line, Mark: line[:mark]}
	for _, word := range token.Spell(line, token.Words(line, mark), judge) {
		s.Tokens = append(s.Tokens, syntax.Token{Text: word.Text, Start: word.Start, End: word.End})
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
