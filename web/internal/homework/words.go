package homework

import (
	"slices"
	"strconv"
	"strings"
)

// Words are tokens of a sentence, by number.
type Words []int

// ParseWords reads what [Words.String] wrote, and skips anything else.
func ParseWords(answer string) Words {
	var words Words
	for field := range strings.FieldsSeq(answer) {
		if n, err := strconv.Atoi(field); err == nil && n >= 0 {
			words = append(words, n)
		}
	}
	slices.Sort(words)
	return slices.Compact(words)
}

// String gives the words as an answer: in order, with spaces between.
func (w Words) String() string {
	var fields []string
	for _, n := range slices.Compact(slices.Sorted(slices.Values(w))) {
		fields = append(fields, strconv.Itoa(n))
	}
	return strings.Join(fields, " ")
}

// Toggle returns the words with one more, or one fewer.
func (w Words) Toggle(word int) Words {
	if i := slices.Index(w, word); i >= 0 {
		return slices.Delete(slices.Clone(w), i, i+1)
	}
	return append(slices.Clone(w), word)
}

func (w Words) within(other Words) bool {
	return !slices.ContainsFunc(w, func(n int) bool { return !slices.Contains(other, n) })
}
