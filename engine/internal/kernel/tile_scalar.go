//go:build purego || !(amd64 || (wasm && go1.27 && goexperiment.simd))

package kernel

func (t *tile) run(int) int { return t.runScalar() }

var roundRow, roundRows = roundRowScalar, roundRowsScalar
