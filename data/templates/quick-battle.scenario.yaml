# The text and the map edit each other. Ctrl+Space offers the words that fit.
sandtable: 1
title: A New Quick Battle
rules: custom
# To read or alter these rules, choose Change a Copy on the Rules page.
rule-set: quick-battle

briefing: |
  Tell the players what is at stake.

# An army quits the field when it has lost its nerve: about two thirds of its units.
sides:
  - {id: red, name: Red Army, nerve: 5, edge: bottom, colour: red}
  - {id: blue, name: Blue Army, nerve: 5, edge: top, colour: blue}

victory:
  - {losses: units, points: 1}

map:
  stagger: odd-rows
  numbered-from: A1
  hexes: |
    ............
    ............
    ............
    ............
    ............
    ............
    ............
    ............
    ............
  terrain:
    # The lines between the sections. A hex that one runs through is in both.
    - {kind: zone, area: [[3.3, -0.4], [7.8, -0.4], [7.8, 8.4], [3.3, 8.4]]}

pieces:
