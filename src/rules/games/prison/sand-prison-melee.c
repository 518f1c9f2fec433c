/* Hand to hand, resolved or merely recorded (P17).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-prison-private.h"
#include "sand-throw.h"

/* In the order of PrisonResult. */
static const SandChoice harms[] = {
  { "none", N_ ("Unhurt") }, { "pinned", N_ ("Pinned") }, { "flesh-wound", N_ ("Flesh wound") },
  { "down", N_ ("Down") },   { "out", N_ ("Out") },       {},
};

typedef struct
{
  SandPiece *fighter;
  int bonus;
  int n_dice;
  int faces[SAND_MAX_DICE];
} Hand;

static gboolean
is_next_to (SandPiece *a, SandPiece *b)
{
  return sand_count_cells (a, b) <= 1 && sand_may_touch (a, b);
}

static int
compare_enemies (gconstpointer first, gconstpointer second)
{
  SandPiece *a = *(SandPiece *const *) first, *b = *(SandPiece *const *) second;

  return prison_get_status (a) != prison_get_status (b)
           ? (int) prison_get_status (a) - (int) prison_get_status (b)
           : sand_compare_by_cell (a, b);
}

GPtrArray *
prison_dup_enemies_by (SandPiece *fighter, SandCell square)
{
  g_autoptr (GPtrArray) all = prison_dup_on_board (fighter, !prison_get_camp (fighter));
  g_autoptr (SandGrid) grid = sand_grid_new_for (fighter);
  GPtrArray *enemies = g_ptr_array_new ();
  SandCell other;

  for (guint i = 0; i < all->len; i++)
    if (sand_get_cell (all->pdata[i], &other) && sand_grid_touches (grid, square, other))
      g_ptr_array_add (enemies, all->pdata[i]);

  g_ptr_array_sort (enemies, compare_enemies);
  return enemies;
}

SandPiece *
prison_find_enemy_next_to (SandPiece *fighter)
{
  SandCell square;
  g_autoptr (GPtrArray) enemies =
    sand_get_cell (fighter, &square) ? prison_dup_enemies_by (fighter, square) : NULL;

  return enemies != NULL && enemies->len > 0 ? enemies->pdata[0] : NULL;
}

/* Off the map there is no telling whether his own enemy is still there. */
static gboolean
may_have_opponent (SandPiece *fighter)
{
  g_autoptr (GPtrArray) enemies = NULL;
  SandCell square;

  enemies = sand_get_cell (fighter, &square) ? prison_dup_enemies_by (fighter, square)
                                             : prison_dup_on_board (fighter, !prison_get_camp (fighter));
  for (guint i = 0; i < enemies->len; i++)
    if (prison_get_status (enemies->pdata[i]) < PRISON_DOWN && sand_knows_of (fighter, enemies->pdata[i]))
      return TRUE;

  return FALSE;
}

static SandPiece *
find_attacker (SandGame *game, SandView *view, gboolean charged)
{
  g_autoptr (GPtrArray) fighters = NULL;

  if (sand_get_choice (game, KEY_PHASE) != PRISON_PHASE_FIGHT)
    return NULL;

  fighters = prison_dup_on_board (game, sand_get_choice (game, KEY_ACTING));
  for (guint i = 0; i < fighters->len; i++)
    {
      SandPiece *fighter = fighters->pdata[i];
      SandCell square;

      if ((charged ? sand_get_choice (fighter, KEY_PACE) == PRISON_PACE_CHARGE
                   : sand_get_cell (fighter, &square))
          && !sand_get_boolean (fighter, KEY_FOUGHT) && prison_get_status (fighter) < PRISON_DOWN
          && (view == NULL || sand_view_shows (view, fighter)) && may_have_opponent (fighter))
        return fighter;
    }

  return NULL;
}

SandPiece *
prison_find_charger (SandGame *game)
{
  return find_attacker (game, NULL, TRUE);
}

SandPiece *
prison_find_next_attacker (SandView *view)
{
  SandPiece *charger = find_attacker (sand_view_get_game (view), view, TRUE);

  return charger != NULL ? charger : find_attacker (sand_view_get_game (view), view, FALSE);
}

