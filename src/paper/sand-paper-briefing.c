/* The briefing: the story, the orders, the objectives and the table as it is set up.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-arrivals.h"
#include "sand-paper-private.h"
#include "sand-rules-title.h"

#define MAP_HEIGHT 380

static char *
dup_byline (SandView *view, SandEntity *scenario)
{
  GString *text = g_string_new (sand_game_get_rules_title (sand_view_get_game (view)));

  for (const char *const *name = (const char *const[]){ "players", "minutes", "author", NULL }; *name != NULL;
       name++)
    {
      g_autofree char *value = sand_view_display (view, scenario, *name);
      g_autofree char *fact =
        value != NULL
          ? sand_format (N_ ("{label}: {value}"),
                         sand_term (sand_find_property (scenario, sand_key_named (*name))->label), value)
          : NULL;

      if (fact != NULL)
        g_string_append_printf (text, " · %s", fact);
    }
  return g_string_free (text, FALSE);
}

static void
add_prose (SandPaperContent *paper,
           SandView *view,
           const char *heading,
           SandAnyEntity entity,
           const char *name)
{
  g_autoptr (SandValue) prose = sand_view_dup (view, entity, sand_key_named (name));

  if (prose == NULL)
    return;
  sand_paper_content_add (paper, SAND_BLOCK_HEADING, heading);
  sand_paper_content_add (paper, SAND_BLOCK_PROSE, sand_value_get_text (prose));
}

/* What the scenario or the rules have set, and not every side may see. */
static void
list_secrets (SandReport *report, SandView *view, SandAnyEntity entity, const char *owner)
{
  const SandKind *kind = sand_get_kind (entity);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint slot = 0; slot < sand_kind_get_n_properties (kind); slot++)
    {
      const SandProperty *property = sand_kind_get_property (kind, slot);
      gboolean secret =
        (sand_entity_get_slot (entity.base, slot) != NULL || sand_is_left_to_roll (entity, property->name))
        && !(property->flags & SAND_INTERNAL) && !sand_key_has_name (KEY_HIDDEN_FROM, property->name)
        && sand_get_property_audience (entity, property) == SAND_UMPIRE_ONLY
        && !(property->flags & SAND_PUBLIC);
      g_autofree char *value = secret ? sand_view_display (view, entity, property->name) : NULL;
      g_autofree char *fact =
        value != NULL ? sand_format (N_ ("{label}: {value}"), sand_term (property->label), value) : NULL;

      if (fact != NULL)
        g_string_append_printf (text, "%s%s", text->len > 0 ? " · " : "", fact);
    }
  if (text->len > 0)
    sand_report_add_row (report, owner, text->str, NULL);
}

/* One row for all that are hidden from the same sides. */
static void
list_hidden (SandReport *report, SandView *view, GPtrArray *pieces)
{
  g_autoptr (GPtrArray) in_order = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) names =
    g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_strv_builder_unref);

  for (guint i = 0; i < pieces->len; i++)
    {
      SandPiece *piece = pieces->pdata[i];
      const SandProperty *property = sand_find_property (piece, KEY_HIDDEN_FROM);
      g_autofree char *sides = sand_value_get_length (sand_get (piece, KEY_HIDDEN_FROM)) > 0
                                 ? sand_view_display (view, piece, property->name)
                                 : NULL;
      g_autofree char *fact =
        sides != NULL ? sand_format (N_ ("{label}: {value}"), sand_term (property->label), sides) : NULL;

      if (fact == NULL)
        continue;
      if (!g_hash_table_contains (names, fact))
        {
          g_ptr_array_add (in_order, g_strdup (fact));
          g_hash_table_insert (names, in_order->pdata[in_order->len - 1], g_strv_builder_new ());
        }
      g_strv_builder_add (g_hash_table_lookup (names, fact), sand_get_name (piece));
    }

  for (guint i = 0; i < in_order->len; i++)
    {
      g_auto (GStrv) each = g_strv_builder_end (g_hash_table_lookup (names, in_order->pdata[i]));
      g_autofree char *whose = g_strjoinv (", ", each);

      sand_report_add_row (report, whose, in_order->pdata[i], NULL);
    }
}

static void
add_secrets (SandPaperContent *paper, SandView *view, GPtrArray *pieces, const SandArrivals *arrivals)
{
  g_autoptr (GPtrArray) reports = sand_reports_new_empty ();
  SandReport *report = sand_reports_add (reports, _ ("Secrets"), _ ("Whose"), _ ("Secret"), NULL);
  g_autoptr (GPtrArray) arriving = g_ptr_array_new ();

  list_secrets (report, view, sand_view_get_game (view), _ ("The Game"));
  for (guint i = 0; i < pieces->len; i++)
    list_secrets (report, view, pieces->pdata[i], sand_get_name (pieces->pdata[i]));
  for (guint i = 0; i < arrivals->pending->len; i++)
    {
      SandPiece *piece = g_array_index (arrivals->pending, SandArrival, i).piece;

      list_secrets (report, arrivals->view, piece, sand_get_name (piece));
      g_ptr_array_add (arriving, piece);
    }
  list_hidden (report, view, pieces);
  list_hidden (report, arrivals->view, arriving);
  sand_paper_content_add_report (paper, view, report);
}

/* The pieces of one side that are alike. */
typedef struct
{
  char *what;
  int pieces, figures;
  gboolean blank; /* the figures of some are left to roll */
} Lot;

typedef struct
{
  GPtrArray *in_order;
  GHashTable *by_description;
} Lots;

static void
free_lot (gpointer lot)
{
  g_free (((Lot *) lot)->what);
  g_free (lot);
}

