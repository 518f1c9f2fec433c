# c01 Block style, with accents and comments in awkward places
title: "L’affaire de Sébastopol"   # c02
rules: bundok
briefing: >  # c03
  Déjà vu, # and this is no comment.

sides:
- id: légion  # c04
  name: 'La Légion'
    # c05
- id: tribes

map:
    size: [72, 48]
    terrain:
        # c06
        -   kind: hill
            area:
                - [1, 1]   # c07
                - [9, 1]
                # c08
                - [5, 9]

pieces:
  # c09
  - id: zouaves # c10
    kind: infantry
    notes: |
      Première ligne
      Deuxième ligne
    at:
      - 10  # c11
      - 12
    side: légion

  -
    # c12
    kind: cavalry
    id: spahis
    Name: Spahis à cheval
    at: [20, 30]
        # c13
  - {id: goum, kind: infantry, side: tribes, at: [40, 8]}  # c14
# c15
