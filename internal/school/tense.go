package school

import (
	"strings"

	"github.com/lacuna/lacuna/internal/grammar"
)

// A Tense is a verb's time and aspect: "present simple", "past perfect continuous". Beside [Tenses] there are
// those of "would", which start "conditional", those of other modals, which start "modal", and the constants here.
type Tense string

// The tenses that are not named by time and aspect.
const (
	GoingToFuture   Tense = "going-to future"
	FutureInThePast Tense = "future in the past"
	Imperative      Tense = "imperative"
	Subjunctive     Tense = "present subjunctive"
)

// Tenses lists those that pupils learn to name. Neighbours are easily confused.
var Tenses = []Tense{
	"present simple", "past simple", "future simple", GoingToFuture, "present continuous", "past continuous", "future continuous",
	"present perfect", "past perfect", "future perfect", "present perfect continuous", "past perfect continuous", "future perfect continuous",
}

func tenseOf(c *grammar.Clause, p grammar.Predicate) Tense {
	time := string(p.Tense)
	switch {
	case c.Mood == grammar.Imperative:
		return Imperative
	case p.Periphrasis == grammar.GoingTo && p.Tense == grammar.Past:
		return FutureInThePast
	case p.Periphrasis == grammar.GoingTo:
		return GoingToFuture
	case p.Periphrasis == grammar.HaveTo && p.Verb.IsWord("got"):
		p.Perfect = false
	case p.Tense == grammar.Untensed && c.Mood == grammar.Subjunctive:
		return Subjunctive
	case p.Tense == grammar.Untensed:
		time = string(grammar.Present)
	case p.Modal.IsWord("would", "'d") && p.ModalAdverb == nil:
		time = "conditional"
	}
	return withAspect(time, p)
}

func withAspect(time string, p grammar.Predicate) Tense {
	switch {
	case p.Perfect && p.Progressive:
		return Tense(time + " perfect continuous")
	case p.Perfect:
		return Tense(time + " perfect")
	case p.Progressive:
		return Tense(time + " continuous")
	}
	return Tense(time + " simple")
}

// Form says how one of [Tenses] is made.
func (t Tense) Form(voice Voice) string {
	time, aspect, _ := strings.Cut(string(t), " ")
	by := func(present, past, future string) string {
		return map[string]string{"present": present, "past": past, "future": future}[time]
	}
	be, have := by("“am”, “is” or “are”", "“was” or “were”", "“will be”"), by("“has” or “have”", "“had”", "“will have”")
	active, passive := "“am”, “is” or “are” with “going to”", "“going to be” with a past participle"
	switch aspect {
	case "simple":
		active = by("the present form alone, or “do” or “does” with the plain form", "the past form alone, or “did” with the plain form", "“will” with the plain form")
		passive = be + " with a past participle"
	case "continuous":
		active, passive = be+" with an -ing form", be+" with “being” and a past participle"
	case "perfect":
		active, passive = have+" with a past participle", have+" with “been” and a past participle"
	case "perfect continuous":
		active, passive = have+" with “been” and an -ing form", have+" with “been being” and a past participle"
	}
	if voice == Passive {
		return passive
	}
	return active
}
