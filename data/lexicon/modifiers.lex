JJ adjective person: young old tall clever smart kind rich poor famous tired happy sad angry busy hungry lazy brave honest polite rude shy nervous sick ill quiet friendly proud careful strong innocent guilty foolish calm lonely generous intelligent
JJ adjective animal: big small little black white brown wild hungry old young fierce lazy friendly sick fat noisy dangerous
JJ adjective food: fresh hot cold sweet delicious stale ripe cheap salty tasty warm raw
JJ adjective text|show: long short new old good bad dull funny boring interesting famous strange sad brilliant popular excellent wonderful terrible
JJ adjective thing|machine|vehicle|clothes: new old red blue green black white yellow cheap expensive heavy light small big dirty clean beautiful ugly useful wet valuable
JJ adjective site: old new big small large tiny huge quiet beautiful empty dark cold famous ancient modern safe crowded noisy
JJ adjective task: hard easy difficult simple tricky long new important boring
JJ adjective idea: good bad new strange simple wrong clear silly true false unfair serious original correct
JJ adjective event: long short big boring exciting important wonderful formal successful late
JJ adjective amount: high low reasonable fair stable
JJ adjective force: terrible violent sudden huge severe
JJ adjective subject: useful difficult popular new
JJ tough: easy hard difficult tough impossible easy hard difficult simple pleasant dangerous tricky awkward expensive safe nice interesting boring enjoyable painful convenient fun
JJ eager: eager ready willing reluctant able unable happy anxious keen afraid glad determined prepared unwilling hesitant proud sorry free delighted lucky quick careful impatient desperate
JJ likely: likely unlikely certain sure bound likely apt liable
JJ aware: sure glad afraid sorry happy certain aware confident surprised worried proud angry convinced
JJ evident: clear obvious true likely possible strange odd surprising certain unlikely evident sad amazing unfortunate important lucky probable doubtful remarkable
JJ advisable: important necessary easy hard difficult impossible possible dangerous wise rude nice useful illegal safe essential wrong good unusual polite foolish expensive fun
JJ fond of: afraid proud fond tired aware jealous
JJ fond about: worried angry excited curious happy
JJ fond with: pleased satisfied familiar bored
JJ fond in: interested
JJ fond for: responsible famous
JJR comparative: taller older younger smarter richer faster stronger happier busier better shorter
JJ weather: cold hot dark late sunny windy early warm
JJ measurable: old tall big long heavy far expensive good
RB manner: quickly slowly carefully quietly loudly easily badly happily suddenly politely gently secretly eagerly calmly well
RB frequency: often always never usually rarely sometimes seldom
RB stance: probably certainly really also clearly actually apparently obviously definitely
RB degree: very quite too rather so really extremely fairly
RB time-adverb: early late again soon recently now then twice later
RB place-adverb: here there outside upstairs abroad nearby inside downstairs
RB opener: however fortunately unfortunately perhaps sadly luckily eventually finally
IN subordinator adv: if although though unless while
IN subordinator tmp: before after while until since as once
IN subordinator prp: because since
V weather-verb: rain snow

IN preposition with: with
IN preposition about: about
IN preposition for: for
IN preposition on: on
IN preposition at: at
IN preposition from: from
IN preposition of: of
IN preposition in: in
IN preposition after: after
IN preposition into: into
IN preposition to: to
RP particle-word up: up
RP particle-word down: down
RP particle-word off: off
RP particle-word on: on
RP particle-word out: out
RP particle-word in: in
RP particle-word away: away
RP particle-word back: back

JJ adjective person: ambitious anxious asleep brilliant cheerful clumsy cruel curious diligent elderly exhausted gentle grumpy handsome healthy jealous late loyal popular pregnant serious stubborn stupid talented thirsty upset wealthy wise
JJ adjective thing|machine|vehicle|clothes: broken fragile shiny rusty wooden purple fake useless elegant precious antique missing
JJ adjective food: bitter sour spicy rotten frozen healthy poisonous
JJ adjective text|show|idea: accurate complicated controversial convincing fascinating informative lengthy recent remarkable ridiculous vague
JJ tough: easy hard difficult tough impossible awful exhausting cheap comfortable delightful straightforward unpleasant
JJR comparative: bigger cleverer kinder quicker slower wiser braver calmer heavier
RBR comparative-manner: faster harder better earlier longer louder later
RB manner: angrily beautifully bravely clearly correctly fluently furiously neatly patiently rudely softly soundly thoroughly badly
JJ advisable: sensible vital crucial unwise silly stupid risky tempting fair unfair common normal pointless useless helpful healthy unhealthy cheap convenient reasonable natural embarrassing tiring boring exciting relaxing cruel legal compulsory better easy hard
JJ evident: apparent plain curious interesting shocking regrettable fortunate inevitable essential natural ironic funny annoying worrying significant conceivable undeniable
JJ nationality: Irish French Scottish Nigerian Japanese Dutch Canadian Polish Italian Welsh Korean Brazilian
