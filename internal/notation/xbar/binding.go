package xbar

import (
	"slices"
	"strings"

	"github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

func wordsOf(n *node) string { return tree.Fold(n.spoken()) }

func isAnaphor(n *node) bool {
	if !n.isPhrase(catD, catN) {
		return false
	}
	// No anaphor has more than two words, and a long phrase is not worth spelling out.
	count := 0
	for range n.all() {
		if count++; count > 16 {
			return false
		}
	}
	words := wordsOf(n)
	return lexicon.Reflexives.Has(words) || lexicon.IsReciprocal(words)
}

func personOf(n *node) lexicon.Person { return lexicon.PersonOf(wordsOf(n)) }

// agree reports whether two phrases could name the same. A noun that the lexicon gives no gender may have any.
func agree(a, b *node) bool {
	if personOf(a) == lexicon.NoPerson {
		a, b = b, a
	}
	own, other := personOf(a), personOf(b)
	switch {
	case own == lexicon.NoPerson || b.gap() != nil:
		return true
	case other != lexicon.NoPerson:
		return own == other
	case b.child(Conjunct) != nil:
		return own == lexicon.Speakers || own == lexicon.Hearer || own == lexicon.ThirdPlural
	}
	noun := b
	if inner := b.dependent(Complement); b.is(catD) && inner != nil {
		noun = inner
	}
	word := noun.head().below()
	if !own.IsThird() || word == nil {
		return own.IsThird()
	}
	// The first word of a name tells most: "Mary Smith", "Mr. Jones".
	switch first, _, _ := strings.Cut(wordsOf(word), " "); {
	case own == lexicon.ThirdPlural:
		// "They" may also be one person.
		return true
	case lexicon.MaleNouns.Has(first):
		return own == lexicon.Masculine
	case lexicon.FemaleNouns.Has(first):
		return own == lexicon.Feminine
	}
	return !word.source.Is(tree.NNS, tree.NNPS)
}

// domainOf returns the smallest clause, or noun phrase with a possessor, that holds n and what gives it Case.
func domainOf(n *node) *node {
	for above := n.parent; above != nil; above = above.parent {
		specifier := above.child(Specifier)
		switch {
		case above.isPhrase(catT) && specifier != nil && (!specifier.dominates(n) || specifier == n && isFinite(above)):
			return above
		case above.isPhrase(catD, catN) && specifier != nil && specifier.level == phraseLevel && !specifier.dominates(n):
			return above
		case above.parent == nil:
			return above
		}
	}
	return n
}

// referent follows traces and PRO to the phrase that they stand for.
func referent(n *node) *node {
	if gap := n.gap(); gap != nil && gap.binder != nil {
		return bearer(&node{binder: n})
	}
	return n
}

// localBinders returns the arguments in n's domain that c-command it, the nearest first.
// Within a phrase that has moved, as in "which picture of himself", those at its trace count too.
func localBinders(n *node) []*node {
	var found []*node
	if n.level == headLevel {
		// A possessive pronoun is alone in its noun phrase.
		return nil
	}
	domain := domainOf(n)
	for m := n; m != domain; m = m.parent {
		for _, sister := range m.parent.children {
			if sister != m && isArgument(sister) && !isOperatorPlace(sister) {
				found = append(found, sister)
			} else if possessor := sister.child(Specifier); sister != m && sister.is(catPoss) && possessor != nil {
				// Without DP, a possessor binds from within the phrase of its "'s".
				found = append(found, possessor)
			}
		}
		if !isOperatorPlace(m) || !isAnaphor(n) {
			continue
		}
		for other := range m.parent.all() {
			if other.level == phraseLevel && other != m && other.isTrace() && other.origin() == m && !isOperatorPlace(other) {
				found = append(found, localBinders(other)...)
			}
		}
	}
	return found
}

// coindex gives two phrases one index, which is a new one if neither has any.
func coindex(root, a, b *node) {
	a, b = referent(a), referent(b)
	if a.index == 0 {
		a, b = b, a
	}
	if a.index == 0 {
		for n := range root.all() {
			a.index = max(a.index, n.index)
		}
		a.index++
	}
	old := b.index
	for n := range root.all() {
		if n == b || old != 0 && n.index == old {
			n.index = a.index
		}
	}
}

// bindReflexives co-indexes each reflexive with the nearest phrase that Principle A and agreement allow, a subject first.
func bindReflexives(root *node) {
	for n := range root.all() {
		if !isAnaphor(n) || n.relation == "" || n.index != 0 {
			continue
		}
		candidates := slices.DeleteFunc(localBinders(n), func(c *node) bool { return !agree(n, referent(c)) })
		if i := slices.IndexFunc(candidates, func(c *node) bool { return c.parent.is(catT) }); i >= 0 {
			coindex(root, candidates[i], n)
		} else if len(candidates) > 0 {
			coindex(root, candidates[0], n)
		}
	}
}

// verdict says which principles two co-indexed phrases obey or break.
func verdict(a, b *node) string {
	lines := []string{principle(a, b), principle(b, a)}
	if !agree(a, b) {
		lines = append(lines, "Also, the two do not agree in person, number or gender.")
	}
	// What is broken comes first.
	slices.SortStableFunc(lines[:2], func(x, y string) int { return strings.Index(y, "broken") - strings.Index(x, "broken") })
	return strings.Join(lines, " ")
}

func principle(n, other *node) string {
	local := slices.ContainsFunc(localBinders(n), func(c *node) bool { return referent(c) == referent(other) })
	own, its := quoted(n), quoted(other)
	switch {
	case isAnaphor(n) && local:
		return "Principle A is obeyed: the anaphor " + own + " is bound by " + its + " within its domain."
	case isAnaphor(n) && other.commands(n):
		return "Principle A is broken: " + its + " c-commands the anaphor " + own + ", but from outside its domain."
	case isAnaphor(n):
		return "Principle A is broken: " + its + " does not c-command the anaphor " + own + "."
	case n.gap() != nil:
		return own + " is silent, and takes its reference from its own antecedent."
	case personOf(n) != lexicon.NoPerson && local:
		return "Principle B is broken: the pronoun " + own + " is bound by " + its + " within its domain."
	case personOf(n) != lexicon.NoPerson:
		return "Principle B is obeyed: the pronoun " + own + " is free within its domain."
	case other.commands(n) && !isOperatorPlace(other) && other.level == phraseLevel, isOperatorPlace(n) && crossesOver(n, other):
		return "Principle C is broken: the R-expression " + own + " is bound by " + its + "."
	}
	return "Principle C is obeyed: the R-expression " + own + " is free."
}

// crossesOver accepts "who" and "he" in "who does he like __", where the pronoun c-commands the highest gap.
func crossesOver(moved, other *node) bool {
	for n := range moved.parent.all() {
		if isArgument(n) && n.isTrace() && n.origin() == moved && !isOperatorPlace(n) {
			return other.commands(n)
		}
	}
	return false
}

func quoted(n *node) string {
	words := strings.Fields(strings.Trim(n.spoken(), "⟨⟩"))
	if len(words) > 7 {
		words = slices.Concat(words[:3], []string{"…"}, words[len(words)-3:])
	}
	return "“" + strings.Join(words, " ") + "”"
}
