package tidy

import (
	"slices"
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
	english "github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

func tidyQuestion(root, n *syntax.Node) {
	switch start, end := looseBody(n); {
	case start < end:
		n.Children = slices.Replace(n.Children, start, end, asPhrase(tree.SQ, n.Children[start:end]))
	case n.Label == string(tree.SBARQ):
		if subject := subjectOfIdentity(tree.New(n).Root); subject != nil {
			subject.Source.Functions = []string{string(tree.SBJ)}
		}
	case n.Label == string(tree.SQ) && slices.ContainsFunc(n.Children, func(c *syntax.Node) bool { return tree.Fold(c.Word) == "do" }):
		if t := tree.New(root); forbids(t.Of(n), t.Words) {
			n.Label, n.Functions = string(tree.S), append([]string{string(tree.IMP)}, n.Functions...)
		}
	case isLoneWhClause(n) && staysInPlace(tree.New(root).Of(n)):
		wh := n.Children[0]
		*n = syntax.Node{Label: strings.TrimPrefix(wh.Label, "WH"), Children: wh.Children}
	}
}

// looseBody returns the places of "are ripe" in "What share of the figs are ripe?" and "ever knew" in "Who ever knew?", where
// the verb phrase has no clause, and so no place for a subject. Otherwise the two are equal.
func looseBody(n *syntax.Node) (start, end int) {
	if n.Label != string(tree.SBARQ) || slices.ContainsFunc(n.Children, (*syntax.Node).IsClause) {
		return 0, 0
	}
	at := slices.IndexFunc(n.Children, isVerbPhrase)
	start = startOfLast(n.Children[:max(at, 0)], isAdverb)
	if start == 0 || n.Children[start-1].Label != string(tree.WHNP) || !isFinite(n.Children[at]) {
		return 0, 0
	}
	return start, at + 1
}

// tidyAskedRelative makes a wh-word of the "that" of "Who do you know that can help?". It leaves "Who do you think that left?",
// which no speaker would ask but a syntax class does.
func tidyAskedRelative(n *syntax.Node) {
	if n.Label != string(tree.SBARQ) {
		return
	}
	at := slices.IndexFunc(n.Children, func(c *syntax.Node) bool { return c.Label == string(tree.SQ) })
	if at < 1 || n.Children[at-1].Label != string(tree.WHNP) || verbPhraseOf(n.Children[at]) == nil {
		return
	}
	phrase := lowestVerbPhrase(verbPhraseOf(n.Children[at]))
	if len(phrase.Children) != 2 || !phrase.Children[0].IsLeaf() || !opensWithThat(phrase.Children[1]) {
		return
	}
	verb, clause := lemma(phrase.Children[0]), phrase.Children[1]
	if body := lastChild(clause); isS(body) && !slices.ContainsFunc(body.Children, isSubject) && verbPhraseOf(body) != nil &&
		!english.BridgeVerbs.Has(verb) && !english.SayingVerbs.Has(verb) {
		makeWh(clause, tree.WHNP)
	}
}

// tidySecondWh makes a subject of "which student" in "I wonder which book which student read", since a clause has one place
// for a wh-phrase. It leaves "how true what we learn is".
func tidySecondWh(n *syntax.Node) {
	if n.Label != string(tree.SBAR) || len(n.Children) != 2 || !isWh(n.Children[0]) || n.Children[0].Label == string(tree.WHADJP) {
		return
	}
	inner := n.Children[1]
	if inner.Label != n.Label || len(inner.Children) != 2 || inner.Children[0].Label != string(tree.WHNP) || len(inner.Functions) > 0 {
		return
	}
	subject, predicate := inner.Children[0], inner.Children[1]
	if isS(predicate) && len(predicate.Children) == 1 {
		predicate = predicate.Children[0]
	}
	if isVerbPhrase(predicate) && isFinite(predicate) && tree.Fold(firstWord(subject).Word) != "that" {
		subject.Label, subject.Functions = string(tree.NP), []string{string(tree.SBJ)}
		n.Children[1] = asPhrase(tree.S, []*syntax.Node{subject, predicate})
	}
}

// tidyCount makes a noun phrase of the opening of "How many are left?", so that its gap can be a subject or an object.
func tidyCount(n *syntax.Node) {
	if n.Label != string(tree.SBARQ) && n.Label != string(tree.SBAR) {
		return
	}
	for i, c := range n.Children {
		if c.Label == string(tree.WHADJP) && slices.Contains([]string{"how many", "how many more"}, tree.Fold(tree.New(c).Root.Text())) {
			n.Children[i] = asPhrase(tree.WHNP, n.Children[i:i+1])
		}
	}
}

// forbids accepts "Oh, don't you touch that!", and rejects "Don't you drive?" and "Don't you see, it is late."
func forbids(clause *tree.Node, words []*tree.Node) bool {
	not, phrase := clause.Find((*tree.Node).IsVerb).Next(), clause.Child(tree.VP)
	if !not.IsNegation() || !not.Next().HeadWord().IsWord("you") || phrase == nil || clause.Parent.Is(tree.SBARQ) {
		return false
	}
	stop := tree.First(words[clause.Span.Start:], func(w *tree.Node) bool { return strings.Trim(w.Word, ".!?") == "" })
	return stop != nil && !strings.Contains(stop.Word, "?") && !english.VerbsOfState.Has(lemma(phrase.HeadWord().Source))
}

// subjectOfIdentity returns the noun phrase of "What is a noun?" and "Who is the boss now?", which is the subject, though the
// treebank wavers. It is nil for "Who is a doctor?", and where the network has a verb phrase: overruling that costs 0.3 of linked F.
func subjectOfIdentity(question *tree.Node) *tree.Node {
	body := question.Child(tree.SQ)
	if body == nil || len(body.Children) < 2 || slices.ContainsFunc(body.Children[2:], isNoAdjunct) ||
		!body.Previous().Is(tree.WHNP) || len(body.Previous().Words()) != 1 {
		return nil
	}
	wh, verb, noun := body.Previous().FirstWord(), body.Children[0], body.Children[1]
	if verb.IsVerb() && english.Lemma(verb.Word, verb.Label) == "be" && noun.Is(tree.NP) && noun.Has(tree.PRD) &&
		(wh == "what" || wh == "who" && !noun.Words()[0].IsWord("a", "an")) {
		return noun
	}
	return nil
}

func isNoAdjunct(n *tree.Node) bool {
	return n.Has(tree.PRD, tree.SBJ) || n.Is(tree.VP, tree.S, tree.ADJP) || n.Is(tree.NP, tree.SBAR) && !n.Has(tree.TMP, tree.VOC)
}

// tidyLoneSubject makes an object of "the news" in "From whom did you hear the news?", where it is the subject of a clause
// with nothing else in it. So it does after "what time" and its kind. It leaves "What did they call the dog?", in which
// "what" is the rest of that clause.
func tidyLoneSubject(n *syntax.Node) {
	if n.Label != string(tree.SBARQ) && n.Label != string(tree.SBAR) {
		return
	}
	if !slices.ContainsFunc(n.Children, asksAdverbially) {
		return
	}
	phrase := tree.New(n).Root.Child(tree.SQ, tree.S)
	for phrase.Child(tree.VP) != nil {
		phrase = phrase.Child(tree.VP)
	}
	if clause := phrase.Child(tree.S); phrase.Is(tree.VP) && clause != nil && len(clause.Children) == 1 && clause.Children[0].Has(tree.SBJ) {
		*clause.Source = *clause.Children[0].Source
		clause.Source.Functions = nil
	}
}

func asksAdverbially(wh *syntax.Node) bool {
	return wh.Label == string(tree.WHPP) || wh.Label == string(tree.WHADVP) ||
		wh.Label == string(tree.WHNP) && len(wh.Words()) > 1 && english.QuestionOf(tree.New(wh).Root.Text()) != 0
}

func isLoneWhClause(n *syntax.Node) bool {
	return n.Label == string(tree.SBAR) && len(n.Children) == 1 && !n.Children[0].IsLeaf() && isWh(n.Children[0])
}

// staysInPlace accepts the last word of "Who sat where?" and "She put it where?", which is no clause cut short.
// It rejects that of "Who knows why?" and "Can you work out how?".
func staysInPlace(clause *tree.Node) bool {
	verb := tree.First(clause.Before(), (*tree.Node).IsVerb)
	if !clause.Parent.Is(tree.VP) || verb == nil || clause.Parent.Child(tree.PRT) != nil {
		return false
	}
	if base := english.Lemma(verb.Word, verb.Label); base == "be" || (english.TakesQuestion(base) || english.ClauseTakers.Has(base)) && !isPlainObject(clause, base) {
		return false
	}
	return clause.Above(func(n *tree.Node) bool {
		return n.IsClause() && n != clause && (n.Children[0].IsWh() || n.Children[len(n.Children)-1].IsWord("?"))
	}) != nil
}

// isPlainObject accepts the last word of "John saw who?" and "who said what", though these verbs can take a question.
// It rejects that of "Did you see who?", "Who knows what?" and "Someone rang, and you heard who?".
func isPlainObject(clause *tree.Node, verb string) bool {
	own := clause.Above((*tree.Node).IsClause)
	return clause.Children[0].Is(tree.WHNP) && !english.Askers.Has(verb) && own != nil &&
		own.Child(tree.VP) == clause.Parent && !slices.ContainsFunc(own.Children, (*tree.Node).IsVerb) && !own.Parent.Is(tree.S)
}
