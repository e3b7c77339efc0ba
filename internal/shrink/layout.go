package shrink

import (
	"cmp"
	"maps"
	"slices"
)

// A layout is an order of a function's pieces in which a jump forwards can leave a block, and one backwards can
// mostly repeat a loop. WebAssembly's loops have one way in, so one that a call can return into still goes by the table.
type layout struct {
	*function
	next, previous [][]int
	order          []int
	// loopEnd has, for each piece that heads a loop, the place in order after the loop's last piece.
	loopEnd map[int]int
	place   map[int]int
}

func jumps(in instruction) bool { return in.op == opJump || in.op == opJumpIf }

// destination follows pieces that only jump on.
func (f *function) destination(piece int) int {
	for range f.pieces {
		if f.pieces[piece][0].op != opJump {
			break
		}
		piece = int(f.pieces[piece][0].n)
	}
	return piece
}

func (f *function) layOut() *layout {
	l := &layout{function: f, next: make([][]int, len(f.pieces)), previous: make([][]int, len(f.pieces))}
	for i, piece := range f.table {
		f.table[i] = f.destination(piece)
	}
	for _, piece := range f.pieces {
		for j, in := range piece {
			if jumps(in) {
				piece[j].n = int64(f.destination(int(in.n)))
			}
		}
	}
	for i, piece := range f.pieces {
		for _, in := range piece {
			if jumps(in) {
				l.next[i] = append(l.next[i], int(in.n))
			}
		}
	}
	live := slices.Sorted(maps.Keys(reach(l.next, f.table, func(int) bool { return true })))
	for _, from := range live {
		for _, to := range l.next[from] {
			l.previous[to] = append(l.previous[to], from)
		}
	}
	// Each piece that the table gains may open a second way into a loop.
	for entries := 0; entries != len(f.table); {
		entries, l.order, l.loopEnd, l.place = len(f.table), nil, map[int]int{}, map[int]int{}
		l.arrange(live)
		for _, from := range l.order {
			for _, to := range l.next[from] {
				if l.byTable(from, to) && !slices.Contains(f.table, to) {
					f.table = append(f.table, to)
				}
			}
		}
	}
	return l
}

func (l *layout) byTable(from, to int) bool {
	return l.place[to] <= l.place[from] && l.loopEnd[to] <= l.place[from]
}

// reach returns the starts, and the allowed pieces that edges lead to from them.
func reach(edges [][]int, starts []int, allowed func(int) bool) map[int]bool {
	reached := map[int]bool{}
	for todo := slices.Clone(starts); len(todo) > 0; {
		piece := todo[len(todo)-1]
		if todo = todo[:len(todo)-1]; !reached[piece] && allowed(piece) {
			reached[piece], todo = true, append(todo, edges[piece]...)
		}
	}
	return reached
}

// arrange keeps the order of the pieces, which are sorted, but brings each loop together under its head.
func (l *layout) arrange(pieces []int) {
	for i, piece := range pieces {
		if _, placed := l.place[piece]; placed {
			continue
		}
		head, body := l.loopThrough(pieces[i:])
		l.place[head], l.order = len(l.order), append(l.order, head)
		if body != nil {
			l.arrange(slices.DeleteFunc(body, func(p int) bool { return p == head }))
			l.loopEnd[head] = len(l.order)
		}
	}
}

// loopThrough returns the cycles through the first of the pieces, if they have one way in. If not, it returns that piece alone.
func (l *layout) loopThrough(pieces []int) (head int, body []int) {
	first := pieces[0]
	free := func(piece int) bool {
		_, among := slices.BinarySearch(pieces, piece)
		_, placed := l.place[piece]
		return among && !placed
	}
	before := reach(l.previous, l.previous[first], free)
	cycle := reach(l.next, l.next[first], func(piece int) bool { return before[piece] })
	body = slices.Sorted(maps.Keys(cycle))
	heads := slices.DeleteFunc(slices.Clone(body), func(piece int) bool {
		return !slices.Contains(l.table, piece) && !slices.ContainsFunc(l.previous[piece], func(from int) bool { return !cycle[from] })
	})
	if len(heads) != 1 {
		return first, nil
	}
	return heads[0], body
}

// A scope is a block or loop round the places from start up to end. A branch to it leads to the piece target.
type scope struct {
	op                 opcode
	start, end, target int
}

// beforeTable is where a block starts that the table must be able to leave.
const beforeTable = -1

// scopes returns the blocks and loops in the order in which they open. Each block starts as late as their nesting allows.
func (l *layout) scopes() []scope {
	var all, outermost []scope
	add := func(s scope) {
		for len(outermost) > 0 && outermost[len(outermost)-1].end > s.start {
			s.start, outermost = min(s.start, outermost[len(outermost)-1].start), outermost[:len(outermost)-1]
		}
		all, outermost = append(all, s), append(outermost, s)
	}
	innerFirst := slices.SortedFunc(maps.Keys(l.loopEnd), func(a, b int) int { return l.place[b] - l.place[a] })
	needsTable := l.needsTable()
	for end := 0; end <= len(l.order); end++ {
		for _, head := range innerFirst {
			if l.loopEnd[head] == end {
				add(scope{opLoop, l.place[head], end, head})
			}
		}
		if end == len(l.order) {
			break
		}
		target, start := l.order[end], end
		for _, from := range l.previous[target] {
			if slices.ContainsFunc(l.branches(from), func(in instruction) bool { return jumps(in) && int(in.n) == target }) {
				start = min(start, l.place[from])
			}
		}
		if needsTable && slices.Contains(l.table, target) {
			start = beforeTable
		}
		if start < end {
			add(scope{opBlock, start, end, target})
		}
	}
	slices.Reverse(all)
	slices.SortStableFunc(all, func(a, b scope) int { return cmp.Compare(a.start, b.start) })
	return all
}

func (l *layout) needsTable() bool {
	return len(l.table) > 1 || l.table[0] != l.order[0] || l.repeatsTable()
}

func (l *layout) repeatsTable() bool {
	return slices.ContainsFunc(l.order, func(from int) bool {
		return slices.ContainsFunc(l.next[from], func(to int) bool { return l.byTable(from, to) })
	})
}

// branches returns a piece's code without a jump to the piece that follows anyway.
func (l *layout) branches(piece int) []instruction {
	code := l.pieces[piece]
	follows := func(in instruction) bool { return l.place[int(in.n)] == l.place[piece]+1 }
	last := len(code) - 1
	switch {
	case code[last].op != opJump:
	case follows(code[last]):
		return code[:last]
	case last > 0 && code[last-1].op == opJumpIf && follows(code[last-1]):
		if endsWith(code[:last-1], is(opI32Eqz, 0)) {
			return append(slices.Clone(code[:last-2]), is(opJumpIf, code[last].n))
		}
		return append(slices.Clone(code[:last-1]), is(opI32Eqz, 0), is(opJumpIf, code[last].n))
	}
	return code
}
