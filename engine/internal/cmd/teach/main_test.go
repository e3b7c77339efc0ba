package main

import (
	"encoding/binary"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/lacuna/lacuna/engine/syntax"
)

func TestGapsHaveTheirPlacesAndKinds(t *testing.T) {
	tree, err := syntax.ParseTree("(S (NP-SBJ-1 (PRP It)) (VP (VBD was) (VP (VBN built) (NP (-NONE- *-1)) (S (NP-SBJ (-NONE- *PRO*)) (VP (TO to) (VP (VB last)))))))")
	if want := "3 NP:*+ 3 NP:*PRO*"; err != nil || strings.Join(gaps(tree), " ") != want {
		t.Errorf("got %v, %v; want %s", gaps(tree), err, want)
	}
}

func TestWrittenTextLosesWhatWasSeenAndEveryWordIsSpelt(t *testing.T) {
	work := folder(t.TempDir())
	for name, content := range map[string]string{
		seenFile: "heldout\n", "written/a.txt": "Held out! Cats nap.", "written/b.txt": "CATS nap? Zqxcats purr.", "dev.mrg": "(ROOT (X (-LRB- -LRB-)))\t\n",
	} {
		if err := work.write(name, []byte(content)); err != nil {
			t.Fatal(err)
		}
	}
	if err := run([]string{"spell", string(work), "../../../../modelpack/english/english.pack"}); err != nil {
		t.Fatal(err)
	}
	listed, _ := os.ReadFile(work.path("words.txt"))
	words := strings.Fields(string(listed))
	if want := []string{"(", ".", "Cats", "Zqxcats", "nap", "purr"}; !slices.Equal(words, want) {
		t.Fatalf("the words are %q, not %q", words, want)
	}
	content, _ := os.ReadFile(work.path("spellings"))
	rows := make([][3][13]int32, len(words))
	if size, err := binary.Decode(content, binary.LittleEndian, rows); err != nil || size != len(content) {
		t.Fatalf("%d bytes of spellings: %v", len(content), err)
	}
	const vector, kin, shape = 0, 1, 3
	cats, unknown := rows[2], rows[3]
	if cats[0][vector] < 0 || cats[2][vector] != cats[0][vector] || cats[2][shape] == cats[0][shape] {
		t.Errorf("in upper case, a word should keep its vector and change its shape: %v", cats)
	}
	if unknown[0][vector] != -1 || unknown[0][kin] != cats[0][vector] {
		t.Errorf("an unknown word should have the vector of its kin: %v", unknown)
	}
}
