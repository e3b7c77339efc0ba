// Package explain says in a sentence what each empty node of an analysis means. Start from [Gaps].
package explain

import (
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/grammar"
)

// A Gap is the explanation of one empty node.
type Gap struct {
	// Node is the empty leaf's position in a pre-order walk of the tree.
	Node int
	// Construction is a heading, such as "Passive".
	Construction string
	// Text is plain text that quotes the sentence's own words.
	Text   string
	Unsure bool
}

// Gaps explains the empty nodes of a sentence's tree from left to right, as they stand in its Empties.
func Gaps(s syntax.Sentence) []Gap {
	if s.Tree == nil {
		return nil
	}
	grammar.Describe(&s)
	c := survey(s)
	var gaps []Gap
	number := 0
	for n := range s.Tree.All() {
		if n.IsEmpty() {
			construction, text := gap{c, c.empty[n], n}.explain()
			gaps = append(gaps, Gap{number, construction, text, n.Unsure})
		}
		number++
	}
	return gaps
}

// A gap is an empty leaf in its sentence.
type gap struct {
	*context
	syntax.Empty
	leaf *syntax.Node
}

func (g gap) explain() (construction, text string) {
	switch g.Kind {
	case "*T*":
		return g.trace()
	case "*":
		return g.nounTrace()
	case "*PRO*", "PRO":
		return g.understoodSubject()
	case "0", "Op":
		return g.silentWord()
	case "*?*":
		return "Ellipsis", g.ellipsis()
	case "*EXP*":
		return "Extraposition", g.extraposition()
	case "*ICH*":
		return "Displaced phrase", g.displacement()
	case "*RNR*":
		return "Shared phrase", g.sharing()
	case "*U*":
		return "Unit", g.unit()
	}
	// A tree typed in a textbook's notation says no more of a gap than its index does.
	if g.StandsFor != nil {
		return "Movement", quote(g.StandsFor) + " is understood " + g.place() + "."
	}
	return "Silent element", "Something that is not spoken stands " + g.here() + "."
}
