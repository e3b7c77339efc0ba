package kellogg

import (
	"slices"
	"strings"

	"github.com/lacuna/lacuna/internal/draw"
	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/school"
	"github.com/lacuna/lacuna/internal/tree"
)

// filled returns the slots of a subject, an object or a complement, of which there is always one.
func (b *builder) filled(n *tree.Node) []*draw.Slot {
	if operator := n.Binder(); b.targets[operator.HeadWord()] && operator.Silent() {
		return []*draw.Slot{{Text: "(that)", Target: true}}
	}
	if n = b.enter(n); n == nil {
		return []*draw.Slot{{Text: understood}}
	}
	return b.phrase(n)
}

// phrase returns a phrase's head with its modifiers beneath it, and then any appositives.
func (b *builder) phrase(n *tree.Node) []*draw.Slot {
	raised := func(r draw.Rail) []*draw.Slot { return []*draw.Slot{{Raised: &r}} }
	switch c := b.r.Clause(n); {
	case n.IsLeaf():
		return []*draw.Slot{{Text: b.text(b.writtenWith(n)...), Target: b.targets[n]}}
	case n.IsCompoundWord():
		return b.phrase(n.Compound().Head)
	case n.Has(tree.TTL) && b.r.InTitle(n), n.Is(tree.SBARQ) && !slices.ContainsFunc(n.Words(), (*tree.Node).IsVerb):
		// A quoted "Why not?" has no more parts than a title.
		return []*draw.Slot{{Text: b.asTyped(n), Target: b.targets[n.HeadWord()]}}
	case b.ClauseAt(n) != nil && c.Sluiced:
		return b.filled(c.Wh)
	case b.ClauseAt(n) != nil:
		return raised(b.introduced(c))
	case n.Is(tree.VP) && c != nil && n.Parent == c.Body:
		return raised(b.verbs(c))
	case len(b.r.Conjuncts(n)) > 0:
		return []*draw.Slot{b.fork(n)}
	case isPrepositional(n):
		h := b.prepositional(n)
		h.Rail.Lead, h.Rail.Slots[0].Below = h.Text, append(h.Rail.Slots[0].Below, h.Below...)
		return raised(*h.Rail)
	}
	slots := b.filled(n.Head())
	var before, after []*tree.Node
	for _, child := range n.Children {
		switch {
		case b.r.Role(child) == grammar.Apposition, child.IsGap(tree.Extraposed):
			if child = b.enter(child); child != nil {
				slots = append(slots, bracketed(b.phrase(child))...)
			}
		case child.Place < n.Head().Place:
			before = append(before, child)
		default:
			after = append(after, child)
		}
	}
	slots[0].Below = slices.Concat(b.modifiers(before), slots[0].Below, b.modifiers(after))
	return append(slots, b.choiceFor(n)...)
}

// choiceFor sets "Tom or Ann" beside the "Who" of "Who is older, Tom or Ann?".
func (b *builder) choiceFor(wh *tree.Node) []*draw.Slot {
	if !wh.Is(tree.WHNP) || !wh.Parent.Is(tree.SBARQ) {
		return nil
	}
	choice := tree.First(wh.Parent.All(), func(n *tree.Node) bool { return b.r.Role(n) == grammar.Apposition && !n.Parent.IsNominal() })
	if choice = b.enter(choice); choice == nil {
		return nil
	}
	return b.phrase(choice)
}

func bracketed(slots []*draw.Slot) []*draw.Slot {
	if slots[0].Text != "" {
		slots[0].Text = "(" + slots[0].Text + ")"
	}
	return slots
}

// writtenWith returns the tokens that a diagram writes as one word with a given one: "Mr. Lee", "well-known", "Jo's".
func (b *builder) writtenWith(word *tree.Node) []*tree.Node {
	words := word.Parent.Words()
	if c := word.Compound(); c != nil {
		words = c.Host.Words()
	}
	at := slices.Index(words, word)
	if at < 0 {
		return nil
	}
	together := func(left, right *tree.Node) bool {
		hyphened := (left.Is(tree.HYPH) || right.Is(tree.HYPH, tree.POS) || left.Is(tree.Dollar)) && (b.Touches(right.Span.Start) || !left.Is(tree.HYPH) && !right.Is(tree.HYPH))
		named := left.Is(tree.NNP, tree.NNPS) && right.Is(tree.NNP, tree.NNPS) && left.Parent == right.Parent
		return hyphened || named || left.Compound() != nil && left.Compound() == right.Compound()
	}
	start, end := at, at+1
	for start > 0 && !b.placed[words[start-1]] && together(words[start-1], words[start]) {
		start--
	}
	for end < len(words) && !b.placed[words[end]] && together(words[end-1], words[end]) {
		end++
	}
	return words[start:end]
}

