# SPDX-License-Identifier: GPL-3.0-or-later
sandtable: 1
title: Cropley Green
rules: custom
rule-set: quick-battle
author: The Sandtable project
summary: Cards and symbol dice on hexes. Two armies of pike and shot blunder into each other at harvest time.
players: 2
minutes: 30

briefing: |
  Both armies were promised supper and beds at Cropley. Their quartermasters met at the door of the inn, and by five
  o’clock there are two lines of battle in the corn, with three hours of daylight left.

  In your turn play one card, move the units that it names, and strike with them. An army quits the field when it has
  lost five units. Each enemy unit destroyed scores 1 point, and so does holding the village at the end.

  The places and people are invented.

sides:
  - id: crown
    name: The Crown
    colour: "#b5352c"
    edge: bottom
    briefing: You have more horse. Keep it away from pikes, and loose it on any musketeers who leave the orchards.
  - id: league
    name: The League
    colour: "#3b68a8"
    edge: top
    briefing: You have more muskets. Get them into cover, with pikes at hand, and let the enemy come to you.

seats:
  - {id: crown, name: Lord Ashby, side: crown}
  - {id: league, name: Colonel Thorne, side: league}

victory:
  - {losses: units, points: 1}
  - {hold: cropley, points: 1}

map:
  stagger: odd-rows
  numbered-from: A1
  hexes: |
    ww....=...hh
    w.ff..=....h
    ..ff..=..o..
    .o...=..oo..
    .oo...T....m
    ...h..=.ff.m
    ...hh.=..ff.
    ~....=.....w
    ~~...=.....w
  terrain:
    # The lines between the sections. A hex that one runs through is in both.
    - {kind: zone, area: [[3.3, -0.4], [7.8, -0.4], [7.8, 8.4], [3.3, 8.4]]}
    - {kind: zone, id: cropley, name: Cropley, cell: G5}

pieces:
  - {id: ashby, name: Ashby’s, side: crown, group: Horse, kind: horse, at: C8}
  - {id: lifeguard, name: Lifeguard, side: crown, group: Horse, kind: horse, at: J8}
  - {id: northern, name: Northern, side: crown, group: Horse, kind: horse, at: I9}
  - {id: redcoats, name: Redcoats, side: crown, group: Foot, kind: pikes, at: F8}
  - {id: tinners, name: Tinners, side: crown, group: Foot, kind: pikes, at: H8}
  - {id: firelocks, name: Firelocks, side: crown, group: Foot, kind: muskets, at: D8}
  - {id: foresters, name: Foresters, side: crown, group: Foot, kind: muskets, at: I8}
  - {id: sakers, name: Sakers, side: crown, group: Foot, kind: guns, at: E8}
  - {id: thorne, name: Thorne’s, side: league, group: Horse, kind: horse, at: B2}
  - {id: yeomen, name: Yeomen, side: league, group: Horse, kind: horse, at: K2}
  - {id: bluecoats, name: Bluecoats, side: league, group: Foot, kind: pikes, at: E2}
  - {id: apprentices, name: Apprentices, side: league, group: Foot, kind: pikes, at: G2}
  - {id: weavers, name: Weavers, side: league, group: Foot, kind: muskets, at: C3}
  - {id: fenmen, name: Fenmen, side: league, group: Foot, kind: muskets, at: J3}
  - {id: townsmen, name: Townsmen, side: league, group: Foot, kind: muskets, at: F1}
  - {id: drakes, name: Drakes, side: league, group: Foot, kind: guns, at: H2}
