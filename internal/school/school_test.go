package school

import (
	"fmt"
	"strings"
	"testing"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/sample"
)

var initials = map[Role]string{
	Subject: "S", Verb: "V", DirectObject: "DO", IndirectObject: "IO", SubjectComplement: "SC", ObjectComplement: "OC", Adverbial: "A",
}

func partsOf(a *Analysis, c *Clause) string {
	var parts []string
	for _, p := range c.Parts {
		parts = append(parts, initials[p.Role]+" "+a.Text(p.Span))
	}
	return strings.Join(parts, ", ")
}

func firstParts(a *Analysis) string { return partsOf(a, a.Clauses[0]) }

func dump(a *Analysis) string {
	lines := []string{fmt.Sprint(a.Type, " ", a.Purpose)}
	for _, c := range a.Clauses {
		lines = append(lines, fmt.Sprintf("%s, %s %s: %s", strings.TrimSpace(string(c.Kind)+" "+c.Meaning), c.Tense, c.Voice, partsOf(a, c)))
	}
	for _, p := range a.Phrases {
		lines = append(lines, string(p.Kind)+": "+a.Quote(p))
	}
	return strings.Join(lines, "; ")
}

type row struct{ tree, want string }

func check(t *testing.T, rows []row, show func(*Analysis) string) {
	t.Helper()
	for _, r := range rows {
		s := sample.Parse(t, r.tree)
		if got := show(Analyse(s)); got != r.want {
			t.Errorf("%s\n got %s\nwant %s", s.Text, got, r.want)
		}
	}
}

func TestAClauseStartsWithAllOfItsConjunction(t *testing.T) {
	check(t, []row{
		{"(S (NP-SBJ (PRP I)) (VP (VBD left) (ADVP-TMP (ADVP (RB as) (RB soon)) (SBAR (IN as) (S (NP-SBJ (PRP it)) (VP (VBD rang)))))))", "as soon as it rang"},
		{"(S (NP-SBJ (PRP I)) (VP (VBD ran) (ADVP (ADVP (RB as) (RB fast)) (SBAR (IN as) (S (NP-SBJ (PRP it)) (VP (VBD flew)))))))", "as it flew"},
	}, func(a *Analysis) string { return a.Text(a.Subordinates()[0].Span) })
}

