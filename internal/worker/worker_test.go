package worker

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/lacuna/lacuna/engine"
	"github.com/lacuna/lacuna/internal/wire"
	"github.com/lacuna/lacuna/modelpack/english"
)

func TestAnswer(t *testing.T) {
	e, err := english.New()
	if err != nil {
		t.Fatal(err)
	}
	const tree = `{"label":"ROOT","children":[{"label":"INTJ","children":[{"label":"UH","word":"Oh"}]}]}`
	long := strings.Repeat("a ", engine.MaxTokens+1)
	tests := []struct{ fields, words, err string }{
		{`"task":"split","text":"Dogs bark. Cats purr."`, "[Dogs bark.][Cats purr.]", ""},
		{`"task":"parse","sentence":{"text":"* Dogs don't."}`, "Dogs|do|n't|.|", ""},
		{`"task":"parse","sentence":{"text":"don't","tokens":[{"text":"don't","end":5}]}`, "don't|", ""},
		{`"task":"parse","sentence":{"text":"` + long + `"}`, strings.ReplaceAll(long, " ", "|"), "250"},
		{`"task":"recover","sentence":{"tree":` + tree + `}`, "Oh|", ""},
		{`"task":"recover","sentence":{}`, "", "no tree"},
		{`"task":"readings"`, "", "no sentence"},
		{`"task":"sing","sentence":{}`, "", "unknown task"},
		{`"task":3`, "", "cannot unmarshal"},
	}
	for _, test := range tests {
		var response wire.Response
		if err := json.Unmarshal(Answer(e, []byte(`{"id":7,`+test.fields+`}`)), &response); err != nil {
			t.Fatal(err)
		}
		var words strings.Builder
		for _, s := range response.Sentences {
			if s.Tree == nil {
				words.WriteString("[" + s.Text + "]")
				continue
			}
			for _, word := range s.Tree.Words() {
				words.WriteString(word.Word + "|")
			}
		}
		if response.ID != 7 || words.String() != test.words || !strings.Contains(response.Error, test.err) || (test.err == "") != (response.Error == "") {
			t.Errorf("%.70s: got ID %d, %.70q and error %q; want 7, %.70q and %q", test.fields, response.ID, &words, response.Error, test.words, test.err)
		}
	}
}
