# The text and the map edit each other. Ctrl+Space offers the words that fit.
sandtable: 1
title: A New Ancient Battle
rules: custom
# To read or alter these rules, choose Change a Copy on the Rules page.
rule-set: ancients

briefing: |
  Tell the players what is at stake.

# An army breaks when it has lost its resolve: about two thirds of its units.
sides:
  - {id: red, name: Red Army, resolve: 6, colour: red}
  - {id: blue, name: Blue Army, resolve: 6, colour: blue}

victory:
  - {losses: units, points: 1}

map:
  style: grass
  size: [48, 32]

pieces:
