// Package lesson reads and writes what a user keeps or shares: sentences with their whole trees, and the view.
// A file, a link and the browser's saved work all hold the one versioned format of [Lesson.Encode].
package lesson

import (
	"errors"
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/notation"
)

// A Lesson needs no model to be shown, so a later model never changes its answers.
type Lesson struct {
	Title string
	// Text is the text box, as typed.
	Text      string
	View      View
	Sentences []Sentence
}

// A View is how a lesson's sentences are shown.
type View struct {
	Notation        notation.Notation `json:"notation,omitempty"`
	HideEmpties     bool              `json:"hideEmpties,omitempty"`
	HideTags        bool              `json:"hideTags,omitempty"`
	HidePunctuation bool              `json:"hidePunctuation,omitempty"`
	Practise        bool              `json:"practise,omitempty"`
}

// Options returns the display options of a sentence with the given phrases folded.
func (v View) Options(folded []int) notation.Options {
	return notation.Options{
		Notation:        v.Notation,
		HideEmpties:     v.HideEmpties,
		HideTags:        v.HideTags,
		HidePunctuation: v.HidePunctuation,
		Folded:          folded,
	}
}

// A Sentence is one analysis, and what the user has done to it.
type Sentence struct {
	// Source is the stretch of the lesson's Text that it came from: a sentence, or a tree in brackets.
	Source string
	// Analysis has no Tree until the sentence has been analysed.
	Analysis    syntax.Sentence
	Constraints []syntax.Constraint
	// Folded holds the pre-order numbers of the phrases that are drawn as triangles.
	Folded    []int
	Corrected bool
}

// maxNodes is several times what the longest sentence needs, and keeps a tree quick to draw.
const maxNodes = 2000

// ParseTree is [syntax.ParseTree] for a tree that a lesson is to hold.
func ParseTree(text string) (*syntax.Node, error) {
	tree, err := syntax.ParseTree(text)
	if err == nil && len(slices.Collect(tree.All())) > maxNodes {
		return nil, errors.New("it is past the limit of 2,000 nodes in one tree")
	}
	return tree, err
}

// WithTree describes a tree. It keeps the spacing and mark of text if the tree's words are that text.
func WithTree(text, mark string, tree *syntax.Node) syntax.Sentence {
	s := syntax.Sentence{Text: text, Mark: mark, Tree: tree}
	grammar.Describe(&s)
	return s
}
