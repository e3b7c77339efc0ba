package kellogg

import (
	"strings"
	"testing"

	"github.com/lacuna/lacuna/internal/draw"
	"github.com/lacuna/lacuna/internal/sample"
	"github.com/lacuna/lacuna/internal/school"
)

// dumpRail writes dividers as + | \, a fork in <>, a stilt as ^, and what hangs in {}: / for a slant and .. for dashes.
// A star marks the end of a dashed line.
func dumpRail(r draw.Rail) string {
	var slots []string
	if r.Lead != "" {
		slots = append(slots, r.Lead+":")
	}
	for _, s := range r.Slots {
		text := [...]string{draw.Crossing: "+ ", draw.Upright: "| ", draw.Leaning: `\ `}[s.Divider] + s.Text
		if len(s.Fork) > 0 {
			text += "<"
			for _, branch := range s.Fork {
				text += dumpRail(branch) + "; "
			}
			text += s.Join + ">"
		}
		if s.Raised != nil {
			text += "^[" + dumpRail(*s.Raised) + "]"
		}
		if s.Over != "" {
			text += "~" + s.Over
		}
		if s.Target {
			text += "*"
		}
		slots = append(slots, text+dumpHangers(s.Below))
	}
	return strings.Join(slots, " ")
}

func dumpHangers(hangers []*draw.Hanger) string {
	if len(hangers) == 0 {
		return ""
	}
	var texts []string
	for _, h := range hangers {
		text := "/" + h.Text
		if h.Clause != nil {
			text = ".." + h.Text + "[" + dumpRail(*h.Clause) + "]"
		} else if h.Rail != nil {
			text += "(" + dumpRail(*h.Rail) + ")"
		}
		texts = append(texts, text+dumpHangers(h.Below))
	}
	return "{" + strings.Join(texts, " ") + "}"
}

