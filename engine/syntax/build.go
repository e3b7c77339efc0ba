package syntax

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/lacuna/lacuna/internal/label"
)

// A builder makes the nodes of one tree from its brackets.
type builder struct {
	round   bool
	dialect dialect
	// bracketedWords is set where each word, or run of words, has brackets of its own, as in forest.
	bracketedWords bool
	skipped        []string
	linker
}

// build returns nil for a tree that holds only a treebank's notes.
func build(top *bracket, round bool, d dialect, drawings string) (*Node, error) {
	m := builder{round: round, dialect: d}
	if isTop(top.text) && len(top.children) > 0 {
		if top.children = slices.DeleteFunc(top.children, (*bracket).isNote); len(top.children) == 0 {
			return nil, nil
		}
	}
	m.bracketedWords = d == forest || d == plain && !round && hasBracketedWords(top)
	m.prepare(top)
	top.walk(func(b *bracket) bool {
		drawings += b.aside
		m.count(b)
		return true
	})
	nodes, err := m.nodes(top, nil)
	if err != nil {
		return nil, err
	}
	root := &Node{Label: Root, Children: nodes}
	if len(nodes) == 1 && !nodes[0].IsLeaf() && isTop(nodes[0].Label) {
		root.Children = nodes[0].Children
	}
	if len(root.Children) == 0 {
		return nil, top.error("these brackets are empty")
	}
	m.skipped = append(m.skipped, m.link(root, drawings)...)
	slices.Sort(m.skipped)
	root.Skipped = slices.Compact(m.skipped)
	return root, nil
}

// isNote reports whether b is a treebank's note on the sentence, and no part of it.
func (b *bracket) isNote() bool {
	return !b.isWord && (b.text == "METADATA" || !b.hasBrackets() && (b.text == "ID" || b.text == "CODE" && strings.ContainsAny(b.words(), "<{")))
}

func (b *bracket) words() string {
	var words []string
	for _, child := range b.children {
		words = append(words, child.text)
	}
	return strings.Join(words, " ")
}

func isCategory(text string) bool {
	return label.NamesPhrase(text) || label.IsHead(text) || label.IsPennTag(text)
}

// hasBracketedWords tells [NP [the cat]] [V [slept]] from [NP the cat] [V slept].
func hasBracketedWords(top *bracket) bool {
	found := false
	return top.walk(func(b *bracket) bool {
		found = found || !b.isWord && len(b.children) == 0 && !isCategory(b.text) && !isFeature(b.text)
		return !slices.ContainsFunc(b.children, func(c *bracket) bool { return c.isWord }) || !b.hasBrackets() && (!isCategory(b.text) || b.text == "A" || b.text == "I")
	}) && found
}

// prepare spells b and all below it.
func (m *builder) prepare(b *bracket) {
	if m.round {
		b.joinFeatures()
		if kept := slices.DeleteFunc(slices.Clone(b.children), (*bracket).isNote); len(kept) > 0 {
			b.children = kept
		}
		b.plain, b.subscript = cutSubscript(b.text)
	} else {
		if m.bracketedWords && len(b.children) > 0 && !b.hasBrackets() {
			b.text, b.children = b.text+" "+b.words(), nil
		}
		b.spelling = spell(b.text, m.dialect, len(b.children) > 0 || isCategory(withPrime(b.text)))
		m.readOptions(b)
	}
	for _, child := range b.children {
		switch {
		case !child.isWord:
			m.prepare(child)
		case m.round && b.text == None && len(b.children) == 1 && endsInLetterIndex(child.text):
			child.plain, child.subscript = cutSubscript(child.text)
			child.literal = true
		case m.round && len(b.children) == 1 && !label.IsPhrase(b.text) && !isFunctional(b.text) && !(label.IsHead(b.text) && strings.HasPrefix(child.text, "t_")):
			child.plain, child.literal = child.text, true
		case m.round:
			child.plain, child.subscript = cutSubscript(child.text)
		default:
			child.spelling = spell(child.text, m.dialect, false)
		}
	}
}

func endsInLetterIndex(word string) bool {
	at := len(word) - len("_i")
	return at > 0 && word[at] == '_' && label.LetterIndex(word[at+1:]) != 0
}

// joinFeatures mends a label that was cut at a space among its features: NP[num=sg, per=3].
func (b *bracket) joinFeatures() {
	if strings.Count(b.text, "[") <= strings.Count(b.text, "]") {
		return
	}
	for i, word := range b.children[:max(0, len(b.children)-1)] {
		if !word.isWord {
			return
		}
		if strings.HasSuffix(word.text, "]") {
			b.text, b.children = b.text+strings.ReplaceAll((&bracket{children: b.children[:i+1]}).words(), " ", ""), b.children[i+1:]
			return
		}
	}
}

