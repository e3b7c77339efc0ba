package data

import (
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
)

// subjectLink is the letter that every subject answers to without being marked.
const subjectLink = 's'

var spaceBrackets = strings.NewReplacer("(", " (", ")", " ) ")

// readFunctionWords returns the tag of each word that may be written without one.
func readFunctionWords(dir fs.FS) map[string]string {
	tags := map[string]string{}
	for _, line := range lines(dir, "lexicon/function-words.txt") {
		fields := strings.Fields(line)
		for _, word := range fields[1:] {
			tags[word] = fields[0]
		}
	}
	return tags
}

// readTree reads the short notation that README.md describes.
func readTree(text string, tags map[string]string) (*syntax.Node, error) {
	var penn strings.Builder
	for _, field := range strings.Fields(spaceBrackets.Replace(text)) {
		word, tag, tagged := strings.Cut(field, "/")
		switch {
		case field[0] == '(' || field == ")":
			penn.WriteString(numberLink(field) + " ")
			continue
		case field[0] == '*' || field == "0":
			word, tag = numberLink(field), syntax.None
		case !tagged:
			if tag = tags[strings.ToLower(word)]; tag == "" {
				return nil, fmt.Errorf("%q needs a tag", word)
			}
		}
		penn.WriteString("(" + tag + " " + word + ") ")
	}
	tree, err := syntax.ParseTree(penn.String())
	if err != nil {
		return nil, err
	}
	return tree, resolveLinks(tree)
}

// numberLink turns a link's letter into an index, which a Penn reader keeps: WHNP-w is WHNP-119.
func numberLink(field string) string {
	if n := len(field); n > 2 && field[n-2] == '-' && 'a' <= field[n-1] && field[n-1] <= 'z' {
		return field[:n-1] + strconv.Itoa(int(field[n-1]))
	}
	return field
}

// resolveLinks replaces the letters with indices, numbered by their antecedents from left to right.
func resolveLinks(tree *syntax.Node) error {
	gaps := map[*syntax.Node][]*syntax.Node{}
	var visit func(path []*syntax.Node) error
	visit = func(path []*syntax.Node) error {
		node := path[len(path)-1]
		if node.IsEmpty() && node.Index != 0 {
			antecedent := findAntecedent(path)
			if antecedent == nil {
				return fmt.Errorf("%s-%c has no antecedent", node.Word, node.Index)
			}
			gaps[antecedent] = append(gaps[antecedent], node)
		}
		for _, child := range node.Children {
			if err := visit(append(path, child)); err != nil {
				return err
			}
		}
		return nil
	}
	if err := visit([]*syntax.Node{tree}); err != nil {
		return err
	}
	index := 0
	for node := range tree.All() {
		if len(gaps[node]) > 0 {
			index++
			node.Index = index
			for _, gap := range gaps[node] {
				gap.Index = index
			}
		} else if !node.IsLeaf() {
			node.Index = 0
		}
	}
	return nil
}

// findAntecedent returns the nearest phrase with the letter of the gap at the end of path.
// One that c-commands the gap comes first; an extraposed phrase does not, so any other will do next.
func findAntecedent(path []*syntax.Node) *syntax.Node {
	letter := path[len(path)-1].Index
	answers := func(n *syntax.Node) bool {
		return !n.IsLeaf() && (n.Index == letter || letter == subjectLink && n.Has("SBJ")) && !slices.Contains(path, n)
	}
	for _, ancestor := range slices.Backward(path) {
		if i := slices.IndexFunc(ancestor.Children, answers); i >= 0 {
			return ancestor.Children[i]
		}
	}
	for _, ancestor := range slices.Backward(path) {
		for node := range ancestor.All() {
			if answers(node) {
				return node
			}
		}
	}
	return nil
}
