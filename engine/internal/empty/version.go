package empty

import (
	_ "embed"
	"fmt"
	"strings"
)

// A version names a feature set, with the sites, candidates and rules that go with it. A model is always
// run as the version that trained it, so a released pack goes on scoring as it did.
type version int32

const (
	// worded packs name their features by the wording of their day, which version1.tsv keeps.
	worded version = iota + 1
	// identified is the same set, stored by identifier.
	identified
	// extended adds the signs of displacement, parasitic gaps, gapping and sluicing.
	extended
	// listed adds the lexicon's classes of words, and signs for trees without function tags.
	listed
	// seconded adds the second opinion, a question's subject as a controller, and rules for commands, conceded phrases and false gaps.
	seconded
	// spelledOut reads a contraction as its full word, and has rules for comparisons, parted phrases, sums, stranded auxiliaries,
	// uncontrolled adjuncts and what a wh-phrase leaves behind.
	spelledOut

	latest = spelledOut
)

//go:embed version1.tsv
var version1 string

// identify turns a worded model into an identified one.
func (m *Model) identify() {
	roles, values := map[string]string{}, map[string]string{}
	for line := range strings.Lines(version1) {
		id, name, _ := strings.Cut(strings.TrimSpace(line), "\t")
		if strings.HasPrefix(id, termMark) {
			values[name] = id
		} else {
			roles[name] = id
		}
	}
	// Outlines and patterns have terms inside them.
	inside := []string{"with no subject", noSubject}
	for name, id := range values {
		switch id {
		case finite, infinitive, bare, gerund, participle, verbless:
			inside = append(inside, name+" VP", id+" VP")
		case inParenthesis, afterLonePhrase, beforeShared:
			inside = append(inside, name, id)
		}
	}
	replacer := strings.NewReplacer(inside...)
	value := func(name string) string {
		if id, ok := values[name]; ok {
			return id
		}
		return replacer.Replace(name)
	}
	m.atlas.Rename(func(role, name string) (string, string) {
		if id, ok := roles[role]; ok {
			role = id
		}
		switch {
		// These are spelled like counts.
		case feature(role) == ofLength && name == "1":
			return role, lengths[0]
		case feature(role) == silentAs, feature(role) == emptyKind:
			return role, name
		}
		return role, value(name)
	})
	renamed := make(patterns, len(m.patterns))
	for p, questions := range m.patterns {
		renamed[pattern{value(p.host), value(p.left), value(p.right)}] = questions
	}
	m.patterns, m.version = renamed, identified
}

// checkFeatures refuses a model that asks for something which no context of this build can hold.
func (m *Model) checkFeatures() error {
	var values []string
	for role, value := range m.atlas.Labels() {
		if _, known := wording[role]; !known {
			return unknownFeature(role)
		}
		values = append(values, value)
	}
	for p := range m.patterns {
		values = append(values, p.host, p.left, p.right)
	}
	for _, value := range values {
		for field := range strings.FieldsSeq(value) {
			if _, known := wording[field]; !known && isTerm(value, field) {
				return unknownFeature(field)
			}
		}
	}
	return nil
}

func unknownFeature(id string) error {
	return fmt.Errorf("it uses the feature %q, which this program cannot compute", id)
}
