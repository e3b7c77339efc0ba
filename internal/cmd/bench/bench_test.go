package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/browser"
	"github.com/lacuna/lacuna/internal/cmd/bench/job"
)

func TestTyped(t *testing.T) {
	tree, err := syntax.ParseTree("(S (NP (NNP Ann) (POS 's) (NN ex) (HYPH -) (NN cat)) (VP (VBD did) (RB n't) (NP (-NONE- *))) (. .))")
	if err != nil {
		t.Fatal(err)
	}
	if got, want := typed(tree), "Ann's ex-cat didn't."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestLatencySentencesHaveTheirLength(t *testing.T) {
	for g, group := range (bench{sentences: []string{"Go!", "Dogs bark at night."}, samples: 3}).latencyGroups() {
		if len(group) != 3 {
			t.Errorf("%d sentences of %d words, want 3", len(group), lengths[g])
		}
		for _, sentence := range group {
			if len(strings.Fields(sentence)) != lengths[g] {
				t.Errorf("%q has not %d words", sentence, lengths[g])
			}
		}
	}
}

func TestLinkParsersSentencesComeFromTheWholeFile(t *testing.T) {
	words := func(n int) string { return strings.Repeat("word ", n) }
	b := bench{rival: 600}
	b.pick([]string{words(7), words(8), words(31), words(30)}, 1)
	if want := []string{words(8), words(30)}; len(b.sentences) != 1 || !slices.Equal(b.rivalSentences, want) {
		t.Errorf("got %q and %q, want one sentence and %q", b.sentences, b.rivalSentences, want)
	}
}

func TestTheRatiosAgainstABaseRunTheRightWay(t *testing.T) {
	f := figures{base: &baseFigures{now: baseTimes{pipeline: 100, secondVisit: 70}, then: baseTimes{pipeline: 150, secondVisit: 100}}}
	got := bench{base: "v1"}.report(f)
	for _, want := range []string{"Chromium, against v1 | 1.50x | at least 1.3x | yes", "visit, against v1 | 0.70x | at most 0.6x | **no**"} {
		if !strings.Contains(got, want) {
			t.Errorf("the report lacks %q:\n%s", want, got)
		}
	}
}

func TestPercentile(t *testing.T) {
	values := []float64{4, 1, 3, 2, 9}
	if median, high := percentile(values, 50), percentile(values, 95); median != 3 || high != 9 {
		t.Errorf("got %v and %v, want 3 and 9", median, high)
	}
}

func TestOneOddRunDoesNotDecideTheFigure(t *testing.T) {
	got := medianUsage([]usage{{wall: 11, peak: 1}, {wall: 90, peak: 2}, {wall: 12, peak: 3}})
	if want := (usage{wall: 12, peak: 2}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAgreementNeedsEveryBuild(t *testing.T) {
	trees := func(s string) *job.Result { return &job.Result{Trees: strings.Fields(s)} }
	for _, test := range []struct {
		results []*job.Result
		want    string
	}{
		{[]*job.Result{trees("a b c d"), trees("a b c d")}, "100 yes"},
		{[]*job.Result{trees("a b c d"), trees("x b c d"), trees("a b c x")}, "50 **no**"},
		{[]*job.Result{trees("a"), nil}, "not measured unknown"},
	} {
		target := target{value: agreement(test.results...), bound: atLeast, limit: 99.5}
		if got := number("%.0f", target.value) + " " + target.verdict(); got != test.want {
			t.Errorf("got %q, want %q", got, test.want)
		}
	}
}

func TestTheSiteIsWithinItsSizes(t *testing.T) {
	sizes, err := measureSizes(browser.Site(t))
	if err != nil {
		t.Fatal(err)
	}
	for _, target := range sizeTargets(sizes) {
		if target.verdict() != "yes" {
			t.Errorf("%s is %.3f%s, and may be %s %g", target.name, target.value, target.unit, target.bound, target.limit)
		}
	}
}
