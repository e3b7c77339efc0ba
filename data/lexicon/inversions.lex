V verb watch-over: bless protect help forgive keep guide reward comfort save preserve favour
NN stint: homework laundry duty job shopping paperwork
