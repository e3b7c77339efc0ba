package school

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// A Note points at something that a writer may want to look at again.
type Note struct {
	Kind NoteKind `json:"kind"`
	// At is the first token of the second of two clauses that run together.
	At int `json:"at,omitempty"`
}

// A NoteKind is a common slip.
type NoteKind string

// The slips.
const (
	FragmentNote NoteKind = "fragment"
	CommaSplice  NoteKind = "comma splice"
	RunOn        NoteKind = "run-on"
)

// notes returns the notes on a sentence. A heading or a cry, which ends in no full stop, is not taken for a fragment.
func (a *Analysis) notes() []Note {
	if a.Type == Fragment && a.lastMark() == "." {
		return []Note{{Kind: FragmentNote}}
	}
	free := slices.DeleteFunc(slices.Clone(a.Clauses), func(c *Clause) bool { return !a.standsFree(c) })
	slices.SortFunc(free, func(c, d *Clause) int { return c.FirstVerb[0] - d.FirstVerb[0] })
	var notes []Note
	for i := 1; i < len(free); i++ {
		at := a.opening(free[i], free[i-1].FirstVerb[0])
		switch before := a.Record.Words[at-1]; {
		case a.isJoined(at, free[i]) && before.IsWord("and", "or") && !free[0].Compound:
			// "I came, I saw, and I won" is a list.
			notes = slices.DeleteFunc(notes, func(n Note) bool { return n.Kind == CommaSplice })
		case a.isJoined(at, free[i]):
		default:
			notes = append(notes, a.noteAt(at))
		}
	}
	if stray := a.straySubject(); stray != nil && len(notes) == 0 {
		return []Note{a.noteAt(stray.Span.Start)}
	}
	if stray := a.strayVerb(); stray != nil && len(notes) == 0 {
		return []Note{{RunOn, max(1, stray.Span.Start-1)}}
	}
	return notes
}

func (a *Analysis) noteAt(token int) Note {
	if a.Record.Words[token-1].IsWord(",") {
		return Note{CommaSplice, token}
	}
	return Note{RunOn, token}
}

// straySubject returns a second subject that the tree has put in one clause, with a finite verb of its own
// and nothing but a comma to join it on: "they" in "He held the door, they moved on".
func (a *Analysis) straySubject() *tree.Node {
	return tree.First(a.Record.Nodes, func(n *tree.Node) bool {
		verb := n.Next().HeadWord()
		if !n.Has(tree.SBJ) || !n.Overt() || a.Record.Role(n) == grammar.Subject || !verb.Is(tree.VBD, tree.VBZ, tree.VBP, tree.MD) {
			return false
		}
		first := tree.Last(n.Before(), tree.Labelled(tree.VP))
		return first != nil && !a.takesClause(verb) && !slices.ContainsFunc(n.Parent.Children[first.Place+1:n.Place], func(m *tree.Node) bool {
			return m.Is(tree.CC) || lexicon.Coordinators.Has(m.FirstWord()) || m.IsPunctuation() && !m.IsWord(",")
		})
	})
}

// strayVerb returns a finite verb that the tree has hung straight on an earlier verb's phrase, with no
// subject and no conjunction: "carried" in "Bill was with Edna Anansi carried the stories".
func (a *Analysis) strayVerb() *tree.Node {
	finite := tree.Filter(a.Record.Words, tree.Labelled(tree.VBD, tree.VBZ, tree.VBP, tree.MD))
	for i, verb := range finite {
		phrase := verb.Parent
		if i == 0 || verb.Place > 0 || !phrase.Is(tree.VP) || !phrase.Parent.Is(tree.VP, tree.NP) && phrase.Parent.Child(tree.VP) == phrase {
			continue
		}
		between := a.Record.Words[finite[i-1].Span.Start:verb.Span.Start]
		before := between[len(between)-1]
		linked := func(w *tree.Node) bool {
			return w.IsPunctuation() || w.IsWord("that") || a.Classes[w.Span.Start] == Conjunction
		}
		if (before.IsNoun() || before.Is(tree.PRP)) && !slices.ContainsFunc(between, linked) && a.opensFree(finite[i-1]) {
			return verb
		}
	}
	return nil
}

// opensFree reports whether a verb is that of a main clause.
func (a *Analysis) opensFree(verb *tree.Node) bool {
	c := a.Record.Clause(verb)
	return c != nil && c.Independent
}

// opening returns the token at which a clause starts, given that of a verb that comes before it.
func (a *Analysis) opening(c *Clause, verb int) int {
	if c.Start > verb {
		return c.Start
	}
	start := c.FirstVerb[0]
	if subject := c.Source.Subject; subject.Overt() && subject.Span.Start > verb {
		start = min(start, subject.Span.Start)
	}
	return max(start, verb+1)
}

// isJoined reports whether a conjunction or a mark stronger than a comma stands before a clause, give or take an adverb.
func (a *Analysis) isJoined(at int, c *Clause) bool {
	words := a.Record.Words
	if lexicon.Coordinators.Has(words[at-1].Lower) || c.Start == at && (words[at].IsPunctuation() || words[at].Is(tree.CC)) {
		return true
	}
	for at > 1 && (words[at-1].IsWord(",") || words[at-1].Is(tree.RB, tree.UH) && a.Classes[at-1] != Conjunction) {
		at--
	}
	return words[at-1].IsPunctuation() && !words[at-1].IsWord(",") || a.Classes[at-1] == Conjunction
}

