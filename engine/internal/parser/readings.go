package parser

import (
	"cmp"
	"math"
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
)

const (
	// A reading that scores this much below the best is no longer a reading but a mistake.
	widestGap = 18
	// Each doubtful span costs a decode, so only the most doubtful are tried.
	spansTried = 40
)

// Readings returns at most count trees, best first, of which no two group the words alike. Each after the
// first is the best tree that goes against the first on one span: a phrase there is dissolved, or one is made.
func (c *Chart) Readings(candidates []syntax.Candidate, count int) []*syntax.Node {
	type reading struct {
		score  float32
		choice subtree
		groups []syntax.Span
	}
	d := c.newDecoder(candidates)
	score, choice := d.best()
	first := reading{score, choice, c.groups(choice)}
	readings := []reading{first}
	own := slices.Clone(d.own)
	for _, span := range c.doubtful() {
		push, bonus := float32(2*widestGap), float32(2*widestGap)
		if slices.Contains(first.groups, span) {
			push, bonus = -push, 0
		}
		for i, it := range c.items {
			if d.own[i] = own[i]; it.Span == span {
				d.own[i] += push
			}
		}
		score, choice := d.best()
		r := reading{score - bonus, choice, c.groups(choice)}
		if r.score > first.score-widestGap {
			readings = append(readings, r)
		}
	}
	slices.SortStableFunc(readings[1:], func(a, b reading) int { return cmp.Compare(b.score, a.score) })
	var trees []*syntax.Node
	for i, r := range readings {
		if len(trees) < count && !slices.ContainsFunc(readings[:i], func(q reading) bool { return slices.Equal(q.groups, r.groups) }) {
			trees = append(trees, c.tree(r.choice))
		}
	}
	return trees
}

// doubtful returns the spans of two words or more that come nearest to being decided the other way.
func (c *Chart) doubtful() (spans []syntax.Span) {
	items := slices.Clone(c.items)
	slices.SortStableFunc(items, func(a, b item) int {
		return cmp.Compare(math.Abs(float64(a.belief)-0.5), math.Abs(float64(b.belief)-0.5))
	})
	for _, it := range items {
		if it.End-it.Start > 1 && it.Span != c.whole() && c.need(it.Span) == 0 && !slices.Contains(spans, it.Span) && len(spans) < spansTried {
			spans = append(spans, it.Span)
		}
	}
	return spans
}

// groups returns the spans of two words or more in a subtree, in pre-order.
func (c *Chart) groups(s subtree) (spans []syntax.Span) {
	if s.item != noItem && len(s.children) > 1 {
		spans = append(spans, c.items[s.item].Span)
	}
	for _, child := range s.children {
		spans = append(spans, c.groups(child)...)
	}
	return spans
}
