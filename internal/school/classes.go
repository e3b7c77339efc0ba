package school

import (
	"slices"
	"strings"

	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// A Class is a word class, or part of speech.
type Class string

// The classes.
const (
	Noun          Class = "noun"
	Pronoun       Class = "pronoun"
	MainVerb      Class = "verb"
	AuxiliaryVerb Class = "auxiliary verb"
	Adjective     Class = "adjective"
	Adverb        Class = "adverb"
	Determiner    Class = "determiner"
	Preposition   Class = "preposition"
	Conjunction   Class = "conjunction"
	Interjection  Class = "interjection"
	InfinitiveTo  Class = "infinitive marker"

	// Tokens that are not words of any class.
	PossessiveEnding Class = "possessive ending"
	Punctuation      Class = "punctuation"
	Other            Class = "other"
)

// Classes lists the classes of words.
var Classes = []Class{Noun, Pronoun, MainVerb, AuxiliaryVerb, Adjective, Adverb, Determiner, Preposition, Conjunction, Interjection, InfinitiveTo}

func (a *Analysis) classes() []Class {
	classes := make([]Class, len(a.Record.Words))
	for i, word := range a.Record.Words {
		if c := word.Compound(); c != nil && !word.Is(tree.HYPH, tree.SYM) {
			classes[i] = a.classOfCompound(c)
		} else {
			classes[i] = a.classOf(word)
		}
	}
	return classes
}

func (a *Analysis) classOfCompound(c *tree.Compound) Class {
	switch c.Tag {
	case tree.NN:
		return Noun
	case tree.JJ:
		return Adjective
	case tree.RB:
		return Adverb
	}
	return a.classOf(c.Head)
}

func (a *Analysis) classOf(w *tree.Node) Class {
	r := a.Record
	inNounPhrase := w.Parent.Is(tree.NP, tree.WHNP, tree.NML)
	beforeNoun := inNounPhrase && w.Place < w.Parent.Head().Place && r.Role(w) != grammar.Conjunct
	switch {
	case w.IsPunctuation():
		return Punctuation
	case w.Is(tree.POS):
		return PossessiveEnding
	case w.Is(tree.NN, tree.DT) && w.Parent.Is(tree.SBAR) && w.Place > 0:
		// "in case", "on the condition that"
		return Conjunction
	case grammar.OpensPair(w), a.leadsConjunction(w):
		return Conjunction
	case isReciprocal(w.Parent):
		return Pronoun
	case w.Is(tree.PRPS, tree.WPS) && inNounPhrase && len(w.Parent.Children) == 1 && !w.Parent.Next().Is(tree.VP, tree.CC):
		// "Whose is this?", but not "his leaving" or "his and her coats"
		return Pronoun
	case w.IsWord("yesterday", "today", "tonight", "tomorrow") && len(w.Parent.Children) == 1 && r.Role(w.Parent) == grammar.Adverbial:
		return Adverb
	case w.Is(tree.PRPS, tree.WPS, tree.PDT, "Det", "D"),
		beforeNoun && (w.Is(tree.DT, tree.WDT, tree.WP, tree.CD) || lexicon.Quantifiers.Has(w.Lower) || w.IsWord("such")):
		return Determiner
	case w.IsWord("the", "a", "an") && w.Is(tree.DT):
		return Determiner
	case lexicon.Quantifiers.Has(w.Lower) && w.Is(tree.JJ, tree.JJR, tree.JJS) && !inNounPhrase:
		return classOfQuantifier(w)
	case w.IsWord("both", "each") && w.Is(tree.RB), a.countsSubject(w):
		// "They both left."
		return Pronoun
	case w.Parent.Is(tree.CONJP) && !w.Is(tree.CC):
		return classInConjunction(w)
	case w.Is(tree.IN, tree.TO) && w.Parent.Is(tree.ADVP) && w.Next().Is(tree.NP) && (w.Next().HeadWord().IsNoun() || w.Next().HeadWord().Is(tree.PRP)):
		// "Back to its place."
		return Preposition
	case w.Is(tree.PRP, tree.WP, tree.WDT, tree.EX), lexicon.IndefinitePronouns.Has(w.Lower),
		inNounPhrase && (w.Is(tree.DT) || lexicon.Quantifiers.Has(w.Lower) || w.IsWord("one")):
		return Pronoun
	case w.Is(tree.FW) && w.IsWord("a.m.", "p.m.", "am", "pm", "etc.", "etc"):
		return Adverb
	case w.IsNoun(), w.Is(tree.ADD), w.Is(tree.CD) && inNounPhrase, w.Is(tree.VBG) && inNounPhrase && !beforeNoun:
		return Noun
	case w.Is(tree.DT, tree.CD):
		return Determiner
	case w.Is(tree.JJ, tree.JJR, tree.JJS, "Adj", "A"), w.Is(tree.VBG, tree.VBN) && (beforeNoun || w.Parent.Is(tree.ADJP)):
		return Adjective
	case r.IsAuxiliary(w), a.echoes(w):
		return AuxiliaryVerb
	case w.Parent.Is(tree.PP, tree.WHPP) && (w.Is(tree.IN, tree.TO) || w.IsVerb()), w.Is("P"):
		return Preposition
	case w.IsVerb():
		return MainVerb
	case w.Is(tree.TO):
		return InfinitiveTo
	case w.Is(tree.CC, "Conj"), w.Parent.Is(tree.SBAR), w.Is(tree.WRB) && a.subordinates(w), a.coordinates(w):
		return Conjunction
	case w.Is(tree.RB, tree.RBR, tree.RBS, tree.RP, tree.WRB, "Adv"), w.Is(tree.IN) && w.Parent.Is(tree.ADVP, tree.PRT, tree.QP):
		return Adverb
	case w.Is(tree.IN):
		return Preposition
	case w.Is(tree.UH):
		return Interjection
	}
	return Other
}

// countsSubject accepts the "all" of "They have all left", and rejects that of "It is all done".
func (a *Analysis) countsSubject(w *tree.Node) bool {
	n, c := w, a.Record.Clause(w)
	if w.Parent.Is(tree.ADVP) && len(w.Parent.Children) == 1 {
		n = w.Parent
	}
	if !w.IsWord("all") || !n.Next().Is(tree.VP) || c == nil {
		return false
	}
	head := a.Record.Filler(c.Subject).HeadWord()
	return head.Is(tree.NNS, tree.NNPS) || head.IsWord("we", "us", "you", "they", "them")
}

// classInConjunction takes "not only" and "as well as" for conjunctions, but not the "not even" or "instead of" that the treebank brackets with them.
func classInConjunction(w *tree.Node) Class {
	switch words := w.Parent.Words(); {
	case words[0].IsWord("instead", "along"):
		return Preposition
	case w.IsWord("then", "even"), w.IsWord("not") && !w.Next().HeadWord().IsWord("only", "just", "merely", "simply"):
		return Adverb
	}
	return Conjunction
}

// classOfQuantifier tells "how many red legs" from "too many of us", "much better" and "more than two".
func classOfQuantifier(w *tree.Node) Class {
	next := w.Next()
	if next.Is(tree.JJ, tree.JJR, tree.RB, tree.RBR, tree.VBN) && !lexicon.Quantifiers.Has(next.Lower) || next.IsWord("than") && w.Parent.Is(tree.QP) {
		return Adverb
	}
	for n := w.Parent; n.Is(tree.WHADJP, tree.ADJP, tree.QP); n = n.Parent {
		if n.Parent.IsNominal() && tree.First(n.After(), func(m *tree.Node) bool { return m.IsNoun() || m.Is(tree.NML) }) != nil {
			return Determiner
		}
	}
	if w.Parent.Is(tree.ADVP, tree.WHADVP) {
		return Adverb
	}
	return Pronoun
}

// leadsConjunction accepts the first words of "even though it rained" and "as soon as it rained".
func (a *Analysis) leadsConjunction(word *tree.Node) bool {
	return slices.ContainsFunc(a.Record.Clauses, func(c *grammar.Clause) bool {
		at := word.Span.Start
		return c.Opening <= at && at < c.Node.Span.Start ||
			at == c.Opening && word.IsWord("even") && len(c.Markers) > 0 && c.Markers[len(c.Markers)-1].IsWord("though", "if")
	})
}

func isReciprocal(phrase *tree.Node) bool {
	return phrase.Span.End-phrase.Span.Start == 2 && lexicon.IsReciprocal(tree.Fold(phrase.Text()))
}

// echoes accepts the "do" or "have" that stands for an earlier verb in "didn't she?" and "so does he".
func (a *Analysis) echoes(word *tree.Node) bool {
	c := a.Record.Clause(word)
	return c != nil && c.Inverted && c.Verb == word && len(c.Auxiliaries) == 0 && c.DirectObject == nil &&
		slices.Contains([]string{"do", "have"}, a.Record.Lemma(word))
}

// subordinates accepts "when" in "we left when it rained", but not in "when did it rain?" or "I know when it rained".
func (a *Analysis) subordinates(word *tree.Node) bool {
	c := a.Record.Clause(word)
	return c != nil && len(word.Parent.Children) == 1 && !c.Independent && a.kindOf(c) == AdverbialClause
}

// TagFor returns the Penn tag that a token most likely has if it is of one of [Classes].
func (a *Analysis) TagFor(token int, c Class) tree.Label {
	lower := a.Record.Words[token].Lower
	if a.Classes[token] == c {
		return a.Record.Words[token].Label
	}
	inflected := func(tag tree.Label, ending string) bool {
		return strings.HasSuffix(lower, ending) && lexicon.Lemma(lower, tag) != lower
	}
	switch {
	case c == Noun && inflected(tree.NNS, "s"):
		return tree.NNS
	case c == Pronoun && strings.HasPrefix(lower, "wh"):
		return tree.WP
	case c == Determiner && lexicon.Possessives.Has(lower):
		return tree.PRPS
	case c == Conjunction && !lexicon.Coordinators.Has(lower):
		return tree.IN
	case c == MainVerb, c == AuxiliaryVerb:
		return a.verbTag(token, c)
	}
	return map[Class]tree.Label{
		Noun: tree.NN, Pronoun: tree.PRP, Adjective: tree.JJ, Adverb: tree.RB, Determiner: tree.DT,
		Preposition: tree.IN, Conjunction: tree.CC, Interjection: tree.UH, InfinitiveTo: tree.TO,
	}[c]
}

// verbTag goes by the word's ending, and then by any auxiliary before it.
func (a *Analysis) verbTag(token int, c Class) tree.Label {
	word, before := a.Record.Words[token].Lower, a.Record.Words[:token]
	helper := tree.Last(before, func(w *tree.Node) bool { return w.IsVerb() || w.Is(tree.TO) })
	helped := a.Record.Lemma(helper) == "be" || a.Record.Lemma(helper) == "have"
	inflected := func(tag tree.Label) bool { return lexicon.Lemma(word, tag) != word }
	switch {
	case strings.HasSuffix(word, "ing") && inflected(tree.VBG):
		return tree.VBG
	case strings.HasSuffix(word, "s") && inflected(tree.VBZ) && word != "was":
		return tree.VBZ
	case c == AuxiliaryVerb && !lexicon.PrimaryVerbs.Has(lexicon.Lemma(word, tree.VBD)):
		return tree.MD
	case inflected(tree.VBN) && helped:
		return tree.VBN
	case inflected(tree.VBD):
		return tree.VBD
	case token == 0 || helper.Is(tree.TO, tree.MD) || a.Record.Lemma(helper) == "do":
		return tree.VB
	}
	return tree.VBP
}
