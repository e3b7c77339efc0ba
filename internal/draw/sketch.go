package draw

import (
	"math"
	"slices"
)

func (p point) plus(q point) point    { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point   { return point{p.x - q.x, p.y - q.y} }
func (p point) times(k float64) point { return point{p.x * k, p.y * k} }
func (p point) dot(q point) float64   { return p.x*q.x + p.y*q.y }
func (p point) cross(q point) float64 { return p.x*q.y - p.y*q.x }
func (p point) norm() float64         { return math.Sqrt(p.dot(p)) }

// over is the direction in which the letters of a text that runs along p stand up.
func (p point) over() point { return point{p.y, -p.x} }

func heading(degrees float64) point {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return point{cos, sin}
}

// A capsule is all that lies within a radius of a segment. It is the room that a line or a label takes.
type capsule struct {
	from, to point
	radius   float64
}

func (a capsule) moved(by point) capsule { return capsule{a.from.plus(by), a.to.plus(by), a.radius} }

func (a capsule) distance(p point) float64 {
	along := a.to.minus(a.from)
	t := min(1, max(0, p.minus(a.from).dot(along)/max(along.dot(along), 1e-9)))
	return p.minus(a.from.plus(along.times(t))).norm()
}

func (a capsule) parts(b capsule) bool {
	along := a.to.minus(a.from)
	return along.cross(b.from.minus(a.from))*along.cross(b.to.minus(a.from)) < 0
}

func (a capsule) touches(b capsule) bool {
	reach := a.radius + b.radius
	if min(a.from.x, a.to.x) > max(b.from.x, b.to.x)+reach || min(b.from.x, b.to.x) > max(a.from.x, a.to.x)+reach ||
		min(a.from.y, a.to.y) > max(b.from.y, b.to.y)+reach || min(b.from.y, b.to.y) > max(a.from.y, a.to.y)+reach {
		return false
	}
	return a.parts(b) && b.parts(a) || min(a.distance(b.from), a.distance(b.to), b.distance(a.from), b.distance(a.to)) < reach
}

// A trait is one line or label of a sketch, or a lane that is kept free for a line to come.
type trait struct {
	capsule
	kind traitKind
	text string
	face face
}

type traitKind int

const (
	solidTrait traitKind = iota
	dashedTrait
	textTrait
	// A laneTrait is not drawn. A tetherLane is given up when the sketch's tethers are tied.
	laneTrait
	tetherLane
)

const (
	lineRoom = 2.5
	// textLift is the distance from a line to the baseline of the text on it.
	textLift  = 5
	slideStep = 4
	// clearance is kept between neighbours. It also absorbs a fallback font that runs wider than Arial.
	clearance = 4
)

// A sketch is part of a diagram, in its own coordinates.
type sketch struct {
	traits []trait
	// tethers are where the dashed lines start that lead to clauses not yet placed.
	tethers []tether
	// top is where a dashed line from above may end, and foot where a stilt or a line to the next clause starts.
	top, foot []point
}

type tether struct {
	at     point
	hanger *Hanger
}

func (s *sketch) line(kind traitKind, points ...point) {
	for i := range points[1:] {
		s.traits = append(s.traits, trait{capsule: capsule{points[i], points[i+1], lineRoom}, kind: kind})
	}
}

// write sets text on the line that runs from a point in a direction.
func (s *sketch) write(text string, f face, from, direction point) {
	if text == "" {
		return
	}
	middle := from.plus(direction.over().times(textLift + textMiddle(f)))
	// The capsule's round ends cover the first and last letters.
	width := f.width(text)
	inset := min(f.size, width) / 4
	room := capsule{middle.plus(direction.times(inset)), middle.plus(direction.times(width - inset)), f.size / 2}
	s.traits = append(s.traits, trait{room, textTrait, text, f})
}

// textMiddle is the height of the middle of a line of text above its baseline.
func textMiddle(f face) float64 { return f.size * 0.26 }

func (s *sketch) add(t *sketch, at point) {
	for _, one := range t.traits {
		one.capsule = one.moved(at)
		s.traits = append(s.traits, one)
	}
	for _, one := range t.tethers {
		s.tethers = append(s.tethers, tether{one.at.plus(at), one.hanger})
	}
	for _, p := range t.top {
		s.top = append(s.top, p.plus(at))
	}
	for _, p := range t.foot {
		s.foot = append(s.foot, p.plus(at))
	}
}

func (s *sketch) meets(t *sketch, at point) bool {
	for _, a := range t.traits {
		room := a.moved(at)
		room.radius += clearance
		for _, b := range s.traits {
			if room.touches(b.capsule) && (a.kind < laneTrait || b.kind < laneTrait) {
				return true
			}
		}
	}
	return false
}

// slide returns the first place, from at onwards in a direction, where t is clear of s.
// Whatever is added through it overlaps nothing.
func (s *sketch) slide(t *sketch, at, direction point) point {
	for s.meets(t, at) {
		at = at.plus(direction.times(slideStep))
	}
	return at
}

func (s *sketch) drop(kind traitKind) {
	s.traits = slices.DeleteFunc(s.traits, func(t trait) bool { return t.kind == kind })
}

// bounds returns the corners of what is drawn.
func (s *sketch) bounds() (low, high point) {
	for _, t := range s.traits {
		if t.kind >= laneTrait {
			continue
		}
		for _, p := range [...]point{t.from, t.to} {
			low = point{min(low.x, p.x-t.radius), min(low.y, p.y-t.radius)}
			high = point{max(high.x, p.x+t.radius), max(high.y, p.y+t.radius)}
		}
	}
	return low, high
}

// obstruction weighs what a line would cross. Crossing a word is far worse than crossing a line.
func (s *sketch) obstruction(line capsule) float64 {
	cost := 0.0
	for _, t := range s.traits {
		switch {
		case t.kind == tetherLane || !line.touches(t.capsule):
		case t.kind == textTrait:
			cost += 2000
		default:
			cost += 400
		}
	}
	return cost
}

func (c *canvas) sketch(s *sketch, at point) {
	var solid, dashed string
	for _, t := range s.traits {
		switch room := t.moved(at); t.kind {
		case solidTrait:
			solid += polyline(room.from, room.to)
		case dashedTrait:
			dashed += polyline(room.from, room.to)
		}
	}
	c.open("g", "stroke-linecap", "round")
	c.stroke(solid, pen{diagramPaint, 1.6, ""})
	if dashed != "" {
		c.stroke(dashed, pen{diagramPaint, 1.4, "3 5"})
	}
	c.end("g")
	for _, t := range s.traits {
		if t.kind == textTrait {
			c.slantedText(t, at)
		}
	}
}

func (c *canvas) slantedText(t trait, at point) {
	middle, along := t.from.plus(t.to).times(0.5).plus(at), t.to.minus(t.from)
	if along.y != 0 {
		c.open("g", "transform", "rotate("+number(math.Atan2(along.y, along.x)*180/math.Pi)+" "+middle.String()+")")
		defer c.end("g")
	}
	c.text(t.text, middle.x, middle.y+textMiddle(t.face), t.face, wordPaint)
}
