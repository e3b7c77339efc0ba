package syntax

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// skipLaTeX passes over the LaTeX that stands around trees, and reports whether there was any.
// In a whole document that is everything but a tree.
func (t *treeReader) skipLaTeX() bool {
	if t.at(`\Tree`) || t.at(`\Forest`) || t.at(`\begin{forest}`) || t.at(`\begin{tikzpicture}`) {
		return false
	}
	t.inDocument = t.inDocument || t.at(`\documentclass`)
	switch {
	case t.inDocument:
		if t.next() == '\\' {
			t.next()
		}
	case t.accept(`\ex.`), t.accept(`\a.`), t.accept(`\b.`):
	case t.accept(`\`):
		t.skip(unicode.IsLetter)
		for t.peek() == '{' || t.peek() == '[' {
			t.through(map[rune]string{'{': "}", '[': "]"}[t.peek()])
		}
	default:
		return false
	}
	return true
}

// latexTree reads a tree for qtree, tikz-qtree or forest, and the drawing commands after it.
func (t *treeReader) latexTree() (top *bracket, drawings string, err error) {
	start, end := t.position, ""
	switch t.dialect = forest; {
	case t.accept(`\begin{forest}`):
		end = `\end{forest}`
	case t.accept(`\Forest`):
		t.skip(func(r rune) bool { return r != '{' })
		t.next()
	case t.accept(`\begin{tikzpicture}`):
		t.dialect, end = qtree, `\end{tikzpicture}`
		t.through(`\Tree`)
	default:
		t.dialect = qtree
		t.accept(`\Tree`)
	}
	// Forest's preamble only sets the style.
	t.latexText(func(r rune) bool { return r == '[' || r == '\\' && t.at(`\end`) })
	if t.peek() != '[' {
		return nil, "", start.error("no tree in square brackets follows this command")
	}
	if end == "" {
		top, err = t.squareTree()
		if err == nil && t.dialect == forest {
			drawings = t.latexText(func(r rune) bool { return r == '}' })
			t.next()
		}
		return top, drawings, err
	}
	t.top, t.open, t.close = t.position, '[', ']'
	body, closed := t.through(end)
	inner := *t
	inner.scanner = scanAt(body, t.top)
	if top, err = inner.node(1); err != nil {
		return nil, "", err
	}
	if inner.skip(isSpace); inner.peek() == '[' || inner.peek() == ']' {
		return nil, "", top.end.before().error("the tree ends at this bracket, but more follows; is it closed too early?")
	}
	if !closed {
		return nil, "", start.error("this environment has no " + end)
	}
	return top, inner.latexText(func(rune) bool { return false }), nil
}

// latexText takes text without its comments, up to a character outside braces at which to stop.
func (t *treeReader) latexText(stop func(rune) bool) string {
	var text strings.Builder
	for depth := 0; t.peek() != eof && (depth > 0 || !stop(t.peek())); {
		r := t.next()
		switch r {
		case '%':
			t.skip(inLine)
			continue
		case '{':
			depth++
		case '}':
			depth = max(0, depth-1)
		}
		if text.WriteRune(r); r == '\\' && t.peek() != eof {
			text.WriteRune(t.next())
		}
	}
	return strings.TrimFunc(text.String(), isSpace)
}

func isSquare(r rune) bool { return r == '[' || r == ']' }

// latexToken reads one label or word of qtree. In tikz-qtree it may be \node(name){text};
func (t *treeReader) latexToken() string {
	if t.at(`\node`) {
		defer t.next()
		return t.latexText(func(r rune) bool { return r == ';' })
	}
	return t.latexText(func(r rune) bool { return isSquare(r) || isSpace(r) })
}

func (t *treeReader) forestContent() (content, options string) {
	content = t.latexText(func(r rune) bool { return isSquare(r) || r == ',' })
	if t.accept(",") {
		options = t.latexText(isSquare)
	}
	return content, options
}

// closingLabel reads the label that qtree allows after a bracket: [ the dog ].NP
func (t *treeReader) closingLabel(b *bracket) {
	if t.dialect == qtree && t.accept(".") {
		if text := t.latexToken(); b.text == "" {
			b.text = text
		}
	}
}

// latexChild reads what stands among the children of b and is no bracket.
func (t *treeReader) latexChild(b *bracket) {
	word := &bracket{position: t.position, isWord: true}
	switch {
	case t.peek() == '%':
		t.skip(inLine)
		return
	case t.at(`\edge`), t.at(`\draw`):
		command, _ := t.through(";")
		b.aside += command + ";"
		return
	case t.dialect == forest:
		b.aside += t.latexText(isSquare)
		return
	}
	word.text, word.end = t.latexToken(), t.position
	if roof, ok := strings.CutPrefix(word.text, `\qroof`); ok {
		words, rest := group(roof)
		phrase := &bracket{position: word.position, end: word.end, text: strings.TrimPrefix(rest, "."), children: []*bracket{word}}
		word.text, word = "{"+words+"}", phrase
	} else if strings.HasPrefix(word.text, `!`) && len(word.text) > 1 {
		// These adjust qtree's spacing.
		return
	}
	b.children = append(b.children, word)
}

// group splits off a command's argument: a group in braces, another command, or one character.
func group(text string) (inside, rest string) {
	text = strings.TrimLeft(text, " ")
	depth := 0
	for i, r := range text {
		switch {
		case i == 0 && r == '\\':
			name, rest := command(text[1:])
			return `\` + name, rest
		case i == 0 && r != '{':
			return string(r), strings.TrimPrefix(text, string(r))
		case i > 0 && text[i-1] == '\\':
		case r == '{':
			depth++
		case r == '}':
			if depth--; depth == 0 {
				return text[1:i], text[i+1:]
			}
		}
	}
	return strings.TrimPrefix(text, "{"), ""
}

// command splits off the name that follows a backslash.
func command(text string) (name, rest string) {
	rest = strings.TrimLeftFunc(text, unicode.IsLetter)
	if len(rest) == len(text) {
		_, size := utf8.DecodeRuneInString(text)
		rest = text[size:]
	}
	return text[:len(text)-len(rest)], rest
}

var latexSymbols = map[string]string{
	"emptyset": "∅", "varnothing": "∅", "O": "∅", "o": "∅", "prime": "'", "1": "'", "2": "''", "0": "", "circ": "°",
	"langle": "⟨", "rangle": "⟩", "pm": "±", "dots": "…", "ldots": "…", "phi": "φ", "theta": "θ", "lambda": "λ", "alpha": "α", "beta": "β",
	"textquoteright": "’", "textquoteleft": "‘", "textquotedblleft": "“", "textquotedblright": "”", "textendash": "–", "textemdash": "—",
	"textless": "<", "textgreater": ">", "textbar": "|", "textbackslash": `\`, "textasciitilde": "~", "textasciicircum": "^",
	`\`: "\n", ",": " ", ";": " ", "/": "", "-": "", "(": "", ")": "", "quad": " ",
	"strut": "", "shortstack": "", "mbox": "", "text": "", "textrm": "", "mathrm": "", "textnormal": "", "ensuremath": "", "rm": "",
}

var latexAccents = map[string]string{"'": "\u0301", "`": "\u0300", `"`: "\u0308", "^": "\u0302", "~": "\u0303", "c": "\u0327"}

// mostCommands bounds the work on one label, since each command's argument is read again.
const mostCommands = 200

// unTeX turns LaTeX into the plain dialect.
func (s *spelling) unTeX(text string) string {
	var plain strings.Builder
	for commands := 0; text != ""; {
		at := strings.IndexAny(text, "\\{}$~_^\n")
		if commands++; at < 0 || commands > mostCommands {
			return plain.String() + text
		}
		sign := text[at : at+1]
		plain.WriteString(text[:at])
		if text = text[at+1:]; sign == `\` {
			sign, text = command(text)
			sign = `\` + sign
		}
		var argument string
		switch name := strings.TrimPrefix(sign, `\`); sign {
		case "{", "}", "$":
		case "~", "\n":
			plain.WriteByte(' ')
		case "_", `\textsubscript`, `\sub`:
			argument, text = group(text)
			plain.WriteString("_")
			text = argument + text
		case "^", `\textsuperscript`:
			argument, text = group(text)
			if argument == `\prime` || argument == "'" {
				plain.WriteByte('\'')
			} else if argument != "0" && argument != `\circ` {
				s.skip("the superscript " + quote(argument))
			}
		case `\bar`, `\overline`, `\xbar`, `\=`:
			argument, text = group(text)
			text = argument + "'" + text
		case `\sout`, `\st`, `\cancel`, `\xout`:
			argument, text = group(text)
			text = "⟨" + argument + "⟩" + text
		case `\textcolor`, `\color`, `\colorbox`:
			_, text = group(text)
			s.skip("colour")
		case `\textit`, `\emph`, `\it`, `\em`, `\itshape`, `\mathit`, `\textbf`, `\bf`, `\bfseries`, `\textsc`, `\sc`, `\textsf`, `\texttt`:
			s.styled = true
		default:
			if symbol, ok := latexSymbols[name]; ok {
				plain.WriteString(symbol)
			} else if accent, ok := latexAccents[name]; ok {
				argument, text = group(text)
				plain.WriteString(argument + accent)
			} else if strings.ContainsFunc(name, unicode.IsLetter) {
				s.skip(sign)
			} else {
				plain.WriteString(name)
			}
		}
	}
	return plain.String()
}

// isTeX reports whether text in the plain dialect is written in LaTeX all the same, as T$'$ is.
func isTeX(text string) bool {
	_, after, _ := strings.Cut(text, `\`)
	name, rest := command(after)
	return strings.Count(text, "$") == 2 && strings.ContainsAny(text, `_^'\`) || len(name) > 1 && (strings.HasPrefix(rest, "{") || latexSymbols[name] != "")
}
