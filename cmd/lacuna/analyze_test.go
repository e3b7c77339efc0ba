package main

import (
	"encoding/json"
	"encoding/xml"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/lacuna/lacuna/engine"
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/seeded"
)

// samples holds the same two sentences in every input form.
var samples = map[string]string{
	"text":   "The vase (mine) was\nbroken. Zoë laughed.",
	"lines":  "The vase (mine) was broken.\n\n \nZoë laughed.\n",
	"tokens": "The vase -LRB- mine ) was broken .\n\nZoë laughed .",
	"ptb": `( (S (NP (NP (DT The) (NN vase)) (PRN (-LRB- -LRB-) (NN mine) (-RRB- -RRB-)))
	         (VP (VBD was) (VP (VBN broken))) (. .)) )
	      (S1 (S (NP (NNP Zoë)) (VP (VBD laughed)) (. .)))`,
	"conll":  "The DT B-NP\nvase NN I-NP\n( ( O\nmine NN B-NP\n) ) O\nwas VBD B-VP\nbroken VBN I-VP\n. . O\n\nZoë NNP B-NP x\nlaughed VBD B-VP x\n. . O x\n",
	"conllu": "# sent_id = a\n" + conlluRows("The", "vase", "(", "mine", ")", "was", "broken", ".") + conlluRows("Zoë", "laughed", "."),
}

func conlluRows(words ...string) (rows string) {
	for i, word := range words {
		rows += fmt.Sprintf("%d\t%s%s\n", i+1, word, strings.Repeat("\t_", 8))
	}
	return rows + "\n"
}

func fromJSON(t *testing.T, out string) []syntax.Sentence {
	t.Helper()
	var sentences []syntax.Sentence
	for line := range strings.Lines(out) {
		var s syntax.Sentence
		if err := json.Unmarshal([]byte(line), &s); err != nil {
			t.Fatalf("%q: %v", line, err)
		}
		sentences = append(sentences, s)
	}
	return sentences
}

func TestEveryPairOfForms(t *testing.T) {
	wanted := map[string][]string{
		"brackets": {"was broken *-1 .\n\n", "[main: Zoë laughed .]\n"},
		"ptb":      {"(-LRB- -LRB-)", "(VBN broken) (NP (-NONE- *-1))", "\n(ROOT (S (NP"},
		"conll":    {"The DT B-NP (S*\n", "\n( ( O *\n", ". . O *S)\n\nZoë NNP B-NP (S*\n"},
		"json":     {`"kind":"*"`, `{"text":"Zoë","tag":"NNP","chunk":"B-NP","start":0,"end":4}`, `"empties":[]`, `"file":"-","number":2,"line":`},
		"conllu":   {"\tbroken\tbreak\tVERB\tVBN\t", "\n\n# sent_id = 2\n"},
		"svg":      {">broken<", ">Zoë<"},
		"forest":   {`\begin{forest}`, "broken", "laughed"},
	}
	for from := range inputForms {
		sample := samples[from]
		if from == "json" {
			sample = succeed(t, samples["text"], "analyze", "--to", "json")
		}
		for to := range outputForms {
			out := succeed(t, sample, "analyze", "--from", from, "--to", to)
			for _, want := range wanted[to] {
				if !strings.Contains(out, want) {
					t.Errorf("from %s to %s lacks %q:\n%s", from, to, want, out)
				}
			}
			if to == "svg" && (xml.Unmarshal([]byte(out), &struct{}{}) != nil || strings.Count(out, "</svg>") != 1) {
				t.Errorf("from %s is not one SVG file:\n%s", from, out)
			}
		}
	}
}

func TestOnlyTextAndLinesSetAMarkAside(t *testing.T) {
	for from, want := range map[string]string{"text": "*", "lines": "*", "tokens": ""} {
		if s := fromJSON(t, succeed(t, "* Left Ann", "analyze", "--from", from, "--to", "json"))[0]; s.Mark != want || len(s.Tokens) != 3-len(want) {
			t.Errorf("from %s gave the mark %q and %v", from, s.Mark, s.Tokens)
		}
	}
}

func TestExplain(t *testing.T) {
	const text = "The vase was broken."
	for method := range methods {
		d := fromJSON(t, succeed(t, text, "analyze", "--method", method, "--explain", "--to", "json"))[0].Decisions
		if d == nil || len(d.Insertions) != 1 || (len(d.Candidates) == 0) != (method == "network") {
			t.Errorf("%s gave %+v", method, d)
		}
	}
	out := succeed(t, text, "analyze", "--explain")
	for _, want := range []string{"clause “The vase was broken.”", "empty NP * after “broken”", "its link to “The vase”"} {
		if !strings.Contains(out, want) {
			t.Errorf("%q is not in\n%s", want, out)
		}
	}
}

