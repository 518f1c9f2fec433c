# The text and the map edit each other. Ctrl+Space offers the words that fit.
sandtable: 1
title: A New Platoon Action
rules: custom
# To read or alter these rules, choose Change a Copy on the Rules page.
rule-set: platoon

briefing: |
  Tell the players what is at stake.

# The chits in the bag go by these two ids, so keep them. The names are yours to change.
sides:
  - {id: attacker, name: The Attackers, colour: red}
  - {id: defender, name: The Defenders, colour: blue}

victory:
  - {losses: units, points: 1}

map:
  style: grass
  size: [54, 36]

pieces:
