JJ spirits: tired weary angry proud shy weak ill busy upset nervous excited frightened old young poor hungry sleepy polite stubborn ashamed
RB even-now: still really already still
IN owing-to: from after with
JJ of-character: keen gifted lifelong former skilled devoted natural shy proud retired brilliant quiet patient
NN by-what: trade birth training profession nature
JJS birth-order: youngest eldest oldest
CD brood: three four five six seven eight nine ten
NN offspring: son daughter child widow grandson
VBG drenching: soaking dripping sopping wringing
VBG scalding: boiling burning scorching scalding baking piping steaming roasting
VBG chilling: freezing perishing biting
VBG gleaming: sparkling gleaming shining
VBG raging: hopping raving fighting
V verb seethe: boil burn soak drip freeze steam bake shine
V verb cook-by: add cook heat fry boil bake simmer melt roast grill mix chill
V verb tend-pot: stir whisk turn beat baste mix
RB steadily: constantly occasionally often frequently continuously regularly
JJ cooked: thick soft smooth tender golden crisp firm
V verb witness: see see watch hear feel let
V verb disperse: get run walk drive go hurry climb swim ride
RP away-or-off: off out away down
PRP several-people: us them you
DT all-or-both: all all both
RB so-or-as: so as
RB back-or-home: back home here
V verb undertake-to: say say promise swear think
V verb crave: want need like get expect find see have
JJ one-more: second third fresh new proper final small large
NN ing-noun: helping serving reading hearing warning meeting coating opening showing drawing painting building ending filling
