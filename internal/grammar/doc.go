// Package grammar reads off a tree what a grammar class asks of it: what each phrase does, each clause's
// kind, verbs and parts, and what each empty node stands for. Start from [Read], whose [Record] every view shows.
//
// Function tags are used where a tree has them, and position and the lexicon where it does not. No function
// changes the tree that it is given, and any tree is allowed, whatever its labels and indices.
package grammar
