//go:build purego || !(amd64 || (arm64 && go1.27) || (wasm && go1.27 && goexperiment.simd))

package kernel

func (t *tile) run(int) int { return t.runScalar() }

var roundRow, roundRows = roundRowScalar, roundRowsScalar
