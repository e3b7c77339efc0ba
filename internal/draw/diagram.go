package draw

import (
	"math"
	"strings"
)

// A Diagram is a Reed-Kellogg diagram of one sentence. It says what stands on which line; the layout is worked out here.
type Diagram struct {
	// Description is read out in place of the picture.
	Description string
	// Asides float above the rest, each on a line of its own: an interjection, a name called, "there".
	Asides  []Rail
	Clauses []Rail
	// Joins[i] is written on the dashed step from Clauses[i] to Clauses[i+1].
	Joins []string
}

// A Rail is a level line with what stands on it, from left to right.
type Rail struct {
	// Lead is written on a slant that comes down to the rail's left end, as an infinitive's "to" is.
	Lead  string
	Slots []*Slot
}

// A Divider is the stroke before a slot.
type Divider int

// The dividers.
const (
	NoDivider Divider = iota
	// Crossing parts subject from verb, Upright verb from object, and Leaning either from a complement.
	Crossing
	Upright
	Leaning
)

// A Shape is the way in which a word lies on its line.
type Shape int

// The shapes: a gerund lies on a step, and a participle round a bend.
const (
	Level Shape = iota
	Stepped
	Bent
)

// A Slot is a stretch of a rail. It holds a Text, or a Fork, or a rail Raised on a stilt.
type Slot struct {
	Divider Divider
	Text    string
	Shape   Shape
	Fork    []Rail
	// Join is written across the fork.
	Join   string
	Raised *Rail
	// Over floats above the slot, tied to it by a dashed line, as a noun clause's "that" does.
	Over  string
	Below []*Hanger
	// Verb marks the slot at which a stilt or a step to another clause meets the rail.
	Verb bool
	// Target marks the slot at which the dashed line from a higher clause ends.
	Target bool
}

// A Hanger hangs from a slot or from another hanger: a slant with Text on it and perhaps a Rail at its foot,
// or a dashed line with Text on it that leads to a Clause.
type Hanger struct {
	Text   string
	Rail   *Rail
	Clause *Rail
	// Join ties the hanger to the one before it.
	Join string
	// Target is as for a [Slot].
	Target bool
	Below  []*Hanger
}

var diagramPaint = paint{"label", phrasePaint.colour}

// LiveDiagram draws a diagram for the page, where tree.css colours it.
func LiveDiagram(d Diagram) Picture {
	f := diagramFigure(d)
	c := &canvas{live: true}
	c.startSVG(f.width, f.height)
	c.attributes("class", "tree diagram", "role", "img", "aria-label", d.Description)
	c.WriteByte('>')
	f.draw(c)
	c.end("svg")
	return Picture{c.String(), f.width, f.height}
}

// Diagrams draws diagrams as one SVG file, numbered if there are several. One without clauses shows its description.
func Diagrams(diagrams []Diagram, ink Ink) Picture {
	figures, descriptions := make([]plate, len(diagrams)), make([]string, len(diagrams))
	for i, d := range diagrams {
		figures[i], descriptions[i] = diagramFigure(d), d.Description
	}
	return sheetOf("Sentence diagram", strings.Join(descriptions, "\n"), figures, ink)
}

func diagramFigure(d Diagram) plate {
	s := sketchDiagram(d)
	if len(d.Clauses) == 0 {
		s.write(d.Description, slantFace, point{}, rightwards)
	}
	low, high := s.bounds()
	size := high.minus(low)
	return plate{math.Ceil(size.x + 2*margin), math.Ceil(size.y + 2*margin), margin + lineHeight - 2, func(c *canvas) {
		c.sketch(s, point{margin, margin}.minus(low))
	}}
}
