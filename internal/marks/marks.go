// Package marks pairs the brackets and quotation marks of a sentence. Start from [Pair].
//
// MASC often hangs a closing mark from a higher phrase than its opening one, and the parser follows it.
// The Penn tree keeps that. Whatever else shows a phrase first fits its span to the pairs.
package marks

import "github.com/lacuna/lacuna/internal/label"

// Pairs knows which mark closes which. No two pairs cross. The zero value has none.
type Pairs struct {
	// tokens is nil if there are no pairs.
	tokens []token
}

type token struct {
	// partner is the token's own place if it has none.
	partner     int
	punctuation bool
}

// Pair pairs the marks among some tokens, given the tag of each.
func Pair(count int, tag func(place int) string) Pairs {
	var p Pairs
	var open []int
	for place := range count {
		switch opening := opener(tag(place)); opening {
		case "":
		case tag(place):
			open = append(open, place)
		default:
			for i := len(open) - 1; i >= 0; i-- {
				if tag(open[i]) == opening {
					p.join(open[i], place, count, tag)
					open = open[:i]
					break
				}
			}
		}
	}
	return p
}

// opener returns the tag that opens a mark's kind of pair, or "".
func opener(tag string) string {
	switch tag {
	case "-LRB-", "-RRB-":
		return "-LRB-"
	case "``", "''":
		return "``"
	}
	return ""
}

func (p *Pairs) join(first, second, count int, tag func(place int) string) {
	for place := len(p.tokens); place < count; place++ {
		p.tokens = append(p.tokens, token{place, label.IsPunctuation(tag(place))})
	}
	p.tokens[first].partner, p.tokens[second].partner = second, first
}

// Any reports whether there is a pair at all.
func (p Pairs) Any() bool { return p.tokens != nil }

// Partner returns the place of the mark that is paired with a token, or else the token's own.
func (p Pairs) Partner(place int) int {
	if !p.Any() {
		return place
	}
	return p.tokens[place].partner
}

// Fit moves the ends of a span over punctuation, so that it holds both marks of a pair or neither.
// It takes in a partner that stands just outside, and gives up a mark whose partner lies beyond other words.
// A span of punctuation alone stays as it is. Spans that did not cross do not come to.
func (p Pairs) Fit(start, end int) (int, int) {
	if !p.Any() {
		return start, end
	}
	// The span's words run from first to last, and it can reach from least to most.
	first, last := p.pastMarks(start, 1), p.pastMarks(end-1, -1)
	if first >= end {
		return start, end
	}
	least, most := p.pastMarks(first-1, -1)+1, p.pastMarks(last+1, 1)-1
	from, to := start, end
	for place := start; place < end; place++ {
		partner := p.tokens[place].partner
		if enclosesWord := min(place, partner) < last && max(place, partner) > first; enclosesWord && least <= partner && partner <= most {
			from, to = min(from, partner), max(to, partner+1)
		}
	}
	for place := from; place < first; place++ {
		if partner := p.tokens[place].partner; partner < from || partner >= to {
			from = place + 1
		}
	}
	for place := to - 1; place > last; place-- {
		if partner := p.tokens[place].partner; partner < from || partner >= to {
			to = place
		}
	}
	return from, to
}

// pastMarks steps from a place until it is at a word, or outside the sentence.
func (p Pairs) pastMarks(place, step int) int {
	for place >= 0 && place < len(p.tokens) && p.tokens[place].punctuation {
		place += step
	}
	return place
}
