package empty

import (
	"slices"
	"strings"
)

var (
	verbClasses = classes(map[string]string{
		raising: "seem appear tend happen begin start continue cease fail prove",
		subjectControl: `promise vow swear threaten offer pledge try attempt hope decide plan refuse agree manage intend
			pretend hesitate decline strive struggle aspire yearn resolve seek neglect deserve afford endeavor endeavour`,
		objectControl: `persuade convince tell ask force urge encourage advise invite remind order beg warn instruct compel
			forbid teach command challenge coax implore entice tempt oblige induce pressure inspire authorize prompt`,
		saying: `say reply answer shout whisper mutter murmur cry exclaim add explain remark declare announce insist admit
			complain sigh yell scream snap respond note observe comment protest mumble groan argue conclude`,
	})
	adjectiveClasses = classes(map[string]string{
		raising: "likely unlikely certain sure bound apt liable",
		subjectControl: `eager keen anxious reluctant hesitant willing unwilling ready prepared determined afraid scared
			happy glad pleased delighted proud sorry sad ashamed content impatient desperate careful quick slow lucky`,
		tough: `easy easier hard harder difficult tough impossible simple pleasant unpleasant fun nice tricky awkward
			dangerous safe expensive cheap boring interesting convenient painful comfortable`,
	})
	nounClasses = classes(map[string]string{
		timeNoun: `time times day days night nights week weeks weekend month months year years morning afternoon evening
			moment minute minutes hour hours yesterday today tomorrow tonight spring summer autumn winter
			monday tuesday wednesday thursday friday saturday sunday`,
		circumstance: "way ways reason reasons place places manner somewhere anywhere everywhere",
		contentNoun: `fact idea belief claim hope feeling impression evidence proof doubt chance possibility notion
			rumour rumor sign news fear suspicion assumption conclusion`,
	})
)

func classes(members map[string]string) map[string]string {
	classOf := map[string]string{}
	for class, words := range members {
		for word := range strings.FieldsSeq(words) {
			classOf[word] = class
		}
	}
	return classOf
}

// class returns the class of a word, or "".
func (n *node) class() string {
	switch {
	case n.isVerb():
		return verbClasses[n.lemma]
	case n.is("JJ", "JJR", "JJS", "RB"):
		return adjectiveClasses[n.word]
	}
	return nounClasses[n.word]
}

// takesBareInfinitive reports whether a verb takes an infinitive that has no "to" and must have its own subject.
func takesBareInfinitive(verb *node) bool {
	return slices.Contains([]string{"see", "hear", "watch", "notice", "feel", "make", "let"}, verb.lemma)
}

// irregular gives the base of each irregular verb form. Each group below is a base and its forms.
var irregular = func() map[string]string {
	const groups = `be am is are was were been being 'm 're 's ai, have has had having 've 'd, do does did done,
		go goes went gone gon, get got gotten, want wan, arise arose arisen, bear bore borne born, beat beaten,
		become became, begin began begun, bend bent, bite bit bitten, blow blew blown, break broke broken, bring brought,
		build built, burn burnt, buy bought, catch caught, choose chose chosen, come came, deal dealt, die dying, dig dug,
		draw drew drawn, dream dreamt, drink drank drunk, drive drove driven, eat ate eaten, fall fell fallen, feed fed,
		feel felt, fight fought, find found, flee fled, fly flew flown, forbid forbade forbidden, forget forgot forgotten,
		forgive forgave forgiven, freeze froze frozen, give gave given, grow grew grown, hang hung, hear heard,
		hide hid hidden, hold held, keep kept, know knew known, lay laid, lead led, learn learnt, leave left, lend lent,
		lie lain lying, light lit, lose lost, make made, mean meant, meet met, pay paid, ride rode ridden, ring rang rung,
		rise rose risen, run ran, say said, see saw seen, seek sought, sell sold, send sent, shake shook shaken,
		shine shone, shoot shot, show shown, sing sang sung singing, sink sank sunk, sit sat, sleep slept, slide slid,
		speak spoke spoken, spend spent, stand stood, steal stole stolen, stick stuck, strike struck, swear swore sworn,
		sweep swept, swim swam swum, take took taken, teach taught, tear tore torn, tell told, think thought,
		throw threw thrown, understand understood, wake woke woken, wear wore worn, win won, write wrote written`
	bases := map[string]string{}
	for group := range strings.SplitSeq(groups, ",") {
		forms := strings.Fields(group)
		for _, form := range forms {
			bases[form] = forms[0]
		}
	}
	return bases
}()
