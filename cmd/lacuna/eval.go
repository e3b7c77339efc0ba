package main

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"github.com/lacuna/lacuna/engine"
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/score"
)

type evalCmd struct {
	Trees         []string `arg:"" optional:"" name:"trees" sep:"none" help:"Gold trees with empty nodes. Each file is scored from its words, its trees, and its trees without function tags."`
	Columns       []string `placeholder:"FILE" sep:"none" help:"Gold CoNLL-2001 columns with part 3 clause tags. May be repeated."`
	Suite         []string `placeholder:"FILE" sep:"none" help:"Classroom sentences with their empty nodes marked. May be repeated."`
	Got           string   `placeholder:"FILE" help:"Score this output, of any system, against the one gold file, and run no model."`
	Constructions bool     `help:"Score what count and find give from the words of the gold trees, in place of the trees."`
	modelFlags
}

// Validate is called by kong once the flags are read.
func (c *evalCmd) Validate() error {
	switch files := len(c.Trees) + len(c.Columns) + len(c.Suite); {
	case files == 0:
		return errors.New("name a file of gold trees, or use --columns or --suite")
	case files > 1 && c.Got != "":
		return errors.New("--got is scored against exactly one gold file")
	}
	return nil
}

type evaluation struct {
	analyzer
	std streams
	// got names the file that holds the answers, if the analyzer is not to give them.
	got string
}

func (c *evalCmd) Run(std streams) (err error) {
	e := evaluation{std: std, got: c.Got}
	if c.Got == "" {
		if e.analyzer, err = c.load(); err != nil {
			return err
		}
	}
	scoreTrees := e.scoreTrees
	if c.Constructions {
		scoreTrees = e.scoreConstructions
	}
	for _, kind := range []struct {
		files []string
		score func(string, *report) error
	}{{c.Trees, scoreTrees}, {c.Columns, e.scoreColumns}, {c.Suite, e.scoreSuite}} {
		for _, file := range kind.files {
			var r report
			if err := kind.score(file, &r); err != nil {
				return err
			}
			if _, err := io.WriteString(std.out, r.String()); err != nil {
				return err
			}
		}
	}
	return nil
}

func (e evaluation) readAll(read reader, file string) ([]input, error) {
	all, err := collect(readFiles(read, e.std.in, file))
	if err == nil && len(all) == 0 {
		err = fmt.Errorf("%s: there are no sentences", displayName(file))
	}
	return all, err
}

func collect(sentences iter.Seq2[input, error]) ([]input, error) {
	var all []input
	for in, err := range sentences {
		if err != nil {
			return nil, err
		}
		all = append(all, in)
	}
	return all, nil
}

// answers gives what analyze makes of each gold sentence, or else what read finds in the file of output.
// A sentence that is too long is scored as it comes out, flat.
func (e evaluation) answers(gold []input, analyze step, read reader) ([]input, error) {
	if e.got != "" {
		got, err := e.readAll(read, e.got)
		if err == nil && len(got) != len(gold) {
			err = fmt.Errorf("the numbers of sentences differ: %s has %d, and %s has %d", displayName(gold[0].file), len(gold), displayName(got[0].file), len(got))
		}
		return got, err
	}
	each := func(yield func(input, error) bool) {
		for _, in := range gold {
			if !yield(in, nil) {
				return
			}
		}
	}
	return collect(inOrder(each, func(in input) (_ input, err error) {
		if in.Sentence, err = analyze(e.engine, in.Sentence, e.options); err != nil && !errors.Is(err, engine.ErrTooLong) {
			return in, in.blame(err)
		}
		return in, nil
	}))
}

// A condition is how much of a gold tree the models are given.
type condition struct {
	name    string
	analyze step
}

var conditions = []condition{
	{"from_words", func(e *engine.Engine, gold syntax.Sentence, options engine.Options) (syntax.Sentence, error) {
		var words []string
		for _, leaf := range gold.Tree.Words() {
			words = append(words, strings.Join(strings.Fields(leaf.Word), "_"))
		}
		return e.Parse(engine.Pretokenized(strings.Join(words, " ")), options)
	}},
	{"from_gold_trees", func(e *engine.Engine, gold syntax.Sentence, options engine.Options) (syntax.Sentence, error) {
		return e.Recover(gold.Tree.Overt(), options)
	}},
	{"from_bare_trees", func(e *engine.Engine, gold syntax.Sentence, options engine.Options) (syntax.Sentence, error) {
		bare := gold.Tree.Overt()
		for node := range bare.All() {
			node.Functions = nil
		}
		return e.Recover(bare, options)
	}},
}

