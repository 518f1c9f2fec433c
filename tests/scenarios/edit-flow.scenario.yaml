# c01 Flow style throughout
{ title: Ñandú, rules: bundok,  # c02
  sides: [{id: légion, name: "Légion"},  # c03
          {id: tribes}],
  map: {size: [72, 48], terrain: [{kind: hill, area: [[1, 1], # c04
    [9, 1], [5, 9]]}]},
  pieces: [
    # c05
    {id: zouaves, kind: infantry, # c06
     side: légion, at: [10, # c07
       12]},
    {"id": "spahis", "kind": "cavalry", "at": [20,30], name: 'Çà et là'},  # c08
    { id: goum , kind: infantry, at: [40, 8], },
  ],
}  # c09
