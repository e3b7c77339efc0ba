V verb study-tongue: speak study teach learn
N misgiving: doubt fear hope worry suspicion plan illusion
V verb melt-away: vanish disappear fade evaporate
V verb carry-weight: matter count help
V verb get-by: learn survive succeed manage relax win
V verb hold-that: argue claim believe maintain insist say think
NN hour-of-day: night night dawn dusk noon midnight sunset
NN part-of-day: morning afternoon evening daytime summer winter spring autumn
