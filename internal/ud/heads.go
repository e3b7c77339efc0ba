package ud

import (
	"cmp"
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// findHeads gives each phrase its content head. The tree's own heads are function words: "has", "in", "that".
func (c *converter) findHeads(n *tree.Node) {
	if c.word(n) != nil {
		return
	}
	for _, child := range n.Children {
		c.findHeads(child)
	}
	switch {
	case n.Silent():
	case n.IsLeaf():
		c.headWords[n.Number] = c.words[n.Span.Start]
	default:
		head := c.headChild(n)
		if c.takesSharedVerb(head) {
			c.findHeads(c.Filler(head))
		}
		// Any other gap whose filler comes after it has no word yet.
		if c.word(c.Filler(head)) == nil {
			head = cmp.Or(n.Find((*tree.Node).Overt), n.Head())
		}
		c.headChildren[n.Number], c.headWords[n.Number] = head, c.word(c.Filler(head))
	}
}

// headChild returns a child with words, or the gap of a copula's predicate, or nil.
func (c *converter) headChild(n *tree.Node) *tree.Node {
	spoken := func(roles ...grammar.Role) *tree.Node { return tree.First(c.WithRole(n, roles...), c.hasContent) }
	var head *tree.Node
	switch {
	case spoken(grammar.Conjunct) != nil:
		head = spoken(grammar.Conjunct)
	case n.Is(tree.SBAR, tree.SBARQ):
		head = cmp.Or(c.freeRelativeWord(n), spoken(grammar.Complement, grammar.Head), n.Find((*tree.Node).IsWh))
	case n.IsClause() && c.promotedSubject(n) != nil:
		head = c.promotedSubject(n)
	case n.IsClause(), n.Is(tree.VP, tree.RRC):
		return c.predicate(n)
	case n.Is(tree.PP, tree.WHPP):
		head = cmp.Or(spoken(grammar.PrepositionObject), tree.Last(n.Children, func(m *tree.Node) bool { return m.Is(tree.NP, tree.PP) && m.Overt() }))
	case n.Is(tree.QP) && n.Child(tree.CC).Previous().Is(tree.CD):
		head = n.Child(tree.CC).Previous()
	case n.IsNominal():
		head = c.noun(n)
	case n.Is(tree.FRAG, tree.X, tree.PRN, tree.Root):
		head = tree.First(n.Children, func(m *tree.Node) bool {
			return c.hasContent(m) && !m.IsLeaf() && !m.Is(tree.INTJ, tree.ADVP, tree.LST)
		})
	}
	return tree.First([]*tree.Node{head, n.Head()}, c.hasContent)
}

func (c *converter) hasContent(n *tree.Node) bool { return n.Overt() && !c.word(n).isPunctuation() }

// freeRelativeWord returns "what" in "I ate what she cooked", which heads its own clause.
func (c *converter) freeRelativeWord(n *tree.Node) *tree.Node {
	if clause := c.Clause(n); clause != nil && clause.Node == n && clause.Kind == syntax.FreeRelative && clause.Wh.Overt() && clause.Wh.Parent == n {
		return clause.Wh
	}
	return nil
}

// predicate looks past an auxiliary to its verb, and past a copula to what it says of the subject.
func (c *converter) predicate(n *tree.Node) *tree.Node {
	ownVerb := n.Find((*tree.Node).IsVerb)
	inner := n.Find(func(m *tree.Node) bool {
		return !m.IsLeaf() && (c.Unfronted(m).Overt() || c.takesSharedVerb(m)) && (c.Role(m) == grammar.Head || m.Is(tree.VP) && c.Role(m) == grammar.Complement)
	})
	if inner != nil && (ownVerb == nil || c.helps(ownVerb)) {
		return inner
	}
	said := tree.First(c.WithRole(n, grammar.SubjectPredicate), func(m *tree.Node) bool { return c.saysSomething(m) })
	if said != nil && (ownVerb == nil || c.Lemma(ownVerb) == "be") {
		return said
	}
	if ownVerb != nil {
		c.word(ownVerb).stranded = c.helps(ownVerb) || c.Lemma(ownVerb) == "be" && len(c.WithRole(n, grammar.SubjectPredicate)) > 0
	}
	return cmp.Or(ownVerb, n.Child(tree.TO), n.Find(c.hasContent))
}

// takesSharedVerb accepts the last gap of "has not __ and will not __ resign". The verb heads that conjunct, and "has" its own.
func (c *converter) takesSharedVerb(gap *tree.Node) bool {
	phrase := c.Unshared(gap)
	return phrase != gap && phrase.Span.Start <= gap.Span.End+1 && !slices.ContainsFunc(c.Words[gap.Span.End:phrase.Span.Start], (*tree.Node).Overt)
}

// headsConjunct reports whether a phrase is a shared verb phrase that has found its place as the head of the last conjunct.
func (c *converter) headsConjunct(n *tree.Node) bool {
	return n.Trace.IsGap(tree.Shared) && slices.ContainsFunc(c.headChildren, func(head *tree.Node) bool { return head != n && c.Unshared(head) == n })
}

// helps accepts only the auxiliaries that UD knows, and so not "help" in "help find it", though a verb phrase follows.
func (c *converter) helps(verb *tree.Node) bool {
	return c.IsAuxiliary(verb) && (c.IsModal(verb) || slices.Contains([]string{"be", "have", "do", "get"}, c.Lemma(verb)))
}

// saysSomething accepts a predicate with words, and the gap of one that was moved to the front: "What is it __?".
// A relative pronoun or a free relative's wh-word already has a head to serve.
func (c *converter) saysSomething(predicate *tree.Node) bool {
	filler := c.Filler(predicate)
	if filler == predicate {
		return c.hasContent(predicate)
	}
	landing := c.Clause(filler)
	served := filler.IsWh() && landing != nil && (landing.IsRelative() || landing.Kind == syntax.FreeRelative)
	return c.word(filler) != nil && filler.Trace == predicate.Gap() && !served
}

// noun passes over the possessive ending, and takes the first word of a person's name.
func (c *converter) noun(n *tree.Node) *tree.Node {
	if name := personalName(n); name != nil {
		return name[0]
	}
	head := n.Head()
	switch number := cmp.Or(dayOf(n), n.Find(followsHour).Previous()); {
	case number != nil:
		return number
	case head.Is(tree.POS):
		return head.Previous()
	case n.Child(tree.Dollar) != nil && !head.IsNoun():
		return n.Child(tree.Dollar)
	case head.IsLeaf() && n.Children[0].Is(tree.NP) && c.Role(n.Children[0]) != grammar.Possessor && head.Previous().IsPunctuation():
		return n.Children[0]
	}
	return head
}

// followsHour accepts the "pm" of "7 pm", which depends on its number.
func followsHour(n *tree.Node) bool {
	return n.IsWord("am", "pm", "a.m.", "p.m.") && n.Previous().Is(tree.CD) && n.Next() == nil
}

// dayOf returns the number that heads a date: "26" in "May 26, 1955" and in "26 May".
func dayOf(n *tree.Node) *tree.Node {
	month := n.Find(func(m *tree.Node) bool { return lexicon.Months.Has(m.Lower) })
	return tree.First([]*tree.Node{month.Next(), month.Previous()}, func(m *tree.Node) bool { return m.Is(tree.CD) && len(m.Word) <= 2 })
}

// personalName returns the words of a name that has no head, without its titles: "Ann Lee", but not "Oak Street" or "the Red Sea".
func personalName(n *tree.Node) []*tree.Node {
	if !n.IsNominal() || n.Child(tree.DT, tree.CC, tree.PRPS) != nil {
		return nil
	}
	words := n.Children
	if last := len(words) - 1; words[last].Is(tree.POS) {
		words = words[:last]
	}
	start := len(words)
	for start > 0 && words[start-1].Is(tree.NNP) && !lexicon.Titles.Has(words[start-1].Lower) {
		start--
	}
	name := words[start:]
	if len(name) < 2 || slices.ContainsFunc(name, func(w *tree.Node) bool { return lexicon.NameParts.Has(w.Lower) || lexicon.NameAdjectives.Has(w.Lower) }) {
		return nil
	}
	return name
}

// conjoinedHeads returns the word that heads a phrase, and those of the phrases that are coordinated on the way down to it.
func (c *converter) conjoinedHeads(n *tree.Node) []*word {
	head := c.headChildren[n.Number]
	switch {
	case n.Silent():
		return nil
	case head == nil || head.Silent():
		return []*word{c.word(n)}
	case c.Role(head) != grammar.Conjunct:
		return c.conjoinedHeads(head)
	}
	var heads []*word
	for _, conjunct := range c.Conjuncts(n) {
		heads = append(heads, c.conjoinedHeads(conjunct)...)
	}
	return heads
}
