//go:build js && wasm

package main

import (
	"strconv"
	"syscall/js"
)

func (b *binding) listenToScrolling() {
	lift := callback(func([]js.Value) { b.liftWords() })
	// A box's scroll event does not bubble.
	document.Call("addEventListener", "scroll", lift, object("capture", true))
	window.Call("addEventListener", "resize", lift)
}

// liftWords keeps a tree's words, which are at its foot, in sight while the tree is taller than its box,
// or a long sentence's runs past the foot of the window.
func (b *binding) liftWords() {
	liftWordsIn(find(byID("stage"), ".viewport"))
	for _, card := range b.page.CardsInView() {
		if element := cardElement(card); element.Truthy() {
			liftWordsIn(find(element, ".viewport"))
		}
	}
}

func liftWordsIn(box js.Value) {
	if box.IsNull() {
		return
	}
	lift := 0.0
	tall := box.Get("scrollHeight").Int() > box.Get("clientHeight").Int()+1 || inside(box, ".card:has(.sentence.long)")
	if word := find(box, "svg.tree .word rect"); tall && word.Truthy() {
		svg := word.Get("ownerSVGElement")
		frame, picture, place := box.Call("getBoundingClientRect"), svg.Call("getBoundingClientRect"), word.Call("getBBox")
		scale := picture.Get("width").Float() / svg.Get("viewBox").Get("baseVal").Get("width").Float()
		// Until this much of a tree is in sight its words stay down, so that a picture of the whole page shows it whole.
		const leastRoom = 120
		top := frame.Get("top").Float()
		edge := top + box.Get("clientHeight").Float()
		if foot := window.Get("innerHeight").Float(); foot >= top+leastRoom {
			edge = min(edge, foot)
		}
		lift = max(0, place.Get("y").Float()+place.Get("height").Float()-(edge-picture.Get("top").Float())/scale)
	}
	box.Call("toggleAttribute", "data-lifted", lift > 0)
	if lift > 0 {
		box.Get("style").Call("setProperty", "--lift", strconv.FormatFloat(-lift, 'f', 1, 64)+"px")
	}
}
