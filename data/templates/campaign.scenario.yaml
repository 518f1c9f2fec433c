# The text and the map edit each other. Ctrl+Space offers the words that fit.
sandtable: 1
title: A New Campaign
rules: campaign

briefing: |
  Tell the factions how the city came to this.

sides:
  - {id: league, name: The League, colour: blue}
  - {id: council, name: The Council, colour: red}

map:
  size: [48, 32]
  style: town-plan

pieces:
  - {id: westgate, kind: parish, side: league, population: 1000, area: [[3, 4], [17, 3], [16, 28], [4, 27]]}
  - {id: market, kind: parish, area: [[17, 3], [31, 4], [32, 29], [16, 28]]}
  - {id: eastgate, kind: parish, side: council, population: 1000, area: [[31, 4], [44, 5], [45, 27], [32, 29]]}
