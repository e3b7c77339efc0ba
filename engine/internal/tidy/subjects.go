package tidy

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	english "github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// tidySubject leaves one subject before a clause's verb phrase, since each phrase's function tags are chosen apart.
// It tags "a bell" in "set a bell ringing", and makes a topic of "That" in "That he could believe".
func tidySubject(n *syntax.Node) {
	verbAt := slices.IndexFunc(n.Children, isVerbPhrase)
	inverted := n.Label == string(tree.SINV)
	if n.Label != string(tree.S) && !inverted || verbAt < 1 {
		return
	}
	before := n.Children[:verbAt]
	switch first := slices.IndexFunc(n.Children, isSubject); {
	case first < 0 && !inverted:
		for at, noun := range slices.Backward(before) {
			if isPlainNoun(noun) && (at == verbAt-1 || isFinite(n.Children[verbAt])) {
				noun.Functions = []string{string(tree.SBJ)}
				return
			}
		}
	case first >= 0 && first < verbAt && slices.ContainsFunc(before[first+1:], isSubject):
		functions := before[first].Functions
		functions[slices.Index(functions, string(tree.SBJ))] = string(tree.TPC)
	}
}

// tidyLooseClause gives a clause to a subject and its finite verb phrase that have none, as after the dash of "Nothing — you must go".
// It leaves the fragment "All true, you see".
func tidyLooseClause(n *syntax.Node) {
	label := tree.Label(n.Label)
	if label != tree.FRAG && label != tree.UCP && label != tree.SBAR {
		return
	}
	subject, phrase := slices.IndexFunc(n.Children, isSubject), slices.IndexFunc(n.Children, isVerbPhrase)
	switch {
	case subject < 0 || phrase < 0 || !isFinite(n.Children[phrase]):
	case label == tree.FRAG && subject == phrase+1:
		n.Label = string(tree.SINV)
	case subject > phrase, len(n.Children[phrase].Children) == 1:
	case label == tree.FRAG:
		n.Label = string(tree.S)
	default:
		n.Children = slices.Replace(n.Children, subject, phrase+1, asPhrase(tree.S, n.Children[subject:phrase+1]))
	}
}

// tidyAside gives the subject back to "The key" in "The key, lying on the table, was rusty", since commas set off no subject.
func tidyAside(n *syntax.Node) {
	at := slices.IndexFunc(n.Children, isSubject)
	if n.Label != string(tree.S) || at < 2 || at+2 >= len(n.Children) || !isVerbPhrase(n.Children[at+2]) {
		return
	}
	noun, aside := n.Children[at-2], n.Children[at]
	setOff := n.Children[at-1].Label == string(tree.Comma) && n.Children[at+1].Label == string(tree.Comma)
	if setOff && isPlainNoun(noun) && aside.Label == string(tree.S) {
		noun.Functions, aside.Functions = []string{string(tree.SBJ)}, []string{string(tree.ADV)}
	}
}

// tidyLooseNoun gives a part to a noun phrase that has none, straight before the subject. "Sam the dragon" and "I myself" are
// one subject, and "The rest" in "The rest he sold" is a topic.
func tidyLooseNoun(n *syntax.Node) {
	at := slices.IndexFunc(n.Children, isSubject)
	if n.Label != string(tree.S) || at < 1 || !isPlainNoun(n.Children[at-1]) {
		return
	}
	noun, subject := n.Children[at-1], n.Children[at]
	switch opener := firstWord(subject).Word; {
	case isPronoun(subject) && english.Reflexives.Has(tree.Fold(opener)), isName(noun) && opener == "the" && subject.Label == noun.Label:
		both := asPhrase(tree.NP, n.Children[at-1:at+1])
		both.Functions, subject.Functions = subject.Functions, nil
		n.Children = slices.Replace(n.Children, at-1, at+1, both)
	case isPronoun(subject) && namesAThing(noun):
		noun.Functions = []string{string(tree.TPC)}
	}
}

// namesAThing accepts "these letters", and rejects "the first", "all the way", "that night" and "no doubt".
func namesAThing(phrase *syntax.Node) bool {
	noun, opener := tree.New(phrase).Root.HeadWord(), firstWord(phrase)
	base := lemma(noun.Source)
	return opener.Label == string(tree.DT) && tree.Fold(opener.Word) != "no" && noun.Is(tree.NN, tree.NNS) &&
		!english.NamesCircumstance(base)
}

// tidyFocus puts a loose "only" or "even" into the sentence's subject. It leaves "If only Jo knew", and "Only he knew", where "only" may mean "but".
func tidyFocus(root, n *syntax.Node) {
	if n.Label != string(tree.S) || n != root && n != root.Children[0] {
		return
	}
	at := slices.IndexFunc(n.Children, isSubject)
	if at < 1 || n.Children[at].Label != string(tree.NP) || isPronoun(n.Children[at]) {
		return
	}
	if word := tree.Fold(n.Children[at-1].Word); word == "only" || word == "even" {
		takeInPrevious(n, at)
	}
}

