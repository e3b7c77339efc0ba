package figure

import "strings"

// Closes reports whether the item is a mark that stands against the word before it, as a comma does.
func (it *Item) Closes() bool {
	return it.Punctuation && it.Kind == Word && strings.Trim(it.Text, ".,;:!?)]}”’…") == ""
}
