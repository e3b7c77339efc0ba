//go:build js && wasm

package main

import (
	"slices"
	"syscall/js"

	"github.com/lacuna/lacuna/web/page"
)

// draw brings the document into line with the page.
func (b *binding) draw() {
	// Changing the document can itself raise events, such as the blur of a field that is removed.
	if b.drawing {
		b.drawTimer.restart(0)
		return
	}
	b.drawing = true
	defer func() { b.drawing = false }()
	b.drawTimer.stop()

	frame := b.page.Render()
	if b.page.Counting() {
		b.drawTimer.restart(0)
	}
	document.Set("title", frame.Title)
	document.Get("body").Set("className", frame.Mode)
	root.Call("toggleAttribute", "data-busy", frame.Busy)
	byID("text").Set("readOnly", frame.Locked)
	for _, region := range frame.Regions {
		if b.isNew(region) {
			element := byID(region.ID)
			b.update(element, region, func() { patchChildren(element, parse(region.HTML)) })
		}
	}
	b.drawCards(frame.Cards)
	drawDialog()
	pending := b.afterDraw
	b.afterDraw = nil
	for _, run := range pending {
		run()
	}
	b.liftWords()
}

func (b *binding) isNew(part page.Part) bool { return b.shown[part.ID] != part.HTML }

func parse(html string) js.Value {
	template := document.Call("createElement", "template")
	template.Set("innerHTML", html)
	return template.Get("content")
}

// update patches an element, and keeps the focus and the highlights that were in it.
func (b *binding) update(element js.Value, part page.Part, apply func()) {
	focused := document.Get("activeElement")
	hadFocus := element.Call("contains", focused).Bool()
	apply()
	b.shown[part.ID] = part.HTML
	markSelection(element)
	b.pointer.relight(b.page)
	if !hadFocus || element.Call("contains", document.Get("activeElement")).Bool() {
		return
	}
	if !inside(focused, ".item") || !focusNode(element, nodeOf(focused)) {
		element.Call("focus", object("preventScroll", true))
	}
}

func (b *binding) drawCards(cards []page.Part) {
	if !slices.EqualFunc(b.cards, cards, func(old, next page.Part) bool { return old.ID == next.ID }) {
		b.removeCards(cards)
		b.arrangeCards(cards)
	}
	b.cards = cards
	for _, card := range cards {
		if b.isNew(card) {
			element := byID(card.ID)
			b.update(element, card, func() { patch(element, parse(card.HTML).Get("firstElementChild")) })
		}
	}
}

func (b *binding) removeCards(kept []page.Part) {
	wanted := make(map[string]bool, len(kept))
	for _, card := range kept {
		wanted[card.ID] = true
	}
	for _, card := range b.cards {
		if !wanted[card.ID] {
			element := byID(card.ID)
			b.nearView.Call("unobserve", element)
			b.page.SetInView(cardOf(element), false)
			element.Call("remove")
			delete(b.shown, card.ID)
		}
	}
}

// arrangeCards adds the cards that are new, and moves only those that are out of order.
func (b *binding) arrangeCards(cards []page.Part) {
	list := byID("cards")
	next := list.Get("firstElementChild")
	for _, card := range cards {
		element := byID(card.ID)
		if element.IsNull() {
			element, b.shown[card.ID] = parse(card.HTML).Get("firstElementChild"), card.HTML
			b.nearView.Call("observe", element)
		}
		if element.Equal(next) {
			next = next.Get("nextElementSibling")
		} else {
			list.Call("insertBefore", element, next)
		}
	}
}

func drawDialog() {
	dialog := byID("dialog")
	switch wanted, open := dialog.Call("hasChildNodes").Bool(), dialog.Get("open").Bool(); {
	case wanted && !open:
		dialog.Call("showModal")
	case open && !wanted:
		dialog.Call("close")
	}
}
