// Package homework sets questions on the school grammar of sentences, and marks the answers.
// Start from [Set]. The key is the sentence's analysis, so a teacher's correction changes the marks.
package homework

import (
	"hash/crc32"
	"slices"
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/school"
)

// A Task is a kind of question.
type Task string

// The tasks. Saved lessons hold these values.
const (
	FindSubject     Task = "subject"
	FindVerb        Task = "verb"
	FindObject      Task = "object"
	FindIndirect    Task = "indirect"
	FindSubordinate Task = "subordinate"
	NameType        Task = "type"
	NameTense       Task = "tense"
	NameClass       Task = "class"
)

// AllTasks lists the tasks in the order in which a sentence's questions are asked.
var AllTasks = []Task{FindSubject, FindVerb, FindObject, FindIndirect, FindSubordinate, NameType, NameTense, NameClass}

var roles = map[Task]school.Role{
	FindSubject: school.Subject, FindVerb: school.Verb, FindObject: school.DirectObject, FindIndirect: school.IndirectObject,
}

// Name is what the task is called in a menu.
func (t Task) Name(terms school.Terms) string {
	switch t {
	case FindSubordinate:
		return "Mark the " + terms.Subordinate()
	case NameType:
		return "Name the sentence type"
	case NameTense:
		return "Name the tense"
	case NameClass:
		return "Name the " + terms.WordClass()
	}
	return "Find the " + string(roles[t])
}

// Tasks are the tasks that a lesson sets, with spaces between. The zero value sets the subject and the verb.
type Tasks string

// List returns the tasks in their order.
func (ts Tasks) List() []Task {
	chosen := strings.Fields(string(ts))
	list := slices.DeleteFunc(slices.Clone(AllTasks), func(t Task) bool { return !slices.Contains(chosen, string(t)) })
	if len(list) == 0 {
		return []Task{FindSubject, FindVerb}
	}
	return list
}

// Toggle adds a task or takes it away. The last one stays.
func (ts Tasks) Toggle(task Task) Tasks {
	var names []string
	for _, t := range AllTasks {
		if slices.Contains(ts.List(), t) != (t == task) {
			names = append(names, string(t))
		}
	}
	if len(names) == 0 {
		return ts
	}
	return Tasks(strings.Join(names, " "))
}

// A Question asks for words of its sentence to be marked or, if it has Choices, for one of those.
type Question struct {
	Task Task
	// Sentence is the text asked about. With Task it identifies the question.
	Sentence string
	// Prompt is for the screen, and Instruction for paper.
	Prompt, Instruction string
	Choices             []Choice
	// Focus is the word whose class is asked for.
	Focus syntax.Span

	analysis *school.Analysis
	terms    school.Terms
	clause   *school.Clause
	// keys are the right answers, the fullest first.
	keys []string
}

// A Choice is an answer on offer. Its Value is the same in every country's terms.
type Choice struct{ Value, Label string }

// Set returns a sentence's questions. A task that has no answer in it, such as finding an object that it lacks, is left out.
func Set(s syntax.Sentence, tasks Tasks, terms school.Terms) []Question {
	return SetOn(school.Analyse(s), s.Text, tasks, terms)
}

// SetOn is [Set] for a sentence that has been analysed already.
func SetOn(a *school.Analysis, text string, tasks Tasks, terms school.Terms) []Question {
	var questions []Question
	for _, task := range tasks.List() {
		q := Question{Task: task, Sentence: text, analysis: a, terms: terms}
		if mains := a.Mains(); len(mains) > 0 {
			q.clause = mains[0]
		}
		switch task {
		case FindSubordinate:
			q.askForSubordinate()
		case NameType:
			q.askForType()
		case NameTense:
			q.askForTense()
		case NameClass:
			q.askForClass()
		default:
			q.askForPart()
		}
		if len(q.keys) > 0 {
			questions = append(questions, q)
		}
	}
	return questions
}

func (q *Question) askToMark(what string) {
	q.Prompt, q.Instruction = "Choose the words of "+what+".", "Write out "+what+"."
}

func (q *Question) askToName(question string) { q.Prompt, q.Instruction = question, question }

// CanMark tells a word from a punctuation mark.
func (q *Question) CanMark(token int) bool { return !q.analysis.Record.Words[token].IsPunctuation() }

// inClause says which clause is meant, if there is more than one.
func (q *Question) inClause() string {
	switch {
	case len(q.analysis.Mains()) > 1:
		return " of the first " + q.terms.Main()
	case len(q.analysis.Clauses) > 1:
		return " of the " + q.terms.Main()
	}
	return ""
}

