// Package school reads the grammar of a sentence in the terms that pupils are taught. Start from [Analyse].
// It decides no fact of grammar: it counts and names what package grammar has found as schools do.
package school

import (
	"slices"
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/tree"
)

// An Analysis is the school grammar of one sentence. Its JSON is the "school" field of the command line's.
type Analysis struct {
	Type    Type    `json:"type"`
	Purpose Purpose `json:"purpose"`
	// Clauses are those with a finite verb, ordered by Start, outer before inner. They never cross.
	Clauses []*Clause `json:"clauses"`
	Phrases []Phrase  `json:"phrases"`
	// Classes has one entry for each token.
	Classes []Class `json:"wordClasses"`
	Notes   []Note  `json:"notes,omitempty"`

	Record   *grammar.Record `json:"-"`
	sentence syntax.Sentence
}

// A Type says how many clauses of each rank a sentence has.
type Type string

// The types. A Fragment has no main clause.
const (
	Simple          Type = "simple"
	Compound        Type = "compound"
	Complex         Type = "complex"
	CompoundComplex Type = "compound-complex"
	Fragment        Type = "fragment"
)

// Types lists the types from the plainest.
var Types = []Type{Simple, Compound, Complex, CompoundComplex, Fragment}

// A Purpose is what a sentence is for.
type Purpose string

// The purposes.
const (
	Statement   Purpose = "statement"
	Question    Purpose = "question"
	Command     Purpose = "command"
	Exclamation Purpose = "exclamation"
)

// A Clause is a subject with its finite verb, with several that are joined, or with one understood from the clause before.
type Clause struct {
	syntax.Span
	Kind Kind `json:"kind"`
	// Meaning is what an adverbial clause tells: "time", "reason", "condition" and so on.
	Meaning string `json:"meaning,omitempty"`
	// Tense and Voice are those of the first verb.
	Tense Tense `json:"tense"`
	Voice Voice `json:"voice"`
	// Parts run from left to right, lie within the clause and never overlap. A verb whose words stand apart is several.
	Parts []Part `json:"parts"`

	// Compound is set where several verbs share the subject. FirstVerb holds the tokens of the first,
	// which lie in another clause if the verb is understood.
	Compound  bool            `json:"-"`
	FirstVerb []int           `json:"-"`
	Source    *grammar.Clause `json:"-"`

	// aside is the name of an adverbial clause such as "said Jo" or "you know", which schools do not call adverbial.
	aside string
}

// A Kind is a clause's job in its sentence.
type Kind string

// The kinds of clause. All but Main are subordinate.
const (
	Main            Kind = "main"
	NounClause      Kind = "noun"
	RelativeClause  Kind = "relative"
	AdverbialClause Kind = "adverbial"
)

// A Voice says whether the subject does the action or undergoes it.
type Voice string

// The voices.
const (
	Active  Voice = "active"
	Passive Voice = "passive"
)

// A Part is a run of words with one role in its clause.
type Part struct {
	Role Role `json:"role"`
	syntax.Span
	// Node is the phrase, or a verb's first word.
	Node *tree.Node `json:"-"`
}

// A Role is a part's job in its clause.
type Role string

// The roles.
const (
	Subject           Role = "subject"
	Verb              Role = "verb"
	DirectObject      Role = "direct object"
	IndirectObject    Role = "indirect object"
	SubjectComplement Role = "subject complement"
	ObjectComplement  Role = "object complement"
	Adverbial         Role = "adverbial"
)

// Roles lists the roles in the order in which they are taught.
var Roles = []Role{Subject, Verb, DirectObject, IndirectObject, SubjectComplement, ObjectComplement, Adverbial}

// A Phrase is a run of words that has a name of its own at school, whatever its role.
type Phrase struct {
	Kind PhraseKind `json:"kind"`
	syntax.Span
	// Reduced marks a participle phrase after its noun, which linguists call a reduced relative.
	Reduced bool `json:"-"`
	// without are parts that do not belong to the phrase, though they may stand within its span.
	without []Part
}

