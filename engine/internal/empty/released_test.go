package empty_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/lacuna/lacuna/engine/internal/empty"
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/modelpack"
)

// The fixtures are the first release's stage, and that release's trees and margins in 256ths. They are never made again.
func TestTheReleasedModelDecidesAsItDid(t *testing.T) {
	stored, err := os.ReadFile("testdata/released.pack")
	if err != nil {
		t.Fatal(err)
	}
	pack, err := modelpack.Read(stored)
	if err != nil {
		t.Fatal(err)
	}
	model, err := empty.Load(pack.Models.Empties)
	if err != nil {
		t.Fatal(err)
	}
	rows, err := os.ReadFile("testdata/released.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for want := range strings.Lines(string(rows)) {
		brackets, _, _ := strings.Cut(want, "\t")
		tree, err := syntax.ParseTree(brackets)
		if err != nil {
			t.Fatal(err)
		}
		result := model.Recover(tree.Overt(), empty.Options{Explain: true})
		var margins []string
		for _, insertion := range result.Insertions {
			margins = append(margins, fmt.Sprintf("%.0f/%.0f", 256*insertion.Margin, 256*insertion.LinkMargin))
		}
		if got := fmt.Sprintf("%v\t%s\n", result.Tree, strings.Join(margins, " ")); got != want {
			t.Errorf("got  %swant %s", got, want)
		}
	}
}
