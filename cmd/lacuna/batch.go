package main

import (
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"slices"

	"github.com/lacuna/lacuna/engine"
)

// A batch is one run over files and folders: what analyze, count and find have in common.
type batch struct {
	analyzer
	from, method string
	form         inputForm
	files        []string
	// std is safe to write to while the progress is on show.
	std      streams
	progress *progress
	// sentences counts those read, flat those too long to analyse, and failed the files not read to their end.
	sentences, flat, failed int
}

func newBatch(std streams, from string, models modelFlags, paths []string) (*batch, error) {
	a, err := models.load()
	if err != nil {
		return nil, err
	}
	// Most of the heap is weights, which cost the collector nothing to mark, so it can run often and keep the peak low.
	debug.SetGCPercent(50)
	keyboard, _ := std.in.(*os.File)
	p := newProgress(std, keyboard != nil && isTerminal(keyboard) && slices.Contains(paths, stdinName))
	return &batch{analyzer: a, from: from, method: models.Method, form: inputForms[from], files: listFiles(paths, std.out),
		std: streams{std.in, p.above(std.out), p.above(std.err)}, progress: p}, nil
}

// A consumer is what a command does with the analysed sentences.
type consumer[Result any] struct {
	// prepare runs on every core, and use on one, in the order of the input.
	prepare func(input) (Result, error)
	use     func(input, Result) error
	// endFile, if there is one, follows each file. It is told whether all of the file was read.
	endFile func(name string, whole bool) error
}

// A passage is a sentence, or the end of a file, on its way through the batch.
type passage[Result any] struct {
	input
	result Result
	// tooLong is the warning for a sentence that was left flat.
	tooLong error
	// ends marks the end of a file, and unread says why it came early.
	ends   bool
	unread error
}

// consume runs the batch. A file that cannot be read is reported and the others go on; [batch.verdict] then says so.
func consume[Result any](b *batch, c consumer[Result]) error {
	defer b.progress.clear()
	read := b.form.read(b.engine)
	passages := func(yield func(passage[Result], error) bool) {
		for _, name := range b.files {
			end := passage[Result]{input: input{file: name}, ends: true}
			for in, err := range readFile(read, b.std.in, name) {
				if end.unread = err; err == nil && !yield(passage[Result]{input: in}, nil) {
					return
				}
			}
			if !yield(end, nil) {
				return
			}
		}
	}
	file := 1
	for p, err := range inOrder(passages, c.work(b)) {
		if err == nil {
			err = c.take(b, p)
		}
		if err != nil {
			return err
		}
		if b.progress.show(file, len(b.files), b.sentences); p.ends {
			file++
		}
	}
	return nil
}

func (c consumer[Result]) work(b *batch) func(passage[Result]) (passage[Result], error) {
	return func(p passage[Result]) (_ passage[Result], err error) {
		if p.ends {
			return p, nil
		}
		p.Sentence, err = b.form.analyze(b.engine, p.Sentence, b.options)
		switch {
		case errors.Is(err, engine.ErrTooLong):
			p.tooLong = p.blame(err)
		case errors.Is(err, engine.ErrMissingStage):
			return p, fmt.Errorf("%w, which --from %s needs with --method %s", err, b.from, b.method)
		case err != nil:
			return p, p.blame(err)
		}
		p.result, err = c.prepare(p.input)
		return p, err
	}
}

func (c consumer[Result]) take(b *batch, p passage[Result]) error {
	if p.tooLong != nil {
		b.flat++
		b.std.warn(p.tooLong)
	}
	if p.unread != nil {
		b.failed++
		b.std.warn(p.unread)
	}
	switch {
	case !p.ends:
		b.sentences++
		return c.use(p.input, p.result)
	case c.endFile != nil:
		return c.endFile(p.file, p.unread == nil)
	}
	return nil
}

// errReported ends a run whose one failure has already been told.
var errReported = errors.New("the file could not be read")

// verdict is the error that ends a run in which some of the input was not analysed.
func (b *batch) verdict() error {
	switch {
	case b.failed > 0 && len(b.files) == 1:
		return errReported
	case b.failed > 0:
		return fmt.Errorf("%d of %d files could not be read", b.failed, len(b.files))
	case b.flat > 0:
		return flatSentences{b.flat, b.sentences}
	case b.sentences == 0:
		b.std.warn(errors.New("the input has no sentences"))
	}
	return nil
}

// flatSentences is the error that ends a run in which some sentences were too long.
type flatSentences struct{ count, total int }

func (f flatSentences) Error() string {
	return fmt.Sprintf("too long to analyse, and left flat under X: %d of %d sentences", f.count, f.total)
}

func (flatSentences) Unwrap() error { return engine.ErrTooLong }
