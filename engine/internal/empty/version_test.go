package empty

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/lacuna/lacuna/internal/tables"
)

func TestLoadRefusesWhatItCannotCompute(t *testing.T) {
	for _, row := range []struct{ table, old, new, want string }{
		{"atlas.roles", string(siteHost), "site-of-the-future", `"site-of-the-future"`},
		{"atlas.values", infinitive, "@supine", `"@supine"`},
		{"patterns.symbols", infinitive, "@supine", `"@supine"`},
		{"version", string(rune(2 * latest)), string(rune(2 * 60)), "version 60"},
	} {
		set := smallModel().Tables()
		table := &set[slices.IndexFunc(set, func(t tables.Table) bool { return t.Name == row.table })]
		table.Data = bytes.ReplaceAll(table.Data, []byte(row.old), []byte(row.new))
		if _, err := Load(set); err == nil || !strings.Contains(err.Error(), row.want) {
			t.Errorf("%s with %q: error %v", row.table, row.new, err)
		}
	}
}

func TestRewordingChangesOnlyTheExplanation(t *testing.T) {
	tree := parse(t, "(S (NP (PRP It)) (VP (VBD was) (VP (VBN eaten))))")
	before := smallModel().Recover(tree, Options{Explain: true})
	original := wording
	defer func() { wording = original }()
	wording = map[string]string{}
	for id, words := range original {
		wording[id] = strings.ToUpper(words)
	}
	model, err := Load(smallModel().Tables())
	if err != nil {
		t.Fatal(err)
	}
	after := model.Recover(tree, Options{Explain: true})
	if !slices.Equal(before.Decisions, after.Decisions) || before.Insertions[0].Stumps[0].Text == after.Insertions[0].Stumps[0].Text {
		t.Errorf("before %+v\nafter %+v", before, after)
	}
}

func TestDecisionsSayWhereAndHowNarrowly(t *testing.T) {
	tree := parse(t, "(SBARQ (WHNP (WP What)) (SQ (VBD did) (NP (PRP she)) (VP (VB try) (S (VP (TO to) (VP (VB read)))))))")
	made := map[Outcome]int{}
	for _, d := range smallModel().Recover(tree, Options{}).Decisions {
		if d.Margin() <= 0 {
			t.Errorf("%+v lost its own vote", d)
		}
		made[d.Outcome] = d.Position
	}
	if made[Inserted] != 4 || made[Linked] != 4 || made[Placed] != 6 {
		t.Errorf("the positions are %v", made)
	}
}
