package clause

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/lacuna/lacuna/internal/chunk"
)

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

func (d decision) viewpoint() *viewpoint {
	if d == isClause {
		return fromCandidate
	}
	return fromWord
}

// tell puts a fact into words.
func (v *viewpoint) tell(f feature) string {
	if f.beyond() {
		return v.tellEdge(f)
	}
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
	switch f.count {
	case 0:
		return "there is no " + name.one + where
	case 1:
		return "there is one " + name.one + where
	}
	return "there are " + strconv.Itoa(int(f.count)) + " " + name.many + where
}

func (v *viewpoint) tellEdge(f feature) string {
	switch {
	case f.kind == tagAt && f.place == -1:
		return v.centre + " begins the sentence"
	case f.kind == tagAt && f.place == 1:
		return v.centre + " ends the sentence"
	case f.place < 0:
		return v.centre + " is near the start of the sentence"
	}
	return v.centre + " is near the end of the sentence"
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
	return "the " + place + " is " + what
}

func (v *viewpoint) tellChunk(f feature) string {
	name := cmp.Or(chunkNames[f.text], "a group of kind "+f.text)
	if f.place == 0 && f.text != chunk.Outside {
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
