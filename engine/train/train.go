// Package train makes the engine's models. Start from [FromTrees] for a whole pack,
// or from [FromColumns] for the clause splitting of CoNLL-2001.
package train

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/lacuna/lacuna/engine"
	"github.com/lacuna/lacuna/engine/internal/clause"
	"github.com/lacuna/lacuna/engine/internal/parser"
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/tables"
)

// Options are the choices of a run.
type Options struct {
	// Vectors are word vectors in GloVe's text format, most frequent word first.
	Vectors io.Reader
	// Start, if not nil, has a parser to go on from, in place of one that first learns from the treebank alone.
	// It needs no Vectors.
	Start *engine.Models
	// Weights, if not nil, are new ones for the network of Start, from the student in data/teacher. It then trains no further.
	Weights io.Reader
	// Refreshed says that Weights are a refresh of Start's own. Its splitter, recovery and tuning are then kept, and only doubt is trained.
	Refreshed bool
	// Recovery trains only empty-node recovery and doubt, and takes the other stages from Start.
	Recovery bool
	// PaperRecovery trains only empty-node recovery, by its paper's own method, and takes the other stages from Start.
	PaperRecovery bool
	// Epochs is how long the network trains, and then as a student and in its review if there are taught trees. Zero is the default for the kind of data.
	Epochs int
	// Checkpoints is a folder in which the run keeps its state, and from which a later one goes on. Empty is none.
	Checkpoints string
	// Progress, if not nil, is given a line for each step done.
	Progress io.Writer
}

// A Result is the models of a run, and a line on the settings of each.
type Result struct {
	Models   engine.Models
	Settings []string
}

// A Treebank holds trees under ROOT, with their function tags and empty nodes.
type Treebank struct {
	// Train sets the words, labels and conventions, and Dev the decoder's weights.
	Train, Dev []*syntax.Node
	// Extra follows other conventions, and Constructed fills the gaps of Train. Either may be empty.
	Extra, Constructed []*syntax.Node
	// Labels, if not nil, is a folder of a teacher model's labels for the folder Texts. The network learns from them,
	// and empty-node recovery from them and from those in their folder "links".
	Labels, Texts fs.FS
}

// FromTrees trains all three stages. When ctx is cancelled, it stops at the next checkpoint.
func FromTrees(ctx context.Context, bank Treebank, options Options) (Result, error) {
	if options.PaperRecovery {
		return (&run{ctx: ctx, Options: options}).paperRecovery(bank)
	}
	corpus := parser.Corpus{Main: overt(bank.Train), Extra: overt(bank.Extra), Constructed: overt(bank.Constructed)}
	dev := overt(bank.Dev)
	if len(corpus.Main) == 0 || len(dev) == 0 || options.Vectors == nil && options.Start == nil {
		return Result{}, errors.New("training from trees needs training trees, development trees and word vectors")
	}
	if options.Weights != nil && (options.Start == nil || options.Recovery) {
		return Result{}, errors.New("new weights need a start, and that all the later stages are trained")
	}
	r := &run{ctx: ctx, Options: options}
	if options.Refreshed {
		return r.refreshed(corpus, dev, bank.Dev)
	}
	taught, err := readTeaching(bank)
	if err != nil {
		return Result{}, err
	}
	if options.Recovery {
		return r.recoveryAlone(bank, taught)
	}
	var network *network
	if options.Weights != nil {
		network, err = r.givenNetwork(corpus, dev)
	} else {
		network, err = r.taughtNetwork(corpus, taught.forNetwork(), dev)
	}
	if err != nil {
		return Result{}, err
	}
	settings := clause.ShippedSettings()
	splitter, err := r.splitter(settings, fingerprint(network.tables(), settings), func() []clause.Sentence {
		return r.guessed(network, corpus)
	})
	if err != nil {
		return Result{}, err
	}
	if err := r.recovery(bank, taught, network.Model); err != nil {
		return Result{}, err
	}
	r.tune(network, dev, treebankGain, func(_ int, chart *parser.Chart) []syntax.Candidate {
		return splitter.Split(clause.FromTree(chart.Decode(nil)), false).Candidates
	})
	if err := r.doubt(network.Model, splitter, bank.Dev); err != nil {
		return Result{}, err
	}
	return r.Result, r.report(bank.Dev)
}

// FromColumns trains the clause splitter with the paper's settings, on sentences whose tokens have tags and chunks.
// With vectors, it also trains a network that finds their clauses.
func FromColumns(ctx context.Context, train, dev []syntax.Sentence, options Options) (Result, error) {
	if len(train) == 0 || len(dev) == 0 {
		return Result{}, errors.New("training from columns needs training sentences and development sentences")
	}
	r := &run{ctx: ctx, Options: options}
	sentences, devSentences := splitterInputs(train), splitterInputs(dev)
	settings := clause.PaperSettings()
	splitter, err := r.splitter(settings, fingerprint(sentences, settings), func() []clause.Sentence { return sentences })
	if err != nil {
		return Result{}, err
	}
	r.reportSplitter(splitter, devSentences)
	if options.Vectors == nil {
		return r.Result, nil
	}
	devTrees := clauseTrees(devSentences)
	network, err := r.network(parser.Corpus{Main: clauseTrees(sentences)}, devTrees, parser.ColumnSettings())
	if err != nil {
		return Result{}, err
	}
	r.tune(network, devTrees, 0, func(i int, _ *parser.Chart) []syntax.Candidate {
		return splitter.Split(devSentences[i], false).Candidates
	})
	return r.Result, nil
}

// A run gathers the result as its stages finish.
type run struct {
	ctx context.Context
	Options
	Result
}

func (r *run) say(line string) {
	if r.Progress != nil {
		fmt.Fprintln(r.Progress, line)
	}
}

func (r *run) splitter(settings clause.Settings, source string, sentences func() []clause.Sentence) (_ *clause.Model, err error) {
	r.Settings = append(r.Settings, fmt.Sprintf("clause splitter: %+v", settings))
	r.Models.Clauses, err = r.once("clauses", source, func() tables.Set {
		return clause.Train(sentences(), settings, r.say).Tables()
	})
	if err != nil {
		return nil, err
	}
	return clause.Load(r.Models.Clauses)
}

// keepStart makes the start's stages the result so far, and returns its network and splitter.
func (r *run) keepStart() (*parser.Model, *clause.Model, error) {
	r.Models = *r.Start
	network, err := parser.Load(r.Models.Parser)
	if err != nil {
		return nil, nil, err
	}
	splitter, err := clause.Load(r.Models.Clauses)
	return network, splitter, err
}
