package view

import (
	"github.com/lacuna/lacuna/internal/draw"
	"github.com/lacuna/lacuna/internal/notation"
	"github.com/lacuna/lacuna/web/internal/state"
)

// Related returns the nodes to light up when one is pointed at.
func Related(s *state.State, card, node int) []int {
	it := s.Item(card)
	if it == nil || it.Analysis.Tree == nil {
		return nil
	}
	if place, isXBar := placeOf(s, card, node); isXBar {
		return append(place.Chain, node)
	}
	return notation.Related(it.Analysis.Tree, node)
}

// Neighbour returns the node of a card's tree that an arrow key, Home or End leads to.
func Neighbour(s *state.State, card, node int, key string) int {
	it := s.Item(card)
	if it == nil || it.Analysis.Tree == nil {
		return node
	}
	options := s.View.Options(s.FoldedInView(it))
	options.HideEmpties = options.HideEmpties && !s.View.Practise
	return draw.Step(onScreen(it.Analysis, options), node, key)
}
