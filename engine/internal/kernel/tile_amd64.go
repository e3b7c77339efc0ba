//go:build !purego

package kernel

import "golang.org/x/sys/cpu"

var (
	hasAVX2 = cpu.X86.HasAVX2 && cpu.X86.HasFMA
	hasVNNI = cpu.X86.HasAVX512F && cpu.X86.HasAVX512VNNI
)

// run does as many of the rows left as fit in the registers, and returns how many that was.
func (t *tile) run(left int) int {
	switch {
	case hasVNNI && left >= 8:
		eightRowsVNNI(t)
		return 8
	case hasAVX2 && left >= 4:
		fourRowsAVX2(t)
		return 4
	case hasAVX2 && left >= 2:
		twoRowsAVX2(t)
		return 2
	case hasAVX2:
		oneRowAVX2(t)
		return 1
	}
	return t.runScalar()
}

func roundRow(to []pair, row []float32, scale float32) {
	if hasAVX2 {
		roundRowAVX2(&to[:len(row)/2][0], &row[0], len(row), scale)
	} else {
		roundRowScalar(to, row, scale)
	}
}

func roundRows(to []pair, panelStep int, upper, lower []float32, scale float32) {
	if hasAVX2 {
		_, _ = to[(len(upper)/Panel-1)*panelStep+Panel-1], lower[len(upper)-1]
		roundRowsAVX2(&to[0], 4*panelStep, &upper[0], &lower[0], len(upper), scale)
	} else {
		roundRowsScalar(to, panelStep, upper, lower, scale)
	}
}

//go:noescape
func eightRowsVNNI(t *tile)

//go:noescape
func fourRowsAVX2(t *tile)

//go:noescape
func twoRowsAVX2(t *tile)

//go:noescape
func oneRowAVX2(t *tile)

//go:noescape
func roundRowAVX2(to *pair, values *float32, count int, scale float32)

//go:noescape
func roundRowsAVX2(to *pair, panelStep int, upper, lower *float32, count int, scale float32)
