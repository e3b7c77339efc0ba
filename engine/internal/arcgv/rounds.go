package arcgv

import (
	"math"
	"math/bits"
	"slices"
)

const (
	// shortlistSize is how many subtrees compete from round to round: one for each bit of a cell's mask.
	shortlistSize = 64
	// The cache is ranked anew once the shortlist's best gain has fallen to this share of its first.
	spentShare = 0.5
	// perfectEdge is an edge of 1, but for rounding.
	perfectEdge = 1 - 1e-12
	// perfectAlpha is the vote of a perfect stump. The paper's 1 would read as odds of only 7 to 1.
	perfectAlpha = 4
)

// A cell is the examples of one class that hold the same subtrees of the shortlist. Rounds treat them all alike,
// so a round costs a pass over the cells and not over the examples.
type cell struct {
	mask uint64
	// y is the class, +1 or -1, and weight the sum of y*d.
	y, weight float64
	// worst is the smallest y*f(x) when the cell was made, and gained is what all have gained since.
	worst, gained float64
}

// boost runs rounds on the head of the ranked cache, and reports whether there were any.
func (b *booster) boost() bool {
	shortlist := []*candidate{b.chosen[0]}
	for _, c := range b.cache {
		if c != shortlist[0] && len(shortlist) < shortlistSize {
			shortlist = append(shortlist, c)
		}
	}
	cells := b.partition(shortlist)
	before := b.Report.Rounds
	for floor := max(spentShare*b.cache[0].gain, spentShare*b.MinGain); !b.done(); {
		if !b.round(shortlist, cells, floor) {
			break
		}
	}
	factors := make([]float64, len(cells))
	for i, c := range cells {
		factors[i] = math.Exp(-c.gained)
	}
	for i, c := range b.cellOf {
		b.margins[i] += cells[c].gained
		b.growths[i] *= factors[c]
		growth := b.growths[i]
		if b.Logistic {
			growth = 2 / (1 + 1/growth)
		}
		b.weights[i] = cells[c].y * b.examples[i].Weight * growth
	}
	if b.Perfect {
		for i := range b.margins {
			b.margins[i] = perfectAlpha
		}
	}
	return b.Report.Rounds > before
}

// partition sorts the examples into cells, and leaves the number of each one's cell in cellOf.
func (b *booster) partition(shortlist []*candidate) []cell {
	type part struct {
		mask uint64
		// heir is the part that took those of its examples that hold the subtree at hand, or an earlier one.
		heir, cell int32
	}
	parts := []part{{mask: 1}, {mask: 1}}
	for i, positive := range b.positive {
		b.cellOf[i] = 0
		if positive {
			b.cellOf[i] = 1
		}
	}
	for bit := 1; bit < len(shortlist); bit++ {
		fresh := int32(len(parts))
		for _, i := range shortlist[bit].holders {
			p := b.cellOf[i]
			if parts[p].heir < fresh {
				parts[p].heir = int32(len(parts))
				parts = append(parts, part{mask: parts[p].mask | 1<<bit})
			}
			b.cellOf[i] = parts[p].heir
		}
	}
	var cells []cell
	for i, p := range b.cellOf {
		if parts[p].cell == 0 {
			cells = append(cells, cell{mask: parts[p].mask, y: math.Copysign(1, b.weights[i]), worst: b.margins[i]})
			parts[p].cell = int32(len(cells))
		}
		b.cellOf[i] = parts[p].cell - 1
		c := &cells[b.cellOf[i]]
		c.weight += b.weights[i]
		c.worst = min(c.worst, b.margins[i])
	}
	return cells
}

// round is steps a to g of the paper's algorithm. It does nothing, and returns false, if no gain exceeds floor.
func (b *booster) round(shortlist []*candidate, cells []cell, floor float64) bool {
	var sums [shortlistSize]float64
	var total float64
	worst := math.Inf(1)
	for i := range cells {
		c := &cells[i]
		total += c.y * c.weight
		if margin := c.worst + c.gained; margin < worst {
			worst = margin
		}
		for mask := c.mask; mask != 0; mask &= mask - 1 {
			sums[bits.TrailingZeros64(mask)%shortlistSize] += c.weight
		}
	}
	best, gain := 0, 0.0
	for i := range shortlist {
		if g := 2*sums[i] - sums[0]; math.Abs(g) > math.Abs(gain) {
			best, gain = i, g
		}
	}
	if math.Abs(gain) <= floor {
		return false
	}
	alpha := b.step(math.Abs(gain)/total, worst)
	if alpha <= 0 {
		return false
	}
	b.Report.Rounds++
	b.alphaSum += alpha
	alpha = math.Copysign(alpha, gain)
	if c := shortlist[best]; c.alpha == 0 && !slices.Contains(b.chosen, c) {
		b.chosen = append(b.chosen, c)
	}
	shortlist[best].alpha += alpha

	shrink, grow := math.Exp(-alpha), math.Exp(alpha)
	for i := range cells {
		if c := &cells[i]; (c.mask>>best&1 == 1) == (c.y > 0) {
			c.weight *= shrink
			c.gained += alpha
		} else {
			c.weight *= grow
			c.gained -= alpha
		}
	}
	return true
}

// step returns the weight of a stump with this edge. A perfect stump replaces all before it.
func (b *booster) step(edge, worstMargin float64) float64 {
	if edge >= perfectEdge {
		for _, c := range b.chosen {
			c.alpha = 0
		}
		b.Perfect = true
		return perfectAlpha
	}
	var target float64
	switch {
	case b.Rule == AdaBoostStar:
		b.minEdge = min(b.minEdge, edge)
		target = b.minEdge - b.Nu
	case b.alphaSum > 0:
		target = worstMargin / b.alphaSum
	}
	if target <= 0 {
		return math.Atanh(edge)
	}
	b.Corrected++
	b.Term = math.Atanh(target)
	return math.Atanh(edge) - b.Term
}
