rules_sources += files(
  'sand-campaign-autoplay.c',
  'sand-campaign-battle.c',
  'sand-campaign-city.c',
  'sand-campaign-ledger.c',
  'sand-campaign-mission.c',
  'sand-campaign-month.c',
  'sand-campaign-reports.c',
  'sand-campaign-staged-battle.c',
  'sand-campaign.c',
)
