// Package kellogg sets a sentence's school analysis out as a Reed-Kellogg diagram. Start from [Diagram].
package kellogg

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/draw"
	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/school"
	"github.com/lacuna/lacuna/internal/tree"
)

// maxWords is about what fits a page at a size that can be read.
const maxWords = 60

// Diagram returns a diagram that holds every word of the sentence, or an error that says why there is none.
// With the error comes a diagram that is drawn as that message, to stand among others.
func Diagram(a *school.Analysis) (draw.Diagram, error) {
	d, err := build(a)
	if err != nil {
		d.Description = "This cannot be diagrammed: " + err.Error() + "."
	}
	return d, err
}

func build(a *school.Analysis) (draw.Diagram, error) {
	b := &builder{Analysis: a, r: a.Record, placed: map[*tree.Node]bool{}, entered: map[*tree.Node]bool{}, targets: map[*tree.Node]bool{}}
	mains := a.Mains()
	switch {
	case len(mains) == 0:
		return draw.Diagram{}, errors.New("a diagram needs a subject and a verb that can stand alone, and this is a fragment")
	case len(tree.Filter(b.r.Words, (*tree.Node).Overt)) > maxWords:
		return draw.Diagram{}, errors.New("it has more than " + strconv.Itoa(maxWords) + " words")
	}
	d := draw.Diagram{Description: describe(a)}
	// Main clauses and their joins are claimed first, so that none is hung from another.
	for i, c := range mains {
		b.entered[c.Source.Whole().Node] = true
		if i > 0 {
			d.Joins = append(d.Joins, cmp.Or(b.join(mains[i-1].End, c.Start), understood))
		}
	}
	if opening := b.join(0, mains[0].Start); opening != "" && len(mains) > 1 && !lexicon.Coordinators.Has(tree.Fold(opening)) {
		// It is the first half of "either … or".
		d.Joins[0] = opening + " … " + d.Joins[0]
	} else if opening != "" {
		d.Asides = append(d.Asides, rail(&draw.Slot{Text: opening}))
	}
	for _, c := range mains {
		r := b.clause(c.Source)
		if body := c.Source.Body.Span.Start; len(c.Source.Markers) > 0 && c.Start < body {
			// "What if it rains?"
			verbOf(r).Over = b.text(tree.Filter(b.r.Words[c.Start:body], b.waits)...)
		}
		for _, n := range a.SharedAdverbials(c.Source) {
			if c.Contains(a.Trim(n.Span)) {
				verbOf(r).Below = append(verbOf(r).Below, b.modifier(n)...)
			}
		}
		d.Clauses = append(d.Clauses, r)
	}
	d.Asides = append(d.Asides, b.asides()...)
	if left := tree.Filter(b.r.Words, b.waits); len(left) > 0 {
		end := 1
		for end < len(left) && left[end].Span.Start == left[end-1].Span.End {
			end++
		}
		return draw.Diagram{}, errors.New("there is no place for “" + a.Text(syntax.Span{Start: left[0].Span.Start, End: left[end-1].Span.End}) + "”")
	}
	return d, nil
}

// describe reads out the base lines.
func describe(a *school.Analysis) string {
	var parts []string
	for _, c := range a.Mains() {
		for _, p := range c.Parts {
			parts = append(parts, school.American.Part(p)+" “"+a.Text(p.Span)+"”")
		}
	}
	return "Sentence diagram: " + strings.Join(parts, ", ")
}

type builder struct {
	*school.Analysis
	r *grammar.Record
	// placed holds the words that are in the diagram, and entered the phrases that are or will be.
	placed, entered map[*tree.Node]bool
	// targets are the relative pronouns, at which dashed lines end.
	targets map[*tree.Node]bool
}

func rail(slots ...*draw.Slot) draw.Rail { return draw.Rail{Slots: slots} }

func (b *builder) waits(word *tree.Node) bool { return word.Overt() && !b.placed[word] }

