V verb employ: use use use raise spread lift open wave
NNS organ: claws wings teeth legs paws ears horns roots leaves feet eyes whiskers gills
NN organ: tail beak trunk nose tongue shell neck
V verb roam: come go fly run swim climb return crawl jump move
V verb forage: catch find eat reach hide scare attract crush grab carry chase
JJ snug: warm cool dry safe clean
N contrivance: tool machine device plan scheme law rule letter instrument medicine system program signal
V verb serve-to: measure cut protect control test clean lift reduce record count detect store
V verb hand-over: give give give hand lend send show pass offer
V verb look-after: keep read mend hold carry sign eat wash check deliver
V verb find-it: find find find think consider
V verb make-it: make
V verb exert: concentrate sleep breathe relax cope believe focus understand decide choose compete learn talk hear think speak apologise appeal vote resist object
NN jolt: jolt jerk bang crash thud click roar creak shudder snap hiss start squeal rush
JJ remarkable: annoying odd lucky strange unfortunate surprising good sad funny useful awkward unusual
NN mishap: pity shame nuisance relief surprise shock mistake problem disaster
V verb keep-at: keep keep leave
V verb check: stop stop stop prevent
NN yarn: story joke secret lie tale
NN crux: thing trouble problem point truth fact snag
NN entitlement: right duty power ability freedom failure refusal decision need obligation capacity
CD hundredths: two five ten twenty forty sixty ninety 3 12 25 50 75
V verb set-down: put put put place set
V verb deal-with: tell pay ask teach call thank
NN wording: word word word phrase adjective noun term metaphor
V verb connote: suggest show imply mean indicate
V verb prepare: use open serve eat drink stir mix cook freeze wash heat remove repeat
JJ readiness: ready necessary cool dry soft unsure possible hot empty full
V verb key-in: press click select choose tap
NN key: start stop play reset help delete escape print
