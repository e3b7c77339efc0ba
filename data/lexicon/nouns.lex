NNP name: Anna Ben Carlos Chloe David Elena Fatima George Hana Ivan Jack Kofi Lucy Mei Nadia Omar Peter Priya Rosa Sam Tariq Uma Victor Wei Yusuf Zara
NNP name: Alice Bob Carol Dan Emma Frank Grace Harry Jane Kate Kim Lee Lisa Mark Max Nina Paul Pat Rachel Sally Sarah Susan Ted Tim Fred Joe Ann James
NNP name: Amara Chidi Ngozi Musa Halima Kwame Thandi Sipho Ayodele Zainab Bello Hiroshi Yuki Kenji Minh Jin Ravi Anjali Sanjay Leila Hassan Noor Aisha
NNP name: Maria Diego Sofia Pedro Olga Dmitri Ingrid Lars Pierre Giulia Marek Siobhan Moana Tane Ahmed Ali Laura Helen Oliver
NNP surname: Smith Jones Brown Okafor Chen Patel Garcia Tanaka Novak Khan Mensah Murphy Rossi Nguyen Cohen Baker
NNP title: Mr. Mrs. Ms. Dr. Professor Captain Aunt Uncle
NNP city: London Lagos Tokyo Cairo Berlin Madrid Boston Nairobi Delhi Lima Sydney Oslo Vienna Chicago Dublin Kano Spain Canada Brazil India Kenya Italy China France Egypt
NNP day: Monday Tuesday Wednesday Thursday Friday Saturday Sunday
NNP month: January March April June July September October December
NNP language: French Spanish English Arabic Japanese Hausa German Swahili Latin Russian Hindi Greek
N noun person: teacher student child man woman boy girl doctor nurse lawyer farmer driver pilot soldier sailor artist writer singer actor dancer
N noun person: manager director officer judge witness suspect prisoner thief detective guard coach player captain referee king queen prince president senator
N noun person: friend neighbour neighbor cousin brother sister mother father uncle aunt daughter son parent baby guest visitor tourist customer passenger patient
N noun person: scientist linguist professor engineer mechanic plumber baker chef cook waiter clerk editor reporter author poet painter librarian dentist architect
N noun person: person kid teenager worker voter reader critic fan pupil candidate stranger boss colleague owner landlord mayor minister spy hunter fisherman policeman
N noun person: child student person teacher girl boy man woman parent friend gardener burglar musician journalist athlete volunteer secretary inspector assistant
N noun animal: dog cat horse bird mouse rabbit fox wolf lion tiger bear monkey elephant cow goat sheep duck goose snake rat puppy kitten frog bee owl fish chicken spider parrot squirrel
N noun food: cake apple sandwich pie pizza cookie biscuit banana orange egg potato tomato carrot meal salad dish dessert sausage pancake vegetable nut peach loaf snack
N noun text: book letter novel report essay paper article poem story message note email review contract document speech recipe thesis list sentence chapter magazine newspaper form draft diary
N noun thing: key ring box bag ball cup glass plate bottle vase chair table lamp mirror window door knife pen toy doll wallet picture painting photo map ticket gift present parcel basket umbrella coin necklace statue rope ladder tool fence flower brush
N noun machine: computer phone camera radio clock watch printer engine oven laptop machine robot piano guitar heater fridge alarm pump drill
N noun vehicle: car bike bicycle truck bus boat ship van train plane taxi tractor motorcycle cart
N noun clothes: coat hat shirt dress jacket scarf shoe boot sock glove sweater suit uniform skirt tie
N noun building: house school church bridge tower castle hotel museum library shop store office factory hospital station restaurant theatre barn cottage room kitchen flat apartment bank cafe
N noun place: town city village park garden forest island beach farm country valley field market street camp harbour yard region
N noun show: song film movie play opera tune show symphony programme joke video album cartoon
N noun task: problem puzzle exercise question riddle mystery task test exam project job assignment equation case experiment
N noun idea: plan idea theory proposal rule law answer claim decision offer excuse result method promise secret rumour mistake change argument solution request hypothesis policy fact
N noun event: party meeting concert game match race wedding lecture class lesson trip trial festival conference interview election contest visit dance flight
N noun amount: price cost tax wage rent rate profit sale salary fee temperature fare
N noun force: storm fire flood earthquake wind explosion wave hurricane bomb crash war
N noun subject: language sport skill subject craft instrument
NN mass food: bread rice soup cheese meat fish milk coffee tea chocolate fruit pasta butter honey dinner lunch breakfast
NN mass thing: money furniture luggage gold wood equipment rubbish paint jewellery
NN mass text: poetry mail fiction
NN mass show: music jazz television
NN mass task: homework work research
NN mass idea: advice news information evidence
NN mass force: rain snow lightning smoke ice noise
NN mass amount: inflation unemployment demand pressure
NN mass subject: history physics syntax chemistry grammar algebra biology chess tennis music law geography
NN group: committee team government company jury class family crowd council army band audience club board
NN indefinite person: someone everyone nobody somebody everybody
NN indefinite inanimate: something everything nothing
NN relation: friend brother sister mother father son daughter wife husband teacher boss cousin neighbour doctor
NN modifier person: school police head history music college bank farm city science football hospital
NN modifier food: chocolate cheese birthday fruit lemon chicken
NN modifier text: history love science library research travel
NN modifier thing: kitchen glass garden gold plastic paper stone toy
NN modifier machine|vehicle: office school family company toy
NN modifier clothes: winter leather wool silk school
NN modifier site: village country city mountain river
NN modifier event|task|idea|show: school family business weekend summer science
NN modifier amount: oil food house ticket bus
NN period: week month year night summer winter weekend term spring
NNS span: days weeks months years hours minutes
CD number: two three four five six seven eight ten twelve twenty fifty 12 30
CD sum: 3 5 8 10 12 15 25 30 40 45 50 75 99 100 150 200 350 500 900 1,000 2,500 40,000 4.50 9.99 12.75
CD year: 1850 1914 1969 1984 1990 2001 2010 2020
N report: fact claim idea rumour belief suggestion story report hope

