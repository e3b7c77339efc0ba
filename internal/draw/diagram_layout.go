package draw

import (
	"math"
	"slices"
	"strings"
)

var (
	railFace  = face{size: 17}
	slantFace = face{size: 15}
	joinFace  = face{size: 13, italic: true}

	rightwards, downwards, upwards = point{1, 0}, point{0, 1}, point{0, -1}
	slantwards                     = heading(55)
)

const (
	slotPadding   = 14
	dividerHeight = 25
	// slantStart keeps the first letter on a slant clear of the line that the slant hangs from.
	slantStart   = 17
	slantSpacing = 28
	forkWidth    = 26
	stepHeight   = 11
	stiltHeight  = 44
	// laneLength is longer than any diagram is high, but a lane stays finite so that sliding along it ends.
	laneLength = 4000
)

// ends says which long lines will meet a rail at its verb: one from above, one that goes down.
type ends struct{ above, below bool }

func sketchDiagram(d Diagram) *sketch {
	whole := &sketch{}
	var foot point
	for i, clause := range d.Clauses {
		s := sketchRail(clause, ends{i > 0, i < len(d.Clauses)-1}, false)
		s.tie()
		s.drop(laneTrait)
		at := point{}
		if i > 0 {
			at = whole.step(foot, d.Joins[i-1], s)
		}
		whole.add(s, at)
		foot = at.plus(s.verb())
	}
	low, _ := whole.bounds()
	x := 0.0
	for _, aside := range d.Asides {
		s := sketchRail(aside, ends{}, false)
		s.tie()
		_, high := s.bounds()
		whole.add(s, point{x, low.y - high.y - 12})
		x += high.x + 2*slotPadding
	}
	return whole
}

// verb is where long lines meet a rail. It is the last foot, as those of forks and lower rails are added first.
func (s *sketch) verb() point {
	if len(s.foot) == 0 {
		return point{}
	}
	return s.foot[len(s.foot)-1]
}

// step joins foot to the verb of the next clause, and returns that clause's place below all that is drawn.
func (s *sketch) step(foot point, join string, next *sketch) point {
	_, high := s.bounds()
	low, _ := next.bounds()
	level, width := high.y+30, joinFace.width(join)+2*slotPadding
	at := point{0, level + 14 - low.y}
	if math.Abs(next.verb().x-foot.x) < width {
		at.x = foot.x + width - next.verb().x
	}
	end := at.plus(next.verb())
	s.line(dashedTrait, foot, point{foot.x, level})
	s.line(solidTrait, point{foot.x, level}, point{end.x, level})
	s.line(dashedTrait, point{end.x, level}, end)
	s.write(join, joinFace, point{(foot.x+end.x-width)/2 + slotPadding, level}, rightwards)
	return at
}

func sketchRail(r Rail, e ends, attached bool) *sketch {
	s, _ := measureRail(r, e, attached, false)
	return s
}

// measureRail starts a rail at the origin and says where it ends. A fork closes on each side where a line goes on.
func measureRail(r Rail, e ends, joinedLeft, joinedRight bool) (s *sketch, end float64) {
	s = &sketch{}
	if r.Lead != "" {
		start := slantwards.times(-slantFace.width(r.Lead) - 13)
		s.line(solidTrait, start, point{})
		s.write(r.Lead, slantFace, start.plus(slantwards.times(2)), slantwards)
		joinedLeft = true
	}
	// The level line is added last, since all else starts from it.
	level := &sketch{}
	var feet []point
	verb := max(0, slices.IndexFunc(r.Slots, func(slot *Slot) bool { return slot.Verb }))
	for i, slot := range r.Slots {
		own := ends{}
		if i == verb {
			own = e
		}
		p := sketchSlot(slot, own, joinedLeft || i > 0 || own != ends{}, joinedRight || i < len(r.Slots)-1)
		at := s.slide(p.sketch, point{end, 0}, rightwards)
		if at.x > end {
			level.line(solidTrait, point{end, 0}, at)
		}
		s.add(p.sketch, at)
		level.add(p.level, at)
		if i == verb {
			feet = append(feet, at.plus(p.meeting))
		}
		end = at.x + p.width
	}
	s.add(level, point{})
	s.foot = feet
	return s, end
}

// A piece is a slot, drawn from the origin.
type piece struct {
	*sketch
	level   *sketch
	width   float64
	meeting point
}