func TestDiagram(t *testing.T) {
	for _, c := range []struct{ tree, want string }{
		{"(S (NP-SBJ (PRP She)) (VP (VBD sent) (NP (PRP$ her) (NN friend)) (NP (DT a) (JJ long) (NN letter)) (NP-TMP (NN yesterday))) (. .))",
			"She + sent{/(friend{/her}) /yesterday} | letter{/a /long}"},
		{"(S (NP-SBJ (PRP I)) (VP (MD will) (VP (VP (VB give) (NP (NNP Jo)) (NP (NN tea))) (CC and) (VP (NP (NNP Al)) (NP (NN milk))))))",
			"I + will <give{/(Jo)} | tea; x{/(Al)} | milk; and>"},
		{"(SBARQ (WHNP-1 (WP Who)) (SQ (NP-SBJ (-NONE- *T*-1)) (VP (VBD won) (, ,) (NP (NNP Jo) (CC or) (NNP Al)))) (. ?))", "Who <Jo; Al; or> + won"},
		{"(S (NP-SBJ (PRP It)) (VP (VBD was) (VP (VBN agreed) (S (NP-SBJ (-NONE- *PRO*)) (VP (TO to) (VP (VB wait)))))))", "It ^[to: wait] + was agreed"},
		{"(S (NP-SBJ (DT A) (NML (CD ten) (HYPH -) (NN year)) (HYPH -) (JJ old)) (VP (VBD had) (NP (PP (IN after) (HYPH -) (NP (NN school))) (NNS plans))))",
			"ten - year - old{/A} + had | plans{/after - school}"},
		{"(S (NP-SBJ (PRP I)) (VP (NN proof) (HYPH -) (VBD read) (S-NOM-TTL (NP-SBJ (PRP We)) (VP (VBP Go)))))", "I + proof - read | We Go"},
		{"(S (NP-SBJ (PRP We)) (VP (VBD found) (S (NP-SBJ (PRP him)) (RB not) (ADJP-PRD (JJ guilty)))))", `We + found | him \ guilty{/not}`},
		{"(S (NP-TPC (DT A) (NN cook)) (, ,) (NP-SBJ (NNP Jo)) (VP (VP (VBD sat)) (CC and) (ADVP (RB then)) (VP (VBD ate))))", "Jo (cook){/A} + <sat; ate{/then}; and>"},
		{"(S (NP-SBJ (PRP I)) (VP (VP (VBD hid)) (, ,) (ADVP (RB never)) (ADVP (RB once)) (VP (VBD ran)) (CC or) (VP (VBD spoke))))", "I + <hid; ran{/never /once}; spoke; or>"},
		{"(S (NP-SBJ (PRP We)) (VP (VBD hid) (, ,) (SBAR-PRP (IN for) (S (: --) (NP-SBJ (PRP it)) (VP (VBD rained))))))", "We + hid =for= it + rained"},
		{"(S (INTJ (UH Yes)) (, ,) (CC but) (NP-SBJ (PRP it)) (VP (VBD rained)))", "Yes: but: it + rained"},
		{"(S (NP-SBJ (PRP It)) (VP (VBD rained)) (PRN (-LRB- -LRB-) (NP (NNP Lee)) (-RRB- -RRB-)))", "Lee: It + rained"},
		{"(SQ (S (NP-SBJ (PRP It)) (VP (VBD rained))) (, ,) (SQ (ADVP (RB right))))", "right: It + rained"},
		{"(SBARQ (WHNP (WP What)) (SBAR-ADV (IN if) (S (NP-SBJ (PRP it)) (VP (VBZ rains)))))", "it + rains~What if"},
		{"(S (SBARQ-TPC-1 (WHADVP (WRB Why)) (RB not)) (NP-SBJ (PRP I)) (VP (VBD said) (SBARQ (-NONE- *T*-1))))", "I + said | Why not"},
		{"(S (SBARQ-TPC-1 (ADVP (RB Then)) (WHNP-2 (WP who)) (SQ (NP-SBJ (-NONE- *T*-2)) (VP (VBD won)))) (NP-SBJ (PRP I)) (VP (VBD said) (SBARQ (-NONE- *T*-1))))", "I + said | ^[who + won{/Then}]"},
		{"(S (NP-SBJ (PRP I)) (VP (MD can) (VP (VP (VB sing)) (CC but) (RB not) (VP (VB dance)))))", "I + can <sing; dance{/not}; but>"},
		{"(S (NP-SBJ (PRP I)) (VP (VBD ate) (NP-1 (PRP it)) (S-ADV (NP-SBJ (-NONE- *PRO*-1)) (ADJP-PRD (JJ raw)))))", `I + ate | it \ raw`},
		{"(S (NP-SBJ (DT The) (NN news)) (VP (VBD made) (S (NP-SBJ (PRP her)) (ADJP-PRD (JJ happy)))) (. .))",
			"news{/The} + made | her \\ happy"},
		{"(S-IMP (NP-SBJ (-NONE- *PRO*)) (VP (VB Do) (RB n't) (VP (VB touch) (NP (DT the) (NN stove)))) (. !))",
			"(you) + Do touch{/not} | stove{/the}"},
		{"(S (NP-SBJ (NNP Jack) (CC and) (NNP Jill)) (VP (VBD went) (PP-DIR (IN up) (NP (DT the) (NN hill)))) (. .))",
			"<Jack; Jill; and> + went{/up(hill{/the})}"},
		{"(S (NP-SBJ (PRP She)) (VP (VP (VBD opened) (NP (DT the) (NN box))) (CC and) (VP (VBD found) (NP (DT a) (NN ring)))) (. .))",
			"She + <opened | box{/the}; found | ring{/a}; and>"},
		{"(S (NP-SBJ (NP (NNP Mr.) (NNP Lee)) (, ,) (NP (PRP$ our) (NN teacher)) (, ,)) (VP (VBZ plays) (NP (DT the) (NN violin))) (. .))",
			"Mr. Lee (teacher){/our} + plays | violin{/the}"},
		{"(S (S-NOM-SBJ (NP-SBJ (-NONE- *PRO*)) (VP (VBG Reading) (NP (NNS books)))) (VP (VBZ improves) (NP (PRP$ your) (NN vocabulary))) (. .))",
			"^[Reading | books] + improves | vocabulary{/your}"},
		{"(S (NP-SBJ-1 (PRP She)) (VP (VBZ wants) (S (NP-SBJ (-NONE- *PRO*-1)) (VP (TO to) (VP (VB become) (NP-PRD (DT a) (NN vet)))))) (. .))",
			"She + wants | ^[to: become \\ vet{/a}]"},
		{"(S (NP-SBJ (PRP He)) (VP (VBD told) (NP (PRP me)) (SBAR (IN that) (S (NP-SBJ (DT the) (NN shop)) (VP (VBD was) (ADJP-PRD (VBN closed)))))) (. .))",
			"He + told{/(me)} | ^[shop{/the} + was~that \\ closed]"},
		{"(S (NP-SBJ (NP (DT The) (NN girl)) (SBAR (WHNP-1 (WP who)) (S (NP-SBJ (-NONE- *T*-1)) (VP (VBD won) (NP (DT the) (NN race)))))) (VP (VBZ is) (NP-PRD (PRP$ my) (NN cousin))) (. .))",
			"girl{/The ..[who* + won | race{/the}]} + is \\ cousin{/my}"},
		{"(S (NP-SBJ (NP (DT The) (NN man)) (SBAR (WHNP-1 (-NONE- 0)) (S (NP-SBJ (PRP I)) (VP (VBD spoke) (PP-CLR (IN to) (NP (-NONE- *T*-1))))))) (VP (VBD was) (ADJP-PRD (RB very) (JJ kind))) (. .))",
			"man{/The ..[I + spoke{/to((that)*)}]} + was \\ kind{/very}"},
		{"(S (SBAR-TMP (IN While) (S (NP-SBJ (PRP I)) (VP (VBD was) (VP (VBG cooking))))) (, ,) (NP-SBJ (DT the) (NN phone)) (VP (VBD rang)) (. .))",
			"phone{/the} + rang{..While[I + was cooking*]}"},
		{"(S (S (NP-SBJ (NNP Tom)) (VP (VBD washed) (NP (DT the) (NNS dishes)))) (, ,) (CC and) (S (NP-SBJ (NNP Ann)) (VP (VBD dried) (NP (PRP them)))) (. .))",
			"Tom + washed | dishes{/the} =and= Ann + dried | them"},
		{"(S (NP-SBJ (EX There)) (VP (VBZ is) (NP-PRD (DT a) (NN spider)) (PP-LOC (IN in) (NP (DT the) (NN bath)))) (. .))",
			"There: spider{/a} + is{/in(bath{/the})}"},
		{"(SBARQ (WHNP-1 (WP What)) (SQ (VBD did) (NP-SBJ (DT the) (NN dog)) (VP (VB find) (NP (-NONE- *T*-1)))) (. ?))",
			"dog{/the} + did find | What"},
		{"(S (NP-SBJ (PRP We)) (VP (VBD slept) (PP-TMP (PP (IN from) (NP (NN dusk))) (PP (IN to) (NP (NN dawn))))))",
			"We + slept{/from(dusk) /to(dawn)}"},
		{"(S (NP-SBJ (PRP It)) (PRN (SINV (VP (VBD said)) (NP-SBJ (NNP Jo)))) (VP (VBZ rains)))", "Jo + said: It + rains"},
		{"(S (`` “) (S-TPC-1 (CC But) (NP-SBJ (PRP it)) (VP (VBZ rains))) (NP-SBJ (NNP Jo)) (VP (VBD said) (S (-NONE- *T*-1))))", "Jo + said | ^[it + rains~But]"},
		{"(S (NP-SBJ (PRP We)) (VP (VBP play) (SBAR-TMP (ADVP (RB even)) (WHADVP-1 (WRB when)) (S (NP-SBJ (PRP it)) (VP (VBZ rains) (ADVP (-NONE- *T*-1)))))))",
			"We + play{..even when[it + rains*]}"},
		{"(S (NP-SBJ (PRP We)) (VP (VBP play) (SBAR-ADV (IN if) (FRAG (ADJP (JJ fit))))))", `We + play{..if[x + x* \ fit]}`},
		{"(S (NP-SBJ (PRP I)) (VP (VBP ask) (SBAR (IN whether) (S (NP-SBJ (PRP it)) (VP (VBZ rains))) (CC or) (RB not))))", "I + ask | ^[it + rains~whether or not]"},
		{"(S (NP-SBJ (PRP We)) (VP (MD shall) (CC neither) (VP (VP (VB act)) (CC nor) (VP (VB speak)))))", "We + shall <act; speak; neither … nor>"},
		{"(S (NP-SBJ (PRP We)) (VP (VP (VBP eat) (NP (NNS figs))) (, ,) (VP (VBP swim)) (CC and) (NP (JJR more))))", "We + <eat | figs; swim; more; and>"},
		{"(S (NP-SBJ (PRP It)) (VP (VBZ is) (CONJP (RB not) (RB only)) (ADJP-PRD (JJ hard))))", `It + is{/not only} \ hard`},
		{"(S (NP-SBJ (PRP We)) (VP (VBD walked) (ADVP-MNR (RB fast)) (CC and) (PP-MNR (IN in) (NP (NN silence)))))", "We + walked{/fast /in(silence)}"},
		{"(S (S (NP-SBJ (PRP I)) (VP (VBD spoke))) (CC and) (ADVP (RB then)) (S (NP-SBJ (PRP he)) (VP (VBD left))))", "I + spoke =and= he + left{/then}"},
		{"(S (`` “) (CC And) (NP-SBJ (PRP it)) (PRN (SINV (VP (VBD said)) (NP-SBJ (NNP Jo)))) (VP (VBZ rains)))", "And: Jo + said: it + rains"},
		{"(PP (IN Under) (NP (DT the) (NN bed)) (. .))",
			"a diagram needs a subject and a verb that can stand alone, and this is a fragment"},
		{"(S (NP-SBJ (PRP I)) (CC but) (VP (VBD left)))",
			"there is no place for “but”"},
	} {
		s := sample.Parse(t, c.tree)
		d, err := Diagram(school.Analyse(s))
		got := ""
		for _, aside := range d.Asides {
			got += dumpRail(aside) + ": "
		}
		for i, clause := range d.Clauses {
			if i > 0 {
				got += " =" + d.Joins[i-1] + "= "
			}
			got += dumpRail(clause)
		}
		if err != nil {
			got = err.Error()
		}
		if got != c.want {
			t.Errorf("%s\n got %s\nwant %s", s.Text, got, c.want)
		}
	}
}
