package main

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/construction"
)

type findCmd struct {
	studyFlags
	To           string   `enum:"text,csv,json" default:"text" help:"The output: text (file, line and sentence), csv or json (an object a line)."`
	Verb         []string `placeholder:"LEMMA" aliases:"lemma" help:"Keep only the matches with one of these verbs, as in --verb give,send."`
	MaxDoubt     float64  `default:"1" aliases:"doubt" placeholder:"P" help:"Keep only the sentences with at most this doubt, from 0 to 1."`
	Construction string   `arg:"" optional:"" help:"What to find. Without it, the constructions are listed."`
	Files        []string `arg:"" optional:"" name:"path" default:"-" sep:"none" help:"The files and folders to search; none, or -, is standard input."`
}

// Validate is called by kong once the flags are read.
func (c *findCmd) Validate() error {
	switch {
	case c.Construction != "" && construction.Named(c.Construction) == nil:
		return fmt.Errorf("there is no construction %q: lacuna find, by itself, lists them", c.Construction)
	case !(c.MaxDoubt >= 0 && c.MaxDoubt <= 1):
		return fmt.Errorf("--max-doubt is from 0 to 1, and not %v", c.MaxDoubt)
	case c.Excel && c.To != "csv":
		return errors.New("--excel is for --to csv")
	}
	return nil
}

// A hit is a match with its place and context.
type hit struct {
	place
	Construction string `json:"construction"`
	syntax.Span
	Verb   string  `json:"verb"`
	Before string  `json:"before"`
	Match  string  `json:"match"`
	After  string  `json:"after"`
	Doubt  float64 `json:"doubt,omitempty"`
}

var hitColumns = []string{"file", "number", "line", "construction", "verb", "before", "match", "after", "doubt"}

func (c *findCmd) Run(std streams) error {
	if c.Construction == "" {
		return listConstructions(std.out)
	}
	b, err := c.newBatch(std, c.Files)
	if err != nil {
		return err
	}
	out := headed{out: b.std.out}
	if c.To == "csv" {
		out.header = c.header(hitColumns)
	}
	undoubted := 0
	err = consume(b, consumer[string]{prepare: c.search, use: func(in input, text string) error {
		if text == "" {
			return nil
		}
		if c.MaxDoubt < 1 && in.Doubt == 0 {
			undoubted++
		}
		return out.write(text)
	}})
	if err == nil && b.failed < len(b.files) {
		err = out.write("")
	}
	if err != nil {
		return err
	}
	if undoubted > 0 {
		std.warn(fmt.Errorf("--max-doubt kept %d sentences whose doubt is not known, as that of a given tree is not", undoubted))
	}
	return b.verdict()
}

// search gives a sentence's matches in the output form.
func (c *findCmd) search(in input) (string, error) {
	r, err := readGrammar(in)
	if err != nil || in.Doubt > c.MaxDoubt {
		return "", err
	}
	wanted := construction.Named(c.Construction)
	var b strings.Builder
	for _, m := range wanted.Find(r) {
		if len(c.Verb) > 0 && !slices.ContainsFunc(c.Verb, func(verb string) bool { return strings.EqualFold(verb, m.Verb) }) {
			continue
		}
		h := hit{place: in.place(), Construction: wanted.Name, Span: m.Span, Verb: m.Verb, Doubt: in.Doubt}
		h.Before, h.Match, h.After = m.Cut(in.Sentence)
		text, err := h.write(c.To)
		if err != nil {
			return "", in.blame(err)
		}
		b.WriteString(text)
	}
	return b.String(), nil
}

// typedBrackets keeps a typed bracket from passing for the end of a match.
var typedBrackets = strings.NewReplacer("[", `\[`, "]", `\]`)

func (h hit) write(form string) (string, error) {
	switch form {
	case "json":
		return jsonLine(h)
	case "csv":
		doubt := ""
		if h.Doubt > 0 {
			doubt = strconv.FormatFloat(h.Doubt, 'f', -1, 64)
		}
		text := construction.Text
		return construction.CSV([]string{text(h.File), strconv.Itoa(h.Number), strconv.Itoa(h.Line), h.Construction, text(h.Verb),
			text(strings.TrimSpace(h.Before)), text(h.Match), text(strings.TrimSpace(h.After)), doubt}), nil
	}
	escape := typedBrackets.Replace
	return fmt.Sprintf("%s:%d: %s[%s]%s\n", h.File, h.Line, escape(h.Before), escape(h.Match), escape(h.After)), nil
}

func listConstructions(out io.Writer) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	for _, c := range slices.Concat(construction.Patterns, construction.Units) {
		fmt.Fprintf(table, "%s\t%s\n", c.Name, c.Example)
	}
	return table.Flush()
}
