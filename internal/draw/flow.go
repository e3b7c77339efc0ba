package draw

import (
	"math"
	"slices"

	"github.com/lacuna/lacuna/internal/notation/figure"
)

const (
	// clauseLineWidth fills the text block of an A4 or Letter page at a readable size.
	clauseLineWidth = 760
	wordSpace       = 7
	bracketWidth    = 6
	bracketSpace    = 3
	flowAscent      = 20
	flowDescent     = 10
	flowLeading     = 10
	partHeight      = 21
)

// The colours that the page gives to kinds of clause and to parts.
var (
	purplePaint  = paint{colour: "#7a3ba8"}
	bluePaint    = paint{colour: "#175cb0"}
	greenPaint   = paint{colour: "#1d6f3c"}
	crimsonPaint = paint{colour: "#a8235f"}
	ochrePaint   = paint{colour: "#7c5800"}
)

// A flow is a clause view set in lines.
type flow struct {
	marks         []mark
	underlines    []underline
	baselines     []float64
	width, height float64
}

// A mark is a word, a gap or one of a clause's two brackets. The opening one is followed by the label.
type mark struct {
	extent
	item    *figure.Item
	closing bool
	line    int
}

// An underline is as much of a subject, verb or object as lies on one line.
type underline struct {
	extent
	item        *figure.Item
	line, level int
}

// A typesetter fills a flow. Brackets stay on the line of the word that they stand against.
type typesetter struct {
	flow
	limit, x float64
	line     int
	// fresh is set at the start of a line and after an opening bracket, where no line may break.
	fresh bool
	// starts holds the leaves at which a line must begin.
	clings, starts map[*figure.Item]bool
}

// A Setting says how the page has set a clause view. The zero value has spaces everywhere, and lines that fill a page.
type Setting struct {
	// Clings holds the items that have no space before them.
	Clings map[*figure.Item]bool
	// Lines holds the place, among the view's leaves, of the first on each line.
	Lines []int
}

func flowInto(v figure.View, limit float64, setting Setting) *flow {
	t := &typesetter{limit: limit, x: margin, fresh: true, clings: setting.Clings, starts: map[*figure.Item]bool{}}
	for i, leaf := range v.Leaves() {
		if slices.Contains(setting.Lines, i) {
			t.starts[leaf], t.limit = true, math.Inf(1)
		}
	}
	items := v.Items
	if v.Mark != "" {
		items = append([]*figure.Item{{Kind: figure.Word, Text: v.Mark}}, items...)
	}
	t.set(items, 0)

	depths := make([]int, t.line+1)
	for _, u := range t.underlines {
		depths[u.line] = max(depths[u.line], u.level)
		t.width = max(t.width, u.right, u.left+labelWidth(u.item))
	}
	for _, m := range t.marks {
		t.width = max(t.width, m.right)
	}
	y := float64(margin)
	for _, depth := range depths {
		t.baselines = append(t.baselines, y+flowAscent)
		y += flowAscent + flowDescent + float64(depth)*partHeight + flowLeading
	}
	t.width, t.height = math.Ceil(t.width+margin), y-flowLeading+margin
	return &t.flow
}

// set places sisters, which closers closing brackets will follow, and returns how deeply parts nest in them.
func (t *typesetter) set(items []*figure.Item, closers int) (levels int) {
	for i, item := range items {
		after := 0
		if i == len(items)-1 {
			after = closers
		}
		switch {
		case t.fresh:
		case t.starts[item.Leaves()[0]] || !t.clings[item] && t.x+wordSpace+unbreakable(item, after) > t.limit:
			t.x, t.line = margin, t.line+1
		case !t.clings[item]:
			t.x += wordSpace
		}
		t.fresh = true
		switch item.Kind {
		case figure.Clause:
			t.put(item, bracketWidth+labelWidth(item), false)
			t.x += wordSpace - 1
			levels = max(levels, t.set(item.Children, after+1))
			t.x += bracketSpace
			t.put(item, bracketWidth, true)
		case figure.Part:
			levels = max(levels, t.setPart(item, after))
		default:
			t.put(item, labelWidth(item), false)
		}
		t.fresh = false
	}
	return levels
}

// unbreakable is the width of an item up to the first place at which a line may end.
func unbreakable(item *figure.Item, closers int) float64 {
	if item.IsLeaf() {
		return labelWidth(item) + float64(closers)*(bracketSpace+bracketWidth)
	}
	opening := 0.0
	if item.Kind == figure.Clause {
		opening, closers = bracketWidth+labelWidth(item)+wordSpace, closers+1
	}
	if len(item.Children) > 1 {
		closers = 0
	}
	return max(labelWidth(item), opening+unbreakable(item.Children[0], closers))
}

func (t *typesetter) put(item *figure.Item, width float64, closing bool) {
	t.marks = append(t.marks, mark{extent{t.x, t.x + width}, item, closing, t.line})
	t.x += width
}

func (t *typesetter) setPart(part *figure.Item, closers int) (level int) {
	start, first, firstInner := t.x, len(t.marks), len(t.underlines)
	level = t.set(part.Children, closers) + 1
	if spare := labelWidth(part) - (t.x - start); t.marks[first].line == t.line && spare > 0 {
		// The label is wider than the words, which are centred over it.
		for i := first; i < len(t.marks); i++ {
			t.marks[i].shift(spare / 2)
		}
		for i := firstInner; i < len(t.underlines); i++ {
			t.underlines[i].shift(spare / 2)
		}
		t.x += spare
	}
	u := underline{extent{start, start}, part, t.marks[first].line, level}
	for _, m := range t.marks[first:] {
		if m.line != u.line {
			t.underlines = append(t.underlines, u)
			u = underline{m.extent, part, m.line, level}
		}
		u.right = m.right
	}
	t.x = max(t.x, u.left+labelWidth(part))
	u.right = t.x
	t.underlines = append(t.underlines, u)
	return level
}

func (e *extent) shift(by float64) { e.left, e.right = e.left+by, e.right+by }

// paintOfClass gives a clause the colour that it has on the page in daylight.
func paintOfClass(class string) paint {
	switch class {
	case "relative":
		return purplePaint
	case "complement":
		return bluePaint
	case "adverbial":
		return greenPaint
	case "question":
		return crimsonPaint
	case "nonfinite":
		return ochrePaint
	}
	return tagPaint
}

func (c *canvas) flow(f *flow) {
	for _, m := range f.marks {
		y := f.baselines[m.line]
		if m.item.IsLeaf() {
			_, p := styleOf(m.item.Kind)
			c.label(m.item, (m.left+m.right)/2, y, p)
			continue
		}
		p := pen{paintOfClass(m.item.Class), 1.8, ""}
		if m.item.Unsure {
			p.dashes = "3 2"
		}
		spine, tips := m.left+1, m.left+bracketWidth
		if m.closing {
			spine, tips = m.right-1, m.left
		} else {
			c.label(m.item, (tips+m.right)/2, y+3, p.paint)
		}
		top, bottom := y-flowAscent+2, y+flowDescent-2
		c.stroke(polyline(point{tips, top}, point{spine, top}, point{spine, bottom}, point{tips, bottom}), p)
	}
	for _, u := range f.underlines {
		y := f.baselines[u.line] + flowDescent + 2 + float64(u.level-1)*partHeight
		p := paintOfClass(u.item.Class)
		c.stroke(polyline(point{u.left, y}, point{u.right, y}), pen{p, 1.5, ""})
		c.label(u.item, u.left+max(u.length(), labelWidth(u.item))/2, y+13, p)
	}
}
