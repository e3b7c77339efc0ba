package empty

import "strings"

// wording has the words for each feature and term, by identifier.
var wording = map[string]string{}

// tell puts one node of a context into words.
func tell(role, value string) string {
	parts := []string{wording[role]}
	for field := range strings.FieldsSeq(value) {
		if isTerm(value, field) {
			field = wording[field]
		}
		parts = append(parts, field)
	}
	return strings.Join(parts, " ")
}

// isTerm reports whether a field of a value is the identifier of a term. A quoted word may look like one.
func isTerm(value, field string) bool {
	return !strings.HasPrefix(value, "“") && len(field) > 1 && strings.HasPrefix(field, termMark) && 'a' <= field[1] && field[1] <= 'z'
}
