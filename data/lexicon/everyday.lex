V verb dwell: live sleep work sit play swim stay cook
NN remainder: nothing anything something food work money
V verb utter: say do think suggest claim forget
V verb fancy: like love prefer hate
VBN resolved: decided agreed proposed planned resolved arranged
JJ gracious: kind nice good rude silly clever thoughtful brave stupid
VBN authored text: written translated signed edited published sent
VBN authored show: written composed directed sung produced
VBN authored building: built designed painted opened
V verb require: want want need have get
NN hour: noon midnight tomorrow tonight lunchtime morning dawn
NN intensity: noise fear anger heat joy strength speed confusion power shock
RB onward: off away up down out in back on
V verb dash: go come run fly jump ride march
RB how-done: hard fast loudly carefully bravely
V verb cry-out: run stop wait look help listen jump go hurry duck fire march
V verb abstract: see believe know love give teach learn lose win live
V verb behold: see know hear conquer understand think
NN sort: kind kind sort type
V verb cherish-long: know love admire hate trust teach
NNS youngsters: children students boys girls babies teenagers
JJ youthful: young little small ill
V verb turn-up-there: arrive appear come enter follow remain
NN resource: money time room paint wood strength courage food
V verb recognise: know know like remember see
V verb intend: mean mean want need describe mention like
V verb set-task: name list state label circle mark tick copy count outline sketch rank group quote study picture note
NN duty: turn job idea task duty decision plan responsibility
