/* Honour, and the league table of those who collect it (R23).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <math.h>

#include "sand-rebellion-private.h"

static const SandChoice wings[] = { { "right", N_ ("Right wing") },
                                    { "centre", N_ ("Centre") },
                                    { "left", N_ ("Left wing") },
                                    {} };

static const SandProperty honour_columns[] = {
  { "right", N_ ("Right Wing"), .type = SAND_VALUE_INTEGER, .max = 100 },
  { "centre", N_ ("Centre"), .type = SAND_VALUE_INTEGER, .max = 100 },
  { "left", N_ ("Left Wing"), .type = SAND_VALUE_INTEGER, .max = 100 },
  { "advance", N_ ("A Turn of Advancing"), .type = SAND_VALUE_INTEGER, .max = 100 },
  { "attempt", N_ ("Each Attempt to Charge"), .type = SAND_VALUE_INTEGER, .max = 100 },
  { "first-home", N_ ("First to Charge Home"), .type = SAND_VALUE_INTEGER, .max = 100 },
  { "fight", N_ ("Average Dice for Fighting"), .type = SAND_VALUE_INTEGER, .max = 20 },
  { "wound", N_ ("Average Dice for a Wound"), .type = SAND_VALUE_INTEGER, .max = 20 },
  { "death", N_ ("Average Dice for Death"), .type = SAND_VALUE_INTEGER, .max = 20 },
  { "beaten", N_ ("For Each CE Beaten"), .type = SAND_VALUE_INTEGER, .max = 20 },
  {},
};

static const SandTable honours = { "honour", N_ ("Honour"), "R23 T", NULL, honour_columns };

static const SandProperty leader_properties[] = {
  { "honour", N_ ("Honour"), .type = SAND_VALUE_INTEGER, .flags = SAND_PUBLIC | SAND_CARRIES_OVER,
    .initial = "0" },
  { "collects-honour", N_ ("Collects Honour"), N_ ("Irregular leaders do, and others may choose to."),
    SAND_VALUE_BOOLEAN, .flags = SAND_PUBLIC | SAND_CARRIES_OVER | SAND_MINOR },
  { "player", N_ ("Player"), N_ ("Whose name goes in the league table."), SAND_VALUE_TEXT,
    .flags = SAND_PUBLIC | SAND_CARRIES_OVER | SAND_MINOR },
  { "wing", N_ ("Wing"), N_ ("Where his division stands in the army."), SAND_VALUE_CHOICE,
    .flags = SAND_PUBLIC | SAND_MINOR, .choices = wings },
  { "precedence", N_ ("Units to His Left or Rear"),
    N_ ("Of his division, facing the enemy. If this is empty, the map counts them."), SAND_VALUE_INTEGER,
    .flags = SAND_PUBLIC, .max = 1000 },
  { "wing-honoured", N_ ("Honoured for His Wing"), .type = SAND_VALUE_BOOLEAN,
    .flags = SAND_PUBLIC | SAND_INTERNAL },
  { "first-home", N_ ("Share for First Home"), .type = SAND_VALUE_INTEGER,
    .flags = SAND_PUBLIC | SAND_INTERNAL },
  {},
};

static const SandProperty game_properties[] = {
  { "first-home", N_ ("First Units to Charge Home"), .type = SAND_VALUE_LIST, .flags = SAND_INTERNAL,
    .item = &sand_piece_item },
  { "first-home-turn", N_ ("Turn of the First Charge Home"), .type = SAND_VALUE_INTEGER,
    .flags = SAND_INTERNAL },
  {},
};

static int
get_figure (SandAnyEntity entity, const SandIntKey *column)
{
  return sand_figure_int (sand_get_game (entity), &honours, 0, column);
}

gboolean
rebellion_collects_honour (SandPiece *leader)
{
  return sand_has (leader, KEY_COLLECTS_HONOUR) ? sand_get_boolean (leader, KEY_COLLECTS_HONOUR)
                                                : !rebellion_is_regular (leader);
}

static void
award (SandResolution *r, SandPiece *leader, int honour, const char *citation, const char *deed)
{
  if (honour == 0)
    return;

  sand_add_int (r, leader, KEY_HONOUR, honour);
  sand_announce (r, citation, N_ ("{leader} gained {honour} honour: {deed}"), leader, honour,
                 sand_term (deed));
}

static GPtrArray *
dup_collectors (SandPiece *unit)
{
  GPtrArray *leaders = sand_piece_dup_referrers (unit, KEY_WITH);

  for (guint i = leaders->len; i > 0; i--)
    if (sand_is_lost (g_ptr_array_index (leaders, i - 1))
        || !rebellion_collects_honour (g_ptr_array_index (leaders, i - 1)))
      g_ptr_array_remove_index (leaders, i - 1);

  return leaders;
}

static void
award_unit (SandResolution *r, SandPiece *unit, const SandIntKey *column, const char *deed)
{
  g_autoptr (GPtrArray) leaders = dup_collectors (unit);

  for (guint i = 0; i < leaders->len; i++)
    award (r, g_ptr_array_index (leaders, i), get_figure (unit, column), "R23 T", deed);
}

void
rebellion_honour_advance (SandResolution *r, SandPiece *unit)
{
  award_unit (r, unit, COLUMN_ADVANCE, N_ ("advancing"));
}

void
rebellion_honour_attempt (SandResolution *r, SandPiece *unit)
{
  award_unit (r, unit, COLUMN_ATTEMPT, N_ ("attempting a charge"));
}

static int
get_share (SandGame *game, int tied)
{
  return (get_figure (game, COLUMN_FIRST_HOME) + tied - 1) / tied;
}

static void
give_share (SandResolution *r, SandPiece *unit, int share)
{
  g_autoptr (GPtrArray) leaders = dup_collectors (unit);

  for (guint i = 0; i < leaders->len; i++)
    {
      SandPiece *leader = g_ptr_array_index (leaders, i);
      int before = sand_get_int (leader, KEY_FIRST_HOME);

      sand_add_int (r, leader, KEY_HONOUR, share - before);
      sand_set_int (r, leader, KEY_FIRST_HOME, share);
      sand_announce (
        r, share != get_figure (unit, COLUMN_FIRST_HOME) ? "R23 R" : "R23 T",
        before > 0 ? N_ ("{leader} must share being first to charge home, and keeps {honour} honour for it")
                   : N_ ("{leader} gained {honour} honour: first to charge home"),
        leader, share);
    }
}

/* Charges of one turn go in together, so they tie. Only units whose leaders collect honour are in the race.
 */
