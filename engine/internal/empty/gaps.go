package empty

import (
	"slices"
	"strings"
)

// maxScopeSites bounds the work for one filler. The sites nearest the top of its clause are the ones kept.
const maxScopeSites = 400

// maxScopeDepth bounds the work for one site, which is described with the way down to it. It is some ten clauses.
const maxScopeDepth = 32

func (n *node) isWh() bool { return n.is("WHNP", "WHADVP", "WHPP", "WHADJP") && !n.isLeaf() }

// fillers returns the children of n that may have left a gap further on in it.
func fillers(n *node, v version) []*node {
	if !n.isClause() && !n.is("SBAR", "SBARQ", "FRAG") {
		return nil
	}
	limit := 0
	if n.isClause() {
		if predicate := n.child("VP"); predicate != nil || n.verb() != nil {
			limit = n.head.start
		}
	}
	subject := n.subject()
	var found []*node
	for _, c := range n.children {
		fronted := c.end <= limit && c != subject && !c.silent() && !c.isLeaf() && !c.is("PRN", "LST", "CONJP") &&
			(subject == nil || c.start < subject.start)
		if !c.bound && (fronted || c.isWh() && len(after(c)) > 0 && !(v >= spelledOut && judgesDeed(c)) || v >= seconded && isConceded(c)) {
			found = append(found, c)
		}
	}
	return found
}

// after returns the overt siblings that follow n.
func after(n *node) []*node {
	if n.silent() {
		return n.parent.overt[n.place:]
	}
	return n.parent.overt[n.place+1:]
}

// isConceded accepts the first word of "Try as she might", but not of "just as she left".
func isConceded(n *node) bool {
	next := n.parent.at(n.place + 1)
	return n.parent.is("SBAR") && n.is("VP", "ADJP") && len(n.overt) > 0 && next != nil && (next.word == "as" || next.word == "though")
}

// needsGap reports whether a filler is a wh-phrase, or is conceded, and has a clause after it.
func needsGap(filler *node) bool {
	return (filler.isWh() || isConceded(filler)) && slices.ContainsFunc(after(filler), func(n *node) bool {
		return len(n.overt) > 0 && (n.isClause() || n.is("VP"))
	})
}

// isQuotation accepts the first clause of "Go, he said, and left", which only one verb reports.
func isQuotation(filler *node) bool { return filler.isClause() || filler.is("SBARQ", "FRAG") }

// opensSuggestion accepts the first word of "How about a walk?", which was never anywhere else.
func opensSuggestion(filler *node) bool {
	return filler.isWh() && filler.end-filler.start == 1 && after(filler)[0].firstLeaf().word == "about"
}

// judgesDeed accepts the opening of "How kind of you to come!", which is no part of the infinitive. It rejects that of "How tall to make it?".
func judgesDeed(wh *node) bool {
	deed := after(wh)[0]
	return wh.is("WHADJP") && wh.parent.is("FRAG") && deed.is("S") && deed.form() == infinitive && wh.parent.children[len(wh.parent.children)-1].word != "?"
}

// gapLabel is the category of a filler's trace.
func gapLabel(filler *node) string {
	if filler.isWh() {
		return strings.TrimPrefix(filler.label, "WH")
	}
	return filler.label
}

func gapQuestion(filler *node) question {
	switch gapLabel(filler) {
	case "NP":
		return nominalGap
	case "ADVP", "PP":
		return adverbialGap
	}
	return otherGap
}

// A scope is where a filler's gap may be.
type scope struct {
	filler *node
	// sites are listed breadth first.
	sites []site
	// lacks lists the phrases that seem to be missing something.
	lacks []lack
	// adjuncts may hold a parasitic gap.
	adjuncts []*node
}

type lack struct {
	host *node
	what string
}

func newScope(filler *node) scope {
	s := scope{filler: filler}
	hosts := slices.Clone(after(filler))
	if parent := filler.parent; !parent.is("SBAR", "SBARQ") || parent.child("S", "SQ", "SINV") == nil {
		s.add(parent, len(parent.overt)-len(hosts))
	}
	for range maxScopeDepth {
		var below []*node
		for _, host := range hosts {
			if len(s.sites) < maxScopeSites && len(host.overt) > 0 && !isIsland(host) {
				s.add(host, 0)
				below = append(below, host.overt...)
			}
		}
		hosts = below
	}
	s.adjuncts = parasiteHosts(s)
	return s
}

func (s *scope) add(host *node, from int) {
	for place := from; place <= len(host.overt); place++ {
		s.sites = append(s.sites, site{host, place})
	}
	if what := host.lack(); what != "" {
		s.lacks = append(s.lacks, lack{host, what})
	}
}

// isIsland reports whether n is a finite relative clause or a parenthesis, which nothing is moved out of.
func isIsland(n *node) bool {
	return n.is("PRN") || n.is("SBAR") && n.parent.is("NP") && len(n.overt) > 0 && n.overt[len(n.overt)-1].form() == finite
}

// candidates returns the sites that a pattern allows for this sort of filler.
func (s scope) candidates(p patterns) []site {
	q := gapQuestion(s.filler)
	return slices.DeleteFunc(slices.Clone(s.sites), func(at site) bool {
		return !p.match(at).has(q) || at.isSubject() && at.host.subject() != nil && q == nominalGap && at.host.subject().silent()
	})
}

// ruledGap returns the one site that a rule allows the gap, if any does.
func (s scope) ruledGap(v version) (site, bool) {
	if v >= spelledOut && s.filler.is("WHNP") {
		if i := slices.IndexFunc(s.sites, func(at site) bool { return s.followsOwnWorth(at) || modifiesAsker(at.right(), s.filler) }); i >= 0 {
			return s.sites[i], true
		}
	}
	return s.forcedGap()
}

