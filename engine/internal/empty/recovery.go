package empty

import (
	"slices"

	"github.com/lacuna/lacuna/engine/internal/opinion"
	"github.com/lacuna/lacuna/engine/syntax"
)

// Thresholds on the chance that a vote stands for, chosen on the development set.
const (
	// insertChance must be passed by a site's shapes together, so that two rivals do not cancel each other.
	insertChance = 0.5
	frontChance  = 0.5
	// gapChance is the least that the chances of a filler's sites are taken to sum to.
	gapChance = 0.5
	// conjunctChance is low because a gap in one conjunct all but demands one in the others.
	conjunctChance = 0.2
	parasiteChance = 0.4
	// strayChance is under a half because a missed trace costs a link too, and few are ever sure.
	strayChance = 0.3
	// displacedChance is low because a trace that finds no antecedent is taken back.
	displacedChance = 0.05
	// sureChance is the least that is not marked unsure.
	sureChance = 0.7
)

// sharedShape is that of an *RNR* before it has found its antecedent.
const sharedShape = "(X (-NONE- *RNR*))"

// A recovery is the decider that asks the classifiers.
type recovery struct {
	*Model
	context   *context
	explain   bool
	decisions []Decision
	// hearing gives nil if there is no second opinion. The words are read at its first call, which many trees never make.
	hearing func() *opinion.Hearing
}

// best returns the index of the first likeliest answer, and the sum of all the chances.
func best(answers []answer) (index int, total float64) {
	for i, a := range answers {
		total += a.chance
		if a.margin > answers[index].margin {
			index = i
		}
	}
	return index, total
}

func record(n *node, a answer, chance float64) {
	for _, leaf := range n.emptyLeaves() {
		leaf.evidence.Margin, leaf.evidence.Stumps = a.margin, a.stumps
		leaf.out.Unsure = chance < sureChance
	}
}

// choices returns the questions worth asking at a site, and whether one of their shapes must go there.
func (r *recovery) choices(s site) (questions []question, forced bool) {
	questions = r.patterns.match(s).shapeQuestions()
	needed := s.needs(r.version, len(questions) > 0)
	if len(questions) == 0 && needed == "" || slices.ContainsFunc(s.occupants(), func(n *node) bool { return n.given && n.head.kind != trace }) {
		return nil, false
	}
	keep := func(suits func(shape *syntax.Node) bool) {
		questions = slices.DeleteFunc(questions, func(q question) bool { return !suits(r.shapes[q-firstShape]) })
	}
	if subject := s.host.subject(); subject != nil && subject.silent() {
		keep(func(shape *syntax.Node) bool { return !shape.Has("SBJ") })
	}
	if slices.ContainsFunc(s.host.children, func(n *node) bool { return n.silent() && n.is("VP") }) || r.version >= seconded && repeatsHaving(s.host) {
		keep(func(shape *syntax.Node) bool { return shape.Label != "VP" })
	}
	if r.version >= spelledOut && s.opensResult() {
		keep(func(shape *syntax.Node) bool { return shape.IsLeaf() })
	}
	switch needed {
	case "":
		return questions, false
	case anySubject:
		keep(func(shape *syntax.Node) bool { return shape.Has("SBJ") })
	default:
		if i := slices.IndexFunc(r.shapes, func(n *syntax.Node) bool { return n.String() == needed }); i >= 0 {
			questions = []question{firstShape + question(i)}
		}
	}
	return questions, true
}

func (r *recovery) fill(s site) {
	questions, forced := r.choices(s)
	if len(questions) == 0 {
		return
	}
	r.context.local(s)
	answers := make([]answer, len(questions))
	for i, q := range questions {
		answers[i] = r.ask(q)
	}
	i, total := best(answers)
	least := insertChance
	if r.version >= extended && r.context.parsed && r.shapes[questions[i]-firstShape].String() == sharedShape {
		least = strayChance
	}
	if total <= least && !forced && !s.needsOpener() {
		r.note(Withheld, s.position(), 1-total, answers[i].chance)
		return
	}
	n := convert(r.shapes[questions[i]-firstShape])
	s.insert(n)
	record(n, answers[i], answers[i].chance/max(total, 1))
	r.note(Inserted, s.position(), answers[i].chance/max(total, 1), max(runnerUp(answers, i), 1-total)/max(total, 1))
}

