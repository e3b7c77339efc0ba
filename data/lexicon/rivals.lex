V verb reach: call call call phone find leave ask tell show teach pay name consider keep see watch hear help
V verb ready: make make find keep leave get bring take buy show cook send sell save
NN everyday: bed breakfast lunch dinner way point choice mark name seat place word promise temper balance voice fortune homework speech
V verb favour: want want like expect need prefer
VB objectless: win lose go come speak stay leave sing play drive start succeed resign answer cook begin wait lead
VB befriend: invite meet marry hire thank see visit interview blame choose help call
V verb befall: work leak smell squeak break rust shine fit last rattle stink burn matter cost sell move drop
V verb strike: look sound feel taste smell seem remain stay turn
V verb reckon: think think expect hope imagine realize suppose fear remember
NN prospect: chance chance sign doubt danger guarantee proof evidence
V verb unsaid: call win leave know pass lose understand cheat agree answer pay help write notice forget drive play sing start finish stay follow ask meet fail visit move listen phone stop
V verb dawn: occur matter
V verb salute: meet thank invite hire marry admire greet follow recognize
V verb purpose: promise mean need want offer plan choose forget intend hope refuse learn
V verb put-to: ask tell show teach give send read offer
V verb resent: resent regret remember appreciate dislike mind
NN avail: use good fun
V verb ascertain: know say tell remember understand discover guess
V verb grant: doubt deny know believe admit accept agree realize understand dispute regret
V verb turn-out: get become grow seem look feel
V verb tint: paint dye make
JJ lost-to-view: gone lost absent missing present forgotten
V verb want-for: need need need require use
V verb thrive: grow live survive work win enter travel sleep learn breathe succeed vote drive play recover
NN sustenance: water food air oxygen sunlight warmth energy sleep money courage practice help luck
NN permit: passport licence visa key password pass permit card
V verb procure: find buy need want build bring borrow
NN holder-of-things: bag basket shelf drawer jar tray cupboard table case crate
JJ unfit: young old tired ill weak proud shy busy drunk nervous frightened lazy slow small excited sleepy angry poor
V verb undertake: drive eat read write fight help move play marry understand cook study walk ride answer sing watch teach vote leave win climb
V verb commute: ride walk cycle drive run hurry go return come fly travel
NN daily-place: work work work school church class bed market court practice town
V verb compel: make make make see hear
V verb mandate: insist demand require recommend request propose suggest ask
V verb homeward: get get get come go arrive return walk hurry
V verb quit-place: leave reach
V verb relish: enjoy like love hate prefer dislike
V verb hobby: draw read paint sing dance cook run swim write knit ride cycle sail bake sew hike
NN lot: turn turn job task duty go
V verb round-off: wash clear tidy lock pack sweep
NN pastime-noun: swimming running walking reading writing cycling dancing singing cooking drawing cheating stealing sailing climbing fishing spelling
V verb act-on: slow attract damage heat cool push protect carry track
VBG under-way: moving falling flying floating passing rolling growing spinning living sleeping
V verb rebound: bounce reflect fall slide roll drip echo
V verb tot: add add add
