/* The umpire's changes to the seats.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-seat-actions.h"

#include "sand-engine-private.h"
#include "sand-seating.h"

/* NULL, with a refusal, if there is none. */
static const SandSeat *
read_seat (SandResolution *r)
{
  const char *id = sand_argument_text (r, ARG_SEAT);
  const SandSeat *seat = sand_game_lookup_seat (r->game, id);
  GPtrArray *seats = sand_game_get_seats (r->game);
  g_autoptr (GPtrArray) ids = g_ptr_array_new ();
  g_autofree char *suggestion = NULL;

  if (seat != NULL || id == NULL)
    return seat;

  for (guint i = 0; i < seats->len; i++)
    g_ptr_array_add (ids, (gpointer) ((SandSeat *) seats->pdata[i])->id);
  suggestion = sand_word_suggest (id, ids);
  sand_refuse (r, N_ ("There is no seat “{id}”. {suggestion}"), id, suggestion);
  return NULL;
}

/* Only those who know of a player's figure know of its seat. */
static void
confide_seat (SandResolution *r, const SandSeat *seat, SandAudience audience)
{
  sand_confide (r, audience & (seat->piece != NULL ? sand_get_audience (seat->piece) : SAND_EVERYONE));
}

static void
add_seat (SandResolution *r)
{
  const char *name = sand_argument_text (r, ARG_NAME);
  SandSide *side = sand_argument_side (r, ARG_SIDE);
  SandValue *seating = sand_game_get_seating (r->game);
  g_autofree char *id = sand_has_argument (r, ARG_ID) ? g_strdup (sand_argument_text (r, ARG_ID))
                                                      : sand_game_dup_free_seat_id (r->game, name);

  if (sand_seat_id_is_reserved (r->game, id))
    sand_refuse (
      r, N_ ("A new seat cannot have the id “{id}”, which is kept for a side, the table or the umpire."), id);
  else if (sand_game_lookup_seat (r->game, id) != NULL)
    sand_refuse (r, N_ ("Another seat already has the id “{id}”."), id);
  else if (sand_value_get_length (seating) >= SAND_MAX_SEATS)
    sand_refuse (r, N_ ("The limit for one game is {limit} seats."), SAND_MAX_SEATS);
  else
    sand_step_store_seating (r->step, r->game, sand_seating_add (seating, id, name, side));

  sand_headline (r, N_ ("{seat} takes a seat with {side}"), name, side);
}

static void
rename_seat (SandResolution *r)
{
  const SandSeat *seat = read_seat (r);
  const char *name = sand_argument_text (r, ARG_NAME);

  if (seat == NULL)
    return;

  confide_seat (r, seat, SAND_EVERYONE);
  sand_headline (r, N_ ("The seat {seat} is renamed {name}"), seat->name, name);
  sand_step_store_seating (r->step, r->game,
                           sand_seating_rename (sand_game_get_seating (r->game), seat, name));
}

static void
remove_seat (SandResolution *r)
{
  const SandSeat *seat = read_seat (r);
  SandValue *seating = seat != NULL ? sand_seating_remove (sand_game_get_seating (r->game), seat) : NULL;

  if (seat == NULL)
    return;

  confide_seat (r, seat, SAND_EVERYONE);
  sand_headline (r, N_ ("The seat {seat} is given up"), seat->name);
  if (seating != NULL)
    sand_step_store_seating (r->step, r->game, seating);
  else
    sand_refuse (r, N_ ("{seat} cannot be removed. Hand what it commands to another seat."), seat->name);
}

/* Says that @seat has @what, to @audience. The headline is for all who have been told of anything. */
static void
report_handing (SandResolution *r,
                const SandSeat *seat,
                const char *what,
                SandAudience audience,
                SandAudience *told)
{
  confide_seat (r, seat, audience);
  if (sand_value_get_length (sand_request_get (r->request, ARG_GROUPS))
        + sand_value_get_length (sand_request_get (r->request, ARG_PIECES))
      == 1)
    {
      sand_headline (r, N_ ("{seat} takes command of {what}"), seat->name, what);
      return;
    }

  sand_explain (r, NULL, N_ ("{seat} takes command of {what}"), seat->name, what);
  confide_seat (r, seat, *told |= audience);
  sand_headline (r, N_ ("{seat} has a new command"), seat->name);
}

static void
refuse_group (SandResolution *r, const SandSeat *seat, const char *group, GHashTable *formations)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  g_autofree char *suggestion = NULL;
  GHashTableIter iter;
  GPtrArray *members;

  g_hash_table_iter_init (&iter, formations);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &members))
    if (sand_piece_get_side (members->pdata[0]) == seat->side)
      g_ptr_array_add (names, (gpointer) sand_get_text (members->pdata[0], KEY_GROUP));

  suggestion = sand_word_suggest (group, names);
  sand_refuse (r, N_ ("{side} has no formation “{group}”. {suggestion}"), seat->side, group, suggestion);
}

