package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/lacuna/lacuna/engine/internal/parser"
	"github.com/lacuna/lacuna/engine/internal/slip"
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/modelpack/english"
)

// An entry is a line of words.jsonl.
type entry struct {
	Text  string `json:"text"`
	Upper string `json:"upper"`
	Lower string `json:"lower"`
	// Meant is the word that this one is often written for, or "".
	Meant string `json:"meant"`
	parser.Spelling
}

// writeNetwork writes the shipped network's layout and weights, and how it reads each word that a lesson may have.
func (j job) writeNetwork(main []*syntax.Node) error {
	pack, err := english.Pack()
	if err != nil {
		return err
	}
	var corpus parser.Corpus
	for _, root := range main {
		corpus.Main = append(corpus.Main, parser.Tree{Root: root.Overt()})
	}
	trainer, err := parser.NewStudent(pack.Models.Parser, corpus, parser.StudentSettings())
	if err != nil {
		return err
	}
	for _, word := range trainer.Model().Vocabulary() {
		letters := []rune(word)
		letters[0] = unicode.ToUpper(letters[0])
		j.words[word], j.words[string(letters)] = true, true
	}
	// Twice, since the lower case of a word in capitals may be new.
	for range 2 {
		for _, word := range slices.Collect(maps.Keys(j.words)) {
			j.words[strings.ToUpper(word)], j.words[strings.ToLower(word)] = true, true
		}
	}
	var layout, weights, words bytes.Buffer
	err = errors.Join(json.NewEncoder(&layout).Encode(trainer.Layout()), trainer.WriteWeights(&weights))
	for _, word := range slices.Sorted(maps.Keys(j.words)) {
		err = errors.Join(err, json.NewEncoder(&words).Encode(entry{word, strings.ToUpper(word), strings.ToLower(word), slip.MeantBy(word), trainer.Spell(word)}))
	}
	return errors.Join(err, j.write("layout.json", &layout), j.write("start.weights", &weights), j.write("words.jsonl", &words))
}
