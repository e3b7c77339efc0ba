// Package textbox reads and rewrites the page's text, which mixes prose with trees in brackets.
package textbox

import (
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/foreign"
	"github.com/lacuna/lacuna/internal/label"
	"github.com/lacuna/lacuna/web/internal/lesson"
)

// A Segment is a stretch of the text box: one tree in brackets, or prose.
type Segment struct {
	Text string
	Tree bool
	// start counts the bytes before a tree, and lines and columns those on its way.
	start, lines, columns int
}

// Segments cuts text into trees and prose. A tree starts a line or follows another tree.
func Segments(text string) []Segment {
	var all []Segment
	prose, lines := 0, 0
	endProse := func(end int) {
		if stretch := strings.TrimSpace(text[prose:end]); stretch != "" {
			all = append(all, Segment{Text: stretch})
		}
	}
	for at := 0; at < len(text); {
		at = len(text) - len(strings.TrimLeft(text[at:], " \t"))
		end := len(text)
		if IsTree(text[at:]) {
			endProse(at)
			end = at + treeLength(text[at:])
			columns := utf8.RuneCountInString(text[strings.LastIndexByte(text[:at], '\n')+1 : at])
			all = append(all, Segment{strings.TrimSpace(text[at:end]), true, at, lines, columns})
			prose = end
		} else if length := strings.IndexByte(text[at:], '\n'); length >= 0 {
			end = at + length + 1
		}
		lines += strings.Count(text[at:end], "\n")
		at = end
	}
	endProse(len(text))
	return all
}

// IsTree tells the start of a tree from prose that starts with a bracket, such as "(1) Tom left",
// "[Laughter]" or "(VP of Sales) Ann Lee spoke".
func IsTree(text string) bool {
	if text == "" || text[0] != '(' && text[0] != '[' {
		return foreign.Extent(text) > 0
	}
	inside := strings.TrimLeftFunc(text[1:], unicode.IsSpace)
	end := strings.IndexFunc(inside, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("()[]", r) })
	if end < 0 {
		return false
	}
	name, rest := inside[:end], strings.TrimLeftFunc(inside[end:], unicode.IsSpace)
	if rest == "" {
		return false
	}
	if rest[0] == text[0] {
		return text[0] == '[' || name != "I" && name == strings.ToUpper(name)
	}
	return rest[0] != ')' && rest[0] != ']' && (name == syntax.Root || label.IsPhrase(strings.TrimLeft(name, ".^#"))) && !isAside(text)
}

// isAside reports whether brackets hold bare words, and their line goes on as prose.
func isAside(text string) bool {
	end := treeLength(text)
	if strings.ContainsAny(text[1:end], "([") {
		return false
	}
	after := strings.TrimLeft(text[end:], " \t")
	return after != "" && !strings.ContainsRune("([\r\n", rune(after[0]))
}

func treeLength(text string) int {
	if text[0] == '(' || text[0] == '[' {
		return foreign.Balanced(text, 0)
	}
	return foreign.Extent(text)
}

// Parse reads a tree segment. An error counts lines and columns in the whole text.
func (g Segment) Parse() (*syntax.Node, error) {
	tree, err := lesson.ParseTree(g.Text)
	if mistake, ok := errors.AsType[*syntax.Error](err); ok {
		if mistake.Line == 1 {
			mistake.Column += g.columns
		}
		mistake.Line += g.lines
	}
	return tree, err
}

// ReplaceTree puts a tree in the place of the one that is written as old, after skipping so many of those.
func ReplaceTree(text, old string, skip int, tree string) (replaced string, found bool) {
	for _, g := range Segments(text) {
		if g.Tree && g.Text == old {
			if skip == 0 {
				return text[:g.start] + tree + text[g.start+len(old):], true
			}
			skip--
		}
	}
	return text, false
}
