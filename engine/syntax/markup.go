package syntax

import (
	"slices"
	"strings"
	"unicode"
)

// A spelling is a label or word with its markup taken off.
type spelling struct {
	plain string
	// literal words were quoted or tagged, and so are never gaps.
	literal bool
	// subscript may be an index. It is taken off plain once the whole tree shows that it is one.
	subscript string
	// target is the subscript that syntree's t<a> points at, and paths are the numbers of RSyntaxTree's +1 and +>1.
	target string
	paths  []string
	// nodeName is what LaTeX's \draw calls the node.
	nodeName string
	styled   bool
	skipped  []string
}

func (s *spelling) skip(markup string) { s.skipped = append(s.skipped, markup) }

var unescapeSquare = strings.NewReplacer(`\[`, "[", `\]`, "]", `\"`, `"`, `\\`, `\`)

func spell(text string, d dialect, isLabel bool) (s spelling) {
	if rest, ok := strings.CutPrefix(text, `\node`); ok {
		head, body, _ := strings.Cut(rest, "{")
		s.nodeName, text = between(head, "(", ")"), "{"+body
	}
	if quoted, after, ok := cutQuoted(text); ok && d == plain {
		_, s.subscript = cutSubscript("x" + after)
		if s.plain, s.literal = quoted, true; s.subscript == "" {
			s.plain += after
		}
		return s
	}
	if d != plain || isTeX(text) {
		text = strings.TrimFunc(s.unTeX(text), isSpace)
	} else {
		text = s.undecorated(text, isLabel)
	}
	s.plain, s.subscript = cutSubscript(s.withOneIndex(text))
	if d == plain {
		s.plain = unescapeSquare.Replace(s.unstyled(s.plain))
	}
	if inside, ok := enclosed(s.plain, "<", ">"); ok {
		s.plain = "⟨" + inside + "⟩"
	}
	if isLabel {
		s.plain = withPrime(s.plain)
	}
	return s
}

func cutQuoted(text string) (inside, after string, ok bool) {
	for i := 1; i < len(text) && text[0] == '"'; i++ {
		if text[i] == '\\' {
			i++
		} else if text[i] == '"' {
			inside = strings.TrimFunc(unescapeSquare.Replace(text[1:i]), isSpace)
			return inside, text[i+1:], inside != ""
		}
	}
	return "", "", false
}

func between(text, open, close string) string {
	_, rest, _ := strings.Cut(text, open)
	inside, _, _ := strings.Cut(rest, close)
	return strings.TrimSpace(inside)
}

func enclosed(text, open, close string) (string, bool) {
	inside, opens := strings.CutPrefix(text, open)
	inside, closes := strings.CutSuffix(inside, close)
	return inside, opens && closes && strings.Trim(inside, open+close) != ""
}

var htmlMarks = strings.NewReplacer("<sub>", "_", "</sub>", "", "<s>", "⟨", "</s>", "⟩", "<del>", "⟨", "</del>", "⟩",
	"<i>", "*", "</i>", "*", "<b>", "**", "</b>", "**", "<sup>", "^", "</sup>", "")

// undecorated takes off the signs for triangles, frames, colours and arrows.
func (s *spelling) undecorated(text string, isLabel bool) string {
	if !strings.ContainsAny(text, `^#@<+\.`) || isArrow(text) {
		return text
	}
	text = strings.ReplaceAll(strings.ReplaceAll(text, "<>", " "), `\n`, "\n")
	if strings.Contains(text, "</") {
		text = htmlMarks.Replace(text)
	}
	if rest := strings.TrimLeft(text, "^#."); isLabel && rest != "" {
		if strings.Contains(text[:len(text)-len(rest)], "#") {
			s.skip("a frame (#)")
		}
		text = rest
	}
	if rest := strings.Trim(text, "^"); rest != "" {
		text = strings.Replace(rest, "^_", "_", 1)
	}
	if colour, rest, ok := strings.Cut(text, ":"); ok && len(colour) > 1 && colour[0] == '@' && rest != "" {
		s.skip("colour")
		text = rest
	}
	for at := strings.LastIndexByte(text, '+'); at > 0; at = strings.LastIndexByte(text, '+') {
		number := strings.TrimLeft(text[at+1:], "<>-")
		if !isNumber(number) || isNumber(text[:at]) {
			break
		}
		text, s.paths = text[:at], append(s.paths, number)
	}
	if at := strings.LastIndexByte(text, '<'); at >= 0 {
		if name, ok := enclosed(text[at:], "<", ">"); ok {
			text, s.target = text[:at], name
		}
	}
	if base, raised, ok := strings.Cut(text, "^"); ok && base != "" && isLabel && raised == "0" {
		text = base
	}
	return text
}

