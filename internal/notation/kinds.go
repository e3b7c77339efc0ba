package notation

import "github.com/lacuna/lacuna/engine/syntax"

type clauseEntry struct{ name, class, gloss string }

var clauseKinds = map[syntax.ClauseKind]clauseEntry{
	syntax.Main:                   {"main clause", "main", "can stand alone as a sentence"},
	syntax.Coordinate:             {"coordinate clause", "main", "joined to another of the same rank"},
	syntax.RestrictiveRelative:    {"restrictive relative clause", "relative", "says which one is meant"},
	syntax.NonRestrictiveRelative: {"non-restrictive relative clause", "relative", "adds information, as an aside"},
	syntax.Complement:             {"complement clause", "complement", "completes another word, or stands where a noun phrase could"},
	syntax.Adverbial:              {"adverbial clause", "adverbial", "says when, where, why, how or on what condition"},
	syntax.Question:               {"question", "question", "asks something, directly or as reported"},
	syntax.Infinitive:             {"infinitive clause", "nonfinite", "its verb is in the base form, mostly after “to”"},
	syntax.GerundOrParticiple:     {"gerund or participle clause", "nonfinite", "its verb is an -ing or -ed form"},
	syntax.SmallClause:            {"small clause", "nonfinite", "a subject and what is said of it, with no verb"},
}

func lookUpKind(kind syntax.ClauseKind) clauseEntry {
	if entry, ok := clauseKinds[kind]; ok {
		return entry
	}
	return clauseEntry{"clause", "other", "a subject and what is said of it"}
}

func clauseName(kind syntax.ClauseKind) string { return lookUpKind(kind).name }

func clauseGloss(kind syntax.ClauseKind) string {
	return clauseName(kind) + ": " + lookUpKind(kind).gloss
}