func (m *builder) readOptions(b *bracket) {
	for option := range strings.SplitSeq(b.options, ",") {
		key, value, _ := strings.Cut(option, "=")
		switch key = strings.TrimSpace(key); key {
		case "name":
			b.nodeName = strings.Trim(value, " {}")
		case "tikz", "tikz+":
			b.aside += b.options
		case "draw", "circle", "fill", "label", "edge label", "edge", "color", "text", "red", "blue", "dashed", "dotted":
			b.skip("the option " + quote(key))
		}
	}
}

// nodes returns what a bracket stands for: one node, or for a bracket round words or round nothing, any number.
func (m *builder) nodes(b, parent *bracket) ([]*Node, error) {
	m.skipped = append(m.skipped, b.skipped...)
	if b.isWord || len(b.children) == 0 && !b.isSilentHead(parent) && !m.round {
		if b.text == "" && m.dialect == plain {
			return nil, b.error("these brackets are empty")
		}
		return m.leaves(b, parent), nil
	}
	if len(b.children) == 0 && (b.text == "" || m.round && !label.IsHead(b.text)) {
		if b.text == "" {
			return nil, b.error("these brackets are empty")
		}
		return nil, b.error(quote(b.text) + " needs a word or a phrase after it")
	}
	var children []*Node
	for i, child := range b.children {
		if m.dialect == plain && !m.round && i > 0 && child.isWord && isArrow(child.text) && len(children) > 0 {
			m.arrowToColumn(children[len(children)-1], strings.TrimLeft(child.text, "<->#"))
			continue
		}
		if child.isWord && (i == 0 || !b.children[i-1].isWord) {
			m.columns = append(m.columns, nil)
		}
		if child.isWord && child.plain == "" && child.target != "" && len(children) > 0 && b.children[i-1].isWord && m.named[child.target] > 0 {
			m.arrowToName(children[len(children)-1], child.target)
			continue
		}
		nodes, err := m.nodes(child, b)
		if err != nil {
			return nil, err
		}
		children = append(children, nodes...)
	}
	if b.plain == "" && m.dialect != plain {
		return children, nil
	}
	if len(children) == 0 {
		children = []*Node{{Label: None, Word: "∅"}}
	}
	return []*Node{m.labelled(b, children)}, nil
}

// isSilentHead tells the childless head of [CP [C] ...] from the word of [Pron [I]].
func (b *bracket) isSilentHead(parent *bracket) bool {
	switch {
	case !label.IsHead(b.plain) && !label.IsPhrase(b.plain) || b.literal || strings.ContainsAny(b.plain, " \n") || parent == nil:
		return false
	case label.IsPhrase(parent.plain) && label.Head(parent.plain) == label.Head(b.plain):
		return true
	case b.plain == "I":
		return label.Head(parent.plain) == "S"
	}
	return b.plain != "A" && (len(parent.children) > 1 || label.NamesPhrase(parent.plain) && label.IsPhrase(b.plain))
}

func (m *builder) labelled(b *bracket, children []*Node) *Node {
	text, index := m.indexed(b)
	if first, rest, several := strings.Cut(text, "\n"); several {
		m.skipped = append(m.skipped, "the second line of a label, "+quote(strings.TrimSpace(rest)))
		text = withPrime(strings.TrimSpace(first))
	}
	if b.styled {
		m.skipped = append(m.skipped, styles)
	}
	n := phrase(text, children)
	n.Index = max(n.Index, index)
	first, alone := children[0], len(children) == 1 && children[0].IsLeaf()
	bare := alone && len(b.children) > 0 && (b.children[0].isWord || len(b.children[0].children) == 0)
	switch {
	case bare && text == None:
		empty := leaf(None, first.Word)
		first.Label, first.Word, first.Index = None, empty.Word, max(empty.Index, first.Index)
		return first
	case bare && first.IsEmpty() && text == Untagged:
		return first
	case bare && first.IsEmpty() && first.Index == n.Index, bare && first.IsEmpty() && first.Index == 0 && isTrace(first.Word):
		first.Index, n.Index = n.Index, 0
	}
	m.liftIndices(n)
	isPhrase := label.IsPhrase(text) || !m.round && label.NamesPhrase(text)
	if bare && first.Label == Untagged && !isPhrase && (n.Index == 0 || m.round && index == 0 && b.children[0].literal) && n.Children[0] == first {
		first.Label, n = text, first
	}
	m.note(b, n)
	return n
}

const styles = "italic, bold or boxed type"

