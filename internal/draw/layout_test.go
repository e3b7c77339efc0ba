package draw

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/lacuna/lacuna/internal/notation"
	"github.com/lacuna/lacuna/internal/sample"
	"github.com/lacuna/lacuna/internal/seeded"
)

// slack absorbs rounding.
const slack = 0.01

func anyOptions(t *rapid.T) notation.Options {
	return notation.Options{
		Notation:        rapid.SampledFrom(notation.All).Draw(t, "notation"),
		HideTags:        rapid.Bool().Draw(t, "tags"),
		HidePunctuation: rapid.Bool().Draw(t, "punctuation"),
		Folded:          rapid.SliceOfN(rapid.IntRange(2, 30), 0, 2).Draw(t, "folded"),
	}
}

func forAnyLayout(t *testing.T, property func(*rapid.T, *layout)) {
	seeded.Check(t, func(t *rapid.T) {
		s := sample.Sentence(t)
		t.Log(s.Tree)
		v := notation.Tree(s, anyOptions(t))
		v.Tight = rapid.Bool().Draw(t, "tight")
		property(t, layOut(v))
	})
}

func (b *box) across() extent { return extent{b.left() + slack, b.right() - slack} }
func (b *box) down() extent   { return extent{b.top + slack, b.bottom() - slack} }

func TestNoTwoLabelsOverlap(t *testing.T) {
	forAnyLayout(t, func(t *rapid.T, l *layout) {
		for i, a := range l.boxes {
			if a.left() < 0 || a.right() > l.width || a.top < 0 || a.bottom() > l.height {
				t.Fatalf("%s lies outside the picture", a.item.Text)
			}
			for _, b := range l.boxes[:i] {
				if a.across().overlaps(b.across()) && a.down().overlaps(b.down()) {
					t.Fatalf("%s overlaps %s", a.item.Text, b.item.Text)
				}
				if a.item.IsLeaf() && b.item.IsLeaf() && (a.left() < b.right() || a.top != b.top) {
					t.Fatalf("%s does not follow %s on one line", a.item.Text, b.item.Text)
				}
			}
		}
	})
}

// meets reports whether the line down from p to q enters the box.
func (b *box) meets(p, q point) bool {
	top, bottom := max(p.y, b.down().left), min(q.y, b.down().right)
	x := func(y float64) float64 { return p.x + (q.x-p.x)*(y-p.y)/(q.y-p.y) }
	return top < bottom && b.across().overlaps(extent{min(x(top), x(bottom)), max(x(top), x(bottom))})
}

func TestNoBranchMeetsALabel(t *testing.T) {
	forAnyLayout(t, func(t *rapid.T, l *layout) {
		var lines [][]point
		for _, b := range l.boxes {
			if b.item.Kind == notation.Fold {
				roof := l.triangle(b)
				lines = append(lines, []point{{b.x, b.bottom()}, roof[0], roof[1]}, []point{roof[0], roof[2]})
				continue
			}
			for _, child := range b.children {
				lines = append(lines, l.branch(b, child))
			}
		}
		for _, line := range lines {
			for _, b := range l.boxes {
				for i := range len(line) - 1 {
					if b.meets(line[i], line[i+1]) {
						t.Fatalf("the line %v meets %s", line, b.item.Text)
					}
				}
			}
		}
	})
}

func TestLinksKeepClearOfTheTextAndOfEachOther(t *testing.T) {
	forAnyLayout(t, func(t *rapid.T, l *layout) {
		for i, w := range l.links.wires {
			leaves := w.link.Antecedent.Leaves()
			antecedent := extent{l.of[leaves[0]].left(), l.of[leaves[len(leaves)-1]].right()}
			gap := l.of[w.link.Gap]
			// An end may give way to its neighbours, but not so far as to reach another word.
			near := func(e extent, x float64) bool { return e.left-foldedSpace < x && x < e.right+foldedSpace }
			if !near(gap.across(), w.from.x) || !near(antecedent, w.to.x) {
				t.Fatalf("%v runs from %v to %v, not from %v to %v", w.link, w.from.x, w.to.x, gap.across(), antecedent)
			}
			if min(w.from.y, w.to.y) < gap.bottom() || w.lane <= w.to.y || w.lane > l.height || w.extent().length() < portSpace-slack {
				t.Fatalf("%v does not run beneath the words", w.link)
			}
			for _, other := range l.links.wires[:i] {
				if w.extent().overlaps(other.extent()) && math.Abs(w.lane-other.lane) < laneSpace {
					t.Fatalf("%v shares a lane with %v", w.link, other.link)
				}
				for _, apart := range []float64{w.from.x - other.from.x, w.from.x - other.to.x, w.to.x - other.from.x, w.to.x - other.to.x} {
					if math.Abs(apart) < portSpace-slack {
						t.Fatalf("%v shares an end with %v", w.link, other.link)
					}
				}
			}
		}
	})
}

func TestNothingOverlapsInTheClauseView(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		f := flowInto(notation.Clauses(sample.Sentence(t), anyOptions(t)), rapid.Float64Range(100, clauseLineWidth).Draw(t, "width"), Setting{})
		for i, m := range f.marks {
			if m.right > f.width || i > 0 && f.marks[i-1].line == m.line && f.marks[i-1].right > m.left+slack {
				t.Fatalf("%s is out of place", m.item.Text)
			}
		}
		withLabel := func(u underline) extent { return extent{u.left + slack, max(u.right, u.left+labelWidth(u.item))} }
		for i, u := range f.underlines {
			for _, other := range f.underlines[:i] {
				if u.line == other.line && u.level == other.level && withLabel(u).overlaps(withLabel(other)) {
					t.Fatalf("%s overlaps %s", u.item.Text, other.item.Text)
				}
			}
		}
	})
}
