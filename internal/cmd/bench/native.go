package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/lacuna/lacuna/internal/cmd/bench/job"
)

const (
	commandPackage = "./cmd/lacuna"
	probePackage   = "./internal/cmd/bench/probe"
	scalarTag      = "purego"
)

// usage is what a process cost.
type usage struct {
	wall time.Duration
	// peak is the most resident memory in bytes, or zero where there is no /proc to tell it.
	peak int
}

// commandFigures are runs of lacuna analyze: on one word, on the sentences, and on ten times the sentences.
type commandFigures struct {
	sentences                              int
	startUp, once, tenfold, tenfoldOneCore usage
	// plain is once again, from a build without the SIMD experiment.
	plain usage
}

func (b bench) output(pkg string, tags []string, ext string) string {
	return filepath.Join(b.work, strings.Join(append([]string{path.Base(pkg)}, tags...), "-")+ext)
}

func (b bench) build(pkg string, tags ...string) (string, error) {
	// Windows needs the extension, and the other systems ignore it.
	out := b.output(pkg, tags, ".exe")
	_, err := runIn(b.root, nil, "go", "build", "-tags="+strings.Join(tags, ","), "-o", out, pkg)
	return out, err
}

// buildPlain builds the command as go install does for someone who sets nothing.
func (b bench) buildPlain() (string, error) {
	out := b.output(commandPackage, nil, "-plain.exe")
	cmd := exec.Command("go", "build", "-o", out, commandPackage)
	cmd.Dir, cmd.Stderr, cmd.Env = b.root, os.Stderr, append(os.Environ(), "GOEXPERIMENT=")
	return out, cmd.Run()
}

func (b bench) probeNative(j job.Job, tags ...string) (*job.Result, error) {
	probe, err := b.build(probePackage, tags...)
	if err != nil {
		return nil, err
	}
	input, err := json.Marshal(j)
	if err != nil {
		return nil, err
	}
	output, _, err := execute([]string{probe}, 1, string(input))
	if err != nil {
		return nil, err
	}
	result := new(job.Result)
	return result, json.Unmarshal(output, result)
}

func analyzeCommand(lacuna string) []string {
	return []string{lacuna, "analyze", "--from", "lines", "--to", "ptb"}
}

const oneWord = "Go.\n"

func (b bench) measureCommand(lacuna string) (f commandFigures, err error) {
	plain, err := b.buildPlain()
	if err != nil {
		return f, err
	}
	sentences := spread(b.sentences, b.scaling)
	f.sentences = len(sentences)
	text := strings.Join(sentences, "\n") + "\n"
	runs := []struct {
		usage   *usage
		command string
		cores   int
		input   string
	}{
		{&f.startUp, lacuna, 2, oneWord},
		{&f.once, lacuna, 2, text},
		{&f.plain, plain, 2, text},
		{&f.tenfold, lacuna, 2, strings.Repeat(text, 10)},
		{&f.tenfoldOneCore, lacuna, 1, strings.Repeat(text, 10)},
	}
	// The runs take turns, so that a busy spell on the host does not fall on one of them alone.
	usages := make([][]usage, len(runs))
	for range b.repeats {
		for i, run := range runs {
			_, u, err := execute(analyzeCommand(run.command), run.cores, run.input)
			if err != nil {
				return f, err
			}
			usages[i] = append(usages[i], u)
		}
	}
	for i, run := range runs {
		*run.usage = medianUsage(usages[i])
	}
	return f, nil
}

// medianUsage takes the two medians apart: time varies with the host, and the peak with when garbage is collected.
func medianUsage(usages []usage) usage {
	var walls, peaks []float64
	for _, u := range usages {
		walls, peaks = append(walls, float64(u.wall)), append(peaks, float64(u.peak))
	}
	return usage{wall: time.Duration(percentile(walls, 50)), peak: int(percentile(peaks, 50))}
}

// measurePeak returns the operations a second of the network, and of its kernel at best.
func (b bench) measurePeak() (network, peak float64, err error) {
	program, err := b.build("./engine/internal/cmd/peak")
	if err != nil {
		return 0, 0, err
	}
	output, _, err := execute([]string{program}, 1, strings.Join(b.sentences, "\n"))
	if err == nil {
		_, err = fmt.Sscan(string(output), &network, &peak)
	}
	return network, peak, err
}

func execute(args []string, cores int, input string, env ...string) ([]byte, usage, error) {
	var stdout, stderr bytes.Buffer
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Env = slices.Concat(cmd.Environ(), env, []string{fmt.Sprint("GOMAXPROCS=", cores)})
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(input), &stdout, &stderr
	start := time.Now()
	if err := cmd.Start(); err != nil {
		return nil, usage{}, err
	}
	done := make(chan error)
	go func() { done <- cmd.Wait() }()
	var u usage
	for tick := time.Tick(10 * time.Millisecond); ; {
		select {
		case <-tick:
			u.peak = max(u.peak, peakMemory(cmd.Process.Pid))
		case err := <-done:
			u.wall = time.Since(start)
			if err != nil {
				return nil, u, fmt.Errorf("%s: %w\n%s", filepath.Base(args[0]), err, &stderr)
			}
			return stdout.Bytes(), u, nil
		}
	}
}

// peakMemory reads /proc because a child's rusage starts from its parent's peak.
func peakMemory(pid int) (bytes int) {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	_, value, _ := strings.Cut(string(status), "VmHWM:")
	var kilobytes int
	fmt.Sscan(value, &kilobytes)
	return kilobytes << 10
}
