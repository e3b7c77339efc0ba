//go:build !purego

package kernel

import "golang.org/x/sys/cpu"

var (
	hasAVX2   = cpu.X86.HasAVX2 && cpu.X86.HasFMA
	hasAVX512 = cpu.X86.HasAVX512F
)

// run does as many of the rows left as fit in the registers, and returns how many that was.
// Every form adds in the same order, so AVX2 and AVX-512 agree to the bit.
func (t *tile) run(left int) int {
	switch {
	case hasAVX512 && left >= 8:
		eightRowsAVX512(t)
		return 8
	case hasAVX512 && left >= 4:
		fourRowsAVX512(t)
		return 4
	case hasAVX2 && left >= 3:
		threeRowsAVX2(t)
		return 3
	case hasAVX2:
		oneRowAVX2(t)
		return 1
	}
	return t.runScalar()
}

//go:noescape
func eightRowsAVX512(t *tile)

//go:noescape
func fourRowsAVX512(t *tile)

//go:noescape
func threeRowsAVX2(t *tile)

//go:noescape
func oneRowAVX2(t *tile)
