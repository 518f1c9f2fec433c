# Two small armies face to face, for the rules that read the map.
sandtable: 1
title: Rebellion on a map
rules: rebellion
game: {last-turn: 4}

sides:
  - {id: company, name: Company Army}
  - {id: rebels, name: Rebel Army}

map:
  size: [60, 40]
  terrain:
    - {kind: wall, path: [[46, 22], [56, 22]]}

pieces:
  - {id: fusiliers, side: company, kind: infantry, troops: european, ce: 6, weapon: rifle, ranks: 2, at: [20, 30]}
  - {id: sikhs, side: company, kind: infantry, troops: sikh, ce: 4, ranks: 2, at: [30, 30]}

  - {id: sepoys, side: rebels, group: Left, kind: infantry, troops: rebel, ce: 3, ranks: 2, at: [20, 20], facing: 180}
  - {id: horse, side: rebels, group: Left, kind: cavalry, troops: irregular, ce: 3, at: [30, 20], facing: 180}
  - {id: levy, side: rebels, group: Left, kind: infantry, troops: irregular, ce: 2, at: [40, 20], facing: 180}
  - {id: reserve, side: rebels, group: Left, kind: infantry, troops: irregular, ce: 2, at: [26, 10], facing: 180}
  - {id: khan, side: rebels, kind: leader, troops: irregular, ldr: 4, with: horse, wing: left}
