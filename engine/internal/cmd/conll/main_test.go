package main

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/lacuna/lacuna/engine"
	"github.com/lacuna/lacuna/engine/internal/boost"
	"github.com/lacuna/lacuna/engine/internal/clause"
	"github.com/lacuna/lacuna/modelpack"
)

const (
	sentence = "She PRP B-NP (S*\nleft VBD B-VP *\nif IN B-SBAR (S*\nit PRP B-NP (S*\nrained VBD B-VP *S)S)\n. . O *S)\n\n"
	// coarser lacks the innermost clause, so that a model of sentence finds one start and one clause too many.
	coarser = "She PRP B-NP (S*\nleft VBD B-VP *\nif IN B-SBAR (S*\nit PRP B-NP *\nrained VBD B-VP *S)\n. . O *S)\n\n"
)

func write(t *testing.T, name, content string) {
	t.Helper()
	if err := os.WriteFile(name, []byte(content), 0o666); err != nil {
		t.Fatal(err)
	}
}

// setUp writes a small corpus and a pack that has learned its training file by heart.
func setUp(t *testing.T) (dir, pack string) {
	dir = t.TempDir()
	for name, content := range map[string]string{trainFile: sentence, devFile: sentence, originalTestFile: sentence, testFile: coarser} {
		write(t, filepath.Join(dir, name), content)
	}
	train, err := readColumns(filepath.Join(dir, trainFile))
	if err != nil {
		t.Fatal(err)
	}
	settings := clause.Settings{Trees: boost.Settings{Depth: 3, Smoothing: 0.1}, Starts: 9, EndsAlone: 9, Ends: 9, SecondBracket: 9, Candidates: 9}
	var content bytes.Buffer
	if err := modelpack.Write(&content, &modelpack.Pack{Models: engine.Models{Clauses: clause.Train(train, settings, nil).Tables()}}); err != nil {
		t.Fatal(err)
	}
	pack = filepath.Join(dir, "test.pack")
	write(t, pack, content.String())
	return dir, pack
}

func TestTablesPutOurFiguresBesideThePapers(t *testing.T) {
	dir, pack := setUp(t)
	var out strings.Builder
	if err := run([]string{dir, pack}, &out); err != nil {
		t.Fatal(err)
	}
	got := strings.Join(strings.Fields(out.String()), " ")
	for _, want := range []string{
		"1 138069 22950 43356 6 3 ",
		"2 138069 17150 42853 6 2 ",
		"3.1: 1 or 2 23075 1519 36240 3 0 ",
		"3.1: 2 or 3 1600 81 5361 0 0 0 ",
		"3.2 39209 16294 14040 6 3 ",
		"3 87.18 82.48 84.77 100.00 100.00 100.00",
		"3 84.82 73.28 78.63 100.00 100.00 100.00",
		"1 91.72 66.67 100.00 80.00 2 89.22 100.00 100.00 100.00 3 81.73 66.67 100.00 80.00",
	} {
		if !strings.Contains(got, want) {
			t.Errorf("no row %q in\n%s", want, &out)
		}
	}
}

func TestErrorsNameTheFile(t *testing.T) {
	for _, test := range []struct{ file, content, want string }{
		{testFile, "She PRP B-NP\n", "no fourth column"},
		{devFile, "She PRP B-NP (S*\n", "line 1"},
		{"test.pack", "not a pack", "pack"},
	} {
		dir, pack := setUp(t)
		name := filepath.Join(dir, test.file)
		write(t, name, test.content)
		var out strings.Builder
		err := run([]string{dir, pack}, &out)
		if err == nil || out.Len() > 0 {
			t.Fatalf("%s: printed %q with error %v", test.file, &out, err)
		}
		if reason, named := strings.CutPrefix(err.Error(), name); !named || !strings.Contains(reason, test.want) {
			t.Errorf("%s: error %q, want its name and %q", test.file, err, test.want)
		}
	}
}
