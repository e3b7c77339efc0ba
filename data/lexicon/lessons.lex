NN mentioned: run jump go went swim eat ate sing sang take taken walk write written bring brought is have can must
NN mentioned: quickly slowly well very never often soon however there here not always
NN mentioned: because although and but or if when while under between with of the an she they who which
NN mentioned: happy big hot cold good better brave fragile ancient tiny dark kind loud
NN mentioned: dog child children mouse sheep courage team running
N word-class: verb noun adverb adjective conjunction preposition pronoun word determiner synonym
NN word-form: opposite plural meaning root comparative subject spelling
NN stretch-of-text: sentence poem paragraph story answer essay
V verb gloss: mean mean follow describe modify replace
V verb treat-word: spell use say pronounce define underline translate replace circle write
V verb come-to: equal equal equal make give
CC operation: plus plus minus times and
VBN operated: divided multiplied
V verb alter: change change turn alter convert correct
V verb fill-in: colour colour color shade paint
JJS which-shape: largest smallest biggest longest widest
JJ which-shape: first second last other small large
N plane-figure: triangle square circle rectangle star shape oval section bar
