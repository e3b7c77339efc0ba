package syntax

import "testing"

func TestBrackets(t *testing.T) {
	s := Sentence{
		Mark:    "?",
		Tree:    mustParse(t, "(S (NP (NP (SYM *) (SYM -LSB-)) (SBAR (WHNP-1 (-NONE- 0)) (S (NP (PRP we)) (VP (VBD drew) (NP (-NONE- *T*-1)))))) (VBD won) (CD 0))"),
		Clauses: []Clause{{Span: Span{0, 6}, Kind: Main}, {Span: Span{0, 4}}, {Span: Span{2, 4}, Kind: RestrictiveRelative}},
	}
	for _, word := range s.Tree.Words() {
		s.Tokens = append(s.Tokens, Token{Text: word.Word})
	}
	want := `? [main: [\* -LSB- [restrictive relative: we drew]] won 0]
? \* -LSB- [∅]-1 we drew *T*-1 won 0
`
	if got := s.Brackets(); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestAClauseTakesInTheMarkThatClosesItsOwn(t *testing.T) {
	s := Sentence{Clauses: []Clause{{Span: Span{0, 3}}}}
	for _, word := range mustParse(t, "(S (VB Go) (-LRB- -LRB-) (RB now) (-RRB- -RRB-) (. .))").Words() {
		s.Tokens = append(s.Tokens, Token{Text: word.Word, Tag: word.Label})
	}
	if got, want := s.Brackets(), "[Go ( now )] .\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
