package syntax

import (
	"io"
	"iter"
	"strconv"
	"strings"
)

// MaxDepth is how deep the brackets of a tree may nest: four levels for each token of the longest sentence.
const MaxDepth = 1000

// Untagged is the tag of a word that was written without one.
const Untagged = "XX"

// ReadTrees yields each tree of r under a [Root], which replaces an unlabelled, TOP or S1 top.
// Trees may be on one line or indented, in Penn Treebank brackets or in the square ones of tree-drawing tools.
// Between trees, a line that starts with # or *x* is a comment.
// It stops at the first error, which is an [*Error] unless r failed.
func ReadTrees(r io.Reader) iter.Seq2[*Node, error] {
	return func(yield func(*Node, error) bool) {
		reader := treeReader{scanner: newScanner(r)}
		for reader.more() {
			tree, err := reader.tree()
			if err != nil {
				yield(nil, reader.cause(err))
				return
			}
			if !yield(tree, nil) {
				return
			}
		}
		if reader.err != nil {
			yield(nil, reader.err)
		}
	}
}

// ParseTree reads exactly one tree, as [ReadTrees] does. As it serves trees typed by hand,
// it also takes untagged words in round brackets: (NP the dog).
func ParseTree(text string) (*Node, error) {
	reader := treeReader{scanner: newScanner(strings.NewReader(text)), byHand: true}
	if !reader.more() {
		return nil, reader.error("there is no tree")
	}
	tree, err := reader.tree()
	if err != nil {
		return nil, err
	}
	if reader.more() {
		if r := reader.peek(); r == '(' || r == '[' {
			return nil, reader.error("a second tree starts here; is a bracket before it closed too early?")
		}
		return nil, reader.outside()
	}
	return tree, nil
}

type treeReader struct {
	*scanner
	byHand bool
	// top is where the current tree opens, and open and close are its kind of bracket.
	top         position
	open, close rune
}

// more skips to the next tree, and reports whether any input is left.
func (t *treeReader) more() bool {
	for {
		t.skip(isSpace)
		switch t.peek() {
		case '#':
		case '*':
			if rest, _ := t.in.Peek(2); string(rest) != "x*" {
				return true
			}
		default:
			return t.peek() != eof
		}
		t.skip(inLine)
	}
}

func (t *treeReader) outside() error {
	at := t.position
	if r := t.peek(); r == ')' || r == ']' {
		return at.error("this bracket closes nothing")
	}
	return at.error(quote(t.take(notSpace)) + " is outside the brackets of any tree")
}

func (t *treeReader) tree() (*Node, error) {
	t.top = t.position
	switch t.open = t.peek(); t.open {
	case '(':
		t.close = ')'
	case '[':
		t.close = ']'
	default:
		return nil, t.outside()
	}
	tree, err := t.node(1)
	if err != nil {
		return nil, err
	}
	if tree.IsLeaf() || !isTop(tree.Label) {
		return &Node{Label: Root, Children: []*Node{tree}}, nil
	}
	return &Node{Label: Root, Children: tree.Children}, nil
}

func isTop(label string) bool {
	return label == "" || label == "S1" || strings.EqualFold(label, Root) || strings.EqualFold(label, "TOP")
}

// A bracket is what stood between a pair of brackets. The bare words among its children have no label yet.
type bracket struct {
	position
	label    string
	children []*Node
}

func (t *treeReader) node(depth int) (*Node, error) {
	b := bracket{position: t.position}
	if depth > MaxDepth {
		return nil, b.error("the tree is more than " + strconv.Itoa(MaxDepth) + " brackets deep")
	}
	t.next()
	t.skip(isSpace)
	b.label = t.text(false)
	switch {
	case b.position == t.top && isTop(b.label):
		// The top is not counted, so a tree at the limit can be read again once it has a Root.
		depth--
	case b.position != t.top && b.column == 1 && isTop(b.label):
		return nil, t.top.error("this tree is not closed before the next starts on line " + strconv.Itoa(b.line))
	case b.label == "" && t.peek() == t.open:
		return nil, b.error("this bracket has no label")
	}
	if err := t.children(&b, depth); err != nil {
		return nil, err
	}
	if t.open == '[' {
		return b.square()
	}
	return b.round()
}

func (t *treeReader) children(b *bracket, depth int) error {
	for {
		t.skip(isSpace)
		at := t.position
		switch {
		case t.peek() == eof:
			return b.error("this bracket is never closed")
		case t.rawBracket(b):
			b.children = append(b.children, &Node{Word: string(t.next())})
		case t.peek() == t.close:
			t.next()
			return nil
		case t.peek() == t.open:
			child, err := t.node(depth + 1)
			if err != nil {
				return err
			}
			b.children = append(b.children, child)
		default:
			b.children = append(b.children, &Node{Word: t.text(true)})
		}
		if last := len(b.children) - 1; last > 0 && t.open == '(' && !t.byHand {
			if b.children[last].Label == "" {
				return at.error("the word " + quote(b.children[last].Word) + " needs a tag and brackets of its own")
			}
			if b.children[0].Label == "" {
				return at.error("the bracket round the word " + quote(b.children[0].Word) + " should close before this one opens")
			}
		}
	}
}

// rawBracket reports whether the next character is a word that a parser left unescaped, as in (-RRB- )).
func (t *treeReader) rawBracket(b *bracket) bool {
	if t.open != '(' || len(b.children) > 0 {
		return false
	}
	if b.label == "-LRB-" && t.peek() == '(' {
		after, _ := t.in.Peek(1)
		return string(after) == ")" || string(after) == " "
	}
	return b.label == "-RRB-" && t.peek() == ')'
}

// text reads a label or a word. Some parsers join the parts of one word, such as a fraction, with a no-break space.
func (t *treeReader) text(isWord bool) string {
	if t.open == '[' {
		return t.squareText()
	}
	text := t.take(func(r rune) bool {
		return r != '(' && r != ')' && (!isSpace(r) || isWord && (r == noBreakSpace || r == '\u200b'))
	})
	return strings.TrimRightFunc(text, isSpace)
}

func (b bracket) round() (*Node, error) {
	switch {
	case len(b.children) == 0 && b.label == "":
		return nil, b.error("these brackets are empty")
	case len(b.children) == 0:
		return nil, b.error(quote(b.label) + " needs a word or a phrase after it")
	case len(b.children) == 1 && b.children[0].Label == "":
		return leaf(b.label, b.children[0].Word), nil
	}
	for i, child := range b.children {
		if child.Label == "" {
			b.children[i] = leaf(Untagged, child.Word)
		}
	}
	return phrase(b.label, b.children), nil
}
