package draw

import (
	"slices"

	"github.com/lacuna/lacuna/internal/notation/figure"
)

// Step returns the node to which a key, named as in KeyboardEvent.key, moves the focus from node.
// Up and down lead to mother and first daughter. Left and right lead from word to word, and from a
// phrase to whatever stands beside it. Home is the top of the tree, and End its last word.
func Step(v figure.View, node int, key string) int {
	if len(v.Items) == 0 {
		return node
	}
	leaves, path := v.Leaves(), pathTo(v.Items, node)
	if key == "End" {
		return leaves[len(leaves)-1].Node
	}
	if key == "Home" || path == nil {
		return v.Items[0].Node
	}
	here := path[len(path)-1]
	switch key {
	case "ArrowUp":
		return path[max(len(path)-2, 0)].Node
	case "ArrowDown":
		if len(here.Children) > 0 {
			return here.Children[0].Node
		}
	case "ArrowLeft":
		return beside(v, path, -1).Node
	case "ArrowRight":
		return beside(v, path, +1).Node
	}
	return node
}

// pathTo returns the items from the top down to the first that shows node.
func pathTo(items []*figure.Item, node int) []*figure.Item {
	for _, item := range items {
		if item.Node == node {
			return []*figure.Item{item}
		}
		if path := pathTo(item.Children, node); path != nil {
			return slices.Insert(path, 0, item)
		}
	}
	return nil
}

func beside(v figure.View, path []*figure.Item, direction int) *figure.Item {
	neighbour := func(row []*figure.Item, item *figure.Item) *figure.Item {
		if i := slices.Index(row, item) + direction; 0 <= i && i < len(row) {
			return row[i]
		}
		return nil
	}
	here := path[len(path)-1]
	if here.IsLeaf() || here.Kind == figure.Tag {
		if next := neighbour(v.Leaves(), here.Leaves()[0]); next != nil {
			return next
		}
		return here
	}
	for depth, item := range slices.Backward(path) {
		sisters := v.Items
		if depth > 0 {
			sisters = path[depth-1].Children
		}
		if next := neighbour(sisters, item); next != nil {
			return next
		}
	}
	return here
}
