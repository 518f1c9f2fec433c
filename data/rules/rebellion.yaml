# The figures for The Great 1857 Rebellion, from battle rules of 1998 whose author is not named.
# Distances are in inches, of ten paces each. docs/games/rebellion.md says which figures are rulings or stand-ins.
#
# SPDX-License-Identifier: GPL-3.0-or-later

ratings:
  european: {average: true, bonus: 2}
  sikh: {average: true, bonus: 1}
  gurkha: {average: true, bonus: 1}
  loyal: {average: true, bonus: 0}
  rebel: {average: true, bonus: -1}
  irregular: {average: false, bonus: -1}

sizes:
  infantry: {figures: 20}
  cavalry: {figures: 10}
  artillery: {figures: 4}
  elephants: {figures: 4}

movement:
  company-foot: {ce: 1, dice: 1, charge-dice: 1, charge-minimum: 2}
  company-horse: {ce: 2, dice: 1, charge-dice: 2, charge-minimum: 0}
  rebel-foot: {ce: 0, dice: 2, charge-dice: 2, charge-minimum: 1}
  rebel-horse: {ce: 0, dice: 3, charge-dice: 3, charge-minimum: 1}

# A weapon with no maximum reaches anything in sight.
weapons:
  hand-weapons: {close: 0, maximum: 0}
  musket: {close: 5, maximum: 12}
  rifle: {close: 12, maximum: 24}
  jezail: {close: 12, maximum: 24}
  light-gun: {close: 12, maximum: 24}
  field-gun: {close: 12}
  heavy-gun: {close: 12, extra-dice: 1}

fire: {close: 4, long: 6, soft: 1, hard: 3, mounted-gun-ce: 3}

melee-dice: {normal: 1, fierce: 2, charging-cavalry: 3, elephants: 4}

melee: {need: 4, minor: 1, major: 3, won: 1, drew: 1, lost: 3, heat: 2}

risk:
  winners: {killed: 1, wounded: 2}
  losers: {killed: 2, wounded: 4}

honour: {right: 3, centre: 1, left: 2, advance: 1, attempt: 5, first-home: 10, fight: 2, wound: 2, death: 4, beaten: 2}
