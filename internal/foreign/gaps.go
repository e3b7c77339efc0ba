package foreign

import (
	"slices"
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/label"
	"github.com/lacuna/lacuna/internal/tree"
)

// Phrases returns the spans of a tree that a Penn tree of its words would have too, as constraints on a parse.
func Phrases(own *syntax.Node) (constraints []syntax.Constraint) {
	for _, n := range tree.New(own).Nodes {
		c := syntax.Constraint{Span: n.Span}
		if n.Parent == nil || n.Span.End-n.Span.Start < 2 || slices.Contains(constraints, c) {
			continue
		}
		nominal := is(n.Source, "DP") || is(n.Source, "NP") && !is(n.Parent.Source, "DP", "D'", "NP")
		if nominal || is(n.Source, "PP", "CP", "SBAR") {
			constraints = append(constraints, c)
		}
	}
	return constraints
}

// A projection copies the gaps of a Penn tree into another tree of the same words.
type projection struct {
	root   *syntax.Node
	xbar   bool
	placed map[*tree.Node]*syntax.Node
	// taken holds the author's own gaps that answer to one of the Penn tree's.
	taken map[*syntax.Node]bool
}

// WithGaps returns a copy of own with those gaps of penn that it lacks, in its own terms.
// For each gap of the result, from left to right, it also gives that gap's place among penn's, or -1.
func WithGaps(own, penn *syntax.Node) (*syntax.Node, []int) {
	p := projection{own.Clone(), IsXBar(own), map[*tree.Node]*syntax.Node{}, map[*syntax.Node]bool{}}
	given, gaps := tree.New(own), tree.New(penn).Empties
	for _, gap := range gaps {
		if !isAccountedFor(gap, given) {
			p.place(gap)
		}
	}
	for _, gap := range gaps {
		p.link(gap)
	}
	var sources []int
	for _, leaf := range tree.New(p.root).Empties {
		sources = append(sources, slices.IndexFunc(gaps, func(gap *tree.Node) bool { return p.placed[gap] == leaf.Source }))
	}
	return p.root, sources
}

// isAccountedFor reports whether the author has already tied a gap's antecedent to a gap, wherever that stands.
func isAccountedFor(gap *tree.Node, given *tree.Tree) bool {
	return gap.IsGap(tree.Unit) || gap.Antecedent != nil && slices.ContainsFunc(given.Empties, func(own *tree.Node) bool {
		return own.Antecedent != nil && own.Antecedent.Span == gap.Antecedent.Span && !label.IsHead(own.Antecedent.Source.Label)
	})
}

func (p *projection) place(gap *tree.Node) {
	t, at, holder := tree.New(p.root), gap.Span.Start, gap.Parent
	complementiser := !holder.Silent() || len(holder.Children) > 1
	for _, own := range t.Empties {
		if own.Span.Start == at && !p.taken[own.Source] && label.IsHead(own.Parent.Source.Label) == complementiser || own.Span.Start == at && is(own.Parent.Source, "C") && gap.IsGap(tree.Null) && complementiser {
			p.placed[gap], p.taken[own.Source] = own.Source, true
			return
		}
	}
	leaf := &syntax.Node{Label: syntax.None, Word: p.spelling(gap, complementiser), Unsure: gap.Source.Unsure}
	added, home := leaf, holder
	if !complementiser {
		added, home = &syntax.Node{Label: p.category(holder), Children: []*syntax.Node{leaf}}, holder.Parent
	} else if p.xbar {
		added = &syntax.Node{Label: "C", Children: []*syntax.Node{leaf}}
	}
	host := hostOf(t, gap, home, complementiser)
	if host == nil {
		return
	}
	for {
		inner := host.Find(func(c *tree.Node) bool { return c.Span.Start < at && at < c.Span.End })
		if inner == nil {
			break
		}
		host = inner
	}
	place := slices.IndexFunc(host.Children, func(c *tree.Node) bool {
		return c.Span.Start >= at && (!c.Silent() || label.IsHead(c.Source.Label))
	})
	if place < 0 {
		place = len(host.Children)
	}
	host.Source.Children = slices.Insert(host.Source.Children, place, added)
	p.placed[gap], p.taken[leaf] = leaf, true
}

