package engine_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/lacuna/lacuna/engine"
	"github.com/lacuna/lacuna/engine/syntax"
)

func withoutNotes(n *syntax.Node) *syntax.Node {
	n = n.Clone()
	for m := range n.All() {
		m.Children = slices.DeleteFunc(m.Children, func(c *syntax.Node) bool { return slices.Contains([]string{"NFP", "PRN", "-LRB-", "-RRB-"}, c.Label) })
	}
	return n
}

func TestNotesChangeNothingOfTheTree(t *testing.T) {
	e := shipped(t)
	for _, noted := range []string{
		"The tower was built in 1889.<[1]>",
		"It is the tower,<[2][3]> which we saw,<[a]> that sways< [3, 4]>.",
		"Smith< [12]> showed that it bends< [1]–[4]>.",
		"Critics<[who?]> disliked it.<[citation needed]>",
		"Is it safe?< 😀>",
		"<*>Never<*> say that you <**>can<**> go.",
		"Read <[>the guide<](https://example.org/a)> first.",
		"I think <(>that<)> she left.",
		"What did you give< __> to Mary?",
		"John seems< t_i> to want< PRO> to leave.",
		"Smith< (2004)> found that they learn< (Lee et al., 2010, p. 45; Table 2)>.",
		"The treaty failed.<²>",
	} {
		clean := noted
		for start := strings.Index(clean, "<"); start >= 0; start = strings.Index(clean, "<") {
			clean = clean[:start] + clean[strings.Index(clean, ">")+1:]
		}
		typed := engine.Tokenize(strings.NewReplacer("<", "", ">", "").Replace(noted))
		got, err := e.Parse(typed, engine.Options{})
		if err != nil {
			t.Fatal(err)
		}
		want, err := e.Parse(engine.Tokenize(clean), engine.Options{})
		if err != nil {
			t.Fatal(err)
		}
		if withoutNotes(got.Tree).String() != want.Tree.String() || len(got.Tree.Words()) != len(typed.Tokens) || got.Doubt != want.Doubt {
			t.Errorf("%s\n got %s\nwant %s", noted, got.Tree, want.Tree)
		}
	}
}

func TestWhatIsNoNoteIsParsed(t *testing.T) {
	for _, text := range []string{"It is shown in [3].", "Later, [3] found it.", "He walk[s] home.", "It fell [1889].", "They [the men] left.", "[1] It fell.",
		"It is 2*3*4.", "The dog ____ over it.", "The tower (built in 1889) fell.", "__"} {
		s, err := shipped(t).Parse(engine.Tokenize(text), engine.Options{})
		if err != nil || slices.ContainsFunc(s.Tokens, func(token syntax.Token) bool { return token.Tag == "NFP" && token.Text != "__" }) ||
			strings.Contains(s.Tree.String(), "(PRN (-LRB- -LRB-) (NP") {
			t.Errorf("%s: got %s, %v", text, s.Tree, err)
		}
	}
}

func TestConstraintsAndDecisionsCountTheNotesTokens(t *testing.T) {
	e, s := shipped(t), engine.Tokenize("We[1] saw the man with the telescope.[2]")
	phrase := syntax.Span{Start: 5, End: 10}
	got, err := e.Parse(s, engine.Options{Constraints: []syntax.Constraint{{Span: phrase}}, Explain: true})
	if err != nil {
		t.Fatal(err)
	}
	if !claimHolds(got.Tree, "[the man with the telescope]") {
		t.Errorf("got %s", got.Tree)
	}
	whole := syntax.Span{End: len(s.Tokens)}
	if !slices.ContainsFunc(got.Decisions.Candidates, func(c syntax.Candidate) bool { return c.Span == whole && c.Taken && !c.Unproposed }) {
		t.Errorf("no candidate spans the sentence: %v", got.Decisions.Candidates)
	}
	number := syntax.Constraint{Span: syntax.Span{Start: 2, End: 3}, Tag: "CD"}
	if got, err = e.Parse(s, engine.Options{Constraints: []syntax.Constraint{number}}); err != nil || got.Tokens[2].Tag != "CD" || got.Tokens[12].Tag != "NFP" {
		t.Errorf("with a note's word corrected: got %s, %v", got.Tree, err)
	}
	readings, err := e.Readings(s, engine.Options{})
	if err != nil || len(readings) < 2 || slices.ContainsFunc(readings, func(r syntax.Sentence) bool { return len(r.Tree.Words()) != len(s.Tokens) }) {
		t.Errorf("got %d readings, %v", len(readings), err)
	}
}

func TestUnderscoresAndIndicesChangeNoTag(t *testing.T) {
	tags := func(text string) (tags []string) {
		s, err := shipped(t).Parse(engine.Tokenize(text), engine.Options{})
		if err != nil {
			t.Fatal(err)
		}
		for _, token := range s.Tokens {
			tags = append(tags, token.Tag)
		}
		return tags
	}
	if got, want := tags("_I_ _don't_ think he_i likes himself₁ _very much_."), tags("I don't think he likes himself very much."); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
