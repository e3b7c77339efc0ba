package parser

import (
	"strings"

	"github.com/lacuna/lacuna/engine/internal/kernel"
	words "github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// MayBeVerb reports whether a word is the base form of a verb: one that is listed, or whose -ed and -ing forms have vectors.
func (m *Model) MayBeVerb(word string) bool {
	stem := strings.TrimSuffix(word, "e")
	if n := len(word); n > 2 && !isVowel(word[n-1]) && isVowel(word[n-2]) && !isVowel(word[n-3]) && !strings.Contains("wxy", word[n-1:]) {
		// "cared" and "caring" are no forms of "car".
		stem = word + word[n-1:]
	}
	_, past := m.lexicon.words.ids[stem+"ed"]
	_, gerund := m.lexicon.words.ids[stem+"ing"]
	return words.IsVerb(word) || words.NounVerbs.Has(word) || past && gerund
}

func isVowel(letter byte) bool { return strings.IndexByte("aeiou", letter) >= 0 }

// MayBeNoun reports whether the network gives a word a fair chance of being a noun where either class could stand.
func (m *Model) MayBeNoun(word string) bool {
	const fair = 0.02
	if words.NounVerbs.Has(words.Lemma(word, tree.NNS)) {
		return true
	}
	p := newPass(m.net)
	p.batch.arrange(m.lexicon.read(Sentence{Words: []string{word}}))
	p.encode(Dropout{}, nil)
	p.focus(0)
	odds := p.tags.Row(1)[:len(m.labels.tags.names)]
	kernel.Softmax(odds)
	var chance float32
	for i, tag := range m.labels.tags.names {
		if strings.HasPrefix(tag, "NN") {
			chance += odds[i]
		}
	}
	return chance > fair
}
