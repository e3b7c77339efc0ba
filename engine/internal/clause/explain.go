package clause

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
)

// maxReasons is about as many as a reader takes in at a glance.
const maxReasons = 4

// reasons returns the facts that moved a confidence most, strongest first. A fact's weight is
// what the confidence would lose if that fact alone were not so.
func (c *classifier) reasons(d decision, present []uint8, influence []float64) []syntax.Reason {
	strongest := make([]int, 0, maxReasons+1)
	for x := 1; x <= len(c.features); x++ {
		if influence[x] == 0 || present[x] == 0 && !c.features[x-1].toldWhenAbsent() {
			continue
		}
		rank := len(strongest)
		for rank > 0 && math.Abs(influence[x]) > math.Abs(influence[strongest[rank-1]]) {
			rank--
		}
		strongest = slices.Insert(strongest, rank, x)
		strongest = strongest[:min(len(strongest), maxReasons)]
	}
	view := fromWord
	if d == isClause {
		view = fromCandidate
	}
	reasons := make([]syntax.Reason, len(strongest))
	for i, x := range strongest {
		reasons[i] = syntax.Reason{Text: view.tell(c.features[x-1], present[x] == 1), Weight: influence[x]}
	}
	return reasons
}

// toldWhenAbsent reports whether the lack of f is worth telling. That a span has no verb is;
// that the next word is not "although", like thousands of other absences, is not.
func (f feature) toldWhenAbsent() bool { return f.kind == existsIn && f.element == verbChunk }

// A viewpoint holds the words for places, as seen from the thing being judged.
type viewpoint struct {
	// centre is the word in the middle of the windows, and same is a second way to name it.
	centre, same string
	// Patterns take in the word judged and counts do not, so their regions have different names.
	patterns, counts [regions]string
}

var (
	fromWord = &viewpoint{
		centre: "this word", same: "this one",
		patterns: [regions]string{left: "up to here", right: "from here on", toEnd: "from here to a clause end"},
		counts:   [regions]string{left: "before this word", right: "after this word"},
	}
	fromCandidate = &viewpoint{
		centre: "its first word", same: "its first",
		patterns: [regions]string{inside: "inside it"},
		counts:   [regions]string{left: "before it", right: "after it", inside: "inside it"},
	}
)

// tell puts a feature into words.
func (v *viewpoint) tell(f feature, present bool) string {
	switch f.kind {
	case tagAt:
		return v.tellWindow(f, "word", cmp.Or(tagNames[f.text], "tagged "+f.text))
	case wordAt:
		return v.tellWindow(f, "word", "“"+f.text+"”")
	case chunkAt:
		return v.tellChunk(f)
	case patternOf:
		return tellPattern(f.text, v.patterns[f.place])
	}
	name, where := elementNames[f.element], " "+v.counts[f.place]
	switch {
	case !present:
		return "there is no " + name.one + where
	case f.kind == existsIn:
		return "there is at least one " + name.one + where
	case f.count == 1:
		return "there is just one " + name.one + where
	}
	return "there are " + strconv.Itoa(int(f.count)) + " " + name.many + where
}

func (v *viewpoint) tellWindow(f feature, unit, what string) string {
	if f.place == 0 {
		return v.centre + " is " + what
	}
	side := " after "
	if f.place < 0 {
		side = " before "
	}
	place := [window + 1]string{2: "second ", 3: "third "}[max(f.place, -f.place)] + unit + side + v.same
	if f.text == "" {
		return "there is no " + place
	}
	return "the " + place + " is " + what
}

func (v *viewpoint) tellChunk(f feature) string {
	name := cmp.Or(chunkNames[f.text], "a group of kind "+f.text)
	if f.place == 0 && f.text != outside {
		name = "in " + name
	}
	return v.tellWindow(f, "word group", name)
}

func tellPattern(pattern, where string) string {
	symbols := strings.Fields(pattern)
	if len(symbols) == 0 {
		return "there is no verb group, linking word or punctuation " + where
	}
	for i, symbol := range symbols {
		symbols[i] = symbolName(symbol)
	}
	return "the outline " + where + " is: " + strings.Join(symbols, " + ")
}

func symbolName(symbol string) string {
	if mark, isMark := punctuation(symbol); isMark {
		return elementNames[mark].one
	}
	return cmp.Or(symbolNames[symbol], elementNames[that].one)
}
