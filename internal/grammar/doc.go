// Package grammar reads off a tree what a grammar class asks of it: heads, kinds of clause, subjects and
// objects, and what each empty node stands for. Start from [Describe].
//
// Function tags are used where a tree has them, and position where it does not. No function changes the
// tree that it is given, and any tree is allowed, whatever its labels and indices.
package grammar
