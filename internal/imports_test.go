// Package internal has only the test that holds the design's one-way flow.
package internal

import (
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
)

const (
	module = "github.com/lacuna/lacuna/"

	stages = "engine engine/internal/... engine/train modelpack/..."
	views  = "internal/notation/... internal/explain internal/school/... internal/ud internal/construction internal/edit internal/draw"
	page   = "web/... wasm/..."
)

// In the rules, a pattern names a package, or with /... those below it too.
var rules = []struct{ reason, packages, mayNotReach string }{
	{"the result types stand alone", "engine/syntax", "internal/tree internal/lexicon internal/grammar " + stages + " " + views + " " + page},
	{"the tree holds form alone", "internal/tree", "internal/lexicon internal/grammar " + stages + " " + views + " " + page},
	{"the lexicon knows words alone", "internal/lexicon", "internal/grammar " + stages + " " + views + " " + page},
	{"the grammar reads a tree, wherever it came from", "internal/grammar", stages + " " + views + " " + page},
	{"the engine shows nothing", stages, views + " " + page},
	{"a view needs neither the models nor the page", views, stages + " " + page},
	{"drawing knows no grammar", "internal/draw internal/notation/figure", "internal/tree internal/lexicon internal/grammar"},
	{"the page works before the engine has arrived", "web/... wasm/ui", stages},
}

func TestImportsFlowOneWay(t *testing.T) {
	imports := readImports(t)
	for _, rule := range rules {
		for pattern := range strings.FieldsSeq(rule.packages + " " + rule.mayNotReach) {
			if !slices.ContainsFunc(slices.Collect(maps.Keys(imports)), func(name string) bool { return matches(name, pattern) }) {
				t.Errorf("%s: there is no package %s", rule.reason, pattern)
			}
		}
		for name := range imports {
			if !matches(name, rule.packages) {
				continue
			}
			if route := routeTo(rule.mayNotReach, name, imports); route != nil {
				t.Errorf("%s, but %s", rule.reason, strings.Join(route, " imports "))
			}
		}
	}
}

func matches(name, patterns string) bool {
	return slices.ContainsFunc(strings.Fields(patterns), func(pattern string) bool {
		top, below := strings.CutSuffix(pattern, "/...")
		return name == top || below && strings.HasPrefix(name, top+"/")
	})
}

// routeTo returns a chain of imports from a package to one that matches, or nil.
func routeTo(patterns, from string, imports map[string][]string) []string {
	for _, next := range imports[from] {
		if matches(next, patterns) {
			return []string{from, next}
		}
		if route := routeTo(patterns, next, imports); route != nil {
			return append([]string{from}, route...)
		}
	}
	return nil
}

// readImports returns what each package of the module imports from it, under any build tags, its tests aside.
func readImports(t *testing.T) map[string][]string {
	imports := map[string][]string{}
	err := fs.WalkDir(os.DirFS(".."), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && (name == "build" || name == "dist" || name == ".git"):
			return fs.SkipDir
		case path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		file, err := parser.ParseFile(token.NewFileSet(), path.Join("..", name), nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		found := imports[path.Dir(name)]
		for _, spec := range file.Imports {
			if own, ok := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), module); ok && !slices.Contains(found, own) {
				found = append(found, own)
			}
		}
		imports[path.Dir(name)] = found
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return imports
}
