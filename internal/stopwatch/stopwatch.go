// Package stopwatch sums the time that the engine spends in each of its stages, for the benchmark.
package stopwatch

import (
	"slices"
	"time"
)

// A Total is the time spent in one stage.
type Total struct {
	Stage string
	Time  time.Duration
}

// A Watch times the stages of one goroutine. A nil Watch times nothing, and does not read the clock.
type Watch struct {
	// Totals are in the order in which the stages first ended.
	Totals []Total
}

// A Lap is one run of a stage.
type Lap struct {
	watch *Watch
	stage string
	start time.Time
}

// Start begins a lap.
func (w *Watch) Start(stage string) Lap {
	if w == nil {
		return Lap{}
	}
	return Lap{w, stage, time.Now()}
}

// Stop adds the lap to its stage's total.
func (l Lap) Stop() {
	w := l.watch
	if w == nil {
		return
	}
	elapsed := time.Since(l.start)
	if i := slices.IndexFunc(w.Totals, func(t Total) bool { return t.Stage == l.stage }); i >= 0 {
		w.Totals[i].Time += elapsed
		return
	}
	w.Totals = append(w.Totals, Total{l.stage, elapsed})
}
