package kernel

import (
	"math"
	"slices"
)

// Products multiply 16-bit integers, which processors do twice as fast as floats. Each row on the left and each
// column on the right is scaled to a length of at most longest, so no value overflows 16 bits and, by Cauchy and
// Schwarz, no sum overflows 32. The sums are exact, so every form of a tile gives the same ones.
const longest = 32000

// stepFor returns the grid for vectors of at most this squared length.
func stepFor(square float32) float32 {
	return float32(math.Sqrt(float64(max(square, 1e-24)))) / longest
}

// A pair is two values that are adjacent along a product's depth. One instruction multiplies and adds both.
type pair [2]int16

// Packed is a side of a product: whole multiples of one step, stored panel by panel so that they are read in order.
type Packed struct {
	// A panel has a pair for each column of its first two rows, then of the next two, and so on.
	pairs      []pair
	rows, cols int
	step       float32
	// rowSteps and quads are set by PackCounts alone.
	rowSteps float32
	quads    quads
	// squares and spare are working memory.
	squares []float32
	spare   []pair
}

func grown[T float32 | pair | ~[4]byte](s []T, length int) []T {
	return slices.Grow(s[:0], length)[:length]
}

// depth returns how many pairs a column has.
func (p *Packed) depth() int { return (p.rows + 1) / 2 }

// at returns the place of a column's first pair. Its next is a Panel further on.
func (p *Packed) at(col int) int { return col/Panel*Panel*p.depth() + col%Panel }

func (p *Packed) resize(rows, cols int) {
	if cols%Panel != 0 {
		panic("kernel: width is not a whole number of panels")
	}
	p.rows, p.cols = rows, cols
	p.pairs = grown(p.pairs, p.depth()*cols)
}

// Pack makes p a rounded copy of m.
func (p *Packed) Pack(m Matrix) {
	p.resize(m.Rows, m.Cols)
	p.squares = grown(p.squares, m.Cols)
	clear(p.squares)
	for i := range m.Rows {
		AddProduct(p.squares, m.Row(i), m.Row(i))
	}
	p.step = stepFor(Greatest(p.squares))
	clear(p.squares)
	for k := range p.depth() {
		lower := p.squares
		if 2*k+1 < m.Rows {
			lower = m.Row(2*k + 1)
		}
		roundRows(p.pairs[k*Panel:], p.depth()*Panel, m.Row(2*k), lower, 1/p.step)
	}
}

// PackTransposed makes p a rounded copy of the transpose of m, whose sides are both whole panels.
func (p *Packed) PackTransposed(m Matrix) {
	p.resize(m.Cols, m.Rows)
	var square float32
	for j := range m.Rows {
		square = max(square, Dot(m.Row(j), m.Row(j)))
	}
	p.step, p.spare = stepFor(square), grown(p.spare, 4*p.depth())
	depth := p.depth()
	a, b, c, d := p.spare[:depth], p.spare[depth:][:depth], p.spare[2*depth:][:depth], p.spare[3*depth:][:depth]
	for j := 0; j < m.Rows; j += 4 {
		for i := range 4 {
			roundRow(p.spare[i*depth:], m.Row(j+i), 1/p.step)
		}
		columns := p.pairs[p.at(j):]
		for k := range a {
			to := (*[4]pair)(columns[k*Panel:])
			to[0], to[1], to[2], to[3] = a[k], b[k], c[k], d[k]
		}
	}
}
