package school

import (
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// A Note points at something that a writer may want to look at again.
type Note struct {
	Kind NoteKind `json:"kind"`
	// At is the first token of the second of two clauses that run together.
	At int `json:"at,omitempty"`
}

// A NoteKind is a common slip.
type NoteKind string

// The slips.
const (
	FragmentNote NoteKind = "fragment"
	CommaSplice  NoteKind = "comma splice"
	RunOn        NoteKind = "run-on"
)

// notes returns the notes on a sentence. A heading or a cry, which ends in no full stop, is not taken for a fragment.
func (a *Analysis) notes() []Note {
	if a.Type == Fragment && a.Record.EndMark() == "." {
		return []Note{{Kind: FragmentNote}}
	}
	var notes []Note
	for _, at := range a.unjoined() {
		if !a.before(at).IsWord(",") {
			notes = append(notes, Note{RunOn, at})
		} else if !a.followsFormula(at) {
			notes = append(notes, Note{CommaSplice, at})
		}
	}
	return notes
}

// followsFormula accepts the token after "Excuse me," and "Oh, wait,".
func (a *Analysis) followsFormula(at int) bool {
	var words []string
	for _, w := range tree.Filter(a.Record.Words[:at], (*tree.Node).Overt) {
		if !w.Is(tree.UH) {
			words = append(words, w.Lower)
		}
	}
	return lexicon.IsFormula(strings.Join(words, " "))
}

// Ask words a note as a question, since the writer may know better.
func (a *Analysis) Ask(n Note, t Terms) string {
	if n.Kind == FragmentNote {
		if clauses := a.Subordinates(); len(clauses) > 0 && clauses[0].Span == a.Trim(syntax.Span{End: len(a.Classes)}) {
			return "Is this a whole sentence? It reads as a " + t.Subordinate() + " by itself. Does it belong to the sentence before or after?"
		}
		return "Is this a whole sentence? It seems to have no " + t.Main() + ". Who or what is it about, and what happens?"
	}
	second := "“" + a.Text(a.Trim(syntax.Span{Start: n.At, End: min(n.At+3, len(a.Classes))})) + " …”"
	advice := " Would a " + t.FullStop() + ", a semicolon or a conjunction be clearer?"
	if n.Kind == CommaSplice {
		return "Does a new sentence start at " + second + ", with only a comma before it?" + advice
	}
	return "Does a new sentence start at " + second + ", with nothing to join it on?" + advice
}
