package arcgv

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/lacuna/lacuna/internal/tables"
)

var small = Settings{Nu: 0.05, Rounds: 300, Leaves: 2, Nodes: 3, Sample: 1000}

// build makes the builder hold a node for each letter.
func build(b *Builder, letters string) *Builder {
	b.Reset()
	for letter := range strings.SplitSeq(letters, "") {
		b.Add(Root, "has", letter)
	}
	return b
}

func examplesOf(atlas *Atlas, yes, no string) (examples []Example) {
	b := NewBuilder(atlas)
	for i, class := range []string{yes, no} {
		for letters := range strings.FieldsSeq(class) {
			examples = append(examples, Example{build(b, letters).Tree(), i == 0, 1})
		}
	}
	return examples
}

func TestAPerfectStumpEndsTraining(t *testing.T) {
	atlas := NewAtlas()
	c, report := Train(atlas, examplesOf(atlas, "ab abc", "a b ac bc"), small)
	if !report.Perfect || report.Rounds != 1 || len(c.stumps) != 1 || atlas.Describe(c.stumps[0].Subtree, plainly) != "has a and has b" {
		t.Fatalf("report %+v, stumps %v", report, c.stumps)
	}
	if yes, no := c.Vote(build(NewBuilder(atlas), "abz")), c.Vote(build(NewBuilder(atlas), "bz")); yes != perfectAlpha || no != -perfectAlpha {
		t.Errorf("votes are %v and %v", yes, no)
	}
}

func TestFirstStepIsAdaBoosts(t *testing.T) {
	atlas, s := NewAtlas(), small
	s.Rounds = 1
	c, _ := Train(atlas, examplesOf(atlas, "a a a x", "x x x x"), s)
	// "has a" is right on 7 of 8, so its edge is 3/4.
	if got, want := c.Vote(build(NewBuilder(atlas), "a")), math.Log(7)/2; math.Abs(got-want) > 1e-9 {
		t.Errorf("vote is %v, want %v", got, want)
	}
}

func TestRefittingSharesACueAmongItsStumpsAndReachesTheOptimum(t *testing.T) {
	atlas, s := NewAtlas(), small
	s.Logistic, s.Leaves, s.MinGain, s.Ridge, s.Lasso = true, 1, 1, 10, 0.5
	// "a" and "b" always come together, and then the answer is yes three times in four.
	c, _ := Train(atlas, examplesOf(atlas, strings.Repeat("ab ab ab x ", 20), strings.Repeat("ab x x x ", 20)), s)
	vote := func(letters string) float64 { return c.Vote(build(NewBuilder(atlas), letters)) }
	a, b := 2*(vote("a")-vote("")), 2*(vote("b")-vote(""))
	// At the optimum, the yeses that the model fails to expect just pay a stump's penalties.
	unexpected := 60 - 80/(1+math.Exp(-2*vote("ab")))
	if a < 0.2 || math.Abs(a-b) > 0.01 || math.Abs(unexpected-s.Lasso-s.Ridge*a) > 0.05 {
		t.Errorf("the shares are %v and %v, and %v yeses are unexpected", a, b, unexpected)
	}
}

func TestBothRulesReachTheLargestMargin(t *testing.T) {
	// The majority of three letters: each is wrong on a third, so no vote has a smallest margin above 1/3.
	const yes, no = "ab ac bc", "a b c"
	for _, rule := range []Rule{ArcGV, AdaBoostStar} {
		atlas, s := NewAtlas(), small
		s.Rule, s.Leaves = rule, 1
		b := newBooster(atlas, examplesOf(atlas, yes, no), s)
		b.run()
		if margin := slices.Min(b.margins) / b.alphaSum; margin < 1.0/3-s.Nu || margin > 1.0/3+1e-9 || b.Corrected == 0 {
			t.Errorf("rule %d: smallest margin %v, report %+v", rule, margin, b.Report)
		}
	}
}

func TestMarginsAgreeWithVotes(t *testing.T) {
	for logistic, votesPerMargin := range map[bool]float64{false: 1, true: 0.5} {
		atlas, s := NewAtlas(), small
		s.Sample, s.Logistic, s.MinGain = 100, logistic, 2
		examples := noisyExamples(atlas, 400, 10)
		b := newBooster(atlas, examples, s)
		b.run()
		c, builder := b.classifier(), NewBuilder(atlas)
		for i, e := range examples {
			builder.Reset()
			for _, n := range e.Tree {
				builder.Add(atlas.steps[n].parent, atlas.steps[n].role, atlas.steps[n].value)
			}
			vote := c.Vote(builder)
			if !e.Positive {
				vote = -vote
			}
			if math.Abs(vote-votesPerMargin*b.margins[i]) > 0.05 || logistic && math.Abs(b.weights[i]) > 2 {
				t.Fatalf("example %d: margin %v, vote %v, weight %v", i, b.margins[i], vote, b.weights[i])
			}
		}
		if b.Errors > len(examples)/10 {
			t.Errorf("%d errors, more than were mislabelled", b.Errors)
		}
	}
}

func TestVotesAreHalfTheLogOdds(t *testing.T) {
	for _, logistic := range []bool{false, true} {
		atlas, s := NewAtlas(), small
		s.Logistic, s.MinGain = logistic, 0.01
		c, _ := Train(atlas, examplesOf(atlas, "a a a a x", "a x x x"), s)
		for letter, odds := range map[string]float64{"a": 4, "x": 1.0 / 3} {
			if got, want := c.Vote(build(NewBuilder(atlas), letter)), math.Log(odds)/2; math.Abs(got-want) > 0.02 {
				t.Errorf("logistic %v: the vote on %s is %v, want %v", logistic, letter, got, want)
			}
		}
	}
}

func TestStoreAndLoad(t *testing.T) {
	atlas := NewAtlas()
	c, _ := Train(atlas, examplesOf(atlas, "a b", "ab z"), small)
	var set tables.Set
	Store(&set, atlas, []*Classifier{c})
	r := tables.NewReader(set)
	loaded, classifiers := Load(r)
	if r.Err() != nil {
		t.Fatal(r.Err())
	}
	for letters, want := range map[string]bool{"a": true, "bq": true, "ab": false, "zq": false} {
		if vote := classifiers[0].Vote(build(NewBuilder(loaded), letters)); vote > 0 != want {
			t.Errorf("%s: vote %v", letters, vote)
		}
	}
	if top := classifiers[0].Heaviest(build(NewBuilder(loaded), "ab"), 1); len(top) != 1 || loaded.Describe(top[0].Subtree, plainly) != "has a and has b" || top[0].Weight > 0 {
		t.Errorf("heaviest is %v", top)
	}
	for i, table := range set {
		cut := slices.Clone(set)
		cut[i].Data = table.Data[:len(table.Data)-1]
		r := tables.NewReader(cut)
		if Load(r); r.Err() == nil {
			t.Errorf("%s was cut short and loaded", table.Name)
		}
	}
}

func plainly(role, value string) string { return strings.TrimSpace(role + " " + value) }
