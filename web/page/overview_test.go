package page_test

import "testing"

func TestAChapterGivesALessonOfItsRelativeClauses(t *testing.T) {
	u := start(t, "The film we watched was long. It rained. The man who called has left. The vase was broken.")
	u.use("dialog", "overview")
	u.want(".figures", "4 sentences")
	u.use("filter", "relative")
	u.want(".found mark", "we watched who called")
	u.use("measures")
	u.want(".ratios", "clauses per T-unit (C/T)1.50")
	for _, dark := range []bool{false, true} {
		u.Dark(dark)
		for _, fault := range u.Axe() {
			t.Errorf("dark: %v: %s", dark, fault)
		}
	}
	u.use("make-lesson")
	u.wantBox("The film we watched was long.\n\nThe man who called has left.")
	u.use("dialog", "lessons")
	u.want("h2.title", "Relative clauses")
	u.want("dialog", "4 sentences")
}
