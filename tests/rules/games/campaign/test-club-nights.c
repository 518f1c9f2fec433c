/* The city campaign between club nights: orders, routes, pending battles, allies and staged battles.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-news.h"
#include "sand-next-game.h"
#include "sand-test.h"

#define assert_side(game, id, name, expected) assert_value (sand_game_lookup_side (game, id), name, expected)

/* The League has 175 men and the story, and the Council 187. */
static SandGame *
start_city (void)
{
  SandGame *game = test_game ("city-at-war");

  test_do (game, "initiative --dice 9,1,2,3");
  return game;
}

static gboolean
knows (SandGame *game, const char *side, const char *parish, const char *name)
{
  g_autoptr (SandView) view = sand_view_new_by_name (game, side, NULL);
  g_autoptr (SandValue) value = sand_view_dup (view, test_piece (game, parish), sand_key_named (name));

  return value != NULL;
}

static void
test_c12_a_mission_follows_the_orders (void)
{
  g_autoptr (SandGame) game = start_city ();

  test_do (game, "orders side=league target=ropewalk via=tanners-end,st-judes text=Quietly");
  test_do (game, "mission --dice 2,4D,QS,3,2C,5C");
  assert_value (game, "mission", "Take Ropewalk");
  assert_piece (game, "tanners-end", "leader-trait", "ruthless");
  assert_piece (game, "st-judes", "fit", "50");
  test_do (game, "next");
  assert_side (game, "league", "orders", "");
}

static void
test_c6_the_shortest_way_draws_its_cards (void)
{
  g_autoptr (SandGame) game = start_city ();
  SandStep *step = test_do (game, "mission target=ropewalk --dice 2,4D,JD");

  g_assert_true (test_says (step, "The way lies through Westmead, whose militia has 37 men"));
  g_assert_true (test_says (step, "haggle"));
  g_assert_true (test_says (step, "back door"));
  g_assert_true (knows (game, "league", "westmead", "fit"));
  g_assert_false (knows (game, "council", "westmead", "population"));
  g_assert_cmpuint (test_count_rolls (test_do (game, "mission target=ropewalk")), ==, 0);
  g_assert_false (test_says (test_do (game, "mission target=tanners-end"), "The way lies"));
}

static void
test_c4_an_effect_comes_up_when_it_applies (void)
{
  g_autoptr (SandGame) game = start_city ();

  g_assert_false (test_says (test_do (game, "mission target=mill-bank"), "Wireless Mast"));
  g_assert_false (test_says (test_do (game, "muster side=league men=50"), "Wireless Mast"));
  g_assert_true (test_says (test_do (game, "muster side=council men=50"), "Wireless Mast"));
  g_assert_true (test_says (test_do (game, "equip side=garrison"), "Armoury"));
  g_assert_true (test_says (test_do (game, "month-end --force"), "Foundry, held by"));
}

static void
test_c12_two_battles_wait_for_club_night (void)
{
  g_autoptr (SandGame) game = start_city ();

  test_do (game, "mission target=minster");
  test_do (game, "muster men=100 equipment=league-car");
  test_do (game, "postpone");
  test_objects (game, "C1", "mission side=council target=bridgefoot");
  test_do (game, "mission target=bridgefoot");
  test_objects (game, "C12", "muster men=76");
  test_objects (game, "C2", "muster men=58");
  test_objects (game, "C12", "muster men=57 equipment=league-car");
  test_do (game, "muster men=57");
  test_do (game, "postpone");
  test_do (game, "next");

  test_objects (game, "C2", "battle mission=2 attacker=league defender=bridgefoot attacker-killed=58");
  test_do (game, "take-up mission=2");
  test_do (game, "battle winner=bridgefoot attacker-killed=7");
  assert_value (game, "initiative", "");
  test_do (game, "take-up");
  assert_side (game, "league", "mustered", "100");
  test_do (game, "battle winner=league taken=minster");
  assert_side (game, "league", "fit", "318");
  test_refuses (game, "No battle is pending", "take-up mission=1");
}

