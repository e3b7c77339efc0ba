//go:build !(go1.27 && goexperiment.simd && (amd64 || arm64 || wasm)) || purego

package kernel

// Without the simd experiment, the scalar loops do every value.

func addScaledWide(_, _ []float32, _ float32) int     { return 0 }
func addProductWide(_, _, _ []float32) int            { return 0 }
func dotWide(_, _ []float32) (float32, int)           { return 0, 0 }
func rectifyWide(_, _, _, _ []float32, _ float32) int { return 0 }
func keepActiveWide(_, _ []float32) int               { return 0 }
func cellWide(_, _, _, _, _ []float32) int            { return 0 }
func peakWide(_ []float32) (float32, int)             { return 0, 0 }
func expWide(_ []float32, _ float32) (float32, int)   { return 0, 0 }
func (Adam) stepWide(_, _, _, _ []float32) int        { return 0 }
func scaleWide(_ []float32, _ float32) int            { return 0 }
func greatestWide(x []float32) (float32, int)         { return x[0], 0 }
func gateGradientsWide(_, _, _, _, _ []float32) int   { return 0 }