func TestAnalyse(t *testing.T) {
	check(t, []row{
		{"(S (NP-SBJ (PRP She)) (VP (VBD sent) (NP (PRP$ her) (NN friend)) (NP (DT a) (JJ long) (NN letter)) (NP-TMP (NN yesterday))) (. .))",
			"simple statement; main, past simple active: S She, V sent, IO her friend, DO a long letter, A yesterday"},
		{"(S (NP-SBJ (PRP It)) (VP (VBD made) (S (S (NP-SBJ (NNP Jo)) (ADJP-PRD (JJ sad))) (CC and) (S (NP-SBJ (NNP Al)) (ADJP-PRD (JJ glad))))) (. .))",
			"simple statement; main, past simple active: S It, V made, DO Jo, OC sad, DO Al, OC glad"},
		{"(SQ (VBD Did) (S (S (NP-SBJ (NNP Jo)) (VP (VB sing))) (CC and) (S (NP-SBJ (NNP Al)) (VP (VB play)))) (. ?))",
			"compound question; main, past simple active: V Did, S Jo, V sing; main, past simple active: S Al, V play"},
		{"(SQ (VBD Did) (RB n't) (S (S (NP-SBJ (NNP Jo)) (VP (VB sing))) (CC or) (S (NP-SBJ (NNP Al)) (VP (VB play)))) (. ?))",
			"compound question; main, past simple active: V Did n't, S Jo, V sing; main, past simple active: S Al, V play"},
		{"(SINV (ADVP-TMP (RB Never)) (VBD had) (S (S (NP-SBJ (NNP Jo)) (VP (VBN sung))) (CC or) (S (NP-SBJ (NNP Al)) (VP (VBN played)))) (. .))",
			"compound statement; main, past perfect active: A Never, V had, S Jo, V sung; main, past perfect active: S Al, V played"},
		{"(S (NP-SBJ (NN Home)) (VP (VBZ is) (SBAR-LOC-PRD (WHADVP-1 (WRB where)) (S (NP-SBJ (PRP we)) (VP (VBP live) (ADVP-LOC (-NONE- *T*-1)))))) (. .))",
			"complex statement; main, present simple active: S Home, V is, SC where we live; noun, present simple active: A where, S we, V live"},
		{"(S (S (NP-SBJ (NNP Ann)) (VP (VBD was) (NP-PRD (DT a) (NN vet)))) (CC and) (S (NP-SBJ (NNP Ben)) (VP (-NONE- *?*) (NP (DT a) (NN nurse)))) (. .))",
			"compound statement; main, past simple active: S Ann, V was, SC a vet; main, past simple active: S Ben, SC a nurse"},
		{"(S (S (NP-SBJ-1 (PRP It)) (VP (VBZ is) (VP (VBN sung) (NP (-NONE- *-1)) (PP (IN by) (NP (NNP Jo)))))) (CC and) (S (NP (DT that)) (PP (IN by) (NP (NNP Al)))) (. .))",
			"compound statement; main, present simple passive: S It, V is sung, A by Jo; main, present simple passive: S that, A by Al"},
		{"(S (S (NP-SBJ (PRP He)) (VP (VBD left))) (, ,) (S (NP-SBJ (PRP$ his) (NN face)) (ADJP-PRD (JJ red))) (. .))",
			"simple statement; main, past simple active: S He, V left"},
		{"(S (NP-SBJ (PRP I)) (VP (VP (VBD gave) (NP (NNP Jo)) (NP (NNS figs))) (CC and) (VP (NP (NNP Al)) (NP (NNS plums)))) (. .))",
			"simple statement; main, past simple active: S I, V gave, IO Jo, DO figs, IO Al, DO plums"},
		{"(S (SBAR-SBJ (IN For) (S (NP-SBJ (PRP us)) (VP (TO to) (VP (VB go))))) (VP (VBZ is) (ADJP-PRD (JJ sad))) (. .))",
			"simple statement; main, present simple active: S For us to go, V is, SC sad; infinitive phrase: to go"},
		{"(S (SBAR-SBJ (WHNP-1 (WP What)) (S (NP-SBJ (PRP I)) (VP (VBD did) (NP (-NONE- *T*-1))))) (VP (VBD was) (VP (VB shout))) (. .))",
			"complex statement; main, past simple active: S What I did, V was, SC shout; noun, past simple active: DO What, S I, V did"},
		{"(S (NP-SBJ (PRP I)) (VP (VP (MD can) (VP (-NONE- *RNR*-1))) (CC and) (VP (MD will) (VP (-NONE- *RNR*-1))) (VP-1 (VB help) (NP (PRP you)))) (. .))",
			"simple statement; main, modal simple active: S I, V can, V will help, DO you; compound verb: can and will help"},
		{"(S (S (NP-SBJ (NNP Al)) (VP (VBZ has) (VP (-NONE- *RNR*-1)))) (CC and) (S (NP-SBJ (PRP we)) (VP (VBP have) (RB not) (VP (-NONE- *RNR*-1)))) (VP-1 (VBN eaten) (NP (NNS figs))))",
			"compound statement; main, present perfect active: S Al, V has; main, present perfect active: S we, V have not eaten, DO figs"},
		{"(S (S (NP-SBJ (NNP Al)) (VP (VBD tried) (S (-NONE- *RNR*-1)))) (CC and) (S (NP-SBJ (PRP we)) (VP (VBD refused) (S (-NONE- *RNR*-1)))) (S-1 (NP-SBJ (-NONE- *PRO*)) (VP (TO to) (VP (VB go)))))",
			"compound statement; main, past simple active: S Al, V tried; main, past simple active: S we, V refused, DO to go; infinitive phrase: to go"},
		{"(S (NP-SBJ (PRP We)) (VP (VBD found) (S (S (NP-SBJ (NNS doors)) (VP (VBN locked))) (CC and) (S (NP-SBJ (NNS gates)) (VP (VBN shut))))))",
			"simple statement; main, past simple active: S We, V found, DO doors, OC locked, DO gates, OC shut; participle phrase: locked; participle phrase: shut"},
		{"(S (NP-SBJ-1 (PRP It)) (VP (VBD was) (VP (VBN taken) (NP-CLR (NN care)) (PP-CLR (IN of) (NP (-NONE- *-1))) (NP-TMP (NN today)))) (. .))",
			"simple statement; main, past simple passive: S It, V was taken care of, A today"},
		{"(S (NP-SBJ (PRP I)) (VP (VBP mind) (S (NP-SBJ (PRP$ your)) (VP (VBG singing)))) (. .))",
			"simple statement; main, present simple active: S I, V mind, DO your singing; gerund phrase: singing"},
		{"(S (NP-SBJ (PRP I)) (VP (VBD pleaded) (PP (IN with) (NP-1 (PRP him))) (S (NP-SBJ (-NONE- *PRO*-1)) (VP (TO to) (VP (VB stay))))) (. .))",
			"simple statement; main, past simple active: S I, V pleaded, A with him, A to stay; infinitive phrase: to stay"},
		{"(S (NP-SBJ (PRP I)) (VP (VBD found) (S (NP-SBJ (NP (PRP it)) (S (-NONE- *EXP*-1))) (ADJP-PRD (JJ hard)) (S-1 (NP-SBJ (-NONE- *PRO*)) (VP (TO to) (VP (VB see)))))) (. .))",
			"simple statement; main, past simple active: S I, V found, DO it, OC hard, DO to see; infinitive phrase: to see"},
		{"(S (NP-SBJ (NP (PRP It)) (SBAR (-NONE- *EXP*-1))) (VP (VBZ helps) (SBAR-1 (IN if) (S (NP-SBJ (PRP you)) (VP (VBP sing))))) (. .))",
			"complex statement; main, present simple active: S It, V helps, A if you sing; adverbial condition, present simple active: S you, V sing"},
		{"(S (NP-SBJ (PRP I)) (VP (MD would) (VP (VB tell) (NP (PRP you)) (SBAR (IN if) (S (NP-SBJ (PRP I)) (VP (VBD knew)))))) (. .))",
			"complex statement; main, conditional simple active: S I, V would tell, DO you, A if I knew; adverbial condition, past simple active: S I, V knew"},
		{"(S (NP-SBJ (PRP I)) (VP (VBP have) (VP (VBN sung) (SBAR-PRP (IN since) (S (NP-SBJ (PRP I)) (VP (VBD turned) (NP (CD six))))))) (. .))",
			"complex statement; main, present perfect active: S I, V have sung, A since I turned six; adverbial time, past simple active: S I, V turned, SC six"},
		{"(S (NP-SBJ (PRP It)) (VP (VBZ is) (NP-PRD (NP (CD 20) (NNS degrees)) (NP (NNP Celsius)))))", "simple statement; main, present simple active: S It, V is, SC 20 degrees Celsius"},
		{"(S (S (NP-SBJ (PRP I)) (VP (VBD spoke))) (CC and) (ADVP (RB then)) (S (NP-SBJ (PRP he)) (VP (VBD left))))",
			"compound statement; main, past simple active: S I, V spoke; main, past simple active: A then, S he, V left"},
		{"(S (NP-SBJ (PRP It)) (VP (VBD flew) (NP (CD two) (NNS miles))))", "simple statement; main, past simple active: S It, V flew, A two miles"},
		{"(S (NP-SBJ (PRP He)) (VP (VBD walked) (NP (DT the) (JJ last) (NN mile))))", "simple statement; main, past simple active: S He, V walked, DO the last mile"},
		{"(S (NP-SBJ (PRP He)) (VP (VBD finished) (NP (JJ third))))", "simple statement; main, past simple active: S He, V finished, A third"},
		{"(S (NP-SBJ (PRP He)) (VP (VBD died) (NP (DT a) (NN hero))))", "simple statement; main, past simple active: S He, V died, SC a hero"},
		{"(S (NP-SBJ (PRP He)) (VP (VBD died) (NP (DT a) (JJ slow) (NN death))))", "simple statement; main, past simple active: S He, V died, DO a slow death"},
		{"(S (NP-SBJ (PRP It)) (VP (VBD proved) (NP (DT a) (NN failure))))", "simple statement; main, past simple active: S It, V proved, SC a failure"},
		{"(S (NP-SBJ (PRP He)) (VP (VBD proved) (NP (DT a) (NN theorem))))", "simple statement; main, past simple active: S He, V proved, DO a theorem"},
		{"(S (S (NP-SBJ (PRP He)) (VP (VBD was) (VP (VBN held)))) (CC and) (S (NP-SBJ (PRP$ his) (NN flat)) (VP (VBN searched))))",
			"compound statement; main, past simple passive: S He, V was held; main, past simple passive: S his flat, V searched"},
		{"(S (S (NP-SBJ (PRP He)) (VP (VBD was) (VP (VBN held)))) (CC and) (S (NP-SBJ (PRP$ his) (NN dog)) (VP (VBG barking))))",
			"simple statement; main, past simple passive: S He, V was held; participle phrase: barking"},
		{"(S (NP-SBJ (PRP It)) (VP (VBD looked) (PP-CLR (ADVP (RB just)) (IN like) (NP (NN rain)))))", "simple statement; main, past simple active: S It, V looked, SC just like rain"},
		{"(S (NP-SBJ-1 (PRP It)) (VP (VBD looked) (S (NP-SBJ (-NONE- *-1)) (VP (TO to) (VP (VB be) (ADJP-PRD (JJ new)))))))",
			"simple statement; main, past simple active: S It, V looked, SC to be new; infinitive phrase: to be new"},
		{"(S (NP-SBJ (PRP It)) (VP (VBD went) (UCP (ADJP (JJ dark)) (CC and) (PP (IN out) (IN of) (NP (NN sight))))))", "simple statement; main, past simple active: S It, V went, SC dark and out of sight"},
		{"(S (NP-SBJ (PRP I)) (VP (VBP ai) (RB n't) (VP (VBN seen) (NP (PRP it)))))", "simple statement; main, present perfect active: S I, V ai n't seen, DO it"},
		{"(S (NP-SBJ (PRP It)) (VP (VBZ ai) (RB n't) (VP (VBN allowed))))", "simple statement; main, present simple passive: S It, V ai n't allowed"},
		{"(S (NP-SBJ (NN Someone)) (VP (VBP open) (NP (PRP it))) (. .))", "simple command; main, imperative active: S Someone, V open, DO it"},
		{"(S (NP-SBJ (PRP I)) (VP (MD ca) (RB n't) (VP (VB stand) (S (VP (VBG waiting))))))",
			"simple statement; main, modal simple active: S I, V ca n't stand, DO waiting; gerund phrase: waiting"},
		{"(S (NP-SBJ (PRP It)) (VP (VBD lasted) (NP (CD two) (NNS hours))) (. .))", "simple statement; main, past simple active: S It, V lasted, A two hours"},
		{"(S (NP-SBJ (PRP I)) (VP (VBP hope) (ADVP-PRD (RB so))) (. .))",
			"simple statement; main, present simple active: S I, V hope, DO so"},
		{"(S (NP-SBJ (PRP He)) (VP (VBD told) (NP (PRP us)) (ADVP-PRD (RB so))) (. .))",
			"simple statement; main, past simple active: S He, V told, IO us, DO so"},
		{"(S (NP-SBJ (PRP It)) (VP (VBZ seems) (ADVP-PRD (RB so))) (. .))",
			"simple statement; main, present simple active: S It, V seems, SC so"},
		{"(S (NP-SBJ (PRP I)) (VP (VBD found) (NP (PRP it)) (ADVP-PRD (RB so))) (. .))",
			"simple statement; main, past simple active: S I, V found, DO it, OC so"},
		{"(S (NP-SBJ (DT The) (NN news)) (VP (VBD made) (S (NP-SBJ (PRP her)) (ADJP-PRD (JJ happy)))) (. .))",
			"simple statement; main, past simple active: S The news, V made, DO her, OC happy"},
		{"(S-IMP (NP-SBJ (-NONE- *PRO*)) (VP (VB Keep) (NP-1 (PRP$ your) (NN room)) (S-CLR (NP-SBJ (-NONE- *PRO*-1)) (ADJP-PRD (JJ tidy)))) (. .))",
			"simple command; main, imperative active: V Keep, DO your room, OC tidy"},
		{"(S (NP-SBJ-1 (PRP He)) (VP (VBD was) (VP (VBN elected) (NP-2 (-NONE- *-1)) (S (NP-SBJ (-NONE- *PRO*-2)) (NP-PRD (NN president))))) (. .))",
			"simple statement; main, past simple passive: S He, V was elected, SC president"},
		{"(S (NP-SBJ (DT The) (NNS keys)) (VP (VBP are) (PP-LOC-PRD (IN on) (NP (DT the) (NN table)))) (. .))",
			"simple statement; main, present simple active: S The keys, V are, A on the table"},
		{"(S (NP-SBJ-1 (PRP We)) (VP (VBP are) (VP (VBG going) (S (NP-SBJ (-NONE- *-1)) (VP (TO to) (VP (VB build) (NP (DT a) (NN treehouse)) (NP-TMP (NN tomorrow))))))) (. .))",
			"simple statement; main, going-to future active: S We, V are going to build, DO a treehouse, A tomorrow"},
		{"(S (NP-SBJ (PRP We)) (VP (VBP are) (VP (VBG going) (PP-DIR (IN to) (NP (DT the) (NN beach))))) (. .))",
			"simple statement; main, present continuous active: S We, V are going, A to the beach"},
		{"(S (NP-SBJ-1 (PRP They)) (VP (VBD used) (S (NP-SBJ (-NONE- *-1)) (VP (TO to) (VP (VB live) (PP-LOC-CLR (IN in) (NP (NNP Paris))))))) (. .))",
			"simple statement; main, past simple active: S They, V used to live, A in Paris"},
		{"(S (NP-SBJ-1 (PRP She)) (VP (VBZ has) (S (NP-SBJ (-NONE- *-1)) (VP (TO to) (VP (VB leave) (ADVP-TMP (RB early)))))) (. .))",
			"simple statement; main, present simple active: S She, V has to leave, A early"},
		{"(S (NP-SBJ (PRP She)) (VP (VBD turned) (NP (DT the) (NN light)) (PRT (RP off))) (. .))",
			"simple statement; main, past simple active: S She, V turned, DO the light, V off"},
		{"(S (NP-SBJ (PRP I)) (VP (VBD threw) (NP (PRP it)) (ADVP-DIR (RB away))) (. .))",
			"simple statement; main, past simple active: S I, V threw, DO it, V away"},
		{"(S-IMP (NP-SBJ (-NONE- *PRO*)) (VP (VB Let) (S (NP-SBJ (PRP 's)) (VP (VB play) (NP (NN football))))) (. .))",
			"simple command; main, imperative active: V Let 's play, DO football"},
		{"(S (NP-SBJ (PRP She)) (VP (VBZ 's) (VP (VBN eaten) (NP (PRP$ her) (NN lunch)))) (. .))",
			"simple statement; main, present perfect active: S She, V 's eaten, DO her lunch"},
		{"(S (NP-SBJ-1 (PRP He)) (VP (VBZ seems) (S (NP-SBJ (-NONE- *-1)) (VP (TO to) (VP (VB be) (ADJP-PRD (JJ happy)))))) (. .))",
			"simple statement; main, present simple active: S He, V seems, SC to be happy; infinitive phrase: to be happy"},
		{"(S (S-NOM-SBJ (NP-SBJ (-NONE- *PRO*)) (VP (VBG Reading) (NP (NNS books)))) (VP (VBZ improves) (NP (PRP$ your) (NN vocabulary))) (. .))",
			"simple statement; main, present simple active: S Reading books, V improves, DO your vocabulary; gerund phrase: Reading books"},
		{"(S (NP-SBJ (EX There)) (VP (VBZ is) (NP-PRD (DT a) (NN spider)) (PP-LOC (IN in) (NP (DT the) (NN bath)))) (. .))",
			"simple statement; main, present simple active: V is, S a spider, A in the bath; introductory there: There"},
		{"(S-IMP (NP-VOC (NNP Sam)) (, ,) (NP-SBJ (-NONE- *PRO*)) (VP (VB wash) (NP (PRP$ your) (NNS hands))) (. .))",
			"simple command; main, imperative active: V wash, DO your hands; direct address: Sam"},
		{"(S (NP-SBJ (NP (NNP Mr.) (NNP Lee)) (, ,) (NP (PRP$ our) (NN teacher)) (, ,)) (VP (VBZ plays) (NP (DT the) (NN violin))) (. .))",
			"simple statement; main, present simple active: S Mr. Lee , our teacher, V plays, DO the violin; appositive: our teacher"},
		{"(S (NP-SBJ (NNP Jack) (CC and) (NNP Jill)) (VP (VBD went) (PP-DIR (IN up) (NP (DT the) (NN hill)))) (. .))",
			"simple statement; main, past simple active: S Jack and Jill, V went, A up the hill; compound subject: Jack and Jill"},
		{"(S (NP-SBJ (PRP She)) (VP (VP (VBD opened) (NP (DT the) (NN box))) (CC and) (VP (VBD found) (NP (DT a) (NN ring)))) (. .))",
			"simple statement; main, past simple active: S She, V opened, DO the box, V found, DO a ring; compound verb: opened … and found"},
		{"(SQ (VBD Did) (NP-SBJ (PRP she)) (VP (VP (VB give) (NP (NNP Jo)) (NP (NN tea))) (CC and) (VP (NP (NNP Al)) (NP (NN milk)))) (. ?))",
			"simple question; main, past simple active: V Did, S she, V give, IO Jo, DO tea, IO Al, DO milk"},
		{"(SBARQ (WHNP-1 (WP What)) (SQ (VBD did) (NP-SBJ (PRP she)) (VP (VB give) (NP (PRP you)) (NP (-NONE- *T*-1)))) (. ?))",
			"simple question; main, past simple active: DO What, V did, S she, V give, IO you"},
		{"(SQ (S (NP-SBJ (PRP You)) (VP (VBP like) (NP (NN pizza)))) (, ,) (SQ (VBP do) (RB n't) (NP-SBJ (PRP you))) (. ?))",
			"simple question; main, present simple active: S You, V like, DO pizza; question tag: do n't you"},
		{"(SBAR (WHADJP-1 (WRB How) (JJ tall)) (S (NP-SBJ (PRP you)) (VP (VBP are) (ADJP-PRD (-NONE- *T*-1)))) (. !))",
			"simple exclamation; main, present simple active: SC How tall, S you, V are"},
		{"(S (SBAR-ADV (IN If) (S (NP-SBJ (PRP you)) (VP (VBP study) (ADVP-MNR (RB hard))))) (, ,) (NP-SBJ (PRP you)) (VP (MD will) (VP (VB pass) (NP (DT the) (NN test)))) (. .))",
			"complex statement; main, future simple active: A If you study hard, S you, V will pass, DO the test; adverbial condition, present simple active: S you, V study, A hard"},
		{"(S (NP-SBJ (PRP He)) (VP (VBD told) (NP (PRP me)) (SBAR (IN that) (S (NP-SBJ (DT the) (NN shop)) (VP (VBD was) (ADJP-PRD (VBN closed)))))) (. .))",
			"complex statement; main, past simple active: S He, V told, IO me, DO that the shop was closed; noun, past simple active: S the shop, V was, SC closed"},
		{"(S (NP-SBJ (NP (DT The) (NN girl)) (SBAR (WHNP-1 (WP who)) (S (NP-SBJ (-NONE- *T*-1)) (VP (VBD won) (NP (DT the) (NN race)))))) (VP (VBZ is) (NP-PRD (PRP$ my) (NN cousin))) (. .))",
			"complex statement; main, present simple active: S The girl who won the race, V is, SC my cousin; relative, past simple active: S who, V won, DO the race"},
		{"(S (S (NP-SBJ (PRP It)) (VP (VBD was) (ADJP-PRD (JJ late)))) (, ,) (CC so) (NP-SBJ (PRP we)) (VP (VBD went) (ADVP-DIR (RB home))) (. .))",
			"compound statement; main, past simple active: S It, V was, SC late; main, past simple active: S we, V went, A home"},
		{"(S (NP-SBJ (PRP We)) (VP (VBD hurried) (, ,) (SBAR-PRP (IN for) (S (NP-SBJ (PRP it)) (VP (VBD was) (VP (VBG getting) (ADJP-PRD (JJ dark))))))) (. .))",
			"compound statement; main, past simple active: S We, V hurried; main, past continuous active: S it, V was getting, SC dark"},
		{"(S (S (NP-SBJ (PRP She)) (VP (VBD smiled) (SBAR-TMP (WHADVP-1 (WRB when)) (S (NP-SBJ (PRP he)) (VP (VBD arrived) (ADVP-TMP (-NONE- *T*-1))))))) (, ,) (CC but) (S (NP-SBJ (PRP he)) (VP (VBD frowned))) (. .))",
			"compound-complex statement; main, past simple active: S She, V smiled, A when he arrived; adverbial time, past simple active: S he, V arrived; main, past simple active: S he, V frowned"},
		{"(SBAR-PRP (IN Since) (S (NP-SBJ (PRP she)) (VP (VBD had) (NP (DT no) (NN money)))) (. .))",
			"fragment statement; adverbial reason, past simple active: S she, V had, DO no money"},
		{"(S (NP-SBJ (-NONE- *PRO*)) (VP (VBD Went) (PP-DIR (IN to) (NP (DT the) (NN park))) (PP-TMP (IN after) (NP (NN school)))) (. .))",
			"fragment statement"},
		{"(S (NP-SBJ-1 (PRP You)) (VP (MD ought) (S (NP-SBJ (-NONE- *-1)) (VP (TO to) (VP (VB go))))))",
			"simple statement; main, modal simple active: S You, V ought to go"},
		{"(S (NP-SBJ-1 (PRP You)) (VP (MD ought) (S (NP-SBJ (-NONE- *-1)) (VP (TO to) (VP (VB have) (VP (VBN gone)))))))",
			"simple statement; main, modal perfect active: S You, V ought to have gone"},
		{"(S (NP-SBJ (PRP You)) (VP (MD 'd) (ADVP (RBR better)) (VP (VB go) (ADVP (RB now)))))",
			"simple statement; main, modal simple active: S You, V 'd better go, A now"},
		{"(S (NP-SBJ (PRP I)) (VP (VBP hate) (S (NP-SBJ (PRP him)) (VP (VBG singing)))))",
			"simple statement; main, present simple active: S I, V hate, DO him singing; gerund phrase: singing"},
		{"(S (NP-SBJ (PRP It)) (VP (VBZ is) (PP-LOC-PRD (IN on) (NP (NN fire)))))", "simple statement; main, present simple active: S It, V is, SC on fire"},
		{"(S (NP-SBJ (PRP It)) (VP (VBZ is) (PP-PRD (IN on) (NP (DT the) (NN fire)))))", "simple statement; main, present simple active: S It, V is, A on the fire"},
		{"(S (NP-SBJ-1 (PRP It)) (VP (VBZ is) (VP (VBN known) (NP (-NONE- *-1)) (SBAR-TMP (WHADVP (WRB when)) (S (NP-SBJ (PRP he)) (VP (VBD left)))))))",
			"complex statement; main, present simple passive: S It, V is known, S when he left; noun, past simple active: S he, V left"},
		{"(S (NP-SBJ-1 (PRP I)) (VP (VBD fell) (S-ADV (NP-SBJ (-NONE- *PRO*-1)) (ADJP-PRD (JJ asleep)))))", "simple statement; main, past simple active: S I, V fell, SC asleep"},
		{"(S (NP-SBJ-1 (PRP I)) (VP (VBD sat) (S-ADV (NP-SBJ (-NONE- *PRO*-1)) (ADJP-PRD (JJ alone)))))", "simple statement; main, past simple active: S I, V sat, A alone"},
		{"(SINV (ADVP-PRD-TPC-1 (RB So)) (VP (VBP do) (ADVP-PRD (-NONE- *T*-1))) (NP-SBJ (PRP I)))", "simple statement; main, present simple active: A So, V do, S I"},
		{"(SINV (`` “) (INTJ-TPC-1 (UH No)) ('' ”) (VP (VBD said) (INTJ (-NONE- *T*-1))) (NP-SBJ (NNP Jo)))", "simple statement; main, past simple active: DO No, V said, S Jo"},
		{"(S (NP-SBJ (NNP Jo)) (VP (VBD said) (INTJ (UH yes))))", "simple statement; main, past simple active: S Jo, V said, DO yes"},
		{"(S (NP-SBJ (NNP Jo)) (VP (VBD answered) (, ,) (INTJ (UH alas))))", "simple statement; main, past simple active: S Jo, V answered"},
		{"(SINV (`` “) (NP-TPC-1 (WDT What) (DT a) (NN day)) ('' ”) (VP (VBD said) (NP (-NONE- *T*-1))) (NP-SBJ (NNP Jo)) (. .))",
			"simple statement; main, past simple active: DO What a day, V said, S Jo"},
		{"(S (NP-SBJ (NP (PRP It)) (S (-NONE- *EXP*-1))) (VP (VBD was) (ADJP-PRD (JJ fun)) (S-1 (NP-SBJ (-NONE- *PRO*)) (VP (VBG skating)))))",
			"simple statement; main, past simple active: S It, V was, SC fun, S skating; gerund phrase: skating"},
		{"(S (`` “) (ADJP-TPC-1 (JJ Sorry)) (, ,) ('' ”) (NP-SBJ (PRP I)) (VP (VBD said) (ADJP (-NONE- *T*-1))))", "simple statement; main, past simple active: DO Sorry, S I, V said"},
		{"(S (`` “) (ADJP-PRD-TPC-1 (JJ Sorry)) ('' ”) (NP-SBJ (PRP I)) (VP (VBD was) (ADJP-PRD (-NONE- *T*-1))))", "simple statement; main, past simple active: SC Sorry, S I, V was"},
		{"(S (NP-SBJ-1 (PRP I)) (VP (VBD left) (NP (PRP it)) (S-ADV (NP-SBJ (-NONE- *PRO*-1)) (ADJP-PRD (JJ angry)))))", "simple statement; main, past simple active: S I, V left, DO it, A angry"},
		{"(S (NP-SBJ (NP (PRP$ My) (NN hobby)) (, ,) (S (NP-SBJ (-NONE- *PRO*)) (VP (VBG rowing))) (, ,)) (VP (VBZ helps)))",
			"simple statement; main, present simple active: S My hobby , rowing, V helps; gerund phrase: rowing; appositive: rowing"},
		{"(S (NP-SBJ (NP (DT The) (NN problem)) (, ,) (S (NP-SBJ (-NONE- *PRO*)) (VP (VBG growing))) (, ,)) (VP (VBD hurt)))",
			"simple statement; main, past simple active: S The problem , growing, V hurt; participle phrase: growing"},
		{"(SBARQ (WHNP-1 (WP Who)) (SQ (NP-SBJ (-NONE- *T*-1)) (VP (VBD won) (, ,) (NP-VOC (NNP Jo) (CC or) (NNP Al)))) (. ?))",
			"simple question; main, past simple active: S Who, V won; appositive: Jo or Al"},
		{"(S (NP-SBJ (PRP It)) (VP (VBZ is) (ADJP-PRD (JJ green)) (PP-PRD (IN in) (NP (NNP May)))))", "simple statement; main, present simple active: S It, V is, SC green, A in May"},
		{"(S (NP-SBJ (PRP I)) (VP (VBD heard) (S (NP-SBJ (PRP it)) (VP (VB fall)))))",
			"simple statement; main, past simple active: S I, V heard, DO it, OC fall; infinitive phrase: fall"},
		{"(S (NP-SBJ (PRP I)) (VP (VBP want) (S (NP-SBJ (PRP you)) (VP (TO to) (VP (VB go))))))",
			"simple statement; main, present simple active: S I, V want, DO you to go; infinitive phrase: to go"},
		{"(S (NP-SBJ (NP (NNS Letters)) (VP (VBN sent) (NP (-NONE- *)))) (VP (VBD arrived)))",
			"simple statement; main, past simple active: S Letters sent, V arrived; participle phrase: sent"},
		{"(S (NP-SBJ (PRP She)) (VP (VBD sat) (PP (IN with) (S-NOM (NP-SBJ (NNS tears)) (VP (VBG falling))))) (. .))",
			"simple statement; main, past simple active: S She, V sat, A with tears falling; participle phrase: falling"},
		{"(S (NP-SBJ (PRP We)) (VP (VBD looked) (PP-CLR (IN after) (NP (DT the) (NN baby))) (NP-TMP (NN today))))",
			"simple statement; main, past simple active: S We, V looked after, DO the baby, A today"},
		{"(S (NP-SBJ (PRP I)) (VP (VBD put) (PRT (RP up)) (PP-CLR (IN with) (NP (PRP it)))))",
			"simple statement; main, past simple active: S I, V put up with, DO it"},
		{"(S (NP-SBJ (PRP I)) (VP (VBP look) (ADVP-CLR (RB forward) (PP (IN to) (NP (PRP it))))))",
			"simple statement; main, present simple active: S I, V look forward to, DO it"},
		{"(SBARQ (WHNP-1 (WP Who)) (SQ (VBD did) (NP-SBJ (PRP you)) (VP (VB look) (PP-CLR (IN after) (NP (-NONE- *T*-1))))) (. ?))",
			"simple question; main, past simple active: DO Who, V did, S you, V look after"},
		{"(S (NP-SBJ (PRP She)) (VP (VBD got) (PP-PRD (IN over) (NP (PRP$ her) (NN cold)))))",
			"simple statement; main, past simple active: S She, V got over, DO her cold"},
		{"(S (NP-SBJ (PRP We)) (VP (VBD got) (ADJP-PRD (JJ rid) (PP (IN of) (NP (NNS mice))))))",
			"simple statement; main, past simple active: S We, V got rid of, DO mice"},
		{"(S (NP-SBJ (PRP We)) (VP (VBD called) (PP-CLR (PP (IN on) (NP (NNP Al))) (CC and) (PP (IN on) (NP (NNP Jo))))))",
			"simple statement; main, past simple active: S We, V called, A on Al and on Jo"},
		{"(S (NP-SBJ (PRP We)) (VP (VBD left) (PP-TMP (IN after) (NP (NN tea)))))",
			"simple statement; main, past simple active: S We, V left, A after tea"},
		{"(S (NP-SBJ (-NONE- *PRO*)) (VP (VBP Thank) (NP (PRP you))) (. .))",
			"simple statement; main, present simple active: V Thank, DO you"},
	}, dump)
}

