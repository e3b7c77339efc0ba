package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/lacuna/lacuna/internal/notation"
	"github.com/lacuna/lacuna/internal/notation/xbar"
)

// notationFlags choose how a tree is drawn or bracketed.
type notationFlags struct {
	Notation string `enum:"treebank,textbook,xbar,school" default:"treebank" help:"The labels and shape of the tree, for brackets, square, svg and forest: treebank, textbook, xbar or school."`

	Preset           string `enum:"basic,gb,minimalist" default:"basic" group:"X-bar" help:"A course's assumptions: basic, gb or minimalist. The switches below change it, and each has a --no- form."`
	NP               *bool  `name:"np" negatable:"" group:"X-bar" help:"NP, not DP."`
	IP               *bool  `name:"ip" negatable:"" group:"X-bar" help:"IP, not TP."`
	InternalSubjects *bool  `negatable:"" group:"X-bar" help:"Subjects start inside the VP."`
	Cyclic           *bool  `negatable:"" group:"X-bar" help:"A trace in each CP that a phrase moves through."`
	VToT             *bool  `name:"v-to-t" negatable:"" group:"X-bar" help:"A finite be or auxiliary have always rises to T."`
	Shells           *bool  `negatable:"" group:"X-bar" help:"A vP above a verb with two complements."`
	HideBars         *bool  `negatable:"" group:"X-bar" help:"Hide bar levels that do not branch."`
	Copies           *bool  `negatable:"" group:"X-bar" help:"Struck-out copies, not t."`
	Case             *bool  `negatable:"" group:"X-bar" help:"Each argument's Case, and the word that selects it."`
}

func (f notationFlags) options() notation.Options {
	s := xbar.Switches{}.WithPreset(f.Preset)
	for field, flag := range map[*bool]*bool{
		&s.NP: f.NP, &s.IP: f.IP, &s.InternalSubjects: f.InternalSubjects, &s.Cyclic: f.Cyclic, &s.VToT: f.VToT,
		&s.Shells: f.Shells, &s.HideBars: f.HideBars, &s.Copies: f.Copies, &s.Case: f.Case,
	} {
		if flag != nil {
			*field = *flag
		}
	}
	return notation.Options{Notation: notation.Notation(f.Notation), XBar: s}
}

func (f notationFlags) check(to string) error {
	switch o := f.options(); {
	case o.Notation != notation.XBar && o.XBar != xbar.Switches{}:
		return errors.New("the X-bar switches need --notation xbar")
	case o.Notation != notation.Treebank && !slices.Contains([]string{"brackets", "square", "svg", "forest"}, to):
		return fmt.Errorf("--to %s always has the treebank's labels: use --notation with brackets, square, svg or forest", to)
	case o.XBar.Case && to == "square":
		return errors.New("--to square has no place for --case: use brackets, svg or forest")
	}
	return nil
}

// writeBrackets gives, in any notation but the treebank's, a line with the clauses and a line with the tree.
func writeBrackets(in input, o notation.Options) string {
	if o.Notation == notation.Treebank {
		return in.Brackets()
	}
	text := notation.Clauses(in.Sentence, o).Brackets() + "\n"
	if in.Tree != nil {
		text += notation.Tree(in.Sentence, o).Brackets() + "\n"
	}
	return text
}

// skippedMarkup returns a warning that names the markup of a tree that is not drawn, or nil.
func skippedMarkup(in input) error {
	if in.Tree == nil || len(in.Tree.Skipped) == 0 {
		return nil
	}
	return in.blame(errors.New("not drawn: " + strings.Join(in.Tree.Skipped, "; ")))
}
