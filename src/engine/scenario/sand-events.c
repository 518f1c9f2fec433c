/* A scenario's events. Each happens once, at the end of the first step after which its condition holds, so no
 * chain of them can go on for ever.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-events.h"

#include "sand-arrivals.h"
#include "sand-audit.h"
#include "sand-engine-private.h"
#include "sand-event-formulas.h"
#include "sand-piece-reader.h"
#include "sand-seat-audit.h"

#define MOST_EVENTS 1000

static GQuark formulas_quark (void);
G_DEFINE_QUARK (SandEventFormulas, formulas)

static const SandProperty condition_fields[] = {
  { "formula", N_ ("Formula"),
    N_ (
      "A condition, such as guards.figures < 5, in place of the other keys. It can stand alone after “when”."),
    SAND_VALUE_TEXT, .flags = SAND_FORMULA },
  { "piece", N_ ("Piece"), N_ ("The piece to watch. With no piece or side, the game itself."),
    .type = SAND_VALUE_ID },
  { "side", N_ ("Side"), N_ ("The side to watch."), .type = SAND_VALUE_SIDE },
  { "property", N_ ("Property"), N_ ("The name of the value to watch."), .type = SAND_VALUE_TEXT },
  { "is", N_ ("Is"), N_ ("The value that it must have."), .type = SAND_VALUE_TEXT },
  { "at-least", N_ ("At Least"), N_ ("The number that it must reach."), .type = SAND_VALUE_NUMBER,
    .min = -SAND_MAX_NUMBER },
  { "at-most", N_ ("At Most"), N_ ("The number that it must fall to."), .type = SAND_VALUE_NUMBER,
    .min = -SAND_MAX_NUMBER },
  { 0 },
};

static const SandProperty effect_fields[] = {
  { "change", N_ ("Change"), N_ ("A value, such as guards.figures, or the game’s own."),
    .type = SAND_VALUE_TEXT },
  { "push", N_ ("Push"), N_ ("Under a club’s own rules, a piece that falls back."), .type = SAND_VALUE_ID },
  { "destroy", N_ ("Destroy"), N_ ("Under a club’s own rules, a piece that is put out of the game."),
    .type = SAND_VALUE_ID },
  { "run", N_ ("Run"), N_ ("Under a club’s own rules, an action to take."), .type = SAND_VALUE_ID },
  { "by", N_ ("By"), N_ ("How much to add, how far to push, or the piece that takes the action."),
    SAND_VALUE_TEXT, .flags = SAND_FORMULA },
  { "to", N_ ("To"), N_ ("What to set the value to."), SAND_VALUE_TEXT, .flags = SAND_FORMULA },
  { "target", N_ ("Target"), N_ ("The target of the action."), .type = SAND_VALUE_ID },
  { "when", N_ ("When"), N_ ("It happens only if this holds."), SAND_VALUE_TEXT, .flags = SAND_FORMULA },
  { 0 },
};

static const SandProperty effect_item = { .type = SAND_VALUE_RECORD, .fields = effect_fields };

static const SandProperty event_fields[] = {
  { "name", N_ ("Name"), N_ ("What the umpire’s history calls it."), .type = SAND_VALUE_TEXT },
  { "turn", N_ ("Turn"),
    N_ ("The turn from which it can happen. Bundok counts cards, and the campaign weeks."),
    .type = SAND_VALUE_INTEGER },
  { "when", N_ ("When"), N_ ("A formula or a value that sets it off."), SAND_VALUE_RECORD,
    .flags = SAND_FORMULA, .fields = condition_fields },
  { "bring", N_ ("Bring On"), N_ ("Pieces that arrive, written as under “pieces”."),
    .type = SAND_VALUE_TREE },
  { "set", N_ ("Set"), N_ ("Values that change, each with its “piece” or “side”, or neither for the game."),
    .type = SAND_VALUE_TREE },
  { "do", N_ ("Effects"), N_ ("What it does, worked out by formulas."), SAND_VALUE_LIST,
    .item = &effect_item },
  { "say", N_ ("Say"), N_ ("Words to read out to everyone."), .type = SAND_VALUE_TEXT, .flags = SAND_PROSE },
  { "remind", N_ ("Remind"), N_ ("Words for the umpire alone."), .type = SAND_VALUE_TEXT,
    .flags = SAND_PROSE },
  { 0 },
};

static const SandProperty event_item = { .type = SAND_VALUE_RECORD, .fields = event_fields };

static const SandProperty scenario_properties[] = {
  { "events", N_ ("Events"), N_ ("What happens at a turn, or when a value is reached."),
    .type = SAND_VALUE_LIST, .item = &event_item },
  { 0 },
};

static const SandProperty game_properties[] = {
  { "events-past", N_ ("Events Past"), N_ ("The numbers, from 1, of the events that have happened."),
    .type = SAND_VALUE_LIST, .flags = SAND_INTERNAL, .item = &sand_integer_item },
  { 0 },
};

static SandValue *
get_events (SandGame *game)
{
  return sand_get (sand_game_get_entity (game, SAND_SCOPE_SCENARIO), KEY_EVENTS);
}

static const char *
get_text (const SandValue *record, SandAnyKey field)
{
  return sand_value_get_text (sand_value_get_field (record, field));
}

static SandEntity *
find_watched (SandGame *game, const SandValue *when)
{
  if (get_text (when, FIELD_PIECE) != NULL)
    return SAND_ENTITY (sand_game_find_piece (game, get_text (when, FIELD_PIECE)));
  if (get_text (when, FIELD_SIDE) != NULL)
    return SAND_ENTITY (sand_game_lookup_side (game, get_text (when, FIELD_SIDE)));

  return SAND_ENTITY (game);
}

static const SandProperty *
find_watched_property (SandAnyEntity entity, const SandValue *when)
{
  int slot = entity.base != NULL && get_text (when, FIELD_PROPERTY) != NULL
               ? sand_kind_find_typed (sand_get_kind (entity), get_text (when, FIELD_PROPERTY))
               : -1;

  return slot >= 0 ? sand_kind_get_property (sand_get_kind (entity), slot) : NULL;
}

/* They are read when the game first needs them. */
static SandEventFormulas *
get_formulas (SandGame *game)
{
  SandEventFormulas *formulas = g_object_get_qdata (G_OBJECT (game), formulas_quark ());

  if (formulas == NULL)
    {
      formulas = sand_event_formulas_new (game, get_events (game), NULL, NULL);
      g_object_set_qdata_full (G_OBJECT (game), formulas_quark (), formulas,
                               (GDestroyNotify) sand_event_formulas_free);
    }

  return formulas;
}

