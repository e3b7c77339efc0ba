package lexicon

import "testing"

func TestConjunctions(t *testing.T) {
	for _, c := range []struct {
		words, meaning string
		disguised      bool
	}{
		{"for fear", "purpose", true}, {"for fear that", "purpose", true}, {"for", "reason", false},
		{"as long as", "condition", false}, {"now that", "reason", true}, {"now", "", false}, {"form", "", false},
	} {
		if meaning, disguised := MeaningOfOpening(c.words+" it rains"), IsDisguisedConjunction(c.words); meaning != c.meaning || disguised != c.disguised {
			t.Errorf("%s: meaning %q, disguised %v", c.words, meaning, disguised)
		}
	}
}
