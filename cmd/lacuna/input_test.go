package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/lacuna/lacuna/engine"
)

func TestProseIsSplitAsAWholeThoughReadInWindows(t *testing.T) {
	for _, between := range []string{" ", "\n", "\n\n"} {
		var b strings.Builder
		for i := 0; b.Len() < 3*window; i++ {
			fmt.Fprintf(&b, "“Is it %d?” asked Dr. Zoë Lee.%s", i, between)
		}
		text := strings.NewReader(b.String())
		want, i := engine.Split(b.String()), 0
		for in, err := range readProse(engine.Split)(text) {
			if i == 0 && text.Len() == 0 {
				t.Errorf("with %q, all was read before the first sentence came", between)
			}
			if line := 1 + i*strings.Count(between, "\n"); err != nil || in.Text != want[i].Text || in.line != line {
				t.Fatalf("got %q on line %d, %v; want %q on line %d", in.Text, in.line, err, want[i].Text, line)
			}
			i++
		}
		if i != len(want) {
			t.Errorf("with %q, got %d sentences, want %d", between, i, len(want))
		}
	}
}