func TestNotes(t *testing.T) {
	check(t, []row{
		{"(S (S (NP-SBJ (PRP I)) (VP (VBD left))) (, ,) (S (NP-SBJ (PRP he)) (VP (VBD stayed))) (. .))",
			"comma splice 3"},
		{"(S (S-IMP (VP (VB Excuse) (NP (PRP me)))) (, ,) (S (NP-SBJ (PRP he)) (VP (VBD stayed))) (. .))", "none"},
		{"(S (NP-SBJ (PRP It)) (VP (VBZ is) (NP-PRD (NP (JJ high) (NN time)) (SBAR (-NONE- 0) (S (NP-SBJ (PRP he)) (VP (VBD left)))))) (. .))", "none"},
		{"(S (NP-SBJ (PRP We)) (VP (VBD did) (NP (NP (NN everything)) (SBAR (WHNP-1 (-NONE- 0)) (S (NP-SBJ (PRP we)) (VP (MD could) (VP (-NONE- *?*) (NP (-NONE- *T*-1)))))))) (. .))", "none"},
		{"(S-CLF (NP-SBJ (PRP It)) (VP (VBD was) (ADVP-LOC-PRD (RB there)) (SBAR (-NONE- 0) (S (NP-SBJ (PRP he)) (VP (VBD left))))) (. .))", "none"},
		{"(S (NP-SBJ (PRP It)) (VP (VBD turned) (PRT (RP out)) (SBAR (-NONE- 0) (S (NP-SBJ (PRP he)) (VP (VBD left))))) (. .))", "none"},
		{"(S (NP-SBJ (PRP I)) (VP (VBD knew) (ADVP-MNR (RB well)) (SBAR (-NONE- 0) (S (NP-SBJ (PRP he)) (VP (VBD left))))) (. .))", "none"},
		{"(S (NP-SBJ (PRP I)) (VP (VBD met) (NP (NP (NNS men)) (SBAR (WHNP-1 (-NONE- 0)) (S (NP-SBJ (NNP Jo)) (VP (VBD worked) (PP (IN for) (NP (-NONE- *T*-1)))))))) (. .))", "none"},
		{"(S (S (NP-SBJ (PRP I)) (VP (VBD left))) (, ,) (NFP [) (NFP 4) (NFP ]) (S (NP-SBJ (PRP he)) (VP (VBD stayed))) (. .))", "comma splice 6"},
		{"(S (VP (VBP Thank) (NP (NN goodness)) (SBAR (-NONE- 0) (S (NP-SBJ (PRP he)) (VP (VBD left))))) (. .))", "none"},
		{"(S (NP-SBJ (PRP We)) (VP (VBD saw) (NP (PRP him)) (SBAR-LOC (ADVP (RB everywhere)) (SBAR (WHADVP-1 (-NONE- 0)) (S (NP-SBJ (PRP he)) (VP (VBD went) (ADVP (-NONE- *T*-1))))))) (. .))", "none"},
		{"(S (INTJ (UH Oh)) (, ,) (S-IMP (VP (VB wait))) (, ,) (S (NP-SBJ (PRP he)) (VP (VBD stayed))) (. .))", "none"},
		{"(S (S (NP-SBJ (PRP I)) (VP (VBD left))) (, ,) (ADVP (RB however)) (S (NP-SBJ (PRP he)) (VP (VBD stayed))) (. .))", "comma splice 3"},
		{"(NP (NP (NN fact)) (, ,) (SBAR (-NONE- 0) (S (NP-SBJ (PRP he)) (VP (VBD stayed)))))", "none"},
		{"(UCP (S (NP-SBJ (PRP I)) (VP (VBP know))) (, ,) (SBAR (-NONE- 0) (S (NP-SBJ (PRP he)) (VP (VBD stayed)))))", "none"},
		{"(S (S-IMP (VP (VB Help) (NP (PRP me)))) (, ,) (S (NP-SBJ (PRP he)) (VP (VBD stayed))) (. .))", "comma splice 3"},
		{"(S (S (NP-SBJ (PRP I)) (VP (VBD left))) (S (NP-SBJ (PRP he)) (VP (VBD stayed))) (. .))",
			"run-on 2"},
		{"(S (S (NP-SBJ (PRP I)) (VP (VBD left))) (, ,) (S (ADVP (RB however)) (, ,) (NP-SBJ (PRP he)) (VP (VBD stayed))) (. .))",
			"comma splice 3"},
		{"(S (NP-SBJ (PRP I)) (VP (VBD ran) (SBAR (-NONE- 0) (S (NP-SBJ (PRP he)) (VP (VBD stayed))))) (. .))",
			"run-on 2"},
		{"(S (NP-SBJ (PRP I)) (VP (VBD knew) (SBAR (-NONE- 0) (S (NP-SBJ (PRP he)) (VP (VBD stayed))))) (. .))",
			"none"},
		{"(S (S (NP-SBJ (PRP I)) (VP (VBD left))) (, ,) (CC but) (S (NP-SBJ (PRP he)) (VP (VBD stayed))) (. .))",
			"none"},
		{"(S (S (NP-SBJ (PRP I)) (VP (VBD came))) (, ,) (S (NP-SBJ (PRP I)) (VP (VBD saw))) (, ,) (CC and) (S (NP-SBJ (PRP I)) (VP (VBD won))) (. .))",
			"none"},
		{"(S (S (NP-SBJ (DT The) (NN sun)) (VP (VBD set))) (, ;) (S (NP-SBJ (DT the) (NNS stars)) (VP (VBD came) (PRT (RP out)))) (. .))",
			"none"},
		{"(S (NP-SBJ (NP (DT The) (NN man)) (SBAR (WHNP-1 (-NONE- 0)) (S (NP-SBJ (PRP I)) (VP (VBD spoke) (PP-CLR (IN to) (NP (-NONE- *T*-1))))))) (VP (VBD was) (ADJP-PRD (RB very) (JJ kind))) (. .))",
			"none"},
		{"(SINV (`` \") (S-TPC-1 (NP-SBJ (PRP I)) (VP (VBP am) (ADJP-PRD (JJ hungry)))) (, ,) ('' \") (VP (VBD said) (S (-NONE- *T*-1))) (NP-SBJ (NNP Tom)) (. .))",
			"none"},
		{"(SQ (S (NP-SBJ (PRP You)) (VP (VBP like) (NP (NN pizza)))) (, ,) (SQ (VBP do) (RB n't) (NP-SBJ (PRP you))) (. ?))",
			"none"},
		{"(SBAR-ADV (IN If) (S (NP-SBJ (PRP it)) (VP (VBZ rains) (NP-TMP (NN tomorrow)))) (. .))",
			"fragment 0"},
		{"(S (NP-SBJ (PRP I)) (VP (VBD left)) (, ,) (NP-SBJ (PRP he)) (VP (VBD stayed)) (. .))",
			"comma splice 3"},
		{"(S (S (NP-SBJ (PRP I)) (VP (VBD left))) (S (NP-SBJ (PRP it)) (VP (VBD seemed) (ADJP-PRD (JJ best)))) (. .))",
			"run-on 2"},
		{"(S (S (NP-SBJ (NNP Jo)) (VP (VBZ is) (ADJP-PRD (JJ happy)))) (, ,) (S (NP-SBJ (PRP she)) (VP (VBD won))) (. .))",
			"comma splice 4"},
		{"(S (S (NP-SBJ (PRP It)) (VP (VBZ is) (ADJP-PRD (JJ late)))) (, ,) (S (NP-SBJ (PRP we)) (VP (VBD ate))) (CC and) (S (NP-SBJ (NNP Jo)) (VP (VBD left))) (. .))",
			"comma splice 4"},
		{"(S (NP-SBJ (PRP I)) (VP (VBD said) (SBAR (IN that) (S (S (NP-SBJ (PRP it)) (VP (VBD rained))) (S (NP-SBJ (PRP we)) (VP (VBD left)))))) (. .))",
			"run-on 5"},
		{"(S (NP-SBJ (PRP I)) (VP (VBP have) (NP (NP (CD two) (NNS cats)) (SBAR (WHNP-1 (WDT that)) (S (NP-SBJ (-NONE- *T*-1)) (VP (VBZ is) (ADJP-PRD (JJ true))))))) (. .))",
			"run-on 4"},
		{"(S (NP-SBJ (PRP I)) (VP (VBP have) (NP (NP (CD two) (NNS cats)) (SBAR (WHNP-1 (WDT that)) (S (NP-SBJ (-NONE- *T*-1)) (VP (VBP are) (ADJP-PRD (JJ black))))))) (. .))",
			"none"},
		{"(S (NP-SBJ (PRP I)) (VP (VBD left)) (, ,) (PP (IN at) (NP (NN night))) (NP-SBJ (PRP he)) (VP (VBD came) (ADVP (RB back))) (. .))",
			"comma splice 3"},
		{"(S (SBAR-TMP (ADVP (RB Once)) (S (NP-SBJ (PRP he)) (VP (VBD came)))) (, ,) (NP-SBJ (PRP I)) (VP (VBD left)) (. .))",
			"none"},
		{"(S (NP-SBJ (PRP She)) (VP (VBD said) (SBAR (-NONE- 0) (S (NP-SBJ (PRP she)) (VP (VP (VBD ate)) (CC and) (VP (VBD left)))))) (. .))",
			"none"},
		{"(NP (DT The) (NN end))",
			"none"},
	}, func(a *Analysis) string {
		if len(a.Notes) == 0 {
			return "none"
		}
		if question := a.Ask(a.Notes[0], British); !strings.HasSuffix(question, "?") {
			return question
		}
		return fmt.Sprint(a.Notes[0].Kind, " ", a.Notes[0].At)
	})
}

