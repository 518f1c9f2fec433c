/* The umpire's notes and dice, and ending the game.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-umpire.h"

#include "sand-edits.h"
#include "sand-engine-private.h"
#include "sand-events.h"
#include "sand-placement.h"
#include "sand-seat-actions.h"

/* The side that makes a note or a roll, or NULL if it is the umpire's own. */
static SandSide *
get_author (SandResolution *r)
{
  return sand_has_argument (r, ARG_SIDE) ? sand_argument_side (r, ARG_SIDE) : NULL;
}

/* NULL for a side's own seat, which is left to its side. */
static const SandSeat *
lookup_lesser_seat (SandGame *game, const char *id)
{
  return id != NULL && sand_game_lookup_side (game, id) == NULL ? sand_game_lookup_seat (game, id) : NULL;
}

/* Whether there is another seat on its side to keep a note from. */
static gboolean
has_comrades (SandGame *game, const SandSeat *seat)
{
  GPtrArray *seats = sand_game_get_seats (game);

  for (guint i = 0; i < seats->len; i++)
    if (seats->pdata[i] != seat && ((const SandSeat *) seats->pdata[i])->side == seat->side)
      return TRUE;

  return FALSE;
}

/* The seat whose phone sent the note, if it is to be kept from the rest of its side. */
static const SandSeat *
find_secret_writer (SandResolution *r)
{
  const SandSeat *writer = r->request->key != NULL && r->request->giver != NULL
                             ? sand_game_lookup_seat (r->game, r->request->giver)
                             : NULL;

  return writer != NULL && has_comrades (r->game, writer) ? writer : NULL;
}

static void
add_reader (SandResolution *r, GStrvBuilder *keys, const SandSeat *seat)
{
  g_autofree char *key = seat != NULL ? sand_seat_dup_key (seat) : NULL;

  if (seat == NULL)
    return;

  g_strv_builder_add (keys, key);
  sand_explain (r, NULL, N_ ("Shown to {seat}"), seat->name);
}

/* Lets @writer and @reader, which may be NULL, and the seats among @audience know of the step. */
static void
confide_to_seats (SandResolution *r,
                  const SandSeat *writer,
                  const SandSeat *reader,
                  const SandValue *audience)
{
  g_autoptr (GStrvBuilder) keys = g_strv_builder_new ();
  g_autofree char *own_key = writer != NULL ? sand_seat_dup_key (writer) : NULL;
  g_auto (GStrv) seats = NULL;

  if (writer != NULL)
    g_strv_builder_add (keys, own_key);
  sand_confide (r, SAND_UMPIRE_ONLY);
  add_reader (r, keys, reader);
  for (guint i = 0; i < sand_value_get_length (audience); i++)
    add_reader (r, keys,
                lookup_lesser_seat (r->game, sand_value_get_text (sand_value_get_item (audience, i))));

  seats = g_strv_builder_end (keys);
  if (*seats != NULL)
    {
      g_strfreev (r->step->seats);
      r->step->seats = g_steal_pointer (&seats);
    }
}

static void
note (SandResolution *r)
{
  SandSide *author = get_author (r);
  const SandSeat *writer = find_secret_writer (r);
  const SandSeat *reader = sand_has_argument (r, ARG_SEAT)
                             ? sand_game_lookup_seat (r->game, sand_argument_text (r, ARG_SEAT))
                             : NULL;
  SandValue *readers = sand_has_argument (r, ARG_AUDIENCE) ? sand_argument (r, ARG_AUDIENCE) : NULL;
  SandAudience audience =
    author != NULL && writer == NULL ? sand_side_get_audience (author) : SAND_UMPIRE_ONLY;

  if (reader != NULL && !has_comrades (r->game, reader))
    audience |= sand_side_get_audience (reader->side);
  confide_to_seats (r, writer, reader, readers);
  sand_confide (r, readers != NULL ? audience | sand_sides_get_audience (r->game, readers) : audience);
  if (writer != NULL)
    sand_headline (r, N_ ("Note from {side}: {text}"), writer->name, sand_argument_text (r, ARG_TEXT));
  else if (author != NULL)
    sand_headline (r, N_ ("Note from {side}: {text}"), author, sand_argument_text (r, ARG_TEXT));
  else
    sand_headline (r, N_ ("Note: {text}"), sand_argument_text (r, ARG_TEXT));
}

