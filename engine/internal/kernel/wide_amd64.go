//go:build go1.27 && goexperiment.simd && !purego

package kernel

import "simd/archsimd"

type vector = archsimd.Float32x8

const lanes = 8

func load(x []float32, i int) vector { return archsimd.LoadFloat32x8Array((*[lanes]float32)(x[i:])) }

func spread(x float32) vector { return archsimd.BroadcastFloat32x8(x) }

// whole returns how much of x this processor can take as whole vectors.
func whole(x []float32) int {
	if !hasAVX2 {
		return 0
	}
	return len(x) &^ (lanes - 1)
}

// done spares the scalar code that follows the cost of dirty upper registers.
func done(n int) int {
	archsimd.ClearAVXUpperBits()
	return n
}
