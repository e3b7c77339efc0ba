package draw

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/lacuna/lacuna/internal/notation/figure"
)

// pointsPerPixel scales the links of the SVG layout to LaTeX's 10-point type.
const pointsPerPixel = 0.55

// Forest writes a view from notation.Tree as a forest environment. It needs \usepackage{forest} and no more.
func Forest(v figure.View) string {
	l := layOut(v)
	f := &forest{names: map[*box]string{}}
	// The drawings come last, but are made first: they name the nodes that they need.
	drawings := append(f.triangles(l), f.links(l.links)...)

	f.WriteString("\\begin{forest}\n" +
		"for tree={anchor=north, parent anchor=south, child anchor=north, text height=1.6ex, text depth=0.5ex,\n" +
		"  inner sep=1.5pt, s sep=5pt, l=0pt, l sep=13pt, if n children=0{tier=word}{}}\n")
	if len(v.Items) == 1 {
		f.node(l.of[v.Items[0]], "", "")
	} else {
		f.WriteString("[{}, phantom")
		for _, item := range v.Items {
			f.WriteString("\n")
			f.node(l.of[item], "  ", "")
		}
		f.WriteString("]")
	}
	f.WriteString("\n")
	for _, drawing := range drawings {
		f.WriteString(drawing + "\n")
	}
	f.WriteString("\\end{forest}\n")
	return f.String()
}

// ForestDocument writes a whole LaTeX document, with each tree on a page of its own size.
func ForestDocument(views []figure.View) string {
	var body strings.Builder
	for _, v := range views {
		body.WriteString(Forest(v))
	}
	return "\\documentclass[border=8pt,multi=forest]{standalone}\n\\usepackage{forest}\n" +
		"\\begin{document}\n" + body.String() + "\\end{document}\n"
}

type forest struct {
	strings.Builder
	names map[*box]string
}

func (f *forest) name(b *box) string {
	if f.names[b] == "" {
		f.names[b] = "n" + strconv.Itoa(len(f.names)+1)
	}
	return f.names[b]
}

func (f *forest) node(b *box, indent, options string) {
	item := b.item
	text := latex(item.Text)
	if head, isBar := strings.CutSuffix(text, "'"); isBar && !item.IsLeaf() && !strings.HasSuffix(head, "'") {
		// TeX would set the mark of a bar level as a closing quote.
		text = head + `$'$`
	}
	if item.Struck {
		// TeX's own boxes and rules, so that no further package is needed.
		text = `\setbox0=\hbox{` + text + `}\rlap{\rule[0.5ex]{\wd0}{0.4pt}}\box0`
	} else if item.Kind == figure.Gap {
		text = `\textit{` + text + `}`
	}
	if item.Index != "" {
		text += `\textsubscript{` + item.Index + `}`
	}
	if item.Unsure {
		text += `\textsuperscript{` + unsureMark + `}`
	}
	if item.Role != "" {
		text = `\shortstack{\textit{\strut ` + latex(item.Role) + `}\\\strut ` + text + `}`
		options += ", text height=5.4ex"
	}
	if name := f.names[b]; name != "" {
		options += ", name=" + name
	}
	childOptions := ""
	if item.Kind == figure.Fold {
		options, childOptions = options+", s sep=0pt", ", no edge"
	}
	f.WriteString(indent + "[{" + text + "}" + options)
	for _, child := range b.children {
		switch {
		case child.item.IsLeaf() && len(b.children) == 1:
			f.WriteString(" ")
			f.node(child, "", childOptions)
		case child.item.IsLeaf() && item.Kind != figure.Fold:
			// The branch bends beside the word's sisters. A straight one would cut through their labels.
			f.WriteString("\n" + indent + "  [{}, coordinate ")
			f.node(child, "", "")
			f.WriteString("]")
		default:
			f.WriteString("\n")
			f.node(child, indent+"  ", childOptions)
		}
	}
	f.WriteString("]")
}

