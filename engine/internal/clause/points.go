package clause

import "github.com/lacuna/lacuna/engine/syntax"

// findPoints is parts 1 and 2 (section 2.2). It weighs the first word of each chunk as an S-point, or the
// last as an E-point, from left to right, so that each decision counts the points accepted before it.
func (sh *sheet) findPoints(d decision, judge judge) []syntax.Point {
	point, boundary := ePoint, 1
	if d == isStart {
		point, boundary = sPoint, 0
	}
	points := make([]syntax.Point, 0, len(sh.chunks))
	for i := range sh.tags {
		if !sh.opensChunk(i + boundary) {
			continue
		}
		sh.describeWord(i)
		confidence, reasons := judge(d, word(i), sh.features)
		points = append(points, syntax.Point{Token: i, Confidence: confidence, Reasons: reasons})
		if confidence > 0 {
			sh.accept(point, i)
		}
	}
	return points
}

// describeWord sets the features to those of word i.
func (sh *sheet) describeWord(i int) {
	n := len(sh.tags)
	sh.features = sh.features[:0]
	sh.addWordWindow(i)
	sh.addChunkWindow(i)
	sh.addPattern(left, 0, i+1)
	sh.addPattern(right, i, n)
	sh.addCounts(left, 0, i)
	sh.addCounts(right, i+1, n)
}

func word(i int) syntax.Span { return syntax.Span{Start: i, End: i + 1} }
