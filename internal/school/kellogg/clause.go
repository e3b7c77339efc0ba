package kellogg

import (
	"cmp"
	"slices"
	"strings"

	"github.com/lacuna/lacuna/internal/draw"
	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/school"
	"github.com/lacuna/lacuna/internal/tree"
)

// understood stands for a word that is left out, as diagrams have it.
const understood = "x"

// clause returns the base line of a clause or of a phrase built on a verb, without any subordinating word.
func (b *builder) clause(c *grammar.Clause) draw.Rail {
	if len(c.Conjuncts) > 0 {
		fork := &draw.Slot{Verb: true, Join: b.coordinators(c.Body)}
		for _, conjunct := range c.Conjuncts {
			fork.Fork = append(fork.Fork, b.introduced(conjunct))
		}
		fork.Below = b.modifiers(b.r.WithRole(c.Body, grammar.Adverbial))
		return rail(fork)
	}
	if c.Body.Is(tree.FRAG) {
		return b.elliptical(c.Body)
	}
	var subject []*draw.Slot
	switch n := b.Subject(c); {
	case c.Mood == grammar.Imperative && !n.Overt():
		subject = []*draw.Slot{{Text: "(you)"}}
	case c.Finite || b.r.Filler(n).Overt():
		subject = append(b.filled(n), b.putOffSubject(c)...)
	}
	for _, n := range c.Adverbials {
		// "Smiling, she left" says more about the subject.
		if d := b.ClauseAt(n); d != nil && len(subject) > 0 && b.SaidOfObject(n) == nil &&
			(b.Verbal(d) == school.ParticiplePhrase || len(d.Verbs()) == 0) && !d.Subject.Overt() && len(d.Markers) == 0 && d.Wh == nil {
			subject[0].Below = append(subject[0].Below, b.modifier(n)...)
		} else if grammar.DescribesSubject(n) && b.enter(n) != nil {
			subject = append(subject, bracketed(b.phrase(n))...)
		}
	}
	r := b.verbs(c)
	if len(subject) == 0 {
		return r
	}
	if r.Lead != "" {
		r.Slots[0].Text, r.Lead = strings.TrimSpace(r.Lead+" "+r.Slots[0].Text), ""
	}
	if r.Slots[0].Divider = draw.Crossing; !c.Finite && !c.IsGapped() {
		r.Slots[0].Divider = draw.Upright
	}
	return rail(append(subject, r.Slots...)...)
}

// elliptical sets out the "hungry" of "when hungry" as a clause whose subject and verb are understood.
func (b *builder) elliptical(fragment *tree.Node) draw.Rail {
	verb := &draw.Slot{Text: understood, Verb: true, Divider: draw.Crossing}
	r := rail(&draw.Slot{Text: understood}, verb)
	if complement := fragment.Child(tree.ADJP, tree.NP); complement.Overt() && !complement.Has(tree.TMP) {
		r.Slots = append(r.Slots, divided(draw.Leaning, b.filled(complement))...)
	}
	verb.Below = b.modifiers(fragment.Children)
	return r
}

// putOffSubject sets "to wait" beside the "It" of "It was agreed to wait", where the tree has no trace there.
func (b *builder) putOffSubject(c *grammar.Clause) []*draw.Slot {
	for _, n := range b.r.WithRole(c.Phrase, grammar.Postposed) {
		if d := b.ClauseAt(n); d != nil && n.Trace == nil && b.r.IsExtraposed(d) && b.enter(n) != nil {
			return bracketed(b.phrase(n))
		}
	}
	return nil
}

// introduced is a clause with its subordinating words afloat above the verb, as a noun clause has them.
// The "But" with which quoted speech opens goes there too.
func (b *builder) introduced(c *grammar.Clause) draw.Rail {
	words := b.markers(c)
	if first := c.Body.Find((*tree.Node).Overt); first.IsCoordinator() && len(c.Conjuncts) == 0 {
		words = append(words, tree.Filter(first.Words(), b.waits)...)
	}
	over := b.text(words...)
	r := b.clause(c)
	verbOf(r).Over = over
	if c.Node.Is(tree.SBARQ) {
		verbOf(r).Below = append(verbOf(r).Below, b.modifiers(b.SharedAdverbials(c))...)
	}
	return r
}

