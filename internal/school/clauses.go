package school

import (
	"cmp"
	"slices"
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

func (a *Analysis) countClauses() {
	for _, source := range a.Record.Clauses {
		if !a.counts(source) {
			continue
		}
		c := &Clause{Source: source, Kind: a.kindOf(source), Span: a.spanOf(source)}
		if c.Kind == AdverbialClause {
			c.Meaning, c.aside = string(source.Whole().Meaning), a.asideName(source)
		}
		if c.Start < c.End {
			a.Clauses = append(a.Clauses, c)
		}
	}
	a.partMains()
	for _, c := range a.Clauses {
		a.describe(c)
	}
	slices.SortStableFunc(a.Clauses, func(c, d *Clause) int { return cmp.Or(c.Start-d.Start, d.End-c.End) })
}

// counts accepts "she left", "go away" and the end of "Kim ordered tea and Lee coffee", but not "to leave",
// "the barn red", "went home" or the tag "didn't she".
func (a *Analysis) counts(c *grammar.Clause) bool {
	if c.IsGapped() {
		// Without a conjunction or a mark of gapping, it may as well be "his face red".
		return a.counts(c.Model) && (c.Node.Previous().IsCoordinator() || c.Phrase.Is(tree.VP))
	}
	if len(c.Conjuncts) > 0 || !c.Finite || len(c.Verbs()) == 0 || c.Tag || a.Record.InTitle(c.Node) {
		return false
	}
	// "Thank you" leaves out its "I" as a command does its "you".
	thanks := c.Independent && c.Verb.IsWord("thank")
	return thanks || c.Mood == grammar.Imperative || c.Subject.Overt() || c.Subject.IsGap(tree.Trace) || c.Whole().Wh != nil || len(c.Markers) > 0
}

func (a *Analysis) kindOf(c *grammar.Clause) Kind {
	whole := c.Whole()
	switch {
	case a.isComment(c):
		return AdverbialClause
	case c.Independent && c.Wh.FirstWord() == "which" && len(c.Wh.Words()) == 1 && a.Record.EndMark() == ".":
		// "Which was a pity." asks nothing.
		return RelativeClause
	case c.Independent, a.isJoinedOn(whole):
		return Main
	case c.IsRelative(), whole.Kind == syntax.Cleft:
		return RelativeClause
	case whole.Kind == syntax.Adverbial, whole.Kind == syntax.Purpose, whole.Kind == syntax.Comparative, a.Record.Role(whole.Node) == grammar.Adverbial:
		return AdverbialClause
	}
	return NounClause
}

// isComment accepts "he said" in "The cause, he said, is unknown", which cannot stand alone.
func (a *Analysis) isComment(c *grammar.Clause) bool {
	inside := c.Node.Parent.Is(tree.PRN) || a.Record.Role(c.Node) == grammar.Parenthetical
	return inside && c.Parent != nil && !a.isJoinedOn(c) && (c.Completion.Silent() || len(c.Node.Words()) <= 3 || a.interrupts(c))
}

// interrupts accepts a clause that stands between commas before the verb of another: "This, it seems to me, is unwise".
// It rejects one between dashes or brackets, which may be a whole remark.
func (a *Analysis) interrupts(c *grammar.Clause) bool {
	if !c.Node.Parent.Is(tree.PRN) || c.Parent == nil {
		return false
	}
	span, verbs := a.wordsOf(c.Node.Span), c.Parent.Verbs()
	return span.Start > 0 && len(verbs) > 0 && span.End < verbs[len(verbs)-1].Span.Start &&
		a.Record.Words[span.Start-1].Is(tree.Comma) && a.Record.Words[span.End].Is(tree.Comma)
}

func (a *Analysis) asideName(c *grammar.Clause) string {
	if len(c.Markers) > 0 || c.Wh != nil || !a.isComment(c) {
		return ""
	}
	followsSpeech := slices.ContainsFunc(a.Record.Words[:c.Node.Span.Start], tree.Labelled(tree.CloseQuote))
	if verb := a.Record.Lemma(c.Verb); lexicon.SayingVerbs.Has(verb) || lexicon.TellingVerbs.Has(verb) || followsSpeech {
		return "reporting clause"
	}
	return "comment clause"
}

// isJoinedOn accepts a clause that the tree has inside a main clause, though a coordinating word joins the two:
// "We hurried, for it was late". Schools count "for" and "so" with "and" and "but".
func (a *Analysis) isJoinedOn(c *grammar.Clause) bool {
	if c.Parent == nil || !c.Parent.Independent && !a.isJoinedOn(c.Parent.Whole()) {
		return false
	}
	if c.Node.Is(tree.SBAR) {
		start := c.Node.Span.Start
		return len(c.Markers) == 1 && c.Markers[0].IsWord("for", "so") && start > 0 && a.Record.Words[start-1].Is(tree.Comma, tree.Colon) &&
			a.wordsOf(c.Node.Span).End == a.wordsOf(c.Parent.Node.Span).End
	}
	return c.Node.Parent == c.Parent.Body && c.Node != c.Parent.Subject &&
		(c.Node.Next().Is(tree.CC) && c.Node.Previous() == nil || c.Node.Previous().Is(tree.CC) && c.Node.Previous().Previous() != nil ||
			c.Node.Previous().Is(tree.VP) && c.Node.Children[0].Is(tree.CC))
}

// spanOf gives the first of conjoined clauses what stands before them all, and the last what stands after.
func (a *Analysis) spanOf(c *grammar.Clause) syntax.Span {
	span := syntax.Span{Start: c.Opening, End: c.Node.Span.End}
	if link := a.linkBefore(c); link != nil {
		span.Start = link.Span.Start
	}
	first, last := true, true
	for ; c != c.Whole(); c = c.Parent {
		place := slices.Index(c.Parent.Conjuncts, c)
		if first = first && place == 0; first {
			span.Start = c.Parent.Opening
		}
		if last = last && place == len(c.Parent.Conjuncts)-1; last {
			span.End = c.Parent.Node.Span.End
		}
	}
	return a.Trim(span)
}

// linkBefore returns the adverbial that the tree has between two clauses, and that opens the second: "then" in
// "Jo spoke, and then Al left" and "however" in "It was hard, however I passed". It is nil if there is none.
func (a *Analysis) linkBefore(c *grammar.Clause) *tree.Node {
	if link := c.Node.Previous(); c != c.Whole() && a.Record.Role(link) == grammar.Adverbial {
		return link
	}
	return nil
}

// partMains sets main clauses side by side, with their coordinating words between them.
func (a *Analysis) partMains() {
	mains := a.Mains()
	for i, outer := range mains {
		if outer.Source.IsGapped() {
			continue
		}
		verb := outer.Source.Verbs()[0].Span
		for _, inner := range mains[i+1:] {
			switch above := inner.Source.Whole(); {
			case !outer.Contains(inner.Span) || !a.isJoinedOn(above):
			case inner.Start >= verb.End:
				outer.End = inner.Start
			case inner.End <= verb.Start:
				outer.Start = inner.End
			}
		}
	}
	for _, c := range mains {
		for c.Span = a.Trim(c.Span); c.End-c.Start > 1; c.Span = a.Trim(c.Span) {
			// In "But it rains, said Jo" the conjunction is part of what was said.
			opensIt := func(d *Clause) bool { return d.Start == c.Start && d.End < c.End }
			if a.coordinates(a.Record.Words[c.Start]) && !slices.ContainsFunc(a.Subordinates(), opensIt) {
				c.Start++
			} else if a.Record.Words[c.End-1].Is(tree.CC) {
				c.End--
			} else {
				break
			}
		}
	}
}

// coordinates accepts the first word of "but we left" and "so we left", but not of "both of us left" or "so many left".
func (a *Analysis) coordinates(word *tree.Node) bool {
	holder := word.Parent
	if holder.Is(tree.CONJP) {
		return holder.Parent.IsClause()
	}
	if holder.Is(tree.SBAR) && !a.Record.Clause(holder).Finite {
		// This is "For her to resign would be a pity".
		return false
	}
	if holder.Is(tree.ADVP) && len(holder.Children) == 1 {
		holder = holder.Parent
	}
	return holder.IsClause() && (word.Is(tree.CC) || word.IsWord("so", "yet", "for") && !word.Parent.Has(tree.PRD, tree.TPC) && !(holder.Is(tree.SINV) && word.Parent.Next().HeadWord().IsVerb()))
}

func (a *Analysis) sentenceType() Type {
	mains, complex := len(a.Mains()), len(a.Subordinates()) > 0
	switch {
	case mains == 0:
		return Fragment
	case mains == 1 && complex:
		return Complex
	case mains == 1:
		return Simple
	case complex:
		return CompoundComplex
	}
	return Compound
}

// purpose goes by the form of the main clauses first, so that "Stop!" is a command, and then by the last mark.
func (a *Analysis) purpose() Purpose {
	mood := grammar.Declarative
	if mains := a.Mains(); len(mains) > 0 {
		mood = mains[0].Source.Mood
	}
	switch mark := a.Record.EndMark(); {
	case strings.Contains(mark, "?"), mood == grammar.Interrogative && !strings.Contains(mark, "!"):
		return Question
	case mood == grammar.Imperative:
		return Command
	case mood == grammar.Exclamative, strings.Contains(mark, "!"):
		return Exclamation
	}
	return Statement
}
