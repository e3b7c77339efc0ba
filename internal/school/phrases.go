package school

import (
	"cmp"
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/tree"
)

func (a *Analysis) findPhrases() {
	r := a.Record
	add := func(kind PhraseKind, span syntax.Span, without ...Part) {
		if span = a.Trim(span); span.Start < span.End {
			a.Phrases = append(a.Phrases, Phrase{Kind: kind, Span: span, without: without})
		}
	}
	for _, c := range r.Clauses {
		switch kind := a.Verbal(c); {
		case r.InTitle(c.Node):
		case c.Tag:
			add(QuestionTag, c.Node.Span)
		case kind != "" && c.Subject.Overt():
			add(kind, syntax.Span{Start: c.Verbs()[0].Span.Start, End: c.Node.Span.End})
		case kind != "":
			a.Phrases = append(a.Phrases, Phrase{Kind: kind, Span: a.Trim(c.Node.Span), Reduced: c.Reduced})
		}
	}
	for _, n := range r.Nodes {
		switch r.Role(n) {
		case grammar.Apposition:
			add(Appositive, n.Span)
		case grammar.Vocative:
			add(DirectAddress, n.Span)
		}
	}
	for _, c := range a.Clauses {
		subject := a.Subject(c.Source)
		if subject != c.Source.Subject && c.Source.Subject.Overt() {
			add(IntroductoryWord, c.Source.Subject.Span)
		}
		if subject.Overt() && len(a.Heads(subject)) > 1 {
			add(CompoundSubject, subject.Span)
		}
		if verbs := c.With(Verb); c.Compound && len(verbs) > 1 {
			others := slices.DeleteFunc(slices.Clone(c.Parts), func(p Part) bool { return p.Role == Verb })
			add(CompoundVerb, syntax.Span{Start: verbs[0].Start, End: verbs[len(verbs)-1].End}, others...)
		}
	}
	slices.SortStableFunc(a.Phrases, func(p, q Phrase) int { return cmp.Or(p.Start-q.Start, q.End-p.End) })
}

// Quote returns a phrase as it was typed. A compound verb leaves out the parts between its verbs: "baked … and sold".
func (a *Analysis) Quote(p Phrase) string {
	var tokens []int
	for i := p.Start; i < p.End; i++ {
		if !slices.ContainsFunc(p.without, func(part Part) bool { return part.Start <= i && i < part.End }) {
			tokens = append(tokens, i)
		}
	}
	return a.Words(tokens)
}

// Verbal says which kind of phrase a clause without a finite verb is at school. It is "" for any other
// clause, and for the "to rain" of "is going to rain".
func (a *Analysis) Verbal(c *grammar.Clause) PhraseKind {
	verbs, whole := c.Verbs(), c.Whole()
	if c.Finite || c.IsGapped() || len(verbs) == 0 {
		return ""
	}
	role := a.Record.Role(whole.Node)
	if above := whole.Parent; above != nil && len(above.Predicates) > 0 {
		p := above.PredicateAt(whole.Node)
		if a.helped(above, p) == whole {
			return ""
		}
		if verb := a.Record.Lemma(p.Verb); whole.Node == p.Completion &&
			(p.DirectObject != nil || a.splits(verb, whole) || roleOfCompletion(verb, whole) != DirectObject) {
			role = grammar.Adverbial
		}
	}
	switch {
	case verbs[0].Is(tree.TO, tree.VB):
		return InfinitivePhrase
	case c.Selector.IsWord("with") && c.Subject.Overt() && !a.Record.IsPossessor(c.Subject):
		// "with tears running down her face"
		return ParticiplePhrase
	case verbs[0].Is(tree.VBG) && !c.Reduced && (role == grammar.Subject || role == grammar.Apposition || role.IsComplement() || whole.Node.Trace.IsGap(tree.Extraposed)):
		return GerundPhrase
	}
	return ParticiplePhrase
}
