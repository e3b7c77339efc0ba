package opinion

import (
	"math"

	"github.com/lacuna/lacuna/engine/internal/kernel"
	"github.com/lacuna/lacuna/internal/tables"
)

// Prefix begins the name of each table of a net.
const Prefix = "opinion."

// The matrices of a net, in the order in which they are stored.
const (
	gistMatrix = iota
	placeMatrix
	nodeMatrix
	answerMatrix
	biasMatrix
	matrixCount
)

type layout struct {
	table      string
	rows, cols int
	// grid is the least step of the stored weights, as a share of their root mean square.
	grid float32
}

func (s Shape) matrices() [matrixCount]layout {
	return [...]layout{
		gistMatrix:   {Prefix + "gists", s.State, s.Gist, 0.25},
		placeMatrix:  {Prefix + "places", Places * s.Gist, s.Hidden, 0.2},
		nodeMatrix:   {Prefix + "nodes", s.Nodes, s.Hidden, 1.15},
		answerMatrix: {Prefix + "answers", s.Questions, s.Hidden, 0},
		biasMatrix:   {Prefix + "biases", 1, s.Questions, 0},
	}
}

const (
	shapeTable, stepsTable = Prefix + "shape", Prefix + "steps"
	// widest is far above any layer in use. It bounds what a damaged pack can make us allocate.
	widest = 4096
)

// store rounds the weights to signed bytes.
func store(s Shape, weights [matrixCount]kernel.Matrix) (set tables.Set) {
	set.PutInts(shapeTable, []int32{int32(s.State), int32(s.Gist), int32(s.Hidden)})
	var steps []float32
	for i, m := range s.matrices() {
		values := weights[i].Data
		step := max(kernel.Peak(values)/math.MaxInt8, m.grid*kernel.RootMeanSquare(values), 1e-9)
		set.PutBytes(m.table, kernel.AppendCounts(nil, values, 1/step))
		steps = append(steps, step)
	}
	set.PutFloats(stepsTable, steps)
	return set
}

// Load reads a net for so many nodes and questions. After damage, which r records, it returns nil.
func Load(r *tables.Reader, nodes, questions int) *Net {
	sizes, steps := r.Ints(shapeTable), r.Floats(stepsTable)
	r.Require(stepsTable, len(steps) == matrixCount)
	for _, size := range sizes {
		r.Require(shapeTable, size > 0 && size <= widest && size%kernel.Panel == 0)
	}
	if !r.Require(shapeTable, len(sizes) == 3) {
		return nil
	}
	n := &Net{Shape: Shape{int(sizes[0]), int(sizes[1]), int(sizes[2]), nodes, questions}}
	packed := [matrixCount]*kernel.Packed{gistMatrix: &n.gists, placeMatrix: &n.places}
	plain := [matrixCount]*kernel.Matrix{nodeMatrix: &n.nodes, answerMatrix: &n.answers, biasMatrix: &n.biases}
	for i, m := range n.matrices() {
		counts := r.Bytes(m.table)
		if !r.Require(m.table, len(counts) == m.rows*m.cols) {
			return nil
		}
		if packed[i] != nil {
			packed[i].PackCounts(counts, m.cols, steps[i])
			continue
		}
		plain[i].Resize(m.rows, m.cols)
		kernel.FromCounts(plain[i].Data, counts, steps[i])
	}
	return n
}
