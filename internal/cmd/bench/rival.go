package main

import (
	"bytes"
	"log"
	"os/exec"
	"slices"
	"strings"
	"time"
)

// withoutAVX512 leaves the kernels of most schools' machines.
const withoutAVX512 = "GODEBUG=cpu.avx512f=off"

// rivalFigures are the times of both commands on the same sentences, on one core, with their start-up.
type rivalFigures struct {
	sentences, rivalTrees          int
	lacuna, lacunaAVX2, linkParser time.Duration
}

func (b bench) measureRival(lacuna string) (*rivalFigures, error) {
	linkParser, err := exec.LookPath("link-parser")
	if err != nil {
		log.Print("link-parser is not installed, and is left out")
		return nil, nil
	}
	// On the longest sentences link-parser only runs into its time limit.
	sentences := spread(slices.DeleteFunc(slices.Clone(b.sentences), func(s string) bool {
		words := len(strings.Fields(s))
		return words < 8 || words > 30
	}), b.rival)
	// The space keeps link-parser from taking a line for a command or a comment.
	text := " " + strings.Join(sentences, "\n ") + "\n"
	_, all, err := execute(analyzeCommand(lacuna), 1, text)
	if err != nil {
		return nil, err
	}
	_, avx2, err := execute(analyzeCommand(lacuna), 1, text, withoutAVX512)
	if err != nil {
		return nil, err
	}
	trees, rival, err := execute([]string{linkParser, "en", "-constituents=3", "-graphics=0", "-verbosity=0", "-spell=0", "-timeout=2", "-panic=0"}, 1, text)
	return &rivalFigures{len(sentences), bytes.Count(trees, []byte("\n(")), all.wall, avx2.wall, rival.wall}, err
}