static void
roll (SandResolution *r)
{
  g_autoptr (GError) error = NULL;
  SandSide *author = get_author (r);
  SandDice dice;
  int result;

  if (!sand_dice_parse (sand_argument_text (r, ARG_DICE), &dice, &error))
    {
      sand_resolution_fail (r, g_strdup (error->message));
      return;
    }

  if (sand_argument_boolean (r, ARG_SECRET))
    sand_confide (r, author != NULL ? sand_side_get_audience (author) : SAND_UMPIRE_ONLY);
  result = sand_roll_favouring (r, author != NULL ? SAND_FAVOURS_NOBODY : SAND_FAVOURS_ROLLER, author, NULL,
                                author != NULL ? N_ ("Free roll") : N_ ("Umpire’s roll"), &dice);
  sand_outcome_int (r, result);
  if (author != NULL)
    sand_headline (r, N_ ("Free roll for {side}, {dice}: {result}"), author, sand_argument_text (r, ARG_DICE),
                   result);
  else
    sand_headline (r, N_ ("The umpire rolls {dice}: {result}"), sand_argument_text (r, ARG_DICE), result);
}

static void
check_roll_again (SandResolution *r, SandPiece *piece)
{
  SandStep *last = sand_history_get_last (sand_game_get_history (r->game));

  if (last == NULL || !sand_step_has_rolls (last))
    sand_refuse (r, N_ ("The last step rolled no dice."));
}

/* Taking a step again means setting the last one aside, which no rule can do; a request does it in place of
 * this. */
static void
roll_again (SandResolution *r)
{
  sand_refuse (r, N_ ("The last step cannot be taken again here."));
}

static void
check_end (SandResolution *r, SandPiece *piece)
{
  sand_require (r, !sand_get_boolean (r->game, KEY_OVER), NULL, N_ ("The game is over."));
}

static void
end (SandResolution *r)
{
  sand_set_boolean (r, r->game, KEY_OVER, TRUE);
  sand_headline (r, N_ ("The umpire ends the game"));
}

static const SandProperty reader_item = { .type = SAND_VALUE_SIDE, .flags = SAND_OR_SEAT };

static const SandArgument note_arguments[] = {
  { .property = { "text", N_ ("Note"), .type = SAND_VALUE_TEXT, .flags = SAND_REQUIRED | SAND_PROSE } },
  { .property = { "audience", N_ ("Shown To"),
                  N_ ("The sides or seats that may read it, besides the umpire."), .type = SAND_VALUE_LIST,
                  .item = &reader_item } },
  { .property = { "seat", N_ ("For One Seat"), N_ ("A player who may read it, and not the rest of his side."),
                  .type = SAND_VALUE_SIDE, .flags = SAND_OR_SEAT } },
  { { "side", N_ ("Side"), N_ ("The side that makes it, if the umpire does not."), .type = SAND_VALUE_SIDE },
    .asked = TRUE },
  { .property = { 0 } },
};

static const SandArgument roll_arguments[] = {
  { .property = { "dice", N_ ("Dice"),
                  N_ ("Such as 2d6+1, d8+d6, 10d6>=4, 2d6 keep highest or d6 exploding."),
                  .type = SAND_VALUE_TEXT, .flags = SAND_REQUIRED } },
  { .property = { "secret", N_ ("In Secret"), .type = SAND_VALUE_BOOLEAN, .initial = "false" } },
  { { "side", N_ ("Side"), N_ ("The side that makes it, if the umpire does not."), .type = SAND_VALUE_SIDE },
    .asked = TRUE },
  { .property = { 0 } },
};

static const SandAction roll_again_action = { "roll-again",
                                              N_ ("Roll Again"),
                                              N_ ("Takes the last step again with fresh dice, as a ruling."),
                                              .flags = SAND_ACTION_UMPIRE | SAND_ACTION_OCCASIONAL
                                                       | SAND_ACTION_REPEATS,
                                              .check = check_roll_again,
                                              .run = roll_again };

static const SandAction actions[] = {
  { "note", N_ ("Make a Note"), N_ ("Writes a line in the history."),
    .flags = SAND_ACTION_UMPIRE | SAND_ACTION_OCCASIONAL, .arguments = note_arguments, .run = note,
    .taker = SAND_TAKER_ANY_PLAYER },
  { "roll", N_ ("Roll Dice"), N_ ("Rolls any dice, outside the rules."),
    .flags = SAND_ACTION_UMPIRE | SAND_ACTION_OCCASIONAL, .arguments = roll_arguments, .run = roll,
    .taker = SAND_TAKER_ANY_PLAYER },
  { "end", N_ ("End the Game"), N_ ("Stops play and gives the result."),
    .flags = SAND_ACTION_UMPIRE | SAND_ACTION_OCCASIONAL, .check = check_end, .run = end },
};

SandRules *
sand_rules_new (const SandRulebook *book)
{
  SandRules *rules = sand_rules_new_empty (book);

  sand_edits_define (rules);
  sand_placement_define (rules);
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    sand_rules_add_action (rules, &actions[i]);
  sand_rules_add_action (rules, &roll_again_action);
  sand_seat_actions_define (rules);
  sand_events_define (rules);

  if (book->define != NULL)
    book->define (rules);
  return rules;
}
