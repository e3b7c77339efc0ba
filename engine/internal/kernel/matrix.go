// Package kernel is the span network's arithmetic: matrix products and a few operations on vectors.
// Each has a scalar form, which the build tag purego selects, and SIMD forms for amd64 and WebAssembly.
package kernel

import "slices"

// A Matrix is a row-major view of Data, in which each row starts Stride values after the last.
type Matrix struct {
	Data               []float32
	Rows, Cols, Stride int
}

// View returns data as a matrix of whole rows.
func View(data []float32, cols int) Matrix { return Matrix{data, len(data) / cols, cols, cols} }

// Reset makes m a matrix of zeros, in the memory that it has if that is enough.
func (m *Matrix) Reset(rows, cols int) {
	*m = Matrix{slices.Grow(m.Data[:0], rows*cols)[:rows*cols], rows, cols, cols}
	clear(m.Data)
}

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

// Packed is the right-hand side of a product, stored panel by panel so that it is read in order.
type Packed struct {
	data       []float32
	rows, cols int
}

func (p *Packed) resize(rows, cols int) {
	if cols%Panel != 0 {
		panic("kernel: width is not a whole number of panels")
	}
	*p = Packed{slices.Grow(p.data[:0], rows*cols)[:rows*cols], rows, cols}
}

// Pack makes p a copy of m.
func (p *Packed) Pack(m Matrix) {
	p.resize(m.Rows, m.Cols)
	for i := range m.Rows {
		row := m.Row(i)
		for j := 0; j < m.Cols; j += Panel {
			copy(p.data[j*m.Rows+i*Panel:], row[j:j+Panel])
		}
	}
}

// PackTransposed makes p a copy of the transpose of m.
func (p *Packed) PackTransposed(m Matrix) {
	p.resize(m.Cols, m.Rows)
	for j := 0; j < m.Rows; j += 4 {
		panel := p.data[j/Panel*Panel*m.Cols+j%Panel:]
		a, b, c, d := m.Row(j), m.Row(j+1), m.Row(j+2), m.Row(j+3)
		for i := range a {
			to := (*[4]float32)(panel[i*Panel:])
			to[0], to[1], to[2], to[3] = a[i], b[i], c[i], d[i]
		}
	}
}