void
rebellion_honour_charge_home (SandResolution *r, SandPiece *unit)
{
  SandGame *game = sand_get_game (unit);
  g_autoptr (GPtrArray) leaders = dup_collectors (unit);
  SandValue *first = sand_get (game, KEY_FIRST_HOME);
  int tied = (int) sand_value_get_length (first) + 1;

  if (leaders->len == 0 || sand_value_find_text (first, sand_get_id (unit)) >= 0
      || (sand_has (game, KEY_FIRST_HOME_TURN)
          && sand_get_int (game, KEY_FIRST_HOME_TURN) != sand_get_int (game, KEY_TURN)))
    return;

  sand_set_int (r, game, KEY_FIRST_HOME_TURN, sand_get_int (game, KEY_TURN));
  sand_set (r, game, KEY_FIRST_HOME, sand_value_append (first, sand_value_new_text (sand_get_id (unit))));
  /* Those who came earlier are told only if their share is now less. */
  for (int i = tied > 1 && get_share (game, tied) == get_share (game, tied - 1) ? tied - 1 : 0; i < tied; i++)
    {
      SandPiece *sharer = sand_game_lookup_piece (
        game, sand_value_get_text (sand_value_get_item (sand_get (game, KEY_FIRST_HOME), i)));

      if (sharer != NULL)
        give_share (r, sharer, get_share (game, tied));
    }
}

static void
award_dice (SandResolution *r, SandPiece *leader, const SandIntKey *column, const char *deed)
{
  award (r, leader,
         sand_roll_sum (r, leader, "R23 T", N_ ("Honour"), get_figure (leader, column), SAND_AVERAGE_DIE),
         "R23 T", deed);
}

void
rebellion_honour_fight (SandResolution *r, SandPiece *leader, RebellionFate fate, int ce_beaten)
{
  if (!rebellion_collects_honour (leader))
    return;

  award_dice (r, leader, COLUMN_FIGHT, N_ ("fighting hand to hand"));
  if (sand_get_choice (leader, KEY_STATUS) == REBELLION_LEADER_KILLED)
    award_dice (r, leader, COLUMN_DEATH, N_ ("dying sword in hand"));
  else if (fate == REBELLION_WOUNDED)
    award_dice (r, leader, COLUMN_WOUND, N_ ("taking a wound"));
  award (r, leader, ce_beaten * get_figure (leader, COLUMN_BEATEN), "R23 T", N_ ("beating the enemy"));
}

void
rebellion_honour_rout (SandResolution *r, SandPiece *unit, int ce_broken, gboolean fight_is_over)
{
  g_autoptr (GPtrArray) leaders = dup_collectors (unit);

  for (guint i = 0; i < leaders->len; i++)
    {
      SandPiece *leader = g_ptr_array_index (leaders, i);

      if (!sand_get_boolean (leader, KEY_FIGHTS))
        continue;

      if (fight_is_over)
        award_dice (r, leader, COLUMN_FIGHT, N_ ("fighting hand to hand"));
      award (r, leader, ce_broken * get_figure (leader, COLUMN_BEATEN), "R23 R", N_ ("breaking the enemy"));
    }
}

/* Each side's divisions, and where on the table its enemies are, taken together. */
typedef struct
{
  GHashTable *divisions; /* from a group's name to a GPtrArray of the units on the map */
  SandPoint enemy_sum;
  int n_enemies;
} Army;

static void
muster (Army *army, SandSide *side)
{
  SandGame *game = sand_get_game (side);

  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    {
      SandPiece *unit = sand_game_get_piece (game, i);
      const char *group = sand_get_text (unit, KEY_GROUP);
      SandBox box;

      if (!rebellion_is_unit (unit) || !sand_is_in_play (unit) || !sand_locate (unit, &box))
        continue;

      if (sand_piece_get_side (unit) != side)
        {
          army->enemy_sum = (SandPoint){ army->enemy_sum.x + box.centre.x, army->enemy_sum.y + box.centre.y };
          army->n_enemies++;
        }
      else if (group != NULL)
        {
          if (!g_hash_table_contains (army->divisions, group))
            g_hash_table_insert (army->divisions, (gpointer) group, g_ptr_array_new ());
          g_ptr_array_add (g_hash_table_lookup (army->divisions, group), unit);
        }
    }
}

static gboolean
yields_precedence (const Army *army, const SandBox *his, const SandBox *other)
{
  SandPoint enemy = { army->enemy_sum.x / army->n_enemies, army->enemy_sum.y / army->n_enemies };
  SandPoint local = sand_point_rotate (other->centre, his->centre, -his->facing);
  double ahead = his->centre.y - local.y;
  double margin = (his->depth + other->depth) / 2;

  return fabs (sand_angle_between (other->facing, sand_point_bearing (other->centre, enemy))) < 90
         && ahead <= margin && (ahead < -margin || local.x < his->centre.x);
}