func TestClasses(t *testing.T) {
	check(t, []row{
		{"(S (NP-SBJ (PRP I)) (VP (VBP have) (ADVP-TMP (RB never)) (VP (VBN seen) (NP (DT a) (NN whale)))) (. .))",
			"pronoun, auxiliary verb, adverb, verb, determiner, noun, punctuation"},
		{"(S (NP-SBJ-1 (PRP He)) (VP (VBD went) (PP-DIR (IN to) (NP (DT the) (NN shop))) (S-PRP (NP-SBJ (-NONE- *PRO*-1)) (VP (TO to) (VP (VB buy) (NP (NN milk)))))) (. .))",
			"pronoun, verb, preposition, determiner, noun, infinitive marker, verb, noun, punctuation"},
		{"(S (NP-SBJ (PRP I)) (VP (VBD hid) (SBAR-ADV (IN in) (NN case) (S (NP-SBJ (PRP he)) (VP (VBD came))))))",
			"pronoun, verb, conjunction, conjunction, pronoun, verb"},
		{"(S (NP-SBJ (NN Today)) (VP (VBD felt) (ADJP-PRD (RB both) (JJ long) (CC and) (JJ cold))))", "noun, verb, conjunction, adjective, conjunction, adjective"},
		{"(SQ (S (NP-SBJ (DT Both) (NNS boys)) (VP (VBD left) (NP-TMP (NN today)))) (SQ (VBD did) (NP-SBJ (PRP they))))", "determiner, noun, verb, adverb, auxiliary verb, pronoun"},
		{"(S (NP-SBJ (PRP$ His) (NN bag)) (VP (VBZ is) (NP-PRD (PRP$ his))))", "determiner, noun, verb, pronoun"},
		{"(S (NP-SBJ (PRP We)) (VP (VBD met) (NP (DT each) (JJ other)) (ADVP-TMP (ADVP (RB as) (RB soon)) (SBAR (IN as) (S (NP-SBJ (PRP it)) (VP (VBD rang)))))))",
			"pronoun, verb, pronoun, pronoun, conjunction, conjunction, conjunction, pronoun, verb"},
		{"(NP (DT the) (NML (MD would) (HYPH -) (VB be)) (NN runner) (HYPH -) (RP up))", "determiner, adjective, punctuation, adjective, noun, punctuation, noun"},
		{"(S (NP-SBJ (PRP They)) (VP (VBP have) (RB all) (VP (VBN seen) (NP (JJ such) (NNS things)))))", "pronoun, auxiliary verb, pronoun, verb, determiner, noun"},
		{"(S (NP-SBJ (PRP It)) (VP (VBZ has) (RB all) (VP (VBN gone) (ADVP (RB back) (IN to) (NP (NNP Jo))))))", "pronoun, auxiliary verb, adverb, verb, adverb, preposition, noun"},
		{"(NP (NP (NN tea)) (CONJP (RB instead) (IN of)) (NP (NN milk)) (CONJP (CC and) (RB not)) (NP (NN ale)))", "noun, preposition, preposition, noun, conjunction, adverb, noun"},
		{"(NP (CONJP (RB not) (RB only)) (NP (NN tea)) (CONJP (CC but) (RB also)) (NP (NN ale)))", "conjunction, conjunction, noun, conjunction, conjunction, noun"},
		{"(VP (VB visit) (NP (ADD example.com)) (PP (IN at) (NP (CD 9) (FW a.m.))))", "verb, noun, preposition, noun, adverb"},
		{"(NP (QP (JJR more) (IN than) (CD two)) (NNS cats))", "adverb, adverb, determiner, noun"},
		{"(WHNP (WHADJP (WRB how) (JJ many)) (JJ red) (NNS legs))", "adverb, determiner, adjective, noun"},
		{"(NP (NP (ADJP (RB too) (JJ many))) (PP (IN of) (NP (DT the) (JJ poor))))", "adverb, pronoun, preposition, determiner, adjective"},
		{"(ADJP (JJ much) (JJR better))", "adverb, adjective"},
		{"(S (NP-SBJ (PRP They)) (RB both) (VP (VP (VBD ate)) (CONJP (CC and) (RB then)) (VP (VBD left))))", "pronoun, pronoun, verb, conjunction, adverb, verb"},
		{"(SBAR-ADV (ADVP (RB Even)) (IN if) (S (NP-SBJ (PRP it)) (VP (VBD rang))))", "conjunction, conjunction, pronoun, verb"},
		{"(S (INTJ (UH Wow)) (, ,) (NP-SBJ (DT that)) (VP (VBD was) (ADJP-PRD (JJ close))) (. !))",
			"interjection, punctuation, pronoun, verb, adjective, punctuation"},
		{"(SBARQ (WHNP-1 (WDT Which) (NN book)) (SQ (VBD did) (NP-SBJ (PRP you)) (VP (VB choose) (NP (-NONE- *T*-1)))) (. ?))",
			"determiner, noun, auxiliary verb, pronoun, verb, punctuation"},
		{"(SBARQ (WHNP-1 (WHADJP (WRB How) (JJ many)) (NNS eggs)) (SQ (NP-SBJ (-NONE- *T*-1)) (VP (VBD broke))) (. ?))",
			"adverb, determiner, noun, verb, punctuation"},
		{"(S (SBAR-SBJ (IN That) (S (NP-SBJ (PRP she)) (VP (VBD lied)))) (VP (VBD surprised) (NP (NN everyone))) (. .))",
			"conjunction, pronoun, verb, verb, pronoun, punctuation"},
		{"(S (S (NP-SBJ (PRP She)) (VP (VBD smiled) (SBAR-TMP (WHADVP-1 (WRB when)) (S (NP-SBJ (PRP he)) (VP (VBD arrived) (ADVP-TMP (-NONE- *T*-1))))))) (, ,) (CC but) (S (NP-SBJ (PRP he)) (VP (VBD frowned))) (. .))",
			"pronoun, verb, conjunction, pronoun, verb, punctuation, conjunction, pronoun, verb, punctuation"},
	}, func(a *Analysis) string {
		var names []string
		for _, class := range a.Classes {
			names = append(names, string(class))
		}
		return strings.Join(names, ", ")
	})
}

