// Package ud turns a tree into Universal Dependencies, and reads and writes their format, CoNLL-U.
// Start from [Write]. The conventions are those of the English Web Treebank.
package ud