static void
test_c3_the_winner_takes_the_objective (void)
{
  static const char *const results[][2] = {
    { "winner=league", "league" },
    { "winner=league raid=true", "" },
    { "winner=minster", "" },
    { "", "" },
    { "winner=league defender=council", "" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (results); i++)
    {
      g_autoptr (SandGame) game = start_city ();

      test_do (game, "mission target=minster");
      test_do (game, "muster men=60");
      test_do (game, "battle %s", results[i][0]);
      assert_piece (game, "minster", "side", results[i][1]);
    }
}

static void
test_c12_a_pending_battle_keeps_its_men_and_objective (void)
{
  g_autoptr (SandGame) game = start_city ();
  g_autoptr (SandView) league = sand_view_new_by_name (game, "league", NULL);
  g_autoptr (SandView) council = sand_view_new_by_name (game, "council", NULL);
  g_autoptr (SandPrompt) own = NULL, rivals = NULL;

  test_do (game, "orders side=league text='From Beacon Hill, take minster by night'");
  test_do (game, "mission");
  assert_value (game, "mission", "Take Minster");
  test_do (game, "muster men=60");
  test_do (game, "postpone");
  own = sand_prompt_new (league);
  rivals = sand_prompt_new (council);
  g_assert_cmpstr (g_array_index (own->strips, SandStrip, 0).facts->pdata[1], ==, "60 committed");
  g_assert_cmpuint (g_array_index (rivals->strips, SandStrip, 0).facts->len, ==, 1);

  test_do (game, "mission target=bridgefoot");
  test_do (game, "battle mission=1 defender=minster winner=league");
  assert_piece (game, "minster", "side", "league");
  assert_piece (game, "bridgefoot", "side", "");
}

static void
test_c14_allies_share_scouting_and_losses (void)
{
  g_autoptr (SandGame) game = start_city ();

  test_do (game, "explore piece=westmead --dice 10");
  test_do (game, "ally side=league ally=council");
  g_assert_true (knows (game, "council", "westmead", "fit"));
  g_assert_false (knows (game, "garrison", "westmead", "fit"));
  g_assert_false (knows (game, "council", "beacon-hill", "fit"));
  test_objects (game, "C14", "mission target=mill-bank");

  test_do (game, "mission target=westmead");
  test_do (game, "muster men=60");
  test_do (game, "muster side=council men=30");
  test_objects (game, "C2", "battle attacker-killed=91");
  test_do (game, "battle winner=league taken=westmead attacker-killed=10");
  assert_side (game, "league", "dead", "7");
  assert_side (game, "council", "dead", "3");
  g_assert_false (knows (game, "council", "westmead", "fit"));

  test_do (game, "break-alliance side=council ally=league");
  test_do (game, "mission target=mill-bank");
}

static void
test_c10_every_roll_is_on_one_sheet (void)
{
  g_autoptr (SandGame) game = test_game ("campaign");
  g_autoptr (SandView) council = sand_view_new_by_name (game, "council", NULL);

  test_do (game, "orders side=league text=Search seeks=armoured-car");
  test_do (game, "equip-all --dice 79,80,60,59");
  assert_piece (game, "league-equipment", "class", "scarce");
  assert_piece (game, "council-equipment", "type", "machine-gun");
  g_assert_cmpuint (sand_game_get_n_pieces (game), ==, 6);
  test_refuses (game, "No faction", "equip-all");

  g_assert_null (sand_view_lookup_piece (council, "league-equipment"));
  g_assert_true (
    sand_view_is_among (council, test_do (game, "hand-over piece=league-equipment side=council")->audience));
  assert_piece (game, "league-equipment", "hidden-from", "league");
}

static void
test_c13_scouts_report_to_the_faction_that_sent_them (void)
{
  g_autoptr (SandGame) game = start_city ();

  test_do (game, "orders side=council text='Scout Ropewalk'");
  test_do (game, "orders side=garrison text='Scout Westmead'");
  test_do (game, "mission target=westmead");
  test_do (game, "explore piece=ropewalk");
  g_assert_true (knows (game, "council", "ropewalk", "fit"));
  g_assert_false (knows (game, "league", "ropewalk", "fit"));

  test_do (game, "explore piece=westmead");
  g_assert_true (knows (game, "league", "westmead", "fit"));
  g_assert_false (knows (game, "garrison", "westmead", "fit"));
  test_do (game, "explore piece=westmead");
  g_assert_true (knows (game, "garrison", "westmead", "fit"));
}

static void
test_c13_the_months_news_is_sorted_by_faction (void)
{
  g_autoptr (SandGame) game = start_city ();
  g_autoptr (SandView) umpire = sand_view_new_by_name (game, "umpire", NULL);
  g_autoptr (GPtrArray) news =
    sand_view_dup_news (umpire, test_do (game, "month-end --force --dice 1,1,1,82,3"), 0);
  g_autoptr (GArray) groups = sand_news_group (umpire, news);

  g_assert_cmpuint (groups->len, ==, 4);
  for (guint i = 0; i < groups->len; i++)
    {
      const SandNewsGroup *group = &g_array_index (groups, SandNewsGroup, i);

      for (guint j = 0; j < group->lines->len; j++)
        g_assert_cmpuint (((SandLine *) group->lines->pdata[j])->audience, ==, 1U << i);
    }
}

static void
test_c2_an_objective_that_comes_over_ends_the_mission (void)
{
  g_autoptr (SandGame) game = start_city ();

  test_do (game, "mission target=minster");
  test_do (game, "muster men=60");
  test_do (game, "hand-over piece=bridgefoot side=league");
  assert_value (game, "mission", "Take Minster");
  test_do (game, "hand-over piece=minster");
  assert_piece (game, "minster", "side", "league");
  assert_value (game, "mission", "");
  g_assert_false (test_says (test_do (game, "next"), "without a battle"));
}

static SandLook
look_at (SandView *view, const char *parish)
{
  return sand_view_get_look (view, sand_view_lookup_piece (view, parish));
}

static void
test_c13_everybody_sees_battles_and_allies_on_the_map (void)
{
  g_autoptr (SandGame) game = start_city ();
  g_autoptr (SandView) garrison = sand_view_new_by_name (game, "garrison", NULL);
  const SandAudience league = 1, council = 2;

  test_do (game, "ally side=league ally=council");
  test_do (game, "orders side=council target=ropewalk");
  test_do (game, "mission target=minster");
  test_do (game, "postpone");
  test_do (game, "mission side=council target=sewage-works");
  g_assert_cmpuint (look_at (garrison, "beacon-hill").allies, ==, council);
  g_assert_cmpuint (look_at (garrison, "eastcliff").allies, ==, 0);
  g_assert_cmpuint (look_at (garrison, "minster").attackers, ==, league);
  g_assert_cmpuint (look_at (garrison, "hop-gardens").attackers, ==, council);
  g_assert_cmpuint (look_at (garrison, "ropewalk").attackers, ==, 0);

  test_do (game, "take-up");
  test_do (game, "battle winner=league");
  g_assert_cmpuint (look_at (garrison, "minster").attackers, ==, 0);
}

static void
test_c3_only_those_who_fought_are_offered_as_winner (void)
{
  g_autoptr (SandGame) game = start_city ();
  g_autoptr (SandRequest) request = NULL;

  test_do (game, "mission target=eastcliff");
  request = sand_request_new (game, sand_rules_lookup_action (sand_game_get_rules (game), "battle"));
  for (int side = 0; side < 4; side++)
    g_assert_cmpint (sand_request_offers_choice (request, sand_key_named ("winner"), side), ==,
                     side == 0 || side == 2);
}

/* Of the League’s 175 fit men, 18 must stay. */
static void
test_c2_the_form_gives_the_most_men_that_may_go (void)
{
  g_autoptr (SandGame) game = start_city ();
  const SandAction *muster = sand_rules_lookup_action (sand_game_get_rules (game), "muster");
  g_autoptr (SandRequest) request = NULL;
  g_autofree char *hint = NULL;

  test_do (game, "mission target=minster");
  request = sand_request_new (game, muster);
  hint = muster->arguments[sand_action_find_argument (muster, sand_key_named ("men"))].describe_choice (
    request, -1);
  g_assert_cmpstr (hint, ==, "Up to 157");
  test_objects (game, "C2", "muster men=158");
  test_do (game, "muster men=157");
}

/* Gives NULL, and the error, if the battle cannot be set up. */
static SandSave *
stage (const char *battles, const char *ground, GError **error)
{
  g_autofree char *text = g_strdup_printf (
    "title: T\nrules: campaign\n%s\nsides: [{id: a}]\npieces:\n- {id: home, side: a, kind: parish, fit: 100}\n"
    "- {id: town, kind: parish, fit: 30, ground: %s}\n- {id: car, name: Our Armoured Car, side: a, kind: equipment, class: scarce}\n"
    "- {id: gun, side: a, kind: equipment, class: scarce}\n- {id: pipe, side: a, kind: equipment, type: mortar}",
    battles, ground);
  g_autoptr (SandScenario) scenario = sand_scenario_new ("t.yaml", text);
  g_autoptr (SandGame) game = test_start (scenario, 1);
  g_autoptr (SandSave) campaign = sand_save_new (game, scenario);

  test_do (game, "initiative");
  test_do (game, "mission target=town");
  test_do (game, "muster men=40 equipment=car,gun,pipe");
  return sand_stage_battle (campaign, error);
}

static const char *
get_kind_name (SandGame *game, const char *id)
{
  return sand_kind_get_name (sand_get_kind (sand_game_lookup_piece (game, id)));
}

static void
test_c3_a_faction_is_followed_into_its_battle_and_back (void)
{
  g_autoptr (SandSave) save = stage ("", "streets", NULL);
  g_autoptr (SandGame) campaign =
    test_game_from_text ("title: T\nrules: campaign\nsides: [{id: attacker}, {id: a}]\npieces: []");
  SandGame *battle = sand_save_get_game (save);
  SandSide *faction = sand_game_lookup_side (campaign, "a"),
           *attacker = sand_game_lookup_side (battle, "attacker");

  g_assert_true (sand_find_side_in_sequel (faction, battle) == attacker);
  g_assert_true (sand_find_side_in_sequel (attacker, campaign) == faction);
  g_assert_null (sand_find_side_in_sequel (sand_game_lookup_side (campaign, "attacker"), battle));
  g_assert_null (sand_find_side_in_sequel (sand_game_lookup_side (battle, "defender"), campaign));
}

static void
test_c3_a_battle_is_a_platoon_action_in_the_defenders_town (void)
{
  static const char *const grounds[][2] = {
    { "streets", "inn" }, { "villas", "vicarage" }, { "works", "mill" }, { "waterfront", "warehouse" }
  };

  for (guint i = 0; i < G_N_ELEMENTS (grounds); i++)
    {
      g_autoptr (SandSave) save = stage ("", grounds[i][0], NULL);
      SandGame *battle = sand_save_get_game (save);

      g_assert_nonnull (sand_game_lookup_piece (battle, grounds[i][1]));
      /* Forty figures: 2 + 8 + 8 + 8 + 7 + 7. */
      assert_piece (battle, "attacker-officer", "men", "2");
      assert_piece (battle, "attacker-3", "men", "8");
      assert_piece (battle, "attacker-4", "men", "7");
      assert_piece (battle, "defender-officer", "men", "2");
      assert_piece (battle, "attacker.car", "armour", "6");
      g_assert_cmpstr (get_kind_name (battle, "attacker.car"), ==, "armoured-car");
      g_assert_cmpstr (get_kind_name (battle, "attacker.pipe"), ==, "mortar");
      assert_piece (battle, "attacker.gun", "gun-range", "36");
      assert_piece (battle, "defender-1", "training", "green");
      test_do (battle, "end");
      assert_value (battle, "winner", "defender");
    }
}

/* All but the League’s own two. Some of these tables are turned top for bottom. */
static void
test_c3_every_parish_has_a_table (void)
{
  g_autoptr (SandScenario) scenario = test_scenario ("city-at-war");
  g_autoptr (SandGame) game = test_start (scenario, 1);
  g_autoptr (SandSave) campaign = sand_save_new (game, scenario);
  g_autoptr (GHashTable) layouts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  test_do (game, "initiative --dice 9,1,2,3");
  for (guint i = 2; i < 20; i++)
    {
      const char *parish = sand_get_id (sand_game_get_piece (game, i));
      g_autoptr (SandSave) save = NULL;
      SandPiece *building;

      test_do (game, "set piece=%s side=council fit=20", parish);
      test_do (game, "mission target=%s --force", parish);
      test_do (game, "muster men=20");
      test_do (game, "muster side=council men=10");
      save = sand_stage_battle (campaign, NULL);
      building = sand_game_get_piece (sand_save_get_game (save), 0);
      g_hash_table_add (
        layouts, g_strdup_printf ("%s %g", sand_get_id (building), sand_get_point (building, KEY_AT).y));
    }

  g_assert_cmpuint (g_hash_table_size (layouts), >, 4);
}

static void
test_c3_a_campaign_names_its_own_rules_for_battles (void)
{
  g_autoptr (GError) unmapped = NULL;
  g_autoptr (SandSave) cards = stage ("battles: {rules: bundok}", "works", NULL);
  g_autoptr (SandSave) muskets = stage ("battles: {rule-set: horse-and-musket}", "villas", NULL);
  g_autoptr (SandSave) own = stage (
    "battles: {rule-set: {values: [{id: heads, type: track, default: 4}], kinds: [{id: gang}]},\n"
    "  counts: heads, unit-size: 20, units: {men: {kind: gang}, common: {kind: gang}, scarce: {kind: gang, heads: 1}}}",
    "streets", NULL);

  assert_piece (sand_save_get_game (cards), "attacker-4", "figures", "10");
  assert_piece (sand_save_get_game (muskets), "attacker-1", "strength", "5");
  assert_piece (sand_save_get_game (own), "defender-2", "heads", "15");
  g_assert_null (stage ("battles: {rule-set: ancients}", "works", &unmapped));
  assert_contains (unmapped->message, "“units”");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/club-nights/c12-a-mission-follows-the-orders", test_c12_a_mission_follows_the_orders);
  g_test_add_func ("/club-nights/c6-the-shortest-way-draws-its-cards",
                   test_c6_the_shortest_way_draws_its_cards);
  g_test_add_func ("/club-nights/c4-an-effect-comes-up-when-it-applies",
                   test_c4_an_effect_comes_up_when_it_applies);
  g_test_add_func ("/club-nights/c12-two-battles-wait-for-club-night",
                   test_c12_two_battles_wait_for_club_night);
  g_test_add_func ("/club-nights/c14-allies-share-scouting-and-losses",
                   test_c14_allies_share_scouting_and_losses);
  g_test_add_func ("/club-nights/c10-every-roll-is-on-one-sheet", test_c10_every_roll_is_on_one_sheet);
  g_test_add_func ("/club-nights/c3-a-battle-is-a-platoon-action-in-the-defenders-town",
                   test_c3_a_battle_is_a_platoon_action_in_the_defenders_town);
  g_test_add_func ("/club-nights/c3-a-campaign-names-its-own-rules-for-battles",
                   test_c3_a_campaign_names_its_own_rules_for_battles);
  g_test_add_func ("/club-nights/c3-every-parish-has-a-table", test_c3_every_parish_has_a_table);
  g_test_add_func ("/club-nights/c3-the-winner-takes-the-objective", test_c3_the_winner_takes_the_objective);
  g_test_add_func ("/club-nights/c12-a-pending-battle-keeps-its-men-and-objective",
                   test_c12_a_pending_battle_keeps_its_men_and_objective);
  g_test_add_func ("/club-nights/c13-scouts-report-to-the-faction-that-sent-them",
                   test_c13_scouts_report_to_the_faction_that_sent_them);
  g_test_add_func ("/club-nights/c13-the-months-news-is-sorted-by-faction",
                   test_c13_the_months_news_is_sorted_by_faction);
  g_test_add_func ("/club-nights/c2-an-objective-that-comes-over-ends-the-mission",
                   test_c2_an_objective_that_comes_over_ends_the_mission);
  g_test_add_func ("/club-nights/c13-everybody-sees-battles-and-allies-on-the-map",
                   test_c13_everybody_sees_battles_and_allies_on_the_map);
  g_test_add_func ("/club-nights/c3-only-those-who-fought-are-offered-as-winner",
                   test_c3_only_those_who_fought_are_offered_as_winner);
  g_test_add_func ("/club-nights/c3-a-faction-is-followed-into-its-battle-and-back",
                   test_c3_a_faction_is_followed_into_its_battle_and_back);
  g_test_add_func ("/club-nights/c2-the-form-gives-the-most-men-that-may-go",
                   test_c2_the_form_gives_the_most_men_that_may_go);
  return g_test_run ();
}
