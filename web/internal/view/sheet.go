package view

import (
	"cmp"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/notation"
	"github.com/lacuna/lacuna/web/internal/state"
)

// A task is what a worksheet asks of each sentence, and how its key answers.
type task struct {
	name, instruction string
	answer            func(syntax.Sentence, notation.Options) g.Node
}

var tasks = []task{
	state.MarkGaps:        {"Mark the gaps", "Mark each place where something is left unsaid, and draw an arrow to the words that it stands for.", gapsKey},
	state.BracketClauses:  {"Bracket the clauses", "Put brackets round each clause, and name its kind.", clausesKey},
	state.DrawTrees:       {"Draw the trees", "Draw the tree of each sentence.", treeKey},
	state.SchoolQuestions: {"Answer questions", "Answer the questions on each sentence.", nil},
	state.NameParts:       {"Name the parts", "Draw a box round each clause. Underline each of its parts, and write its name beneath.", partsKey},
	state.DrawDiagrams:    {"Draw diagrams", "Diagram each sentence.", diagramKey},
	state.SortPhrases:     {"Complement or adjunct", "Say whether each phrase is a complement or an adjunct of the word, and how you can tell.", nil},
	state.LabelNodes:      {"Label the nodes", "Write the label of each numbered node.", nil},
	state.DrawArrows:      {"Draw the arrows", "Draw an arrow from each trace or PRO to the next place in its chain, and give the two one index.", nil},
}

// sheet is the worksheet or its key, which only a printer sees.
func sheet(s *state.State) g.Node {
	if s.Sheet.Part == "" {
		return nil
	}
	task, isKey := s.SheetTask(), s.Sheet.Part == state.AnswerKey
	return g.Group{
		h.H2(g.Text(cmp.Or(s.Title, "Worksheet") + when(isKey, ": key"))),
		g.If(!isKey, h.P(h.Class("name"), g.Text("Name:"))),
		h.P(g.Text(tasks[task].instruction)),
		h.Ol(h.Class(classes(string(s.Sheet.Part), when(task == state.DrawTrees || task == state.DrawDiagrams, "roomy"))), g.Map(s.Items, func(it *state.Item) g.Node {
			switch {
			case !it.Ready():
				return h.Li(h.P(h.Class("sentence"), g.Text(it.Source)))
			case task == state.SchoolQuestions:
				return h.Li(questionSheet(it, s.View.School, isKey))
			case task >= state.SortPhrases:
				return h.Li(xbarSheet(it, s.View, task, isKey))
			case !isKey:
				return h.Li(printedSentence(it.Analysis))
			}
			analysis := it.Analysis
			analysis.Mark = judgement(analysis)
			return h.Li(tasks[task].answer(analysis, it.Options(s.View, it.Folded)))
		})),
	}
}

func printedSentence(s syntax.Sentence) g.Node {
	return h.P(h.Class("sentence"), g.Text(judgement(s)+strings.TrimSpace(strings.TrimPrefix(s.Text, s.Mark))))
}

// judgement is a sentence's mark without a list marker, since the sheet has numbers of its own.
func judgement(s syntax.Sentence) string {
	return s.Mark[len(strings.TrimRight(s.Mark, "*?#")):]
}
