# Nouns that take a clause as their complement.
N content: fact claim idea rumour rumor belief suggestion story report hope theory notion possibility discovery announcement fear feeling impression assumption argument conclusion suspicion realization allegation promise warning message sign thought view hypothesis accusation statement observation prediction proposal chance risk complaint admission
NN content-mass: news evidence proof knowledge speculation word
V verb entertain: believe deny accept reject doubt hear spread ignore support repeat dispute confirm mention like question resent challenge
V verb circulate: spread arrive persist remain emerge matter circulate fade grow

# A verb, then the kind of thing that it says of its object.
V verb appoint: elect appoint name make declare crown vote proclaim choose nominate
V verb christen: name call christen nickname dub
V verb deem: consider call declare find think label judge make pronounce
NN office: president captain chair chairman secretary treasurer leader king queen mayor governor director manager champion monitor speaker editor chief head ambassador goalkeeper emperor winner
NN estimate: genius fool hero liar friend coward success failure star expert nuisance traitor threat saint
JJ colour: red blue green white black yellow pink purple orange brown grey gold
V verb dye: paint dye colour color turn stain spray
JJ condition: open shut clean dry flat warm tidy safe empty full cold ready
V verb render: keep leave push wipe make find get pull hammer sweep kick

V verb conclude: finish end complete settle do conclude cancel postpone abandon
NN affair: meal work lesson meeting job dinner game business supper ceremony task speech journey harvest exam debate breakfast homework matter
NNS limbs: eyes hands arms knees lips legs fingers cheeks ears shoulders teeth feet
V verb quiver: shake tremble shine burn ache flash glow twitch flap chatter
V verb fold: fold close clench cross raise tie outstretch lower
V verb commence: begin start
NN rank: king queen mayor president owner captain leader governor head director bishop prince manager duke author
V verb descend: come go
V verb stir: stand sit lie live hang
V verb respond: say cry ask answer reply whisper shout exclaim continue add mutter think
UH interjection: oh well yes no ah why alas hello okay hey
JJ striking: lovely beautiful strange terrible wonderful silly clever awful funny big good dreadful
JJS extreme: biggest worst best largest highest lowest longest sharpest steepest smallest finest
NN outcome: rise fall drop result increase change gain loss record score decline win defeat
V verb turn: turn
V verb found: build create start establish write launch introduce form develop install open publish
