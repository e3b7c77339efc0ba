package arcgv

import "math"

const (
	// A refit takes so many Newton steps, each solved by so many sweeps over the stumps.
	newtonSteps = 6
	sweeps      = 5
	// leastShare drops a stump that moves the log odds too little to earn its place in a pack.
	leastShare = 0.05
)

// refit weighs afresh every single path and every subtree that a search has found, all at once. It minimises the logistic loss with the
// penalties Lasso and Ridge by coordinate descent (Friedman, Hastie and Tibshirani 2010), from the boosted weights.
// Boosting gives a cue's whole weight to one stump, where this shares it among all the stumps that show the cue.
func (b *booster) refit() {
	for n := Root + 1; int(n) < len(b.layout.original); n++ {
		b.candidate(Subtree{n})
	}
	// Here a stump adds beta to the log odds where it occurs, and nothing elsewhere.
	betas := make([]float64, len(b.found))
	for j, c := range b.found[1:] {
		betas[j+1] = 2 * c.alpha
		betas[0] -= c.alpha
	}
	betas[0] += b.found[0].alpha
	odds := make([]float64, len(b.examples))
	for i, margin := range b.margins {
		odds[i] = b.sign(i) * margin
	}
	// Each example has the slope and the bend of its loss, and how far its log odds have moved in this step.
	type local struct{ slope, bend, moved float32 }
	locals := make([]local, len(b.examples))
	for range newtonSteps {
		for i, example := range b.examples {
			p := 1 / (1 + math.Exp(-odds[i]))
			miss := (b.sign(i)+1)/2 - p
			// The bend of an example that is surely wrong is near 0, and a step by it would overshoot.
			locals[i] = local{slope: float32(example.Weight * miss), bend: float32(example.Weight * max(p*(1-p), math.Abs(miss)/2))}
		}
		for sweep := range sweeps {
			for j, c := range b.found {
				if j > 0 && betas[j] == 0 && sweep > 0 {
					continue
				}
				var slope, bend float32
				for _, i := range c.holders {
					l := &locals[i]
					slope, bend = slope+l.slope, bend+l.bend
				}
				lasso, ridge := b.Lasso, b.Ridge
				if j == 0 {
					lasso, ridge = 0, 1e-3
				}
				pull := float64(slope) + float64(bend)*betas[j]
				beta := math.Copysign(max(math.Abs(pull)-lasso, 0), pull) / (float64(bend) + ridge)
				if j > 0 && math.Abs(beta) < leastShare {
					beta = 0
				}
				if step := float32(beta - betas[j]); step != 0 {
					betas[j] = beta
					for _, i := range c.holders {
						l := &locals[i]
						l.slope, l.moved = l.slope-step*l.bend, l.moved+step
					}
				}
			}
		}
		for i, l := range locals {
			odds[i] += float64(l.moved)
		}
	}
	b.chosen = b.found
	b.found[0].alpha = betas[0]
	for j, c := range b.found[1:] {
		c.alpha = betas[j+1] / 2
		b.found[0].alpha += c.alpha
	}
	for i := range b.margins {
		b.margins[i] = b.sign(i) * odds[i]
	}
}

func (b *booster) sign(example int) float64 {
	if b.positive[example] {
		return 1
	}
	return -1
}
