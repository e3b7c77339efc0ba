package empty

import (
	"iter"
	"slices"
)

// shapeIndex gives the question that asks about each shape, by the shape's brackets.
type shapeIndex map[string]question

// of returns the question whose answer at the site is yes, if there is one.
func (x shapeIndex) of(g gold, s site) (question, bool) {
	n := g.local[s]
	if n == nil {
		return 0, false
	}
	q, ok := x[shape(n).String()]
	return q, ok
}

// A surveyor is the decider that takes the census of patterns.
type surveyor struct {
	gold
	census
	shapes shapeIndex
}

func (v surveyor) fill(s site) {
	v.ask(s, firstShape)
	if q, ok := v.shapes.of(v.gold, s); ok {
		v.confirm(s, q)
	}
	v.gold.fill(s)
}

func (v surveyor) placeGaps(filler *node) {
	if len(v.gaps[filler]) == 0 {
		return
	}
	for _, s := range newScope(filler).sites {
		v.ask(s, gapQuestion(filler))
		if v.isGap(filler, s) {
			v.confirm(s, gapQuestion(filler))
		}
	}
	v.gold.placeGaps(filler)
}

// A teacher is the decider that gathers examples for each question.
type teacher struct {
	showing
	model   *Model
	shapes  shapeIndex
	context *context
	// learn takes the right answer to a question about the context that was built last.
	learn func(q question, answer bool)
}

func (t *teacher) teach(showings iter.Seq[showing], learn func(q question, answer bool)) {
	t.learn = func(q question, answer bool) {
		if t.teaches == nil || t.teaches(q, t.context.focus) {
			learn(q, answer)
		}
	}
	for t.showing = range showings {
		t.context.attend(t.root, t.parsed)
		decide(t.root, t, t.model.version)
	}
}

func (t *teacher) fill(s site) {
	if questions := t.model.patterns.match(s).shapeQuestions(); len(questions) > 0 {
		t.context.local(s)
		right, ok := t.shapes.of(t.gold, s)
		for _, q := range questions {
			t.learn(q, ok && q == right)
		}
	}
	t.gold.fill(s)
}

func (t *teacher) placeGaps(filler *node) {
	s, gaps := newScope(filler), t.gaps[filler]
	if !needsGap(filler) {
		t.context.fronted(s)
		t.learn(hasGap, len(gaps) > 0)
	}
	if len(gaps) == 0 {
		return
	}
	for _, at := range s.candidates(t.model.patterns) {
		t.context.gap(s, at)
		i := slices.IndexFunc(gaps, func(h hiddenGap) bool { return h.site == at })
		t.learn(gapQuestion(filler), i >= 0)
		if i >= 0 && !gaps[i].phrase.has("SBJ") {
			for j, function := range gapFunctions {
				t.learn(firstFunction+question(j), gaps[i].phrase.has(function))
			}
		}
	}
	t.gold.placeGaps(filler)
}

func (t *teacher) placeTrace(s stray) {
	for i, at := range s.origins {
		t.context.origin(s, i)
		t.learn(t.model.strayQuestion(), t.traces[s.node].site == at)
	}
	t.gold.placeTrace(s)
}

func (t *teacher) link(leaf *node) {
	if antecedent, linked := t.links[leaf]; linked && antecedent == nil {
		return
	}
	candidates := antecedents(leaf, t.model.version)
	for i, candidate := range candidates {
		t.context.link(leaf, candidates, i)
		t.learn(linkQuestion(leaf), candidate == t.links[leaf])
	}
	t.gold.link(leaf)
}
