package slip_test

import (
	"encoding/json"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/lacuna/lacuna/engine"
	"github.com/lacuna/lacuna/engine/internal/slip"
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/school"
	"github.com/lacuna/lacuna/modelpack/english"
)

var shipped = sync.OnceValues(english.New)

func parse(t *testing.T, text string, constraints ...syntax.Constraint) syntax.Sentence {
	t.Helper()
	e, err := shipped()
	if err != nil {
		t.Fatal(err)
	}
	s, err := e.Parse(engine.Tokenize(text), engine.Options{Constraints: constraints})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func reading(s syntax.Sentence) string {
	encoded, _ := json.Marshal([]any{s.Clauses, school.Analyse(s)})
	return string(encoded)
}

var pair = regexp.MustCompile(`(\w+)/(\w+)`)

func TestASlipIsAnalysedAsTheWordThatWasMeantAndShownAsTyped(t *testing.T) {
	for _, row := range []string{
		"She has more books then/than I do.",
		"I would rather walk then/than take the bus.",
		"MY DOG IS BIGGER THEN/THAN YOURS.",
		"Their/There seems to be a leak.",
		"We went their/there on Sunday.",
		"They forgot there/their coats.",
		"There/Their teacher was late.",
		"We knocked and there/their dog barked.",
		"I won't go their/there again.",
		"We took are/our dog for a walk.",
		"Are/Our house is old.",
		"It was to/too cold to swim.",
		"He ate to/too many sweets.",
		"There were to/too many people.",
		"I like it, to/too.",
		"We where/were told to wait.",
		"Were/Where did you put it?",
		"I don't know were/where he lives.",
		"I don't no/know why.",
		"I new/knew that he was lying.",
		"I can here/hear the birds.",
		"We walked threw/through the wood.",
		"I wonder weather/whether he is coming.",
		"Their/There where/were more cats then/than dogs.",
	} {
		typed, meant := parse(t, pair.ReplaceAllString(row, "$1")), parse(t, pair.ReplaceAllString(row, "$2"))
		words, want := meant.Tree.Words(), reading(meant)
		for i, token := range typed.Tokens {
			words[i].Word = token.Text
		}
		if typed.Tree.String() != meant.Tree.String() || reading(typed) != want {
			t.Errorf("%s\n got %v\n%s\nwant %v\n%s", row, typed.Tree, reading(typed), meant.Tree, want)
		}
	}
}

func TestWellSpeltLookAlikesHaveNoSlip(t *testing.T) {
	for _, text := range []string{
		"I was younger then.", "He ate more, then left.", "If it is bigger then stop.",
		"Their will was strong.", "Their on-line shop is shut.",
		"We went there last year.", "Is there milk?", "Out there people are starving.", "Here and there smoke rose.",
		"What we took are dogs.", "Are dogs clever?",
		"It went from bad to worse.", "The aim is to clean it.", "She is known to many people.", "It seemed to many people unfair.", "It swung to and fro.", "It was next to impossible to sleep.", "I want to.",
		"Is she new here?", "It can here be seen.", "Walk from there to here.",
		"The boy who ran threw the ball.", "In bad weather he stays in.",
		"Were it so, I would go.", "I would go, were he here.", "Are we where we began?",
		"She could no longer see.",
	} {
		if found := slip.Find(parse(t, text).Tree.Overt()); len(found) > 0 {
			t.Errorf("%s has %v", text, found)
		}
	}
}

func TestAWordWhoseTagIsRequiredIsReadAsTyped(t *testing.T) {
	s := parse(t, "I would rather walk then take the bus.", syntax.Constraint{Span: syntax.Span{Start: 4, End: 5}, Tag: "RB"})
	if got := s.Tree.String(); !strings.Contains(got, "(ADVP-TMP (RB then))") {
		t.Errorf("got %s", got)
	}
}

func TestMeantByKeepsTheCase(t *testing.T) {
	for typed, want := range map[string]string{"threw": "through", "Were": "Where", "OF": "OFF", "Dog": "", "": ""} {
		if got := slip.MeantBy(typed); got != want {
			t.Errorf("MeantBy(%q) = %q, want %q", typed, got, want)
		}
	}
}
