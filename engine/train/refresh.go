package train

import (
	"errors"

	"github.com/lacuna/lacuna/engine/internal/empty"
	"github.com/lacuna/lacuna/engine/internal/parser"
	"github.com/lacuna/lacuna/engine/syntax"
)

// refreshed puts new weights under the later stages of the start. A refresh moves the network less than two runs of those differ.
func (r *run) refreshed(corpus parser.Corpus, dev []parser.Tree, gold []*syntax.Node) (Result, error) {
	if r.Weights == nil || len(r.Start.Clauses) == 0 || len(r.Start.Empties) == 0 {
		return Result{}, errors.New("a refresh needs new weights, and a start that has all three stages")
	}
	start, splitter, err := r.keepStart()
	if err != nil {
		return Result{}, err
	}
	network, err := r.givenNetwork(corpus, dev)
	if err != nil {
		return Result{}, err
	}
	network.Tuning = start.Tuning
	r.Models.Parser, r.Models.Empties = network.tables(), empty.Following(r.Start.Empties, network.Signature())
	if err := r.doubt(network.Model, splitter, gold); err != nil {
		return Result{}, err
	}
	return r.Result, r.report(gold)
}
