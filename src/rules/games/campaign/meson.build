rules_sources += files(
  'sand-campaign-battle.c',
  'sand-campaign-books.c',
  'sand-campaign-city.c',
  'sand-campaign-ledger.c',
  'sand-campaign-month.c',
  'sand-campaign-player.c',
  'sand-campaign-stage.c',
  'sand-campaign.c',
)
