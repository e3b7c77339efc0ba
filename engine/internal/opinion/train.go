package opinion

import (
	"math"
	"math/rand/v2"

	"github.com/lacuna/lacuna/engine/internal/arcgv"
	"github.com/lacuna/lacuna/engine/internal/kernel"
	"github.com/lacuna/lacuna/internal/tables"
)

// A Lesson is one sentence to learn from.
type Lesson struct {
	States   States
	Examples []Example
	Weight   float32
}

// An Example is a case, with the questions that were asked of it and those that were answered yes, a bit for each.
type Example struct {
	Case
	Asked, Yes uint64
}

// States are a sentence's, rounded to bytes so that a corpus's fit in memory.
type States struct {
	counts []byte
	width  int
	step   float32
}

// Keep rounds the states of a sentence.
func Keep(states kernel.Matrix) States {
	step := max(kernel.Peak(states.Data), 1e-7) / math.MaxInt8
	return States{kernel.AppendCounts(make([]byte, 0, len(states.Data)), states.Data, 1/step), states.Cols, step}
}

// Settings are the choices of a training run.
type Settings struct {
	Gist, Hidden int
	Epochs       int
	// Batch is the least number of cases in a step.
	Batch       int
	Rate, Decay float64
	// These are the rates of dropout.
	HideState, HideNode, HideUnit float32
}

// DefaultSettings returns those of the shipped model. A wider net, or several, gained nothing on held-out trees.
func DefaultSettings() Settings {
	return Settings{Gist: 64, Hidden: 32, Epochs: 10, Batch: 768, Rate: 0.003, Decay: 0.08, HideState: 0.33, HideNode: 0.25, HideUnit: 0.1}
}

const (
	warmUpSteps  = 50
	beta1, beta2 = 0.9, 0.999
)

// A parameter is a matrix of weights, with what AdamW keeps of it.
type parameter struct {
	kernel.Matrix
	gradient     kernel.Matrix
	mean, square []float32
}

type trainer struct {
	Settings
	net    Net
	random *rand.Rand
	// weights is in the order of Shape.matrices.
	weights [matrixCount]parameter
	steps   int

	// These have a row for each word of the batch,
	states, gists, dGists kernel.Matrix
	// and these for each case.
	gathered, dGathered, hidden, dHidden kernel.Matrix
	left, right, turned                  kernel.Packed
}

// Train learns from at least one lesson, on an atlas of so many nodes, and returns the tables that [Load] reads.
// They depend on nothing but the arguments.
func Train(lessons []Lesson, nodes, questions int, s Settings) tables.Set {
	shape := Shape{lessons[0].States.width, s.Gist, s.Hidden, nodes, questions}
	t := &trainer{Settings: s, net: Net{Shape: shape}, random: rand.New(rand.NewPCG(1, 1))}
	t.initialise()
	for epoch := range s.Epochs {
		var batch []Lesson
		cases := 0
		for done, i := range t.random.Perm(len(lessons)) {
			batch = append(batch, lessons[i])
			if cases += len(lessons[i].Examples); cases >= s.Batch || done == len(lessons)-1 {
				t.learn(batch, cases)
				t.update((float64(epoch) + float64(done)/float64(len(lessons))) / float64(s.Epochs))
				batch, cases = batch[:0], 0
			}
		}
	}
	var weights [matrixCount]kernel.Matrix
	for i, p := range t.weights {
		weights[i] = p.Matrix
	}
	return store(shape, weights)
}

func (t *trainer) initialise() {
	for i, m := range t.net.matrices() {
		p := &t.weights[i]
		p.Reset(m.rows, m.cols)
		p.gradient.Reset(m.rows, m.cols)
		p.mean, p.square = make([]float32, len(p.Data)), make([]float32, len(p.Data))
		// A node that is seldom seen stays near zero, and so takes little room in a pack.
		if i != nodeMatrix && i != biasMatrix {
			for k := range p.Data {
				p.Data[k] = float32(0.5 * t.random.NormFloat64() / math.Sqrt(float64(m.rows)))
			}
		}
	}
}

