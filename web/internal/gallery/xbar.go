package gallery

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
	{"Raising and control", []Example{
		example("An expletive can be raised", "There seems to be a leak.", "It appears to be raining."),
		example("Adjectives", "Rita is likely to win.", "Rita is eager to win."),
		example("A passive keeps the meaning only under raising", "Tom seems to be admired by Sue.", "Tom wants to be admired by Sue."),
		example("Subject or object control", "Ann promised Bill to stay.", "Ann told Bill to stay."),
		example("Raising after a passive", "Max is believed to have left."),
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
		example("A complex NP island", "*What do you believe the claim that Bill bought?"),
		example("That-trace", "Who do you think left?", "*Who do you think that left?"),
		example("A subject island", "*Who did a picture of frighten you?"),
		example("A coordinate structure, and across the board", "*What did Bill cook and wash the dishes?", "What did Bill cook and eat?"),
	}},
	{"Ellipsis", []Example{
		example("A verb phrase, after a modal or “do”", "Ben can drive, but Lucy can't.", "Ben left, and Lucy did too."),
		example("After “to”", "I will sing if you want me to."),
		example("Sluicing", "Someone called, but I don't know who."),
	}},
}
