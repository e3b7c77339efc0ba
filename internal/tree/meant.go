package tree

// Meant returns the word that a folded one stands for if its tag can only be that of another which sounds alike, as "then" is a
// preposition only in "bigger then me". Otherwise it returns the word itself. Next is the label of what follows, if known.
func Meant(word string, tag, next Label) string {
	switch {
	case word == "then" && tag == IN:
		return "than"
	case word == "their" && (tag == EX || tag == RB):
		return "there"
	case word == "there" && tag == PRPS:
		return "their"
	case word == "are" && tag == PRPS:
		return "our"
	// The "to" of "to and fro" is an adverb too.
	case word == "to" && tag == RB && (next == JJ || next == RB):
		return "too"
	case word == "where" && tag.IsVerb():
		return "were"
	case word == "were" && tag == WRB:
		return "where"
	case word == "no" && tag.IsVerb():
		return "know"
	case word == "new" && tag.IsVerb():
		return "knew"
	case word == "here" && tag.IsVerb():
		return "hear"
	case word == "threw" && (tag == IN || tag == RP || tag == RB):
		return "through"
	case word == "weather" && tag == IN:
		return "whether"
	}
	return word
}

// labelAfter returns that of the next child, while the parent is still being built.
func labelAfter(parent *Node, place int) Label {
	if parent == nil || place+1 == len(parent.Source.Children) {
		return ""
	}
	return Label(parent.Source.Children[place+1].Label)
}
