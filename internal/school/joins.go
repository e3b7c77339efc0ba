package school

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// unjoined returns the tokens at which a second sentence seems to start, with at most a comma before it.
// The parser must hang such a sentence somewhere, so this looks past the tree: first at its clauses,
// and then at subjects and verbs for which it has found no clause.
func (a *Analysis) unjoined() []int {
	free := slices.DeleteFunc(slices.Clone(a.Clauses), func(c *Clause) bool { return c.Source.IsGapped() || !a.standsFree(c) })
	slices.SortFunc(free, func(c, d *Clause) int { return c.FirstVerb[0] - d.FirstVerb[0] })
	var starts []int
	for i := 1; i < len(free); i++ {
		at := a.opening(free[i], free[i-1].FirstVerb[0])
		if listed := a.before(at).IsWord(",") && a.isList(free[i-1:]); !listed && !a.isJoined(at) {
			starts = append(starts, at)
		}
	}
	if len(starts) > 0 {
		return starts
	}
	for _, stray := range []func(*tree.Node) int{a.strayClause, a.straySubject, a.strayVerb} {
		for _, n := range a.Record.Nodes {
			if at := stray(n); at > 0 {
				return []int{at}
			}
		}
	}
	return nil
}

// isList accepts clauses that open with "I came, I saw, and I won": alike in tense or subject, up to an "and" or "or".
func (a *Analysis) isList(clauses []*Clause) bool {
	for i, c := range clauses[1:] {
		before := clauses[i]
		sameSubject := c.Source.Subject.FirstWord() == before.Source.Subject.FirstWord()
		if !sameSubject && c.Source.Tense != before.Source.Tense {
			return false
		}
		if at := a.opening(c, before.FirstVerb[0]); a.isJoined(at) {
			const fewWords = 5
			short := !slices.ContainsFunc(clauses[:i+2], func(c *Clause) bool { return c.End-c.Start > fewWords })
			return a.Record.Words[at-1].IsWord("and", "or") && (sameSubject || short || a.Record.Words[at-2].IsWord(","))
		}
	}
	return false
}

func isFinite(word *tree.Node) bool { return word != nil && word.Label.IsFinite() }

// finiteVerb returns the verb with which a verb phrase starts, if that is finite.
func finiteVerb(phrase *tree.Node) *tree.Node {
	if verb := tree.First(phrase.Words(), (*tree.Node).IsVerb); phrase.Is(tree.VP) && isFinite(verb) {
		return verb
	}
	return nil
}

// strayClause finds a clause that the tree has set beside another, where one of the two is not counted since it
// lacks a subject or a tense: "we left" in "Went home we left". It returns the token at which it starts, or 0.
func (a *Analysis) strayClause(n *tree.Node) int {
	second, first := a.ClauseAt(n), a.ClauseAt(n.Previous())
	if first == nil || second == nil || !second.Independent || !first.Independent || a.counts(first) == a.counts(second) ||
		len(first.Verbs()) == 0 || len(second.Verbs()) == 0 || !first.Finite || !second.Subject.Overt() ||
		second.Tag || a.reports(first) || a.reports(second) || a.isJoined(n.Span.Start) || second.Verbs()[0].Is(tree.VBG, tree.TO) {
		return 0
	}
	return n.Span.Start
}

// straySubject finds a second subject that the tree has put in one clause, with a finite verb of its own:
// "they" in "He held the door, they moved on". It returns the token at which that sentence starts, or 0.
func (a *Analysis) straySubject(n *tree.Node) int {
	if !n.Has(tree.SBJ) || !n.Overt() || a.Record.Role(n) == grammar.Subject {
		return 0
	}
	phrase := tree.First(n.After(), tree.Labelled(tree.VP))
	first := tree.Last(n.Before(), func(m *tree.Node) bool { return m.Is(tree.VP) || m.IsVerb() })
	if finiteVerb(phrase) == nil || first == nil || a.takesClause(phrase.HeadWord()) && len(phrase.Words()) <= 2 && n.Previous() != first {
		return 0
	}
	between := n.Parent.Children[first.Place+1 : n.Place]
	if slices.ContainsFunc(between, func(m *tree.Node) bool {
		return m.Is(tree.CC, tree.IN) || m.IsWh() || lexicon.Coordinators.Has(m.FirstWord()) || m.IsPunctuation() && !m.IsWord(",")
	}) {
		return 0
	}
	if comma := tree.First(between, tree.Labelled(tree.Comma)); comma != nil && comma.Span.Start == first.Span.End {
		return comma.Span.End
	}
	return n.Span.Start
}

