# SPDX-License-Identifier: GPL-3.0-or-later
title: Campaign proving ground
rules: campaign

sides:
  - {id: league, name: The League}
  - {id: council, name: The Workers' Council}

pieces:
  - {id: minster, side: league, kind: parish, population: 1500, fit: 149}
  - {id: mills, side: council, kind: parish, population: 1000, fit: 100}
  - {id: docks, kind: parish}
  - {id: pumps, side: council, kind: point, facility: waterworks}
