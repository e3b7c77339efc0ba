//go:build go1.27 && goexperiment.simd && (arm64 || wasm) && !purego

package kernel

import "simd/archsimd"

type vector = archsimd.Float32x4

const lanes = 4

func load(x []float32, i int) vector { return archsimd.LoadFloat32x4Array((*[lanes]float32)(x[i:])) }

func spread(x float32) vector { return archsimd.BroadcastFloat32x4(x) }

func whole(x []float32) int { return len(x) &^ (lanes - 1) }

func done(n int) int { return n }
