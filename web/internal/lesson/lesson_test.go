package lesson

import (
	"bytes"
	"errors"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/lacuna/lacuna/internal/notation"
)

func fixture(t testing.TB, name string) string {
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(string(data))
}

// renumbered is a file of version 1 as it is written now.
func renumbered(file string) string { return strings.Replace(file, `"version":1`, `"version":2`, 1) }

func TestVersion1File(t *testing.T) {
	file := fixture(t, "v1.lacuna.json")
	l, err := Decode([]byte(file))
	if err != nil {
		t.Fatal(err)
	}
	if want := (View{Notation: notation.Textbook, HideEmpties: true, HideTags: true, HidePunctuation: true, Practise: true}); l.View != want || l.Title != "Relatives" {
		t.Errorf("title %q and view %+v, want Relatives and %+v", l.Title, l.View, want)
	}
	s := l.Sentences[0].Analysis
	if liked := s.Tokens[3]; s.Text[liked.Start:liked.End] != "liked" || s.Text != l.Sentences[0].Source {
		t.Errorf("the tokens %v do not lie in the text as typed, %q", s.Tokens, s.Text)
	}
	if len(s.Empties) != 2 || s.Empties[1].StandsFor.Text != "The café" || !s.Clauses[0].Unsure {
		t.Errorf("gaps %+v and clauses %+v, want two gaps for “The café” in an unsure clause", s.Empties, s.Clauses)
	}
	if got := string(l.Encode()); got != renumbered(file) {
		t.Errorf("written again as\n%s\nwant\n%s", got, file)
	}
}

func TestVersion1Link(t *testing.T) {
	link := fixture(t, "v1.link")
	for _, fragment := range []string{link, link + ").", link + "=="} {
		l, err := FromFragment(fragment)
		if got := string(l.Encode()); err != nil || got != renumbered(fixture(t, "v1.lacuna.json")) {
			t.Errorf("%s opens as %s, %v", fragment, got, err)
		}
	}
}

func TestVersion2(t *testing.T) {
	file := fixture(t, "v2.lacuna.json")
	fromFile, err := Decode([]byte(file))
	if got := string(fromFile.Encode()); err != nil || got != file {
		t.Errorf("the file opens as %s, %v", got, err)
	}
	fromLink, err := FromFragment(fixture(t, "v2.link"))
	if got := string(fromLink.Encode()); err != nil || got != file {
		t.Errorf("the link opens as %s, %v", got, err)
	}
	lessons, err := DecodeBackup([]byte(fixture(t, "backup-v1.json")))
	if err != nil || len(lessons) != 2 || string(lessons[1].Encode()) != file {
		t.Errorf("the backup opens as %d lessons, %v", len(lessons), err)
	}
	if handout := string(fromFile.Handout().Encode()); regexp.MustCompile("answers|draft|removed|pupil").MatchString(handout) {
		t.Errorf("a handout holds private work: %s", handout)
	}
}

func TestNoLinkWithOneCharacterChangedOrLostOpens(t *testing.T) {
	link := fixture(t, "v2.link")
	for i := range link {
		for _, other := range []string{"", "A", "b", "1", "_", "."} {
			damaged := link[:i] + other + link[i+1:]
			if _, err := FromFragment(damaged); err == nil && damaged != link {
				t.Errorf("the link opens with %q at %d", other, i)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	link := fixture(t, "v1.link")
	changed := func(old, replacement string) string {
		return pack([]byte(strings.Replace(fixture(t, "v1.lacuna.json"), old, replacement, 1)))
	}
	for name, c := range map[string]struct {
		fragment string
		want     error
	}{
		"not a link":        {"100%", ErrForeign},
		"other JSON":        {pack([]byte(`[1]`)), ErrForeign},
		"cut short":         {link[:len(link)-20], ErrDamaged},
		"newer link":        {"v99" + link[2:], ErrNewer},
		"newer file":        {changed(`"version":1,"title":"Relatives"`, `"version":99,"title":[]`), ErrNewer},
		"unknown notation":  {changed("textbook", "x-bar"), ErrDamaged},
		"broken tree":       {changed("(. .)", "(. ."), ErrDamaged},
		"vast tree":         {changed("(. .)", strings.Repeat("(. .)", maxNodes)), ErrDamaged},
		"missing node":      {changed("[5]", "[99]"), ErrDamaged},
		"stray correction":  {changed(`"end":2`, `"end":9`), errOutside},
		"the same, no tree": {changed(`"Later"}`, `"Later","constraints":[{"start":-1,"end":1}]}`), errOutside},
		"too large":         {pack(bytes.Repeat([]byte(" "), MaxBytes+1)), ErrTooLarge},
	} {
		if _, err := FromFragment(c.fragment); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}

// FuzzFromFragment also takes its input as what a link unpacks to, since few changes to a link survive inflating.
func FuzzFromFragment(f *testing.F) {
	f.Add(fixture(f, "v1.link"))
	f.Add(fixture(f, "v1.lacuna.json"))
	f.Fuzz(func(t *testing.T, input string) {
		l, err := FromFragment(input)
		if err != nil {
			l, err = Decode([]byte(input))
		}
		if err != nil {
			return
		}
		for _, s := range l.Sentences {
			notation.Tree(s.Analysis, l.View.Options(s.Folded))
			notation.Clauses(s.Analysis, l.View.Options(nil))
		}
		again, err := FromFragment(l.Fragment())
		if err != nil || again.Text != l.Text || len(again.Sentences) != len(l.Sentences) {
			t.Errorf("%s does not survive a link: %v", l.Encode(), err)
		}
	})
}
