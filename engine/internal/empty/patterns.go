package empty

// A pattern describes a site by its host and its neighbours. One neighbour may be anything.
type pattern struct{ host, left, right string }

const anything = "?"

// patterns says which questions are worth asking at the sites that each pattern matches.
type patterns map[pattern]questionSet

// maxPatterns is how many a site can have.
const maxPatterns = 5

// appendPatterns adds the exact pattern of the site, the two that leave a side open, one that has only its situation,
// and one that has only its cue, if there is one.
func (s site) appendPatterns(all []pattern) []pattern {
	host, left, right := s.host.label, symbol(s.left()), symbol(s.right())
	if s.host.isClause() && s.host.subject() == nil {
		host += " " + noSubject
	}
	all = append(all, pattern{host, left, right}, pattern{host, left, anything}, pattern{host, anything, right},
		pattern{host + " " + s.situation(), anything, anything})
	if cue := s.cue(); cue != "" {
		all = append(all, pattern{host + " " + cue, anything, anything})
	}
	return all
}

// situation names the surroundings in which a rare empty node is common, or is "".
func (s site) situation() string {
	host := s.host
	switch clause := enclosingClause(host); {
	case host.is("VP") && s.left() == host.verb() && clause != nil && clause.parent.is("PRN"):
		return inParenthesis
	case s.right() == nil && host.parent != nil && len(host.overt) == 1 && host.is("NP") && host.overt[0].is("NP"):
		return afterLonePhrase
	case s.right() == nil && precedesSharedPhrase(host):
		return beforeShared
	}
	return ""
}

// precedesSharedPhrase reports whether n ends a conjunct of a coordination that ends in a phrase of another kind.
func precedesSharedPhrase(n *node) bool {
	for ; n.parent != nil; n = n.parent {
		if siblings := n.parent.overt; n != siblings[len(siblings)-1] {
			last := siblings[len(siblings)-1]
			return n.parent.isCoordination() && n.label == n.parent.label && last.label != n.label && !last.isLeaf()
		}
	}
	return false
}

func symbol(n *node) string {
	if n == nil {
		return nothing
	}
	return n.symbol
}

func (p patterns) match(s site) questionSet {
	var questions questionSet
	for _, pattern := range s.appendPatterns(make([]pattern, 0, maxPatterns)) {
		questions |= p[pattern]
	}
	return questions
}

// A pattern is kept if the answer was yes at one in so many of its sites. Open patterns match widely, so need more.
const (
	exactOdds = 300
	openOdds  = 30
	// minPatternCount is how often the answer must have been yes.
	minPatternCount = 2
)

// A census counts how often each pattern's sites were asked about, and how often the answer was yes.
// All shapes are asked about together, and so are counted as asked under firstShape.
type census struct{ asked, confirmed map[censusKey]int }

type censusKey struct {
	pattern
	question
}

func (c census) ask(s site, q question) {
	for _, p := range s.appendPatterns(make([]pattern, 0, maxPatterns)) {
		c.asked[censusKey{p, q}]++
	}
}

func (c census) confirm(s site, q question) {
	for _, p := range s.appendPatterns(make([]pattern, 0, maxPatterns)) {
		c.confirmed[censusKey{p, q}]++
	}
}

func (c census) patterns() patterns {
	kept := patterns{}
	for key, count := range c.confirmed {
		odds := exactOdds
		if key.left == anything || key.right == anything {
			odds = openOdds
		}
		if count >= minPatternCount && count*odds >= c.asked[censusKey{key.pattern, min(key.question, firstShape)}] {
			kept[key.pattern] |= 1 << key.question
		}
	}
	return kept
}
