package builtin

import "boardwalk/solver/route/internal/notation"

// Romania is the road map in Russell and Norvig's "Artificial Intelligence: A Modern Approach", with their
// kilometres and their straight lines to Bucharest. The positions are those of aimacode/aima-python.
func Romania() notation.Map { return mustRead(romania) }

const romania = `
start Arad, goal Bucharest

Arad - Zerind 75, Arad - Sibiu 140, Arad - Timisoara 118
Bucharest - Urziceni 85, Bucharest - Pitesti 101, Bucharest - Giurgiu 90, Bucharest - Fagaras 211
Craiova - Drobeta 120, Craiova - Rimnicu 146, Craiova - Pitesti 138
Drobeta - Mehadia 75
Eforie - Hirsova 86
Fagaras - Sibiu 99
Hirsova - Urziceni 98
Iasi - Vaslui 92, Iasi - Neamt 87
Lugoj - Timisoara 111, Lugoj - Mehadia 70
Oradea - Zerind 71, Oradea - Sibiu 151
Pitesti - Rimnicu 97
Rimnicu - Sibiu 80
Urziceni - Vaslui 142

h(Arad)=366, at(Arad)=91 492
h(Bucharest)=0, at(Bucharest)=400 327
h(Craiova)=160, at(Craiova)=253 288
h(Drobeta)=242, at(Drobeta)=165 299
h(Eforie)=161, at(Eforie)=562 293
h(Fagaras)=176, at(Fagaras)=305 449
h(Giurgiu)=77, at(Giurgiu)=375 270
h(Hirsova)=151, at(Hirsova)=534 350
h(Iasi)=226, at(Iasi)=473 506
h(Lugoj)=244, at(Lugoj)=165 379
h(Mehadia)=241, at(Mehadia)=168 339
h(Neamt)=234, at(Neamt)=406 537
h(Oradea)=380, at(Oradea)=131 571
h(Pitesti)=100, at(Pitesti)=320 368
h(Rimnicu)=193, at(Rimnicu)=233 410
h(Sibiu)=253, at(Sibiu)=207 457
h(Timisoara)=329, at(Timisoara)=94 410
h(Urziceni)=80, at(Urziceni)=456 350
h(Vaslui)=199, at(Vaslui)=509 444
h(Zerind)=374, at(Zerind)=108 531
`
