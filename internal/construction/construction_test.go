package construction

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/sample"
	"github.com/lacuna/lacuna/internal/seeded"
)

func read(t *testing.T, brackets string) (syntax.Sentence, *grammar.Record) {
	t.Helper()
	root, err := syntax.ParseTree(brackets)
	if err != nil {
		t.Fatal(err)
	}
	s := syntax.Sentence{Tree: root}
	r := grammar.Describe(&s)
	return s, r
}

const objectRelative = "(S (NP-SBJ (NP (DT The) (NN film)) (SBAR (WHNP-1 (-NONE- 0)) (S (NP-SBJ (PRP we)) (VP (VBD watched) (NP (-NONE- *T*-1)))))) (VP (VBD ended)) (. .))"

// Each row has all the matches of the Patterns in its tree, with their verbs.
func TestPatterns(t *testing.T) {
	for _, c := range []struct{ tree, want string }{
		{objectRelative, "relative: we watched (watch); object_relative: we watched (watch); zero_relative: we watched (watch)"},
		{"(NP (NP (NNS men)) (SBAR (WHNP-1 (WP who)) (S (NP-SBJ-2 (-NONE- *T*-1)) (VP (VBD were) (VP (VBN paid) (NP (-NONE- *-2)))))))",
			"passive: were paid (pay); relative: who were paid (pay); subject_relative: who were paid (pay)"},
		{"(S (S (NP-SBJ (PRP He)) (VP (VBD was) (VP (VBN held)))) (CC and) (S (NP-SBJ (NNS bags)) (VP (VBN searched))))",
			"passive: was held (hold); passive: searched (search); ellipsis: searched (search)"},
		{"(S (S (NP-SBJ (PRP He)) (VP (VBD was) (VP (VBN held)))) (CC but) (S (NP-SBJ (PRP I)) (VP (VBD was) (RB n't) (VP (-NONE- *?*)))))",
			"passive: was held (hold); ellipsis: was (be)"},
		{"(S (NP-SBJ-1 (PRP He)) (VP (VBD tried) (S (NP-SBJ (-NONE- *PRO*-1)) (VP (TO to) (VP (VB go) (-LRB- -LRB-) (ADVP (RB twice))))) (-RRB- -RRB-)))", "control: to go ( twice ) (try)"},
		{"(S (NP-SBJ (PRP We)) (VP (VBD read) (NP-TTL (NP (NNS Men)) (SBAR (WHNP-1 (WP Who)) (S (NP-SBJ (-NONE- *T*-1)) (VP (VBD Ran)))))))", ""},
		{"(NP (NP (NNS letters)) (VP (VBN sent) (NP (-NONE- *))))", "reduced_relative: sent (send)"},
		{"(NP (NP (NNS books)) (SBAR (WHNP-1 (-NONE- 0)) (S (NP-SBJ (-NONE- *PRO*)) (VP (TO to) (VP (VB read) (NP (-NONE- *T*-1)))))))", ""},
		{"(SINV (ADVP-PRD-TPC-1 (RB So)) (VP (VBP do) (ADVP-PRD (-NONE- *T*-1))) (NP-SBJ (PRP I)))", "ellipsis: do (do)"},
		{"(S (SBAR-ADV (IN As) (S (NP-SBJ (PRP you)) (VP (VBP know) (SBAR (-NONE- *?*))))) (NP-SBJ (PRP I)) (VP (VBD left)))", ""},
		{"(S (NP-SBJ (PRP I)) (VP (VBP think) (SBAR (-NONE- 0) (S (NP-SBJ (PRP she)) (VP (VBZ has) (VP (-NONE- *?*)))))))", "omitted_that: she has (think); ellipsis: has (have)"},
		{"(S (NP-SBJ (PRP I)) (VP (VBP think) (SBAR (IN that) (S (NP-SBJ (PRP she)) (VP (VBZ has) (VP (VBN left)))))))", ""},
		{"(SBARQ (WHNP-1 (WP Who)) (SQ (VBP do) (NP-SBJ (PRP you)) (VP (VB think) (SBAR (-NONE- 0) (S (NP-SBJ (-NONE- *T*-1)) (VP (VBD left)))))))", "wh_question: Who do you think left (think)"},
		{"(S (NP-SBJ-1 (PRP It)) (VP (VBD was) (VP (VBN paid) (PP-CLR (IN for) (NP (-NONE- *-1))))))", "passive: was paid (pay); stranded_preposition: for (pay)"},
		{"(S (NP-SBJ-1 (PRP She)) (VP (VBZ seems) (S (NP-SBJ-2 (-NONE- *-1)) (VP (TO to) (VP (VB try) (S (NP-SBJ (-NONE- *PRO*-2)) (VP (TO to) (VP (VB sing)))))))))",
			"raising: to try to sing (seem); control: to sing (try)"},
		{"(S (NP-SBJ-1 (PRP She)) (VP (VBZ has) (S (NP-SBJ (-NONE- *-1)) (VP (TO to) (VP (VB go))))))", ""},
		{"(S (NP-SBJ (NP (PRP It)) (S (-NONE- *EXP*-1))) (VP (VBZ is) (ADJP-PRD (JJ fun)) (S-1 (NP-SBJ (-NONE- *PRO*)) (VP (TO to) (VP (VB swim))))))", "extraposition: to swim (swim)"},
	} {
		s, r := read(t, c.tree)
		var got []string
		for _, pattern := range Patterns {
			for _, m := range pattern.Find(r) {
				_, words, _ := m.Cut(s)
				got = append(got, pattern.Name+": "+words+" ("+m.Verb+")")
			}
		}
		if strings.Join(got, "; ") != c.want {
			t.Errorf("%s\n got %s\nwant %s", s.Text, strings.Join(got, "; "), c.want)
		}
	}
}

