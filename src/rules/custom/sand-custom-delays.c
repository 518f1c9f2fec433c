/* What arrives or happens after so many turns, such as an order by courier.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-play.h"
#include "sand-formula-change.h"

/* It has an "action" to run, or else a "value" to give a "setting". */
static const SandProperty delayed_fields[] = {
  { "turn", N_ ("Turn"), .type = SAND_VALUE_INTEGER, .flags = SAND_REQUIRED },
  { "piece", N_ ("Piece"), .type = SAND_VALUE_PIECE },
  { "target", N_ ("Target"), .type = SAND_VALUE_PIECE },
  { "side", N_ ("Side"), .type = SAND_VALUE_SIDE },
  { "action", N_ ("Action"), .type = SAND_VALUE_ID },
  { "value", N_ ("Value"), .type = SAND_VALUE_ID },
  { "setting", N_ ("Setting"), .type = SAND_VALUE_TEXT },
  {},
};
static const SandProperty delayed_item = { .type = SAND_VALUE_RECORD, .fields = delayed_fields };

/* A side's are what it sent, and the game's are what only the umpire knows of. */
static const SandProperty properties[] = {
  { "on-its-way", N_ ("On Its Way"), .type = SAND_VALUE_LIST, .flags = SAND_OWNER_SEES | SAND_INTERNAL,
    .item = &delayed_item },
  {},
};

typedef struct
{
  SandPiece *piece, *target;
  SandSide *side;
  const char *action, *value, *setting;
} Delayed;

static SandValue *
new_text (const char *text)
{
  return text != NULL ? sand_value_new_text (text) : NULL;
}

static SandValue *
new_id (gpointer entity)
{
  return entity != NULL ? sand_value_new_text (sand_get_id (SAND_ENTITY (entity))) : NULL;
}

static Delayed
unpack (SandGame *game, const SandValue *record)
{
  return (Delayed){ sand_game_lookup_piece (game, custom_text (record, FIELD_PIECE)),
                    sand_game_lookup_piece (game, custom_text (record, FIELD_TARGET)),
                    sand_game_lookup_side (game, custom_text (record, FIELD_SIDE)),
                    custom_text (record, FIELD_ACTION),
                    custom_text (record, FIELD_VALUE),
                    custom_text (record, FIELD_SETTING) };
}

static const CustomProcedure *
find_procedure (SandGame *game, const char *name)
{
  GPtrArray *actions = custom_get (game)->actions;

  for (guint i = 0; i < actions->len; i++)
    if (g_strcmp0 (((const SandAction *) actions->pdata[i])->name, name) == 0)
      return actions->pdata[i];

  return NULL;
}

static SandEntity *
get_receiver (SandGame *game, const Delayed *delayed)
{
  return delayed->target != NULL ? SAND_ENTITY (delayed->target)
         : delayed->side != NULL ? SAND_ENTITY (delayed->side)
                                 : SAND_ENTITY (game);
}

/* "Orders for the Guards", or "Barrage, Battery". */
static char *
describe (SandGame *game, const Delayed *delayed)
{
  const CustomProcedure *procedure = find_procedure (game, delayed->action);
  const CustomValue *value =
    delayed->value != NULL ? custom_lookup_value (custom_get (game), delayed->value) : NULL;
  SandPiece *piece = delayed->target != NULL ? delayed->target : delayed->piece;
  const char *label = procedure != NULL ? procedure->action.label
                      : value != NULL   ? value->property.label
                                        : "";

  return piece != NULL ? sand_format (N_ ("{action}, {piece}"), label, piece) : g_strdup (label);
}

static void
dispatch (CustomUse *use, const Delayed *delayed, int after)
{
  SandGame *game = use->context.game;
  SandSide *side = SAND_SIDE (custom_get_owner (use, CUSTOM_OF_SIDE));
  SandAudience audience =
    side != NULL ? sand_side_get_audience (side) & use->context.audience & use->witnesses : SAND_UMPIRE_ONLY;
  SandEntity *keeper = audience != SAND_UMPIRE_ONLY ? SAND_ENTITY (side) : SAND_ENTITY (game);
  int turn = MIN (sand_get_int (game, KEY_TURN) + after, (int) SAND_MAX_NUMBER);
  SandValue *fields[] = { sand_value_new_int (turn),  new_id (delayed->piece),    new_id (delayed->target),
                          new_id (delayed->side),     new_text (delayed->action), new_text (delayed->value),
                          new_text (delayed->setting) };
  g_autoptr (SandValue) record = sand_value_new_record (delayed_fields, fields);
  g_autofree char *what = describe (game, delayed);

  sand_confide (use->r, delayed->target != NULL ? audience & sand_get_audience (delayed->target) : audience);
  if (!sand_game_is_redacted (game)
      && sand_value_get_length (sand_get (keeper, KEY_ON_ITS_WAY)) >= CUSTOM_MOST_DELAYED)
    sand_announce (use->r, NULL, N_ ("{what}: not sent, since the limit is {limit} on their way"), what,
                   CUSTOM_MOST_DELAYED);
  else
    {
      sand_append (use->r, keeper, KEY_ON_ITS_WAY, g_steal_pointer (&record));
      sand_announce (use->r, NULL, N_ ("{what}: due in turn {turn}"), what, turn);
    }
}

