/* Command and control, for one unit or as a sheet for the whole army (R5 to R8).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-rebellion-positions.h"
#include "sand-rebellion-private.h"

gboolean
rebellion_needs_control (SandPiece *piece)
{
  return rebellion_is_left_for_sheet (piece)
         && (sand_get_int (piece, KEY_DISORDER) > sand_get_int (piece, KEY_CE)
             || !rebellion_is (piece, REBELLION_OK));
}

/* R5, R8 */
static RebellionStatus
roll_control (SandResolution *r, SandPiece *unit)
{
  int ce = sand_get_int (unit, KEY_CE);
  int disorder = sand_get_int (unit, KEY_DISORDER);
  SandPiece *leader;
  int rating, need;

  if (ce >= disorder)
    return REBELLION_OK;
  if (rebellion_is (unit, REBELLION_BROKEN))
    return REBELLION_BROKEN;

  leader = rebellion_find_leader (unit, FALSE);
  rating = MAX (ce, leader != NULL ? sand_get_int (leader, KEY_LDR) : 0);
  sand_explain (r, "R5 T", N_ ("{piece}: a die + {rating} against {disorder} Ds"), unit, rating, disorder);
  need = disorder - rating;
  return sand_roll_favouring (r, SAND_FAVOURS_NOBODY, unit, "R5 T", N_ ("Control"),
                              &(SandDice){ SAND_DICE_TEST, 1, 6, need, .bonus = 0 })
             >= need
           ? REBELLION_EXCITED
           : REBELLION_RELUCTANT;
}

/* R7. Both sides check at once, so an enemy that has yet to check was in the melee too. */
static void
break_in_melee (SandResolution *r, SandPiece *unit)
{
  g_autoptr (GPtrArray) contacts = rebellion_dup_contacts (unit, NULL);

  for (guint i = 0; i < contacts->len; i++)
    if (rebellion_needs_control (contacts->pdata[i]))
      sand_set_boolean (r, contacts->pdata[i], KEY_WAS_IN_MELEE, TRUE);

  rebellion_break (r, unit, "R7 T");
}

static void
take_status (SandResolution *r, SandPiece *unit, RebellionStatus status)
{
  if (status == REBELLION_OK && !rebellion_is (unit, REBELLION_OK))
    sand_announce (r, rebellion_is (unit, REBELLION_BROKEN) ? "R8 S" : "R5 T",
                   N_ ("{piece} came back into hand"), unit);
  else if (status == REBELLION_EXCITED && rebellion_is (unit, status))
    sand_announce (r, "R6 T", N_ ("{piece} stayed excited"), unit);
  else if (status == REBELLION_RELUCTANT && rebellion_is (unit, status))
    sand_announce (r, "R7 T", N_ ("{piece} stayed reluctant"), unit);
  else if (status == REBELLION_RELUCTANT && sand_get_longest_range (unit, FALSE) == 0)
    sand_announce_as (r, SAND_WEIGHT_SETBACK, "R7 T", N_ ("{piece} became reluctant, and will halt"), unit);
  else if (status == REBELLION_EXCITED)
    sand_announce_as (r, SAND_WEIGHT_SETBACK, "R6 T",
                      N_ ("{piece} became excited, and will press on firing or charge the closest enemy"),
                      unit);
  else if (status == REBELLION_RELUCTANT)
    sand_announce_as (r, SAND_WEIGHT_SETBACK, "R7 T",
                      N_ ("{piece} became reluctant, and will halt and fire wildly at any enemy in sight"),
                      unit);
  else if (status == REBELLION_BROKEN)
    sand_announce_as (r, SAND_WEIGHT_SETBACK, "R8 S", N_ ("{piece} will go on fleeing"), unit);

  if (!rebellion_is (unit, status))
    sand_set_choice (r, unit, KEY_STATUS, status);
  if (status == REBELLION_RELUCTANT
      && (sand_has (unit, KEY_FIGHTING) || sand_is_set (unit, KEY_WAS_IN_MELEE)))
    break_in_melee (r, unit);
}

/* R6 */
static void
pick_charge (SandResolution *r, RebellionPositions *positions, SandPiece *unit)
{
  SandPiece *enemy =
    rebellion_positions_find_nearest_enemy (positions, unit, rebellion_get_longest_charge (unit));

  if (enemy == NULL || sand_is_kind (unit, KIND_ARTILLERY) || sand_has (unit, KEY_FIGHTING)
      || sand_has (unit, KEY_IN) || sand_get_piece (unit, KEY_CHARGING) == enemy)
    return;

  sand_set_reference (r, unit, KEY_CHARGING, enemy);
  sand_announce (r, "R6 T", N_ ("{piece} will charge {target}"), unit, enemy);
}

static void
set_pressed (SandResolution *r, SandPiece *unit, gboolean pressed)
{
  if (!pressed)
    sand_unset (r, unit, KEY_PRESSED);
  else if (!sand_is_set (unit, KEY_PRESSED))
    {
      sand_set_boolean (r, unit, KEY_PRESSED, TRUE);
      sand_announce (r, "R7 T", N_ ("{piece} will fall back before the enemy's advance"), unit);
    }
}

