package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// inFolder makes a folder of files the working directory.
func inFolder(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, content := range files {
		if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

// places gives "file:number:line" for each line of JSON.
func places(t *testing.T, out string) (all []string) {
	t.Helper()
	for line := range strings.Lines(out) {
		var p place
		if err := json.Unmarshal([]byte(line), &p); err != nil {
			t.Fatal(err)
		}
		all = append(all, fmt.Sprintf("%s:%d:%d", filepath.ToSlash(p.File), p.Number, p.Line))
	}
	return all
}

func TestAFolderIsReadInOrderPastItsBadFiles(t *testing.T) {
	inFolder(t, map[string]string{"e/b.txt": "Owls hoot.\n\nDogs bark. Cats nap.", "e/a/z.txt": "Go.", "e/B.rtf": `{\rtf1 Go.}`,
		"e/.DS_Store": "\x00", "e/~$b.docx": "\x00", "e/.git/x": "No.", "e/c.txt": ""})
	r := lacuna("", "analyze", "--to", "json", "missing", "e")
	want := []string{"e/a/z.txt:1:1", "e/b.txt:1:1", "e/b.txt:2:3", "e/b.txt:3:3"}
	if got := places(t, r.out); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	for _, message := range []string{"lacuna: missing: ", "B.rtf: this is an RTF file", "2 of 5 files could not be read"} {
		r.mustFail(t, statusFailed, message)
	}
	if again := succeed(t, r.out, "analyze", "--from", "json", "--to", "json"); again != r.out {
		t.Errorf("read back, the JSON became\n%s", again)
	}
}

func TestTheOutputIsNotReadAsPartOfItsFolder(t *testing.T) {
	inFolder(t, map[string]string{"a.txt": "Go."})
	out, err := os.Create("out.txt")
	if err != nil {
		t.Fatal(err)
	}
	defer out.Close()
	if got := listFiles([]string{"."}, out); !slices.Equal(got, []string{"a.txt"}) {
		t.Errorf("got %q", got)
	}
}

func TestEveryFormKnowsItsLines(t *testing.T) {
	for from, c := range map[string]struct{ text, want string }{
		"ptb":    {"# one\n\n(VP\n (VB Go))\n(VP (VB Go)) (VP (VB Go))\n\n(VP (VB Go))", "-:1:3 -:2:5 -:3:5 -:4:7"},
		"conll":  {"\nGo VB B-VP\non RP O\n\n\nGo VB B-VP", "-:1:2 -:2:6"},
		"conllu": {"# a\n" + conlluRows("Go", "on") + conlluRows("Go"), "-:1:2 -:2:5"},
		"tokens": {"Go\n\nGo", "-:1:1 -:2:3"},
	} {
		if got := strings.Join(places(t, succeed(t, c.text, "analyze", "--from", from, "--to", "json")), " "); got != c.want {
			t.Errorf("from %s gave %s, want %s", from, got, c.want)
		}
	}
}

func TestInputThatIsRefusedWritesNothing(t *testing.T) {
	endless := strings.Repeat("on ", longestStretch)
	for _, c := range []struct{ from, text, want string }{
		{"text", "(ROOT (S (NP (NNP Ann)) (VP (VBD left))))", "use --from ptb"},
		{"text", "*x* header\n( (S\n  (NP-SBJ (NNP Ann))", "use --from ptb"},
		{"lines", "[S Ann [VP left]]", "use --from ptb"},
		{"tokens", "(S (NP Ann) (VP left))", "use --from ptb"},
		{"text", samples["conllu"], "use --from conllu"},
		{"text", samples["conll"], "use --from conll"},
		{"text", `{"text":"Go."}`, "use --from json"},
		{"json", `{"text":"Go."}`, "line 1: this is not a sentence as lacuna analyze --to json writes it"},
		{"json", `{"tree":{"label":"ROOT","children":[null]}}`, "neither children nor a word"},
		{"ptb", "%PDF-1.4\n", "this is a PDF file"},
		{"tokens", "a \x07 b", "line 1, column 3: U+0007 is a control character"},
		{"tokens", "a \u200b b", "line 1, column 3: U+200B"},
		{"conllu", "1\tGo\t_\n", "line 1, column 7: a line of CoNLL-U has 10 columns"},
		{"text", "\n" + endless, "line 2: this paragraph is past the limit of 1 MB"},
		{"lines", endless, "line 1: this line is past the limit of 1 MB"},
		{"ptb", "(S " + strings.Repeat("(IN on)", longestStretch), "past the limit of 1 MB"},
	} {
		r := lacuna(c.text, "analyze", "--from", c.from)
		if r.mustFail(t, statusFailed, c.want); r.out != "" || strings.Count(r.err, "\n") != 1 {
			t.Errorf("%.40q from %s gave %+v", c.text, c.from, r)
		}
	}
}

func TestProseMayStartWithABracket(t *testing.T) {
	for _, text := range []string{"(VP of Sales) was her title.", "(I (really) mean it.)", "[Laughter] We left.", "(1) (a) Go.", "[1] [A] Go."} {
		succeed(t, text, "analyze")
	}
}

func TestPlainTrees(t *testing.T) {
	const tree = "(S (NP-SBJ-1 (PRP It)) (VP (VBD was) (VP (VBN sold) (NP (-NONE- *-1)))))"
	if got, want := succeed(t, tree, "analyze", "--from", "ptb", "--to", "ptb", "--plain"), "(ROOT (S (NP (PRP It)) (VP (VBD was) (VP (VBN sold)))))\n"; got != want {
		t.Errorf("got %s", got)
	}
}
