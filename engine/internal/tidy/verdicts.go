package tidy

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	english "github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// tidyJudgedDeed makes the infinitive of "It is a good idea to wait" a clause that "it" can stand for, where it was read as a relative.
// It leaves "It is a good book to read", "It is a hard idea to grasp" and "It is an idea to play with".
func tidyJudgedDeed(n *syntax.Node) {
	phrase := afterItIs(n)
	if phrase == nil {
		return
	}
	kept := slices.Clone(phrase.Children)
	if last := lastChild(phrase); last.Label == string(tree.NP) && len(last.Children) == 2 && last.Children[0].Label == string(tree.NP) {
		kept = append(kept[:len(kept)-1], last.Children...)
	}
	verdict, clause := kept[len(kept)-2], kept[len(kept)-1]
	if clause.Label != string(tree.SBAR) || len(clause.Children) != 1 || firstWord(clause).Label != string(tree.TO) || verdict.Label != string(tree.NP) {
		return
	}
	words, deed := tree.New(verdict).Words, clause.Words()
	if deed[len(deed)-1].Label != string(tree.IN) && english.Verdicts.Has(words[len(words)-1].Lower) && !slices.ContainsFunc(words, func(w *tree.Node) bool { return english.ToughAdjectives.Has(w.Lower) }) {
		verdict.Functions, kept[len(kept)-1] = []string{string(tree.PRD)}, clause.Children[0]
		phrase.Children = kept
	}
}

// tidyJudgedFact makes the clause of "It is so sad that he left" one that "it" can stand for, where it was read as a result.
// It leaves "It was so dark that we fell", "It is so obvious that all see it" and "It was so sad that I cried".
func tidyJudgedFact(n *syntax.Node) {
	phrase := afterItIs(n)
	if phrase == nil || len(lastChild(phrase).Children) != 2 || !isPredicate(lastChild(phrase)) {
		return
	}
	predicate := lastChild(phrase)
	verdict, clause := predicate.Children[0], predicate.Children[1]
	if degree := tree.Fold(firstWord(verdict).Word); degree != "so" && degree != "such" || verdict.IsLeaf() ||
		clause.Label != string(tree.SBAR) || tree.Fold(clause.Children[0].Word) != "that" {
		return
	}
	word := tree.Fold(lastWord(verdict).Word)
	// A story may be sad or strange enough to have an effect, but it is not lucky or a pity.
	ofFacts := english.VerdictsOnFacts.Has(word)
	ofAnything := english.VerdictsOnAnything.Has(word) && phrase.Children[0].Label == string(tree.VBZ) && !slices.ContainsFunc(clause.Words(), func(w *syntax.Node) bool {
		return w.Label == string(tree.MD) || slices.Contains([]string{"i", "it", "even", "everyone", "nobody"}, tree.Fold(w.Word))
	})
	if ofFacts || ofAnything {
		predicate.Children = verdict.Children
		phrase.Children = append(phrase.Children, clause)
		markPlaceHolder(n)
	}
}

// tidyOpenQuestion makes the clause of "It is a mystery who won" and "It is up to you who comes" one that "it" can stand for,
// where it was read as a relative or a cleft. It leaves "It is a mystery which nobody has solved".
func tidyOpenQuestion(n *syntax.Node) {
	phrase := afterIt(n)
	if phrase == nil {
		return
	}
	kept := slices.Clone(phrase.Children)
	if last := lastChild(phrase); last.Label == string(tree.NP) && len(last.Children) == 2 && last.Children[1].Label == string(tree.SBAR) {
		kept = append(kept[:len(kept)-1], asPhrase(tree.NP, last.Children[:1]), last.Children[1])
	}
	matter, clause := kept[len(kept)-2], kept[len(kept)-1]
	if clause.Label != string(tree.SBAR) || len(clause.Functions) > 0 || !isWh(clause.Children[0]) || matter.IsLeaf() {
		return
	}
	words, wh := tree.New(matter).Root.Text(), tree.Fold(firstWord(clause).Word)
	linked := lemma(phrase.Children[0]) == "be"
	if wh == "that" || !english.LeavesOpen(words) && (wh == "which" || !linked || !english.OpenMatters.Has(lemma(lastWord(matter)))) {
		return
	}
	if linked {
		matter.Functions = []string{string(tree.PRD)}
	}
	phrase.Children, n.Functions = kept, slices.DeleteFunc(n.Functions, func(f string) bool { return f == string(tree.CLF) })
	markPlaceHolder(n)
}

// markPlaceHolder doubles a clause's "it", which tells recovery as in a treebank that a gap belongs beside it.
func markPlaceHolder(clause *syntax.Node) {
	if it := clause.Children[slices.IndexFunc(clause.Children, isSubject)]; len(it.Children) == 1 && it.Children[0].IsLeaf() {
		it.Children = []*syntax.Node{asPhrase(tree.NP, it.Children)}
	}
}

// afterIt returns the verb phrase of a clause that opens with "it" and a verb and goes on, or nil.
func afterIt(n *syntax.Node) *syntax.Node {
	at, phrase := slices.IndexFunc(n.Children, isSubject), verbPhraseOf(n)
	if at < 0 || phrase == nil || tree.Fold(firstWord(n.Children[at]).Word) != "it" || len(phrase.Children) < 2 {
		return nil
	}
	return phrase
}

// afterItIs does so only if the verb is "be".
func afterItIs(n *syntax.Node) *syntax.Node {
	if phrase := afterIt(n); phrase != nil && lemma(phrase.Children[0]) == "be" {
		return phrase
	}
	return nil
}

// tidyNoDoubt makes a sentence of "No doubt he is right", in which the noun phrase is an adverbial. It leaves "No doubt that he is".
func tidyNoDoubt(root, n *syntax.Node) {
	if n.Label != string(tree.FRAG) && (n.Label != string(tree.NP) || n != root.Children[0] && !n.Has(string(tree.TPC))) {
		return
	}
	at := slices.IndexFunc(n.Children, isPlainNoun)
	if at < 0 {
		return
	}
	parts := slices.Clone(n.Children)
	if whole := parts[at]; len(whole.Children) == 2 && !whole.Children[1].IsLeaf() {
		parts = slices.Replace(parts, at, at+1, whole.Children...)
	}
	if at+1 == len(parts) || parts[at+1].Label != string(tree.SBAR) || tree.Fold(tree.New(parts[at]).Root.Text()) != "no doubt" {
		return
	}
	if inner := parts[at+1].Children; len(inner) == 1 && isS(inner[0]) && isFinite(inner[0]) {
		parts[at].Functions = []string{string(tree.ADV)}
		n.Label, n.Children = string(tree.S), slices.Replace(parts, at+1, at+2, inner[0].Children...)
	}
}
