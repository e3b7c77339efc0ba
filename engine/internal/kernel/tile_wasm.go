//go:build go1.27 && goexperiment.simd && !purego

package kernel

// run does as many of the rows left as fit in the registers, and returns how many that was.
// The loops are in assembly because the compiler sends each of its jumps through one table,
// and browsers then keep no sums in registers.
func (t *tile) run(left int) int {
	if left >= 4 {
		fourRows(t)
		return 4
	}
	oneRow(t)
	return 1
}

//go:noescape
func fourRows(t *tile)

//go:noescape
func oneRow(t *tile)