func TestAmericanTerms(t *testing.T) {
	check(t, []row{
		{"(S (NP-SBJ (PRP We)) (VP (VBD hurried) (, ,) (SBAR-PRP (IN for) (S (NP-SBJ (PRP it)) (VP (VBD was) (VP (VBG getting) (ADJP-PRD (JJ dark))))))) (. .))",
			"independent clause, past progressive, predicate adjective"},
		{"(S (NP-SBJ (PRP$ My) (NN brother)) (VP (VBD became) (NP-PRD (DT a) (NN doctor))) (. .))",
			"independent clause, simple past, predicate nominative"},
	}, func(a *Analysis) string {
		c := a.Clauses[len(a.Clauses)-1]
		return American.Clause(c) + ", " + American.Tense(c.Tense) + ", " + American.Part(c.Parts[2])
	})
}

func TestSetRole(t *testing.T) {
	const (
		rex    = "(S (NP-SBJ (PRP We)) (VP (VBD named) (NP (NP (DT the) (NN dog)) (NP (NNP Rex)))) (. .))"
		letter = "(S (NP-SBJ (PRP She)) (VP (VBD sent) (NP (PRP$ her) (NN friend)) (NP (DT a) (JJ long) (NN letter)) (NP-TMP (NN yesterday))) (. .))"
		happy  = "(S (NP-SBJ (DT The) (NN news)) (VP (VBD made) (S (NP-SBJ (PRP her)) (ADJP-PRD (JJ happy)))) (. .))"
		called = "(S (NP-SBJ (PRP I)) (VP (VBD called) (NP (PRP her)) (NP (DT a) (NN taxi))))"
		train  = "(S (NP-SBJ (EX There)) (VP (VBZ goes) (NP (DT the) (NN train))) (. .))"
		sleeps = "(S (NP-SBJ (PRP It)) (VP (VBZ is) (VP (VBG sleeping)) (PP (IN in) (NP (DT the) (NN box))) (PP (IN by) (NP (PRP me)))))"
	)
	for _, c := range []struct {
		tree       string
		start, end int
		role       Role
		want       string
	}{
		{rex, 4, 5, ObjectComplement, "S We, V named, DO the dog, OC Rex"},
		{called, 2, 3, IndirectObject, "S I, V called, IO her, DO a taxi"},
		{called, 3, 5, DirectObject, "S I, V called, IO her, DO a taxi"},
		{letter, 4, 7, ObjectComplement, "S She, V sent, DO her friend, OC a long letter, A yesterday"},
		{letter, 4, 8, DirectObject, "S She, V sent, IO her friend, DO a long letter yesterday"},
		{happy, 4, 5, Adverbial, "S The news, V made, DO her, A happy"},
		{train, 2, 4, Subject, "A There, V goes, S the train"},
		{sleeps, 3, 8, Adverbial, "S It, V is sleeping, A in the box by me"},
		{rex, 1, 4, DirectObject, "a part belongs to a clause and does not hold its verb; if the verb is wrong, correct that word first"},
		{rex, 2, 5, ObjectComplement, "an object complement follows a direct object, so set that first"},
	} {
		s := sample.Parse(t, c.tree)
		before, got := s.Tree.String(), ""
		if tree, err := SetRole(s, syntax.Span{Start: c.start, End: c.end}, c.role); err != nil {
			got = err.Error()
		} else {
			corrected := syntax.Sentence{Tree: tree}
			grammar.Describe(&corrected)
			a := Analyse(corrected)
			got = partsOf(a, a.Clauses[0])
		}
		if got != c.want || s.Tree.String() != before {
			t.Errorf("%s, %s\n got %s\nwant %s", s.Text, c.role, got, c.want)
		}
	}
}

