// Probe times the engine on one goroutine. The benchmark builds it natively and as WebAssembly,
// with and without SIMD. It reads a job from standard input and writes the result to standard output.
package main

import (
	"encoding/json"
	"errors"
	"log"
	"os"
	"time"

	"github.com/lacuna/lacuna/engine"
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/cmd/bench/job"
	"github.com/lacuna/lacuna/internal/stopwatch"
	"github.com/lacuna/lacuna/modelpack/english"
)

// warmUp is how many sentences run untimed, while the heap grows and the browser optimises hot code.
const warmUp = 30

func main() {
	var j job.Job
	if err := json.NewDecoder(os.Stdin).Decode(&j); err != nil {
		log.Fatal(err)
	}
	start := time.Now()
	e, err := english.New()
	if err != nil {
		log.Fatal(err)
	}
	result := job.Result{Load: time.Since(start)}

	for _, text := range j.Sentences[:min(warmUp, len(j.Sentences))] {
		analyse(e, text, nil)
	}
	var watch stopwatch.Watch
	for _, text := range j.Sentences {
		s, elapsed := analyse(e, text, &watch)
		result.Total += elapsed
		result.Tokens += len(s.Tokens)
		result.Trees = append(result.Trees, s.Tree.String())
	}
	result.Stages = watch.Totals
	for _, group := range j.Latency {
		times := make([]time.Duration, len(group))
		for i, text := range group {
			_, times[i] = analyse(e, text, nil)
		}
		result.Latency = append(result.Latency, times)
	}
	if err := json.NewEncoder(os.Stdout).Encode(result); err != nil {
		log.Fatal(err)
	}
}

func analyse(e *engine.Engine, text string, watch *stopwatch.Watch) (syntax.Sentence, time.Duration) {
	start := time.Now()
	lap := watch.Start("tokens")
	s := engine.Tokenize(text)
	lap.Stop()
	s, err := e.Parse(s, engine.Options{Watch: watch})
	if err == nil && s.Tree == nil {
		err = errors.New("no tree")
	}
	if err != nil {
		log.Fatalf("%.60q: %v", text, err)
	}
	return s, time.Since(start)
}
