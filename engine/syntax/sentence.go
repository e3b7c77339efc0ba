// Package syntax holds the results of an analysis, and reads and writes their text formats.
// Start from [Sentence].
package syntax

// A Sentence is one sentence and as much of its analysis as has been made.
type Sentence struct {
	Text string `json:"text"`
	// Mark is a leading list marker, or a linguist's *, ? or #. It is part of Text but of no token.
	Mark   string  `json:"mark,omitempty"`
	Tokens []Token `json:"tokens"`
	// Clauses are ordered by Start, outer before inner. They never cross or repeat.
	Clauses []Clause `json:"clauses"`
	Tree    *Node    `json:"tree"`
	// Empties describes the empty nodes of Tree, from left to right.
	Empties []Empty `json:"empties"`
	// Doubt is the chance that a clause or an empty node is wrong. It is 0 where it is not known: for a tree that
	// was given, and with a model pack that has no measure of it.
	Doubt float64 `json:"doubt,omitempty"`
	// Decisions is filled only on request.
	Decisions *Decisions `json:"decisions,omitempty"`
}

// A Token is a word or punctuation mark as it was typed.
type Token struct {
	Text string `json:"text"`
	// Tag is the Penn Treebank part of speech.
	Tag string `json:"tag"`
	// Chunk is a CoNLL-2000 tag such as B-NP, I-NP or O.
	Chunk string `json:"chunk,omitempty"`
	// Start and End count UTF-8 bytes in the sentence's Text.
	Start int `json:"start"`
	End   int `json:"end"`

	// verbatim is whether a column file spelled Tag as the treebank does, which [Sentence.Columns] then does too.
	verbatim bool
}

// A Span is a run of tokens. End is exclusive.
type Span struct {
	Start int `json:"start"`
	End   int `json:"end"`
}

// Contains reports whether all of t lies within s.
func (s Span) Contains(t Span) bool { return s.Start <= t.Start && t.End <= s.End }

// Crosses reports whether s and t overlap while neither contains the other.
func (s Span) Crosses(t Span) bool {
	return s.Start < t.End && t.Start < s.End && !s.Contains(t) && !t.Contains(s)
}

// A Clause is the span of an S, SBAR, SBARQ, SINV or SQ, or one that the clause splitter chose.
type Clause struct {
	Span
	// Kind is empty where no clause of the tree has this span.
	Kind   ClauseKind `json:"kind,omitempty"`
	Unsure bool       `json:"unsure,omitempty"`
}

// A ClauseKind says what a clause does in its sentence.
type ClauseKind string

// The kinds of clause.
const (
	Main                   ClauseKind = "main"
	Coordinate             ClauseKind = "coordinate"
	RestrictiveRelative    ClauseKind = "restrictive relative"
	NonRestrictiveRelative ClauseKind = "non-restrictive relative"
	Complement             ClauseKind = "complement"
	Adverbial              ClauseKind = "adverbial"
	Question               ClauseKind = "question"
	Infinitive             ClauseKind = "infinitive"
	GerundOrParticiple     ClauseKind = "gerund or participle"
	SmallClause            ClauseKind = "small clause"
	FreeRelative           ClauseKind = "free relative"
	Cleft                  ClauseKind = "cleft"
	Comparative            ClauseKind = "comparative"
	Exclamation            ClauseKind = "exclamation"
	NounComplement         ClauseKind = "noun complement"
	Purpose                ClauseKind = "purpose"
)

// An Empty describes one empty node.
type Empty struct {
	// Kind is *, *PRO*, *T*, 0, *U*, *EXP*, *ICH*, *RNR* or *?*.
	Kind string `json:"kind"`
	// Category is the label of the phrase that holds it, such as NP or WHNP.
	Category string `json:"category"`
	// Position is the number of tokens before it.
	Position int `json:"position"`
	// Antecedent is the co-indexed phrase, which may itself be silent.
	Antecedent *Phrase `json:"antecedent,omitempty"`
	// StandsFor is the overt phrase at the end of the chain; in a relative clause, the noun phrase modified.
	StandsFor *Phrase `json:"standsFor,omitempty"`
	Role      Role    `json:"role,omitempty"`
	// Of is the verb or preposition that the gap plays its role for.
	Of     *Phrase `json:"of,omitempty"`
	Unsure bool    `json:"unsure,omitempty"`
}

// A Role is the part that a gap plays for a verb or preposition.
type Role string

// The roles of a gap.
const (
	Subject   Role = "subject"
	Object    Role = "object"
	Predicate Role = "predicate"
	Modifier  Role = "modifier"
)

// A Phrase points at a word or phrase of the sentence. A silent one has an empty span and no text.
type Phrase struct {
	Span
	Category string `json:"category"`
	Text     string `json:"text"`
}

// A Constraint is something known about a sentence before it is parsed.
// With a Tag, the token at Start has that tag; without one, the span is a phrase.
type Constraint struct {
	Span
	Tag string `json:"tag,omitempty"`
	// Label, if there is one, is the category of that phrase, such as NP.
	Label string `json:"label,omitempty"`
}
