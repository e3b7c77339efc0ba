package train

import (
	"fmt"

	"github.com/lacuna/lacuna/engine"
	"github.com/lacuna/lacuna/engine/internal/clause"
	"github.com/lacuna/lacuna/engine/internal/parser"
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/score"
)

// A trial holds the charts of the development sentences, so that they can be decoded many times over.
type trial struct {
	gold       []parser.Tree
	charts     []*parser.Chart
	candidates [][]syntax.Candidate
	// leastGain is by how much merit a search's later choices must beat its first.
	leastGain float64
}

// treebankGain is more than chance gives on a treebank's development part, where weights that win by less can lose on other text.
const treebankGain = 0.3

type outcome struct{ score.Trees }

func (o outcome) String() string {
	return fmt.Sprintf("dev pos %.2f, brackets %.2f, clauses %.2f", o.POS.F(), o.Brackets.F(), o.Clauses.F())
}

func (o outcome) merit() float64 { return o.POS.F() + o.Brackets.F() + o.Clauses.F() }

func newTrial(network *parser.Model, gold []parser.Tree) *trial {
	t := &trial{gold: gold, candidates: make([][]syntax.Candidate, len(gold))}
	for _, tree := range gold {
		// Only a constraint can be refused.
		chart, _ := network.Score(tree.Sentence(), nil)
		t.charts = append(t.charts, chart)
	}
	return t
}

func (t *trial) run() (o outcome) {
	for i, chart := range t.charts {
		// Both trees have the same words.
		_ = o.Add(t.gold[i].Root, chart.Decode(t.candidates[i]))
	}
	return o
}

// search sets two weights to the best pair of their choices, which is the first unless another has the least gain.
func (t *trial) search(x *float32, xs []float32, y *float32, ys []float32) (best outcome) {
	*x, *y = xs[0], ys[0]
	best, bestX, bestY := t.run(), *x, *y
	toBeat := best.merit() + t.leastGain
	for _, *x = range xs {
		for _, *y = range ys {
			if o := t.run(); o.merit() > toBeat {
				best, bestX, bestY, toBeat = o, *x, *y, o.merit()
			}
		}
	}
	*x, *y = bestX, bestY
	return best
}

// tune chooses the decoder's weights for the network alone and then for the splitter's advice, and stores the network.
func (r *run) tune(network *network, dev []parser.Tree, leastGain float64, advise func(int, *parser.Chart) []syntax.Candidate) {
	t, w := newTrial(network.Model, dev), &network.Tuning
	t.leastGain = leastGain
	phrases := []float32{-0.4, 0, -0.2, 0.2, 0.4, -0.7, -1}
	t.search(&w.Phrase, phrases, &w.Seams, []float32{0.75, 0.5, 0.25, 1, 1.5, 0})
	r.say(fmt.Sprint("network alone: ", t.search(&w.Phrase, phrases, &w.Rules, []float32{0.2, 0.3, 0.5, 0.8})))
	for i, chart := range t.charts {
		t.candidates[i] = advise(i, chart)
	}
	r.say(fmt.Sprint("combined: ", t.search(&w.Splitter, []float32{0.5, 1, 1.5, 2, 3, 4}, &w.Neutral, []float32{0.3, 0.1, 0.5, 0.7})))
	r.Settings = append(r.Settings, fmt.Sprintf("decoder: %+v", *w))
	r.Models.Parser = network.tables()
}

func (r *run) reportSplitter(splitter *clause.Model, dev []clause.Sentence) {
	var columns score.Columns
	for _, s := range dev {
		columns.Add(s.Clauses, splitter.Split(s, false).Clauses)
	}
	r.say(fmt.Sprintf("clause splitter: dev clauses %.2f", columns.Clauses.F()))
}

// report scores the finished models, from words and from gold trees.
func (r *run) report(dev []*syntax.Node) error {
	e, err := engine.New(r.Models)
	if err != nil {
		return err
	}
	var fromWords, fromTrees outcome
	for _, gold := range dev {
		if !parsable(gold) {
			continue
		}
		recovered, err := e.Recover(gold.Overt(), engine.Options{})
		if err != nil {
			return err
		}
		parsed, err := e.Parse(recovered, engine.Options{})
		if err != nil {
			return err
		}
		_, _ = fromTrees.Add(gold, recovered.Tree), fromWords.Add(gold, parsed.Tree)
	}
	r.say(fmt.Sprintf("from words: %v, empties %.2f, linked %.2f", fromWords, fromWords.Empties.F(), fromWords.Linked.F()))
	r.say(fmt.Sprintf("from gold trees: dev empties %.2f, linked %.2f", fromTrees.Empties.F(), fromTrees.Linked.F()))
	return nil
}
