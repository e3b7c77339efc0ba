package syntax

import (
	"errors"
	"reflect"
	"strings"
	"testing"
)

const columns = `COMMAND NN B-NP (S(S*
( ( O *
1COMMA000 CD B-NP *
) ) O *S)
COMMA COMMA O *S)

`

func TestReadColumns(t *testing.T) {
	want := Sentence{
		Text: "COMMAND ( 1,000 ) ,",
		Tokens: []Token{
			{"COMMAND", "NN", "B-NP", 0, 7, false}, {"(", "-LRB-", "O", 8, 9, false}, {"1,000", "CD", "B-NP", 10, 15, false},
			{")", "-RRB-", "O", 16, 17, false}, {",", ",", "O", 18, 19, false},
		},
		Clauses: []Clause{{Span: Span{0, 5}}, {Span: Span{0, 4}}},
	}
	untidy := "\ufeff \r\n" + strings.NewReplacer(" ", "\t ", "\n", " \r\n").Replace(columns) + "\r" + strings.TrimSpace(columns)
	var got []Sentence
	for sentence, err := range ReadColumns(strings.NewReader(untidy)) {
		if err != nil {
			t.Fatal(err)
		}
		got = append(got, sentence)
	}
	if !reflect.DeepEqual(got, []Sentence{want, want}) {
		t.Errorf("got %v, want twice %v", got, want)
	}
	if got := want.Columns(); got != columns {
		t.Errorf("wrote\n%swant\n%s", got, columns)
	}
}

func TestColumnsKeepTheSpellingOfTags(t *testing.T) {
	const text = "COMMA , O *\nCOMMA COMMA O *\n{ -LRB- O *\n} ) O *\n\n"
	var got string
	for s, err := range ReadChunks(strings.NewReader(text)) {
		if err != nil {
			t.Fatal(err)
		}
		got += s.Columns()
	}
	if got != text {
		t.Errorf("got\n%swant\n%s", got, text)
	}
}

var columnMistakes = []struct {
	text, want string
	inClauses  bool
}{
	{"a DT B-NP\ndog NN\n", "line 2, column 7: expected a word, a tag and a chunk with spaces or tabs between them, but found 2 of the 3", false},
	{"New York NNP B-NP", `line 1, column 10: "NNP" is not a chunk tag such as B-NP, I-VP or O`, false},
	{"a DT O S", `line 1, column 8: expected a clause tag such as (S*, * or *S), but found "S"`, true},
	{"a DT O *\nb DT O", `line 2, column 7: expected a clause tag such as (S*, * or *S), but found ""`, true},
	{"a DT O *S)", "line 1, column 8: this closes a clause that is not open", true},
	{"a DT O (S*\n\nb DT O *S)", "line 1, column 8: this clause is never closed", true},
}

func TestColumnMistakes(t *testing.T) {
	for _, c := range columnMistakes {
		var ofColumns, ofChunks error
		for _, ofColumns = range ReadColumns(strings.NewReader(c.text)) {
		}
		for _, ofChunks = range ReadChunks(strings.NewReader(c.text)) {
		}
		if ofColumns == nil || ofColumns.Error() != c.want {
			t.Errorf("%q\n got %v\nwant %s", c.text, ofColumns, c.want)
		}
		if (ofChunks == nil) != c.inClauses {
			t.Errorf("ReadChunks(%q) gave %v", c.text, ofChunks)
		}
	}
}

func FuzzReadColumns(f *testing.F) {
	f.Add(columns)
	for _, c := range columnMistakes {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for sentence, err := range ReadColumns(strings.NewReader(text)) {
			if err != nil {
				if _, ok := errors.AsType[*Error](err); !ok {
					t.Fatalf("%v has no position", err)
				}
				return
			}
			for _, token := range sentence.Tokens {
				if sentence.Text[token.Start:token.End] != token.Text {
					t.Fatalf("%v is no slice of %q", token, sentence.Text)
				}
			}
			for again, err := range ReadColumns(strings.NewReader(sentence.Columns())) {
				if err != nil || len(again.Tokens) != len(sentence.Tokens) || !reflect.DeepEqual(again.Clauses, sentence.Clauses) {
					t.Fatalf("%v was read back as %v, %v", sentence, again, err)
				}
			}
		}
	})
}
