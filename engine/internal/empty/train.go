package empty

import (
	"cmp"
	"fmt"
	"iter"
	"maps"
	"slices"

	"github.com/lacuna/lacuna/engine/internal/arcgv"
	"github.com/lacuna/lacuna/engine/internal/opinion"
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/tables"
)

// A Corpus holds gold trees, with function tags, empty nodes and indices.
type Corpus struct {
	// Main sets the conventions. Extra follows others, and so teaches only which verbs are transitive.
	Main, Extra []*syntax.Node
	// Parsed, if not empty, has for each tree of Main a parser's tree of the same words, or nil.
	Parsed []*syntax.Node
	// Constructed holds model-labelled trees for what the treebanks lack.
	Constructed []*syntax.Node
	// Linked has a parser's trees, in which a teacher has linked each *PRO*. Nothing else is learned from them.
	Linked []*syntax.Node
	// Taught has a teacher's trees, without empty nodes. They and Main show when "'s" is "has".
	Taught []*syntax.Node
	// Network, if it has States, is the one that a second opinion learns to read.
	Network Network
}

// Settings are the choices that training leaves open.
type Settings struct {
	Boosting arcgv.Settings
	// Refitting takes its place for the questions that MASC answers thousands of times, and not always alike.
	Refitting arcgv.Settings
	// ConstructedWeight is what one of those trees counts for, against 1 for a tree of Main.
	ConstructedWeight float64
	// BareWeight is the share of a tree of Main that is shown without function tags. It is small, since the network guesses them.
	BareWeight float64
	// ParsedWeight is what a parser's tree counts for, beside the 1 of its gold tree.
	ParsedWeight float64
	// MissedWeight is what a tree of Main counts for when it is shown with its displacement unmarked.
	MissedWeight float64
	// LinkedWeight is what a tree of Linked counts for, and ContractedWeight one that has been given a "'s".
	LinkedWeight, ContractedWeight float64
	// Noise is the share of function tags and verb tags that are spoiled, as a parser would spoil them.
	Noise float64
	// MinShapeCount is how often a shape of empty node must occur to be learned.
	MinShapeCount int
	Opinion       opinion.Settings
}

// DefaultSettings returns those of the shipped model, which were chosen on the development set.
func DefaultSettings() Settings {
	boosting := arcgv.Settings{Rule: arcgv.ArcGV, Nu: 0.1, Rounds: 15000, MinGain: 4, Logistic: true, Leaves: 2, Nodes: 5, MinSupport: 4, Sample: 6000}
	refitting := boosting
	refitting.Rounds, refitting.Ridge, refitting.Lasso = 3000, 6, 1.2
	return Settings{
		Boosting: boosting, Refitting: refitting,
		ConstructedWeight: 0.3, ParsedWeight: 0.25, MissedWeight: 0.7, LinkedWeight: 1.2, ContractedWeight: 0.6,
		BareWeight: 0.15, Noise: 0.04, MinShapeCount: 12, Opinion: opinion.DefaultSettings(),
	}
}

// Train learns a model, which depends only on the corpus and the settings. It reports each step to progress.
func Train(corpus Corpus, s Settings, progress func(string)) *Model {
	m := &Model{version: latest, atlas: arcgv.NewAtlas()}
	var trees []*node
	for _, tree := range slices.Concat(corpus.Main, corpus.Extra, corpus.Constructed) {
		trees = append(trees, read(tree))
	}
	m.verbs = learnVerbs(trees)
	m.listings = copyListings(m.verbs)
	shapes := m.learnShapes(func(yield func(showing) bool) {
		for _, tree := range slices.Concat(corpus.Main, corpus.Constructed) {
			if !yield(showing{gold: hide(m.mended(tree))}) {
				return
			}
		}
	}, s.MinShapeCount)
	t := m.survey(shapes, m.showings(corpus, s), progress)
	showings := chain(m.showings(corpus, s), m.partialShowings(corpus, s))
	all := make([][]arcgv.Example, m.questions())
	t.teach(showings, func(q question, answer bool) {
		all[q] = append(all[q], arcgv.Example{Tree: t.context.Tree(), Positive: answer, Weight: t.weight})
	})
	for q, examples := range all {
		settings := s.Boosting
		if question(q).isCommon() {
			settings = s.Refitting
		}
		classifier, r := arcgv.Train(m.atlas, examples, settings)
		m.classifiers = append(m.classifiers, classifier)
		progress(fmt.Sprintf("%s: %d examples, %d rounds, %d searches, %d stumps, %d errors; margin term in %d rounds, last %.3g",
			m.name(question(q)), len(examples), r.Rounds, r.Searches, r.Stumps, r.Errors, r.Corrected, r.Term))
	}
	// The stored form has rounded weights and a closed atlas, so a fresh model behaves just as a loaded one.
	m.atlas, m.classifiers = arcgv.Load(tables.NewReader(m.Tables()))
	if corpus.Network.States != nil {
		progress("second opinion: reading the training sentences, and learning")
		m.learnOpinion(shapes, showings, corpus.Network, s.Opinion)
	}
	return m
}

// survey learns the patterns, and returns a teacher that asks at the sites which they match.
func (m *Model) survey(shapes shapeIndex, showings iter.Seq[showing], progress func(string)) *teacher {
	counts := census{map[censusKey]int{}, map[censusKey]int{}}
	for s := range showings {
		decide(s.root, surveyor{s.gold, counts, shapes}, m.version)
	}
	m.patterns = counts.patterns()
	progress(fmt.Sprintf("%d verbs, %d shapes of empty node, %d patterns", len(m.verbs), len(m.shapes), len(m.patterns)))
	return &teacher{model: m, shapes: shapes, context: &context{Builder: arcgv.NewBuilder(m.atlas)}}
}

// learnShapes keeps the shapes that are common in the showings, the commonest first.
func (m *Model) learnShapes(showings iter.Seq[showing], least int) shapeIndex {
	counts, shapes := map[string]int{}, map[string]*syntax.Node{}
	for s := range showings {
		for _, n := range s.local {
			if found := shape(n); isShape(found) {
				counts[found.String()]++
				shapes[found.String()] = found
			}
		}
	}
	index := shapeIndex{}
	for _, name := range slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) }) {
		if q := firstShape + question(len(m.shapes)); counts[name] >= least && q < maxQuestions {
			index[name] = q
			m.shapes = append(m.shapes, shapes[name])
		}
	}
	return index
}
