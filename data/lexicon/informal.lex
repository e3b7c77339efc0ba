V verb advertise: say promise claim
V verb perform: work fit run charge cut clean print
V verb shop-for: buy order receive try book return purchase get request rent use install
V verb commend: buy order recommend visit use stay return book
JJ acclaim: great good nice lovely excellent fine decent wonderful brilliant terrible poor fantastic awful perfect
NN merit: service value quality location product price design atmosphere food sound delivery
JJ remark-adjective: glad happy lucky strange odd funny
V verb bid-do: round time number rate score date weight square double model graph map chart frame shape mark grade space line base pair pattern trace balance order colour shade sort split
V verb dress-dish: season garnish top dust sprinkle drizzle brush coat spread layer dress grill chill
V verb self-test: time test pace treat brace rate film picture
NN bid-noun: season time group test model colour map score balance order
NN rounded-to: ten hundred thousand pound metre tenth minute
NNP initials: WHO WHO US IT AS ACT SAT CAN AA IMF BBC NHS UN