// fork gives each conjunct the modifiers that stand just before it. The others modify them all.
func (b *builder) fork(n *tree.Node) *draw.Slot {
	conjuncts := b.r.Conjuncts(n)
	fork := &draw.Slot{Join: b.coordinators(n)}
	start := 0
	for i, conjunct := range conjuncts {
		slots := b.filled(conjunct)
		own := n.Children[start:conjunct.Place]
		if i > 0 || tree.First(conjunct.After(), func(m *tree.Node) bool { return b.r.Role(m) == grammar.Determiner }) != nil {
			slots[0].Below = append(b.modifiers(own), slots[0].Below...)
		}
		fork.Fork, start = append(fork.Fork, rail(slots...)), conjunct.Place+1
	}
	fork.Below = b.modifiers(n.Children)
	return fork
}

// modifiers hangs those of the sisters that have no place yet. A conjunction among them joins its neighbours.
func (b *builder) modifiers(sisters []*tree.Node) []*draw.Hanger {
	var hangers []*draw.Hanger
	join := ""
	for _, n := range sisters {
		if b.r.Role(n) == grammar.Coordinator && len(hangers) > 0 && n.Next() != nil && slices.Contains(sisters, n.Next()) {
			join = b.text(tree.Filter(n.Words(), b.waits)...)
		} else if more := b.modifier(n); len(more) > 0 {
			more[0].Join, join = join, ""
			hangers = append(hangers, more...)
		}
	}
	if join != "" {
		hangers = append(hangers, &draw.Hanger{Text: join})
	}
	return hangers
}

func (b *builder) modifier(n *tree.Node) []*draw.Hanger {
	if role := b.r.Role(n); role == grammar.Vocative || role == grammar.Interjection || b.setIn(n) != nil {
		return nil
	}
	if n = b.enter(n); n == nil {
		return nil
	}
	switch c := b.ClauseAt(n); {
	case n.IsCompoundWord():
	case c != nil && len(c.Verbs()) == 0 && len(c.Conjuncts) == 0 && !c.Subject.Overt() && c.SubjectPredicate != nil && len(c.Markers) == 0:
		return b.modifiers(c.Body.Children)
	case c != nil:
		return []*draw.Hanger{b.subordinate(c)}
	case len(b.r.Conjuncts(n)) > 0, n.Is(tree.PRN), n.Is(tree.PP) && !n.Head().IsLeaf():
		return b.modifiers(n.Children)
	case isPrepositional(n):
		return []*draw.Hanger{b.prepositional(n)}
	case n.Is(tree.ADVP) && len(n.Children) == 2 && b.opensClause(n):
		h := b.subordinate(b.ClauseAt(n.Children[1]))
		h.Text = strings.TrimSpace(b.text(n.Children[0].Words()...) + " " + h.Text)
		return []*draw.Hanger{h}
	}
	slots := b.phrase(n)
	// A noun that tells when or where lies on a line of its own, like the object of a missing preposition.
	adverbialNoun := n.Is(tree.NP) && len(slots[0].Below) > 0 && b.r.Role(n) != grammar.Possessor
	if len(slots) > 1 || slots[0].Text == "" || adverbialNoun {
		return []*draw.Hanger{{Rail: &draw.Rail{Slots: slots}}}
	}
	return []*draw.Hanger{{Text: slots[0].Text, Below: slots[0].Below, Target: slots[0].Target}}
}

// opensClause accepts "as soon as she came", whose first words are part of its conjunction.
func (b *builder) opensClause(n *tree.Node) bool {
	c := b.ClauseAt(n.Children[1])
	return c != nil && c.Finite && c.Opening == n.Span.Start
}

func isPrepositional(n *tree.Node) bool {
	return n.Is(tree.PP, tree.WHPP) && n.Head().IsLeaf() && n.Head().Overt()
}

// prepositional writes a preposition of several words, such as "out of", on one slant.
func (b *builder) prepositional(n *tree.Node) *draw.Hanger {
	var prepositions, rest []*tree.Node
	var object *tree.Node
	for n != nil {
		phrase := n
		n = nil
		for _, child := range phrase.Children {
			switch {
			case child.IsLeaf() && child.Overt() && (child == phrase.Head() || b.Classes[child.Span.Start] == school.Preposition):
				prepositions = append(prepositions, child)
			case object == nil && n == nil && b.r.Role(child) == grammar.PrepositionObject && isPrepositional(child):
				n = child
			case object == nil && b.r.Role(child) == grammar.PrepositionObject:
				object = child
			default:
				rest = append(rest, child)
			}
		}
	}
	h := &draw.Hanger{Text: b.text(prepositions...)}
	h.Rail = &draw.Rail{Slots: b.filled(object)}
	h.Below = b.modifiers(rest)
	return h
}
