package parser

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/lacuna/lacuna/engine/internal/kernel"
)

// A Shape gives the widths of the network. They are multiples of kernel.Panel.
type Shape struct {
	// Input is the width of a word: its frozen vector, then the sum of its learned features.
	Input int
	// Hidden is the width of one direction of each of the LSTM's Layers.
	Hidden, Layers int
	// Span and Sieve are the widths of a fencepost for the labels and for the sieve, which is absent at 0.
	Span, Sieve int
	// Seams tells whether words score the phrases in which they begin a child.
	Seams bool
}

// A tensor is a named matrix of weights. Its gradient exists only in training.
type tensor struct {
	name string
	kernel.Matrix
	gradient kernel.Matrix
}

// A linear layer of a loaded model has its weights in packed alone. In training, turned is their transpose.
type linear struct {
	weights, bias  *tensor
	packed, turned kernel.Packed
}

// A network holds the weights of the encoder and of the heads for tags, span labels and function tags.
type network struct {
	Shape
	features *tensor
	layers   [][2]lstm
	tags     *linear
	// posts and sieve give each word its shares in the fenceposts.
	posts, sieve *linear
	seams        *linear
	spanBias     *tensor
	labels       *linear
	// variants has one row for each way of adding function tags to a label.
	variants *tensor

	tensors []*tensor
	linears []*linear
}

// newNetwork lays out the tensors, and gives them no memory.
func newNetwork(shape Shape, words *lexicon, labels *labelSet) *network {
	n := &network{Shape: shape}
	n.features = n.newTensor("features", len(words.features.names), shape.Input-words.width)
	input, output := shape.Input, 2*shape.Hidden
	for i := range shape.Layers {
		var layer [2]lstm
		for d, direction := range []string{"forward", "backward"} {
			name := fmt.Sprintf("lstm%d.%s", i+1, direction)
			layer[d] = lstm{
				input:    n.newLinear(name+".input", input, 4*shape.Hidden),
				state:    n.newLinear(name+".state", shape.Hidden, 4*shape.Hidden),
				backward: d == 1,
			}
		}
		n.layers, input = append(n.layers, layer), output
	}
	n.tags = n.newLinear("tags", output, kernel.Padded(len(labels.tags.names)))
	n.posts = n.newLinear("posts", output, 4*shape.Span)
	n.spanBias = n.newTensor("span.bias", 1, shape.Span)
	n.labels = n.newLinear("labels", shape.Span, kernel.Padded(len(labels.chains.names)))
	n.variants = n.newTensor("variants", len(labels.variants.names), shape.Span)
	if shape.Sieve > 0 {
		n.sieve = n.newLinear("sieve", output, 4*shape.Sieve)
	}
	if shape.Seams {
		n.seams = n.newLinear("seams", output, shape.Span)
	}
	return n
}

func (n *network) newTensor(name string, rows, cols int) *tensor {
	t := &tensor{name: name, Matrix: kernel.Matrix{Rows: rows, Cols: cols, Stride: cols}}
	n.tensors = append(n.tensors, t)
	return t
}

func (n *network) newLinear(name string, in, out int) *linear {
	l := &linear{weights: n.newTensor(name+".weights", in, out), bias: n.newTensor(name+".bias", 1, out)}
	n.linears = append(n.linears, l)
	return l
}

// isInner tells whether a tensor is a matrix that neither reads features nor scores classes.
func (n *network) isInner(t *tensor) bool {
	return slices.ContainsFunc(n.linears, func(l *linear) bool { return l.weights == t && l != n.tags && l != n.labels })
}

// initialise draws the first weights, and opens the forget gates.
func (n *network) initialise(random *rand.Rand) {
	for _, t := range n.tensors {
		t.Reset(t.Rows, t.Cols)
	}
	draw := func(t *tensor, deviation float64) {
		for i := range t.Data {
			t.Data[i] = float32(deviation * random.NormFloat64())
		}
	}
	draw(n.features, 0.05)
	for _, l := range n.linears {
		draw(l.weights, 0.7/math.Sqrt(float64(l.weights.Rows)))
	}
	for _, layer := range n.layers {
		for _, l := range layer {
			_, forget, _, _ := quarters(l.input.bias.Data)
			for i := range forget {
				forget[i] = 1
			}
		}
	}
}

// Operations returns how many multiplications and additions the products take for a sentence of this length,
// apart from the few that label spans.
func (m *Model) Operations(length int) (count int) {
	for _, l := range m.net.linears {
		if l != m.net.labels {
			count += 2 * (length + 2) * l.weights.Rows * l.weights.Cols
		}
	}
	return count
}

// apply sets y to x·weights + bias.
func (l *linear) apply(y *kernel.Matrix, x kernel.Matrix) {
	y.Resize(x.Rows, l.bias.Cols)
	for i := range y.Rows {
		copy(y.Row(i), l.bias.Data)
	}
	kernel.MulAdd(*y, x, &l.packed)
}

// factors are the two sides of the product that gives a layer's gradient.
type factors struct{ left, right kernel.Packed }

// learn adds to the layer's gradient, given its input x and the gradient dy of its output.
func (l *linear) learn(x, dy kernel.Matrix, sides *factors) {
	sides.left.Pack(x)
	sides.right.Pack(dy)
	kernel.MulAddTransposed(l.weights.gradient, &sides.left, &sides.right)
	for i := range dy.Rows {
		kernel.AddScaled(l.bias.gradient.Data, dy.Row(i), 1)
	}
}

func quarters(x []float32) (a, b, c, d []float32) {
	n := len(x) / 4
	return x[:n], x[n:][:n], x[2*n:][:n], x[3*n:][:n]
}
