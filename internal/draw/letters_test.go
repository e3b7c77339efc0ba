package draw

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/lacuna/lacuna/internal/notation"
)

func TestPdflatexCompilesAnyLetterWithNoPackageButForest(t *testing.T) {
	if err := exec.Command("kpsewhich", "forest.sty").Run(); err != nil || testing.Short() {
		t.Skip("needs pdflatex and the forest package")
	}
	v := treeView(t, "(S (`` «) (NN əʌθŋ) (NN 猫ʃ😀) (NN "+plainLetters[len("\u00a0"):]+") (NN "+t1Letters+") ('' »))", notation.Options{})
	dir := t.TempDir()
	document := `\documentclass{article}\usepackage{forest}\begin{document}` + Forest(v) + `\end{document}`
	cmd := exec.Command("pdflatex", "-halt-on-error", "-interaction=nonstopmode", "tree.tex")
	cmd.Dir = dir
	written := os.WriteFile(filepath.Join(dir, "tree.tex"), []byte(document), 0o666)
	if log, err := cmd.CombinedOutput(); errors.Join(written, err) != nil {
		t.Errorf("%v\n%s", errors.Join(written, err), log)
	}
}
