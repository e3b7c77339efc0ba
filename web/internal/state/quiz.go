package state

import (
	"slices"
	"strings"
	"unicode"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/explain"
	"github.com/lacuna/lacuna/internal/notation"
)

// A Quiz is a student's progress in finding the gaps of one sentence. The key is the sentence's
// analysis, corrections included.
type Quiz struct {
	// Found indexes the sentence's Empties.
	Found []int
	// Asking is true between finding a gap's place and picking its antecedent. Place counts the tokens before it.
	Asking bool
	Place  int
	Done   bool
	// Feedback answers the last guess, which was Wrong or not.
	Feedback string
	Wrong    bool
}

// NoWord is the guess that a gap stands for nothing in the sentence.
const NoWord = -1

func (q *Quiz) handle(e Event, s syntax.Sentence, n notation.Notation) {
	hidden := slices.DeleteFunc(ShownGaps(s, n), func(gap int) bool { return slices.Contains(q.Found, gap) })
	switch e.Action {
	case GuessPlace:
		q.guessPlace(s, hidden, e.number())
	case GuessWord:
		q.guessWord(s, hidden, e.number())
	case GuessDone:
		q.Asking, q.Done = false, len(hidden) == 0
		switch {
		case !q.Done:
			q.answer(false, "Not yet: "+Count(len(hidden), "gap")+" still to find. "+hint(s.Empties[hidden[0]]))
		case len(q.Found) == 0:
			q.answer(true, "Right: nothing is left unsaid in this sentence.")
		default:
			q.answer(true, "Right: you found every gap.")
		}
	case ShowAnswers:
		*q = Quiz{Done: true, Feedback: "Here is the answer."}
	case Retry:
		*q = Quiz{}
	}
}

func (q *Quiz) answer(right bool, feedback string) { q.Wrong, q.Feedback = !right, feedback }

// ShownGaps indexes the empty nodes that a notation draws, which are the ones that a student can be asked for.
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
		return slices.ContainsFunc(s.Tokens[min(place, position):max(place, position)], IsWord)
	})
}

// IsWord tells a word or number from a punctuation mark.
func IsWord(token syntax.Token) bool {
	return strings.ContainsFunc(token.Text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) })
}

func (q *Quiz) guessPlace(s syntax.Sentence, hidden []int, place int) {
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

func (q *Quiz) guessWord(s syntax.Sentence, hidden []int, token int) {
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
// Where the antecedent is not pronounced, "nothing" is right too.
func standsFor(gap syntax.Empty, token int) bool {
	if token == NoWord {
		return gap.Antecedent == nil || gap.Antecedent.Text == "" && gap.StandsFor == nil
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
