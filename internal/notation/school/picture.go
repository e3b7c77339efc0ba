package school

import (
	"cmp"
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/notation/figure"
	"github.com/lacuna/lacuna/internal/notation/relabel"
	analysis "github.com/lacuna/lacuna/internal/school"
	"github.com/lacuna/lacuna/internal/tree"
)

// A Detail says how much a picture shows. Each includes those before it.
type Detail int

// The details.
const (
	WordsOnly Detail = iota
	WithClauses
	WithParts
	WithClasses
)

// Picture returns a sentence as pupils see it. Its only gap is a command's "(you)", and an adverbial clause at
// either end of a main clause stands beside it. With classes, each word has its class as its Role.
func Picture(a *analysis.Analysis, terms analysis.Terms, detail Detail) figure.View {
	p := painter{style{Analysis: a, terms: terms}, detail, spell(a)}
	var items []*figure.Item
	for _, c := range a.Clauses {
		if detail < WithClauses {
			break
		}
		box := p.clauseItem(c)
		items = append(items, box)
		parts := p.besideAdverbials(c, box)
		if detail < WithParts {
			continue
		}
		if c.Source.Mood == grammar.Imperative && len(c.With(analysis.Subject)) == 0 {
			items = append(items, p.understoodSubject(c.FirstVerb[0]))
		}
		for _, part := range parts {
			items = append(items, p.partItem(part))
		}
	}
	if detail >= WithParts {
		items = append(items, p.asides(items)...)
	}
	// A gap comes before the words at its place, and of two items with the same words the earlier is the outer.
	slices.SortStableFunc(items, func(a, b *figure.Item) int {
		if a.Span.Start == b.Span.Start && a.Kind == figure.Part && b.Kind == figure.Part && min(a.Span.End, b.Span.End) == a.Span.Start {
			return a.Span.End - b.Span.End
		}
		return cmp.Or(a.Span.Start-b.Span.Start, b.Span.End-a.Span.End)
	})
	top, _ := p.fill(0, len(a.Classes), items)
	return figure.View{Items: top}
}

type painter struct {
	style
	detail Detail
	texts  []string
}

// besideAdverbials shrinks a main clause's box past the adverbial clauses at its ends, and returns the parts left in it.
func (p painter) besideAdverbials(c *analysis.Clause, box *figure.Item) []analysis.Part {
	parts := c.Parts
	isClause := func(part analysis.Part) bool {
		return c.Kind == analysis.Main && len(parts) > 1 && part.Role == analysis.Adverbial && slices.ContainsFunc(p.Clauses, func(d *analysis.Clause) bool {
			return d.Kind == analysis.AdverbialClause && d.Span == part.Span
		})
	}
	for len(parts) > 0 && parts[0].Start == box.Span.Start && isClause(parts[0]) {
		box.Span, parts = p.Trim(syntax.Span{Start: parts[0].End, End: box.Span.End}), parts[1:]
	}
	for last := len(parts) - 1; last >= 0 && parts[last].End == box.Span.End && isClause(parts[last]); last-- {
		box.Span, parts = p.Trim(syntax.Span{Start: box.Span.Start, End: parts[last].Start}), parts[:last]
	}
	return parts
}

func (p painter) understoodSubject(at int) *figure.Item {
	place := syntax.Span{Start: at, End: at}
	const gloss = "the subject of a command is understood"
	you := &figure.Item{Kind: figure.Gap, Node: -1, Gap: -1, Span: place, Text: "(you)", Gloss: gloss}
	if p.detail == WithClasses {
		you.Role = p.terms.Class(analysis.Pronoun)
	}
	return &figure.Item{Kind: figure.Part, Node: -1, Gap: -1, Span: place, Text: string(analysis.Subject), Gloss: gloss,
		Class: roleClasses[analysis.Subject], Children: []*figure.Item{you}}
}

