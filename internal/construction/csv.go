package construction

import (
	"encoding/csv"
	"strconv"
	"strings"
)

// Header names the cells of [Tally.Row].
func Header() []string {
	cells := []string{"file", "words", "sentences"}
	for _, c := range All {
		cells = append(cells, c.Column)
	}
	for _, r := range Ratios {
		cells = append(cells, r.Column)
	}
	return cells
}

// Row gives the counts and ratios of a file. A ratio that is not defined is left empty.
func (t Tally) Row(file string) []string {
	cells := []string{Text(file), strconv.Itoa(t.Words), strconv.Itoa(t.Sentences)}
	for _, c := range All {
		cells = append(cells, strconv.Itoa(t.Of(c)))
	}
	for _, r := range Ratios {
		cell := ""
		if value, defined := r.Of(t); defined {
			cell = strconv.FormatFloat(value, 'f', 4, 64)
		}
		cells = append(cells, cell)
	}
	return cells
}

// Text puts an apostrophe before a cell that a spreadsheet would run as a formula.
func Text(cell string) string {
	if start := strings.TrimLeft(cell, " \t\r\n"); len(start) > 1 && strings.ContainsRune("=+-@", rune(start[0])) {
		return "'" + cell
	}
	return cell
}

// CSV gives one record, with its line ending.
func CSV(cells []string) string {
	var b strings.Builder
	// A Builder takes all that it is given.
	_ = csv.NewWriter(&b).WriteAll([][]string{cells})
	return b.String()
}

// ByteOrderMark, at the start of a file, makes Excel read it as UTF-8.
const ByteOrderMark = "\ufeff"
