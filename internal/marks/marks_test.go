package marks

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/lacuna/lacuna/internal/seeded"
)

var tags = map[string]string{"(": "-LRB-", ")": "-RRB-", "“": "``", "”": "''", ",": ",", "w": "NN"}

func pair(tokens []string) Pairs {
	return Pair(len(tokens), func(place int) string { return tags[tokens[place]] })
}

func TestFit(t *testing.T) {
	for given, want := range map[string]string{
		"[ w ( w ] ) ,":         "[ w ( w ) ] ,",
		"[ w “ w ] , ” w":       "[ w “ w , ” ] w",
		"“ [ w ” w ]":           "[ “ w ” w ]",
		"[ w ( “ w ] ” )":       "[ w ( “ w ” ) ]",
		"[ “ w ] w ”":           "“ [ w ] w ”",
		"( w [ , ) w ]":         "( w , ) [ w ]",
		"“ w [ ” w “ ] w ”":     "“ w ” [ w ] “ w ”",
		"( [ w ] )":             "( [ w ] )",
		"[ w ( w ] w )":         "[ w ( w ] w )",
		"[ w ( w ] ”":           "[ w ( w ] ”",
		"( w [ ) ] w":           "( w [ ) ] w",
		"[ w ( w “ w ] ) w ” w": "[ w ( w “ w ) ] w ” w",
	} {
		tokens := strings.Fields(given)
		start, end := slices.Index(tokens, "["), slices.Index(tokens, "]")-1
		tokens = slices.DeleteFunc(tokens, func(token string) bool { return tags[token] == "" })
		start, end = pair(tokens).Fit(start, end)
		if got := strings.Join(slices.Insert(slices.Insert(tokens, end, "]"), start, "["), " "); got != want {
			t.Errorf("%s: got %s, want %s", given, got, want)
		}
	}
}

func TestFittedSpansKeepTheirWordsAndDoNotCross(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		tokens := rapid.SliceOfN(rapid.SampledFrom(strings.Fields("w w w ( ) “ ” ,")), 2, 14).Draw(t, "tokens")
		p := pair(tokens)
		type fitting struct{ start, end, from, to int }
		var all []fitting
		for start := range tokens {
			for end := start + 1; end <= len(tokens); end++ {
				from, to := p.Fit(start, end)
				words := func(i, j int) int { return strings.Count(strings.Join(tokens[i:j], ""), "w") }
				if words(0, from) != words(0, start) || words(0, to) != words(0, end) || from >= to {
					t.Fatalf("%d to %d became %d to %d", start, end, from, to)
				}
				if words(start, end) > 0 {
					all = append(all, fitting{start, end, from, to})
				}
			}
		}
		for _, a := range all {
			for _, b := range all {
				if a.end <= b.start && a.to > b.from || a.start <= b.start && b.end <= a.end && (a.from > b.from || b.to > a.to) {
					t.Fatalf("%+v and %+v came to cross", a, b)
				}
			}
		}
	})
}
