VBG supposing: supposing supposing assuming providing considering seeing
V verb cherish: like love admire respect enjoy value hate dislike
V verb toil: try try try search struggle pull shout
V verb ban: forbid ban allow permit prohibit cancel discourage
NN banned-pursuit: smoking fishing swimming hunting parking camping dancing cycling gambling
V verb foresee: know know realize suspect imagine guess dream think
JJ flat-adjective: loud fast hard slow long high low late strong deep bright
