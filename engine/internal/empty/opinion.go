package empty

import (
	"iter"
	"slices"
	"strings"

	"github.com/lacuna/lacuna/engine/internal/arcgv"
	"github.com/lacuna/lacuna/engine/internal/kernel"
	"github.com/lacuna/lacuna/engine/internal/opinion"
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/tables"
)

// A Network is the span network, as a second opinion needs it in training.
type Network struct {
	// Signature tells it from other networks, whose states would mean nothing to the second opinion.
	Signature int32
	// States returns a row for each word of a tree, with one before and one after. Blurred ones are read under dropout.
	States func(tree *syntax.Node, blurred bool) kernel.Matrix
}

// A secondOpinion is a net, with the signature of the network whose states it reads. A model may have none.
type secondOpinion struct {
	net       *opinion.Net
	signature int32
	tables    tables.Set
}

const signatureTable = opinion.Prefix + "network"

// Following returns a model's tables with a second opinion that reads the network with this signature. That is sound only
// for a refresh of the one that it learned from, whose states have hardly moved.
func Following(set tables.Set, signature int32) tables.Set {
	at := slices.IndexFunc(set, func(t tables.Table) bool { return t.Name == signatureTable })
	if at < 0 {
		return set
	}
	var table tables.Set
	table.PutInts(signatureTable, []int32{signature})
	return slices.Concat(set[:at], table, set[at+1:])
}

// hear returns nil if the stumps must decide alone.
func (s secondOpinion) hear(root *node, options Options) *opinion.Hearing {
	if s.net == nil || options.States == nil || options.Signature != s.signature || root.silent() {
		return nil
	}
	if states := options.States(); states.Cols == s.net.State {
		return s.net.Hear(states)
	}
	return nil
}

// caseOf points at the words on either side of a context's focus, the main word of its host, the head of the phrase
// that holds that, and the head of the filler or candidate.
func caseOf(f focus, tree arcgv.Tree) opinion.Case {
	host, at := f.site.host, 0
	switch {
	case f.gap != nil:
		host, at = f.gap.parent, f.gap.start
	case host == nil:
		host, at = f.phrase.parent, f.phrase.end
	default:
		at = f.site.position()
	}
	main := host
	for (main.isClause() || main.is("VP")) && main.child("VP") != nil {
		main = main.child("VP")
	}
	row := func(n *node) int16 {
		if n == nil || n.silent() {
			return opinion.NoWord
		}
		return int16(n.head.start + 1)
	}
	return opinion.Case{Tree: tree, Words: [...]int16{int16(at), int16(at + 1), row(main), row(wholeCoordination(host).parent), row(f.phrase)}}
}

// learnOpinion needs the finished stumps, since it knows only the nodes that they use.
func (m *Model) learnOpinion(shapes shapeIndex, showings iter.Seq[showing], network Network, s opinion.Settings) {
	t := &teacher{model: m, shapes: shapes, context: &context{Builder: arcgv.NewBuilder(m.atlas)}}
	type reading struct {
		source  *syntax.Node
		blurred bool
	}
	var lessons []opinion.Lesson
	states := map[reading]opinion.States{}
	for shown := range showings {
		examples, key := t.examples(shown), reading{shown.source, shown.parsed}
		if len(examples) == 0 {
			continue
		}
		if _, read := states[key]; !read {
			states[key] = opinion.Keep(network.States(key.source, key.blurred))
		}
		lessons = append(lessons, opinion.Lesson{States: states[key], Examples: examples, Weight: float32(shown.weight)})
	}
	if len(lessons) > 0 {
		set := opinion.Train(lessons, m.atlas.Size(), m.questions(), s)
		set.PutInts(signatureTable, []int32{network.Signature})
		m.loadOpinion(tables.NewReader(set), set)
	}
}

// examples returns one for each context of a tree, with all the questions that are asked of it.
func (t *teacher) examples(shown showing) (examples []opinion.Example) {
	t.teach(slices.Values([]showing{shown}), func(q question, answer bool) {
		if c := t.context; !c.heard {
			examples, c.heard = append(examples, opinion.Example{Case: caseOf(c.focus, c.Tree())}), true
		}
		last := &examples[len(examples)-1]
		if last.Asked |= 1 << q; answer {
			last.Yes |= 1 << q
		}
	})
	return examples
}

func (m *Model) loadOpinion(r *tables.Reader, set tables.Set) {
	own := slices.DeleteFunc(slices.Clone(set), func(t tables.Table) bool { return !strings.HasPrefix(t.Name, opinion.Prefix) })
	if len(own) == 0 {
		return
	}
	if signature := r.Ints(signatureTable); r.Require(signatureTable, len(signature) == 1) {
		m.second = secondOpinion{opinion.Load(r, m.atlas.Size(), m.questions()), signature[0], own}
	}
}
