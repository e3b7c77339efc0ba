NN opening: time moment chance opportunity hour order signal
NN undertaking: decision promise plan proposal request suggestion
NN quandary: question doubt problem issue
V verb linger: remain persist
V verb turn-up-at-last: come come arrive
NN spell: time day moment point
V verb subsist: exist remain persist
