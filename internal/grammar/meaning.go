package grammar

import (
	"cmp"
	"slices"
	"strings"

	"github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// A Meaning is what an adverbial says. It is "" where the grammar cannot tell.
type Meaning string

// The meanings.
const (
	Time       Meaning = "time"
	Place      Meaning = "place"
	Direction  Meaning = "direction"
	Recipient  Meaning = "recipient"
	Manner     Meaning = "manner"
	Extent     Meaning = "extent"
	Reason     Meaning = "reason"
	Purpose    Meaning = "purpose"
	Result     Meaning = "result"
	Condition  Meaning = "condition"
	Concession Meaning = "concession"
	Comparison Meaning = "comparison"
)

// Meaning returns what an adverbial phrase, clause or gap says.
func (r *Record) Meaning(n *tree.Node) Meaning {
	if n == nil {
		return ""
	}
	meaning := meaningOf(n)
	if g := r.Gap(n); meaning == "" && g != nil && len(g.StandsFor) == 1 {
		// "It was in Paris that we met", "the day we met".
		if meaning = meaningOf(g.StandsFor[0]); namesTime(g.StandsFor[0]) {
			return Time
		}
		if r.isAdverbGap(n) {
			return cmp.Or(circumstanceNouns[headLemma(g.StandsFor[0])], meaning)
		}
	}
	return meaning
}

func meaningOf(n *tree.Node) Meaning {
	if n.IsClause() && !n.Silent() {
		return clauseMeaning(n)
	}
	if isRecipient(n) {
		return Recipient
	}
	if n.Silent() {
		// "Why" says more surely than its gap's function tag.
		if binder := n.Binder(); isJust(binder, "why", "when") {
			return wordMeaning(binder.FirstWord())
		} else if noun := binder.Child(tree.WHNP); binder.Is(tree.WHPP) && (namesTime(noun) || noun.FirstWord() == "which" && headLemma(noun) == "point") {
			return Time
		} else if n.Is(tree.PP) && lexicon.VerbSelects(lemma(mainVerb(n.Parent)), binder.FirstWord()) {
			// The "on" of "the point on which I insist" names no place.
			return taggedMeaning(n)
		} else if binder.Overt() && wordMeaning(binder.FirstWord()) == Direction && !lexicon.VerbsOfMoving.Has(lemma(mainVerb(n.Parent))) {
			// Nor does the "to" of "the degree to which they differ" name a direction.
			return taggedMeaning(n)
		} else if binder.Overt() {
			return cmp.Or(meaningOfHow(binder), taggedMeaning(n), wordMeaning(binder.HeadWord().Lower))
		}
		return taggedMeaning(n)
	}
	word := n.HeadWord().Lower
	switch {
	case namesState(n):
		return ""
	case taggedMeaning(n) != "":
		return taggedMeaning(n)
	case isTime(n), n.Is(tree.PP) && namesTime(n.Child(tree.NP)):
		return Time
	case wordMeaning(word) == "" && n.Is(tree.ADVP) && strings.HasSuffix(word, "ly") && n.Parent.Is(tree.VP) && n.Previous() != nil:
		return Manner
	}
	return cmp.Or(wordMeaning(word), wordMeaning(n.FirstWord()))
}

// isRecipient accepts the last phrase of "gave it to Jo", and the gap of "to whom did you give it". It rejects that of "got to Rome".
func isRecipient(n *tree.Node) bool {
	verb := lemma(mainVerb(n.Parent))
	return n.Has(tree.DTV) || n.Is(tree.PP) && referent(n).FirstWord() == "to" && lexicon.GivingVerbs.Has(verb) &&
		(!n.Has(tree.DIR, tree.LOC, tree.PRD) || isJust(referent(n).Child(tree.WHNP), "whom"))
}

// meaningOfHow tells "how fast" from "how long", "how often" and "how far", more surely than their gaps' function tags do.
func meaningOfHow(wh *tree.Node) Meaning {
	says := func(words ...string) bool {
		return slices.ContainsFunc(wh.Words(), func(w *tree.Node) bool { return w.IsWord(words...) })
	}
	switch {
	case !wh.Is(tree.WHADVP) || !says("how"):
		return ""
	case says("long", "longer", "frequently", "regularly") || wordMeaning(wh.HeadWord().Lower) == Time:
		return Time
	case says("far", "much", "little"):
		return Extent
	case says("come"):
		return Reason
	}
	return Manner
}

// namesState accepts "in a bad mood" and "on fire" after a linking verb, which say how and not where. It rejects "on the fire".
func namesState(n *tree.Node) bool {
	object := n.Child(tree.NP)
	return n.Is(tree.PP) && isPredicative(n) && object.FirstWord() != "the" && lexicon.NamesState(n.HeadWord().Lower, headLemma(object))
}

func namesTime(n *tree.Node) bool {
	return lexicon.TimeNouns.Has(headLemma(n)) || lexicon.PeriodNouns.Has(headLemma(n))
}

func taggedMeaning(n *tree.Node) Meaning {
	switch {
	case n.Has(tree.TMP):
		return Time
	case n.Has(tree.LOC):
		return Place
	case n.Has(tree.DIR):
		return Direction
	case n.Has(tree.MNR):
		return Manner
	case n.Has(tree.EXT):
		return Extent
	case n.Has(tree.Purpose):
		return Reason
	}
	return ""
}

func wordMeaning(word string) Meaning {
	switch {
	case lexicon.WordsOfTime.Has(word):
		return Time
	case lexicon.WordsOfPlace.Has(word):
		return Place
	case lexicon.WordsOfDirection.Has(word):
		return Direction
	case lexicon.WordsOfReason.Has(word):
		return Reason
	case lexicon.WordsOfCondition.Has(word):
		return Condition
	case lexicon.WordsOfConcession.Has(word):
		return Concession
	case lexicon.WordsOfManner.Has(word):
		return Manner
	}
	return ""
}
