package draw

import (
	"math"
	"slices"

	"github.com/lacuna/lacuna/internal/notation/figure"
)

const (
	margin = 12
	// labelSpace is kept between neighbours. It also absorbs a fallback font that runs wider than Arial.
	labelSpace  = 12
	foldedSpace = 7
	// A tight tree has these in the place of labelSpace and minRise.
	tightSpace, tightRise = 7, 8
	// Rows lie further apart as the branches between them grow longer, so that these do not run together.
	minRise, maxRise = 15, 52
	risePerWidth     = 0.07
	foldRise         = 26
	maxFoldHeight    = 44
)

// A box is the place of an item's label.
type box struct {
	item *figure.Item
	// x is the middle. Until the layout is settled it is measured from the parent's.
	x, top, width, height float64
	// portWidth is the room that the ends of links need beneath a leaf.
	portWidth float64
	depth     int
	children  []*box
}

func (b *box) left() float64   { return b.x - b.width/2 }
func (b *box) right() float64  { return b.x + b.width/2 }
func (b *box) bottom() float64 { return b.top + b.height }

// A layout places a tree. Sisters share a row, and all words share the last one, so that the
// sentence can be read and links can pass beneath it without meeting any text.
type layout struct {
	// boxes are in pre-order.
	boxes []*box
	of    map[*figure.Item]*box
	// rows holds the top of each row. The last is the row of words.
	rows          []float64
	links         wiring
	width, height float64
}

// An outline holds a subtree's extent in each row from its own down to the words.
type outline []extent

type extent struct{ left, right float64 }

func layOut(v figure.View) *layout {
	l := &layout{of: map[*figure.Item]*box{}}
	tops := l.measure(v.Items, 0)
	wordRow := 0
	for _, b := range l.boxes {
		wordRow = max(wordRow, b.depth)
	}
	l.makeRoomForLinks(v.Links)

	grid, leastRise := grid{wordRow, labelSpace}, float64(minRise)
	if v.Tight {
		grid.space, leastRise = tightSpace, tightRise
	}
	left, right := 0.0, 0.0
	for _, e := range grid.arrange(tops, grid.space) {
		left, right = min(left, e.left), max(right, e.right)
	}
	settle(tops, margin-left)
	l.stackRows(wordRow, leastRise)
	l.links = route(v.Links, l.of, l.rows[wordRow]+wordHeight)
	l.width = math.Ceil(right - left + 2*margin)
	for _, w := range l.links.wires {
		if w.link.Note != "" {
			l.width = max(l.width, math.Ceil(w.reach().right+margin))
		}
	}
	l.height = math.Ceil(l.links.bottom + margin)
	return l
}

func (l *layout) measure(items []*figure.Item, depth int) []*box {
	boxes := make([]*box, len(items))
	for i, item := range items {
		b := &box{item: item, width: labelWidth(item), height: labelHeight(item), depth: depth}
		l.boxes = append(l.boxes, b)
		l.of[item], boxes[i] = b, b
		b.children = l.measure(item.Children, depth+1)
	}
	return boxes
}

// makeRoomForLinks widens a leaf beneath which several links may end.
func (l *layout) makeRoomForLinks(links []figure.Link) {
	for _, link := range links {
		leaves := link.Antecedent.Leaves()
		for _, leaf := range append(slices.Compact([]*figure.Item{leaves[0], leaves[len(leaves)-1]}), link.Gap) {
			b := l.of[leaf]
			b.portWidth += portSpace
			b.width = max(b.width, b.portWidth)
		}
	}
}

// A grid holds the row of the words, and the space between neighbours.
type grid struct {
	wordRow int
	space   float64
}

