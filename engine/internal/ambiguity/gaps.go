package ambiguity

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// OtherGaps returns the trees that differ from a recovered one only in their empty nodes or function tags.
func OtherGaps(root *syntax.Node) []*syntax.Node {
	return find(root, nil, eaterOrEaten, subjectOrObjectAsked, askedOfEitherVerb, choiceOrPlace)
}

// An infinitive is a clause with "to" and a silent subject, whose verb may have an object but has no spoken one.
type infinitive struct {
	subject, verb *tree.Node
	// object is nil, or a trace.
	object *tree.Node
}

func infinitiveAt(n *tree.Node) (i infinitive, ok bool) {
	i.subject, i.verb = n.Tagged(tree.SBJ), verbOf(n.Child(tree.VP).Child(tree.VP))
	if !n.Is(tree.S) || !i.subject.Silent() || n.Child(tree.VP).Child(tree.TO) == nil || i.verb == nil || lemma(i.verb) == "be" {
		return i, false
	}
	i.object = i.verb.Parent.Find(func(c *tree.Node) bool { return isPlain(c, tree.NP) || c.Is(tree.S, tree.SBAR, tree.VP) })
	return i, i.object == nil && !lexicon.FrameOf(lemma(i.verb)).Intransitive || i.object.Is(tree.NP) && i.object.IsGap(tree.Trace)
}

func gap(kind tree.EmptyKind, index int) *syntax.Node {
	return &syntax.Node{Label: syntax.None, Word: string(kind), Index: index}
}

// control makes the subject of an infinitive a PRO that the controller, if there is one, controls.
func (i infinitive) control(controller *tree.Node, index int, own func(*tree.Node) *syntax.Node) {
	pro := gap(tree.PRO, 0)
	if controller != nil {
		if own(controller).Index == 0 {
			own(controller).Index = index
		}
		pro.Index = own(controller).Index
	}
	own(i.subject).Children = []*syntax.Node{pro}
}

func (i infinitive) setObject(trace *syntax.Node, own func(*tree.Node) *syntax.Node) {
	predicate := own(i.verb.Parent)
	if trace == nil {
		predicate.Children = slices.Delete(predicate.Children, i.object.Place, i.object.Place+1)
	} else {
		predicate.Children = slices.Insert(predicate.Children, i.verb.Place+1, phrase(tree.NP, trace))
	}
}

func subjectAbove(n *tree.Node) *tree.Node {
	return n.Above(func(c *tree.Node) bool { return c.Tagged(tree.SBJ) != nil }).Tagged(tree.SBJ)
}

// eaterOrEaten reads "the chicken is ready to eat" and "too hot to eat" both ways. "Easy" and "eager" have one each.
func eaterOrEaten(f *finder, n *tree.Node) {
	i, ok := infinitiveAt(n)
	outer := n
	if n.Parent.Is(tree.SBAR) {
		outer = n.Parent
	}
	adjective := outer.Parent
	if !adjective.Is(tree.ADJP) {
		adjective = outer.Previous()
	}
	if !ok || !adjective.Is(tree.ADJP) || !slices.ContainsFunc(adjective.Words(), func(w *tree.Node) bool { return w.IsWord("ready", "fit", "too", "enough", "available") }) {
		return
	}
	index := f.tree.FreeIndex(0)
	if i.object != nil && outer != n && outer.Children[0].IsGap(tree.Null) {
		f.offer(func(own func(*tree.Node) *syntax.Node) {
			i.setObject(nil, own)
			i.control(subjectAbove(outer), index, own)
			own(outer.Parent).Children[outer.Place] = own(n)
		})
	} else if i.object == nil && outer == n {
		f.offer(func(own func(*tree.Node) *syntax.Node) {
			operator := phrase(tree.WHNP, gap(tree.Null, 0))
			operator.Index = index
			i.setObject(gap(tree.Trace, index), own)
			i.control(nil, 0, own)
			own(n.Parent).Children[n.Place] = phrase(tree.SBAR, operator, own(n))
			if controller := i.subject.Binder(); controller != nil && !isBoundElsewhere(controller, i.subject) {
				own(controller).Index = 0
			}
		})
	}
}

func isBoundElsewhere(phrase, except *tree.Node) bool {
	root := phrase.Above(func(n *tree.Node) bool { return n.Parent == nil })
	return slices.ContainsFunc(root.Leaves(), func(leaf *tree.Node) bool { return leaf.Antecedent == phrase && !except.Dominates(leaf) })
}

// subjectOrObjectAsked reads "Who do you want to succeed?" as asking for the successor, or for the one succeeded.
func subjectOrObjectAsked(f *finder, n *tree.Node) {
	i, ok := infinitiveAt(n)
	if verb := lemma(verbOf(n.Parent)); !lexicon.ECMVerbs.Has(verb) || !lexicon.SubjectControlVerbs.Has(verb) || !ok && i.object != nil || i.verb == nil || !i.subject.Silent() {
		return
	}
	switch {
	case i.subject.IsGap(tree.Trace) && i.object == nil && lemma(i.verb) != "be":
		f.offer(func(own func(*tree.Node) *syntax.Node) {
			i.setObject(own(i.subject.Gap()), own)
			i.control(subjectAbove(n), f.tree.FreeIndex(0), own)
		})
	case i.subject.IsGap(tree.PRO) && i.object != nil:
		f.offer(func(own func(*tree.Node) *syntax.Node) {
			own(i.subject).Children = []*syntax.Node{own(i.object.Gap())}
			i.setObject(nil, own)
			if controller := i.subject.Binder(); controller != nil && !isBoundElsewhere(controller, i.subject) {
				own(controller).Index = 0
			}
		})
	}
}
