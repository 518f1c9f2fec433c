/* The prison's reserve, and its arrival after the alarm (P2, P12, P13).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-prison-private.h"

#define STAFF_ROLES 4

/* The rows follow the staff's roles, from the warden on. */
static const SandChoice staff_rows[] = {
  { "warden", N_ ("Warden") },
  { "chief-warden", N_ ("Chief warden") },
  { "guard", N_ ("Guard") },
  { "commander", N_ ("Commander") },
  {},
};
static const SandProperty reserve_columns[] = {
  { "men", N_ ("Men"), N_ ("Used when a scenario lists nobody in reserve."), .type = SAND_VALUE_INTEGER,
    .max = 200 },
  {},
};
static const SandTable reserve_table = { "reserve", N_ ("The Reserve"), "P2 T", staff_rows, reserve_columns };

static const SandProperty arrival_columns[] = {
  { "die", N_ ("Sides of the Die"), .type = SAND_VALUE_INTEGER, .min = 2, .max = 20, .citation = "P12 T" },
  { "die-without-security", N_ ("With Security Neutralised"), .type = SAND_VALUE_INTEGER, .min = 2, .max = 20,
    .citation = "P12 T" },
  { "guard", N_ ("A Guard On"), .type = SAND_VALUE_INTEGER, .min = 1, .max = 7 },
  { "leader", N_ ("A Leader On"), .type = SAND_VALUE_INTEGER, .min = 1, .max = 7 },
  { "side", N_ ("By a Side Corridor On"), .type = SAND_VALUE_INTEGER, .min = 1, .max = 7 },
  {},
};
static const SandTable arrival_table = { "reinforcements", N_ ("Reinforcements"), "P13 T", NULL,
                                         arrival_columns };

static SandValue *
count_reserve (SandEntity *game)
{
  GPtrArray *fighters = prison_get_fighters (game);
  int count = 0;

  for (guint i = 0; i < fighters->len; i++)
    count += prison_get_status (fighters->pdata[i]) == PRISON_RESERVE
             && prison_get_camp (fighters->pdata[i]) == PRISON_STAFF;

  return sand_value_new_int (count);
}

static const SandProperty game_properties[] = {
  { "reserve", N_ ("In Reserve"), .type = SAND_VALUE_INTEGER, .flags = SAND_PUBLIC, .derive = count_reserve },
  { "reinforcements-from", N_ ("Next Reinforcements in Turn"), .type = SAND_VALUE_INTEGER,
    .flags = SAND_PUBLIC | SAND_MINOR },
  {},
};

static int
get_figure (SandResolution *r, const SandIntKey *key)
{
  return sand_figure_int (sand_resolution_get_game (r), &arrival_table, 0, key);
}

/* Whether a die reaches the figure in @column. */
static gboolean
roll_for (SandResolution *r,
          SandFavour favours,
          SandAnyEntity roller,
          const char *purpose,
          const SandIntKey *column)
{
  int need = get_figure (r, column);

  return sand_roll_favouring (r, favours, roller, "P13 T", purpose,
                              &(SandDice){ SAND_DICE_TEST, 1, 6, need, .bonus = 0 })
         >= need;
}

/* The first of that role in reserve who is not among @coming. */
static SandPiece *
find_waiting (SandGame *game, PrisonRole role, GPtrArray *coming)
{
  GPtrArray *fighters = prison_get_fighters (game);

  for (guint i = 0; i < fighters->len; i++)
    if (prison_get_status (fighters->pdata[i]) == PRISON_RESERVE
        && sand_get_choice (fighters->pdata[i], KEY_ROLE) == (int) role
        && !g_ptr_array_find (coming, fighters->pdata[i], NULL))
      return fighters->pdata[i];

  return NULL;
}

/* P13. NULL once the reserve is empty. */
static SandPiece *
call_one (SandResolution *r, GPtrArray *coming)
{
  SandGame *game = sand_resolution_get_game (r);
  SandPiece *warden = find_waiting (game, PRISON_ROLE_WARDEN, coming),
            *guard = find_waiting (game, PRISON_ROLE_GUARD, coming);
  SandPiece *chief = find_waiting (game, PRISON_ROLE_CHIEF_WARDEN, coming);

  if (warden != NULL && guard != NULL)
    return roll_for (r, SAND_FAVOURS_ROLLER, sand_piece_get_side (guard), N_ ("A guard, or else a warden"),
                     COLUMN_GUARD)
             ? guard
             : warden;

  return warden != NULL  ? warden
         : guard != NULL ? guard
         : chief != NULL ? chief
                         : find_waiting (game, PRISON_ROLE_COMMANDER, coming);
}

