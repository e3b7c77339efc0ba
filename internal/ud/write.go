package ud

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/lacuna/lacuna/engine/syntax"
)

// A Comment is a line of metadata above a sentence.
type Comment struct{ Key, Value string }

// Write gives a sentence as a block of CoNLL-U, with its blank line. The sentence must have a tree with words.
// The text is composed as NFC and has one space wherever there was any, as the format demands.
func Write(s syntax.Sentence, comments ...Comment) string {
	words := convert(s.Tree)
	var rows, text strings.Builder
	// joined reports whether no space follows token i.
	joined := func(i int) bool { return i+1 < len(s.Tokens) && s.Tokens[i].End == s.Tokens[i+1].Start }
	for first := 0; first < len(words); {
		end := first + 1
		for joined(end-1) && isClitic(words[end-1], words[end]) {
			end++
		}
		var surface string
		for _, w := range words[first:end] {
			surface += oneLine(w.Word)
		}
		text.WriteString(surface)
		misc := noSpaceAfter
		if !joined(end - 1) {
			misc = ""
			text.WriteByte(' ')
		}
		if end > first+1 {
			writeRow(&rows, strconv.Itoa(first+1)+"-"+strconv.Itoa(end), surface, "", "", "", "", "", "", "", misc)
			misc = ""
		}
		for _, w := range words[first:end] {
			writeRow(&rows, strconv.Itoa(w.id()), w.Word, w.lemma, string(w.class), string(w.Label), w.features,
				strconv.Itoa(w.head.id()), string(w.relation), w.enhancedColumn(), misc)
		}
		first = end
	}
	var b strings.Builder
	for _, c := range append(slices.Clip(comments), Comment{"text", text.String()}) {
		b.WriteString("# " + c.Key + " = " + oneLine(c.Value) + "\n")
	}
	return norm.NFC.String(b.String() + rows.String() + "\n")
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

func writeRow(b *strings.Builder, fields ...string) {
	for i, field := range fields {
		fields[i] = cmp.Or(oneLine(field), "_")
	}
	b.WriteString(strings.Join(fields, "\t") + "\n")
}

// isClitic reports whether w makes one token with the word that it touches, as in "don't", "Ann's" and "gonna".
func isClitic(host, w *word) bool {
	endsInLetter := unicode.IsLetter(lastRune(host.Word))
	return !host.IsPunctuation() && (endsInLetter && unicode.IsLetter(firstRune(w.Word)) || firstRune(w.Lower) == '\'' && !w.IsPunctuation())
}

func (w *word) enhancedColumn() string {
	slices.SortFunc(w.enhanced, func(a, b edge) int { return cmp.Or(a.head.id()-b.head.id(), cmp.Compare(a.relation, b.relation)) })
	var edges []string
	for _, e := range slices.Compact(w.enhanced) {
		edges = append(edges, strconv.Itoa(e.head.id())+":"+string(e.relation))
	}
	return strings.Join(edges, "|")
}
