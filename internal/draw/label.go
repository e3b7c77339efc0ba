package draw

import "github.com/lacuna/lacuna/internal/notation/figure"

var (
	wordFace   = face{size: 18}
	gapFace    = face{size: 17, bold: true, italic: true}
	phraseFace = face{size: 14, bold: true}
	tagFace    = face{size: 12.5}
	roleFace   = face{size: 12.5, italic: true}
	copyFace   = face{size: 16}
	noteFace   = face{size: 12, bold: true}
	indexFace  = face{size: 12, bold: true}
)

const (
	lineHeight = 18
	wordHeight = 24
	roleHeight = 14
	// unsureMark follows the label of whatever the model chose narrowly.
	unsureMark = "?"
)

func faceOf(item *figure.Item) face {
	switch item.Kind {
	case figure.Word:
		return wordFace
	case figure.Gap:
		if item.Struck {
			return copyFace
		}
		return gapFace
	case figure.Tag, figure.Clause, figure.Part:
		return tagFace
	}
	return phraseFace
}

// labelWidth is the width of an item's text with its index, its role and its mark of doubt.
func labelWidth(item *figure.Item) float64 {
	return max(writtenWidth(item), roleFace.width(item.Role))
}

func writtenWidth(item *figure.Item) float64 {
	width := faceOf(item).width(item.Text)
	if item.Index != "" {
		width += 1 + indexFace.width(item.Index)
	}
	if item.Unsure {
		width += 2 + indexFace.width(unsureMark)
	}
	return width
}

func labelHeight(item *figure.Item) float64 {
	switch {
	case item.IsLeaf():
		return wordHeight
	case item.Role != "":
		return lineHeight + roleHeight
	}
	return lineHeight
}

// label writes an item's text, centred on x, on the baseline y.
func (c *canvas) label(item *figure.Item, x, y float64, p paint) {
	c.startText(x, y, faceOf(item), p)
	c.escape(item.Text)
	lowered := 0.0
	if item.Index != "" {
		lowered = 4
		c.small(item.Index, 1, lowered, indexPaint)
	}
	if item.Unsure {
		c.small(unsureMark, 2, -5-lowered, unsurePaint)
	}
	c.end("text")
	if item.Struck {
		// A line of its own, since not every SVG reader knows text-decoration.
		left := x - writtenWidth(item)/2
		c.stroke(polyline(point{left, y - 4.5}, point{left + copyFace.width(item.Text), y - 4.5}), pen{p, 1.2, ""})
	}
}

// small shifts by dy, since not every SVG reader knows baseline-shift.
func (c *canvas) small(text string, dx, dy float64, p paint) {
	c.start("tspan", "dx", number(dx), "dy", number(dy), "font-size", number(indexFace.size),
		"font-weight", "bold", "font-style", "normal")
	c.fill(p)
	c.WriteByte('>')
	c.escape(text)
	c.end("tspan")
}
