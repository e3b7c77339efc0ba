package syntax

import "strconv"

// An Error is a mistake in a tree or a column file.
type Error struct {
	// Line and Column count from 1. Columns count characters.
	Line, Column int
	Reason       string
}

func (e *Error) Error() string {
	return position{e.Line, e.Column}.String() + ": " + e.Reason
}

type position struct{ line, column int }

func (p position) error(reason string) error { return &Error{p.line, p.column, reason} }

func (p position) String() string {
	return "line " + strconv.Itoa(p.line) + ", column " + strconv.Itoa(p.column)
}

// quote cites input in a message, cut short so that a file of the wrong kind does not fill the screen.
func quote(text string) string {
	const most = 30
	if runes := []rune(text); len(runes) > most {
		text = string(runes[:most]) + "…"
	}
	return strconv.Quote(text)
}
