package syntax

import (
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/lacuna/lacuna/internal/seeded"
)

func drawWord(t *rapid.T) string {
	return rapid.StringMatching(`[a-zé0-9()\[\]{}*=#\\/,"<&-]{1,6}`).Draw(t, "word")
}

func drawNode(t *rapid.T, depth int) *Node {
	index := rapid.IntRange(0, 12)
	switch kind := rapid.IntRange(0, 4).Draw(t, "kind"); {
	case kind == 0:
		return &Node{Label: None, Word: rapid.SampledFrom([]string{"*", "0", "*T*", "*?*"}).Draw(t, "empty"), Index: index.Draw(t, "link")}
	case kind == 1 || depth == 0:
		return &Node{Label: rapid.SampledFrom([]string{"NN", "PRP$", "-LRB-", "-RRB-", ",", "''", "#"}).Draw(t, "tag"), Word: drawWord(t)}
	}
	n := &Node{Label: rapid.SampledFrom([]string{"S", "NP", "VP"}).Draw(t, "label"), Index: index.Draw(t, "index"), Gapping: index.Draw(t, "gapping")}
	n.Functions = append(n.Functions, rapid.SliceOfN(rapid.SampledFrom([]string{"SBJ", "TMP", "A"}), 0, 2).Draw(t, "functions")...)
	for range rapid.IntRange(1, 3).Draw(t, "children") {
		n.Children = append(n.Children, drawNode(t, depth-1))
	}
	return n
}

func TestWritingThenReadingATreeIsTheIdentity(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		tree := &Node{Label: Root, Children: []*Node{drawNode(t, 4)}}
		space := rapid.SampledFrom([]string{" ", "\n  ", "\r\n\t"}).Draw(t, "space")
		text := strings.ReplaceAll(tree.String(), " ", space)
		var read []*Node
		for again, err := range ReadTrees(strings.NewReader(text + text)) {
			if err != nil {
				t.Fatalf("%s: %v", text, err)
			}
			read = append(read, again)
		}
		if !reflect.DeepEqual(read, []*Node{tree, tree}) {
			t.Fatalf("%s, twice, was read back as %v", tree, read)
		}
	})
}

func TestWritingThenReadingColumnsIsTheIdentity(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		var s Sentence
		for node, span := range drawNode(t, 4).Spans() {
			if node.IsLeaf() && !node.IsEmpty() {
				s.Tokens = append(s.Tokens, Token{Text: node.Word, Tag: node.Label, Chunk: "B-NP", Start: len(s.Text), End: len(s.Text) + len(node.Word)})
				s.Text += node.Word + " "
			} else if node.IsClause() && span.Start < span.End {
				s.Clauses = append(s.Clauses, Clause{Span: span})
			}
		}
		text, read := s.Columns(), 0
		for again, err := range ReadColumns(strings.NewReader(text)) {
			if read++; err != nil || !reflect.DeepEqual(again.Tokens, s.Tokens) || len(again.Clauses) != len(s.Clauses) || again.Columns() != text {
				t.Fatalf("%s was read back as %v, %v", text, again, err)
			}
		}
		if read != min(len(s.Tokens), 1) {
			t.Fatalf("%q was read as %d sentences", text, read)
		}
	})
}
