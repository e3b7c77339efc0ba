//go:build go1.27 && !purego

package kernel

// run does two of the rows left, or one, and returns how many. Every arm64 processor has NEON.
func (t *tile) run(left int) int {
	if left >= 2 {
		twoRowsNEON(t)
		return 2
	}
	oneRowNEON(t)
	return 1
}

var roundRow, roundRows = roundRowScalar, roundRowsScalar

//go:noescape
func twoRowsNEON(t *tile)

//go:noescape
func oneRowNEON(t *tile)