static gboolean
is_due (SandGame *game, guint index)
{
  SandValue *turn = sand_value_get_field (sand_value_get_item (get_events (game), index), FIELD_TURN);

  if (turn != NULL
      && (!sand_has (game, KEY_TURN) || sand_get_int (game, KEY_TURN) < sand_value_get_int (turn)))
    return FALSE;

  return sand_event_formulas_hold (get_formulas (game), index);
}

static void
apply_setting (SandStep *step, SandGame *game, SandNode *setting, SandProblems *problems)
{
  static const SandProperty targets[] = { { "piece", .type = SAND_VALUE_PIECE },
                                          { "side", .type = SAND_VALUE_SIDE } };
  const SandProperty *target = &targets[sand_node_lookup (setting, "piece") != NULL ? 0 : 1];
  SandNode *named = sand_node_lookup (setting, target->name);
  g_autoptr (SandValue) id = sand_property_read (target, named, game, problems);

  if (setting->type != SAND_NODE_MAPPING)
    sand_problems_error (problems, setting, _ ("“%s” takes keys and values."), "set");
  else if (id != NULL)
    sand_piece_reader_read_values (step,
                                   target == targets ? (gpointer) sand_game_find_piece (game, named->text)
                                                     : sand_game_lookup_side (game, named->text),
                                   setting, target->name, problems);
  else
    for (guint i = 0; named == NULL && i < sand_node_get_length (setting); i++)
      {
        SandNode *key = sand_node_get_key (setting, i);

        sand_piece_reader_read_value (step, sand_game_find_setting (game, key->text), key,
                                      sand_node_get_item (setting, i), problems);
      }
}

