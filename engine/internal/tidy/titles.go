package tidy

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	english "github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// tidyTitles makes one phrase of each quoted title that stands where a noun would, and tags it so.
// It leaves `said "Hello Jo"` and `read "in the bath"`.
func tidyTitles(root *syntax.Node) {
	words := tree.New(root).Words
	for _, opening := range tree.Filter(words, tree.Labelled(tree.OpenQuote)) {
		parts, host := quotedSisters(opening, tree.First(words[opening.Span.End:], tree.Labelled(tree.CloseQuote))), opening.Parent
		functions, isNominal := placeOfTitle(opening, host)
		if len(parts) == 0 || !isNominal || !slices.Contains(host.Source.Children, parts[0]) {
			continue
		}
		title := asPhrase(tree.NP, parts)
		if len(parts) == 1 && !parts[0].IsLeaf() {
			title = parts[0]
		}
		// A small clause holds the name of `was called "Big Ben"`, and the place for the passive's trace.
		if !isInTitleCase(title.Words()) || title.Label == string(tree.INTJ) || isS(title) && verbPhraseOf(title) == nil {
			continue
		}
		if isPredicate(title) {
			functions = []string{string(tree.PRD)}
		}
		if title.IsClause() || title.Has(string(tree.NOM)) {
			functions = append([]string{string(tree.NOM)}, functions...)
		}
		title.Functions = append(functions, string(tree.TTL))
		at := slices.Index(host.Source.Children, parts[0])
		host.Source.Children = slices.Replace(host.Source.Children, at, at+len(parts), title)
	}
}

// quotedSisters returns the sisters between an opening mark and the closing one, which may hang higher. It is nil if they are no whole phrases.
func quotedSisters(opening, closing *tree.Node) (sisters []*syntax.Node) {
	for _, n := range opening.Parent.Children[opening.Place+1:] {
		if sisters = append(sisters, n.Source); closing != nil && n.Span.End == closing.Span.Start {
			return sisters
		}
	}
	return nil
}

// placeOfTitle returns the function tags of a subject, object or predicate that starts at the mark, if one can.
func placeOfTitle(opening, host *tree.Node) (functions []string, isNominal bool) {
	if opening.Place == 0 {
		phrase := host.Child(tree.VP)
		return []string{string(tree.SBJ)}, host.Is(tree.S) && host.Tagged(tree.SBJ) == nil && phrase != nil && phrase.HeadWord().Label.IsFinite() &&
			host.Children[phrase.Place-1].Is(tree.CloseQuote) && !english.SayingVerbs.Has(lemma(phrase.HeadWord().Source))
	}
	before := host.Children[opening.Place-1]
	if !host.Is(tree.VP) || !before.IsVerb() {
		return nil, host.Is(tree.PP) && before.Is(tree.IN, tree.TO)
	}
	verb := lemma(before.Source)
	if verb == "be" {
		return []string{string(tree.PRD)}, host.Child(tree.VP) == nil
	}
	return nil, host.Child(tree.VP) == nil && !english.SayingVerbs.Has(verb) && !english.ThinkingVerbs.Has(verb)
}

// isInTitleCase accepts "Of Mice and Men", and rejects "Of mice and men", "Men" and "Stop, Thief!".
func isInTitleCase(words []*syntax.Node) bool {
	isMinor := func(w *syntax.Node) bool {
		return slices.Contains([]tree.Label{tree.DT, tree.IN, tree.TO, tree.CC, tree.POS, tree.HYPH}, tree.Label(w.Label))
	}
	return len(words) > 1 && english.IsCapitalised(words[0].Word) && english.IsCapitalised(words[len(words)-1].Word) &&
		!slices.ContainsFunc(words, func(w *syntax.Node) bool { return !english.IsCapitalised(w.Word) && !isMinor(w) })
}
