package arcgv

import "math"

// An occurrence places the rightmost leaf of a subtree in one tree of the layout.
type occurrence struct {
	at, end int32
	// weight is the tree's y*d: its weight, negated in the negative class.
	weight float32
}

// A find is a subtree and the edge of its better stump.
type find struct {
	subtree Subtree
	edge    float64
}

// A search is the weak learner. It enumerates subtrees by rightmost extension, which reaches each exactly once,
// and leaves a branch as soon as the bound shows that nothing in it can matter.
type search struct {
	layout              *layout
	maxLeaves, maxNodes int
	// share is how much of the best edge a subtree must reach to be of interest. At 1 only the best is.
	share float64
	// balance is the sum of y*d over all trees.
	balance float64
	best    float64
	// finds holds the best subtree for each rightmost leaf, which keeps the runners-up from being all alike.
	finds []find
	// visited counts the subtrees that were weighed.
	visited int

	tallies []tally
	levels  []level
}

// A tally sums over the trees that hold a subtree.
type tally struct {
	// weight is the sum of y*d and mass the sum of d.
	weight, mass float32
	count, next  int32
}

// A level is the memory that the extensions of one subtree need, reused by all subtrees of its size.
type level struct {
	touched     []Node
	branches    []branch
	occurrences []occurrence
}

type branch struct {
	subtree  Subtree
	leaves   int
	bound    float64
	from, to int32
}

func newSearch(f *layout, s Settings, share float64) *search {
	return &search{
		layout: f, maxLeaves: s.Leaves, maxNodes: s.Nodes, share: share,
		finds: make([]find, len(f.original)), tallies: make([]tally, len(f.original)), levels: make([]level, s.Nodes),
	}
}

// run returns the best subtree and some runners-up, given the occurrences of the bare root.
func (s *search) run(roots []occurrence) []find {
	s.balance = 0
	for _, o := range roots {
		s.balance += float64(o.weight)
	}
	clear(s.finds)
	s.best = math.Abs(s.balance)
	s.finds[Root].edge = s.best
	s.extend(Subtree{}, 0, 0, roots)
	var finds []find
	for _, f := range s.finds {
		if f.edge > 0 && f.edge >= s.share*s.best {
			finds = append(finds, f)
		}
	}
	return finds
}

// extend tries every way to add a node to the rightmost path of t, which has size nodes below the root.
func (s *search) extend(t Subtree, leaves, size int, occurrences []occurrence) {
	entries, l := s.layout.entries, &s.levels[size]
	l.touched, l.branches = l.touched[:0], l.branches[:0]
	full := leaves == s.maxLeaves
	for _, o := range occurrences {
		mass := max(o.weight, -o.weight)
		for at, end := o.at+1, s.limit(o, full); at < end; at = entries[at].after {
			tally := &s.tallies[entries[at].node]
			if tally.count == 0 {
				l.touched = append(l.touched, entries[at].node)
			}
			tally.count++
			tally.weight += o.weight
			tally.mass += mass
		}
	}

	var room int32
	for _, n := range l.touched {
		b := branch{subtree: t, leaves: leaves}
		if leaves == 0 || s.layout.parents[n] != t[leaves-1] {
			b.leaves++
		}
		b.subtree[b.leaves-1] = n
		tally := &s.tallies[n]
		b.bound = s.weigh(b.subtree, n, *tally, int(tally.count) < len(occurrences))
		tally.next = -1
		if size+1 < s.maxNodes && b.bound >= s.share*s.best && (b.leaves < s.maxLeaves || s.layout.hasChildren(n)) {
			b.from, b.to, tally.next = room, room+tally.count, room
			room = b.to
			l.branches = append(l.branches, b)
		}
	}
	if room > 0 {
		s.distribute(l, int(room), occurrences, full)
	}
	for _, n := range l.touched {
		s.tallies[n] = tally{}
	}
	for _, b := range l.branches {
		if b.bound >= s.share*s.best {
			s.extend(b.subtree, b.leaves, size+1, l.occurrences[b.from:b.to])
		}
	}
}

// limit is where the extensions of an occurrence end. A subtree with all its leaves can only deepen the last.
func (s *search) limit(o occurrence, full bool) int32 {
	if full {
		return s.layout.entries[o.at].after
	}
	return o.end
}

// weigh notes the edge of a subtree, and returns a bound on the edges of all its supertrees. One that is no
// narrower than the subtree that it extends is the same stump in more words, and is not noted.
func (s *search) weigh(t Subtree, rightmost Node, sums tally, narrower bool) (bound float64) {
	s.visited++
	weight, mass := float64(sums.weight), float64(sums.mass)
	if edge := math.Abs(2*weight - s.balance); narrower && edge > s.finds[rightmost].edge {
		s.finds[rightmost] = find{t, edge}
		s.best = max(s.best, edge)
	}
	positive, negative := (mass+weight)/2, (mass-weight)/2
	return max(2*positive-s.balance, 2*negative+s.balance)
}

// distribute lists the occurrences of each branch of l.
func (s *search) distribute(l *level, room int, occurrences []occurrence, full bool) {
	if len(l.occurrences) < room {
		l.occurrences = make([]occurrence, 2*room)
	}
	entries := s.layout.entries
	for _, o := range occurrences {
		for at, end := o.at+1, s.limit(o, full); at < end; at = entries[at].after {
			if tally := &s.tallies[entries[at].node]; tally.next >= 0 {
				l.occurrences[tally.next] = occurrence{at, o.end, o.weight}
				tally.next++
			}
		}
	}
}
