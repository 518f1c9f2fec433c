# The text and the map edit each other. Ctrl+Space offers the words that fit.
sandtable: 1
title: A New Expedition
rules: bundok

briefing: |
  Tell the players what is at stake.

sides:
  - {id: empire, name: Field Force, colour: red, cards: red}
  - {id: tribes, name: Hill Tribes, colour: blue, cards: black}

victory:
  - {losses: units, points: 1}

map:
  size: [72, 48]

pieces:
