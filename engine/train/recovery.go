package train

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/lacuna/lacuna/engine/internal/empty"
	"github.com/lacuna/lacuna/engine/internal/kernel"
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/tables"
)

// recovery learns from the gold trees, and from the network's own trees and states for the same sentences.
func (r *run) recovery(bank Treebank, network *network) (err error) {
	settings := empty.DefaultSettings()
	r.Settings = append(r.Settings, fmt.Sprintf("empty-node recovery: %+v", settings))
	source := fingerprint([][]*syntax.Node{bank.Train, bank.Extra, bank.Constructed}, settings) + fingerprint(network.tables(), "")
	r.Models.Empties, err = r.once("empties", source, func() tables.Set {
		r.say("empty-node recovery: parsing the training sentences")
		corpus := empty.Corpus{Main: bank.Train, Extra: bank.Extra, Constructed: bank.Constructed, Parsed: make([]*syntax.Node, len(bank.Train))}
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
