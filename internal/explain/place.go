package explain

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/tree"
)

// place says where something is understood: by the gap's role if it has one, and else by its neighbour.
func (g gap) place() string {
	if g.Of == nil {
		if g.Role == grammar.Subject && g.clause != nil && g.clause.To != nil {
			return "as the subject of the infinitive"
		}
		if g.Role == grammar.Subject {
			return "as the subject " + g.here()
		}
		return g.here()
	}
	of := g.quoteVerb(g.Of...)
	if g.Role == grammar.Adverbial && g.clause != nil && g.clause.Verb == nil && g.record.IsElliptical(g.clause) {
		of = "what is left out"
	}
	switch g.Role {
	case grammar.Subject:
		if !g.Of[0].IsVerb() && g.clause != nil && g.clause.SubjectPredicate.Overt() {
			return "as what " + g.quote(g.clause.SubjectPredicate) + " describes"
		}
		return "as the subject of " + g.predicate()
	case grammar.DirectObject, grammar.PrepositionObject:
		return "as the object of " + of
	case grammar.IndirectObject:
		return "as the indirect object of " + of
	case grammar.Complement:
		if g.Holder.IsClause() {
			return "as the object of " + of
		}
	case grammar.SubjectPredicate, grammar.ObjectPredicate, grammar.Associate:
		return "as the complement of " + of
	case grammar.Adverbial, grammar.Oblique, grammar.Agent:
		return cmp.Or(circumstances[g.record.Meaning(g.Holder)], "with ") + of
	}
	return g.here()
}

var circumstances = map[grammar.Meaning]string{
	grammar.Time: "as the time of ", grammar.Place: "as the place of ", grammar.Direction: "as the direction of ",
	grammar.Recipient: "as the recipient of ", grammar.Manner: "as the manner of ", grammar.Reason: "as the reason for ", grammar.Extent: "as the extent of ",
}

// predicate quotes the verb that a subject's gap goes with. A bare "be" would say too little, so it has its complement.
func (g gap) predicate() string {
	verb := g.Of[len(g.Of)-1]
	complement := tree.First(verb.After(), func(n *tree.Node) bool {
		return n.Overt() && (g.record.Role(n) == grammar.SubjectPredicate || g.record.Role(n) == grammar.Associate)
	})
	if g.record.Lemma(verb) == "be" && complement != nil && complement.Span.End-verb.Span.End <= 4 && g.clause != nil && !g.clause.Inverted {
		return g.quote(verb, complement)
	}
	return g.quoteVerb(g.Of...)
}

// theSubject opens a sentence about a subject's gap.
func (g gap) theSubject() string {
	if g.Role == grammar.Subject && g.Of != nil && g.Of[0].IsVerb() {
		return "The subject of " + g.predicate()
	}
	return "The subject " + g.here()
}

// here names the word before the gap or, at the start of the sentence, the one after it.
func (g gap) here() string {
	words, at := g.record.Words, g.Leaf.Span.Start
	isWord := func(n *tree.Node) bool {
		return strings.ContainsFunc(n.Word, func(r rune) bool { return !unicode.IsPunct(r) })
	}
	if word := tree.Last(words[:at], isWord); word != nil {
		if i := word.Span.Start; i > 0 && g.record.Role(word) == grammar.Negation {
			return "after " + g.quote(words[i-1], word)
		}
		return "after " + g.quote(word)
	}
	if word := tree.First(words[at:], isWord); word != nil {
		return "before " + g.quote(word)
	}
	return "here"
}

// unlinked explains a gap that stands for no words of the sentence.
func (g gap) unlinked() string {
	return "Something is understood " + g.place() + ", but the analysis links it to no words of the sentence."
}
