package parser

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/tables"
)

func toyStart(t *testing.T) tables.Set {
	first := toyTrainer(t, 150)
	for first.Epoch < 150 {
		first.RunEpoch()
	}
	return first.Tables(Tuning{})
}

func knows(student *Trainer, tree Tree) bool {
	chart, _ := student.Model().Score(tree.Sentence(), nil)
	return chart.Decode(nil).String() == tree.Root.String()
}

func TestAStudentKeepsWhatItsStartKnewAndLearnsTheTaughtTrees(t *testing.T) {
	trees := toyTrees(t)
	lesson := Tree{Root: trees[0].Root.Clone()}
	for i, leaf := range lesson.Root.Words() {
		leaf.Word = []string{"Cats", "saw", "I", "today", "."}[i]
	}
	settings := StudentSettings()
	settings.Epochs, settings.Rate = 150, 0.05
	student, err := NewStudent(toyStart(t), Corpus{Main: trees, Taught: []Tree{lesson}}, settings)
	if err != nil {
		t.Fatal(err)
	}
	if !knows(student, trees[2]) || knows(student, lesson) {
		t.Fatalf("at its start, it knows a main tree: %v; the taught one: %v", knows(student, trees[2]), knows(student, lesson))
	}
	for student.Epoch < settings.Epochs {
		student.RunEpoch()
	}
	if !knows(student, lesson) {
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

func TestEveryTaughtTreeComesOnceAndThenAsItIsNeeded(t *testing.T) {
	trainer, random := toyTrainer(t, 40), rand.New(rand.NewPCG(1, 1))
	trainer.corpus.Taught, trainer.Lessons = slices.Repeat(toyTrees(t)[1:2], 6), newLessons(6)
	trainer.settings.Mix.Taught = 4
	visits, losses := make([]int, 6), []float64{0, 0, 0.3, 0.3, 1, 1000}
	for trainer.Epoch = range 40 {
		for _, i := range trainer.due(random) {
			visits[i]++
			trainer.Lessons[i].record(losses[i])
		}
		if trainer.Epoch == 2 && slices.Contains(visits, 0) {
			t.Errorf("three epochs of two trees took %v", visits)
		}
	}
	if visits[0] < 2 || visits[2] < 2*visits[0] || visits[4] <= visits[2] || visits[5] == 40 {
		t.Errorf("trees with the losses %v came %v times", losses, visits)
	}
}

func TestAWordPrefersThePhraseInWhichItBeginsAChild(t *testing.T) {
	m, tree := toyModel(t), toyTrees(t)[2]
	chart, _ := m.Score(tree.Sentence(), nil)
	// In "I said the dog ran today.", "the" begins a child of the verb phrase, and not of the sentence.
	whole, verbPhrase := chart.seams[chart.whole()], chart.seams[syntax.Span{Start: 1, End: 6}]
	if whole[1] > verbPhrase[0]-2 {
		t.Errorf("the sentence scores its fenceposts %v, and the verb phrase %v", whole, verbPhrase)
	}
}

func TestTheRoundedEpochsBeginFromABlend(t *testing.T) {
	trainer := toyTrainer(t, 4)
	trainer.settings.RoundedShare, trainer.settings.Blend = 0.5, 0.25
	trainer.RunEpoch()
	trainer.RunEpoch()
	weights := trainer.model.net.tensors[0].Data
	first, learned := trainer.first[0][0], trainer.first[0][0]+1
	trainer.Averages[0][0], trainer.settings.Rate = learned, 0
	for range 2 {
		if trainer.RunEpoch(); math.Abs(float64(weights[0]-(0.25*first+0.75*learned))) > 1e-5 {
			t.Errorf("after epoch %d the weight is %v, from %v and %v", trainer.Epoch, weights[0], first, learned)
		}
	}
}

func TestAStudentLearnsTheLabelsThatOnlyConstructedTreesHave(t *testing.T) {
	root, err := syntax.ParseTree("(S (NP-SBJ-TPC (NNS dogs)) (VP (NP (NNS cats))))")
	if err != nil {
		t.Fatal(err)
	}
	trees, gapped := toyTrees(t), Tree{Root: root}
	settings := StudentSettings()
	settings.Epochs, settings.Rate, settings.MinCount = 150, 0.05, 1
	student, err := NewStudent(toyStart(t), Corpus{Main: trees, Constructed: []Tree{gapped}}, settings)
	if err != nil {
		t.Fatal(err)
	}
	if !knows(student, trees[2]) {
		t.Fatal("the new labels have upset the old")
	}
	for student.Epoch < settings.Epochs {
		student.RunEpoch()
	}
	if !knows(student, gapped) {
		t.Error("it has not learned the constructed tree")
	}
}
