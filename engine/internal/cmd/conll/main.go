// Command conll prints Tables 1 and 2 of Carreras and Màrquez (2001) with Lacuna's figures beside them.
//
//	conll DIR PACK
//
// DIR holds the CoNLL-2001 files train3, testa3, testb3 and testb3.org, and PACK is what
// "lacuna train --from conll" made of train3. It lives under engine because the public API
// gives neither the size of a training problem nor part 2 without S-points.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/lacuna/lacuna/engine/internal/clause"
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/modelpack"
)

func main() {
	if err := run(os.Args[1:], os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "conll:", err)
		os.Exit(1)
	}
}

func run(args []string, out io.Writer) error {
	if len(args) != 2 {
		return errors.New("usage: conll DIR PACK")
	}
	model, err := loadSplitter(args[1])
	if err != nil {
		return err
	}
	corpus := map[string][]clause.Sentence{}
	for _, name := range []string{trainFile, devFile, originalTestFile, testFile} {
		if corpus[name], err = readColumns(filepath.Join(args[0], name)); err != nil {
			return err
		}
	}
	_, err = io.WriteString(out, dimensionsTable(corpus[trainFile])+"\n"+resultsTable(model, corpus))
	return err
}

func loadSplitter(name string) (*clause.Model, error) {
	data, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	pack, err := modelpack.Read(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	model, err := clause.Load(pack.Models.Clauses)
	if err != nil {
		return nil, fmt.Errorf("%s: its clause splitter: %w", name, err)
	}
	return model, nil
}

func readColumns(name string) (sentences []clause.Sentence, err error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	clauses := 0
	for s, err := range syntax.ReadColumns(file) {
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		sentences = append(sentences, clause.FromTokens(s))
		clauses += len(s.Clauses)
	}
	if clauses == 0 {
		return nil, fmt.Errorf("%s: there is no fourth column with clause tags", name)
	}
	return sentences, nil
}
