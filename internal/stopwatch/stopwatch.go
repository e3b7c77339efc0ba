// Package stopwatch lets the benchmark time the engine's stages without a place in the public API.
package stopwatch

import (
	"sync"
	"sync/atomic"
	"time"
)

// A Total is the time spent in one stage.
type Total struct {
	Stage string
	Time  time.Duration
}

type recording struct {
	mu     sync.Mutex
	totals []Total
}

var current atomic.Pointer[recording]

// Record runs work and returns the time of each stage, in the order in which the stages first ended.
// Only one recording may run at a time.
func Record(work func()) []Total {
	r := new(recording)
	current.Store(r)
	defer current.Store(nil)
	work()
	return r.totals
}

// A Lap is one run of a stage.
type Lap struct {
	recording *recording
	stage     string
	start     time.Time
}

// Start begins a lap. Outside [Record] it does not read the clock.
func Start(stage string) Lap {
	r := current.Load()
	if r == nil {
		return Lap{}
	}
	return Lap{r, stage, time.Now()}
}

// Stop adds the lap to its stage's total.
func (l Lap) Stop() {
	r := l.recording
	if r == nil {
		return
	}
	elapsed := time.Since(l.start)
	r.mu.Lock()
	defer r.mu.Unlock()
	for i := range r.totals {
		if r.totals[i].Stage == l.stage {
			r.totals[i].Time += elapsed
			return
		}
	}
	r.totals = append(r.totals, Total{l.stage, elapsed})
}