static void
bring_on (SandStep *step, SandGame *game, const SandValue *event, SandProblems *problems)
{
  sand_piece_reader_read_pieces (step, game, sand_value_get_tree (sand_value_get_field (event, FIELD_BRING)),
                                 NULL, problems);
}

void
sand_events_apply_settings (SandStep *step, SandGame *game, SandNode *settings, SandProblems *problems)
{
  if (settings != NULL && settings->type != SAND_NODE_SEQUENCE)
    apply_setting (step, game, settings, problems);
  else
    for (guint i = 0; i < sand_node_get_length (settings); i++)
      apply_setting (step, game, sand_node_get_item (settings, i), problems);
}

static void
apply_settings (SandStep *step, SandGame *game, const SandValue *event, SandProblems *problems)
{
  sand_events_apply_settings (step, game, sand_value_get_tree (sand_value_get_field (event, FIELD_SET)),
                              problems);
}

/* A rule that it runs may refuse, which must cost only the event. */
static void
apply_effects (SandResolution *r, guint index, SandProblems *problems)
{
  gboolean was_unsure = r->unsure, had_failed = r->error != NULL;
  g_autofree char *refusal = NULL;

  sand_event_formulas_apply (get_formulas (r->game), index, r, problems);
  if (had_failed || r->error == NULL || sand_has_real_dice (r))
    return;

  refusal = g_steal_pointer (&r->error);
  r->unsure = was_unsure;
  sand_problems_error (problems, NULL, "%s", refusal);
}

static void
announce (SandResolution *r, const SandValue *event, guint first_change)
{
  for (guint i = first_change; i < r->step->changes->len; i++)
    if (g_array_index (r->step->changes, SandChange, i).type == SAND_CHANGE_ADD)
      {
        SandPiece *piece = SAND_PIECE (g_array_index (r->step->changes, SandChange, i).entity);

        if (sand_piece_get_whole (piece) == NULL)
          sand_announce_as (r, SAND_WEIGHT_ARRIVAL, NULL, N_ ("{piece} arrived."), piece);
      }

  sand_confide (r, SAND_UMPIRE_ONLY);
  if (get_text (event, FIELD_REMIND) != NULL)
    sand_announce (r, NULL, N_ ("For the umpire: {text}"), get_text (event, FIELD_REMIND));
  sand_confide (r, SAND_EVERYONE);
}

/* The umpire may have removed a piece that the event needs. That must not stop play, so it only costs the
 * event. */
static void
happen (SandResolution *r, const SandValue *event, guint number)
{
  g_autoptr (SandProblems) problems = sand_problems_new (NULL);
  g_autoptr (GError) error = NULL;
  guint first_change = r->step->changes->len, first_line = r->step->lines->len;

  bring_on (r->step, r->game, event, problems);
  apply_settings (r->step, r->game, event, problems);
  if (sand_problems_count_errors (problems) == 0)
    apply_effects (r, number - 1, problems);
  if (sand_problems_count_errors (problems) > 0 && !r->unsure)
    g_array_set_size (r->step->lines, first_line);

  sand_confide (r, SAND_UMPIRE_ONLY);
  if (get_text (event, FIELD_NAME) != NULL)
    sand_explain (r, NULL, N_ ("Event: {name}"), get_text (event, FIELD_NAME));
  if (!sand_problems_propagate (problems, &error))
    {
      sand_resolution_roll_back (r, first_change);
      sand_announce (r, NULL, N_ ("Event {number} could not change the game. {cause}"), number,
                     error->message);
    }
  sand_confide (r, SAND_EVERYONE);

  if (get_text (event, FIELD_SAY) != NULL)
    sand_announce_as (r, SAND_WEIGHT_EVENT, NULL, "{text}", get_text (event, FIELD_SAY));
  announce (r, event, first_change);
  sand_set (r, r->game, KEY_EVENTS_PAST,
            sand_value_append (sand_get (r->game, KEY_EVENTS_PAST), sand_value_new_int ((int) number)));
  sand_settle (r);
  sand_resolution_number (r, first_change, TRUE);
}

