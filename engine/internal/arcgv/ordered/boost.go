package ordered

import (
	"math"
	"slices"
)

// An Example is a tree with its class.
type Example struct {
	Tree     Tree
	Positive bool
}

// Settings bound the training of one classifier.
type Settings struct {
	Rounds int
	// Nodes is the size of the largest subtree, and MinSupport how many different examples must hold one.
	Nodes, MinSupport int
	// AdaBoost leaves the margin term out of the step.
	AdaBoost bool
}

// A Report says how training went.
type Report struct {
	Rounds int
	// Errors counts the training examples that are still misclassified.
	Errors int
	// Corrected counts the rounds in which the margin term was above 0.
	Corrected int
	// Margin is the least y*f(x) at the end, over the sum of the steps.
	Margin float64
	// Perfect is set if training stopped at a stump that makes no error.
	Perfect bool
}

// perfectEdge is an edge of 1, but for rounding.
const perfectEdge = 1 - 1e-12

// Train is the algorithm of section 3.1, whose steps the comments name. The result depends only on its arguments.
func Train(examples []Example, s Settings) (Classifier, Report) {
	if len(examples) == 0 {
		return nil, Report{}
	}
	trees, classes, counts := distinct(examples)
	learner := newSearch(trees, s.Nodes, s.MinSupport)
	// 1: every example starts with the same weight. Here weights holds y*d, and margins y*f(x).
	weights, margins := make([]float64, len(trees)), make([]float64, len(trees))
	for i := range trees {
		weights[i] = classes[i] * float64(counts[i]) / float64(len(examples))
	}
	var classifier Classifier
	var chosen []*pattern
	var report Report
	var steps, drift float64
	for report.Rounds < s.Rounds && !report.Perfect {
		// a to c
		p, edge := learner.run(weights, drift)
		// e and f
		alpha := math.Atanh(min(math.Abs(edge), perfectEdge))
		least := 0.0
		if steps > 0 && !s.AdaBoost {
			least = max(slices.Min(margins)/steps, 0)
		}
		alpha -= math.Atanh(least)
		// d
		if report.Perfect = math.Abs(edge) >= perfectEdge; report.Perfect {
			classifier, chosen, steps, alpha = nil, nil, 0, 1
			clear(margins)
		} else if least > 0 && alpha > 0 {
			report.Corrected++
		}
		if alpha <= 0 {
			break
		}
		report.Rounds++
		steps += alpha
		alpha = math.Copysign(alpha, edge)
		if !slices.Contains(chosen, p) {
			chosen, classifier = append(chosen, p), append(classifier, Stump{Subtree: p.subtree})
		}
		classifier[slices.Index(chosen, p)].Weight += alpha
		drift = reweigh(weights, margins, classes, p.holders, alpha)
	}
	for i, margin := range margins {
		if margin <= 0 {
			report.Errors += counts[i]
		}
	}
	if steps > 0 {
		report.Margin = slices.Min(margins) / steps
	}
	return classifier, report
}

// reweigh is step g. It returns the logarithm of the largest factor by which a weight changed, up or down.
func reweigh(weights, margins, classes []float64, holders []int32, alpha float64) (drift float64) {
	var z float64
	for i := range weights {
		gain := -alpha * classes[i]
		if len(holders) > 0 && int(holders[0]) == i {
			gain, holders = -gain, holders[1:]
		}
		margins[i] += gain
		weights[i] *= math.Exp(-gain)
		z += math.Abs(weights[i])
	}
	for i := range weights {
		weights[i] /= z
	}
	return math.Abs(alpha) + math.Abs(math.Log(z))
}

// distinct merges the examples that are alike, since boosting treats them alike.
func distinct(examples []Example) (trees []Tree, classes []float64, counts []int) {
	type key struct {
		brackets string
		positive bool
	}
	numbers := map[key]int{}
	for _, e := range examples {
		k := key{e.Tree.String(), e.Positive}
		if _, known := numbers[k]; !known {
			numbers[k], trees, classes, counts = len(trees), append(trees, e.Tree), append(classes, -1), append(counts, 0)
		}
		if counts[numbers[k]]++; e.Positive {
			classes[numbers[k]] = 1
		}
	}
	return trees, classes, counts
}
