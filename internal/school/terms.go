package school

import (
	"cmp"
	"strings"

	"github.com/lacuna/lacuna/internal/tree"
)

// Terms are one country's names for things. The zero value is British, whose names the JSON keeps.
type Terms string

// The sets of terms. Saved lessons hold these values.
const (
	British  Terms = ""
	American Terms = "american"
)

func (t Terms) choose(british, american string) string {
	if t == American {
		return american
	}
	return british
}

// Main names a clause that could stand alone.
func (t Terms) Main() string { return t.choose("main clause", "independent clause") }

// Subordinate names a clause that could not.
func (t Terms) Subordinate() string { return t.choose("subordinate clause", "dependent clause") }

// Kind names a kind of clause.
func (t Terms) Kind(k Kind) string {
	switch k {
	case Main:
		return t.Main()
	case RelativeClause:
		return t.choose("relative clause", "adjective clause")
	case AdverbialClause:
		return t.choose("adverbial clause", "adverb clause")
	}
	return "noun clause"
}

// Clause names a clause, with its meaning if it has one.
func (t Terms) Clause(c *Clause) string {
	if c.Meaning == "" {
		return cmp.Or(c.aside, t.Kind(c.Kind))
	}
	return t.Kind(c.Kind) + " of " + c.Meaning
}

// Purpose names a purpose.
func (t Terms) Purpose(p Purpose) string {
	return t.choose(string(p), map[Purpose]string{
		Statement: "declarative", Question: "interrogative", Command: "imperative", Exclamation: "exclamatory",
	}[p])
}

// Type names a type of sentence.
func (t Terms) Type(kind Type) string {
	if kind == Fragment {
		return string(kind)
	}
	return string(kind) + " sentence"
}

// Tense names a tense.
func (t Terms) Tense(tense Tense) string {
	name := string(tense)
	if name == "modal simple" {
		return "modal verb"
	}
	if t != American {
		return name
	}
	if time, simple := strings.CutSuffix(name, " simple"); simple {
		return "simple " + time
	}
	return strings.Replace(name, "continuous", "progressive", 1)
}

// Role names a role, whatever fills it.
func (t Terms) Role(r Role) string {
	switch r {
	case SubjectComplement:
		return t.choose(string(r), "predicate nominative or adjective")
	case Adverbial:
		return t.choose(string(r), "adverb or adverb phrase")
	}
	return string(r)
}

// Part names a part. American terms go by what fills a role as well.
func (t Terms) Part(p Part) string {
	switch {
	case t != American:
	case p.Role == SubjectComplement && (p.Node.Is(tree.NP, tree.WHNP) || p.Node.IsClause()):
		return "predicate nominative"
	case p.Role == SubjectComplement:
		return "predicate adjective"
	case p.Role == Adverbial && p.End-p.Start == 1:
		return "adverb"
	case p.Role == Adverbial && p.Node.Is(tree.PP, tree.WHPP):
		return "prepositional phrase"
	case p.Role == Adverbial:
		return "modifier"
	}
	return string(p.Role)
}

// Phrase names a kind of phrase.
func (t Terms) Phrase(k PhraseKind) string {
	switch k {
	case ParticiplePhrase:
		return t.choose(string(k), "participial phrase")
	case IntroductoryWord:
		return t.choose("introductory word", "expletive")
	case QuestionTag:
		return t.choose(string(k), "tag question")
	}
	return string(k)
}

// Named names a phrase.
func (t Terms) Named(p Phrase) string {
	if p.Reduced {
		return t.Phrase(p.Kind) + " (reduced relative)"
	}
	return t.Phrase(p.Kind)
}

// Class names a word class.
func (t Terms) Class(c Class) string {
	if c == AuxiliaryVerb {
		return t.choose(string(c), "helping verb")
	}
	return string(c)
}

// WordClass names the classes as a whole.
func (t Terms) WordClass() string { return t.choose("word class", "part of speech") }

// FullStop names the mark that ends a statement.
func (t Terms) FullStop() string { return t.choose("full stop", "period") }
