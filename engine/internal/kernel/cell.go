package kernel

// Lambert's continued fraction for tanh, cut after x⁷/x⁶, reaches 1 here and is within 1e-4 everywhere.
const (
	tanhLimit                             = 4.97
	tanhTop0, tanhTop1, tanhTop2          = 135135, 17325, 378
	tanhBottom1, tanhBottom2, tanhBottom3 = 62370, 3150, 28
)

// Cell takes an LSTM's step. It squashes the gates in place, which are in the order input, forget, output, candidate,
// and sets the cell, its tanh and the hidden state. No form fuses a multiplication with an addition, so all give the same
// bits: rounding to bytes in the next product would magnify any difference.
func Cell(gates, oldCell, cell, squashed, hidden []float32) {
	n := len(cell)
	_, _, _, _ = gates[4*n-1], oldCell[n-1], squashed[n-1], hidden[n-1]
	for k := cellWide(gates, oldCell, cell, squashed, hidden); k < n; k++ {
		i, f, o, g := sigmoid(gates[k]), sigmoid(gates[n+k]), sigmoid(gates[2*n+k]), tanh(gates[3*n+k])
		gates[k], gates[n+k], gates[2*n+k], gates[3*n+k] = i, f, o, g
		cell[k] = float32(i*g) + float32(f*oldCell[k])
		squashed[k] = tanh(cell[k])
		hidden[k] = o * squashed[k]
	}
}

func sigmoid(x float32) float32 { return float32(0.5*tanh(0.5*x)) + 0.5 }

func tanh(x float32) float32 {
	if x > tanhLimit {
		x = tanhLimit
	} else if x < -tanhLimit {
		x = -tanhLimit
	}
	s := float32(x * x)
	top := float32((float32((s+tanhTop2)*s)+tanhTop1)*s) + tanhTop0
	bottom := float32((float32((float32(s*tanhBottom3)+tanhBottom2)*s)+tanhBottom1)*s) + tanhTop0
	return x * top / bottom
}

// GateGradients takes the gradients of an LSTM step's cell and hidden state back through its gates.
// It replaces the gates by the gradients of their inputs,
// and dCell by that of the old cell. The new cell's tanh is squashed.
func GateGradients(gates, dCell, dHidden, squashed, oldCell []float32) {
	n := len(dCell)
	for k := gateGradientsWide(gates, dCell, dHidden, squashed, oldCell); k < n; k++ {
		i, f, o, g := gates[k], gates[n+k], gates[2*n+k], gates[3*n+k]
		dc := dCell[k] + dHidden[k]*o*(1-squashed[k]*squashed[k])
		gates[k] = dc * g * i * (1 - i)
		gates[n+k] = dc * oldCell[k] * f * (1 - f)
		gates[2*n+k] = dHidden[k] * squashed[k] * o * (1 - o)
		gates[3*n+k] = dc * i * (1 - g*g)
		dCell[k] = dc * f
	}
}
