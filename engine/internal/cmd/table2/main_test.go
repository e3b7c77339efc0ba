package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAProNeedsNoAntecedent(t *testing.T) {
	// The models link this *PRO*, and the gold tree does not.
	gold := filepath.Join(t.TempDir(), "gold.mrg")
	const tree = "(S (NP-SBJ (PRP She)) (VP (VBZ wants) (S (NP-SBJ (-NONE- *PRO*)) (VP (TO to) (VP (VB leave))))) (. .))"
	if err := os.WriteFile(gold, []byte(tree), 0o600); err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	if err := run([]string{gold, "../../../../modelpack/testdata/v1.pack"}, &out); err != nil {
		t.Fatal(err)
	}
	want := "NP *PRO* 1" + strings.Repeat(" 100.0", 6) + " 69.1 87.2 77.1"
	if strings.Count(strings.Join(strings.Fields(out.String()), " "), want) != 2 {
		t.Errorf("the tables lack %q:\n%s", want, &out)
	}
}
