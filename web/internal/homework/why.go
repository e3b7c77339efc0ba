package homework

import (
	"slices"
	"strconv"
	"strings"

	"github.com/lacuna/lacuna/internal/school"
)

// Right reports whether an answer is right: a choice's value, or [Words].
func (q *Question) Right(answer string) bool { return answer != "" && slices.Contains(q.keys, answer) }

// Key returns the fullest right answer.
func (q *Question) Key() string { return q.keys[0] }

// Show puts an answer into words.
func (q *Question) Show(answer string) string {
	if q.Choices != nil {
		if i := slices.IndexFunc(q.Choices, func(c Choice) bool { return c.Value == answer }); i >= 0 {
			return q.Choices[i].Label
		}
		return answer
	}
	words := slices.DeleteFunc(ParseWords(answer), func(n int) bool { return n >= len(q.analysis.Classes) })
	return "“" + q.analysis.Words(words) + "”"
}

// Verdict says why an answer is right or wrong.
func (q *Question) Verdict(answer string) string {
	switch {
	case q.Right(answer) && q.Task == FindSubordinate:
		return "Right. " + q.whySubordinate(slices.Index(q.keys, answer))
	case q.Right(answer):
		return "Right. " + q.Why()
	}
	return "Not quite. " + q.mistake(answer) + q.Why()
}

// Why gives the right answer with its reason.
func (q *Question) Why() string {
	a, t := q.analysis, q.terms
	switch q.Task {
	case FindSubordinate:
		return q.whySubordinate(0)
	case NameType:
		return "It is a " + t.Type(a.Type) + ": it " + t.Defines(a.Type) + "." + q.clausesCounted()
	case NameTense:
		return "The verb " + q.firstVerb(q.clause) + " is " + t.Tense(q.clause.Tense) + ": " + q.clause.Tense.Form(q.clause.Voice) + "."
	case NameClass:
		class := a.Classes[q.Focus.Start]
		return "Here " + q.quote(q.Focus) + " is " + withArticle(t.Class(class)) + ": it " + class.Gloss() + "."
	}
	role := roles[q.Task]
	why := "The " + string(role) + " is " + q.Show(q.Key()) + ": it " + role.Gloss() + "."
	if role == school.Verb && len(ParseWords(q.Key())) > 1 && !q.clause.Compound {
		why += " Its words work together as one verb."
	}
	return why
}

func (q *Question) whySubordinate(which int) string {
	c := q.analysis.Subordinates()[which]
	return q.quote(c.Span) + " has a verb of its own, and " + c.Gloss() + ". It is " + withArticle(q.terms.Clause(c)) + "."
}

func (q *Question) firstVerb(c *school.Clause) string {
	verb := "“" + q.analysis.Words(c.FirstVerb) + "”"
	if c.Source.IsGapped() {
		return "an understood " + verb
	}
	return verb
}

// clausesCounted shows where the clauses are by their verbs, which is shorter than quoting them.
func (q *Question) clausesCounted() string {
	clauses := q.analysis.Clauses
	if len(clauses) < 2 {
		return ""
	}
	var verbs []string
	for _, c := range clauses {
		rank, _ := strings.CutSuffix(map[bool]string{true: q.terms.Main(), false: q.terms.Subordinate()}[c.Kind == school.Main], " clause")
		verbs = append(verbs, q.firstVerb(c)+" ("+rank+")")
	}
	return " The verbs of its " + strconv.Itoa(len(clauses)) + " clauses are " + strings.Join(verbs, ", ") + "."
}

// mistake says what a wrong answer is in fact, or how it falls short. It ends in a space unless it is empty.
func (q *Question) mistake(answer string) string {
	t := q.terms
	switch q.Task {
	case NameType:
		if defines := t.Defines(school.Type(answer)); defines != "" {
			return "A " + t.Type(school.Type(answer)) + " " + defines + ". "
		}
	case NameTense:
		if tense := school.Tense(answer); slices.Contains(school.Tenses, tense) {
			return "The " + t.Tense(tense) + " would be " + tense.Form(q.clause.Voice) + ". "
		}
	case NameClass:
		if class := school.Class(answer); class.Gloss() != "" {
			return "A" + withArticle(t.Class(class))[1:] + " " + class.Gloss() + ". "
		}
	default:
		return q.wrongWords(ParseWords(answer))
	}
	return ""
}

func (q *Question) wrongWords(given Words) string {
	key, shown := ParseWords(q.Key()), q.Show(given.String())
	switch {
	case len(given) == 0:
		return ""
	case given.within(key):
		return shown + " is only part of it. "
	case key.within(given):
		return "You chose too much. "
	}
	for _, c := range slices.Backward(q.analysis.Clauses) {
		for _, part := range c.Parts {
			if words := q.wordsOf(part.Span); given.within(words) {
				is := map[bool]string{true: " is the ", false: " is in the "}[len(given) == len(words)]
				return shown + is + q.terms.Part(part) + map[bool]string{true: " of another clause"}[c != q.clause] + ". "
			}
		}
	}
	return ""
}

func withArticle(name string) string {
	if strings.ContainsAny(name[:1], "aeiou") {
		return "an " + name
	}
	return "a " + name
}