NNP name: Adam Amy Andrew Beth Brian Charles Chris Claire Daniel Edward Ella Eric Eve Gina Greg Henry Holly Ian Jake Jill Julia Karen Kevin Leo Linda Luke Martha Martin Megan Mike Molly Nancy Nick Noah Rob Robin Ruth Sandy Simon Steve Tina Will
N noun person: accountant ambassador astronaut banker barber builder butcher butler carpenter cashier chemist citizen client clown composer consumer cyclist dealer defendant designer diplomat employee employer explorer firefighter governor graduate grandmother grandfather
N noun person: historian husband wife immigrant instructor intern intruder investor janitor knight lady lecturer magician maid merchant miner monk nephew niece novelist pharmacist philosopher photographer pianist pirate politician priest princess prosecutor researcher resident
N noun person: robber roommate scholar sculptor servant shepherd sheriff shopper spectator supervisor surgeon tailor technician tenant toddler translator traveller tutor twin vet victim villager waitress warrior widow winner wizard adult commuter hiker mathematician programmer
N noun animal: ant bat butterfly camel cheetah crocodile crow dolphin donkey dragon eagle giraffe gorilla hamster hawk hen lamb leopard lizard panda penguin pig pigeon pony shark swan turtle whale worm zebra insect
N noun food: bean berry burger cherry grape lemon mango melon muffin mushroom noodle olive onion pear pea pepper plum pudding steak strawberry stew sauce curry tart
N noun text: application atlas bill biography brochure certificate dictionary dissertation invitation invoice journal label manual manuscript memo menu notebook notice page pamphlet paragraph petition postcard receipt script sonnet summary textbook word
N noun thing: axe balloon bench blanket bone bowl bracelet brick bucket cable candle carpet crown curtain desk diamond drawer envelope flag fork gate hammer helmet jar jewel kettle kite lock needle package passport pencil pillow portrait purse rug sculpture shelf sofa spoon stick stone suitcase sword tent towel tray treasure tree trophy wall wheel
N noun machine: battery boiler calculator device dishwasher drum elevator flute generator keyboard microscope motor projector scanner telescope television trumpet
N noun building: airport bakery cabin cathedral cinema classroom clinic college gallery garage gym hall hut laboratory mansion mill palace pharmacy prison shed stadium studio temple university warehouse
N noun place: bay campus canyon cave coast desert hill jungle lake meadow mountain neighbourhood orchard playground river road square suburb zoo
N noun idea: agreement apology budget complaint conclusion deal definition error explanation goal habit message opinion principle reason scheme strategy threat topic treaty truth verdict warning
N noun event: banquet battle ceremony competition course debate exhibition funeral journey marathon parade performance picnic rehearsal seminar tournament workshop
N noun force: avalanche blast blizzard delay disease drought epidemic riot strike tornado virus
NN mass food: beer wine water juice cereal corn salt sugar beef pork yogurt food garlic
NN mass thing: cash silver oil sand medicine grass luggage
NN mass subject: linguistics mathematics philosophy phonology economics golf cricket soccer baseball basketball hockey rugby yoga poker art medicine
NN group: staff public press choir crew firm union school city court department orchestra

# Nouns that are verbs too, as often or more.
N noun person: general official principal chief major criminal native relative
N noun person: guide host judge coach nurse cook guard pilot witness suspect scout rebel recruit tutor sponsor model cheat
N noun animal: fly bear duck seal fish
N noun text: report review draft record sign notice quote print copy
N noun thing: watch lock saw nail plant stamp brush ring rock block light paint can pin drink file
N noun idea: plan claim promise change demand need offer reply order design attempt cause study move charge
N noun event: walk talk race fight vote dance visit drive run match play attack search break
N noun subject: game dance hobby trade instrument

N relational person: friend brother sister mother father owner leader author member enemy student president head
N relational thing: picture photo portrait copy model map box drawing painting piece
N relational idea: cause end result history name story description analysis destruction discovery size
N intention: decision attempt plan promise ability refusal desire offer wish failure effort chance right tendency
PRP reflexive sg: himself herself
PRP reflexive pl: themselves
NN instrument: knife hammer spoon key stick brush fork cloth screwdriver rope wrench
NN container: box drawer bag cupboard basket shelf table pocket folder jar room car envelope desk suitcase
NN lens: telescope camera microscope lens periscope spyglass mirror torch
