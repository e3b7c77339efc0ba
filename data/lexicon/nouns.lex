NNP name: Anna Ben Carlos Chloe David Elena Fatima George Hana Ivan Jack Kofi Lucy Mei Nadia Omar Peter Priya Rosa Sam Tariq Uma Victor Wei Yusuf Zara
NNP name: Alice Bob Carol Dan Emma Frank Grace Harry Jane Kate Kim Lee Lisa Mark Max Nina Paul Pat Rachel Sally Sarah Susan Ted Tim Fred Joe Ann James
NNP name: Amara Chidi Ngozi Musa Halima Kwame Thandi Sipho Ayodele Zainab Bello Hiroshi Yuki Kenji Minh Jin Ravi Anjali Sanjay Leila Hassan Noor Aisha
NNP name: Maria Diego Sofia Pedro Olga Dmitri Ingrid Lars Pierre Giulia Marek Siobhan Moana Tane Ahmed Ali Mary John Bill Sue Tom Laura Helen Oliver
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
