package relabel

import (
	"slices"

	"github.com/lacuna/lacuna/internal/notation/figure"
)

// pairMarks moves punctuation into and out of the items, so that none parts a pair of brackets or quotation marks.
func (s *Sheet) pairMarks(items []*figure.Item) []*figure.Item {
	if !s.record.Marks.Any() {
		return items
	}
	top := &figure.Item{Children: items}
	for _, mark := range s.takeStrays(top, top) {
		home := s.homeOf(mark, top)
		if home.Kind == figure.Fold {
			mark = mark.Leaves()[0]
		}
		place := 0
		for place < len(home.Children) && s.record.Fit(home.Children[place].Span).Start < mark.Span.End {
			place++
		}
		home.Children = slices.Insert(home.Children, place, mark)
	}
	for item := range (figure.View{Items: top.Children}).All() {
		item.Span = s.record.Fit(item.Span)
	}
	return top.Children
}

// takeStrays takes out the marks at and below an item that belong elsewhere, and returns them.
func (s *Sheet) takeStrays(item, top *figure.Item) (strays []*figure.Item) {
	hasWords := slices.ContainsFunc(item.Children, func(c *figure.Item) bool { return !c.Punctuation })
	var kept []*figure.Item
	for _, child := range item.Children {
		if child.Punctuation && hasWords && s.homeOf(child, top) != item {
			strays = append(strays, child)
		} else {
			strays, kept = append(strays, s.takeStrays(child, top)...), append(kept, child)
		}
	}
	item.Children = kept
	return strays
}

// homeOf returns the lowest item whose fitted span holds a mark.
func (s *Sheet) homeOf(mark, item *figure.Item) *figure.Item {
	for _, child := range item.Children {
		if !child.IsLeaf() && child.Kind != figure.Tag && s.record.Fit(child.Span).Contains(mark.Span) {
			return s.homeOf(mark, child)
		}
	}
	return item
}
