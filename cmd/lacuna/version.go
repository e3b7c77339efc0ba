package main

import (
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/alecthomas/kong"

	"github.com/lacuna/lacuna/modelpack/english"
)

type versionFlag bool

// BeforeReset runs before kong asks for a command.
func (versionFlag) BeforeReset(app *kong.Kong) error {
	pack, err := english.Pack()
	if err != nil {
		return err
	}
	// A build from a git checkout has the commit in its version.
	build := "(unknown)"
	if info, ok := debug.ReadBuildInfo(); ok {
		build = info.Main.Version
	}
	fmt.Fprintf(app.Stdout, "lacuna %s, %s, %s/%s\n", build, runtime.Version(), runtime.GOOS, runtime.GOARCH)
	fmt.Fprintf(app.Stdout, "model pack %s, checksum %s\n", pack.Record.Name, pack.Checksum())
	app.Exit(0)
	return nil
}
