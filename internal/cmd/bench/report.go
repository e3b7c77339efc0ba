package main

import (
	"fmt"
	"math"
	"os"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/lacuna/lacuna/internal/cmd/bench/job"
	"github.com/lacuna/lacuna/internal/stopwatch"
)

// absent stands for a figure that could not be measured. It carries through arithmetic.
var absent = math.NaN()

type report struct{ strings.Builder }

func (r *report) table(title string, columns ...string) {
	fmt.Fprintf(r, "\n### %s\n\n", title)
	r.row(columns...)
	r.WriteString(strings.Repeat("|---", len(columns)) + "|\n")
}

func (r *report) row(cells ...string) { r.WriteString("| " + strings.Join(cells, " | ") + " |\n") }

func number(format string, value float64) string {
	if math.IsNaN(value) {
		return "not measured"
	}
	return fmt.Sprintf(format, value)
}

func (b bench) report(f figures) string {
	var r report
	fmt.Fprintf(&r, "%d sentences", len(b.sentences))
	if f.native != nil {
		fmt.Fprintf(&r, ", %d tokens", f.native.Tokens)
	}
	fmt.Fprintf(&r, ". %s, %d cores, %s/%s, %s", processor(), runtime.NumCPU(), runtime.GOOS, runtime.GOARCH, runtime.Version())
	if f.browser != "" {
		r.WriteString(", " + f.browser)
	}
	r.WriteString(".\n")
	r.targets(slices.Concat(b.comparisons(f), b.ownTargets(f), sizeTargets(f.sizes)))
	r.compared(f, b.base)
	if f.native != nil {
		r.throughput(f)
		r.latency(f)
		r.resources(f)
	}
	r.table("Size", "File", "Bytes", "Gzipped")
	for _, size := range f.sizes {
		r.row(size.path, fmt.Sprint(size.raw), fmt.Sprint(size.gzipped))
	}
	return r.String()
}

func (r *report) targets(targets []target) {
	r.table("Targets", "Measure", "Result", "Target", "Met")
	for _, t := range targets {
		r.row(t.name, number("%.2f", t.value)+t.unitIfMeasured(), fmt.Sprintf("%s %g%s", t.bound, t.limit, t.unit), t.verdict())
	}
}

func (r *report) compared(f figures, base string) {
	r.table("Against other programs", "Run", "Time in ms")
	row := func(name string, ms float64) { r.row(name, number("%.0f", ms)) }
	if v := f.rival; v != nil {
		row(fmt.Sprintf("command, %d sentences of 8 to 30 words, one core", v.sentences), milliseconds(v.lacuna))
		row("the same without AVX-512", milliseconds(v.lacunaAVX2))
		row(fmt.Sprintf("link-parser, the same (it printed %d trees)", v.rivalTrees), milliseconds(v.linkParser))
	}
	if v := f.base; v != nil {
		row("whole pipeline in Chromium", v.now.pipeline)
		row("the same at "+base, v.then.pipeline)
		row("page ready, second visit", v.now.secondVisit)
		row("the same at "+base, v.then.secondVisit)
	}
}

func (r *report) throughput(f figures) {
	r.table("Tokens a second, one core", "Stage", "Native", "Native, scalar", "Chromium", "Chromium, slowed four times", "Chromium, scalar")
	row := func(name string, elapsed func(*job.Result) time.Duration) {
		cells := []string{name}
		for _, result := range []*job.Result{f.native, f.nativeScalar, f.wasm, f.wasmSlowed, f.wasmScalar} {
			rate := absent
			if result != nil && elapsed(result) > 0 {
				rate = float64(result.Tokens) / elapsed(result).Seconds()
			}
			cells = append(cells, number("%.0f", rate))
		}
		r.row(cells...)
	}
	for _, stage := range f.native.Stages {
		row(stage.Stage, func(result *job.Result) time.Duration {
			i := slices.IndexFunc(result.Stages, func(t stopwatch.Total) bool { return t.Stage == stage.Stage })
			return result.Stages[i].Time
		})
	}
	row("whole pipeline", func(result *job.Result) time.Duration { return result.Total })
	fmt.Fprintf(r, "\nNatively the network does %.0f billion operations a second, %.0f%% of the %.0f that its kernel reaches at best.\n",
		f.network/1e9, 100*f.network/f.peak, f.peak/1e9)
}

func (r *report) latency(f figures) {
	r.table("Latency in ms", "Words", "Native, median", "Native, 95th percentile", "Page, median", "Page, 95th percentile")
	for i, length := range lengths {
		var native, page []float64
		for _, d := range f.native.Latency[i] {
			native = append(native, milliseconds(d))
		}
		if f.page != nil {
			page = f.page.latency[i]
		}
		cells := []string{fmt.Sprint(length)}
		for _, times := range [][]float64{native, page} {
			cells = append(cells, number("%.1f", percentile(times, 50)), number("%.1f", percentile(times, 95)))
		}
		r.row(cells...)
	}
}

func (r *report) resources(f figures) {
	r.table("Start-up and memory", "Run", "Time in ms", "Peak memory in MB")
	row := func(name string, ms, mb float64) {
		cells := []string{name, number("%.0f", ms), ""}
		if mb != 0 {
			cells[2] = number("%.1f", mb)
		}
		r.row(cells...)
	}
	command := func(name string, u usage) { row(name, milliseconds(u.wall), megabytes(u.peak)) }
	n := f.command.sentences
	row("loading the pack, native", milliseconds(f.native.Load), 0)
	command("command, one word", f.command.startUp)
	command(fmt.Sprintf("command, %d sentences, two cores", n), f.command.once)
	command("the same from a plain `go install`", f.command.plain)
	command(fmt.Sprintf("command, %d sentences, two cores", 10*n), f.command.tenfold)
	command(fmt.Sprintf("command, %d sentences, one core", 10*n), f.command.tenfoldOneCore)
	if f.page != nil {
		row("loading the pack, Chromium", milliseconds(f.wasm.Load), 0)
		row("loading the pack, Chromium slowed four times", milliseconds(f.wasmSlowed.Load), 0)
		row("page ready, first visit over loopback", f.page.firstVisit, 0)
		row("page ready, second visit", f.page.secondVisit, 0)
	}
}

// percentile uses the nearest rank.
func percentile(values []float64, p int) float64 {
	if len(values) == 0 {
		return absent
	}
	return slices.Sorted(slices.Values(values))[(len(values)*p+99)/100-1]
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

func megabytes(bytes int) float64 {
	if bytes == 0 {
		return absent
	}
	return float64(bytes) / 1e6
}

func processor() string {
	info, _ := os.ReadFile("/proc/cpuinfo")
	for line := range strings.Lines(string(info)) {
		if key, name, _ := strings.Cut(line, ":"); strings.TrimSpace(key) == "model name" {
			return strings.TrimSpace(name)
		}
	}
	return "Unknown processor"
}
