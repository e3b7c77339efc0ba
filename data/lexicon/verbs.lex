# transitive SUBJECT OBJECT
V transitive person person: see meet love like hate help invite visit call kiss hug admire trust follow marry hire fire praise blame thank attack arrest interview know
V transitive person person: rescue punish insult greet choose elect recognize respect ignore betray defeat beat hit hurt kill miss examine support question promote criticize forgive fear teach warn cheat save photograph
V transitive person animal: feed catch chase train adopt rescue pet wash shoot hunt see find love fear keep ride watch
V transitive person food: eat cook bake taste order serve prepare make cut share like love burn grow enjoy want slice
V transitive person text: read write publish sign translate edit print finish copy review type post receive send file submit study recommend revise understand mark rewrite
V transitive person goods: buy sell find lose steal bring take want need choose hide keep borrow order like use see leave forget check get deliver return
V transitive person thing: break drop open close carry paint move lift clean throw wrap make hold touch push kick smash polish pack design
V transitive person machine: fix repair break use test install invent build design damage start replace
V transitive person vehicle: drive park wash fix repair rent crash own stop sell buy
V transitive person clothes: wear wash iron mend make tear fold pack design
V transitive person building: build paint visit clean design rent own destroy enter leave buy sell close open decorate search rebuild
V transitive person place: visit explore leave reach love discover cross describe photograph
V transitive person show: hear watch enjoy love like hate record write perform compose remember sing play prefer
V transitive person task: solve finish start understand do explain discuss tackle check complete attempt
V transitive person idea: accept reject explain discuss support understand believe announce suggest approve remember propose question consider make change notice mention doubt need
V transitive person event: attend organize cancel plan enjoy miss win watch postpone host arrange
V transitive person amount: raise cut pay reduce lower increase calculate
V transitive person subject: study teach learn like love hate practise enjoy master
V transitive animal animate: chase bite attack follow frighten scratch see catch kill watch
V transitive animal food: eat steal smell find like love want
V transitive force building|vehicle|thing|place: destroy damage hit strike ruin shake wreck
V transitive force|text|idea|show|event person: surprise frighten annoy shock worry upset amuse please bore impress confuse bother
V transitive idea|machine|force force: cause start prevent
V intransitive person: leave arrive sleep laugh smile cry sing dance work swim run win lose wait resign die agree fail complain escape shout sneeze lie cheat stay come go walk study read eat cook drive travel retire apologize help speak play listen succeed return snore faint cough
V intransitive animal: bark sleep run escape die eat jump bite swim fly hide growl sing
V intransitive thing|machine: break fall disappear work move vanish
V intransitive vehicle: stop arrive crash leave start sink move
V intransitive building: collapse burn close open
V intransitive event|show: start end begin finish continue
V intransitive amount: rise fall increase drop change double
V intransitive force: stop spread begin end pass come
V intransitive idea: work fail change matter succeed
V intransitive food: burn melt freeze spoil
V intransitive text|clothes: arrive disappear vanish

# prepositional PREPOSITION OBJECT
V prepositional to person: talk speak listen write lie refer apologize wave reply
V prepositional to show|idea: listen object refer
V prepositional with person: work dance agree argue live play travel speak stay fight
V prepositional with task|thing: deal struggle play
V prepositional about nominal: talk think worry
V prepositional about person|idea|event|show: complain dream argue write care read ask hear
V prepositional for person|goods: look wait search ask pay care
V prepositional for person: vote work
V prepositional on person|machine|idea: rely depend count
V prepositional on task|text: work comment focus concentrate
V prepositional at person|concrete: look stare laugh point smile shout
V prepositional from person|site: hear escape hide
V prepositional of person|idea: think approve dream
V prepositional in idea|person: believe
V prepositional after animate: look run
V prepositional into task|idea: look

# phrasal PARTICLE OBJECT, or none
V phrasal up goods|person: pick
V phrasal up text|idea: make look tear write bring
V phrasal up person: call wake cheer ring
V phrasal up building|thing: clean blow lock
V phrasal away goods: throw give put take
V phrasal off machine: turn switch
V phrasal on machine: turn switch
V phrasal on clothes: put try
V phrasal off clothes: take
V phrasal off event: call put
V phrasal down idea: turn write
V phrasal down building: knock tear burn shut
V phrasal out task|idea: work figure sort carry
V phrasal in text: hand fill send
V phrasal back goods: bring send give
V particled up person: wake give grow stand show get hurry
V particled down person: sit lie calm fall slow
V particled out person: go move walk eat
V particled away animate: run go walk
V particled down machine|vehicle: break

