# Two battalions, three inches apart and face to face.
sandtable: 1
title: One Charge
rules: rebellion

sides:
  - {id: company, name: Company Army}
  - {id: rebels, name: Rebel Army}

map:
  size: [36, 24]

pieces:
  - {id: fusiliers, name: Fusiliers, side: company, kind: infantry, troops: european, ce: 6, weapon: rifle, ranks: 2, at: [18, 14]}
  - {id: sepoys, name: Sepoys, side: rebels, kind: infantry, troops: rebel, ce: 3, weapon: musket, ranks: 2, disorder: 2, order: stand, at: [18, 9.5], facing: 180}