// liftIndices gives the subscript of [NP John_i] to the phrase, since only a phrase can be an antecedent.
func (m *builder) liftIndices(n *Node) {
	for i, child := range n.Children {
		if !child.IsLeaf() || child.IsEmpty() || child.Index == 0 {
			continue
		}
		holder := n
		if len(n.Children) > 1 && (!slices.Contains([]string{"N", "D"}, label.Head(n.Label)) || n.Index != 0) {
			holder = &Node{Label: "XP", Children: []*Node{child}}
			n.Children[i] = holder
		}
		holder.Index, child.Index = child.Index, 0
	}
}

// leaves makes the words and gaps of a bare word, or of a bracket round words. Gaps keep the spelling that they were given.
func (m *builder) leaves(b, parent *bracket) []*Node {
	text, index := m.indexed(b)
	if b.target != "" && m.named[b.target] == 0 {
		// Without a node of that name, angle brackets mark a copy.
		if text == "" {
			text = "⟨" + b.target + "⟩"
		} else {
			text += "<" + b.target + ">"
		}
	} else if b.target != "" && text == "" {
		text = "t"
	}
	tag, below, twoLines := strings.Cut(text, "\n")
	if tag = strings.TrimSpace(tag); twoLines && isCategory(tag) && strings.TrimSpace(below) != "" {
		// A label above its words, as in N\\dog.
		word := &bracket{isWord: true, spelling: spelling{plain: below, subscript: b.subscript}}
		above := &bracket{children: []*bracket{word}, spelling: spelling{plain: tag, nodeName: b.nodeName}}
		if index == 0 {
			word.subscript = ""
		}
		return []*Node{m.labelled(above, m.leaves(word, above))}
	}
	fields := strings.FieldsFunc(text, isSpace)
	if _, struck := enclosed(text, "⟨", "⟩"); struck && !b.literal {
		fields = []string{strings.Join(fields, string(noBreakSpace))}
	} else if m.round {
		fields = []string{text}
	}
	var leaves []*Node
	for _, field := range fields {
		n := leaf(Untagged, field)
		alone := len(fields) == 1 && parent != nil && len(parent.children) == 1
		if empty := leaf(None, field); !b.literal && isSilent(empty, index, alone, parent) {
			n = empty
		} else if b.styled {
			m.skipped = append(m.skipped, styles)
		}
		leaves = append(leaves, n)
	}
	if len(leaves) > 0 {
		last := leaves[len(leaves)-1]
		last.Index = max(last.Index, index)
		m.note(b, last)
		if len(m.columns) > 0 {
			m.columns[len(m.columns)-1] = last
		}
	}
	return leaves
}

func isTrace(word string) bool {
	return word == "t" || word == "e" || word[0] == '_' || strings.HasPrefix(word, "⟨")
}

// isSilent reports whether a bare word is a gap. Those that may also be words must have an index, or fill a node alone.
func isSilent(n *Node, index int, alone bool, parent *bracket) bool {
	_, struck := enclosed(n.Word, "⟨", "⟩")
	functional := alone && (isFunctional(parent.plain) || parent.plain == "D" || parent.plain == "Aux")
	switch n.Word {
	case "t", "PRO", "Op", "OP", "∅", "Ø", "ø":
		return true
	case "*", "0", "e", "pro", "_":
		return index != 0 || n.Index != 0 || functional || alone && label.IsPhrase(parent.plain)
	}
	return struck || isPennEmpty(n.Word) || strings.Trim(n.Word, "_") == "" ||
		isFeature(n.Word) && (functional || n.Word[0] != '-' && (parent == nil || !label.IsPennTag(parent.plain)))
}

func isFunctional(head string) bool {
	return slices.Contains([]string{"C", "T", "I", "v", "Infl", "INFL", "Comp"}, label.Base(head))
}

// isFeature knows +past, -wh, [+Q] and the affix -ed.
func isFeature(word string) bool {
	word = strings.Trim(word, "[]")
	name := strings.TrimLeft(word, "+-±−")
	return name != word && name != "" && unicode.IsLetter([]rune(name)[0]) && !strings.HasSuffix(name, "B-")
}

// indexed returns the text of b and its index. A subscript that is no index, as in N_pl, stays in the text.
func (m *builder) indexed(b *bracket) (string, int) {
	if b.subscript == "" {
		return b.plain, 0
	}
	if number, err := strconv.Atoi(b.subscript); err == nil && number > 0 {
		return b.plain, number
	}
	if m.isIndex(b.subscript) {
		return b.plain, m.indexNamed(b.subscript)
	}
	if m.round {
		return b.text, 0
	}
	return b.plain + "_" + b.subscript, 0
}
