package empty

import (
	"math"
	"slices"

	words "github.com/lacuna/lacuna/internal/lexicon"
)

// parasiteHosts returns the adjuncts within a filler's clause, such as "without reading", that may have a gap of
// their own only if the clause has one too.
func parasiteHosts(s scope) []*node {
	return s.gerundsAfter("without", "before", "after", "while", "despite")
}

func (s scope) gerundsAfter(openers ...string) (adjuncts []*node) {
	if !s.filler.is("WHNP") {
		return nil
	}
	for _, at := range s.sites {
		n := at.host
		if clause := n.child("S"); at.place == 0 && clause != nil && clause.form() == gerund && n.is("PP", "SBAR") && n.parent.is("VP") &&
			slices.Contains(openers, n.firstLeaf().word) {
			adjuncts = append(adjuncts, n)
		}
	}
	return adjuncts
}

// votedHosts returns the adjuncts whose gap is voted on apart from the clause's own.
func (s scope) votedHosts(v version) []*node {
	switch {
	case v >= spelledOut:
		return slices.Concat(s.adjuncts, s.gerundsAfter("instead", "by"))
	case v >= extended:
		return s.adjuncts
	}
	return nil
}

// parasiticGaps returns the best site outside the adjuncts, with its chance, and the likely gaps in those after it.
func parasiticGaps(s scope, adjuncts []*node, sites []site, answers []answer) (host int, chance float64, parasites []int) {
	outside := slices.Clone(answers)
	for i, at := range sites {
		if slices.ContainsFunc(adjuncts, func(n *node) bool { return n.dominates(at.host) }) {
			outside[i] = answer{margin: math.Inf(-1)}
		}
	}
	host, chance = likeliestGap(sites, outside, s.filler.parent)
	for _, adjunct := range adjuncts {
		i, likelihood := likeliestGap(sites, answers, adjunct)
		// "without telling us" could take a second object, but reads well without one.
		complete := sites[i].host.is("VP") && sites[i].host.objects() > 0
		if likelihood > parasiteChance && !complete && adjunct.start >= sites[host].position() && !sites[host].isSubject() && !slices.Contains(parasites, i) {
			parasites = append(parasites, i)
		}
	}
	return host, chance, parasites
}

// markPlainParasites gives a second gap to a subject or an adjunct that plainly lacks a noun phrase, if it stands beside the way
// from the filler to its gap: "Who do friends of admire?", "Which cake did she bake in order to sell?".
func (s scope) markPlainParasites(gap site) {
	// "What did he do?" asks for a deed, which nothing else could lack.
	if !s.filler.is("WHNP") || gap.isSubject() || gap.host.is("VP") && gap.host.head.lemma == "do" {
		return
	}
	for way := gap.host; way != s.filler.parent; way = way.parent {
		for _, island := range way.overt {
			if island.dominates(gap.host) || island.start < s.filler.end || island != way.subject() && !(isClausalAdjunct(island) && island.start >= gap.position()) {
				continue
			}
			if at, found := s.plainLack(island); found {
				second := silence("NP", trace)
				at.insert(second)
				second.head.linkTo(s.filler)
			}
		}
	}
}

// isClausalAdjunct accepts "in order to sell", "after selling" and "because he sold", where they are adverbials. It rejects "as he said".
func isClausalAdjunct(n *node) bool {
	if order := n.child("NP"); n.is("PP") && order != nil && order.firstLeaf().word == "order" {
		return order.child("S") != nil
	}
	return n.is("S") && n.has("PRP") || n.is("PP") && n.child("S") != nil && !n.has("CLR", "PRD") || opensAsAdjunct(n)
}

// plainLack finds the one place in an island where a preposition, or a verb that nearly always has an object, has none.
// The place is not plain if anything else could explain it: a passive, a conjunct's object, or another wh-phrase.
func (s scope) plainLack(island *node) (at site, found bool) {
	var lacking []site
	explained := false
	island.each(func(n *node) {
		switch {
		case n.silent():
			explained = explained || n.head.kind == trace
		case n.isCoordination(), n.is("WHPP"), n.is("VP") && n.voice() != active && n.voice() != perfect:
			explained = true
		case n.isStranded() && n.head.is("IN"):
			lacking = append(lacking, site{n, len(n.overt)})
		case n.is("VP") && len(n.overt) == 1 && needsObject(n.overt[0]):
			lacking = append(lacking, site{n, 1})
		}
	})
	if explained || len(lacking) != 1 || hasOwnFiller(lacking[0].host, island.parent) {
		return site{}, false
	}
	return lacking[0], true
}

// needsObject accepts "admire", and rejects "read" and "have".
func needsObject(verb *node) bool {
	return verb.isVerb() && !verb.isAuxiliary() && (verb.frame.object == mostly || words.TransitiveVerbs.Has(verb.lemma))
}
