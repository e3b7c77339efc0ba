//go:build js && wasm

// UI binds package page to the browser: it turns DOM events into the page's events, and frames into DOM changes.
package main

import (
	"strings"
	"syscall/js"

	"github.com/lacuna/lacuna/web/page"
)

// Delays in milliseconds. While the engine is busy, drawing waits so that many answers share one frame.
const busyDrawDelay, saveDelay = 60, 500

// A binding is the page's [page.Host].
type binding struct {
	page *page.Page
	// shown holds the HTML last given to each element, by its ID.
	shown map[string]string
	// cards are those in the document, in order.
	cards []page.Part
	// afterDraw holds what must wait for the next frame to be in the document.
	afterDraw []func()
	drawing   bool
	drawTimer timer
	saveTimer timer
	// nearView watches which cards are close to the screen.
	nearView js.Value
	pointer  pointer
	// presenter had the focus before the presentation began.
	presenter      js.Value
	askedToPersist bool
}

func main() {
	b := &binding{shown: map[string]string{}}
	b.drawTimer.run = callback(func([]js.Value) { b.draw() })
	b.saveTimer.run = callback(func([]js.Value) { b.save() })
	b.nearView = window.Get("IntersectionObserver").New(callback(b.cardsMoved), object("rootMargin", "1000px"))
	b.page = page.New(b, fragment(), byID("text").Get("value").String())
	b.listen()
	b.changed()
	b.draw()
	select {}
}

func fragment() string { return strings.TrimPrefix(location.Get("hash").String(), "#") }

// handle applies an event and draws its outcome at once, while the browser still counts it as the user's doing.
func (b *binding) handle(e page.Event) {
	b.page.Handle(e)
	b.saveTimer.restart(saveDelay)
	b.draw()
}

// changed follows what comes in quick succession: keystrokes, and the engine's answers.
func (b *binding) changed() {
	b.saveTimer.restart(saveDelay)
	root.Call("toggleAttribute", "data-busy", true)
	if !b.page.Busy() {
		b.draw()
	} else if !b.drawTimer.set {
		b.drawTimer.restart(busyDrawDelay)
	}
}

func (b *binding) save() {
	b.page.Save()
	b.draw()
}

func (b *binding) cardsMoved(args []js.Value) {
	for entry := range each(args[0]) {
		b.page.SetInView(cardOf(entry.Get("target")), entry.Get("isIntersecting").Bool())
	}
	b.draw()
}
