/* Running one recorded step again, and finding what the umpire must be asked about it.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-rerun.h"

#include "sand-differences.h"
#include "sand-engine-private.h"

gboolean
sand_step_comes_out_as_recorded (SandStep *step, SandGame *game)
{
  g_return_val_if_fail (SAND_IS_STEP (step), FALSE);

  g_autoptr (SandRequest) request = sand_request_new_from_step (game, step, NULL);
  g_autoptr (SandDifferences) differences = NULL;
  g_autoptr (SandStep) again = NULL;
  gboolean ready;

  if (request == NULL)
    return FALSE;

  request->throws = step->throws;
  request->recorded = step;
  request->kept = sand_kept_dice_new (step);
  again = sand_step_new (NULL);
  ready = sand_request_resolve_quietly (request, again, NULL) == SAND_VERDICT_READY;
  sand_step_revert (again);
  if (!ready || sand_kept_dice_get_changed (request->kept)->len > 0)
    return FALSE;

  differences = sand_differences_new (&step, 1, &again, 1);
  return !sand_differences_matter (differences);
}

void
sand_rerun_add_doubt (const SandRerun *self, SandDoubt doubt, char *cause)
{
  g_return_if_fail (self != NULL);

  g_autofree char *headline = sand_step_dup_headline (self->recorded);

  doubt.index = self->index;
  doubt.message = sand_format (N_ ("Step {number} ({step}): {cause}"), self->index + 1, headline, cause);
  g_array_append_val (self->doubts, doubt);
  g_free (cause);
}

static SandNode *
find_fact (SandNode *facts, const char *name)
{
  for (guint i = sand_node_get_length (facts); i-- > 0;)
    if (sand_word_matches (sand_node_get_key (facts, i)->text, name))
      return sand_node_get_item (facts, i);

  return NULL;
}

/* A recorded argument that is being replaced is not even read, since it may name a piece that has gone. */
static gboolean
give_arguments (const SandRerun *self, SandRequest *request, GError **error)
{
  SandNode *recorded = self->recorded->arguments, *facts = self->amendment->facts;

  for (guint i = 0; i < sand_node_get_length (recorded); i++)
    if (find_fact (facts, sand_node_get_key (recorded, i)->text) == NULL
        && !sand_request_read (request, sand_node_get_key (recorded, i)->text,
                               sand_node_get_item (recorded, i), error))
      return FALSE;

  for (guint i = 0; i < sand_node_get_length (facts); i++)
    if (find_fact (facts, sand_node_get_key (facts, i)->text) == sand_node_get_item (facts, i)
        && !sand_request_read (request, sand_node_get_key (facts, i)->text, sand_node_get_item (facts, i),
                               error))
      return FALSE;

  return TRUE;
}

/* When the wrong piece was named, the dice were still thrown. */
static void
hand_over_dice (const SandRerun *self, SandRequest *request)
{
  for (guint i = 0; i < sand_action_count_arguments (request->action); i++)
    {
      const SandProperty *property = &request->action->arguments[i].property;
      const char *earlier = sand_node_lookup_text (self->recorded->arguments, property->name);
      const char *now = sand_value_get_text (request->answers[i].given);

      if (property->type == SAND_VALUE_PIECE && earlier != NULL && now != NULL && !g_str_equal (earlier, now))
        sand_kept_dice_hand_over (request->kept, earlier, now);
    }
}

static void
add_fact (GArray *facts, const SandProperty *property, SandValue *value)
{
  g_array_append_vals (facts, &(SandFact){ property, value }, 1);
}

static void
list_arguments (SandRequest *request, GArray *facts)
{
  for (guint i = 0; i < sand_action_count_arguments (request->action); i++)
    {
      const SandArgument *argument = &request->action->arguments[i];
      SandValue *given = request->answers[i].given;
      gboolean optional = argument->asked || request->action->flags & SAND_ACTION_ASSIGNS
                          || (i == 0 && sand_action_takes_piece (request->action));

      if (!(argument->property.flags & SAND_INTERNAL)
          && (given != NULL || (!optional && (argument->matters == NULL || argument->matters (request)))))
        add_fact (facts, &argument->property,
                  sand_value_ref (sand_request_get (request, sand_key_named (argument->property.name))));
    }
}

/* What an assignment is to is known only from the run, so its property is found among the changes. */
static void
list_assignments (SandRequest *request, SandStep *step, GArray *facts)
{
  for (guint i = 0; request->assignments != NULL && i < request->assignments->len; i++)
    {
      const SandAssignment *assignment = &g_array_index (request->assignments, SandAssignment, i);
      g_autoptr (SandProblems) problems = sand_problems_new (NULL);
      const SandProperty *property = NULL;

      for (guint j = 0; property == NULL && j < step->changes->len; j++)
        property = sand_find_property (g_array_index (step->changes, SandChange, j).entity,
                                       sand_key_named (assignment->name));
      if (property != NULL)
        add_fact (facts, property, sand_property_read (property, assignment->value, NULL, problems));
    }
}

