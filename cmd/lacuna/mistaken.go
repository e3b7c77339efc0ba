package main

import (
	"bufio"
	"errors"
	"io"
	"iter"
	"regexp"

	"github.com/lacuna/lacuna/internal/document"
)

const (
	comments = `\A(?:\s*(?:#|\*x\*).*\n)*\s*`
	// label takes S, NP-SBJ-1, PRP$, T' and AdjP, but not the first word of an aside.
	label = `\.?(?:[A-Z]+|Adj|Adv|Neg|Det|Aux|v)P?(?:[-=_$'’][^\s()\[\]]*|1)?`
)

// mistakenForms tell, by their start, the files that need another --from.
var mistakenForms = []struct {
	start  *regexp.Regexp
	advice string
}{
	{regexp.MustCompile(comments + `(?:\(\s*(?:` + label + `\s*)?\(` + label + `[\s(]|(?:\\Tree\s*)?\[\s*(?:` + label + `(?:\s+[^\s\[\]]+)*\s*)?\[` + label + `[\s\[]|[(\[](?:ROOT|TOP|S|S1)?\s*\n\s*\z)`),
		"this holds bracketed trees, and not text: use --from ptb"},
	{regexp.MustCompile(`\A\s*\\(?:begin\{forest\}|Tree\b)`), "this holds trees for LaTeX, and not text: use --from ptb"},
	{regexp.MustCompile(comments + `1(?:-\d+)?(?:\t[^\t\n]+){9}(?:\n|\z)`), "this is CoNLL-U, and not text: use --from conllu"},
	{regexp.MustCompile(`\A\s*(?:\S+ [A-Z$]{2,5} [BI]-[A-Z]+(?: \S+)*\n){2}`), "this holds columns of words, tags and chunks, and not text: use --from conll"},
	{regexp.MustCompile(`\A\s*\{\s*"[^"\n]*"\s*:`), "this is JSON, and not text: if lacuna analyze wrote it, use --from json"},
}

// onlyProse makes a reader refuse, before its first sentence, a file in one of the other forms.
func onlyProse(read reader) reader {
	return func(r io.Reader) iter.Seq2[input, error] {
		return func(yield func(input, error) bool) {
			text := bufio.NewReader(r)
			head := document.Head(text)
			for _, form := range mistakenForms {
				if form.start.Match(head) {
					yield(input{}, errors.New(form.advice))
					return
				}
			}
			read(text)(yield)
		}
	}
}
