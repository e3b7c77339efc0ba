package kernel

import "math"

// Each operation lets its wide form do the whole vectors at the front, and does the rest itself.

// AddScaled adds scale·x to y.
func AddScaled(y, x []float32, scale float32) {
	for i := addScaledWide(y, x, scale); i < len(y); i++ {
		y[i] += scale * x[i]
	}
}

// AddProduct adds the elementwise product of x and y to z.
func AddProduct(z, x, y []float32) {
	for i := addProductWide(z, x, y); i < len(z); i++ {
		z[i] += x[i] * y[i]
	}
}

// Dot returns the inner product of x and y.
func Dot(x, y []float32) float32 {
	sum, i := dotWide(x, y)
	for ; i < len(x); i++ {
		sum += x[i] * y[i]
	}
	return sum
}

// Rectify sets z to max(0, scale·(x+y) + bias).
func Rectify(z, x, y, bias []float32, scale float32) {
	for i := rectifyWide(z, x, y, bias, scale); i < len(z); i++ {
		z[i] = max(0, scale*(x[i]+y[i])+bias[i])
	}
}

// KeepActive zeroes gradient wherever the output of Rectify was zero.
func KeepActive(gradient, output []float32) {
	for i := keepActiveWide(gradient, output); i < len(gradient); i++ {
		if output[i] <= 0 {
			gradient[i] = 0
		}
	}
}

// Tanh sets y to the hyperbolic tangent of x.
func Tanh(y, x []float32) { squash(y, x, 1, 0) }

// Sigmoid sets y to the logistic function of x.
func Sigmoid(y, x []float32) { squash(y, x, 0.5, 0.5) }

// Lambert's continued fraction for tanh, cut after x⁷/x⁶, reaches 1 here and is within 1e-4 everywhere.
const (
	tanhLimit                             = 4.97
	tanhTop0, tanhTop1, tanhTop2          = 135135, 17325, 378
	tanhBottom1, tanhBottom2, tanhBottom3 = 62370, 3150, 28
)

// squash sets y to scale·tanh(scale·x) + shift.
func squash(y, x []float32, scale, shift float32) {
	for i := squashWide(y, x, scale, shift); i < len(y); i++ {
		v := scale * x[i]
		if v > tanhLimit {
			v = tanhLimit
		} else if v < -tanhLimit {
			v = -tanhLimit
		}
		s := v * v
		top, bottom := ((s+tanhTop2)*s+tanhTop1)*s+tanhTop0, ((tanhBottom3*s+tanhBottom2)*s+tanhBottom1)*s+tanhTop0
		y[i] = scale*v*top/bottom + shift
	}
}

// Softmax turns scores into probabilities, in place. None is less than e^expFloor of the greatest.
func Softmax(x []float32) {
	top := Greatest(x)
	sum, i := expWide(x, top)
	for ; i < len(x); i++ {
		x[i] = float32(math.Exp(float64(max(x[i]-top, expFloor))))
		sum += x[i]
	}
	Scale(x, 1/sum)
}

// Scale multiplies x by scale.
func Scale(x []float32, scale float32) {
	for i := scaleWide(x, scale); i < len(x); i++ {
		x[i] *= scale
	}
}

// Greatest returns the greatest of the values, of which there is at least one.
func Greatest(x []float32) float32 {
	top, i := greatestWide(x)
	for _, v := range x[i:] {
		if v > top {
			top = v
		}
	}
	return top
}

// GateGradients takes the gradients of an LSTM step's cell and hidden state back through its gates, which are
// in the order input, forget, output, candidate. It replaces the gates by the gradients of their inputs,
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

const expFloor = -30

// Adam holds the constants of one AdamW step, with its bias corrections folded into Rate.
type Adam struct {
	// Clip scales the gradient, and Keep the weights.
	Rate, Beta1, Beta2, Clip, Keep float32
}

const adamEpsilon = 1e-8

// Step updates the weights and both moments, and clears the gradient.
func (a Adam) Step(weights, gradient, mean, square []float32) {
	for i := a.stepWide(weights, gradient, mean, square); i < len(weights); i++ {
		g := a.Clip * gradient[i]
		mean[i] = a.Beta1*mean[i] + (1-a.Beta1)*g
		square[i] = a.Beta2*square[i] + (1-a.Beta2)*g*g
		weights[i] = a.Keep*weights[i] - a.Rate*mean[i]/(float32(math.Sqrt(float64(square[i])))+adamEpsilon)
	}
	clear(gradient)
}