/* R6, R7: what a unit that is out of hand does about the enemy. FALSE if only the umpire can tell. */
static gboolean
react (SandResolution *r, RebellionPositions *positions, SandPiece *unit)
{
  SandSide *side = sand_piece_get_side (unit);
  SandPiece *enemy;
  SandBox box;

  if (rebellion_is (unit, REBELLION_EXCITED))
    pick_charge (r, positions, unit);
  if (!rebellion_is (unit, REBELLION_RELUCTANT))
    return TRUE;

  /* With no map, what the umpire sees on the table counts for more than the enemy's orders. */
  if (!sand_locate (unit, &box) && sand_has_argument (r, ARG_ENEMY_ADVANCING)
      && !sand_argument_boolean (r, ARG_ENEMY_ADVANCING))
    return FALSE;

  if (rebellion_positions_is_outpaced (positions, side))
    set_pressed (r, unit, TRUE);
  else if (!sand_locate (unit, &box))
    return FALSE;
  else
    {
      enemy = rebellion_positions_find_nearest_enemy (positions, unit, G_MAXDOUBLE);
      set_pressed (r, unit, enemy != NULL && sand_is_set (enemy, KEY_ADVANCING));
    }

  return TRUE;
}

/* R7: with no map, the umpire says which of these reluctant @units have an advancing enemy nearest. */
static void
ask_about_enemy (SandResolution *r, RebellionPositions *positions, GPtrArray *units)
{
  gboolean told = sand_has_argument (r, ARG_ENEMY_ADVANCING) || sand_has_argument (r, ARG_PRESSED);
  g_autoptr (GPtrArray) pressed = NULL;
  gboolean in_doubt = FALSE;

  for (guint i = 0; i < units->len; i++)
    in_doubt |= told || rebellion_positions_faces_advance (positions, sand_piece_get_side (units->pdata[i]));
  if (!in_doubt)
    return;

  for (guint i = 0; i < units->len; i++)
    sand_explain (r, "R7 T", N_ ("{piece} will fall back if the nearest enemy is advancing"),
                  (SandPiece *) units->pdata[i]);
  if ((sand_has_argument (r, ARG_ENEMY_ADVANCING) || !sand_has_argument (r, ARG_PRESSED))
      && !sand_argument_boolean (r, ARG_ENEMY_ADVANCING))
    return;

  pressed = units->len > 1 || sand_has_argument (r, ARG_PRESSED) ? sand_argument_dup_pieces (r, ARG_PRESSED)
                                                                 : g_ptr_array_ref (units);
  for (guint i = 0; i < pressed->len; i++)
    if (rebellion_is (pressed->pdata[i], REBELLION_RELUCTANT))
      set_pressed (r, pressed->pdata[i], TRUE);
}

/* Units react once every status is known. One that has broken may have freed an enemy from a melee, or left
 * the table, so those that were checked earlier look again. */
static void
react_all (SandResolution *r, GPtrArray *checked)
{
  SandGame *game = sand_resolution_get_game (r);
  g_autoptr (GPtrArray) unseen = g_ptr_array_new ();
  g_autoptr (RebellionPositions) positions = NULL;
  gboolean any_broke = FALSE;

  sand_settle (r);
  positions = rebellion_positions_new (game);
  for (guint i = 0; i < checked->len; i++)
    {
      sand_unset (r, checked->pdata[i], KEY_WAS_IN_MELEE);
      any_broke |= sand_has_changed (r, checked->pdata[i], KEY_CE);
      if (!react (r, positions, checked->pdata[i]))
        g_ptr_array_add (unseen, checked->pdata[i]);
    }

  for (guint i = 0; any_broke && i < sand_game_get_n_pieces (game); i++)
    if (sand_is_set (sand_game_get_piece (game, i), KEY_ACTED))
      react (r, positions, sand_game_get_piece (game, i));

  ask_about_enemy (r, positions, unseen);
}

static void
control_armies (SandResolution *r, SandGame *game)
{
  g_autoptr (GPtrArray) checked = g_ptr_array_new ();
  int out_of_hand = 0;

  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    {
      SandPiece *unit = sand_game_get_piece (game, i);

      if (rebellion_needs_control (unit))
        {
          take_status (r, unit, roll_control (r, unit));
          g_ptr_array_add (checked, unit);
        }
      out_of_hand += rebellion_is_unit (unit) && sand_is_in_play (unit) && !rebellion_is (unit, REBELLION_OK)
                     && sand_is_known_to_all (unit);
    }

  react_all (r, checked);
  sand_set_boolean (r, game, KEY_SHEET_DONE, rebellion_get_phase (game) == REBELLION_PHASE_CONTROL);
  sand_headline (r, NP_ ("Control: {n} unit is out of hand", "Control: {n} units are out of hand"),
                 out_of_hand);
}

