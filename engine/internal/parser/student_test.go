package parser

import (
	"slices"
	"testing"
)

func TestAStudentKeepsWhatItsStartKnewAndLearnsTheTaughtTrees(t *testing.T) {
	first := toyTrainer(t, 150)
	for first.Epoch < 150 {
		first.RunEpoch()
	}
	trees := toyTrees(t)
	taught := Tree{Root: trees[0].Root.Clone()}
	for i, leaf := range taught.Root.Words() {
		leaf.Word = []string{"Cats", "saw", "I", "today", "ran"}[i]
	}
	settings := StudentSettings()
	settings.Epochs, settings.Rate = 150, 0.05
	student, err := NewStudent(first.Tables(Tuning{}), Corpus{Main: trees, Taught: []Tree{taught}}, settings)
	if err != nil {
		t.Fatal(err)
	}
	knows := func(tree Tree) bool {
		chart, _ := student.Model().Score(tree.Sentence(), nil)
		return chart.Decode(nil).String() == tree.Root.String()
	}
	if !knows(trees[2]) || knows(taught) {
		t.Fatalf("at its start, it knows a main tree: %v; the taught one: %v", knows(trees[2]), knows(taught))
	}
	for student.Epoch < settings.Epochs {
		student.RunEpoch()
	}
	if !knows(taught) {
		t.Error("it has not learned the taught tree")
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