// learn adds the gradient of the batch's logistic loss.
func (t *trainer) learn(batch []Lesson, cases int) {
	n := &t.net
	examples, weights := t.lay(batch, cases)
	n.gists.Pack(t.weights[gistMatrix].Matrix)
	n.places.Pack(t.weights[placeMatrix].Matrix)
	t.gists.Reset(t.states.Rows, n.Gist)
	kernel.MulAdd(t.gists, t.states, &n.gists)
	t.gathered.Reset(cases, Places*n.Gist)
	for i, e := range examples {
		e.gather(t.gathered.Row(i), t.gists)
	}
	t.hidden.Reset(cases, n.Hidden)
	kernel.MulAdd(t.hidden, t.gathered, &n.places)
	t.dHidden.Reset(cases, n.Hidden)
	for i, e := range examples {
		t.learnCase(e, weights[i], t.hidden.Row(i), t.dHidden.Row(i))
	}

	t.addGradient(placeMatrix, t.gathered, t.dHidden)
	t.turned.PackTransposed(t.weights[placeMatrix].Matrix)
	t.dGathered.Reset(cases, Places*n.Gist)
	kernel.MulAdd(t.dGathered, t.dHidden, &t.turned)
	t.dGists.Reset(t.states.Rows, n.Gist)
	for i, e := range examples {
		for place, word := range e.Words {
			if word != NoWord {
				kernel.AddScaled(t.dGists.Row(int(word)), t.dGathered.Row(i)[place*n.Gist:][:n.Gist], 1)
			}
		}
	}
	t.addGradient(gistMatrix, t.states, t.dGists)
}

// lay puts the states that the batch needs into one matrix, and returns its examples with their words as rows of that.
func (t *trainer) lay(batch []Lesson, cases int) (examples []Example, weights []float32) {
	width := t.net.State
	t.states.Resize(Places*cases, width)
	mask, rows := make([]float32, width), map[int16]int16{}
	used := 0
	for _, lesson := range batch {
		for k := range mask {
			mask[k] = lesson.States.step * t.keep(t.HideState)
		}
		clear(rows)
		for _, e := range lesson.Examples {
			for place, word := range e.Words {
				if word == NoWord {
					continue
				}
				if _, laid := rows[word]; !laid {
					row := t.states.Row(used)
					for k, count := range lesson.States.counts[int(word)*width:][:width] {
						row[k] = mask[k] * float32(int8(count))
					}
					rows[word] = int16(used)
					used++
				}
				e.Words[place] = rows[word]
			}
			examples, weights = append(examples, e), append(weights, lesson.Weight)
		}
	}
	t.states = t.states.Band(0, used)
	return examples, weights
}

// keep draws the factor of one value under dropout.
func (t *trainer) keep(rate float32) float32 {
	if t.random.Float32() < rate {
		return 0
	}
	return 1 / (1 - rate)
}

// learnCase finishes a hidden layer that has the words' share, and sets d to the gradient of its sum.
func (t *trainer) learnCase(e Example, weight float32, hidden, d []float32) {
	nodes, answers, biases := &t.weights[nodeMatrix], &t.weights[answerMatrix], &t.weights[biasMatrix]
	shown, scale := make(arcgv.Tree, 0, len(e.Tree)), 1/(1-t.HideNode)
	kernel.AddScaled(hidden, nodes.Row(int(arcgv.Root)), 1)
	for _, node := range e.Tree {
		if t.keep(t.HideNode) > 0 {
			shown = append(shown, node)
			kernel.AddScaled(hidden, nodes.Row(int(node)), scale)
		}
	}
	rectify(hidden)
	for k := range hidden {
		hidden[k] *= t.keep(t.HideUnit)
	}
	for q := range t.net.Questions {
		if e.Asked>>q&1 == 0 {
			continue
		}
		chance := 1 / (1 + math.Exp(-float64(biases.Data[q]+kernel.Dot(hidden, answers.Row(q)))))
		miss := weight * float32(chance-float64(e.Yes>>q&1))
		biases.gradient.Data[q] += miss
		kernel.AddScaled(answers.gradient.Row(q), hidden, miss)
		kernel.AddScaled(d, answers.Row(q), miss/(1-t.HideUnit))
	}
	kernel.KeepActive(d, hidden)
	kernel.AddScaled(nodes.gradient.Row(int(arcgv.Root)), d, 1)
	for _, node := range shown {
		kernel.AddScaled(nodes.gradient.Row(int(node)), d, scale)
	}
}

// addGradient takes a matrix's input x and the gradient dy of its output.
func (t *trainer) addGradient(matrix int, x, dy kernel.Matrix) {
	t.left.Pack(x)
	t.right.Pack(dy)
	kernel.MulAddTransposed(t.weights[matrix].gradient, &t.left, &t.right)
}

// update takes one step of AdamW. The rate warms up, then falls to zero as the share of the run that is done reaches one.
func (t *trainer) update(done float64) {
	t.steps++
	rate := t.Rate * min(1, float64(t.steps)/warmUpSteps) * (1 - done)
	adam := kernel.AdamAt(t.steps, rate, beta1, beta2, t.Decay, 1/float32(t.Batch))
	for _, p := range t.weights {
		adam.Step(p.Data, p.gradient.Data, p.mean, p.square)
	}
}
