package parser

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"unicode"
)

// vectorStep is the grid of the frozen vectors, in standard deviations: about three bits a value once deflated.
// The network trains on the rounded vectors, so storing them costs no accuracy.
const vectorStep = 0.6

// readVectors reads vectors in GloVe's text format, most frequent first. It keeps the commonest words,
// and the rarer ones that the trees use.
func (l *lexicon) readVectors(r io.Reader, commonest int, trees []Tree) error {
	used := map[string]bool{}
	for _, tree := range trees {
		for _, token := range tree.Sentence().Words {
			used[fold(token)] = true
		}
	}
	var words []string
	var values []float64
	lines := bufio.NewScanner(r)
	for number := 1; lines.Scan(); number++ {
		name, rest, _ := strings.Cut(lines.Text(), " ")
		if name == "" || !used[name] && (len(words) >= commonest || strings.ContainsFunc(name, notLetter)) {
			continue
		}
		fields := strings.Fields(rest)
		if len(words) == 0 {
			l.width = len(fields)
		}
		if len(fields) != l.width {
			return fmt.Errorf("word vectors, line %d: %d values, but the first word has %d", number, len(fields), l.width)
		}
		for _, field := range fields {
			value, err := strconv.ParseFloat(field, 32)
			if err != nil {
				return fmt.Errorf("word vectors, line %d: %q is not a number", number, field)
			}
			values = append(values, value)
		}
		words = append(words, strings.Clone(name))
	}
	if err := lines.Err(); err != nil {
		return fmt.Errorf("word vectors: %w", err)
	}
	if len(values) == 0 {
		return errors.New("word vectors: none found; expected a word and its values on each line")
	}
	l.words, l.vectors = newVocabulary(words), roundVectors(values, l.width)
	return nil
}

func notLetter(r rune) bool { return !unicode.IsLetter(r) }

// roundVectors centres each dimension, scales all to unit variance and rounds to the grid.
func roundVectors(values []float64, width int) []byte {
	means := make([]float64, width)
	for i, v := range values {
		means[i%width] += v * float64(width) / float64(len(values))
	}
	variance := 1e-12
	for i := range values {
		values[i] -= means[i%width]
		variance += values[i] * values[i] / float64(len(values))
	}
	rounded := make([]byte, len(values))
	for i, v := range values {
		rounded[i] = inSteps(v, vectorStep*math.Sqrt(variance))
	}
	return rounded
}

// inSteps returns v as a signed byte that counts steps.
func inSteps(v, step float64) byte { return byte(int8(min(max(math.Round(v/step), -127), 127))) }
