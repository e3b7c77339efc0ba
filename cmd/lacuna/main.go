// Command lacuna finds the clauses, syntax trees and empty nodes of English sentences.
// It also trains and scores the models, and serves the page. Run lacuna --help.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"syscall"

	"github.com/alecthomas/kong"

	"github.com/lacuna/lacuna/engine"
)

// The exit statuses other than success.
const (
	statusFailed  = 1
	statusUsage   = 2
	statusTooLong = 3
)

type commandLine struct {
	Analyze analyzeCmd  `cmd:"" aliases:"analyse" help:"Find the clauses, trees and empty nodes of sentences."`
	Count   countCmd    `cmd:"" help:"Count the clauses and constructions of each file, as CSV."`
	Find    findCmd     `cmd:"" help:"Print each match of a construction, or list the constructions."`
	Eval    evalCmd     `cmd:"" help:"Score the models, or a file of output, against gold data."`
	Train   trainCmd    `cmd:"" help:"Train a model pack."`
	Serve   serveCmd    `cmd:"" help:"Serve the built page."`
	Version versionFlag `help:"Name the build and its model pack."`
}

// streams are the standard input, output and error of a command.
type streams struct {
	in       io.Reader
	out, err io.Writer
}

func (s streams) warn(err error) { fmt.Fprintln(s.err, "lacuna:", err) }

func main() {
	// A closed pipe then shows as an error, as it does on Windows.
	signal.Ignore(syscall.SIGPIPE)
	os.Exit(run(os.Args[1:], streams{os.Stdin, os.Stdout, os.Stderr}))
}

func run(args []string, std streams) int {
	if len(args) == 0 {
		args = []string{"--help"}
	}
	parser := kong.Must(&commandLine{}, kong.Name("lacuna"), kong.Writers(std.out, std.err), kong.Bind(std),
		kong.Description("Lacuna finds the clauses of English sentences, and puts back the silent parts of their trees."))
	command, err := parser.Parse(args)
	if err != nil {
		std.warn(fmt.Errorf("%w (see lacuna --help)", err))
		return statusUsage
	}
	if err = command.Run(); err == nil || isClosedPipe(err) {
		return 0
	}
	if !errors.Is(err, errReported) {
		std.warn(err)
	}
	if errors.Is(err, engine.ErrTooLong) {
		return statusTooLong
	}
	return statusFailed
}

func isClosedPipe(err error) bool {
	const windowsBrokenPipe, windowsNoData = syscall.Errno(109), syscall.Errno(232)
	return errors.Is(err, syscall.EPIPE) || runtime.GOOS == "windows" && (errors.Is(err, windowsBrokenPipe) || errors.Is(err, windowsNoData))
}
