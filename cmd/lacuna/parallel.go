package main

import (
	"iter"
	"runtime"
)

// headStart is how many results each core may finish ahead of a slow one that they must not overtake.
const headStart = 64

// inOrder runs work on every core and yields its results in the order of the items, each as soon as it can.
// An item that comes with an error yields that error.
func inOrder[Item, Result any](items iter.Seq2[Item, error], work func(Item) (Result, error)) iter.Seq2[Result, error] {
	type task struct {
		item   Item
		result Result
		err    error
		done   chan struct{}
	}
	return func(yield func(Result, error) bool) {
		cores := runtime.GOMAXPROCS(0)
		waiting, ordered, stopped := make(chan *task, headStart*cores+2), make(chan *task, headStart*cores), make(chan struct{})
		defer close(stopped)
		go func() {
			defer close(waiting)
			defer close(ordered)
			for item, err := range items {
				t := &task{item: item, err: err, done: make(chan struct{})}
				select {
				case ordered <- t:
					waiting <- t
				case <-stopped:
					return
				}
			}
		}()
		for range cores {
			go func() {
				for t := range waiting {
					if t.err == nil {
						t.result, t.err = work(t.item)
					}
					close(t.done)
				}
			}()
		}
		for t := range ordered {
			if <-t.done; !yield(t.result, t.err) {
				return
			}
		}
	}
}
