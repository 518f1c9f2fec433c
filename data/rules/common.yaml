# The figures for trains, boats and buildings, which every game on a measured table shares.
# They follow Robert George Cordery's Bundok and Bayonet; docs/games/bundok.md says which are stand-ins.
#
# SPDX-License-Identifier: GPL-3.0-or-later

trains: {dice: 4, wheels-per-vehicle: 2, armoured-wheels-per-vehicle: 3}

wagons:
  carriage: {foot: 25}
  horse-wagon: {foot: 25, mounted: 10}
  open-wagon: {foot: 10, guns: 1}
  armoured-wagon: {foot: 15}
  gun-wagon: {guns: 1}

rolling-stock: {locomotive: 4, wagon: 3, armour: 2}

propulsion:
  oars: {dice: 2, turn: 180, spins: true}
  sail: {dice: 3, turn: 90, spins: false}
  screw: {dice: 4, turn: 60, spins: false}
  paddle: {dice: 4, turn: 180, spins: true}

hulls:
  wood: {flotation: 0.25}
  iron: {flotation: 0.5}

boats: {armour: 1.5, merchant: 2, mounted: 2, gun: 5}

construction:
  timber: {per-floor: 4}
  mud-brick: {per-floor: 6}
  brick: {per-floor: 8}
  stone: {per-floor: 10}

wrecks: {lost-on: 3}
