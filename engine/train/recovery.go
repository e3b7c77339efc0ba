package train

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/lacuna/lacuna/engine/internal/empty"
	"github.com/lacuna/lacuna/engine/internal/kernel"
	"github.com/lacuna/lacuna/engine/internal/parser"
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/tables"
)

// recovery learns from the gold trees, and from the network's own trees and states for the same sentences, and from the teachers.
func (r *run) recovery(bank Treebank, taught teaching, network *parser.Model) (err error) {
	settings := empty.DefaultSettings()
	r.Settings = append(r.Settings, fmt.Sprintf("empty-node recovery: %+v", settings))
	roots := taught.roots()
	source := fingerprint([][]*syntax.Node{bank.Train, bank.Extra, bank.Constructed, taught.linked, roots}, settings) + fmt.Sprint(network.Signature(), network.Tuning)
	r.Models.Empties, err = r.once("empties", source, func() tables.Set {
		r.say("empty-node recovery: parsing the training sentences")
		corpus := empty.Corpus{
			Main: bank.Train, Extra: bank.Extra, Constructed: bank.Constructed, Parsed: make([]*syntax.Node, len(bank.Train)),
			Linked: taught.linked, Taught: roots,
		}
		random := rand.New(rand.NewPCG(1, 2))
		for i := range bank.Train {
			for _, tree := range overt(bank.Train[i : i+1]) {
				corpus.Parsed[i] = network.Guess(tree.Sentence(), random)
			}
		}
		corpus.Network = empty.Network{Signature: network.Signature(), States: func(tree *syntax.Node, blurred bool) kernel.Matrix {
			if blurred {
				return network.States(plain(tree).Sentence(), random)
			}
			return network.States(plain(tree).Sentence(), nil)
		}}
		return empty.Train(corpus, settings, r.say).Tables()
	})
	return err
}

// recoveryAlone trains the recovery stage, and doubt, which weighs its votes. The other stages are those of the start.
func (r *run) recoveryAlone(bank Treebank, taught teaching) (Result, error) {
	if r.Start == nil || len(r.Start.Parser) == 0 || len(r.Start.Clauses) == 0 {
		return Result{}, errors.New("training recovery alone needs a start that has a network and a clause splitter")
	}
	network, splitter, err := r.keepStart()
	if err != nil {
		return Result{}, err
	}
	if err := r.recovery(bank, taught, network); err != nil {
		return Result{}, err
	}
	if err := r.doubt(network, splitter, bank.Dev); err != nil {
		return Result{}, err
	}
	return r.Result, r.report(bank.Dev)
}

// paperRecovery trains the recovery stage alone, as its paper prints it. The other stages are those of the start, if any.
func (r *run) paperRecovery(bank Treebank) (_ Result, err error) {
	if len(bank.Train) == 0 {
		return Result{}, errors.New("training from trees needs training trees")
	}
	if r.Start != nil {
		r.Models = *r.Start
	}
	settings := empty.PaperSettings()
	r.Settings = append(r.Settings, fmt.Sprintf("empty-node recovery, as in the paper: %+v", settings))
	r.Models.Empties, err = r.once("paper-empties", fingerprint(bank.Train, settings), func() tables.Set {
		return empty.TrainAsPublished(bank.Train, settings, r.say).Tables()
	})
	if err != nil || r.Start == nil {
		return r.Result, err
	}
	return r.Result, r.report(bank.Dev)
}
