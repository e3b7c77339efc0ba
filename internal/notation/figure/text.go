package figure

import "strings"

// Printable makes control characters visible. XML cannot hold most of them, and the ones that
// steer the direction of writing would reorder the brackets around them.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r < ' ':
			return '␀' + r
		case 0x7f <= r && r < 0xa0, 0x2028 <= r && r <= 0x202e, 0x2066 <= r && r <= 0x2069, r == 0xfffe, r == 0xffff:
			return '\ufffd'
		}
		return r
	}, text)
}

var markup = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&#34;", "'", "&#39;")

// Escape is html.EscapeString without package html, whose table of entities would be linked into the page.
func Escape(text string) string { return markup.Replace(text) }

// Label is an item's text with its role, as one line.
func (it *Item) Label() string {
	if it.Role == "" {
		return it.Text
	}
	return it.Role + ", " + it.Text
}

var escapeBrackets = strings.NewReplacer("[", "-LSB-", "]", "-RSB-")

// Brackets writes the view as labelled brackets in plain text, with Unicode subscripts for indices.
func (v View) Brackets() string {
	return spaced(escapeBrackets.Replace(v.Mark)) + brackets(v.Items, func(it *Item) string {
		text := escapeBrackets.Replace(it.Label())
		if it.Struck {
			text = "⟨" + text + "⟩"
		}
		text += subscript(it.Index) + doubt(it)
		if !it.IsLeaf() && (strings.Contains(text, " ") || text != "" && 'a' <= text[0] && text[0] <= 'z') {
			// Without the colon, a label in plain words would read as part of the sentence.
			return text + ":"
		}
		return text
	})
}

// HTML writes the view as labelled brackets for a word processor, with the labels as subscripts.
func (v View) HTML() string {
	return spaced(Escape(escapeBrackets.Replace(v.Mark))) + brackets(v.Items, func(it *Item) string {
		text := Escape(escapeBrackets.Replace(it.Label()))
		if !it.IsLeaf() {
			return "<sub>" + text + subscript(it.Index) + doubt(it) + "</sub>"
		}
		if it.Struck {
			text = "<s>" + text + "</s>"
		} else if it.Kind == Gap {
			text = "<i>" + text + "</i>"
		}
		if it.Index != "" {
			text += "<sub>" + it.Index + "</sub>"
		}
		return text + doubt(it)
	})
}

func spaced(mark string) string {
	if mark == "" {
		return ""
	}
	return mark + " "
}

func brackets(items []*Item, label func(*Item) string) string {
	parts := make([]string, len(items))
	for i, item := range items {
		parts[i] = label(item)
		if !item.IsLeaf() {
			parts[i] = "[" + parts[i] + " " + brackets(item.Children, label) + "]"
		}
	}
	return strings.Join(parts, " ")
}

func doubt(it *Item) string {
	if it.Unsure {
		return "(?)"
	}
	return ""
}

// subscript lowers an index. Unicode lacks some lowered letters, so those outside i to n follow an underscore.
func subscript(index string) string {
	if strings.Trim(index, "0123456789=,ijklmn") != "" {
		return "_" + index
	}
	return strings.Map(func(r rune) rune {
		switch {
		case '0' <= r && r <= '9':
			return '₀' + r - '0'
		case r == '=':
			return '₌'
		case 'i' <= r && r <= 'n':
			return []rune("ᵢⱼₖₗₘₙ")[r-'i']
		}
		return r
	}, index)
}

// Outline is the text alternative of the view: one indented line for each label, then one for each link.
func (v View) Outline() string {
	var b strings.Builder
	outline(&b, v.Items, "")
	for _, link := range v.Links {
		b.WriteString(link.String() + "\n")
	}
	return b.String()
}

func outline(b *strings.Builder, items []*Item, indent string) {
	for _, item := range items {
		b.WriteString(indent + item.String())
		if item.Kind == Tag {
			b.WriteString(": " + item.Children[0].String() + "\n")
			continue
		}
		b.WriteByte('\n')
		outline(b, item.Children, indent+"  ")
	}
}

// String reads the item aloud, without its children.
func (it *Item) String() string {
	text := it.Label()
	if it.Kind == Gap {
		text = "gap " + text
	}
	if it.Kind != Word && it.Gloss != "" && it.Gloss != it.Text {
		text += " (" + it.Gloss + ")"
	}
	if it.Index != "" {
		text += ", index " + it.Index
	}
	if it.Kind == Fold {
		text += ", folded"
	}
	if it.Unsure {
		text += ", unsure"
	}
	return text
}

// String says in a sentence what the link joins.
func (l Link) String() string {
	var words []string
	for _, leaf := range l.Antecedent.Leaves() {
		if leaf.Kind == Word {
			words = append(words, leaf.Text)
		}
	}
	antecedent := "“" + strings.Join(words, " ") + "”"
	if len(words) == 0 {
		antecedent = "the gap " + l.Antecedent.Leaves()[0].Text
	}
	kind := "Movement"
	if l.Control {
		kind = "Control"
	} else if l.Head {
		kind = "Head movement"
	}
	if l.Note != "" {
		kind += " (" + l.Note + ")"
	}
	return kind + ", index " + l.Gap.Index + ": the gap " + l.Gap.Text + " is linked to " + antecedent + "."
}
