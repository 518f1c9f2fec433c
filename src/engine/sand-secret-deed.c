/* Keeping a deed secret, and telling of it at the end.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-secret-deed.h"

#include "sand-engine-private.h"

static const SandProperty deed_fields[] = {
  { "turn", N_ ("Turn"), .type = SAND_VALUE_INTEGER },
  { "text", N_ ("Deed"), .type = SAND_VALUE_TEXT, .flags = SAND_REQUIRED },
  { 0 },
};
static const SandProperty deed_item = { .type = SAND_VALUE_RECORD, .fields = deed_fields };

static SandAudience
find_deeds_audience (SandEntity *game)
{
  return sand_get_boolean (game, KEY_OVER) ? SAND_EVERYONE : SAND_UMPIRE_ONLY;
}

static const SandProperty game_properties[] = {
  { "secret-deeds", N_ ("Secret Deeds"), N_ ("What has been done unseen. Everyone is told at the end."),
    SAND_VALUE_LIST, .flags = SAND_INTERNAL, .item = &deed_item, .audience = find_deeds_audience },
  { 0 },
};

void
sand_keep_deed_secret (SandResolution *r, SandPiece *doer)
{
  g_return_if_fail (r != NULL);

  r->doer = doer;
}

gboolean
sand_deed_is_secret (SandResolution *r)
{
  g_return_val_if_fail (r != NULL, FALSE);

  return r->doer != NULL;
}

void
sand_resolution_begin_deed (SandResolution *r)
{
  int index = sand_action_find_argument (r->request->action, ARG_SECRET);

  if (index >= 0 && r->request->action->arguments[index].aside && sand_argument_boolean (r, ARG_SECRET))
    r->doer = sand_request_get_piece (r->request, ARG_PIECE);
}

/* What is done to another player's figure is kept from the doer's view of it too, which would otherwise show
 * him what anybody else does to it. Gives the first change that is left. */
static guint
mask_changes (SandResolution *r, guint first, const char *seat)
{
  for (guint i = first, end = r->step->changes->len; i < end; i++)
    {
      SandChange change = g_array_index (r->step->changes, SandChange, i);
      gboolean anothers = sand_kind_get_info (sand_get_kind (change.entity))->own_seat
                          && change.entity != SAND_ENTITY (r->doer);

      sand_step_mask_change (r->step, change, anothers ? NULL : seat);
    }

  return r->step->changes->len;
}

static void
veil_lines (SandResolution *r, const char *seat)
{
  g_autofree char *deed = sand_step_dup_headline (r->step);
  SandValue *values[] = { sand_value_new_int (sand_get_int (r->game, KEY_TURN)), sand_value_new_text (deed) };
  SandLine line = { .type = SAND_LINE_NEWS, .audience = r->step->audience };

  sand_append (r, r->game, KEY_SECRET_DEEDS, sand_value_new_record (deed_fields, values));
  line.message = g_steal_pointer (&r->step->headline);
  g_array_append_val (r->step->lines, line);

  r->step->n_secret_lines = r->step->lines->len;
  r->step->seats = g_strdupv ((char *[]){ (char *) seat, NULL });
  sand_headline (r, N_ ("{piece} does something in secret"), r->doer);
}

void
sand_resolution_end_deed (SandResolution *r)
{
  const SandSeat *seat = r->doer != NULL ? sand_piece_get_seat (r->doer) : NULL;
  g_autofree char *key = seat != NULL ? sand_seat_dup_key (seat) : NULL;
  guint n_masked;

  /* A run that has stopped short is never a step, but whoever reads it must know that it is secret. */
  if (r->doer != NULL && (r->error != NULL || r->question != NULL))
    r->step->n_secret_lines = MAX (r->step->lines->len, 1);
  if (r->doer == NULL || r->error != NULL || r->question != NULL)
    return;

  r->audience = SAND_EVERYONE;
  n_masked = mask_changes (r, 0, key);
  sand_settle (r);
  mask_changes (r, n_masked, key);
  if (r->step->headline != NULL)
    veil_lines (r, key);
}

gboolean
sand_let_show (SandResolution *r, SandPiece *piece, SandAnyKey key)
{
  g_return_val_if_fail (r != NULL, FALSE);

  if (!sand_is_masked (piece, key))
    return FALSE;

  sand_step_unmask (r->step, SAND_ENTITY (piece), sand_kind_find_key (sand_get_kind (piece), key));
  return TRUE;
}

void
sand_let_all_show (SandResolution *r, SandPiece *piece)
{
  g_return_if_fail (r != NULL);

  if (sand_has_semblances (piece))
    sand_set (r, piece, KEY_SEMBLANCES, NULL);
}

static int
get_turn (const SandValue *deed)
{
  return sand_value_get_int (sand_value_get_field (deed, FIELD_TURN));
}

static const char *
get_words (const SandValue *deed)
{
  return sand_value_get_text (sand_value_get_field (deed, FIELD_TEXT));
}

/* What is changed in the open is seen as it is, unless it is a count. */
static void
settle (SandResolution *r, SandEntity *entity)
{
  const SandKind *kind = sand_get_kind (entity);

  for (guint slot = 0;
       r->doer == NULL && slot < sand_kind_get_n_properties (kind) && sand_has_semblances (entity); slot++)
    {
      const SandProperty *property = sand_kind_get_property (kind, slot);

      if (property->type != SAND_VALUE_INTEGER && sand_is_masked (entity, sand_key_named (property->name))
          && sand_has_changed (r, entity, sand_key_named (property->name)))
        sand_step_unmask (r->step, entity, slot);
    }
}

static void
tell_all (SandResolution *r)
{
  SandValue *deeds;

  if (!sand_get_boolean (r->game, KEY_OVER) || !sand_has_changed (r, r->game, KEY_OVER))
    return;

  deeds = sand_get (r->game, KEY_SECRET_DEEDS);
  for (guint i = 0; i < sand_value_get_length (deeds); i++)
    sand_announce (r, NULL, N_ ("In secret, in turn {turn}: {deed}"),
                   get_turn (sand_value_get_item (deeds, i)), get_words (sand_value_get_item (deeds, i)));
}

static void
report (SandView *view, GPtrArray *reports)
{
  g_autoptr (SandValue) deeds = sand_view_dup (view, sand_view_get_game (view), KEY_SECRET_DEEDS);
  SandReport *table;

  if (sand_value_get_length (deeds) == 0)
    return;

  table = sand_reports_add (reports, _ ("Who Did What in Secret"), _ ("Turn"), _ ("Deed"), NULL);
  for (guint i = 0; i < sand_value_get_length (deeds); i++)
    sand_report_add_row (table, sand_cell (get_turn (sand_value_get_item (deeds, i))),
                         get_words (sand_value_get_item (deeds, i)), NULL);
}

void
sand_add_secret_deeds (SandRules *rules, SandKinds kinds)
{
  static const SandChapter chapter = { .settle = settle, .conclude = tell_all, .report = report };
  GPtrArray *all = sand_schema_get_kinds (SAND_SCHEMA (rules));

  for (guint i = 0; i < all->len; i++)
    if (sand_kind_is_one_of (all->pdata[i], kinds))
      sand_kind_add_properties (all->pdata[i], sand_semblance_properties);
  sand_rules_add_properties (rules, SAND_SCOPE_GAME, game_properties);
  sand_rules_add_chapter (rules, &chapter);
}