gboolean
sand_line_opens_turn (const SandLine *line)
{
  g_return_val_if_fail (line != NULL, FALSE);

  static const char *const texts[] = { "Turn {turn} begins", "Event: {name}",          "{text}",
                                       "{piece} arrived.",   "For the umpire: {text}", NULL };

  return line->message != NULL && g_strv_contains (texts, sand_message_get_msgid (line->message));
}

/* For each of the first @n_events, whether it has happened. */
static gboolean *
dup_past (SandGame *game, guint n_events)
{
  SandValue *past = sand_get (game, KEY_EVENTS_PAST);
  gboolean *done = g_new0 (gboolean, n_events);

  for (guint i = 0; i < sand_value_get_length (past); i++)
    {
      guint number = sand_value_get_int (sand_value_get_item (past, i));

      if (number >= 1 && number <= n_events)
        done[number - 1] = TRUE;
    }
  return done;
}

GPtrArray *
sand_events_dup_bringing (SandGame *game)
{
  SandValue *events = get_events (game);
  g_autofree gboolean *done = dup_past (game, sand_value_get_length (events));
  GPtrArray *bringing = g_ptr_array_new ();

  for (guint i = 0; i < sand_value_get_length (events); i++)
    if (!done[i] && sand_value_get_field (sand_value_get_item (events, i), FIELD_BRING) != NULL)
      g_ptr_array_add (bringing, sand_value_get_item (events, i));
  return bringing;
}

static void
fire_events (SandResolution *r)
{
  SandValue *events = get_events (r->game);
  guint n_events = MIN (sand_value_get_length (events), MOST_EVENTS);
  gboolean any = n_events > 0;
  g_autofree gboolean *done = dup_past (r->game, n_events);

  while (any)
    {
      any = FALSE;
      for (guint i = 0; i < n_events; i++)
        if (!done[i] && is_due (r->game, i))
          {
            done[i] = any = TRUE;
            happen (r, sand_value_get_item (events, i), i + 1);
          }
    }
}

static gboolean
brings (SandGame *game, const char *key, const char *words)
{
  for (guint i = 0; i < sand_value_get_length (get_events (game)); i++)
    {
      SandNode *pieces =
        sand_value_get_tree (sand_value_get_field (sand_value_get_item (get_events (game), i), FIELD_BRING));

      for (guint j = 0; j < sand_node_get_length (pieces); j++)
        {
          const char *written = sand_node_lookup_text (sand_node_get_item (pieces, j), key);
          g_autofree char *word = written != NULL ? sand_word_normalize (written) : NULL;

          if (word != NULL && (sand_words_include (words, word) || g_str_equal (words, written)))
            return TRUE;
        }
    }
  return FALSE;
}

static gboolean
brings_kinds (SandGame *game, SandKinds kinds)
{
  g_autofree char *names = sand_kinds_join (kinds, " ");

  return brings (game, "kind", names);
}

gboolean
sand_events_bring_piece (SandGame *game, const char *id)
{
  g_return_val_if_fail (SAND_IS_GAME (game), FALSE);

  return brings (game, "id", id);
}

