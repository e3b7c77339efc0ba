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

// Peak returns the greatest magnitude.
func Peak(x []float32) float32 {
	top, i := peakWide(x)
	for _, v := range x[i:] {
		if v > top {
			top = v
		} else if -v > top {
			top = -v
		}
	}
	return top
}

const expFloor = -30

// Adam holds the constants of one AdamW step, with its bias corrections folded into Rate.
type Adam struct {
	// Clip scales the gradient, and Keep the weights.
	Rate, Beta1, Beta2, Clip, Keep float32
}

// AdamAt returns the constants of a step, counted from one.
func AdamAt(step int, rate, beta1, beta2, decay float64, clip float32) Adam {
	return Adam{
		Rate:  float32(rate * math.Sqrt(1-math.Pow(beta2, float64(step))) / (1 - math.Pow(beta1, float64(step)))),
		Beta1: float32(beta1), Beta2: float32(beta2), Clip: clip, Keep: float32(1 - rate*decay),
	}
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
