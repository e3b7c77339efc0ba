package stopwatch

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func TestAWatchSumsTheLapsOfEachStage(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		run := func(w *Watch, stage string, d time.Duration) {
			defer w.Start(stage).Stop()
			time.Sleep(d)
		}
		var w Watch
		run(&w, "network", 2*time.Second)
		run(&w, "clauses", time.Second)
		run(nil, "network", time.Hour)
		run(&w, "network", 3*time.Second)
		got := w.Totals
		if want := []Total{{"network", 5 * time.Second}, {"clauses", time.Second}}; !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	})
}
