package tidy

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	english "github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// tidyVerbPhrases leaves a clause one verb phrase. Those of "Jo [tried] but [failed]" are joined. The first becomes an
// adverbial in "Jo, [lost in thought], [rose]", and the subject in "[Waiting] [is dull]". It leaves "[Attached] [is] a map".
func tidyVerbPhrases(n *syntax.Node) {
	if n.Label != string(tree.S) && n.Label != string(tree.SINV) {
		return
	}
	first, last := slices.IndexFunc(n.Children, isVerbPhrase), len(n.Children)-1
	for last > first && !isVerbPhrase(n.Children[last]) {
		last--
	}
	if first == last {
		return
	}
	switch run := n.Children[first : last+1]; {
	case slices.ContainsFunc(run, isCoordinator):
		if !slices.ContainsFunc(run, isSubject) {
			n.Children = slices.Replace(n.Children, first, last+1, asPhrase(tree.VP, run))
		}
	case slices.ContainsFunc(run, func(c *syntax.Node) bool { return isVerbPhrase(c) && isFinite(c) }):
		for i, c := range run {
			switch verb := firstWord(c); {
			case !isVerbPhrase(c) || len(c.Functions) > 0 || tree.Fold(verb.Word) == "been":
			case verb.Label == string(tree.VBG) && i == 0 && !slices.ContainsFunc(n.Children, isSubject):
				run[i] = clauseOf(c, tree.NOM, tree.SBJ)
			case verb.Label == string(tree.VBG), verb.Label == string(tree.VBN):
				run[i] = clauseOf(c, tree.ADV)
			}
		}
	}
}

// tidyLastPredicate makes a verb phrase of the end of "He turned and, taking her hand, shook it", which is finite and has no subject of its own.
func tidyLastPredicate(n *syntax.Node) {
	if !isVerbPhrase(n) || !isVerbPhrase(n.Children[0]) || !slices.ContainsFunc(n.Children, isCoordinator) {
		return
	}
	last := lastChild(n)
	phrase := verbPhraseOf(last)
	if last.Label == string(tree.S) && len(last.Functions) == 0 && phrase != nil && isFinite(phrase) &&
		!slices.ContainsFunc(last.Children, func(c *syntax.Node) bool { return isSubject(c) || isPlainNoun(c) }) {
		at := slices.Index(last.Children, phrase)
		last.Label, last.Children = string(tree.VP), slices.Replace(last.Children, at, at+1, phrase.Children...)
	}
}

// tidyLeadingParticiple makes an adverbial of "crossing his legs" in "He sat down and crossing his legs began to talk", where it is
// a conjunct or a subject. It leaves "He was singing and dancing".
func tidyLeadingParticiple(n *syntax.Node) {
	and := slices.IndexFunc(n.Children, isCoordinator)
	if !isVerbPhrase(n) || and < 1 || !isVerbPhrase(n.Children[0]) {
		return
	}
	rest := n.Children[and+1:]
	if len(rest) == 1 && isS(rest[0]) && len(rest[0].Children) > 1 && isLoneGerund(rest[0].Children[0]) {
		rest = rest[0].Children
	}
	if len(rest) != 2 && (len(rest) != 3 || rest[1].Label != string(tree.Comma)) {
		return
	}
	participle, last := rest[0], rest[len(rest)-1]
	if isLoneGerund(participle) {
		participle = participle.Children[0]
	}
	if isVerbPhrase(participle) && firstWord(participle).Label == string(tree.VBG) && isVerbPhrase(last) && isFinite(last) && isFinite(n.Children[0]) {
		last.Children = slices.Concat([]*syntax.Node{clauseOf(participle, tree.ADV)}, rest[1:len(rest)-1], last.Children)
		n.Children = append(n.Children[:and+1:and+1], last)
	}
}

