package parser

import (
	"slices"
	"strings"
	"testing"
)

func TestAnUnknownWordBorrowsTheVectorOfItsKin(t *testing.T) {
	known := strings.Fields("immune auto internal bonus pre feb up the")
	l := &lexicon{words: newVocabulary(known), vectors: []byte{1, 2, 3, 4, 5, 6, 7, 8}, width: 1, features: newVocabulary(slices.Clone(kinFeatures))}
	for _, row := range []struct{ word, kin, features string }{
		{"Immune", "immune", ""},
		{"pre-bonus", "bonus", "k part"},
		{"internal-up", "up", "k part"},
		{"autoimmune", "immune", "k far,k end"},
		{"internalize", "internal", "k start"},
		{"Feb.", "feb", "k start"},
		{"theropod", "", ""},
		{"é" + strings.Repeat("x", 5000), "", ""},
	} {
		w := l.read(Sentence{Words: []string{row.word}})[1]
		var names []string
		for _, feature := range w.features {
			names = append(names, l.features.names[feature])
		}
		if !slices.Equal(w.vector, l.vector(row.kin)) || strings.Join(names, ",") != row.features {
			t.Errorf("%.20s has the vector %v and the features %q", row.word, w.vector, names)
		}
	}
	l.features = newVocabulary(nil)
	if w := l.read(Sentence{Words: []string{"autoimmune"}})[1]; w.vector != nil {
		t.Error("a network that has not learned of kin is given a borrowed vector")
	}
}
