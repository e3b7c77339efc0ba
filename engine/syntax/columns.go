package syntax

import (
	"cmp"
	"io"
	"iter"
	"slices"
	"strconv"
	"strings"
)

// ReadColumns yields the sentences of a CoNLL-2001 file: a token a line, with its word, tag, chunk and
// part 3 clause tag, and blank lines between sentences. Where there is no clause column there are no Clauses.
// It stops at the first error, which is an [*Error] unless r failed.
func ReadColumns(r io.Reader) iter.Seq2[Sentence, error] { return readColumns(r, true) }

// ReadChunks is [ReadColumns] for the first three columns alone, whatever follows them.
func ReadChunks(r io.Reader) iter.Seq2[Sentence, error] { return readColumns(r, false) }

type field struct {
	position
	text string
}

func readColumns(r io.Reader, withClauses bool) iter.Seq2[Sentence, error] {
	return func(yield func(Sentence, error) bool) {
		for s := newScanner(r); ; {
			sentence, clauseTags, err := s.block()
			if err == nil && withClauses {
				sentence.Clauses, err = clausesOf(clauseTags)
			}
			if err = s.cause(err); err != nil {
				yield(Sentence{}, err)
				return
			}
			if len(sentence.Tokens) == 0 || !yield(sentence, nil) {
				return
			}
		}
	}
}

// block reads the lines of one sentence. It returns a clause tag for each token, empty where the line has none.
func (s *scanner) block() (Sentence, []field, error) {
	var (
		tokens     []Token
		clauseTags []field
		text       []byte
	)
	s.skip(isSpace)
	for {
		row, end := s.row()
		switch {
		case len(row) == 0:
			return Sentence{Text: string(text), Tokens: tokens}, clauseTags, nil
		case len(row) < 3:
			return Sentence{}, nil, end.error("expected a word, a tag and a chunk with spaces or tabs between them, but found " + strconv.Itoa(len(row)) + " of the 3")
		case !isChunk(row[2].text):
			return Sentence{}, nil, row[2].error(quote(row[2].text) + " is not a chunk tag such as B-NP, I-VP or O")
		}
		if len(tokens) > 0 {
			text = append(text, ' ')
		}
		word := unescapeBrackets.Replace(respellCommas(row[0].text, "COMMA", ","))
		tag := row[1].text
		tokens = append(tokens, Token{
			Text: word, Tag: tagFromColumn.Replace(tag), Chunk: row[2].text, Start: len(text), End: len(text) + len(word),
			verbatim: tag == "," || tag == "-LRB-" || tag == "-RRB-",
		})
		text = append(text, word...)
		clauseTag := field{position: end}
		if len(row) > 3 {
			clauseTag = row[len(row)-1]
		}
		clauseTags = append(clauseTags, clauseTag)
	}
}

func (s *scanner) row() (row []field, end position) {
	for {
		s.skip(func(r rune) bool { return inLine(r) && isSpace(r) })
		at := s.position
		if s.peek() == eof || s.peek() == '\n' {
			s.next()
			return row, at
		}
		row = append(row, field{at, s.take(notSpace)})
	}
}

func isChunk(tag string) bool {
	return tag == "O" || len(tag) > 2 && (tag[:2] == "B-" || tag[:2] == "I-")
}

func clausesOf(tags []field) ([]Clause, error) {
	if !slices.ContainsFunc(tags, func(tag field) bool { return tag.text != "" }) {
		return nil, nil
	}
	var clauses []Clause
	var open []int
	for i, tag := range tags {
		before, after, starred := strings.Cut(tag.text, "*")
		opens, closes := len(before)/2, len(after)/2
		if !starred || tag.text != clauseTag(opens, closes) {
			return nil, tag.error("expected a clause tag such as (S*, * or *S), but found " + quote(tag.text))
		}
		open = append(open, slices.Repeat([]int{i}, opens)...)
		if closes > len(open) {
			return nil, tag.error("this closes a clause that is not open")
		}
		for _, start := range open[len(open)-closes:] {
			clauses = append(clauses, Clause{Span: Span{start, i + 1}})
		}
		open = open[:len(open)-closes]
	}
	if len(open) > 0 {
		return nil, tags[open[0]].error("this clause is never closed")
	}
	slices.SortFunc(clauses, func(a, b Clause) int { return cmp.Or(a.Start-b.Start, b.End-a.End) })
	return clauses, nil
}

func clauseTag(opens, closes int) string {
	return strings.Repeat("(S", opens) + "*" + strings.Repeat("S)", closes)
}

var (
	tagFromColumn = strings.NewReplacer("COMMA", ",", "(", "-LRB-", ")", "-RRB-")
	tagToColumn   = strings.NewReplacer(",", "COMMA", "-LRB-", "(", "-RRB-", ")")
)

// respellCommas changes a comma that is the whole word or stands between digits, and so leaves COMMAND alone.
func respellCommas(word, from, to string) string {
	if word == from {
		return to
	}
	if !strings.Contains(word, from) {
		return word
	}
	var b strings.Builder
	parts := strings.Split(word, from)
	b.WriteString(parts[0])
	for i, part := range parts[1:] {
		if before := parts[i]; before != "" && part != "" && isDigit(before[len(before)-1]) && isDigit(part[0]) {
			b.WriteString(to)
		} else {
			b.WriteString(from)
		}
		b.WriteString(part)
	}
	return b.String()
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// Columns writes the sentence as [ReadColumns] reads it, with the blank line that ends it.
// The shared task's files differ in how they tag commas and brackets, so tags that were read keep their spelling.
func (s Sentence) Columns() string {
	opens, closes := make([]int, len(s.Tokens)), make([]int, len(s.Tokens))
	for _, clause := range s.Clauses {
		opens[clause.Start]++
		closes[clause.End-1]++
	}
	var b strings.Builder
	for i, token := range s.Tokens {
		word := strings.Join(strings.FieldsFunc(respellCommas(token.Text, ",", "COMMA"), isSpace), "_")
		tag := cmp.Or(token.Tag, Untagged)
		if !token.verbatim {
			tag = tagToColumn.Replace(tag)
		}
		b.WriteString(word + " " + tag + " " + cmp.Or(token.Chunk, "O") + " " + clauseTag(opens[i], closes[i]) + "\n")
	}
	return b.String() + "\n"
}
