package gallery

import (
	"fmt"
	"strings"
	"testing"

	"github.com/lacuna/lacuna/engine"
	"github.com/lacuna/lacuna/internal/school"
	"github.com/lacuna/lacuna/internal/school/kellogg"
	"github.com/lacuna/lacuna/modelpack/english"
)

// shows holds, under each example's point, what the analysis of each of its sentences must say. A "!" is what it must not.
var shows = map[string][]string{
	"With and without an object":         {"!object", "direct object: her spoon"},
	"An indirect object":                 {"indirect object: us", "adverbial: to us"},
	"An object or a complement":          {"direct object: a pilot", "subject complement: a pilot"},
	"An object complement":               {"object complement: hungry"},
	"Two verbs or two clauses":           {"simple statement", "compound statement"},
	"A subordinate clause first or last": {"adverbial clause of time: When the tide turned", "adverbial clause of time: when the tide turned"},
	"Both kinds of joining":              {"compound-complex statement"},
	"Relative":                           {"relative clause: who runs the bakery"},
	"Noun":                               {"noun clause: that owls hunt at night"},
	"Adverbial":                          {"adverbial clause of condition: if the wind drops", "adverbial clause of concession: although it was warm"},
	"Simple or continuous":               {"present simple active", "present continuous active"},
	"Past or perfect":                    {"past simple active", "present perfect active"},
	"Two futures":                        {"future simple active", "going-to future active"},
	"Active or passive":                  {"past simple active", "past simple passive"},
	"A question and a command":           {"simple question", "simple command"},
	"The subject after the verb":         {"subject: a frog"},
	"An appositive":                      {"appositive: our coach"},
	"Gerund, infinitive and participle":  {"gerund phrase: Climbing trees", "infinitive phrase: to climb the tree", "participle phrase: climbing the tree"},
	"A fragment":                         {"note: fragment", "!note"},
	"A comma splice":                     {"note: comma splice", "!note"},
	"A run-on":                           {"note: run-on", "!note"},
}

func facts(a *school.Analysis) string {
	lines := []string{fmt.Sprint(a.Type, " ", a.Purpose)}
	for _, c := range a.Clauses {
		lines = append(lines, school.British.Clause(c)+": "+a.Text(c.Span), fmt.Sprint(c.Tense, " ", c.Voice))
		for _, p := range c.Parts {
			lines = append(lines, string(p.Role)+": "+a.Text(p.Span))
		}
	}
	for _, p := range a.Phrases {
		lines = append(lines, string(p.Kind)+": "+a.Text(p.Span))
	}
	for _, n := range a.Notes {
		lines = append(lines, "note: "+string(n.Kind))
	}
	return "\n" + strings.Join(lines, "\n") + "\n"
}

func TestEachSchoolExampleShowsItsPoint(t *testing.T) {
	e, err := english.New()
	if err != nil {
		t.Fatal(err)
	}
	for _, topic := range SchoolTopics {
		for _, example := range topic.Examples {
			if len(shows[example.Point]) != len(example.Sentences) {
				t.Fatalf("%q needs a claim for each sentence", example.Point)
			}
			for i, text := range example.Sentences {
				sentences, err := e.Analyze(text, engine.Options{})
				if err != nil || len(sentences) != 1 {
					t.Fatalf("%s: %d sentences, error %v", text, len(sentences), err)
				}
				a, claim := school.Analyse(sentences[0]), shows[example.Point][i]
				holds := strings.Contains(facts(a), "\n"+claim+"\n")
				if absent, negated := strings.CutPrefix(claim, "!"); negated {
					holds = !strings.Contains(facts(a), absent)
				}
				if !holds {
					t.Errorf("%s: want %q in%s", text, claim, facts(a))
				}
				if _, err := kellogg.Diagram(a); err != nil && len(a.Notes) == 0 {
					t.Errorf("%s: %v", text, err)
				}
			}
		}
	}
}
