package opinion

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/lacuna/lacuna/engine/internal/arcgv"
	"github.com/lacuna/lacuna/engine/internal/kernel"
	"github.com/lacuna/lacuna/internal/tables"
)

const toyNodes, toyQuestions = 3, 2

// toy draws a sentence of three words and a case. The first question asks whether the case has node 1 or else its
// third place has a word whose state starts above zero, but not both. The second asks for node 2.
func toy(random *rand.Rand) (kernel.Matrix, Example) {
	var states kernel.Matrix
	states.Reset(3, kernel.Panel)
	for i := range states.Data {
		states.Data[i] = float32(2*random.IntN(2) - 1)
	}
	word := random.IntN(3)
	e := Example{Case: Case{Words: [Places]int16{0, NoWord, int16(word), NoWord, 2}}, Asked: 0b11}
	if states.Row(word)[0] > 0 {
		e.Yes = 1
	}
	for node := range arcgv.Node(2) {
		if random.IntN(2) == 0 {
			e.Tree, e.Yes = append(e.Tree, node+1), e.Yes^1<<node
		}
	}
	return states, e
}

func trainToy() tables.Set {
	random := rand.New(rand.NewPCG(1, 1))
	var lessons []Lesson
	for range 2000 {
		states, e := toy(random)
		lessons = append(lessons, Lesson{Keep(states), []Example{e}, 1})
	}
	return Train(lessons, toyNodes, toyQuestions, Settings{Gist: 32, Hidden: 32, Epochs: 10, Batch: 32, Rate: 0.01, Decay: 0.1, HideState: 0.02, HideUnit: 0.05})
}

var toyTables = sync.OnceValue(trainToy)

func TestItLearnsWhatNeedsATreeAndAWordTogether(t *testing.T) {
	net, random := Load(tables.NewReader(toyTables()), toyNodes, toyQuestions), rand.New(rand.NewPCG(2, 2))
	for range 200 {
		states, e := toy(random)
		hearing := net.Hear(states)
		hearing.Consider(e.Case)
		for q := range toyQuestions {
			if vote := hearing.Vote(q); vote > 0 != (e.Yes>>q&1 == 1) {
				t.Fatalf("question %d of %+v got %.2f", q, e, vote)
			}
		}
	}
}

func TestTrainingIsTheSameEveryTime(t *testing.T) {
	if !reflect.DeepEqual(toyTables(), trainToy()) {
		t.Error("two runs gave different nets")
	}
}

func TestLoadNamesADamagedTable(t *testing.T) {
	for i, table := range toyTables() {
		set := slices.Clone(toyTables())
		set[i].Data = table.Data[:len(table.Data)-1]
		r := tables.NewReader(set)
		if net := Load(r, toyNodes, toyQuestions); net != nil || r.Err() == nil || !strings.Contains(r.Err().Error(), table.Name) {
			t.Errorf("with %s cut short: %v", table.Name, r.Err())
		}
	}
}
