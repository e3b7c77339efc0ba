package draw

import (
	"math"
	"slices"
	"strings"

	"github.com/lacuna/lacuna/internal/notation/figure"
)

var (
	boxWordFace = face{size: 21}
	boxNameFace = face{size: 13, bold: true}
	partFace    = face{size: 13}
	classFace   = face{size: 11.5, italic: true}
)

const (
	boxPadding = 10
	blockSpace = 11
	boxLeading = 10
	// leastLine is the width below which boxes within boxes widen the picture, and break no more lines.
	leastLine = 200
)

// A block is a word, a part or a clause, measured from the left end of its first baseline.
type block struct {
	width, ascent, descent float64
	draw                   func(c *canvas, at point)
}

// Boxes draws clause views as pupils see them: each clause in a named box, and each part underlined and named.
// A word's Role is written beneath it. The result is one SVG file, numbered if there are several views.
// Where lines has a view's [Setting.Lines], under its place, it breaks as they say, and else to fill a page.
func Boxes(views []figure.View, lines map[int][]int, ink Ink) Picture {
	figures, descriptions := make([]plate, len(views)), make([]string, len(views))
	for i, v := range views {
		starts, limit := lineStarts{}, float64(clauseLineWidth)
		for place, leaf := range v.Leaves() {
			if slices.Contains(lines[i], place) {
				starts[leaf], limit = true, math.Inf(1)
			}
		}
		b := starts.set(v.Items, limit)
		figures[i] = plate{math.Ceil(b.width + 2*margin), math.Ceil(b.ascent + b.descent + 2*margin), margin + b.ascent, func(c *canvas) {
			b.draw(c, point{margin, margin + b.ascent})
		}}
		descriptions[i] = v.Brackets()
	}
	return sheetOf("Parts of the sentence", strings.Join(descriptions, "\n"), figures, ink)
}

// lineStarts holds the words that must start a line.
type lineStarts map[*figure.Item]bool

// set sets items in lines of at most the given width.
func (starts lineStarts) set(items []*figure.Item, limit float64) block {
	type line struct {
		blocks          []block
		lefts           []float64
		ascent, descent float64
	}
	lines := []*line{{}}
	var whole block
	x := 0.0
	for _, item := range items {
		b, l := starts.blockOf(item, max(limit, leastLine)), lines[len(lines)-1]
		switch {
		case len(l.blocks) == 0:
		case x+blockSpace+b.width > limit, starts[firstLeaf(item)]:
			l, x = &line{}, 0
			lines = append(lines, l)
		default:
			x += blockSpace
		}
		l.blocks, l.lefts = append(l.blocks, b), append(l.lefts, x)
		l.ascent, l.descent = max(l.ascent, b.ascent), max(l.descent, b.descent)
		x += b.width
		whole.width = max(whole.width, x)
	}
	whole.ascent, whole.descent = lines[0].ascent, lines[0].descent
	for _, l := range lines[1:] {
		whole.descent += boxLeading + l.ascent + l.descent
	}
	whole.draw = func(c *canvas, at point) {
		y := at.y - whole.ascent
		for _, l := range lines {
			for i, b := range l.blocks {
				b.draw(c, point{at.x + l.lefts[i], y + l.ascent})
			}
			y += l.ascent + l.descent + boxLeading
		}
	}
	return whole
}

func firstLeaf(item *figure.Item) *figure.Item {
	for len(item.Children) > 0 {
		item = item.Children[0]
	}
	return item
}

func (starts lineStarts) blockOf(item *figure.Item, limit float64) block {
	switch {
	case item.IsLeaf():
		return wordBlock(item)
	case item.Kind == figure.Clause:
		return clauseBlock(item, starts.set(item.Children, limit-2*boxPadding))
	}
	return partBlock(item, starts.set(item.Children, limit))
}

func wordBlock(item *figure.Item) block {
	f, p := boxWordFace, wordPaint
	if item.Kind == figure.Gap {
		f.italic, p = true, tagPaint
	}
	b := block{width: max(f.width(item.Text), classFace.width(item.Role)), ascent: 19, descent: 6}
	if item.Role != "" {
		b.descent += 14
	}
	b.draw = func(c *canvas, at point) {
		c.text(item.Text, at.x+b.width/2, at.y, f, p)
		if item.Role != "" {
			c.text(item.Role, at.x+b.width/2, at.y+17, classFace, tagPaint)
		}
	}
	return b
}

func partBlock(item *figure.Item, inner block) block {
	b := block{width: max(inner.width, partFace.width(item.Text)), ascent: inner.ascent, descent: inner.descent + 26}
	b.draw = func(c *canvas, at point) {
		inner.draw(c, point{at.x + (b.width-inner.width)/2, at.y})
		p := partPens[item.Class]
		if p.width == 0 {
			p = pen{tagPaint, 1, ""}
		}
		y := at.y + inner.descent + 4
		c.stroke(polyline(point{at.x, y}, point{at.x + b.width, y}), p)
		if item.Class == "verb" {
			c.stroke(polyline(point{at.x, y + 3.5}, point{at.x + b.width, y + 3.5}), p)
		}
		c.text(item.Text, at.x+b.width/2, y+18, partFace, p.paint)
	}
	return b
}

// partPens differ in pattern as well as colour. A verb is underlined twice, as schools do.
var partPens = map[string]pen{
	"subject":   {bluePaint, 2.5, ""},
	"verb":      {crimsonPaint, 1.5, ""},
	"object":    {controlPaint, 2.5, "8 4"},
	"predicate": {purplePaint, 5, ""},
	"adverbial": {ochrePaint, 2.5, "2.5 3"},
}

func clauseBlock(item *figure.Item, inner block) block {
	name := boxNameFace.width(item.Text)
	b := block{width: max(inner.width, name) + 2*boxPadding, ascent: inner.ascent + 28, descent: inner.descent + 7}
	b.draw = func(c *canvas, at point) {
		p := pen{phrasePaint, 1.8, ""}
		if item.Class != "main" {
			p = pen{tagPaint, 1.4, "5 3"}
		}
		const r = "a8 8 0 0 1 "
		across, down := number(b.width-16), number(b.ascent+b.descent-16)
		c.stroke("M"+point{at.x + 8, at.y - b.ascent}.String()+"h"+across+r+"8 8v"+down+r+"-8 8h-"+across+r+"-8-8v-"+down+r+"8-8Z", p)
		c.text(item.Text, at.x+boxPadding+name/2, at.y-b.ascent+18, boxNameFace, p.paint)
		inner.draw(c, point{at.x + boxPadding, at.y})
	}
	return b
}