// strayVerb finds a finite verb phrase that has no subject, follows a main verb, and is not joined to it:
// "carried" in "Bill was with Edna Anansi carried the stories". It returns the token at which its subject may start, or 0.
func (a *Analysis) strayVerb(phrase *tree.Node) int {
	verb := finiteVerb(phrase)
	if verb == nil || phrase.Parent.Is(tree.VP) && finiteVerb(phrase.Parent) == verb || phrase.Parent.IsClause() && phrase.Parent.Child(tree.VP) == phrase {
		return 0
	}
	words := a.Record.Words
	earlier := tree.Last(words[:verb.Span.Start], isFinite)
	if earlier == nil || !a.followsMain(verb) {
		return 0
	}
	subject := tree.Last(words[:verb.Span.Start], func(w *tree.Node) bool { return !w.Is(tree.RB) })
	if !subject.IsNoun() && !subject.Is(tree.PRP, tree.DT, tree.CD) {
		return 0
	}
	start := subject.Span.Start
	if sister := phrase.Previous(); sister.Is(tree.NP) {
		start = sister.Span.Start
	}
	if slices.ContainsFunc(words[earlier.Span.End:verb.Span.Start], func(w *tree.Node) bool {
		return w.IsPunctuation() && !w.IsWord(",") || w.IsWord("that") || a.Classes[w.Span.Start] == Conjunction && !w.Parent.Is(tree.NP)
	}) {
		return 0
	}
	return start
}

