package tree

// A search looks among a phrase's children for the first, or the last, that has one of the labels.
type search struct {
	last   bool
	labels []Label
}

func first(labels ...Label) search { return search{false, labels} }
func last(labels ...Label) search  { return search{true, labels} }

var (
	verb         = first(VB, VBD, VBG, VBN, VBP, VBZ, MD, AUX, AUXG, "V", "Aux")
	nounSearches = []search{
		last(NN, NNS, NNP, NNPS, NX, NML, PRP, EX, WP, "N"), first(NP, WHNP), last(Dollar, ADJP, JJR), last(CD, QP), last(JJ, JJS, DT, WDT, RB),
	}
)

// headSearches follows the head percolation of Collins (1999). A label's searches are tried in order.
// When all fail, the last one's direction picks a child that is not punctuation.
var headSearches = map[Label][]search{
	S:      {first(VP, TO), first(S, SINV, SQ, SBARQ), last(ADJP, NP, PP, ADVP, UCP, SBAR)},
	SBAR:   {first(WHNP, WHPP, WHADVP, WHADJP), first(IN, DT), first(S, SQ, SINV, SBAR, FRAG)},
	SBARQ:  {first(SQ), first(S, SINV, SBARQ, FRAG)},
	SINV:   {verb, first(VP), first(S, SINV, ADJP, NP)},
	SQ:     {verb, first(VP), first(SQ)},
	VP:     {first(append([]Label{TO}, verb.labels...)...), first(VP), first(ADJP, JJ, NN, NNS, NP)},
	NP:     nounSearches,
	NML:    nounSearches,
	NX:     nounSearches,
	NAC:    nounSearches,
	WHNP:   nounSearches,
	ADJP:   {last(JJ, JJR, JJS, VBN, VBG), first(ADJP), last(NN, NNS, QP, Dollar, CD), last(ADVP, RB, RBR)},
	WHADJP: {last(JJ, JJR, ADJP), first(WRB)},
	ADVP:   {last(RB, RBR, RBS), first(ADVP), last(IN, RP, JJ, JJR, NP)},
	WHADVP: {last(RB, RBR, ADVP), last(WRB)},
	PP:     {last(IN, TO), first(VBG, VBN, RP), first(PP)},
	WHPP:   {first(IN, TO)},
	PRT:    {last(RP)},
	QP:     {first(Dollar), last(CD), last(NN, NNS, JJ, RB, DT)},
	CONJP:  {last(CC), last(RB, IN)},
	RRC:    {first(VP), last(NP, ADJP, PP, ADVP)},
}

// Head returns the child that heads a phrase, or nil for a leaf. Heads are syntactic: an auxiliary or
// "to" heads its verb phrase, and a wh-phrase or complementiser its SBAR. A silent child is chosen only
// when all are silent, so inserting empty nodes never changes the head word of a phrase that has words.
func (n *Node) Head() *Node {
	if n == nil {
		return nil
	}
	return n.head
}

// HeadWord returns the leaf that heads n: n itself for a leaf, and an empty leaf only if n has no words.
func (n *Node) HeadWord() *Node {
	for n.Head() != nil {
		n = n.head
	}
	return n
}

// IsFrontedVerbPhrase accepts "win" in "Win she did".
func (n *Node) IsFrontedVerbPhrase() bool {
	return n.Is(VP) && (n.Has(TPC) || n.Place == 0 && n.Parent.Is(S) && n.Next().Is(NP) && First(n.After(), Labelled(VP)) != nil)
}

func findHead(n *Node) *Node {
	if n.IsLeaf() {
		return nil
	}
	eligible := func(c *Node) bool { return n.Silent() || !c.Silent() }
	if n.Is(S) && n.Child(VP, TO) == nil && n.Tagged(PRD).Overt() && n.Tagged(SBJ) != nil {
		// "hard" heads "it hard to breathe".
		return n.Tagged(PRD)
	}
	find := First
	for _, s := range headSearches[n.Label] {
		if find = First; s.last {
			find = Last
		}
		if child := find(n.Children, func(c *Node) bool { return eligible(c) && c.Is(s.labels...) && !c.IsFrontedVerbPhrase() }); child != nil {
			return child
		}
	}
	if child := find(n.Children, func(c *Node) bool { return eligible(c) && !c.IsPunctuation() }); child != nil {
		return child
	}
	return n.Find(eligible)
}