// markers returns a clause's subordinating words, with the adverb of "even though" or "only when" and the end of "whether or not".
func (b *builder) markers(c *grammar.Clause) (words []*tree.Node) {
	for _, n := range c.Node.Children {
		if c.Node.Is(tree.SBAR) && (n.Is(tree.ADVP) && n.Place < c.Node.Head().Place || n.IsWord("or", "not") && len(c.Conjuncts) == 0) {
			words = append(words, n.Words()...)
		}
	}
	if len(c.Markers) > 0 {
		words = append(words, b.r.Words[c.Node.Span.Start:c.Markers[len(c.Markers)-1].Span.End]...)
	}
	return inOrder(tree.Filter(words, func(w *tree.Node) bool { return b.waits(w) && !c.Wh.Dominates(w) }))
}

func inOrder(words []*tree.Node) []*tree.Node {
	slices.SortFunc(words, func(v, w *tree.Node) int { return v.Number - w.Number })
	return slices.Compact(words)
}

func verbOf(r draw.Rail) *draw.Slot {
	return r.Slots[max(0, slices.IndexFunc(r.Slots, func(s *draw.Slot) bool { return s.Verb }))]
}

// verbs returns a clause's line from the verb on. What conjoined verbs share stands outside their fork.
func (b *builder) verbs(c *grammar.Clause) draw.Rail {
	predicates := b.Predicates(c)
	shape := map[school.PhraseKind]draw.Shape{school.GerundPhrase: draw.Stepped, school.ParticiplePhrase: draw.Bent}[b.Verbal(c)]
	if len(predicates) == 0 {
		return rail(&draw.Slot{Text: understood, Verb: true})
	}
	shared := predicates[0]
	for _, p := range predicates[1:] {
		shared.Words = tree.Filter(shared.Words, func(w *tree.Node) bool { return slices.Contains(p.Words, w) })
		shared.Members = slices.DeleteFunc(slices.Clone(shared.Members), func(m school.Member) bool { return !slices.Contains(p.Members, m) })
	}
	r := b.predicate(shared, shape)
	verb := r.Slots[0]
	verb.Verb = true
	if len(predicates) > 1 {
		fork := verb
		if verb.Text != "" {
			fork = &draw.Slot{}
			r.Slots = slices.Insert(r.Slots, 1, fork)
		}
		for _, p := range predicates {
			p.Members = slices.DeleteFunc(p.Members, func(m school.Member) bool { return slices.Contains(shared.Members, m) })
			branch := b.predicate(p, shape)
			if !p.Head.IsLeaf() {
				branch.Slots[0].Text = cmp.Or(branch.Slots[0].Text, understood)
			}
			fork.Fork = append(fork.Fork, branch)
		}
		if conjuncts := b.r.Conjuncts(c.Predicates[len(c.Predicates)-1].Phrase.Parent); len(conjuncts) > 0 {
			// "Swim, dive and so on."
			if last := conjuncts[len(conjuncts)-1]; !last.Is(tree.VP) && b.enter(last) != nil {
				fork.Fork = append(fork.Fork, rail(b.phrase(last)...))
			}
		}
		fork.Join = b.coordinatorsOfVerbs(predicates)
	} else if verb.Text == "" {
		verb.Text = understood
	}
	for _, p := range c.Predicates {
		// A phrase that is put off and has left no trace hangs from the verb.
		verb.Below = append(verb.Below, b.modifiers(b.r.WithRole(p.Phrase, grammar.Postposed))...)
	}
	for n := c.Phrase; n.Is(tree.VP); n = n.Parent {
		// So does a "not only" that is answered in the next clause.
		if pair := n.Child(tree.CONJP); pair.FirstWord() == "not" && b.enter(pair) != nil {
			verb.Below = append(verb.Below, &draw.Hanger{Text: b.text(pair.Words()...)})
		}
	}
	return r
}

