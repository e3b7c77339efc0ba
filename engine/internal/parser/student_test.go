package parser

import (
	"math"
	"slices"
	"testing"

	"github.com/lacuna/lacuna/engine/syntax"
)

func TestAStudentKeepsWhatItsStartKnewAndLearnsTheTaughtTrees(t *testing.T) {
	first := toyTrainer(t, 150)
	for first.Epoch < 150 {
		first.RunEpoch()
	}
	trees := toyTrees(t)
	lesson := Tree{Root: trees[0].Root.Clone()}
	for i, leaf := range lesson.Root.Words() {
		leaf.Word = []string{"Cats", "saw", "I", "today", "ran"}[i]
	}
	settings := StudentSettings()
	settings.Epochs, settings.Rate = 150, 0.05
	student, err := NewStudent(first.Tables(Tuning{}), Corpus{Main: trees, Taught: []Tree{lesson}}, settings)
	if err != nil {
		t.Fatal(err)
	}
	knows := func(tree Tree) bool {
		chart, _ := student.Model().Score(tree.Sentence(), nil)
		return chart.Decode(nil).String() == tree.Root.String()
	}
	if !knows(trees[2]) || knows(lesson) {
		t.Fatalf("at its start, it knows a main tree: %v; the taught one: %v", knows(trees[2]), knows(lesson))
	}
	for student.Epoch < settings.Epochs {
		student.RunEpoch()
	}
	if !knows(lesson) {
		t.Error("it has not learned the taught tree")
	}
}

func TestAStudentLearnsItsTeachersChances(t *testing.T) {
	tree, whole := toyTrees(t)[1], syntax.Span{End: 2}
	tree.Hedges = []Hedge{{Label: "NNS", Chance: 0.7}, {Label: "NN", Chance: 0.3}, {Span: whole, Label: "S", Chance: 0.6}}
	student := toyTrainer(t, 1)
	student.model.rules = student.Model().rules
	examples := []example{student.model.example(tree)}
	student.settings.BatchTokens, student.settings.Muon = warmUpTokens, true
	for step := range 200 {
		student.learner.learn(examples, Dropout{}, nil)
		student.update(4, 0.9+float64(step)/2000)
	}
	student.learner.learn(examples, Dropout{}, nil)
	chart, _ := student.model.Score(tree.Sentence(), nil)
	tag := chart.items[slices.IndexFunc(chart.items, func(it item) bool { return it.chain == noPhrase })]
	if top := chart.items[len(chart.items)-1]; math.Abs(float64(tag.belief-0.7)) > 0.05 || math.Abs(float64(top.belief-0.6)) > 0.05 {
		t.Errorf("the tag has %v, and the sentence %v", tag.belief, top.belief)
	}
}

func TestMuonEvensOutTheDirections(t *testing.T) {
	var m muon
	m.x.Reset(32, 64)
	for i := range m.x.Rows {
		m.x.Row(i)[2*i] = float32(1 + 3*i)
	}
	m.orthogonalise()
	for i := range m.x.Rows {
		if size := m.x.Row(i)[2*i]; size < 0.6 || size > 1.3 {
			t.Errorf("direction %d has the size %v", i, size)
		}
	}
}

func TestEveryTaughtTreeComesBeforeAnyComesAgain(t *testing.T) {
	trainer := toyTrainer(t, 3)
	for range 7 {
		trainer.corpus.Taught = append(trainer.corpus.Taught, toyTrees(t)[0])
	}
	trainer.settings.Mix.Taught, trainer.settings.LastMix.Taught, trainer.settings.LastEpochs = 3, 1, 1
	var seen []Tree
	for trainer.Epoch = range 3 {
		for _, tree := range trainer.taught() {
			if !slices.ContainsFunc(seen, func(other Tree) bool { return other.Root == tree.Root }) {
				seen = append(seen, tree)
			}
		}
	}
	if len(seen) != 7 {
		t.Errorf("three epochs took %d different trees of 7", len(seen))
	}
}
