package empty

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strconv"

	"github.com/lacuna/lacuna/engine/internal/arcgv"
	"github.com/lacuna/lacuna/engine/internal/arcgv/ordered"
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/tables"
)

// Tables returns the model in the form that [Load] reads.
func (m *Model) Tables() tables.Set {
	var set tables.Set
	set.PutInts("version", []int32{int32(m.version)})

	verbs := slices.Sorted(maps.Keys(m.verbs))
	var frames, more []byte
	for _, verb := range verbs {
		f := m.verbs[verb]
		frames = append(frames, byte((f.object*rates+f.twoObjects)*rates+f.clause))
		more = append(more, byte(f.alone*rates+f.raising))
	}
	set.PutStrings("verbs", verbs)
	set.PutBytes("frames", frames)
	set.PutBytes("frames.more", more)

	if m.version >= listed {
		members := slices.Sorted(maps.Keys(m.listings))
		classes := make([]int32, len(members))
		for i, word := range members {
			classes[i] = int32(m.listings[word])
		}
		set.PutStrings("listed.words", members)
		set.PutInts("listed.classes", classes)
	}

	var shapes, symbols []string
	for _, s := range m.shapes {
		shapes = append(shapes, s.String())
	}
	set.PutStrings("shapes", shapes)

	var questions []int32
	for _, p := range slices.SortedFunc(maps.Keys(m.patterns), comparePatterns) {
		symbols = append(symbols, p.host, p.left, p.right)
		questions = append(questions, int32(m.patterns[p]), int32(m.patterns[p]>>32))
	}
	set.PutStrings("patterns.symbols", symbols)
	set.PutInts("patterns.questions", questions)

	arcgv.Store(&set, m.atlas, m.classifiers)
	if m.published != nil {
		ordered.Store(&set, m.published)
	}
	return append(set, m.second.tables...)
}

func comparePatterns(p, q pattern) int {
	return cmp.Or(cmp.Compare(p.host, q.host), cmp.Compare(p.left, q.left), cmp.Compare(p.right, q.right))
}

// Load reads a model from its tables. It refuses tables that are damaged or whose features
// this build cannot compute.
func Load(set tables.Set) (*Model, error) {
	r := tables.NewReader(set)
	stored := r.Ints("version")
	if !r.Require("version", len(stored) == 1) {
		return nil, r.Err()
	}
	if stored[0] < 1 || stored[0] > int32(latest) {
		return nil, errors.New("the empty-node features are of version " + strconv.Itoa(int(stored[0])) +
			", and this program computes versions 1 to " + strconv.Itoa(int(latest)))
	}
	m := &Model{version: version(stored[0]), verbs: loadVerbs(r, version(stored[0])), shapes: loadShapes(r)}
	if m.version >= listed {
		m.listings = loadListings(r)
	}
	questions := int(firstShape) + len(m.shapes)
	r.Require("shapes", questions <= maxQuestions)
	m.patterns = loadPatterns(r, questions)
	m.atlas, m.classifiers = arcgv.Load(r)
	if slices.ContainsFunc(set, func(t tables.Table) bool { return t.Name == ordered.Table }) {
		m.published = ordered.Load(r)
		r.Require(ordered.Table, len(m.published) == m.questions() && m.version == identified)
	}
	if !r.Require("stumps.counts", len(m.classifiers)+len(m.published) == m.questions()) {
		return nil, r.Err()
	}
	if m.loadOpinion(r, set); r.Err() != nil {
		return nil, r.Err()
	}
	if m.version == worded {
		m.identify()
	}
	if err := m.checkFeatures(); err != nil {
		return nil, err
	}
	return m, nil
}

func loadVerbs(r *tables.Reader, v version) lexicon {
	words, frames := r.Strings("verbs"), r.Bytes("frames")
	more := make([]byte, len(words))
	if v >= extended {
		more = r.Bytes("frames.more")
	}
	if !r.Require("frames", len(frames) == len(words)) || !r.Require("frames.more", len(more) == len(words)) {
		return nil
	}
	verbs := make(lexicon, len(words))
	for i, word := range words {
		code := rate(frames[i])
		r.Require("frames", code < rates*rates*rates)
		verbs[word] = frame{code / rates / rates, code / rates % rates, code % rates, rate(more[i]) / rates, rate(more[i]) % rates}
		r.Require("frames.more", rate(more[i]) < rates*rates)
	}
	return verbs
}

func loadListings(r *tables.Reader) listings {
	members, classes := r.Strings("listed.words"), r.Ints("listed.classes")
	if !r.Require("listed.classes", len(classes) == len(members)) {
		return nil
	}
	loaded := make(listings, len(members))
	for i, word := range members {
		loaded[word] = listing(classes[i])
		r.Require("listed.classes", loaded[word]>>len(listedClasses) == 0)
	}
	return loaded
}

func loadShapes(r *tables.Reader) []*syntax.Node {
	var shapes []*syntax.Node
	for _, text := range r.Strings("shapes") {
		tree, err := syntax.ParseTree(text)
		if !r.Require("shapes", err == nil && len(tree.Children) == 1 && isShape(tree.Children[0])) {
			return nil
		}
		shapes = append(shapes, tree.Children[0])
	}
	return shapes
}

// isShape reports whether inserting n adds no word and no index, and gives each trace a phrase of its own.
func isShape(n *syntax.Node) bool {
	for below := range n.All() {
		if below.IsLeaf() && !below.IsEmpty() || below.Index != 0 || below.Gapping != 0 {
			return false
		}
	}
	return !n.IsLeaf() || !takesAntecedent(convert(n))
}

func loadPatterns(r *tables.Reader, questions int) patterns {
	symbols, halves := r.Strings("patterns.symbols"), r.Ints("patterns.questions")
	if !r.Require("patterns.questions", len(symbols)%3 == 0 && len(halves) == len(symbols)/3*2) {
		return nil
	}
	loaded := make(patterns, len(symbols)/3)
	for i := range len(symbols) / 3 {
		set := questionSet(uint32(halves[2*i])) | questionSet(uint32(halves[2*i+1]))<<32
		r.Require("patterns.questions", set>>questions == 0)
		loaded[pattern{symbols[3*i], symbols[3*i+1], symbols[3*i+2]}] = set
	}
	return loaded
}
