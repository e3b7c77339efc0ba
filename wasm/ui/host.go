//go:build js && wasm

package main

import (
	"strings"
	"syscall/js"
	"unicode/utf16"
)

func (b *binding) Send(id int, request string) { window.Get("lacuna").Call("send", id, request) }

// SetText leaves the caret where the text changed, as undoing in any editor does.
func (b *binding) SetText(text string) {
	box := byID("text")
	before, after := utf16.Encode([]rune(box.Get("value").String())), utf16.Encode([]rune(text))
	box.Set("value", text)
	if !box.Equal(document.Get("activeElement")) {
		return
	}
	start := 0
	for start < min(len(before), len(after)) && before[start] == after[start] {
		start++
	}
	for len(before) > start && len(after) > start && before[len(before)-1] == after[len(after)-1] {
		before, after = before[:len(before)-1], after[:len(after)-1]
	}
	box.Call("setSelectionRange", len(after), len(after))
}

func (b *binding) Now() int64 { return int64(window.Get("Date").Call("now").Float()) }

func (b *binding) FocusOn(selector string) {
	b.afterDraw = append(b.afterDraw, func() {
		if element := find(document, selector); element.Truthy() {
			element.Call("focus")
		}
	})
}

func (b *binding) Address() string {
	address, _, _ := strings.Cut(location.Get("href").String(), "#")
	return address
}

func (b *binding) ClearFragment() {
	window.Get("history").Call("pushState", js.Null(), "", b.Address())
}

func (b *binding) Print() {
	// Printing blocks and raises events, so it waits until this frame is finished.
	b.afterDraw = append(b.afterDraw, func() { window.Call("setTimeout", window.Get("print").Call("bind", window)) })
}

// FullScreen may be refused, as on an iPhone or in an iframe. The presentation then fills the window.
func (b *binding) FullScreen(on bool) {
	if !on {
		b.afterDraw = append(b.afterDraw, func() { b.presenter.Call("focus") })
		if document.Get("fullscreenElement").Truthy() {
			go await(document.Call("exitFullscreen"))
		}
		return
	}
	b.presenter = document.Get("activeElement")
	b.afterDraw = append(b.afterDraw, func() { find(byID("stage"), "[data-card]").Call("focus") })
	if document.Get("fullscreenEnabled").Truthy() {
		go await(root.Call("requestFullscreen"))
	}
}