// asides names the words that have no role in their clause: a conjunction, a name called, "there".
func (p painter) asides(items []*figure.Item) []*figure.Item {
	var found []*figure.Item
	add := func(span syntax.Span, name, gloss string) {
		var innermost *figure.Item
		for _, item := range slices.Concat(items, found) {
			switch {
			case item.Span.Crosses(span) || span.Contains(item.Span) && item.Span.Start < item.Span.End:
				return
			case item.Span.Contains(span) && (innermost == nil || innermost.Span.Contains(item.Span)):
				innermost = item
			}
		}
		if innermost == nil && len(p.Clauses) > 0 || innermost != nil && innermost.Kind == figure.Clause {
			item := relabel.Item(figure.Part, p.Record.Words[span.Start], named(name, gloss))
			item.Span, item.Class = span, "aside"
			found = append(found, item)
		}
	}
	for _, phrase := range p.Phrases {
		if phrase.Kind == analysis.DirectAddress || phrase.Kind == analysis.IntroductoryWord || phrase.Kind == analysis.QuestionTag {
			add(phrase.Span, p.terms.Phrase(phrase.Kind), phrase.Kind.Gloss())
		}
	}
	for _, c := range p.Subordinates() {
		if markers := c.Source.Markers; len(markers) > 0 && c.Start <= markers[0].Span.Start {
			add(syntax.Span{Start: c.Start, End: markers[len(markers)-1].Span.End}, string(analysis.Conjunction), analysis.Conjunction.Gloss())
		}
	}
	for _, n := range p.Record.Nodes {
		switch gap := p.Record.Gap(n.Trace); {
		case n.Is(tree.CONJP) && n.Overt():
			add(n.Span, string(analysis.Conjunction), analysis.Conjunction.Gloss())
		case n.Overt() && p.Record.Role(n) == grammar.Filler && gap != nil && gap.Role == grammar.PrepositionObject:
			add(n.Span, string(gap.Role), "belongs with a preposition that comes later")
		}
	}
	for _, d := range p.DistantParts() {
		add(d.Span, p.terms.Part(d.Part)+" of “"+d.Verb.Word+"”", "goes with a verb that comes later, and "+d.Role.Gloss())
	}
	for i, class := range p.Classes {
		if class == analysis.Conjunction || class == analysis.Interjection {
			add(syntax.Span{Start: i, End: i + 1}, string(class), class.Gloss())
		}
	}
	return found
}

// fill returns the items for some tokens, and the clauses and parts that open later.
func (p painter) fill(token, end int, waiting []*figure.Item) (items, rest []*figure.Item) {
	for token < end {
		if len(waiting) == 0 || waiting[0].Span.Start > token {
			items = p.addWord(items, p.Record.Words[token])
			token++
			continue
		}
		item, stop := waiting[0], max(token, min(waiting[0].Span.End, end))
		inner, later := p.fill(token, stop, waiting[1:])
		if item.Children = append(item.Children, inner...); len(item.Children) > 0 {
			items = append(items, item)
		}
		token, waiting = stop, later
	}
	return items, waiting
}

// spell writes each punctuation mark with the word that it stands against, so that no line starts with a comma.
// A mark that is written so has no text of its own.
func spell(a *analysis.Analysis) []string {
	words := a.Record.Words
	texts := make([]string, len(words))
	bearer, opening := -1, ""
	for i, w := range words {
		switch {
		case !w.IsPunctuation():
			texts[i], bearer, opening = opening+w.Word, i, ""
		case w.Is(tree.NFP) && !a.Touches(i) && i+1 < len(words) && words[i+1].Overt() && a.Touches(i+1):
			opening += w.Word
		case opening == "" && i > 0 && w.Is(tree.NFP) && words[i-1].Is(tree.NFP) && !a.Touches(i):
			texts[bearer] += " " + w.Word
		case opening == "" && bearer >= 0 && !w.Is(tree.OpenQuote, tree.OpenBracket) && (a.Touches(i) || !w.Is(tree.Colon, tree.NFP, tree.HYPH)):
			texts[bearer] += w.Word
		case i+1 < len(words) && (w.Is(tree.OpenQuote, tree.OpenBracket) || opening != ""):
			opening += w.Word
		default:
			texts[i], bearer, opening = opening+w.Word, i, ""
		}
	}
	return texts
}

// addWord writes "don't" and "well-known" as they were typed, unless each half of "don't" is to show its class.
func (p painter) addWord(items []*figure.Item, word *tree.Node) []*figure.Item {
	token := word.Span.Start
	if p.texts[token] == "" {
		return items
	}
	item := relabel.Item(figure.Word, word, relabel.Name{Text: p.texts[token]})
	if class := p.Classes[token]; class.Gloss() != "" {
		item.Gloss = named(p.terms.Class(class), class.Gloss()).Gloss
		if p.detail == WithClasses {
			item.Role = p.terms.Class(class)
		}
	}
	last := len(items) - 1
	if c := word.Compound(); c != nil && last >= 0 && items[last].Kind == figure.Word && items[last].Span.End > c.Words[0].Span.Start && p.Touches(token) {
		item.Role = ""
	}
	if last < 0 || items[last].Kind != figure.Word || item.Role != "" && items[last].Role != "" || !p.Touches(token) ||
		p.Record.Words[token-1].Is(tree.OpenQuote, tree.OpenBracket) {
		return append(items, item)
	}
	items[last].Text, items[last].Span.End, items[last].Role = items[last].Text+item.Text, item.Span.End, items[last].Role+item.Role
	return items
}
