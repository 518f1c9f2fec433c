# The text and the map edit each other. Ctrl+Space offers the words that fit.
sandtable: 1
title: A New Kriegsspiel
rules: custom
# To read or alter these rules, choose Change a Copy on the Rules page.
rule-set: kriegsspiel

briefing: |
  Tell the players what is at stake.

# Give each side a commander, and each unit its first orders.
sides:
  - {id: red, name: Red Army, colour: red}
  - {id: blue, name: Blue Army, colour: blue}

victory:
  - {losses: units, points: 1}

map:
  style: grass
  size: [54, 36]

pieces:
