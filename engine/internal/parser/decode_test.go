package parser

import (
	"math"
	"slices"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/seeded"
	"github.com/lacuna/lacuna/internal/tables"
)

// toyModel returns a copy of a model that knows the toy trees by heart.
func toyModel(t testing.TB) *Model {
	t.Helper()
	toyOnce.Do(func() {
		trainer := toyTrainer(t, 250)
		for range trainer.settings.Epochs {
			trainer.RunEpoch()
		}
		toy = trainer.Tables(trainer.Model().Tuning)
	})
	m, err := Load(toy)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

var (
	toyOnce sync.Once
	toy     tables.Set
)

func chartOf(t rapid.TB, m *Model, text string, constraints ...syntax.Constraint) *Chart {
	t.Helper()
	chart, err := m.Score(Sentence{Words: strings.Fields(text)}, constraints)
	if err != nil {
		t.Fatal(err)
	}
	return chart
}

func TestLearnsItsTreesWithFunctionTags(t *testing.T) {
	m := toyModel(t)
	for _, tree := range toyTrees(t) {
		got := chartOf(t, m, strings.Join(tree.Sentence().Words, " ")).Decode(nil)
		if got.String() != tree.Root.String() {
			t.Errorf("got  %v\nwant %v", got, tree.Root)
		}
	}
}

func randomChart(t *rapid.T, m *Model) *Chart {
	c := &Chart{model: m, sentence: Sentence{Words: make([]string, rapid.IntRange(1, 4).Draw(t, "length"))}}
	score := rapid.Float32Range(-6, 6)
	c.seams = map[syntax.Span][]float32{}
	for span := range allSpans(len(c.sentence.Words)) {
		c.seams[span] = rapid.SliceOfN(score, span.End-span.Start-1, span.End-span.Start-1).Draw(t, "seams")
	}
	for end := 1; end <= len(c.sentence.Words); end++ {
		for range rapid.IntRange(1, 2).Draw(t, "tags") {
			tag := rapid.IntRange(0, len(m.labels.tags.names)-1).Draw(t, "tag")
			c.items = append(c.items, item{Span: syntax.Span{Start: end - 1, End: end}, name: tag, score: score.Draw(t, "score")})
		}
		for start := end - 1; start >= 0; start-- {
			for range rapid.IntRange(0, 2).Draw(t, "chains") {
				chain := rapid.IntRange(1, len(m.labels.chains.names)-1).Draw(t, "chain")
				c.items = append(c.items, item{Span: syntax.Span{Start: start, End: end}, chain: chain, name: m.labels.variantsOf[chain][0], score: score.Draw(t, "score")})
			}
		}
	}
	return c
}

// everySubtree lists all the ways to build parent from the chart's items.
func everySubtree(c *Chart, parent int) (all []subtree) {
	span := c.whole()
	if parent != noItem {
		if span = c.items[parent].Span; c.items[parent].chain == noPhrase {
			return []subtree{{item: parent}}
		}
	}
	var extend func(at int, children []subtree)
	extend = func(at int, children []subtree) {
		if at == span.End {
			all = append(all, subtree{parent, children})
		}
		for i, it := range c.items {
			if it.Start == at && it.End <= span.End && (parent == noItem || it.Span != span || it.chain == noPhrase) {
				for _, child := range everySubtree(c, i) {
					extend(it.End, append(slices.Clip(children), child))
				}
			}
		}
	}
	extend(span.Start, nil)
	return all
}

func scoreOf(d *decoder, s subtree) (score float32) {
	rules := d.model.rules
	label, span := rootParent, d.whole()
	if s.item != noItem {
		span = d.items[s.item].Span
		if score, label = d.own[s.item], rules.bottoms[d.items[s.item].name]; len(s.children) == 0 {
			return score
		}
	}
	previous, cost := edge, 0
	for _, child := range s.children {
		score += scoreOf(d, child)
		if at := d.items[child.item].Start; at > span.Start {
			score += d.model.Tuning.Seams * d.seams[span][at-span.Start-1]
		}
		cost += int(rules.after(label, previous)[d.symbols[child.item]])
		previous = d.symbols[child.item]
	}
	return score - d.model.Tuning.Rules*costStep*float32(cost+int(rules.after(label, previous)[edge]))
}

func TestDecoderEqualsBruteForce(t *testing.T) {
	m := toyModel(t)
	m.Tuning = Tuning{Phrase: 0.5, Rules: 1, Splitter: 3, Neutral: 0.4, Seams: 0.7}
	seeded.Check(t, func(t *rapid.T) {
		c := randomChart(t, m)
		candidates := []syntax.Candidate{{Span: c.items[len(c.items)/2].Span, Confidence: rapid.Float64Range(-5, 5).Draw(t, "confidence")}}
		d := c.newDecoder(candidates)
		got, choice := d.best()
		want := float32(math.Inf(-1))
		for _, s := range everySubtree(c, noItem) {
			want = max(want, scoreOf(d, s))
		}
		if chosen := scoreOf(d, choice); math.Abs(float64(got-want)) > 1e-3 || math.Abs(float64(chosen-want)) > 1e-3 {
			t.Fatalf("the decoder claims %v for a tree that scores %v, and the best scores %v", got, chosen, want)
		}
	})
}

func TestTheSplitterSwaysClauses(t *testing.T) {
	m := toyModel(t)
	m.Tuning.Splitter, m.Tuning.Neutral = 200, 0.5
	chart, inner := chartOf(t, m, "I said the dog ran today ."), syntax.Span{Start: 2, End: 6}
	for confidence, want := range map[float64]bool{20: true, -20: false} {
		tree := chart.Decode([]syntax.Candidate{{Span: inner, Confidence: confidence}})
		if got := strings.Contains(tree.String(), "SBAR"); got != want {
			t.Errorf("with confidence %v: %v", confidence, tree)
		}
	}
}

func TestConstraintsAreObeyed(t *testing.T) {
	m := toyModel(t)
	seeded.Check(t, func(t *rapid.T) {
		start := rapid.IntRange(0, 6).Draw(t, "start")
		phrase := syntax.Constraint{Span: syntax.Span{Start: start, End: rapid.IntRange(start+1, 7).Draw(t, "end")}}
		tag := syntax.Constraint{Span: syntax.Span{Start: rapid.IntRange(0, 6).Draw(t, "word")}, Tag: rapid.SampledFrom(m.labels.tags.names).Draw(t, "tag")}
		for _, tree := range chartOf(t, m, "I said the dog ran today .", phrase, tag).Readings(nil, 3) {
			if chainsOf(tree)[phrase.Span] == nil || tree.Words()[tag.Start].Label != tag.Tag {
				t.Fatal(tree)
			}
		}
	})
}

func TestImpossibleConstraintsAreRefused(t *testing.T) {
	m := toyModel(t)
	for want, constraints := range map[string][]syntax.Constraint{
		"outside the sentence": {{Span: syntax.Span{Start: 1, End: 5}}},
		`no tag "ZZ"`:          {{Tag: "ZZ"}},
		"overlap":              {{Span: syntax.Span{Start: 0, End: 2}}, {Span: syntax.Span{Start: 1, End: 3}}},
	} {
		if _, err := m.Score(Sentence{Words: []string{"the", "dog", "ran"}}, constraints); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want an error with %q", constraints, err, want)
		}
	}
}

func TestReadingsStartWithTheBestAndDiffer(t *testing.T) {
	m := toyModel(t)
	seeded.Check(t, func(t *rapid.T) {
		c := randomChart(t, m)
		var seen []string
		for _, tree := range c.Readings(nil, 4) {
			if slices.Contains(seen, tree.String()) {
				t.Fatalf("%v comes twice", tree)
			}
			seen = append(seen, tree.String())
		}
		if best := c.Decode(nil).String(); seen[0] != best {
			t.Fatalf("the first reading is %v, but the best tree is %v", seen[0], best)
		}
	})
}
