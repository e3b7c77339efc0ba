package draw

import (
	"math"
	"strconv"
	"strings"

	"github.com/lacuna/lacuna/internal/notation/figure"
)

// An Ink is the colouring of a picture that stands alone.
type Ink int

// The inks. Shapes and labels carry all the meaning, so black and white loses none.
const (
	Colour Ink = iota
	BlackAndWhite
)

// A plate is one sentence's part of a sheet.
type plate struct {
	width, height float64
	// firstLine is the baseline on which the sentence's number is written.
	firstLine float64
	draw      func(*canvas)
}

// Trees draws views from notation.Tree as one SVG file, numbered if there are several.
func Trees(views []figure.View, ink Ink) Picture {
	return sheet("Syntax tree", views, ink, func(v figure.View) plate {
		l := layOut(v)
		return plate{l.width, l.height, margin + lineHeight - 4, func(c *canvas) { c.tree(l, Everything) }}
	})
}

// Clauses draws views from notation.Clauses as one SVG file, numbered if there are several.
// There is a setting for each.
func Clauses(views []figure.View, settings []Setting, ink Ink) Picture {
	return sheet("Clauses", views, ink, func(v figure.View) plate {
		f := flowInto(v, clauseLineWidth, settings[0])
		settings = settings[1:]
		return plate{f.width, f.height, f.baselines[0], func(c *canvas) { c.flow(f) }}
	})
}

func sheet(title string, views []figure.View, ink Ink, prepare func(figure.View) plate) Picture {
	figures := make([]plate, len(views))
	descriptions := make([]string, len(views))
	for i, v := range views {
		figures[i], descriptions[i] = prepare(v), v.Brackets()
	}
	return sheetOf(title, strings.Join(descriptions, "\n"), figures, ink)
}

func sheetOf(title, description string, figures []plate, ink Ink) Picture {
	indent := 0.0
	if len(figures) > 1 {
		indent = math.Ceil(margin + wordFace.width(exampleNumber(len(figures))))
	}
	width, height := 2.0*margin, 0.0
	for _, f := range figures {
		width, height = max(width, indent+f.width), height+f.height
	}
	height = max(height, 2*margin)

	c := &canvas{ink: ink}
	c.startSVG(width, height)
	c.attributes("role", "img")
	c.WriteByte('>')
	c.element("title", title)
	c.element("desc", description)
	c.start("rect", "width", number(width), "height", number(height), "fill", "#fff")
	c.WriteString("/>\n")
	top := 0.0
	for i, f := range figures {
		if indent > 0 {
			c.text(exampleNumber(i+1), (margin+indent)/2, top+f.firstLine, wordFace, tagPaint)
		}
		c.open("g", "transform", "translate("+point{indent, top}.String()+")")
		f.draw(c)
		c.WriteString("</g>\n")
		top += f.height
	}
	c.WriteString("</svg>\n")
	return Picture{c.String(), width, height}
}

func exampleNumber(n int) string { return "(" + strconv.Itoa(n) + ")" }
