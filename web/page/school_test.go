package page_test

import (
	"bytes"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

const toldUs = "(S (NP-SBJ (PRP$ My) (NN aunt)) (VP (VBD told) (NP (PRP us)) (NP (DT a) (NN story))) (. .))"

func (u user) wantAccessible(name string) {
	u.t.Helper()
	for _, dark := range []bool{true, false} {
		u.Dark(dark)
		for _, fault := range u.Axe() {
			u.t.Errorf("%s (dark: %v): %s", name, dark, fault)
		}
	}
}

func TestASchoolLessonFromFirstVisitToMarks(t *testing.T) {
	u := start(t, toldUs)
	u.Viewport(360, 740)
	u.use("welcome", "school")
	u.use("diagram")
	u.want(".role.object", "indirect object")
	u.wantCount(".viewport", 0)
	u.wantTrue(`document.documentElement.scrollWidth <= innerWidth`)

	u.use("panel", "correct")
	u.click(`[data-act="pick"]:nth-child(2)`)
	u.want(`[data-act="pick"][aria-pressed="true"]`, "aunt")
	u.want(`[data-act="retag"] option:checked`, "noun")
	u.click(".role.object:last-child > small")
	u.choose("role", "object complement")
	u.want(".role.predicate", "story")
	u.wantAccessible("correcting")
	u.use("undo")

	u.use("dialog", "export")
	_, file := u.Download(func() { u.use("download", "diagram-png") })
	if picture, err := png.Decode(bytes.NewReader(file)); err != nil || picture.Bounds().Dx() < 600 {
		t.Errorf("the diagram's PNG: %v", err)
	}
	u.use("dialog", "")

	u.use("practise")
	u.use("mark-word", "subject 0")
	u.use("mark-word", "subject 1")
	u.use("guess", "subject 0 1")
	u.want(".verdict", "Right. The subject is “My aunt”")
	var paths []string
	for _, pupil := range []string{"=1+1", "Zoë"} {
		u.Fill(`[data-act="pupil"]`, pupil)
		name, file := u.Download(func() { u.use("save-hand-in") })
		paths = append(paths, filepath.Join(t.TempDir(), name))
		if err := os.WriteFile(paths[len(paths)-1], file, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	u.wantAccessible("practising")

	u.Do(chromedp.SetUploadFiles(chromedp.CSS("#file"), paths))
	u.Wait(`document.querySelectorAll(".mark-table tbody tr").length === 2`)
	u.wantTrue(`document.querySelector(".mark-table").clientHeight >= document.querySelector(".mark-table table").clientHeight`)
	u.wantAccessible("marks")
	if _, csv := u.Download(func() { u.use("save-marks") }); !strings.HasSuffix(string(csv), "'=1+1,1,2,1,\r\nZoë,1,2,1,\r\n") {
		t.Errorf("got %q", csv)
	}
}
