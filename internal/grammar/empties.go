package grammar

import (
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
)

// Empties describes the empty nodes of a tree from left to right.
// The text of a phrase is its words with spaces between; [Describe] gives it as typed.
func Empties(tree *syntax.Node) []syntax.Empty {
	s := syntax.Sentence{Tree: tree}
	Describe(&s)
	return s.Empties
}

// A describer describes the empty nodes of one sentence.
type describer struct {
	sentence *syntax.Sentence
	// meanings remembers what each phrase stands for. An entry is nil while
	// it is being worked out, which ends a cycle of indices.
	meanings map[*node]*syntax.Phrase
}

func empties(s *syntax.Sentence, nodes []*node) []syntax.Empty {
	d := describer{s, map[*node]*syntax.Phrase{}}
	found := []syntax.Empty{}
	for _, n := range nodes {
		if n.IsEmpty() {
			found = append(found, d.describe(n))
		}
	}
	return found
}

func (d describer) describe(leaf *node) syntax.Empty {
	empty := syntax.Empty{Kind: leaf.Word, Position: leaf.span.Start, Unsure: leaf.Unsure}
	if leaf.parent == nil {
		return empty
	}
	empty.Category = leaf.parent.Label
	if leaf.antecedent != nil {
		empty.Antecedent = d.phrase(leaf.antecedent)
	}
	if meaning := d.meaning(leaf); meaning != nil {
		empty.StandsFor = new(*meaning)
	}
	if !leaf.isGap("0", "*U*") {
		empty.Role, empty.Of = d.role(leaf)
	}
	return empty
}

// phrase covers the words from the first node to the last. It has the last one's category.
func (d describer) phrase(nodes ...*node) *syntax.Phrase {
	last := nodes[len(nodes)-1]
	p := &syntax.Phrase{Span: syntax.Span{Start: nodes[0].span.Start, End: last.span.End}, Category: last.Label}
	if tokens := d.sentence.Tokens; p.Start < p.End {
		p.Text = strings.Join(strings.Fields(d.sentence.Text[tokens[p.Start].Start:tokens[p.End-1].End]), " ")
	}
	return p
}

// meaning returns the overt phrase that n stands for, or nil if the sentence has none.
func (d describer) meaning(n *node) *syntax.Phrase {
	if n == nil {
		return nil
	}
	meaning, seen := d.meanings[n]
	if !seen {
		d.meanings[n] = nil
		meaning = d.follow(n)
		d.meanings[n] = meaning
	}
	return meaning
}

func (d describer) follow(n *node) *syntax.Phrase {
	if n.isWh() && n.parent.is("SBAR") && n.isPronoun() {
		if meaning := d.operand(n); meaning != nil || n.silent() {
			return meaning
		}
	}
	switch {
	case !n.silent():
		return d.phrase(n)
	case !n.IsLeaf():
		return d.meaning(n.gap())
	case n.antecedent != nil:
		return d.meaning(n.antecedent)
	case n.isGap("0") && n.parent.isWh():
		return d.meaning(n.parent)
	case n.isGap("*?*"):
		return d.elided(n.holder())
	case n.isGap("*"):
		return d.passiveNoun(n.holder())
	case n.isGap("*PRO*"):
		return d.ableSubject(n.holder())
	}
	return nil
}

// operand returns what a relative pronoun or a silent operator picks up from outside its clause.
func (d describer) operand(wh *node) *syntax.Phrase {
	clause := wh.parent
	if clause.isRelative() {
		if focus := clause.cleftFocus(); focus != nil {
			return d.meaning(focus)
		}
		return d.noun(clause)
	}
	if !wh.silent() || !wh.is("WHNP") || clause.core().form() != syntax.Infinitive {
		return nil
	}
	// "This book is easy to read", "a book easy to read", "she bought it to read".
	at := clause.attachment()
	for at.parent.is("ADJP") {
		at = at.parent
	}
	if at.modifiesNoun() {
		return d.noun(at)
	}
	if object := lastOf(at.before(), labelled("NP")); object != nil && object.role() == syntax.Object {
		return d.meaning(object)
	}
	return d.meaning(at.clause().subjectOrNil())
}

