# SPDX-License-Identifier: GPL-3.0-or-later
sandtable: 1
title: A City at War
rules: campaign
author: The Sandtable project
summary: "1938: the government has fallen, and four factions want the city of Aldermouth."
players: 2–4

briefing: |
  Nothing has come down the line from London for nine days. In Aldermouth the trams have stopped, every parish has
  barricaded its own streets, and four committees each claim to speak for the city.

  1. Roll for the initiative. Whoever holds the story chooses the missions until they lose a battle.
  2. Give the umpire your orders. A veiled parish must be explored, and may be talked round instead of fought.
  3. Muster, fight the battle on club night under any rules, and enter the result. Or choose Fight It Here.
  4. After every fourth week, the month's end brings disease, recruits, equipment and the wounded.

  After 24 weeks, the faction with the most parishes and strategic points is master of the city.

umpire-briefing: |
  Only you see a militia's motive and its leader's trait: play them when a faction comes to talk. If the talk goes
  well, use Hand Over. The four health works count by themselves; the other points' effects come up when they
  apply, for you to rule on. Each week, send every faction its page from Print and Export, Dispatches.

game: {last-week: 24}

sides:
  - id: league
    name: The Civic League
    colour: "#1c71d8"
    briefing: You have the villas, the money and the wireless. Win the Minster over before the Garrison does.
  - id: council
    name: The Workers' Council
    colour: "#c01c28"
    briefing: The mills and the foundry are yours, and the back streets are sickly. Take the sewage works, then a bridge.
  - id: garrison
    name: The Garrison
    colour: "#26a269"
    briefing: Your last order was to hold the railway open. Nobody has countermanded it.
  - id: watermen
    name: The River Guild
    colour: "#e5a50a"
    briefing: Whoever governs will need the port. Keep the south bank, and sell your friendship dear.

