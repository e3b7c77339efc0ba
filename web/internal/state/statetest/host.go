package statetest

import (
	"encoding/json"

	"github.com/lacuna/lacuna/internal/wire"
	"github.com/lacuna/lacuna/web/internal/export"
	"github.com/lacuna/lacuna/web/internal/state"
)

// A Host records what the page asks of its browser.
type Host struct {
	Box string
	// Asked holds every request to the engine, of which the first answered have had their response.
	Asked              []wire.Request
	answered           int
	Stores             map[state.Store]map[string]string
	SaveError          error
	Downloaded, Copied export.File
	Full               bool
	Prints             int
}

func (h *Host) Send(_ int, request string) {
	if h.answered < len(h.Asked) {
		panic("a request was sent before the last was answered")
	}
	var r wire.Request
	if err := json.Unmarshal([]byte(request), &r); err != nil {
		panic(err)
	}
	h.Asked = append(h.Asked, r)
}

func (h *Host) Save(store state.Store, key, value string) error {
	if h.SaveError == nil {
		h.Stores[store][key] = value
	}
	return h.SaveError
}

func (h *Host) Load(store state.Store, key string) string { return h.Stores[store][key] }
func (h *Host) SetText(text string)                       { h.Box = text }
func (h *Host) Address() string                           { return Address }
func (h *Host) Download(file export.File)                 { h.Downloaded = file }
func (h *Host) Copy(file export.File)                     { h.Copied = file }
func (h *Host) Print()                                    { h.Prints++ }
func (h *Host) FullScreen(on bool)                        { h.Full = on }
func (h *Host) ClearFragment()                            {}
func (h *Host) ChooseFile()                               {}
func (h *Host) Focus(_, _ int)                            {}
func (h *Host) Reveal(int, bool)                          {}
