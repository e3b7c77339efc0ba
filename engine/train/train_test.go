package train

import (
	"bytes"
	"context"
	"errors"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/lacuna/lacuna/engine"
	"github.com/lacuna/lacuna/engine/internal/clause"
	"github.com/lacuna/lacuna/engine/internal/empty"
	"github.com/lacuna/lacuna/engine/internal/opinion"
	"github.com/lacuna/lacuna/engine/internal/parser"
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/tables"
)

const toyVectors = "the 1 0\ndog 0 1\nran -1 0.5\n"

func toyTrees(t *testing.T) (trees []*syntax.Node) {
	t.Helper()
	for range 8 {
		for _, text := range []string{
			"(S (NP-SBJ-1 (DT The) (NN dog)) (VP (VBD was) (VP (VBN seen) (NP (-NONE- *-1)))) (. .))",
			"(S (NP-SBJ (PRP I)) (VP (VBD said) (SBAR (-NONE- 0) (S (NP-SBJ (DT the) (NN dog)) (VP (VBD ran))))) (. .))",
		} {
			tree, err := syntax.ParseTree(text)
			if err != nil {
				t.Fatal(err)
			}
			trees = append(trees, tree)
		}
	}
	return trees
}

func TestALaterRunGoesOnFromTheCheckpoints(t *testing.T) {
	bank, folder := Treebank{Train: toyTrees(t), Dev: toyTrees(t)[:2]}, t.TempDir()
	run := func(ctx context.Context) (Result, string, error) {
		var log strings.Builder
		result, err := FromTrees(ctx, bank, Options{Vectors: strings.NewReader(toyVectors), Epochs: 1, Checkpoints: folder, Progress: &log})
		return result, log.String(), err
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, _, err := run(cancelled); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled run gave %v", err)
	}
	first, log, err := run(t.Context())
	if err != nil || !strings.Contains(log, "epoch 1 of 1") || !strings.Contains(log, "from gold trees: dev empties") {
		t.Fatalf("%v\n%s", err, log)
	}
	second, log, err := run(t.Context())
	if err != nil || strings.Contains(log, "epoch 1 of 1") || strings.Count(log, "taken from the checkpoint") != 2 {
		t.Fatalf("%v\n%s", err, log)
	}
	if !reflect.DeepEqual(first, second) {
		t.Error("the two runs made different models")
	}
}

func twoNetworks(t *testing.T) (bank Treebank, results [2]Result) {
	bank = Treebank{Train: toyTrees(t), Dev: toyTrees(t)[:2]}
	for i := range results {
		var err error
		if results[i], err = FromTrees(t.Context(), bank, Options{Vectors: strings.NewReader(toyVectors), Epochs: 1 + 5*i}); err != nil {
			t.Fatal(err)
		}
	}
	return bank, results
}

func weightsOf(t *testing.T, r Result) *bytes.Buffer {
	var weights bytes.Buffer
	trainer, err := parser.NewStudent(r.Models.Parser, parser.Corpus{Main: overt(toyTrees(t))}, parser.StudentSettings())
	if err != nil || trainer.WriteWeights(&weights) != nil {
		t.Fatal(err)
	}
	return &weights
}

func TestRefreshedWeightsKeepTheLaterStagesAndTheirSecondOpinion(t *testing.T) {
	bank, results := twoNetworks(t)
	start := results[0].Models
	got, err := FromTrees(t.Context(), bank, Options{Start: &start, Weights: weightsOf(t, results[1]), Refreshed: true})
	if err != nil {
		t.Fatal(err)
	}
	signature := func(m engine.Models) int32 {
		network, err := parser.Load(m.Parser)
		if err != nil {
			t.Fatal(err)
		}
		return network.Signature()
	}
	if signature(got.Models) == signature(start) {
		t.Fatal("the network is still that of the start")
	}
	if read := tables.NewReader(got.Models.Empties).Ints(opinion.Prefix + "network"); !slices.Equal(read, []int32{signature(got.Models)}) {
		t.Errorf("the second opinion reads network %v, not %d", read, signature(got.Models))
	}
	if !reflect.DeepEqual(got.Models.Clauses, start.Clauses) || !reflect.DeepEqual(empty.Following(got.Models.Empties, signature(start)), start.Empties) {
		t.Error("the splitter or the recovery has changed")
	}
	if _, err := FromTrees(t.Context(), bank, Options{Start: &start, Refreshed: true}); err == nil {
		t.Error("a refresh was taken without weights")
	}
}

