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

func TestAShrunkProgramDoesWhatItDid(t *testing.T) {
	p := browser.Serve(t, nil)
	// The test cache sees what this process reads, and not what the compiler does.
	read(t, "testdata", "trial", "main.go")
	out := filepath.Join(t.TempDir(), "trial.wasm")
	goCommand(t, "build", "-trimpath", "-o", out, "./testdata/trial")
	linked := read(t, out)
	shrunk, err := shrink.Program(linked)
	if err != nil {
		t.Fatal(err)
	}
	p.Publish(site.Files{
		"index.html":   []byte(`<!doctype html><script src="wasm_exec.js"></script>`),
		"wasm_exec.js": read(t, goCommand(t, "env", "GOROOT"), "lib", "wasm", "wasm_exec.js"),
		"linked.wasm":  linked,
		"shrunk.wasm":  shrunk,
	})
	p.Load("")
	run := func(name string) (output, traceback string) {
		output, traceback, _ = strings.Cut(browser.Eval[string](p, `(async () => {
			let output = "";
			fs.writeSync = (fd, bytes) => { output += new TextDecoder().decode(bytes); return bytes.length };
			const go = new Go();
			// With this, the collector spoils whatever it frees.
			go.env = { GODEBUG: "clobberfree=1" };
			await go.run((await WebAssembly.instantiateStreaming(fetch(`+browser.Quote(name)+`), go.importObject)).instance);
			go._scheduledTimeouts.forEach((timer) => clearTimeout(timer));
			return output;
		})()`), "goroutine 1")
		return output, traceback
	}
	want, _ := run("linked.wasm")
	got, traceback := run("shrunk.wasm")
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
