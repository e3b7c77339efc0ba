package parser

import "github.com/lacuna/lacuna/engine/internal/kernel"

// An lstm is one direction of one layer. Its gates are in the order input, forget, output, candidate.
// It makes no use of the bias of state.
type lstm struct {
	input, state *linear
	backward     bool
}

// An lstmTrace holds the values of a forward pass, a row for each word of the batch.
type lstmTrace struct {
	gates, cell, squashed, hidden kernel.Matrix
	// previous is the hidden state that each word received, after dropout.
	previous kernel.Matrix
	zeros    kernel.Matrix
	dropout  dropout
}

// oldCell returns a sentence's cell at a position, which is zero outside it.
func (t *lstmTrace) oldCell(b *batch, sentence, at int) []float32 {
	if sentence < b.count(at) {
		return t.cell.Row(b.row(sentence, at))
	}
	return t.zeros.Data
}

// step returns the position read at the i-th step, and the one read before it.
func (l *lstm) step(i int, b *batch) (at, before int) {
	if l.backward {
		at = b.steps() - 1 - i
		return at, at + 1
	}
	return i, i - 1
}

// run needs the dropout of the trace to be drawn.
func (l *lstm) run(t *lstmTrace, x kernel.Matrix, b *batch) {
	width := l.state.weights.Rows
	l.input.apply(&t.gates, x)
	t.zeros.Reset(1, width)
	t.previous.Reset(x.Rows, width)
	for _, m := range []*kernel.Matrix{&t.cell, &t.squashed, &t.hidden} {
		m.Resize(x.Rows, width)
	}
	for i := range b.steps() {
		at, before := l.step(i, b)
		continuing := min(b.count(at), b.count(before))
		for s := range continuing {
			t.dropout.add(t.previous.Row(b.row(s, at)), t.hidden.Row(b.row(s, before)), s)
		}
		kernel.MulAdd(t.gates.Band(b.row(0, at), continuing), t.previous.Band(b.row(0, at), continuing), &l.state.packed)
		for s := range b.count(at) {
			row := b.row(s, at)
			kernel.Cell(t.gates.Row(row), t.oldCell(b, s, before), t.cell.Row(row), t.squashed.Row(row), t.hidden.Row(row))
		}
	}
}

// lstmScratch is the working memory of backpropagation through time.
type lstmScratch struct {
	// cell and hidden carry each sentence's gradients from one step to the one before.
	cell, hidden kernel.Matrix
	sides        factors
	counts       []byte
}

// learn takes the gradient dy of the hidden states, and leaves that of the gates' inputs in the place of the gates.
func (l *lstm) learn(t *lstmTrace, x, dy kernel.Matrix, b *batch, scratch *lstmScratch) {
	width := t.hidden.Cols
	scratch.cell.Reset(b.count(0), width)
	scratch.hidden.Reset(b.count(0), width)
	for i := b.steps() - 1; i >= 0; i-- {
		at, before := l.step(i, b)
		continuing := min(b.count(at), b.count(before))
		for s := range b.count(at) {
			row := b.row(s, at)
			t.dropout.add(dy.Row(row), scratch.hidden.Row(s), s)
			kernel.GateGradients(t.gates.Row(row), scratch.cell.Row(s), dy.Row(row), t.squashed.Row(row), t.oldCell(b, s, before))
		}
		clear(scratch.hidden.Data[:b.count(at)*width])
		kernel.MulAdd(scratch.hidden.Band(0, continuing), t.gates.Band(b.row(0, at), continuing), &l.state.turned)
	}
	l.input.learn(x, t.gates, &scratch.sides)
	scratch.sides.left.Pack(t.previous)
	kernel.MulAddTransposed(l.state.weights.gradient, &scratch.sides.left, &scratch.sides.right)
}