// tidyCorrelative puts a loose "neither" into the subject that has its "nor". It leaves "Either Jo and Al go or I do".
func tidyCorrelative(n *syntax.Node) {
	at := slices.IndexFunc(n.Children, isSubject)
	if !isS(n) || at < 1 || !n.Children[at-1].IsLeaf() {
		return
	}
	subject, partner := n.Children[at], english.PartnerOf(tree.Fold(n.Children[at-1].Word))
	if partner != "" && slices.ContainsFunc(subject.Children, func(c *syntax.Node) bool { return tree.Fold(c.Word) == partner }) {
		takeInPrevious(n, at)
	}
}

// takeInPrevious opens the child at a place with the one before it.
func takeInPrevious(n *syntax.Node, at int) {
	phrase := n.Children[at]
	phrase.Children = slices.Concat(n.Children[at-1:at], phrase.Children)
	n.Children = slices.Delete(n.Children, at-1, at)
}

// tidyFloatedSubject leaves the subject's place to the wh-word in "rows that each hold nine cars", "boys who all sang" and
// "lands that today form Peru". It leaves "songs that all love", "a song that all sang" and "a town that both had heard of".
func tidyFloatedSubject(root, n *syntax.Node) {
	if n.Label != string(tree.SBAR) || len(n.Children) != 2 || n.Children[0].Label != string(tree.WHNP) || n.Children[1].Label != string(tree.S) {
		return
	}
	wh, clause := tree.Fold(lastWord(n.Children[0]).Word), n.Children[1]
	noun, phrase := clause.Children[0], verbPhraseOf(clause)
	if !isSubject(noun) || len(noun.Children) != 1 || phrase == nil || !english.RelativePronouns.Has(wh) || wh == "whom" {
		return
	}
	switch word := noun.Children[0]; tree.Fold(word.Word) {
	case "each", "all", "both":
		if isComplete(phrase) || isSaidOfSeveral(tree.New(root).Of(n), phrase) {
			noun.Label, noun.Functions, word.Label = string(tree.ADVP), nil, string(tree.RB)
		}
	case "today", "yesterday", "tomorrow":
		if isComplete(phrase) && lemma(firstWord(phrase)) != "be" {
			noun.Functions = []string{string(tree.TMP)}
		}
	}
}

// isSaidOfSeveral reports whether a relative clause follows a plural, and its verb can do without an object.
func isSaidOfSeveral(clause *tree.Node, phrase *syntax.Node) bool {
	phrase = lowestVerbPhrase(phrase)
	return clause.Previous().HeadWord().Is(tree.NNS, tree.NNPS) && lastWord(phrase).Label != string(tree.IN) && objectOf(phrase) == nil &&
		!english.TransitiveVerbs.Has(lemma(firstWord(phrase))) && lemma(firstWord(phrase)) != "have"
}

// isComplete accepts "hold nine cars", "are red" and "arrived". It rejects "love", "gave us", "had a share in" and "love and have one", which have room for a gap.
func isComplete(phrase *syntax.Node) bool {
	if verbPhraseOf(phrase) != nil {
		return !slices.ContainsFunc(phrase.Children, func(c *syntax.Node) bool { return isVerbPhrase(c) && !isComplete(c) })
	}
	verb, parts := phrase.Children[0], phrase.Children[1:]
	if !verb.IsLeaf() || lastWord(phrase).Label == string(tree.IN) {
		return false
	}
	at := slices.IndexFunc(parts, func(c *syntax.Node) bool { return isPlainNoun(c) || isPredicate(c) })
	if at < 0 {
		return english.IntransitiveVerbs.Has(lemma(verb))
	}
	return !english.GivingVerbs.Has(lemma(verb)) || !isPronoun(parts[at]) && !isName(parts[at]) || at+1 < len(parts) && parts[at+1].Label == string(tree.NP)
}

// tidyAddress makes an address of the first word of "Children, the bus is leaving". It leaves "Children, they never listen".
func tidyAddress(n *syntax.Node) {
	if n.Label != string(tree.S) || len(n.Children) < 4 || !n.Children[0].Has(string(tree.TPC)) || n.Children[1].Label != string(tree.Comma) {
		return
	}
	noun := n.Children[0]
	if len(noun.Children) == 1 && english.Addresses.Has(tree.Fold(noun.Children[0].Word)) && isSubject(n.Children[2]) && !isPronoun(n.Children[2]) {
		noun.Functions = []string{string(tree.VOC)}
	}
}

// tidyTopic makes a topic of the name in "Bill, I really like", whose verb cannot do without it. In "Bill, I agree" it stays an address.
func tidyTopic(n *syntax.Node) {
	if n.Label != string(tree.S) || len(n.Children) < 4 || !n.Children[0].Has(string(tree.VOC)) {
		return
	}
	clause := tree.New(n).Root
	verb := tree.Last(clause.Words(), (*tree.Node).Overt)
	if !verb.IsVerb() || !english.TransitiveVerbs.Has(lemma(verb.Source)) || !clause.Tagged(tree.SBJ).Overt() {
		return
	}
	// In "Jo, it is you I like" and "Jo, I am liked" the verb has its object.
	for phrase := verb.Parent; phrase != clause; phrase = phrase.Parent {
		if !phrase.Is(tree.VP) || verb.Is(tree.VBN) && lemma(phrase.Children[0].Source) == "be" {
			return
		}
	}
	n.Children[0].Functions = []string{string(tree.TPC)}
}