// standsFree reports whether a clause could be a sentence, and nothing round it calls for one.
// It looks past the tree, which must hang each clause somewhere.
func (a *Analysis) standsFree(c *Clause) bool {
	source, whole := c.Source, c.Source.Whole()
	introduced := func(d *grammar.Clause) bool { return len(d.Markers) > 0 || d.Wh.Overt() && !d.Independent }
	switch {
	case introduced(source), introduced(whole), a.reports(source):
		return false
	case c.Kind == Main:
		return true
	case !source.Subject.Overt(), source.Inverted, whole.Meaning == grammar.Result:
		return false
	case whole.Wh != nil:
		return !a.isLikelyRelative(whole)
	}
	return !a.isCalledFor(whole)
}

// reports accepts "she said" and "I think" beside the words that they report.
func (a *Analysis) reports(c *grammar.Clause) bool {
	word := c.Verb
	if c.SubjectPredicate.Is(tree.ADJP) && c.Node.Parent.Is(tree.PRN) {
		word = c.SubjectPredicate.HeadWord()
	}
	return a.takesClause(word) && c.DirectObject == nil && !c.Completion.Overt() && (c.Completion != nil || len(c.Node.Words()) <= 4 || c.Inverted)
}

func (a *Analysis) takesClause(word *tree.Node) bool {
	base := a.Record.Lemma(word)
	return word != nil && (lexicon.ClauseTakers.Has(base) || lexicon.ClauseTakers.Has(word.Lower) || lexicon.SayingVerbs.Has(base) ||
		lexicon.TellingVerbs.Has(base) || word.IsNoun() && lexicon.ClauseNouns.Has(base))
}

// isCalledFor accepts the last three words of "I think it is late" and "The truth is it is late", but not of "I ran it is late".
func (a *Analysis) isCalledFor(c *grammar.Clause) bool {
	if c.Node.Trace.IsGap(tree.Trace) && a.takesClause(c.Selector) || c.Node.Trace.IsGap(tree.Extraposed) {
		return true
	}
	start := c.Node.Span.Start
	before := a.Record.Words[:start]
	if start > 0 && before[start-1].IsWord(",") {
		before = before[:start-1]
	}
	if len(before) == 0 {
		return a.takesClause(c.Selector)
	}
	last := before[len(before)-1]
	if a.takesClause(last) || a.Record.Lemma(last) == "be" && len(before) == start || last.Is(tree.IN) && last.Parent.Is(tree.PP) {
		return true
	}
	// A hearer or a particle may come between: "told the boy it was late", "found out it was late".
	previous := c.Node.Previous()
	return a.takesClause(c.Selector) && previous.Previous() == c.Selector &&
		(previous.Is(tree.PRT) || lexicon.TellingVerbs.Has(a.Record.Lemma(c.Selector)) || previous.Is(tree.PP) && previous.FirstWord() == "to")
}

// isLikelyRelative accepts "the book I read" and "the day I left", but not "I saw Jo she left" or "I fed the cat it purred".
func (a *Analysis) isLikelyRelative(c *grammar.Clause) bool {
	start := c.Node.Span.Start
	if start == 0 || a.Record.Words[start-1].Is(tree.Comma, tree.PRP, tree.NNP) || c.Modified != nil && c.Modified[0].Child(tree.PRPS) != nil {
		return false
	}
	gap := c.Wh.Trace.Up()
	if gap.Is(tree.NP) && a.isLikelyGap(gap) && (c.Subject.HeadWord().Is(tree.PRP) || a.isDefinite(c.Modified)) {
		return true
	}
	noun := a.Record.Lemma(a.Record.Words[start-1])
	return lexicon.PeriodNouns.Has(noun) || lexicon.CircumstanceNouns.Has(noun) || lexicon.ClauseNouns.Has(noun)
}

// isLikelyGap accepts the place after "read" in "the book I read", but not after "looked" or "like Jo".
func (a *Analysis) isLikelyGap(gap *tree.Node) bool {
	p := a.Record.Clause(gap).PredicateAt(gap)
	verb := a.Record.Lemma(p.Verb)
	switch a.Record.Role(gap) {
	case grammar.Adverbial, grammar.Modifier:
		return false
	case grammar.DirectObject, grammar.IndirectObject:
		second := p.IndirectObject != nil || p.Passive
		return !lexicon.FrameOf(verb).Intransitive && (!second || lexicon.GivingVerbs.Has(verb))
	case grammar.SubjectPredicate:
		return gap.Next() == nil
	}
	return true
}

// isDefinite reports whether a noun phrase picks something out, as one before a relative clause without a pronoun mostly does.
func (a *Analysis) isDefinite(phrase []*tree.Node) bool {
	return len(phrase) > 0 && (phrase[0].FirstWord() == "the" || phrase[0].FirstWord() == "all" || lexicon.IndefinitePronouns.Has(phrase[0].FirstWord()))
}

// Ask words a note as a question, since the writer may know better.
func (a *Analysis) Ask(n Note, t Terms) string {
	if n.Kind == FragmentNote {
		if clauses := a.Subordinates(); len(clauses) > 0 && clauses[0].Span == a.Trim(syntax.Span{End: len(a.Classes)}) {
			return "Is this a whole sentence? It reads as a " + t.Subordinate() + " by itself. Does it belong to the sentence before or after?"
		}
		return "Is this a whole sentence? It seems to have no " + t.Main() + ". Who or what is it about, and what happens?"
	}
	second := "“" + a.Text(a.Trim(syntax.Span{Start: n.At, End: min(n.At+3, len(a.Classes))})) + " …”"
	advice := " Would a " + t.FullStop() + ", a semicolon or a conjunction be clearer?"
	if n.Kind == CommaSplice {
		return "Does a new sentence start at " + second + ", with only a comma before it?" + advice
	}
	return "Does a new sentence start at " + second + ", with nothing to join it on?" + advice
}