// A PhraseKind names a [Phrase].
type PhraseKind string

// The kinds of phrase.
const (
	InfinitivePhrase PhraseKind = "infinitive phrase"
	GerundPhrase     PhraseKind = "gerund phrase"
	ParticiplePhrase PhraseKind = "participle phrase"
	Appositive       PhraseKind = "appositive"
	DirectAddress    PhraseKind = "direct address"
	IntroductoryWord PhraseKind = "introductory there"
	QuestionTag      PhraseKind = "question tag"
	CompoundSubject  PhraseKind = "compound subject"
	CompoundVerb     PhraseKind = "compound verb"
)

// Analyse reads a sentence that has a tree and its tokens.
func Analyse(s syntax.Sentence) *Analysis {
	a := Read(grammar.Read(s.Tree))
	a.sentence = s
	return a
}

// Read is [Analyse] for a tree without its text. [Analysis.Text] and [Analysis.Touches] cannot be used on the result.
func Read(r *grammar.Record) *Analysis {
	a := &Analysis{Record: r, Clauses: []*Clause{}, Phrases: []Phrase{}}
	a.countClauses()
	a.findPhrases()
	a.Type, a.Purpose, a.Classes = a.sentenceType(), a.purpose(), a.classes()
	a.Notes = a.notes()
	return a
}

// Mains returns the main clauses.
func (a *Analysis) Mains() []*Clause {
	return slices.DeleteFunc(slices.Clone(a.Clauses), func(c *Clause) bool { return c.Kind != Main })
}

// Subordinates returns the clauses that are not main.
func (a *Analysis) Subordinates() []*Clause {
	return slices.DeleteFunc(slices.Clone(a.Clauses), func(c *Clause) bool { return c.Kind == Main })
}

// With returns the parts that have a role.
func (c *Clause) With(role Role) []Part {
	return slices.DeleteFunc(slices.Clone(c.Parts), func(p Part) bool { return p.Role != role })
}

// Text returns a run of tokens as it was typed.
func (a *Analysis) Text(span syntax.Span) string {
	if span.Start >= span.End {
		return ""
	}
	s := a.sentence
	return s.Text[s.Tokens[span.Start].Start:s.Tokens[span.End-1].End]
}

// Words returns some tokens, which must be in order, as they were typed, with an ellipsis where other words come between.
func (a *Analysis) Words(tokens []int) string {
	var runs []string
	for len(tokens) > 0 {
		n := 1
		for n < len(tokens) && !slices.ContainsFunc(a.Record.Words[tokens[n-1]+1:tokens[n]], (*tree.Node).Overt) {
			n++
		}
		runs, tokens = append(runs, a.Text(syntax.Span{Start: tokens[0], End: tokens[n-1] + 1})), tokens[n:]
	}
	return strings.Join(runs, " … ")
}

// RoleOf returns the role of the part that has just these words, or "".
func (a *Analysis) RoleOf(span syntax.Span) Role {
	for _, c := range a.Clauses {
		if i := slices.IndexFunc(c.Parts, func(p Part) bool { return a.Trim(p.Span) == a.Trim(span) }); i >= 0 {
			return c.Parts[i].Role
		}
	}
	return ""
}

// Touches reports whether a token was typed against the one before it, as the "n't" of "don't" is.
func (a *Analysis) Touches(token int) bool {
	return token > 0 && a.sentence.Tokens[token-1].End == a.sentence.Tokens[token].Start
}

// Trim returns a span without the punctuation at its ends, but with the partner of a quotation mark or bracket within.
func (a *Analysis) Trim(span syntax.Span) syntax.Span { return a.Record.Fit(a.wordsOf(span)) }

// wordsOf returns a span from its first word to its last.
func (a *Analysis) wordsOf(span syntax.Span) syntax.Span {
	for span.Start < span.End && a.Record.Words[span.Start].IsPunctuation() {
		span.Start++
	}
	for span.Start < span.End && a.Record.Words[span.End-1].IsPunctuation() {
		span.End--
	}
	return span
}
