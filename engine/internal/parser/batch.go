package parser

import (
	"iter"
	"math/rand/v2"

	"github.com/lacuna/lacuna/engine/internal/kernel"
)

// A batch lays sentences out position by position, longest first, so that the words
// of one LSTM step are adjacent rows and nothing is padded.
type batch struct {
	sentences [][]word
	// firsts holds the first row of each position, and then the number of rows.
	firsts []int
}

// arrange takes sentences that are ordered from the longest down.
func (b *batch) arrange(sentences ...[]word) {
	b.sentences, b.firsts = sentences, append(b.firsts[:0], 0)
	count := len(sentences)
	for at := range sentences[0] {
		for len(sentences[count-1]) <= at {
			count--
		}
		b.firsts = append(b.firsts, b.firsts[at]+count)
	}
}

func (b *batch) steps() int { return len(b.firsts) - 1 }

func (b *batch) size() int { return b.firsts[b.steps()] }

// count returns how many sentences reach a position.
func (b *batch) count(at int) int {
	if at < 0 || at >= b.steps() {
		return 0
	}
	return b.firsts[at+1] - b.firsts[at]
}

func (b *batch) row(sentence, at int) int { return b.firsts[at] + sentence }

// rows yields every row with its sentence.
func (b *batch) rows() iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for at := range b.steps() {
			for s := range b.count(at) {
				if !yield(b.row(s, at), s) {
					return
				}
			}
		}
	}
}

// A dropout has one mask for each sentence, or none when its rate is zero.
type dropout struct{ masks kernel.Matrix }

func (d *dropout) draw(b *batch, width int, rate float32, random *rand.Rand) {
	if rate == 0 {
		d.masks.Reset(0, width)
		return
	}
	d.masks.Reset(len(b.sentences), width)
	for i := range d.masks.Data {
		if random.Float32() >= rate {
			d.masks.Data[i] = 1 / (1 - rate)
		}
	}
}

// add adds x, under the sentence's mask, to y.
func (d *dropout) add(y, x []float32, sentence int) {
	if d.masks.Rows == 0 {
		kernel.AddScaled(y, x, 1)
	} else {
		kernel.AddProduct(y, x, d.masks.Row(sentence))
	}
}

func (d *dropout) addAll(y, x kernel.Matrix, b *batch) {
	for row, sentence := range b.rows() {
		d.add(y.Row(row), x.Row(row), sentence)
	}
}
