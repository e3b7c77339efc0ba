package parser

import (
	"strings"
	"unicode"

	"github.com/lacuna/lacuna/internal/tree"
)

// The network judges each quotation mark alone, and learned from trees that often have them backwards.
// These weights set the marks of a sentence against each other, and against the way they were typed.
const (
	// leastQuoteChance is added to the network's chance of either direction.
	leastQuoteChance = 0.05
	// facingWeight is the worth of each of a mark's [Sentence.Facing] signs, as odds.
	facingWeight = 300
	// unpairedChance is that of a quotation's beginning before the sentence, or ending after it.
	unpairedChance = 0.1
	// strayChance is that of a mark's opening inside a quotation of its own kind, or closing outside any.
	strayChance = 0.003
)

// A quoting has the weights of being outside a quotation and inside one.
type quoting struct{ outside, inside float32 }

func (q quoting) scaled() quoting {
	sum := q.outside + q.inside
	return quoting{q.outside / sum, q.inside / sum}
}

// A quoteMark has the weights of a mark's opening, of its closing, and of its being something else, such as a possessive.
type quoteMark struct {
	at                   int
	opens, closes, other float32
}

func (m quoteMark) after(before quoting) quoting {
	return quoting{
		outside: m.other*before.outside + m.closes*(before.inside+strayChance*before.outside),
		inside:  m.other*before.inside + m.opens*(before.outside+strayChance*before.inside),
	}
}

// before takes the weights of the rest of the sentence, after the mark, back over it.
func (m quoteMark) before(rest quoting) quoting {
	return quoting{
		outside: (m.other+strayChance*m.closes)*rest.outside + m.opens*rest.inside,
		inside:  (m.other+strayChance*m.opens)*rest.inside + m.closes*rest.outside,
	}
}

// pairQuotes revises the chances of the tags of each kind of mark, by the forward-backward algorithm.
func (m *Model) pairQuotes(s Sentence, chances func(at int) []float32) {
	opening, canOpen := m.labels.tags.ids[string(tree.OpenQuote)]
	closing, canClose := m.labels.tags.ids[string(tree.CloseQuote)]
	if !canOpen || !canClose {
		return
	}
	for _, kind := range [...]string{`"`, "'"} {
		var marks []quoteMark
		befores := []quoting{{1, unpairedChance}}
		for at, word := range s.Words {
			if word == kind {
				mark := s.quoteMark(at, chances(at)[opening], chances(at)[closing])
				if s.mustQuote(at) {
					mark.other = 0
					clear(chances(at))
				}
				befores, marks = append(befores, mark.after(befores[len(marks)]).scaled()), append(marks, mark)
			}
		}
		rest := quoting{1, unpairedChance}
		for i := len(marks) - 1; i >= 0; i-- {
			mark, odds := marks[i], chances(marks[i].at)
			worth := func(part quoteMark) float32 {
				after := part.after(befores[i])
				return after.outside*rest.outside + after.inside*rest.inside
			}
			whole := worth(mark)
			other := worth(quoteMark{other: 1}) / whole
			for tag := range odds {
				odds[tag] *= other
			}
			odds[opening], odds[closing] = worth(quoteMark{opens: mark.opens})/whole, worth(quoteMark{closes: mark.closes})/whole
			rest = mark.before(rest).scaled()
		}
	}
}

func (s Sentence) quoteMark(at int, opens, closes float32) quoteMark {
	mark := quoteMark{at, opens + leastQuoteChance, closes + leastQuoteChance, max(0, 1-opens-closes)}
	if s.Facing != nil {
		// A possessive faces as a closing mark does, so the signs bear only on opening.
		mark.opens *= exp(float32(s.Facing[at]) * log(facingWeight))
	}
	return mark
}

// mustQuote accepts a double mark, unless it may stand for inches or seconds.
func (s Sentence) mustQuote(at int) bool {
	return s.Words[at] == `"` && (at == 0 || !strings.ContainsFunc(s.Words[at-1], unicode.IsDigit))
}
