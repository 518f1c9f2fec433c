/* The sentries' rounds (P6).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-prison-private.h"

static const SandChoice ends[] = {
  { "top", N_ ("Top") }, { "right", N_ ("Right") }, { "bottom", N_ ("Bottom") }, { "left", N_ ("Left") }, {},
};

static const SandProperty game_properties[] = {
  { "cult-end", N_ ("The Cult’s End of the Map"), N_ ("Sentries walk towards this edge, or away from it."),
    SAND_VALUE_CHOICE, .flags = SAND_PUBLIC | SAND_MINOR, .initial = "left", .choices = ends },
  { "sentries-moved", N_ ("Sentries Have Moved"), .type = SAND_VALUE_BOOLEAN,
    .flags = SAND_PUBLIC | SAND_INTERNAL, .initial = "false" },
  {},
};

/* What the dice tell one sentry to do. */
typedef struct
{
  SandPiece *sentry;
  gboolean walks_towards, faces_towards; /* the cult's end */
  int squares;
  int lead; /* how far along his way he starts */
} Orders;

/* The wing as the sentries walk it. With no grid, it has only @r. */
typedef struct
{
  SandResolution *r;
  SandGrid *grid;
  SandGrid *bare;    /* with its doors, and nobody in the way */
  GHashTable *doors; /* by square */
  GPtrArray *cult;
  GPtrArray *screened; /* the staff who would see one of the cult if a fighter stepped aside */
} Rounds;

static gboolean
is_sentry (SandPiece *fighter)
{
  return sand_get_boolean (fighter, KEY_SENTRY) && prison_get_status (fighter) == PRISON_OK
         && prison_get_camp (fighter) == PRISON_STAFF;
}

static double
get_bearing (SandPiece *sentry, gboolean towards)
{
  return 90 * sand_get_choice (sand_get_game (sentry), KEY_CULT_END) + (towards ? 0 : 180);
}

static void
note_if_screened (Rounds *rounds, SandPiece *watcher)
{
  for (guint i = 0; i < rounds->cult->len; i++)
    if (prison_sees (rounds->bare, watcher, rounds->cult->pdata[i]))
      {
        g_ptr_array_add (rounds->screened, watcher);
        return;
      }
}

/* A sentry's step changes only what he sees, and what is seen by those that he stood in front of. */
static void
look (Rounds *rounds, SandPiece *sentry)
{
  gboolean seen = prison_has_alarm (sentry) || prison_watch (rounds->r, rounds->grid, sentry, rounds->cult);

  for (guint i = 0; !seen && i < rounds->screened->len; i++)
    seen = prison_watch (rounds->r, rounds->grid, rounds->screened->pdata[i], rounds->cult);
}

static void
turn (Rounds *rounds, SandPiece *sentry, gboolean towards)
{
  sand_set_number (rounds->r, sentry, KEY_FACING, get_bearing (sentry, towards));
  if (rounds->grid != NULL)
    look (rounds, sentry);
}

/* P17 */
static gboolean
is_in_melee (Rounds *rounds, SandCell square)
{
  SandCell other;

  for (guint i = 0; i < rounds->cult->len; i++)
    if (prison_get_status (rounds->cult->pdata[i]) < PRISON_DOWN
        && sand_get_cell (rounds->cult->pdata[i], &other) && sand_grid_touches (rounds->bare, square, other))
      return TRUE;

  return FALSE;
}

/* Not on someone who is lying in it. */
static void
shut_behind (Rounds *rounds, SandCell square)
{
  SandPiece *door = g_hash_table_lookup (rounds->doors, sand_cell_to_key (square));

  if (door == NULL || !sand_get_boolean (door, KEY_OPEN) || !sand_grid_is_free (rounds->grid, square))
    return;

  sand_set_boolean (rounds->r, door, KEY_OPEN, FALSE);
  sand_grid_mark (rounds->grid, square, SAND_GRID_SCREEN | SAND_GRID_TAKEN);
  sand_announce (rounds->r, "P6 T", N_ ("{door} shuts behind a sentry"), door);
}

