package boost

import "slices"

// Examples is a training set, held as the sparse list of each example's features.
type Examples struct {
	features []int32
	ends     []int
	// classes holds 1 for a positive example and 0 for a negative one.
	classes []uint8
}

// Add appends an example. Its features are numbered from 1, and may repeat.
func (e *Examples) Add(features []int32, positive bool) {
	start := len(e.features)
	e.features = append(e.features, features...)
	added := e.features[start:]
	slices.Sort(added)
	e.features = e.features[:start+len(slices.Compact(added))]
	e.ends = append(e.ends, len(e.features))
	var class uint8
	if positive {
		class = 1
	}
	e.classes = append(e.classes, class)
}

// Len returns the number of examples.
func (e *Examples) Len() int { return len(e.classes) }

// Positives returns the number of positive examples.
func (e *Examples) Positives() int {
	positives := 0
	for _, class := range e.classes {
		positives += int(class)
	}
	return positives
}

func (e *Examples) row(i int32) []int32 {
	if i == 0 {
		return e.features[:e.ends[0]]
	}
	return e.features[e.ends[i-1]:e.ends[i]]
}

// common numbers afresh the features that at least minCount examples have, commonest first, which keeps
// the busy end of a histogram in the cache. It returns the mapping both ways; the rest become Never.
func (e *Examples) common(minCount int) (fresh, original []int32) {
	counts := []int{Never: 0}
	if len(e.features) > 0 {
		counts = make([]int, slices.Max(e.features)+1)
	}
	for _, x := range e.features {
		counts[x]++
	}
	original = []int32{Never}
	for x, count := range counts {
		if count >= max(minCount, 1) {
			original = append(original, int32(x))
		}
	}
	slices.SortStableFunc(original[1:], func(x, y int32) int { return counts[y] - counts[x] })
	fresh = make([]int32, len(counts))
	for number, x := range original {
		fresh[x] = int32(number)
	}
	return fresh, original
}

// renumbered returns a copy in which feature x has become fresh[x], without those that became Never.
func (e *Examples) renumbered(fresh []int32) *Examples {
	copied := &Examples{features: make([]int32, 0, len(e.features))}
	var kept []int32
	for i, class := range e.classes {
		kept = kept[:0]
		for _, x := range e.row(int32(i)) {
			if fresh[x] != Never {
				kept = append(kept, fresh[x])
			}
		}
		copied.Add(kept, class == 1)
	}
	return copied
}

// holders lists, for each feature, the examples that have it.
func (e *Examples) holders(features int) [][]int32 {
	holders := make([][]int32, features)
	for i := range int32(e.Len()) {
		for _, x := range e.row(i) {
			holders[x] = append(holders[x], i)
		}
	}
	return holders
}
