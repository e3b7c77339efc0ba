V verb study-tongue: speak study teach learn
N misgiving: doubt fear hope worry suspicion plan illusion
V verb melt-away: vanish disappear fade evaporate
V verb carry-weight: matter count help
V verb get-by: learn survive succeed manage relax win
V verb hold-that: argue claim believe maintain insist say think
