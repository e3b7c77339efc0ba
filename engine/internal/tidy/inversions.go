package tidy

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	english "github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// tidyInversion leaves one subject where a noun phrase follows a lone verb: "there" in "There lived a king",
// and the noun phrase in "Between them was a wall".
func tidyInversion(n *syntax.Node) {
	if n.Label != string(tree.SINV) && (n.Label != string(tree.S) || !slices.ContainsFunc(n.Children, isThere)) {
		return
	}
	clause := tree.New(n).Root
	subject, phrase := clause.Tagged(tree.SBJ), clause.Child(tree.VP)
	if phrase == nil {
		return
	}
	first, verbs := phrase.Children[0], phrase.Source
	setsScene := clause.Is(tree.SINV) && phrase.Previous().Is(tree.PP)
	switch late := tree.First(phrase.After(), tree.Labelled(tree.NP)); {
	case subject == nil && setsScene && len(phrase.Children) == 1 && late.Has(tree.PRD):
		late.Source.Functions = []string{string(tree.SBJ)}
	case subject == nil:
		if noun := first.Next(); first.IsVerb() && noun.Is(tree.NP) && noun.Next() == nil && (clause.Tagged(tree.PRD) != nil || setsScene) {
			n.Children = slices.Insert(n.Children, phrase.Place+1, verbs.Children[1:]...)
			noun.Source.Functions, verbs.Children = []string{string(tree.SBJ)}, verbs.Children[:1]
		}
	case !isThere(subject.Source) || subject.Place > phrase.Place:
	case first.Is(tree.VP) && len(first.Children) == 1 && first.Next().Is(tree.NP):
		verbs.Children[0] = first.Children[0].Source
	case len(phrase.Children) == 1 && phrase.Next().Has(tree.SBJ):
		noun := phrase.Next()
		noun.Source.Functions, verbs.Children = nil, append(verbs.Children, n.Children[phrase.Place+1:noun.Place+1]...)
		n.Label, n.Children = string(tree.S), slices.Delete(n.Children, phrase.Place+1, noun.Place+1)
	}
}

// tidyLateSubject makes the subject of the noun phrase in "on which lay a book", "where stood a mill" and "how cold was the sea".
// It leaves "when saw the others", which has only lost its subject.
func tidyLateSubject(n *syntax.Node) {
	if !awaitsSubject(n) {
		return
	}
	wh, clause := n.Children[0], n.Children[1]
	phrase := lowestVerbPhrase(clause.Children[0])
	at := slices.IndexFunc(phrase.Children, func(c *syntax.Node) bool {
		return c.Label == string(tree.NP) && (len(c.Functions) == 0 || isSubject(c) || isPredicate(c) || c.Has(string(tree.TTL)))
	})
	if at < 1 || (wh.Label == string(tree.WHADJP) || isPronoun(phrase.Children[at])) && lemma(phrase.Children[0]) != "be" {
		return
	}
	phrase.Children[at].Functions = []string{string(tree.SBJ)}
	if at > 1 && phrase.Children[at-1].Label == string(tree.OpenQuote) {
		at--
	}
	clause.Label, clause.Children = string(tree.SINV), append(clause.Children, phrase.Children[at:]...)
	if phrase.Children = phrase.Children[:at]; at == 1 && isVerbPhrase(phrase.Children[0]) {
		phrase.Children = phrase.Children[0].Children
	}
}

// tidyStraySubject takes "three maps" into the clause of "a chest [in which were hidden] three maps".
func tidyStraySubject(n *syntax.Node) {
	at := slices.IndexFunc(n.Children, awaitsSubject)
	if at < 0 || at+1 == len(n.Children) || !isPlainNoun(n.Children[at+1]) {
		return
	}
	if phrase := lowestVerbPhrase(n.Children[at].Children[1].Children[0]); len(phrase.Children) == 1 {
		phrase.Children = append(phrase.Children, n.Children[at+1])
		n.Children = slices.Delete(n.Children, at+1, at+2)
	}
}

// awaitsSubject reports whether a wh-phrase that may invert its clause has only a finite verb phrase after it.
func awaitsSubject(n *syntax.Node) bool {
	if n.Label != string(tree.SBAR) || len(n.Children) != 2 {
		return false
	}
	wh, clause := n.Children[0], n.Children[1]
	inverts := wh.Label == string(tree.WHPP) || wh.Label == string(tree.WHADJP) || wh.Label == string(tree.WHADVP) && hasWord(wh, "where", "whence", "wherein")
	return inverts && (clause.Label == string(tree.S) || clause.Label == string(tree.SINV)) && len(clause.Children) == 1 &&
		isVerbPhrase(clause.Children[0]) && isFinite(clause)
}

