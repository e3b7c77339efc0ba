package view

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/notation"
	"github.com/lacuna/lacuna/internal/wire"
	"github.com/lacuna/lacuna/web/internal/lesson"
	"github.com/lacuna/lacuna/web/internal/slides"
	"github.com/lacuna/lacuna/web/internal/state"
	. "github.com/lacuna/lacuna/web/internal/state/statetest"
)

// markup returns the part of a fresh frame with an ID, or its cards for "cards", or all of it for "".
func markup(tab *Tab, id string) string {
	var b strings.Builder
	frame := new(Renderer).Render(tab.State)
	for _, region := range frame.Regions {
		b.WriteString(when(id == region.ID || id == "", region.HTML))
	}
	for _, card := range frame.Cards {
		b.WriteString(when(id == "cards" || id == "", card.HTML))
	}
	return b.String()
}

var tag = regexp.MustCompile(`<title>.*?</title>|<[^>]*>|\x{2060}`)

func text(html string) string {
	return strings.ReplaceAll(tag.ReplaceAllString(html, ""), "\u00a0", " ")
}

// wantText checks for parts that must be there and, after a "!", parts that must not.
func wantText(t *testing.T, html string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		bare, absent := strings.CutPrefix(part, "!")
		if strings.Contains(text(html), bare) == absent {
			t.Errorf("want %q in %q", part, text(html))
		}
	}
}

func TestACardFollowsTheView(t *testing.T) {
	for _, c := range []struct {
		action state.Action
		value  string
		parts  []string
	}{
		{state.SetNotation, "treebank", []string{"[SBAR restrictive relative", "watched *T*1]", "long.]", "object of “watched”", "!ROOT", "!-NONE-"}},
		{state.SetNotation, "textbook", []string{"[CP", "Op", "!SBAR"}},
		{state.SetNotation, "school", []string{"we subject", "relative clause", "Complex sentence", "!noun phrase", "!SBAR"}},
		{state.ToggleEmpties, "", []string{"we watched]", "!*T*", "!object of"}},
		{state.ToggleTags, "", []string{"NP-SBJ", "!VBD"}},
		{state.TogglePunctuation, "", []string{"long]"}},
		{state.TogglePractice, "", []string{"watched", "!*T*", "!SBAR", "!object of"}},
		{state.ShowPanel, "outline", []string{"Movement, index 1"}},
	} {
		tab := Open(t, Film)
		tab.Do(c.action, c.value)
		wantText(t, markup(tab, "cards"), c.parts...)
	}
}

func TestPunctuationKeepsItsSpacing(t *testing.T) {
	for sentence, brackets := range map[string]string{
		"Well, go!":   "(X (X Well) (, ,) (X go) (. !))",
		"a - b":       "(X (X a) (: -) (X b))",
		"say “hello”": "(X (X say) (`` “) (X hello) ('' ”))",
	} {
		tree, err := syntax.ParseTree(brackets)
		if err != nil {
			t.Fatal(err)
		}
		if got := text(render(clauses(lesson.WithTree(sentence, "", tree), notation.Options{}))); got != sentence {
			t.Errorf("%q is shown as %q", sentence, got)
		}
	}
}

func TestWhatIsUnsureIsMarkedUntilItIsConfirmed(t *testing.T) {
	tab := Open(t, Try)
	wantText(t, markup(tab, "cards"), "!unsure", "!?")
	notation.NodeAt(tab.Items[0].Analysis.Tree, tab.Node("(-NONE-")).Unsure = true
	wantText(t, markup(tab, "cards"), "unsure", "*PRO*1?")
	tab.Do(state.Confirm, "")
	wantText(t, markup(tab.Reload(""), "cards"), "!unsure", "!?")
}

func TestReadingsSayHowTheyDiffer(t *testing.T) {
	tab := Open(t, Hats)
	tab.Do(state.ShowPanel, string(state.ReadingsPanel))
	wantText(t, markup(tab, "cards"), "Reading 1In use", "“with hats” describes “men”.")

	tab.Key(Try)
	tab.Answer()
	tab.Answer()
	tab.Respond(wire.Response{Sentences: []syntax.Sentence{tab.Items[0].Analysis}, Error: "the sentence is too long"})
	wantText(t, markup(tab, "cards"), "too long", "!Reading 1")
}

func TestAPresentationRevealsByStages(t *testing.T) {
	tab := Open(t, Film)
	tab.Do(state.Present, "")
	for _, parts := range [][]string{{Film, "!["}, {"[SBAR", "!VBD", "!*T*"}, {"VBD", "!*T*"}, {"VBD", "*T*"}} {
		wantText(t, markup(tab, "stage"), parts...)
		tab.Do(state.MoveSlide, string(slides.Forward))
	}
}

