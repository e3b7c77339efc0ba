V verb go-together: meet stand sit talk work fight march walk dance race compete travel speak argue finish sell
V verb tumble: fall dive jump slide plunge land sink crash
NN foremost: head face nose
V verb proffer: give offer bring show send owe
NN chance-to-act: chance chance opportunity minute moment
V verb be-given: get have get have find
V verb pace: walk run jump bounce march work talk sing climb swim ride drive cough wander
IN past-obstacle: over over round around past through
NN setback: cold flu illness fear shyness loss grief anger injury disappointment difficulty rule ban fright cough defeat
V verb accept: believe believe like accept admit want know
V verb do-freely: say do think try
NN time-of-year: spring summer autumn winter morning nightfall harvest
