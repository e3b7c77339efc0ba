package xbar

import (
	"slices"

	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// A verbal is a verb phrase opened down to its first verb. Its core is that verb, conjoined verbs or verb phrases with
// what stands between them, a silent verb phrase, or nothing.
type verbal struct {
	before, core, after []*tree.Node
	// source is the outermost phrase that was opened.
	source *tree.Node
}

func (d *deriver) isVerbal(n *tree.Node) bool {
	role := d.Role(n)
	if role == grammar.Subject {
		return false
	}
	return n.IsVerb() || n.Is(tree.TO) && role == grammar.Head || n.IsEmpty() ||
		n.Is(tree.VP) && !n.IsLeaf() && (role == grammar.Head || role == grammar.Complement || role == grammar.Conjunct || n.Silent())
}

func (d *deriver) open(nodes []*tree.Node) (v verbal) {
	for {
		core := tree.First(nodes, d.isVerbal)
		if conjuncts := d.conjunctsAmong(nodes); len(conjuncts) > 1 && conjuncts[0] == core {
			before, among, after := around(nodes, conjuncts)
			return verbal{append(v.before, before...), among, slices.Concat(after, v.after), v.source}
		}
		if core == nil {
			v.after = slices.Concat(nodes, v.after)
			return v
		}
		before, after := split(nodes, core)
		v.before, v.after = append(v.before, before...), slices.Concat(after, v.after)
		if core.IsLeaf() || core.Silent() {
			v.core = []*tree.Node{core}
			return v
		}
		if nodes = d.kept(core.Children); v.source == nil {
			v.source = core
		}
	}
}

// verb returns the core if it is one word.
func (v verbal) verb() *tree.Node {
	if len(v.core) == 1 && v.core[0].IsLeaf() {
		return v.core[0]
	}
	return nil
}

// A subjectOf is the subject that a verb phrase belongs to.
type subjectOf struct {
	clause  *grammar.Clause
	subject *node
}

// trace returns what the subject leaves inside the phrase of a verb. It is nil without that switch, and where the
// subject starts elsewhere or nowhere: in a passive, in raising, or as an expletive.
func (s *subjectOf) trace(d *deriver, verb *tree.Node) *node {
	if !d.InternalSubjects || s == nil || s.subject == nil || d.IsExpletive(s.clause.Subject) {
		return nil
	}
	p := s.clause.PredicateAt(verb)
	if p.Passive || verb != nil && s.clause.Subject != nil && slices.ContainsFunc(verb.Parent.Leaves(), func(leaf *tree.Node) bool {
		return leaf.Antecedent == s.clause.Subject && leaf.IsGap(tree.NPTrace)
	}) {
		return nil
	}
	return traceOf(s.subject)
}

// negationIn returns the "not" that follows a verb with at most adverbs between, or nil.
func negationIn(after []*tree.Node) *tree.Node {
	if n := tree.First(after, func(n *tree.Node) bool { return n.IsNegation() || !n.Is(tree.ADVP, tree.RB) || n.Has(tree.PRD) }); n.IsNegation() {
		return n
	}
	return nil
}

// startsInT accepts a modal, "to", and the "do" that supports a tense, but not the "do" of "did the dishes".
func (d *deriver) startsInT(verb *tree.Node, after []*tree.Node) bool {
	governs := tree.First(after, d.isVerbal) != nil || !slices.ContainsFunc(after, func(n *tree.Node) bool { return d.Role(n).IsComplement() })
	return governs && (verb.Is(tree.TO) || d.IsModal(verb) || d.Lemma(verb) == "do" && (d.IsAuxiliary(verb) || negationIn(after) != nil))
}

// rises accepts a finite "be" or auxiliary "have" that leaves its VP for T.
func (d *deriver) rises(verb *tree.Node, after []*tree.Node) bool {
	light := d.Lemma(verb) == "be" || d.Lemma(verb) == "have" && (d.IsAuxiliary(verb) || negationIn(after) != nil)
	return light && verb.Is(tree.VBZ, tree.VBP, tree.VBD) && (d.VToT || negationIn(after) != nil || d.adverbIntervenes(verb, after))
}

// adverbIntervenes accepts "is always late", where a verb in its own place would be parted from its complement.
func (d *deriver) adverbIntervenes(verb *tree.Node, after []*tree.Node) bool {
	return !d.IsAuxiliary(verb) && len(after) > 1 && after[0].Is(tree.ADVP, tree.RB) && after[0].Overt() && d.Role(after[0]) == grammar.Adverbial &&
		slices.ContainsFunc(after, func(n *tree.Node) bool { return n.Overt() && d.Role(n).IsComplement() })
}

// fillsT reports whether a verb phrase, or any of its conjuncts, has a word in T.
func (d *deriver) fillsT(v verbal) bool {
	if verb := v.verb(); verb != nil {
		return d.startsInT(verb, v.after) || d.rises(verb, v.after)
	}
	return len(v.core) > 1 && slices.ContainsFunc(v.core, func(n *tree.Node) bool {
		return n.Is(tree.VP) && !n.IsLeaf() && d.fillsT(d.open(d.kept(n.Children)))
	})
}

func (d *deriver) tenseBar(v verbal, s *subjectOf) *node {
	verb := v.verb()
	switch {
	case !d.fillsT(v):
		return bar(d.tense(v), d.verbPhrase(v, s))
	case verb == nil:
		made := d.coordinate(v.core, d.conjunctsAmong(v.core), func(n *tree.Node) *node { return d.tenseBar(d.open([]*tree.Node{n}), s) })
		return leftOf(rightOf(made, d.phrases(v.after)...), d.phrases(v.before)...)
	}
	t := d.head(catT, verb)
	return leftOf(d.afterRaising(verb, t, t, v.after, s), d.phrases(v.before)...)
}

// tense returns a T that holds only the tense of the first verb.
func (d *deriver) tense(v verbal) *node {
	text := null
	if len(v.core) > 0 {
		switch first := tree.First(v.core[0].Words(), (*tree.Node).IsVerb); {
		case first.Is(tree.VBD):
			text = "+past"
		case first.Is(tree.VBZ, tree.VBP, tree.MD):
			text = "+pres"
		}
	}
	return head(catT, silentLeaf(text))
}

// afterRaising builds T' for a verb that is spoken in T or C, at landing. "Be" and "have" came there from a VP of their own.
func (d *deriver) afterRaising(verb *tree.Node, t, landing *node, after []*tree.Node, s *subjectOf) *node {
	negation := negationIn(after)
	inT := d.startsInT(verb, after) || d.Lemma(verb) == "do" && t != landing
	var adverbs []*tree.Node
	if negation != nil {
		adverbs, after = split(after, negation)
	}
	var rest *node
	if inT {
		rest = d.verbPhrase(d.open(after), s)
	} else {
		rest = d.underVerb(head(catV, traceOf(landing).children[0]), verb, verbal{after: after}, s)
	}
	if negation != nil {
		rest = phrase(nil, leftOf(bar(d.head(catNeg, negation), rest), d.phrases(adverbs)...))
	}
	return bar(t, rest)
}

func (d *deriver) verbPhrase(v verbal, s *subjectOf) *node {
	conjuncts := d.conjunctsAmong(v.core)
	var made *node
	switch verb := v.verb(); {
	case verb.Is(tree.TO):
		made = phrase(nil, leftOf(bar(d.head(catT, verb), d.verbPhrase(d.open(v.after), s)), d.phrases(v.before)...))
	case verb != nil, areWords(v.core, conjuncts):
		made = d.underVerb(d.head(catV, v.core...), v.core[0], v, s)
	case len(v.core) == 0 && d.Role(v.source) == grammar.Conjunct && len(v.after) > 1:
		// "Al a pen" in "gave Jo a book and Al a pen" has the shape of the first conjunct.
		made = d.underVerb(head(catV, silentLeaf(null)), nil, v, s)
	default:
		switch len(v.core) {
		case 0:
			made = elided(catV)
		case 1:
			made = d.phrase(v.core[0])
		default:
			made = d.coordinate(v.core, conjuncts, func(n *tree.Node) *node { return d.verbPhrase(d.open([]*tree.Node{n}), s) })
		}
		made = leftOf(rightOf(made, d.phrases(v.after)...), d.phrases(v.before)...)
	}
	if v.source != nil {
		d.made(v.source, made)
	}
	return made
}

// underVerb builds the VP of a head that stands for verb, which is nil if it is left out.
func (d *deriver) underVerb(h *node, verb *tree.Node, v verbal, s *subjectOf) *node {
	if next := tree.First(v.after, d.isVerbal); next != nil && (d.IsAuxiliary(verb) || !next.IsLeaf() && next == v.after[0]) {
		// An adverb after an auxiliary goes with the next verb.
		end := slices.Index(v.after, next) + 1
		if conjuncts := d.conjunctsAmong(v.after); len(conjuncts) > 1 && conjuncts[0] == next {
			end = slices.Index(v.after, conjuncts[len(conjuncts)-1]) + 1
		}
		b := bar(h, d.verbPhrase(d.open(v.after[:end]), s))
		return phrase(nil, leftOf(rightOf(b, d.phrases(v.after[end:])...), d.phrases(v.before)...))
	}
	selected := func(n *tree.Node) bool { return d.Role(n).IsComplement() }
	after := v.after
	var early []*tree.Node
	if i := slices.IndexFunc(after, selected); i > 0 && lexicon.LinkingVerbs.Has(d.Lemma(verb)) && !slices.ContainsFunc(after[:i], isConjunction) {
		early, after = after[:i], after[i:]
	}
	complements, adjuncts := d.sort(h, after, selected)
	if len(early) > 0 && h.gap() != nil {
		// "Is always late": the verb has risen past the adverb.
		v.before = slices.Concat(v.before, early)
	} else if len(early) > 0 {
		complements[0] = leftOf(complements[0], d.phrases(early)...)
	}
	subject := s.trace(d, verb)
	if subject != nil && len(complements) == 0 && lexicon.UnaccusativeVerbs.Has(d.Lemma(verb)) {
		subject, complements = nil, []*node{subject}
	}
	b := bar(h, complements...)
	if d.Shells && len(complements) == 2 && (h.gap() == nil || verb == nil) && !complements[0].source.Is(tree.PRT) {
		for part := range h.all() {
			if part.is(catV) {
				part.category = catv
			}
		}
		lower := head(catV, silentLeaf(null))
		if verb != nil {
			lower = head(catV, traceOf(h).children[0])
		}
		b = bar(h, phrase(complements[0], bar(lower, complements[1])))
	}
	return phrase(subject, leftOf(rightOf(b, adjuncts...), d.phrases(v.before)...))
}
