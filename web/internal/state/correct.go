package state

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/edit"
	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/notation"
	"github.com/lacuna/lacuna/internal/notation/xbar"
	"github.com/lacuna/lacuna/internal/tree"
	"github.com/lacuna/lacuna/internal/wire"
	"github.com/lacuna/lacuna/web/internal/lesson"
	"github.com/lacuna/lacuna/web/internal/textbox"
)

// choose selects a node, or with extend the words from the selected word to this one.
func (c *Card) choose(tree *syntax.Node, number int, extend bool) {
	token, isWord := TokenOf(tree, number)
	first, hadWord := TokenOf(tree, c.Selected)
	if extend && isWord && hadWord {
		c.Selected, c.Through = LeafOf(tree, min(first, token)), max(c.Through, token)
		if token >= first {
			c.Through = token
		}
	} else {
		c.Selected, c.Through = number, token
	}
	c.Mistake = ""
}

func (s *State) correct(it *Item, card *Card, e Event) {
	token, isWord := TokenOf(it.Analysis.Tree, card.Selected)
	switch e.Action {
	case Through:
		card.Through = e.number()
	case SetNewKind:
		card.NewKind = e.Value
	case SetNewLabel:
		card.NewLabel = e.Value
	case Retag:
		if it.Pasted() {
			s.editTree(it, card, Event{Action: Relabel, Value: e.Value})
		} else if isWord {
			s.constrain(it, card, s.tagConstraints(it, token, e.Value)...)
		}
	case MakePhrase:
		if it.Pasted() {
			s.editTree(it, card, e)
		} else if isWord && card.Through > token {
			s.constrain(it, card, syntax.Constraint{Span: syntax.Span{Start: token, End: card.Through + 1}, Label: card.NewLabel})
		}
	case Unconstrain:
		if i := e.number(); i >= 0 && i < len(it.Constraints) {
			s.parseUnder(it, card, slices.Delete(slices.Clone(it.Constraints), i, i+1))
		}
	case Reset:
		s.reset(it, card)
	case Confirm:
		next := *it
		next.Analysis.Tree = edit.Confirm(it.Analysis.Tree)
		grammar.Describe(&next.Analysis)
		next.Corrected, next.Analysis.Doubt = !it.Pasted(), 0
		s.change(it, &next, "")
	case TakeBack:
		s.takeBack(it, card)
	case Split:
		if isWord {
			s.split(it, token)
		}
	case Join:
		s.join(it)
	case UseReading:
		if i := e.number(); i >= 0 && i < len(card.Readings.Sentences) {
			card.refresh(s.setTree(it, card.Readings.Sentences[i].Tree))
		}
	case TypeBrackets:
		s.typeBrackets(it, card, e.Value)
	case Recover:
		next := *it
		next.Need = wire.Recover
		s.change(it, &next, "")
	case Relabel, Unbracket, MoveInto, SetRelation, AddGapBefore, AddGapAfter, RemoveGap, SetKind, SetAntecedent:
		s.editTree(it, card, e)
	}
}

// tagConstraints tags a token, or in School each part of its hyphenated word, since that has one class there.
func (s *State) tagConstraints(it *Item, token int, tag string) (constraints []syntax.Constraint) {
	words := tree.New(it.Analysis.Tree).Words[token : token+1]
	if c := words[0].Compound(); c != nil && s.View.Notation == notation.School {
		words = c.Parts()
	}
	for _, word := range words {
		constraints = append(constraints, syntax.Constraint{Span: word.Span, Tag: tag})
	}
	return constraints
}

// constrain adds constraints, in the place of earlier ones that they contradict.
func (s *State) constrain(it *Item, card *Card, added ...syntax.Constraint) {
	kept := slices.DeleteFunc(slices.Clone(it.Constraints), func(c syntax.Constraint) bool {
		return slices.ContainsFunc(added, func(a syntax.Constraint) bool { return c.Span == a.Span || c.Crosses(a.Span) })
	})
	s.parseUnder(it, card, append(kept, added...))
}

