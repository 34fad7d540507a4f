-- Two ponds with a drain in each. With a broker, run it once with `--room upstairs` and once with `--room cellar`.
room { size = { 10, 7 } }
zone "drain" { circle = { 8.5, 3.5, 0.5 } }
place "spout" { 1, 3.5 }
portal { "drain", from = "upstairs", to = "cellar", at = "spout" }
portal { "drain", from = "cellar", to = "upstairs", at = "spout" }
flow "eddy" { map = "eddy.csv" }
populate { "fish", count = 40 }
