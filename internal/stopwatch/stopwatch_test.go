package stopwatch

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func TestRecordSumsTheLapsOfEachStage(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		run := func(stage string, d time.Duration) {
			defer Start(stage).Stop()
			time.Sleep(d)
		}
		run("before", time.Hour)
		got := Record(func() {
			run("network", 2*time.Second)
			run("clauses", time.Second)
			run("network", 3*time.Second)
		})
		run("network", time.Hour)
		if want := []Total{{"network", 5 * time.Second}, {"clauses", time.Second}}; !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	})
}