static void
control (SandResolution *r)
{
  g_autoptr (GPtrArray) checked = g_ptr_array_new ();
  RebellionStatus status;
  SandPiece *unit;

  if (!sand_has_argument (r, ARG_PIECE))
    {
      control_armies (r, sand_resolution_get_game (r));
      return;
    }

  unit = sand_argument_piece (r, ARG_PIECE);
  status = roll_control (r, unit);
  if (sand_outcome (r, &rebellion_statuses[status]))
    return;

  take_status (r, unit, status);
  g_ptr_array_add (checked, unit);
  react_all (r, checked);
  sand_set_boolean (r, unit, KEY_ACTED,
                    rebellion_get_phase (sand_get_game (unit)) == REBELLION_PHASE_CONTROL);
  sand_headline (r, N_ ("{piece} checked control: {status}"), unit, sand_get_term (unit, KEY_STATUS));
}

static void
break_unit (SandResolution *r)
{
  SandPiece *unit = sand_argument_piece (r, ARG_PIECE);

  rebellion_break (r, unit, rebellion_is (unit, REBELLION_RELUCTANT) ? "R7 T" : "R8 R");
  sand_headline (r, N_ ("{piece} broke"), unit);
}

/* R8: the map sees this for itself. */
static void
flee (SandResolution *r)
{
  SandPiece *unit = sand_argument_piece (r, ARG_PIECE);

  sand_set_choice (r, unit, KEY_STATUS, REBELLION_GONE);
  sand_announce_as (r, SAND_WEIGHT_LOSS, "R8 S", N_ ("{piece} fled off the table"), unit);
  sand_headline (r, N_ ("{piece} fled off the table"), unit);
}

static void
check_flee (SandResolution *r, SandPiece *unit)
{
  sand_require (r, rebellion_is (unit, REBELLION_BROKEN), "R8 S", N_ ("Only a broken unit flees."));
}

static gboolean
flees_unseen (SandRequest *request, SandPiece *candidate)
{
  SandBox box;

  return rebellion_is (candidate, REBELLION_BROKEN) && sand_is_in_play (candidate)
         && !sand_locate (candidate, &box);
}

static void
check_control (SandResolution *r, SandPiece *unit)
{
  rebellion_check_sheet (r, unit, REBELLION_PHASE_CONTROL);
}

static void
check_break (SandResolution *r, SandPiece *unit)
{
  sand_require (r, rebellion_is (unit, REBELLION_RELUCTANT) && sand_has (unit, KEY_FIGHTING), "R7 T",
                N_ ("Only a reluctant unit in melee breaks of its own accord."));
}

static gboolean
may_be_reluctant (SandRequest *request, SandPiece *candidate)
{
  return rebellion_is_left_for_sheet (candidate) && !rebellion_is (candidate, REBELLION_BROKEN)
         && sand_get_int (candidate, KEY_DISORDER) > sand_get_int (candidate, KEY_CE);
}

static const SandArgument control_arguments[] = {
  { { "piece", N_ ("Unit"), .type = SAND_VALUE_PIECE, .kinds = SAND_KINDS (REBELLION_UNITS) },
    .suits = sand_suits_in_play },
  { { "enemy-advancing", N_ ("Is the Enemy Nearest a Reluctant Unit Advancing?"),
      .type = SAND_VALUE_BOOLEAN },
    .asked = TRUE },
  { { "pressed", N_ ("Units That Fall Back"), N_ ("The reluctant units whose nearest enemy is advancing."),
      SAND_VALUE_LIST, .item = &rebellion_unit_item },
    .suits = may_be_reluctant,
    .asked = TRUE },
  {},
};

static const SandArgument break_arguments[] = {
  { { "piece", N_ ("Unit"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED,
      .kinds = SAND_KINDS (REBELLION_UNITS) },
    .suits = sand_suits_in_play },
  {},
};

static const SandArgument flee_arguments[] = {
  { { "piece", N_ ("Unit"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED,
      .kinds = SAND_KINDS (REBELLION_UNITS) },
    .suits = flees_unseen },
  {},
};

static const SandAction actions[] = {
  { "control", N_ ("Control"), N_ ("See whether a unit with more Ds than CE gets out of hand."), 'o',
    SAND_ACTION_SHEET, control_arguments, rebellion_statuses, .check = check_control, .run = control },
  { "break", N_ ("Break"), N_ ("The unit loses 1 CE for good, and flees."), .flags = SAND_ACTION_OCCASIONAL,
    .arguments = break_arguments, .check = check_break, .run = break_unit },
  { "flee", N_ ("Fled the Table"), N_ ("The broken unit has reached the table's edge, and is lost."), 'x',
    .arguments = flee_arguments, .check = check_flee, .run = flee },
};

void
rebellion_add_control (SandRules *rules)
{
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    sand_rules_add_action (rules, &actions[i]);
}