/* Pistols count as hand weapons. A staff or a long gun takes both hands. */
static gboolean
has_two_hand_weapons (SandPiece *fighter)
{
  SandValue *weapons = sand_get (fighter, KEY_WEAPONS);

  for (guint i = 0; i < sand_value_get_length (weapons); i++)
    {
      PrisonWeapon weapon = sand_value_get_choice (sand_value_get_item (weapons, i));

      if (weapon == PRISON_SHOCK_STAFF || (weapon >= PRISON_AUTO_RIFLE && weapon <= PRISON_SHOTGUN))
        return FALSE;
    }

  return sand_value_get_length (weapons) >= 2;
}

static PrisonWeapon
choose_weapon (SandPiece *fighter)
{
  return prison_carries (fighter, PRISON_POWER_MAUL)    ? PRISON_POWER_MAUL
         : prison_carries (fighter, PRISON_SHOCK_STAFF) ? PRISON_SHOCK_STAFF
         : prison_carries (fighter, PRISON_SWORD)       ? PRISON_SWORD
                                                        : PRISON_KNIFE;
}

static gboolean
stuns (PrisonWeapon weapon)
{
  return weapon == PRISON_POWER_MAUL || weapon == PRISON_SHOCK_STAFF;
}

static int
find_best (const Hand *hand)
{
  int best = 0;

  for (int i = 1; i < hand->n_dice; i++)
    if (hand->faces[i] > hand->faces[best])
      best = i;

  return best;
}

static int
count_faces (const Hand *hand, int face)
{
  int count = 0;

  for (int i = 0; i < hand->n_dice; i++)
    count += hand->faces[i] == face;
  return count;
}

static void
roll_hand (SandResolution *r, Hand *hand, int extra_dice)
{
  int count = sand_get_int (hand->fighter, KEY_ATTACKS) + has_two_hand_weapons (hand->fighter) + extra_dice;
  SandThrow throw = { SAND_ENTITY (hand->fighter), N_ ("Attack dice"), .citation = "P17 S",
                      .dice = { .type = SAND_DICE_SUM,
                                .count = CLAMP (count, 1, SAND_MAX_DICE),
                                .sides = 6,
                                .wants_faces = TRUE } };
  guint16 faces[SAND_MAX_DICE];

  sand_throw (r, &throw, faces, &hand->n_dice);
  for (int i = 0; i < hand->n_dice; i++)
    hand->faces[i] = faces[i];
}

static void
parry (SandResolution *r, const Hand *swordsman, Hand *other)
{
  if (prison_carries (swordsman->fighter, PRISON_SWORD))
    other->faces[find_best (other)] =
      sand_roll_sum (r, other->fighter, "P17 S", N_ ("Best die, rolled again for a sword"), 1, 6);
}

static int
score (SandResolution *r, const Hand *hand, const Hand *other)
{
  int best = hand->faces[find_best (hand)], skill = prison_get_skill (hand->fighter, KEY_WEAPON_SKILL);
  int bonus = hand->bonus + MAX (0, count_faces (hand, 6) - 1) + count_faces (other, 1);

  sand_explain (r, "P17 S", N_ ("{piece} scores {score}: best die {best}, weapon skill {skill}, +{bonus}"),
                hand->fighter, best + skill + bonus, best, skill, bonus);
  return best + skill + bonus;
}

/* Whether no friend of his is also at grips with @enemy. Off the map, the fights recorded this phase tell. */
static gboolean
is_alone (SandPiece *fighter, SandPiece *enemy)
{
  g_autoptr (GPtrArray) friends = prison_dup_on_board (fighter, prison_get_camp (fighter));

  if (sand_count_cells (fighter, enemy) == SAND_NO_ROUTE)
    return sand_get_int (enemy, KEY_ATTACKERS) <= 1;

  for (guint i = 0; i < friends->len; i++)
    if (friends->pdata[i] != fighter && prison_get_status (friends->pdata[i]) == PRISON_OK
        && is_next_to (friends->pdata[i], enemy))
      return FALSE;

  return TRUE;
}

