package empty

import (
	"slices"
	"testing"

	"github.com/lacuna/lacuna/engine/internal/arcgv"
	"github.com/lacuna/lacuna/engine/syntax"
)

func TestATeachersTreeAnswersOnlyWhatItIsTrustedFor(t *testing.T) {
	const tree = "(S (NP-SBJ-1 (PRP He)) (VP (VBZ is) (VP (VBN paid) (NP (-NONE- *-1)) (PP (IN for) (S-NOM (NP-SBJ (-NONE- *PRO*-1)) (VP (VBG singing)))))))"
	m := smallModel()
	shapes := shapeIndex{}
	for i, shape := range m.shapes {
		shapes[shape.String()] = firstShape + question(i)
	}
	trees := []*syntax.Node{parse(t, tree)}
	for want, corpus := range map[question]Corpus{subjectLink: {Linked: trees}, shapes["(NP (-NONE- *))"]: {Taught: trees}} {
		var confirmed []question
		teacher := &teacher{model: m, shapes: shapes, context: &context{Builder: arcgv.NewBuilder(m.atlas)}}
		teacher.teach(m.partialShowings(corpus, smallSettings()), func(q question, answer bool) {
			if answer {
				confirmed = append(confirmed, q)
			}
		})
		if !slices.Equal(confirmed, []question{want}) {
			t.Errorf("got a yes to %v, want one to %v alone", confirmed, want)
		}
	}
}
