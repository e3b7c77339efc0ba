package parser

import "github.com/lacuna/lacuna/engine/internal/kernel"

// posts turns the words of a batch into fenceposts. Fencepost i of a sentence lies between its framed words i and i+1.
type posts struct {
	// shares gives each word four: in the fencepost after it, as a span's start and as its end, then in the one before it.
	shares kernel.Matrix
	// starts and ends have a row for each fencepost of the sentence in focus.
	starts, ends kernel.Matrix
}

func (p *posts) clear(b *batch, sentence int) {
	count := len(b.sentences[sentence]) - 1
	p.starts.Reset(count, p.shares.Cols/4)
	p.ends.Reset(count, p.shares.Cols/4)
}

// focus sums the shares of one sentence.
func (p *posts) focus(b *batch, sentence int) {
	p.clear(b, sentence)
	for i := range p.starts.Rows {
		startLeft, endLeft, startRight, endRight := p.sharesIn(b, sentence, i)
		copy(p.starts.Row(i), startLeft)
		copy(p.ends.Row(i), endLeft)
		kernel.AddScaled(p.starts.Row(i), startRight, 1)
		kernel.AddScaled(p.ends.Row(i), endRight, 1)
	}
}

// scatter takes gradients back through focus.
func (p *posts) scatter(b *batch, sentence int) {
	for i := range p.starts.Rows {
		startLeft, endLeft, startRight, endRight := p.sharesIn(b, sentence, i)
		copy(startLeft, p.starts.Row(i))
		copy(startRight, p.starts.Row(i))
		copy(endLeft, p.ends.Row(i))
		copy(endRight, p.ends.Row(i))
	}
}

func (p *posts) sharesIn(b *batch, sentence, post int) (startLeft, endLeft, startRight, endRight []float32) {
	startLeft, endLeft, _, _ = quarters(p.shares.Row(b.row(sentence, post)))
	_, _, startRight, endRight = quarters(p.shares.Row(b.row(sentence, post+1)))
	return startLeft, endLeft, startRight, endRight
}