/* P13: the last man of @role may give his place to his leader, and stays in reserve. */
static void
call_leader (SandResolution *r, GPtrArray *coming, PrisonRole role, const char *purpose)
{
  SandPiece *leader = find_waiting (sand_resolution_get_game (r), role + 1, coming);

  for (guint i = coming->len; leader != NULL && i > 0; i--)
    if (sand_get_choice (coming->pdata[i - 1], KEY_ROLE) == (int) role)
      {
        if (roll_for (r, SAND_FAVOURS_ROLLER, sand_piece_get_side (leader), purpose, COLUMN_LEADER))
          coming->pdata[i - 1] = leader;
        return;
      }
}

/* Arrivals take the entries of their kind by turns. */
static SandPiece *
choose_entry (SandGame *game, PrisonWay way)
{
  GPtrArray *all = sand_game_get_pieces_of_kind (game, KIND_ENTRY), *fighters = prison_get_fighters (game);
  g_autoptr (GPtrArray) entries = g_ptr_array_new ();
  guint earlier = 0;

  for (guint i = 0; i < all->len; i++)
    if (sand_get_choice (all->pdata[i], KEY_WAY) == (int) way)
      g_ptr_array_add (entries, all->pdata[i]);
  for (guint i = 0; i < fighters->len; i++)
    earlier += sand_get_choice (fighters->pdata[i], KEY_ENTRY) == (int) way;

  return entries->len > 0 ? entries->pdata[earlier % entries->len] : NULL;
}

/* One of the rank and file is counted off while he waits. On the map he goes by the number on his badge. */
static void
name_by_number (SandResolution *r, SandPiece *fighter)
{
  PrisonRole role = sand_get_choice (fighter, KEY_ROLE);
  const char *dash = strrchr (sand_get_id (fighter), '-');
  int count = dash != NULL ? sand_parse_piece_number (dash + 1) : 0, number = sand_piece_get_number (fighter);
  g_autofree char *counted = sand_format (N_ ("{role} {number}"), &prison_roles[role], count);
  g_autofree char *numbered = sand_format (N_ ("{role} {number}"), &prison_roles[role], number);

  if (number > 0 && g_str_equal (sand_get_name (fighter), counted))
    sand_set_text (r, fighter, KEY_NAME, numbered);
}

static void
arrive (SandResolution *r, SandPiece *fighter)
{
  PrisonWay way = roll_for (r, SAND_FAVOURS_NOBODY, fighter, N_ ("By a side corridor"), COLUMN_SIDE)
                    ? PRISON_WAY_SIDE
                    : PRISON_WAY_FAR;
  SandPiece *entry = choose_entry (sand_get_game (fighter), way);

  prison_put_near (r, fighter, entry);
  sand_set_choice (r, fighter, KEY_ENTRY, way);
  sand_set_choice (r, fighter, KEY_STATUS, PRISON_OK);
  sand_set (r, fighter, KEY_GROUP, NULL);
  if (entry != NULL)
    sand_announce_as (r, SAND_WEIGHT_ARRIVAL, "P13 T", N_ ("{piece} arrives by {entry}"), fighter, entry);
  else
    sand_announce_as (r, SAND_WEIGHT_ARRIVAL, "P13 T",
                      way == PRISON_WAY_SIDE ? N_ ("{piece} arrives by a side corridor")
                                             : N_ ("{piece} arrives at the far end"),
                      fighter);
}

/* P12 */
static void
reinforce (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);
  g_autoptr (GPtrArray) coming = g_ptr_array_new ();
  int sides = get_figure (r, prison_is_neutralised (game, PRISON_ROOM_SECURITY) ? COLUMN_DIE_WITHOUT_SECURITY
                                                                                : COLUMN_DIE);
  int count = sand_get_int (game, KEY_RESERVE) > 0
                ? sand_roll_sum (r, NULL, "P12 T", N_ ("How many arrive"), 1, sides)
                : 0;

  for (SandPiece *next; count > 0 && (next = call_one (r, coming)) != NULL; count--)
    g_ptr_array_add (coming, next);
  call_leader (r, coming, PRISON_ROLE_WARDEN, N_ ("One is the chief warden"));
  call_leader (r, coming, PRISON_ROLE_GUARD, N_ ("One is the commander"));
  for (guint i = 0; i < coming->len; i++)
    {
      name_by_number (r, coming->pdata[i]);
      arrive (r, coming->pdata[i]);
    }

  sand_set_int (r, game, KEY_REINFORCEMENTS_FROM, sand_get_int (game, KEY_TURN) + 1);
  sand_headline (r, NP_ ("{n} reinforcement arrives", "{n} reinforcements arrive"), coming->len);
}

