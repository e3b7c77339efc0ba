package engine

import (
	"errors"
	"fmt"
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/chunk"
	"github.com/lacuna/lacuna/internal/foreign"
)

// Analyze splits text into sentences and parses each. A sentence that is too long keeps its place
// and does not stop the others; the error then wraps [ErrTooLong].
func (e *Engine) Analyze(text string, options Options) ([]syntax.Sentence, error) {
	if len(options.Constraints) > 0 {
		return nil, errors.New("constraints apply to one sentence: use Parse")
	}
	sentences := e.Split(text)
	var tooLong []error
	for i, s := range sentences {
		var err error
		if sentences[i], err = e.Parse(s, options); errors.Is(err, ErrTooLong) {
			tooLong = append(tooLong, fmt.Errorf("sentence %d: %w", i+1, err))
		} else if err != nil {
			return nil, err
		}
	}
	return sentences, errors.Join(tooLong...)
}

// Parse analyses the tokens of a sentence from [Split], [Tokenize] or [Pretokenized].
// Any analysis that it already has is ignored.
func (e *Engine) Parse(s syntax.Sentence, options Options) (syntax.Sentence, error) {
	a, err := e.begin(s, options, append(options.Method.stages(), parserStage, recoveryStage))
	if err == nil {
		err = a.scoreWords()
	}
	if err != nil {
		return a.Sentence, err
	}
	return a.finish(a.decode()), nil
}

// Recover adds empty nodes and antecedents to a copy of a tree from any parser or treebank,
// and keeps those that it has. The sentence's text is the tree's words with spaces between.
func (e *Engine) Recover(tree *syntax.Node, options Options) (syntax.Sentence, error) {
	if tree == nil {
		return syntax.Sentence{}, errors.New("there is no tree")
	}
	if err := e.require(recoveryStage); err != nil {
		return syntax.Sentence{}, err
	}
	if tree.Label != syntax.Root {
		tree = &syntax.Node{Label: syntax.Root, Children: []*syntax.Node{tree}}
	}
	if words := tree.Words(); len(words) > MaxTokens {
		var s syntax.Sentence
		for _, leaf := range words {
			s.Tokens = append(s.Tokens, syntax.Token{Text: leaf.Word, Tag: leaf.Label})
		}
		return tooLong(s)
	}
	if e.parser != nil && len(tree.Words()) > 0 && foreign.Is(tree) {
		return e.recoverForeign(tree, options.Explain)
	}
	a := analysis{engine: e, options: Options{Method: Network, Explain: options.Explain}}
	s := a.finish(tree)
	for i, tag := range chunk.Tags(tree) {
		s.Tokens[i].Chunk = tag
	}
	return s, nil
}

// FindClauses finds the clauses of a sentence whose tokens have tags and chunks, as CoNLL columns give them.
// The sentence also gets a tree if the models have a parser, and empty nodes if they can recover them.
func (e *Engine) FindClauses(s syntax.Sentence, options Options) (syntax.Sentence, error) {
	a, err := e.begin(s, options, options.Method.stages())
	if err == nil {
		err = a.scoreColumns()
	}
	if err != nil {
		return a.Sentence, err
	}
	found := a.finish(a.decode())
	found.Tokens = slices.Clone(s.Tokens)
	return found, nil
}
