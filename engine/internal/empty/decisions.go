package empty

import (
	"math"
	"slices"
)

// An Outcome is what a decision did.
type Outcome uint8

const (
	// Inserted put in an empty node that its site called for.
	Inserted Outcome = iota
	// Withheld put none at a site, or none for a fronted phrase, though it was asked.
	Withheld
	// Placed put in the gap of a wh-phrase or a fronted phrase.
	Placed
	// Linked chose an antecedent.
	Linked
	// Unlinked chose to have none. A trace that needs one is then taken back.
	Unlinked
)

// A Decision is one choice among rivals.
type Decision struct {
	Outcome Outcome
	// Position is the number of tokens before the site, the empty node or the fronted phrase.
	Position int
	// Chance is that of what was done, and Rival that of the likeliest other course. Neither is 0 or 1.
	Chance, Rival float64
}

// Margin is the log odds of what was done against its rival. It is negative where a rule overruled the vote.
func (d Decision) Margin() float64 { return math.Log(d.Chance / d.Rival) }

// leastChance keeps margins finite.
const leastChance = 1e-6

func (r *recovery) note(outcome Outcome, position int, chance, rival float64) {
	bounded := func(p float64) float64 { return min(max(p, leastChance), 1-leastChance) }
	r.decisions = append(r.decisions, Decision{outcome, position, bounded(chance), bounded(rival)})
}

// forget drops the votes on whether to insert anything at positions that a rule has settled. However narrow, they leave no doubt.
func (r *recovery) forget(positions []int) {
	r.decisions = slices.DeleteFunc(r.decisions, func(d Decision) bool {
		return (d.Outcome == Inserted || d.Outcome == Withheld) && slices.Contains(positions, d.Position)
	})
}

// runnerUp returns the best chance among the answers other than the chosen one.
func runnerUp(answers []answer, chosen int) (chance float64) {
	for i, a := range answers {
		if i != chosen {
			chance = max(chance, a.chance)
		}
	}
	return chance
}
