/* What a rule set does by itself: as a turn or a phase starts or ends, on a move and on a loss.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-play.h"

static gboolean
is_due (const CustomTrigger *trigger, SandGame *game, CustomMoment moment)
{
  return trigger->moment == moment
         && (trigger->phase < 0 || sand_get_choice (game, KEY_PHASE) == trigger->phase);
}

static void
run (SandResolution *r, const CustomTrigger *trigger, SandPiece *piece, SandSide *side)
{
  CustomUse use = custom_use_for (sand_resolution_get_game (r), r, piece, NULL);

  use.procedure = trigger->procedure;
  use.side = side;
  if (trigger->when != NULL && !sand_formula_holds (trigger->when, &use.context))
    return;

  sand_confide (r, use.context.audience & custom_find_witnesses (&use));
  if (piece != NULL || (side != NULL && trigger->for_sides))
    sand_explain (r, NULL, N_ ("{action}, {piece}"), trigger->label,
                  piece != NULL ? SAND_ENTITY (piece) : SAND_ENTITY (side));
  else
    sand_explain (r, NULL, "{text}", trigger->label);
  custom_perform (r, trigger->procedure, piece, NULL, side);
  sand_confide (r, SAND_EVERYONE);
  sand_settle (r);
}

/* For each of @playing, or with NULL for each of every side. */
static void
run_for_all (SandResolution *r, const CustomTrigger *trigger, SandSide *playing)
{
  SandGame *game = sand_resolution_get_game (r);

  if (trigger->kinds == NULL && !trigger->for_sides)
    run (r, trigger, NULL, playing);

  for (guint i = 0; trigger->for_sides && i < sand_game_get_n_sides (game); i++)
    if (playing == NULL || sand_game_get_side (game, i) == playing)
      run (r, trigger, NULL, sand_game_get_side (game, i));

  for (guint i = 0, n = sand_game_get_n_pieces (game);
       trigger->kinds != NULL && i < MIN (n, sand_game_get_n_pieces (game)); i++)
    {
      SandPiece *piece = sand_game_get_piece (game, i);

      if (sand_is_one_of (piece, trigger->kinds) && custom_is_in_play (piece)
          && (playing == NULL || sand_piece_get_side (piece) == playing))
        run (r, trigger, piece, NULL);
    }
}

void
custom_run_triggers (SandResolution *r, CustomMoment moment)
{
  SandGame *game = sand_resolution_get_game (r);
  GArray *triggers = custom_get_play (game)->triggers;
  gboolean of_phase = moment == CUSTOM_AT_PHASE_START || moment == CUSTOM_AT_PHASE_END;

  for (guint i = 0; i < triggers->len; i++)
    if (is_due (&g_array_index (triggers, CustomTrigger, i), game, moment))
      run_for_all (r, &g_array_index (triggers, CustomTrigger, i),
                   of_phase && custom_get_phase (game)->alternates ? sand_get_side (game, KEY_ACTIVE_SIDE)
                                                                   : NULL);
}

static gboolean
was_lost (SandResolution *r, SandPiece *unit)
{
  return sand_is_lost (unit) && sand_has_changed (r, unit, KEY_STATUS);
}

/* The umpire's placing of a piece is no move. With no map, taking the action is one. */
static gboolean
has_moved (SandResolution *r, SandPiece *unit)
{
  SandRequest *request = sand_resolution_get_request (r);
  const SandAction *action = sand_request_get_action (request);
  g_autoptr (GPtrArray) actors = NULL;
  SandBox box;

  if (action->flags & SAND_ACTION_UMPIRE || !sand_is_in_play (unit))
    return FALSE;
  if (sand_locate (unit, &box))
    return sand_get_earlier (r, unit, KEY_AT) != NULL && sand_has_changed (r, unit, KEY_AT);
  if (!sand_key_has_name (&ACTION_MOVE->base, action->name))
    return FALSE;

  actors = sand_request_dup_actors (request);
  return g_ptr_array_find (actors, unit, NULL);
}

static void
run_for_piece (SandResolution *r, SandPiece *unit, CustomMoment moment)
{
  GArray *triggers = custom_get_play (unit)->triggers;

  for (guint i = 0; i < triggers->len; i++)
    {
      const CustomTrigger *trigger = &g_array_index (triggers, CustomTrigger, i);

      if (is_due (trigger, sand_get_game (unit), moment) && sand_is_one_of (unit, trigger->kinds))
        run (r, trigger, unit, NULL);
    }
}

/* One trigger may set off another, but each piece moves once and is lost once. */
static void
react (SandResolution *r)
{
  g_autoptr (GHashTable) moved = g_hash_table_new (NULL, NULL), lost = g_hash_table_new (NULL, NULL);
  guint n_done;

  do
    {
      g_autoptr (GPtrArray) pieces = sand_dup_changed_pieces (r);

      n_done = g_hash_table_size (moved) + g_hash_table_size (lost);
      for (guint i = 0; i < pieces->len; i++)
        {
          SandPiece *unit = pieces->pdata[i];

          if (sand_is_unit (unit) && has_moved (r, unit) && g_hash_table_add (moved, unit))
            run_for_piece (r, unit, CUSTOM_AT_MOVE);
          if (sand_is_unit (unit) && was_lost (r, unit) && g_hash_table_add (lost, unit))
            run_for_piece (r, unit, CUSTOM_AT_LOSS);
        }
    }
  while (n_done < g_hash_table_size (moved) + g_hash_table_size (lost));
}

