package empty

import (
	"slices"

	words "github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// maxCandidates bounds the phrases weighed as the antecedent of one empty node. The nearest are the ones kept.
const maxCandidates = 12

func isDisplaced(leaf *node) bool {
	return leaf.kind == expletive || leaf.kind == extraposed || leaf.kind == shared
}

// needsAntecedent reports whether an empty leaf means nothing without one.
func needsAntecedent(leaf *node) bool { return leaf.kind == trace || isDisplaced(leaf) }

func takesAntecedent(leaf *node) bool {
	return leaf.kind == moved || leaf.kind == pro || needsAntecedent(leaf)
}

func linkQuestion(leaf *node) question {
	switch {
	case needsAntecedent(leaf):
		return displacedLink
	case leaf.outermost().parent.isClause():
		return subjectLink
	}
	return objectLink
}

func (n *node) linkTo(antecedent *node) {
	n.antecedent = antecedent
	antecedent.bound = antecedent.bound || needsAntecedent(n)
}

// leadsTo reports whether the chain of silent antecedents that starts at phrase comes to leaf.
func leadsTo(phrase, leaf *node) bool {
	seen := map[*node]bool{}
	for queue := []*node{phrase}; len(queue) > 0; queue = queue[1:] {
		if n := queue[0]; n != nil && n.silent() && !seen[n] {
			seen[n] = true
			for _, l := range n.emptyLeaves() {
				if l == leaf {
					return true
				}
				queue = append(queue, l.antecedent)
			}
		}
	}
	return false
}

// antecedents returns the phrases that an empty leaf might be linked to, the nearest first.
func antecedents(leaf *node, v version) []*node {
	if leaf.kind == pro && isUncontrolled(leaf.outermost().parent, v) {
		return nil
	}
	var found []*node
	for n := leaf.outermost(); n.parent != nil && len(found) < maxCandidates; n = n.parent {
		switch {
		case leaf.kind == trace:
			// A parenthesis, as in "It is, she said, too late", reports the clause that holds it.
			if n.is("PRN") && n.parent.parent != nil {
				found = append(found, enclosingClause(n.parent))
			}
		case isDisplaced(leaf):
			found = appendDisplaced(found, after(n), leaf)
			if leaf.kind == shared && v >= extended {
				found = append(found, inLastConjunct(n, leaf.outermost().parent)...)
			}
		default:
			found = appendControllers(found, n)
			if question := n.parent.child("SQ"); v >= seconded && n.parent.is("SBARQ") && n.is("S") && question != nil && n.end <= question.start {
				found = append(found, question.subject())
			}
		}
	}
	found = slices.DeleteFunc(found, func(n *node) bool { return n == nil || n.silent() && leadsTo(n, leaf) })
	if leaf.kind == expletive && v >= extended {
		found = slices.DeleteFunc(found, func(n *node) bool { return endsCleft(n) || isOnlyAdverbial(n) })
	}
	if leaf.kind == expletive && v >= seconded {
		found = slices.DeleteFunc(found, cannotBeSubject)
	}
	if leaf.kind == extraposed && v >= listed {
		found = slices.DeleteFunc(found, belongsToVerb)
	}
	if leaf.kind == extraposed && v >= seconded {
		found = slices.DeleteFunc(found, staysPut)
	}
	if leaf.kind == shared && v >= seconded {
		found = slices.DeleteFunc(found, func(n *node) bool { return isNoSharedObject(n, leaf.outermost().parent) })
	}
	return found[:min(len(found), maxCandidates)]
}

// followsWorth accepts the gerund of "The film is worth seeing", in which the film sees nothing.
func followsWorth(clause *node) bool {
	before := clause.previous()
	return before != nil && before.word == "worth"
}

// isResolved accepts the infinitive of "It was decided to wait", in which "it" does not wait.
func isResolved(clause *node) bool {
	phrase := clause.parent
	if !phrase.is("VP") || phrase.voice() != passive || !words.VerbsOfResolving.Has(words.Lemma(phrase.verb().word, tree.VBN)) {
		return false
	}
	above := enclosingClause(phrase)
	return above != nil && above.subject() != nil && above.subject().head.word == "it"
}

// isUncontrolled reports whether a rule says that no phrase of the sentence is a clause's understood subject.
func isUncontrolled(clause *node, v version) bool {
	return v >= seconded && (followsWorth(clause) || isResolved(clause)) || v >= spelledOut && (namesTool(clause) || isComment(clause))
}

// namesTool accepts the end of "The door was opened using a key", in which the door uses nothing. MASC links one such in seventeen.
func namesTool(clause *node) bool {
	return clause.is("S") && len(clause.overt) == 1 && clause.firstLeaf().word == "using" && clause.parent.is("VP") && clause.parent.voice() == passive
}

// isComment accepts the start of "To be honest, it was dull", in which "it" is not honest, and the end of "It was dull, to be honest".
// It rejects the end of "She tried to be honest".
func isComment(clause *node) bool {
	return clause.is("S") && (clause.parent.isClause() || clause.parent.is("PRN") || isAfterComma(clause)) && !clause.has("SBJ") && words.IsComment(clause.spoken())
}

func isCleft(clause *node) bool { return clause != nil && clause.has("CLF") }

// endsCleft accepts the last clause of "Was it Ann who called?", tagged or not, and rejects that of "It is a mystery who called".
func endsCleft(clause *node) bool {
	focus := clause.previous()
	return clause.is("SBAR") && clause.at(0).is("WHNP") && clause.parent.head.lemma == "be" && focus.is("NP") && focus.head.is("NNP", "NNPS", "PRP")
}

// isOnlyAdverbial accepts the clause in "It is hard because he left", and rejects that in "It would help if he left".
func isOnlyAdverbial(clause *node) bool {
	return clause.is("SBAR") && slices.Contains([]string{"unless", "because", "although", "though", "whereas"}, clause.firstLeaf().word)
}

// cannotBeSubject accepts the infinitives of "It began to worry us", "It stopped to drink", "It tried to fly" and "It is hard to reach",
// where "it" has raised, acts or is reached. It rejects that of "It is hard to reach the top".
func cannotBeSubject(clause *node) bool {
	first := clause.children[0]
	return clause.is("S") && (clause.has("PRP") || isAim(clause)) || first.silent() && (first.head.kind == moved || first.is("WHNP"))
}

// isAim accepts the infinitives of "It wants to go" and "It was built to go", and rejects those of "It helps to go" and "It was decided to go".
func isAim(clause *node) bool {
	verb := clause.previous()
	if !verb.isVerb() || clause.form() != infinitive {
		return false
	}
	lemma := words.Lemma(verb.word, tree.Label(verb.label))
	if clause.parent.voice() == passive {
		return !words.VerbsOfResolving.Has(lemma) && !words.VerbsOfRuling.Has(lemma)
	}
	return words.SubjectControlVerbs.Has(lemma) && lemma != "help" && lemma != "mean"
}

func enclosingClause(n *node) *node {
	for n != nil && !n.isClause() {
		n = n.parent
	}
	return n
}

// appendControllers adds the subject and the noun phrases beside n, and those in a prepositional phrase before it.
func appendControllers(found []*node, n *node) []*node {
	parent := n.parent
	if !parent.isClause() && !parent.is("VP") {
		return found
	}
	subject := parent.subject()
	for _, c := range slices.Backward(parent.children) {
		switch {
		case c == n || c.isLeaf():
		case c == subject, c.is("NP") && (c.start <= n.start || parent.isClause()):
			found = append(found, c)
		case c.is("PP") && parent.is("VP") && c.start < n.start:
			if object := c.child("NP"); object != nil && !object.isLeaf() {
				found = append(found, object)
			}
		}
	}
	return found
}

// appendDisplaced adds the phrases, and those that hang from the predicates among them.
func appendDisplaced(found, phrases []*node, leaf *node) []*node {
	for _, n := range phrases {
		if n.isLeaf() || len(found) >= maxCandidates {
			continue
		}
		spine := n.is("VP") && (n.parent.isClause() || n.parent.is("VP")) || n.isClause() && n.parent.is("SBAR", "SBARQ")
		// The "it" of a cleft holds no clause's place.
		suits := leaf.kind != expletive || n.is("S", "SBAR") && !isCleft(enclosingClause(n.parent))
		if suits && (!spine || leaf.kind != expletive && n.place > 1) && (!n.bound || leaf.kind == shared) {
			found = append(found, n)
		}
		if leaf.kind != shared && (spine || leaf.kind == expletive && n.is("S", "ADJP")) {
			found = appendDisplaced(found, n.overt, leaf)
		}
	}
	return found
}

// dropUnlinked takes back each trace that found no antecedent, and each *RNR* that shares its antecedent with none.
func dropUnlinked(root *node) {
	leaves := root.emptyLeaves()
	sharers := map[*node]int{}
	for _, leaf := range leaves {
		if leaf.kind == shared {
			sharers[leaf.antecedent]++
		}
	}
	for _, leaf := range leaves {
		if !leaf.given && needsAntecedent(leaf) && (leaf.antecedent == nil || leaf.kind == shared && sharers[leaf.antecedent] < 2) {
			leaf.outermost().detach()
		}
	}
	for _, leaf := range leaves {
		if a := leaf.antecedent; a != nil && a.silent() && !a.given && !slices.Contains(a.outermost().parent.children, a.outermost()) {
			leaf.antecedent = nil
		}
	}
}
