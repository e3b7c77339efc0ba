package parser

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/lacuna/lacuna/engine/internal/kernel"
	"github.com/lacuna/lacuna/engine/syntax"
)

// A Chart holds the tags and phrases of one sentence that the network finds at all likely.
type Chart struct {
	model       *Model
	sentence    Sentence
	constraints []syntax.Constraint
	// least is the probability that an item needs, unless it is the likeliest of its span.
	least float32
	// items are ordered by end, and then from the shortest to the longest, tags before phrases.
	// So each comes after all that can be its children.
	items    []item
	required []syntax.Span
	// seams scores the fenceposts inside each span that has a phrase.
	seams  map[syntax.Span][]float32
	states kernel.Matrix
	// last is the tree that was decoded last.
	last struct {
		tree     *syntax.Node
		unmended func() *syntax.Node
	}
}

// An item is a tag over one word, or a chain of phrases.
type item struct {
	syntax.Span
	// chain is noPhrase for a tag.
	chain int
	// name is the tag, or a variant of the chain.
	name int
	// score is a tag's log probability, or a chain's log odds against no phrase,
	// less those of its likeliest variant against this one.
	score float32
	// belief is the probability of the tag, or of any phrase over the span.
	belief float32
	// chance is the probability of the chain.
	chance float32
}

const (
	// Items less likely than leastProbability are left out, which keeps the chart linear in the length.
	// The best tree needs none under usualProbability, unless it has constraints to obey.
	leastProbability = 1e-4
	usualProbability = 1e-3
	choicesPerSpan   = 3
	itemsPerWord     = 12
	// Spans are scored this many at a time, to stay in the cache.
	spansAtOnce = 96
)

// Score runs the network. The trees decoded from its chart obey the constraints.
func (m *Model) Score(s Sentence, constraints []syntax.Constraint) (*Chart, error) {
	if err := m.check(constraints, len(s.Words)); err != nil {
		return nil, err
	}
	return m.constrained(s, constraints), nil
}

// Guess parses with parts of the network dropped out. On the sentences that the model was trained on,
// this errs about as often as plain parsing does on new ones, so later stages can learn from its errors.
func (m *Model) Guess(s Sentence, random *rand.Rand) *syntax.Node {
	return m.score(s, nil, usualProbability, guessing, random).Decode(nil)
}

var guessing = Dropout{Input: 0.2, Layer: 0.3, State: 0.2}

// encoded returns a pass that has read the sentence. Put it back in passes after use.
func (m *Model) encoded(s Sentence, rates Dropout, random *rand.Rand) *pass {
	p, ok := m.passes.Get().(*pass)
	if !ok {
		p = newPass(m.net)
	}
	p.batch.arrange(m.lexicon.read(s))
	p.encode(rates, random)
	p.focus(0)
	return p
}

func (m *Model) score(s Sentence, constraints []syntax.Constraint, least float32, rates Dropout, random *rand.Rand) *Chart {
	p := m.encoded(s.told(constraints), rates, random)
	defer m.passes.Put(p)

	c := &Chart{model: m, sentence: s, constraints: constraints, least: least, items: make([]item, 0, 4*len(s.Words))}
	c.seams, c.states = make(map[syntax.Span][]float32, 2*len(s.Words)), p.states()
	for _, constraint := range constraints {
		if constraint.Tag == "" {
			c.required = append(c.required, constraint.Span)
		}
	}
	c.addPhrases(p)
	c.addTags(p, constraints)
	slices.SortStableFunc(c.items, func(a, b item) int {
		return cmp.Or(a.End-b.End, b.Start-a.Start, a.chain-b.chain)
	})
	return c
}

func (m *Model) check(constraints []syntax.Constraint, length int) error {
	for i, c := range constraints {
		_, known := m.labels.tags.ids[c.Tag]
		switch {
		case c.Start < 0 || c.Start >= length || c.Tag == "" && (c.End <= c.Start || c.End > length):
			return fmt.Errorf("the constraint on tokens %d to %d lies outside the sentence", c.Start, c.End)
		case c.Tag != "" && !known:
			return fmt.Errorf("the parser has no tag %q", c.Tag)
		case c.Label != "" && !slices.Contains(m.labels.chains.names, c.Label):
			return fmt.Errorf("the parser has no phrase %q", c.Label)
		case c.Tag == "" && slices.ContainsFunc(constraints[:i], func(d syntax.Constraint) bool { return d.Tag == "" && d.Crosses(c.Span) }):
			return errors.New("two of the required phrases overlap, and neither contains the other")
		}
	}
	return nil
}

