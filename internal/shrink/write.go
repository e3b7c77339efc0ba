package shrink

import "slices"

// Scopes that lead to no piece.
const tableLoop, withinPiece = -1, -2

type writer struct {
	*layout
	code []byte
	open []scope
}

// write returns the function's body.
func (f *function) write() []byte {
	w := writer{layout: f.layOut(), code: slices.Clone(f.locals)}
	w.emit(readStack...)
	if w.repeatsTable() {
		w.enter(scope{opLoop, beforeTable, len(w.order), tableLoop})
	}
	scopes := w.scopes()
	for place := beforeTable; place < len(w.order); place++ {
		for ; len(scopes) > 0 && scopes[0].start == place; scopes = scopes[1:] {
			w.enter(scopes[0])
		}
		if place != beforeTable {
			w.piece(w.order[place])
		} else if w.needsTable() {
			w.branchByCounter()
		}
		for len(w.open) > 0 && w.open[len(w.open)-1].end == place+1 {
			w.leave()
		}
	}
	w.emit(is(opUnreachable, 0), endBlock)
	return w.code
}

func (w *writer) emit(code ...instruction) {
	for _, in := range code {
		w.code = in.appendTo(w.code)
	}
}

func (w *writer) enter(s scope) {
	w.open = append(w.open, s)
	w.emit(is(s.op, noResult))
}

func (w *writer) leave() {
	w.open = w.open[:len(w.open)-1]
	w.emit(endBlock)
}

// depth returns the label of the open scope that leads to a piece.
func (w *writer) depth(target int) int64 {
	return int64(len(w.open) - 1 - slices.IndexFunc(w.open, func(s scope) bool { return s.target == target }))
}

func (w *writer) branchByCounter() {
	labels := appendNumber(nil, len(w.table)-1)
	for _, piece := range w.table {
		labels = appendNumber(labels, int(w.depth(piece)))
	}
	w.emit(is(opLocalGet, counterLocal), instruction{op: opBrTable, rest: string(labels)})
}

func (w *writer) piece(piece int) {
	for _, in := range w.branches(piece) {
		switch {
		case in.op.opens():
			w.open = append(w.open, scope{target: withinPiece})
			w.emit(in)
		case in.op == opEnd:
			w.leave()
		case in.op == opPushReturn:
			w.emit(pushReturn(int64(w.Entry)<<16 | in.n)...)
		case in.op == opUnwindIf:
			// This is longer than a branch, but the same everywhere.
			w.emit(is(opIf, noResult), is(opI32Const, 1), is(opReturn, 0), endBlock)
		case jumps(in):
			target, branch := int(in.n), opBr
			if in.op == opJumpIf {
				branch = opBrIf
			}
			if w.byTable(piece, target) {
				w.emit(is(opI32Const, int64(slices.Index(w.table, target))), is(opLocalSet, counterLocal))
				target = tableLoop
			}
			w.emit(is(branch, w.depth(target)))
		default:
			w.emit(in)
		}
	}
}
