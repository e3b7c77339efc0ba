package clause

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/lacuna/lacuna/engine/syntax"
)

// said has the words: She said , That the man who came left .
const said = `(S (NP (PRP She)) (VP (VBD said) (, ,) (SBAR (IN That) (S (NP (NP (DT the) (NN man))
	(SBAR (WHNP (WP who)) (S (VP (VBD came))))) (VP (VBD left))))) (. .))`

// asked returns the features with which training puts one question.
func asked(t *testing.T, s Sentence, d decision, span syntax.Span) (found []feature) {
	t.Helper()
	s.rehearse(d, func(about syntax.Span, features []feature, _ bool) {
		if about == span {
			found = slices.Clone(features)
		}
	})
	if found == nil {
		t.Fatalf("part %s is not asked about %v", titles[d], span)
	}
	return found
}

// dump writes the features of one kind as place:value.
func dump(features []feature, k kind) string {
	var items []string
	for _, f := range features {
		if f.kind != k {
			continue
		}
		place, value := fmt.Sprint(f.place), strings.TrimSpace(f.text)
		if k >= patternOf {
			place = [regions]string{"left", "right", "inside", "toEnd"}[f.place]
		}
		if k >= countIn {
			value = fmt.Sprint(f.count, " ", elementNames[f.element].one)
		}
		items = append(items, place+":"+value)
	}
	return strings.Join(items, "|")
}

func TestFeatures(t *testing.T) {
	s := parse(t, said)
	relative := syntax.Span{Start: 6, End: 8}
	for _, test := range []struct {
		d    decision
		span syntax.Span
		kind kind
		want string
	}{
		{isStart, word(1), tagAt, "-3:|-2:|-1:PRP|0:VBD|1:,|2:IN|3:DT"},
		{isStart, word(4), wordAt, "-3:said|-1:that|0:the|2:who|3:came"},
		{isStart, word(6), chunkAt, "-3:O|-2:SBAR|-1:NP|0:NP|1:VP|2:VP|3:O"},
		{isStart, word(6), patternOf, "left:VP , that/IN W|right:W VP VP ."},
		{isStart, word(3), countIn, "left:1 verb group|left:1 comma|left:1 clause start|" +
			"right:2 verb group|right:1 pronoun like “who” or “what”|right:1 end mark"},
		{isEndAlone, word(9), countIn, "left:3 verb group|left:1 pronoun like “who” or “what”|left:1 “that”|left:1 comma|left:2 clause end"},
		{isEnd, word(9), countIn, "left:3 verb group|left:1 pronoun like “who” or “what”|left:1 “that”|left:1 comma|" +
			"left:5 clause start|left:2 clause end"},
		{opensSecond, word(6), patternOf, "left:VP , that/IN W|right:W VP VP .|toEnd:W VP|toEnd:W VP VP|toEnd:W VP VP ."},
		{isClause, relative, tagAt, "-3:IN|-2:DT|-1:NN|0:WP|1:VBD|2:VBD|3:."},
		{isClause, relative, patternOf, "inside:W VP"},
		{isClause, relative, countIn, "left:1 verb group|left:1 “that”|left:1 comma|left:3 clause start|" +
			"inside:1 verb group|inside:1 pronoun like “who” or “what”|inside:2 clause start|inside:1 clause end|" +
			"right:1 verb group|right:1 end mark|right:2 clause end"},
	} {
		if got := dump(asked(t, s, test.d, test.span), test.kind); got != test.want {
			t.Errorf("part %s at %v:\n got %s\nwant %s", titles[test.d], test.span, got, test.want)
		}
	}
}

func TestOnlyChunkBoundariesAreWeighed(t *testing.T) {
	// A chunker may begin a chunk with I-, and may leave a tag out.
	chunks := []string{"I-NP", "I-NP", "I-VP", "B-VP", "O", "O", "", "I-NP"}
	r := new(Model).Split(Sentence{Words: chunks, Tags: chunks, Chunks: chunks}, false)
	for _, test := range []struct {
		points []syntax.Point
		want   []int
	}{{r.Starts, []int{0, 2, 3, 4, 5, 6, 7}}, {r.Ends, []int{1, 2, 3, 4, 5, 6, 7}}} {
		if !slices.EqualFunc(test.points, test.want, func(p syntax.Point, token int) bool { return p.Token == token }) {
			t.Errorf("weighed %v, want tokens %v", test.points, test.want)
		}
	}
}
