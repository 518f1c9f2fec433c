/* Taking the secrets out of values and steps.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-redaction.h"

#include "sand-model-private.h"

/* A scenario may name a piece by a bare id or number, as an objective does. */
static gboolean
names_hidden_piece (const SandProperty *property, const SandValue *value, SandGame *game, SandGame *copy)
{
  if (value == NULL)
    return FALSE;

  if (property->type == SAND_VALUE_PIECE || property->type == SAND_VALUE_ID)
    return sand_game_find_piece (copy, sand_value_get_text (value)) == NULL
           && sand_game_find_piece (game, sand_value_get_text (value)) != NULL;

  for (guint i = 0; i < sand_value_get_length (value); i++)
    if (names_hidden_piece (property->item, sand_value_get_item (value, i), game, copy))
      return TRUE;

  for (const SandProperty *field = property->fields; field != NULL && field->name != NULL; field++)
    if (names_hidden_piece (field, sand_value_get_field (value, sand_key_named (field->name)), game, copy))
      return TRUE;

  return FALSE;
}

/* A list loses the items that name a hidden piece. A record about one goes whole, and any other loses
 * the mention. */
static SandValue *
dup_without_hidden_pieces (const SandProperty *property, SandValue *value, SandGame *game, SandGame *copy)
{
  g_autoptr (GPtrArray) kept = NULL;

  if (!names_hidden_piece (property, value, game, copy))
    return sand_value_ref (value);

  kept = g_ptr_array_new_with_free_func ((GDestroyNotify) sand_value_unref);
  for (guint i = 0; i < sand_value_get_length (value); i++)
    {
      SandValue *item =
        dup_without_hidden_pieces (property->item, sand_value_get_item (value, i), game, copy);

      if (item != NULL)
        g_ptr_array_add (kept, item);
    }
  for (const SandProperty *field = property->fields; field != NULL && field->name != NULL; field++)
    {
      SandValue *part = sand_value_get_field (value, sand_key_named (field->name));

      if (field->type == SAND_VALUE_PIECE && names_hidden_piece (field, part, game, copy))
        return NULL;
      g_ptr_array_add (kept, dup_without_hidden_pieces (field, part, game, copy));
    }
  if (kept->len == 0)
    return NULL;

  g_ptr_array_set_free_func (kept, NULL);
  return property->fields != NULL ? sand_value_new_record (property->fields, (SandValue **) kept->pdata)
                                  : sand_value_new_list ((SandValue **) kept->pdata, kept->len);
}

SandValue *
sand_redact_slot (SandEntity *entity, guint slot, SandAudience watchers, SandGame *copy)
{
  const SandProperty *property = sand_kind_get_property (sand_get_kind (entity), slot);
  SandValue *stored = sand_entity_get_slots (entity)[slot];
  g_autoptr (SandValue) disguised = NULL;

  /* The map lies on the table for all to see. */
  if (watchers == SAND_UMPIRE_ONLY || stored == SAND_WITHHELD || sand_get_scope (entity) == SAND_SCOPE_MAP)
    return sand_value_ref (stored);
  if (!sand_property_is_plainly_public (property)
      && !sand_audience_includes (sand_get_property_audience (entity, property), watchers))
    return SAND_WITHHELD;

  if (property->disguise != NULL)
    stored = disguised = property->disguise (entity);
  return dup_without_hidden_pieces (property, stored, sand_get_game (entity), copy);
}

static SandRoll *
copy_roll (const SandRoll *roll)
{
  SandRoll *copy = g_memdup2 (roll, sizeof *roll);

  copy->key = g_strdup (roll->key);
  copy->purpose = g_strdup (roll->purpose);
  copy->piece = g_strdup (roll->piece);
  copy->piece_name = g_strdup (roll->piece_name);
  copy->faces =
    g_memdup2 (roll->faces, sand_dice_count_thrown (&roll->dice, roll->faces) * sizeof *roll->faces);
  return copy;
}

/* Where the lines begin for those who are not in on a secret deed. */
static guint
find_first_line (SandStep *step, SandAudience watchers)
{
  return watchers != SAND_UMPIRE_ONLY ? step->n_secret_lines : 0;
}

static const SandLine *
next_line (SandStep *step, SandAudience watchers, guint *index)
{
  while (*index < step->lines->len)
    if (sand_audience_includes (g_array_index (step->lines, SandLine, (*index)++).audience, watchers))
      return &g_array_index (step->lines, SandLine, *index - 1);

  return NULL;
}

static gboolean
shows_objection (SandStep *step, SandAudience watchers)
{
  const SandLine *line;

  for (guint i = 0; (line = next_line (step, watchers, &i)) != NULL;)
    if (line->type == SAND_LINE_OBJECTION)
      return TRUE;

  return FALSE;
}

