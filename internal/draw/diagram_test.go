package draw

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/lacuna/lacuna/internal/seeded"
)

var diagramWords = rapid.SampledFrom([]string{"a", "dog", "swimming", "extraordinarily", "has been waiting", "WWW", "neither … nor", "猫"})

func anyRail(t *rapid.T, depth int) Rail {
	var r Rail
	if rapid.IntRange(0, 5).Draw(t, "lead") == 0 {
		r.Lead = "to"
	}
	for i := range rapid.IntRange(1, 3).Draw(t, "slots") {
		slot := &Slot{Divider: Divider(i), Verb: i == 1, Target: rapid.Bool().Draw(t, "target"), Below: anyHangers(t, depth-1)}
		switch kind := rapid.IntRange(0, 7).Draw(t, "kind"); {
		case kind == 0 && depth > 0:
			slot.Join = diagramWords.Draw(t, "join")
			for range rapid.IntRange(2, 3).Draw(t, "branches") {
				slot.Fork = append(slot.Fork, anyRail(t, depth-2))
			}
		case kind == 1 && depth > 0:
			raised := anyRail(t, depth-1)
			slot.Raised = &raised
		case kind == 2:
			slot.Over = diagramWords.Draw(t, "over")
			fallthrough
		default:
			slot.Text, slot.Shape = diagramWords.Draw(t, "word"), Shape(rapid.IntRange(0, 2).Draw(t, "shape"))
		}
		r.Slots = append(r.Slots, slot)
	}
	return r
}

func anyHangers(t *rapid.T, depth int) (hangers []*Hanger) {
	for range rapid.IntRange(0, max(0, min(depth+1, 2))).Draw(t, "hangers") {
		h := &Hanger{Text: diagramWords.Draw(t, "text")}
		switch rapid.IntRange(0, 5).Draw(t, "kind") {
		case 0:
			rail := anyRail(t, depth-1)
			h.Rail = &rail
		case 1:
			clause := anyRail(t, depth-1)
			h.Clause = &clause
		case 2:
			h.Below = anyHangers(t, depth-1)
		case 3:
			h.Join = "and"
		}
		hangers = append(hangers, h)
	}
	return hangers
}

func TestNoTwoLabelsOfADiagramOverlap(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		d := Diagram{Clauses: []Rail{anyRail(t, 2)}}
		if rapid.Bool().Draw(t, "compound") {
			d.Clauses, d.Joins, d.Asides = append(d.Clauses, anyRail(t, 1)), []string{"but"}, []Rail{anyRail(t, 0)}
		}
		traits := sketchDiagram(d).traits
		for i, a := range traits {
			for _, b := range traits[:i] {
				if a.kind == textTrait && b.kind == textTrait && a.touches(b.capsule) {
					t.Fatalf("%q at %v overlaps %q at %v", a.text, a.from, b.text, b.from)
				}
			}
		}
	})
}

func TestADiagramPutsEachWordInItsPlace(t *testing.T) {
	s := sketchDiagram(Diagram{Clauses: []Rail{{Slots: []*Slot{
		{Text: "dog", Below: []*Hanger{{Text: "The"}}},
		{Divider: Crossing, Text: "ate", Verb: true, Below: []*Hanger{{Text: "at", Rail: &Rail{Slots: []*Slot{{Text: "noon"}}}}}},
		{Divider: Upright, Text: "it"},
	}}}})
	at := map[string]trait{}
	for _, one := range s.traits {
		at[one.text] = one
	}
	if dog, ate, it := at["dog"], at["ate"], at["it"]; dog.from.y != it.from.y || dog.from.y > 0 || dog.to.x > ate.from.x || ate.to.x > it.from.x {
		t.Errorf("the base line holds %v, %v and %v", dog, ate, it)
	}
	if the := at["The"]; the.from.y < 0 || the.to.y <= the.from.y || the.to.x <= the.from.x {
		t.Errorf("the article is at %v", the)
	}
	if noon := at["noon"]; noon.from.y != noon.to.y || noon.from.y < 0 || noon.from.x < at["at"].to.x {
		t.Errorf("the preposition's object is at %v", noon)
	}
}

func TestADiagramsWordsStayText(t *testing.T) {
	d := Diagram{Description: `"><b>`, Clauses: []Rail{{Slots: []*Slot{{Text: "<b>"}}}}}
	for _, svg := range []string{LiveDiagram(d).SVG, Diagrams([]Diagram{d}, Colour).SVG} {
		if strings.Contains(svg, "<b>") || !strings.Contains(svg, "&lt;b&gt;") {
			t.Error(svg)
		}
	}
}

func TestWhatHangsBesideAStiltIsDrawn(t *testing.T) {
	slot := &Slot{Raised: &Rail{Slots: []*Slot{{Text: "swimming"}}}, Below: []*Hanger{{Text: "only"}}}
	if svg := LiveDiagram(Diagram{Clauses: []Rail{{Slots: []*Slot{slot}}}}).SVG; !strings.Contains(svg, ">only<") {
		t.Error(svg)
	}
}
