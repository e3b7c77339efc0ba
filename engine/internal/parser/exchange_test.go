package parser

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"flag"
	"math"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/lacuna/lacuna/engine/syntax"
)

var update = flag.Bool("update", false, "write testdata/twin.json again")

func toyStudent(t *testing.T) *Trainer {
	t.Helper()
	student, err := NewStudent(toyTrainer(t, 1).Tables(Tuning{}), Corpus{Main: toyTrees(t)}, StudentSettings())
	if err != nil {
		t.Fatal(err)
	}
	return student
}

// patterned returns weights that data/teacher/tests can make too, without a file of them.
func patterned(layout Layout) (encoded []byte) {
	n := 0
	for _, tensor := range layout.Tensors {
		for range tensor.Rows * tensor.Cols {
			weight := float32(n*n%10007)/10007 - 0.5
			if n++; tensor.Name == "vectors" {
				weight = vectorStep * float32(n%5-2)
			}
			encoded = binary.LittleEndian.AppendUint32(encoded, math.Float32bits(weight))
		}
	}
	return encoded
}

// The tests of data/teacher hold the network in PyTorch to the same file.
func TestTheTwinInPyTorchHasThisNetworksLoss(t *testing.T) {
	type twin struct {
		Layout Layout              `json:"layout"`
		Tree   string              `json:"tree"`
		Words  map[string]Spelling `json:"words"`
		Loss   float64             `json:"loss"`
	}
	const file = "testdata/twin.json"
	student := toyStudent(t)
	got := twin{Layout: student.Layout(), Words: map[string]Spelling{}}
	got.Tree = "(ROOT (S (NP-SBJ (DT The) (NN underdog)) (VP (VBD ran) (NP-TMP (NN today)))))"
	root, _ := syntax.ParseTree(got.Tree)
	for _, leaf := range root.Words() {
		got.Words[leaf.Word] = student.Spell(leaf.Word)
	}
	if err := student.ReadWeights(bytes.NewReader(patterned(got.Layout))); err != nil {
		t.Fatal(err)
	}
	got.Loss = student.learner.learn([]example{student.model.example(Tree{Root: root})}, Dropout{}, nil)
	if *update {
		content, _ := json.Marshal(got)
		if err := os.WriteFile(file, append(content, '\n'), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	var want twin
	if content, err := os.ReadFile(file); err != nil || json.Unmarshal(content, &want) != nil {
		t.Fatalf("%s cannot be read: %v", file, err)
	}
	if math.Abs(got.Loss/want.Loss-1) < 1e-3 {
		got.Loss = want.Loss
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
}

func TestWeightsAreReadAsTheyWereWritten(t *testing.T) {
	from, to := toyStudent(t), toyStudent(t)
	if err := from.ReadWeights(bytes.NewReader(patterned(from.Layout()))); err != nil {
		t.Fatal(err)
	}
	var file bytes.Buffer
	if err := from.WriteWeights(&file); err != nil || reflect.DeepEqual(from.Tables(Tuning{}), to.Tables(Tuning{})) {
		t.Fatalf("the pattern left the pack as it was, or %v", err)
	}
	if err := to.ReadWeights(&file); err != nil || !reflect.DeepEqual(from.Tables(Tuning{}), to.Tables(Tuning{})) {
		t.Errorf("the two packs differ, or %v", err)
	}
}

func TestWeightsThatDoNotFitAreRefused(t *testing.T) {
	weights := patterned(toyStudent(t).Layout())
	notANumber := binary.LittleEndian.AppendUint32(nil, math.Float32bits(float32(math.NaN())))
	for _, c := range []struct {
		file []byte
		want string
	}{
		{nil, "another shape"},
		{weights[:len(weights)-4], "another shape"},
		{slices.Concat(weights, weights[:4]), "another shape"},
		{slices.Concat(notANumber, weights[4:]), "finite"},
	} {
		if err := toyStudent(t).ReadWeights(bytes.NewReader(c.file)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%d bytes of %d gave %v", len(c.file), len(weights), err)
		}
	}
}