seats:
  - {id: league, name: The League's Chairman, side: league}
  - {id: council, name: The Council's Secretary, side: council}
  - {id: garrison, name: The Commandant, side: garrison}
  - {id: watermen, name: The Guild's Master, side: watermen}

map:
  size: [72, 44]
  style: town-plan
  terrain:
    - {kind: river, name: River Alder, width: 2, path: [[0, 17.5], [1.5, 19], [13.1, 21.5], [31.9, 24], [41.8, 21], [56, 22.5], [70.5, 26], [72, 27.5]]}
    - {kind: road, name: London Road, width: 0.7, path: [[30.7, 0], [30.7, 1.2], [29.8, 7.1], [27, 12.4], [29.2, 18.3], [31.9, 24], [28.8, 27.6], [26.9, 31.8], [28.9, 37.2], [29.8, 42.8], [29.8, 44]]}
    - {kind: road, name: Harbour Street, width: 0.7, path: [[57.4, 0], [57.4, 2.4], [54.7, 6.2], [53.4, 10.7], [55.1, 16.5], [56, 22.5], [55.9, 27.4], [54.4, 32], [55.9, 37.2], [59, 41.6], [59, 44]]}
    - {kind: road, name: Mill Road, width: 0.6, path: [[0, 31], [3.2, 31], [10.2, 29.9], [17.2, 30.5], [22.2, 30.5], [26.9, 31.8], [36.5, 31.8], [46, 32.1], [50.2, 32.5], [54.4, 32], [61.6, 32.6], [68.8, 32.5], [72, 32.5]]}
    - {kind: bridge, width: 1.2, path: [[31, 22.2], [30.6, 25.5]]}
    - {kind: bridge, width: 1.2, path: [[55.7, 20.5], [56, 24.5]]}
    - {kind: railway, name: Great Northern Line, path: [[0, 12], [3, 12], [18.3, 11], [27, 12.4], [45.9, 10.7], [53.4, 10.7], [69, 13], [72, 13]]}
    - {kind: wood, area: [[0.5, 0.5], [8, 0.5], [6, 4], [2.5, 7.5], [0.5, 8]]}
    - {kind: field, area: [[65, 0.5], [71.5, 0.5], [71.5, 7], [68, 4.5]]}
    - {kind: field, area: [[0.5, 37], [4, 39], [7, 43.5], [0.5, 43.5]]}
    - {kind: marsh, area: [[71.5, 36], [71.5, 43.5], [64, 43.5], [67.5, 39.5]]}

pieces:
  # Parishes, from the north-west. Those with no population are unexplored.
  - {id: beacon-hill, name: Beacon Hill, kind: parish, ground: villas, side: league, population: 1000, at: [10.9, 6.1],
     area: [[8, 5], [11.5, 4.3], [14.4, 2.3], [15.9, 6.8], [18.3, 11], [10.6, 11.5], [3, 12], [6, 8.9]]}
  - {id: st-annes, name: St Anne's, kind: parish, ground: villas, side: league, population: 750, at: [22.6, 5.1],
     area: [[14.4, 2.3], [22.5, 1.3], [30.7, 1.2], [29.8, 7.1], [27, 12.4], [22.6, 11.7], [18.3, 11], [15.9, 6.8]]}
  - {id: minster, name: Minster, kind: parish, ground: streets, population: 1500, motive: fellowship, leader-trait: just, at: [36.6, 4.9],
     area: [[30.7, 1.2], [36.7, 1.2], [42.8, 1.6], [43.6, 6.4], [45.9, 10.7], [36.5, 11.6], [27, 12.4], [29.8, 7.1]]}
  - {id: northgate, name: Northgate, kind: parish, ground: streets, at: [49.7, 4.9],
     area: [[42.8, 1.6], [50, 3], [57.4, 2.4], [54.7, 6.2], [53.4, 10.7], [49.6, 10.7], [45.9, 10.7], [43.6, 6.4]]}
  - {id: barracks-green, name: Barracks Green, kind: parish, ground: villas, side: garrison, population: 1125, at: [60.8, 6.1],
     area: [[57.4, 2.4], [60.9, 3.1], [64, 5], [65.7, 9.5], [69, 13], [61.2, 11.8], [53.4, 10.7], [54.7, 6.2]]}
  - {id: westmead, name: Westmead, kind: parish, ground: villas, at: [9, 14.2],
     area: [[3, 12], [10.6, 11.5], [18.3, 11], [14.7, 15.8], [13.1, 21.5], [7.3, 20.2], [1.5, 19], [3.2, 15.7]]}
  - {id: tanners-end, name: Tanners' End, kind: parish, ground: works, at: [22.4, 15.6],
     area: [[18.3, 11], [22.6, 11.7], [27, 12.4], [29.2, 18.3], [31.9, 24], [22.5, 22.8], [13.1, 21.5], [14.7, 15.8]]}
  - {id: old-market, name: Old Market, kind: parish, ground: streets, at: [36.7, 15.5],
     area: [[27, 12.4], [36.5, 11.6], [45.9, 10.7], [44.3, 16], [41.8, 21], [36.9, 22.5], [31.9, 24], [29.2, 18.3]]}
  - {id: station-fields, name: Station Fields, kind: parish, ground: works, at: [49.4, 14.6],
     area: [[45.9, 10.7], [49.6, 10.7], [53.4, 10.7], [55.1, 16.5], [56, 22.5], [48.9, 21.8], [41.8, 21], [44.3, 16]]}
  - {id: eastcliff, name: Eastcliff, kind: parish, ground: villas, side: garrison, population: 625, at: [62.2, 16.4],
     area: [[53.4, 10.7], [61.2, 11.8], [69, 13], [69.2, 19.6], [70.5, 26], [63.3, 24.2], [56, 22.5], [55.1, 16.5]]}
  - {id: ropewalk, name: Ropewalk, kind: parish, ground: waterfront, at: [8.9, 23.7],
     area: [[1.5, 19], [7.3, 20.2], [13.1, 21.5], [15.7, 25.8], [17.2, 30.5], [10.2, 29.9], [3.2, 31], [3.3, 24.9]]}
  - {id: st-judes, name: St Jude's, kind: parish, ground: streets, at: [22.3, 25.2],
     area: [[13.1, 21.5], [22.5, 22.8], [31.9, 24], [28.8, 27.6], [26.9, 31.8], [22.2, 30.5], [17.2, 30.5], [15.7, 25.8]]}
  - {id: bridgefoot, name: Bridgefoot, kind: parish, ground: waterfront, population: 625, motive: wealth, leader-trait: selfish, at: [36.6, 25.6],
     area: [[31.9, 24], [36.9, 22.5], [41.8, 21], [43.8, 26.6], [46, 32.1], [36.5, 31.8], [26.9, 31.8], [28.8, 27.6]]}
  - {id: coal-wharf, name: Coal Wharf, kind: parish, ground: waterfront, at: [49.7, 25.4],
     area: [[41.8, 21], [48.9, 21.8], [56, 22.5], [55.9, 27.4], [54.4, 32], [50.2, 32.5], [46, 32.1], [43.8, 26.6]]}
  - {id: docks, name: The Docks, kind: parish, ground: waterfront, side: watermen, population: 1250, at: [62.6, 26.7],
     area: [[56, 22.5], [63.3, 24.2], [70.5, 26], [70.4, 29.5], [68.8, 32.5], [61.6, 32.6], [54.4, 32], [55.9, 27.4]]}
  - {id: mill-bank, name: Mill Bank, kind: parish, ground: works, side: council, population: 875, at: [10.9, 33.8],
     area: [[3.2, 31], [10.2, 29.9], [17.2, 30.5], [16.6, 36.3], [14.4, 41.7], [11.3, 40.2], [8, 39], [6.1, 34.7]]}
  - {id: foundry-lane, name: Foundry Lane, kind: parish, ground: works, side: council, population: 1000, at: [22.2, 35.2],
     area: [[17.2, 30.5], [22.2, 30.5], [26.9, 31.8], [28.9, 37.2], [29.8, 42.8], [22, 43.3], [14.4, 41.7], [16.6, 36.3]]}
  - {id: hop-gardens, name: Hop Gardens, kind: parish, ground: villas, at: [36.4, 35.6],
     area: [[26.9, 31.8], [36.5, 31.8], [46, 32.1], [43.9, 37], [43, 42.4], [36.4, 42.2], [29.8, 42.8], [28.9, 37.2]]}
  - {id: southmoor, name: Southmoor, kind: parish, ground: villas, at: [50.4, 35.4],
     area: [[46, 32.1], [50.2, 32.5], [54.4, 32], [55.9, 37.2], [59, 41.6], [51, 41.4], [43, 42.4], [43.9, 37]]}
  - {id: saltings, name: Saltings, kind: parish, ground: waterfront, side: watermen, population: 500, at: [61.5, 34.9],
     area: [[54.4, 32], [61.6, 32.6], [68.8, 32.5], [66.6, 35.9], [64, 39], [61.9, 41], [59, 41.6], [55.9, 37.2]]}

  # Strategic points
  - {id: waterworks, name: Waterworks, kind: point, parish: westmead, at: [9.5, 18], facility: waterworks}
  - {id: gas-works, name: Gas Works, kind: point, parish: coal-wharf, at: [50.2, 29.2], facility: gas-works}
  - {id: sewage-works, name: Sewage Works, kind: point, parish: hop-gardens, at: [36.9, 39.4], facility: sewage-works}
  - {id: infirmary, name: Royal Infirmary, kind: point, parish: northgate, at: [50.2, 8.7], facility: infirmary}
  - {id: town-hall, name: Town Hall, kind: point, parish: old-market, at: [37.2, 19.3], applies: meeting,
     effect: "Its holder may issue one proclamation a month, which every militia will hear out."}
  - {id: station, name: Central Station, kind: point, parish: station-fields, at: [49.9, 18.4], applies: mission,
     effect: "Its holder may attack any parish on the railway."}
  - {id: wireless, name: Wireless Mast, kind: point, parish: beacon-hill, side: league, at: [11.4, 9.9], applies: enemy-muster,
     effect: "Its holder is told the size of an enemy's muster before choosing his own."}
  - {id: armoury, name: Armoury, kind: point, parish: barracks-green, side: garrison, at: [61.3, 9.9], applies: equipment,
     effect: "Its holder may take one failed equipment roll again each month."}
  - {id: foundry, name: Foundry, kind: point, parish: foundry-lane, side: council, at: [22.7, 39], applies: month-end,
     effect: "Its holder may repair one lost piece of equipment each month."}
  - {id: customs, name: Customs House, kind: point, parish: docks, side: watermen, at: [63.1, 30.5], applies: muster,
     effect: "Its holder may move a force along the river unnoticed."}

  # Equipment
  - {id: league-car, name: Armoured Limousine, side: league, kind: equipment, type: armoured-car}
  - {id: council-mortar, name: Drainpipe Mortar, side: council, kind: equipment, type: mortar}
  - {id: garrison-gun, name: Depot Machine Gun, side: garrison, kind: equipment, type: machine-gun}
  - {id: watermen-gun, name: Trawler's Gun, side: watermen, kind: equipment, type: anti-tank-gun}
