package gallery

import "strings"

// XBarTopics are shown in the X-bar notation.
var XBarTopics = []Topic{
	{"X-bar structure", []Example{
		example("Complement or adjunct of a noun", "The teacher of history smiled.", "The teacher with red hair smiled."),
		example("Complement or adjunct of a verb", "She put the key in the drawer.", "She found the key after lunch."),
		example("A possessor is a specifier", "The girl's bicycle vanished."),
		example("Raising takes a TP, and control a CP", "Ann seems to know the answer.", "Ann hopes to know the answer."),
		example("ECM or object control", "We believe him to be honest.", "We persuaded him to be honest."),
	}},
	{"Head movement", []Example{
		example("T to C", "Tom will sing.", "Will Tom sing?"),
		example("V to T, past negation", "Sue has not finished.", "Sue will not have finished."),
		example("V to T to C", "Is the soup ready?"),
		example("Do-support", "Cats do not bark.", "Do cats bark?"),
		example("A complementiser blocks it", "What has he cooked?", "I wonder whether he has cooked."),
	}},
	{"Binding", []Example{
		example("Principles A and B", "Lucy admires herself.", "Lucy admires her."),
		example("C-command", "Lucy's brother admires himself."),
		example("The domain", "Max thinks that Paul hurt himself.", "Max believes himself to be clever."),
		example("Through PRO", "Nora tried to calm herself."),
		example("Principle C: co-index the two", "She said that Lucy was tired."),
	}},
	{"Islands", []Example{
		example("No island", "What do you think that Bill bought?"),
		example("A wh-island", "*What do you wonder whether Bill bought?"),
		example("An adjunct island", "*What did John leave because Mary bought?"),
		example("A complex NP island, given as a tree", complexNP),
		example("A subject island", "*Who did a picture of frighten you?"),
		example("A coordinate structure, and across the board", "*What did Bill cook and wash the dishes?", "What did Bill cook and eat?"),
	}},
	{"Ellipsis", []Example{
		example("A verb phrase, after a modal or “do”", "Ben can drive, but Lucy can't.", "Ben left, and Lucy did too."),
		example("After “to”", "I will sing if you want me to."),
		example("Sluicing", "Someone called, but I don't know who."),
	}},
}

// The models seldom look for a gap inside a noun's clause, so this one example comes with its tree.
const (
	complexNP     = "*What do you believe the claim that Bill bought?"
	complexNPTree = "(SBARQ (WHNP-1 (WP What)) (SQ (VBP do) (NP-SBJ (PRP you)) (VP (VB believe) (NP (DT the) (NN claim) " +
		"(SBAR (IN that) (S (NP-SBJ (NNP Bill)) (VP (VBD bought) (NP (-NONE- *T*-1)))))))) (. ?))"
)

// ForTheBox returns what the text box is given for some of the sentences of [XBarTopics].
func ForTheBox(sentences string) string {
	return strings.ReplaceAll(sentences, complexNP, complexNPTree)
}