func sketchSlot(slot *Slot, e ends, joinedLeft, joinedRight bool) piece {
	p := piece{sketch: &sketch{}, level: &sketch{}}
	switch slot.Divider {
	case Crossing:
		p.line(solidTrait, point{0, -dividerHeight}, point{0, 15})
	case Upright:
		p.line(solidTrait, point{0, -dividerHeight}, point{})
	case Leaning:
		p.line(solidTrait, point{-15, -dividerHeight}, point{})
	}
	if e != (ends{}) {
		p.meeting, p.width = point{16, 0}, 16
		p.level.line(solidTrait, point{}, p.meeting)
	}
	if e.above {
		p.line(laneTrait, p.meeting, p.meeting.plus(upwards.times(laneLength)))
	}
	if e.below {
		p.line(laneTrait, p.meeting, p.meeting.plus(downwards.times(laneLength)))
	}
	start := p.width
	switch {
	case len(slot.Fork) > 0:
		p.fork(slot, joinedLeft, joinedRight)
	case slot.Raised != nil:
		p.raise(*slot.Raised)
		p.extend(p.hang(slot.Below, start))
	default:
		p.word(slot)
	}
	if slot.Over != "" {
		p.float(slot.Over, (start+p.width)/2)
	}
	return p
}

// extend lengthens the level line.
func (p *piece) extend(to float64) {
	if to > p.width {
		p.level.line(solidTrait, point{p.width, 0}, point{to, 0})
		p.width = to
	}
}

func (p *piece) word(slot *Slot) {
	start, text := p.width, slot.Text
	if stem, ending, found := cutGerund(text); found && slot.Shape == Stepped {
		corner := point{start + slotPadding + railFace.width(stem) + 4, -stepHeight}
		p.write(stem, railFace, point{start + slotPadding, -stepHeight}, rightwards)
		p.write(ending, railFace, point{corner.x + 4, 0}, rightwards)
		p.level.line(solidTrait, point{start, 0}, point{start, -stepHeight}, corner, point{corner.x, 0})
		p.width = corner.x
		p.extend(max(corner.x+6+railFace.width(ending)+slotPadding, p.hang(slot.Below, corner.x-6)))
		return
	}
	width := railFace.width(text)
	p.extend(max(start+width+2*slotPadding, p.hang(slot.Below, start)))
	// A word stands over its first modifiers, however far the line runs on.
	left := start + min((p.width-start-width)/2, 2*slotPadding)
	if slot.Shape == Bent {
		left = start + 9
	}
	p.write(text, railFace, point{left, 0}, rightwards)
	if slot.Target {
		p.top = append(p.top, point{left + width/2, -dividerHeight + 2})
	}
}

// cutGerund parts "swimming fast" into "swimm" and "ing fast".
func cutGerund(text string) (stem, ending string, found bool) {
	first, _, _ := strings.Cut(text, " ")
	if stem, found = strings.CutSuffix(first, "ing"); !found || stem == "" {
		return "", "", false
	}
	return stem, text[len(stem):], true
}

// hang puts hangers under the level line, to the right of x, and returns how far the line must reach.
func (p *piece) hang(hangers []*Hanger, x float64) float64 {
	x += slotPadding
	reach, previous := 0.0, 0.0
	for i, h := range hangers {
		joined := h.Join != "" && i > 0
		s := sketchHanger(h, joined || i+1 < len(hangers) && hangers[i+1].Join != "")
		if joined {
			x = max(x, previous+joinFace.width(h.Join)+30)
		}
		at := p.slide(s, point{x, 0}, rightwards)
		p.add(s, at)
		if joined {
			tie := slantwards.times(27)
			p.line(dashedTrait, tie.plus(point{previous, 0}), tie.plus(at))
			p.write(h.Join, joinFace, tie.plus(point{(previous+at.x-joinFace.width(h.Join))/2 - 5, 1}), rightwards)
		}
		previous, x, reach = at.x, at.x+slantSpacing, at.x+slotPadding+4
	}
	return reach
}

