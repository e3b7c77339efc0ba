// Teach writes the files that data/teacher reads, into the folder WORK.
//
//	teach trees WORK PACK TREEBANK EXTRA TEXT [HELD-OUT...]
//	teach join  WORK TEXT LABELS
//	teach spell WORK PACK
//
// The first writes the trees of TREEBANK (train.mrg, dev.mrg and test.mrg) and of the file EXTRA, the sentences of
// TEXT/*.txt, and the network of PACK. The second runs labelled sentences together. The third splits WORK/written/*.txt,
// and tells how the network reads every word in WORK. A sentence is left out if it is a repeat, one of a tree,
// or a field of a line in a HELD-OUT file.
package main

import (
	"bytes"
	"errors"
	"log"
	"os"
	"path/filepath"

	"github.com/lacuna/lacuna/internal/tables"
	"github.com/lacuna/lacuna/modelpack"
)

func main() {
	log.SetFlags(0)
	if err := run(os.Args[1:]); err != nil {
		log.Fatal("teach: ", err)
	}
}

func run(args []string) error {
	switch {
	case len(args) >= 6 && args[0] == "trees":
		return folder(args[1]).prepare(args[2], args[3], args[4], args[5], args[6:])
	case len(args) == 4 && args[0] == "join":
		return folder(args[1]).join(args[2], args[3])
	case len(args) == 3 && args[0] == "spell":
		return folder(args[1]).spell(args[2])
	}
	return errors.New("usage: teach trees WORK PACK TREEBANK EXTRA TEXT [HELD-OUT...] | join WORK TEXT LABELS | spell WORK PACK")
}

// A folder is WORK.
type folder string

func (f folder) path(name string) string { return filepath.Join(string(f), name) }

func (f folder) write(name string, content []byte) error {
	return errors.Join(os.MkdirAll(filepath.Dir(f.path(name)), 0o777), os.WriteFile(f.path(name), content, 0o666))
}

func (f folder) writeLines(name string, lines []string) error {
	var out bytes.Buffer
	for _, line := range lines {
		out.WriteString(line + "\n")
	}
	return f.write(name, out.Bytes())
}

func readNetwork(pack string) (tables.Set, error) {
	content, err := os.ReadFile(pack)
	if err != nil {
		return nil, err
	}
	read, err := modelpack.Read(content)
	if err != nil {
		return nil, err
	}
	return read.Models.Parser, nil
}
