package printout

import (
	"cmp"
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/draw"
	"github.com/lacuna/lacuna/internal/notation"
)

// Arrows sets a sentence's words and gaps in lines, with an arrow from each gap to the words that it stands for.
// Where those are on another line, the arrow leads to a quotation of them at the start of the gap's own.
func Arrows(s syntax.Sentence, options notation.Options) []Piece {
	options.HideEmpties = false
	leaves := notation.Clauses(s, options).Leaves()
	for _, leaf := range leaves {
		leaf.Index = ""
	}
	var lines []Piece
	for len(leaves) > 0 {
		length := 1
		for length < len(leaves) && fits(line(s, withMarks(leaves, length+1))) {
			length++
		}
		lines = append(lines, Piece{Picture: draw.Live(line(s, leaves[:length]), draw.Everything)})
		leaves = leaves[length:]
	}
	return lines
}

// withMarks returns the first leaves and any punctuation after them, which must not start a line.
func withMarks(leaves []*notation.Item, length int) []*notation.Item {
	for length < len(leaves) && leaves[length].Punctuation {
		length++
	}
	return leaves[:length]
}

func line(s syntax.Sentence, leaves []*notation.Item) notation.View {
	v := notation.View{Items: leaves}
	for _, leaf := range leaves {
		if leaf.Kind != notation.Gap || leaf.Gap < 0 {
			continue
		}
		gap := s.Empties[leaf.Gap]
		target := cmp.Or(gap.StandsFor, gap.Antecedent)
		if target == nil || target.Start == target.End {
			continue
		}
		words := slices.DeleteFunc(slices.Clone(leaves), func(word *notation.Item) bool {
			return word.Kind != notation.Word || !target.Contains(word.Span)
		})
		if len(words) == 0 || words[0].Span.Start != target.Start && words[len(words)-1].Span.End != target.End {
			text := "(" + shortened(target.Text) + ")"
			at := slices.IndexFunc(v.Items, func(item *notation.Item) bool { return item.Text == text })
			if at < 0 {
				v.Items, at = slices.Insert(slices.Clone(v.Items), 0, &notation.Item{Kind: notation.Word, Node: -1, Gap: -1, Span: target.Span, Text: text}), 0
			}
			words = v.Items[at : at+1]
		}
		v.Links = append(v.Links, notation.Link{Gap: leaf, Antecedent: &notation.Item{Kind: notation.Phrase, Children: words}})
	}
	return v
}

func shortened(text string) string {
	const most = 24
	if letters := []rune(text); len(letters) > most {
		return string(letters[:most]) + "…"
	}
	return text
}
