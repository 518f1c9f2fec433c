/* A roll that has fallen, and that the rule no longer asks for or reads as it did. Somebody may have acted on
 * seeing it, so the umpire is asked.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-commitment-private.h"

/* The roll that the latest run made under @key, or NULL. */
static const SandRoll *
lookup_roll (SandCommitment *self, const char *key)
{
  for (guint i = 0; i < self->verdict->n_settled; i++)
    {
      const SandRoll *roll = g_array_index (self->verdict->step->lines, SandLine, i).roll;

      if (roll != NULL && g_str_equal (roll->key, key))
        return roll;
    }

  return NULL;
}

static gboolean
has_gone (gpointer key, gpointer fallen, gpointer self)
{
  return lookup_roll (self, key) == NULL;
}

const SandRoll *
sand_commitment_find_changed (SandCommitment *self)
{
  const SandRoll *roll;

  if (self->request->fallen == NULL)
    return NULL;
  if (self->n_lines == self->verdict->n_settled)
    return self->verdict->type == SAND_VERDICT_READY
             ? g_hash_table_find (self->request->fallen, has_gone, self)
             : NULL;

  roll = g_array_index (self->verdict->step->lines, SandLine, self->n_lines).roll;
  return roll != NULL && sand_request_has_fallen_otherwise (self->request, roll)
           ? sand_request_lookup_fallen (self->request, roll->key)
           : NULL;
}

char *
sand_commitment_describe_change (SandCommitment *self)
{
  const SandRoll *roll = lookup_roll (self, self->changed->key);
  g_autofree char *name = sand_roll_dup_name (roll != NULL ? roll : self->changed);
  g_autofree char *before = sand_dice_describe (&self->changed->dice);
  g_autofree char *now = roll != NULL ? sand_dice_describe (&roll->dice) : NULL;

  if (roll == NULL)
    return sand_format (N_ ("{purpose} has been rolled, but the rules no longer call for it."), name);

  return sand_format (N_ ("{purpose} has changed since it was rolled, from “{before}” to “{now}”."), name,
                      before, now);
}

void
sand_commitment_accept_change (SandCommitment *self)
{
  SandRequest *request = self->request;
  const SandRoll *fallen = g_steal_pointer (&self->changed), *roll = lookup_roll (self, fallen->key);

  if (request->typed != NULL)
    g_hash_table_remove (request->typed, fallen->key);

  if (roll != NULL && sand_request_has_fallen (request, roll))
    sand_request_keep_fallen (request, roll);
  else
    g_hash_table_remove (request->fallen, fallen->key);
}

/* It takes in the line that follows them, so that one added at their end shows too. */
static char *
digest_working (const SandVerdict *verdict, guint n_lines)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < MIN (n_lines + 1, verdict->n_settled); i++)
    {
      const SandLine *line = &g_array_index (verdict->step->lines, SandLine, i);
      g_autofree char *words = line->type == SAND_LINE_WORKING ? sand_line_translate (line) : NULL;

      g_string_append_printf (text, "%s\n",
                              line->roll != NULL ? line->roll->key
                              : words != NULL    ? words
                                                 : "");
    }

  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, text->str, -1);
}

void
sand_commitment_note_working (SandCommitment *self)
{
  g_free (self->noted_working);
  self->n_noted_lines = self->n_lines;
  self->noted_working = self->request->fallen != NULL ? digest_working (self->verdict, self->n_lines) : NULL;
}

void
sand_commitment_check_working (SandCommitment *self)
{
  SAND_SPEAK (NULL);
  g_autoptr (SandVerdict) verdict = NULL;
  g_autofree char *digest = NULL;

  if (self->noted_working == NULL)
    return;

  verdict = sand_request_resolve (self->request, SAND_RUN_PLAY);
  sand_step_revert (verdict->step);
  digest = digest_working (verdict, self->n_noted_lines);
  self->working_changed = !g_str_equal (digest, self->noted_working);
}
