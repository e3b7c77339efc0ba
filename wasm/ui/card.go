//go:build js && wasm

package main

import (
	"math"
	"slices"
	"strconv"
	"syscall/js"
)

// focusNode moves the keyboard, and the tree's one tab stop, to a node. It reports whether the node is drawn.
func focusNode(card js.Value, node int) bool {
	items := slices.Collect(findAll(card, ".viewport .item"+nodeSelector(node)))
	if len(items) == 0 {
		return false
	}
	for stop := range findAll(card, `.viewport .item[tabindex="0"]`) {
		stop.Set("tabIndex", -1)
	}
	// A word comes after its tag, which has the same number.
	item := items[len(items)-1]
	item.Set("tabIndex", 0)
	item.Call("focus")
	return true
}

// treeScale is the size at which a card's tree is drawn, where 1 is its natural size.
func treeScale(card js.Value) float64 {
	svg := find(card, ".viewport svg")
	return svg.Call("getBoundingClientRect").Get("width").Float() / svg.Get("viewBox").Get("baseVal").Get("width").Float()
}

// keepPlace returns a function that scrolls back to what is now at the middle of the foot of a tree's box,
// so that zooming keeps the same words in sight.
func keepPlace(card js.Value) func() {
	box := find(card, ".viewport")
	length := func(name string) float64 { return box.Get(name).Float() }
	x := (length("scrollLeft") + length("clientWidth")/2) / length("scrollWidth")
	y := (length("scrollTop") + length("clientHeight")) / length("scrollHeight")
	return func() {
		box.Call("scrollTo", x*length("scrollWidth")-length("clientWidth")/2, y*length("scrollHeight")-length("clientHeight"))
	}
}

// holdPage keeps the page from getting too short for where it is scrolled to, which would move what is under the pointer.
func holdPage() {
	height := window.Get("scrollY").Int() + window.Get("innerHeight").Int()
	root.Get("style").Set("minHeight", strconv.Itoa(height)+"px")
}

func cardElement(card int) js.Value {
	return find(byID("cards"), `[data-card="`+strconv.Itoa(card)+`"]`)
}

func (b *binding) Focus(card, node int) {
	b.afterDraw = append(b.afterDraw, func() { focusNode(cardElement(card), node) })
}

func (b *binding) LineStarts(card int) (starts []int) {
	element := cardElement(card)
	if element.IsNull() {
		return nil
	}
	bottom := math.Inf(-1)
	for i, leaf := range slices.Collect(findAll(element, ":is(.clauses :is(.token, .silent), .boxes .word > span):not(.panel *)")) {
		box := leaf.Call("getBoundingClientRect")
		if box.Get("top").Float()+box.Get("height").Float()/2 > bottom {
			starts, bottom = append(starts, i), box.Get("bottom").Float()
		}
	}
	return starts
}

func (b *binding) Reveal(card int, typing bool) {
	b.afterDraw = append(b.afterDraw, func() {
		// A card is in sight if this much of it is.
		const enough, margin = 220, 12
		element, editor := cardElement(card), byID("editor")
		pinned := window.Call("getComputedStyle", editor).Get("position").String() == "sticky"
		if element.IsNull() || typing && !pinned {
			return
		}
		if !typing {
			element.Call("focus", object("preventScroll", true))
			pinned = false
		}
		top, ceiling := element.Call("getBoundingClientRect").Get("top").Float(), 0.0
		if pinned {
			ceiling = editor.Get("offsetHeight").Float()
		}
		if top < ceiling || top > window.Get("innerHeight").Float()-enough {
			window.Call("scrollBy", 0, top-ceiling-margin)
		}
	})
}

// revealPanel scrolls just far enough to show that a card's panel has opened.
func revealPanel(card js.Value) {
	panel := find(card, ".panel")
	if panel.IsNull() {
		return
	}
	box, height := panel.Call("getBoundingClientRect"), window.Get("innerHeight").Float()
	bottom := min(box.Get("bottom").Float(), box.Get("top").Float()+height/2)
	window.Call("scrollBy", 0, max(0, bottom-height))
}
