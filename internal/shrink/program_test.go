package shrink_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/lacuna/lacuna/internal/browser"
	"github.com/lacuna/lacuna/internal/shrink"
	"github.com/lacuna/lacuna/internal/site"
)

func TestMain(m *testing.M) { browser.Main(m) }

func goCommand(t *testing.T, args ...string) string {
	t.Helper()
	cmd := exec.Command("go", args...)
	cmd.Env, cmd.Stderr = append(cmd.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(string(out))
}

func read(t *testing.T, path ...string) []byte {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return content
}

// runInChromium returns what a program prints.
func runInChromium(t *testing.T, p *browser.Page, program []byte, args ...string) string {
	t.Helper()
	p.Publish(site.Files{
		"index.html":   []byte(`<!doctype html><script src="wasm_exec.js"></script>`),
		"wasm_exec.js": read(t, goCommand(t, "env", "GOROOT"), "lib", "wasm", "wasm_exec.js"),
		"program.wasm": program,
	})
	p.Load("")
	return browser.Eval[string](p, `(async () => {
		let output = "";
		fs.writeSync = (fd, bytes) => { output += new TextDecoder().decode(bytes); return bytes.length };
		const go = new Go();
		go.argv.push(...`+browser.Quote(strings.Join(args, " "))+`.split(" "));
		// With this, the collector spoils whatever it frees.
		go.env = { GODEBUG: "clobberfree=1" };
		await go.run((await WebAssembly.instantiateStreaming(fetch("program.wasm", { cache: "reload" }), go.importObject)).instance);
		go._scheduledTimeouts.forEach((timer) => clearTimeout(timer));
		return output;
	})()`)
}

// build returns a program as it is linked, and shrunk.
func build(t *testing.T, command []string, pkg string) (linked, shrunk []byte) {
	t.Helper()
	// The test cache sees what this process reads, and not what the compiler does.
	sources, _ := filepath.Glob(filepath.Join(pkg, "*.*"))
	for _, source := range sources {
		read(t, source)
	}
	out := filepath.Join(t.TempDir(), "program.wasm")
	goCommand(t, append(command, "-trimpath", "-o", out, pkg)...)
	linked = read(t, out)
	shrunk, err := shrink.Program(linked)
	if err != nil {
		t.Fatal(err)
	}
	return linked, shrunk
}

func TestAShrunkProgramDoesWhatItDid(t *testing.T) {
	p := browser.Serve(t, nil)
	linked, shrunk := build(t, []string{"build"}, "./testdata/trial")
	want, _, _ := strings.Cut(runInChromium(t, p, linked), "goroutine 1")
	got, traceback, _ := strings.Cut(runInChromium(t, p, shrunk), "goroutine 1")
	if got != want || strings.Count(got, "rescued: ") != 6 || !strings.Contains(got, "panic: the end") {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	if !strings.Contains(traceback, "main.last[...](") || !strings.Contains(traceback, "main.main(") {
		t.Errorf("the traceback lacks its functions: %s", traceback)
	}

	if _, err := shrink.Program(linked[:len(linked)/2]); err == nil {
		t.Error("a program that is cut short was taken")
	}
}

func TestTheKernelsPassTheirTestsWithRelaxedSIMD(t *testing.T) {
	if !strings.Contains(os.Getenv("GOEXPERIMENT"), "simd") {
		t.Skip("only the SIMD kernels have relaxed instructions")
	}
	p := browser.Serve(t, nil)
	linked, shrunk := build(t, []string{"test", "-c"}, "../../engine/internal/kernel")
	if len(shrink.Dots(linked)) > 0 {
		t.Error("a program that is only linked needs relaxed SIMD")
	}
	got := runInChromium(t, p, shrunk, "-test.v")
	if !strings.Contains(got, "--- PASS: TestCountsAreRaisedUnlessTheyReachNarrowBothWays") || !strings.HasSuffix(got, "\nPASS\n") {
		t.Error(got)
	}
}