// sketchHanger hangs from the origin. A lowered one leaves room for the word that joins it to its neighbour.
func sketchHanger(h *Hanger, lowered bool) *sketch {
	s := &sketch{}
	if h.Clause != nil {
		s.tethers = []tether{{point{}, h}}
		s.line(tetherLane, downwards.times(150), point{}, slantwards.times(150))
		return s
	}
	start, text := float64(slantStart), h.Text
	if lowered {
		start += 26
	}
	rail := h.Rail
	if rail != nil && len(rail.Slots) > 0 && rail.Slots[0].Shape == Bent {
		rail = bend(*rail)
	}
	s.write(text, slantFace, slantwards.times(start), slantwards)
	length := start + max(slantFace.width(text), 12) + 8
	if rail != nil {
		length += 8
	}
	slant := &sketch{}
	slant.line(solidTrait, point{}, slantwards.times(length))
	at := slantwards.times(start + 6)
	for _, sub := range h.Below {
		aside := slantwards.over().times(-27)
		taken := &sketch{traits: slices.Concat(s.traits, slant.traits)}
		branch := sketchHanger(sub, false)
		at = taken.slide(branch, at.plus(aside), slantwards).minus(aside)
		s.add(branch, at.plus(aside))
		s.line(solidTrait, at, at.plus(aside))
		length = max(length, at.norm()+8)
	}
	if rail != nil {
		below := sketchRail(*rail, ends{}, true)
		below.foot = nil
		low, _ := below.bounds()
		length = max(length, (slantStart/2-low.y)/slantwards.y)
		length = s.slide(below, slantwards.times(length), slantwards).norm()
		s.add(below, slantwards.times(length))
		if rail == h.Rail {
			length += 9
		}
	}
	s.line(solidTrait, point{}, slantwards.times(length))
	if h.Target {
		s.top = append(s.top, slantwards.times(start+10).plus(slantwards.over().times(-12)))
	}
	return s
}

// bend moves a participle's stem, or else its first half, onto the slant, so that the word turns the corner.
func bend(r Rail) *Rail {
	slot := *r.Slots[0]
	word, _, _ := strings.Cut(slot.Text, " ")
	letters := []rune(word)
	first := string(letters[:len(letters)/2])
	for _, ending := range [...]string{"ing", "ed", "en"} {
		if stem, found := strings.CutSuffix(word, ending); found && stem != "" {
			first = stem
		}
	}
	slot.Text = slot.Text[len(first):]
	return &Rail{Lead: first, Slots: append([]*Slot{&slot}, r.Slots[1:]...)}
}

func (p *piece) fork(slot *Slot, joinedLeft, joinedRight bool) {
	tines := &sketch{}
	var starts, finishes []point
	y, inset, width := 0.0, 0.0, 0.0
	branches := make([]*sketch, len(slot.Fork))
	for i, branch := range slot.Fork {
		s, end := measureRail(branch, ends{}, true, joinedRight)
		s.foot = nil
		last := i == len(slot.Fork)-1
		if !last {
			// A dashed line from here could leave the fork only by crossing it.
			s.tie()
		}
		low, high := s.bounds()
		if i > 0 {
			_, above := branches[i-1].bounds()
			rise := above.y - low.y + 12
			if last {
				rise = max(rise, joinFace.width(slot.Join)+18)
			}
			y += max(rise, 42)
		}
		inset, width = max(inset, -low.x-lineRoom), max(width, end)
		if !last {
			width = max(width, high.x)
		}
		branches[i], starts, finishes = s, append(starts, point{0, y}), append(finishes, point{end, y})
	}
	const joinRoom = 18
	joinLeft := joinedLeft || !joinedRight
	if joinLeft {
		inset += joinRoom
	}
	width += inset
	if !joinLeft {
		width += joinRoom
	}
	for i, s := range branches {
		tines.add(s, starts[i].plus(point{inset, 0}))
		tines.line(solidTrait, starts[i], starts[i].plus(point{inset, 0}))
		tines.line(solidTrait, finishes[i].plus(point{inset, 0}), point{width, starts[i].y})
		if joinLeft {
			tines.line(solidTrait, point{-forkWidth, y / 2}, starts[i])
		}
		if joinedRight {
			tines.line(solidTrait, point{width, starts[i].y}, point{width + forkWidth, y / 2})
		}
	}
	bar, text := 0.0, float64(joinRoom)
	if !joinLeft {
		bar, text = width, width
	}
	tines.line(dashedTrait, point{bar, 0}, point{bar, y})
	middle := (y + starts[max(0, len(starts)-2)].y) / 2
	tines.write(slot.Join, joinFace, point{text, middle + joinFace.width(slot.Join)/2}, upwards)

	// What modifies all the branches hangs from the line before them.
	p.extend(p.hang(slot.Below, p.width))
	lead := 0.0
	if joinLeft {
		lead = forkWidth
		p.extend(p.width + 10)
	}
	at := p.slide(tines, point{p.width + lead, -y / 2}, rightwards)
	if at.x-lead > p.width {
		p.extend(at.x - lead)
	}
	p.add(tines, at)
	if slot.Target {
		p.top = append(p.top, at.plus(point{4, 0}))
	}
	p.width = at.x + width
	if joinedRight {
		p.width += forkWidth
		p.extend(p.width + 12)
	}
}