func TestSummary(t *testing.T) {
	var s Summary
	for i, tree := range []string{
		"(S (NP-SBJ-1 (DT The) (NN road)) (VP (VBZ is) (VP (VBG being) (VP (VBN repaired) (NP (-NONE- *-1))))) (. .))",
		"(S (SBAR-TMP (IN While) (S (NP-SBJ (PRP I)) (VP (VBD was) (VP (VBG cooking))))) (, ,) (NP-SBJ (DT the) (NN phone)) (VP (VBD rang)) (. .))",
		"(S (NP-SBJ (DT The) (NNS roses)) (VP (VBP smell) (ADJP-PRD (JJ sweet))) (. .))",
	} {
		s.Add(i+1, Analyse(sample.Parse(t, tree)), British)
	}
	if got, want := fmt.Sprint(s), "{3 [{simple [1 3]} {complex [2]}] [{subject [1 3]} {subordinate clause [2]}] [] [1]}"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAnAsideIsNamedForWhatItDoes(t *testing.T) {
	const late = "(VP (VBZ is) (ADJP-PRD (JJ late))))"
	check(t, []row{
		{"(S (`` “) (NP-SBJ (PRP It)) ('' ”) (PRN (SINV (VP (VBD faltered)) (NP-SBJ (NNP Jo)))) (`` “) " + late, "reporting clause"},
		{"(S (NP-SBJ (PRP It)) (PRN (S (NP-SBJ (NNP Jo)) (VP (VBZ says)))) " + late, "reporting clause"},
		{"(S (NP-SBJ (PRP It)) (PRN (S (NP-SBJ (PRP you)) (VP (VBP know)))) " + late, "comment clause"},
		{"(S (SBAR-ADV (IN If) (S (NP-SBJ (NNP Jo)) (VP (VBZ says) (ADVP (RB so))))) (NP-SBJ (PRP it)) " + late, "adverbial clause of condition"},
	}, func(a *Analysis) string { return British.Clause(a.Subordinates()[0]) })
}

func TestWhatIsNoSecondMainClause(t *testing.T) {
	const weWon, didWe = "(S (NP-SBJ (PRP we)) (VP (VBD won)))", " (SQ (VBD did) (NP-SBJ (PRP we))))"
	aside := func(mark string) string {
		return "(S (NP-SBJ (DT This)) " + mark + " (PRN (S (NP-SBJ (PRP it)) (VP (VBZ seems) (PP (IN to) (NP (PRP me)))))) " + mark + " (VP (VBZ works)))"
	}
	check(t, []row{
		{"(SQ (CC But) " + weWon + " (, ,)" + didWe, "simple"},
		{"(SQ " + weWon + " (, ,) (CC but)" + didWe, "compound"},
		{"(SQ " + weWon + " (, ,) (SQ (ADVP (RB right))))", "simple"},
		{aside("(, ,)"), "complex"},
		{aside("(: --)"), "compound"},
	}, func(a *Analysis) string { return string(a.Type) })
}

func TestForJoinsMainClausesHoweverTheTreeHasIt(t *testing.T) {
	const weHid, rained = "(S (NP-SBJ (PRP We)) (VP (VBD hid)", " (S (NP-SBJ (PRP it)) (VP (VBD rained))))"
	const want = "We hid | it rained"
	check(t, []row{
		{weHid + " (, ,) (SBAR-PRP (IN for)" + rained + "))", want},
		{weHid + " (, ,) (SBAR-PRP (CC for)" + rained + "))", want},
		{weHid + ") (, ,) (SBAR-PRP (CC for)" + rained + ")", want},
		{weHid + ") (, ,) (S (CC for)" + rained + ")", want},
	}, func(a *Analysis) string {
		var mains []string
		for _, c := range a.Mains() {
			mains = append(mains, a.Text(c.Span))
		}
		return strings.Join(mains, " | ")
	})
}

func TestACommentWithinAClauseIsNoCommaSplice(t *testing.T) {
	check(t, []row{
		{"(S (NP-SBJ (DT The) (NN wood)) (, ,) (PRN (S (NP-SBJ (PRP I)) (VP (VBD calculated)))) (, ,) (VP (VBD was) (ADJP-PRD (JJ wide))) (. .))", "0"},
		{"(S (S (NP-SBJ (DT The) (NN wood)) (VP (VBD was) (ADJP-PRD (JJ wide)))) (, ,) (S (NP-SBJ (PRP I)) (VP (VBD hurried))) (. .))", "1"},
	}, func(a *Analysis) string { return fmt.Sprint(len(a.Notes)) })
}
