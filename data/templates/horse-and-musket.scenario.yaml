# The text and the map edit each other. Ctrl+Space offers the words that fit.
sandtable: 1
title: A New Battle of Horse and Musket
rules: custom
# To read or alter these rules, choose Change a Copy on the Rules page.
rule-set: horse-and-musket

briefing: |
  Tell the players what is at stake.

# Give each brigade’s pieces the same group, with one brigadier among them.
sides:
  - {id: red, name: Red Army, colour: red}
  - {id: blue, name: Blue Army, colour: blue}

victory:
  - {losses: units, points: 1}

map:
  style: grass
  size: [72, 48]

pieces:
