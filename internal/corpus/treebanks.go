package corpus

import (
	"bytes"
	_ "embed"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

type treebank int

const (
	masc treebank = iota
	craft
)

var (
	mascRelease  = release{"https://github.com/oanc/masc.git", "d0363fe147fab21147c1ab40aa7e20aa3fd14aaa"}
	craftRelease = release{"https://github.com/lhunter-lab/CRAFT.git", "2abe82b8bb8089448b84937d5f61d8c218011322"}
)

const craftFolder = "structural-annotation/treebank/penn"

// splits lists MASC's documents in byte order of their names, each with its part and its path in the repository.
//
//go:embed splits.tsv
var splits string

// MASC gives masc/train.mrg, dev.mrg and test.mrg. A local copy holds GENRE/DOCUMENT.mrg, as splits.tsv names them.
var MASC = Source{
	Name:     "masc",
	Local:    func(folder string) ([]File, error) { return splitMASC(folder, mascDocuments(), document.local) },
	Download: func(folder string) ([]File, error) { return downloadMASC(mascRelease, folder, mascDocuments()) },
}

// CRAFT gives craft/train.mrg. A local copy holds ARTICLE.tree.
var CRAFT = Source{
	Name:     "craft",
	Local:    joinCRAFT,
	Download: func(folder string) ([]File, error) { return downloadCRAFT(craftRelease, folder) },
}

type document struct{ part, name, path string }

func (d document) local() string     { return d.name }
func (d document) published() string { return d.path }

func mascDocuments() (documents []document) {
	for line := range strings.Lines(splits) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		if slices.Contains(parts, fields[0]) {
			documents = append(documents, document{fields[0], fields[1], fields[2]})
		}
	}
	return documents
}

func downloadMASC(r release, folder string, documents []document) ([]File, error) {
	var folders []string
	for _, d := range documents {
		folders = append(folders, path.Dir(d.path))
	}
	slices.Sort(folders)
	if err := r.checkOut(folder, slices.Compact(folders)...); err != nil {
		return nil, err
	}
	return splitMASC(folder, documents, document.published)
}

var parts = []string{"train", "dev", "test"}

// splitMASC leaves out of dev and test the sentences whose words also stand in train.
func splitMASC(folder string, documents []document, locate func(document) string) (files []File, err error) {
	inTrain := map[string]bool{}
	for _, part := range parts {
		out := new(bytes.Buffer)
		for _, d := range documents {
			if d.part != part {
				continue
			}
			trees, err := cleanDocument(filepath.Join(folder, filepath.FromSlash(locate(d))), masc)
			if err != nil {
				return nil, err
			}
			for _, tree := range trees {
				if part == "train" {
					inTrain[tree.text()] = true
				} else if inTrain[tree.text()] {
					continue
				}
				fmt.Fprintln(out, tree)
			}
		}
		files = append(files, File{"masc/" + part + ".mrg", out})
	}
	return files, nil
}

func downloadCRAFT(r release, folder string) ([]File, error) {
	if err := r.checkOut(folder, craftFolder); err != nil {
		return nil, err
	}
	return joinCRAFT(filepath.Join(folder, craftFolder))
}

func joinCRAFT(folder string) ([]File, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	out := new(bytes.Buffer)
	for _, entry := range entries {
		// macOS leaves a hidden ._NAME beside each file that it copies to another file system.
		if filepath.Ext(entry.Name()) != ".tree" || strings.HasPrefix(entry.Name(), ".") {
			continue
		}
		trees, err := cleanDocument(filepath.Join(folder, entry.Name()), craft)
		if err != nil {
			return nil, err
		}
		for _, tree := range trees {
			fmt.Fprintln(out, tree)
		}
	}
	if out.Len() == 0 {
		return nil, fmt.Errorf("%s holds no .tree files", folder)
	}
	return []File{{"craft/train.mrg", out}}, nil
}

func cleanDocument(name string, from treebank) ([]*node, error) {
	content, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	trees := slices.Collect(readTrees(string(content)))
	if len(trees) == 0 {
		return nil, fmt.Errorf("%s holds no trees in UTF-8", name)
	}
	return slices.DeleteFunc(trees, func(tree *node) bool { return !clean(tree, from) }), nil
}