/* Straight along his corridor, until something stops him or he sees someone. Gives the squares walked. */
static int
pace (Rounds *rounds, const Orders *orders, SandCell from)
{
  SandPiece *sentry = orders->sentry;
  double bearing = get_bearing (sentry, orders->walks_towards);
  SandCell square = from, last = from;
  int walked = 0;

  if (is_in_melee (rounds, from))
    {
      sand_announce (rounds->r, "P17 S", N_ ("{piece} is next to an enemy, and cannot walk away"), sentry);
      return 0;
    }

  sand_grid_unmark (rounds->grid, from,
                    SAND_GRID_BODY
                      | (sand_grid_get (rounds->bare, from) & SAND_GRID_SCREEN ? 0 : SAND_GRID_SCREEN));
  sand_set_number (rounds->r, sentry, KEY_FACING, bearing);
  prison_watch (rounds->r, rounds->grid, sentry, rounds->cult);
  for (int i = 1; i <= orders->squares && !prison_has_alarm (sentry) && !is_in_melee (rounds, square); i++)
    {
      gboolean screened;

      square = sand_cell_step (square, bearing);
      if (sand_grid_get (rounds->grid, square) & (SAND_GRID_WALL | SAND_GRID_BODY))
        break;

      for (; sand_grid_is_free (rounds->grid, square) && walked < i; walked++)
        {
          shut_behind (rounds, last);
          last = sand_cell_step (last, bearing);
        }
      sand_set_cell (rounds->r, sentry, square);
      screened = (sand_grid_get (rounds->grid, square) & SAND_GRID_SCREEN) != 0;
      sand_grid_mark (rounds->grid, square, SAND_GRID_SCREEN);
      look (rounds, sentry);
      sand_grid_unmark (rounds->grid, square, screened ? 0 : SAND_GRID_SCREEN);
    }

  sand_set_cell (rounds->r, sentry, last);
  sand_grid_mark (rounds->grid, last, SAND_GRID_BODY | SAND_GRID_SCREEN);
  return walked;
}

static void
move_sentry (Rounds *rounds, const Orders *orders)
{
  SandResolution *r = rounds->r;
  SandPiece *sentry = orders->sentry;
  SandCell from = { 0 }, to;
  int walked =
    orders->squares > 0 && sand_get_cell (sentry, &from) ? pace (rounds, orders, from) : orders->squares;
  gboolean towards =
    prison_has_alarm (sentry) && orders->squares > 0 ? orders->walks_towards : orders->faces_towards;
  SandArg looking = sand_term (towards ? N_ ("facing the cult’s end") : N_ ("facing away"));

  turn (rounds, sentry, towards);
  if (rounds->grid != NULL)
    note_if_screened (rounds, sentry);

  if (walked == 0)
    sand_announce (r, "P6 T", N_ ("{piece} stands, {facing}"), sentry, looking);
  else if (sand_get_cell (sentry, &to))
    {
      g_autofree char *here = sand_dup_cell_reference (sentry, from),
                      *there = sand_dup_cell_reference (sentry, to);

      sand_announce (r, "P6 T", N_ ("{piece}: {from} → {to}, {facing}"), sentry, here, there, looking);
    }
  else if (orders->walks_towards)
    sand_announce (r, "P6 T",
                   NP_ ("{piece} walks {n} square towards the cult’s end and stops, {facing}",
                        "{piece} walks {n} squares towards the cult’s end and stops, {facing}"),
                   sentry, walked, looking);
  else
    sand_announce (r, "P6 T",
                   NP_ ("{piece} walks {n} square away from the cult’s end and stops, {facing}",
                        "{piece} walks {n} squares away from the cult’s end and stops, {facing}"),
                   sentry, walked, looking);
  sand_set_int (r, sentry, KEY_SQUARES_MOVED, walked);
}

static Orders
roll_orders (SandResolution *r, SandPiece *sentry)
{
  int way = sand_roll_sum (r, sentry, "P6 T", N_ ("1–2 towards the cult’s end, 3–4 away, 5–6 stands"), 1, 6);
  Orders orders = { sentry, .walks_towards = way <= 2 };
  SandCell square, ahead = sand_cell_step ((SandCell){ 0 }, get_bearing (sentry, way <= 2));

  orders.squares = way <= 4 ? sand_roll_sum (r, sentry, "P6 T", N_ ("Squares walked"), 1, 6) : 0;
  orders.faces_towards =
    sand_roll_sum (r, sentry, "P6 T", N_ ("1–3 faces the cult’s end, 4–6 away"), 1, 6) <= 3;
  sand_get_cell (sentry, &square);
  orders.lead = square.x * ahead.x + square.y * ahead.y;
  return orders;
}

