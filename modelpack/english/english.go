// Package english embeds the shipped model pack. Start from [New].
package english

import (
	_ "embed"

	"github.com/lacuna/lacuna/engine"
	"github.com/lacuna/lacuna/modelpack"
)

//go:embed english.pack
var data []byte

// Pack unpacks the shipped pack.
func Pack() (*modelpack.Pack, error) { return modelpack.Read(data) }

// New returns an engine that runs the shipped pack. Loading takes a moment, so make one and keep it.
func New() (*engine.Engine, error) {
	pack, err := Pack()
	if err != nil {
		return nil, err
	}
	return engine.New(pack.Models)
}
