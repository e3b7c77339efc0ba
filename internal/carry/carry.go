// Package carry takes a user's corrections over to a new parse of the same words.
// The corrections are whatever sets the user's tree apart from the model's, so no record of them is needed.
package carry

import (
	"cmp"
	"maps"
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/tree"
)

// Corrections are on their way to a tree that will be parsed under new constraints.
type Corrections struct {
	model, own parts
	required   []syntax.Constraint
	// unfit holds the runs of words whose corrected phrases the constraints rule out.
	unfit []syntax.Span
}

// A Result is a new tree with the corrections that fit it.
type Result struct {
	Tree *syntax.Node
	Kept int
	// Dropped names the corrections that do not fit, as "the gap after “saw”".
	Dropped []string
}

// Find compares the user's tree with the model's, which has the same words. required are the new constraints.
func Find(model, own *syntax.Node, required []syntax.Constraint) Corrections {
	c := Corrections{model: takeApart(model), own: takeApart(own), required: required}
	for span, chain := range c.own.chains {
		if c.changed(span) && slices.ContainsFunc(required, func(r syntax.Constraint) bool { return c.rulesOut(r, span, chain) }) {
			c.unfit = append(c.unfit, span)
		}
	}
	return c
}

func (c Corrections) changed(span syntax.Span) bool {
	return c.own.labels(span) != c.model.labels(span)
}

// rulesOut reports whether a constraint crosses a phrase, or moves its head to another major class, as from VB to NN.
func (c Corrections) rulesOut(r syntax.Constraint, span syntax.Span, chain []*syntax.Node) bool {
	if r.Tag == "" {
		return r.Crosses(span)
	}
	word := c.own.words[r.Start]
	return r.Tag[0] != word.Label[0] && tree.New(chain[len(chain)-1]).Root.HeadWord().Source == word
}

// fits is false for a phrase that is ruled out, and for the single words in one, whose corrections were made to suit it.
func (c Corrections) fits(span syntax.Span) bool {
	return !slices.ContainsFunc(c.unfit, func(unfit syntax.Span) bool {
		return unfit == span || span.End-span.Start == 1 && unfit.Contains(span)
	})
}

// isNew reports whether the user made a phrase where the model had none.
func (c Corrections) isNew(span syntax.Span) bool {
	return len(c.own.chains[span]) > 0 && len(c.model.chains[span]) == 0
}

// Constraints returns those to parse under: the required ones, and the user's own phrases that fit them.
func (c Corrections) Constraints() []syntax.Constraint {
	all := slices.Clone(c.required)
	for _, span := range spansOf(c.own) {
		if span.End-span.Start > 1 && c.isNew(span) && c.fits(span) {
			all = append(all, syntax.Constraint{Span: span})
		}
	}
	return all
}

func compareSpans(a, b syntax.Span) int { return cmp.Or(a.Start-b.Start, b.End-a.End) }

func spansOf(trees ...parts) []syntax.Span {
	var spans []syntax.Span
	for _, p := range trees {
		spans = slices.AppendSeq(spans, maps.Keys(p.chains))
	}
	slices.SortFunc(spans, compareSpans)
	return slices.Compact(spans)
}

// A merger makes the Result. Where neither the user nor the new parse differs from the model, it takes the user's nodes,
// which may have had their marks of doubt removed.
type merger struct {
	Corrections
	Result
	fresh parts
}

// Apply makes the corrections in a tree that was parsed under [Corrections.Constraints].
func (c Corrections) Apply(fresh *syntax.Node) Result {
	m := merger{Corrections: c, fresh: takeApart(apart(fresh, c.own.root))}
	m.Tree = assemble(syntax.Span{End: len(c.own.words)}, m.chains(), m.words())
	m.placeGaps()
	m.relink()
	renumber(m.Tree)
	return m.Result
}

func (m *merger) words() []*syntax.Node {
	words := slices.Clone(m.fresh.words)
	for i, word := range m.own.words {
		span := syntax.Span{Start: i, End: i + 1}
		switch {
		case word.Label == m.model.words[i].Label || word.Label == words[i].Label:
		case slices.ContainsFunc(m.required, func(r syntax.Constraint) bool { return r.Span == span && r.Tag != "" }):
		case m.fits(span):
			words[i], m.Kept = word, m.Kept+1
		default:
			m.Dropped = append(m.Dropped, "the class of "+m.own.quote(span))
		}
	}
	return words
}

func (m *merger) chains() map[syntax.Span][]*syntax.Node {
	chains := map[syntax.Span][]*syntax.Node{}
	for _, span := range spansOf(m.own, m.fresh) {
		own, fresh := m.own.chains[span], m.fresh.chains[span]
		steady := m.fresh.labels(span) == m.model.labels(span)
		chains[span] = fresh
		switch {
		case !m.changed(span):
			if steady {
				chains[span] = own
			}
		case len(own) == 0:
			if steady && m.fits(span) && !slices.Contains(m.required, syntax.Constraint{Span: span}) {
				chains[span], m.Kept = nil, m.Kept+1
			}
		case m.fits(span) && (len(fresh) > 0 || m.isNew(span)):
			chains[span], m.Kept = own, m.Kept+1
		case m.own.labels(span) != m.fresh.labels(span):
			m.Dropped = append(m.Dropped, fullLabel(own[len(own)-1])+" over "+m.own.quote(span))
		}
	}
	return chains
}

func (m *merger) placeGaps() {
	places := slices.AppendSeq(slices.Collect(maps.Keys(m.own.gaps)), maps.Keys(m.fresh.gaps))
	slices.SortFunc(places, func(a, b place) int {
		return cmp.Or(a.at-b.at, compareSpans(a.parent, b.parent), cmp.Compare(a.label, b.label))
	})
	tree := takeApart(m.Tree)
	for _, where := range slices.Compact(places) {
		model := m.model.silence(where)
		byHand, gaps := m.own.silence(where) != model, m.own.gaps[where]
		if !byHand && m.fresh.silence(where) != model {
			gaps = m.fresh.gaps[where]
		}
		if done := tree.insert(where, gaps); byHand && done {
			m.Kept++
		} else if byHand && len(gaps) > 0 {
			m.Dropped = append(m.Dropped, m.own.gapName(where.at))
		}
	}
}