// askForPart accepts a part whole or shortened: "the boy" or "boy" for "the boy next door", and a verb without its "not".
func (q *Question) askForPart() {
	role := roles[q.Task]
	if q.clause == nil || len(q.clause.With(role)) == 0 {
		return
	}
	var whole, short, core Words
	parts := q.clause.With(role)
	for _, part := range parts {
		words := q.wordsOf(part.Span)
		whole = append(whole, words...)
		if role == school.Verb || part.Node.IsClause() {
			r := q.analysis.Record
			words = slices.DeleteFunc(words, func(i int) bool { return role == school.Verb && r.Role(r.Words[i]) == grammar.Negation })
			short, core = append(short, words...), append(core, words...)
			continue
		}
		for _, head := range q.analysis.Heads(part.Node) {
			short, core = append(short, q.wordsOf(head.Parent.Span)...), append(core, head.Span.Start)
		}
	}
	q.keys = []string{whole.String(), short.String(), core.String()}
	if len(parts) > 1 && role != school.Verb || role == school.Verb && q.clause.Compound {
		q.askToMark("each " + string(role) + q.inClause())
	} else {
		q.askToMark("the " + string(role) + q.inClause())
	}
}

func (q *Question) askForSubordinate() {
	if q.clause == nil {
		return
	}
	for _, c := range q.analysis.Subordinates() {
		q.keys = append(q.keys, q.wordsOf(c.Span).String())
	}
	if q.askToMark("the " + q.terms.Subordinate()); len(q.keys) > 1 {
		q.askToMark("one " + q.terms.Subordinate())
	}
}

func (q *Question) askForType() {
	q.askToName("What type of sentence is it?")
	q.keys = []string{string(q.analysis.Type)}
	for _, t := range school.Types {
		q.Choices = append(q.Choices, Choice{string(t), string(t)})
	}
}

// choicesOffered bounds the tenses and classes on offer, which would not all fit a line.
const choicesOffered = 5

func (q *Question) askForTense() {
	if q.clause == nil || !slices.Contains(school.Tenses, q.clause.Tense) {
		return
	}
	q.askToName("What tense is the " + map[bool]string{true: "first "}[q.clause.Compound] + "verb" + q.inClause() + "?")
	q.keys = []string{string(q.clause.Tense)}
	for _, t := range offer(school.Tenses, q.clause.Tense, q.Sentence) {
		q.Choices = append(q.Choices, Choice{string(t), q.terms.Tense(t)})
	}
}

// askForClass picks its word by the text alone, so that correcting a class leaves the question as it was.
func (q *Question) askForClass() {
	words := q.analysis.Record.Words
	free := slices.DeleteFunc(q.wordsOf(syntax.Span{End: len(words)}), func(i int) bool {
		return q.analysis.Touches(i) && !words[i-1].IsPunctuation() || i+1 < len(words) && q.analysis.Touches(i+1) && !words[i+1].IsPunctuation() ||
			words[i].IsWord("to", "the", "a", "an")
	})
	if len(free) == 0 {
		return
	}
	word := free[lot(q.Sentence, len(free))]
	class := q.analysis.Classes[word]
	if class.Gloss() == "" {
		return
	}
	q.Focus, q.keys = syntax.Span{Start: word, End: word + 1}, []string{string(class)}
	if c := words[word].Compound(); c != nil {
		q.Focus = syntax.Span{Start: c.Words[0].Span.Start, End: c.Words[len(c.Words)-1].Span.End}
	}
	q.askToName("What " + q.terms.WordClass() + " is " + q.quote(q.Focus) + "?")
	// An auxiliary is a verb too, so the two are never offered side by side.
	rival := school.AuxiliaryVerb
	if class == rival {
		rival = school.MainVerb
	}
	for _, c := range school.Classes {
		if c == class || c != rival && c != school.InfinitiveTo {
			q.Choices = append(q.Choices, Choice{string(c), q.terms.Class(c)})
		}
	}
}

// lot draws a number below n. It is the same on every pupil's machine.
func lot(text string, n int) int { return int(crc32.ChecksumIEEE([]byte(text)) % uint32(n)) }

// offer returns the right answer among its neighbours in a list, at a place that the text decides.
func offer[T comparable](all []T, right T, text string) []T {
	first := slices.Index(all, right) - lot(text, choicesOffered) + len(all)
	var offered []T
	for i := range choicesOffered {
		offered = append(offered, all[(first+i)%len(all)])
	}
	return offered
}

func (q *Question) wordsOf(span syntax.Span) Words {
	var words Words
	for i := span.Start; i < span.End; i++ {
		if !q.analysis.Record.Words[i].IsPunctuation() {
			words = append(words, i)
		}
	}
	return words
}

func (q *Question) quote(span syntax.Span) string {
	return "“" + q.analysis.Text(q.analysis.Trim(span)) + "”"
}
