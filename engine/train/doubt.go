package train

import (
	"fmt"

	"github.com/lacuna/lacuna/engine/internal/clause"
	"github.com/lacuna/lacuna/engine/internal/doubt"
	"github.com/lacuna/lacuna/engine/internal/empty"
	"github.com/lacuna/lacuna/engine/internal/parser"
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/score"
)

// doubt learns, from the finished stages' errors on the development trees, when they are likely to err.
func (r *run) doubt(network *parser.Model, splitter *clause.Model, dev []*syntax.Node) error {
	recovery, err := empty.Load(r.Models.Empties)
	if err != nil {
		return err
	}
	var examples []doubt.Example
	for _, gold := range dev {
		if !parsable(gold) {
			continue
		}
		// Only a constraint can be refused, and both trees have the same words.
		chart, _ := network.Score(plain(gold).Sentence(), nil)
		split := splitter.Split(clause.FromTree(chart.Decode(nil)), false)
		tree := chart.Decode(split.Candidates)
		recovered := recovery.Recover(tree, empty.Options{Parsed: true, States: chart.States, Signature: network.Signature()})
		var s score.Trees
		_ = s.Add(gold, recovered.Tree)
		examples = append(examples, doubt.Example{
			Signs: doubt.Weigh(chart, tree, recovered, split.Clauses).Signs(),
			Wrong: 2*(s.Clauses.Right+s.Linked.Right) < s.Clauses.Gold+s.Clauses.Got+s.Linked.Gold+s.Linked.Got,
		})
	}
	model := doubt.Train(examples)
	model.AddTo(&r.Models.Parser)
	r.say(fmt.Sprintf("doubt: weights %.2f", *model))
	return nil
}
