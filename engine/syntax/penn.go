package syntax

import (
	"strconv"
	"strings"

	"github.com/lacuna/lacuna/internal/label"
)

var (
	escapeBrackets   = strings.NewReplacer("(", "-LRB-", ")", "-RRB-", "[", "-LSB-", "]", "-RSB-", "{", "-LCB-", "}", "-RCB-")
	unescapeBrackets = strings.NewReplacer("-LRB-", "(", "-RRB-", ")", "-LSB-", "[", "-RSB-", "]", "-LCB-", "{", "-RCB-", "}")
	escapeParens     = strings.NewReplacer("(", "-LRB-", ")", "-RRB-")
)

// String writes the tree on one line in Penn Treebank brackets.
func (n *Node) String() string {
	var b strings.Builder
	n.write(&b)
	return b.String()
}

func (n *Node) write(b *strings.Builder) {
	label := n.Label
	for _, function := range n.Functions {
		label += "-" + function
	}
	if label == "" {
		label = Untagged
	}
	b.WriteByte('(')
	b.WriteString(unspaced(escapeParens.Replace(label), '_'))
	if n.IsLeaf() {
		b.WriteByte(' ')
		b.WriteString(unspaced(escapeBrackets.Replace(n.Word), noBreakSpace))
	}
	b.WriteString(indexSuffix(n.Index, n.Gapping))
	for _, child := range n.Children {
		b.WriteByte(' ')
		child.write(b)
	}
	b.WriteByte(')')
}

// unspaced keeps a label or word in one piece. A word, whose filler is a no-break space, may also hold zero-width ones.
func unspaced(text string, filler rune) string {
	return strings.Map(func(r rune) rune {
		if isSpace(r) && (r != '\u200b' || filler != noBreakSpace) {
			return filler
		}
		return r
	}, text)
}

// indexSuffix writes a number as the Penn Treebank does, and a letter as its author did.
func indexSuffix(index, gapping int) string {
	if label.IsLetter(index) {
		return numbered("=", gapping) + "_" + label.Index(index)
	}
	return numbered("-", index) + numbered("=", gapping)
}

func numbered(sign string, number int) string {
	if number == 0 {
		return ""
	}
	return sign + strconv.Itoa(number)
}

// cutNumber undoes numbered. Text with no such ending comes back whole, with zero.
func cutNumber(text, sign string) (string, int) {
	if i := strings.LastIndex(text, sign); i > 0 {
		if number, err := strconv.Atoi(text[i+len(sign):]); err == nil && number > 0 && text[i:] == numbered(sign, number) {
			return text[:i], number
		}
	}
	return text, 0
}

func phrase(label string, children []*Node) *Node {
	n := &Node{Label: label, Children: children}
	if strings.HasPrefix(label, "-") {
		return n
	}
	label, n.Gapping = cutNumber(label, "=")
	label, n.Index = cutNumber(label, "-")
	if n.Gapping == 0 {
		label, n.Gapping = cutNumber(label, "=")
	}
	if strings.ContainsAny(label, "[{<") {
		// A hyphen among features, as in NP[-wh], starts no function tag.
		n.Label = label
		return n
	}
	var functions string
	var tagged bool
	if n.Label, functions, tagged = strings.Cut(label, "-"); tagged {
		n.Functions = strings.Split(functions, "-")
	}
	return n
}

func leaf(tag, word string) *Node {
	n := &Node{Label: tag, Word: unescapeBrackets.Replace(word)}
	if tag == None {
		n.Word, n.Index = cutNumber(n.Word, "-")
	}
	return n
}