// forcedGap finds the subject that is missing in "Who did she make cry?". No *PRO* can stand there, so it is the gap,
// unless a preposition wants that too, as in "What did he let go of?". The treebank has too few of these to teach it.
func (s scope) forcedGap() (site, bool) {
	if !s.filler.is("WHNP") || slices.ContainsFunc(s.lacks, func(l lack) bool { return l.what == noComplement }) {
		return site{}, false
	}
	for _, l := range s.lacks {
		verb := l.host.previous()
		if l.what == noLogicalSubject && l.host.form() == bare && verb.isVerb() && takesBareInfinitive(verb) &&
			len(otherConjuncts(s.filler, site{l.host, 0})) == 0 {
			return site{l.host, 0}, true
		}
	}
	return site{}, false
}

// followsOwnWorth accepts the end of "What is it worth?", since that adjective cannot do without an object. It rejects it for
// the "who" of "Who knows what it is worth?".
func (s scope) followsOwnWorth(at site) bool {
	return at.endsInWorth() && !hasOwnFiller(at.host, s.filler.parent)
}

func (s site) endsInWorth() bool {
	return s.host.is("ADJP") && s.host.has("PRD") && s.place > 0 && s.right() == nil && s.left().spoken() == "worth" &&
		len(s.occupants()) == 0 && !s.host.parent.at(s.host.place+1).is("NP", "S")
}

// gapInIsland finds the gap of a question that no speaker would ask but a syntax class does, as in "What did she meet
// the man who bought?" or "Who did you see Ann and?". It applies only if the chosen site has no room for a noun phrase.
func (s scope) gapInIsland(chosen site) (gap site, found bool) {
	question := s.filler.parent
	if what := chosen.host.lack(); !s.filler.is("WHNP") || !question.is("SBARQ") || what != "" && what != noSecondObject {
		return site{}, false
	}
	question.each(func(n *node) {
		if n.start < s.filler.end || len(n.overt) == 0 {
			return
		}
		switch what, last := n.lack(), n.overt[len(n.overt)-1]; {
		case n.is("NP") && last.is("CC") && len(n.overt) > 1:
			gap, found = site{n, len(n.overt)}, true
		case what != noComplement && (what != noObject || n.verb().frame.object < often), hasOwnFiller(n, question):
		case what == noComplement:
			gap, found = site{n, len(n.overt)}, true
		case chosen.host.lack() == "" || n.verb().frame.object == mostly:
			gap, found = site{n, n.verb().place + 1}, true
		}
	})
	return gap, found
}

// hasOwnFiller reports whether, below the ceiling, a phrase is in a clause that has a subject and a wh-phrase to place,
// or may get a silent one.
func hasOwnFiller(n, ceiling *node) bool {
	for ; n != ceiling; n = n.parent {
		clause := n.child("S")
		if n.is("SBAR") && clause != nil && (n.overt[0].is("WHNP") && clause.subject() != nil || n.overt[0] == clause && !n.parent.is("VP")) {
			return true
		}
	}
	return false
}

// isSubject reports whether a noun phrase at the site would come before its clause's predicate.
func (s site) isSubject() bool {
	if !s.host.isClause() || s.right() == nil {
		return false
	}
	if predicate := s.host.child("VP"); predicate != nil {
		return s.place <= predicate.place
	}
	return s.place == 0
}

// lastResort is where a gap goes when no pattern matches: at the end of the filler's clause's innermost verb phrase.
func lastResort(filler *node) site {
	siblings := after(filler)
	host := siblings[slices.IndexFunc(siblings, func(n *node) bool { return len(n.overt) > 0 && (n.isClause() || n.is("VP")) })]
	for below := host; below != nil && len(below.overt) > 0; below = below.child("VP") {
		host = below
	}
	return site{host, len(host.overt)}
}

// strayTrace returns a *T* of the input that has no antecedent and would suit the filler, or nil.
func strayTrace(s scope) *node {
	for _, at := range s.sites {
		for _, n := range at.occupants() {
			if leaf := n.head; leaf.given && leaf.kind == trace && leaf.antecedent == nil && (n == leaf || n.label == gapLabel(s.filler)) {
				return leaf
			}
		}
	}
	return nil
}

// leadsIn accepts the first verb of "What did he go and buy?", which needs no gap. It rejects that of "What did he cook and eat?".
func leadsIn(conjunct *node) bool {
	return conjunct.place == 0 && len(conjunct.overt) == 1 && conjunct.verb() != nil &&
		slices.Contains([]string{"go", "come", "stop", "sit", "stand", "try"}, conjunct.verb().lemma)
}

// followsInvertedSubject accepts the last verb phrase of "Out ran the dog and bit him", to which "out" does not belong.
func followsInvertedSubject(conjunct *node) bool {
	clause := conjunct.parent
	return clause.is("SINV") && clause.subject() != nil && clause.subject().start < conjunct.start && clause.child("VP") != conjunct
}

// sharesAuxiliary accepts each clause of "Why should I work and you sleep?", of which the wh-phrase asks alike.
func sharesAuxiliary(conjunct *node) bool {
	both := conjunct.parent
	return conjunct.is("S") && both.is("S") && both.parent.is("SQ") && both.parent.verb() != nil && both.parent.subject() == nil
}

// otherConjuncts returns the phrases that are coordinated with one between the filler and its gap.
func otherConjuncts(filler *node, gap site) []*node {
	var conjuncts []*node
	for n := gap.host; n != filler.parent; n = n.parent {
		if !n.parent.isCoordination() {
			continue
		}
		for _, c := range n.parent.overt {
			if c != n && c.start >= filler.end && (c.label == n.label || n.parent.is("UCP")) {
				conjuncts = append(conjuncts, c)
			}
		}
	}
	return conjuncts
}
