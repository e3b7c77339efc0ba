package engine

import (
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/foreign"
	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/label"
)

// recoverForeign serves a tree that recovery was not trained on. It parses the words within the tree's
// own phrases and word classes, and copies the gaps of that parse into the tree.
func (e *Engine) recoverForeign(tree *syntax.Node, explain bool) (syntax.Sentence, error) {
	var s syntax.Sentence
	words := tree.Words()
	for _, leaf := range words {
		s.Tokens = append(s.Tokens, syntax.Token{Text: leaf.Word})
	}
	options := Options{Method: Network, Explain: explain, Constraints: foreign.Phrases(tree)}
	parsed, err := e.Parse(s, options)
	if err != nil {
		return syntax.Sentence{}, err
	}
	phrases := len(options.Constraints)
	for i, leaf := range words {
		if tag := tagOfClass(leaf, parsed.Tokens[i].Tag); tag != "" {
			options.Constraints = append(options.Constraints, syntax.Constraint{Span: syntax.Span{Start: i, End: i + 1}, Tag: tag})
		}
	}
	if len(options.Constraints) > phrases {
		if parsed, err = e.Parse(s, options); err != nil {
			return syntax.Sentence{}, err
		}
	}
	var sources []int
	s = syntax.Sentence{}
	s.Tree, sources = foreign.WithGaps(tree, parsed.Tree)
	grammar.Describe(&s)
	for i := range s.Tokens {
		s.Tokens[i].Chunk = parsed.Tokens[i].Chunk
	}
	if explain {
		s.Decisions = &syntax.Decisions{Insertions: make([]syntax.Insertion, len(sources))}
		for i, source := range sources {
			if source >= 0 {
				s.Decisions.Insertions[i] = parsed.Decisions.Insertions[source]
			}
		}
	}
	return s, nil
}

// tagOfClass returns a Penn tag for a word that the parser put in another open class than its author did, or "".
func tagOfClass(leaf *syntax.Node, parsed string) string {
	wanted, got := foreign.ClassOf(leaf.Label), foreign.ClassOf(parsed)
	ends := func(ending string) bool { return strings.HasSuffix(leaf.Word, ending) }
	switch {
	case wanted == got || wanted == foreign.Unknown || got == foreign.Unknown:
		return ""
	case label.IsPennTag(leaf.Label):
		return label.Base(leaf.Label)
	case wanted == foreign.Adjective:
		return "JJ"
	case wanted == foreign.Noun && ends("s"):
		return "NNS"
	case wanted == foreign.Noun:
		return "NN"
	case ends("ing"):
		return "VBG"
	case ends("s"):
		return "VBZ"
	case got == foreign.Adjective:
		return "VBN"
	}
	return "VBP"
}
