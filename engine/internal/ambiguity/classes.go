package ambiguity

import (
	"slices"
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

func lemma(word *tree.Node) string {
	if word == nil {
		return ""
	}
	return lexicon.Lemma(word.Word, word.Label)
}

func verbOf(phrase *tree.Node) *tree.Node {
	if !phrase.Is(tree.VP, tree.SQ) {
		return nil
	}
	return phrase.Find((*tree.Node).IsVerb)
}

// agrees reports whether a subject of that number could have the verb that follows it.
func agrees(subject *tree.Node, plural bool) bool {
	verb := verbOf(subject.Parent.Child(tree.VP))
	switch {
	case !subject.Has(tree.SBJ):
		return true
	case verb.Is(tree.VBZ), verb.IsWord("was"):
		return !plural
	case verb.Is(tree.VBP), verb.IsWord("were"):
		return plural
	}
	return true
}

// gerundToNoun reads "visiting relatives" as the relatives, but not "visiting the relatives".
func gerundToNoun(f *finder, n *tree.Node) {
	if !n.Is(tree.VP) || len(n.Children) < 2 || !n.Children[0].Is(tree.VBG) || !isPlain(n.Children[1], tree.NP) || !isBare(n.Children[1].Children) {
		return
	}
	object, rest := n.Children[1], sources(n.Children[2:]...)
	noun := func(tag tree.Label) *syntax.Node {
		return phrase(tree.NP, append([]*syntax.Node{retagged(n.Children[0], tag)}, sources(object.Children...)...)...)
	}
	switch clause := n.Parent; {
	case lemma(verbOf(clause)) == "be":
		f.replace(n, n, append([]*syntax.Node{tagged(noun(tree.JJ), tree.PRD)}, rest...)...)
	case clause.Is(tree.S) && len(clause.Children) == 1 && !clause.Has(tree.ADV) && !clause.Parent.Is(tree.Root) && agrees(clause, lastChild(object).Is(tree.NNS)):
		other := noun(tree.JJ)
		if len(rest) > 0 {
			other = phrase(tree.NP, append([]*syntax.Node{other}, rest...)...)
		}
		if clause.Has(tree.SBJ) {
			tagged(other, tree.SBJ)
		}
		f.replace(clause, clause, other)
	}
}

// nounToGerund is the reverse of gerundToNoun. It leaves "morning papers" alone.
func nounToGerund(f *finder, n *tree.Node) {
	if !n.Is(tree.NP) || len(n.Children) < 2 || !isBare(n.Children[1:]) || !n.Children[0].Is(tree.JJ, tree.NN, tree.VBG, tree.NNP) {
		return
	}
	word := n.Children[0]
	base := lexicon.Lemma(word.Word, tree.VBG)
	if !strings.HasSuffix(word.Lower, "ing") || !f.MayBeVerb(base) || lexicon.FrameOf(base).Intransitive {
		return
	}
	predicate := phrase(tree.VP, retagged(word, tree.VBG), phrase(tree.NP, sources(n.Children[1:]...)...))
	switch verb := lemma(verbOf(n.Parent)); {
	case verb == "be" && n.Has(tree.PRD):
		f.replace(n, n, predicate)
	case n.Has(tree.SBJ) && agrees(n, false):
		f.replace(n, n, tagged(phrase(tree.S, predicate), tree.NOM, tree.SBJ))
	case n.Parent.Is(tree.PP):
		f.replace(n, n, tagged(phrase(tree.S, predicate), tree.NOM))
	case lexicon.SubjectControlVerbs.Has(verb), lexicon.RaisingVerbs.Has(verb), verb == "dislike":
		f.replace(n, n, phrase(tree.S, predicate))
	}
}

func takesBareInfinitive(verb *tree.Node) bool {
	return lexicon.PerceptionVerbs.Has(lemma(verb)) || lexicon.CausativeVerbs.Has(lemma(verb)) && lemma(verb) != "have"
}

// possessiveToClause reads "saw her duck" and "saw the kite fall" as seeing something happen. It leaves "fed her duck" alone.
func possessiveToClause(f *finder, n *tree.Node) {
	if !isPlain(n, tree.NP) || len(n.Children) < 2 || !takesBareInfinitive(verbOf(n.Parent)) {
		return
	}
	last, before := n.Children[len(n.Children)-1], n.Children[:len(n.Children)-1]
	if !last.Is(tree.NN) || !f.MayBeVerb(last.Lower) {
		return
	}
	subject := phrase(tree.NP, sources(before...)...)
	if len(before) == 1 && before[0].IsWord("her") {
		subject.Children[0] = retagged(before[0], tree.PRP)
	} else if !before[len(before)-1].IsNoun() {
		return
	}
	f.replace(n, n, phrase(tree.S, tagged(subject, tree.SBJ), phrase(tree.VP, retagged(last, tree.VB))))
}

// clauseToPossessive is the reverse of possessiveToClause. It leaves "saw her eat" alone.
func clauseToPossessive(f *finder, n *tree.Node) {
	subject, predicate := n.Tagged(tree.SBJ), n.Child(tree.VP)
	if !n.Is(tree.S) || subject == nil || predicate == nil || !takesBareInfinitive(verbOf(n.Parent)) {
		return
	}
	verb := predicate.Children[0]
	if !verb.Is(tree.VB, tree.VBP) || predicate.Find(func(c *tree.Node) bool { return isPlain(c, tree.NP) || c.Is(tree.S, tree.SBAR, tree.VP) }) != nil || !f.MayBeNoun(verb.Lower) {
		return
	}
	noun := phrase(tree.NP, append(sources(subject.Children...), retagged(verb, tree.NN))...)
	if subject.Text() == "her" {
		noun.Children[0] = retagged(subject.Children[0], tree.PRPS)
	} else if !lastChild(subject).Is(tree.NN) {
		return
	}
	f.replace(n, n, append([]*syntax.Node{noun}, sources(predicate.Children[1:]...)...)...)
}

// regroupObjects moves the line between two objects: "gave [her dog] [biscuits]", "gave [her] [dog biscuits]".
func regroupObjects(f *finder, n *tree.Node) {
	if !n.Previous().IsVerb() || !lexicon.GivingVerbs.Has(lemma(n.Previous())) {
		return
	}
	last, words := n, slices.Clone(n.Children)
	if len(words) == 2 && words[0].Is(tree.NP) && words[1].Is(tree.NP) {
		// The two were taken for a small clause, or for an apposition.
		words = slices.Concat(words[0].Children, words[1].Children)
	} else if !isPlain(n, tree.NP) {
		return
	} else if isPlain(n.Next(), tree.NP) {
		last, words = n.Next(), append(words, n.Next().Children...)
	}
	for cut := 1; cut < len(words); cut++ {
		pronoun := cut == 1 && words[0].IsWord("her")
		if last != n && cut == len(n.Children) || !isBare(words[cut:]) || !pronoun && (!isCommonNoun(words[cut-1]) || last == n && !words[0].IsWord("her")) {
			continue
		}
		receiver := sources(words[:cut]...)
		if pronoun {
			receiver[0] = retagged(words[0], tree.PRP)
		} else if words[0].IsWord("her") {
			receiver[0] = retagged(words[0], tree.PRPS)
		} else if words[0].Is(tree.PRP) {
			continue
		}
		f.replace(n, last, phrase(tree.NP, receiver...), phrase(tree.NP, sources(words[cut:]...)...))
	}
}

// particleOrPreposition reads "looked up the street" both ways. It leaves "picked it up" alone.
func particleOrPreposition(f *finder, n *tree.Node) {
	if !n.Previous().IsVerb() || n.IsLeaf() || !n.Children[0].IsWord("up", "down", "over", "off") {
		return
	}
	switch word := n.Children[0]; {
	case n.Is(tree.PRT, tree.ADVP) && len(n.Children) == 1 && isPlain(n.Next(), tree.NP):
		f.replace(n, n.Next(), tagged(phrase(tree.PP, retagged(word, tree.IN), n.Next().Source), tree.DIR))
	case n.Is(tree.PP) && len(n.Children) == 2 && n.Children[1].Is(tree.NP) && n.Children[1].Child(tree.PRP) == nil:
		f.replace(n, n, phrase(tree.PRT, retagged(word, tree.RP)), n.Children[1].Source)
	}
}

// participleAfterObject reads "saw the boy running" as seeing an event, or as seeing the boy who was running.
func participleAfterObject(f *finder, n *tree.Node) {
	verb := lemma(verbOf(n.Parent))
	if len(n.Children) != 2 || !lexicon.PerceptionVerbs.Has(verb) && verb != "find" && verb != "catch" {
		return
	}
	noun, predicate := n.Children[0], n.Children[1]
	if !noun.Is(tree.NP) || noun.Child(tree.PRP) != nil || !verbOf(predicate).Is(tree.VBG, tree.VBN) {
		return
	}
	if plain := phrase(tree.NP, sources(noun.Children...)...); n.Is(tree.S) {
		f.replace(n, n, phrase(tree.NP, plain, predicate.Source))
	} else if n.Is(tree.NP) {
		f.replace(n, n, phrase(tree.S, tagged(plain, tree.SBJ), predicate.Source))
	}
}

// OtherVerbs returns the tags under which another word is the main verb, each set to be parsed anew:
// "Time flies like an arrow", with "flies" as a noun and "like" as the verb, or the reverse.
func OtherVerbs(root *syntax.Node, words Words) (sets [][]syntax.Constraint) {
	all := tree.New(root).Words
	tag := func(word *tree.Node, tag tree.Label) syntax.Constraint {
		return syntax.Constraint{Span: word.Span, Tag: string(tag)}
	}
	for i := 1; i+1 < len(all); i++ {
		before, word, next := all[i-1], all[i], all[i+1]
		if !before.IsNoun() && !before.Is(tree.JJ) || !strings.HasSuffix(word.Lower, "s") {
			continue
		}
		switch base := lexicon.Lemma(word.Word, tree.VBZ); {
		case base == "be" || base == "have" || base == "do":
		case next.IsWord("like") && words.MayBeVerb(base) && (word.Is(tree.NNS) || word.Is(tree.VBZ) && words.MayBeNoun(word.Lower)):
			sets = append(sets, []syntax.Constraint{tag(word, tree.VBZ), tag(next, tree.IN)}, []syntax.Constraint{tag(word, tree.NNS), tag(next, tree.VBP)})
		case word.Is(tree.VBZ) && !next.Is(tree.VB, tree.VBN, tree.DT, tree.RB) && words.MayBeVerb(next.Lower) && words.MayBeNoun(word.Lower):
			sets = append(sets, []syntax.Constraint{tag(word, tree.NNS), tag(next, tree.VBP)})
		case !word.Is(tree.NNS) || !words.MayBeVerb(base):
		case next.Is(tree.VBP, tree.VB, tree.NN) && !next.IsWord("are", "have", "do") && words.MayBeNoun(next.Lower) && words.MayBeVerb(next.Lower):
			sets = append(sets, []syntax.Constraint{tag(word, tree.VBZ), tag(next, tree.NN)}, []syntax.Constraint{tag(word, tree.NNS), tag(next, tree.VBP)})
		}
	}
	return sets
}
