package token

import "strings"

var (
	// soundAlikes are the possessives that are often written for "it's", "you're" and "they're".
	soundAlikes = listOf(`its your their`)
	// neverPossessed holds words that cannot follow a possessive.
	neverPossessed = listOf(`a an the my your his her our their me been because gonna not so too always at for from with raining snowing`)
	// afterForeignA makes one modifier with "a", as in "its a priori basis".
	afterForeignA = listOf(`priori posteriori fortiori cappella capella la`)
	// deeds often follow "I'll" and "let's", and name nothing that is ill or is let.
	deeds = listOf(`be go see do get have take tell try call come give make meet ask bring send show find wait stay play start say eat never always just`)
	// openers may stand before "let's", and are no subject of "lets".
	openers = listOf(`. ? ! , " so now ok okay`)
	// beforeSubjects open a clause. Elsewhere "their a" and "their with" are as often slips for "there".
	beforeSubjects = listOf(`. ? ! " and but because if when think thought know hope said`)
	// afterTheyAre holds those of neverPossessed that do not follow "there" either.
	afterTheyAre = listOf(`my your his her our the going gonna not so too always`)
)

// hiddenClitic returns the length of the clitic in a word that is spelt as another for want of its apostrophe, or 0.
// Only the words around it, from end on and before, tell which it is. The word's key is given as listed.
func (l *lexer) hiddenClitic(word, listed string, end int) int {
	if word != "Ill" && word != "Were" && !soundAlikes[listed] && listed != "lets" || !plain(word) {
		return 0
	}
	start := l.near(end).skip(end, IsSpace)
	next := l.letters(start)
	if after := l.char(start + len(next)); !startsLower(next) || !IsSpace(after) && !oneOf(".,!?", after) {
		return 0
	}
	switch previous := l.previous(); {
	case word == "Ill" && deeds.has(next):
		return len("ll")
	case word == "Were" && (next == "going" || next == "gonna") && isPredicate(next, l.wordAfter(start+len(next))):
		return len("re")
	case listed == "their" && (previous != "" && !beforeSubjects.has(previous) || !afterTheyAre.has(next)):
	case word == "Lets", word == "lets" && (previous == "" || openers.has(previous)) && deeds.has(next),
		soundAlikes[listed] && isPredicate(next, l.wordAfter(start+len(next))):
		return 1
	}
	return 0
}

// isPredicate accepts the two words after "its" in "its a cat" and "its going to rain", but not in "its tail is" or "its not coming".
func isPredicate(first, second string) bool {
	switch first {
	case "a":
		return !afterForeignA.has(second)
	case "not":
		return !strings.HasSuffix(second, "ing")
	case "so":
		return second != "called"
	case "going":
		return second == "to"
	}
	return neverPossessed.has(first)
}