static gboolean
is_present (SandPiece *piece)
{
  return piece != NULL && sand_is_in_play (piece);
}

static void
make_setting (SandResolution *r, const Delayed *delayed)
{
  SandEntity *receiver = get_receiver (sand_resolution_get_game (r), delayed);
  const SandProperty *property = sand_find_property (receiver, sand_key_named (delayed->value));
  g_autoptr (SandValue) value = NULL;

  if (property != NULL && !sand_property_is_derived (property)
      && sand_property_parse (property, delayed->setting != NULL ? delayed->setting : "", NULL, &value, NULL))
    sand_change_to (r, receiver, property, sand_datum_from_value (value));
}

static void
arrive (SandResolution *r, const SandValue *record, SandAudience audience)
{
  SandGame *game = sand_resolution_get_game (r);
  Delayed delayed = unpack (game, record);
  const CustomProcedure *procedure = find_procedure (game, delayed.action);
  gboolean needs_piece = procedure != NULL && procedure->has_piece;
  gboolean needs_target =
    procedure != NULL ? procedure->has_target : custom_text (record, FIELD_TARGET) != NULL;
  g_autofree char *what = describe (game, &delayed);

  sand_confide (r, delayed.target != NULL ? audience & sand_get_audience (delayed.target) : audience);
  if ((needs_piece && !is_present (delayed.piece)) || (needs_target && !is_present (delayed.target)))
    {
      sand_announce (r, NULL, N_ ("{what}: it comes to nothing"), what);
      return;
    }

  sand_announce_as (r, SAND_WEIGHT_ARRIVAL, NULL, N_ ("{what}: now due"), what);
  sand_confide (r, SAND_EVERYONE);
  if (procedure != NULL)
    custom_perform (r, procedure, delayed.piece, delayed.target, delayed.side);
  else if (delayed.value != NULL)
    make_setting (r, &delayed);
  sand_settle (r);
}

static void
deliver_for (SandResolution *r, SandEntity *keeper, SandAudience audience)
{
  g_autoptr (SandValue) all = sand_dup (keeper, KEY_ON_ITS_WAY);
  g_autoptr (GPtrArray) later = g_ptr_array_new (), due = g_ptr_array_new ();

  for (guint i = 0; i < sand_value_get_length (all); i++)
    {
      SandValue *record = sand_value_get_item (all, i);

      if (custom_int (record, FIELD_TURN) > sand_get_int (sand_get_game (keeper), KEY_TURN))
        g_ptr_array_add (later, sand_value_ref (record));
      else
        g_ptr_array_add (due, record);
    }

  sand_set (r, keeper, KEY_ON_ITS_WAY,
            later->len > 0 ? sand_value_new_list ((SandValue **) later->pdata, later->len) : NULL);
  for (guint i = 0; i < due->len; i++)
    arrive (r, due->pdata[i], audience);
  sand_confide (r, SAND_EVERYONE);
}

void
custom_deliver (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);

  if (!custom_get_play (game)->has_delays)
    return;

  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    deliver_for (r, SAND_ENTITY (sand_game_get_side (game, i)),
                 sand_side_get_audience (sand_game_get_side (game, i)));
  deliver_for (r, SAND_ENTITY (game), SAND_UMPIRE_ONLY);
}

/* Each SandValue that @view knows to be on its way. */
static GPtrArray *
dup_known (SandView *view)
{
  SandGame *game = sand_view_get_game (view);
  GPtrArray *known = g_ptr_array_new ();

  for (guint i = 0; i <= sand_game_get_n_sides (game); i++)
    {
      SandEntity *keeper =
        i < sand_game_get_n_sides (game) ? SAND_ENTITY (sand_game_get_side (game, i)) : SAND_ENTITY (game);
      SandValue *list =
        sand_view_reveals (view, keeper, KEY_ON_ITS_WAY) ? sand_get (keeper, KEY_ON_ITS_WAY) : NULL;

      for (guint j = 0; j < sand_value_get_length (list); j++)
        g_ptr_array_add (known, sand_value_get_item (list, j));
    }

  return known;
}

static void
prompt (SandView *view, SandPrompt *prompt)
{
  g_autoptr (GPtrArray) known = dup_known (view);
  SandValue *first = NULL;
  g_autofree char *what = NULL;
  Delayed delayed;

  for (guint i = 0; i < known->len; i++)
    if (first == NULL || custom_int (known->pdata[i], FIELD_TURN) < custom_int (first, FIELD_TURN))
      first = known->pdata[i];
  if (first == NULL)
    return;

  delayed = unpack (sand_view_get_game (view), first);
  what = describe (sand_view_get_game (view), &delayed);
  sand_prompt_add_gauge (
    prompt, sand_format (N_ ("{what}: due in turn {turn}"), what, custom_int (first, FIELD_TURN)), -1, FALSE);
  if (known->len > 1)
    sand_prompt_add_gauge (
      prompt, sand_format (NP_ ("{n} more on its way", "{n} more on their way"), known->len - 1), -1, FALSE);
}

/* The last message that each piece has had, so that all its orders can be read at once. */
static void
report_messages (SandView *view, const CustomValue *value, GPtrArray *reports)
{
  SandGame *game = sand_view_get_game (view);
  SandReport *table = NULL;

  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    {
      SandPiece *piece = sand_game_get_piece (game, i);
      const char *text = sand_find_property (piece, &value->key) != NULL && sand_is_in_play (piece)
                             && sand_view_reveals (view, piece, &value->key)
                           ? sand_value_get_text (sand_get (piece, &value->key))
                           : NULL;

      if (text == NULL || *text == '\0')
        continue;
      if (table == NULL)
        table = sand_reports_add (reports, value->property.label, _ ("Name"), _ ("Text"), NULL);
      sand_report_add_row (table, sand_get_name (piece), text, NULL);
    }
}

static void
report (SandView *view, GPtrArray *reports)
{
  GPtrArray *values = custom_get (sand_view_get_game (view))->values;
  g_autoptr (GPtrArray) known = dup_known (view);
  SandReport *table =
    known->len > 0 ? sand_reports_add (reports, _ ("On Its Way"), _ ("Name"), _ ("Text"), _ ("Turn"), NULL)
                   : NULL;

  for (guint i = 0; i < known->len; i++)
    {
      Delayed delayed = unpack (sand_view_get_game (view), known->pdata[i]);
      g_autofree char *what = describe (sand_view_get_game (view), &delayed);

      sand_report_add_row (table, what, delayed.setting != NULL ? delayed.setting : "",
                           sand_cell (custom_int (known->pdata[i], FIELD_TURN)), NULL);
    }
  for (guint i = 0; i < values->len; i++)
    if (((const CustomValue *) values->pdata[i])->property.flags & SAND_PROSE)
      report_messages (view, values->pdata[i], reports);
}

void
custom_define_delays (CustomRules *rules)
{
  static const SandChapter chapter = { .prompt = prompt, .report = report };

  if (!rules->play->has_delays)
    return;

  sand_rules_add_properties (rules->rules, SAND_SCOPE_SIDE, properties);
  sand_rules_add_properties (rules->rules, SAND_SCOPE_GAME, properties);
  sand_rules_add_chapter (rules->rules, &chapter);
}

static void
read_delay (CustomReader *reader, CustomPart part, CustomEffect *effect)
{
  effect->by = custom_read_formula (reader, part, FIELD_AFTER, SAND_FORMULA_NUMBER);
  if (effect->by == NULL)
    custom_report (reader, part, FIELD_AFTER, _ ("Say how many turns it takes, with “after”."));
  reader->rules->play->has_delays = TRUE;
}

static void
read_deliver (CustomReader *reader, CustomPart part, CustomEffect *effect)
{
  static const SandArgument arguments[] = {
    { .property = { "message", N_ ("Message"), N_ ("The words that are sent."), SAND_VALUE_TEXT,
                    .flags = SAND_REQUIRED | SAND_PROSE } },
  };

  read_delay (reader, part, effect);
  effect->place = custom_read_place (reader, part, FIELD_DELIVER);
  effect->to = custom_read_setting (reader, part, FIELD_TO, effect->place);
  if (effect->place.value == NULL || custom_has (part, FIELD_TO))
    return;

  if (effect->place.value->property.type == SAND_VALUE_TEXT && reader->procedure->declared != NULL)
    {
      effect->data = GINT_TO_POINTER (custom_add_input (reader, arguments));
      custom_lookup_value (reader->rules, effect->place.value->property.name)->property.flags |= SAND_PROSE;
    }
  else
    custom_report (reader, part, FIELD_DELIVER, _ ("Say what is delivered, with “to”."));
}

