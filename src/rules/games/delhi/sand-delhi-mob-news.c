/* What the mob phase tells the table: what has come to light, and which counters to move where (D13, D16).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-delhi-private.h"

/* The counters that one line tells of, and one hand pushes along. */
#define MOST_TOGETHER 4

/* D13: no cause is given. */
static void
show_wounds (SandResolution *r, SandPiece *officer)
{
  int seemed = sand_get_seeming_int (officer, KEY_WOUNDS), wounds = sand_get_int (officer, KEY_WOUNDS);

  if (!sand_let_show (r, officer, KEY_WOUNDS))
    return;

  if (wounds > seemed)
    sand_announce_as (
      r, SAND_WEIGHT_EVENT, "D13 R",
      NP_ ("{piece} has been hurt, and now has {n} wound", "{piece} has been hurt, and now has {n} wounds"),
      officer, wounds);
  else
    sand_announce (r, "D13 R",
                   NP_ ("{piece} is better than he looked, with {n} wound",
                        "{piece} is better than he looked, with {n} wounds"),
                   officer, wounds);
}

static void
show_person (SandResolution *r, SandPiece *person)
{
  SandPiece *officer = sand_piece_get_carrier (person);

  if (sand_is_masked (person, KEY_STATUS) && !delhi_is_in_play (person))
    sand_announce_as (r, SAND_WEIGHT_LOSS, "D13 R", N_ ("{piece} is found dead"), person);
  else if (sand_is_masked (person, KEY_WITH) && officer != NULL)
    sand_announce (r, "D13 R", N_ ("{target} follows {piece}"), person, officer);
  else if (sand_is_masked (person, KEY_WITH))
    sand_announce_as (r, SAND_WEIGHT_SETBACK, "D13 R", N_ ("{piece} has been left behind"), person);
}

static void
show_mob (SandResolution *r, SandPiece *mob)
{
  if (!delhi_is_in_play (mob))
    sand_announce_as (r, SAND_WEIGHT_LOSS, "D13 R", N_ ("Nobody is left of {piece}"), mob);
  else if (sand_is_masked (mob, KEY_FIGURES))
    sand_announce_as (r, SAND_WEIGHT_SETBACK, "D13 R",
                      NP_ ("{piece}: down to {n} figure", "{piece}: down to {n} figures"), mob,
                      sand_get_int (mob, KEY_FIGURES));
}

static void
show_all (SandResolution *r, const SandKindKey *kind, void (*tell) (SandResolution *r, SandPiece *piece))
{
  GPtrArray *pieces = sand_game_get_pieces_of_kind (sand_resolution_get_game (r), kind);

  for (guint i = 0; i < pieces->len; i++)
    if (sand_has_semblances (pieces->pdata[i]))
      {
        tell (r, pieces->pdata[i]);
        sand_let_all_show (r, pieces->pdata[i]);
      }
}

void
delhi_bring_to_light (SandResolution *r)
{
  g_autoptr (GPtrArray) officers = delhi_dup_in_play (sand_resolution_get_game (r), KIND_OFFICER);

  for (guint i = 0; i < officers->len; i++)
    show_wounds (r, officers->pdata[i]);
  show_all (r, KIND_TOWNSPERSON, show_person);
  show_all (r, KIND_MOB, show_mob);
  sand_settle (r);
}

static gboolean
is_far_off (SandPiece *mob, SandCell square, GPtrArray *officers)
{
  return delhi_measure_to_nearest (officers, square) > delhi_mob_figure (mob, COLUMN_MOVED_WITHIN);
}

static void
bring_up (SandResolution *r, SandPiece *mob, SandCell square)
{
  g_autofree char *to = sand_dup_cell_reference (mob, square);

  sand_set (r, mob, KEY_LAGGING, NULL);
  sand_announce (r, "D16 S", N_ ("{piece}: now at {square}"), mob, to);
}

void
delhi_bring_up_mobs (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);
  GPtrArray *mobs = sand_game_get_pieces_of_kind (game, KIND_MOB);
  g_autoptr (GPtrArray) officers = delhi_dup_in_play (game, KIND_OFFICER);
  SandCell square;

  for (guint i = 0; i < mobs->len; i++)
    if (sand_get_boolean (mobs->pdata[i], KEY_LAGGING) && delhi_stands_at (mobs->pdata[i], NULL, &square)
        && !is_far_off (mobs->pdata[i], square, officers))
      bring_up (r, mobs->pdata[i], square);
}

static gboolean
has_moved (SandResolution *r, SandPiece *mob)
{
  return sand_has_changed (r, mob, KEY_AT) && sand_get_earlier (r, mob, KEY_AT) != NULL;
}

