V verb unfold: begin begin start end follow open close pass commence finish
NN spell: period silence friendship chapter era series week struggle adventure pause
JJ noteworthy: important significant striking serious impressive interesting worrying useful remarkable surprising common troubling obvious
V verb overdo: laugh shout cry work drink sing talk scream run worry dance eat
JJ worn-out: hoarse sick silly stupid dizzy ill blind senseless breathless
V verb work-on: scrub rub lick pick beat squash kick pull shake wear strip sand
JJ worked: clean flat smooth dry bare open loose thin ragged free
V verb prove-to-be: prove
NN proven: success failure disaster mistake hit disappointment blessing challenge burden nuisance
V verb end-as: die die return retire emerge end
NN outcome-for-life: hero pauper millionaire martyr champion widow prisoner failure saint
NN calling: doctor teacher captain leader wife husband parent nurse lawyer king pilot friend companion
V verb be-placed: finish come place rank arrive
RB placing: first second third fourth fifth last
V verb come-by: find find find get fetch leave save book
NN provision: job seat room taxi chair towel ticket table home flat map coat drink place
V verb wish-for: wish
NN blessing: luck success happiness joy goodnight health
V verb adjudge: hold declare judge deem prove show take presume suppose reckon
JJ fit-for: ready ready ready fit safe
V verb amass: have own buy sell keep collect
V verb put-question: ask ask demand say whisper inquire cry wonder
JJR graded: higher lower bigger smaller greater warmer colder heavier lighter longer shorter thicker steeper stronger older darker
NN measured: temperature force water mass price slope wire pressure risk distance engine crowd wind load
NN meal: dinner lunch breakfast supper school work
NN asked-thing: suggestion proposal request demand recommendation requirement insistence advice