/* Parts and characters are counted by kind, since their descriptions name other pieces. */
static void
count_piece (const Lots *lots, SandView *view, SandPiece *piece)
{
  gboolean by_kind =
    sand_piece_get_whole (piece) != NULL || sand_view_get_look (view, piece).symbol >= SAND_SYMBOL_LEADER;
  g_autofree char *what = by_kind ? g_strdup (_ (sand_kind_get_info (sand_get_kind (piece))->label))
                                  : sand_view_describe_on_paper (view, piece);
  g_autoptr (SandValue) figures = sand_view_dup_role (view, piece, SAND_ROLE_FIGURES);
  Lot *lot = g_hash_table_lookup (lots->by_description, what);

  if (lot == NULL)
    {
      lot = g_new0 (Lot, 1);
      lot->what = g_steal_pointer (&what);
      g_ptr_array_add (lots->in_order, lot);
      g_hash_table_insert (lots->by_description, lot->what, lot);
    }
  lot->pieces++;
  lot->figures += sand_value_get_int (figures);
  lot->blank |= sand_view_leaves_blank (view, piece, sand_piece_get_role_name (piece, SAND_ROLE_FIGURES));
}

static void
list_figures (SandReport *report,
              SandView *view,
              SandSide *side,
              GPtrArray *pieces,
              const SandArrivals *arrivals)
{
  g_autoptr (GPtrArray) in_order = g_ptr_array_new_with_free_func (free_lot);
  g_autoptr (GHashTable) by_description = g_hash_table_new (g_str_hash, g_str_equal);
  Lots lots = { in_order, by_description };
  const char *owner = side != NULL ? sand_get_name (side) : _ ("On No Side");

  for (guint i = 0; i < pieces->len; i++)
    if (sand_piece_get_side (pieces->pdata[i]) == side)
      count_piece (&lots, view, pieces->pdata[i]);
  for (guint i = 0; i < arrivals->pending->len; i++)
    if (sand_arrival_joins (&g_array_index (arrivals->pending, SandArrival, i), side))
      count_piece (&lots, arrivals->view, g_array_index (arrivals->pending, SandArrival, i).piece);

  for (guint i = 0; i < in_order->len; i++)
    {
      const Lot *lot = in_order->pdata[i];
      g_autofree char *known = g_strdup (lot->figures > 0 ? sand_cell (lot->figures) : "");
      g_autofree char *figures =
        g_strconcat (known, lot->blank && lot->figures > 0 ? " + " : "", lot->blank ? SAND_BLANK : "", NULL);

      sand_report_add_row (report, i == 0 ? owner : "", lot->what, sand_cell (lot->pieces), figures, NULL);
    }
}

static void
add_figures (SandPaperContent *paper, SandView *view, GPtrArray *pieces, const SandArrivals *arrivals)
{
  SandGame *game = sand_view_get_game (view);
  g_autoptr (GPtrArray) reports = sand_reports_new_empty ();
  SandReport *report = sand_reports_add (reports, _ ("Figures to Bring"), _ ("Side"), _ ("What"),
                                         _ ("Pieces"), _ ("Figures"), NULL);

  for (guint i = 0; i <= sand_game_get_n_sides (game); i++)
    list_figures (report, view, sand_game_get_side (game, i), pieces, arrivals);
  sand_paper_content_add_report (paper, view, report);
  sand_paper_content_add (paper, SAND_BLOCK_NOTE,
                          arrivals->pending->len > 0 ? _ ("These include the pieces that arrive later.")
                                                     : NULL);
}

static void
write_start (SandPaperContent *paper, SandView *view)
{
  SandGame *game = sand_view_get_game (view);
  SandEntity *scenario = sand_game_get_entity (game, SAND_SCOPE_SCENARIO);
  g_autoptr (GPtrArray) handouts = sand_handouts_new (view);
  g_autoptr (GPtrArray) pieces = sand_view_dup_pieces (view);

  sand_paper_content_add (paper, SAND_BLOCK_TITLE, sand_game_get_title (game));
  sand_paper_content_take (paper, SAND_BLOCK_NOTE, dup_byline (view, scenario));
  add_prose (paper, view, _ ("The Story"), scenario, "briefing");
  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    {
      g_autofree char *heading = sand_format (N_ ("Orders for {side}"), sand_game_get_side (game, i));

      add_prose (paper, view, heading, sand_game_get_side (game, i), "briefing");
    }
  add_prose (paper, view, _ ("For the Umpire"), scenario, "umpire-briefing");
  sand_paper_content_add_reports (paper, view, handouts, SAND_USE_READING);

  sand_paper_content_add (paper, SAND_BLOCK_HEADING,
                          sand_view_get_board (view) != NULL ? _ ("Setting Up") : NULL);
  sand_paper_content_add_map (paper, view, NULL, MAP_HEIGHT);
  if (sand_view_is_umpire (view))
    {
      g_autoptr (SandArrivals) arrivals = sand_arrivals_new (view);

      add_secrets (paper, view, pieces, arrivals);
      add_figures (paper, view, pieces, arrivals);
    }
}

void
sand_write_briefing (SandPaperContent *paper, SandView *view)
{
  g_autoptr (SandReplay) replay = NULL;

  /* A replay is of a copy, which would not know what is left to roll. */
  if (sand_history_get_length (sand_game_get_history (sand_view_get_game (view))) > 0)
    {
      replay = sand_replay_new (view);
      sand_replay_seek (replay, 0);
    }
  write_start (paper, replay != NULL ? sand_replay_get_view (replay) : view);
}
