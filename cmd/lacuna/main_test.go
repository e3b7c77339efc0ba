package main

import (
	"bufio"
	"bytes"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/lacuna/lacuna/engine"
	"github.com/lacuna/lacuna/modelpack"
	"github.com/lacuna/lacuna/modelpack/english"
)

// asCommand makes the test binary act as lacuna, for the tests that need a process.
const asCommand = "LACUNA_TEST_AS_COMMAND"

func TestMain(m *testing.M) {
	if os.Getenv(asCommand) != "" {
		main()
	}
	os.Exit(m.Run())
}

func process(t *testing.T, args ...string) *exec.Cmd {
	t.Helper()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), self, args...)
	cmd.Env, cmd.Dir = append(os.Environ(), asCommand+"=1"), t.TempDir()
	return cmd
}

type result struct {
	out, err string
	status   int
}

func lacuna(stdin string, args ...string) result {
	var out, err strings.Builder
	status := run(args, streams{strings.NewReader(stdin), &out, &err})
	return result{out.String(), err.String(), status}
}

func succeed(t *testing.T, stdin string, args ...string) string {
	t.Helper()
	r := lacuna(stdin, args...)
	if r.status != 0 || r.err != "" {
		t.Fatalf("%q gave status %d: %s", args, r.status, r.err)
	}
	return r.out
}

func (r result) mustFail(t *testing.T, status int, message string) {
	t.Helper()
	if r.status != status || !strings.Contains(r.err, message) {
		t.Errorf("got status %d and %q, want %d and %q", r.status, r.err, status, message)
	}
}

func tempFile(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// partialPack writes the stages of the shipped pack that keep picks.
func partialPack(t *testing.T, keep func(engine.Models) engine.Models) string {
	t.Helper()
	pack, err := english.Pack()
	if err != nil {
		t.Fatal(err)
	}
	var b bytes.Buffer
	if err := modelpack.Write(&b, &modelpack.Pack{Models: keep(pack.Models)}); err != nil {
		t.Fatal(err)
	}
	return tempFile(t, "partial.pack", b.String())
}

func TestVersionNamesTheBuildAndThePack(t *testing.T) {
	pack, err := english.Pack()
	if err != nil {
		t.Fatal(err)
	}
	out, err := process(t, "--version").Output()
	if want := `^lacuna \S+, go1.+\nmodel pack .+, checksum ` + pack.Checksum() + "\n$"; err != nil || !regexp.MustCompile(want).Match(out) {
		t.Errorf("got %q, %v", out, err)
	}
}

func TestNoArgumentsGiveHelp(t *testing.T) {
	if out, err := process(t).Output(); err != nil || !strings.Contains(string(out), "analyze") {
		t.Errorf("got %q, %v", out, err)
	}
}

func TestUsageMistakes(t *testing.T) {
	for args, want := range map[string]string{
		"analyze --from csv":         `"text","lines","tokens","ptb","conll"`,
		"analyze --to ptb --explain": "use --to json",
		"parse":                      "parse",
		"eval":                       "name a file of gold trees",
		"eval --got a b c":           "exactly one gold file",
	} {
		lacuna("", strings.Fields(args)...).mustFail(t, statusUsage, want)
	}
}

func TestAnswersComeBeforeTheInputEndsAndAClosedPipeIsQuiet(t *testing.T) {
	cmd := process(t, "analyze", "--from", "lines", "--to", "ptb")
	var stderr strings.Builder
	cmd.Stderr = &stderr
	in, err := cmd.StdinPipe()
	if err != nil {
		t.Fatal(err)
	}
	out, err := cmd.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	io.WriteString(in, "Owls hoot.\n")
	if line, err := bufio.NewReader(out).ReadString('\n'); err != nil || !strings.Contains(line, " Owls)") {
		t.Errorf("got %q, %v", line, err)
	}
	out.Close()
	io.WriteString(in, "Dogs bark.\n")
	if err := cmd.Wait(); err != nil || stderr.Len() > 0 {
		t.Errorf("ended with %v and %q", err, stderr.String())
	}
}