func TestGivenWeightsTakeThePlaceOfTheNetworksTraining(t *testing.T) {
	bank, results := twoNetworks(t)
	newLabel := bank.Train[0].Clone()
	newLabel.Children[0].Functions = []string{"IMP"}
	bank.Constructed = slices.Repeat([]*syntax.Node{newLabel}, parser.StudentSettings().MinCount)
	var log strings.Builder
	got, err := FromTrees(t.Context(), bank, Options{Start: &results[0].Models, Weights: weightsOf(t, results[1]), Progress: &log})
	if err != nil || strings.Contains(log.String(), "epoch") {
		t.Fatalf("%v\n%s", err, &log)
	}
	tags := func(r Result) []byte { return tables.NewReader(r.Models.Parser).Bytes("tags.weights") }
	if !bytes.Equal(tags(got), tags(results[1])) || bytes.Equal(tags(got), tags(results[0])) {
		t.Error("the pack has other weights than those given")
	}
	if _, err := FromTrees(t.Context(), bank, Options{Vectors: strings.NewReader(toyVectors), Weights: weightsOf(t, got)}); err == nil {
		t.Error("weights were taken without a start")
	}
}

func TestTaughtTreesAddASecondRunThatAStartLeadsStraightTo(t *testing.T) {
	bank := Treebank{Train: toyTrees(t), Dev: toyTrees(t)[:2]}
	first, err := FromTrees(t.Context(), bank, Options{Vectors: strings.NewReader(toyVectors), Epochs: 1})
	if err != nil {
		t.Fatal(err)
	}
	bank.Labels, bank.Texts = os.DirFS("../../internal/taught/testdata"), os.DirFS("../../internal/taught/testdata")
	whole, err := FromTrees(t.Context(), bank, Options{Vectors: strings.NewReader(toyVectors), Epochs: 1})
	if err != nil {
		t.Fatal(err)
	}
	second, err := FromTrees(t.Context(), bank, Options{Start: &first.Models, Epochs: 1})
	if err != nil || !reflect.DeepEqual(second.Models, whole.Models) || reflect.DeepEqual(first.Models, whole.Models) {
		t.Fatalf("the student of the first run's network should be that of the whole run; %v", err)
	}
	e, err := engine.New(second.Models)
	if err != nil {
		t.Fatal(err)
	}
	if got, err := e.Parse(engine.Tokenize("The dog ran."), engine.Options{}); err != nil || got.Doubt <= 0 || got.Doubt >= 1 {
		t.Errorf("the doubt is %v, %v", got.Doubt, err)
	}
}

func TestRecoveryAloneIsThatOfAWholeRunAndKeepsTheOtherStages(t *testing.T) {
	bank := Treebank{Train: toyTrees(t), Dev: toyTrees(t)[:2]}
	whole, err := FromTrees(t.Context(), bank, Options{Vectors: strings.NewReader(toyVectors), Epochs: 1})
	if err != nil {
		t.Fatal(err)
	}
	start := whole.Models
	start.Empties = nil
	if alone, err := FromTrees(t.Context(), bank, Options{Recovery: true, Start: &start}); err != nil || !reflect.DeepEqual(alone.Models, whole.Models) {
		t.Errorf("the models differ; %v", err)
	}
	start.Clauses = nil
	if _, err := FromTrees(t.Context(), bank, Options{Recovery: true, Start: &start}); err == nil || !strings.Contains(err.Error(), "needs a start") {
		t.Errorf("without a splitter: %v", err)
	}
}

func TestColumnsTrainASplitterThatTheEngineRuns(t *testing.T) {
	var sentences []syntax.Sentence
	for _, tree := range toyTrees(t) {
		var s syntax.Sentence
		gold := clause.FromTree(tree)
		for i, word := range gold.Words {
			s.Tokens = append(s.Tokens, syntax.Token{Text: word, Tag: gold.Tags[i], Chunk: gold.Chunks[i]})
		}
		for _, span := range gold.Clauses {
			s.Clauses = append(s.Clauses, syntax.Clause{Span: span})
		}
		sentences = append(sentences, s)
	}
	result, err := FromColumns(t.Context(), sentences, sentences[:2], Options{Vectors: strings.NewReader(toyVectors), Epochs: 1})
	if err != nil {
		t.Fatal(err)
	}
	e, err := engine.New(result.Models)
	if err != nil {
		t.Fatal(err)
	}
	if got, err := e.FindClauses(sentences[1], engine.Options{Method: engine.Paper}); err != nil || len(got.Clauses) != 2 || got.Clauses[1].Span != sentences[1].Clauses[1].Span {
		t.Errorf("got %v, %v; want %v", got.Clauses, err, sentences[1].Clauses)
	}
}

func TestClauseTrees(t *testing.T) {
	words := strings.Fields("a b c d")
	s := clause.Sentence{Words: words, Tags: words, Chunks: words, Clauses: []syntax.Span{{End: 3}, {End: 1}, {Start: 1, End: 3}}}
	const want = "(ROOT (S (S (a a)) (S (b b) (c c))) (d d))"
	if got := clauseTrees([]clause.Sentence{s})[0].Root.String(); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