static SandCell
find_start (SandResolution *r, SandPiece *mob)
{
  return sand_find_cell (mob, sand_value_get_point (sand_get_earlier (r, mob, KEY_AT)));
}

static void
tell_move (SandResolution *r, GPtrArray *block, const char *to, const DelhiLure *lure)
{
  SandPiece **mobs = (SandPiece **) block->pdata, *mob = mobs[0];
  g_autofree char *from = sand_dup_cell_reference (mob, find_start (r, mob));
  SandAudience audience;

  if (block->len == 2)
    sand_announce (r, "D16 R", N_ ("{piece}: {from} → {to}, and {second} the same way"), mob, from, to,
                   mobs[1]);
  else if (block->len == 3)
    sand_announce (r, "D16 R", N_ ("{piece}: {from} → {to}, and {second} and {third} the same way"), mob,
                   from, to, mobs[1], mobs[2]);
  else if (block->len == 4)
    sand_announce (r, "D16 R", N_ ("{piece}: {from} → {to}, and {second}, {third} and {fourth} the same way"),
                   mob, from, to, mobs[1], mobs[2], mobs[3]);
  else if (lure != NULL && lure->briton != NULL)
    sand_announce (r, "D16 R", N_ ("{piece}: {from} → {to}, towards {target}"), mob, from, to, lure->briton);
  else if (lure != NULL && !lure->secret)
    sand_announce (r, "D16 R", N_ ("{piece}: {from} → {to}, towards a noise"), mob, from, to);
  else
    sand_announce (r, "D16 R", N_ ("{piece}: {from} → {to}"), mob, from, to);

  audience = sand_confide (r, SAND_UMPIRE_ONLY);
  if (lure != NULL && lure->secret)
    sand_explain (r, "D16 R", N_ ("It goes towards a noise that was made in secret"));
  sand_confide (r, audience);
}

/* D16: FALSE if it is new or has moved, and the table is left as it is. */
static gboolean
tell_of (SandResolution *r, GPtrArray *block, GPtrArray *officers, const DelhiLure *lure)
{
  SandPiece *mob = block->pdata[0];
  gboolean is_new = sand_get_earlier (r, mob, KEY_AT) == NULL, moved = sand_has_changed (r, mob, KEY_AT);
  g_autofree char *to = NULL;
  SandCell square;

  sand_get_cell (mob, &square);
  if (is_far_off (mob, square, officers))
    {
      if (moved)
        sand_set_boolean (r, mob, KEY_LAGGING, TRUE);
      return !moved;
    }

  to = moved ? sand_dup_cell_reference (mob, square) : NULL;
  if (sand_get_boolean (mob, KEY_LAGGING))
    bring_up (r, mob, square);
  else if (is_new)
    sand_announce (r, "D15 T", N_ ("{piece}: new, at {square}"), mob, to);
  else if (moved)
    tell_move (r, block, to, lure);
  return TRUE;
}

static gboolean
has_left (SandResolution *r, SandPiece *mob, SandCell square)
{
  return has_moved (r, mob) && sand_cell_equal (find_start (r, mob), square);
}

/* Moves a mob from @waiting to @ordered, after those that make room for it. */
static void
put_in_table_order (SandResolution *r, GPtrArray *waiting, guint index, GPtrArray *ordered)
{
  SandPiece *mob = g_ptr_array_steal_index (waiting, index);
  SandCell square;

  sand_get_cell (mob, &square);
  for (guint i = 0; i < waiting->len;)
    if (has_left (r, waiting->pdata[i], square))
      {
        put_in_table_order (r, waiting, i, ordered);
        i = 0;
      }
    else
      i++;
  g_ptr_array_add (ordered, mob);
}

/* By their squares, except that no counter is put where another has yet to be lifted. */
static GPtrArray *
dup_mobs_in_table_order (SandResolution *r)
{
  g_autoptr (GPtrArray) waiting = delhi_dup_mobs_by_square (sand_resolution_get_game (r));
  GPtrArray *ordered = g_ptr_array_new ();

  while (waiting->len > 0)
    put_in_table_order (r, waiting, 0, ordered);
  return ordered;
}

/* Whether its counter lies where it began, for all to see, and must be moved now. */
static gboolean
can_be_pushed (SandResolution *r, SandPiece *mob, GPtrArray *officers, SandCell *end)
{
  return has_moved (r, mob) && !sand_get_boolean (mob, KEY_LAGGING) && sand_is_known_to_all (mob)
         && sand_get_cell (mob, end) && !is_far_off (mob, *end, officers);
}

