# The figures of Escape from Old Delhi. A scenario can override any of them under "tables".
# SPDX-License-Identifier: GPL-3.0-or-later

officers: {action-points: 3, squares: 3, hampered-at: 2, slowed-at: 3, slowed-squares: 2, out-at: 4, bullets-found: 3, loyal-on: 4}

firearms:
  none: {range: 0}
  pistol: {range: 3}
  musket: {range: 6}
  rifled-musket: {range: 8}
  cannon: {range: 12}

shooting: {moving: -1, woman-or-child: -1, cover: -1, hampered: -1}

fighting: {charging: 2, sword: 2, improvised: 0, unarmed: -1, shield: -1, woman-or-child: -2, cover: -1, hampered: -1, helped: 1}

wounding: {officer: 5, other: 4}

shrugging:
  one: {worsens: 1, heals: 3}
  two: {worsens: 1, heals: 4}
  three: {worsens: 1, heals: 5}

bag:
  singles: {number: 1, counters: 30}
  doubles: {number: 2, counters: 10}
  fours: {number: 4, counters: 10}

mobs: {squares: 4, moved-within: 12, revealed-within: 8, square-holds: 4, need: 6, musket-need: 5}
