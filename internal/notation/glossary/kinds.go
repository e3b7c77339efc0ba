package glossary

import (
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/grammar"
)

// A Kind has the wording for a kind of clause.
type Kind struct {
	Name string
	// Class groups kinds for colouring.
	Class string
	// Meaning says what such a clause does.
	Meaning string
	// Gap heads the explanation of a wh-phrase's gap in such a clause.
	Gap string
}

var kinds = map[syntax.ClauseKind]Kind{
	syntax.Main:                   {"main clause", "main", "can stand alone as a sentence", ""},
	syntax.Coordinate:             {"coordinate clause", "main", "joined to another of the same rank", ""},
	syntax.RestrictiveRelative:    {"restrictive relative clause", "relative", "says which one is meant", "Relative clause"},
	syntax.NonRestrictiveRelative: {"non-restrictive relative clause", "relative", "adds information, as an aside", "Relative clause"},
	syntax.FreeRelative:           {"free relative clause", "relative", "stands where a noun phrase could, with no noun before it", "Free relative"},
	syntax.Cleft:                  {"cleft clause", "relative", "follows “it is” and the phrase that is singled out", "Cleft"},
	syntax.Complement:             {"complement clause", "complement", "completes another word, or stands where a noun phrase could", ""},
	syntax.NounComplement:         {"noun complement clause", "complement", "gives the content of a noun such as “claim” or “fact”", ""},
	syntax.Adverbial:              {"adverbial clause", "adverbial", "says when, where, why, how or on what condition", "Adverbial clause"},
	syntax.Comparative:            {"comparative clause", "adverbial", "says what something is compared with", "Comparison"},
	syntax.Purpose:                {"purpose clause", "adverbial", "an infinitive that says what for", "Purpose clause"},
	syntax.Question:               {"question", "question", "asks something, directly or as reported", "Question"},
	syntax.Exclamation:            {"exclamation", "question", "exclaims with “what” or “how”, directly or as reported", "Exclamation"},
	syntax.Infinitive:             {"infinitive clause", "nonfinite", "its verb is in the base form, mostly after “to”", "Infinitive"},
	syntax.GerundOrParticiple:     {"gerund or participle clause", "nonfinite", "its verb is an -ing or -ed form", ""},
	syntax.SmallClause:            {"small clause", "nonfinite", "a subject and what is said of it, with no verb", ""},
}

// KindOf returns the wording for a kind of clause, which may be unknown or "".
func KindOf(kind syntax.ClauseKind) Kind {
	if entry, ok := kinds[kind]; ok {
		return entry
	}
	return Kind{Name: "clause", Class: "other", Meaning: "a subject and what is said of it"}
}

// ReducedRelative is the short name of a relative clause that has no finite verb.
const ReducedRelative = "reduced relative"

// KindOfClause is [KindOf] for a clause of the record, which also tells those that lack some of their words.
func KindOfClause(c *grammar.Clause) Kind {
	kind := KindOf(c.Kind)
	switch {
	case c.Reduced:
		kind.Name, kind.Meaning = ReducedRelative+" clause", "describes a noun, with “who is” or “which is” left out"
	case c.IsStripped():
		kind.Meaning += ", whose predicate it leaves out (stripping)"
	case len(c.LentAuxiliaries()) > 0:
		kind.Meaning += ", whose auxiliary it leaves out (gapping)"
	case c.IsGapped():
		kind.Meaning += ", whose verb it leaves out (gapping)"
	case c.Sluiced:
		kind.Meaning += "; all but the wh-phrase is left out (sluicing)"
	}
	return kind
}

// Gloss is the kind's name with its meaning.
func (k Kind) Gloss() string { return k.Name + ": " + k.Meaning }