static SandStep *
dup_public_part (SandStep *step, SandAudience watchers, gboolean confided)
{
  guint first = confided ? 0 : find_first_line (step, watchers);
  SandStep *part = sand_step_new (first > 0 ? "secret-deed" : step->action);
  const SandLine *line;

  part->headline = step->headline != NULL ? sand_message_ref (step->headline) : NULL;
  part->audience = step->audience;
  part->giver = g_strdup (step->giver);
  part->throws = first > 0 ? 0 : step->throws;
  /* To mark the overruling of a secret objection would be to say that there was one. */
  part->ruling =
    first == 0
    && (step->throws > 0
        || (step->ruling && shows_objection (step, watchers) == shows_objection (step, SAND_UMPIRE_ONLY)));

  for (guint i = first; (line = next_line (step, watchers, &i)) != NULL;)
    {
      SandLine copy = *line;

      copy.citation = g_strdup (line->citation);
      copy.message = line->message != NULL ? sand_message_ref (line->message) : NULL;
      copy.roll = line->roll != NULL ? copy_roll (line->roll) : NULL;
      g_array_append_val (part->lines, copy);
    }

  return part;
}

SandStep *
sand_redact_step (SandStep *step, SandAudience watchers, const char *seat)
{
  gboolean confided =
    seat != NULL && step->seats != NULL && g_strv_contains ((const char *const *) step->seats, seat);
  SandStep *told;

  if (!confided && !sand_audience_includes (step->audience, watchers))
    return NULL;

  told =
    watchers == SAND_UMPIRE_ONLY ? sand_step_copy_working (step) : dup_public_part (step, watchers, confided);
  told->audience |= watchers;
  told->amended = sand_step_shows_correction (step, watchers);
  return told;
}

gboolean
sand_steps_read_alike (SandStep *a, SandStep *b, SandAudience watchers)
{
  if (!sand_message_equal (a->headline, b->headline))
    return FALSE;

  for (guint i = find_first_line (a, watchers), j = find_first_line (b, watchers);;)
    {
      const SandLine *first = next_line (a, watchers, &i), *second = next_line (b, watchers, &j);
      g_autofree char *first_text = first != NULL ? sand_line_translate (first) : NULL;
      g_autofree char *second_text = second != NULL ? sand_line_translate (second) : NULL;

      if (first == NULL || g_strcmp0 (first_text, second_text) != 0)
        return first == second;
    }
}

/* A redacted step has no earlier version, and is marked only if its audience could tell. */
gboolean
sand_step_shows_correction (SandStep *step, SandAudience watchers)
{
  for (; step->earlier != NULL; step = step->earlier)
    if (step->amended && sand_audience_includes (step->earlier->audience, watchers)
        && (watchers == SAND_UMPIRE_ONLY || !sand_steps_read_alike (step, step->earlier, watchers)))
      return TRUE;

  return step->amended;
}

/* Adds to @gathered, which stays NULL while it is empty. */
static void
gather_dropped (GPtrArray **gathered, GPtrArray *dropped, SandAudience watchers, const char *seat)
{
  for (guint i = 0; dropped != NULL && i < dropped->len; i++)
    {
      SandStep *told = sand_redact_step (dropped->pdata[i], watchers, seat);

      if (told != NULL && *gathered == NULL)
        *gathered = g_ptr_array_new_with_free_func (g_object_unref);
      if (told != NULL)
        g_ptr_array_add (*gathered, told);
    }
}

static guint
count (GPtrArray *steps)
{
  return steps != NULL ? steps->len : 0;
}

/* Forgets the steps that are no longer in force, and gives the index in @history after the last that is. */
static guint
find_parting (SandHistory *history, GArray *listed)
{
  for (; listed->len > 0; g_array_set_size (listed, listed->len - 1))
    {
      const SandListedStep *last = &g_array_index (listed, SandListedStep, listed->len - 1);

      if (sand_history_get_step (history, last->index) == last->step)
        return last->index + 1;
    }

  return 0;
}

gboolean
sand_redact_history (SandHistory *history,
                     SandAudience watchers,
                     const char *seat,
                     SandHistory *redacted,
                     GArray *listed)
{
  g_autoptr (GPtrArray) added = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GPtrArray) dropped = NULL;
  guint first = find_parting (history, listed), n_kept = listed->len;

  for (guint i = first; i < sand_history_get_length (history); i++)
    {
      SandStep *step = sand_history_get_step (history, i);
      SandStep *old = added->len == 0 ? sand_history_get_step (redacted, n_kept) : NULL;
      g_autoptr (SandStep) told = sand_redact_step (step, watchers, seat);

      gather_dropped (&dropped, step->dropped, watchers, seat);
      if (told == NULL)
        continue;

      told->dropped = g_steal_pointer (&dropped);
      g_array_append_val (listed, ((SandListedStep){ step, i }));
      /* A correction takes every later step again, and most come out as they were. */
      if (old != NULL && old->amended == told->amended && count (old->dropped) == count (told->dropped)
          && sand_steps_read_alike (old, told, watchers))
        n_kept++;
      else
        g_ptr_array_add (added, g_steal_pointer (&told));
    }

  gather_dropped (&dropped, sand_history_get_dropped_last (history), watchers, seat);
  if (n_kept == sand_history_get_length (redacted) && added->len == 0
      && count (dropped) == count (sand_history_get_dropped_last (redacted)))
    return FALSE;

  sand_history_relist (redacted, n_kept, added, g_steal_pointer (&dropped));
  return TRUE;
}
