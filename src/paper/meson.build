paper_includes = include_directories('.')

paper_lib = static_library('sand-paper',
  'sand-cutout.c',
  'sand-invitations.c',
  'sand-loss-record.c',
  'sand-paper-briefing.c',
  'sand-paper-cards.c',
  'sand-paper-content.c',
  'sand-paper-dispatch.c',
  'sand-paper-facts.c',
  'sand-paper-history.c',
  'sand-paper-html.c',
  'sand-paper-map.c',
  'sand-paper-pages.c',
  'sand-paper-reference.c',
  'sand-paper-report.c',
  'sand-paper-roster.c',
  'sand-paper-slips.c',
  'sand-paper.c',
  'sand-story.c',
  'sand-turn-record.c',
  'sand-wrapped-text.c',
  include_directories: paper_includes,
  dependencies: [csv_dep, shared_keys_dep, render_dep],
)

paper_dep = declare_dependency(
  link_with: paper_lib,
  include_directories: paper_includes,
  dependencies: [csv_dep, render_dep],
)