func (b *builder) predicate(p school.Predicate, shape draw.Shape) draw.Rail {
	// A mark has no place of its own, but the hyphen of "baby-sits" goes with its word.
	waits := func(w *tree.Node) bool {
		return b.waits(w) || w.IsPunctuation() && b.waits(p.Head)
	}
	words := tree.Filter(p.Words, waits)
	verb := &draw.Slot{Shape: shape}
	r := rail(verb)
	if not := tree.First(words, func(w *tree.Node) bool { return b.r.Role(w) == grammar.Negation }); not != nil {
		verb.Below = []*draw.Hanger{{Text: b.text(not)}}
		words = tree.Filter(words, waits)
	}
	if len(words) > 0 && words[0].Is(tree.TO) {
		r.Lead, words = b.text(words[0]), words[1:]
	}
	verb.Text = b.text(words...)
	var complements []*draw.Slot
	for _, m := range p.Members {
		switch m.Role {
		case school.Adverbial:
			hangers := b.modifier(m.Node)
			if and := m.Node.Previous(); len(hangers) > 0 && len(verb.Below) > 0 && and.IsCoordinator() && b.r.Role(and.Previous()).IsAdjunct() {
				hangers[0].Join = b.text(tree.Filter(and.Words(), b.waits)...)
			}
			verb.Below = append(verb.Below, hangers...)
		case school.IndirectObject:
			object := rail(b.filled(m.Node)...)
			verb.Below = append(verb.Below, &draw.Hanger{Rail: &object})
		case school.DirectObject:
			r.Slots = append(r.Slots, divided(draw.Upright, b.filled(m.Node))...)
		default:
			lead := b.modifiers(b.Lead(m))
			slots := divided(draw.Leaning, b.filled(m.Node))
			slots[0].Below = append(lead, slots[0].Below...)
			complements = append(complements, slots...)
		}
	}
	r.Slots = append(r.Slots, complements...)
	return r
}

func divided(divider draw.Divider, slots []*draw.Slot) []*draw.Slot {
	slots[0].Divider = divider
	return slots
}

// coordinatorsOfVerbs places the conjunctions of every phrase that holds some of the verbs but no one of them alone.
func (b *builder) coordinatorsOfVerbs(predicates []school.Predicate) string {
	var joins []string
	for i, p := range predicates[1:] {
		holder := p.Head.Above(func(n *tree.Node) bool { return n.Dominates(predicates[i].Head) })
		if opener := holder.Previous(); opener.Is(tree.CC, tree.DT) && opener.Previous().IsVerb() && b.waits(opener) {
			// "Shall neither act nor speak."
			joins = append(joins, b.text(opener))
		}
		if join := b.coordinators(holder); join != "" {
			joins = append(joins, join)
		}
	}
	return strings.Join(slices.Compact(joins), " … ")
}

// coordinators places the conjunctions among a phrase's children: "and", "neither … nor".
func (b *builder) coordinators(phrase *tree.Node) string {
	var joins []string
	for _, n := range b.r.WithRole(phrase, grammar.Coordinator) {
		if words := tree.Filter(n.Words(), b.waits); len(words) > 0 {
			joins = append(joins, b.text(words...))
		}
	}
	return strings.Join(slices.Compact(joins), " … ")
}

// subordinate hangs a clause, or a phrase built on a verb, from what it modifies.
func (b *builder) subordinate(c *grammar.Clause) *draw.Hanger {
	opening := b.markers(c)
	pronoun := c.Wh != nil && !c.Wh.Is(tree.WHADVP) && (c.IsRelative() || len(c.Modified) > 0)
	switch {
	case pronoun:
		b.targets[cmp.Or(tree.First(c.Wh.Words(), tree.Labelled(tree.WP, tree.WPS, tree.WDT)), c.Wh.HeadWord())] = true
	case c.Wh.Is(tree.WHADVP) && c.Wh.Overt():
		opening = inOrder(append(opening, c.Wh.Words()...))
	}
	h := &draw.Hanger{Text: b.text(opening...)}
	r := b.clause(c)
	if c.Finite || c.Body.Is(tree.FRAG) {
		verbOf(r).Target = !pronoun
		h.Clause = &r
		return h
	}
	h.Text, r.Lead = strings.TrimSpace(h.Text+" "+r.Lead), ""
	if h.Text != "" && r.Slots[0].Shape == draw.Bent {
		r.Slots[0].Shape = draw.Level
	}
	h.Rail = &r
	return h
}