func (p *piece) raise(r Rail) {
	s := sketchRail(r, ends{below: true}, false)
	s.tie()
	s.drop(laneTrait)
	low, high := s.bounds()
	foot := s.verb()
	s.foot = nil
	// The rail clears the words and dividers of this one, so it may overhang them.
	height := max(stiltHeight+8, high.y+dividerHeight+10)
	const leg = 10
	s.line(solidTrait, foot, point{foot.x, height - 1.5*leg})
	s.line(solidTrait, point{foot.x - leg, height}, point{foot.x, height - 1.5*leg}, point{foot.x + leg, height})
	at := p.slide(s, point{p.width + max(2*slotPadding-foot.x, -low.x-slotPadding), -height}, rightwards)
	p.add(s, at)
	p.extend(at.x + foot.x + 2*slotPadding)
}

// float sets a word on a short line above the piece.
func (p *piece) float(text string, x float64) {
	s, width := &sketch{}, slantFace.width(text)
	s.write(text, slantFace, point{-width / 2, 0}, rightwards)
	s.line(solidTrait, point{-width/2 - 8, 0}, point{width/2 + 8, 0})
	at := p.slide(s, point{max(x, p.meeting.x+width/2+16), -dividerHeight - 20}, upwards)
	p.add(s, at)
	p.line(dashedTrait, at, point{at.x, -dividerHeight + 2})
}

// tetherAngles are tried in turn. The first is that of every other slant.
var tetherAngles = [...]float64{55, 90, 38, 25, 115, 140, 155}

// tie places the clauses that the sketch's tethers lead to, each where its dashed line is short and crosses least.
func (s *sketch) tie() {
	tethers := s.tethers
	s.tethers = nil
	for waiting, t := range slices.Backward(tethers) {
		// The way straight down stays open for those still to be tied.
		s.drop(tetherLane)
		for _, other := range tethers[:waiting] {
			if other.at.x < t.at.x {
				s.line(tetherLane, other.at, other.at.plus(downwards.times(laneLength)))
			}
		}
		clause := sketchRail(*t.hanger.Clause, ends{}, false)
		clause.tie()
		end := clause.verb()
		if len(clause.top) > 0 {
			end = clause.top[0]
		}
		clause.top, clause.foot = nil, nil
		var best *sketch
		var bestEnd point
		least := math.Inf(1)
		for i, angle := range tetherAngles {
			placed, at := s.reach(t, clause, end, heading(angle), least)
			along := heading(angle).times(9)
			line := capsule{t.at.plus(along), at.minus(along), 3}
			cost := at.minus(t.at).norm() + s.obstruction(line) + clause.obstruction(line.moved(end.minus(at))) + 25*float64(i)
			if cost < least {
				best, bestEnd, least = placed, at, cost
			}
		}
		s.add(best, bestEnd)
		s.line(dashedTrait, t.at, bestEnd)
	}
}

// reach returns a clause with the word on its dashed line, drawn about the line's end, and the nearest free place
// for that end. It gives up at a place further off than the limit.
func (s *sketch) reach(t tether, clause *sketch, end, direction point, limit float64) (*sketch, point) {
	placed, word := &sketch{}, &sketch{}
	placed.add(clause, end.times(-1))
	width := slantFace.width(t.hanger.Text)
	if direction.x >= 0 {
		word.write(t.hanger.Text, slantFace, direction.times(-width), direction)
	} else {
		word.write(t.hanger.Text, slantFace, point{}, direction.times(-1))
	}
	back := placed.slide(word, direction.times(-10), direction.times(-1))
	placed.add(word, back)
	// A margin round the lower clause keeps it from looking like part of the upper one.
	padded := &sketch{traits: slices.Clone(placed.traits)}
	for i := range padded.traits {
		padded.traits[i].radius += 9
	}
	length := max(back.norm()+width+slantStart, 44)
	for length <= limit && s.meets(padded, t.at.plus(direction.times(length))) {
		length += 2 * slideStep
	}
	return placed, t.at.plus(direction.times(length))
}
