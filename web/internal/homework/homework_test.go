package homework

import (
	"strings"
	"testing"

	"github.com/lacuna/lacuna/internal/sample"
	"github.com/lacuna/lacuna/internal/school"
	"github.com/lacuna/lacuna/web/internal/exercise"
)

// Its words are numbered: 0 The, 1 boy, 2 who, 3 won, 4 has, 5 not, 6 lost, 7 his, 8 kite.
const kite = `(S (NP-SBJ (NP (DT The) (NN boy)) (SBAR (WHNP-1 (WP who)) (S (NP-SBJ (-NONE- *T*-1)) (VP (VBD won)))))
	(VP (VBZ has) (RB not) (VP (VBN lost) (NP (PRP$ his) (NN kite)))) (. .))`

func TestEachAnswerIsToldWhy(t *testing.T) {
	const subject = "The subject is “The boy who won”: it says who or what the clause is about."
	for _, c := range []struct {
		task         Task
		answer, want string
	}{
		{FindSubject, "0 1 2 3", "Right. " + subject},
		{FindSubject, "0 1", "Right. " + subject},
		{FindSubject, "1", "Right. " + subject},
		{FindSubject, "0", "Not quite. “The” is only part of it. " + subject},
		{FindSubject, "0 1 2 3 4", "Not quite. You chose too much. " + subject},
		{FindSubject, "7 8", "Not quite. “his kite” is the direct object. " + subject},
		{FindSubject, "8", "Not quite. “kite” is in the direct object. " + subject},
		{FindSubject, "99 x", "Not quite. " + subject},
		{FindVerb, "4 6", "Right. The verb is “has not lost”"},
		{FindVerb, "3", "Not quite. “won” is the verb of another clause. "},
		{FindObject, "7 8", "Right. "},
		{FindSubordinate, "2 3", "Right. “who won” has a verb of its own, and says more about a noun. It is a relative clause."},
		{NameType, "simple", "Not quite. A simple sentence has one main clause and no other. It is a complex sentence: it has one main clause " +
			"and at least one subordinate clause. The verbs of its 2 clauses are “has not lost” (main), “won” (subordinate)."},
		{NameTense, "past perfect", "Not quite. The past perfect would be “had” with a past participle. The verb “has not lost” is present perfect"},
	} {
		q := Set(sample.Parse(t, kite), Tasks(c.task), school.British)[0]
		if got := q.Verdict(c.answer); !strings.HasPrefix(got, c.want) {
			t.Errorf("%s %q\n got %s\nwant %s", c.task, c.answer, got, c.want)
		}
	}
}

func TestOnlyQuestionsWithAnAnswerAreSet(t *testing.T) {
	all := Tasks("subject verb object indirect subordinate type tense class")
	for tree, want := range map[string]string{
		kite:                                 "subject verb object subordinate type tense class",
		"(S-IMP (VP (VB Go)) (. !))":         "verb type class",
		"(NP (DT The) (JJ bitter) (NN end))": "type class",
	} {
		var got []string
		for _, q := range Set(sample.Parse(t, tree), all, school.American) {
			got = append(got, string(q.Task))
			offered := q.Choices == nil
			for _, choice := range q.Choices {
				offered = offered || q.Right(choice.Value)
			}
			if !offered || !q.Right(q.Key()) {
				t.Errorf("%s: the right answer to %s cannot be given", tree, q.Task)
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: got %v, want %s", tree, got, want)
		}
	}
}

func TestTheFirstAnswerIsMarkedAndANameStaysText(t *testing.T) {
	s := sample.Parse(t, "(S (NP-SBJ (NNS Owls)) (VP (VBP hoot)))")
	work := func(name string, guesses ...string) Work {
		var saved []exercise.Answer
		for _, guess := range guesses {
			saved = append(saved, exercise.Answer{Kind: Exercise, Guess: guess})
		}
		return Work{name, FirstAnswers(s.Text, saved)}
	}
	table := Marks(Set(s, "", school.British), []Work{
		work("Zoë, \"Z\"", "subject 1", Again, "subject 0", "verb 1"), work("=1+1", "subject 0"), work(" @x"),
	})
	const want = "\ufeffName,Right,Out of,1. Find the subject: Owls hoot,2. Find the verb: Owls hoot\r\n" +
		"' @x,0,2,,\r\n'=1+1,1,2,1,\r\n\"Zoë, \"\"Z\"\"\",1,2,0,1\r\n"
	if got := string(table.CSV()); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAHyphenatedWordIsAskedAboutWhole(t *testing.T) {
	q := Set(sample.Parse(t, "(NP (DT the) (VB break) (HYPH -) (RP in))"), Tasks(NameClass), school.British)[0]
	if q.Focus.Start != 1 || q.Focus.End != 4 || !q.Right(string(school.Noun)) {
		t.Errorf("it asks about %v, and the key is %s", q.Focus, q.Key())
	}
}
