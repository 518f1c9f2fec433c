# The figures for troops in Bundok and Bayonet, by Robert George Cordery. His Basic Rules are lost to us, so all
# but the movement dice of infantry and cavalry in the open are stand-ins.
#
# SPDX-License-Identifier: GPL-3.0-or-later

establishments:
  company: {figures: 5}
  battalion: {figures: 21}
  squadron: {figures: 4}
  regiment: {figures: 9}
  machine-gun: {figures: 2}
  mountain-battery: {figures: 3}
  field-battery: {figures: 3}
  medium-battery: {figures: 4}
  heavy-battery: {figures: 5}

movement:
  infantry: {open: 3, rough: 2}
  cavalry: {open: 4, rough: 3}
  artillery: {open: 2, rough: 1}
  transport: {open: 2, rough: 1}
  character: {open: 4, rough: 3}

weapons:
  hand-weapons: {range: 0}
  musket: {range: 12}
  carbine: {range: 18}
  rifle: {range: 24}
  machine-gun: {range: 24, dice: 6}
  light-gun: {range: 30, dice: 3}
  field-gun: {range: 36, dice: 4}
  medium-gun: {range: 48, dice: 5}
  heavy-gun: {range: 60, dice: 6}

fire: {figures-per-die: 2, short: 4, long: 5, soft: 1, hard: 2}

charge: {need: 5, figures-per-die: 2, cavalry: 1, hand-weapons: 1, hard: 1}

morale: {quarter-lost: 3, half-lost: 4, three-quarters-lost: 5, regular: 1, character: 1}
