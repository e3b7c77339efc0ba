//go:build !purego

package kernel

import "sync"

// A quad is four signed bytes that are adjacent along a product's depth. On the left side each has 128 added.
type quad [4]byte

// quads holds a narrow matrix in the order of [Packed.pairs].
type quads struct {
	values []quad
	// starts are the sums that take back what the left side has added.
	starts []int32
	// AVX2 adds up in 16 bits, each for half of a quad. runs says for each panel over how many quads that cannot overflow.
	runs []int
}

// A quadTile is a [tile] of quads.
type quadTile struct {
	c, scales    *float32
	a, b         *quad
	starts       *int32
	cStep, aStep int
	quads, run   int
}

// longestRun divides the depth in quads of every matrix.
const longestRun = Panel / 4

// emptied keeps only the memory.
func (q quads) emptied() quads { return quads{values: q.values[:0]} }

func (p *Packed) packQuads(counts []byte, cols int) bool {
	if !hasAVX2 {
		return false
	}
	p.rows, p.cols = len(counts)/cols, cols
	depth := p.rows / 4
	q := quads{values: grown(p.quads.values, depth*cols), starts: make([]int32, cols)}
	for j := 0; j < cols; j += Panel {
		panel := q.values[j*depth:][:depth*Panel]
		for k := range depth {
			row := func(i int) *[Panel]byte { return (*[Panel]byte)(counts[(4*k+i)*cols+j:]) }
			interleaveAVX2((*[Panel]quad)(panel[k*Panel:]), row(0), row(1), row(2), row(3))
		}
		run := longestRun
		for !measureAVX2(&panel[0], depth, run, &q.starts[j]) {
			run /= 2
		}
		q.runs = append(q.runs, run)
	}
	p.quads = q
	return true
}

type leftQuads struct {
	values []quad
	scales [blockRows]float32
}

var leftsOfQuads = sync.Pool{New: func() any { return new(leftQuads) }}

// mulAdd does the work of [MulAdd] for at most blockRows, if b is held as quads.
func (q *quads) mulAdd(c, a Matrix, b *Packed) bool {
	if len(q.values) == 0 {
		return false
	}
	left, depth := leftsOfQuads.Get().(*leftQuads), b.rows/4
	defer leftsOfQuads.Put(left)
	left.values = grown(left.values, a.Rows*depth)
	for i := range a.Rows {
		row := a.Row(i)
		step := b.stepOf(row)
		roundQuadsAVX2(&left.values[i*depth], &row[0], len(row), 1/step)
		left.scales[i] = step * b.step
	}
	// Tiles run unchecked.
	_ = c.Row(c.Rows - 1)
	t := quadTile{cStep: 4 * c.Stride, aStep: 4 * depth, quads: depth}
	for panel, run := range q.runs {
		j := panel * Panel
		t.b, t.starts, t.run = &q.values[j*depth], &q.starts[j], run
		for i := 0; i < c.Rows; {
			t.c, t.a, t.scales = &c.Data[i*c.Stride+j], &left.values[i*depth], &left.scales[i]
			i += t.do(c.Rows - i)
		}
	}
	return true
}

// do does as many of the rows left as fit in the registers, and returns how many that was.
func (t *quadTile) do(left int) int {
	switch {
	case hasVNNI && left >= 8:
		eightQuadRowsVNNI(t)
		return 8
	case left >= 4:
		fourQuadRowsAVX2(t)
		return 4
	}
	oneQuadRowAVX2(t)
	return 1
}

//go:noescape
func eightQuadRowsVNNI(t *quadTile)

//go:noescape
func fourQuadRowsAVX2(t *quadTile)

//go:noescape
func oneQuadRowAVX2(t *quadTile)

//go:noescape
func roundQuadsAVX2(to *quad, values *float32, count int, scale float32)

//go:noescape
func interleaveAVX2(to *[Panel]quad, r0, r1, r2, r3 *[Panel]byte)

// measureAVX2 sets a panel's starts, and tells whether runs of this length are safe.
//
//go:noescape
func measureAVX2(panel *quad, depth, run int, starts *int32) bool