static int
count_precedence (const Army *army, SandPiece *leader)
{
  SandPiece *own = sand_get_actor (leader);
  const char *group = sand_get_text (sand_has (leader, KEY_GROUP) ? leader : own, KEY_GROUP);
  GPtrArray *division = group != NULL ? g_hash_table_lookup (army->divisions, group) : NULL;
  SandBox his, other;
  int count = 0;

  if (sand_has (leader, KEY_PRECEDENCE) || division == NULL || army->n_enemies == 0
      || !sand_locate (own, &his))
    return sand_get_int (leader, KEY_PRECEDENCE);

  for (guint i = 0; i < division->len; i++)
    count += g_ptr_array_index (division, i) != own && sand_locate (g_ptr_array_index (division, i), &other)
             && yields_precedence (army, &his, &other);

  return count;
}

static void
honour_side (SandResolution *r, SandSide *side)
{
  static const SandIntKey *const by_wing[] = { COLUMN_RIGHT, COLUMN_CENTRE, COLUMN_LEFT };
  GPtrArray *leaders = sand_game_get_pieces_of_kind (sand_get_game (side), KIND_LEADER);
  g_autoptr (GHashTable) divisions =
    g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_ptr_array_unref);
  Army army = { .divisions = divisions };

  muster (&army, side);
  for (guint i = 0; i < leaders->len; i++)
    {
      SandPiece *leader = g_ptr_array_index (leaders, i);

      if (sand_piece_get_side (leader) != side || !sand_is_in_play (leader)
          || !rebellion_collects_honour (leader))
        continue;

      if (sand_has (leader, KEY_WING) && !sand_is_set (leader, KEY_WING_HONOURED))
        {
          award (r, leader, get_figure (leader, by_wing[sand_get_choice (leader, KEY_WING)]), "R23 R",
                 N_ ("his division's place in the army"));
          sand_set_boolean (r, leader, KEY_WING_HONOURED, TRUE);
        }
      award (r, leader, count_precedence (&army, leader), "R23 T", N_ ("his place in the line"));
    }
}

void
rebellion_honour_position (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);

  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    honour_side (r, sand_game_get_side (game, i));
}

static int
compare_honour (gconstpointer a, gconstpointer b)
{
  return sand_get_int (*(SandPiece *const *) b, KEY_HONOUR)
         - sand_get_int (*(SandPiece *const *) a, KEY_HONOUR);
}

/* A leader who has an heir gives way to him, since the honour is the player's. */
static void
report (SandView *view, GPtrArray *reports)
{
  GPtrArray *leaders = sand_game_get_pieces_of_kind (sand_view_get_game (view), KIND_LEADER);
  g_autoptr (GPtrArray) league = g_ptr_array_new ();
  SandReport *table;

  for (guint i = 0; i < leaders->len; i++)
    {
      SandPiece *leader = g_ptr_array_index (leaders, i);

      if (rebellion_collects_honour (leader) && !sand_has (leader, KEY_HEIR))
        g_ptr_array_add (league, leader);
    }

  if (league->len == 0)
    return;

  g_ptr_array_sort (league, compare_honour);
  table = sand_reports_add (reports, _ ("Honour"), _ ("Leader"), _ ("State"), _ ("Honour"), NULL);
  for (guint i = 0; i < league->len; i++)
    {
      SandPiece *leader = g_ptr_array_index (league, i);
      g_autofree char *name = sand_has (leader, KEY_PLAYER) ? sand_format (N_ ("{leader} ({player})"), leader,
                                                                           sand_get_text (leader, KEY_PLAYER))
                                                            : g_strdup (sand_get_name (leader));

      sand_report_add_row (table, name, _ (sand_get_term (leader, KEY_STATUS)->label),
                           sand_cell (sand_get_int (leader, KEY_HONOUR)), NULL);
    }
}

void
rebellion_add_honour (SandRules *rules)
{
  static const SandChapter chapter = { .report = report };

  sand_extend_kinds (rules, SAND_KINDS (KIND_LEADER), leader_properties);
  sand_rules_add_properties (rules, SAND_SCOPE_GAME, game_properties);
  sand_rules_add_table (rules, &honours);
  sand_rules_add_chapter (rules, &chapter);
}
