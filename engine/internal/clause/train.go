package clause

import (
	"fmt"
	"slices"
	"sync"

	"github.com/lacuna/lacuna/engine/internal/boost"
	"github.com/lacuna/lacuna/engine/syntax"
)

// Settings are the shape of the weak rules, and the rounds of boosting for each classifier.
type Settings struct {
	Trees boost.Settings
	// EndsAlone is for [Model.EndsAlone]; [Model.Split] does not need it.
	Starts, EndsAlone, Ends, SecondBracket, ThirdBracket, Candidates int
}

// PaperSettings returns the depth and rounds of the paper's section 3. The paper does not give
// its smoothing or its least count for a feature; ours were chosen on the development set.
func PaperSettings() Settings {
	return Settings{
		Trees:  boost.Settings{Depth: 3, MinCount: 3, Smoothing: 40},
		Starts: 2000, EndsAlone: 2000, Ends: 2000, SecondBracket: 1500, ThirdBracket: 100, Candidates: 2000,
	}
}

// ShippedSettings returns settings for a model that is small and quick enough for a web page.
func ShippedSettings() Settings {
	return Settings{
		Trees:  boost.Settings{Depth: 3, MinCount: 5, Smoothing: 40},
		Starts: 1000, Ends: 600, SecondBracket: 300, ThirdBracket: 50, Candidates: 1000,
	}
}

// titles name the decisions as the paper's Table 1 does.
var titles = [decisions]string{
	isStart: "1", isEndAlone: "2", isEnd: "2, given S-points",
	opensSecond: "3.1: 1 or 2", opensThird: "3.1: 2 or 3", isClause: "3.2",
}

// Train learns a model, the same one whenever it is given the same sentences. Each classifier learns from the
// right answers to the decisions before it, so they are all trained at once. Progress may be nil.
func Train(train []Sentence, s Settings, progress func(string)) *Model {
	rounds := [decisions]int{
		isStart: s.Starts, isEndAlone: s.EndsAlone, isEnd: s.Ends,
		opensSecond: s.SecondBracket, opensThird: s.ThirdBracket, isClause: s.Candidates,
	}
	var (
		m         Model
		running   sync.WaitGroup
		reporting sync.Mutex
	)
	for d := range decisions {
		if rounds[d] == 0 {
			continue
		}
		running.Go(func() {
			examples, seen := collect(train, d)
			c := &m.classifiers[d]
			c.ensemble = boost.Train(examples, rounds[d], s.Trees)
			c.ensemble.Renumber(func(x int32) int32 { return c.number(seen[x-1]) })
			if progress != nil {
				reporting.Lock()
				defer reporting.Unlock()
				progress(fmt.Sprintf("clause splitter, part %s: %d rounds on %d examples chose %d features",
					titles[d], c.ensemble.Rounds(), examples.Len(), len(c.features)))
			}
		})
	}
	running.Wait()
	return &m
}

// A Dimension is a row of the paper's Table 1: the size of one decision problem.
type Dimension struct {
	Part                         string
	Examples, Positive, Features int
}

// Dimensions measures the problems that Train would solve. It counts every feature, however rare.
func Dimensions(train []Sentence) []Dimension {
	var rows []Dimension
	for d := range decisions {
		examples, seen := collect(train, d)
		rows = append(rows, Dimension{titles[d], examples.Len(), examples.Positives(), len(seen)})
	}
	return rows
}

// collect gathers the examples for one decision. The feature numbered x is seen[x-1].
func collect(train []Sentence, d decision) (examples *boost.Examples, seen []feature) {
	examples = new(boost.Examples)
	var v vocabulary
	var row []int32
	for _, s := range train {
		s.rehearse(d, func(_ syntax.Span, features []feature, yes bool) {
			row = row[:0]
			for _, f := range features {
				row = append(row, v.number(f))
			}
			examples.Add(row, yes)
		})
	}
	return examples, v.features
}

// rehearse splits s with a judge that knows the answers, and shows note each question of one kind.
func (s Sentence) rehearse(wanted decision, note func(span syntax.Span, features []feature, yes bool)) {
	teacher := func(d decision, span syntax.Span, features []feature) (float64, []syntax.Reason) {
		yes := s.answer(d, span)
		if d == wanted {
			note(span, features, yes)
		}
		if yes {
			return 1, nil
		}
		return -1, nil
	}
	if wanted == isEndAlone {
		newSheet(s).findPoints(isEndAlone, teacher)
	} else {
		split(s, teacher)
	}
}

// answer returns what the sentence's own clauses say to a decision about span.
func (s Sentence) answer(d decision, span syntax.Span) bool {
	opened, closed := 0, 0
	for _, c := range s.Clauses {
		if c.Start == span.Start {
			opened++
		}
		if c.End == span.End {
			closed++
		}
	}
	switch d {
	case isStart:
		return opened >= 1
	case opensSecond:
		return opened >= 2
	case opensThird:
		return opened >= 3
	case isClause:
		return slices.Contains(s.Clauses, span)
	}
	return closed >= 1
}