static void
audit_condition (SandGame *game, const SandValue *when, SandNode *place, SandProblems *problems)
{
  SandEntity *entity = find_watched (game, when);
  const SandProperty *property = find_watched_property (entity, when);
  gboolean bounded =
    sand_value_get_field (when, FIELD_AT_LEAST) != NULL || sand_value_get_field (when, FIELD_AT_MOST) != NULL;

  if (get_text (when, FIELD_FORMULA) != NULL)
    {
      if (sand_node_get_length (place) > 1)
        sand_problems_error (problems, place,
                             _ ("A “formula” is the whole condition, so it takes no other key."));
    }
  else if (get_text (when, FIELD_PROPERTY) == NULL)
    sand_problems_error (problems, place, _ ("This part of “%s” needs “%s”."), "when", "property");
  else if (entity == NULL)
    sand_value_unref (
      sand_property_read (&sand_piece_item, sand_node_lookup (place, "piece"), game, problems));
  else if (property == NULL)
    {
      g_autoptr (GPtrArray) names = sand_kind_dup_names (sand_get_kind (entity));

      sand_problems_unknown (problems, sand_node_lookup (place, "property"), names,
                             g_strdup_printf (_ ("“%s” is not a property of “%s”."),
                                              get_text (when, FIELD_PROPERTY),
                                              sand_kind_get_name (sand_get_kind (entity))));
    }
  else if (bounded && property->type != SAND_VALUE_INTEGER && property->type != SAND_VALUE_NUMBER
           && property->type != SAND_VALUE_DISTANCE)
    sand_problems_error (problems, place, _ ("“%s” is not a number, so compare it with “is”."),
                         property->name);
  else if (!bounded && get_text (when, FIELD_IS) == NULL)
    sand_problems_error (problems, place, _ ("“when” needs “is”, “at-least” or “at-most”."));
  else
    sand_value_unref (sand_property_read (property, sand_node_lookup (place, "is"), game, problems));
}

static void
audit_event (SandGame *game, const SandValue *event, SandNode *place, SandProblems *problems)
{
  SandValue *turn = sand_value_get_field (event, FIELD_TURN),
            *when = sand_value_get_field (event, FIELD_WHEN);

  if (turn == NULL && when == NULL)
    sand_problems_error (problems, place, _ ("An event needs “turn” or “when”."));
  if (turn != NULL && sand_find_property (game, KEY_TURN) == NULL)
    sand_problems_error (problems, sand_node_lookup (place, "turn"),
                         _ ("This game does not count turns. Use “when” with one of its own values."));
  if (when != NULL)
    audit_condition (game, when, sand_node_lookup (place, "when"), problems);
}

/* Rehearses them all, so that an event may name a piece that another brings on. */
static void
audit_events (SandAudit *audit, SandGame *game)
{
  SandNode *places = sand_node_lookup (
    sand_audit_get_place (audit, sand_game_get_entity (game, SAND_SCOPE_SCENARIO)), "events");
  SandProblems *problems = sand_audit_get_problems (audit);
  g_autoptr (SandStep) rehearsal = sand_step_new (NULL);
  SandValue *events = get_events (game);
  guint first_arrival = sand_game_get_n_pieces (game);

  if (sand_value_get_length (events) > MOST_EVENTS)
    {
      sand_problems_error (problems, places, _ ("The limit for one scenario is %d events."), MOST_EVENTS);
      return;
    }

  for (guint i = 0; i < sand_value_get_length (events); i++)
    bring_on (rehearsal, game, sand_value_get_item (events, i), problems);
  sand_audit_seats (audit, game, first_arrival);

  for (guint i = 0; i < sand_value_get_length (events); i++)
    {
      audit_event (game, sand_value_get_item (events, i),
                   places != NULL && places->type == SAND_NODE_SEQUENCE ? sand_node_get_item (places, i)
                                                                        : places,
                   problems);
      apply_settings (rehearsal, game, sand_value_get_item (events, i), problems);
    }

  sand_event_formulas_free (sand_event_formulas_new (game, events, places, problems));
  sand_step_revert (rehearsal);
}

static char *
describe_condition (SandGame *game, const SandValue *when)
{
  static const char *const tests[][2] = { { "is", "=" }, { "at-least", "≥" }, { "at-most", "≤" } };
  SandEntity *entity = find_watched (game, when);
  const SandProperty *property = find_watched_property (entity, when);
  GString *text;

  if (get_text (when, FIELD_FORMULA) != NULL)
    return g_strdup (get_text (when, FIELD_FORMULA));

  text = g_string_new (property != NULL ? _ (property->label) : get_text (when, FIELD_PROPERTY));

  if (entity != NULL && !SAND_IS_GAME (entity))
    g_string_prepend (g_string_prepend (text, ": "), sand_get_name (entity));
  for (gsize i = 0; i < G_N_ELEMENTS (tests); i++)
    {
      g_autofree char *value = sand_value_to_text (sand_value_get_field (when, sand_key_named (tests[i][0])));

      if (*value != '\0')
        g_string_append_printf (text, " %s %s", tests[i][1], value);
    }
  return g_string_free (text, FALSE);
}

