package syntax

import (
	"io"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/lacuna/lacuna/internal/label"
)

// MaxDepth is how deep the brackets of a tree may nest: four levels for each token of the longest sentence.
const MaxDepth = 1000

// Untagged is the tag of a word that was written without one.
const Untagged = "XX"

// ReadTrees yields each tree of r under a [Root], which replaces an unlabelled, TOP or S1 top.
// Trees may be on one line or indented, in Penn Treebank brackets, in the square ones of tree-drawing tools,
// or in LaTeX for qtree or forest. Comments, SGML tags and a treebank's ID nodes are passed over.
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
			if tree != nil && !yield(tree, nil) {
				return
			}
		}
		if reader.err != nil {
			yield(nil, reader.err)
		}
	}
}

// ParseTree reads exactly one tree, as [ReadTrees] does.
func ParseTree(text string) (*Node, error) {
	reader := treeReader{scanner: newScanner(strings.NewReader(text))}
	var tree *Node
	for tree == nil {
		if !reader.more() {
			return nil, reader.error("there is no tree")
		}
		var err error
		if tree, err = reader.tree(); err != nil {
			return nil, err
		}
	}
	if !reader.more() {
		return tree, nil
	}
	if r := reader.peek(); r != '(' && r != '[' {
		return nil, reader.outside()
	}
	if err := reader.last.lostOpener(); err != nil {
		return nil, err
	}
	return nil, reader.error("a second tree starts here; is a bracket before it closed too early?")
}

type treeReader struct {
	*scanner
	// top is where the current tree opens, and open and close are its kind of bracket.
	top         position
	open, close rune
	dialect     dialect
	// last is the tree read last, and first the earliest of those that might be pieces of one tree with it.
	first, last *bracket
	// inDocument is set once LaTeX's \documentclass has been met.
	inDocument bool
}

// more skips to the next tree, and reports whether any input is left.
func (t *treeReader) more() bool {
	for {
		t.skip(isSpace)
		switch {
		case t.peek() == eof:
			return false
		case t.peek() == '#', t.peek() == '%', t.at("*x*"), t.at(";;"), t.at("//"):
			t.skip(inLine)
		case t.accept("/*"):
			t.through("*/")
		case t.accept("/~*"):
			t.through("*~/")
		case t.peek() == '<':
			t.skip(func(r rune) bool { return r != '>' && r != '\n' })
			t.accept(">")
		case !t.skipLaTeX():
			return true
		}
	}
}

func (t *treeReader) tree() (*Node, error) {
	var top *bracket
	var err error
	var drawings string
	switch t.top, t.dialect = t.position, plain; t.peek() {
	case '(':
		t.open, t.close = '(', ')'
		top, err = t.node(1)
	case '[':
		top, err = t.squareTree()
	case '\\':
		top, drawings, err = t.latexTree()
	default:
		err = t.outside()
	}
	if err != nil {
		return nil, err
	}
	if t.last == nil || top.column == 1 {
		t.first = top
	}
	t.last = top
	return build(top, t.open == '(', t.dialect, drawings)
}

func isTop(label string) bool {
	return label == "" || label == "S1" || strings.EqualFold(label, Root) || strings.EqualFold(label, "TOP")
}

// A bracket is what stood between a pair of brackets, or a bare word.
type bracket struct {
	position
	// end is the place after the word or the closing bracket. It is zero for a bracket that is never closed.
	end position
	// text is the label or the word.
	text     string
	isWord   bool
	children []*bracket
	// options are forest's, and aside is LaTeX among the children, such as an arrow.
	options, aside string
	spelling
}

func (b *bracket) hasBrackets() bool {
	return slices.ContainsFunc(b.children, func(child *bracket) bool { return !child.isWord })
}

// walk visits b and all below it in pre-order, until visit returns false.
func (b *bracket) walk(visit func(*bracket) bool) bool {
	return visit(b) && !slices.ContainsFunc(b.children, func(child *bracket) bool { return !child.walk(visit) })
}

func (t *treeReader) node(depth int) (*bracket, error) {
	b := &bracket{position: t.position}
	t.next()
	t.skip(isSpace)
	t.label(b)
	switch {
	case depth > MaxDepth+1, depth > MaxDepth && b.text != Untagged && b.text != None:
		// A bare word at the limit is written back with a bracket of its own.
		return nil, b.error("the tree is more than " + strconv.Itoa(MaxDepth) + " brackets deep")
	case b.position == t.top && isTop(b.text):
		// The top is not counted, so a tree at the limit can be read again once it has a Root.
		depth--
	case b.position != t.top && b.column == 1 && isTop(b.text) && t.dialect != forest:
		return nil, t.top.error("this tree is not closed before the next starts on line " + strconv.Itoa(b.line))
	case b.text == "" && t.peek() == t.open && t.dialect == plain:
		return nil, b.error("this bracket has no label")
	}
	if err := t.children(b, depth); err != nil {
		return nil, err
	}
	if b.position == t.top && b.end == (position{}) {
		return nil, b.lostCloser(t.close)
	}
	return b, nil
}

func (t *treeReader) children(b *bracket, depth int) error {
	for {
		t.skip(isSpace)
		word := &bracket{position: t.position, isWord: true}
		switch {
		case t.peek() == eof:
			return nil
		case t.rawBracket(b):
			word.text = string(t.next())
		case t.peek() == t.close:
			t.next()
			b.end = t.position
			t.closingLabel(b)
			return nil
		case t.peek() == t.open:
			if t.open == '(' && len(b.children) == 1 && b.children[0].isWord && label.IsPennTag(b.text) {
				return t.error("the bracket round the word " + quote(b.children[0].text) + " should close before this one opens")
			}
			child, err := t.node(depth + 1)
			if err != nil {
				return err
			}
			b.children = append(b.children, child)
			continue
		case t.dialect != plain:
			t.latexChild(b)
			continue
		default:
			word.text = t.text(true)
		}
		word.end = t.position
		b.children = append(b.children, word)
	}
}

// rawBracket reports whether the next character is a word that a parser left unescaped, as in (-RRB- )).
func (t *treeReader) rawBracket(b *bracket) bool {
	if t.open != '(' || len(b.children) > 0 {
		return false
	}
	return b.text == "-LRB-" && (t.at("()") || t.at("( ")) || b.text == "-RRB-" && t.peek() == ')'
}

func (t *treeReader) label(b *bracket) {
	switch t.dialect {
	case forest:
		b.text, b.options = t.forestContent()
	case qtree:
		if t.accept(".") {
			b.text = t.latexToken()
		}
	default:
		b.text = t.text(false)
	}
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
