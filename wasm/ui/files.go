//go:build js && wasm

package main

import (
	"errors"
	"slices"
	"strings"
	"syscall/js"

	"github.com/lacuna/lacuna/web/page"
)

func (b *binding) ChooseFile() { byID("file").Call("click") }

func (b *binding) listenForFiles() {
	on(byID("file"), "change", func(e js.Value) {
		b.open(e.Get("target").Get("files"))
		// Without this, choosing the same file again would raise no event.
		e.Get("target").Set("value", "")
	})
	for _, event := range []string{"dragover", "drop"} {
		on(document, event, func(e js.Value) {
			if transfer := e.Get("dataTransfer"); transfer.Get("types").Call("includes", "Files").Bool() {
				e.Call("preventDefault")
				if event == "drop" {
					b.open(transfer.Get("files"))
				}
			}
		})
	}
}

func (b *binding) open(list js.Value) {
	// The list is emptied once its event is over.
	files := slices.Collect(each(list))
	if len(files) == 0 {
		return
	}
	b.later("Nothing was opened", func() error {
		var uploads []page.Upload
		for _, file := range files {
			name := file.Get("name").String()
			buffer, err := await(file.Call("slice", 0, page.MaxUploadBytes+1).Call("arrayBuffer"))
			if err != nil {
				return errors.New("“" + name + "” could not be read: " + err.Error())
			}
			data := make([]byte, buffer.Get("byteLength").Int())
			js.CopyBytesToGo(data, window.Get("Uint8Array").New(buffer))
			uploads = append(uploads, page.Upload{Name: name, Data: data})
		}
		b.page.OpenFiles(uploads...)
		b.changed()
		return nil
	})
}

// later runs work that has to wait for the browser, and tells the user if it fails.
func (b *binding) later(failure string, work func() error) {
	go func() {
		if err := work(); err != nil {
			b.handle(page.Event{Action: page.Failed, Value: failure + ": " + strings.TrimSuffix(err.Error(), ".") + "."})
		}
	}()
}

func (b *binding) Download(file page.File) {
	b.later("The file could not be made", func() error {
		content, err := contentOf(file)
		if err != nil {
			return err
		}
		link := document.Call("createElement", "a")
		link.Set("href", objectURL(content))
		link.Set("download", file.Name)
		link.Call("click")
		return nil
	})
}

func (b *binding) Copy(file page.File) {
	b.later("Nothing was copied", func() error {
		clipboard := window.Get("navigator").Get("clipboard")
		if !clipboard.Truthy() {
			return errors.New("browsers open the clipboard only to pages served over https")
		}
		if !window.Get("ClipboardItem").Truthy() {
			return errors.New("this browser cannot write to the clipboard in that way; copy by hand, or download")
		}
		parts := object("text/plain", blob(file.Data, "text/plain"))
		if file.HTML != "" {
			parts.Set("text/html", blob(file.HTML, "text/html"))
		}
		if file.Width > 0 {
			// Safari lets a page write only during the click, so the picture goes as a promise.
			parts = object(file.Type, promise(func() (js.Value, error) { return contentOf(file) }))
		}
		var written js.Value
		err := attempt(func() { written = clipboard.Call("write", array(window.Get("ClipboardItem").New(parts))) })
		if err == nil {
			_, err = await(written)
		}
		return err
	})
}

func promise(work func() (js.Value, error)) js.Value {
	executor := callback(func(args []js.Value) {
		go func() {
			if value, err := work(); err != nil {
				args[1].Invoke(window.Get("Error").New(err.Error()))
			} else {
				args[0].Invoke(value)
			}
		}()
	})
	defer executor.Release()
	return window.Get("Promise").New(executor)
}

func blob(data, mediaType string) js.Value {
	return window.Get("Blob").New(array(data), object("type", mediaType))
}

// objectURL gives an address that lasts long enough for any download to start.
func objectURL(content js.Value) js.Value {
	const minute = 60_000
	urls := window.Get("URL")
	address := urls.Call("createObjectURL", content)
	window.Call("setTimeout", urls.Get("revokeObjectURL"), minute, address)
	return address
}

// contentOf returns a file as a Blob. The browser paints a PNG from its SVG.
func contentOf(file page.File) (js.Value, error) {
	if file.Width == 0 {
		return blob(file.Data, file.Type), nil
	}
	if !window.Get("OffscreenCanvas").Truthy() {
		return js.Null(), errors.New("this browser is too old to paint a PNG; choose SVG")
	}
	image := window.Get("Image").New()
	image.Set("src", objectURL(blob(file.Data, "image/svg+xml")))
	if _, err := await(image.Call("decode")); err != nil {
		return js.Null(), err
	}
	canvas := window.Get("OffscreenCanvas").New(file.Width, file.Height)
	if err := attempt(func() { canvas.Call("getContext", "2d").Call("drawImage", image, 0, 0, file.Width, file.Height) }); err != nil {
		return js.Null(), err
	}
	return await(canvas.Call("convertToBlob"))
}