func (s *State) parseUnder(it *Item, card *Card, constraints []syntax.Constraint) {
	next := *it
	next.Constraints, next.Corrected, next.Need = constraints, true, wire.Reparse
	if it.Reparse == nil {
		next.Reparse = &lesson.Reparse{Before: it.Constraints}
	}
	s.change(it, &next, "")
	card.dropAnswers()
}

// reset drops every correction, and goes back to what the text box says.
func (s *State) reset(it *Item, card *Card) {
	delete(s.retired, it.Source)
	next := s.succeed(it, textbox.Segment{Text: it.Source, Tree: it.Pasted()})
	s.change(it, next, "")
	card.forget(next)
}

func (s *State) editTree(it *Item, card *Card, e Event) {
	tree, selected := it.Analysis.Tree, card.Selected
	var err error
	switch e.Action {
	case Relabel:
		tree, err = edit.Relabel(tree, selected, e.Value)
	case MakePhrase:
		first, _ := TokenOf(tree, selected)
		tree, selected, err = edit.Bracket(tree, syntax.Span{Start: first, End: card.Through + 1})
		if err == nil && card.NewLabel != "" {
			tree, err = edit.Relabel(tree, selected, card.NewLabel)
		}
	case Unbracket:
		tree, err = edit.Unbracket(tree, selected)
		selected = 0
	case MoveInto:
		tree, selected, err = edit.Move(tree, selected, e.number())
	case SetRelation:
		tree, err = edit.SetSelected(tree, selected, e.Value == string(xbar.Complement))
	case AddGapBefore:
		tree, selected, err = edit.AddGap(tree, selected, edit.Before, card.KindToAdd(tree))
	case AddGapAfter:
		tree, selected, err = edit.AddGap(tree, selected, edit.After, card.KindToAdd(tree))
	case RemoveGap:
		tree, err = edit.RemoveGap(tree, selected)
		selected = 0
	case SetKind:
		tree, err = edit.SetKind(tree, selected, e.Value)
	case SetAntecedent:
		tree, err = edit.Link(tree, selected, e.number())
	}
	if err == nil {
		// A tree that could not be read back would make the whole saved lesson unreadable.
		_, err = lesson.ParseTree(tree.String())
	}
	if err != nil {
		card.Mistake = "That was not done: " + err.Error() + "."
		return
	}
	card.refresh(s.setTree(it, tree))
	if selected != card.Selected {
		card.Selected = selected
		s.host.Focus(it.ID, selected)
	}
	// A gap that was just added or changed should not be out of sight.
	s.View.HideEmpties = s.View.HideEmpties && slices.Contains([]Action{Relabel, MakePhrase, Unbracket, MoveInto, SetRelation}, e.Action)
}

// typeBrackets keeps the draft, and makes it the item's tree if it is one.
func (s *State) typeBrackets(it *Item, card *Card, draft string) {
	next := *it
	var tree *syntax.Node
	if tree, card.Mistake = readDraft(draft); tree != nil {
		next = it.corrected(tree)
		card.dropAnswers()
	}
	card.Draft, next.Draft, next.Square = draft, draft, textbox.StyleOf(draft).Square
	s.change(it, &next, "brackets "+strconv.Itoa(it.ID))
}

func readDraft(draft string) (tree *syntax.Node, problem string) {
	if tooLong(draft) {
		return nil, "The tree is past " + characterLimit + "."
	}
	tree, err := lesson.ParseTree(draft)
	if err != nil {
		return nil, mistake(err)
	}
	return tree, ""
}

// mistake words an error in a typed tree.
func mistake(err error) string {
	if at, ok := errors.AsType[*syntax.Error](err); ok {
		return fmt.Sprintf("Line %d, column %d: %s.", at.Line, at.Column, at.Reason)
	}
	return "This tree cannot be drawn: " + err.Error() + "."
}
