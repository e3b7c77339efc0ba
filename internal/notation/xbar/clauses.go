package xbar

import (
	"cmp"
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/tree"
)

// takesTP accepts the clauses of raising and ECM, and others whose subject needs Case from outside. The rest are CPs.
func takesTP(c *grammar.Clause) bool {
	for len(c.Conjuncts) > 0 {
		c = c.Conjuncts[0]
	}
	whole := c.Whole()
	return whole.Node.Is(tree.S) && !whole.Independent && !c.Finite && !c.IsGapped() &&
		(c.Link == grammar.Raising || c.Link == grammar.ECM || c.Kind == syntax.SmallClause || c.Subject.Overt() || c.Subject.IsGap(tree.Trace))
}

// An opening is what stands before the subject's TP: a wh-phrase, subordinating words, and anything around them.
type opening struct {
	outer, between, inner []*tree.Node
	specifier             *node
	markers               []*tree.Node
}

// clause builds a CP, or a TP if that is asked for and nothing needs a C.
func (d *deriver) clause(c *grammar.Clause, bare bool) *node {
	if c.Reduced {
		return d.reducedRelative(c)
	}
	var lead, tail []*tree.Node
	for n := c.Body; n != c.Node; n = n.Parent {
		lead, tail = slices.Concat(d.kept(n.Before()), lead), append(tail, d.kept(n.After())...)
	}
	kids := d.withLoneAuxiliaryOut(c, d.kept(c.Body.Children))
	conjuncts := d.conjunctsAmong(kids)
	clauses := len(conjuncts) > 1 && (conjuncts[0].IsClause() || conjuncts[0].Is(tree.FRAG))
	if c.Body.Is(tree.SBAR, tree.SBARQ) {
		// Without one body, the opening ends at the last wh-phrase or marker.
		end := 0
		for end < len(kids) && (kids[end].IsWh() || kids[end].IsLeaf() && !isConjunction(kids[end])) {
			end++
		}
		lead, kids = append(lead, kids[:end]...), kids[end:]
	}
	o := d.opening(lead)
	opened := o.specifier != nil || len(o.markers) > 0
	var made *node
	switch {
	case len(kids) == 0 || c.Body.Silent():
		made = elided(catT)
	case clauses && c.Body.Is(tree.S) && d.sharesAuxiliary(o, conjuncts):
		made = d.acrossTheBoard(kids, conjuncts, &o)
	case clauses && slices.Contains(kids, conjuncts[0]):
		made = d.coordinate(kids, conjuncts, func(n *tree.Node) *node {
			if inner := d.Clause(n); inner.Node == n {
				return d.made(n, d.clause(inner, bare || opened))
			}
			return d.phrase(n)
		})
	case d.invertedVerb(c, kids) != nil:
		made = d.inverted(c, kids, &o)
	default:
		for !opened && !bare && len(kids) > 1 && (isConjunction(kids[0]) || d.Role(kids[0]) == grammar.Interjection) {
			o.outer, kids = append(o.outer, kids[0]), kids[1:]
		}
		made = d.tensePhrase(c, kids, nil)
	}
	if c.Body != c.Node && made.isPhrase(catT) {
		d.made(c.Body, made)
	}
	made = leftOf(made, d.phrases(o.inner)...)
	if o.specifier != nil || len(o.markers) > 0 || !bare && !made.is(catC) {
		made = phrase(o.specifier, leftOf(bar(d.complementiser(c, o.markers), made), d.phrases(o.between)...))
	}
	return leftOf(rightOf(made, d.phrases(tail)...), d.phrases(o.outer)...)
}

func (d *deriver) complementiser(c *grammar.Clause, markers []*tree.Node) *node {
	h := d.head(catC, markers...)
	if silent := c.Node.Find((*tree.Node).IsEmpty); len(markers) == 0 && silent != nil {
		h.children[0].source = silent
	}
	return h
}