// noun returns the noun phrase that a modifier modifies, or nil.
func (d describer) noun(modifier *node) *syntax.Phrase {
	nodes := modifier.modified()
	if len(nodes) == 0 {
		return nil
	}
	if len(nodes) == 1 && !nodes[0].IsLeaf() {
		return d.meaning(nodes[0])
	}
	noun := d.phrase(nodes...)
	if noun.Start == noun.End {
		return nil
	}
	noun.Category = "NP"
	return noun
}

// passiveNoun returns the noun that the reduced relative around a passive's gap modifies, or nil.
func (d describer) passiveNoun(gap *node) *syntax.Phrase {
	for above := gap.parent; above != nil; above = above.parent {
		if above.isReducedRelative() {
			return d.noun(above)
		}
		if !above.is("VP", "PP") && above.subject != gap {
			break
		}
	}
	return nil
}

// ableSubject returns "Jo" for the gap in "Jo is able to swim", which MASC seldom links, and otherwise nil.
func (d describer) ableSubject(gap *node) *syntax.Phrase {
	if !gap.parent.is("S") {
		return nil
	}
	phrase := gap.parent.attachment().parent
	if !phrase.is("ADJP") || !abilityWords.has(strings.ToLower(phrase.head().Word)) {
		return nil
	}
	if phrase.modifiesNoun() {
		return d.noun(phrase)
	}
	return d.meaning(phrase.clause().subjectOrNil())
}

// elided returns "swim" for the gap in "John can swim, but Mary can't" or "I will swim if you do". It returns nil
// unless the conjunct before, or the clause above, has a single predicate, since only meaning could choose among several.
func (d describer) elided(gap *node) *syntax.Phrase {
	clause := gap.clause()
	if !gap.is("VP") || clause == nil || !clause.member {
		return nil
	}
	model := lastOf(clause.before(), func(c *node) bool { return c.member })
	adverbial := clause.isBody() && clause.kind() == syntax.Adverbial
	if adverbial {
		model = clause.parent.clause()
	}
	verbs := model.verbs()
	if len(verbs) == 0 {
		return nil
	}
	verb := verbs[len(verbs)-1]
	phrase := verb.parent
	if !phrase.is("VP") || phrase.parent.child(labelled("CC")) != nil || adverbial && formsOfBe.has(verb.firstWord()) {
		return nil
	}
	words := phrase.children
	if own := phrase.child(func(c *node) bool { return c.dominates(gap) }); own != nil {
		words = own.before()
	}
	if firstOf(words, labelled("S", "SBAR")) != nil {
		return nil
	}
	if again := firstOf(words, labelled("VP")); again != nil {
		return d.meaning(again)
	}
	last := lastOf(words, func(c *node) bool { return isContent(c) && !c.silent() })
	if last == nil {
		return nil
	}
	meaning := d.phrase(words[0], last)
	meaning.Category = "VP"
	return meaning
}

// holder returns the largest silent phrase that an empty leaf fills, alone or after a silent complementiser.
func (n *node) holder() *node {
	for n.parent != nil && n.parent.silent() && (len(n.parent.children) == 1 && n.IsLeaf() || n.isBody()) {
		n = n.parent
	}
	return n
}

// role returns the part that a gap plays, and the word that it plays it for.
func (d describer) role(leaf *node) (syntax.Role, *syntax.Phrase) {
	gap := leaf.holder()
	if gap.parent.is("NP") && (leaf.isGap("*EXP*") || gap.is("NP") && gap.place == 0) {
		gap = gap.parent
	}
	role := gap.role()
	switch {
	case role == "" || leaf.isGap("*ICH*") && !gap.parent.is("VP"):
		return "", nil
	case gap.parent.is("PP", "WHPP", "ADJP"):
		return role, d.word(gap.parent.head())
	case role == syntax.Subject && isPassive(gap.parent.verbs()):
		verbs := gap.parent.verbs()
		if verbs[0].is("TO") || verbs[0].span.End <= gap.span.Start {
			verbs = verbs[1:]
		}
		return role, d.phrase(verbs...)
	}
	if verb := gap.governor(); verb.is("TO") {
		return role, nil
	} else if verb != nil || role != syntax.Subject {
		return role, d.word(verb)
	}
	if predicate := smallPredicate(gap.parent); predicate != nil {
		return role, d.word(predicate.head())
	}
	return role, nil
}

func (d describer) word(leaf *node) *syntax.Phrase {
	if leaf == nil || leaf.silent() {
		return nil
	}
	return d.phrase(leaf)
}
