package slip

import (
	"github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

func (w word) lemma() string { return lexicon.Lemma(w.text(), w.tag()) }

func (w word) isFullVerb() bool {
	return w.tag().IsVerb() && !w.tagged(tree.MD) && w.lemma() != "be"
}

// awaitsObject accepts the verb "forgot", and rejects "went" and "forgotten".
func (w word) awaitsObject() bool {
	verb := w.lemma()
	return !w.tagged(tree.VBN) && !lexicon.VerbsOfMoving.Has(verb) && !lexicon.FrameOf(verb).Intransitive
}

func (w word) isSubjectPronoun() bool { return w.is("i", "he", "she", "we", "they") }

// followsComparative accepts "more books then I do". It rejects "was younger then", "ate more, then left" and "if it is bigger then stop".
func followsComparative(w word) bool {
	isComparative := func(c word) bool { return c.tagged(tree.JJR, tree.RBR) && !c.is("later", "earlier") || c.is("rather") }
	degree := w.before(func(c word) bool {
		return isComparative(c) || c.isBreak() || c.is("than") || c.tagged(tree.CC, tree.WRB) || c.tagged(tree.PRP) && c.next().tag().IsVerb()
	})
	next := w.next()
	switch {
	case !isComparative(degree), next.isBreak(), next.tagged(tree.CC, tree.WRB), next.is("that", "because", "as"),
		w.previous().is("by", "since", "until", "back", "even"),
		w.after(func(c word) bool { return c.is("than") }).exists(),
		degree.before(func(c word) bool { return c.is("if") }).exists():
		return false
	}
	return degree.at == w.at-1 || degree.is("rather") || degree.at >= w.at-3 && w.previous().tagged(tree.JJ, tree.RB, tree.NN, tree.NNS)
}

// possessesNothing accepts "their is" and "went their on Sunday". It rejects "their will" and "their on-line shop".
func possessesNothing(w word) bool {
	next := w.next()
	if next.next().tagged(tree.HYPH) {
		return false
	}
	return !next.exists() || next.is(".", ",", "?", "!", "a", "an", "the", "any", "at", "in", "on", "for", "with", "to", "by", "until", "before") ||
		next.tagged(tree.RB) && next.next().is(".", "?", "!") || next.tagged(tree.PRP) ||
		next.is("'s", "is", "was", "are", "were", "where", "seems", "seemed") ||
		next.is("will", "might", "must", "would", "can", "could", "should", "has", "have", "had") && next.next().is("be", "been", "not", "n't")
}

// nounAfter returns the common noun that follows a word and any adjectives, or a word that does not exist.
func nounAfter(w word) word {
	if noun := w.after(func(c word) bool { return !c.tagged(tree.JJ, tree.JJS) }); noun.tagged(tree.NN, tree.NNS) && !w.next().isQuantity() {
		return noun
	}
	return word{}
}

func (w word) isQuantity() bool {
	return lexicon.Quantifiers.Has(w.text()) || lexicon.IndefinitePronouns.Has(w.text())
}

// opensNounPhrase accepts "forgot there coats", "with there friends" and "There dog barked".
// It rejects "went there last year", "is there milk", "out there people" and "here and there water shone".
func opensNounPhrase(w word) bool {
	if w.next().is("own") {
		return true
	}
	noun, previous := nounAfter(w), w.previous()
	isTime := lexicon.TimeNouns.Has(noun.lemma()) || lexicon.PeriodNouns.Has(noun.lemma())
	// "side by side"
	isPaired := noun.next().next().text() == noun.text()
	if !noun.exists() || isTime || isPaired {
		return false
	}
	switch {
	case previous.tagged(tree.IN, tree.TO):
		return !previous.is("out", "over", "up", "down", "from", "in", "on", "under", "around", "round", "near") || noun.next().isBreak()
	case previous.isFullVerb():
		return previous.awaitsObject()
	}
	opensClause := !previous.exists() || previous.tagged(tree.CC) && noun.tagged(tree.NN) && !previous.previous().is("here")
	return opensClause && noun.next().tag().IsFinite()
}

// opensObject accepts "We took are dog" and "Are dog is old". It rejects "What we took are dogs".
func opensObject(w word) bool {
	previous, noun := w.previous(), nounAfter(w)
	if !previous.exists() {
		return noun.next().is("is", "was", "are", "were", "has", "had")
	}
	mayBeSubject := func(c word) bool {
		return c.tagged(tree.NNS, tree.NNPS, tree.WP, tree.WDT, tree.WRB, tree.CC) || c.is("all", "those", "ones")
	}
	return (previous.isFullVerb() || previous.tagged(tree.IN, tree.TO)) && !previous.is("as", "than", "that") && noun.exists() &&
		w.before(func(c word) bool { return c.tag().IsFinite() }).exists() && !w.before(mayBeSubject).exists()
}

// isDegree accepts "was to cold to swim" and "ate to many sweets". It rejects "from bad to worse", "is to clean it" and "seemed to many people".
func isDegree(w word) bool {
	next, previous := w.next(), w.before(func(c word) bool { return !c.is("not", "n't", "just", "much", "far", "way", "also", "still") })
	isLinked := previous.tag().IsVerb() && lexicon.LinkingVerbs.Has(previous.lemma())
	switch after := next.next(); {
	case next.is("much"):
		return after.isBreak() || after.is("to", "for") || isLinked || previous.isFullVerb() && !lexicon.VerbSelects(previous.lemma(), "to")
	case next.is("many"):
		isCounted := isLinked && previous.before(func(c word) bool { return c.tagged(tree.EX) }).exists()
		return after.tagged(tree.NNS) && (isCounted || !isLinked && previous.isFullVerb() && previous.awaitsObject() && !lexicon.VerbSelects(previous.lemma(), "to"))
	default:
		return isLinked && next.tagged(tree.JJ, tree.RB) && (after.isBreak() || after.is("to", "for") || after.tagged(tree.CC))
	}
}

// isAfterthought accepts "I like it, to." It rejects "I want to."
func isAfterthought(w word) bool { return w.previous().is(",") && w.next().is(".", ",", "!", "?") }

// followsSubject accepts "I new it". It rejects "Is she new here?".
func followsSubject(w word) bool {
	subject := w.before(func(c word) bool { return !c.is("never", "always", "already") })
	return subject.isSubjectPronoun() && subject.before(func(c word) bool { return !c.is("not", "n't") }).lemma() != "be"
}

// isInfinitive accepts "can here the birds" and "to here from you". It rejects "can here be seen" and "from there to here".
func isInfinitive(w word) bool {
	verb, next := w.before(func(c word) bool { return !c.is("not", "n't", "nt") }), w.next()
	hasObject := next.tagged(tree.DT, tree.PRP, tree.PRPS, tree.WP) || next.is("from", "about", "that") || lexicon.IndefinitePronouns.Has(next.text())
	return hasObject && (verb.tagged(tree.MD) || verb.at < w.at-1 && verb.lemma() == "do" ||
		verb.is("to") && (verb.previous().tagged(tree.JJ) || lexicon.FrameOf(verb.previous().lemma()).Infinitive) && !verb.previous().is("close", "next"))
}

// followsMotion accepts "walked threw the wood". It rejects "The boy who ran threw the ball".
func followsMotion(w word) bool {
	verb := w.previous()
	return verb.tag().IsVerb() && (lexicon.VerbsOfMoving.Has(verb.lemma()) || verb.lemma() == "look") &&
		!verb.before(func(c word) bool { return c.tagged(tree.WP, tree.WDT) }).exists()
}

// opensQuestion accepts "know weather he came" and "weather or not". It rejects "In bad weather he stays in".
func opensQuestion(w word) bool {
	next, verb := w.next(), w.before(func(c word) bool { return !c.is("me", "him", "her", "us", "them") })
	return next.is("or") && next.next().is("not") && !next.next().next().isBreak() ||
		(verb.tag().IsVerb() && lexicon.TakesQuestion(verb.lemma()) || verb.is("sure")) && next.tagged(tree.PRP, tree.DT, tree.TO, tree.PRPS, tree.EX, tree.NNP)
}

// asksForPlace accepts "Were is it?" and "know were he lives". It rejects "Were it so" and "I would go, were he here".
func asksForPlace(w word) bool {
	previous, next := w.previous(), w.next()
	return previous.isBreak() && next.is("is", "are", "was", "do", "does", "did", "can", "will", "has", "have", "'s") && !previous.is(",") ||
		previous.tag().IsVerb() && lexicon.TakesQuestion(previous.lemma()) && next.isSubjectPronoun()
}

// followsPluralSubject accepts "They where late" and "There where two". It rejects "Are we where we began?".
func followsPluralSubject(w word) bool {
	subject := w.previous()
	if subject.is("there", "their") {
		return subject.at == 0 && (w.next().isQuantity() || w.next().tagged(tree.CD, tree.NNS, tree.JJR))
	}
	return subject.is("we", "they") && subject.previous().lemma() != "be" && !subject.previous().tagged(tree.MD)
}

// isDenied accepts "don't no why". It rejects "could no longer see" and "Don't! No!".
func isDenied(w word) bool {
	return w.previous().is("n't", "nt") && w.previous().previous().lemma() == "do" && !w.next().tag().IsNoun() && !w.next().tagged(tree.JJ, tree.JJR, tree.RBR)
}
