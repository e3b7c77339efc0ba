//go:build js && wasm

package main

import (
	"cmp"
	"strconv"
	"strings"
	"syscall/js"

	"github.com/lacuna/lacuna/web/page"
)

func (b *binding) listen() {
	window.Get("lacuna").Call("listen", callback(func(args []js.Value) {
		if args[0].String() == "response" {
			b.page.Receive(args[1].String())
			b.changed()
		}
	}))
	on(document, "click", b.click)
	// The editor is pinned while it has the focus, so a button that took it would jump from under the pointer.
	on(byID("editor"), "mousedown", func(e js.Value) {
		if closest(e.Get("target"), "button").Truthy() {
			e.Call("preventDefault")
		}
	})
	on(document, "input", b.input)
	on(byID("text"), "beforeinput", b.undoFromMenu)
	on(document, "change", b.change)
	on(document, "keydown", b.keyDown)
	b.listenToPointer()
	b.listenForFiles()
	b.listenToStorage()
	b.listenToScrolling()

	on(byID("dialog"), "close", func(e js.Value) {
		if b.page.Dialog != "" && !e.Get("target").Get("open").Bool() {
			b.handle(page.Event{Action: page.ShowDialog})
		}
	})
	on(document, "fullscreenchange", func(js.Value) {
		switch presenting, full := b.page.Slide != nil, document.Get("fullscreenElement").Truthy(); {
		case presenting && !full:
			b.handle(page.Event{Action: page.EndPresentation})
		case full && !presenting:
			// The presentation ended before the browser had granted its request.
			go await(document.Call("exitFullscreen"))
		}
	})
	on(window, "hashchange", func(js.Value) { b.handle(page.Event{Action: page.Navigate, Value: fragment()}) })
}

func (b *binding) click(e js.Value) {
	target := e.Get("target")
	button := closest(target, "button[data-act]")
	switch {
	case b.pointer.panned:
		b.pointer.panned = false
	case button.Truthy():
		if attribute(button, "aria-disabled") != "true" {
			b.act(button, page.Event{Action: page.Action(attribute(button, "data-act")), Value: attribute(button, "data-arg")})
		}
	case inside(target, pointable):
		b.act(target, page.Event{Action: page.Pick, Extend: e.Get("shiftKey").Bool(), Touch: b.pointer.touched, Gloss: glossOf(closest(target, pointable))})
	case target.Equal(byID("dialog")) && b.pointer.pressed.Equal(target):
		b.handle(page.Event{Action: page.ShowDialog})
	}
}

// act completes an event from the element that raised it, and handles it.
func (b *binding) act(target js.Value, e page.Event) {
	card := closest(target, "[data-card]")
	e.Card = cardOf(target)
	switch e.Action {
	case page.Pick:
		// A word's button names its node. A picture's labels lie inside theirs.
		e.Value = cmp.Or(e.Value, strconv.Itoa(nodeOf(target)))
	case page.ShowPanel:
		b.afterDraw = append(b.afterDraw, func() { revealPanel(card) })
	case page.Zoom:
		if card.IsNull() || find(card, ".viewport").IsNull() {
			return
		}
		e.Scale = treeScale(card)
		holdPage()
		b.afterDraw = append(b.afterDraw, keepPlace(card))
	}
	b.handle(e)
}

// A live field reports every keystroke; the others, only a finished change.
const liveField = "[data-act][data-live]"

func fieldEvent(field js.Value) page.Event {
	return page.Event{Action: page.Action(attribute(field, "data-act")), Card: cardOf(field), Value: field.Get("value").String()}
}

func (b *binding) input(e js.Value) {
	if field := e.Get("target"); inside(field, liveField) {
		b.page.Handle(fieldEvent(field))
		b.changed()
	}
}

// undoFromMenu gives the browser's own Undo and Redo commands to the page, whose history holds more than typing.
func (b *binding) undoFromMenu(e js.Value) {
	if action := map[string]page.Action{"historyUndo": page.Undo, "historyRedo": page.Redo}[e.Get("inputType").String()]; action != "" {
		e.Call("preventDefault")
		b.handle(page.Event{Action: action})
	}
}

func (b *binding) change(e js.Value) {
	if field := e.Get("target"); inside(field, "[data-act]") && !inside(field, liveField) {
		b.handle(fieldEvent(field))
	}
}

func (b *binding) keyDown(e js.Value) {
	target := e.Get("target")
	// Autofill raises this event with no key.
	if !e.Get("key").Truthy() || e.Get("altKey").Bool() {
		return
	}
	key := page.Key{
		Name:    e.Get("key").String(),
		Command: e.Get("ctrlKey").Bool() || e.Get("metaKey").Bool(),
		Shift:   e.Get("shiftKey").Bool(),
		InField: inside(target, "input, textarea"),
		InBox:   inside(target, "#text"),
		InTree:  inside(target, ".item"),
	}
	action, value := b.page.Shortcut(key)
	switch {
	case action != "":
		b.act(target, page.Event{Action: action, Value: value, Extend: key.Shift})
	case key.InTree && !key.Command && (strings.HasPrefix(key.Name, "Arrow") || key.Name == "Home" || key.Name == "End"):
		focusNode(closest(target, "[data-card]"), b.page.Neighbour(cardOf(target), nodeOf(target), key.Name))
	default:
		return
	}
	e.Call("preventDefault")
}