// tidyLoosePredicate ties a verb phrase that follows a main verb's noun phrase to that noun. The two are a clause in
// "helps teams work" and "kept us informed", and one noun phrase in "was a band playing". It leaves "have no doubt seen".
func tidyLoosePredicate(n *syntax.Node) {
	if !isVerbPhrase(n) || len(n.Children) < 3 || !n.Children[0].IsLeaf() || n.Children[1].Label != string(tree.NP) {
		return
	}
	noun, at := n.Children[1], 2
	if n.Children[2].Label == string(tree.Comma) && len(n.Children) > 3 {
		at++
	}
	phrase := n.Children[at]
	if !isVerbPhrase(phrase) || len(phrase.Functions) > 0 {
		return
	}
	switch verb, form := lemma(n.Children[0]), tree.Label(firstWord(phrase).Label); {
	case verb == "be" && isPredicate(noun) && (form == tree.VBG || form == tree.VBN):
		whole := asPhrase(tree.NP, n.Children[1:at+1])
		whole.Functions, noun.Functions = noun.Functions, nil
		n.Children = slices.Replace(n.Children, 1, at+1, whole)
	case at == 2 && isPlainNoun(noun) && verb != "have" && (form == tree.VB || form == tree.VBG || form == tree.VBN) &&
		(takesBareVerb(verb) || verb == "keep" || verb == "leave"):
		noun.Functions = []string{string(tree.SBJ)}
		n.Children = slices.Replace(n.Children, 1, 3, asPhrase(tree.S, n.Children[1:3]))
	}
}

// tidyNestedPredicate takes a verb phrase out of another whose verb is no auxiliary, where a comma parts them. The two are
// conjuncts in "was stalked, brought down", and the second is an adverbial in "lay there, gasping". It leaves "threw a parcel down, tied with string".
func tidyNestedPredicate(n *syntax.Node) {
	at := slices.IndexFunc(n.Children, isVerbPhrase)
	if !isVerbPhrase(n) || at < 2 || n.Children[at-1].Label != string(tree.Comma) || slices.ContainsFunc(n.Children, isCoordinator) {
		return
	}
	verb, next := n.Children[0], n.Children[at].Children[0]
	if !verb.IsLeaf() || !tree.Label(verb.Label).IsVerb() || verb.Label == string(tree.MD) || english.PrimaryVerbs.Has(lemma(verb)) || len(n.Children[at].Functions) > 0 {
		return
	}
	switch {
	case next.Label == verb.Label:
		n.Children = slices.Replace(n.Children, 0, at-1, asPhrase(tree.VP, n.Children[:at-1]))
	case next.Label == string(tree.VBG), next.Label == string(tree.VBN) && verb.Label == string(tree.VBG):
		n.Children[at] = clauseOf(n.Children[at], tree.ADV)
	}
}

// tidyAuxiliary gives "treated well" a verb phrase in "was always treated well", where the tree has both verbs in one.
func tidyAuxiliary(n *syntax.Node) {
	if !isVerbPhrase(n) || !n.Children[0].IsLeaf() {
		return
	}
	at := 1 + slices.IndexFunc(n.Children[1:], func(c *syntax.Node) bool { return !isAdverb(c) })
	if at > 0 && governs(n.Children[0], tree.Label(n.Children[at].Label)) {
		n.Children = append(n.Children[:at:at], asPhrase(tree.VP, n.Children[at:]))
	}
}

// tidyMainVerb gives its complements to the "have" of "I haven't a dress to wear" or the "be" of "It was calm throughout", where they
// have a verb phrase to themselves as if the verb were an auxiliary.
func tidyMainVerb(n *syntax.Node) {
	at := slices.IndexFunc(n.Children, isVerbPhrase)
	if at < 1 || !isVerbPhrase(n) && n.Label != string(tree.SQ) || !n.Children[0].IsLeaf() || slices.ContainsFunc(n.Children, isCoordinator) {
		return
	}
	parts := n.Children[at].Children
	completes := isPlainNoun(parts[0]) && lemma(n.Children[0]) == "have" || isPredicate(parts[0]) && lemma(n.Children[0]) == "be"
	if completes && !hasVerb(n.Children[at]) {
		n.Children = slices.Replace(n.Children, at, at+1, parts...)
	}
}

// governs reports whether a word can be the auxiliary of a verb in this form.
func governs(auxiliary *syntax.Node, form tree.Label) bool {
	switch form {
	case tree.VB:
		return auxiliary.Label == string(tree.MD) || auxiliary.Label == string(tree.TO) || lemma(auxiliary) == "do"
	case tree.VBG:
		return lemma(auxiliary) == "be"
	case tree.VBN:
		return slices.Contains([]string{"be", "have", "get"}, lemma(auxiliary))
	}
	return false
}