static void
hand_groups (SandResolution *r, const SandSeat *seat, SandAudience *told)
{
  g_autoptr (GHashTable) formations = sand_game_dup_formations (r->game);
  SandValue *groups = sand_argument (r, ARG_GROUPS);

  for (guint i = 0; i < sand_value_get_length (groups); i++)
    {
      const char *group = sand_value_get_text (sand_value_get_item (groups, i));
      g_autofree char *key = sand_formation_dup_key (sand_get_id (seat->side), group);
      GPtrArray *members = g_hash_table_lookup (formations, key);
      SandAudience audience = SAND_UMPIRE_ONLY;

      if (members == NULL)
        {
          refuse_group (r, seat, group, formations);
          return;
        }

      for (guint j = 0; j < members->len; j++)
        audience |= sand_get_audience (members->pdata[j]);
      report_handing (r, seat, group, audience, told);
    }

  sand_step_store_seating (r->step, r->game,
                           sand_seating_hand_groups (sand_game_get_seating (r->game), seat, groups));
}

static void
hand_pieces (SandResolution *r, const SandSeat *seat, SandAudience *told)
{
  g_autoptr (GPtrArray) pieces = sand_argument_dup_pieces (r, ARG_PIECES);

  for (guint i = 0; i < pieces->len; i++)
    {
      SandPiece *piece = pieces->pdata[i];

      if (sand_piece_get_side (piece) != seat->side)
        sand_refuse (r, N_ ("{piece} does not belong to {side}, which {seat} plays for."), piece, seat->side,
                     seat->name);
      report_handing (r, seat, sand_get_name (piece), sand_get_audience (piece), told);
    }

  sand_step_store_seating (r->step, r->game,
                           sand_seating_hand_pieces (sand_game_get_seating (r->game), seat, pieces));
}

static void
hand_to_seat (SandResolution *r)
{
  const SandSeat *seat = read_seat (r);
  gboolean has_groups = sand_value_get_length (sand_request_get (r->request, ARG_GROUPS)) > 0;
  gboolean has_pieces = sand_value_get_length (sand_request_get (r->request, ARG_PIECES)) > 0;
  SandAudience told = SAND_UMPIRE_ONLY;

  if (seat == NULL)
    return;

  if (has_groups)
    hand_groups (r, seat, &told);
  if (has_pieces)
    hand_pieces (r, seat, &told);
  if (!has_groups && !has_pieces)
    sand_refuse (r, N_ ("Say what to hand over, as “groups” or “pieces”."));
}

#define SEAT_ARGUMENT                                                                                        \
  {                                                                                                          \
    .property = { "seat", N_ ("Seat"), .type = SAND_VALUE_ID, .flags = SAND_REQUIRED }                       \
  }

static const SandArgument add_arguments[] = {
  { .property = { "name", N_ ("Name"), .type = SAND_VALUE_TEXT, .flags = SAND_REQUIRED } },
  { .property = { "side", N_ ("Side"), .type = SAND_VALUE_SIDE, .flags = SAND_REQUIRED } },
  { .property = { "id", N_ ("Id"), N_ ("A word by which scripts refer to it."), .type = SAND_VALUE_ID } },
  { .property = { 0 } },
};

static const SandArgument rename_arguments[] = {
  SEAT_ARGUMENT,
  { .property = { "name", N_ ("Name"), .type = SAND_VALUE_TEXT, .flags = SAND_REQUIRED } },
  { .property = { 0 } },
};

static const SandArgument remove_arguments[] = {
  SEAT_ARGUMENT,
  { .property = { 0 } },
};

static const SandArgument hand_arguments[] = {
  SEAT_ARGUMENT,
  { .property = { "groups", N_ ("Formations"), .type = SAND_VALUE_LIST, .item = &sand_text_item } },
  { .property = { "pieces", N_ ("Pieces"), .type = SAND_VALUE_LIST, .item = &sand_piece_item } },
  { .property = { 0 } },
};

const SandAction sand_add_seat_action = { "add-seat",
                                          N_ ("Add a Seat"),
                                          N_ ("Makes room for another player."),
                                          .flags = SAND_ACTION_UMPIRE | SAND_ACTION_OCCASIONAL,
                                          .arguments = add_arguments,
                                          .run = add_seat };

const SandAction sand_rename_seat_action = { "rename-seat",
                                             N_ ("Rename a Seat"),
                                             N_ ("Calls a seat by another name, such as its player’s."),
                                             .flags = SAND_ACTION_UMPIRE | SAND_ACTION_OCCASIONAL,
                                             .arguments = rename_arguments,
                                             .run = rename_seat };

const SandAction sand_remove_seat_action = { "remove-seat",
                                             N_ ("Remove a Seat"),
                                             N_ ("Leaves what it commanded to its side."),
                                             .flags = SAND_ACTION_UMPIRE | SAND_ACTION_OCCASIONAL,
                                             .arguments = remove_arguments,
                                             .run = remove_seat };

const SandAction sand_hand_to_seat_action = { "hand-to-seat",
                                              N_ ("Hand to a Seat"),
                                              N_ ("Gives a seat formations or pieces of its side."),
                                              .flags = SAND_ACTION_UMPIRE | SAND_ACTION_OCCASIONAL,
                                              .arguments = hand_arguments,
                                              .run = hand_to_seat };

static const SandAction *const all[] = { &sand_add_seat_action, &sand_rename_seat_action,
                                         &sand_remove_seat_action, &sand_hand_to_seat_action };

void
sand_seat_actions_define (SandRules *rules)
{
  for (gsize i = 0; i < G_N_ELEMENTS (all); i++)
    sand_rules_add_action (rules, all[i]);
}

gboolean
sand_action_changes_seats (const SandAction *action)
{
  for (gsize i = 0; i < G_N_ELEMENTS (all); i++)
    if (action == all[i])
      return TRUE;

  return FALSE;
}
