package tree

// SoundAlike returns the word for which a folded one is often written, or "". It also reports whether the tag can only be that
// word's, as "then" is a preposition only in "bigger then me". Next is the label of what follows, if known.
func SoundAlike(word string, tag, next Label) (other string, taggedSo bool) {
	switch word {
	case "then":
		return "than", tag == IN
	case "their":
		return "there", tag == EX || tag == RB
	case "there":
		return "their", tag == PRPS
	case "are":
		return "our", tag == PRPS
	case "to":
		// The "to" of "to and fro" is an adverb too.
		return "too", tag == RB && (next == JJ || next == RB)
	case "where":
		return "were", tag.IsVerb()
	case "were":
		return "where", tag == WRB
	case "no":
		return "know", tag.IsVerb()
	case "new":
		return "knew", tag.IsVerb()
	case "here":
		return "hear", tag.IsVerb()
	case "threw":
		return "through", tag == IN || tag == RP || tag == RB
	case "weather":
		return "whether", tag == IN
	}
	return "", false
}

// Meant returns a word's [SoundAlike] if it is tagged so, and otherwise the word itself.
func Meant(word string, tag, next Label) string {
	if other, taggedSo := SoundAlike(word, tag, next); taggedSo {
		return other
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
