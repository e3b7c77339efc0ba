package main

import (
	"bytes"
	"errors"
	"log"
	"os/exec"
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
	log.Print("link-parser")
	// The space keeps link-parser from taking a line for a command or a comment.
	text := " " + strings.Join(b.rivalSentences, "\n ") + "\n"
	f := &rivalFigures{sentences: len(b.rivalSentences)}
	var own, avx2, rival []usage
	for range b.longRepeats {
		_, withAll, errOwn := execute(analyzeCommand(lacuna), 1, text)
		_, withAVX2, errAVX2 := execute(analyzeCommand(lacuna), 1, text, withoutAVX512)
		trees, theirs, errRival := execute([]string{linkParser, "en", "-constituents=3", "-graphics=0", "-verbosity=0", "-spell=0", "-timeout=2", "-panic=0"}, 1, text)
		if err := errors.Join(errOwn, errAVX2, errRival); err != nil {
			return nil, err
		}
		own, avx2, rival, f.rivalTrees = append(own, withAll), append(avx2, withAVX2), append(rival, theirs), bytes.Count(trees, []byte("\n("))
	}
	f.lacuna, f.lacunaAVX2, f.linkParser = medianUsage(own).wall, medianUsage(avx2).wall, medianUsage(rival).wall
	return f, nil
}
