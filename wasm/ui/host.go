//go:build js && wasm

package main

import (
	"strings"
	"syscall/js"

	"github.com/lacuna/lacuna/web/page"
)

func (b *binding) Send(id int, request string) { window.Get("lacuna").Call("send", id, request) }

func (b *binding) SetText(text string) { byID("text").Set("value", text) }

// storage goes through Reflect because a browser that forbids storage throws on reading
// the property, and syscall/js catches only what calls throw.
func storage(store page.Store) js.Value {
	return window.Get("Reflect").Call("get", window, string(store))
}

// storageKey keeps apart the copies of Lacuna that share an origin.
func storageKey(key string) string {
	path := location.Get("pathname").String()
	return "lacuna " + path[:strings.LastIndexByte(path, '/')+1] + " " + key
}

func (b *binding) Load(store page.Store, key string) string {
	var value js.Value
	if attempt(func() { value = storage(store).Call("getItem", storageKey(key)) }) != nil || value.IsNull() {
		return ""
	}
	return value.String()
}

func (b *binding) Save(store page.Store, key, value string) error {
	return attempt(func() { storage(store).Call("setItem", storageKey(key), value) })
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
