package tidy

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	english "github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// tidyFalseCommand takes the tag of a command from the whole of `"Run!" Jo shouted`, whose own verb has a tense, and from
// "Once cooled" and "Coming, Mum", which have a participle. The "put" of a command is no participle.
func tidyFalseCommand(n *syntax.Node) {
	phrase := verbPhraseOf(n)
	if !n.Has(string(tree.IMP)) || phrase == nil {
		return
	}
	verb := firstWord(phrase)
	switch tag := tree.Label(verb.Label); {
	case tag == tree.VBN && phrase == n.Children[0] && isOwnLemma(verb):
		verb.Label = string(tree.VB)
	case tag == tree.VBN, tag == tree.VBG, (tag == tree.VBD || tag == tree.VBZ) && slices.ContainsFunc(n.Children, isSubject):
		n.Functions = slices.DeleteFunc(n.Functions, func(f string) bool { return f == string(tree.IMP) })
	}
}

// tidyCommandToHave makes a command of "Have your parents sign it.", since a question would have "signed".
// It leaves "Have they come." and whatever ends in a question mark.
func tidyCommandToHave(n *syntax.Node) {
	if n.Label != string(tree.SQ) || len(n.Children) != 4 {
		return
	}
	have, subject, phrase, stop := n.Children[0], n.Children[1], n.Children[2], n.Children[3]
	if tree.Fold(have.Word) != "have" || !isSubject(subject) || isPronoun(subject) || !isVerbPhrase(phrase) || stop.Word != "." && stop.Word != "!" {
		return
	}
	if verb := firstWord(phrase); isPlainForm(verb) && !english.MayBeParticiple(verb.Word) {
		have.Label, verb.Label = string(tree.VB), string(tree.VB)
		caused := asPhrase(tree.S, n.Children[1:3])
		n.Label, n.Functions = string(tree.S), append(n.Functions, string(tree.IMP))
		n.Children = []*syntax.Node{asPhrase(tree.VP, []*syntax.Node{have, caused}), stop}
	}
}

// tidyAddressedCommand makes a command of "Boys, girls, listen to me", since a comma parts no subject from its verb.
// It leaves "Boys, like girls, listen".
func tidyAddressedCommand(n *syntax.Node) {
	if !isS(n) || len(n.Children) < 3 || !isSubject(n.Children[0]) || n.Children[1].Label != string(tree.Comma) || !isVerbPhrase(n.Children[2]) {
		return
	}
	hearers, verb := n.Children[0], firstWord(n.Children[2])
	isNoName := func(w *syntax.Node) bool {
		return !tree.Label(w.Label).IsNoun() && !isPunctuation(w) && !isCoordinator(w)
	}
	if !english.Addresses.Has(tree.Fold(firstWord(hearers).Word)) || slices.ContainsFunc(hearers.Words(), isNoName) ||
		!isPlainForm(verb) || !isOwnLemma(verb) {
		return
	}
	hearers.Functions, verb.Label = []string{string(tree.VOC)}, string(tree.VB)
	if !n.Has(string(tree.IMP)) {
		n.Functions = append(n.Functions, string(tree.IMP))
	}
}

// tidyCommandBeforeQuestion gives a clause of its own to the start of "Tell me, is it far?" and "Sit down, will you?", where
// it is the predicate of a question without a subject. It leaves "Going home, are you?".
func tidyCommandBeforeQuestion(n *syntax.Node) {
	at := slices.IndexFunc(n.Children, isVerbPhrase)
	if n.Label != string(tree.SQ) || at < 0 || firstWord(n.Children[at]).Label != string(tree.VB) {
		return
	}
	isQuestion := func(c *syntax.Node) bool { return c.Label == string(tree.SQ) || c.Label == string(tree.SBARQ) }
	isAsked := func(c *syntax.Node) bool { return isSubject(c) || tree.Label(c.Label).IsVerb() || c.IsClause() }
	if slices.ContainsFunc(n.Children[at+1:], isQuestion) && !slices.ContainsFunc(n.Children[:at], isAsked) && !slices.ContainsFunc(n.Children, isSubject) {
		start := slices.IndexFunc(n.Children, isNoPunctuation)
		command := asPhrase(tree.S, n.Children[start:at+1])
		command.Functions, n.Children = []string{string(tree.IMP)}, slices.Replace(n.Children, start, at+1, command)
	}
}