// enter returns the phrase that stands at n, or nil if there is none or it has its place already.
func (b *builder) enter(n *tree.Node) *tree.Node {
	if n = b.r.Filler(n); n == nil || b.entered[n] || !slices.ContainsFunc(n.Words(), b.waits) {
		return nil
	}
	b.entered[n] = true
	return n
}

// text places words, and spaces them as they were typed.
func (b *builder) text(words ...*tree.Node) string {
	var text strings.Builder
	for i, word := range words {
		if i > 0 && (words[i-1].Span.End != word.Span.Start || !b.Touches(word.Span.Start)) {
			text.WriteByte(' ')
		}
		b.placed[word] = true
		// Parted from "n't", the halves of "can't" and "won't" are spelled out.
		if word.IsWord("ca", "wo", "sha") && word.Is(tree.MD) {
			text.WriteString(b.r.Lemma(word))
		} else if word.IsWord("n't") {
			text.WriteString("not")
		} else {
			text.WriteString(word.Word)
		}
	}
	return text.String()
}

// asTyped places all the words of a phrase, and returns them with their marks and contractions as they stand.
func (b *builder) asTyped(n *tree.Node) string {
	for _, word := range n.Words() {
		b.placed[word] = true
	}
	return b.Text(b.Trim(n.Span))
}

// join places the conjunctions among some tokens.
func (b *builder) join(start, end int) string {
	return b.text(tree.Filter(b.r.Words[start:max(start, end)], func(w *tree.Node) bool {
		return b.waits(w) && b.Classes[w.Span.Start] == school.Conjunction
	})...)
}

// setIn returns the clause that a parenthesis holds, such as "I think" or "said Jo", or nil.
func (b *builder) setIn(n *tree.Node) *grammar.Clause {
	if inner := n.Child(tree.S, tree.SINV, tree.SQ, tree.SBARQ); b.r.Role(n) == grammar.Parenthetical && n.Is(tree.PRN) {
		return b.ClauseAt(inner)
	}
	return nil
}

// asides returns what stands apart from the clauses: "oh", a name called, "there", "I think", a question tag,
// a citation, and a conjunction that joins nothing.
func (b *builder) asides() []draw.Rail {
	var rails []draw.Rail
	for _, n := range b.r.Nodes {
		named := func(kinds ...school.PhraseKind) bool {
			return slices.ContainsFunc(b.Phrases, func(p school.Phrase) bool { return p.Span == b.Trim(n.Span) && slices.Contains(kinds, p.Kind) })
		}
		switch {
		case !slices.ContainsFunc(n.Words(), b.waits):
		case b.setIn(n) != nil:
			rails = append(rails, b.introduced(b.setIn(n)))
		case named(school.DirectAddress), n.Is(tree.NP) && n.Has(tree.TPC):
			rails = append(rails, rail(b.phrase(n)...))
		case b.joinsNothing(n), b.r.Role(n) == grammar.Interjection, n.Is(tree.INTJ) && n.Parent.Is(tree.FRAG), named(school.IntroductoryWord, school.QuestionTag),
			b.r.Role(n) == grammar.Parenthetical && !slices.ContainsFunc(n.Words(), func(w *tree.Node) bool { return w.IsVerb() || b.placed[w] }):
			rails = append(rails, rail(&draw.Slot{Text: b.asTyped(n)}))
		}
	}
	return rails
}

// joinsNothing accepts the conjunction of "Yes, but it rained", and one that opens a quotation. It rejects that of "One step and he fell".
func (b *builder) joinsNothing(n *tree.Node) bool {
	return n.Is(tree.CC) && n.Parent.IsClause() && !slices.ContainsFunc(n.Before(), func(m *tree.Node) bool {
		role := b.r.Role(m)
		return m.Overt() && role != grammar.Interjection && role != grammar.Vocative && role != grammar.Adverbial
	})
}
