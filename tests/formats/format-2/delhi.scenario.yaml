# SPDX-License-Identifier: GPL-3.0-or-later
sandtable: 1
title: Escape from Old Delhi
rules: delhi
author: The Sandtable project, for Warren Gleeson's game
summary: Six officers cross a city in revolt. The best gentleman to get out alive wins.
players: 5–7
minutes: 60

briefing: |
  It is the afternoon of 11 May 1857. The troopers from Meerut rode in at dawn, the garrison has joined them, and the
  bazaars have emptied into the streets. Six officers are cut off inside the Kashmir Gate. Their only way to the muster
  on the ridge lies through the Kabul Gate, on the far side of the city, and it will be shut at dark.

  Each player has three action points a turn. There are people sheltering in the great buildings, and things worth
  carrying. Of those who get out, the one with the lowest Cad rating wins; then the one who saved most people.

  The day, the gates and the eight buildings are history. The street plan, the officers and everyone they meet are invented.

umpire-briefing: |
  Drag the officer who is up, or choose an action; Space passes to the next. After the last, Space runs all the mobs,
  and the full stop key takes you through what to read out and move. Give each player's name in Seats.
  Allow anything reasonable with Improvise. Any deed can be done In Secret, so an accident looks like the rest.
  Only you can see the Magazine's fuse, the guards' loyalty, and what a building holds until somebody reaches its door.
  The limit of eight turns is Sandtable's, and not the author's: change Last Turn as you like.

game: {last-turn: 8}

sides:
  - id: british
    name: The Officers
    colour: "#c01c28"
    briefing: Reach the Kabul Gate before the end of turn 8. Shots draw mobs, and a sword makes no noise.
  - {id: city, name: The City, colour: "#0f766e"}

# Each officer has a seat of his own.
seats:
  - {id: city, name: The City, side: city}