// followsMain reports whether the verb of a main clause comes before a word.
func (a *Analysis) followsMain(word *tree.Node) bool {
	return slices.ContainsFunc(a.Mains(), func(c *Clause) bool { return c.FirstVerb[0] < word.Span.Start })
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

// before returns the token before another, past any reference that follows a comma: the comma of "It rained,[4] we left".
func (a *Analysis) before(at int) *tree.Node {
	if mark := tree.Last(a.Record.Words[:at], func(w *tree.Node) bool { return !w.Is(tree.NFP) }); mark.Is(tree.Comma) {
		return mark
	}
	return a.Record.Words[at-1]
}

// isJoined reports whether a conjunction or a mark stronger than a comma stands at the start of a clause, give or take an adverb.
func (a *Analysis) isJoined(at int) bool {
	words := a.Record.Words
	if lexicon.Coordinators.Has(words[at-1].Lower) || words[at].IsPunctuation() || a.coordinates(words[at]) {
		return true
	}
	for at > 1 && (words[at-1].IsWord(",") || words[at-1].Is(tree.NFP) && a.before(at).IsWord(",") || words[at-1].Is(tree.RB, tree.UH) && a.Classes[at-1] != Conjunction) {
		at--
	}
	return words[at-1].IsPunctuation() && !words[at-1].IsWord(",") || a.Classes[at-1] == Conjunction
}

// isIntroduced accepts a clause that opens with "because", "once", "who", "everywhere" or the like.
func isIntroduced(c *grammar.Clause) bool {
	hasOpening := c.Node.Is(tree.SBAR) && c.Body != nil && c.Node.Span.Start < c.Body.Span.Start
	return len(c.Markers) > 0 || c.Wh.Overt() && !c.Independent || hasOpening || c.Node.Previous().Is(tree.IN)
}

// standsFree reports whether a clause could be a sentence, and nothing round it calls for one.
func (a *Analysis) standsFree(c *Clause) bool {
	source, whole := c.Source, c.Source.Whole()
	switch {
	case a.isDemonstrative(source):
		return true
	case isIntroduced(source), a.reports(source), a.interrupts(source):
		return false
	case c.Kind == Main:
		return !isIntroduced(whole)
	case !source.Subject.Overt(), source.Inverted:
		return false
	case source != whole && source.Parent.Conjuncts[0] != source:
		// Within a subordinate clause, too, one clause cannot simply follow another.
		return source.Parent.Body.Child(tree.CC) == nil && a.followsMain(source.Subject)
	case isIntroduced(whole), whole.Meaning == grammar.Result, a.endsCleft(whole):
		return false
	case whole.Wh != nil:
		return !a.isLikelyRelative(whole)
	}
	return !a.isCalledFor(whole)
}

// endsCleft accepts the last clauses of "It's me you want" and "It was there we met". It rejects that of "It was Jo she left".
func (a *Analysis) endsCleft(c *grammar.Clause) bool {
	return c.Kind == syntax.Cleft && (!c.Modified[0].IsNominal() || c.Wh != nil && a.isLikelyGap(c.Wh.Trace.Up()))
}

// isDemonstrative accepts a relative clause whose "that" is more likely the subject of a new sentence, since it
// has no noun to agree with: "I have two children that's right", "We slipped inside that helps".
func (a *Analysis) isDemonstrative(c *grammar.Clause) bool {
	start := c.Node.Span.Start
	if c.Kind == syntax.Cleft || c.Wh.FirstWord() != "that" || c.Subject.Overt() || start == 0 || !a.followsMain(c.Node) || c.Node.Span.End < a.wordsOf(a.Record.Nodes[0].Span).End {
		return false
	}
	before, verb := a.Record.Words[start-1], c.Verbs()[0]
	switch {
	case verb.Is(tree.VBP), verb.IsWord("were"), lexicon.IndefinitePronouns.Has(before.Lower):
		return false
	case verb.IsWord("'s") && a.Record.Lemma(c.Verb) == "be" && !c.Passive && !c.Progressive:
		return true
	case len(c.Modified) == 0:
		return !before.IsNoun() && !before.Is(tree.CD)
	}
	return verb.Is(tree.VBZ) && len(c.Modified) == 1 && c.Modified[0].HeadWord() == before && before.Is(tree.NNS) && !c.Modified[0].Parent.Parent.Is(tree.PP)
}

// reports accepts "she said" and "I think" when a mark sets them off from the words that they report.
func (a *Analysis) reports(c *grammar.Clause) bool {
	word := c.Verb
	if c.SubjectPredicate.Is(tree.ADJP) && (c.Node.Parent.Is(tree.PRN) || c.Subject.FirstWord() == "i") {
		word = c.SubjectPredicate.HeadWord()
	}
	if !a.takesClause(word) || c.DirectObject != nil || c.Completion.Overt() || c.Phrase.Find(isThatClause) != nil {
		return false
	}
	if c.Completion != nil || c.Inverted || c.Node.Parent.Is(tree.PRN) {
		return true
	}
	span, words := a.wordsOf(c.Node.Span), a.Record.Words
	setOff := span.Start > 0 && words[span.Start-1].IsPunctuation() || span.Start == 0 && span.End < len(words) && words[span.End].IsPunctuation()
	return setOff && span.End-span.Start <= 4 && c.Negation == nil
}

func isThatClause(n *tree.Node) bool {
	return n.Is(tree.SBAR) && n.Overt() && len(n.Source.Functions) == 0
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
	if start > 0 && a.before(start).IsWord(",") {
		before = before[:a.before(start).Span.Start]
	}
	if len(before) == 0 {
		return a.takesClause(c.Selector)
	}
	last := before[len(before)-1]
	if a.takesClause(last) && (len(before) == start || c.Parent == nil || c.Parent.Negation == nil) || last.Is(tree.IN) && last.Parent.Is(tree.PP) ||
		last.IsWord("time") && last.Previous().IsWord("high", "about") ||
		len(before) > 1 && before[len(before)-2].IsWord("thank") && (lexicon.Powers.Has(last.Lower) || last.IsWord("heavens")) ||
		a.Record.Lemma(last) == "be" && (len(before) == start || c.Node.Has(tree.PRD)) {
		return true
	}
	// A hearer, a particle or an adverb may come between: "told the boy it was late", "found out it was late", "knew well it was late".
	previous := c.Node.Previous()
	if previous.Is(tree.PRT) && a.Record.Lemma(previous.Previous()) == "turn" && last.IsWord("out") {
		return true
	}
	if previous.Is(tree.ADVP) && a.Record.Meaning(previous) != grammar.Time && a.Record.Meaning(previous) != grammar.Place && previous.Previous() == c.Selector {
		return lexicon.ThinkingVerbs.Has(a.Record.Lemma(c.Selector)) || lexicon.VerbsOfRealising.Has(a.Record.Lemma(c.Selector))
	}
	return a.takesClause(c.Selector) && previous.Previous() == c.Selector &&
		(previous.Is(tree.PRT) || lexicon.TellingVerbs.Has(a.Record.Lemma(c.Selector)) || previous.Is(tree.PP) && previous.FirstWord() == "to")
}

// isLikelyRelative accepts "the book I read" and "the day I left", but not "I saw Jo she left" or "I fed the cat it purred".
func (a *Analysis) isLikelyRelative(c *grammar.Clause) bool {
	start := c.Node.Span.Start
	if start == 0 {
		return false
	}
	before := a.Record.Words[start-1]
	if !a.followsMain(c.Node) || lexicon.IndefinitePronouns.Has(before.Lower) && c.Modal != nil {
		// "We did everything we could."
		return true
	}
	gap := c.Wh.Trace.Up()
	if !before.Is(tree.Comma) && gap.Up().Is(tree.PP) && a.Record.Role(gap) == grammar.PrepositionObject {
		// No sentence of its own ends as "some people Jo wanted to work for" does.
		return true
	}
	if before.Is(tree.Comma, tree.PRP, tree.NNP) || c.Modified != nil && c.Modified[0].Child(tree.PRPS) != nil {
		return false
	}
	if gap.Is(tree.NP) && a.isLikelyGap(gap) && (c.Subject.HeadWord().Is(tree.PRP) || a.isDefinite(c.Modified)) {
		return true
	}
	// "last night" and "this way" are complete, but "every time" and "in case" are not.
	noun, complete := a.Record.Lemma(before), lexicon.PeriodWords.Has(before.Previous().FirstWord())
	return noun == "time" || noun == "case" || !complete && (lexicon.PeriodNouns.Has(noun) || lexicon.CircumstanceNouns.Has(noun) || lexicon.ClauseNouns.Has(noun))
}

// isLikelyGap accepts the place after "read" in "the book I read", but not after "looked" or "like Jo".
func (a *Analysis) isLikelyGap(gap *tree.Node) bool {
	if gap == nil {
		return false
	}
	p := a.Record.Clause(gap).PredicateAt(gap)
	verb := a.Record.Lemma(p.Verb)
	switch a.Record.Role(gap) {
	case grammar.Adverbial, grammar.Modifier:
		return false
	case grammar.Subject:
		return p.To == nil
	case grammar.DirectObject, grammar.IndirectObject:
		second := p.IndirectObject != nil || p.Passive
		return !lexicon.FrameOf(verb).Intransitive && (!second || lexicon.GivingVerbs.Has(verb)) &&
			!(p.Completion.Overt() && lexicon.SubjectControlVerbs.Has(verb))
	case grammar.SubjectPredicate:
		return gap.Next() == nil || gap.Next().Next() == nil && a.Record.Meaning(gap.Next()) == grammar.Time && len(gap.Next().Words()) == 1
	}
	return gap.Parent.Is(tree.PP)
}

// isDefinite reports whether a noun phrase picks something out, as one before a relative clause without a pronoun mostly does.
func (a *Analysis) isDefinite(phrase []*tree.Node) bool {
	return len(phrase) > 0 && (slices.Contains([]string{"the", "all", "every"}, phrase[0].FirstWord()) || lexicon.IndefinitePronouns.Has(phrase[0].FirstWord()))
}
