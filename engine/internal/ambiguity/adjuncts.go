package ambiguity

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// lastVerbPhrase returns the innermost verb phrase that ends where n does, or nil.
func lastVerbPhrase(n *tree.Node) *tree.Node {
	return tree.Last(n.All(), func(m *tree.Node) bool { return m.Is(tree.VP) && m.Overt() && m.Span.End == n.Span.End })
}

// adverbBetweenVerbs gives the adverb of "students who cheat often fail" to either verb. It leaves "who cheat never fail" alone.
func adverbBetweenVerbs(f *finder, n *tree.Node) {
	if !n.Is(tree.ADVP) || !n.Overt() || lexicon.PreverbalAdverbs.Has(n.HeadWord().Lower) {
		return
	}
	subject := n.Above(func(m *tree.Node) bool { return m.Has(tree.SBJ) })
	if before := n.Previous(); before.Has(tree.SBJ) && n.Next().Is(tree.VP) && lastVerbPhrase(before) != nil {
		f.offer(func(own func(*tree.Node) *syntax.Node) { move(n, lastVerbPhrase(before), own) })
	} else if subject != nil && subject.Span.End == n.Span.End && n.Parent.Is(tree.VP) && n.Previous() != nil && subject.Next().Is(tree.VP) {
		f.offer(func(own func(*tree.Node) *syntax.Node) { move(n, subject.Parent, own) })
	}
}

// participleOfSubject reads "saw the mountains flying to Zurich" with the one who saw as the flier.
func participleOfSubject(f *finder, n *tree.Node) {
	if len(n.Children) != 2 || !n.Previous().IsVerb() || !n.Is(tree.S, tree.NP) || n.Has(tree.PRD) {
		return
	}
	noun, predicate := n.Children[0], n.Children[1]
	if noun.Is(tree.NP) && verbOf(predicate).Is(tree.VBG) && len(predicate.Children) > 1 {
		f.replace(n, n, phrase(tree.NP, sources(noun.Children...)...), tagged(phrase(tree.S, predicate.Source), tree.ADV))
	}
}

// choiceOrPlace reads "decided on the boat" as choosing it, or as deciding while aboard. It leaves "relied on the boat" alone.
func choiceOrPlace(f *finder, n *tree.Node) {
	if !n.Is(tree.PP) || !n.Previous().IsVerb() || !n.HeadWord().IsWord("on", "at") || n.Child(tree.NP).FirstWord() != "the" {
		return
	}
	verb := lemma(n.Previous())
	if !lexicon.VerbsOfOptionalComplement.Has(verb) || !lexicon.VerbSelects(verb, n.HeadWord().Lower) {
		return
	}
	r := grammar.Read(f.tree.Root.Source)
	f.offer(func(own func(*tree.Node) *syntax.Node) {
		if r.Role(r.At(n.Number)).IsComplement() {
			tagged(own(n), tree.LOC, tree.ADV)
		} else {
			tagged(own(n), tree.CLR)
		}
	})
}

// askedOfEitherVerb reads "When did she say that he left?" as asking when she spoke, or when he left.
func askedOfEitherVerb(f *finder, n *tree.Node) {
	if !n.Is(tree.ADVP) || !n.IsGap(tree.Trace) || !n.Binder().Is(tree.WHADVP) || !n.Binder().Overt() || n.Has(tree.PRD, tree.PUT, tree.CLR, tree.DIR) {
		return
	}
	isReported := func(c *tree.Node) bool {
		verb := lemma(verbOf(c.Parent))
		return c.Is(tree.SBAR) && c.Overt() && len(c.Source.Functions) == 0 && (lexicon.SayingVerbs.Has(verb) || lexicon.ThinkingVerbs.Has(verb))
	}
	var host *tree.Node
	if below := n.Parent.Find(isReported); below != nil {
		host = lastVerbPhrase(below)
	} else if above := n.Above(isReported); above != nil && !above.Dominates(n.Binder()) {
		host = above.Parent
	}
	if host != nil {
		f.offer(func(own func(*tree.Node) *syntax.Node) {
			own(n.Parent).Children = slices.Delete(own(n.Parent).Children, n.Place, n.Place+1)
			own(host).Children = append(own(host).Children, own(n))
		})
	}
}
