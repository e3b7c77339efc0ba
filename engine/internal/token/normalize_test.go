package token

import "testing"

func TestNormalize(t *testing.T) {
	for typed, want := range map[string]string{
		"Dog": "Dog", "n’t": "n't", "`s": "'s", "“": `"`, "``": `"`, "''": `"`, "’’": `"`, "`": "'", "»": `"`,
		"—": "--", "---": "--", "–": "-", "-": "-", "…": "...", "..": "...", ".": ".", "!!!": "!", "?!": "?", "？": "?",
		"-LRB-": "(", "f-LSB-x-RSB-": "f[x]", `1\/2`: "1/2", "£": "$", "ﬁrst": "first", "ｄｏｇ": "dog",
		"café": "cafe", "cafe\u0301": "cafe", "Łódź": "Lodz", "Dvořák": "Dvorak", "žÿÑőſ": "zyNos", "×": "×",
		"co\u00adop\u200beration": "cooperation", "\u0301": "\u0301", "": "",
	} {
		if got := Normalize(typed); got != want {
			t.Errorf("Normalize(%q) = %q, want %q", typed, got, want)
		}
	}
}
