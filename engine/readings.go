package engine

import (
	"errors"
	"slices"
	"strconv"

	"github.com/lacuna/lacuna/engine/internal/ambiguity"
	"github.com/lacuna/lacuna/engine/internal/parser"
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/tree"
)

const (
	// mostReadings is as many trees as one can compare side by side.
	mostReadings = 6
	// The network's mere doubts are seldom real readings, so they only fill the list up to this many.
	mostWithDoubts = 3
)

// Readings is like [Engine.Parse], but gives a few analyses that group the words differently or differ in their gaps.
// The first is that of Parse.
func (e *Engine) Readings(s syntax.Sentence, options Options) ([]syntax.Sentence, error) {
	a, err := e.begin(s, options, append(options.Method.stages(), parserStage, recoveryStage))
	if err == nil {
		err = a.scoreWords()
	}
	if errors.Is(err, ErrTooLong) {
		return []syntax.Sentence{a.Sentence}, err
	} else if err != nil {
		return nil, err
	}
	first := a.decode()
	list := readingList{analysis: &a}
	list.offer(first)
	for _, other := range ambiguity.OtherGaps(list.readings[0].Tree) {
		reading := list.readings[0]
		reading.Tree, reading.Decisions = other, nil
		grammar.Describe(&reading)
		list.readings = append(list.readings, reading)
	}
	for _, tags := range ambiguity.OtherVerbs(first, e.parser) {
		if other := a.chart.Supposing(tags); other != nil {
			list.offer(a.asTyped(other))
		}
	}
	for _, other := range ambiguity.Others(first, e.parser) {
		list.offer(other)
	}
	if len(list.readings) < mostWithDoubts {
		for _, other := range a.chart.Readings(a.advice(), mostWithDoubts)[1:] {
			if len(list.readings) < mostWithDoubts {
				list.offer(a.asTyped(other))
			}
		}
	}
	return list.readings[:min(len(list.readings), mostReadings)], nil
}

type readingList struct {
	*analysis
	readings []syntax.Sentence
	seen     []string
}

// offer adds a tree without gaps if it is new and obeys the constraints.
func (l *readingList) offer(root *syntax.Node) {
	breaks := func(c syntax.Constraint) bool { return !parser.Obeys(root, c) }
	if shape := shapeOf(tree.New(root)); len(l.readings) == 0 || len(l.readings) < mostReadings && !slices.Contains(l.seen, shape) && !slices.ContainsFunc(l.options.Constraints, breaks) {
		l.readings, l.seen = append(l.readings, l.finish(root)), append(l.seen, shape)
	}
}

// shapeOf spells out which words form phrases, and where subjects and predicates start. Readings that differ in no more are the same.
func shapeOf(t *tree.Tree) (shape string) {
	for _, n := range t.Nodes[1:] {
		if n.Span.End-n.Span.Start > 1 && n.Span != n.Parent.Span {
			shape += " " + strconv.Itoa(n.Span.Start) + "-" + strconv.Itoa(n.Span.End)
		}
		if n.Is(tree.VP) || n.Has(tree.SBJ) {
			shape += " " + string(n.Label) + strconv.Itoa(n.Span.Start)
		}
	}
	return shape
}
