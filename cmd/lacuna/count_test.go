package main

import (
	"encoding/csv"
	"fmt"
	"strings"
	"testing"

	"github.com/lacuna/lacuna/internal/construction"
)

const essay = "The vase was broken.\n\n“We” think [sic] the cups were sold."

func TestCountGivesARowForEachFileThatWasRead(t *testing.T) {
	inFolder(t, map[string]string{"=1+1.txt": "The vase was broken. We left because it rained.", "a, \"b\".txt": "", "c.txt": "Go. \xff"})
	r := lacuna("", "count", ".")
	r.mustFail(t, statusFailed, "c.txt: line 1")
	rows, err := csv.NewReader(strings.NewReader(r.out)).ReadAll()
	var got []string
	for _, row := range rows {
		got = append(got, strings.Join(append(row[:6], row[10]), "|"))
	}
	want := "file|words|sentences|t_units|clauses|dependent_clauses|passive\n'=1+1.txt|9|2|2|3|1|1\na, \"b\".txt|0|0|0|0|0|0"
	if err != nil || strings.Join(got, "\n") != want {
		t.Errorf("got %q, %v", got, err)
	}
	if out := succeed(t, "Go.", "count", "--excel"); !strings.HasPrefix(out, "\ufefffile,") {
		t.Errorf("for Excel it starts %.20q", out)
	}
	if r := lacuna("%PDF-1.4", "count"); r.status != statusFailed || r.out != "" {
		t.Errorf("a PDF gave %+v", r)
	}
}

func TestACorpusNeedBeParsedOnlyOnce(t *testing.T) {
	inFolder(t, map[string]string{"a.txt": essay, "b.txt": "The film we watched was long."})
	saved := succeed(t, "", "analyze", "--to", "json", ".")
	for _, command := range [][]string{{"count"}, {"find", "passive", "--to", "csv"}} {
		if got, want := succeed(t, saved, append(command, "--from", "json")...), succeed(t, "", append(command, ".")...); got != want {
			t.Errorf("%s got\n%swant\n%s", command, got, want)
		}
	}
}

func TestOnlyAPlainTreeIsGivenGaps(t *testing.T) {
	const tree = "(S (NP%s (NP (DT The) (NN film)) (SBAR (S (NP (PRP we)) (VP (VBD watched))))) (VP (VBD ended)))"
	for function, want := range map[string]string{"": "-:1: The film [we watched] ended\n", "-SBJ": ""} {
		if got := succeed(t, fmt.Sprintf(tree, function), "find", "object-relatives", "--from", "ptb"); got != want {
			t.Errorf("with %q, got %q", function, got)
		}
	}
}

func TestATreePastTheLimitIsCountedFlat(t *testing.T) {
	r := lacuna("(S (NP-SBJ (PRP It)) (VP (VBD went)"+strings.Repeat("(RB on)", 300)+"))", "count", "--from", "ptb")
	if r.mustFail(t, statusTooLong, "302 tokens"); !strings.Contains(r.out, "\n-,302,1,") {
		t.Errorf("got %s", r.out)
	}
}

func TestFind(t *testing.T) {
	for args, want := range map[string]string{
		"":                       "-:1: The vase [was broken].\n-:3: “We” think \\[sic\\] the cups [were sold].\n",
		"--verb give,break":      "-:1: The vase [was broken].\n",
		"--verb sell --to csv":   "file,number,line,construction,verb,before,match,after,doubt\n-,2,3,passive,sell,“We” think [sic] the cups,were sold,.,",
		"--verb break --to json": `{"file":"-","number":1,"line":1,"construction":"passive","start":2,"end":4,"verb":"break","before":"The vase ","match":"was broken","after":"."`,
	} {
		if got := succeed(t, essay, append([]string{"find", "passive"}, strings.Fields(args)...)...); !strings.HasPrefix(got, want) {
			t.Errorf("%s gave %q", args, got)
		}
	}
	lacuna("", "find", "essays").mustFail(t, statusUsage, `there is no construction "essays"`)
	lacuna("", "find", "passive", "--max-doubt", "20").mustFail(t, statusUsage, "from 0 to 1")
}

func TestFindKeepsToAGreatestDoubt(t *testing.T) {
	const sentence = `{"doubt":%v,"tree":{"label":"ROOT","children":[{"label":"UH","word":"%s"},{"label":".","word":"."}]},"tokens":[{},{}]}` + "\n"
	saved := fmt.Sprintf(sentence, 0.1, "Yes") + fmt.Sprintf(sentence, 0.6, "No") + fmt.Sprintf(sentence, 0, "Oh")
	r := lacuna(saved, "find", "t_unit", "--from", "json", "--max-doubt", "0.5")
	if r.mustFail(t, 0, "doubt is not known"); r.out != "-:1: [Yes] .\n-:3: [Oh] .\n" {
		t.Errorf("got %q", r.out)
	}
}

func TestEachListedExampleIsFound(t *testing.T) {
	list := succeed(t, "", "find")
	for _, c := range construction.All {
		sentence := strings.NewReplacer("[", "", "]", "").Replace(c.Example)
		if got := succeed(t, sentence, "find", c.Name); got != "-:1: "+c.Example+"\n" || !strings.Contains(list, c.Example) {
			t.Errorf("%s gave %q, want %q", c.Name, got, c.Example)
		}
	}
}

func TestEvalScoresConstructions(t *testing.T) {
	const passive, adjective = "(S (NP-SBJ-1 (PRP It)) (VP (VBD was) (VP (VBN lost) (NP (-NONE- *-1)))))\n", "(S (NP-SBJ (PRP It)) (VP (VBD was) (ADJP-PRD (JJ lost))))\n"
	gold := tempFile(t, "gold.mrg", strings.Repeat(passive, 30)+strings.Repeat(adjective, 30))
	out := succeed(t, strings.Repeat(passive, 40)+strings.Repeat(adjective, 20), "eval", "--constructions", "--got", "-", gold)
	if want := "passive 75.00 100.00 85.71 30 1.000"; !strings.Contains(strings.Join(strings.Fields(out), " "), want) {
		t.Errorf("got\n%s", out)
	}
}
