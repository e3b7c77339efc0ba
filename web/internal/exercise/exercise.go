// Package exercise marks a pupil's answers against a sentence's analysis, corrections included.
// Only the guesses are saved: progress and marks are worked out from them each time.
package exercise

import "slices"

// A Kind names an exercise. Saved lessons hold these values.
type Kind string

// Gaps asks where the gaps are, and what each stands for.
const Gaps Kind = ""

// An Answer is one guess at one sentence. What the guess means is up to its kind of exercise.
type Answer struct {
	Kind  Kind   `json:"exercise,omitempty"`
	Guess string `json:"guess"`
}

// Reveal is the guess, in any exercise, that asks for the answer.
const Reveal = "reveal"

// Guesses returns the guesses of one kind of exercise, in the order in which they were made.
func Guesses(answers []Answer, kind Kind) []string {
	var guesses []string
	for _, answer := range answers {
		if answer.Kind == kind {
			guesses = append(guesses, answer.Guess)
		}
	}
	return guesses
}

// Without returns the answers to all exercises but one.
func Without(answers []Answer, kind Kind) []Answer {
	return slices.DeleteFunc(slices.Clone(answers), func(answer Answer) bool { return answer.Kind == kind })
}

// A Verdict is where a pupil stands with one sentence.
type Verdict struct {
	Done bool
	// Feedback answers the last guess, which was Wrong or not.
	Feedback string
	Wrong    bool
}

// Revealed is the verdict after [Reveal].
var Revealed = Verdict{Done: true, Feedback: "Here is the answer."}

func (v *Verdict) answer(right bool, feedback string) { v.Wrong, v.Feedback = !right, feedback }
