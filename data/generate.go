package data

import (
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
)

const (
	// start names the rules whose weights are numbers of trees.
	start = "sentence"
	seed  = 1
	// maxWords keeps to the length of classroom sentences.
	maxWords = 22
	// maxCalls abandons a derivation that recurses or backtracks without end.
	maxCalls = 400
	// maxTries, for each tree wanted, tells a start rule that cannot fill its quota.
	maxTries = 50
	// lowerCaseOdds leaves one sentence in so many without capitals, as people often type.
	lowerCaseOdds = 25
)

var vowelSound = regexp.MustCompile(`^([aeio]|u[^ns]|un[^i]|hour|honest)`)

// generate draws each start rule's quota of trees whose wording is not yet in seen.
func generate(g *templates, tags map[string]string, seen map[string]bool) ([]*syntax.Node, error) {
	var trees []*syntax.Node
	for _, r := range g.rules[start] {
		// A stream for each rule, so that adding a rule leaves the trees of the others alone.
		stream := fnv.New64a()
		fmt.Fprint(stream, r.bodies)
		random := rand.New(rand.NewPCG(seed, stream.Sum64()))
		for made, tries := 0, 0; made < r.weight; tries++ {
			if tries == maxTries*r.weight {
				return nil, fmt.Errorf("%s: only %d of %d trees could be made", r.place, made, r.weight)
			}
			d := derivation{templates: g, random: random}
			if !d.apply(r, nil) {
				continue
			}
			tree, err := readTree(string(d.text), tags)
			if err != nil {
				return nil, fmt.Errorf("%s: %w in %s", r.place, err, d.text)
			}
			words := tree.Words()
			spell(words, random.IntN(lowerCaseOdds) == 0)
			if key := wording(tree); len(words) <= maxWords && !seen[key] {
				seen[key] = true
				trees = append(trees, tree)
				made++
			}
		}
	}
	return trees, nil
}

// spell chooses between a and an, and puts a capital on the sentence and on each quotation,
// or takes all capitals away.
func spell(words []*syntax.Node, lowerCase bool) {
	for i, leaf := range words {
		if leaf.Word == "a" && i+1 < len(words) && vowelSound.MatchString(words[i+1].Word) {
			leaf.Word = "an"
		}
		if lowerCase {
			leaf.Word = strings.ToLower(leaf.Word)
		} else if i == 0 || words[i-1].Label == "``" {
			leaf.Word = strings.ToUpper(leaf.Word[:1]) + leaf.Word[1:]
		}
	}
}

// A derivation is one random walk through the templates. A feature is a *string that caller and
// callee share, empty until one of them settles it.
type derivation struct {
	*templates
	random *rand.Rand
	text   []byte
	calls  int
}

// call tries the rules that fit, in a random order by weight, until one succeeds.
func (d *derivation) call(name string, features []*string) bool {
	before := make([]string, len(features))
	for i, feature := range features {
		before[i] = *feature
	}
	var fitting []*rule
	total := 0
	for _, r := range d.rules[name] {
		if slices.EqualFunc(r.terms, before, func(t term, value string) bool { return value == "" || t.admits(value) }) {
			fitting = append(fitting, r)
			total += r.weight
		}
	}
	length := len(d.text)
	for d.calls++; total > 0 && d.calls < maxCalls; {
		i := 0
		for draw := d.random.IntN(total); draw >= fitting[i].weight; i++ {
			draw -= fitting[i].weight
		}
		if d.apply(fitting[i], features) {
			return true
		}
		d.text = d.text[:length]
		for j, feature := range features {
			*feature = before[j]
		}
		total -= fitting[i].weight
		fitting = slices.Delete(fitting, i, i+1)
	}
	return false
}

func (d *derivation) apply(r *rule, features []*string) bool {
	variables := map[string]*string{}
	for i, t := range r.terms {
		d.settle(t, features[i])
		variables[t.variable] = features[i]
	}
	for _, p := range r.bodies[d.random.IntN(len(r.bodies))] {
		if p.name == "" {
			d.text = append(d.text, p.text...)
			continue
		}
		given := make([]*string, len(p.terms))
		for i, t := range p.terms {
			if t.variable == "" || variables[t.variable] == nil {
				variables[t.variable] = new(string)
			}
			given[i] = variables[t.variable]
			d.settle(t, given[i])
			if !t.admits(*given[i]) {
				return false
			}
		}
		if !d.call(p.name, given) {
			return false
		}
	}
	return true
}

func (d *derivation) settle(t term, feature *string) {
	if *feature == "" && t.values != nil {
		*feature = t.values[d.random.IntN(len(t.values))]
	}
}
