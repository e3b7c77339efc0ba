// Package parser is the span network. It gives a sentence its tags and its tree, with function tags
// and without empty nodes. Start from [Model.Score], and from [Trainer] to make a model.
package parser

import "sync"

// A Model is a trained parser. It is safe for concurrent use.
type Model struct {
	// Tuning may be changed while no sentence is being decoded.
	Tuning Tuning

	lexicon *lexicon
	labels  *labelSet
	net     *network
	rules   *rules
	common  productions
	passes  sync.Pool
	// signature is 0 unless the model was loaded.
	signature int32
}

// Tuning holds the decoder's few weights, which are chosen on development data.
type Tuning struct {
	// Phrase is added to the score of every phrase. It trades precision for recall.
	Phrase float32
	// Rules weighs the cost of a child that is rare in its place.
	Rules float32
	// Splitter weighs the clause splitter's belief in a clause, a probability, less Neutral.
	Splitter, Neutral float32
	// Seams weighs the say of each word that begins a child in what its parent is.
	Seams float32
}

// A Sentence is the network's input.
type Sentence struct {
	// Words are normalised. There is at least one.
	Words []string
	// Hints, if any, are features given with each word, such as the tag and chunk of a CoNLL column.
	Hints [][]string
	// Facing, if known, counts the signs that each word is an opening quotation mark, less those that it is a closing one.
	Facing []int
}

// Chunked returns a sentence that has each word's tag and chunk as its hints.
func Chunked(words, tags, chunks []string) Sentence {
	s := Sentence{Words: words}
	for i := range words {
		s.Hints = append(s.Hints, []string{tags[i], chunks[i]})
	}
	return s
}
