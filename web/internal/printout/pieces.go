// Package printout cuts pictures into pieces that fit a printed page in type of eight points or more.
package printout

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/draw"
	"github.com/lacuna/lacuna/internal/notation"
)

// The room for a picture in a numbered list, in CSS pixels, on both A4 and Letter paper with 18 mm margins.
const pageWidth, pageHeight = 590, 820

// A whole tree keeps all its arrows, so it may shrink from this width, at which its smallest type stays above eight points.
const widestTree = 680

// A Piece is one picture. Any but the first is named where it was cut out of another.
type Piece struct {
	Name string
	draw.Picture
}

func fits(v notation.View) bool {
	picture := draw.Live(v, draw.Everything)
	return picture.Width <= pageWidth && picture.Height <= pageHeight
}

type cutter struct {
	links   []notation.Link
	clauses []syntax.Clause
	// cuts holds what was cut out, by the word that stands in its place.
	cuts map[*notation.Item]*notation.Item
}

// Tree draws a large tree more tightly. One that is still too large it breaks at its clauses and, if that is not enough, at its phrases.
// A link between two pieces keeps its indices and loses its arrow. The view's items are changed.
func Tree(v notation.View, clauses []syntax.Clause) []Piece {
	v.Tight = !fits(v)
	if whole := draw.Live(v, draw.Everything); whole.Width <= widestTree && whole.Height <= pageHeight {
		whole.Width = min(whole.Width, pageWidth)
		return []Piece{{Picture: whole}}
	}
	c := cutter{v.Links, clauses, map[*notation.Item]*notation.Item{}}
	top := &notation.Item{Kind: notation.Phrase, Node: -1, Gap: -1, Text: "…", Children: v.Items}
	if len(v.Items) == 1 {
		top = v.Items[0]
	}
	var pieces []Piece
	for queue, names := []*notation.Item{c.fit(top)}, []string{""}; len(pieces) < len(queue); {
		item := queue[len(pieces)]
		for _, leaf := range item.Leaves() {
			if cut := c.cuts[leaf]; cut != nil {
				leaf.Text = letter(len(queue) - 1)
				queue, names = append(queue, cut), append(names, leaf.Text)
			}
		}
		pieces = append(pieces, Piece{names[len(pieces)], draw.Live(c.view(item), draw.Everything)})
	}
	return pieces
}

// widestName keeps the place of a piece's name, which is given once all the cuts are made.
const widestName = "(WW)"

// letter counts (A) to (Z), and then (AA).
func letter(n int) string {
	name := ""
	for ; n >= 0; n = n/26 - 1 {
		name = string(rune('A'+n%26)) + name
	}
	return "(" + name + ")"
}

// view has the links that lie wholly within an item.
func (c cutter) view(item *notation.Item) notation.View {
	leaves := item.Leaves()
	outside := func(leaf *notation.Item) bool { return !slices.Contains(leaves, leaf) }
	links := slices.DeleteFunc(slices.Clone(c.links), func(link notation.Link) bool {
		return outside(link.Gap) || slices.ContainsFunc(link.Antecedent.Leaves(), outside)
	})
	return notation.View{Items: []*notation.Item{item}, Links: links, Tight: true}
}

// fit cuts parts out of an item until it fits, and out of those parts likewise.
func (c cutter) fit(item *notation.Item) *notation.Item {
	if item.IsLeaf() || fits(c.view(item)) {
		return item
	}
	for i, child := range item.Children {
		item.Children[i] = c.fit(child)
	}
	for !fits(c.view(item)) {
		if parent, i := c.largest(item); parent != nil {
			parent.Children[i] = c.cut(parent.Children[i])
		} else if half := len(item.Children) / 2; len(item.Children) > 2 {
			rest := *item
			rest.Children, rest.Index = slices.Clone(item.Children[half:]), ""
			item.Children = append(item.Children[:half], c.cut(c.fit(&rest)))
			if item.Kind == notation.Fold {
				item.Children[half] = item.Children[half].Children[0]
			}
		} else {
			// One word is wider than the page.
			break
		}
	}
	return item
}

// largest finds the longest clause below an item or, if there is none, its longest child. Neither is a single word.
func (c cutter) largest(item *notation.Item) (parent *notation.Item, at int) {
	// Cutting out a shorter clause would gain little.
	const fewestInClause = 4
	most, inClause := 1, false
	for above := range (notation.View{Items: []*notation.Item{item}}).All() {
		for i, child := range above.Children {
			size := len(child.Leaves())
			clause := size >= fewestInClause && slices.ContainsFunc(c.clauses, func(k syntax.Clause) bool { return k.Span == child.Span })
			if clause && !inClause || size > most && (clause || above == item && !inClause) {
				parent, at, most, inClause = above, i, size, clause
			}
		}
	}
	return parent, at
}

// cut returns the triangle that stands for an item.
func (c cutter) cut(item *notation.Item) *notation.Item {
	name := &notation.Item{Kind: notation.Word, Node: -1, Gap: -1, Span: item.Span, Text: widestName}
	c.cuts[name] = item
	triangle := *item
	triangle.Kind, triangle.Children = notation.Fold, []*notation.Item{name}
	return &triangle
}
