//go:build !(amd64 || (wasm && go1.27 && goexperiment.simd)) || purego

package kernel

// Only amd64 and WebAssembly have a faster product of bytes than of pairs.
type quads struct{}

func (q quads) emptied() quads { return q }

func (*Packed) packQuads([]byte, int) bool { return false }

func (quads) mulAdd(Matrix, Matrix, *Packed) bool { return false }