static gboolean
is_for_another_seat (CustomUse *use, const CustomEffect *effect)
{
  SandEntity *owner;

  for (guint i = 0;
       use->piece != NULL && (owner = custom_get_nth_owner (use, effect->place.owner, i)) != NULL; i++)
    if (SAND_IS_PIECE (owner) && sand_piece_get_seat (SAND_PIECE (owner)) != sand_piece_get_seat (use->piece))
      return TRUE;

  return FALSE;
}

/* The sender knows what he wrote, even if he may not know when it will arrive. But his whole side reads what
 * he does, so a message for another of its players is kept from it meanwhile. */
static void
quote_message (CustomUse *use, const CustomEffect *effect, const char *message)
{
  SandSide *side = SAND_SIDE (custom_get_owner (use, CUSTOM_OF_SIDE));

  sand_confide (use->r, side != NULL && !is_for_another_seat (use, effect)
                          ? sand_side_get_audience (side) & use->witnesses
                          : SAND_UMPIRE_ONLY);
  sand_announce (use->r, NULL, N_ ("The message reads “{text}”"), message);
}

static void
deliver (CustomUse *use, const CustomEffect *effect, int times)
{
  const SandProperty *property = &effect->place.value->property;
  int after = custom_work_out_whole (use, effect->by, N_ ("Turns on the way"));
  g_autoptr (SandValue) value =
    effect->to != NULL ? sand_datum_to_value (sand_formula_evaluate (effect->to, &use->context), property)
                       : sand_value_ref (custom_get_input (use, GPOINTER_TO_INT (effect->data)));
  g_autoptr (SandValue) fitted = value != NULL ? sand_property_fit (property, sand_value_ref (value)) : NULL;
  g_autofree char *setting = sand_value_to_text (fitted);
  SandEntity *owner;

  if (effect->to == NULL && setting != NULL)
    quote_message (use, effect, setting);
  for (guint i = 0; (owner = custom_get_nth_owner (use, effect->place.owner, i)) != NULL; i++)
    {
      Delayed delayed = { .target = SAND_IS_PIECE (owner) ? SAND_PIECE (owner) : NULL,
                          .side = SAND_IS_SIDE (owner) ? SAND_SIDE (owner) : NULL,
                          .value = property->name,
                          .setting = setting };

      sand_confide (use->r, use->witnesses);
      if (after > 0)
        dispatch (use, &delayed, after);
      else
        make_setting (use->r, &delayed);
    }
}

static void
read_schedule (CustomReader *reader, CustomPart part, CustomEffect *effect)
{
  CustomProcedure *procedure = custom_read_action_name (reader, part, FIELD_SCHEDULE);

  read_delay (reader, part, effect);
  effect->data = procedure;
  if (procedure != NULL)
    g_array_append_vals (reader->rules->play->unasked,
                         &(CustomUnasked){ procedure, custom_locate (part, FIELD_SCHEDULE) }, 1);
  if (procedure != NULL && procedure->has_piece && !procedure->may_lack_piece)
    custom_check_owner (reader, CUSTOM_OF_PIECE, custom_locate (part, FIELD_SCHEDULE));
  if (procedure != NULL && procedure->has_target)
    custom_check_owner (reader, CUSTOM_OF_TARGET, custom_locate (part, FIELD_SCHEDULE));
}

/* It is never in this turn, so an action that schedules itself cannot loop. */
static void
schedule (CustomUse *use, const CustomEffect *effect, int times)
{
  const CustomProcedure *procedure = effect->data;
  int after = custom_work_out_whole (use, effect->by, N_ ("Turns on the way"));
  Delayed delayed = { use->piece, procedure->has_target ? use->target : NULL,
                      SAND_SIDE (custom_get_owner (use, CUSTOM_OF_SIDE)), .action = procedure->action.name };

  for (int i = 0; i < times; i++)
    dispatch (use, &delayed, MAX (1, after));
}

const CustomEffectType custom_delay_effects[] = {
  { "deliver", "to after", read_deliver, deliver },
  { "schedule", "after", read_schedule, schedule },
  {},
};
