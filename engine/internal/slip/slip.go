// Package slip finds the words that are spelt as others that sound alike, as in "bigger then me" and "they forgot there coats".
// The network has seldom seen these, so it is asked again with the words that were meant. Start from [Find].
package slip

import (
	"slices"
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/tree"
)

// A Slip is the word that was meant at a place.
type Slip struct {
	At    int
	Meant string
}

// rules tell from its neighbours that a word stands for its [tree.SoundAlike]. They must all but never hold in well-spelt text.
var rules = map[string]func(word) bool{
	"then":    followsComparative,
	"their":   possessesNothing,
	"there":   opensNounPhrase,
	"are":     opensObject,
	"to":      func(w word) bool { return isDegree(w) || isAfterthought(w) },
	"were":    asksForPlace,
	"where":   followsPluralSubject,
	"no":      isDenied,
	"new":     followsSubject,
	"here":    isInfinitive,
	"threw":   followsMotion,
	"weather": opensQuestion,
}

// Find takes the network's tree of the words as they were typed.
func Find(root *syntax.Node) (slips []Slip) {
	leaves := root.Words()
	for at, leaf := range leaves {
		w := word{leaves, at}
		text := w.text()
		// The tag may show that the network has seen through the spelling, though the rest of its tree suffers.
		_, taggedSo := tree.SoundAlike(text, w.tag(), tree.Neighbours{Before: w.previous().text(), Next: w.next().tag()})
		if holds := rules[text]; taggedSo || holds != nil && holds(w) {
			slips = append(slips, Slip{at, MeantBy(leaf.Word)})
		}
	}
	return slips
}

// MeantBy returns a word's [tree.SoundAlike] in the case that it was typed in, or "".
func MeantBy(typed string) string {
	meant, _ := tree.SoundAlike(tree.Fold(typed), "", tree.Neighbours{})
	switch {
	case meant == "", typed == strings.ToLower(typed):
		return meant
	case typed == strings.ToUpper(typed):
		return strings.ToUpper(meant)
	}
	return strings.ToUpper(meant[:1]) + meant[1:]
}

// A word is a place in a sentence. One beyond its ends has no text and no tag.
type word struct {
	leaves []*syntax.Node
	at     int
}

func (w word) exists() bool   { return 0 <= w.at && w.at < len(w.leaves) }
func (w word) next() word     { return word{w.leaves, w.at + 1} }
func (w word) previous() word { return word{w.leaves, w.at - 1} }

func (w word) text() string {
	if !w.exists() {
		return ""
	}
	return tree.Fold(w.leaves[w.at].Word)
}

func (w word) tag() tree.Label {
	if !w.exists() {
		return ""
	}
	return tree.Label(w.leaves[w.at].Label)
}

func (w word) is(texts ...string) bool        { return slices.Contains(texts, w.text()) }
func (w word) tagged(tags ...tree.Label) bool { return slices.Contains(tags, w.tag()) }

// isBreak accepts a mark, and either end of the sentence.
func (w word) isBreak() bool { return !w.exists() || w.tag().IsPunctuation() }

// before returns the nearest earlier word that matches, or the place before the first.
func (w word) before(match func(word) bool) word {
	for w = w.previous(); w.exists() && !match(w); {
		w = w.previous()
	}
	return w
}

// after returns the nearest later word that matches, or the place after the last.
func (w word) after(match func(word) bool) word {
	for w = w.next(); w.exists() && !match(w); {
		w = w.next()
	}
	return w
}
