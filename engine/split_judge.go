package engine

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/lacuna/lacuna/engine/internal/parser"
	"github.com/lacuna/lacuna/engine/internal/token"
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

const (
	// commonWords is how many of the commonest words are never taken for abbreviations, and fullWords
	// how many a short one may stand for.
	commonWords, fullWords = 8000, 20000
	// mostVerdicts is more doubts than the page's longest text has, which is split again at each keystroke.
	mostVerdicts = 4096
)

// A judge settles the tokeniser's doubts with the parser: its vocabulary, and how it fares with
// the words on either side of a place, apart and together.
type judge struct {
	parser *parser.Model

	mutex    sync.Mutex
	verdicts map[token.Doubt]bool
}

func newJudge(model *parser.Model) token.Judge {
	if model == nil {
		return nil
	}
	return &judge{parser: model, verdicts: map[token.Doubt]bool{}}
}

func (j *judge) Knows(word string) bool {
	_, known := j.parser.Rank(word)
	return known
}

// Shortens takes a word's first letters, as in Amb., or some of them, as in Asst. and Ofc.
// It takes few that end in a vowel, as so many short names do.
func (j *judge) Shortens(word string) bool {
	const leastSaved = 3
	word = strings.ToLower(word)
	rank, known := j.parser.Rank(word)
	if known && rank < commonWords {
		return false
	}
	all := j.parser.Vocabulary()
	// A long start is seldom shared by chance.
	if len(word) <= leastSaved+1 {
		all = all[:min(len(all), fullWords)]
	}
	last := word[len(word)-1:]
	closed := !strings.Contains("aeiouy", last) || len(word) == 2
	return slices.ContainsFunc(all, func(full string) bool {
		if len(full) < len(word)+leastSaved || full[0] != word[0] || !holdsInOrder(full, word) {
			return false
		}
		keepsEnd := strings.HasSuffix(full, last) && strings.HasPrefix(full, word[:len(word)/2]) && !strings.Contains("aiou", last)
		return closed && strings.HasPrefix(full, word) || keepsEnd || !known && !strings.ContainsAny(word[1:], "aeiouy")
	})
}

func holdsInOrder(full, letters string) bool {
	for _, letter := range letters {
		var found bool
		if _, full, found = strings.Cut(full, string(letter)); !found {
			return false
		}
	}
	return true
}

func (j *judge) Ends(d token.Doubt) bool {
	j.mutex.Lock()
	ends, known := j.verdicts[d]
	j.mutex.Unlock()
	if known {
		return ends
	}
	ends = j.weigh(d)
	// The copies let go of the whole text.
	d.Before, d.Between, d.After = strings.Clone(d.Before), strings.Clone(d.Between), strings.Clone(d.After)
	j.mutex.Lock()
	defer j.mutex.Unlock()
	if len(j.verdicts) >= mostVerdicts {
		clear(j.verdicts)
	}
	j.verdicts[d] = ends
	return ends
}

// margin is the gain, or loss, in nats that overturns what the shape of the two sides suggests.
const margin = 1.5

func (j *judge) weigh(d token.Doubt) bool {
	after := j.try(d.After)
	if !after.isSentence() {
		return false
	}
	before := j.try(d.Before)
	// gain is how much more easily the two sides parse apart.
	gain := func() float32 { return j.try(d.Before+d.Between+d.After).strain - before.strain - after.strain }
	// "I think the U.S." and "Government should pay" would each pass for a sentence.
	complete := before.isSentence() && !before.reports()
	switch {
	case d.Kind == token.SharedStop && after.startsWithLongName():
		// "The U.S. Digital Service" is likelier than a new sentence.
		return complete && gain() > margin
	case d.Kind == token.ShortLine && (!before.isStatement() || after.startsPlainly()):
		return true
	case d.Kind == token.FullLine && !after.startsPlainly(), d.Kind == token.SharedStop && !before.isSentence():
		return false
	case d.Kind == token.RareWord && !complete && after.startsPlainly():
		// A title would have a name after it.
		return gain() > 0
	case complete, d.Kind == token.FullLine && !before.isSentence():
		return gain() > -margin
	}
	return gain() > margin
}

// A trial is the parse of some words as if they were a sentence.
type trial struct {
	top    *syntax.Node
	strain float32
}

func (j *judge) try(text string) trial {
	var words parser.Sentence
	for _, word := range token.Spell(text, token.Words(text, 0), j) {
		words.Words = append(words.Words, token.Normalize(word.Text))
	}
	// Only constraints can make scoring fail.
	chart, _ := j.parser.Score(words, nil)
	root := chart.Decode(nil)
	return trial{root.Children[0], chart.Strain(root)}
}

// isSentence takes "Bees sting", "Do they?" and "Run", but not "Army in 1990" or "waiting outside".
func (t trial) isSentence() bool {
	if !t.top.IsClause() || t.top.Label == "SBAR" {
		return false
	}
	for _, child := range t.top.Children {
		if t.top.Label != "S" || child.Label == "S" && (trial{top: child}).isSentence() && len(child.Children) > 1 {
			return true
		}
		if child.Label == "VP" {
			verb := slices.IndexFunc(child.Words(), func(w *syntax.Node) bool { return w.Label[0] == 'V' || w.Label == "MD" || w.Label == "TO" })
			return verb >= 0 && slices.Contains([]string{"VBD", "VBP", "VBZ", "MD", "VB"}, child.Words()[verb].Label)
		}
	}
	return false
}

func (t trial) isStatement() bool {
	return t.top.Label == "S" && t.isSentence() && slices.ContainsFunc(t.top.Children, func(n *syntax.Node) bool { return n.Has("SBJ") })
}

// reports is true if a verb that may take a clause has none yet.
func (t trial) reports() bool {
	for n := range t.top.All() {
		if n.Label != "VP" || slices.ContainsFunc(n.Children, holdsVerb) {
			continue
		}
		lemma := lexicon.Lemma(n.Children[0].Word, tree.Label(n.Children[0].Label))
		takesClause := lexicon.SayingVerbs.Has(lemma) || lexicon.ThinkingVerbs.Has(lemma) || lexicon.TellingVerbs.Has(lemma)
		if takesClause && (len(n.Children) == 1 || n.Children[1].Label == "NP" || n.Children[1].IsClause()) {
			return true
		}
	}
	return false
}

func holdsVerb(n *syntax.Node) bool {
	return n.IsClause() && slices.ContainsFunc(n.Words(), func(word *syntax.Node) bool { return tree.Label(word.Label).IsVerb() })
}

// startsWithLongName takes "Digital Service", but neither "Sarah" nor "Mr. Lee".
func (t trial) startsWithLongName() bool {
	words := t.top.Words()
	return len(words) > 1 && strings.HasPrefix(words[1].Label, "NNP") && !lexicon.Titles.Has(strings.ToLower(words[0].Word)) && !t.startsPlainly()
}

// startsPlainly reports whether the first word has a capital that it would lack in mid-sentence.
func (t trial) startsPlainly() bool {
	for _, word := range t.top.Words() {
		if first := []rune(word.Word)[0]; unicode.IsLetter(first) || unicode.IsDigit(first) {
			return unicode.IsUpper(first) && word.Word != "I" && !strings.HasPrefix(word.Label, "NNP")
		}
	}
	return false
}
