package syntax

import (
	"errors"
	"regexp"
	"strconv"
	"strings"
)

var (
	escapeBrackets   = strings.NewReplacer("(", "-LRB-", ")", "-RRB-", "[", "-LSB-", "]", "-RSB-", "{", "-LCB-", "}", "-RCB-")
	unescapeBrackets = strings.NewReplacer("-LRB-", "(", "-RRB-", ")", "-LSB-", "[", "-RSB-", "]", "-LCB-", "{", "-RCB-", "}")
)

// String writes the tree on one line in Penn Treebank brackets.
func (n *Node) String() string {
	var b strings.Builder
	n.write(&b)
	return b.String()
}

func (n *Node) write(b *strings.Builder) {
	b.WriteString("(" + n.Label)
	for _, function := range n.Functions {
		b.WriteString("-" + function)
	}
	if n.IsLeaf() {
		b.WriteString(" " + escapeBrackets.Replace(n.Word))
	}
	if n.Index != 0 {
		b.WriteString("-" + strconv.Itoa(n.Index))
	}
	if n.Gapping != 0 {
		b.WriteString("=" + strconv.Itoa(n.Gapping))
	}
	for _, child := range n.Children {
		b.WriteByte(' ')
		child.write(b)
	}
	b.WriteByte(')')
}

// ParseTree reads one tree in Penn Treebank brackets, and puts it under Root.
func ParseTree(text string) (*Node, error) {
	stack := []*Node{{}}
	fields := regexp.MustCompile(`[()]|[^\s()]+`).FindAllString(text, -1)
	for i, field := range fields {
		top := stack[len(stack)-1]
		switch {
		case field == "(":
			node := &Node{}
			top.Children = append(top.Children, node)
			stack = append(stack, node)
		case len(stack) == 1:
			return nil, errors.New("text outside the brackets")
		case field == ")":
			stack = stack[:len(stack)-1]
			top.splitLabel()
		case fields[i-1] == "(":
			top.Label = field
		default:
			top.Word = unescapeBrackets.Replace(field)
		}
	}
	if len(stack) != 1 || len(stack[0].Children) != 1 {
		return nil, errors.New("expected one whole tree")
	}
	tree := stack[0].Children[0]
	if tree.Label != Root {
		tree = &Node{Label: Root, Children: []*Node{tree}}
	}
	return tree, nil
}

func (n *Node) splitLabel() {
	if n.IsEmpty() {
		if kind, index, ok := strings.Cut(n.Word, "-"); ok {
			n.Word = kind
			n.Index, _ = strconv.Atoi(index)
		}
	}
	if n.IsLeaf() {
		return
	}
	parts := strings.Split(n.Label, "-")
	n.Label = parts[0]
	for _, part := range parts[1:] {
		if index, err := strconv.Atoi(part); err == nil {
			n.Index = index
		} else {
			n.Functions = append(n.Functions, part)
		}
	}
}
