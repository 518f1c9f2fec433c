# SPDX-License-Identifier: GPL-3.0-or-later
sandtable: 1
title: Badli-ki-Serai
rules: rebellion
author: The Sandtable project
summary: 8 June 1857. Heavy guns bar the Grand Trunk Road, six miles short of Delhi.
players: 2–6
minutes: 150

briefing: |
  Dawn, 8 June 1857. For four weeks Delhi has been held by sepoys of the Bengal Army who have risen against the East
  India Company. Now Sir Henry Barnard is marching down the Grand Trunk Road to regain the Ridge above the city. The
  sepoys have come out to meet him at an old walled caravanserai, and have dug in their heavy guns on a mound beside
  the road. The ground on either hand is cut up by marsh and watercourses, and by noon the heat will be a third army.

  History: the date and place; the Company's commanders and regiments; a sepoy position resting on the serai, the
  village and a battery in front; the frontal attack, in which the 75th took the guns with the bayonet; and Hope
  Grant's cavalry coming round by the canal to fall on the rear. The sepoys lost their guns, and Barnard reached the Ridge that day.

  Invented: the map's distances and details, every rating, the timetable, and the sepoy order of battle with all its
  leaders but Mirza Khizr Sultan. The irregulars are here so that players can compete for honour.

umpire-briefing: |
  Hope Grant's column comes on at the western canal bridge on turn 3. The sepoy players should not know when or where.
  The mid-day heat begins on turn 7, and the battle ends after turn 10.

  With six players, give each a brigade or a wing. The leaders of the sepoy side all collect honour: tell them that
  the one with the most wins the evening, whoever wins the battle.

game: {last-turn: 10}

sides:
  - id: company
    name: Delhi Field Force
    colour: "#c01c28"
    briefing: |
      Take the battery and the serai, and open the road to Delhi. Their guns are heavier than yours, so a long
      cannonade will go against you; the bayonet will not. Hope Grant left in the night to turn their left flank, and
      should be heard from by about the third turn. Be done before the heat of the day.
  - id: rebels
    name: Army of Delhi
    colour: "#1c71d8"
    briefing: |
      Hold the battery and the serai until the sun does your work for you. Your gunners are as good as any in India,
      and the enemy must come down the road into their fire. Nobody has seen his cavalry since midnight. Every leader
      is also watching the others, for the King will hear who was foremost.

seats:
  - {id: first, name: First Brigade, side: company, groups: [First Brigade, Artillery]}
  - {id: second, name: Second Brigade, side: company, groups: [Second Brigade]}
  - {id: cavalry, name: Cavalry and Reserve, side: company, groups: [Reserve, Cavalry Brigade]}
  - {id: left, name: Rebel Left, side: rebels, groups: [Left Wing]}
  - {id: centre, name: Rebel Centre, side: rebels, groups: [Centre]}
  - {id: right, name: Rebel Right, side: rebels, groups: [Right Wing]}

victory:
  - {hold: battery, points: 4}
  - {hold: serai, points: 6}
  - {hold: delhi-road, points: 4}
  - {losses: units, points: 1}

