package homework

import (
	"slices"
	"strings"

	"github.com/lacuna/lacuna/web/internal/exercise"
)

// Exercise is the kind under which a lesson saves these answers.
const Exercise exercise.Kind = "school"

// Again is the guess that starts a sentence afresh. The answers before it are kept, since the first ones are marked.
const Again = "again"

// Guess words an answer as a lesson saves it.
func (q *Question) Guess(answer string) string { return string(q.Task) + " " + answer }

// Latest returns the answer to a question since its sentence was last started afresh, or "".
func (q *Question) Latest(guesses []string) string {
	for _, guess := range slices.Backward(guesses) {
		if answer, found := strings.CutPrefix(guess, q.Guess("")); found {
			return answer
		} else if guess == Again {
			break
		}
	}
	return ""
}

// FirstAnswers returns the first of a sentence's saved answers to each task.
func FirstAnswers(sentence string, saved []exercise.Answer) []Answer {
	var answers []Answer
	for _, guess := range exercise.Guesses(saved, Exercise) {
		task, given, _ := strings.Cut(guess, " ")
		if given != "" && !slices.ContainsFunc(answers, func(a Answer) bool { return a.Task == Task(task) }) {
			answers = append(answers, Answer{sentence, Task(task), given})
		}
	}
	return answers
}
