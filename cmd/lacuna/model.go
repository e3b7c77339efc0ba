package main

import (
	"fmt"
	"os"
	"sync"

	"github.com/lacuna/lacuna/engine"
	"github.com/lacuna/lacuna/modelpack"
	"github.com/lacuna/lacuna/modelpack/english"
)

// modelFlags choose the models and how they find clauses.
type modelFlags struct {
	Method string `enum:"combined,paper,network" default:"combined" help:"How to find clauses: combined (splitter and parser together), paper (splitter alone) or network (parser alone)."`
	Model  string `placeholder:"PACK" help:"A model pack to use in place of the built-in one."`
}

var methods = map[string]engine.Method{"combined": engine.Combined, "paper": engine.Paper, "network": engine.Network}

var builtIn = sync.OnceValues(english.New)

// An analyzer is an engine with the options that the flags chose.
type analyzer struct {
	engine  *engine.Engine
	options engine.Options
}

func (f modelFlags) load() (analyzer, error) {
	load := builtIn
	if f.Model != "" {
		load = func() (*engine.Engine, error) { return loadPack(f.Model) }
	}
	e, err := load()
	return analyzer{e, engine.Options{Method: methods[f.Method]}}, err
}

func loadPack(path string) (*engine.Engine, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	pack, err := modelpack.Read(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	e, err := engine.New(pack.Models)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return e, nil
}
