package parser

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/lacuna/lacuna/engine/internal/kernel"
)

func TestAMemoGivesTheLayersOwnBitsAndComputesOnlyWhatItLacks(t *testing.T) {
	layer, random := toyTrainer(t, 1).Model().net.layers[0][0].input, rand.New(rand.NewPCG(1, 2))
	// There are more rows than places, so some take another's.
	rows := make([]float32, 2*memoPlaces*layer.weights.Rows)
	for i := range rows {
		rows[i] = random.Float32()
	}
	all := kernel.View(rows, layer.weights.Rows)
	var m memo
	var got, want kernel.Matrix
	for _, x := range []kernel.Matrix{all, all, all.Band(7, 1), all.Band(7, 1)} {
		m.apply(layer, &got, x)
		if layer.apply(&want, x); !slices.Equal(got.Data, want.Data) {
			t.Fatalf("the outputs for %d rows differ", x.Rows)
		}
	}
	if len(m.missed) > 0 {
		t.Error("the last row was not remembered")
	}
}