char *
sand_event_describe_cue (SandGame *game, const SandValue *event)
{
  SandValue *turn = sand_value_get_field (event, FIELD_TURN),
            *when = sand_value_get_field (event, FIELD_WHEN);
  const SandProperty *clock = sand_find_property (game, KEY_TURN);
  g_autofree char *condition = when != NULL ? describe_condition (game, when) : NULL;
  g_autofree char *time = NULL;

  if (turn == NULL || clock == NULL)
    return g_strdup (condition != NULL ? condition : "");
  time = sand_format (N_ ("{clock} {number}"), sand_term (clock->label), sand_value_get_int (turn));
  return g_strjoin (", ", time, condition, NULL);
}

static char *
describe_arrivals (const SandValue *event)
{
  SandNode *pieces = sand_value_get_tree (sand_value_get_field (event, FIELD_BRING));
  GString *text = g_string_new (NULL);

  for (guint i = 0; pieces != NULL && i < sand_node_get_length (pieces); i++)
    {
      SandNode *piece = sand_node_get_item (pieces, i), *name = sand_node_lookup (piece, "name");

      if (name == NULL)
        name = sand_node_lookup (piece, "id");
      if (name == NULL)
        name = sand_node_lookup (piece, "kind");
      if (name != NULL && name->text != NULL)
        g_string_append_printf (text, "%s%s", text->len > 0 ? ", " : "", name->text);
    }
  return g_string_free (text, FALSE);
}

static const char *
get_text_or_blank (const SandValue *record, SandAnyKey field)
{
  return get_text (record, field) != NULL ? get_text (record, field) : "";
}

/* For the umpire alone: a list of the events, and a card for each that has words to read out. */
static void
hand_out_events (SandView *view, GPtrArray *handouts)
{
  SandGame *game = sand_view_get_game (view);
  SandValue *events = sand_view_is_umpire (view) ? get_events (game) : NULL;
  const SandProperty *clock = sand_find_property (game, KEY_TURN);
  SandReport *list =
    sand_reports_add (handouts, _ ("Events"), _ ("Event"), clock != NULL ? _ (clock->label) : _ ("Turn"),
                      _ ("When"), _ ("Arrivals"), _ ("Reminder"), NULL);
  SandReport *cards = sand_reports_add (handouts, _ ("Event"), _ ("Name"), _ ("Say"), NULL);

  cards->use = SAND_USE_CARDS;
  for (guint i = 0; i < sand_value_get_length (events); i++)
    {
      SandValue *event = sand_value_get_item (events, i), *when = sand_value_get_field (event, FIELD_WHEN);
      g_autofree char *name = get_text (event, FIELD_NAME) != NULL
                                ? g_strdup (get_text (event, FIELD_NAME))
                                : sand_format (N_ ("Event {number}"), i + 1);
      g_autofree char *turn = sand_value_to_text (sand_value_get_field (event, FIELD_TURN));
      g_autofree char *condition = when != NULL ? describe_condition (game, when) : g_strdup ("");
      g_autofree char *arrivals = describe_arrivals (event);

      sand_report_add_row (list, name, turn, condition, arrivals, get_text_or_blank (event, FIELD_REMIND),
                           NULL);
      if (get_text (event, FIELD_SAY) != NULL)
        sand_report_add_row (cards, name, get_text (event, FIELD_SAY), NULL);
    }
}

void
sand_events_define (SandRules *rules)
{
  static const SandChapter chapter = {
    .conclude = fire_events, .brings = brings_kinds, .audit = audit_events, .handout = hand_out_events
  };

  sand_rules_add_properties (rules, SAND_SCOPE_SCENARIO, scenario_properties);
  sand_rules_add_properties (rules, SAND_SCOPE_GAME, game_properties);
  sand_rules_add_chapter (rules, &chapter);
}
