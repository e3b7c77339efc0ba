// Package statetest runs the page's state without a browser or a model, for tests.
package statetest

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/wire"
	"github.com/lacuna/lacuna/web/internal/lesson"
	"github.com/lacuna/lacuna/web/internal/state"
)

// Sentences that the stand-in engine knows, and their trees. It gives any other a flat tree.
const (
	Film     = "The film we watched was long."
	FilmTree = "(ROOT (S (NP-SBJ (NP (DT The) (NN film)) (SBAR (WHNP-1 (-NONE- 0)) (S (NP-SBJ (PRP we)) (VP (VBD watched) (NP (-NONE- *T*-1)))))) (VP (VBD was) (ADJP-PRD (JJ long))) (. .)))"

	Try     = "Anna tries to sing."
	TryTree = "(ROOT (S (NP-SBJ-1 (NNP Anna)) (VP (VBZ tries) (S (NP-SBJ (-NONE- *PRO*-1)) (VP (TO to) (VP (VB sing))))) (. .)))"

	Hats     = "I saw men with hats."
	HatsHigh = "(ROOT (S (NP-SBJ (PRP I)) (VP (VBD saw) (NP (NNS men)) (PP (IN with) (NP (NNS hats)))) (. .)))"
	HatsLow  = "(ROOT (S (NP-SBJ (PRP I)) (VP (VBD saw) (NP (NP (NNS men)) (PP (IN with) (NP (NNS hats))))) (. .)))"

	Work     = "Jo works part - time."
	workTree = "(ROOT (S (NP-SBJ (NNP Jo)) (VP (VBZ works) (NP-TMP (NN part) (HYPH -) (NN time))) (. .)))"
)

var readings = map[string][]string{Film: {FilmTree}, Try: {TryTree}, Hats: {HatsHigh, HatsLow}, Work: {workTree}}

// Address is where a Tab pretends to be.
const Address = "https://school.example/lacuna/"

// A Tab is a page in a pretended browser.
type Tab struct {
	*state.State
	*Host
	t testing.TB
}

// Open starts a browser with nothing saved, and replaces the opening example with text.
func Open(t testing.TB, text string) *Tab {
	tab := Visit(t, "", map[string]string{})
	tab.Do(state.Clear, "")
	tab.Type(text)
	return tab
}

// Visit opens a new tab at a fragment, with the given lasting storage. The engine has not answered yet.
func Visit(t testing.TB, fragment string, lasting map[string]string) *Tab {
	host := &Host{Stores: map[state.Store]map[string]string{state.Lasting: lasting, state.ThisTab: {}}}
	return &Tab{state.New(host, fragment, ""), host, t}
}

// Reload saves, and opens the page again in the same tab. The engine has not answered yet.
func (tab *Tab) Reload(fragment string) *Tab {
	tab.State.Save()
	host := &Host{Stores: tab.Stores}
	return &Tab{state.New(host, fragment, ""), host, tab.t}
}

// Key changes the text box, and leaves the engine's answers to come.
func (tab *Tab) Key(text string) {
	tab.Box = text
	tab.Handle(state.Event{Action: state.Type, Value: text})
}

// Type changes the text box, and waits for the engine.
func (tab *Tab) Type(text string) {
	tab.Key(text)
	tab.Settle()
}

// Do uses a control, of the first sentence if there is one, and waits for the engine.
func (tab *Tab) Do(action state.Action, value string) {
	e := state.Event{Action: action, Value: value, Scale: 1}
	if len(tab.Items) > 0 {
		e.Card = tab.Items[0].ID
	}
	tab.Handle(e)
	tab.Settle()
}

// First returns the card of the first sentence.
func (tab *Tab) First() *state.Card { return tab.Card(tab.Items[0].ID) }

// Node returns the number of the first node in the first sentence whose Penn brackets start with prefix.
func (tab *Tab) Node(prefix string) int {
	tab.t.Helper()
	nodes := slices.Collect(tab.Items[0].Analysis.Tree.All())
	number := slices.IndexFunc(nodes, func(n *syntax.Node) bool { return strings.HasPrefix(n.String(), prefix) })
	if number < 0 {
		tab.t.Fatalf("%s has no %s", nodes[0], prefix)
	}
	return number
}

// Settle answers until the page asks no more.
func (tab *Tab) Settle() {
	for tab.answered < len(tab.Asked) {
		tab.Answer()
	}
}

// Answer answers the request that is waiting.
func (tab *Tab) Answer() { tab.Respond(answer(tab.Asked[tab.answered])) }

// Respond gives the request that is waiting a chosen response.
func (tab *Tab) Respond(response wire.Response) {
	response.ID = tab.Asked[tab.answered].ID
	tab.answered++
	tab.Receive(string(must(json.Marshal(response))))
}

var (
	sentencePattern = regexp.MustCompile(`\S[^.\n]*\.?`)
	tokenPattern    = regexp.MustCompile(`[^\s.]+|\.`)
)

func answer(r wire.Request) (response wire.Response) {
	if r.Task == wire.Split {
		for _, text := range sentencePattern.FindAllString(r.Text, -1) {
			response.Sentences = append(response.Sentences, syntax.Sentence{Text: strings.TrimSpace(text)})
		}
		return response
	}
	var words []string
	flat := &syntax.Node{Label: "X"}
	for _, word := range tokenPattern.FindAllString(r.Sentence.Text, -1) {
		words, flat.Children = append(words, word), append(flat.Children, &syntax.Node{Label: syntax.Untagged, Word: word})
	}
	if len(words) == 0 {
		return wire.Response{Error: "there are no words"}
	}
	trees := readings[strings.ReplaceAll(strings.Join(words, " "), " .", ".")]
	// A constraint stands for a wish for the last reading.
	if len(trees) == 0 {
		trees = []string{flat.String()}
	} else if len(r.Constraints) > 0 {
		trees = trees[len(trees)-1:]
	}
	if r.Task != wire.Readings {
		trees = trees[:1]
	}
	for _, tree := range trees {
		response.Sentences = append(response.Sentences, lesson.WithTree(r.Sentence.Text, "", must(syntax.ParseTree(tree))))
	}
	return response
}

func must[T []byte | *syntax.Node](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
