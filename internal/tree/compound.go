package tree

import "slices"

// A Compound is a word with hyphens or the like, such as "sister-in-law" or "his/her", which the treebank splits and may give phrases of its own.
type Compound struct {
	// Words are its tokens, hyphens included, and Host the lowest phrase that holds them all.
	Words []*Node
	Host  *Node
	// Head is the token that stands for the whole, and Tag what the whole would be tagged as one token.
	Head *Node
	Tag  Label
}

// Parts returns the tokens between the hyphens.
func (c *Compound) Parts() []*Node {
	return Filter(c.Words, func(w *Node) bool { return !isJoint(w) })
}

// Compound returns the compound that holds all the words of n, or nil.
func (n *Node) Compound() *Compound {
	if n == nil || n.Silent() {
		return nil
	}
	if words := n.Words(); words[0].compound == words[len(words)-1].compound {
		return words[0].compound
	}
	return nil
}

// IsCompoundWord accepts a compound's token, and a phrase that is only a compound or a part of one.
// It rejects a verb phrase or clause, and a phrase with a gap, which are more than their words.
func (n *Node) IsCompoundWord() bool {
	return n.Compound() != nil && len(n.Leaves()) == len(n.Words()) && !n.Is(VP) && !n.IsClause()
}

// joinCompounds goes from the top down, so that "ten-year" is no compound of its own in "ten-year-old".
func (t *Tree) joinCompounds() {
	if !slices.ContainsFunc(t.Words, isJoint) {
		return
	}
	for _, n := range t.Nodes {
		if n.Compound() != nil {
			continue
		}
		for rest := Filter(n.Children, func(c *Node) bool { return !c.Silent() }); len(rest) > 0; {
			count := compoundLength(rest)
			if count > 1 {
				newCompound(rest[0], rest[count-1])
			}
			rest = rest[count:]
		}
	}
}

// isJoint accepts a hyphen, the slash of "km/h" and the dash of "1990–1995".
func isJoint(n *Node) bool { return n.Is(HYPH) || n.Is(SYM) && n.IsWord("/", "–") }

// compoundLength counts the first sisters that are joined. It takes all of "rock-and-roll", but only "pre" of "pre- and post-war".
func compoundLength(sisters []*Node) int {
	count := 1
	for isPiece(sisters[0]) && count+1 < len(sisters) && isJoint(sisters[count]) && isPiece(sisters[count+1]) {
		count += 2
	}
	if count > 1 && sisters[count-1].IsCoordinator() {
		count -= 2
	}
	return count
}

// isPiece accepts "ten" and "ten-year", but not the "New York" of "New York-based".
func isPiece(n *Node) bool {
	for i, word := range n.Words() {
		if between := i%2 == 1; isJoint(word) != between || !between && word.IsPunctuation() {
			return false
		}
	}
	return len(n.Words())%2 == 1
}

func newCompound(first, last *Node) {
	c := &Compound{Words: slices.Clip(first.tree.Words[first.Span.Start:last.Span.End]), Host: first.Parent}
	c.Head = c.Words[len(c.Words)-1]
	if head := c.Host.HeadWord(); slices.Contains(c.Words, head) && !isJoint(head) {
		c.Head = head
	}
	for _, word := range c.Words {
		word.compound = c
	}
	c.Tag = c.tag(last)
}

// tag goes by the compound's place, unless its parts agree: "break-in" is a noun, and "once-in-a-lifetime" an adjective.
func (c *Compound) tag(lastPiece *Node) Label {
	host, whole := c.Host, lastPiece
	for whole.Parent.Compound() == c {
		whole = whole.Parent
	}
	allAre := func(match func(*Node) bool) bool {
		return !slices.ContainsFunc(c.Parts(), func(w *Node) bool { return !match(w) })
	}
	heads := host.HeadWord() == c.Head
	switch {
	case !c.Head.IsNoun() && allAre(Labelled(c.Head.Label)):
		return c.Head.Label
	case whole.Parent.IsNominal() && whole.Parent.Head() != nil && whole.Place < whole.Parent.Head().Place && !whole.Parent.Head().Is(POS) && !whole.Is(NP):
		if allAre((*Node).IsNoun) {
			return c.Head.Label
		}
		return JJ
	case host.IsNominal() && !c.Head.IsNoun():
		return NN
	case heads && host.Is(ADJP), host.Is(PP) && host.Compound() == c && host.Has(PRD):
		return JJ
	case heads && host.Is(ADVP), host.Is(PP) && host.Compound() == c:
		return RB
	}
	return c.Head.Label
}
