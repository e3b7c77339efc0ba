package token

import (
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
)

// Facing counts the signs that a quotation mark opens, less those that it closes: its shape, and the side on which it
// touches a word. [Normalize] loses both. Any other token has none.
func Facing(tokens []syntax.Token, i int) (signs int) {
	mark := tokens[i]
	if normal := Normalize(mark.Text); normal != `"` && normal != "'" {
		return 0
	}
	switch {
	case strings.ContainsAny(mark.Text, "“‘„‚«‹`"):
		signs++
	case strings.ContainsAny(mark.Text, "”’»›") || mark.Text == "''":
		signs--
	}
	if i+1 < len(tokens) && mark.End == tokens[i+1].Start {
		signs++
	}
	if i > 0 && tokens[i-1].End == mark.Start {
		signs--
	}
	return signs
}
