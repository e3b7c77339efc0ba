package explain

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/lacuna/lacuna/engine"
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/modelpack/english"
)

func hasShape(s syntax.Sentence, shape string) bool {
	var said string
	for _, g := range Gaps(s) {
		said += g.Construction + ": " + g.Text + "\n"
	}
	says := func(part string) bool { return strings.Contains(said, part) }
	has := func(kind syntax.ClauseKind) bool {
		return slices.ContainsFunc(s.Clauses, func(c syntax.Clause) bool { return c.Kind == kind })
	}
	switch name, who, _ := strings.Cut(shape, ":"); name {
	case "wh":
		return has(syntax.Question) && says("“"+who+"”") &&
			slices.ContainsFunc(s.Empties, func(e syntax.Empty) bool { return e.Kind == "*PRO*" && e.StandsFor != nil && e.StandsFor.Text == who })
	case "there":
		return says("has no role") && !says("gets its role")
	case "born":
		return !says("in the active") && (says("Passive") || says("Reduced") || says("Raising"))
	case "purpose":
		return has(syntax.Purpose) && says("Passive") && !says("Raising")
	}
	return has(syntax.ClauseKind(shape))
}

func TestEachShapeIsNamedAndExplainedFromWords(t *testing.T) {
	const leastPercent = 75
	e, err := english.New()
	if err != nil {
		t.Fatal(err)
	}
	text, err := os.ReadFile("testdata/shapes.tsv")
	if err != nil {
		t.Fatal(err)
	}
	right, all := map[string]int{}, map[string]int{}
	for line := range strings.Lines(string(text)) {
		if line[0] == '#' {
			continue
		}
		shape, sentence, _ := strings.Cut(strings.TrimSpace(line), "\t")
		s, err := e.Parse(engine.Tokenize(sentence), engine.Options{})
		if err != nil {
			t.Fatal(err)
		}
		name, _, _ := strings.Cut(shape, ":")
		if all[name]++; hasShape(s, shape) {
			right[name]++
		} else {
			t.Logf("not %s: %s", shape, s.Tree)
		}
	}
	for name := range all {
		if t.Logf("%s: %d of %d", name, right[name], all[name]); 100*right[name] < leastPercent*all[name] {
			t.Errorf("%s is under %d%%", name, leastPercent)
		}
	}
}