func (r *recovery) placeGaps(filler *node) {
	s := newScope(filler)
	if filler.isWh() || filler.has("TPC") {
		if leaf := strayTrace(s); leaf != nil {
			leaf.linkTo(filler)
			return
		}
	}
	certainty := 1.0
	if !needsGap(filler) {
		if r.version >= extended && opensSuggestion(filler) || r.version >= seconded && s.isResumed() {
			return
		}
		r.context.fronted(s)
		if certainty = r.ask(hasGap).chance; certainty <= frontChance {
			r.note(Withheld, filler.start, 1-certainty, certainty)
			return
		}
	}
	sites := s.candidates(r.patterns)
	if r.version >= extended {
		sites = s.withinReach(sites)
	}
	if r.version >= seconded {
		sites = s.withRoom(sites)
	}
	if at, ok := s.ruledGap(r.version); ok {
		sites = []site{at}
	}
	if len(sites) == 0 {
		if !needsGap(filler) {
			return
		}
		sites, certainty = []site{lastResort(filler)}, 0
	}
	answers := r.askOfSites(s, sites)
	chosen, chance := likeliestGap(sites, answers, filler.parent)
	if at, ok := s.gapInIsland(sites[chosen]); ok && r.version >= extended {
		r.context.gap(s, at)
		sites, answers = []site{at}, []answer{r.ask(nominalGap)}
		chosen, chance = 0, answers[0].chance
	}
	rivals := slices.Clone(answers)
	var parasites []int
	if adjuncts := s.votedHosts(r.version); len(adjuncts) > 0 {
		if host, hostChance, found := parasiticGaps(s, adjuncts, sites, answers); hostChance > conjunctChance {
			chosen, chance, parasites = host, hostChance, found
		}
	}
	gaps := []int{chosen}
	for _, i := range parasites {
		gaps = append(gaps, i)
		rivals[i].chance = 0
	}
	for _, conjunct := range otherConjuncts(filler, sites[chosen]) {
		if r.version >= seconded && (leadsIn(conjunct) || isQuotation(filler)) || r.version >= spelledOut && followsInvertedSubject(conjunct) {
			continue
		}
		least := float64(conjunctChance)
		if r.version >= spelledOut && sharesAuxiliary(conjunct) {
			least = 0
		}
		if i, chance := likeliestGap(sites, answers, conjunct); chance > least && !slices.Contains(gaps, i) {
			gaps = append(gaps, i)
			rivals[i].chance = 0
		}
	}
	_, total := best(rivals)
	elsewhere := 1 - certainty
	for i, at := range sites {
		if at.position() != sites[chosen].position() {
			elsewhere = max(elsewhere, rivals[i].chance/max(total, gapChance))
		}
	}
	// All are labelled before any is inserted, since training saw each in the tree without the others.
	traces := make([]*node, len(gaps))
	for i, gap := range gaps {
		traces[i] = silence(gapLabel(filler), trace, r.gapFunctions(s, sites[gap])...)
		record(traces[i], answers[gap], min(certainty, chance/max(total, gapChance)))
		r.note(Placed, sites[gap].position(), min(certainty, chance/max(total, gapChance)), elsewhere)
	}
	for i, gap := range gaps {
		sites[gap].insert(traces[i])
		leaf := traces[i].head
		leaf.linkTo(filler)
		leaf.evidence.LinkMargin, leaf.evidence.LinkStumps = leaf.evidence.Margin, leaf.evidence.Stumps
	}
	if r.version >= spelledOut {
		s.markPlainParasites(sites[chosen])
	}
}

// askOfSites asks whether each site is the filler's gap. A parasitic gap is as good in "before reading" as in
// "without reading", but the trees have few under a tag of time, so the vote is not shown that tag.
func (r *recovery) askOfSites(s scope, sites []site) []answer {
	if r.version >= spelledOut {
		r.context.untimed = s.adjuncts
	}
	answers := make([]answer, len(sites))
	for i, at := range sites {
		r.context.gap(s, at)
		answers[i] = r.ask(gapQuestion(s.filler))
	}
	r.context.untimed = nil
	return answers
}

// likeliestGap returns the best of the sites within a phrase, and the chance of a gap at its position.
// Sites between the same two words, such as the ends of nested verb phrases, pool their chances.
func likeliestGap(sites []site, answers []answer, within *node) (index int, chance float64) {
	pooled := map[int]float64{}
	var inside []int
	for i, s := range sites {
		if within.dominates(s.host) {
			pooled[s.position()] += answers[i].chance
			inside = append(inside, i)
		}
	}
	for _, i := range inside {
		if p := pooled[sites[i].position()]; p > chance || p == chance && answers[i].margin > answers[index].margin {
			index, chance = i, p
		}
	}
	return index, chance
}

func (r *recovery) gapFunctions(s scope, at site) []string {
	// By position, "a doctor" is the subject of "Who is a doctor?".
	if subject := at.host.subject(); gapLabel(s.filler) == "NP" && at.isSubject() && (subject == nil || subject.has("PRD") && r.version >= extended) {
		return []string{"SBJ"}
	}
	if at.endsInWorth() && r.version >= spelledOut {
		return nil
	}
	if !s.filler.isWh() && r.context.tagged {
		return slices.DeleteFunc(slices.Clone(s.filler.functions), func(f string) bool { return f == "TPC" })
	}
	r.context.gap(s, at)
	var functions []string
	for i, function := range gapFunctions {
		if r.ask(firstFunction+question(i)).margin > 0 {
			functions = append(functions, function)
		}
	}
	return functions
}

func (r *recovery) link(leaf *node) {
	candidates := antecedents(leaf, r.version)
	if len(candidates) == 0 {
		return
	}
	answers := make([]answer, len(candidates))
	for i := range candidates {
		r.context.link(leaf, candidates, i)
		answers[i] = r.ask(linkQuestion(leaf))
	}
	i, total := best(answers)
	leaf.evidence.LinkMargin, leaf.evidence.LinkStumps = answers[i].margin, answers[i].stumps
	// Having no antecedent is one more rival.
	chance := 1 - total
	if answers[i].chance > chance || needsAntecedent(leaf) && answers[i].chance > displacedChance {
		leaf.linkTo(candidates[i])
		chance = answers[i].chance / max(total, 1)
		if needsAntecedent(leaf) && leaf.parent.label == "X" {
			leaf.parent.label, leaf.parent.out.Label = candidates[i].label, candidates[i].label
		}
		r.note(Linked, leaf.start, chance, max(runnerUp(answers, i), 1-total)/max(total, 1))
	} else {
		r.note(Unlinked, leaf.start, chance, answers[i].chance)
	}
	leaf.out.Unsure = leaf.out.Unsure || chance < sureChance
}
