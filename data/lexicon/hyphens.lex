NN verb-part: run break take make set check warm cover build hold pick sit stand follow drop kick mix lay turn line write clean
NN particle-part: up up off out in on by through down over
NNS particles-part: ups ups offs outs ins overs
NNS doer-part: runners passers lookers hangers goings summings
NN wh-part: how how all
NN way-part: hand spot kick jump test fact spray air machine gift force
V verb last-part: wash check start pick dry wrap paint clean test
NN means-part: water ice roller baby house window scuba hitch sleep
V verb pursuit-part: ski skate shop dive hike walk
