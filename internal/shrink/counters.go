package shrink

import "slices"

// renumber gives the counter only the values that the runtime can see: the function's start, the return from each
// call, and the place from which a recovered panic goes on. Counted 0, 1, 2, they make every function's table alike.
// At such a value the runtime looks up the frame's size, and at the one before it the map of the frame's pointers.
func (f *function) renumber() {
	olds, deferReturn := []int{0}, int(f.DeferReturn)
	var others []*instruction
	for i, piece := range f.pieces {
		for j := range piece {
			in := &piece[j]
			switch old := int(in.n); {
			case in.op != opPushReturn || old == 0:
			case valueAt(f.table, old) == i || piece[len(piece)-1].op != opJump:
				others = append(others, in)
			case deferReturn != 0 && old == deferReturn+1:
				f.DeferReturn, olds = uint32(len(olds)), append(olds, deferReturn)
				fallthrough
			default:
				in.n, olds = int64(len(olds)), append(olds, old)
			}
		}
	}
	table := make([]int, len(olds))
	for i, old := range olds {
		table[i] = valueAt(f.table, old)
	}
	f.table = table
	// Nothing returns to these, so any value will do at which the runtime finds the same.
	for _, in := range others {
		at := slices.IndexFunc(olds, func(old int) bool { return old > 0 && f.alike(old, int(in.n)) })
		if at < 0 {
			at, olds = len(olds), append(olds, int(in.n))
		}
		in.n = int64(at)
	}
	var sizes, maps []int32
	for _, old := range olds {
		sizes = append(sizes, valueAt(f.frameSizes, old))
		if old > 0 && f.stackMaps != nil {
			maps = append(maps, valueAt(f.stackMaps, old-1))
		}
	}
	f.frameSizes, f.stackMaps = append(sizes, slices.Max(f.frameSizes)), maps
}

func (f *function) alike(a, b int) bool {
	return valueAt(f.frameSizes, a) == valueAt(f.frameSizes, b) && (f.stackMaps == nil || valueAt(f.stackMaps, a-1) == valueAt(f.stackMaps, b-1))
}
