package tree

import "slices"

// A soundAlike is the word that another is often written for.
type soundAlike struct {
	meant string
	// shownBy accepts the tags that only the meant word can have. It is nil if a tag is not enough.
	shownBy func(Label) bool
}

func oneOf(tags ...Label) func(Label) bool {
	return func(tag Label) bool { return slices.Contains(tags, tag) }
}

// soundAlikes is keyed by the word as it is written.
var soundAlikes = map[string]soundAlike{
	"advice":  {"advise", nil},
	"are":     {"our", oneOf(PRPS)},
	"breath":  {"breathe", nil},
	"effect":  {"affect", nil},
	"except":  {"accept", nil},
	"here":    {"hear", Label.IsVerb},
	"loose":   {"lose", nil},
	"new":     {"knew", Label.IsVerb},
	"no":      {"know", Label.IsVerb},
	"of":      {"off", nil},
	"past":    {"passed", nil},
	"quite":   {"quiet", nil},
	"right":   {"write", nil},
	"their":   {"there", oneOf(EX, RB)},
	"then":    {"than", oneOf(IN)},
	"there":   {"their", oneOf(PRPS)},
	"threw":   {"through", oneOf(IN, RP, RB)},
	"through": {"threw", nil},
	"to":      {"too", oneOf(RB)},
	"weather": {"whether", oneOf(IN)},
	"were":    {"where", oneOf(WRB)},
	"where":   {"were", Label.IsVerb},
}

// Neighbours are the folded word before another and the label of what follows it, as far as they are known.
type Neighbours struct {
	Before string
	Next   Label
}

// SoundAlike returns the word for which a folded one is often written, or "". It also reports whether the tag can only be that
// word's, as "then" is a preposition only in "bigger then me".
func SoundAlike(word string, tag Label, n Neighbours) (other string, taggedSo bool) {
	alike := soundAlikes[word]
	// The "to" of "to and fro" and of "next to impossible" is an adverb too.
	return alike.meant, alike.shownBy != nil && alike.shownBy(tag) && (word != "to" || (n.Next == JJ || n.Next == RB) && n.Before != "next")
}

// Meant returns a word's [SoundAlike] if it is tagged so, and otherwise the word itself.
func Meant(word string, tag Label, n Neighbours) string {
	if other, taggedSo := SoundAlike(word, tag, n); taggedSo {
		return other
	}
	return word
}

// neighbours returns those of the word that is about to be added, while its parent is still being built.
func (t *Tree) neighbours(parent *Node, place int) (n Neighbours) {
	if len(t.Words) > 0 {
		n.Before = t.Words[len(t.Words)-1].Lower
	}
	if parent != nil && place+1 < len(parent.Source.Children) {
		n.Next = Label(parent.Source.Children[place+1].Label)
	}
	return n
}