map:
  size: [72, 48]
  terrain:
    - {kind: hill, id: battery, name: The Battery, levels: 1, area: [[36.5, 26], [41, 24.6], [47, 25.4], [48, 29], [43, 30.6], [37, 29.8]]}
    - {kind: marsh, name: The Jheel, area: [[56, 15], [63, 13], [70, 16], [70, 25], [63, 27], [57, 23]]}
    - {kind: marsh, area: [[11, 17], [16, 15.5], [19, 19], [17, 23], [12, 22.5]]}
    - {kind: field, area: [[11, 2], [18, 2], [18.5, 9], [11.5, 9.5]]}
    - {kind: field, area: [[60, 2], [69, 2.5], [68.5, 9], [59.5, 8.5]]}
    - {kind: field, area: [[12, 41.5], [20, 41], [20.5, 46.5], [12.5, 47]]}
    - {kind: scrub, area: [[48, 16], [53, 15.5], [54.5, 19.5], [50, 21.5], [47.5, 19.5]]}
    - {kind: town, name: Badli, area: [[49, 32], [58, 31], [60, 36], [58, 41], [50, 41]]}
    - {kind: zone, id: delhi-road, name: The Delhi Road, area: [[28, 42], [41, 42], [41, 48], [28, 48]]}
    - {kind: river, name: Western Jumna Canal, width: 1.8, path: [[7, 0], [6.5, 14], [7.5, 30], [9, 48]]}
    - {kind: road, name: Grand Trunk Road, width: 2, path: [[35, 0], [34.5, 18], [33.6, 32], [34.5, 48]]}
    - {kind: road, width: 1, path: [[0, 37.5], [8, 37.8], [20, 39.5], [34, 40.5], [47, 38], [54, 36.3], [72, 37]]}
    - {kind: bridge, width: 2.4, path: [[6, 37.7], [10.2, 38]]}
    - {kind: wall, path: [[19, 29.6], [24, 29.2], [30.5, 29.4]]}
    - {kind: wood, name: Mango Tope, area: [[62, 39], [69, 38.8], [70.5, 44], [66, 46.5], [61.5, 44.5]]}
    - {kind: palms, name: Shalimar Gardens, area: [[11, 26], [16, 25.5], [17, 31], [14, 34], [11, 32.5]]}

