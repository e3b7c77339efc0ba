package view

import (
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/lacuna/lacuna/internal/notation"
	"github.com/lacuna/lacuna/internal/notation/glossary"
	"github.com/lacuna/lacuna/internal/school"
	"github.com/lacuna/lacuna/web/internal/lesson"
)

func term(name, meaning string) g.Node { return g.Group{h.Dt(g.Text(name)), h.Dd(g.Text(meaning))} }

func legend(title string, entries []notation.Entry) g.Node {
	return section(title, h.Dl(g.Map(entries, func(e notation.Entry) g.Node { return term(e.Label, e.Gloss) })))
}

// legends explain the labels of the notation in view.
func legends(view lesson.View) g.Node {
	switch view.Notation {
	case notation.School:
		return schoolLegends(view.School.Terms)
	case notation.Textbook:
		operator := notation.Entry{Label: "Op", Gloss: glossary.Gloss("Op")}
		return g.Group{
			legend("Empty nodes", append(byTextbookLabel(notation.EmptyKinds()), operator)),
			legend("Phrases", byTextbookLabel(notation.Categories())),
			legend("Word classes", append(byTextbookLabel(notation.Tags()), notation.Entry{Label: "C", Gloss: glossary.Gloss("C")}, notation.Entry{Label: "Aux", Gloss: glossary.Gloss("Aux")})),
		}
	case notation.XBar:
		return xbarLegends()
	}
	return g.Group{
		legend("Empty nodes", notation.EmptyKinds()),
		legend("Phrases", notation.Categories()),
		legend("Function tags", notation.Functions()),
		legend("Word classes", notation.Tags()),
	}
}

// byTextbookLabel gathers the treebank's labels under the fewer that the Textbook notation has for them.
func byTextbookLabel(entries []notation.Entry) []notation.Entry {
	var gathered []notation.Entry
	for _, e := range entries {
		i := slices.IndexFunc(gathered, func(other notation.Entry) bool { return other.Label == e.Textbook })
		switch {
		case e.Textbook == "" || e.Name == "":
		case i < 0:
			gathered = append(gathered, notation.Entry{Label: e.Textbook, Gloss: e.Name})
		case !slices.Contains(strings.Split(gathered[i].Gloss, ", "), e.Name):
			gathered[i].Gloss += ", " + e.Name
		}
	}
	return gathered
}

func xbarLegends() g.Node {
	glossed := func(labels ...string) (entries []notation.Entry) {
		for _, label := range labels {
			entries = append(entries, notation.Entry{Label: label, Gloss: glossary.Gloss(label)})
		}
		return entries
	}
	return g.Group{
		section("The schema", h.Dl(
			term("X", "A head: the word that a phrase is built on. Its sister is its complement."),
			term("X′", "A bar level: the head with its complement. An adjunct is sister to one X′ and daughter of another."),
			term("XP", "The whole phrase. Its other daughter, if it has one, is its specifier."),
		)),
		legend("Silent words", append(glossed("t", "PRO", "Op", "∅"), notation.Entry{Label: "+past", Gloss: "a feature on a silent head, here past tense"})),
		legend("Phrases", append(glossed("CP", "TP", "DP", "NP", "VP", "PP", "AdjP", "AdvP"), notation.Entry{Label: "NegP", Gloss: "negation phrase, headed by “not”"})),
		legend("Heads", append(glossed("C", "T", "D", "N", "V", "P", "Adj", "Adv"), notation.Entry{Label: "Conj", Gloss: "conjunction"})),
	}
}

func schoolGuide(t school.Terms) g.Node {
	return g.Group{
		section("Reading the picture", h.Dl(
			term("Solid box", "Each "+t.Main()+"."),
			term("Dashed box", "Each "+t.Subordinate()+"."),
			term("Underlines", "One line is the subject, two the verb, dashes an object, a thick line a complement, and dots the rest."),
			term("?", "Lacuna is unsure of this clause. Check it, and use Correct if it is wrong."),
		)),
		section("Reading a diagram", h.Dl(
			term("Base line", "The subject, then a stroke through the line, then the verb. An upright stroke comes before an object, and a leaning one before a complement."),
			term("Slants", "Each hangs from the word that it says more about. A preposition's object, and an indirect object, lie on a line at its foot."),
			term("Forks", "Words joined by a conjunction."),
			term("Stilts", "A clause or phrase that does the job of one noun."),
			term("Dashes", "They lead to another clause."),
			term("(you), x", "A word that is understood and not said."),
		)),
	}
}

func schoolLegends(t school.Terms) g.Node {
	return g.Map(t.Glossary(), func(s school.Section) g.Node {
		return section(s.Title, h.Dl(h.Class("long-terms"), g.Map(s.Terms, func(entry school.Term) g.Node {
			var example g.Group
			for i, piece := range strings.Split(strings.ReplaceAll(entry.Example, "]", "["), "[") {
				example = append(example, g.If(i%2 == 0, g.Text(piece)), g.If(i%2 == 1, h.Strong(g.Text(piece))))
			}
			return g.Group{h.Dt(g.Text(entry.Name)), h.Dd(g.Text("It "+entry.Meaning+": "), h.Span(h.Class("quoted"), example))}
		})))
	})
}
