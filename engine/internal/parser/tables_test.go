package parser

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/lacuna/lacuna/internal/tables"
)

func TestLoadRefusesAnyTableCutShort(t *testing.T) {
	set := toyTrainer(t, 1).Tables(Tuning{})
	for i, table := range set {
		damaged := slices.Clone(set)
		damaged[i].Data = table.Data[:len(table.Data)-1]
		if _, err := Load(damaged); err == nil {
			t.Errorf("table %q was cut short, and the model loaded", table.Name)
		}
	}
}

func TestLoadRefusesWordFeaturesOfALaterVersion(t *testing.T) {
	var later tables.Set
	set := toyTrainer(t, 1).Tables(Tuning{})
	sizes := tables.NewReader(set).Ints("shape")
	sizes[len(sizes)-1]++
	later.PutInts("shape", sizes)
	if _, err := Load(append(later, set[1:]...)); err == nil || !strings.Contains(err.Error(), "version 2") {
		t.Errorf("got %v", err)
	}
}

func TestAResumedRunEqualsAnUnbrokenOne(t *testing.T) {
	unbroken, resumed := toyTrainer(t, 4), toyTrainer(t, 4)
	unbroken.RunEpoch()
	stopped := toyTrainer(t, 4)
	stopped.RunEpoch()
	if err := resumed.Resume(stopped.Checkpoint()); err != nil {
		t.Fatal(err)
	}
	if a, b := unbroken.RunEpoch(), resumed.RunEpoch(); a != b || !reflect.DeepEqual(unbroken.Tables(Tuning{}), resumed.Tables(Tuning{})) {
		t.Errorf("the runs differ, with losses %v and %v", a, b)
	}
}

func TestACheckpointOfOtherTreesIsRefused(t *testing.T) {
	trainer := toyTrainer(t, 1)
	other, err := NewTrainer(Corpus{Main: toyTrees(t)[:1]}, strings.NewReader(toyVectors), trainer.settings)
	if err != nil {
		t.Fatal(err)
	}
	if err := trainer.Resume(other.Checkpoint()); err == nil || !strings.Contains(err.Error(), "other training trees") {
		t.Errorf("got %v", err)
	}
}
