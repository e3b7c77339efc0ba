V verb reach: call call call phone find leave ask tell show teach pay name consider keep see watch hear help
V verb ready: make make find keep leave get bring take buy show cook send sell save
NN everyday: bed breakfast lunch dinner way point choice mark name seat place word promise temper balance voice fortune homework speech
V verb favour: want want like expect need prefer
VB objectless: win lose go come speak stay leave sing play drive start succeed resign answer cook begin wait lead
VB befriend: invite meet marry hire thank see visit interview blame choose help call
V verb befall: work leak smell squeak break rust shine fit last rattle stink burn matter cost sell move drop
V verb strike: look sound feel taste smell seem remain stay turn
V verb reckon: think think expect hope imagine realize suppose fear remember
NN prospect: chance chance sign doubt danger guarantee proof evidence
