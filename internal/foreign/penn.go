package foreign

import (
	"slices"
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/label"
	"github.com/lacuna/lacuna/internal/tree"
)

// A translator makes the Penn tree of a foreign one, by rule.
type translator struct {
	tags []tree.Label
	gaps map[*tree.Node]*syntax.Node
}

// Penn returns a Penn tree of the same words, in which the grammar can find clauses and roles. Its tags are guesses.
// For each empty leaf of own, from left to right, it also gives the leaf in the Penn tree, or nil.
func Penn(own *syntax.Node) (*syntax.Node, []*syntax.Node) {
	t := tree.New(own)
	x := translator{guessTags(t), map[*tree.Node]*syntax.Node{}}
	root := &syntax.Node{Label: syntax.Root, Children: x.below(t.Root)}
	gaps := make([]*syntax.Node, len(t.Empties))
	for i, leaf := range t.Empties {
		gaps[i] = x.gaps[leaf]
	}
	return root, gaps
}

func (x translator) below(n *tree.Node) (nodes []*syntax.Node) {
	for _, child := range n.Children {
		nodes = append(nodes, x.nodes(child)...)
	}
	return nodes
}

func headOf(n *tree.Node) string {
	if n == nil {
		return ""
	}
	switch name := label.Head(n.Source.Label); name {
	case "I", "Infl", "S", "SQ", "SINV", "SC":
		if label.IsBar(n.Source.Label) && name == "S" {
			return "C"
		}
		return "T"
	case "SBAR", "SBARQ", "Comp":
		return "C"
	case "v", "Aux", "Perf", "Prog", "Voice", "Asp", "Mod":
		return "V"
	case "D", "Det", "Q", "WHN", "WN":
		return "N"
	case "A", "Adj":
		return "ADJ"
	case "Adv", "WHADV", "WADV":
		return "ADV"
	default:
		return name
	}
}

func isConjoined(n *tree.Node) bool {
	return n.Find(func(c *tree.Node) bool { return c.IsWord("and", "or", "but", "nor") || is(c.Source, "Conj") }) != nil
}

// dissolves accepts a level that a Penn tree does not have: a head, a bar, the NP of a DP, the host of an adjunct.
func dissolves(n *tree.Node) bool {
	name := n.Source.Label
	own := headOf(n)
	switch {
	case own == "Neg", label.IsHead(name), label.IsPennTag(name):
		return true
	case own != headOf(n.Parent), isConjoined(n.Parent):
		return false
	case label.IsBar(name):
		return true
	case own == "N":
		return is(n.Source, "NP") && is(n.Parent.Source, "DP", "D'") && n.Place > 0
	case own == "V":
		return is(n.Parent.Source, "vP", "v'")
	}
	return own == "T" && is(n.Source, "TP", "IP") && n.Place == len(n.Parent.Children)-1 && n.Parent.Source.Label == name ||
		own == "C" && n.Parent.Source.Label == name && n.Place > 0
}

func (x translator) nodes(n *tree.Node) []*syntax.Node {
	switch {
	case n.IsEmpty():
		return x.gap(n)
	case n.IsLeaf():
		return []*syntax.Node{{Label: string(x.tags[n.Span.Start]), Word: n.Word}}
	}
	children := x.below(n)
	if len(children) == 0 || dissolves(n) {
		return children
	}
	made := &syntax.Node{Label: label.Base(n.Source.Label), Functions: slices.Clone(n.Source.Functions), Index: n.Source.Index, Children: children}
	switch own := headOf(n); own {
	case "C":
		return complementiserPhrase(made, n.Parent.Is(tree.Root) || headOf(n.Parent) == "C" && n.Parent.Parent.Is(tree.Root) && isConjoined(n.Parent))
	case "T":
		made = tensePhrase(made)
	case "N", "V", "P", "ADJ", "ADV":
		made.Label = own + "P"
		if opens := n.Place == 0 && (headOf(n.Parent) == "C" || headOf(n.Parent) == "T"); opens && isWh(made, headOf(n.Parent) == "C") {
			made.Label = "WH" + made.Label
		} else if own == "N" {
			nestNoun(made)
		} else if own == "V" {
			made.Children = nestVerbs(made.Children, 1)
		}
		if own == "V" && children[0].Label == "TO" && headOf(n.Parent) == "V" {
			made = &syntax.Node{Label: "S", Children: []*syntax.Node{made}}
		}
	}
	return []*syntax.Node{made}
}

