// Package history keeps the steps that Undo and Redo go through.
package history

// most bounds the memory that a history holds.
const most = 200

// A History holds earlier and undone values of something that is never changed in place. The zero value is empty.
type History[T any] struct {
	past, future []T
	// burst names the run of changes that the latest value in past precedes.
	burst string
}

// CanUndo reports whether there is a change to take back.
func (h *History[T]) CanUndo() bool { return len(h.past) > 0 }

// CanRedo reports whether there is an undone change to make again.
func (h *History[T]) CanRedo() bool { return len(h.future) > 0 }

// Record precedes every change. Changes in a row with the same burst, unless it is "", are undone as one.
// It reports whether the change starts a step.
func (h *History[T]) Record(before T, burst string) bool {
	starts := burst == "" || burst != h.burst
	if starts {
		h.past = append(h.past[max(0, len(h.past)+1-most):], before)
	}
	h.future, h.burst = nil, burst
	return starts
}

// EndBurst makes the next change a step of its own.
func (h *History[T]) EndBurst() { h.burst = "" }

// Undo returns the value before the last step, if there is one.
func (h *History[T]) Undo(now T) (then T, ok bool) { return h.travel(&h.past, &h.future, now) }

// Redo returns the value that the last Undo left, if there is one.
func (h *History[T]) Redo(now T) (then T, ok bool) { return h.travel(&h.future, &h.past, now) }

func (h *History[T]) travel(from, to *[]T, now T) (then T, ok bool) {
	if len(*from) == 0 {
		return then, false
	}
	last := len(*from) - 1
	then, *from, *to, h.burst = (*from)[last], (*from)[:last], append(*to, now), ""
	return then, true
}
