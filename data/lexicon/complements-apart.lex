NN opening: time moment chance opportunity hour order signal
NN resolve: decision promise plan proposal request suggestion
NN quandary: question doubt problem issue
V verb linger: remain persist
V verb turn-up-at-last: come come arrive
NN juncture: time day moment point
V verb subsist: exist remain persist
