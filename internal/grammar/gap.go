package grammar

import (
	"cmp"
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// A Gap is what the grammar says of one empty leaf.
type Gap struct {
	// Holder is the silent phrase that the Leaf fills, or the leaf itself.
	Leaf, Holder *tree.Node
	Construction Construction
	// Antecedent is the phrase that the tree links the Leaf to or, for an understood subject that it leaves unlinked,
	// the Controller of its clause. It may be silent or nil.
	Antecedent *tree.Node
	// Landing is the clause that is opened by the wh-phrase of a WhGap or ParasiticGap, or by an Operator.
	Landing *Clause
	// StandsFor holds the nodes, with words, that are understood in the gap. Those of a relative are the noun phrase modified.
	StandsFor []*tree.Node
	// Role is the gap's own, except that an *EXP* has the role of its "it".
	Role Role
	// Of is the verb, preposition or predicate that the gap plays its role for; of a passive's subject, with the auxiliaries.
	Of []*tree.Node
	// Doubtful is set on a RaisingGap that only the tree speaks for, and not the lexicon.
	Doubtful bool
	// Dropped is set on the ControlGap of a tensed verb, as in "Went home" and "as follows", where no theory has a PRO.
	Dropped bool
	// NoActive is set on the gap of a passive such as "was born", which has no active in the same sense.
	NoActive bool
}

// A Construction is the reason for a gap.
type Construction string

// The constructions.
const (
	// UnknownGap is that of a tree in another notation, or of a trace that is linked to nothing.
	UnknownGap         Construction = ""
	PassiveGap         Construction = "passive"
	ReducedRelativeGap Construction = "reduced relative"
	// RaisingGap and ControlGap are subjects. The Link of their clause says more.
	RaisingGap    Construction = "raising"
	ControlGap    Construction = "control"
	ImperativeGap Construction = "imperative"
	// WhGap is bound by a wh-phrase, spoken or silent. The kind of its Landing says more.
	WhGap        Construction = "wh-movement"
	ParasiticGap Construction = "parasitic gap"
	FrontingGap  Construction = "fronting"
	QuotationGap Construction = "quotation"
	// InterruptionGap is the clause after "said" in "It is, she said, too late": the one that is interrupted.
	InterruptionGap Construction = "interruption"
	// Operator is a silent wh-word.
	Operator             Construction = "operator"
	SilentComplementiser Construction = "silent complementiser"
	EllipsisGap          Construction = "ellipsis"
	GappingGap           Construction = "gapping"
	StrippingGap         Construction = "stripping"
	SluicingGap          Construction = "sluicing"
	ExtrapositionGap     Construction = "extraposition"
	DisplacementGap      Construction = "displacement"
	SharingGap           Construction = "sharing"
	UnitGap              Construction = "unit"
)

// IsControlled tells an understood subject from a trace. The kind of its leaf does not: treebanks write either for both.
func (g *Gap) IsControlled() bool {
	return g.Construction == ControlGap || g.Construction == ImperativeGap
}

func (r *Record) readGaps() {
	for _, leaf := range r.Empties {
		g := &Gap{Leaf: leaf, Holder: leaf.Holder(), Antecedent: leaf.Antecedent}
		if c := r.Clause(leaf); g.Antecedent == nil && c != nil && c.Subject == g.Holder {
			g.Antecedent = c.Controller
		}
		g.Construction = r.constructionOf(g)
		switch g.Construction {
		case WhGap, ParasiticGap:
			g.Landing = cmp.Or(r.Clause(leaf.Antecedent), r.Clause(leaf.Antecedent.Next()))
		case Operator:
			g.Landing = r.Clause(leaf)
		case PassiveGap, ReducedRelativeGap:
			verb := mainVerb(g.Holder.Parent)
			g.NoActive = lexicon.VerbsWithoutAnActive.Has(lemma(verb)) && !verb.IsWord("borne")
		case RaisingGap:
			g.Doubtful = isDoubtful(r.Clause(leaf))
		case ControlGap:
			c := r.Clause(leaf)
			g.Dropped = c != nil && c.Subject == g.Holder && c.Tense != Untensed && g.Antecedent == nil
		}
		if !leaf.IsGap(tree.Null, tree.Unit) {
			g.Role, g.Of = r.roleOfGap(g)
		}
		r.Gaps, r.facts[leaf.Number].gap = append(r.Gaps, g), g
	}
	known := meanings{}
	for _, g := range r.Gaps {
		g.StandsFor = r.standsFor(g.Leaf, known)
	}
}

func (r *Record) constructionOf(g *Gap) Construction {
	switch g.Leaf.Kind() {
	case tree.Trace:
		return r.traceConstruction(g)
	case tree.NPTrace, tree.PRO, "PRO":
		return r.nounConstruction(g)
	case tree.Null, "Op":
		if g.Leaf.Parent.IsWh() || g.Leaf.IsGap("Op") {
			return Operator
		}
		return SilentComplementiser
	case tree.Elided:
		switch c := r.Clause(g.Leaf); {
		case c == nil:
		case c.IsStripped():
			return StrippingGap
		case c.IsGapped() && len(c.Verbs()) == 0:
			return GappingGap
		case c.Sluiced:
			return SluicingGap
		case c.Node.Parent.Is(tree.PRN) && g.Holder.IsClause():
			return InterruptionGap
		}
		return EllipsisGap
	case tree.Extraposed:
		return ExtrapositionGap
	case tree.Displaced:
		return DisplacementGap
	case tree.Shared:
		return SharingGap
	case tree.Unit:
		return UnitGap
	}
	return UnknownGap
}

func (r *Record) traceConstruction(g *Gap) Construction {
	switch binder := g.Leaf.Antecedent; {
	case binder.IsWh() && r.isParasitic(g.Leaf):
		return ParasiticGap
	case binder.IsWh():
		return WhGap
	case binder == nil:
		return UnknownGap
	case isQuotedPhrase(g.Holder), binder.Is(tree.S, tree.SQ, tree.SINV, tree.SBARQ, tree.FRAG, tree.INTJ) && (r.Role(g.Holder) == Complement || r.Role(g.Holder) == DirectObject):
		return QuotationGap
	}
	return FrontingGap
}

// isParasitic accepts the second gap in "which memo did you shred __ without reading __", which lies in an adjunct or
// a subject and depends on one outside it. It rejects both gaps in "who did Kim see __ and Lee meet __".
func (r *Record) isParasitic(leaf *tree.Node) bool {
	island := leaf.Holder().Above(func(n *tree.Node) bool {
		return r.Role(n) == Adverbial || r.Role(n) == Subject || r.Role(n) == Conjunct
	})
	if island == nil || r.Role(island) == Conjunct || island.Dominates(leaf.Antecedent) {
		return false
	}
	return slices.ContainsFunc(island.Parent.Leaves(), func(other *tree.Node) bool {
		return other.Antecedent == leaf.Antecedent && other.IsGap(tree.Trace) && !island.Dominates(other)
	})
}

func (r *Record) nounConstruction(g *Gap) Construction {
	c := r.Clause(g.Leaf)
	switch subject := r.Role(g.Holder) == Subject; {
	case g.Leaf.IsGap(tree.NPTrace) && g.Leaf.Antecedent == nil && r.reducedAbove(g.Holder) != nil:
		return ReducedRelativeGap
	case g.Leaf.IsGap(tree.NPTrace) && (!subject || isPassiveOfPurpose(c)):
		return PassiveGap
	case subject && c != nil && c.Mood == Imperative:
		return ImperativeGap
	case subject && c != nil && c.Link == Raising:
		return RaisingGap
	}
	return ControlGap
}

// isPassiveOfPurpose accepts the infinitive of "the fund was started to help" where the tree has the
// passive's only gap in it, as though "started" were "expected".
func isPassiveOfPurpose(c *Clause) bool {
	if c == nil || c.Kind != syntax.Purpose || c.Parent == nil {
		return false
	}
	p := c.Parent.PredicateAt(c.Node)
	return p.Passive && p.DirectObject == nil && p.IndirectObject == nil && len(p.Obliques) == 0
}

// isNeeded accepts the gerund of "The car needs washing", which is passive in sense. It rejects that of
// "He deserves winning the cup".
func isNeeded(c *Clause) bool {
	return c != nil && c.Selector.IsVerb() && lexicon.VerbsOfNeeding.Has(lemma(c.Selector)) && c.Verb.Is(tree.VBG) &&
		len(c.Verbs()) == 1 && c.DirectObject == nil && c.SubjectPredicate == nil && c.Completion == nil && c.Subject.Silent() && !c.Subject.IsGap(tree.Trace)
}

// reducedAbove returns the reduced relative whose passive leaves a gap, or nil.
func (r *Record) reducedAbove(gap *tree.Node) *Clause {
	for above := gap.Parent; above != nil; above = above.Parent {
		if c := r.Clause(above); c != nil && c.Reduced && c.Node == above {
			return c
		}
		if !above.Is(tree.VP, tree.PP) && subjectOf(above) != gap {
			break
		}
	}
	return nil
}

// roleOfGap returns the part that a gap plays, and the words that it plays it for.
func (r *Record) roleOfGap(g *Gap) (Role, []*tree.Node) {
	gap := g.Holder
	if gap.Parent.Is(tree.NP) && (gap.IsGap(tree.Extraposed) || gap.Is(tree.NP) && gap.Place == 0 && !gap.Next().IsNoun()) {
		gap = gap.Parent
	}
	role, c := r.Role(gap), r.Clause(gap)
	if g.Construction == PassiveGap && role == Subject && isPassiveOfPurpose(c) {
		return DirectObject, spoken(c.Parent.PredicateAt(c.Node).Verb)
	}
	if role == Subject && isNeeded(c) {
		return DirectObject, spoken(c.Verb)
	}
	if role == PrepositionObject {
		return role, spoken(gap.Parent.HeadWord())
	}
	if role == Subject && g.Construction == ExtrapositionGap && c != nil {
		// In "It seems to be true that…" the clause is the subject of "be true".
		for c.Completion != nil && r.Clause(c.Completion).Link == Raising && r.Clause(c.Completion).Subject != nil {
			c = r.Clause(c.Completion)
			gap = c.Subject
		}
	}
	if role == SubjectPredicate && c != nil && c.Kind == syntax.SmallClause && c.Selector.IsVerb() {
		// "What did you call the dog?"
		return ObjectPredicate, spoken(c.Selector)
	}
	var p Predicate
	switch {
	case !gap.Parent.Is(tree.VP, tree.S, tree.SQ, tree.SINV):
		return role, nil
	case c != nil:
		p = c.PredicateAt(gap)
	}
	elided := tree.Last(gap.Before(), func(n *tree.Node) bool { return n.Is(tree.VP) && n.IsGap(tree.Elided) })
	switch verbs := p.Verbs(); {
	case elided != nil && role == DirectObject:
		// In "read more books than Sue has", the gap is the object of an understood "read".
		_, model, _ := r.modelFor(elided)
		return role, spoken(model.Verb)
	case mainVerb(gap.Parent) != nil && role != Subject:
		return role, spoken(cmp.Or(tree.Last(gap.Before(), (*tree.Node).IsVerb), mainVerb(gap.Parent)))
	case role == Subject && p.Passive && len(verbs) > 1:
		if verbs[0].Is(tree.TO) || verbs[0].Number < gap.Number {
			verbs = verbs[1:]
		}
		return role, slices.SortedFunc(slices.Values(verbs), inOrder)
	case len(verbs) > 0 && verbs[len(verbs)-1].Is(tree.TO):
		return role, nil
	case len(verbs) > 0:
		return role, verbs[len(verbs)-1:]
	case role == Subject:
		return role, spoken(p.SubjectPredicate.HeadWord())
	}
	return role, nil
}

// spoken returns a list of the node if it has words, and else nil.
func spoken(n *tree.Node) []*tree.Node {
	if n == nil || n.Silent() {
		return nil
	}
	return []*tree.Node{n}
}