pieces:
  # The Delhi Field Force
  - {id: 75th, name: HM 75th Foot, side: company, group: First Brigade, kind: infantry, troops: european, ce: 6, weapon: musket, ranks: 2, figures: 24, at: [41, 7], facing: 180}
  - {id: 1st-fusiliers, name: 1st Bengal Fusiliers, side: company, group: First Brigade, kind: infantry, troops: european, ce: 6, weapon: musket, ranks: 2, figures: 24, at: [48.5, 6], facing: 180}
  - {id: showers, name: Brigadier Showers, side: company, group: First Brigade, kind: leader, troops: european, ldr: 5, with: 75th}
  - {id: 60th, name: HM 60th Rifles, side: company, group: Second Brigade, kind: infantry, troops: european, ce: 6, weapon: rifle, ranks: 1, formation: skirmish, at: [27, 8], facing: 180}
  - {id: 2nd-fusiliers, name: 2nd Bengal Fusiliers, side: company, group: Second Brigade, kind: infantry, troops: european, ce: 5, weapon: musket, ranks: 2, figures: 24, at: [28.5, 3.5], facing: 180}
  - {id: sirmoor, name: Sirmoor Battalion, side: company, group: Second Brigade, kind: infantry, troops: gurkha, ce: 5, weapon: musket, ranks: 2, at: [21.5, 5], facing: 180}
  - {id: graves, name: Brigadier Graves, side: company, group: Second Brigade, kind: leader, troops: european, ldr: 4, with: 2nd-fusiliers}
  - {id: heavy-battery, name: Heavy Battery, side: company, group: Artillery, kind: artillery, troops: european, ce: 4, weapon: heavy-gun, at: [34.7, 9], facing: 180}
  - {id: scott, name: Scott's Battery, side: company, group: Artillery, kind: artillery, troops: european, ce: 4, weapon: field-gun, at: [54, 9], facing: 200}
  - {id: money, name: Money's Troop, side: company, group: Artillery, kind: artillery, troops: european, ce: 4, weapon: light-gun, order: move, at: [20.5, 10.5], facing: 180}
  - {id: carabiniers, name: Carabiniers, side: company, group: Reserve, kind: cavalry, troops: european, ce: 5, figures: 8, at: [55, 3.5], facing: 180}
  - {id: barnard, name: Sir Henry Barnard, side: company, group: Reserve, kind: leader, troops: european, ldr: 4, at: [35, 3.5], facing: 180}

  # The Army of Delhi
  - {id: serai, name: The Serai, kind: building, construction: brick, size: [7, 5], floors: 1, at: [27, 34]}
  - {id: mosque, name: Village Mosque, kind: building, construction: brick, size: [3, 2.5], floors: 1, at: [52, 33.8], facing: 355}
  - {id: houses, name: Badli Houses, kind: building, construction: mud-brick, size: [4, 2.5], floors: 1, at: [55.5, 39], facing: 5}
  - {id: great-guns, name: Great Guns, side: rebels, group: Centre, kind: artillery, troops: rebel, ce: 4, weapon: heavy-gun, at: [39.5, 27.4]}
  - {id: field-guns, name: Field Guns, side: rebels, group: Centre, kind: artillery, troops: rebel, ce: 4, weapon: field-gun, at: [44.5, 27.4]}
  - {id: meerut, name: Meerut Sepoys, side: rebels, group: Centre, kind: infantry, troops: rebel, ce: 4, ranks: 2, figures: 24, order: stand, at: [41.5, 33]}
  - {id: delhi, name: Delhi Sepoys, side: rebels, group: Centre, kind: infantry, troops: rebel, ce: 3, ranks: 2, figures: 24, order: stand, at: [40, 37]}
  - {id: reserve, name: Reserve Sepoys, side: rebels, group: Centre, kind: infantry, troops: rebel, ce: 2, ranks: 3, figures: 24, order: stand, at: [35, 44.5]}
  - {id: khizr, name: Mirza Khizr Sultan, side: rebels, group: Centre, kind: leader, troops: irregular, ldr: 3, wing: centre, with: meerut}
  - {id: serai-guard, name: Serai Garrison, side: rebels, group: Left Wing, kind: infantry, troops: rebel, ce: 3, ranks: 1, figures: 24, order: stand, in: serai}
  - {id: wall-guard, name: Grenadier Companies, side: rebels, group: Left Wing, kind: infantry, troops: rebel, ce: 4, ranks: 2, order: stand, at: [27.5, 30.1]}
  - {id: light-guns, name: Light Guns, side: rebels, group: Left Wing, kind: artillery, troops: rebel, ce: 3, weapon: light-gun, at: [21, 30.3]}
  - {id: levy, name: City Levy, side: rebels, group: Left Wing, kind: infantry, troops: irregular, fighters: rabble, ce: 2, ranks: 3, figures: 30, order: stand, at: [19, 35.5]}
  - {id: subedar, name: Subedar Ram Singh, side: rebels, group: Left Wing, kind: leader, troops: rebel, ldr: 4, collects-honour: true, wing: left, with: wall-guard}
  - {id: sowars, name: Meerut Sowars, side: rebels, group: Right Wing, kind: cavalry, troops: rebel, ce: 4, figures: 12, at: [63, 32]}
  - {id: ghazis, name: Ghazis, side: rebels, group: Right Wing, kind: infantry, troops: irregular, fighters: fierce, weapon: hand-weapons, ce: 4, ranks: 2, at: [53, 28.5]}
  - {id: matchlocks, name: Village Matchlocks, side: rebels, group: Right Wing, kind: infantry, troops: irregular, weapon: jezail, ce: 3, figures: 10, order: stand, in: houses}
  - {id: volunteers, name: Mounted Volunteers, side: rebels, group: Right Wing, kind: cavalry, troops: irregular, ce: 2, at: [68, 34]}
  - {id: risaldar, name: Risaldar Daud Khan, side: rebels, group: Right Wing, kind: leader, troops: irregular, ldr: 4, fights: true, wing: right, with: sowars}

events:
  - name: Hope Grant's column
    turn: 3
    say: Dust on the canal road! Hope Grant's lancers and horse guns are behind the left flank.
    bring:
      - {id: lancers, name: HM 9th Lancers, side: company, group: Cavalry Brigade, kind: cavalry, troops: european, ce: 6, at: [12.5, 38.5], facing: 85}
      - {id: tombs, name: Tombs's Horse Artillery, side: company, group: Cavalry Brigade, kind: artillery, troops: european, ce: 5, weapon: light-gun, order: move, at: [3.5, 37.6], facing: 88}
      - {id: grant, name: Brigadier Hope Grant, side: company, group: Cavalry Brigade, kind: leader, troops: european, ldr: 6, fights: true, with: lancers}
  - name: The heat of the day
    turn: 7
    set: [{midday: true}]
    say: The sun is high. From now on, European troops suffer in every charge and melee.
