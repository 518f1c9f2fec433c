# The figures of Prison Break. A scenario can override any of them under "tables".
# SPDX-License-Identifier: GPL-3.0-or-later

profiles:
  fighter: {weapon-skill: 3, ballistic-skill: 3, strength: 3, toughness: 3, wounds-left: 1, initiative: 3, attacks: 1}
  leader: {weapon-skill: 4, ballistic-skill: 4, strength: 3, toughness: 3, wounds-left: 1, initiative: 4, attacks: 1}

moves: {walk: 4, run: 8, crawl: 2}

stealth: {force-door: 5, heard: 10}

cells: {blips: 4, holds: 9}

bag:
  ones: {number: 1, counters: 9}
  twos: {number: 2, counters: 4}
  threes: {number: 3, counters: 9}

reserve:
  warden: {men: 15}
  chief-warden: {men: 1}
  guard: {men: 5}
  commander: {men: 1}

reinforcements: {die: 6, die-without-security: 3, guard: 5, leader: 6, side: 6}

weapons:
  revolver: {short: 8, long: 16, at-short: 0, at-long: -1, strength: 3, save: 0}
  auto-pistol: {short: 8, long: 16, at-short: 2, at-long: 0, strength: 3, save: 0}
  laser-pistol: {short: 8, long: 16, at-short: 2, at-long: -1, strength: 3, save: 0}
  plasma-pistol: {short: 6, long: 18, at-short: 2, at-long: -1, strength: 4, save: -1}
  auto-rifle: {short: 12, long: 24, at-short: 1, at-long: 0, strength: 3, save: 0}
  laser-rifle: {short: 12, long: 24, at-short: 1, at-long: 0, strength: 3, save: -1}
  heavy-rifle: {short: 12, long: 24, at-short: 1, at-long: 0, strength: 4, save: -1}
  shotgun: {short: 4, long: 18, at-short: 0, at-long: -1, strength: 4, save: 0}
  power-maul: {strength: 5, save: -3}
  shock-staff: {strength: 5, save: -3}
  knife: {save: 0}
  sword: {save: 0}

results:
  dismal: {from: 0}
  poor: {from: 1}
  good: {from: 6}
  solid: {from: 11}
  hero: {from: 20}

experience: {wounding-hit: 5, escaping: 5, leader: 5, leader-many: 10, many: 6}

fates:
  out: {dead: 1, captured: 2, laid-up: 4}
  spared: {dead: 0, captured: 2, laid-up: 2}
  down: {dead: 0, captured: 2, laid-up: 3}

converts: {joins: 5, most: 4}

advances:
  weapon-skill: {cost: 10, most: 2}
  ballistic-skill: {cost: 10, most: 2}
  initiative: {cost: 10, most: 2}
  strength: {cost: 20, most: 1}
  toughness: {cost: 20, most: 1}
  attacks: {cost: 20, most: 1}
