package kernel

import (
	"encoding/binary"
	"math"
)

// A loaded model's weights are signed bytes that count steps. Those of a large matrix are narrow, within ±Narrow, and
// are multiplied by rows rounded to signed bytes too, which amd64 and relaxed SIMD do twice as fast again.
// The others take rows of 13 bits, with which no sum overflows.
// Either way a row's step follows from its peak, so that it is the same in every build.
const (
	Narrow                   = 64
	narrowSteps, widestSteps = 127, 4095
)

// AppendCounts appends scale·values, which must fit, as signed bytes.
func AppendCounts(counts []byte, values []float32, scale float32) []byte {
	var pairs [8 * Panel]pair
	for ; len(values) >= 2*len(pairs); values = values[2*len(pairs):] {
		roundRow(pairs[:], values[:2*len(pairs)], scale)
		for _, p := range &pairs {
			counts = append(counts, byte(p[0]), byte(p[1]))
		}
	}
	for _, v := range values {
		counts = append(counts, byte(rounded(scale*v)))
	}
	return counts
}

// FromCounts is the reverse of AppendCounts: it sets the first of the values to step·counts.
func FromCounts(values []float32, counts []byte, step float32) {
	for i, count := range counts {
		values[i] = step * float32(int8(count))
	}
}

// RootMeanSquare is the typical size of the values, from which their grid is chosen.
func RootMeanSquare(values []float32) float32 {
	return float32(math.Sqrt(float64(Dot(values, values)) / float64(len(values))))
}

// PackCounts makes p a row-major matrix of signed bytes that count steps. Its sides are whole panels.
func (p *Packed) PackCounts(counts []byte, cols int, step float32) {
	p.step, p.rowSteps, p.quads = step, widestSteps, p.quads.emptied()
	if isNarrow(counts) {
		if p.rowSteps = narrowSteps; p.packQuads(counts, cols) {
			return
		}
	}
	p.resize(len(counts)/cols, cols)
	for k := range p.depth() {
		for j := 0; j < cols; j += Panel {
			to := (*[Panel]pair)(p.pairs[p.at(j)+k*Panel:])
			upper, lower := (*[Panel]byte)(counts[2*k*cols+j:]), (*[Panel]byte)(counts[(2*k+1)*cols+j:])
			for i := range to {
				to[i] = pair{int16(int8(upper[i])), int16(int8(lower[i]))}
			}
		}
	}
}

// isNarrow looks at eight counts at a time. The top bit of each is set if its magnitude is over Narrow.
func isNarrow(counts []byte) bool {
	const ones, tops = 0x0101010101010101, 0x8080808080808080
	var over uint64
	for i := 0; i < len(counts); i += 8 {
		eight := binary.LittleEndian.Uint64(counts[i:])
		signs := eight & tops >> 7
		over |= (eight ^ signs*0xff) + signs + (127-Narrow)*ones
	}
	return over&tops == 0
}

// stepOf returns the grid of a row that is to be multiplied by p.
func (p *Packed) stepOf(row []float32) float32 {
	if p.rowSteps == 0 {
		return stepFor(Dot(row, row))
	}
	return max(Peak(row), 1e-12) / p.rowSteps
}
