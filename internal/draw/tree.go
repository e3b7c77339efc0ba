// Package draw turns the views of package notation into pictures: SVG for the page ([Live]), SVG that
// stands alone ([Trees], [Clauses]) and LaTeX ([Forest]).
package draw

import (
	"strconv"

	"github.com/lacuna/lacuna/internal/notation/figure"
)

// A Picture is an SVG element and its size in CSS pixels.
type Picture struct {
	SVG           string
	Width, Height float64
}

// A Reveal says how much of a tree is drawn. What is drawn has the same place at every stage.
type Reveal int

// The stages of a reveal.
const (
	Everything Reveal = iota
	WithoutGaps
)

// Live draws a tree for the page, where tree.css colours it. Each label is a button with the class "item" and its node's number
// in data-node. Only the first is a tab stop: [Step] says where the arrow keys lead.
func Live(v figure.View, reveal Reveal) Picture {
	l := layOut(v)
	c := &canvas{live: true}
	c.startSVG(l.width, l.height)
	c.attributes("class", "tree", "role", "group", "aria-label", "Syntax tree")
	c.WriteByte('>')
	c.tree(l, reveal)
	c.end("svg")
	return Picture{c.String(), l.width, l.height}
}

var (
	branchPen = pen{linePaint, 1.2, ""}
	unsurePen = pen{linePaint, 1.2, "4 3"}
	headPen   = pen{headPaint, 1.5, "2 2.5"}
	dropPen   = pen{linePaint, 1, "1.5 2.5"}
)

func (c *canvas) tree(l *layout, reveal Reveal) {
	shown := func(b *box) bool {
		return reveal == Everything || b.item.Span.Start < b.item.Span.End
	}
	for _, b := range l.boxes {
		if shown(b) {
			c.branches(l, b, shown)
		}
	}
	if reveal == Everything {
		c.wiring(l.links)
	}
	tabIndex := "0"
	for _, b := range l.boxes {
		if !shown(b) {
			continue
		}
		item := *b.item
		if reveal != Everything {
			item.Index = ""
		}
		c.item(&item, b, tabIndex)
		tabIndex = "-1"
	}
}

func (c *canvas) branches(l *layout, b *box, shown func(*box) bool) {
	if b.item.Kind == figure.Fold {
		roof := l.triangle(b)
		c.stroke(polyline(point{b.x, b.bottom()}, roof[0])+polyline(roof...)+"Z", branchPen)
		return
	}
	for _, child := range b.children {
		line := l.branch(b, child)
		switch {
		case !shown(child):
		case child.item.IsLeaf() && len(b.children) == 1:
			c.stroke(polyline(line[0], line[len(line)-1]), dropPen)
		case child.item.IsLeaf() && len(line) > 2:
			c.stroke(polyline(line[:2]...), branchPen)
			c.stroke(polyline(line[1:]...), dropPen)
		case child.item.Unsure:
			c.stroke(polyline(line...), unsurePen)
		default:
			c.stroke(polyline(line...), branchPen)
		}
	}
}

func styleOf(kind figure.Kind) (class string, p paint) {
	switch kind {
	case figure.Word:
		return "word", wordPaint
	case figure.Gap:
		return "gap", gapPaint
	case figure.Tag:
		return "tag", tagPaint
	case figure.Fold:
		return "fold", phrasePaint
	}
	return "phrase", phrasePaint
}

func (c *canvas) item(item *figure.Item, b *box, tabIndex string) {
	class, p := styleOf(item.Kind)
	if c.live {
		c.startButton(item, b, class, tabIndex)
		defer c.end("g")
	}
	if item.Role != "" {
		c.text(item.Role, b.x, b.top+roleHeight-1, roleFace, wordPaint)
	}
	descent := 4.5
	if item.IsLeaf() {
		descent = 6.5
	}
	c.label(item, b.x, b.bottom()-descent, p)
}

func (c *canvas) startButton(item *figure.Item, b *box, class, tabIndex string) {
	const padding = 3
	if item.Unsure {
		class += " unsure"
	}
	c.start("g", "class", "item "+class, "data-node", strconv.Itoa(item.Node))
	if item.Kind == figure.Gap {
		c.attributes("data-gap", strconv.Itoa(item.Gap))
	}
	c.attributes("role", "button", "tabindex", tabIndex, "aria-label", item.String())
	c.WriteByte('>')
	if item.Gloss != "" {
		c.element("title", item.Gloss)
	}
	c.start("rect", "x", number(b.left()-padding), "y", number(b.top), "width", number(b.width+2*padding), "height", number(b.height), "rx", "4")
	c.WriteString("/>")
}

func linkPen(control bool) pen {
	if control {
		return pen{controlPaint, 1.5, "5 3"}
	}
	return pen{gapPaint, 1.5, ""}
}

func (c *canvas) wiring(g wiring) {
	const tick = 4
	for _, b := range g.braces {
		path := polyline(point{b.left, b.y - tick}, point{b.left, b.y}) + g.level(b.extent, b.y) + "v-" + number(tick)
		c.stroke(path, pen{linkPen(b.control).paint, 1.2, ""})
	}
	for _, w := range g.wires {
		c.wire(g, w)
	}
}

// level continues a path from the left end of a level line to its right end.
func (g *wiring) level(line extent, y float64) string {
	path := ""
	for i, piece := range g.pieces(line, y) {
		if i > 0 {
			path += "M" + point{piece.left, y}.String()
		}
		path += "H" + number(piece.right)
	}
	return path
}

func (c *canvas) wire(g wiring, w *wire) {
	const corner, headLength, headWidth = 5, 8, 4
	class, p := "link movement", linkPen(w.link.Control)
	if w.link.Control {
		class = "link control"
	} else if w.link.Head {
		class, p = "link head", headPen
	}
	if c.live {
		c.open("g", "class", class, "data-node", strconv.Itoa(w.link.Gap.Node), "aria-hidden", "true")
		defer c.end("g")
	}
	tip := point{w.to.x, w.to.y + 1}
	left, right := point{w.from.x, w.from.y + 1}, point{tip.x, tip.y + headLength/2}
	if left.x > right.x {
		left, right = right, left
	}
	lane := extent{left.x + corner, right.x - corner}
	c.stroke(polyline(left, point{left.x, w.lane - corner})+
		"Q"+point{left.x, w.lane}.String()+" "+point{lane.left, w.lane}.String()+g.level(lane, w.lane)+
		"Q"+point{right.x, w.lane}.String()+" "+point{right.x, w.lane - corner}.String()+"V"+number(right.y), p)
	barbs := []point{{tip.x + headWidth, tip.y + headLength}, tip, {tip.x - headWidth, tip.y + headLength}}
	switch {
	case w.link.Control:
		c.solid("M"+tip.String()+"a3 3 0 0 0 0 6a3 3 0 0 0 0-6", p.paint)
	case w.link.Head:
		c.stroke(polyline(barbs...), pen{p.paint, p.width, ""})
	default:
		c.solid(polyline(tip, barbs[0], barbs[2])+"Z", p.paint)
	}
	if w.link.Note != "" {
		c.text(w.link.Note, w.noteMiddle(), w.lane+noteHeight-2, noteFace, p.paint)
	}
}