V dative goods: give send show offer lend hand sell bring pass owe promise
V dative text|show: read tell teach write send show
V benefactive food: bake cook make buy order
V benefactive thing|clothes|vehicle: buy find get make
V verb put: put place leave hide keep set
V verb live: live stay work sit stand sleep wait
V verb go: go walk drive move travel run come return fly hurry
V verb cost: cost
V verb pay: pay spend earn save lose borrow win raise owe donate need charge
V verb link: seem look become feel sound remain appear get
V verb think: think say believe know claim hope suppose imagine suspect hear feel assume expect guess reckon think say think say believe
V verb admit: admit realize notice discover report deny insist explain announce remember forget doubt agree argue prove suggest mention learn decide promise fear complain understand regret confirm swear dream bet wish
V verb tell: tell convince warn remind assure inform persuade promise tell show
V verb wonder: wonder ask know forget remember explain discover understand decide guess learn see say wonder know check reveal
V verb ask: ask tell show remind teach
V verb quote: say say say shout whisper reply explain answer cry add admit insist announce complain mutter declare write sigh remark
V verb try: want try hope decide plan promise refuse agree manage forget offer intend attempt expect learn choose wish prefer like love hate remember pretend threaten arrange prepare hesitate claim vow struggle long want try aim swear volunteer dare demand ask deserve neglect
V verb seem: seem appear tend happen seem appear begin start continue fail fail cease need have prove
V verb persuade: persuade tell ask convince force order urge encourage advise invite remind teach beg warn instruct persuade tell ask permit require command challenge compel forbid pressure inspire tempt beg pay hire
V verb expect: expect want believe consider expect want need allow like prefer cause
V verb believed: believe say think expect know report suppose consider allege presume find rumour assume understand allow show
V verb promise: promise
V verb enjoy: enjoy like love hate avoid remember regret consider deny admit suggest practise miss imagine try risk dislike
V verb keep: keep stop start begin finish continue quit
V verb see: see hear watch make let help notice
V verb consider: consider find make think
V verb elect: consider make
V verb get: get
V verb take: take require need
V verb please: surprise annoy worry bother please amaze upset shock
V verb have: have

V transitive person person: accuse adore appoint approach assist avoid bribe bully comfort congratulate consult contact deceive defend despise dislike dismiss embarrass employ envy find fool identify imitate injure interrupt introduce kick kidnap mock murder nominate notice offend phone protect push recommend remember replace reward scold select sue tease tickle treat trick welcome
V transitive person animal: brush capture free groom release spot tame trap stroke walk
V transitive person food: boil chop devour drink finish fry heat mix peel pick pour roast spill swallow wash
V transitive person text: approve cite compose correct criticize delete destroy grade memorize open proofread quote reject shred summarize
V transitive person goods: admire collect describe discover donate examine grab import inherit inspect locate misplace notice obtain pick prefer purchase recommend remove replace ruin select show store supply
V transitive person thing: bury carve catch cut decorate draw fetch fill hang kick lock pull scratch shake unlock weigh
V transitive person building: demolish inspect occupy renovate restore surround
V transitive person idea: adopt analyze defend develop devise discover forget hear ignore invent learn oppose prove refute repeat reveal suggest verify
V transitive person event: interrupt describe remember start join lead
V transitive animal thing: bury chew break carry fetch find build knock
V transitive force|text|idea|show|event person: scare inspire delight disturb fascinate interest terrify embarrass disappoint wake
V transitive idea|machine|text thing|idea|amount: contain require need include produce support change affect explain
V intransitive person: blush bow celebrate collapse disappear exercise frown giggle graduate hesitate jump knock nod object panic pray protest recover relax respond rest scream shiver sigh smoke stumble surrender survive talk vote whistle yawn call phone
V intransitive animal: howl purr roar migrate hunt bark
V intransitive machine: ring explode leak stop fail crash
V intransitive thing: shatter melt sink roll shine open

# Verbs that are nouns too, as often or more.
V nouny person: love hate fear need trust support respect value help praise blame envy contact question interview visit admire like
V nouny goods: love hate need use want order like value purchase design produce ship store trade market demand stock display export lack share
V nouny food: love cook taste order need like fear harvest plant drink crave
V nouny text|show: love study review watch record like rate download print quote praise dislike
V nouny subject|task: love study fear practice play need hate dread face master like enjoy
V nouny idea|force|event: fear face support doubt dread experience debate question report plan risk need
V nouny site: visit love rent guard tour design need fear
V nouny animal: fear love hunt pet train race study watch

V moving: walk run jump climb swim fly crawl drive ride race wander sail march roll float
IN path: across over through into along around under past down up towards onto
V prepositional to person: belong complain explain respond
V prepositional with person: compete disagree meet chat sympathize
V prepositional for idea|task|event: apply prepare hope fight wait
V prepositional on idea: insist decide agree
V prepositional from force: suffer recover
V prepositional in event: participate
V verb think: reckon insist claim decide realize swear fear wish mean figure
V verb admit: acknowledge assert conclude confess emphasize indicate observe predict pretend recall reveal sense show state testify warn whisper worry
V verb try: seek yearn strive resolve decline consent opt
V verb persuade: enable implore direct oblige motivate dare train coax bribe authorize
V verb quote: murmur yell scream exclaim ask continue observe protest sob snap warn think laugh
V verb name: call name elect appoint declare make consider
V verb result: paint leave keep make wipe find
V driven: march walk rush lead drive push carry chase move
V verb perceive: see hear watch notice
V verb please: astonish disappoint frighten irritate puzzle sadden trouble delight embarrass alarm
V verb take: demand involve
V activity goods: collect make sell buy design repair paint clean pack wash recycle print ship
V activity food: cook bake grow eat drink smoke roast farm
V activity text|show: read write edit record publish translate review film
V activity animal: hunt train breed feed ride race fish
V activity site: build climb paint clean plan visit landscape
V activity subject: teach learn study play coach
V verb persuade: convince convince persuade order
V verb spot: see see see watch spot notice observe hear find
V verb order: ask tell persuade order invite urge force advise convince
