package exercise

import (
	"slices"
	"strconv"
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/explain"
	"github.com/lacuna/lacuna/internal/notation"
	"github.com/lacuna/lacuna/web/internal/wording"
)

// A GapHunt is a pupil's progress in finding the gaps of one sentence.
type GapHunt struct {
	Verdict
	// Found indexes the sentence's Empties.
	Found []int
	// Asking is true between finding a gap's place and picking its antecedent. Place counts the tokens before it.
	Asking bool
	Place  int
}

// NoMoreGaps is the guess that every gap has been found.
const NoMoreGaps = "done"

// NoWord is the token of a gap that stands for nothing in the sentence.
const NoWord = -1

// GapAt is the guess that a gap comes after so many tokens.
func GapAt(place int) string { return "place " + strconv.Itoa(place) }

// StandsFor is the guess that the gap just found stands for a token, or for NoWord.
func StandsFor(token int) string { return "word " + strconv.Itoa(token) }

// HuntGaps marks the guesses of the exercise [Gaps] in turn.
func HuntGaps(s syntax.Sentence, n notation.Notation, guesses []string) GapHunt {
	var q GapHunt
	shown := ShownGaps(s, n)
	for _, guess := range guesses {
		hidden := slices.DeleteFunc(slices.Clone(shown), func(gap int) bool { return slices.Contains(q.Found, gap) })
		step, argument, _ := strings.Cut(guess, " ")
		number, _ := strconv.Atoi(argument)
		switch step {
		case "place":
			q.guessPlace(s, hidden, number)
		case "word":
			q.guessWord(s, hidden, number)
		case NoMoreGaps:
			q.guessDone(s, hidden)
		case Reveal:
			q = GapHunt{Verdict: Revealed}
		}
	}
	return q
}

func (q *GapHunt) guessDone(s syntax.Sentence, hidden []int) {
	q.Asking, q.Done = false, len(hidden) == 0
	switch {
	case !q.Done:
		q.answer(false, "Not yet: "+wording.Count(len(hidden), "gap")+" still to find. "+hint(s.Empties[hidden[0]]))
	case len(q.Found) == 0:
		q.answer(true, "Right: nothing is left unsaid in this sentence.")
	default:
		q.answer(true, "Right: you found every gap.")
	}
}

// ShownGaps indexes the empty nodes that a notation draws, which are the ones that a pupil can be asked for.
func ShownGaps(s syntax.Sentence, n notation.Notation) []int {
	var gaps []int
	var collect func([]*notation.Item)
	collect = func(items []*notation.Item) {
		for _, item := range items {
			if item.Kind == notation.Gap {
				gaps = append(gaps, item.Gap)
			}
			collect(item.Children)
		}
	}
	collect(notation.Clauses(s, notation.Options{Notation: n}).Items)
	return gaps
}

// gapsAt returns those of the gaps that lie at a place. Either side of a punctuation mark is the same place.
func gapsAt(s syntax.Sentence, gaps []int, place int) []int {
	if place < 0 || place > len(s.Tokens) {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(gaps), func(gap int) bool {
		position := s.Empties[gap].Position
		return slices.ContainsFunc(s.Tokens[min(place, position):max(place, position)], wording.IsWord)
	})
}

func (q *GapHunt) guessPlace(s syntax.Sentence, hidden []int, place int) {
	q.Place, q.Asking = place, len(gapsAt(s, hidden, place)) > 0
	switch {
	case q.Asking:
		q.answer(true, "Yes, something is silent here.")
	case len(gapsAt(s, q.Found, place)) > 0:
		q.answer(false, "You have found all that is silent here.")
	default:
		q.answer(false, "No gap belongs here. Look for a verb or preposition that lacks a subject or object, or a clause that lacks its first word.")
	}
}

func (q *GapHunt) guessWord(s syntax.Sentence, hidden []int, token int) {
	here := gapsAt(s, hidden, q.Place)
	if !q.Asking || len(here) == 0 {
		return
	}
	at := slices.IndexFunc(here, func(gap int) bool { return standsFor(s.Empties[gap], token) })
	if at < 0 {
		q.answer(false, "Not that. "+hint(s.Empties[here[0]]))
		return
	}
	q.Found, q.Asking = append(q.Found, here[at]), false
	q.answer(true, "Right. "+explain.Gaps(s)[here[at]].Text)
}

// standsFor accepts any word of the antecedent, or of the phrase at the end of its chain.
// "Nothing" is right only where no words are, since the explanation would name them.
func standsFor(gap syntax.Empty, token int) bool {
	if token == NoWord {
		return (gap.Antecedent == nil || gap.Antecedent.Text == "") && (gap.StandsFor == nil || gap.StandsFor.Text == "")
	}
	word := syntax.Span{Start: token, End: token + 1}
	return gap.Antecedent != nil && gap.Antecedent.Contains(word) || gap.StandsFor != nil && gap.StandsFor.Contains(word)
}

func hint(gap syntax.Empty) string {
	switch {
	case gap.Role == syntax.Modifier && gap.Of != nil:
		return "Ask when, where, how or why about “" + gap.Of.Text + "”."
	case gap.Role != "" && gap.Of != nil:
		return "Ask what the " + string(gap.Role) + " of “" + gap.Of.Text + "” is."
	case gap.Kind == "0":
		return "Try adding “that”, “who” or “which”."
	}
	return "Ask what a listener has to supply."
}