func TestUnits(t *testing.T) {
	const left = "(S (NP-SBJ (PRP we)) (VP (VBD left)))"
	// The counts are of words, sentences, T-units, clauses, dependent clauses, complex T-units, coordinate phrases, complex nominals and verb phrases.
	for _, c := range []struct{ tree, want string }{
		{objectRelative, "5 1 1 2 1 1 0 1 2"},
		{"(S " + left + " (CC but) (S (SBAR-TMP (IN after) " + left + ") (NP-SBJ (PRP it)) (VP (VBD rained))))", "8 1 2 3 1 1 0 0 3"},
		{"(S (NP-SBJ (PRP We)) (VP (VP (VBD ate)) (CC and) (VP (VBD left))))", "4 1 1 1 0 0 1 0 1"},
		{"(S (S-NOM-SBJ (NP-SBJ (-NONE- *PRO*)) (VP (VBG Swimming))) (VP (VBZ is) (RB n't) (ADJP-PRD (RB well) (HYPH -) (VBN liked))))", "4 1 1 1 0 0 0 1 2"},
		{"(S (NP-SBJ (PRP It)) (PRN (S (NP-SBJ (PRP I)) (VP (VBP fear)))) (VP (VBD rained)))", "4 1 1 2 0 0 0 0 2"},
		{"(SQ " + left + " (, ,) (SQ (VBD did) (RB n't) (NP-SBJ (PRP we))) (. ?))", "5 1 1 2 0 0 0 0 2"},
		{"(S-IMP (NP-SBJ (-NONE- *PRO*)) (VP (VB Go)) (. !))", "1 1 1 1 0 0 0 0 1"},
		{"(FRAG (SBAR (IN Because) " + left + ") (. .))", "3 1 1 1 1 1 0 0 1"},
		{"(NP (PRP$ My) (NN holiday))", "2 1 0 0 0 0 0 0 0"},
	} {
		s, r := read(t, c.tree)
		if got := strings.Join(Count(r).Row("")[1:3+len(Units)], " "); got != c.want {
			t.Errorf("%s: got %s, want %s", s.Text, got, c.want)
		}
	}
}

func TestARowHasItsRatios(t *testing.T) {
	_, r := read(t, objectRelative)
	var total Tally
	empty := total.Row("")
	total.Add(Count(r))
	total.Add(Count(r))
	for column, want := range map[string]string{"words": "10", "filler_gap_distance": "2.0000", "words_per_clause": "2.5000", "dependent_clauses_per_clause": "0.5000"} {
		if got := total.Row("")[slices.Index(Header(), column)]; got != want {
			t.Errorf("%s is %s, want %s", column, got, want)
		}
	}
	if last := empty[len(empty)-1]; last != "" {
		t.Errorf("with nothing to divide by, a ratio is %q", last)
	}
}

func TestMatchesLieWithinAnyTree(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		r := grammar.Read(sample.Tree(t))
		tally := Count(r)
		for _, c := range All {
			for _, m := range c.Find(r) {
				if m.Start < 0 || m.End <= m.Start || m.End > len(r.Words) {
					t.Fatalf("%s has the match %+v", c.Name, m)
				}
			}
		}
		if tally.Of(dependentClause) > tally.Of(finiteClause) || tally.Of(complexTUnit) > tally.Of(tUnit) {
			t.Fatalf("the counts are %v", tally.Row(""))
		}
	})
}
