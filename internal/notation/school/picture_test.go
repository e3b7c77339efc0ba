package school

import (
	"testing"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/sample"
	analysis "github.com/lacuna/lacuna/internal/school"
)

func TestPicture(t *testing.T) {
	const left = `(S (SBAR-TMP (IN After) (S (NP-SBJ (PRP we)) (VP (VBD ate)))) (, ,) (NP-SBJ (PRP we)) (VP (VBD left)) (. .))`
	for _, c := range []struct {
		tree   string
		detail Detail
		want   string
	}{
		{left, WithClauses, "[adverbial clause of time: After we ate,] [main clause: we left.]"},
		{left, WithParts, "[adverbial clause of time: [conjunction: After] [subject: we] [verb: ate,]] [main clause: [subject: we] [verb: left.]]"},
		{`(S-IMP (NP-VOC (NNP Jo)) (, ,) (VP (VB sit)) (. !))`, WithParts, "[main clause: [direct address: Jo,] [subject: (you)] [verb: sit!]]"},
		{`(SBARQ (WHNP-1 (WP Who)) (SQ (VBZ is) (NP-SBJ (PRP it)) (PP-PRD (IN for) (NP (-NONE- *T*-1)))) (. ?))`, WithParts,
			"[main clause: [object of a preposition: Who] [verb: is] [subject: it] [subject complement: for?]]"},
		{`(SBARQ (WHNP-1 (WP What)) (SQ (VBP do) (NP-SBJ-2 (PRP you)) (VP (VB want) (S (NP-SBJ (-NONE- *PRO*-2)) (VP (TO to) (VP (VB eat) (NP (-NONE- *T*-1))))))))`, WithParts,
			"[main clause: [direct object of “eat”: What] [verb: do] [subject: you] [verb: want] [direct object: to eat]]"},
		{`(SBARQ (WHNP-1 (WP Who)) (SQ (VBD did) (NP-SBJ (PRP you)) (VP (VB say) (SBAR (-NONE- 0) (S (NP-SBJ (-NONE- *T*-1)) (VP (VBD called)))))))`, WithParts,
			"[main clause: [subject of “called”: Who] [verb: did] [subject: you] [verb: say] [direct object: [noun clause: [verb: called]]]]"},
	} {
		if got := Picture(analysis.Analyse(sample.Parse(t, c.tree)), analysis.British, c.detail).Brackets(); got != c.want {
			t.Errorf("got %s\nwant %s", got, c.want)
		}
	}
}

func TestAHyphenatedWordShowsOneClass(t *testing.T) {
	s := syntax.Sentence{Text: "Grown-ups nod", Tree: sample.Parse(t, "(S (NP-SBJ (JJ Grown) (HYPH -) (NNS ups)) (VP (VBP nod)))").Tree}
	grammar.Describe(&s)
	const want = "[main clause: [subject: noun, Grown-ups] [verb: verb, nod]]"
	if got := Picture(analysis.Analyse(s), analysis.British, WithClasses).Brackets(); got != want {
		t.Errorf("got %s\nwant %s", got, want)
	}
}
