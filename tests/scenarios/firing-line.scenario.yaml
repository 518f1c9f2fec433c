# Two lines face to face, on a table whose map is not kept.
sandtable: 1
title: Firing Line
rules: rebellion
game: {phase: declare}

sides:
  - {id: company, name: Company Army}
  - {id: rebels, name: Rebel Army}

seats:
  - {id: left, name: Left Wing, side: company, groups: [First Brigade]}

pieces:
  - {id: fusiliers, number: 101, side: company, group: First Brigade, kind: infantry, troops: european, ce: 6, weapon: rifle, ranks: 2, order: stand}
  - {id: rifles, number: 102, side: company, group: First Brigade, kind: infantry, troops: european, ce: 5, weapon: rifle, ranks: 2, order: stand}
  - {id: lancers, number: 111, side: company, kind: cavalry, troops: european, ce: 5, ranks: 1}
  - {id: hussars, number: 112, side: company, kind: cavalry, troops: european, ce: 5, ranks: 1}
  - {id: sepoys, number: 501, side: rebels, kind: infantry, troops: rebel, ce: 5, weapon: musket, ranks: 2, order: stand}
  - {id: ghazis, number: 502, side: rebels, kind: infantry, troops: irregular, fighters: fierce, ce: 4, weapon: hand-weapons, order: stand}
