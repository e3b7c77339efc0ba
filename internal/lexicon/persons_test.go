package lexicon

import "testing"

func TestPersonOf(t *testing.T) {
	for word, want := range map[string]Person{"i": Speaker, "us": Speakers, "herself": Feminine, "their": ThirdPlural, "owl": NoPerson, "": NoPerson} {
		if got := PersonOf(word); got != want {
			t.Errorf("%q: got %d, want %d", word, got, want)
		}
	}
}