map:
  squares: |
    WWWWWWWWWWWWWWWWWWWWWWWWWWWWW===WWWW
    WWWWWWWWWWWWWWW#####WWWWWWWWW===WWWW
    WWWWWWWWWWWWWWW#___#WWWWWWWWW===WWWW
    WWW============##+##=============WWW
    WWW=====,=================,======WWW
    WWW==============================WWW
    WWW===####.#==####.###==#.####===WWW
    WWW===#__#.#==#__#.#_#,=#.#__#===WWW
    WWW===#__+..,=#__+.#_#==..+__#===WWW
    WWW=,=####,#==#__#.#+#==#.#__#=,=WWW
    WWW===.,...#==####...,==#,####===WWW
    WWW==============,=========,=====WWW
    WWW======,==========,============WWW
    WWW===##+#.#==#+#,##+#==##+##,===WWW
    WWW=,=#__#.,==#_#.#__#==#___#.===WWW
    WWW===#__#.#==#_#.#__#=,#___#.=,=WWW
    ======####.#=,###.####==#___#.===WWW
    ======,....#==.,...,.#==#####.===WWW
    =================================WWW
    WWW======,========,========,=====WWW
    WWW==============================WWW
    WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW
    WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW
    WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW
  terrain:
    - {kind: zone, name: The Delhi and London Bank, area: [[5.5, 5.5], [9.5, 5.5], [9.5, 9.5], [5.5, 9.5]]}
    - {kind: zone, name: The Magazine, area: [[13.5, 5.5], [17.5, 5.5], [17.5, 10.5], [13.5, 10.5]]}
    - {kind: zone, name: The Telegraph Office, area: [[18.5, 5.5], [21.5, 5.5], [21.5, 9.5], [18.5, 9.5]]}
    - {kind: zone, name: St James's Church, area: [[25.5, 5.5], [29.5, 5.5], [29.5, 10.5], [25.5, 10.5]]}
    - {kind: zone, name: The Treasury, area: [[5.5, 12.5], [9.5, 12.5], [9.5, 16.5], [5.5, 16.5]]}
    - {kind: zone, name: The Delhi Gazette, area: [[13.5, 12.5], [16.5, 12.5], [16.5, 16.5], [13.5, 16.5]]}
    - {kind: zone, name: The Palace, area: [[23.5, 12.5], [28.5, 12.5], [28.5, 17.5], [23.5, 17.5]]}
    - {kind: zone, name: Skinner's House, area: [[14.5, 0.5], [19.5, 0.5], [19.5, 3.5], [14.5, 3.5]]}

pieces:
  - {id: carstairs, name: Carstairs, side: british, kind: officer, at: [29, 1], notes: "A captain of native infantry, who still cannot believe it."}
  - {id: fane, name: Fane, side: british, kind: officer, shooting: 3, fighting: 5, bullets: 8, at: [30, 1], notes: The best snipe shot in the cantonment.}
  - {id: macrae, name: Macrae, side: british, kind: officer, shooting: 5, fighting: 3, bullets: 4, at: [31, 1], notes: A cavalryman who regards pistols as a fad.}
  - {id: thorne, name: Thorne, side: british, kind: officer, firearm: rifled-musket, bullets: 5, hand-weapon: improvised, shooting: 3, at: [29, 2], notes: An engineer with a borrowed rifle.}
  - {id: lisle, name: Lisle, side: british, kind: officer, bullets: 7, at: [30, 2], notes: An ensign of nineteen who owes money to all the rest.}
  - {id: ogilvy, name: Ogilvy, side: british, kind: officer, firearm: musket, bullets: 6, fighting: 5, at: [31, 2], notes: The regimental surgeon.}

  - {id: kashmir-gate, name: Kashmir Gate, group: Gates and Streets, kind: gate, purpose: entry, at: [30, 0]}
  - {id: kabul-gate, name: Kabul Gate, group: Gates and Streets, kind: gate, at: [0, 17]}
  - {id: bazaar, name: The Bazaar, group: Gates and Streets, kind: generator, at: [13, 11]}
  - {id: serai, name: The Serai, group: Gates and Streets, kind: generator, at: [3, 3]}
  - {id: lines, name: The Lines, group: Gates and Streets, kind: generator, mutineers: true, at: [32, 20]}
  - {id: mosque-steps, name: The Steps, group: Gates and Streets, kind: generator, at: [12, 20]}
  - {id: canal, name: The Canal, group: Gates and Streets, kind: generator, mutineers: true, at: [3, 12]}

  - {id: first-mob, name: The Looters, side: city, kind: mob, at: [22, 12]}
  - {id: second-mob, name: The Idlers, side: city, kind: mob, at: [10, 4]}

  - {id: banker, name: Mr Aldous, group: Bank, kind: townsperson, family: Aldous, arms: sword, at: [8, 7]}
  - {id: bankers-wife, name: Mrs Aldous, group: Bank, kind: townsperson, family: Aldous, person: woman, at: [7, 7]}
  - {id: bankers-son, name: Tom Aldous, group: Bank, kind: townsperson, family: Aldous, person: child, at: [7, 8]}
  - {id: bankers-daughter, name: Kitty Aldous, group: Bank, kind: townsperson, family: Aldous, person: child, at: [7, 8]}
  - {id: bonds, name: The Bearer Bonds, group: Bank, kind: item, value: 6, at: [8, 8]}

  - {id: commissary, name: Lieutenant Rayne, group: Magazine, kind: townsperson, arms: sword, at: [16, 7], notes: He means to blow the place up.}
  - {id: sergeant-dunn, name: Sergeant Dunn, group: Magazine, kind: townsperson, arms: musket, at: [15, 7]}
  - {id: sergeant-hale, name: Sergeant Hale, group: Magazine, kind: townsperson, arms: musket, at: [15, 7]}
  - {id: sergeant-pryce, name: Sergeant Pryce, group: Magazine, kind: townsperson, arms: musket, at: [15, 9]}
  - {id: sergeant-oakes, name: Sergeant Oakes, group: Magazine, kind: townsperson, arms: musket, at: [15, 9]}
  - {id: powder, name: The Magazine, group: Magazine, kind: item, use: powder, fuse: 3, fuse-dice: 1, blast: 3, at: [15, 8]}
  - {id: cannon, name: The Six-Pounder, group: Magazine, kind: item, use: cannon, at: [18, 8]}
  - {id: pistols, name: The Case of Pistols, group: Magazine, kind: item, use: pistol, value: 1, at: [16, 9]}
  - {id: muskets, name: The Rack of Muskets, group: Magazine, kind: item, use: musket, at: [16, 9]}
  - {id: cartridges, name: The Cartridges, group: Magazine, kind: item, use: bullets, at: [16, 8]}

  - {id: padre, name: The Padre, group: Church, kind: townsperson, at: [28, 7]}
  - {id: bible, name: The Padre's Bible, group: Church, kind: item, value: 1, at: [28, 7]}
  - {id: mrs-vane, name: Mrs Vane, group: Church, kind: townsperson, family: Vane, person: woman, at: [27, 7]}
  - {id: miss-vane, name: Miss Vane, group: Church, kind: townsperson, family: Vane, person: woman, at: [27, 7]}
  - {id: mr-quill, name: Mr Quill, group: Church, kind: townsperson, family: Quill, person: man, at: [28, 8]}
  - {id: mrs-quill, name: Mrs Quill, group: Church, kind: townsperson, family: Quill, person: woman, at: [28, 8]}
  - {id: old-mr-penn, name: Old Mr Penn, group: Church, kind: townsperson, person: man, at: [27, 9]}
  - {id: nurse-amy, name: Nurse Amy, group: Church, kind: townsperson, family: Quill, person: woman, at: [28, 9]}
  - {id: little-jack, name: Little Jack, group: Church, kind: townsperson, family: Quill, person: child, at: [28, 9]}
  - {id: plate, name: The Communion Plate, group: Church, kind: item, value: 3, at: [27, 8]}

  - {id: resident, name: Captain Sale, group: Palace, kind: townsperson, arms: sword, at: [25, 15]}
  - {id: secretary, name: Mr Ferrier, group: Palace, kind: townsperson, arms: sword, at: [27, 15]}
  - {id: jewels, name: The Casket of Jewels, group: Palace, kind: item, value: 10, at: [26, 16]}
  - {id: buckler, name: The Hide Shield, group: Palace, kind: item, use: shield, value: 1, at: [25, 16]}

  - {id: signaller, name: The Signaller, group: Telegraph Office, kind: townsperson, at: [20, 7]}
  - {id: ram-singh, name: Ram Singh, group: Telegraph Office, kind: townsperson, arms: musket, loyalty: doubtful, at: [20, 8]}
  - {id: karim-khan, name: Karim Khan, group: Telegraph Office, kind: townsperson, arms: musket, loyalty: doubtful, at: [20, 8]}
  - {id: code-book, name: The Code Book, group: Telegraph Office, kind: item, value: 2, at: [20, 7]}

  - {id: collector, name: The Collector, group: Treasury, kind: townsperson, at: [7, 15]}
  - {id: cashier, name: The Cashier, group: Treasury, kind: townsperson, at: [7, 15]}
  - {id: clerk, name: The Clerk, group: Treasury, kind: townsperson, at: [7, 14]}
  - {id: gopal-das, name: Gopal Das, group: Treasury, kind: townsperson, arms: musket, loyalty: doubtful, at: [8, 14]}
  - {id: sher-ali, name: Sher Ali, group: Treasury, kind: townsperson, arms: musket, loyalty: doubtful, at: [8, 14]}
  - {id: rupees, name: The Bag of Rupees, group: Treasury, kind: item, value: 8, at: [8, 15]}

  - {id: tulwar, name: Skinner's Tulwar, group: Skinner's House, kind: item, use: sword, value: 4, at: [16, 2]}
  - {id: rifle, name: The Sporting Rifle, group: Skinner's House, kind: item, use: rifled-musket, value: 2, at: [18, 2]}

  - {id: brandy, name: The Editor's Brandy, group: Gazette, kind: item, use: dressing, at: [15, 15]}
  - {id: last-edition, name: The Last Edition, group: Gazette, kind: item, value: 1, at: [15, 14]}

  # A roof hides what its building holds until an officer reaches the door.
  - {id: bank-roof, name: Roof of the Bank, group: Roofs, kind: roof, at: [7, 7]}
  - {id: magazine-roof, name: Roof of the Magazine, group: Roofs, kind: roof, at: [15, 8]}
  - {id: telegraph-roof, name: Roof of the Telegraph Office, group: Roofs, kind: roof, at: [20, 7]}
  - {id: church-roof, name: Roof of the Church, group: Roofs, kind: roof, at: [27, 8]}
  - {id: treasury-roof, name: Roof of the Treasury, group: Roofs, kind: roof, at: [7, 14]}
  - {id: gazette-roof, name: Roof of the Gazette, group: Roofs, kind: roof, at: [15, 14]}
  - {id: palace-roof, name: Roof of the Palace, group: Roofs, kind: roof, at: [26, 15]}
  - {id: skinners-roof, name: Roof of Skinner's House, group: Roofs, kind: roof, at: [17, 2]}

street-events:
  - {name: A Dead Sepoy, text: His pouch is still full., effect: bullets}
  - {name: A Water Carrier, text: He asks no questions and binds the cut tight., effect: dressing}
  - {name: Tiles from a Roof, text: Someone above has a good arm., effect: hit}
  - {name: A Bolting Bullock, text: It takes the whole street and most of a stall., effect: delay}
  - {name: A Pariah Dog, text: It will not stop barking at him., effect: noise}
  - {name: A Door Bursts Open, text: They had been waiting behind it., effect: mob}
  - {name: An Old Servant, text: He whispers where the crowds are., effect: rumour}
  - {name: Smoke, text: A burning shop blinds him for a moment., effect: delay}
  - {name: A Stray Ball, text: It was meant for nobody in particular., effect: hit}
  - {name: A Lull, text: For a moment the shouting dies away.}
  - {name: A Gunsmith's Stall, text: The owner has gone and left his stock., effect: bullets}
  - {name: A Cry of Recognition, text: His tailor has not been paid since March., effect: noise}

events:
  - {name: Dusk, turn: 6, say: The light is going. Three turns remain before the Kabul Gate is shut.}
