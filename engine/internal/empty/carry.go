package empty

import "slices"

// A twins finds in a parser's tree what answers to the phrases and sites of the gold tree of the same words.
type twins struct {
	phrases []*node
	// spoken[i] counts the words among the first i tokens that are not punctuation in the gold tree.
	spoken []int
}

func newTwins(goldRoot, parsed *node) twins {
	t := twins{spoken: []int{0}}
	goldRoot.each(func(n *node) {
		if n.isLeaf() {
			count := t.spoken[len(t.spoken)-1]
			if !n.silent() && !n.isPunctuation() {
				count++
			}
			if !n.silent() {
				t.spoken = append(t.spoken, count)
			}
		}
	})
	parsed.each(func(n *node) {
		if len(n.overt) > 0 {
			t.phrases = append(t.phrases, n)
		}
	})
	return t
}

// likeness is 0 for phrases of different categories, and grows as they share their head and their edges.
func (t twins) likeness(a, b *node) (points int) {
	if a.label != b.label && !(a.isClause() && b.isClause()) {
		return 0
	}
	if a.head.start == b.head.start {
		points += 2
	}
	if t.spoken[a.start] == t.spoken[b.start] {
		points++
	}
	if t.spoken[a.end] == t.spoken[b.end] {
		points++
	}
	return points
}

// phrase returns the outermost likeliest twin of an overt phrase, or nil.
func (t twins) phrase(n *node) (twin *node) {
	most := 1
	for _, p := range t.phrases {
		if points := t.likeness(n, p); points > most {
			twin, most = p, points
		}
	}
	return twin
}

// site returns the place between the same two words in the likeliest twin of the host that has one.
func (t twins) site(s site, silent *node) (twin site, found bool) {
	most := 0
	for _, p := range t.phrases {
		points := t.likeness(s.host, p)
		if points <= most || silent.has("SBJ") && p.subject() != nil {
			continue
		}
		for place := range len(p.overt) + 1 {
			if at := (site{p, place}); t.spoken[at.position()] == t.spoken[s.position()] && (place == 0) == (s.place == 0) {
				twin, most = at, points
			}
		}
	}
	return twin, most > 0
}

// carryTo moves the hidden empty nodes by position into a parser's tree of the same words, and uses g up.
// Those that the parser left no place for are lost, and a link to what is lost teaches nothing.
func (g gold) carryTo(parsed *node) gold {
	carried := hide(parsed)
	t := newTwins(g.root, parsed)
	kept := map[*node]bool{}
	twin := func(n *node) *node {
		switch {
		case !n.silent():
			return t.phrase(n)
		case kept[n]:
			return n
		}
		return nil
	}
	var fillers []*node
	g.root.each(func(host *node) {
		fillers = append(fillers, host)
		for place := range len(host.overt) + 1 {
			n := g.local[site{host, place}]
			if n == nil {
				continue
			}
			at, found := t.site(site{host, place}, n)
			if leaf := n.head; found && isDisplaced(leaf) && g.links[leaf] != nil {
				// Where the parser has put the phrase in its trace's place, nothing is displaced.
				antecedent := twin(g.links[leaf])
				found = antecedent != nil && !at.host.dominates(antecedent) && !antecedent.dominates(at.host)
			}
			if found && carried.local[at] == nil {
				carried.local[at], kept[n] = n, true
				fillers = append(fillers, n)
			}
		}
	})
	for _, filler := range fillers {
		for _, gap := range g.gaps[filler] {
			at, found := t.site(gap.site, gap.phrase)
			if same := twin(filler); found && same != nil && !slices.ContainsFunc(carried.gaps[same], func(h hiddenGap) bool { return h.site == at }) {
				carried.gaps[same], kept[gap.phrase] = append(carried.gaps[same], hiddenGap{at, gap.phrase, gap.leaf}), true
			}
		}
	}
	for leaf, antecedent := range g.links {
		carried.links[leaf] = twin(antecedent)
	}
	return carried
}
