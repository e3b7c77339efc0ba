// Package opinion is a second opinion on the questions of empty-node recovery. It is a network with one hidden layer,
// which sees what the stumps see, and also the span network's states at a few words. It errs in other places than they
// do, and its vote is weighed with theirs. Get a [Net] from [Train] or [Load], and call [Net.Hear].
package opinion

import (
	"github.com/lacuna/lacuna/engine/internal/arcgv"
	"github.com/lacuna/lacuna/engine/internal/kernel"
)

// A Case is what a question is asked of.
type Case struct {
	Tree arcgv.Tree
	// Words are rows of the sentence's states, or NoWord.
	Words [Places]int16
}

const (
	// Places is how many words a case points at.
	Places = 5
	NoWord = -1
)

// A Shape gives the sizes of a net. State, Gist and Hidden are multiples of kernel.Panel.
type Shape struct {
	// State is the width of a word's state, and Gist that of what is kept of it.
	State, Gist, Hidden int
	// Nodes counts those of the atlas, with its root.
	Nodes, Questions int
}

// A Net is safe for concurrent use.
type Net struct {
	Shape
	// gists turns a state into a gist, and places the gists of a case into its share of the hidden layer.
	gists, places kernel.Packed
	// nodes has each node's share of the hidden layer. That of the root, which every tree has, is the bias.
	nodes kernel.Matrix
	// answers has a row for each question, and biases a column.
	answers, biases kernel.Matrix
}

// A Hearing is a net at work on one sentence.
type Hearing struct {
	net                     *Net
	gists, gathered, hidden kernel.Matrix
}

// Hear takes a sentence's states, a row for each word.
func (n *Net) Hear(states kernel.Matrix) *Hearing {
	h := &Hearing{net: n}
	h.gists.Reset(states.Rows, n.Gist)
	kernel.MulAdd(h.gists, states, &n.gists)
	return h
}

// Consider turns to a case of the sentence.
func (h *Hearing) Consider(c Case) {
	n := h.net
	h.gathered.Reset(1, Places*n.Gist)
	c.gather(h.gathered.Data, h.gists)
	h.hidden.Resize(1, n.Hidden)
	copy(h.hidden.Data, n.nodes.Row(int(arcgv.Root)))
	for _, node := range c.Tree {
		kernel.AddScaled(h.hidden.Data, n.nodes.Row(int(node)), 1)
	}
	kernel.MulAdd(h.hidden, h.gathered, &n.places)
	rectify(h.hidden.Data)
}

// Vote answers a question about that case. Like the stumps' vote, it estimates half the log odds of a yes.
func (h *Hearing) Vote(question int) float64 {
	return float64(h.net.biases.Data[question]+kernel.Dot(h.hidden.Data, h.net.answers.Row(question))) / 2
}

// gather copies the gists of the case's words into a row of zeros.
func (c Case) gather(row []float32, gists kernel.Matrix) {
	for place, word := range c.Words {
		if word != NoWord {
			copy(row[place*gists.Cols:], gists.Row(int(word)))
		}
	}
}

func rectify(x []float32) {
	for i, v := range x {
		if v < 0 {
			x[i] = 0
		}
	}
}
