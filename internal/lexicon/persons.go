package lexicon

import "slices"

// A Person is what the forms of one personal pronoun have in common.
type Person int

// The persons. Those from Masculine on are third persons.
const (
	NoPerson Person = iota
	Speaker
	Speakers
	Hearer
	Masculine
	Feminine
	Neuter
	ThirdPlural
	Generic
)

var pronounForms = [...][]string{
	Speaker:     {"i", "me", "my", "myself"},
	Speakers:    {"we", "us", "our", "ourselves"},
	Hearer:      {"you", "your", "yourself", "yourselves"},
	Masculine:   {"he", "him", "his", "himself"},
	Feminine:    {"she", "her", "herself"},
	Neuter:      {"it", "its", "itself"},
	ThirdPlural: {"they", "them", "their", "themselves", "themself"},
	Generic:     {"one", "oneself"},
}

// PersonOf returns the person of a pronoun in lower case, and NoPerson for any other word.
func PersonOf(word string) Person {
	return Person(max(0, slices.IndexFunc(pronounForms[:], func(forms []string) bool { return slices.Contains(forms, word) })))
}

// IsThird reports whether a noun could name the same as a pronoun of this person.
func (p Person) IsThird() bool { return p >= Masculine }