func TestFilesKeepTheirOrder(t *testing.T) {
	var lines []string
	for i := range 300 {
		lines = append(lines, fmt.Sprintf("Room %d is %sfull.", i, strings.Repeat("very ", 7*i%9)))
	}
	file := tempFile(t, "a, b.txt", strings.Join(lines[1:], "\n"))
	var got []string
	for _, s := range fromJSON(t, succeed(t, lines[0], "analyze", "--to", "json", "-", file)) {
		got = append(got, s.Text)
	}
	if !slices.Equal(got, lines) {
		t.Errorf("got %q", got)
	}
}

func TestATooLongSentenceKeepsItsPlace(t *testing.T) {
	const n = engine.MaxTokens + 1
	for from, parts := range map[string][2]string{
		"text":   {"Go.\n\n", strings.Repeat("on ", n) + "\n\n"},
		"tokens": {"Go\n\n", strings.Repeat("on ", n) + "\n"},
		"ptb":    {"(VP (VB Go))", "(PP " + strings.Repeat("(IN on)", n) + ")"},
		"conll":  {"Go VB B-VP\n\n", strings.Repeat("on IN B-PP\n", n) + "\n"},
	} {
		r := lacuna(parts[0]+parts[1]+parts[0], "analyze", "--from", from, "--to", "ptb")
		r.mustFail(t, statusTooLong, "251 tokens, and the limit is 250")
		r.mustFail(t, statusTooLong, "standard input: sentence 2")
		if trees := strings.Split(r.out, "\n"); len(trees) != 4 || trees[0] != trees[2] || !strings.HasPrefix(trees[1], "(ROOT (X ") || strings.Count(trees[1], " on)") != n {
			t.Errorf("from %s gave\n%s", from, r.out)
		}
	}
}

func TestMistakesAreReportedByFileLineAndColumn(t *testing.T) {
	for _, c := range []struct{ from, content, want string }{
		{"ptb", "(VP (VB Go))\r\n (NP (NN cat)", "line 2, column 14: a ) is missing here or earlier"},
		{"conll", "Go VB B-VP\n\ncat NN\n", "line 3, column 7: expected a word, a tag and a chunk"},
		{"lines", "Go\ncaf\xe9 au lait", "line 2, column 4: this is not UTF-8"},
		{"text", "Go.\nThe caf\xe9 shut.", "line 2, column 8: this is not UTF-8"},
	} {
		file := tempFile(t, "bad.txt", c.content)
		r := lacuna("", "analyze", "--from", c.from, "--to", "ptb", file)
		r.mustFail(t, statusFailed, "lacuna: "+file+": "+c.want)
		if strings.Count(r.out, "\n") != 1 || !strings.Contains(r.out, " Go)") {
			t.Errorf("from %s wrote %q, want the one sentence before the mistake", c.from, r.out)
		}
	}
	missing := filepath.Join(t.TempDir(), "missing.txt")
	lacuna("", "analyze", missing).mustFail(t, statusFailed, missing+": ")
	lacuna("", "analyze", "--model", tempFile(t, "x.pack", "text")).mustFail(t, statusFailed, "x.pack: this is not a Lacuna model pack")
}

func TestEmptyInputGetsAWarning(t *testing.T) {
	if got, want := lacuna(" \n", "analyze"), (result{err: "lacuna: the input has no sentences\n"}); got != want {
		t.Errorf("got %+v", got)
	}
}

func TestAPartialPackServesWhatItCan(t *testing.T) {
	splitter := partialPack(t, func(m engine.Models) engine.Models { return engine.Models{Clauses: m.Clauses} })
	paper := func(from, to string) result {
		return lacuna(samples[from], "analyze", "--model", splitter, "--method", "paper", "--from", from, "--to", to)
	}
	for _, to := range []string{"conll", "brackets", "json"} {
		if r := paper("conll", to); r.status != 0 || !strings.Contains(r.out, "laughed") {
			t.Errorf("to %s gave %+v", to, r)
		}
	}
	paper("conll", "ptb").mustFail(t, statusFailed, "no parser, which --to ptb needs")
	paper("text", "conll").mustFail(t, statusFailed, "no parser, which --from text needs")
	paper("ptb", "ptb").mustFail(t, statusFailed, "no empty-node recovery")
}

func TestAnyInputGivesAnAnalysisOrAMessage(t *testing.T) {
	pieces := strings.Split("(S |(NP |(VP |(SBAR |(NN a)|(VBN sold)|(-NONE- *T*-1)|(WHNP-1 (WP who))|)|))|[|]|\n|\n\n|it PRP B-NP\n|, COMMA I-VP\n|Who |was |sold |. |\"|*|\xff|é", "|")
	seeded.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 1, 12).Draw(t, "pieces"), "")
		to := rapid.SampledFrom([]string{"brackets", "ptb", "conll", "conllu", "json", "forest"}).Draw(t, "to")
		for from := range inputForms {
			args := []string{"analyze", "--from", from, "--to", to}
			if to == "brackets" || to == "json" {
				args = append(args, "--explain")
			}
			r := lacuna(text, args...)
			if strings.TrimSpace(r.out) == "" && r.err == "" || r.status != 0 && !strings.HasPrefix(r.err, "lacuna: standard input: ") {
				t.Fatalf("%q from %s gave %+v", text, from, r)
			}
		}
	})
}
