package view

import (
	"testing"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/wire"
	"github.com/lacuna/lacuna/web/internal/state"
	. "github.com/lacuna/lacuna/web/internal/state/statetest"
)

func TestTheTraceOfAPastedTreeIsOfThatTree(t *testing.T) {
	tab := Open(t, "(S (NP (PRP It)) (VP (VBD was) (VP (VBN eaten))))")
	s := tab.Items[0].Analysis
	tab.Handle(state.Event{Action: state.ShowPanel, Card: tab.Items[0].ID, Value: string(state.TracePanel)})
	against := syntax.Reason{Text: "the verb is active", Weight: -0.25, Subtree: &syntax.Node{Label: "here"}}
	s.Empties = []syntax.Empty{{Kind: "*", Position: 3}}
	s.Decisions = &syntax.Decisions{Insertions: []syntax.Insertion{{Margin: 1, Stumps: []syntax.Reason{against}}}}
	tab.Respond(wire.Response{Sentences: []syntax.Sentence{s}})
	if asked := tab.Asked[len(tab.Asked)-1]; asked.Task != wire.Recover || !asked.Explain || asked.Sentence.Tree.String() != s.Tree.Overt().String() {
		t.Errorf("the request is %+v", asked)
	}
	wantText(t, markup(tab, "cards"), "those of your tree", "−0.25Against: the verb is active", "!S-points")
}
