NN noun-before: price rate tax wage fare rent cost bus train tram road river pipe roof engine power phone signal oil gas market temperature
NNS happening: rises increases drops falls changes stops leaks breaks crashes delays returns moves shifts jumps bends runs stalls
V verb happen: rise increase drop fall change stop leak break crash return move shift jump bend run stall
V verb call-for: need need cause cost lack demand require mean
NN upkeep: repair attention money time care work support approval trouble
V verb transmute: thicken deepen widen darken harden soften sharpen weaken worsen brighten lengthen ripen stiffen tighten loosen quicken lessen intensify solidify multiply vanish shrink swell fade wilt wither dwindle simmer sizzle glisten glimmer gleam crumble rot evaporate dissolve curdle expand erupt unfold narrow fork curve slope branch wobble rattle rustle sparkle drift
V verb carry-on: bicker squabble quarrel chatter gossip grumble mutter whisper giggle snigger dawdle linger fidget scamper scurry wander doze snore yawn shiver sulk wrestle skate jog hike paddle sprint stroll wriggle nibble graze whimper chuckle gasp
V verb have-skill: sing dance act paint cook clean write draw teach coach direct play swim dive ski sew knit hunt fish
