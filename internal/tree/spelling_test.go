package tree

import "testing"

func TestUnmarked(t *testing.T) {
	for word, want := range map[string]string{
		"_never_": "never", "_very": "very", "__not__": "not", "he_i": "he", "John_2": "John", "himself₁": "himself", "whoᵢ": "who",
		"__": "__", "first_name": "first_name", "I_B_M_": "I_B_M_", "CO₂": "CO₂", "₁": "₁", "4_1": "4_1",
	} {
		if got := Unmarked(word); got != want {
			t.Errorf("%s: got %s, want %s", word, got, want)
		}
	}
}

func TestFoldGivesOneFormHoweverAWordWasTyped(t *testing.T) {
	for word, want := range map[string]string{
		"n´t": "n't", "ʼVE": "'ve", "n`t": "n't", "ﬁnd": "find", "per\u00admit": "permit", "？": "?", "，": ",",
		"Café": "café", "``": "``", "\u00ad": "\u00ad", "£": "£",
	} {
		if got := Fold(word); got != want {
			t.Errorf("%s: got %s, want %s", word, got, want)
		}
	}
}
