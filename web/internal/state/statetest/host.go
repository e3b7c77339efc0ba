package statetest

import (
	"encoding/json"
	"maps"
	"slices"
	"sync/atomic"

	"github.com/lacuna/lacuna/internal/wire"
	"github.com/lacuna/lacuna/web/internal/export"
	"github.com/lacuna/lacuna/web/internal/shelf"
	"github.com/lacuna/lacuna/web/internal/state"
)

// A Host records what the page asks of its browser.
type Host struct {
	Box string
	// Asked holds every request to the engine, of which the first answered have had their response.
	Asked                 []wire.Request
	answered              int
	Stores                map[state.Store]map[string]string
	SaveError             error
	Downloaded, Clipboard export.File
	Full, Persistent      bool
	Prints                int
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

// A store is a map that refuses to be written while its host has a SaveError.
type store struct {
	host   *Host
	values map[string]string
}

func (s store) Keys() []string        { return slices.Sorted(maps.Keys(s.values)) }
func (s store) Get(key string) string { return s.values[key] }
func (s store) Remove(key string)     { delete(s.values, key) }

func (s store) Set(key, value string) error {
	if s.host.SaveError == nil {
		s.values[key] = value
	}
	return s.host.SaveError
}

// clock is shared by all tabs, and moves on whenever it is read.
var clock atomic.Int64

// Pause lets some milliseconds pass.
func Pause(milliseconds int64) { clock.Add(milliseconds) }

func (h *Host) Now() int64                         { return clock.Add(1) }
func (h *Host) Store(name state.Store) shelf.Store { return store{h, h.Stores[name]} }
func (h *Host) AskToPersist()                      { h.Persistent = true }
func (h *Host) FocusOn(string)                     {}
func (h *Host) SetText(text string)                { h.Box = text }
func (h *Host) Address() string                    { return Address }
func (h *Host) Download(file export.File)          { h.Downloaded = file }
func (h *Host) Copy(file export.File)              { h.Clipboard = file }
func (h *Host) Print()                             { h.Prints++ }
func (h *Host) FullScreen(on bool)                 { h.Full = on }
func (h *Host) ClearFragment()                     {}
func (h *Host) ChooseFile()                        {}
func (h *Host) Focus(_, _ int)                     {}
func (h *Host) Reveal(int, bool)                   {}
func (h *Host) LineStarts(int) []int               { return nil }
