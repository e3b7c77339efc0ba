// Package lesson reads and writes what a user keeps or shares: sentences with their whole trees, and the view.
// A file, a link and the browser's saved work all hold the one versioned format of [Lesson.Encode].
package lesson

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/chunk"
	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/notation"
	"github.com/lacuna/lacuna/internal/notation/xbar"
	"github.com/lacuna/lacuna/web/internal/exercise"
)

// A Lesson needs no model to be shown, so a later model never changes its answers.
type Lesson struct {
	Title string
	// Text is the text box, as typed.
	Text      string
	View      View
	Sentences []Sentence
	// Joins are the places, named by the words around them, at which the user has said that a sentence goes on.
	Joins []string
	// Removed are sentences that left the text with work on them, which is theirs again if they come back.
	Removed []Sentence
	// Pupil is the name of whoever gave the answers.
	Pupil string
}

// Name is what a list of lessons calls this one: its title, or else its first words.
func (l Lesson) Name() string {
	const mostLetters = 60
	name := cmp.Or(strings.TrimSpace(l.Title), l.Text)
	if name == l.Text && len(l.Sentences) > 0 && l.Sentences[0].Analysis.Tree != nil {
		name = l.Sentences[0].Analysis.Text
	}
	letters := []rune(strings.Join(strings.Fields(name), " "))
	if len(letters) > mostLetters {
		letters = append(letters[:mostLetters], '…')
	}
	return cmp.Or(string(letters), "Empty lesson")
}

// Handout returns the lesson as others should get it: without answers, drafts or anything that was deleted.
func (l Lesson) Handout() Lesson {
	l.Sentences, l.Removed, l.Pupil = slices.Clone(l.Sentences), nil, ""
	for i := range l.Sentences {
		l.Sentences[i].Answers, l.Sentences[i].Draft = nil, ""
	}
	return l
}

// A View is how a lesson's sentences are shown. It must stay comparable, and its zero value is the default.
type View struct {
	Notation        notation.Notation `json:"notation,omitempty"`
	HideEmpties     bool              `json:"hideEmpties,omitempty"`
	HideTags        bool              `json:"hideTags,omitempty"`
	HidePunctuation bool              `json:"hidePunctuation,omitempty"`
	Practise        bool              `json:"practise,omitempty"`
	XBar            xbar.Switches     `json:"xbar,omitzero"`
	// Exercise is what is asked while Practise is on.
	Exercise exercise.Kind `json:"exercise,omitempty"`
	School   SchoolView    `json:"school,omitzero"`
}

// Options returns the display options of a sentence with the given phrases folded.
func (v View) Options(folded []int) notation.Options {
	return notation.Options{
		Notation:        v.Notation,
		XBar:            v.XBar,
		HideEmpties:     v.HideEmpties,
		HideTags:        v.HideTags && v.Notation != notation.XBar,
		HidePunctuation: v.HidePunctuation,
		Folded:          folded,
		Terms:           v.School.Terms,
	}
}

// A Sentence is one analysis, and what the user has done to it.
type Sentence struct {
	// Source is the stretch of the lesson's Text that it came from: a sentence, or a tree in brackets.
	Source string
	// Analysis has no Tree until the sentence has been analysed.
	Analysis    syntax.Sentence
	Constraints []syntax.Constraint
	// Reparse is set while the tree has still to follow a change in Constraints.
	Reparse *Reparse
	// Folded holds the pre-order numbers of the phrases that are drawn as triangles.
	Folded []int
	// Coindexed holds the numbers of two noun phrases that the user has given one index in the X-bar tree.
	Coindexed [2]int
	Corrected bool
	// Draft is what was last typed in the bracket editor, which need not be a tree yet. Square is its kind of brackets.
	Draft   string
	Square  bool
	Answers []exercise.Answer
}

// Options returns the display options of the sentence in a view, with the given phrases folded.
func (s Sentence) Options(v View, folded []int) notation.Options {
	options := v.Options(folded)
	options.Coindexed = s.Coindexed
	return options
}

// A Reparse holds the constraints that a tree was made under.
type Reparse struct {
	Before []syntax.Constraint `json:"before,omitempty"`
}

// HasWork reports whether the user has done anything to the sentence that parsing it again would lose.
func (s Sentence) HasWork() bool {
	return s.Corrected || s.Draft != "" || len(s.Folded) > 0 || s.Coindexed != [2]int{} || len(s.Answers) > 0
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
	chunk.Fill(&s)
	return s
}