// opening reads the "that" of a relative as a complementiser, after a silent operator.
func (d *deriver) opening(lead []*tree.Node) (o opening) {
	wh := tree.First(lead, (*tree.Node).IsWh)
	if wh != nil {
		o.outer, lead = split(lead, wh)
		if words := wh.Words(); len(words) == 1 && words[0].IsWord("that") {
			o.specifier, o.markers, o.inner = d.made(wh, silentPhrase(d.categoryOf(wh), operator)), words, lead
			return o
		}
		o.specifier = d.phrase(wh)
	}
	isMarker := func(n *tree.Node) bool {
		return d.Role(n) == grammar.Marker && !n.IsWord("only", "even", "just", "not")
	}
	first := slices.IndexFunc(lead, isMarker)
	if first < 0 {
		if wh == nil {
			o.outer = lead
		} else {
			o.inner = lead
		}
		return o
	}
	end := first
	for end < len(lead) && lead[end].IsLeaf() {
		end++
	}
	o.between, o.markers, o.inner = lead[:first], lead[first:end], lead[end:]
	return o
}

// invertedVerb returns the verb that stands before the subject, outside any verb phrase, or nil.
func (d *deriver) invertedVerb(c *grammar.Clause, kids []*tree.Node) *tree.Node {
	verb := tree.First(kids, func(n *tree.Node) bool { return n.IsVerb() || n.Is(tree.VP) && d.Role(n) != grammar.Filler })
	if verb.IsLeaf() && slices.Contains(kids, c.Subject) && verb.Place < c.Subject.Place {
		return verb
	}
	return nil
}

// inverted builds the CP of "Has Bill eaten?" and "Never have I seen it". It takes the opening's wh-phrase.
func (d *deriver) inverted(c *grammar.Clause, kids []*tree.Node, o *opening) *node {
	verb := d.invertedVerb(c, kids)
	fronted, rest := split(kids, verb)
	moved, rest := d.inC(verb, rest)
	var specifier *node
	var between []*tree.Node
	if last := len(fronted) - 1; o.specifier != nil && len(o.markers) == 0 {
		specifier, between, fronted = o.specifier, slices.Concat(o.inner, fronted), nil
		o.specifier, o.inner = nil, nil
	} else if last >= 0 && fronted[last].IsWord("neither") {
		specifier, fronted = phrase(nil, bar(d.head(catAdv, fronted[last]))), fronted[:last]
	} else if last >= 0 && !isConjunction(fronted[last]) && (c.Body.Is(tree.SINV) || d.Role(fronted[last]) == grammar.Filler || fronted[last].Place == verb.Place-1 && c.Mood != grammar.Interrogative) {
		specifier, fronted = d.phrase(fronted[last]), fronted[:last]
	}
	tp := d.tensePhrase(c, rest, &raised{verb, moved})
	return leftOf(phrase(specifier, leftOf(bar(moved, tp), d.phrases(between)...)), d.phrases(fronted)...)
}

// inC returns the head of a verb that has moved to C, with any "n't" that it took along, and what follows them.
func (d *deriver) inC(verb *tree.Node, after []*tree.Node) (moved *node, rest []*tree.Node) {
	if len(after) > 0 && after[0].IsWord("n't") {
		return &node{category: catC, level: headLevel, children: []*node{d.head(catT, verb), d.head(catNeg, after[0])}}, after[1:]
	}
	return d.head(catC, verb), after
}

// withLoneAuxiliaryOut opens the verb phrase of "so did Ann" and "as did Ann", whose auxiliary is inverted like any other.
// It returns the children of any other clause as they are.
func (d *deriver) withLoneAuxiliaryOut(c *grammar.Clause, kids []*tree.Node) []*tree.Node {
	at := slices.Index(kids, c.Subject)
	if at < 1 || !c.Echo || !kids[at-1].Is(tree.VP) || len(kids[at-1].Words()) != 1 {
		return kids
	}
	inner := d.kept(kids[at-1].Children)
	if len(inner) == 0 || !inner[0].IsVerb() {
		return kids
	}
	return slices.Concat(kids[:at-1], inner[:1], kids[at:at+1], inner[1:], kids[at+1:])
}