func (c *Chart) addTags(p *pass, constraints []syntax.Constraint) {
	tags := c.model.labels.tags
	chances := func(at int) []float32 { return p.tags.Row(at + 1)[:len(tags.names)] }
	for at, word := range c.sentence.Words {
		kernel.Softmax(chances(at))
		c.model.keepAsWord(word, chances(at))
		c.model.settleBySpelling(c.sentence.Words, at, chances(at))
	}
	c.model.pairQuotes(c.sentence, chances)
	for at := range c.sentence.Words {
		odds := chances(at)
		for _, constraint := range constraints {
			if constraint.Tag != "" && constraint.Start == at {
				clear(odds)
				odds[tags.ids[constraint.Tag]] = 1
			}
		}
		c.takeLikeliest(odds, func(tag int, probability float32) {
			c.items = append(c.items, item{Span: syntax.Span{Start: at, End: at + 1}, name: tag, score: log(probability), belief: probability})
		})
	}
}

func (c *Chart) addPhrases(p *pass) {
	p.spans = p.spans[:0]
	var leastOdds float32 = hopeless
	if c.least == usualProbability {
		leastOdds = unlikely
	}
	for span := range allSpans(len(c.sentence.Words)) {
		if odds := p.sift(span); (odds > leastOdds || c.mustLabel(span)) && !slices.ContainsFunc(c.required, span.Crosses) {
			p.spans = append(p.spans, sifted{span, odds})
		}
	}
	for spans := range slices.Chunk(p.spans, spansAtOnce) {
		p.label(spans)
		for row, span := range spans {
			c.addSpan(p, span.Span, p.hidden.Row(row), p.scores.Row(row)[:len(c.model.labels.chains.names)])
		}
	}
	if most := itemsPerWord * len(c.sentence.Words); len(c.items) > most {
		slices.SortStableFunc(c.items, func(a, b item) int { return cmp.Compare(b.score+c.need(b.Span), a.score+c.need(a.Span)) })
		c.items = c.items[:most]
	}
}

func (c *Chart) addSpan(p *pass, span syntax.Span, hidden, odds []float32) {
	kernel.Softmax(odds)
	none := odds[noPhrase]
	if none > 1-c.least && !c.mustLabel(span) {
		return
	}
	odds[noPhrase], c.seams[span] = 0, p.seamScores(span, hidden)
	c.keepRequiredLabel(span, odds)
	c.takeLikeliest(odds, func(chain int, probability float32) {
		variants, tops, first := c.model.labels.variantsOf[chain], c.model.rules.tops, len(c.items)
		p.odds = p.net.variantOdds(p.odds[:0], hidden, variants)
		best := slices.Max(p.odds)
		// The rules may prefer a less likely variant, but only one that they can tell apart.
		c.takeLikeliest(p.odds, func(k int, share float32) {
			alike := func(it item) bool { return tops[it.name] == tops[variants[k]] }
			if len(c.items) == first || probability*share >= c.least && !slices.ContainsFunc(c.items[first:], alike) {
				c.items = append(c.items, item{span, chain, variants[k], log(probability / none * share / best), 1 - none, probability})
			}
		})
	})
}

func (c *Chart) whole() syntax.Span { return syntax.Span{End: len(c.sentence.Words)} }

func (c *Chart) mustLabel(span syntax.Span) bool { return span == c.whole() || c.need(span) > 0 }

// need returns the bonus of a span that must be a phrase.
func (c *Chart) need(span syntax.Span) float32 {
	if slices.Contains(c.required, span) {
		return decisive
	}
	return 0
}

// takeLikeliest takes the likeliest choice, and the next few that are likely enough. It uses up the odds.
func (c *Chart) takeLikeliest(odds []float32, take func(choice int, probability float32)) {
	for rank := range choicesPerSpan {
		choice := likeliest(odds)
		if rank > 0 && odds[choice] < c.least {
			return
		}
		take(choice, odds[choice])
		odds[choice] = 0
	}
}

func likeliest(odds []float32) int {
	return max(0, slices.Index(odds, kernel.Greatest(odds)))
}

func exp(x float32) float32 { return float32(math.Exp(float64(x))) }

func log(x float32) float32 { return float32(math.Log(float64(x))) }
