package draw

import (
	"math"
	"strconv"
	"strings"

	"github.com/lacuna/lacuna/internal/notation/figure"
)

// A paint is a class on the page, where the stylesheet gives the colour, and a colour in a file.
type paint struct{ class, colour string }

var (
	wordPaint    = paint{"ink", "#1c2330"}
	phrasePaint  = paint{"label", "#1f4e8c"}
	tagPaint     = paint{"muted", "#59626f"}
	linePaint    = paint{"line", "#7c8594"}
	gapPaint     = paint{"silent", "#b23c0b"}
	controlPaint = paint{"understood", "#0b7261"}
	headPaint    = phrasePaint
	indexPaint   = gapPaint
	unsurePaint  = wordPaint
)

// A canvas collects SVG. Every value and text passes through escape.
type canvas struct {
	strings.Builder
	// live is set for the page. Files get plain attributes, which word processors read more surely than CSS.
	live bool
	ink  Ink
}

func number(x float64) string { return strconv.FormatFloat(math.Round(x*10)/10, 'f', -1, 64) }

func (c *canvas) escape(text string) { c.WriteString(figure.Escape(text)) }

// start leaves the tag open for more attributes.
func (c *canvas) start(element string, namesAndValues ...string) {
	c.WriteString("<" + element)
	c.attributes(namesAndValues...)
}

func (c *canvas) attributes(namesAndValues ...string) {
	for i := 0; i < len(namesAndValues); i += 2 {
		c.WriteString(" " + namesAndValues[i] + `="`)
		c.escape(namesAndValues[i+1])
		c.WriteByte('"')
	}
}

func (c *canvas) open(element string, namesAndValues ...string) {
	c.start(element, namesAndValues...)
	c.WriteByte('>')
}

func (c *canvas) end(element string) { c.WriteString("</" + element + ">") }

func (c *canvas) element(name, text string) {
	c.open(name)
	c.escape(text)
	c.end(name)
}

func (c *canvas) apply(property string, p paint) {
	switch {
	case c.live:
		c.attributes("class", property+"-"+p.class)
	case c.ink == BlackAndWhite:
		c.attributes(property, "#000")
	default:
		c.attributes(property, p.colour)
	}
}

func (c *canvas) fill(p paint) { c.apply("fill", p) }

func (c *canvas) startText(x, y float64, f face, p paint) {
	c.start("text", "x", number(x), "y", number(y), "font-size", number(f.size))
	if f.bold {
		c.attributes("font-weight", "bold")
	}
	if f.italic {
		c.attributes("font-style", "italic")
	}
	c.fill(p)
	c.WriteByte('>')
}

func (c *canvas) text(text string, x, y float64, f face, p paint) {
	c.startText(x, y, f, p)
	c.escape(text)
	c.end("text")
}

// A pen is a kind of line.
type pen struct {
	paint
	width  float64
	dashes string
}

func (c *canvas) stroke(path string, p pen) {
	c.start("path", "d", path, "fill", "none", "stroke-width", number(p.width))
	if p.dashes != "" {
		c.attributes("stroke-dasharray", p.dashes)
	}
	c.apply("stroke", p.paint)
	c.WriteString("/>")
}

func (c *canvas) solid(path string, p paint) {
	c.start("path", "d", path)
	c.fill(p)
	c.WriteString("/>")
}

func (p point) String() string { return number(p.x) + " " + number(p.y) }

func polyline(points ...point) string {
	path := "M" + points[0].String()
	for _, p := range points[1:] {
		path += "L" + p.String()
	}
	return path
}

// startSVG leaves the root's tag open.
func (c *canvas) startSVG(width, height float64) {
	c.start("svg", "xmlns", "http://www.w3.org/2000/svg", "viewBox", "0 0 "+point{width, height}.String(),
		"width", number(width), "height", number(height), "font-family", fontFamily, "text-anchor", "middle",
		"stroke-linejoin", "round")
}
