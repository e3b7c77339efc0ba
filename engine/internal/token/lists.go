package token

import "strings"

type list map[string]bool

func listOf(words string) list {
	l := list{}
	for word := range strings.FieldsSeq(words) {
		l[word] = true
	}
	return l
}

func (l list) has(word string) bool { return l[key(word)] }

// Abbreviations, without their last full stop. Single letters with full stops between them need no list.
var (
	// leading abbreviations point at what follows, and so never end a sentence.
	leading = listOf(`mr mrs ms mx messrs mme mlle drs prof sen gov capt lt sgt cpl adm cmdr pres hon fr supt
		insp mt e.g i.e eg ie cf viz vs v p.s n.b approx incl esp`)
	abbreviations = listOf(`dr st jr sr esq ph.d b.sc m.sc m.phil d.phil ed.d etc inc ltd corp co bros dept univ assn govt
		ave blvd rd hwy mtn apt ste ft oz lb lbs tsp tbsp hr hrs yr yrs mph sq pt qt ibid al seq ff eds misc
		feb apr jul aug sep sept oct nov dec tue tues thu thur thurs fri
		calif fla conn ariz colo okla tenn mich minn wis nev neb`)
	// capitalised abbreviations are also words or names, so they must have a capital and more of the sentence after them.
	capitalised = listOf(`gen rev col rep maj mon wed sat sun jan mar jun mass ill wash penn ore pa va ga md fed`)
	// ranks are those of them that go before a name.
	ranks = listOf(`gen rev col rep maj`)
	// styles go before a name, and seldom name a street.
	styles = listOf(`lord lady earl sir miss professor doctor mount port fort`)
	// numbering abbreviations count only before a number.
	numbering = listOf(`no nos fig figs vol vols ch chap sec sect art p pp ex ext eq tel ed para ca c b d op est ref min max ver`)
	// closing abbreviations end a sentence before most words with a capital.
	closing = listOf(`etc a.m p.m`)
	times   = listOf(`monday tuesday wednesday thursday friday saturday sunday january february march april may june july
		august september october november december eastern central mountain pacific`)
	// labelled words take a letter that is no initial: plan B.
	labelled = listOf(`a an plan vitamin grade option type group class section part point letter figure table appendix room
		gate exhibit answer question level size row block team hepatitis generation model war`)
	// numbered words take a number that starts no item of a list: page 2.
	numbered = listOf(`page chapter step exercise unit lesson number line paragraph verse act scene day week year task example`)
)

// titleWords, like the dangling ones, keep a small letter in a title.
var titleWords = listOf(`before after since until during between among through across against around over under within without versus vs`)

// shortWords may end a compound, where other runs of up to three letters end a broken word: "grown-up", "transmit-ted".
var shortWords = listOf(`a in on up ups off out old the of by do go one two six ten day man way run led fed lit cut set key eye air end use law war
	age new hot red low top all art box cup sea`)

// noises are the words without a vowel that are not abbreviations.
var noises = listOf(`hm hmm hmmm mm mmm sh shh shhh tsk pst psst pfft brr brrr grr grrr zzz nth pls plz thx btw tbh tv pc dvd cd pdf sms bbq`)

// starters are the words whose capital shows a new sentence, since they are not names.
var starters = listOf(`a an the this that these those some any all each every no both many most few such another
	i you he she it we they there here my your his her its our their
	who whom whose what which when where why how
	is are was were am do does did has have had can could would should shall must might
	don doesn didn isn aren wasn weren hasn haven couldn wouldn shouldn
	and but or so yet then now however also still thus therefore meanwhile later next soon afterwards finally instead
	if because although though while since after before until unless as once
	in on at by for from with without to of during
	everyone everybody everything someone somebody something nobody nothing anyone
	not never yes please let maybe perhaps today yesterday tomorrow sometimes`)

// dangling words need more of their sentence after them.
var dangling = listOf(`a an the my your our their its and or but nor that which who whom whose because if whether than as when while
	of to in on at by for from with into about is are was were has have had will would very , ; - -- ( [ / & $`)

var (
	prepositions = listOf(`at by in on after before around from until since`)
	speechVerbs  = listOf(`said says asked asks replied answered cried shouted yelled screamed whispered exclaimed called
		wondered demanded muttered added inquired enquired snapped thought continued gasped sighed begged`)
	// cries may have an exclamation mark in mid-sentence.
	cries   = listOf(`oh ah aha ha ho oho alas lo hey wow whew phew ouch oops ugh hush hurrah hooray`)
	domains = listOf(`com org net edu gov info io uk`)
	// extensions end the name of a file and, like a domain, may be written alone: a .pdf.
	extensions = listOf(`pdf doc docx txt csv xls xlsx ppt pptx jpg jpeg png gif svg mp3 mp4 html xml json exe`)
	// countryDomains are starters that may also end an address.
	countryDomains = listOf(`it in at is to as no so my do am by`)
)

// The treebanks keep a hyphen inside the word after a prefix, before a suffix, and in a few interjections.
var (
	prefixes = listOf(`a e t u x agro ante anti arch bi bio co counter cross cyber de eco ex extra indo inter intra macro mega
		micro mid mini multi neo non over pan para peri post pre pro proto pseudo quasi re semi sub super tri ultra un uni vice
		mm uh um unh`)
	suffixes = listOf(`esque ette fest fold itis less most wise`)
)

var (
	clitics = listOf(`s m d re ve ll`)
	// elisions follow an apostrophe that is no quotation mark.
	elisions = listOf(`em til till cause bout n tis twas`)
	units    = listOf(`am pm mm cm m km mg g kg ml l lb lbs oz ft mph kph hr hrs min mins kb mb gb hz khz mhz ghz bn`)
	// fused gives the length of the second token in words that the treebanks write as two.
	fused = map[string]int{
		"cannot": 3, "gonna": 2, "wanna": 2, "gotta": 2, "outta": 2, "gimme": 2, "lemme": 2, "'tis": 2, "'twas": 3, "y'all": 3,
		"dont": 2, "doesnt": 2, "didnt": 2, "isnt": 2, "arent": 2, "wasnt": 2, "werent": 2, "hasnt": 2, "havent": 2, "hadnt": 2,
		"cant": 2, "wont": 2, "couldnt": 2, "wouldnt": 2, "shouldnt": 2, "aint": 2,
		"im": 1, "ive": 2, "youre": 2, "theyre": 2, "youve": 2, "theyve": 2, "thats": 1, "whats": 1, "theres": 1, "shes": 1, "hes": 1,
		"whos": 1, "wheres": 1, "heres": 1,
	}
)