func (f *forest) triangles(l *layout) []string {
	var lines []string
	for _, b := range l.boxes {
		if b.item.Kind == figure.Fold {
			lines = append(lines, `\draw (`+f.name(b)+`.south) -- (`+f.name(b.children[0])+`.north west) -- (`+
				f.name(b.children[len(b.children)-1])+`.north east) -- cycle;`)
		}
	}
	return lines
}

// links draws with the lanes and ends that route chose, measured from the words, which forest places.
func (f *forest) links(g wiring) []string {
	length := func(pixels float64) string { return number(pixels*pointsPerPixel) + "pt" }
	shifted := func(dx, y float64, anchor string) string {
		return "([shift={(" + length(dx) + "," + length(g.top-y) + ")}]" + anchor + ")"
	}
	var lines []string
	for _, b := range g.braces {
		lines = append(lines, `\draw (`+f.name(b.first)+`.south west) |- `+shifted(0, b.y, f.name(b.last)+".south east")+
			` -- (`+f.name(b.last)+`.south east);`)
	}
	for _, w := range g.wires {
		style, end := "->, >=stealth", shifted(w.to.x-w.to.leaf.x, w.to.y, f.name(w.to.leaf)+".south")
		if w.link.Control {
			style = "dashed"
		} else if w.link.Head {
			style = "->, densely dotted, semithick"
		}
		note := ""
		if w.link.Note != "" {
			note = ` node[pos=0.25, below, font=\footnotesize] {` + latex(w.link.Note) + `} `
		}
		if b := w.brace; b != nil {
			along := strconv.FormatFloat((w.to.x-b.left)/b.length(), 'f', 2, 64)
			end = "($(" + f.name(b.first) + ".south west)!" + along + "!(" + f.name(b.last) + ".south east)+(0," + length(g.top-b.y) + ")$)"
		}
		lines = append(lines, `\draw[`+style+`, rounded corners=2pt] `+shifted(w.from.x-w.from.leaf.x, w.from.y, f.name(w.from.leaf)+".south")+
			` -- ++(0,`+length(g.top-w.lane)+`) -| `+note+end+`;`)
	}
	return lines
}

// latex escapes text for any font encoding. It is set in braces, which hide [ ] , and = from forest.
func latex(text string) string {
	var b strings.Builder
	previous := rune(0)
	for _, r := range text {
		if r == previous && strings.ContainsRune("-,", r) {
			b.WriteString("{}") // Two of these would join in a ligature.
		}
		previous = r
		switch command := latexCommands[r]; {
		case command != "":
			b.WriteString(command)
		case strings.ContainsRune("$%&_#{}", r):
			b.WriteString(`\` + string(r))
		case '␀' <= r && r <= '␟', r == unicode.ReplacementChar:
			b.WriteString(codePoint(r))
		case r > unicode.MaxASCII:
			b.WriteString(letter(r))
		default:
			b.WriteRune(r)
		}
	}
	return b.String()
}

var latexCommands = map[rune]string{
	'\\': `\textbackslash{}`, '~': `\textasciitilde{}`, '^': `\textasciicircum{}`,
	'<': `\textless{}`, '>': `\textgreater{}`, '|': `\textbar{}`, '"': `\texttt{\char34}`,
	'`': `\textquoteleft{}`, '‘': `\textquoteleft{}`, '’': `\textquoteright{}`,
	'“': `\textquotedblleft{}`, '”': `\textquotedblright{}`, '–': `\textendash{}`, '—': `\textemdash{}`, '…': `\dots{}`,
	'∅': `$\emptyset$`, '′': `$'$`, '·': `$\cdot$`,
}

func hex(r rune) string {
	digits := strings.ToUpper(strconv.FormatInt(int64(r), 16))
	return strings.Repeat("0", max(0, 4-len(digits))) + digits
}

// codePoint names a character, or the control character of which it is the picture.
func codePoint(r rune) string {
	if '␀' <= r && r <= '␟' {
		r -= '␀'
	}
	return `\texttt{U+` + hex(r) + `}`
}