static PrisonResult
land_hits (SandResolution *r, SandPiece *winner, SandPiece *loser, int hits)
{
  PrisonWeapon weapon = choose_weapon (winner);
  PrisonResult worst = prison_get_status (loser) == PRISON_DOWN ? PRISON_RESULT_DOWN : PRISON_RESULT_MISS;
  gboolean down_is_out = stuns (weapon) || is_alone (loser, winner);

  for (int i = 0; i < hits && worst < (down_is_out ? PRISON_RESULT_DOWN : PRISON_RESULT_OUT); i++)
    {
      PrisonResult result = prison_resolve_hit (r, winner, loser, weapon);

      worst = MAX (worst, result);
    }

  if (worst != PRISON_RESULT_DOWN || !down_is_out)
    return worst;

  sand_explain (r, "P17 S", N_ ("One who goes down alone, or to a maul or staff, is out"));
  sand_set_choice (r, loser, KEY_STATUS, PRISON_OUT);
  sand_announce_as (r, SAND_WEIGHT_LOSS, "P17 S", N_ ("{piece} is out of action"), loser);
  return PRISON_RESULT_OUT;
}

static void
spare_if_stunned (SandResolution *r, SandPiece *winner, SandPiece *loser)
{
  if (prison_get_status (loser) == PRISON_OUT && stuns (choose_weapon (winner)))
    sand_set_boolean (r, loser, KEY_SPARED, TRUE);
}

/* The hits that the attacker lands, or less than 0 for those that he takes. */
static int
count_hits (SandResolution *r, const Hand *attack, const Hand *defence)
{
  int his = score (r, attack, defence), theirs = score (r, defence, attack);
  int lead = prison_get_initiative (attack->fighter) - prison_get_initiative (defence->fighter);
  int margin = his != theirs ? his - theirs : CLAMP (lead, -1, 1);
  SandPiece *winner = margin > 0 ? attack->fighter : defence->fighter;

  if (margin == 0)
    sand_announce (r, "P17 S", N_ ("{piece} and {target} both score {score}, and neither lands a hit"),
                   attack->fighter, defence->fighter, his);
  else if (his == theirs)
    sand_announce (r, "P17 S", N_ ("{piece} ties at {score}, and lands a hit by being quicker"), winner, his);
  else
    sand_announce (
      r, "P17 S",
      NP_ ("{piece} lands {n} hit, by {high} to {low}", "{piece} lands {n} hits, by {high} to {low}"), winner,
      ABS (margin), MAX (his, theirs), MIN (his, theirs));
  return margin;
}

static PrisonResult
resolve (SandResolution *r, SandPiece *attacker, SandPiece *target)
{
  int earlier = sand_get_int (target, KEY_ATTACKERS) - 1;
  Hand attack = { attacker, .bonus = earlier + sand_argument_boolean (r, ARG_CHARGED) },
       defence = { .fighter = target };
  PrisonResult suffered;
  int margin;

  if (prison_get_status (target) == PRISON_DOWN)
    return land_hits (r, attacker, target, 1);

  if (sand_argument_boolean (r, ARG_CHARGED))
    sand_explain (r, "P17 S", N_ ("Charging: +1"));
  if (earlier > 0)
    sand_explain (
      r, "P17 S",
      NP_ ("A further attacker: {n} more die, and +{n}", "A further attacker: {n} more dice, and +{n}"),
      earlier);
  roll_hand (r, &attack, earlier);
  roll_hand (r, &defence, 0);
  parry (r, &attack, &defence);
  parry (r, &defence, &attack);
  margin = count_hits (r, &attack, &defence);
  if (margin == 0)
    return PRISON_RESULT_MISS;
  if (margin > 0)
    return land_hits (r, attacker, target, margin);
  if (sand_outcome (r, &prison_outcomes[PRISON_RESULT_REPULSED]))
    return PRISON_RESULT_REPULSED;

  suffered = land_hits (r, target, attacker, -margin);
  spare_if_stunned (r, target, attacker);
  prison_tell_injury (r, attacker, suffered);
  return PRISON_RESULT_REPULSED;
}

