//go:build js && wasm

// Engine is the program that web/static/worker.js runs in a Web Worker.
package main

import (
	"runtime/debug"
	"syscall/js"

	"github.com/lacuna/lacuna/internal/worker"
	"github.com/lacuna/lacuna/modelpack/english"
)

func main() {
	// Nearly all that loading allocates is in use until it ends, so collecting would only delay the start.
	usual := debug.SetGCPercent(-1)
	e, err := english.New()
	debug.SetGCPercent(usual)
	if err != nil {
		js.Global().Call("refuse", err.Error())
		return
	}
	js.Global().Call("serve", js.FuncOf(func(_ js.Value, args []js.Value) any {
		return string(worker.Answer(e, []byte(args[0].String())))
	}))
	select {}
}
