package draw

import (
	"cmp"
	"slices"

	"github.com/lacuna/lacuna/internal/notation/figure"
)

const (
	portSpace  = 11
	braceSpace = 6
	laneSpace  = 12
	firstLane  = 20
	noteHeight = 16
)

type point struct{ x, y float64 }

// A wiring holds everything drawn beneath the words.
type wiring struct {
	braces []*brace
	wires  []*wire
	// top is the foot of the words.
	top, bottom float64
}

// A brace gathers the words of an antecedent that has several.
type brace struct {
	extent
	y           float64
	first, last *box
	control     bool
}

// A wire is a link's path: down from the gap, along a lane, and up to the antecedent.
type wire struct {
	link     figure.Link
	from, to port
	lane     float64
	// brace is nil where the antecedent is one leaf.
	brace *brace
}

// A port is one end of a wire.
type port struct {
	point
	// leaf is the word or gap above it, or the first of those that its brace gathers.
	leaf *box
}

func (w *wire) extent() extent { return extent{min(w.from.x, w.to.x), max(w.from.x, w.to.x)} }

// noteMiddle centres the note beneath the lane, but keeps it within the picture's left edge.
func (w *wire) noteMiddle() float64 {
	return max((w.from.x+w.to.x)/2, margin+noteFace.width(w.link.Note)/2)
}

// reach is the extent of the wire with its note, and foot the lowest that either comes.
func (w *wire) reach() extent {
	e, half := w.extent(), noteFace.width(w.link.Note)/2
	if half == 0 {
		return e
	}
	return extent{min(e.left, w.noteMiddle()-half), max(e.right, w.noteMiddle()+half)}
}

func (w *wire) foot() float64 {
	if w.link.Note == "" {
		return w.lane
	}
	return w.lane + noteHeight
}

func (e extent) length() float64        { return e.right - e.left }
func (e extent) holds(x float64) bool   { return e.left < x && x < e.right }
func (e extent) overlaps(f extent) bool { return e.left < f.right && f.left < e.right }

// route gives every link ends and a lane of its own. Shorter links run above longer ones, so two
// cross only when their ends alternate, and then once.
func route(links []figure.Link, boxes map[*figure.Item]*box, top float64) wiring {
	g := wiring{top: top, bottom: top}
	braces := g.addBraces(links, boxes)
	for i, link := range links {
		gap, first := boxes[link.Gap], boxes[link.Antecedent.Leaves()[0]]
		w := &wire{link: link, from: port{point{gap.x, top}, gap}, to: port{point{first.x, top}, first}}
		if b := braces[i]; b != nil {
			w.brace, w.to.point = b, point{b.landing(gap, links, boxes), b.y}
		}
		g.wires = append(g.wires, w)
	}
	g.spreadPorts()
	g.chooseLanes()
	return g
}

// addBraces returns each link's brace, or nil where its antecedent is one leaf.
func (g *wiring) addBraces(links []figure.Link, boxes map[*figure.Item]*box) []*brace {
	ofLink := make([]*brace, len(links))
	for i, link := range links {
		leaves := link.Antecedent.Leaves()
		first, last := boxes[leaves[0]], boxes[leaves[len(leaves)-1]]
		if first == last {
			continue
		}
		at := slices.IndexFunc(g.braces, func(b *brace) bool { return b.first == first && b.last == last })
		if at < 0 {
			at = len(g.braces)
			g.braces = append(g.braces, &brace{extent: extent{first.left(), last.right()}, first: first, last: last, control: true})
		}
		ofLink[i] = g.braces[at]
		ofLink[i].control = ofLink[i].control && link.Control
	}
	slices.SortStableFunc(g.braces, func(a, b *brace) int { return cmp.Compare(a.length(), b.length()) })
	for i, b := range g.braces {
		b.y = g.top + braceSpace - 1
		for _, inner := range g.braces[:i] {
			if inner.overlaps(b.extent) {
				b.y = max(b.y, inner.y+braceSpace)
			}
		}
	}
	return ofLink
}

// landing is where a link from gap meets the brace: in the middle, unless other links end within it.
func (b *brace) landing(gap *box, links []figure.Link, boxes map[*figure.Item]*box) float64 {
	for _, link := range links {
		leaves := link.Antecedent.Leaves()
		first, last := boxes[leaves[0]], boxes[leaves[len(leaves)-1]]
		inner := b.holds(first.x) && b.holds(last.x) && (first != b.first || last != b.last)
		if !inner && !b.holds(boxes[link.Gap].x) {
			continue
		}
		if gap.x > b.right || gap == b.first {
			return b.right - b.last.portWidth/2
		}
		return b.left + b.first.portWidth/2
	}
	return (b.left + b.right) / 2
}

// spreadPorts moves apart the ends that would meet, in an order that lets their wires nest.
func (g *wiring) spreadPorts() {
	type end struct {
		*port
		reach float64
	}
	var ends []end
	for _, w := range g.wires {
		ends = append(ends, end{&w.from, w.to.x - w.from.x}, end{&w.to, w.from.x - w.to.x})
	}
	slices.SortStableFunc(ends, func(a, b end) int {
		if a.x == b.x && (a.reach < 0) == (b.reach < 0) {
			return cmp.Compare(b.reach, a.reach)
		}
		return cmp.Or(cmp.Compare(a.x, b.x), cmp.Compare(a.reach, b.reach))
	})

	// Ends that crowd each other form a run, which is centred on the mean of their wishes.
	type run struct{ count, sum float64 }
	start := func(r run) float64 { return r.sum/r.count - (r.count-1)*portSpace/2 }
	var runs []run
	for _, e := range ends {
		r := run{1, e.x}
		for len(runs) > 0 {
			previous := runs[len(runs)-1]
			if start(previous)+previous.count*portSpace <= start(r) {
				break
			}
			r, runs = run{previous.count + r.count, previous.sum + r.sum}, runs[:len(runs)-1]
		}
		runs = append(runs, r)
	}
	for _, r := range runs {
		for i := range int(r.count) {
			ends[0].x, ends = start(r)+float64(i)*portSpace, ends[1:]
		}
	}
}

func (g *wiring) chooseLanes() {
	slices.SortStableFunc(g.wires, func(a, b *wire) int { return cmp.Compare(a.extent().length(), b.extent().length()) })
	floor := g.top
	for _, b := range g.braces {
		floor = max(floor, b.y)
	}
	for i, w := range g.wires {
		w.lane = floor + firstLane
		for _, shorter := range g.wires[:i] {
			if shorter.reach().overlaps(w.reach()) {
				w.lane = max(w.lane, shorter.foot()+laneSpace)
			}
		}
		g.bottom = max(g.bottom, w.foot())
	}
}

// pieces cuts a level line wherever a wire passes through it, so that a crossing never looks like a joint.
func (g *wiring) pieces(line extent, y float64) []extent {
	const clearance = 3.5
	var cuts []float64
	for _, w := range g.wires {
		for _, p := range []port{w.from, w.to} {
			if line.holds(p.x) && p.y < y && y < w.lane {
				cuts = append(cuts, p.x)
			}
		}
	}
	slices.Sort(cuts)
	var pieces []extent
	for _, x := range cuts {
		pieces = append(pieces, extent{line.left, max(line.left, x-clearance)})
		line.left = min(x+clearance, line.right)
	}
	return append(pieces, line)
}