func TestTheTraceStepsThroughTheSplitter(t *testing.T) {
	tab := Open(t, Try)
	s := tab.Items[0].Analysis
	s.Decisions = &syntax.Decisions{
		Starts: []syntax.Point{{Token: 2, Confidence: 1.5, Reasons: []syntax.Reason{{Text: "the word is to", Weight: 1}}}},
		Ends:   []syntax.Point{{Token: 3, Confidence: 2}, {Token: 0, Confidence: -3}},
		Candidates: []syntax.Candidate{
			{Span: syntax.Span{Start: 2, End: 4}, Confidence: 4, Taken: true, Outcome: "the most confident"},
			{Span: syntax.Span{Start: 0, End: 3}, Confidence: 1, Outcome: "it crosses another"},
		},
		Insertions: []syntax.Insertion{{Margin: 0.5, Stumps: []syntax.Reason{{Text: "(VP TO)", Weight: 0.25}}}},
	}
	tab.Handle(state.Event{Action: state.ShowPanel, Card: tab.Items[0].ID, Value: string(state.TracePanel)})
	tab.Respond(wire.Response{Sentences: []syntax.Sentence{s}})
	for step, parts := range [][]string{
		{"S-points", "[to+1.50", "the word is to", "*PRO* after “tries” +0.50", "+0.25(VP TO)"},
		{"E-points", "sing]+2.00", "Anna−3.00"},
		{"Candidates", "to sing+4.00", "!taken"},
		{"the most confident", "taken", "!struck"},
		{"it crosses another", "struck"},
		{"Result · step 6 of 6"},
	} {
		tab.Do(state.Step, strconv.Itoa(step))
		wantText(t, markup(tab, "cards"), parts...)
	}
}

func TestTheWorksheetHoldsNoAnswersAndTheKeyDoes(t *testing.T) {
	tab := Open(t, Film+" "+Hats)
	for task, answer := range map[state.Task]string{state.MarkGaps: "object of “watched”", state.BracketClauses: "[SBAR", state.DrawTrees: "VBD"} {
		tab.Do(state.SetTask, strconv.Itoa(int(task)))
		tab.Do(state.Print, string(state.Worksheet))
		wantText(t, markup(tab, "sheet"), "Name:", Film, Hats, "!"+answer)
		tab.Do(state.Print, string(state.AnswerKey))
		wantText(t, markup(tab, "sheet"), "Worksheet: key", answer)
	}
}

func TestASheetDropsListMarkersAndKeepsJudgements(t *testing.T) {
	for mark, want := range map[string]string{"": "", "12.": "", "(1) a. ?*": "?*", "*": "*"} {
		if got := judgement(syntax.Sentence{Mark: mark}); got != want {
			t.Errorf("%q is printed as %q, want %q", mark, got, want)
		}
	}
}

func TestMarkupStaysTextEverywhere(t *testing.T) {
	const script = `"><script>`
	tab := Open(t, "(S ("+script+" (NN "+script+")) ("+script+" (-NONE- "+script+")))\n"+script+" runs.")
	tab.Do(state.SetTitle, script)
	for _, e := range []state.Event{
		{Action: state.ShowPanel, Value: "readings"}, {Action: state.ShowPanel, Value: "outline"},
		{Action: state.ShowPanel, Value: "trace"}, {Action: state.ShowPanel, Value: "brackets"},
		{Action: state.TypeBrackets, Value: "</textarea>" + script},
		{Action: state.ShowPanel, Value: "correct"},
		{Action: state.Pick, Value: "2"}, {Action: state.Pick, Value: "3"}, {Action: state.Pick, Value: "5"},
		{Action: state.ShowDialog, Value: "share"}, {Action: state.Print, Value: "key"},
		{Action: state.TogglePractice}, {Action: state.Present}, {Action: state.Failed, Value: script},
	} {
		tab.Do(e.Action, e.Value)
		if html := markup(tab, "") + tab.EmbedCode(); strings.Contains(html, "<script") || !strings.Contains(html, "&lt;script") {
			t.Errorf("after %v the page is %s", e, html)
		}
	}
}

func TestOnlyCardsInViewAreDrawnInFull(t *testing.T) {
	tab := Open(t, strings.Repeat(Try+" ", 300))
	var r Renderer
	drawn := func(i int) bool { return strings.Contains(r.Render(tab.State).Cards[i].HTML, "<svg") }
	if !drawn(0) || drawn(100) {
		t.Errorf("the first card is drawn: %v, and a distant one: %v", drawn(0), drawn(100))
	}
	if tab.SetInView(tab.Items[100].ID, true); !drawn(100) {
		t.Error("a card that came into view was not drawn")
	}
	wantText(t, markup(tab, "more"), "100 sentences to go")
	if tab.Do(state.ListMore, ""); len(r.Render(tab.State).Cards) != 300 {
		t.Error("Show more did not list the rest")
	}
}

func TestALinkCanBeCopiedByHandWhenTheClipboardIsRefused(t *testing.T) {
	tab := Open(t, Film)
	tab.Do(state.ShowDialog, string(state.ShareDialog))
	tab.Do(state.CopyLink, "")
	tab.Do(state.Failed, "Nothing was copied.")
	if dialog := markup(tab, "dialog"); !strings.Contains(dialog, `value="`+tab.Link()+`"`) {
		t.Errorf("the link is not in %s", dialog)
	}
}

func TestTheMenuOfAntecedentsShowsOneThatTheGrammarSuppliesUntilItIsRefused(t *testing.T) {
	tab := Open(t, "(S (NP-SBJ (NNP Jo)) (VP (VBZ is) (ADJP-PRD (JJ able) (S (NP-SBJ (-NONE- *PRO*)) (VP (TO to) (VP (VB swim)))))))")
	tab.Do(state.ShowPanel, string(state.CorrectPanel))
	tab.Do(state.Pick, strconv.Itoa(tab.Node("(-NONE-")))
	wantText(t, markup(tab, "cards"), "unmarked, but understood as NP-SBJ: Jo", "Subject control")
	tab.Do(state.SetAntecedent, "0")
	wantText(t, markup(tab, "cards"), "!unmarked", "!Subject control")
}
