package token

import "strings"

var (
	// soundAlikes are the possessives that are often written for "it's" and "you're".
	soundAlikes = listOf(`its your`)
	// neverPossessed holds words that cannot follow a possessive.
	neverPossessed = listOf(`a an the my your his her our their me been because gonna not`)
	// afterForeignA makes one modifier with "a", as in "its a priori basis".
	afterForeignA = listOf(`priori posteriori fortiori cappella capella la`)
)

// hidesVerb accepts the first word of "its a cat" and "your not late", but not of "its tail" or "your not coming".
func (l *lexer) hidesVerb(word string, end int) bool {
	if !soundAlikes.has(word) || !plain(word) {
		return false
	}
	start := l.near(end).skip(end, IsSpace)
	next := l.letters(start)
	if !startsLower(next) || !neverPossessed.has(next) || !IsSpace(l.char(start+len(next))) {
		return false
	}
	third := l.wordAfter(start + len(next))
	return (next != "a" || !afterForeignA.has(third)) && (next != "not" || !strings.HasSuffix(third, "ing"))
}
