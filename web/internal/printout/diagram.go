package printout

import (
	"math"

	"github.com/lacuna/lacuna/internal/draw"
)

// DiagramScale is the least at which a diagram's smallest word has eight points.
const DiagramScale = 0.83

// The room for a diagram on a page that is turned sideways.
const turnedWidth, turnedHeight = 930, 560

// Diagram returns a Reed-Kellogg diagram whole if it fits a page at [DiagramScale], upright or turned. Else it cuts out
// clauses and phrases, and leaves a letter in the place of each. The diagram's rails are changed.
func Diagram(d draw.Diagram) (pieces []Piece, turned bool) {
	upright := func(p draw.Picture) bool { return within(p, pageWidth, pageHeight) }
	if whole := draw.LiveDiagram(d); upright(whole) || within(whole, turnedWidth, turnedHeight) {
		return []Piece{{Picture: whole}}, !upright(whole)
	}
	cuts := map[*draw.Slot]draw.Rail{}
	for queue, names := []draw.Diagram{d}, []string{""}; len(pieces) < len(queue); {
		d, name := queue[len(pieces)], names[len(pieces)]
		for rail := nextCut(d); rail != nil && !upright(draw.LiveDiagram(d)); rail = nextCut(d) {
			mark := &draw.Slot{Text: widestName}
			cuts[mark], *rail = *rail, draw.Rail{Slots: []*draw.Slot{mark}}
		}
		all, _ := branchesOf(d)
		for _, b := range all {
			mark := b.rail.Slots[0]
			if cut, found := cuts[mark]; found {
				mark.Text = letter(len(queue) - 1)
				queue = append(queue, draw.Diagram{Description: "Part " + mark.Text + " of the diagram", Clauses: []draw.Rail{cut}})
				names = append(names, mark.Text)
			}
		}
		pieces = append(pieces, Piece{name, draw.LiveDiagram(d)})
	}
	return pieces, false
}

func within(p draw.Picture, width, height float64) bool {
	return p.Width*DiagramScale <= width && p.Height*DiagramScale <= height
}

// A branch is a rail that could be cut out of a diagram.
type branch struct {
	rail   *draw.Rail
	words  int
	clause bool
}

type branches []branch

func branchesOf(d draw.Diagram) (all branches, words int) {
	for i := range d.Clauses {
		words += all.add(&d.Clauses[i], true)
	}
	return all, words
}

// nextCut returns the rail that comes nearest to holding half of a diagram's words, and a clause for choice.
// It is nil if each rail but the base line has one word.
func nextCut(d draw.Diagram) (best *draw.Rail) {
	all, total := branchesOf(d)
	least := math.MaxInt
	for _, b := range all {
		cost := max(2*b.words-total, total-2*b.words)
		if !b.clause {
			cost += total / 2
		}
		if b.words > 1 && cost < least && (len(d.Clauses) > 1 || b.rail != &d.Clauses[0]) {
			best, least = b.rail, cost
		}
	}
	return best
}

// add lists a rail and those on and below it, and counts their words.
func (all *branches) add(rail *draw.Rail, clause bool) (words int) {
	if rail == nil {
		return 0
	}
	for _, slot := range rail.Slots {
		words += 1 + all.add(slot.Raised, true) + all.addHanging(slot.Below)
		for i := range slot.Fork {
			words += all.add(&slot.Fork[i], false)
		}
	}
	*all = append(*all, branch{rail, words, clause})
	return words
}

func (all *branches) addHanging(hangers []*draw.Hanger) (words int) {
	for _, h := range hangers {
		words += 1 + all.add(h.Clause, true) + all.add(h.Rail, false) + all.addHanging(h.Below)
	}
	return words
}