/* A fight that was settled by other rules. To give only what the attacker suffered says that he lost. */
static PrisonResult
record (SandResolution *r, SandPiece *attacker, SandPiece *target)
{
  PrisonResult result =
    sand_has_argument (r, ARG_RESULT) ? sand_argument_choice (r, ARG_RESULT) : PRISON_RESULT_REPULSED;
  PrisonResult suffered =
    sand_has_argument (r, ARG_SUFFERED) ? sand_argument_choice (r, ARG_SUFFERED) : PRISON_RESULT_MISS;

  if (result != PRISON_RESULT_REPULSED)
    prison_record_result (r, attacker, target, result);
  if (suffered != PRISON_RESULT_MISS)
    {
      prison_record_result (r, target, attacker, suffered);
      spare_if_stunned (r, target, attacker);
      prison_tell_injury (r, attacker, suffered);
    }

  return result;
}

static void
fight (SandResolution *r)
{
  SandPiece *attacker = sand_argument_piece (r, ARG_PIECE), *target = sand_argument_piece (r, ARG_TARGET);
  PrisonResult result;

  prison_begin_attack (r, attacker, target);
  sand_require (r, sand_may_touch (attacker, target), "P17 S", N_ ("{piece} is not next to {target}."),
                attacker, target);
  sand_set_boolean (r, attacker, KEY_FOUGHT, TRUE);
  sand_add_int (r, target, KEY_ATTACKERS, 1);
  result = sand_has_argument (r, ARG_RESULT) || sand_has_argument (r, ARG_SUFFERED)
             ? record (r, attacker, target)
             : resolve (r, attacker, target);

  sand_outcome (r, &prison_outcomes[result]);
  spare_if_stunned (r, attacker, target);
  sand_headline (r, N_ ("{piece} fights {target}: {outcome}"), attacker, target, &prison_outcomes[result]);
}

static void
check_fight (SandResolution *r, SandPiece *fighter)
{
  if (prison_require_turn (r, fighter, PRISON_PHASE_FIGHT, PRISON_PINNED))
    sand_require (r, !sand_get_boolean (fighter, KEY_FOUGHT), "P17 S", N_ ("{piece} has fought this turn."),
                  fighter);
}

static gboolean
suits_target (SandRequest *request, SandPiece *candidate)
{
  SandPiece *attacker = sand_request_get_piece (request, ARG_PIECE);

  return attacker != NULL && prison_is_on_board (candidate)
         && prison_get_camp (candidate) != prison_get_camp (attacker) && sand_knows_of (attacker, candidate)
         && sand_may_touch (attacker, candidate);
}

static SandValue *
supply_charged (SandRequest *request)
{
  SandPiece *attacker = sand_request_get_piece (request, ARG_PIECE);

  return sand_value_new_boolean (attacker != NULL
                                 && sand_get_choice (attacker, KEY_PACE) == PRISON_PACE_CHARGE);
}

static gboolean
matters_when_repulsed (SandRequest *request)
{
  return sand_value_get_choice (sand_request_get (request, ARG_RESULT)) == PRISON_RESULT_REPULSED;
}

static const SandArgument arguments[] = {
  PRISON_FIGHTER_ARGUMENT,
  { { "target", N_ ("Target"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED,
      .kinds = SAND_KINDS (KIND_FIGHTER) },
    .suits = suits_target },
  { { "charged", N_ ("Charging"), .type = SAND_VALUE_BOOLEAN }, .supply = supply_charged },
  { .property = { "result", N_ ("Result on the Table"),
                  N_ ("Give it to record an attack that was settled by other rules."),
                  .type = SAND_VALUE_CHOICE, .choices = prison_outcomes } },
  { { "suffered", N_ ("The Attacker Is"), N_ ("What became of an attacker who was beaten back."),
      .type = SAND_VALUE_CHOICE, .choices = harms },
    .matters = matters_when_repulsed },
  SAND_REVEAL_ARGUMENT,
  {},
};

void
prison_add_melee (SandRules *rules)
{
  static const SandAction action = { "fight",
                                     N_ ("Fight"),
                                     N_ ("Fight hand to hand. Either may be hurt."),
                                     'f',
                                     .arguments = arguments,
                                     .outcomes = prison_outcomes,
                                     .check = check_fight,
                                     .run = fight };

  sand_rules_add_action (rules, &action);
}
