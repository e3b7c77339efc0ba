package empty

import (
	"slices"

	words "github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// A stray is a phrase that hangs from a verb phrase or a clause, but looks as if it belonged to a noun or a
// comparative. A treebank shows where it came from by an NP over a lone NP, and a parser seldom does.
type stray struct {
	*node
	// origins are the ends of the phrases that it may have left, from left to right.
	origins []site
}

// adnominal lists the prepositions that far more often modify a noun than a verb.
var adnominal = []string{"of", "about", "such", "including", "except", "concerning", "regarding", "between"}

// strayLook says what makes a phrase look like a stray, or "". Empty nodes make no difference to it.
func strayLook(n *node) string {
	if !n.parent.is("VP") && !n.parent.isClause() || len(n.overt) == 0 || n.previous() == nil {
		return ""
	}
	switch opener := n.firstLeaf().word; {
	case n.is("PP", "SBAR") && (opener == "than" || opener == "as"):
		return looksComparative
	case n.is("SBAR") && (n.overt[0].is("WHNP", "WHPP") && opener != "what" && opener != "whatever" || opener == "where"):
		return looksRelative
	case n.is("SBAR") && opener == "that":
		return looksContent
	case n.is("SBAR") && n.overt[0].is("S") && n.place > 1:
		return looksUnopened
	case n.is("PP") && (slices.Contains(adnominal, opener) || opener == "with" && n.place == 1 && len(n.parent.overt) == 2):
		return looksAdnominal
	case n.is("VP") && n.place > 1 && n.parent.verb() != nil && !n.parent.verb().isAuxiliary() && !n.parent.isCoordination():
		return looksReduced
	}
	return ""
}

// straysAfter returns the strays that follow a phrase in its clause, with other words between. A personal pronoun has none.
func straysAfter(host *node) (found []*node) {
	if !host.is("NP", "WHNP", "ADJP", "ADVP") || len(host.overt) == 0 || len(host.overt) == 1 && host.head.is("PRP") {
		return nil
	}
	for n, climbed := host, 0; n.parent != nil && climbed < maxClimb; n, climbed = n.parent, climbed+1 {
		for _, phrase := range appendDisplaced(nil, after(n), &node{kind: extraposed}) {
			if strayLook(phrase) != "" && phrase.previous().end > host.end {
				found = append(found, phrase)
			}
		}
		if !n.parent.is("PP", "NP") {
			break
		}
	}
	return found
}

// strays returns those of a tree that are not yet antecedents.
func strays(root *node) (found []stray) {
	root.each(func(host *node) {
		for _, phrase := range straysAfter(host) {
			i := slices.IndexFunc(found, func(s stray) bool { return s.node == phrase })
			if i < 0 {
				i, found = len(found), append(found, stray{node: phrase})
			}
			found[i].origins = append(found[i].origins, site{host, len(host.overt)})
		}
	})
	return found
}

// comparison returns the word of a phrase that calls for "than" or "as", or nil.
func comparison(phrase *node) *node {
	for _, c := range phrase.overt {
		switch {
		case c.is("JJR", "RBR") || c.word == "as" || c.word == "so" || c.word == "same" || c.word == "such":
			return c
		case c.is("ADJP", "QP", "ADVP") || c.is("NP") && c.place == 0:
			if word := comparison(c); word != nil {
				return word
			}
		}
	}
	return nil
}

// belongsToVerb accepts a purpose, an object, and a clause straight after a verb that takes one, as in "We found out who won" and
// "What did he say that she saw?". It rejects those of "Many complained who had waited" and "Genes were identified that matter".
func belongsToVerb(n *node) bool {
	verb := n.previous()
	if verb.is("PRT") {
		verb = verb.previous()
	}
	switch {
	case n.is("NP") && verb.isVerb():
		return verb.end == n.start && n.parent.objects() == 1
	case !n.is("SBAR") || !verb.isVerb() || strayLook(n) == looksComparative:
		return n.is("S") && n.has("PRP")
	case n.at(0).is("WHNP") && n.firstLeaf().word == "that" && (n.parent.voice() == passive || n.parent.objects() > 0):
		return false
	}
	lemma := words.Lemma(verb.word, tree.Label(verb.label))
	return words.TakesQuestion(lemma) || words.ThinkingVerbs.Has(lemma) || words.SayingVerbs.Has(lemma) && n.firstLeaf().word != "who"
}

// staysPut accepts a particle, a lone preposition, a phrase that is marked as an adverbial, a receiver or a predicate, one that its verb selects,
// and the clause of a cleft. None has left a noun.
func staysPut(n *node) bool {
	return n.is("PRT") || n.isStranded() || n.has("LOC", "TMP", "ADV", "DIR", "MNR", "DTV", "PRD") || n.is("PP") && (n.has("PRP") || isSelected(n)) || n.is("SBAR") && isCleft(enclosingClause(n.parent))
}

// isRemark accepts the clause of "The lamp broke, which is a pity", whose "which" may well be all that went before.
// So it does those with "at which point" and "after which". It rejects that of "A lamp broke which was new".
func isRemark(n *node) bool {
	if wh := n.at(0); wh.is("WHPP") {
		return slices.Contains([]string{"after which", "at which point", "at which time", "by which time", "in which case"}, wh.spoken())
	}
	return n.firstLeaf().word == "which" && isAfterComma(n)
}

func isAfterComma(n *node) bool {
	at := slices.Index(n.parent.children, n)
	return at > 0 && n.parent.children[at-1].is(",")
}

// isSelected accepts the last phrase of "A book consists of pages", and rejects that of "A review appeared of my book".
func isSelected(phrase *node) bool {
	verb := phrase.previous()
	if !verb.isVerb() || phrase.parent.voice() == passive {
		return false
	}
	lemma := words.Lemma(verb.word, tree.Label(verb.label))
	return !words.VerbsOfAppearing.Has(lemma) && (phrase.has("CLR") || slices.Contains(words.FrameOf(lemma).Prepositions, phrase.head.word))
}

// placeTrace puts an *ICH* at the likeliest origin of a stray, if it is likely to have one.
func (r *recovery) placeTrace(s stray) {
	if belongsToVerb(s.node) || r.version >= seconded && (staysPut(s.node) || r.context.parsed && isRemark(s.node)) {
		return
	}
	answers := make([]answer, len(s.origins))
	for i := range s.origins {
		r.context.origin(s, i)
		answers[i] = r.ask(r.strayQuestion())
	}
	root := s.node
	for root.parent != nil {
		root = root.parent
	}
	i, chance := likeliestGap(s.origins, answers, root)
	at := s.origins[i]
	if chance <= strayChance {
		r.note(Withheld, at.position(), 1-chance, chance)
		return
	}
	n := silence(s.label, extraposed)
	at.insert(n)
	record(n, answers[i], chance)
	n.head.linkTo(s.node)
	n.head.evidence.LinkMargin, n.head.evidence.LinkStumps = answers[i].margin, answers[i].stumps
	r.note(Placed, at.position(), chance, 1-chance)
}

// extrapose links a phrase to a new *ICH* at the end of the one that it has left.
func extrapose(phrase, origin *node) {
	gap := silence(phrase.label, extraposed)
	site{origin, len(origin.overt)}.insert(gap)
	gap.head.linkTo(phrase)
}
