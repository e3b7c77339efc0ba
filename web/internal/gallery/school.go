package gallery

// SchoolTopics are offered in the School notation.
var SchoolTopics = []Topic{
	{"Objects and complements", []Example{
		example("With and without an object", "The baby slept.", "The baby dropped her spoon."),
		example("An indirect object", "Our neighbour lent us a ladder.", "Our neighbour lent a ladder to us."),
		example("An object or a complement", "Maya met a pilot.", "Maya became a pilot."),
		example("An object complement", "The long walk made us hungry."),
	}},
	{"Simple, compound and complex sentences", []Example{
		example("Two verbs or two clauses", "The fox jumped the fence and vanished.", "The fox jumped the fence, and the hens scattered."),
		example("A subordinate clause first or last", "When the tide turned, we rowed home.", "We rowed home when the tide turned."),
		example("Both kinds of joining", "The match began, but we left because it snowed."),
	}},
	{"Kinds of subordinate clause", []Example{
		example("Relative", "The woman who runs the bakery knows my father."),
		example("Noun", "Everyone knows that owls hunt at night."),
		example("Adverbial", "We will go sailing if the wind drops.", "He wore a coat although it was warm."),
	}},
	{"Tense and voice", []Example{
		example("Simple or continuous", "Omar plays the drums.", "Omar is playing the drums."),
		example("Past or perfect", "I lost my ticket.", "I have lost my ticket."),
		example("Two futures", "We will plant a tree.", "We are going to plant a tree."),
		example("Active or passive", "A storm damaged the roof.", "The roof was damaged by a storm."),
	}},
	{"Questions, commands and phrases", []Example{
		example("A question and a command", "Did you lock the gate?", "Lock the gate."),
		example("The subject after the verb", "There is a frog in the pond."),
		example("An appositive", "Mrs Patel, our coach, blew her whistle."),
		example("Gerund, infinitive and participle", "Climbing trees is fun.", "Leo wants to climb the tree.", "The boy climbing the tree is Leo."),
	}},
	{"Slips: switch on Writing notes", []Example{
		example("A fragment", "Because the bus was late.", "We walked because the bus was late."),
		example("A comma splice", "The film was long, we enjoyed it.", "The film was long, but we enjoyed it."),
		example("A run-on", "The bell rang we went inside.", "The bell rang, and we went inside."),
	}},
}
