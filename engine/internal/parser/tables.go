package parser

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	"github.com/lacuna/lacuna/engine/internal/kernel"
	"github.com/lacuna/lacuna/internal/tables"
)

const (
	// weightStep is the grid of a stored tensor, as a share of its root mean square: about five bits a weight once compressed.
	weightStep = 0.125
	// The limits on a loaded model are far above any in use. They bound what a damaged pack can make us allocate.
	widestLayer, mostLayers, mostSymbols = 2048, 8, 400
)

// Tables returns the trainer's model with its weights rounded to signed bytes, and with this tuning.
func (t *Trainer) Tables(tuning Tuning) tables.Set {
	var set tables.Set
	m, shape := t.Model(), t.settings.Shape
	set.PutInts("shape", []int32{int32(shape.Input), int32(shape.Hidden), int32(shape.Layers), int32(shape.Span), int32(m.lexicon.width), int32(shape.Sieve), featureVersion})
	set.PutFloats("tuning", []float32{tuning.Phrase, tuning.Rules, tuning.Splitter, tuning.Neutral, tuning.Seams})
	set.PutStrings("names.words", m.lexicon.words.names)
	set.PutStrings("names.features", m.lexicon.features.names)
	set.PutStrings("names.tags", m.labels.tags.names)
	set.PutStrings("names.variants", m.labels.variants.names)
	set.PutStrings("names.productions", m.common.names)
	set.PutBytes("vectors", m.lexicon.vectors)
	set.PutBytes("rules", m.rules.costs)
	var steps []float32
	for _, tensor := range m.net.tensors {
		step, rounded := tensor.quantise(nil, weightStep)
		steps = append(steps, step)
		set.PutBytes(tensor.name, rounded)
	}
	set.PutFloats("steps", steps)
	return set
}

// A tensor is large if its size is worth a coarse grid.
func (t *tensor) isLarge() bool { return len(t.Data) > 1<<16 }

// quantise appends the tensor as counts of a step. A small tensor gets the finest grid that a byte allows.
// A large one stays narrow, and has a step of at least this share of its root mean square.
func (t *tensor) quantise(counts []byte, share float32) (step float32, _ []byte) {
	largest := max(kernel.Peak(t.Data), 1e-7)
	step = largest / 127
	if t.isLarge() {
		step = max(largest/kernel.Narrow, share*kernel.RootMeanSquare(t.Data))
	}
	return step, kernel.AppendCounts(counts, t.Data, 1/step)
}

// Load is the reverse of [Trainer.Tables].
func Load(set tables.Set) (*Model, error) {
	r := tables.NewReader(set)
	sizes, tuning := r.Ints("shape"), r.Floats("tuning")
	tags, variants := r.Strings("names.tags"), r.Strings("names.variants")
	if len(sizes) == 5 {
		// The first release's networks have no sieve, and do not state their version.
		sizes = append(sizes, 0, 1)
	}
	if r.Require("shape", len(sizes) >= 7) && sizes[6] != featureVersion {
		return nil, fmt.Errorf("its word features are of version %d, but this build computes version %d", sizes[6], featureVersion)
	}
	if len(tuning) == 4 {
		tuning = append(tuning, 0)
	}
	r.Require("tuning", len(tuning) == 5)
	r.Require("names.tags", len(tags) > 0 && len(tags) < mostSymbols && !slices.Contains(tags, ""))
	if !r.Require("names.variants", len(variants) > 0 && len(variants) < 10*mostSymbols && !slices.ContainsFunc(variants, lacksLabel)) {
		return nil, r.Err()
	}
	shape := Shape{Input: int(sizes[0]), Hidden: int(sizes[1]), Layers: int(sizes[2]), Span: int(sizes[3]), Sieve: int(sizes[5])}
	shape.Seams = slices.ContainsFunc(set, func(t tables.Table) bool { return t.Name == "seams.weights" })
	m := &Model{
		Tuning: Tuning{tuning[0], tuning[1], tuning[2], tuning[3], tuning[4]},
		lexicon: &lexicon{
			words: newVocabulary(r.Strings("names.words")), features: newVocabulary(r.Strings("names.features")),
			vectors: r.Bytes("vectors"), width: int(sizes[4]),
		},
		labels: newLabelSet(tags, variants),
		common: productions{newVocabulary(r.Strings("names.productions"))},
	}
	m.rules, m.signature = newRules(m.labels), int32(crc32.ChecksumIEEE(r.Bytes("steps")))
	m.rules.costs = r.Bytes("rules")
	r.Require("rules", len(m.rules.children.names) < mostSymbols && len(m.rules.costs) == m.rules.size())
	r.Require("shape", shape.valid() && m.lexicon.width > 0 && m.lexicon.width < shape.Input)
	if !r.Require("vectors", len(m.lexicon.vectors) == m.lexicon.width*len(m.lexicon.words.names)) {
		return nil, r.Err()
	}
	m.net = newNetwork(shape, m.lexicon, m.labels)
	if m.net.load(r); r.Err() != nil {
		return nil, r.Err()
	}
	return m, nil
}

func lacksLabel(variant string) bool {
	for name := range strings.SplitSeq(variant, chainLink) {
		if name == "" || name[0] == '-' {
			return true
		}
	}
	return false
}

func (s Shape) valid() bool {
	fits := func(width int) bool { return width > 0 && width <= widestLayer && width%kernel.Panel == 0 }
	return fits(s.Input) && fits(s.Hidden) && fits(s.Span) && (s.Sieve == 0 || fits(s.Sieve)) && s.Layers > 0 && s.Layers <= mostLayers
}

func (n *network) load(r *tables.Reader) {
	steps := r.Floats("steps")
	r.Require("steps", len(steps) == len(n.tensors))
	for i, t := range n.tensors {
		counts := r.Bytes(t.name)
		if !r.Require(t.name, len(counts) == t.Rows*t.Cols) {
			return
		}
		if layer := slices.IndexFunc(n.linears, func(l *linear) bool { return l.weights == t }); layer >= 0 {
			n.linears[layer].packed.PackCounts(counts, t.Cols, steps[i])
			continue
		}
		t.restore(counts, t.Cols, steps[i])
	}
}

// restore is the reverse of quantise, for counts in rows of cols. What the tensor has gained since is zero.
func (t *tensor) restore(counts []byte, cols int, step float32) {
	t.Reset(t.Rows, t.Cols)
	for i := range len(counts) / cols {
		kernel.FromCounts(t.Row(i), counts[i*cols:][:cols], step)
	}
}
