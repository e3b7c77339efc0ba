package main

import (
	"slices"

	"github.com/lacuna/lacuna/engine"
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/tree"
	"github.com/lacuna/lacuna/modelpack/english"
)

// longestLinked keeps out the sentences whose parses are least to be trusted.
const longestLinked = 50

// withOpenControl parses the sentences, and returns those in which the linker has something to decide.
func withOpenControl(sentences []syntax.Sentence) (kept []syntax.Sentence, err error) {
	e, err := english.New()
	if err != nil {
		return nil, err
	}
	for _, s := range sentences {
		if len(s.Tokens) > longestLinked {
			continue
		}
		parsed, err := e.Parse(s, engine.Options{Method: engine.Network})
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(tree.New(parsed.Tree).Nodes, hasOpenControl) {
			s.Tree = parsed.Tree
			kept = append(kept, s)
		}
	}
	return kept, nil
}

// hasOpenControl accepts the infinitives of "We came to see" and "It helps to see". It rejects a command, and that of "We want to see".
func hasOpenControl(clause *tree.Node) bool {
	if !clause.IsClause() || !clause.HasGap(tree.PRO) || clause.Has(tree.IMP) || clause.Parent.Up() == nil {
		return false
	}
	verb := clause.Previous()
	return !verb.IsVerb() || len(clause.Source.Functions) > 0 || verb.IsWord("help", "helps", "helped", "helping")
}