gboolean
prison_reinforcements_are_due (SandGame *game)
{
  return prison_has_alarm (game)
         && sand_get_int (game, KEY_TURN) >= sand_get_int (game, KEY_REINFORCEMENTS_FROM)
         && sand_get_int (game, KEY_RESERVE) > 0;
}

static void
check_reinforce (SandResolution *r, SandPiece *piece)
{
  SandGame *game = sand_resolution_get_game (r);

  if (sand_require (r, prison_has_alarm (game), "P12 T", N_ ("Nobody comes until the alarm."))
      && prison_require_phase (r, PRISON_STAFF, PRISON_PHASE_MOVE)
      && sand_require (r, sand_get_int (game, KEY_RESERVE) > 0, "P2 T", N_ ("The reserve is empty.")))
    sand_require (r, prison_reinforcements_are_due (game), "P12 R",
                  N_ ("The next reinforcements come in turn {turn}."),
                  sand_get_int (game, KEY_REINFORCEMENTS_FROM));
}

/* P3: guards take the three sets of arms by turns. */
static void
add_to_reserve (SandResolution *r, PrisonRole role, int number, int of)
{
  static const char *const guards_arms[] = { "shotgun", "heavy-rifle", "auto-pistol, knife" };
  g_autofree char *stem =
    of > 1 ? g_strdup_printf ("%s-%d", prison_roles[role].name, number) : g_strdup (prison_roles[role].name);
  g_autofree char *name = of > 1 ? sand_format (N_ ("{role} {number}"), &prison_roles[role], number)
                                 : g_strdup (_ (prison_roles[role].label));
  SandPiece *fighter = sand_add_piece (r, KIND_FIGHTER, stem);

  sand_set_text (r, fighter, KEY_NAME, name);
  sand_set_text (r, fighter, KEY_GROUP, _ ("The Reserve"));
  sand_set_choice (r, fighter, KEY_ROLE, role);
  sand_set_choice (r, fighter, KEY_STATUS, PRISON_RESERVE);
  if (role == PRISON_ROLE_GUARD)
    prison_arm (r, fighter, guards_arms[(number - 1) % G_N_ELEMENTS (guards_arms)]);
}

static gboolean
has_had_reserve (SandGame *game)
{
  GPtrArray *fighters = prison_get_fighters (game);

  for (guint i = 0; i < fighters->len; i++)
    if (sand_has (fighters->pdata[i], KEY_ENTRY))
      return TRUE;

  return sand_get_int (game, KEY_RESERVE) > 0;
}

static void
prepare (SandResolution *r, SandEntity *entity)
{
  if (!SAND_IS_GAME (entity) || has_had_reserve (SAND_GAME (entity)))
    return;

  for (int row = 0; row < STAFF_ROLES; row++)
    for (int men = sand_figure_int (SAND_GAME (entity), &reserve_table, row, COLUMN_MEN), i = 1; i <= men;
         i++)
      add_to_reserve (r, PRISON_ROLE_WARDEN + row, i, men);
}

/* P12: from the prison's next turn. With security down, never in the turn of the alarm. */
static void
settle (SandResolution *r, SandEntity *entity)
{
  if (!SAND_IS_GAME (entity) || prison_has_alarm (entity) == sand_has (entity, KEY_REINFORCEMENTS_FROM))
    return;

  if (!prison_has_alarm (entity))
    {
      sand_set (r, entity, KEY_REINFORCEMENTS_FROM, NULL);
      return;
    }

  sand_announce_as (r, SAND_WEIGHT_EVENT, "P7 T", N_ ("The alarm goes up!"));
  sand_set_int (r, entity, KEY_REINFORCEMENTS_FROM,
                sand_get_int (entity, KEY_TURN)
                  + (sand_get_choice (entity, KEY_ACTING) == PRISON_STAFF
                     || prison_is_neutralised (entity, PRISON_ROOM_SECURITY)));
}

void
prison_add_reserve (SandRules *rules)
{
  static const SandChapter chapter = { .prepare = prepare, .settle = settle };
  static const SandAction action = { "reinforce",
                                     N_ ("Reinforce"),
                                     N_ ("Roll who arrives from the reserve, and where."),
                                     'i',
                                     SAND_ACTION_BRISK,
                                     .check = check_reinforce,
                                     .run = reinforce };

  sand_rules_add_properties (rules, SAND_SCOPE_GAME, game_properties);
  sand_rules_add_table (rules, &reserve_table);
  sand_rules_add_table (rules, &arrival_table);
  sand_rules_add_action (rules, &action);
  sand_rules_add_chapter (rules, &chapter);
}