static int
read_phase (CustomReader *reader, CustomPart part, CustomMoment moment)
{
  SandValue *sequence = sand_value_get_field (reader->rules->declared, FIELD_SEQUENCE);
  const char *id = custom_text (part.value, FIELD_PHASE);

  if (id == NULL)
    return -1;
  if (moment == CUSTOM_AT_TURN_START || moment == CUSTOM_AT_TURN_END)
    custom_report (reader, part, FIELD_PHASE,
                   _ ("A turn starts and ends outside its phases, so leave out “phase”."));

  for (guint i = 0; i < custom_count (sequence, FIELD_PHASES); i++)
    if (custom_item (sequence, FIELD_PHASES, i) == custom_find (sequence, FIELD_PHASES, id))
      return (int) i;

  custom_report_unknown (reader, custom_locate (part, FIELD_PHASE), id,
                         sand_value_get_field (sequence, FIELD_PHASES), "",
                         g_strdup_printf (_ ("The sequence has no phase “%s”."), id));
  return -1;
}

static void
read_trigger (CustomReader *reader, CustomPart part)
{
  CustomRules *rules = reader->rules;
  CustomTrigger trigger = { custom_label (rules, part.value), custom_choice (part.value, FIELD_AT),
                            .for_sides = custom_lists (part.value, FIELD_BY, "side") };
  gboolean befalls_piece = trigger.moment == CUSTOM_AT_MOVE || trigger.moment == CUSTOM_AT_LOSS;
  guint n_by = custom_count (part.value, FIELD_BY);

  custom_check_kinds (reader, part, FIELD_BY, befalls_piece ? "piece" : "piece side");
  if (trigger.for_sides && n_by > 1)
    custom_report (reader, part, FIELD_BY, _ ("A trigger runs either for sides or for pieces."));
  if (befalls_piece || (n_by > 0 && !trigger.for_sides))
    trigger.kinds =
      custom_kinds (rules, custom_lists (part.value, FIELD_BY, "piece") ? NULL : part.value, FIELD_BY);
  if (!custom_has (part, FIELD_DO) && !custom_has (part, FIELD_STEPS))
    custom_report (reader, part, FIELD_DO, _ ("A trigger needs “do” or “steps”."));

  trigger.phase = read_phase (reader, part, trigger.moment);
  trigger.procedure = custom_begin_procedure (reader, trigger.kinds != NULL, FALSE);
  trigger.procedure->action.label = trigger.label;
  trigger.when = custom_read_formula (reader, part, FIELD_WHEN, SAND_FORMULA_TRUTH);
  custom_read_steps (reader, part);
  g_array_append_vals (rules->play->unasked,
                       &(CustomUnasked){ trigger.procedure, custom_locate (part, FIELD_STEPS) }, 1);

  rules->play->must_begin |=
    trigger.moment == CUSTOM_AT_TURN_START || (trigger.moment == CUSTOM_AT_PHASE_START && trigger.phase <= 0);
  g_array_append_val (rules->play->triggers, trigger);
}

/* The questions of the actions that it runs are among its inputs too. */
static void
check_unasked (CustomReader *reader, const CustomUnasked *unasked)
{
  GPtrArray *inputs = unasked->procedure->inputs;

  for (guint i = 0; i < inputs->len; i++)
    {
      const CustomInput *input = inputs->pdata[i];
      const SandProperty *property = &input->argument.property;

      if (input->fact == NULL && (property->type == SAND_VALUE_CHOICE || property->type == SAND_VALUE_TEXT))
        sand_problems_error (reader->scope.problems, unasked->node,
                             _ ("This happens by itself, so it cannot ask for “%s”."), property->name);
    }
}

static void
read_triggers (CustomReader *reader, CustomPart rule_set)
{
  const CustomPlay *play = reader->rules->play;

  custom_check_ids (reader, rule_set, FIELD_TRIGGERS, "");
  for (guint i = 0; i < custom_count (rule_set.value, FIELD_TRIGGERS); i++)
    read_trigger (reader, custom_get_part (rule_set, FIELD_TRIGGERS, i));

  /* Every effect has been read by now. */
  for (guint i = 0; i < play->unasked->len; i++)
    check_unasked (reader, &g_array_index (play->unasked, CustomUnasked, i));
  if (play->counts_goes || play->has_limits || play->has_endings || play->has_delays || play->must_begin)
    custom_reserve_values (
      reader, "goes-used goes-granted actions-taken phase-ended turn-ended play-begun on-its-way");
}

static void
define (CustomRules *rules)
{
  static const SandChapter chapter = { .react = react };

  for (guint i = 0; i < rules->play->triggers->len; i++)
    if (g_array_index (rules->play->triggers, CustomTrigger, i).moment >= CUSTOM_AT_MOVE)
      {
        sand_rules_add_chapter (rules->rules, &chapter);
        return;
      }
}

const CustomSection custom_triggers_section = { .read = read_triggers, .define = define };
