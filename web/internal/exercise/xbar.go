package exercise

import (
	"slices"
	"strconv"

	"github.com/lacuna/lacuna/internal/notation"
	"github.com/lacuna/lacuna/internal/notation/xbar"
)

// The exercises on X-bar trees. Each asks its questions in turn, and a guess answers the first that is still open.
const (
	// Relations asks of each phrase whether it is a complement or an adjunct. A guess is an [xbar.Relation].
	Relations Kind = "relations"
	// Labels asks for the labels of blanked nodes. A guess is a label.
	Labels Kind = "labels"
	// Arrows asks where each trace's arrow leads. A guess is the number of a node.
	Arrows Kind = "arrows"
)

// What is said of a sentence of which an exercise has nothing to ask.
const (
	NoDependents = "No verb, noun or adjective has a complement or an adjunct here."
	NoArrows     = "Nothing moves in this sentence."
)

// A Series is a pupil's progress through a row of questions.
type Series struct {
	Verdict
	// Solved counts the questions that are answered, of All.
	Solved, All int
}

// series marks guesses in turn. mark judges one against a question.
func series(all int, guesses []string, none string, mark func(question int, guess string) (bool, string)) Series {
	q := Series{All: all}
	if all == 0 {
		q.Verdict = Verdict{Done: true, Feedback: none}
	}
	for _, guess := range guesses {
		if guess == Reveal {
			return Series{Revealed, all, all}
		}
		if q.Solved < all {
			right, feedback := mark(q.Solved, guess)
			if q.answer(right, feedback); right {
				q.Solved++
			}
			q.Done = q.Solved == all
		}
	}
	return q
}

// SortDependents marks the exercise [Relations].
func SortDependents(dependents []xbar.Dependent, guesses []string) Series {
	return series(len(dependents), guesses, NoDependents, func(i int, guess string) (bool, string) {
		switch d := dependents[i]; {
		case guess != string(d.Relation) && d.Verbal:
			return false, "Not that. Put “do so” in the verb's place: an adjunct can stay beside it, and a complement cannot."
		case guess != string(d.Relation):
			return false, "Not that. A complement stands next to its head, which selects it; adjuncts can pile up and change places. After a noun, only an adjunct can follow “one”."
		default:
			return true, "Right: " + WhyRelated(d)
		}
	})
}

// WhyRelated says why a phrase is a complement or an adjunct, and where that puts it.
func WhyRelated(d xbar.Dependent) string {
	if d.Relation == xbar.Complement {
		return d.Head + " selects " + d.Words + ", so the two are sisters."
	}
	return d.Words + " only adds to " + d.Head + ", so it is the sister of a bar level."
}

// Blanks returns the items of a view whose labels are asked for: a few, spread over the tree.
func Blanks(v notation.View) (blanks []*notation.Item) {
	const most = 6
	labelled := slices.DeleteFunc(slices.Collect(v.All()), (*notation.Item).IsLeaf)
	// An odd step does not keep to one level of the tree.
	for i, step := 1, len(labelled)/most|1; i < len(labelled) && len(blanks) < most; i += max(step, 2) {
		blanks = append(blanks, labelled[i])
	}
	return blanks
}

// NameBlanks marks the exercise [Labels].
func NameBlanks(blanks []*notation.Item, guesses []string) Series {
	return series(len(blanks), guesses, "This tree has no label to ask for.", func(i int, guess string) (bool, string) {
		want := blanks[i].Text
		category := func(label string) string {
			if last := len(label) - 1; last > 0 && (label[last] == 'P' || label[last] == '\'') {
				return label[:last]
			}
			return label
		}
		switch {
		case guess == want:
			return true, "Right: it is " + want + "."
		case category(guess) == category(want):
			return false, "The category is right, but not the level. A head stands over a word, and the phrase is the highest node that it projects."
		}
		return false, "Not " + guess + ". Follow the node down to its head: all its projections share that category."
	})
}

// DrawArrows marks the exercise [Arrows] on the links of a tree's view.
func DrawArrows(t *xbar.Tree, links []notation.Link, guesses []string) Series {
	return series(len(links), guesses, NoArrows, func(i int, guess string) (bool, string) {
		number, _ := strconv.Atoi(guess)
		switch link := links[i]; {
		case t.Reaches(link.Gap.Node, number):
			return true, "Right. " + t.Movement(link.Gap.Node)
		case link.Head:
			return false, "Not there. This gap is a head, and a head moves to the next head above it."
		case link.Control:
			return false, "Not there. Ask who is understood as the subject."
		}
		return false, "Not there. Ask which phrase is understood in this place: it must c-command the gap."
	})
}
