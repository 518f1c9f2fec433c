/* Looking over a scenario's seats and numbers.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-seat-audit.h"

#include "sand-seating.h"

typedef struct
{
  SandGame *game;
  SandProblems *problems;
  GHashTable *formations;
  GHashTable *ids;
  GHashTable *holders; /* from a formation's members, or a piece, to the id of the seat that lists it */

  /* The seat in hand */
  const char *id;
  SandSide *side;
} Checker;

/* A list may be written as one item, or as words with commas. */
static SandNode *
locate_item (SandNode *list, guint index)
{
  return list != NULL && list->type == SAND_NODE_SEQUENCE ? sand_node_get_item (list, index) : list;
}

/* Takes @message. */
static void
report_unknown (Checker *self, SandNode *where, const char *word, GPtrArray *known, char *message)
{
  g_autoptr (SandNode) typed = sand_node_new_text (word);

  typed->line = where != NULL ? where->line : 0;
  typed->column = where != NULL ? where->column : 0;
  sand_problems_unknown (self->problems, typed, known, message);
}

static void
claim (Checker *self, gpointer command, const char *name, SandNode *where)
{
  const char *holder = g_hash_table_lookup (self->holders, command);

  if (holder != NULL)
    sand_problems_error (self->problems, where, _ ("“%s” is already listed under the seat “%s”."), name,
                         holder);
  else
    g_hash_table_insert (self->holders, command, (gpointer) self->id);
}

/* The ids of the side's pieces, or the names of its formations. */
static GPtrArray *
dup_known (Checker *self, gboolean groups)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *known = g_ptr_array_new ();

  for (guint i = 0;
       i < sand_game_get_n_pieces (self->game) && sand_problems_want_suggestions (self->problems); i++)
    {
      SandPiece *piece = sand_game_get_piece (self->game, i);
      gpointer word = (gpointer) (groups ? sand_get_text (piece, KEY_GROUP) : sand_get_id (piece));

      if (word != NULL && sand_piece_get_side (piece) == self->side && g_hash_table_add (seen, word))
        g_ptr_array_add (known, word);
    }

  return known;
}

static void
check_group (Checker *self, const char *group, SandNode *where)
{
  g_autofree char *key = sand_formation_dup_key (sand_get_id (self->side), group);
  GPtrArray *members = g_hash_table_lookup (self->formations, key);
  g_autoptr (GPtrArray) known = members == NULL ? dup_known (self, TRUE) : NULL;

  if (members != NULL)
    claim (self, members, group, where);
  else
    report_unknown (
      self, where, group, known,
      g_strdup_printf (_ ("The side “%s” has no group “%s”."), sand_get_id (self->side), group));
}

static void
check_piece (Checker *self, const char *text, SandNode *where)
{
  SandPiece *piece = sand_game_find_piece (self->game, text);
  g_autoptr (GPtrArray) known = piece == NULL ? dup_known (self, FALSE) : NULL;

  if (piece == NULL)
    report_unknown (self, where, text, known, g_strdup_printf (_ ("There is no piece “%s”."), text));
  else if (sand_piece_get_side (piece) != self->side)
    sand_problems_error (self->problems, where, _ ("“%s” is not on this seat’s side, “%s”."), text,
                         sand_get_id (self->side));
  else
    claim (self, piece, text, where);
}

static void
check_seat (Checker *self, const SandValue *record, SandNode *place)
{
  SandValue *groups = sand_value_get_field (record, FIELD_GROUPS);
  SandValue *pieces = sand_value_get_field (record, FIELD_PIECES);

  self->id = sand_value_get_text (sand_value_get_field (record, FIELD_ID));
  self->side =
    sand_game_lookup_side (self->game, sand_value_get_text (sand_value_get_field (record, FIELD_SIDE)));

  if (!g_hash_table_add (self->ids, (gpointer) self->id))
    sand_problems_error (self->problems, sand_node_lookup (place, "id"),
                         _ ("Another seat already has the id “%s”."), self->id);
  else if (sand_seat_id_is_reserved (self->game, self->id)
           && !g_str_equal (self->id, sand_get_id (self->side)))
    sand_problems_error (
      self->problems, sand_node_lookup (place, "id"),
      _ ("This seat cannot have the id “%s”, which is kept for another side, the table or the umpire."),
      self->id);

  for (guint i = 0; i < sand_value_get_length (groups); i++)
    check_group (self, sand_value_get_text (sand_value_get_item (groups, i)),
                 locate_item (sand_node_lookup (place, "groups"), i));
  for (guint i = 0; i < sand_value_get_length (pieces); i++)
    check_piece (self, sand_value_get_text (sand_value_get_item (pieces, i)),
                 locate_item (sand_node_lookup (place, "pieces"), i));
}

static void
check_seats (SandAudit *audit, SandGame *game)
{
  SandEntity *scenario = sand_game_get_entity (game, SAND_SCOPE_SCENARIO);
  SandNode *places = sand_node_lookup (sand_audit_get_place (audit, scenario), "seats");
  SandValue *seats = sand_get (scenario, KEY_SEATS);
  g_autoptr (GHashTable) formations = seats != NULL ? sand_game_dup_formations (game) : NULL;
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) holders = g_hash_table_new (NULL, NULL);
  Checker self = { game, sand_audit_get_problems (audit), formations, ids, .holders = holders };

  if (sand_value_get_length (seats) > SAND_MAX_SEATS)
    sand_problems_error (self.problems, places, _ ("The limit for one game is %d seats."), SAND_MAX_SEATS);
  else
    for (guint i = 0; i < sand_value_get_length (seats); i++)
      check_seat (&self, sand_value_get_item (seats, i), locate_item (places, i));
}

static gboolean
is_in_sight (SandPiece *piece, guint first_arrival)
{
  return piece != NULL && sand_piece_get_index (piece) < first_arrival && sand_is_known_to_all (piece);
}

/* The program leaves no such gap, but an author may. */
static void
check_gaps (SandAudit *audit, SandGame *game, guint first_arrival)
{
  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    {
      SandPiece *piece = sand_game_get_piece (game, i);
      int number = sand_piece_get_number (piece);

      if (number == 0 || is_in_sight (piece, first_arrival)
          || !is_in_sight (sand_game_lookup_number (game, number - 1), first_arrival)
          || !is_in_sight (sand_game_lookup_number (game, number + 1), first_arrival))
        continue;

      sand_warn (
        audit, i < first_arrival ? SAND_ENTITY (piece) : sand_game_get_entity (game, SAND_SCOPE_SCENARIO),
        sand_key_named (i < first_arrival ? sand_kind_get_number_property (sand_get_kind (piece))->name
                                          : "events"),
        NULL, N_ ("The gap at number {number} gives away {piece}. Leave its number out."), number, piece);
    }
}

void
sand_audit_seats (SandAudit *audit, SandGame *game, guint first_arrival)
{
  g_return_if_fail (SAND_IS_GAME (game));

  check_seats (audit, game);
  check_gaps (audit, game, first_arrival);
}
