package syntax

import (
	"slices"
	"strconv"
	"strings"

	"github.com/lacuna/lacuna/internal/label"
)

// outside explains text that stands where a tree should start.
func (t *treeReader) outside() error {
	at := t.position
	if r := t.peek(); r == ')' || r == ']' {
		if err := t.first.lostOpener(); err != nil {
			return err
		}
		if t.first != t.last {
			return t.first.end.before().error("the tree ends at this bracket, but more follows; is it closed too early?")
		}
		return at.error("this bracket closes nothing")
	}
	word := t.take(func(r rune) bool { return notSpace(r) && r != '[' && r != '(' })
	t.skip(isSpace)
	if r := t.peek(); (r == '[' || r == '(') && (label.NamesPhrase(strings.TrimPrefix(word, ".")) || isTop(word)) {
		return at.error("a " + string(r) + " seems to be missing before " + quote(word))
	}
	if err := t.first.lostOpener(); err != nil {
		return err
	}
	return at.error(quote(word) + " is outside the brackets of any tree")
}

func (p position) before() position { return position{p.line, p.column - 1} }

// lostOpener finds a label that stands among the words of a tree that ended early, or returns nil.
func (b *bracket) lostOpener() (err error) {
	if b == nil {
		return nil
	}
	b.walk(func(b *bracket) bool {
		for _, word := range b.children[:max(0, len(b.children)-1)] {
			text := strings.TrimPrefix(word.text, ".")
			isLabel := label.IsPhrase(text) || label.IsHead(text) || len(text) > 1 && label.IsPennTag(text)
			if word.isWord && isLabel && text != "I" && text != "A" && err == nil {
				err = word.error("an opening bracket seems to be missing before " + quote(word.text))
			}
		}
		return err == nil
	})
	return err
}

// lostCloser says where a tree that the input leaves open most likely lacks its closing bracket.
func (b *bracket) lostCloser(closer rune) error {
	for _, misplaced := range []func(parent *bracket, child int) bool{underWord, outdented, outOfPlace} {
		var err error
		b.walk(func(parent *bracket) bool {
			for i := 1; i < len(parent.children) && err == nil; i++ {
				if child := parent.children[i]; !child.isWord && misplaced(parent, i) {
					err = parent.children[i-1].end.error("a " + string(closer) + " seems to be missing here, to close " +
						parent.name() + " before " + child.name())
				}
			}
			return err == nil
		})
		if err != nil {
			return err
		}
	}
	open, inner := 1, b
	for len(inner.children) > 0 && inner.children[len(inner.children)-1].end == (position{}) {
		open, inner = open+1, inner.children[len(inner.children)-1]
	}
	if len(inner.children) == 0 {
		return inner.error("this bracket is never closed")
	}
	missing := "a " + string(closer) + " is"
	if open > 1 {
		missing = strconv.Itoa(open) + " closing brackets are"
	}
	return inner.children[len(inner.children)-1].end.error(missing + " missing here or earlier: the bracket at " +
		inner.position.String() + " is never closed")
}

func (b *bracket) name() string {
	if b.text == "" {
		return "the bracket at " + b.position.String()
	}
	return quote(b.text)
}

// underWord: in [Det the [N dog]], a word class holds a bracket.
func underWord(parent *bracket, _ int) bool {
	return (label.IsHead(parent.text) || label.IsPennTag(parent.text)) && (parent.children[0].isWord || len(parent.children[0].children) == 0)
}

// outdented: a bracket starts its line no further in than the one that holds it.
func outdented(parent *bracket, i int) bool {
	child := parent.children[i]
	return child.line > parent.children[i-1].end.line && child.column <= parent.column && (parent.column > 1 || child.text == parent.text)
}

// outOfPlace: a bar level under another category, a predicate inside a subject, or a head's phrase after a preposition's object.
func outOfPlace(parent *bracket, i int) bool {
	own, child := label.Head(parent.text), parent.children[i].text
	if label.IsBar(child) {
		return label.Head(child) != own && label.Base(child) != "S'"
	}
	predicate := slices.Contains([]string{"V", "T", "I", "Aux", "MD"}, label.Head(child))
	return predicate && slices.Contains([]string{"N", "D", "P", "A", "Adj", "ADJ", "Adv", "ADV", "WHN"}, own)
}
