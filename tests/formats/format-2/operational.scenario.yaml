# SPDX-License-Identifier: GPL-3.0-or-later
sandtable: 1
title: The Bridges of the Orva
rules: custom
rule-set: operational
author: The Sandtable project
summary: Hexes and counters. An armoured corps has a week to force a river before the defenders’ reserves close the front.
players: 2–4
minutes: 75

briefing: |
  The autumn rains are a week away. When they come, nothing on wheels will move until the frost, and the front will
  stay wherever it stands. The Western Army means to winter in Karsk, beyond the Orva. The River Corps has had no time
  to blow the bridges.

  A side moves, attacks, and then moves its armour again. After seven turns Karsk is worth 5 points, and Lipno and
  Dubrava 2 each, to the side that has a unit there. Each enemy unit destroyed scores 1.

  The places and armies are invented.

sides:
  - id: west
    name: Western Army
    colour: "#b5352c"
    sorties: 3
    replacements: 2
    briefing: |
      Mass against one bridge, with the guns within three hexes, and wade the river elsewhere to get behind it. A unit
      with no way back loses steps, so surround what you can. Enemy tanks are expected by the third day.
  - id: east
    name: River Corps
    colour: "#3b68a8"
    sorties: 1
    replacements: 3
    briefing: |
      Sell the bridges dearly, but keep a road open behind you. A town shifts any attack two columns in your favour.
      Your tanks arrive on turn 3, and the last reserves on turn 4.

seats:
  - {id: north-wing, name: General Brandt, side: west, groups: [Northern Wing]}
  - {id: south-wing, name: General Ferro, side: west, groups: [Southern Wing]}
  - {id: river-line, name: Colonel Maras, side: east, groups: [River Line]}
  - {id: reserve, name: General Ilic, side: east, groups: [Reserve]}

victory:
  - {hold: karsk, points: 5}
  - {hold: lipno, points: 2}
  - {hold: dubrava, points: 2}
  - {losses: units, points: 1}

map:
  hexes: |
    www..ff.r..ww.hhMM
    ww..fff.r..www.hhM
    ...=====b=T=.w..hh
    ===.....r...==....
    .T..ww..rrff..=.ff
    .=..www..r.ff.=..f
    .=...w...r....T===
    .=.hh....r.hh.=...
    ..==hh...r.h.==.w.
    f...=====bT==...ww
    ff......mr.....ww.
    fff....mm~~~...www
  terrain:
    - {kind: zone, id: karsk, name: Karsk, cell: "1507"}
    - {kind: zone, id: lipno, name: Lipno, cell: "1103"}
    - {kind: zone, id: dubrava, name: Dubrava, cell: "1110"}

pieces:
  - {id: guard-tanks, name: Guard Tanks, side: west, group: Northern Wing, kind: armour, at: "0403"}
  - {id: guards, name: Guards, side: west, group: Northern Wing, kind: infantry, fresh-attack: 5, at: "0603"}
  - {id: grenadiers, name: Grenadiers, side: west, group: Northern Wing, kind: infantry, at: "0603"}
  - {id: foresters, name: Foresters, side: west, group: Northern Wing, kind: infantry, at: "0705"}
  - {id: north-guns, name: Howitzers, side: west, group: Northern Wing, kind: artillery, at: "0304"}
  - {id: shock-tanks, name: Shock Tanks, side: west, group: Southern Wing, kind: armour, at: "0510"}
  - {id: fusiliers, name: Fusiliers, side: west, group: Southern Wing, kind: infantry, at: "0710"}
  - {id: marines, name: Marines, side: west, group: Southern Wing, kind: infantry, at: "0710"}
  - {id: scouts, name: Scouts, side: west, group: Southern Wing, kind: cavalry, at: "0807"}
  - {id: south-guns, name: Field Guns, side: west, group: Southern Wing, kind: artillery, at: "0309"}
  - {id: north-bridge, name: Frontier, side: east, group: River Line, kind: infantry, fresh-attack: 3, at: "0903"}
  - {id: south-bridge, name: Pioneers, side: east, group: River Line, kind: infantry, fresh-attack: 3, at: "1010"}
  - {id: lipno-militia, name: Militia, side: east, group: River Line, kind: infantry, fresh-attack: 2, fresh-defence: 3, at: "1103"}
  - {id: lancers, name: Lancers, side: east, group: River Line, kind: cavalry, at: "1208"}
  - {id: garrison, name: Garrison, side: east, group: Reserve, kind: infantry, fresh-attack: 3, at: "1507"}
  - {id: corps-guns, name: Corps Guns, side: east, group: Reserve, kind: artillery, at: "1505"}

events:
  - turn: 3
    say: The River Corps’ tanks come up the Karsk road.
    bring:
      - {id: corps-tanks, name: Corps Tanks, side: east, group: Reserve, kind: armour, at: "1807"}
  - turn: 4
    say: The last reserves detrain east of Karsk.
    bring:
      - {id: highlanders, name: Highlanders, side: east, group: Reserve, kind: infantry, at: "1806"}
