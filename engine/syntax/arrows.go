package syntax

import (
	"slices"
	"strconv"
	"strings"

	"github.com/lacuna/lacuna/internal/label"
)

// A linker turns the subscripts and the arrows of one tree into indices.
type linker struct {
	// named counts the uses of each subscript. pointedAt holds those that an arrow names or a gap bears.
	named     map[string]int
	pointedAt map[string]bool
	numbers   map[string]int
	used      map[int]bool
	// columns holds the last leaf of each run of words, which jsSyntaxTree numbers from 1.
	columns []*Node
	// ends holds the nodes that bear each path's number, and each name that LaTeX gave.
	ends   map[string][]*Node
	arrows []arrow
	// parents is filled once the tree is built.
	parents map[*Node]*Node
}

// An arrow leads from a node to a column or to a subscript.
type arrow struct {
	from   *Node
	column int
	name   string
}

func (l *linker) start() {
	if l.named == nil {
		l.named, l.pointedAt, l.numbers = map[string]int{}, map[string]bool{}, map[string]int{}
		l.used, l.ends = map[int]bool{}, map[string][]*Node{}
	}
}

func (l *linker) count(b *bracket) {
	l.start()
	if _, number := cutNumber(b.plain, "-"); number != 0 {
		l.used[number] = true
	}
	if number, err := strconv.Atoi(b.subscript); err == nil {
		l.used[number] = true
	}
	if b.subscript != "" {
		l.named[b.subscript]++
	}
	if b.target != "" {
		l.pointedAt[b.target] = true
	}
	if b.plain == "t" || b.plain == "PRO" || strings.HasPrefix(b.plain, "⟨") {
		l.pointedAt[b.subscript] = true
	}
}

func (l *linker) isIndex(name string) bool {
	return len(name) == 1 && ('i' <= name[0] && name[0] <= 'n' || l.named[name] > 1) || l.pointedAt[name]
}

// indexNamed keeps a number or a letter, and gives a longer name a free number.
func (l *linker) indexNamed(name string) int {
	if number, err := strconv.Atoi(name); err == nil && number > 0 {
		return number
	}
	if l.numbers[name] == 0 {
		l.numbers[name] = l.free(max(1, label.LetterIndex(name)))
	}
	return l.numbers[name]
}

func (l *linker) free(least int) int {
	for l.used[least] {
		least++
	}
	l.used[least] = true
	return least
}

// note remembers the arrows that start or end at the node made for b.
func (l *linker) note(b *bracket, n *Node) {
	for _, path := range b.paths {
		l.ends["+"+path] = append(l.ends["+"+path], n)
	}
	if b.nodeName != "" {
		l.ends[b.nodeName] = []*Node{n}
	}
	if l.named[b.target] > 0 {
		l.arrowToName(n, b.target)
	}
}

func (l *linker) arrowToName(from *Node, name string) {
	l.arrows = append(l.arrows, arrow{from: from, name: name})
}

func (l *linker) arrowToColumn(from *Node, column string) {
	number, _ := strconv.Atoi(column)
	l.arrows = append(l.arrows, arrow{from: from, column: number})
}

