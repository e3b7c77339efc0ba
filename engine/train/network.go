package train

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/lacuna/lacuna/engine/internal/clause"
	"github.com/lacuna/lacuna/engine/internal/parser"
	"github.com/lacuna/lacuna/internal/tables"
)

// A network is a parser as a pack would hold it, and the trainer that can store it with another tuning.
type network struct {
	*parser.Model
	trainer *parser.Trainer
}

func (n *network) tables() tables.Set { return n.trainer.Tables(n.Tuning) }

// taughtNetwork learns from the treebank, unless it has a start, then as the student of the taught trees, and then reviews them.
func (r *run) taughtNetwork(corpus parser.Corpus, taught []parser.Tree, dev []parser.Tree) (*network, error) {
	var start tables.Set
	if r.Start != nil {
		start = r.Start.Parser
	} else {
		first, err := r.network(corpus, dev, parser.DefaultSettings())
		if err != nil || len(taught) == 0 {
			return first, err
		}
		start = first.tables()
	}
	corpus.Taught = taught
	r.Settings = append(r.Settings, fmt.Sprintf("taught: %d trees", len(taught)))
	goOn := func(settings parser.Settings) (*parser.Trainer, error) {
		return parser.NewStudent(start, corpus, settings)
	}
	student, err := r.fit("student", dev, parser.StudentSettings(), goOn)
	if err != nil {
		return nil, err
	}
	start = student.tables()
	return r.fit("review", dev, parser.ReviewSettings(), goOn)
}

// givenNetwork is that of the start, with the weights that it learned elsewhere.
func (r *run) givenNetwork(corpus parser.Corpus, dev []parser.Tree) (*network, error) {
	// These might add labels, for which there are no weights.
	corpus.Constructed = nil
	trainer, err := parser.NewStudent(r.Start.Parser, corpus, parser.StudentSettings())
	if err != nil {
		return nil, err
	}
	if err := trainer.ReadWeights(r.Weights); err != nil {
		return nil, err
	}
	r.Settings = append(r.Settings, "network: weights from the student in data/teacher")
	return r.quantised("network", trainer, dev)
}

func (r *run) network(corpus parser.Corpus, dev []parser.Tree, settings parser.Settings) (*network, error) {
	return r.fit("network", dev, settings, func(settings parser.Settings) (*parser.Trainer, error) {
		return parser.NewTrainer(corpus, r.Vectors, settings)
	})
}

// fit runs the epochs that the named checkpoint lacks.
func (r *run) fit(name string, dev []parser.Tree, settings parser.Settings, begin func(parser.Settings) (*parser.Trainer, error)) (*network, error) {
	if r.Epochs > 0 {
		settings.Epochs = r.Epochs
	}
	r.Settings = append(r.Settings, fmt.Sprintf("%s: %+v", name, settings))
	trainer, err := begin(settings)
	if err != nil {
		return nil, err
	}
	if err := resume(r, name, trainer.Resume); err != nil {
		return nil, err
	}
	if trainer.Epoch > 0 {
		r.say(fmt.Sprintf("%s: going on after epoch %d", name, trainer.Epoch))
	}
	for trainer.Epoch < settings.Epochs {
		if err := r.ctx.Err(); err != nil {
			return nil, err
		}
		start := time.Now()
		loss := trainer.RunEpoch()
		if err := save(r, name, trainer.Checkpoint()); err != nil {
			return nil, err
		}
		r.say(fmt.Sprintf("%s: epoch %d of %d took %v, loss %.3f; %v",
			name, trainer.Epoch, settings.Epochs, time.Since(start).Round(time.Second), loss, newTrial(trainer.Model(), dev).run()))
	}
	return r.quantised(name, trainer, dev)
}

func (r *run) quantised(name string, trainer *parser.Trainer, dev []parser.Tree) (*network, error) {
	exact := trainer.Model()
	rounded, err := parser.Load(trainer.Tables(exact.Tuning))
	if err != nil {
		return nil, err
	}
	r.say(fmt.Sprint(name, ", before quantising: ", newTrial(exact, dev).run()))
	r.say(fmt.Sprint(name, ", after quantising: ", newTrial(rounded, dev).run()))
	return &network{rounded, trainer}, nil
}

// guessed gives the training sentences their right clauses, but tags and chunks with the network's kind of errors.
func (r *run) guessed(network *network, corpus parser.Corpus) (sentences []clause.Sentence) {
	r.say("clause splitter: parsing the training sentences for their tags and chunks")
	random := rand.New(rand.NewPCG(1, 1))
	for _, tree := range slices.Concat(corpus.Main, corpus.Constructed) {
		s := clause.FromTree(network.Guess(tree.Sentence(), random))
		s.Clauses = clause.FromTree(tree.Root).Clauses
		sentences = append(sentences, s)
	}
	return sentences
}
