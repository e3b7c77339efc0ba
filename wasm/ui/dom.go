//go:build js && wasm

package main

import (
	"errors"
	"iter"
	"strconv"
	"syscall/js"
)

var (
	window   = js.Global()
	location = window.Get("location")
	document = window.Get("document")
	root     = document.Get("documentElement")
)

func byID(id string) js.Value { return document.Call("getElementById", id) }

func find(within js.Value, selector string) js.Value { return within.Call("querySelector", selector) }

func findAll(within js.Value, selector string) iter.Seq[js.Value] {
	return each(within.Call("querySelectorAll", selector))
}

// closest returns null for a target that is no element.
func closest(target js.Value, selector string) js.Value {
	if !target.InstanceOf(window.Get("Element")) {
		return js.Null()
	}
	return target.Call("closest", selector)
}

func inside(target js.Value, selector string) bool { return closest(target, selector).Truthy() }

// attribute returns "" for one that is missing.
func attribute(element js.Value, name string) string {
	if value := element.Call("getAttribute", name); !value.IsNull() {
		return value.String()
	}
	return ""
}

// numberAround reads a number from the nearest element that has the attribute, or returns zero.
func numberAround(target js.Value, name string) int {
	element := closest(target, "["+name+"]")
	if element.IsNull() {
		return 0
	}
	number, _ := strconv.Atoi(attribute(element, name))
	return number
}

func cardOf(target js.Value) int { return numberAround(target, "data-card") }
func nodeOf(target js.Value) int { return numberAround(target, "data-node") }

func nodeSelector(node int) string { return `[data-node="` + strconv.Itoa(node) + `"]` }

func each(list js.Value) iter.Seq[js.Value] {
	return func(yield func(js.Value) bool) {
		for i := range list.Length() {
			if !yield(list.Index(i)) {
				return
			}
		}
	}
}

func object[T string | bool | js.Value](key string, value T) js.Value {
	o := window.Get("Object").New()
	o.Set(key, value)
	return o
}

func array[T string | js.Value](item T) js.Value { return window.Get("Array").Call("of", item) }

func callback(run func(args []js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		run(args)
		return nil
	})
}

func on(target js.Value, event string, handle func(event js.Value)) {
	target.Call("addEventListener", event, callback(func(args []js.Value) { handle(args[0]) }))
}

// attempt returns the exception that run meets in JavaScript, if any.
func attempt(run func()) (err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case js.Error:
			err = errors.New(cause.Get("message").String())
		default:
			panic(cause)
		}
	}()
	run()
	return nil
}

// await blocks until a promise settles, so it must not be called from an event's own goroutine.
func await(promise js.Value) (value js.Value, err error) {
	done := make(chan struct{})
	fulfilled := callback(func(args []js.Value) { value = args[0]; close(done) })
	rejected := callback(func(args []js.Value) { err = errors.New(args[0].Get("message").String()); close(done) })
	defer fulfilled.Release()
	defer rejected.Release()
	promise.Call("then", fulfilled, rejected)
	<-done
	return value, err
}

type timer struct {
	run js.Func
	id  js.Value
	set bool
}

func (t *timer) restart(milliseconds int) {
	t.stop()
	t.id, t.set = window.Call("setTimeout", t.run, milliseconds), true
}

func (t *timer) stop() {
	window.Call("clearTimeout", t.id)
	t.set = false
}