/* It began beside one of the @block, goes as that does, and lands on nobody who is still @waiting. */
static gboolean
goes_with (SandResolution *r, SandPiece *mob, GPtrArray *block, GPtrArray *waiting, GPtrArray *officers)
{
  gboolean alike = FALSE;
  SandCell end, other_end;

  if (!can_be_pushed (r, mob, officers, &end))
    return FALSE;

  for (guint i = 0; i < block->len && !alike; i++)
    if (can_be_pushed (r, block->pdata[i], officers, &other_end))
      {
        SandCell start = find_start (r, mob), other_start = find_start (r, block->pdata[i]);

        alike = sand_cell_distance (start, other_start) <= 1 && end.x - start.x == other_end.x - other_start.x
                && end.y - start.y == other_end.y - other_start.y;
      }
  for (guint i = 0; i < waiting->len && alike; i++)
    alike = !has_left (r, waiting->pdata[i], end);
  return alike;
}

/* Takes the first that is @waiting, and those that can be pushed along with it. */
static GPtrArray *
take_block (SandResolution *r, GPtrArray *waiting, GPtrArray *officers)
{
  GPtrArray *block = g_ptr_array_new ();
  SandCell end;

  g_ptr_array_add (block, g_ptr_array_steal_index (waiting, 0));
  if (!can_be_pushed (r, block->pdata[0], officers, &end))
    return block;

  for (guint i = 0; i < waiting->len && block->len < MOST_TOGETHER;)
    if (goes_with (r, waiting->pdata[i], block, waiting, officers))
      {
        g_ptr_array_add (block, g_ptr_array_steal_index (waiting, i));
        i = 0;
      }
    else
      i++;
  return block;
}

void
delhi_tell_face_up (SandResolution *r, SandPiece *mob)
{
  sand_announce (r, "D17 T",
                 sand_get_boolean (mob, KEY_MUTINEERS)
                   ? NP_ ("{piece}, face up: {n} mutineer", "{piece}, face up: {n} mutineers")
                   : NP_ ("{piece}, face up: {n} rioter", "{piece}, face up: {n} rioters"),
                 mob, sand_get_int (mob, KEY_FIGURES));
}

void
delhi_tell_attack (SandResolution *r, SandPiece *mob, SandPiece *target, gboolean fired, DelhiOutcome outcome)
{
  sand_announce (r, fired ? "D18 S" : "D18 T",
                 fired ? N_ ("Volley from {piece} at {target}: {outcome}")
                       : N_ ("Attack by {piece} on {target}: {outcome}"),
                 mob, target, &delhi_outcomes[outcome]);
}

/* Tells of any attack in the go of @mob, and drops that from @goes. */
static void
finish_go (SandResolution *r, SandPiece *mob, GHashTable *goes)
{
  const DelhiMobGo *go = g_hash_table_lookup (goes, mob);

  if (go != NULL && go->victim != NULL)
    delhi_tell_attack (r, mob, go->victim, go->fired, go->outcome);
  g_hash_table_remove (goes, mob);
}

void
delhi_tell_goes (SandResolution *r, GHashTable *goes)
{
  SandGame *game = sand_resolution_get_game (r);
  g_autoptr (GPtrArray) officers = delhi_dup_in_play (game, KIND_OFFICER);
  g_autoptr (GPtrArray) waiting = dup_mobs_in_table_order (r);
  GPtrArray *all = sand_game_get_pieces_of_kind (game, KIND_MOB);
  int left = 0;

  while (waiting->len > 0 && !sand_get_boolean (game, KEY_OVER))
    {
      g_autoptr (GPtrArray) block = take_block (r, waiting, officers);
      const DelhiMobGo *go = g_hash_table_lookup (goes, block->pdata[0]);

      if (!tell_of (r, block, officers, go != NULL && go->advanced ? &go->lure : NULL))
        left += sand_is_known_to_all (block->pdata[0]);
      for (guint i = 0; i < block->len; i++)
        {
          SandPiece *mob = block->pdata[i];

          if (!delhi_is_blind (mob) && sand_has_changed (r, mob, KEY_REVEALED))
            delhi_tell_face_up (r, mob);
          finish_go (r, mob, goes);
        }
    }

  /* Those that have since been blown up, and all of them once there is no need to move any. */
  for (guint i = 0; i < all->len; i++)
    finish_go (r, all->pdata[i], goes);

  if (left > 0)
    sand_announce (r, "D16 S",
                   NP_ ("{n} mob far from the officers need not be moved yet",
                        "{n} mobs far from the officers need not be moved yet"),
                   left);
}