// tidyComparedSubject makes the subject of "dogs" in "Cats sleep more than do dogs". It leaves "More people play golf than do
// crosswords", whose clause is no part of the phrase that is compared.
func tidyComparedSubject(n *syntax.Node) {
	standard := lastChild(n)
	if !slices.Contains([]tree.Label{tree.NP, tree.ADJP, tree.ADVP}, tree.Label(n.Label)) || !opensClauseWith(standard, "than") || !isS(lastChild(standard)) {
		return
	}
	clause := lastChild(standard)
	phrase := clause.Children[0]
	if len(clause.Children) != 1 || !isVerbPhrase(phrase) || len(phrase.Children) != 2 || !isFinite(phrase) {
		return
	}
	if verb, noun := phrase.Children[0], phrase.Children[1]; verb.IsLeaf() && (lemma(verb) == "do" || verb.Label == string(tree.MD)) && isPlainNoun(noun) {
		clause.Label, clause.Children, noun.Functions = string(tree.SINV), phrase.Children, []string{string(tree.SBJ)}
	}
}

// tidyFrontedSubject leaves the last of two subjects in an inverted clause. The first is the predicate of "Many's the time",
// what is heard in "Ping went the bell", and an adverbial in "With us tonight is Jo".
func tidyFrontedSubject(n *syntax.Node) {
	if n.Label != string(tree.SINV) {
		return
	}
	first, at := slices.IndexFunc(n.Children, isSubject), slices.IndexFunc(n.Children, isVerbPhrase)
	if first < 0 || at < first || at+1 == len(n.Children) || !isSubject(n.Children[at+1]) {
		return
	}
	fronted, verbs := n.Children[first], n.Children[at].Children
	if isThere(fronted) || isPronoun(fronted) || len(verbs) > 1 || !verbs[0].IsLeaf() {
		return
	}
	switch {
	case slices.ContainsFunc(n.Children[:at], func(c *syntax.Node) bool { return isPredicate(c) || c.Label == string(tree.PP) && c == n.Children[0] }):
		fronted.Functions = []string{string(tree.ADV)}
	case lemma(verbs[0]) == "be":
		fronted.Functions = []string{string(tree.PRD), string(tree.TPC)}
	default:
		fronted.Functions = []string{string(tree.TPC)}
	}
}

// tidyMakingSure gives "make sure that we sat" the adjective phrase of "am sure that we sat". The treebank has an
// inverted clause there, which no view can show as a class would expect.
func tidyMakingSure(n *syntax.Node) {
	if n.Label != string(tree.SINV) && n.Label != string(tree.S) || len(n.Children) != 2 || n.Has(string(tree.ADV)) {
		return
	}
	adjective, clause := n.Children[0], n.Children[1]
	if adjective.Label != string(tree.ADJP) || (clause.Label != string(tree.SBAR) && n.Label != string(tree.SINV)) || !english.Assurances.Has(tree.New(adjective).Root.HeadWord().Lower) {
		return
	}
	n.Label, n.Functions, adjective.Functions, clause.Functions = string(tree.ADJP), []string{string(tree.PRD)}, nil, nil
}

func isThere(n *syntax.Node) bool {
	return len(n.Children) == 1 && n.Children[0].Label == string(tree.EX)
}

// tidyFrontedPredicate gives "be" its predicate in "Rich, he is not", where the adjective was read as an adverbial.
// It leaves "Tired, he was in bed".
func tidyFrontedPredicate(n *syntax.Node) {
	phrase := verbPhraseOf(n)
	if !isS(n) || phrase == nil || !isS(n.Children[0]) || !n.Children[0].Has(string(tree.ADV)) || len(n.Children[0].Children) != 1 {
		return
	}
	adjective, last := n.Children[0].Children[0], lowestVerbPhrase(phrase)
	if adjective.Label == string(tree.ADJP) && last.Children[0].IsLeaf() && lemma(last.Children[0]) == "be" &&
		!slices.ContainsFunc(last.Children[1:], func(c *syntax.Node) bool { return !isAdverb(c) || len(c.Functions) > 0 }) {
		adjective.Functions, n.Children[0] = []string{string(tree.PRD), string(tree.TPC)}, adjective
	}
}
