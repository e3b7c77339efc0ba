//go:build js && wasm

package main

import (
	"cmp"
	"math"
	"strconv"
	"strings"
	"syscall/js"

	"github.com/lacuna/lacuna/web/page"
)

// pointable matches whatever shows a node of a card's own analysis.
const pointable = "[data-card] [data-node]:not(.panel *)"

// A pointer is what the mouse or the keyboard is at. It changes too often to pass through the page's state.
type pointer struct {
	// at is the element pointed at, and card is the card that holds it.
	at, card js.Value
	// pressed is where a button last went down. If that was in a tree, dragged is the tree's box.
	pressed, dragged js.Value
	// panned is true from the start of a drag until the click that ends it.
	panned bool
	// touched is true if the last press was a finger's.
	touched bool
	// start is where the drag began: its place on the screen, and how far the box was scrolled.
	start struct{ x, y, left, top float64 }
}

func (b *binding) listenToPointer() {
	p := &b.pointer
	for _, event := range []string{"pointerover", "focusin"} {
		on(document, event, func(e js.Value) { p.point(b.page, e.Get("target")) })
	}
	on(document, "focusout", func(js.Value) { p.point(b.page, js.Null()) })
	on(document, "pointerdown", p.press)
	on(document, "pointermove", p.drag)
	on(document, "pointerup", func(js.Value) { p.dragged = js.Null() })
	on(document, "keydown", func(js.Value) { p.panned = false })
}

func (p *pointer) point(current *page.Page, target js.Value) {
	p.light(nil, nil, "")
	if p.at = closest(target, pointable); p.at.Truthy() {
		p.card = closest(p.at, "[data-card]")
		commanded, line := current.Place(cardOf(p.at), nodeOf(p.at))
		p.light(current.Related(cardOf(p.at), nodeOf(p.at)), commanded, cmp.Or(line, glossOf(p.at)))
	}
}

// relight puts back the highlights that drawing removed.
func (p *pointer) relight(current *page.Page) {
	if p.at.Truthy() && p.at.Get("isConnected").Bool() {
		p.point(current, p.at)
	} else {
		p.point(current, js.Null())
	}
}

func (p *pointer) light(nodes, commanded []int, gloss string) {
	if !p.card.Truthy() {
		return
	}
	mark(p.card, "lit", nodes)
	mark(p.card, "commanded", commanded)
	if line := find(p.card, ".gloss"); line.Truthy() {
		line.Call("setAttribute", "data-gloss", cmp.Or(gloss, attribute(line, "data-tip")))
	}
	if nodes == nil {
		p.card = js.Null()
	}
}

func glossOf(element js.Value) string {
	if title := find(element, "title"); title.Truthy() {
		return title.Get("textContent").String()
	}
	return attribute(element, "title")
}

// mark gives a class to whatever shows one of the nodes, and takes it from all else.
func mark(card js.Value, class string, nodes []int) {
	for element := range findAll(card, "[data-node]."+class) {
		element.Get("classList").Call("remove", class)
	}
	for _, node := range nodes {
		for element := range findAll(card, nodeSelector(node)+":not(.panel *)") {
			element.Get("classList").Call("add", class)
		}
	}
}

func markSelection(card js.Value) {
	var nodes []int
	for field := range strings.FieldsSeq(attribute(card, "data-selected")) {
		node, _ := strconv.Atoi(field)
		nodes = append(nodes, node)
	}
	mark(card, "selected", nodes)
}

// press starts to pan a tree. A finger needs no help to scroll one.
func (p *pointer) press(e js.Value) {
	p.pressed, p.dragged, p.panned = e.Get("target"), js.Null(), false
	p.touched = e.Get("pointerType").String() == "touch"
	if e.Get("pointerType").String() != "mouse" || e.Get("button").Int() != 0 || !inside(p.pressed, ".viewport svg") {
		return
	}
	p.dragged = closest(p.pressed, ".viewport")
	p.start.x, p.start.y = e.Get("clientX").Float(), e.Get("clientY").Float()
	p.start.left, p.start.top = p.dragged.Get("scrollLeft").Float(), p.dragged.Get("scrollTop").Float()
}

func (p *pointer) drag(e js.Value) {
	// A hand moves the mouse by a few pixels in a click.
	const tremor = 5
	if !p.dragged.Truthy() {
		return
	}
	dx, dy := e.Get("clientX").Float()-p.start.x, e.Get("clientY").Float()-p.start.y
	if p.panned = p.panned || math.Hypot(dx, dy) > tremor; p.panned {
		p.dragged.Call("scrollTo", p.start.left-dx, p.start.top-dy)
	}
}
