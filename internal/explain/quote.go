package explain

import (
	"slices"
	"strings"

	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/tree"
)

// quote gives the words from the first of the nodes to the last, as they were typed. There must be some.
func (g gap) quote(nodes ...*tree.Node) string {
	tokens := g.sentence.Tokens
	return quoted(g.sentence.Text[tokens[nodes[0].Span.Start].Start:tokens[nodes[len(nodes)-1].Span.End-1].End])
}

// quoteVerb quotes what a gap plays its role for, with the particle that follows it: "called off" is not "called".
func (g gap) quoteVerb(of ...*tree.Node) string {
	if verb := of[len(of)-1]; verb.IsVerb() && g.record.Role(verb.Next()) == grammar.Particle {
		return g.quote(of[0], verb.Next())
	}
	return g.quote(of...)
}

// quoted keeps the two ends of a long phrase, and drops punctuation that would double that around the quotation.
func quoted(text string) string {
	const opening, closing = 5, 2
	if trimmed := strings.TrimLeft(strings.TrimRight(text, " ,;:\"“”"), " ,;:\"“”"); trimmed != "" {
		text = trimmed
	}
	words := strings.Fields(text)
	if len(words) > opening+closing+2 {
		words = slices.Concat(words[:opening], []string{"…"}, words[len(words)-closing:])
	}
	return "“" + strings.Join(words, " ") + "”"
}

// referent names what the gap stands for, or returns "" if the sentence does not say.
func (g gap) referent() string {
	if g.StandsFor != nil {
		return g.quote(g.StandsFor...)
	}
	chain := g.Leaf.Chain()
	if g.Role == grammar.Subject && g.clause != nil && g.clause.Controller != nil {
		chain = append(chain, g.clause.Controller)
	}
	for _, n := range chain {
		if other := g.record.Gap(n); other != nil && other.Construction == grammar.ImperativeGap {
			return "The unspoken “you”"
		}
	}
	return ""
}
