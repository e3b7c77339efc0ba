// Package parser is the span network. It gives a sentence its tags and its tree, with function tags
// and without empty nodes. Start from [Model.Score], and from [Trainer] to make a model.
package parser

// A Model is a trained parser. It is safe for concurrent use.
type Model struct {
	lexicon *lexicon
	labels  *labelSet
	net     *network
}

// A Sentence is the network's input.
type Sentence struct {
	// Words are normalised.
	Words []string
	// Hints, if any, are features given with each word, such as the tag and chunk of a CoNLL column.
	Hints [][]string
}
