package clause

import (
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/lacuna/lacuna/engine/internal/boost"
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/seeded"
)

func corpus(t testing.TB) (sentences []Sentence) {
	for _, tree := range []string{
		"(S (NP (PRP She)) (VP (VBD said) (SBAR (IN that) (S (NP (DT the) (NN man)) (VP (VBD left))))) (. .))",
		rained,
		"(S (NP (NP (NNS Those)) (SBAR (WHNP (WP who)) (S (VP (VBD ran))))) (VP (VBD won)) (. .))",
		"(S (S (NP (PRP I)) (VP (VBD came))) (CC and) (S (NP (PRP she)) (VP (VBD left))) (. .))",
		"(S (S (S (VP (VBG Smoking))) (VP (VBZ kills))) (, ,) (NP (PRP they)) (VP (VBP say)) (. .))",
		"(S (NP (PRP He)) (VP (VBZ wants) (S (VP (TO to) (VP (VB go))))) (. .))",
		"(NP (DT No) (NN clause) (. !))",
	} {
		sentences = append(sentences, parse(t, tree))
	}
	return sentences
}

func train(t testing.TB) *Model {
	return Train(corpus(t), Settings{
		Trees:  boost.Settings{Depth: 3, Smoothing: 0.1},
		Starts: 20, EndsAlone: 20, Ends: 20, SecondBracket: 20, ThirdBracket: 20, Candidates: 20,
	}, nil)
}

func TestFromTreeCountsEachSpanOnce(t *testing.T) {
	s := parse(t, "(S (NP (NP (NN Café)) (SBAR (WHNP (-NONE- 0)) (S (NP (PRP we)) (VP (VBD saw) (S (-NONE- *?*)))))) (VP (VBD shut)))")
	if want := []syntax.Span{{End: 4}, {Start: 1, End: 3}}; !slices.Equal(s.Clauses, want) || s.Words[0] != "Cafe" {
		t.Errorf("words %v with clauses %v, want Cafe first and %v", s.Words, s.Clauses, want)
	}
}

func TestModelFitsItsTrainingSet(t *testing.T) {
	m := train(t)
	for _, s := range corpus(t) {
		question := s
		question.Clauses = nil
		if got := m.Split(question, false).Clauses; !slices.Equal(got, s.Clauses) {
			t.Errorf("%v: clauses %v, want %v", s.Words, got, s.Clauses)
		}
		for _, end := range m.EndsAlone(question) {
			if want := slices.ContainsFunc(s.Clauses, func(c syntax.Span) bool { return c.End == end.Token+1 }); end.Confidence > 0 != want {
				t.Errorf("%v: word %d has confidence %v as an end", s.Words, end.Token, end.Confidence)
			}
		}
	}
	if got := m.Split(Sentence{}, true); len(got.Starts)+len(got.Ends)+len(got.Clauses) > 0 {
		t.Errorf("a sentence of no words gives %v", got)
	}
}

func TestTrainingRepeatsExactly(t *testing.T) {
	if !reflect.DeepEqual(train(t).Tables(), train(t).Tables()) {
		t.Error("two runs gave different tables")
	}
}

func TestDimensions(t *testing.T) {
	var got [][2]int
	for _, d := range Dimensions([]Sentence{parse(t, said)}) {
		got = append(got, [2]int{d.Examples, d.Positive})
	}
	if want := [][2]int{{9, 5}, {9, 3}, {9, 3}, {5, 0}, {0, 0}, {15, 5}}; !slices.Equal(got, want) {
		t.Errorf("examples and positives are %v, want %v", got, want)
	}
}

func TestExplainingChangesNoDecision(t *testing.T) {
	m := train(t)
	seeded.Check(t, func(t *rapid.T) {
		s := drawSentence(t)
		explained := m.Split(s, true)
		for _, points := range [][]syntax.Point{explained.Starts, explained.Ends} {
			for i := range points {
				points[i].Reasons = nil
			}
		}
		for i := range explained.Candidates {
			explained.Candidates[i].Reasons = nil
		}
		if plain := m.Split(s, false); !reflect.DeepEqual(explained, plain) {
			t.Fatalf("explained: %v\nplain: %v", explained, plain)
		}
	})
}

// BenchmarkSplit runs ensembles of the shipped size.
func BenchmarkSplit(b *testing.B) {
	settings := ShippedSettings()
	settings.Trees.MinCount, settings.Trees.Smoothing = 1, 1
	m, short := Train(corpus(b), settings, nil), parse(b, said)
	repeat := func(times int) Sentence {
		return Sentence{Words: slices.Repeat(short.Words, times), Tags: slices.Repeat(short.Tags, times), Chunks: slices.Repeat(short.Chunks, times)}
	}
	for _, test := range []struct {
		name    string
		s       Sentence
		explain bool
	}{{"20 words", repeat(2), false}, {"20 words explained", repeat(2), true}, {"250 words", repeat(25), false}} {
		b.Run(test.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				m.Split(test.s, test.explain)
			}
		})
	}
}
