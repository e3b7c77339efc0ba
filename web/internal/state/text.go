package state

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/lacuna/lacuna/internal/wire"
	"github.com/lacuna/lacuna/web/internal/gallery"
	"github.com/lacuna/lacuna/web/internal/lesson"
)

// MaxCharacters bounds the text, at about 2,000 sentences.
const MaxCharacters = 200_000

const characterLimit = "the limit of 200,000 characters"

func tooLong(text string) bool { return utf8.RuneCountInString(text) > MaxCharacters }

// largeDeletion is the number of bytes whose loss at one stroke is an undo step of its own.
const largeDeletion = 20

type following int

const (
	stay following = iota
	followTyping
	followAddition
)

func (s *State) typeText(text string) {
	if len(s.Text)-len(text) > largeDeletion {
		s.history.burst = ""
	}
	s.checkpoint("text")
	s.Text, s.follow = text, followTyping
	s.settle()
}

// writeText changes the text for a reason other than typing.
func (s *State) writeText(text string) {
	s.Text = text
	s.host.SetText(text)
	s.settle()
}

func (s *State) addExample(sentences string) {
	s.checkpoint("")
	s.Dialog, s.follow = "", followAddition
	if s.Text == gallery.Opening && !slices.ContainsFunc(s.Items, func(it *Item) bool { return it.Corrected }) {
		s.Text = ""
	}
	s.writeText(joinParagraphs(s.Text, sentences))
}

func joinParagraphs(first, second string) string {
	if strings.TrimSpace(first) == "" {
		return second
	}
	return strings.TrimRight(first, "\n") + "\n\n" + second
}

// settle brings Items into line with Text, unless the engine has first to split some of it.
func (s *State) settle() {
	s.settled, s.TextProblem = false, ""
	if tooLong(s.Text) {
		s.TextProblem = "The text is past " + characterLimit + ". Shorten it and the analysis will go on."
		return
	}
	var pieces []segment
	splits := map[string][]string{}
	for _, g := range segments(s.Text) {
		if g.tree {
			pieces = append(pieces, g)
			continue
		}
		sentences, known := s.splits[g.text]
		if !known {
			return
		}
		splits[g.text] = sentences
		for _, sentence := range sentences {
			pieces = append(pieces, segment{text: sentence})
		}
	}
	s.splits, s.settled = splits, true
	s.reconcile(pieces)
}

// unsplit returns the first stretch of prose whose sentences are not known.
func (s *State) unsplit() (prose string, found bool) {
	if s.settled || s.TextProblem != "" {
		return "", false
	}
	for _, g := range segments(s.Text) {
		if _, known := s.splits[g.text]; !g.tree && !known {
			return g.text, true
		}
	}
	return "", false
}

// reconcile makes an item of each piece. A sentence that is still in the text keeps its item, wherever it moved;
// one that was edited keeps its card and its last picture until the new analysis comes.
func (s *State) reconcile(pieces []segment) {
	items, left := match(s.Items, pieces)
	for _, it := range left {
		if it.Corrected {
			s.retired[it.Source] = it
		}
	}
	for i, piece := range pieces {
		if items[i] != nil {
			continue
		}
		before := &Item{}
		if len(left) > 0 {
			before, left = left[0], left[1:]
		} else {
			before.ID = s.newID()
		}
		items[i] = s.succeed(before, piece)
		if card := s.cards[before.ID]; card != nil {
			card.forget(items[i])
		}
		if s.follow != stay {
			s.Listed = max(s.Listed, i+1)
			s.host.Reveal(before.ID, s.follow == followTyping)
			s.follow = stay
		}
	}
	s.Items, s.follow, s.unsaved = items, stay, true
}

// match pairs pieces with the old items of the same text, and returns the items left over.
// It pairs from both ends first, so that a repeated sentence keeps the corrections made at its own place.
func match(old []*Item, pieces []segment) (items, left []*Item) {
	items = make([]*Item, len(pieces))
	same := func(it *Item, piece segment) bool { return it.Source == piece.text && (!piece.tree || it.Ready()) }
	start, end := 0, len(pieces)
	for ; start < end && len(old) > 0 && same(old[0], pieces[start]); start++ {
		items[start], old = old[0], old[1:]
	}
	for ; start < end && len(old) > 0 && same(old[len(old)-1], pieces[end-1]); end-- {
		items[end-1], old = old[len(old)-1], old[:len(old)-1]
	}
	bySource := map[string][]*Item{}
	for _, it := range old {
		bySource[it.Source] = append(bySource[it.Source], it)
	}
	taken := map[*Item]bool{}
	for i := start; i < end; i++ {
		if queue := bySource[pieces[i].text]; len(queue) > 0 && same(queue[0], pieces[i]) {
			items[i], bySource[pieces[i].text], taken[queue[0]] = queue[0], queue[1:], true
		}
	}
	return items, slices.DeleteFunc(slices.Clone(old), func(it *Item) bool { return taken[it] })
}

// succeed returns the item for a new or edited piece, in the place of before.
func (s *State) succeed(before *Item, piece segment) *Item {
	if retired := s.retired[piece.text]; retired != nil {
		delete(s.retired, piece.text)
		revived := *retired
		revived.ID = before.ID
		return &revived
	}
	next := &Item{ID: before.ID, Outdated: true}
	next.Source, next.Analysis = piece.text, before.Analysis
	if !piece.tree {
		next.Need = wire.Parse
	} else if tree, err := piece.parse(); err != nil {
		next.Problem = mistake(err)
	} else {
		next.Analysis, next.Outdated = lesson.WithTree("", "", tree), false
	}
	return next
}