// gap keeps the empty nodes that a treebank has. It drops silent heads but for C, and the stops on a phrase's way.
func (x translator) gap(n *tree.Node) []*syntax.Node {
	leaf := &syntax.Node{Label: syntax.None, Word: n.Word, Index: n.Source.Index}
	holder := n.Parent
	opens := holder.Place == 0 && len(holder.Children) == 1 && len(holder.After()) > 0
	switch {
	case strings.HasPrefix(n.Word, "*") && !label.IsHead(holder.Source.Label):
		if n.Word == "*con*" || n.Word == "*pro*" || n.Word == "*exp*" || n.Word == "*arb*" {
			leaf.Word = string(tree.PRO)
		}
	case n.Word == "PRO" || n.Word == "pro":
		leaf.Word = string(tree.PRO)
	case n.Word == "Op" || n.Word == "OP" || n.Word == "0" && !is(holder.Source, "C"):
		leaf.Word = string(tree.Null)
	case is(holder.Source, "C", "Comp") && holder.Span.Start > 0 && n.Source.Index == 0:
		leaf.Word = string(tree.Null)
	case label.IsHead(holder.Source.Label), opens && (headOf(holder.Parent) == "V" || headOf(holder.Parent) == "C"):
		return nil
	case n.Word == "∅" && (headOf(holder) == "V" || headOf(holder) == "T"):
		leaf.Word = string(tree.Elided)
	case n.Word == "∅":
		leaf.Word = string(tree.PRO)
	case headOf(n.Antecedent.Up()) == "T" && headOf(n.Antecedent) == "N" && !slices.ContainsFunc(n.Antecedent.Words(), func(w *tree.Node) bool { return isWhTag(x.tags[w.Span.Start]) }):
		leaf.Word = string(tree.NPTrace)
	default:
		leaf.Word = string(tree.Trace)
	}
	x.gaps[n] = leaf
	return []*syntax.Node{leaf}
}

func isWhTag(tag tree.Label) bool {
	return tag == tree.WP || tag == tree.WDT || tag == tree.WRB || tag == tree.WPS
}

func isWh(phrase *syntax.Node, inCP bool) bool {
	for n := range phrase.All() {
		if n.IsLeaf() && n.Label != "IN" {
			return isWhTag(tree.Label(n.Label)) || n.IsEmpty() && n.Word == "0" || inCP && strings.EqualFold(n.Word, "that")
		}
	}
	return false
}

func isVerb(n *syntax.Node) bool {
	return n.IsLeaf() && (tree.Label(n.Label).IsVerb() || n.Label == "TO")
}

// nestVerbs puts each verb from the given one on, with all that follows it, in a verb phrase of its own.
func nestVerbs(nodes []*syntax.Node, from int) []*syntax.Node {
	for i := len(nodes) - 1; i >= from; i-- {
		if isVerb(nodes[i]) && (i == 0 || nodes[i-1].Label != "CC") {
			nodes = append(nodes[:i:i], &syntax.Node{Label: "VP", Children: slices.Clone(nodes[i:])})
		}
	}
	return nodes
}

// nestNoun brackets a noun and what precedes it, where phrases follow.
func nestNoun(n *syntax.Node) {
	last := len(n.Children)
	for last > 0 && !n.Children[last-1].IsLeaf() {
		last--
	}
	if last > 0 && last < len(n.Children) && n.Children[last-1].Label != "CC" {
		n.Children = slices.Replace(n.Children, 0, last, &syntax.Node{Label: "NP", Children: slices.Clone(n.Children[:last])})
	}
}

// tensePhrase makes an S, or what a flat S is with a wh-phrase or a complementiser at its start.
func tensePhrase(n *syntax.Node) *syntax.Node {
	first := n.Children[0]
	switch n.Label = "S"; {
	case len(n.Children) > 1 && (strings.HasPrefix(first.Label, "WH") || first.Label == "IN" || first.IsLeaf() && isWhTag(tree.Label(first.Label))):
		n.Label, n.Children = "SBAR", []*syntax.Node{first, tensePhrase(&syntax.Node{Children: n.Children[1:]})}
	case len(n.Children) > 1 && isVerb(first) && first.Label != "TO" && n.Children[1].Label == "NP" && len(n.Children) > 2:
		n.Label = "SQ"
	default:
		n.Children = nestVerbs(n.Children, 0)
	}
	return n
}

// complementiserPhrase makes an SBAR or a question, or gives way to the S of a plain statement.
func complementiserPhrase(n *syntax.Node, root bool) []*syntax.Node {
	if at := slices.IndexFunc(n.Children, isVerb); at >= 0 {
		question := &syntax.Node{Label: "SQ"}
		for _, child := range n.Children[at:] {
			if child.Label == "S" {
				question.Children = append(question.Children, child.Children...)
			} else {
				question.Children = append(question.Children, child)
			}
		}
		question.Children = nestVerbs(question.Children, 1)
		if n.Label, n.Children = "SBARQ", append(n.Children[:at:at], question); at == 0 || !strings.HasPrefix(n.Children[0].Label, "WH") {
			n.Label, n.Children = "SQ", slices.Concat(n.Children[:at], question.Children)
		}
		return []*syntax.Node{n}
	}
	opened := slices.ContainsFunc(n.Children, func(c *syntax.Node) bool { return c.IsLeaf() && c.Label != "CC" && !label.IsPunctuation(c.Label) })
	switch wh := strings.HasPrefix(n.Children[0].Label, "WH"); {
	case wh && root:
		n.Label = "SBARQ"
	case len(n.Children) == 1 && n.Index == 0:
		return n.Children
	case wh || opened && !root:
		n.Label = "SBAR"
	default:
		n.Label = "S"
	}
	if last := n.Children[len(n.Children)-1]; n.Label == "SBAR" && len(n.Children) == 2 && n.Children[0].IsEmpty() && last.Label == "S" && !isTensed(last) {
		// A treebank gives a control infinitive no complementiser.
		return []*syntax.Node{last}
	}
	return []*syntax.Node{n}
}

func isTensed(clause *syntax.Node) bool {
	for n := range clause.All() {
		if isVerb(n) {
			return n.Label != "TO" && n.Label != "VBG"
		}
	}
	return false
}
