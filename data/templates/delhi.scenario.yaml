# The text and the map edit each other. Ctrl+Space offers the words that fit.
sandtable: 1
title: A New Escape
rules: delhi

briefing: |
  Tell the officers where they are, and which gate is still open.

sides:
  - {id: british, name: The Officers, colour: red}
  - {id: city, name: The City, colour: green}

map:
  squares: |
    WWWWWWWWWWWWWWWWWWWW
    W..................W
    W..#####....#####..W
    W..#___#..,.#___#..W
    W..##+##....##+##..W
    ====================
    W..................W
    W..####..,...####..W
    W..####......####..W
    W..................W
    WWWWWWWWWWWWWWWWWWWW

pieces:
  - {id: way-in, kind: gate, purpose: entry, at: [0, 5]}
  - {id: way-out, kind: gate, at: [19, 5]}
  - {id: bazaar, kind: generator, at: [10, 9]}
  - {id: captain, side: british, kind: officer, at: [1, 5]}