static gboolean
was_overruled (SandStep *recorded, const SandLine *objection)
{
  for (guint i = 0; i < recorded->lines->len; i++)
    {
      const SandLine *line = &g_array_index (recorded->lines, SandLine, i);

      if (line->type == SAND_LINE_OBJECTION && sand_message_has_same_text (line->message, objection->message))
        return TRUE;
    }

  return FALSE;
}

static void
doubt_objections (const SandRerun *self, SandStep *step)
{
  for (guint i = 0; !self->allows_all && !self->amendment->allowed && i < step->lines->len; i++)
    {
      const SandLine *line = &g_array_index (step->lines, SandLine, i);

      if (line->type == SAND_LINE_OBJECTION && !was_overruled (self->recorded, line))
        {
          sand_rerun_add_doubt (self, (SandDoubt){ .type = SAND_DOUBT_OBJECTION },
                                sand_step_dup_objections (step, step->lines->len));
          return;
        }
    }
}

static gboolean
used_real_dice (SandStep *step)
{
  for (guint i = 0; i < step->lines->len; i++)
    if (g_array_index (step->lines, SandLine, i).roll != NULL
        && g_array_index (step->lines, SandLine, i).roll->typed)
      return TRUE;

  return FALSE;
}

static char *
describe_change (const SandRoll *roll, const SandRoll *earlier)
{
  g_autofree char *dice = sand_dice_describe (&roll->dice);
  g_autofree char *was = earlier != NULL ? sand_roll_describe (earlier) : NULL;
  g_autofree char *what = sand_roll_dup_name (roll);

  return earlier != NULL
           ? sand_format (N_ ("{roll} now needs {dice}. It was {earlier}."), what, dice, was)
           : sand_format (N_ ("{roll} now needs {dice}. It was not rolled before."), what, dice);
}

static void
doubt_roll (const SandRerun *self, const SandRoll *roll, const SandRoll *earlier)
{
  GHashTable *thrown = self->amendment->thrown;
  gboolean was_real = earlier != NULL ? earlier->typed : self->is_later && used_real_dice (self->recorded);
  gboolean settled = (thrown != NULL && g_hash_table_contains (thrown, roll->key))
                     || (!was_real && (self->throws_own_dice || !self->is_later));

  if (!settled)
    sand_rerun_add_doubt (self, (SandDoubt){ .type = SAND_DOUBT_DICE, .roll = roll, .earlier = earlier },
                          describe_change (roll, earlier));
  else if (self->is_later)
    *self->rethrown = TRUE;
}

/* Changed rolls are in the order of the step's lines. */
static void
doubt_rolls (const SandRerun *self, SandStep *step, GArray *changed)
{
  for (guint i = 0, next = 0; i < step->lines->len && next < changed->len; i++)
    {
      const SandRoll *roll = g_array_index (step->lines, SandLine, i).roll;

      if (roll != NULL && g_str_equal (roll->key, g_array_index (changed, SandChangedRoll, next).key))
        doubt_roll (self, roll, g_array_index (changed, SandChangedRoll, next++).earlier);
    }
}

static SandRequest *
build_request (const SandRerun *self, GError **error)
{
  g_autoptr (SandRequest) request = sand_request_new_by_name (self->game, self->recorded->action, error);

  if (request == NULL || !give_arguments (self, request, error))
    return NULL;

  sand_request_set_dice (request, self->amendment->dice);
  request->typed = self->amendment->typed != NULL ? g_hash_table_ref (self->amendment->typed) : NULL;
  request->reads_faces = self->reads_faces;
  request->throws = self->recorded->throws;
  request->recorded = self->recorded;
  sand_request_sign (request, self->recorded->giver, self->recorded->key);
  request->reserved_ids = self->reserved_ids;
  request->kept = sand_kept_dice_new (self->recorded);
  hand_over_dice (self, request);

  /* Which objections are new is seen afterwards. */
  request->forced = TRUE;
  return g_steal_pointer (&request);
}

SandStep *
sand_rerun_step (const SandRerun *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  g_autoptr (GError) error = NULL;
  g_autoptr (SandRequest) request = build_request (self, &error);
  g_autoptr (SandVerdict) verdict = NULL;

  if (request == NULL)
    {
      sand_rerun_add_doubt (self, (SandDoubt){ .type = SAND_DOUBT_NONSENSE }, g_strdup (error->message));
      return NULL;
    }

  if (self->facts != NULL)
    list_arguments (request, self->facts);
  verdict = sand_request_resolve (request, SAND_RUN_PLAY);
  if (self->facts != NULL)
    list_assignments (request, self->recorded, self->facts);

  if (verdict->type != SAND_VERDICT_READY)
    {
      SandDoubtType type = verdict->type == SAND_VERDICT_QUESTION ? SAND_DOUBT_FACT : SAND_DOUBT_NONSENSE;

      sand_step_revert (verdict->step);
      sand_rerun_add_doubt (self, (SandDoubt){ .type = type, .argument = verdict->question },
                            g_steal_pointer (&verdict->message));
      return NULL;
    }

  doubt_objections (self, verdict->step);
  doubt_rolls (self, verdict->step, sand_kept_dice_get_changed (request->kept));
  return g_object_ref (verdict->step);
}
