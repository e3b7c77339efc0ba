package school

// A Term is a name with what a pupil needs to know of it.
type Term struct{ Name, Meaning, Example string }

var roleTerms = map[Role]Term{
	Subject:           {"", "says who or what the clause is about", "[My sister] plays chess."},
	Verb:              {"", "says what happens, or what something is", "She [has been playing] all day."},
	DirectObject:      {"", "says who or what receives the action", "She moved [the queen]."},
	IndirectObject:    {"", "says to whom or for whom something is done", "She taught [me] a trick."},
	SubjectComplement: {"", "says what the subject is, seems or becomes", "The game was [long]."},
	ObjectComplement:  {"", "says what the object is, is called or becomes", "It made me [tired]."},
	Adverbial:         {"", "says when, where, how or why", "We stopped [at six]."},
}

var kindTerms = map[Kind]Term{
	Main:            {"", "makes sense by itself", "[We went in] when it rained."},
	NounClause:      {"", "does the job of a noun, as a subject or an object can", "I know [that it rained]."},
	RelativeClause:  {"", "says more about a noun", "The rain [that fell] was cold."},
	AdverbialClause: {"", "says when, where, how, why or on what condition", "We went in [when it rained]."},
}

var phraseTerms = map[PhraseKind]Term{
	InfinitivePhrase: {"", "is built on a verb's plain form, mostly after “to”", "I hope [to win the race]."},
	GerundPhrase:     {"", "is built on an -ing form, and does the job of a noun", "[Running uphill] is hard."},
	ParticiplePhrase: {"", "is built on an -ing or -ed form, and describes someone or something", "[Breathing hard], she stopped."},
	Appositive:       {"", "names again what stands just before it", "Ann, [our captain], won."},
	DirectAddress:    {"", "names the person spoken to", "Well done, [Ann]."},
	IntroductoryWord: {"", "opens a clause whose subject comes after the verb", "[There] is a prize."},
	QuestionTag:      {"", "turns a statement into a question", "She won, [didn’t she]?"},
	CompoundSubject:  {"", "joins two or more subjects of one verb", "[Ann and Joe] ran."},
	CompoundVerb:     {"", "joins two or more verbs of one subject", "Joe [tripped and fell]."},
}

var classTerms = map[Class]Term{
	Noun:          {"", "names a person, place, thing or idea", "[dog], [Paris], [luck]"},
	Pronoun:       {"", "stands in place of a noun", "[she], [mine], [who], [someone]"},
	MainVerb:      {"", "names an action or a state", "[run], [seems], [was]"},
	AuxiliaryVerb: {"", "goes with a main verb to make a tense, a question or a negative", "[has] gone, [will] go"},
	Adjective:     {"", "describes a noun", "[tall], [happier]"},
	Adverb:        {"", "says more about a verb, an adjective or another adverb", "[quickly], [very], [not]"},
	Determiner:    {"", "comes before a noun to say which or how many", "[the], [my], [some], [two]"},
	Preposition:   {"", "links a noun to the rest of the sentence", "[under], [of], [during]"},
	Conjunction:   {"", "joins words or clauses", "[and], [but], [because]"},
	Interjection:  {"", "shows a feeling, and stands apart from the clause", "[oh], [wow]"},
	InfinitiveTo:  {"", "marks the verb after it as an infinitive", "[to] go"},
}

// Gloss says what a part with the role does. Like the other glosses, it can follow "It".
func (r Role) Gloss() string { return roleTerms[r].Meaning }

// Gloss says what a clause of the kind does.
func (k Kind) Gloss() string { return kindTerms[k].Meaning }

// Gloss says what the clause does.
func (c *Clause) Gloss() string {
	if c.aside != "" {
		return "is set into another clause, to report it or remark on it"
	}
	return c.Kind.Gloss()
}

// Gloss says what a phrase of the kind does.
func (k PhraseKind) Gloss() string { return phraseTerms[k].Meaning }

// Gloss says what a word of the class does.
func (c Class) Gloss() string { return classTerms[c].Meaning }

// Defines says what a sentence of the type has.
func (t Terms) Defines(kind Type) string {
	main, subordinate := t.Main(), t.Subordinate()
	return map[Type]string{
		Simple:          "has one " + main + " and no other",
		Compound:        "has two or more " + main + "s and no " + subordinate,
		Complex:         "has one " + main + " and at least one " + subordinate,
		CompoundComplex: "has two or more " + main + "s and at least one " + subordinate,
		Fragment:        "has no " + main,
	}[kind]
}

// A Section is one table of the glossary.
type Section struct {
	Title string
	Terms []Term
}

// Glossary lists every term that the analysis uses. In an example, brackets stand round the words meant.
func (t Terms) Glossary() []Section {
	named := func(term Term, name string) Term { return Term{name, term.Meaning, term.Example} }
	sections := []Section{{Title: "Parts of a clause"}, {Title: "Clauses"}, {Title: "Sentences"}, {Title: "Phrases"}, {Title: t.choose("Word classes", "Parts of speech")}}
	for _, r := range Roles {
		sections[0].Terms = append(sections[0].Terms, named(roleTerms[r], t.Role(r)))
	}
	for _, k := range []Kind{Main, NounClause, RelativeClause, AdverbialClause} {
		sections[1].Terms = append(sections[1].Terms, named(kindTerms[k], t.Kind(k)))
	}
	for i, example := range []string{"It rained.", "It rained, but we played.", "We played although it rained.", "When it rained, we left, but they stayed.", "Because it rained."} {
		sections[2].Terms = append(sections[2].Terms, Term{t.Type(Types[i]), t.Defines(Types[i]), example})
	}
	for _, k := range []PhraseKind{InfinitivePhrase, GerundPhrase, ParticiplePhrase, Appositive, DirectAddress, IntroductoryWord, QuestionTag, CompoundSubject, CompoundVerb} {
		sections[3].Terms = append(sections[3].Terms, named(phraseTerms[k], t.Phrase(k)))
	}
	for _, c := range Classes {
		sections[4].Terms = append(sections[4].Terms, named(classTerms[c], t.Class(c)))
	}
	return sections
}
