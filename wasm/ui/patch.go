//go:build js && wasm

package main

import (
	"slices"
	"syscall/js"
)

// patch makes old like next, in place where it can, so that focus, caret and scrolling survive.
func patch(old, next js.Value) {
	switch name := next.Get("nodeName").String(); {
	case old.Call("isEqualNode", next).Bool():
	case name != old.Get("nodeName").String() || name == "#text" || name == "svg":
		old.Call("replaceWith", next)
	case name == "INPUT" || name == "TEXTAREA" || name == "SELECT":
		value := next.Get("value")
		patchElement(old, next)
		// Writing a field's own value back into it would move the caret.
		if !old.Get("value").Equal(value) {
			old.Set("value", value)
		}
	default:
		patchElement(old, next)
	}
}

func patchElement(old, next js.Value) {
	for name := range each(old.Call("getAttributeNames")) {
		if !next.Call("hasAttribute", name).Bool() {
			old.Call("removeAttribute", name)
		}
	}
	for name := range each(next.Call("getAttributeNames")) {
		if value := next.Call("getAttribute", name); !old.Call("getAttribute", name).Equal(value) {
			old.Call("setAttribute", name, value)
		}
	}
	patchChildren(old, next)
}

func patchChildren(old, next js.Value) {
	have, want := slices.Collect(each(old.Get("childNodes"))), slices.Collect(each(next.Get("childNodes")))
	for i, child := range want {
		if i < len(have) {
			patch(have[i], child)
		} else {
			old.Call("append", child)
		}
	}
	for _, child := range have[min(len(have), len(want)):] {
		child.Call("remove")
	}
}