// arrange sets sisters side by side, as close as their outlines allow, around x = 0.
func (g grid) arrange(sisters []*box, space float64) outline {
	var all outline
	for i, b := range sisters {
		next := g.shape(b)
		if i == 0 {
			all = next
			continue
		}
		b.x = math.Inf(-1)
		for row := range next {
			b.x = max(b.x, all[row].right+space-next[row].left)
		}
		for row := range next {
			all[row].right = b.x + next[row].right
		}
	}
	if len(sisters) == 0 {
		return nil
	}
	middle := centre(sisters)
	for _, b := range sisters {
		b.x -= middle
	}
	for row := range all {
		all[row] = extent{all[row].left - middle, all[row].right - middle}
	}
	return all
}

// centre is where a mother stands above her daughters. A full stop far to the right does not draw her away.
func centre(daughters []*box) float64 {
	if weighty := slices.DeleteFunc(slices.Clone(daughters), func(b *box) bool { return b.item.Punctuation }); len(weighty) > 0 {
		daughters = weighty
	}
	first, last := daughters[0].x, daughters[len(daughters)-1].x
	middle := (first + last) / 2
	for _, b := range daughters {
		if math.Abs(b.x-middle) < (last-first)/8 {
			// A branch that is nearly upright looks like a slip.
			return b.x
		}
	}
	return middle
}

// shape arranges what lies below b, and returns the outline of it all with b at x = 0.
func (g grid) shape(b *box) outline {
	own := extent{-b.width / 2, b.width / 2}
	switch {
	case b.item.IsLeaf():
		// Above the word there is only the line that drops to it.
		return append(make(outline, g.wordRow-b.depth), own)
	case b.item.Kind == figure.Fold:
		below := g.arrange(b.children, foldedSpace)
		base := below[len(below)-1]
		middle := (base.left + base.right) / 2
		for _, child := range b.children {
			child.x -= middle
		}
		for row := range below {
			below[row] = extent{base.left - middle, base.right - middle}
		}
		return append(outline{own}, below...)
	}
	return append(outline{own}, g.arrange(b.children, g.space)...)
}

func settle(boxes []*box, parentX float64) {
	for _, b := range boxes {
		b.x += parentX
		settle(b.children, b.x)
	}
}

func (l *layout) stackRows(wordRow int, leastRise float64) {
	heights, rises := make([]float64, wordRow+1), make([]float64, wordRow+1)
	for _, b := range l.boxes {
		heights[b.depth] = max(heights[b.depth], lineHeight)
		if !b.item.IsLeaf() {
			heights[b.depth] = max(heights[b.depth], b.height)
		}
		for _, child := range b.children {
			rise := min(leastRise+risePerWidth*math.Abs(child.x-b.x), maxRise)
			if b.item.Kind == figure.Fold && b.depth == wordRow-1 {
				rise = max(rise, foldRise)
			}
			rises[b.depth] = max(rises[b.depth], rise)
		}
	}
	l.rows = []float64{margin}
	for row := range wordRow {
		l.rows = append(l.rows, math.Round(l.rows[row]+heights[row]+rises[row]))
	}
	for _, b := range l.boxes {
		if b.item.IsLeaf() {
			b.top = l.rows[wordRow]
		} else {
			b.top = l.rows[b.depth] + heights[b.depth] - b.height
		}
	}
}

// branch returns the line from a phrase or tag to a child. It slants only between two rows, where
// there is no text, and drops straight through any rows that remain.
func (l *layout) branch(parent, child *box) []point {
	line := []point{{parent.x, parent.bottom()}, {child.x, l.rows[child.depth]}}
	if child.top > l.rows[child.depth] {
		line = append(line, point{child.x, child.top})
	}
	return line
}

// triangle returns the corners of a folded phrase's roof, the apex first. A stem joins a low apex to its label.
func (l *layout) triangle(fold *box) []point {
	first, last := fold.children[0], fold.children[len(fold.children)-1]
	base := first.top - 1
	return []point{{fold.x, max(fold.bottom(), base-maxFoldHeight)}, {last.right(), base}, {first.left(), base}}
}
