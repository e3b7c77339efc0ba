package state

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/lacuna/lacuna/internal/wire"
	"github.com/lacuna/lacuna/web/internal/gallery"
	"github.com/lacuna/lacuna/web/internal/lesson"
	"github.com/lacuna/lacuna/web/internal/textbox"
)

// MaxCharacters bounds the text, at about 2,000 sentences.
const MaxCharacters = 200_000

const characterLimit = "the limit of 200,000 characters"

func tooLong(text string) bool { return utf8.RuneCountInString(text) > MaxCharacters }

type following int

const (
	stay following = iota
	followTyping
	followAddition
)

func (s *State) typeText(text string) {
	if s.box = text; s.BoxLocked() {
		return
	}
	s.checkpointTyping(text)
	s.Text, s.follow = text, followTyping
	s.settle()
}

// writeText changes the text for a reason other than typing.
func (s *State) writeText(text string) {
	s.Text = text
	s.settle()
}

func (s *State) addExample(sentences string) {
	s.checkpoint("")
	s.Dialog, s.follow = "", followAddition
	if s.Text == gallery.Opening && !slices.ContainsFunc(s.Items, func(it *Item) bool { return it.HasWork() }) {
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
	var pieces []textbox.Segment
	splits := map[string][]string{}
	for _, g := range textbox.Segments(s.Text) {
		if g.Tree {
			pieces = append(pieces, g)
			continue
		}
		sentences, known := s.splits[g.Text]
		if !known {
			return
		}
		splits[g.Text] = sentences
		for _, sentence := range textbox.Join(g.Text, sentences, s.Joins) {
			pieces = append(pieces, textbox.Segment{Text: sentence})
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
	for _, g := range textbox.Segments(s.Text) {
		if _, known := s.splits[g.Text]; !g.Tree && !known {
			return g.Text, true
		}
	}
	return "", false
}

// reconcile makes an item of each piece. A sentence that is still in the text keeps its item, wherever it moved;
// one that was edited keeps its card and its last picture until the new analysis comes.
func (s *State) reconcile(pieces []textbox.Segment) {
	items, left := match(s.Items, pieces)
	s.retire(left)
	heirs, left := s.heirs(items, left, pieces)
	for i, piece := range pieces {
		if items[i] != nil {
			continue
		}
		before := heirs[i]
		switch {
		case before != nil:
		case len(left) > 0:
			before, left = left[0], left[1:]
		default:
			before = &Item{ID: s.newID()}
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

// heirs finds, by their places, the new pieces that are the sentences on which cards were last used, and returns the other
// items. Typing before a sentence runs into it until the new one has its full stop, and must not take its card.
func (s *State) heirs(items, left []*Item, pieces []textbox.Segment) (heirs map[int]*Item, rest []*Item) {
	heirs = map[int]*Item{}
	rest = slices.DeleteFunc(left, func(it *Item) bool {
		card := s.cards[it.ID]
		for i := 0; card != nil && card.usedOn != "" && i < len(pieces); i++ {
			if items[i] == nil && heirs[i] == nil && pieces[i].Text == card.usedOn {
				heirs[i] = it
				return true
			}
		}
		return false
	})
	return heirs, rest
}

// match pairs pieces with the old items of the same text, and returns the items left over.
// It pairs from both ends first, so that a repeated sentence keeps the corrections made at its own place.
func match(old []*Item, pieces []textbox.Segment) (items, left []*Item) {
	items = make([]*Item, len(pieces))
	same := func(it *Item, piece textbox.Segment) bool {
		return it.Source == piece.Text && (!piece.Tree || it.Ready())
	}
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
		if queue := bySource[pieces[i].Text]; len(queue) > 0 && same(queue[0], pieces[i]) {
			items[i], bySource[pieces[i].Text], taken[queue[0]] = queue[0], queue[1:], true
		}
	}
	return items, slices.DeleteFunc(slices.Clone(old), func(it *Item) bool { return taken[it] })
}

// succeed returns the item for a new or edited piece, in the place of before.
func (s *State) succeed(before *Item, piece textbox.Segment) *Item {
	if retired := s.retired[piece.Text]; retired != nil {
		delete(s.retired, piece.Text)
		revived := *retired
		revived.ID = before.ID
		return &revived
	}
	next := &Item{ID: before.ID, Outdated: true}
	next.Source, next.Analysis = piece.Text, before.Analysis
	if !piece.Tree {
		next.Need = wire.Parse
	} else if tree, err := piece.Parse(); err != nil {
		next.Problem = mistake(err)
	} else {
		next.Analysis, next.Outdated = lesson.WithTree("", "", tree), false
	}
	return next
}
