# Things, and what they do by themselves. Most of these verbs can have an object too.
N mover way-in: door gate window lid curtain drawer shutter
V moves way-in: open close shut slam rattle swing lift move
N mover signal: bell phone alarm whistle horn siren clock
V moves signal: ring sound stop start blow strike
N mover ride: car bus train engine boat plane lift truck ship motor
V moves ride: start stop turn move crash leave pass reverse land slow shake
N mover fragile: glass rope branch window cup plate pipe wall chain string dam
V moves fragile: break snap crack burst drop shake split bend
N mover sky: wind rain storm snow fog weather temperature tide
V moves sky: drop stop change pass lift clear turn start increase ease begin
N mover pot: kettle soup pan pot candle cake fire lamp
V moves pot: boil burn cool smoke heat dry
N mover programme: film lesson match game meeting show war term holiday party concert race
V moves programme: start end begin finish continue stop open close
N mover stretch: year week day hour month minute summer winter
V moves stretch: pass end begin follow
N mover figure: price cost sale wage rent profit crowd town
V moves figure: drop double increase grow change improve spread
N mover limb: hand voice head eye lip knee heart
V moves limb: shake hurt move close drop turn open twist

# What someone does, with nothing said of what it is done to.
V busying: knock call phone ring drive cook eat drink sing play win lose leave read write pay wait watch listen ask answer finish start
V busying: study work clean wash shave dress pack paint hide help fight shoot miss try turn stop look nod wave agree refuse follow lead
V busying: visit dig row steer order bake practise succeed fail pass move return enter pull push kick type count guess cheat confess

# Verbs and the objects that they often have.
V handling crockery: wash dry stack rinse clear fetch break
N handled crockery: dish plate cup glass bowl
V handling way-in: open close lock unlock shut paint
N handled way-in: door gate window shed cupboard
V handling call: answer grab drop find hear
N handled call: phone bell receiver
V handling board: set lay clear wipe move
N handled board: table desk counter tray
V handling guide: read hold check fold study draw
N handled guide: map list sign menu timetable
V handling garden: water plant pick prune weed
N handled garden: rose bean flower hedge tomato
V handling load: carry lift drop load pack unpack
N handled load: bag box case basket tent
V handling switch: press pull release raise lower
N handled switch: brake lever button sail flag
V handling young: feed calm wake dress fetch
N handled young: baby child twin puppy horse
V handling room: enter leave search tidy sweep fill
N handled room: room hall kitchen office yard
V handling score: lose win take miss get
N handled score: prize match job chance bus
V handling fuel: light warm boil make pour
N handled fuel: fire stove kettle lamp

# A noun that can take a clause, and the verbs that take it as their object.
N belief have: idea feeling hope suspicion belief thought notion doubt fear impression dream
V holding have: have have get share express describe form hold lose keep
N belief give: promise warning order assurance guarantee sign signal message answer
V holding give: give break keep send get receive ignore leave repeat follow
N belief make: claim suggestion point discovery assumption argument decision proposal complaint
V holding make: make make raise drop answer withdraw change miss support
N belief tell: story rumour report tale excuse theory
V holding tell: tell start spread hear write read believe invent know

V verb stand-at: park stop camp hide meet eat play start finish sit land study
V verb lose-track: forget remember know see believe understand accept doubt need like hate want keep leave
V verb raise-it: seem appear prove begin tend continue
V verb bless: save bless help forgive keep protect preserve
NNP blesser: God Heaven Lord
JJ too-much: cold hot dark late early wet windy foggy noisy
V verb go-out: swim play walk sleep sail fly read work eat leave start ski