// A raised verb has moved to C.
type raised struct {
	verb *tree.Node
	to   *node
}

func (d *deriver) tensePhrase(c *grammar.Clause, kids []*tree.Node, up *raised) *node {
	core := tree.First(kids, d.isVerbal)
	var fronted, late []*tree.Node
	var subject *node
	postposed := false
	if slices.Contains(kids, c.Subject) {
		subject = d.phrase(c.Subject)
		if postposed = core != nil && up == nil && core.Place < c.Subject.Place; postposed {
			kids, late = split(kids, c.Subject)
			fronted, _ = split(kids, core)
			kids = kids[len(fronted):]
		} else {
			fronted, kids = split(kids, c.Subject)
		}
	} else if core != nil {
		subject = d.understoodSubject(c)
	}
	s := &subjectOf{c, subject}
	var b *node
	switch {
	case up != nil:
		b = d.afterRaising(up.verb, head(catT, traceOf(up.to).children[0]), up.to, kids, s)
	case core != nil:
		if core.Is(tree.VP) && len(d.conjunctsAmong(kids)) == 0 {
			_, after := split(kids, core)
			kids, late = kids[:len(kids)-len(after)], slices.Concat(after, late)
		}
		b = d.tenseBar(d.open(kids), s)
	default:
		b = d.verbless(c, kids, s)
	}
	tp := phrase(subject, b)
	if postposed {
		// "Said the queen": the subject is a specifier on the right, after anything else that the verb phrase has.
		early := tree.Filter(late, func(n *tree.Node) bool { return n.Place < c.Subject.Place })
		tp.children, late = []*node{rightOf(b, d.phrases(early)...), subject}, late[len(early):]
	}
	return leftOf(rightOf(tp, d.phrases(late)...), d.phrases(fronted)...)
}

// understoodSubject supplies the subject that a tree lacks, if the grammar knows of one.
func (d *deriver) understoodSubject(c *grammar.Clause) *node {
	text := pro
	switch {
	case c.Finite:
		return silentPhrase(d.nominal(), null)
	case c.Link == grammar.Raising:
		text = trace
	}
	subject := silentPhrase(d.nominal(), text)
	d.antecedents[subject.children[0]] = c.Controller
	return subject
}

// verbless builds the T' of a small clause, and that of "and Lee coffee", whose verb is silent.
func (d *deriver) verbless(c *grammar.Clause, kids []*tree.Node, s *subjectOf) *node {
	predicate := tree.First(kids, func(n *tree.Node) bool { return d.Role(n) == grammar.SubjectPredicate })
	if c.IsGapped() && !predicate.Has(tree.PRD) {
		verb := d.head(catV)
		verb.children[0].about = aboutEllipsis
		return bar(d.head(catT), phrase(s.trace(d, nil), d.complete(verb, kids, func(n *tree.Node) bool { return n.Is(tree.NP) })))
	}
	if len(kids) == 0 {
		return bar(d.head(catT))
	}
	if predicate == nil {
		predicate = cmp.Or(tree.Last(kids, (*tree.Node).Overt), kids[len(kids)-1])
	}
	before, after := split(kids, predicate)
	return rightOf(bar(d.head(catT), leftOf(d.phrase(predicate), d.phrases(before)...)), d.phrases(after)...)
}

// reducedRelative gives "written by Ann" the operator and the subject of "which was written by Ann".
func (d *deriver) reducedRelative(c *grammar.Clause) *node {
	op := silentPhrase(d.nominal(), operator)
	subject := traceOf(op)
	tp := d.tenseBar(d.open(d.kept(c.Node.Children)), &subjectOf{c, subject})
	for n := range tp.all() {
		if n.silent && n.source != nil && d.Gap(n.source).Construction == grammar.ReducedRelativeGap && d.Clause(n.source) == c {
			n.text, n.binder = trace, subject
			delete(d.antecedents, n)
		}
	}
	return phrase(op, bar(d.head(catC), phrase(subject, tp)))
}
