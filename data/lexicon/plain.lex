V speaking-of of: boast speak think dream consist die smell complain hear approve tire learn talk know warn
V speaking-of about: write read talk speak ask learn dream argue joke sing boast grumble wonder chat forget hear complain lie
V speaking-of with: play sit walk work dance speak fight struggle travel stay sleep eat help begin stop start
V speaking-of between: sit stand walk run choose lie jump
N source: sign notice report letter study survey poster label voice message headline article map chart review
V stating: warn say show state explain announce suggest reveal find claim prove confirm indicate report declare add
V verb bide: sit stand wait sleep play sing stop grow rest lie work camp
V verb drill: train exercise dress march hunt fish search study teach perform plant rest camp practise race gather hide rehearse wash
JJ conduct: quick slow kind wise foolish silly brave rude right wrong careful careless polite clever lucky prompt swift stupid generous sensible
JJ sensed: dark cold hot loud small big heavy bright thick deep wet quiet steep sharp hard windy old narrow
JJ sizeable: big large strong wide long deep warm high bright sharp heavy small
V verb contain: hold carry cover fill feed light lift seat hide reach
NNP addressee: Mum Dad Mom Gran Grandpa Miss Doctor Mother Father
N brief-time: minute second instant moment
NN first-noun: orange apple fruit ice table art rock tomato chicken cheese lemon chocolate water computer world folk
NN second-noun: juice cream tennis history music soup salad cake pie science sauce bread polo tea

# A word in -ing and the things that it is the purpose of.
NN for-use wear: walking running riding hiking dancing swimming working
N used wear: boot shoe hat glove sock costume
NN for-use tool: washing sewing cooking frying carving fishing baking drawing knitting printing gardening
N used tool: machine pot pan knife rod tin pin needle tool
NN for-use room: waiting dining dressing swimming parking reading meeting shopping boarding playing
N used room: room pool hall space centre school field
NN for-use course: driving singing reading writing spelling skiing cooking drawing
N used course: lesson test class course skill book
V verb self-evident: kill help hurt matter work pay
V verb do-chore: do
NN chore: washing shopping cooking damage work homework ironing cleaning research talking
NNS chore: dishes sums drawings repairs
V verb hinder: prevent stop keep discourage ban
V verb use-up: spend spend waste pass
VBN passive-with for: mistaken taken exchanged swapped blamed bought
VBN passive-with with: confused compared seen replaced
VBN passive-with to: introduced married sent shown
VBN passive-with from: taken saved stolen hidden