func (e evaluation) scoreTrees(file string, r *report) error {
	gold, err := e.readAll(readTrees, file)
	if err != nil {
		return err
	}
	for _, in := range gold {
		if len(in.Tree.Words()) == 0 {
			return in.blame(errors.New("the tree has no words"))
		}
	}
	r.heading(gold)
	tried := conditions
	if e.got != "" {
		tried = []condition{{name: "given"}}
	}
	for _, c := range tried {
		got, err := e.answers(gold, c.analyze, readTrees)
		if errors.Is(err, engine.ErrMissingStage) && c.name == "from_words" {
			e.std.warn(fmt.Errorf("from_words is left out: %w", errors.Unwrap(err)))
			continue
		} else if err != nil {
			return err
		}
		var s score.Trees
		for i, in := range got {
			if err := s.Add(gold[i].Tree, in.Tree); err != nil {
				return in.blame(err)
			}
			if e.options.Method == engine.Paper && c.name == "from_words" {
				s.AddResolved(gold[i].Tree, spans(in.Clauses))
			}
		}
		r.trees(c.name, s)
	}
	return nil
}

func (e evaluation) scoreColumns(file string, r *report) error {
	read := readColumns(syntax.ReadColumns)
	gold, err := e.readAll(read, file)
	if err != nil {
		return err
	}
	// The decisions hold the classifiers' own answers.
	e.options.Explain = e.options.Method == engine.Paper
	got, err := e.answers(gold, (*engine.Engine).FindClauses, read)
	if err != nil {
		return err
	}
	var final, classifiers score.Columns
	for i, in := range got {
		if len(in.Tokens) != len(gold[i].Tokens) {
			return in.blame(fmt.Errorf("it has %d words, but the gold sentence has %d", len(in.Tokens), len(gold[i].Tokens)))
		}
		want := spans(gold[i].Clauses)
		final.Add(want, spans(in.Clauses))
		var decisions syntax.Decisions
		if in.Decisions != nil {
			decisions = *in.Decisions
		}
		classifiers.AddParts(want, nil, accepted(decisions.Starts), accepted(decisions.Ends))
	}
	if final.Clauses.Gold == 0 {
		return fmt.Errorf("%s: there is no fourth column with clause tags to score against", displayName(file))
	}
	r.heading(gold)
	rows := []row{{"starts", final.Starts}, {"ends", final.Ends}, {"clauses", final.Clauses}}
	if e.options.Explain {
		rows = append(rows, row{"S-points", classifiers.Starts}, row{"E-points", classifiers.Ends})
	}
	r.table("from_columns", rows)
	return nil
}

func spans(clauses []syntax.Clause) []syntax.Span {
	spans := make([]syntax.Span, len(clauses))
	for i, clause := range clauses {
		spans[i] = clause.Span
	}
	return spans
}

func accepted(points []syntax.Point) []int {
	var tokens []int
	for _, point := range points {
		if point.Confidence > 0 {
			tokens = append(tokens, point.Token)
		}
	}
	return tokens
}

func (e evaluation) scoreSuite(file string, r *report) error {
	var cases []score.Case
	gold, err := e.readAll(func(text io.Reader) iter.Seq2[input, error] {
		return func(yield func(input, error) bool) {
			var err error
			if cases, err = score.ReadSuite(text); err != nil {
				yield(input{}, err)
			}
			for _, c := range cases {
				if !yield(input{Sentence: engine.Tokenize(c.Text)}, nil) {
					return
				}
			}
		}
	}, file)
	if err != nil {
		return err
	}
	got, err := e.answers(gold, (*engine.Engine).Parse, readTrees)
	if err != nil {
		return err
	}
	var wrong []score.Case
	for i, c := range cases {
		if !c.WhollyRight(got[i].Sentence) {
			wrong = append(wrong, c)
		}
	}
	r.heading(gold)
	r.suite(len(cases), wrong)
	return nil
}
