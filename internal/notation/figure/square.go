package figure

import (
	"slices"
	"strings"
	"unicode"
)

// Square writes the view on one line in the square brackets of the tree-drawing tools, which Lacuna reads back.
// An index follows _, a struck-out copy stands between tildes, and a word that could pass for markup is in quotes.
func (v View) Square() string {
	var b strings.Builder
	if len(v.Items) != 1 || v.Items[0].IsLeaf() {
		(&Item{Text: "ROOT", Children: v.Items}).square(&b)
	} else {
		v.Items[0].square(&b)
	}
	return b.String()
}

func (it *Item) square(b *strings.Builder) {
	text, index := it.Text, it.Index
	if own, gapping, ok := strings.Cut(index, "="); ok {
		text, index = text+"="+gapping, own
	}
	if index != "" {
		index = "_" + index
	}
	switch {
	case it.Struck && !strings.ContainsAny(text, `~[]\<>^+$`):
		b.WriteString("~" + text + "~" + index)
	case it.Struck:
		b.WriteString("t" + index)
	case it.Kind == Gap && (readsAsGap(text) || text == "*" && index != ""):
		b.WriteString(text + index)
	case it.Kind == Gap:
		b.WriteString("[-NONE- " + quoted(text) + index + "]")
	case it.Kind == Word:
		b.WriteString(squareWord(text) + index)
	default:
		if text != "#" && strings.ContainsAny(text, ` []\"^#+<@~|{`) || len(text) > 1 && text[0] == '.' {
			text = `"` + escapeLabel.Replace(text) + `"`
		}
		b.WriteString("[" + text + index)
		for _, child := range it.Children {
			b.WriteByte(' ')
			if it.holdsFeature() {
				b.WriteString(child.Text)
			} else {
				child.square(b)
			}
		}
		b.WriteByte(']')
	}
}

// holdsFeature accepts [C +wh] and [T -ed], which read back as silent.
func (it *Item) holdsFeature() bool {
	only := it.Children[0]
	name := strings.TrimLeft(only.Text, "+-")
	return slices.Contains([]string{"C", "T", "I", "v"}, it.Text) && len(it.Children) == 1 && only.Kind == Gap && only.Index == "" && !only.Struck &&
		len(name) == len(only.Text)-1 && name != "" && !strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) })
}

func readsAsGap(text string) bool {
	return slices.Contains([]string{"t", "PRO", "Op", "∅", "__", "+past", "+pres", "*T*", "*PRO*", "*U*", "*EXP*", "*ICH*", "*RNR*", "*?*"}, text)
}

func squareWord(word string) string {
	plain := !slices.Contains([]string{"t", "e", "0", "pro", "PRO", "Op", "OP", "Ø", "ø"}, word) && (word == "-" || !strings.HasPrefix(word, "-"))
	if plain && !strings.ContainsFunc(word, func(r rune) bool {
		return !unicode.In(r, unicode.Ll, unicode.Lu, unicode.Lo, unicode.Nd, unicode.Mn) && !strings.ContainsRune("'’‘“”-–—.,;:?!%&/$", r)
	}) {
		return word
	}
	return quoted(word)
}

var (
	escapeQuoted = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "[", "-LSB-", "]", "-RSB-")
	escapeLabel  = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "[", `\[`, "]", `\]`)
)

func quoted(text string) string { return `"` + escapeQuoted.Replace(text) + `"` }
