# The figures for the city campaign. All are its author's, but for "casualties", which is a stand-in.
#
# SPDX-License-Identifier: GPL-3.0-or-later

parishes:
  1: {population: 250, fit: 25}
  2: {population: 375, fit: 37}
  3: {population: 500, fit: 50}
  4: {population: 625, fit: 62}
  5: {population: 750, fit: 75}
  6: {population: 875, fit: 87}
  7: {population: 1000, fit: 100}
  8: {population: 1125, fit: 112}
  9: {population: 1250, fit: 125}
  10: {population: 1500, fit: 150}

disease:
  dysentery: {from: 80, wounded: 1}
  cholera: {from: 86, wounded: 2}
  pneumonia: {from: 91, killed: 1, killed-sides: 6, wounded: 1}
  typhus: {from: 96, killed: 1, killed-sides: 10, wounded: 2}
  plague: {from: 100, killed: 1, killed-sides: 100}

health:
  waterworks: {lowers: 10}
  gas-works: {lowers: 10}
  sewage-works: {lowers: 15}
  infirmary: {lowers: 15}

month: {recruit-dice: 2, men-per-roll: 50}

equipment:
  common: {need: 60}
  scarce: {need: 80}
  rare: {need: 90}

casualties: {killed: 30, heavy: 20}
