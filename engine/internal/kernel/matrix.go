// Package kernel is the span network's arithmetic: matrix products and a few operations on vectors.
// Each has a scalar form, which the build tag purego selects, and SIMD forms.
package kernel

// A Matrix is a row-major view of Data, in which each row starts Stride values after the last.
type Matrix struct {
	Data               []float32
	Rows, Cols, Stride int
}

// View returns data as a matrix of whole rows.
func View(data []float32, cols int) Matrix { return Matrix{data, len(data) / cols, cols, cols} }

// Reset makes m a matrix of zeros, in the memory that it has if that is enough.
func (m *Matrix) Reset(rows, cols int) {
	m.Resize(rows, cols)
	clear(m.Data)
}

// Resize is Reset for a matrix of which every value is about to be set.
func (m *Matrix) Resize(rows, cols int) { *m = Matrix{grown(m.Data, rows*cols), rows, cols, cols} }

// Row returns row i.
func (m Matrix) Row(i int) []float32 { return m.Data[i*m.Stride:][:m.Cols] }

// Band returns a view of count rows, from first on.
func (m Matrix) Band(first, count int) Matrix {
	return Matrix{m.Data[first*m.Stride:], count, m.Cols, m.Stride}
}

// Panel is how many columns a product works on at once. The width of a Packed matrix is a multiple of it.
const Panel = 32

// Padded rounds a width up to whole panels.
func Padded(cols int) int { return (cols + Panel - 1) / Panel * Panel }
