package engine_test

import (
	"fmt"
	"log"

	"github.com/lacuna/lacuna/engine"
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/modelpack/english"
)

func Example() {
	e, err := english.New()
	if err != nil {
		log.Fatal(err)
	}
	sentences, err := e.Analyze("The film we watched was long.", engine.Options{})
	if err != nil {
		log.Fatal(err)
	}
	s := sentences[0]
	for _, clause := range s.Clauses {
		fmt.Printf("%s: %s\n", clause.Kind, s.Text[s.Tokens[clause.Start].Start:s.Tokens[clause.End-1].End])
	}
	for _, gap := range s.Empties {
		if gap.StandsFor != nil && gap.Of != nil {
			fmt.Printf("%q is the %s of %q\n", gap.StandsFor.Text, gap.Role, gap.Of.Text)
		}
	}
	// Output:
	// main: The film we watched was long.
	// restrictive relative: we watched
	// "The film" is the object of "watched"
}

func ExampleEngine_Parse() {
	e, err := english.New()
	if err != nil {
		log.Fatal(err)
	}
	onePhrase := syntax.Constraint{Span: syntax.Span{Start: 2, End: 7}}
	s, err := e.Parse(engine.Tokenize("I saw the man with the telescope."), engine.Options{Constraints: []syntax.Constraint{onePhrase}})
	if err != nil {
		log.Fatal(err)
	}
	for node, span := range s.Tree.Spans() {
		if node.Label == "NP" {
			fmt.Println(s.Text[s.Tokens[span.Start].Start:s.Tokens[span.End-1].End])
		}
	}
	// Output:
	// I
	// the man
	// the telescope
	// the man with the telescope
}

func ExampleEngine_Recover() {
	e, err := english.New()
	if err != nil {
		log.Fatal(err)
	}
	tree, err := syntax.ParseTree("(S (NP (PRP She)) (VP (VBD tried) (S (VP (TO to) (VP (VB leave))))))")
	if err != nil {
		log.Fatal(err)
	}
	s, err := e.Recover(tree, engine.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(s.Empties[0].Kind, "stands for", s.Empties[0].StandsFor.Text)
	// Output: *PRO* stands for She
}