// link co-indexes the ends of every arrow, and names what it cannot draw.
func (l *linker) link(root *Node, drawings string) (skipped []string) {
	var copies []*Node
	for n := range root.All() {
		if n.IsEmpty() && strings.HasPrefix(n.Word, "⟨") {
			copies = append(copies, n)
		}
	}
	if len(l.named)+len(l.ends)+len(l.arrows)+len(drawings)+len(copies) == 0 {
		return nil
	}
	l.parents = map[*Node]*Node{}
	bearers := map[int]*Node{}
	for n := range root.All() {
		for _, child := range n.Children {
			l.parents[child] = n
		}
		if bearers[n.Index] == nil && !n.IsLeaf() {
			bearers[n.Index] = n
		}
	}
	for n := range root.All() {
		if bearer := bearers[n.Index]; n.IsEmpty() && n.Index != 0 && bearer != nil && !label.NamesPhrase(bearer.Label) {
			if moved := l.moved(bearer, n); moved.Index == 0 && !moved.IsLeaf() {
				bearer.Index, moved.Index, bearers[n.Index] = 0, n.Index, moved
			}
		}
	}
	var joined [][2]*Node
	for _, a := range l.arrows {
		var to *Node
		if a.name != "" {
			to = bearers[l.indexNamed(a.name)]
		} else if a.column >= 1 && a.column <= len(l.columns) {
			to = l.columns[a.column-1]
		}
		joined = append(joined, [2]*Node{a.from, to})
	}
	var paths []string
	for name := range l.ends {
		if name[0] == '+' {
			paths = append(paths, name)
		}
	}
	slices.Sort(paths)
	for _, path := range paths {
		ends := append(l.ends[path], nil)
		joined = append(joined, [2]*Node{ends[0], ends[1]})
	}
	for command := range strings.SplitSeq(drawings, ";") {
		if ends := l.namedIn(command); strings.Contains(command, `\draw`) && len(ends) > 1 {
			joined = append(joined, [2]*Node{ends[0], ends[len(ends)-1]})
		} else if _, after, ok := strings.Cut(command, `\`); ok && !strings.Contains(command, "roof") {
			skipped = append(skipped, "the drawing "+quote(`\`+after))
		}
	}
	for _, ends := range joined {
		if problem := l.join(ends[0], ends[1]); problem != "" {
			skipped = append(skipped, problem)
		}
	}
	l.joinCopies(root, copies)
	return skipped
}

// joinCopies ties each copy that has no index or arrow to the nearest words before it that it repeats.
func (l *linker) joinCopies(root *Node, copies []*Node) {
	// More than a sentence has could only be meant to make the search slow.
	const most = 100
	words := root.Words()
	for _, gap := range copies[:min(most, len(copies))] {
		repeated := strings.FieldsFunc(strings.Trim(gap.Word, "⟨⟩"), isSpace)
		var original *Node
		for n, span := range root.Spans() {
			if n == gap || gap.Index != 0 || len(repeated) == 0 {
				break
			}
			same := slices.EqualFunc(words[span.Start:span.End], repeated, func(w *Node, text string) bool { return strings.EqualFold(w.Word, text) })
			if same && (original == nil || !l.holds(n, original)) {
				original = n
			}
		}
		if original != nil {
			l.join(gap, original)
		}
	}
}

// namedIn returns the nodes that a TikZ command names, as (wh) or (wh.south).
func (l *linker) namedIn(command string) (nodes []*Node) {
	for _, piece := range strings.Split(command, "(")[1:] {
		name, _, _ := strings.Cut(piece, ")")
		name, _, _ = strings.Cut(name[strings.LastIndexByte(name, ']')+1:], ".")
		nodes = append(nodes, l.ends[strings.TrimSpace(name)]...)
	}
	return nodes
}

// lone returns the leaf that n holds alone, or nil.
func lone(n *Node) *Node {
	for len(n.Children) == 1 {
		n = n.Children[0]
	}
	if n.IsLeaf() {
		return n
	}
	return nil
}

// join makes one end of an arrow a gap of the other. An arrow may point either way.
func (l *linker) join(a, b *Node) (problem string) {
	if a == nil || b == nil || l.holds(a, b) || l.holds(b, a) {
		return "an arrow that leads to no other node"
	}
	rank := func(n *Node) int {
		switch leaf := lone(n); {
		case leaf == nil || !leaf.IsEmpty():
			return 0
		case leaf.Word == "Op" || leaf.Word == "∅" || leaf.Index != 0:
			return 1
		}
		return 2
	}
	if rank(b) > rank(a) {
		a, b = b, a
	}
	gap := lone(a)
	if rank(a) == 0 {
		return "an arrow between spoken words"
	}
	if other := lone(b); other != nil && other.IsEmpty() && isTrace(other.Word) {
		// Two traces of one chain.
		l.share(gap, other)
		return ""
	}
	moved := l.moved(b, gap)
	if moved.IsLeaf() {
		word := *moved
		if word.Label != None {
			word.Label = Untagged
		}
		if *moved = (Node{Label: moved.Label, Children: []*Node{&word}}); moved.Label == word.Label {
			moved.Label = "XP"
		}
		l.parents[&word] = moved
	}
	l.share(gap, moved)
	return ""
}

// share gives two nodes, and the chains that they are in, one index.
func (l *linker) share(gap, antecedent *Node) {
	if antecedent.Index == 0 {
		antecedent.Index = gap.Index
	}
	if antecedent.Index == 0 {
		antecedent.Index = l.free(1)
	}
	if old := gap.Index; old != 0 && old != antecedent.Index {
		for n := range l.parents {
			if n.Index == old {
				n.Index = antecedent.Index
			}
		}
	}
	gap.Index = antecedent.Index
}

func (l *linker) holds(above, n *Node) bool {
	for n != nil && n != above {
		n = l.parents[n]
	}
	return n != nil
}

// moved finds what an arrow to a word means: the phrase around it that is of the gap's category,
// or else the most that holds that word alone.
func (l *linker) moved(end, gap *Node) *Node {
	wanted := l.parents[gap].Label
	isHead := label.IsHead(wanted) || label.IsPennTag(wanted)
	if end.Label == Untagged || end.IsEmpty() {
		if above := l.parents[end]; !l.holds(above, gap) {
			end = above
		}
	}
	if isHead || label.NamesPhrase(end.Label) && !label.IsBar(end.Label) && (end.Index != 0 || end.Label == wanted) {
		return end
	}
	widest := end
	for n := end; !l.holds(n, gap); n = l.parents[n] {
		if n.Label == wanted {
			return n
		}
		if lone(n) != nil {
			widest = n
		}
	}
	return widest
}
