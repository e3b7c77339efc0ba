// Package gallery lists example sentences by construction. It holds no analyses: examples are parsed like any input.
package gallery

// Opening is the text that a first visit starts with.
const Opening = "We tried to find the book you wanted."

// A Topic is a construction.
type Topic struct {
	Name     string
	Examples []Example
}

// An Example is a sentence or a minimal pair, and what to look for in it.
type Example struct {
	Point     string
	Sentences []string
}

func example(point string, sentences ...string) Example { return Example{point, sentences} }

// Topics are in the order in which a course might meet them.
var Topics = []Topic{
	{"Clauses", []Example{
		example("Coordinate or subordinate", "It rained and we stayed at home.", "We stayed at home because it rained."),
		example("With and without “that”", "I know that she is right.", "I know she is right."),
		example("An understood subject", "Open the window."),
	}},
	{"Relative clauses", []Example{
		example("Subject or object gap", "The dog that bit the man ran away.", "The dog that the man found ran away."),
		example("With and without a pronoun", "The song which they sang was sad.", "The song they sang was sad."),
		example("Restrictive or not", "The students who worked hard passed.", "The students, who worked hard, passed."),
		example("Full or reduced", "The bridge that was built by the Romans still stands.", "The bridge built by the Romans still stands."),
	}},
	{"Questions", []Example{
		example("Subject or object", "Who called Maria?", "Who did Maria call?"),
		example("Direct or embedded", "What did he cook?", "I wonder what he cooked."),
		example("Preposition stranded or carried", "Which drawer did you put it in?", "In which drawer did you put it?"),
		example("Across a clause", "What do you think she wants?"),
	}},
	{"Passives", []Example{
		example("Active and passive", "A child found the keys.", "The keys were found by a child."),
		example("A chain of two gaps", "The painting seems to have been stolen."),
	}},
	{"Raising and control", []Example{
		example("Seem and try", "Anna seems to understand.", "Anna tries to understand."),
		example("Expect and persuade", "We expected Tom to sing.", "We persuaded Tom to sing."),
		example("Easy and eager", "John is easy to please.", "John is eager to please."),
	}},
	{"Ellipsis, extraposition and ambiguity", []Example{
		example("A missing verb phrase", "Ben can drive, but Lucy can't."),
		example("A subject moved to the end", "That he won is surprising.", "It is surprising that he won."),
		example("Two meanings: see Other readings", "I saw the man with the telescope."),
	}},
}
