package empty

import (
	"slices"
	"strings"
)

// A rate says how often a verb takes a complement.
type rate uint8

const (
	unknown rate = iota
	never
	seldom
	sometimes
	often
	mostly
	rates
)

// A frame is what the training trees show of a verb's complements.
type frame struct {
	object, twoObjects, clause rate
	// alone is how often it has no complement, and raising how often the silent subject of its infinitive is a *.
	alone, raising rate
}

// A lexicon has the frame of each verb, under its base form.
type lexicon map[string]frame

// minVerbCount is how often a verb must occur for its frame to be trusted.
const minVerbCount = 3

// learnVerbs counts complements in gold trees, where a passive or a gap still shows its object.
func learnVerbs(trees []*node) lexicon {
	bases := lexicon{}
	for _, tree := range trees {
		tree.each(func(n *node) {
			if n.is("VB", "VBP") && strings.Trim(n.word, "abcdefghijklmnopqrstuvwxyz") == "" && !strings.Contains(n.word, "\n") {
				bases[n.word] = frame{}
			}
		})
	}
	type tally struct{ uses, object, twoObjects, clause, alone, infinitives, raising int }
	tallies := map[string]tally{}
	for _, tree := range trees {
		tree.each(func(n *node) {
			verb := n.verb()
			if !n.is("VP") || verb == nil || n.child("VP") != nil || verb.is("MD", "TO") {
				return
			}
			lemma := bases.lemma(verb)
			t := tallies[lemma]
			t.uses++
			objects := n.objects()
			t.object += min(objects, 1)
			t.twoObjects += min(objects/2, 1)
			clause := n.complementClause()
			switch {
			case clause != nil:
				t.clause++
			case objects == 0 && !slices.ContainsFunc(n.children, func(c *node) bool { return c.has("PRD", "CLR") }):
				t.alone++
			}
			if clause.is("S") && clause.subject() != nil && clause.subject().silent() {
				t.infinitives++
				if clause.subject().head.kind == moved {
					t.raising++
				}
			}
			tallies[lemma] = t
		})
	}
	verbs := lexicon{}
	for lemma, t := range tallies {
		if t.uses >= minVerbCount && !strings.Contains(lemma, "\n") {
			f := frame{rateOf(t.object, t.uses), rateOf(t.twoObjects, t.uses), rateOf(t.clause, t.uses), rateOf(t.alone, t.uses), unknown}
			if t.infinitives >= minVerbCount {
				f.raising = rateOf(t.raising, t.infinitives)
			}
			verbs[lemma] = f
		}
	}
	return verbs
}

func rateOf(count, uses int) rate {
	r := never
	for _, percent := range [...]int{4, 20, 50, 80} {
		if 100*count > percent*uses {
			r++
		}
	}
	return r
}

// endings pairs each regular ending with what the base has in its place.
var endings = [...][2]string{{"ies", "y"}, {"s", ""}, {"es", ""}, {"ied", "y"}, {"ed", "e"}, {"ed", ""}, {"ing", "e"}, {"ing", ""}}

// lemma returns the base of a verb if the lexicon has it, and otherwise the word.
func (l lexicon) lemma(verb *node) string {
	if verb.is("MD", "TO") {
		return verb.word
	}
	if base, ok := irregular[verb.word]; ok {
		return base
	}
	for _, ending := range endings {
		stem, ok := strings.CutSuffix(verb.word, ending[0])
		if !ok || len(stem) < 2 || ending[0] == "ed" && strings.HasSuffix(stem, "e") && verb.is("VB", "VBP") {
			continue
		}
		if _, ok := l[stem+ending[1]]; ok {
			return stem + ending[1]
		}
		if last := len(stem) - 1; ending[1] == "" && stem[last] == stem[last-1] {
			if _, ok := l[stem[:last]]; ok {
				return stem[:last]
			}
		}
	}
	return verb.word
}

// annotate gives each word its lemma and each node the symbol that patterns match.
func (l lexicon) annotate(n *node) {
	for _, c := range n.children {
		l.annotate(c)
	}
	n.lemma, n.symbol = n.word, n.label
	switch {
	case n.isVerb():
		n.lemma = l.lemma(n)
		n.frame = l[n.lemma]
		n.symbol = retag(n)
	case n.word == "it" || n.is("NP") && n.end == n.start+1 && n.head.word == "it":
		n.symbol = "it"
	case n.is("NN", "NNS", "NNP", "NNPS"):
		n.symbol = "N"
	case n.is("VP"):
		n.symbol = n.form() + " VP"
	}
}

// retag is the paper's preprocessing: AX for an auxiliary and Vt for a transitive verb. Participles stay apart,
// since they alone can be passive.
func retag(verb *node) string {
	switch {
	case verb.isAuxiliary():
		return "AX"
	case verb.is("VBN"):
		return "VBN"
	case verb.frame.object >= often:
		return "Vt"
	}
	return "V"
}

func (n *node) isAuxiliary() bool {
	return n.is("MD", "TO") || n.lemma == "be" || (n.lemma == "have" || n.lemma == "do") && n.word != "done"
}