// hostOf finds the phrase of the author's that answers to home, the phrase around a gap. It returns nil for a
// gap that only belongs to a layer that the author does not draw, as in [S [NP Who] [VP left]].
func hostOf(t *tree.Tree, gap, home *tree.Node, complementiser bool) *tree.Node {
	if home.Silent() {
		return nil
	}
	var same []*tree.Node
	for _, n := range t.Nodes[1:] {
		if n.Span == home.Span {
			same = append(same, n)
		}
	}
	lowest := func(labels ...string) *tree.Node {
		for _, n := range slices.Backward(same) {
			if !n.IsLeaf() && is(n.Source, labels...) {
				return n
			}
		}
		return nil
	}
	if gap.Span.Start > home.Span.Start {
		// The gap follows its head, and stands with that word and the one before the gap.
		host := t.Words[min(home.HeadWord().Span.Start, gap.Span.Start-1)].Parent
		for host.Parent != nil && (host.Span.End < gap.Span.Start || label.IsHead(host.Source.Label)) {
			host = host.Parent
		}
		return host
	}
	var host *tree.Node
	switch {
	case complementiser:
		return lowest("C'", "CP", "S'", "SBAR")
	case home.Is(tree.SBAR):
		if host = lowest("CP", "S'", "SBAR"); host == nil {
			host = lowest("S", "TP", "IP")
		}
	default:
		if host = lowest("S", "TP", "IP", "SQ"); host == nil {
			host = lowest("C'", "CP", "S'", "SBAR")
		}
		if host == nil && gap.Antecedent != nil && gap.Antecedent.Span.End == gap.Span.Start && gap.IsGap(tree.Trace) {
			return nil
		}
	}
	if host == nil {
		for host = t.Words[home.Span.Start].Parent; host.Parent != t.Root && host.Parent != nil && (!host.Span.Contains(home.Span) || host.Span == home.Span); {
			host = host.Parent
		}
	}
	return host
}

func (p *projection) spelling(gap *tree.Node, complementiser bool) string {
	switch {
	case !p.xbar:
		return gap.Word
	case gap.IsGap(tree.PRO):
		return "PRO"
	case gap.IsGap(tree.Null) && !complementiser:
		return "Op"
	case gap.IsGap(tree.Null, tree.Elided):
		return "∅"
	}
	return "t"
}

// category names a gap's phrase as the author names such phrases.
func (p *projection) category(holder *tree.Node) string {
	name := strings.TrimPrefix(holder.Source.Label, "WH")
	for _, other := range map[string][]string{"NP": {"DP"}, "ADVP": {"AdvP"}, "ADJP": {"AP", "AdjP"}, "SBAR": {"CP"}, "S": {"TP", "IP"}}[name] {
		for n := range p.root.All() {
			if is(n, other) {
				return other
			}
		}
	}
	return name
}

func (p *projection) link(gap *tree.Node) {
	leaf := p.placed[gap]
	if leaf == nil || leaf.Index != 0 || gap.Antecedent == nil {
		return
	}
	t := tree.New(p.root)
	var phrase *syntax.Node
	// A link of the chain that has no gap of its own in this tree is passed over.
	for _, antecedent := range gap.Chain() {
		if !antecedent.Silent() {
			phrase = p.phraseOver(t, antecedent, t.Of(leaf))
		} else if own := p.placed[antecedent.Gap()]; own != nil && len(t.Of(own).Parent.Children) == 1 {
			phrase = t.Of(own).Parent.Source
			break
		}
	}
	if phrase == nil {
		return
	}
	if phrase.Index == 0 {
		for _, n := range t.Nodes {
			phrase.Index = max(phrase.Index, n.Source.Index, n.Source.Gapping)
		}
		phrase.Index++
	}
	leaf.Index = phrase.Index
}

// phraseOver returns the author's phrase over the words of an antecedent. Bare sisters get a bracket to bear the index.
func (p *projection) phraseOver(t *tree.Tree, antecedent, gap *tree.Node) *syntax.Node {
	for _, n := range t.Nodes[1:] {
		if n.Span == antecedent.Span && !n.IsLeaf() && !n.Dominates(gap) {
			return n.Source
		}
	}
	for _, n := range slices.Backward(t.Nodes) {
		first := slices.IndexFunc(n.Children, func(c *tree.Node) bool { return !c.Silent() && c.Span.Start == antecedent.Span.Start })
		last := slices.IndexFunc(n.Children, func(c *tree.Node) bool { return !c.Silent() && c.Span.End == antecedent.Span.End })
		if first >= 0 && last >= first && !slices.ContainsFunc(n.Children[first:last+1], func(c *tree.Node) bool { return c.Dominates(gap) }) {
			phrase := &syntax.Node{Label: p.category(antecedent), Children: slices.Clone(n.Source.Children[first : last+1])}
			n.Source.Children = slices.Replace(n.Source.Children, first, last+1, phrase)
			return phrase
		}
	}
	return nil
}
