# The text and the map edit each other. Ctrl+Space offers the words that fit.
sandtable: 1
title: A New Battle
rules: rebellion

briefing: |
  Tell the players what is at stake.

game: {last-turn: 10}

sides:
  - {id: company, name: Company Army, colour: red}
  - {id: rebels, name: Rebel Army, colour: blue}

victory:
  - {losses: units, points: 1}

map:
  size: [72, 48]

pieces:
