# After "urging" and its preposition, the object is to act. After "joining", the subject is.
V urging on: rely count depend call prevail bank
V urging to: appeal shout signal motion gesture whisper beckon
V urging with: plead
V urging at: shout yell scream
V joining with: work meet stay travel compete
V joining to: write talk return listen
V joining from: borrow escape
PRP$ owning-pronoun: his her their my your our
V verb consume: eat drink serve swallow buy sell eat
JJ served: raw cold hot warm fresh whole unwashed unripe lukewarm
V verb pass-door: leave enter reach leave
JJ mood: angry hungry furious happy penniless barefoot sober breathless empty-handed
V verb signify: matter
MD spoken-modal: can will must should shall could would may
V verb turn-up: walk come run stroll rush wander hurry
V verb bear: wear carry hold clutch wave drag