// unstyled takes off RSyntaxTree's marks for type and boxes. Struck-out words come back between ⟨ and ⟩.
func (s *spelling) unstyled(text string) string {
	if isPennEmpty(leaf(None, text).Word) {
		return text
	}
	for _, mark := range []string{"***", "**", "*", "|", "="} {
		if inside, ok := enclosed(text, mark, mark); ok {
			text, s.styled = inside, true
		}
	}
	if inside, ok := enclosed(text, "~", "~"); ok {
		return "⟨" + inside + "⟩"
	}
	return text
}

func isNumber(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

// isArrow reports whether word is one of jsSyntaxTree's arrows, such as ->1.
func isArrow(word string) bool {
	return slices.Contains([]string{"->", "<-", "<>"}, strings.TrimRight(word, "#0123456789"))
}

const lowered, raised = "₀₁₂₃₄₅₆₇₈₉ᵢⱼₖₗₘₙ", "0123456789ijklmn"

// withOneIndex keeps the first index that is not starred of those in him_{*i/j}.
func (s *spelling) withOneIndex(text string) string {
	at := strings.LastIndexByte(strings.TrimSuffix(text, "_"), '_')
	choices := strings.Trim(text[at+1:], "_{}")
	if at <= 0 || !strings.ContainsAny(choices, "*/,") || !strings.ContainsAny(choices, raised) || strings.Trim(choices, raised+"*?/, ") != "" {
		return text
	}
	s.skip("the choice of indices " + quote(choices))
	for _, choice := range strings.FieldsFunc(choices, func(r rune) bool { return strings.ContainsRune("/, ", r) }) {
		if !strings.ContainsAny(choice, "*?") {
			return text[:at+1] + choice
		}
	}
	return text[:at]
}

// cutSubscript splits NP_1, NP_i_, NP_{i} and NP₁.
func cutSubscript(text string) (plain, subscript string) {
	if plain = strings.TrimRight(text, lowered); plain != text && plain != "" {
		return plain, strings.Map(func(r rune) rune { return rune(raised[slices.Index([]rune(lowered), r)]) }, text[len(plain):])
	}
	if i := strings.LastIndexByte(strings.TrimSuffix(text, "_"), '_'); i > 0 {
		subscript = strings.Trim(text[i+1:], "_{}")
		if subscript != "" && !strings.ContainsFunc(subscript, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
			return strings.TrimRight(text[:i], " "), subscript
		}
	}
	return text, ""
}

// withPrime spells every bar level as V', and every head without its mark of level.
func withPrime(text string) string {
	for _, bar := range []string{"’", "′", "ʹ", "\u0304", "\u0305", "-bar", "bar", "-Bar", "Bar"} {
		if head, ok := strings.CutSuffix(text, bar); ok && head != "" && head != "S" && len(head) <= 4 && (bar[0] >= 0x80 || head[0] < 'a' || head == "v") {
			return head + "'"
		}
	}
	if head := strings.TrimRight(text, "°⁰"); head != "" {
		return head
	}
	return text
}

// isPennEmpty knows the Penn Treebank's empty nodes, and those of the Penn historical corpora.
func isPennEmpty(word string) bool {
	switch word {
	case "*T*", "*PRO*", "*U*", "*EXP*", "*ICH*", "*RNR*", "*?*", "*PPA*", "*NOT*", "*con*", "*pro*", "*exp*", "*arb*", "*OP*":
		return true
	}
	return false
}
