package main

import (
	"errors"

	"github.com/lacuna/lacuna/internal/draw"
	"github.com/lacuna/lacuna/internal/notation"
)

// An outputForm is a value of --to.
type outputForm struct {
	// A form has write, or show if it follows the notation. svg has neither: its one picture holds every sentence.
	write     func(input) (string, error)
	show      func(input, notation.Options) string
	needsTree bool
}

var outputForms = map[string]outputForm{
	"brackets": {show: func(s input, o notation.Options) string { return writeBrackets(s, o) + evidence(s.Sentence) + "\n" }},
	"ptb":      {write: func(s input) (string, error) { return s.Tree.String() + "\n", nil }, needsTree: true},
	"conll":    {write: writeColumns},
	"conllu":   {write: writeDependencies, needsTree: true},
	"json":     {write: writeJSON},
	"svg":      {needsTree: true},
	"forest":   {show: func(s input, o notation.Options) string { return draw.Forest(notation.Tree(s.Sentence, o)) + "\n" }, needsTree: true},
	"square":   {show: func(s input, o notation.Options) string { return notation.Tree(s.Sentence, o).Square() + "\n" }, needsTree: true},
}

func writeColumns(s input) (string, error) {
	if len(s.Tokens) == 0 {
		return "", errors.New("the tree has no words to put in columns")
	}
	return s.Columns(), nil
}

func writePlainTree(in input) (string, error) {
	plain := in.Tree.Overt()
	if plain == nil {
		return "", errors.New("the tree has no words, so nothing is left of it with --plain")
	}
	for n := range plain.All() {
		n.Functions = nil
	}
	return plain.String() + "\n", nil
}
