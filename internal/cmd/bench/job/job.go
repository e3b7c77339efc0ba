// Package job defines what the benchmark and its probe tell each other, in JSON.
package job

import (
	"time"

	"github.com/lacuna/lacuna/internal/stopwatch"
)

// A Job is the work of one build of the engine.
type Job struct {
	Sentences []string
	// Latency holds groups of sentences to time one by one.
	Latency [][]string
}

// A Result is what the probe measured.
type Result struct {
	Load   time.Duration
	Tokens int
	Total  time.Duration
	Stages []stopwatch.Total
	// Trees and Latency run parallel to the job's Sentences and Latency.
	Trees   []string
	Latency [][]time.Duration
}
