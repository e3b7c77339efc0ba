# Nouns that take a complement with "of", and what may be said of them afterwards.
N scholar: student teacher professor lecturer scholar master tutor historian critic fan lover
N maker: writer author collector seller reader editor critic designer publisher buyer maker lover translator
N ruler: king queen mayor president governor bishop ambassador prince ruler
N compilation: book collection volume anthology list catalogue album edition
N vessel: box bag basket bowl jar tin packet crate plate pot carton
NN discipline: physics chemistry linguistics history biology philosophy law music medicine economics mathematics literature geology art syntax architecture psychology astronomy
NN likeness: picture photo portrait statue drawing painting sketch
NN keeper: owner inventor buyer designer maker seller
JJ bodily: long short red dark grey curly blond black thick thin big white
NN body-mass: hair
NNS body-mass: eyes eyebrows legs whiskers curls
NN body-part: beard moustache nose ponytail fringe scar
NNS worn-pair: glasses freckles tattoos sandals earrings braids dimples
NN fitting: cover lid handle label ribbon spine frame wheel jacket

# Verbs that may leave their object unsaid.
V optional food: cook eat bake drink order serve
V optional text: read write sign study type
V optional show: sing play watch perform compose hum
V optional thing: paint draw win lose break drop pack steal

V lofty: forgive doubt love lie hesitate fail dream teach travel quit surrender cheat gossip boast complain worry dance wait
JJ judgement: natural divine wrong noble foolish brave normal easy fatal rude

NN undertaking: committee programme program scheme campaign project charity society trust petition network service foundation
VBN begun: formed started founded created launched established organized begun appointed devised
VBD deliberated: discussed debated considered decided pondered
VBN reputed: rumored rumoured reputed alleged reported
