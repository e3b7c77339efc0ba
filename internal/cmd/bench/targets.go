package main

import (
	"fmt"
	"math"
	"slices"

	"github.com/lacuna/lacuna/internal/cmd/bench/job"
)

type bound string

const (
	atLeast bound = "at least"
	atMost  bound = "at most"
)

// A target is a figure and the limit that the project holds it to.
type target struct {
	name  string
	value float64
	bound bound
	limit float64
	unit  string
}

func (t target) verdict() string {
	switch {
	case math.IsNaN(t.value):
		return "unknown"
	case t.bound == atLeast && t.value >= t.limit, t.bound == atMost && t.value <= t.limit:
		return "yes"
	}
	return "**no**"
}

func (t target) unitIfMeasured() string {
	if math.IsNaN(t.value) {
		return ""
	}
	return t.unit
}

// comparisons are the targets that set Lacuna against another program.
func (b bench) comparisons(f figures) []target {
	rival, rivalAVX2 := absent, absent
	if f.rival != nil && f.rival.lacuna > 0 {
		rival = f.rival.linkParser.Seconds() / f.rival.lacuna.Seconds()
		rivalAVX2 = f.rival.linkParser.Seconds() / f.rival.lacunaAVX2.Seconds()
	}
	targets := []target{
		{"sentences a second against link-parser, one core", rival, atLeast, 5, "x"},
		{"the same without AVX-512", rivalAVX2, atLeast, 7, "x"},
	}
	if f.base == nil {
		return targets
	}
	return append(targets,
		target{"whole pipeline in Chromium, against " + b.base, f.base.then.pipeline / f.base.now.pipeline, atLeast, 1.3, "x"},
		target{"page ready on a second visit, against " + b.base, f.base.now.secondVisit / f.base.then.secondVisit, atMost, 0.6, "x"},
	)
}

func (b bench) ownTargets(f figures) []target {
	if f.native == nil {
		return nil
	}
	memory, growth, frame := absent, absent, absent
	if f.page != nil {
		memory = megabytes(f.page.memory[0])
		growth = megabytes(f.page.memory[1]) / memory
		frame = percentile(f.page.latency[slices.Index(lengths, 20)], 50)
	}
	c := f.command
	return []target{
		{"SIMD against scalar, native", seconds(f.nativeScalar) / seconds(f.native), atLeast, 3, "x"},
		{"SIMD against scalar, wasm", seconds(f.wasmScalar) / seconds(f.wasm), atLeast, 2, "x"},
		{"wasm time against native SIMD", seconds(f.wasm) / seconds(f.native), atMost, 4, "x"},
		{"two cores against one", c.tenfoldOneCore.wall.Seconds() / c.tenfold.wall.Seconds(), atLeast, 1.7, "x"},
		{"ten times the sentences, time", c.tenfold.wall.Seconds() / c.once.wall.Seconds(), atMost, 11, "x"},
		{"ten times the sentences, memory", megabytes(c.tenfold.peak) / megabytes(c.once.peak), atMost, 1.2, "x"},
		{fmt.Sprintf("worker memory after %d sentences", b.endurance), memory, atMost, 128, " MB"},
		{"worker memory after as many again", growth, atMost, 1.1, "x"},
		{"20 words in the page, median", frame, atMost, 16, " ms"},
		{"same tree from scalar and SIMD, native and wasm", agreement(f.native, f.nativeScalar, f.wasm, f.wasmScalar), atLeast, 99.5, "%"},
	}
}

func seconds(result *job.Result) float64 {
	if result == nil {
		return absent
	}
	return result.Total.Seconds()
}

// agreement is the percentage of sentences to which every build gave the same tree.
func agreement(results ...*job.Result) float64 {
	if slices.Contains(results, nil) {
		return absent
	}
	same := 0
	for i, tree := range results[0].Trees {
		if !slices.ContainsFunc(results, func(r *job.Result) bool { return r.Trees[i] != tree }) {
			same++
		}
	}
	return 100 * float64(same) / float64(len(results[0].Trees))
}
