package xbar

import "slices"

// A Dependent is a phrase of which a student can be asked whether it is a complement or an adjunct.
type Dependent struct {
	Node int
	// Words and Head are in quotation marks.
	Words, Head string
	Relation    Relation
	// Verbal is set if the head is a verb.
	Verbal bool
}

// Dependents lists the spoken complements and adjuncts of verbs, nouns and adjectives, from left to right.
func (t *Tree) Dependents() (found []Dependent) {
	for n := range t.root.all() {
		if n.relation != Complement && n.relation != Adjunct || !n.parent.is(catV, catv, catN, catAdj) || n.is(catV, catv, catNeg) {
			continue
		}
		// A phrase that has moved is asked about where it started.
		spoken, head := n.origin(), n.parent.head().origin()
		moved := n.relation == Adjunct && slices.ContainsFunc(t.steps, func(s step) bool { return s.to == n })
		if spoken.gap() == nil && head.gap() == nil && !moved {
			found = append(found, Dependent{n.number, quoted(spoken), quoted(head), n.relation, n.parent.is(catV, catv)})
		}
	}
	return found
}

// Reaches reports whether a node is, or lies in, the place that a gap's arrow leads to or the head of its chain.
func (t *Tree) Reaches(gap, number int) bool {
	return slices.ContainsFunc(t.steps, func(s step) bool {
		n := t.nodes[number]
		return s.gap.number == gap && n != nil && (s.to.dominates(n) || s.to.origin().dominates(n) || referent(s.to).dominates(n))
	})
}

// Movement says in a sentence where a gap's arrow leads.
func (t *Tree) Movement(gap int) string {
	if i := slices.IndexFunc(t.steps, func(s step) bool { return s.gap.number == gap }); i >= 0 {
		return t.movement(t.steps[i])
	}
	return ""
}

// A Note tells of something in the tree that the analysis itself does not have.
type Note struct {
	Node          int
	Heading, Text string
}

// Notes tells of each head movement, island and reflexive.
func (t *Tree) Notes() (notes []Note) {
	for _, s := range t.steps {
		moved := s.to.origin()
		switch {
		case s.to.level == headLevel:
			from, to := t.label(s.gap.parent), t.label(s.to)
			// The lower step comes first in the derivation.
			at := slices.IndexFunc(notes, func(n Note) bool { return s.to.gap() != nil && n.Node == s.to.gap().number })
			if at < 0 {
				at = len(notes)
			}
			notes = slices.Insert(notes, at, Note{s.gap.number, "Head movement", quoted(s.moved()) + " moves from " + from + " to " + to + "."})
		case s.island == parasitic:
		case s.island == thatTrace:
			notes = append(notes, Note{s.gap.number, "That-trace", mover(moved) + " moves from the subject's place right after “that”."})
		case s.island != "":
			notes = append(notes, Note{s.gap.number, "Island", mover(moved) + " moves out of the " + s.island + "."})
		}
	}
	for n := range t.root.all() {
		if !isAnaphor(n) || n.relation == "" || t.Verdict != "" {
			continue
		}
		binders := localBinders(n)
		if i := slices.IndexFunc(binders, func(b *node) bool { return n.index != 0 && referent(b).index == n.index }); i >= 0 {
			notes = append(notes, Note{n.number, "Binding", principle(n, referent(binders[i]))})
		} else if n.index == 0 && !t.written {
			notes = append(notes, Note{n.number, "Binding", "Nothing that agrees with the anaphor " + quoted(n) + " c-commands it within its domain, as Principle A requires."})
		}
	}
	return notes
}

// mover names what has moved, at the start of a sentence.
func mover(n *node) string {
	if gap := n.gap(); gap != nil && gap.text == operator {
		return "The silent operator"
	}
	return quoted(n)
}