/* Those who walk towards the cult's end go first, and of those who walk one way, the foremost. */
static int
compare_orders (gconstpointer first, gconstpointer second)
{
  const Orders *a = first, *b = second;

  if (a->walks_towards != b->walks_towards)
    return b->walks_towards - a->walks_towards;

  return a->lead != b->lead ? b->lead - a->lead : sand_compare_by_cell (a->sentry, b->sentry);
}

static void
grid_marks_wing (Rounds *rounds, SandPiece *sentry, GPtrArray *staff)
{
  GPtrArray *doors = sand_game_get_pieces_of_kind (sand_get_game (sentry), KIND_DOOR);
  SandCell square;

  rounds->grid = prison_grid_new (sentry, NULL, sentry);
  if (sand_get_cell (sentry, &square))
    sand_grid_mark (rounds->grid, square, SAND_GRID_BODY | SAND_GRID_SCREEN);

  rounds->bare = sand_grid_new_for (sentry);
  for (guint i = 0; i < doors->len; i++)
    if (sand_get_cell (doors->pdata[i], &square))
      {
        g_hash_table_insert (rounds->doors, sand_cell_to_key (square), doors->pdata[i]);
        if (!sand_get_boolean (doors->pdata[i], KEY_OPEN))
          sand_grid_mark (rounds->bare, square, SAND_GRID_SCREEN);
      }

  for (guint i = 0; i < staff->len; i++)
    note_if_screened (rounds, staff->pdata[i]);
}

gboolean
prison_sentries_are_due (SandGame *game)
{
  GPtrArray *fighters = prison_get_fighters (game);

  if (prison_has_alarm (game) || sand_get_boolean (game, KEY_SENTRIES_MOVED))
    return FALSE;

  for (guint i = 0; i < fighters->len; i++)
    if (is_sentry (fighters->pdata[i]))
      return TRUE;

  return FALSE;
}

static void
check_sentries (SandResolution *r, SandPiece *piece)
{
  SandGame *game = sand_resolution_get_game (r);

  if (sand_require (r, !prison_has_alarm (game), "P7 T",
                    N_ ("After the alarm, the sentries are ordinary fighters."))
      && prison_require_phase (r, PRISON_STAFF, PRISON_PHASE_MOVE))
    sand_require (r, prison_sentries_are_due (game), "P6 T", N_ ("No sentry is left to move this turn."));
}

/* All roll before any moves, so that the scenario's order decides only whose dice are asked for first. */
static void
move_sentries (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);
  g_autoptr (GPtrArray) staff = prison_dup_on_board (game, PRISON_STAFF);
  g_autoptr (GPtrArray) cult = prison_dup_on_board (game, PRISON_CULT);
  g_autoptr (GPtrArray) screened = g_ptr_array_new ();
  g_autoptr (GHashTable) doors = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) orders = g_array_new (FALSE, FALSE, sizeof (Orders));
  Rounds rounds = { r, .doors = doors, .cult = cult, .screened = screened };

  sand_set_boolean (r, game, KEY_SENTRIES_MOVED, TRUE);
  sand_headline (r, N_ ("The sentries walk their rounds"));
  for (guint i = 0; i < staff->len; i++)
    if (is_sentry (staff->pdata[i]))
      {
        Orders rolled = roll_orders (r, staff->pdata[i]);

        g_array_append_val (orders, rolled);
      }

  if (orders->len > 0 && sand_follows_grid (game))
    {
      g_array_sort (orders, compare_orders);
      grid_marks_wing (&rounds, g_array_index (orders, Orders, 0).sentry, staff);
    }
  for (guint i = 0; i < orders->len && !sand_has_changed (r, game, KEY_ALARM); i++)
    move_sentry (&rounds, &g_array_index (orders, Orders, i));

  g_clear_pointer (&rounds.grid, sand_grid_free);
  g_clear_pointer (&rounds.bare, sand_grid_free);
}

void
prison_add_sentries (SandRules *rules)
{
  static const SandAction action = { "sentries",
                                     N_ ("Move the Sentries"),
                                     N_ ("Roll every sentry’s walk and facing."),
                                     't',
                                     SAND_ACTION_BRISK,
                                     .check = check_sentries,
                                     .run = move_sentries };

  sand_rules_add_properties (rules, SAND_SCOPE_GAME, game_properties);
  sand_rules_add_action (rules, &action);
}
