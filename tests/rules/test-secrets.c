/* Two games that differ only in their secrets look the same to the players.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-carry-over.h"
#include "twins.h"

static SandGame *
start (const char *name, guint64 seed)
{
  g_autoptr (SandScenario) scenario = test_scenario (name);

  return test_start (scenario, seed);
}

/* Paper is slow, so only the first of a run of seeds has every output compared. */
static void
assert_alike_for_seed (guint seed, SandGame *a, SandGame *b, const char *audience)
{
  (seed == 1 ? twins_assert_alike : twins_assert_states_alike) (a, b, audience);
}

/* The seeds decide every counter, the fuse and the guards' loyalty. The officers stay in the gateway, and
 * draw the same street event. */
static void
test_counters_fuses_loyalty_and_the_seed_do_not_show (void)
{
  for (guint seed = 1; seed <= 5; seed++)
    {
      g_autoptr (SandGame) a = start ("old-delhi", seed);
      g_autoptr (SandGame) b = start ("old-delhi", seed + 100);

      do_both (a, b, "move piece=carstairs to=29,0");
      test_do (a, "mobs --force --dice 1,2,4,1,2,10,3");
      test_do (b, "mobs --force --dice 4,4,1,2,1,10,3");
      test_do (a, "note text='The guards are watching Fane'");
      test_do (b, "set piece=fane cad=%u", seed + 1);
      twins_assert_different (a, b);
      assert_alike_for_seed (seed, a, b, "british");
      assert_alike_for_seed (seed, a, b, "table");
    }
}

static void
test_an_accident_does_not_show (void)
{
  g_autoptr (SandGame) a = start ("old-delhi", 1);
  g_autoptr (SandGame) b = start ("old-delhi", 1);

  test_do (a, "accident piece=carstairs target=fane means=lure --dice 1 --force");
  test_do (b, "accident piece=carstairs target=lisle means=sword --dice 6 --force");
  twins_assert_different (a, b);
  twins_assert_alike (a, b, "british");
}

static void
test_blips_do_not_show (void)
{
  for (guint seed = 1; seed <= 5; seed++)
    {
      g_autoptr (SandGame) a = start ("prison-break", seed);
      g_autoptr (SandGame) b = start ("prison-break", seed + 100);

      do_both (a, b, "force-door piece=ash target=door-n1 --dice %u", seed);
      do_both (a, b, "next");
      twins_assert_different (a, b);
      assert_alike_for_seed (seed, a, b, "cult");
      assert_alike_for_seed (seed, a, b, "prison");
    }
}

/* Whatever the umpire does to a hidden piece, in any order, the other side learns nothing. */
static void
test_a_hidden_piece_and_the_pack_do_not_show (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (7);

  for (guint seed = 1; seed <= 10; seed++)
    {
      g_autoptr (SandGame) a = start ("bundok", seed);
      g_autoptr (SandGame) b = start ("bundok", seed + 100);

      do_both (a, b, "set piece=warband hidden-from=empire");
      for (int i = 0; i < 12; i++)
        {
          SandGame *game = g_rand_boolean (random) ? a : b;
          int number = g_rand_int_range (random, 16, 30);

          switch (g_rand_int_range (random, 0, 6))
            {
            case 0:
              test_do (game, "place piece=warband at=%d,%d", number, 40 - number);
              break;
            case 1:
              test_do (game, "set piece=warband figures=%d", number);
              break;
            case 2:
              test_do (game, "set piece=first notes=Secret%d notes-for=tribes", number);
              break;
            case 3:
              test_do (game, "note text=Secret%d audience=tribes", number);
              break;
            case 4:
              test_do (game, "set side=tribes briefing=Secret%d", number);
              break;
            default:
              do_both (a, b, "draw --force --dice %s", sand_card_get_code (i));
            }
        }

      twins_assert_different (a, b);
      assert_alike_for_seed (seed, a, b, "empire");
      assert_alike_for_seed (seed, a, b, "table");
    }
}

static void
test_a_sheet_does_not_count_hidden_units (void)
{
  g_autoptr (SandGame) a = start ("rebellion", 1);
  g_autoptr (SandGame) b = start ("rebellion", 1);

  test_do (a, "add kind=infantry id=ambush side=rebels group=Ambush ce=5 disorder=30 hidden-from=company");
  test_do (a, "order piece=ambush order=move whole-group=true --force");
  do_both (a, b, "set roll-count=9");
  do_both (a, b, "rally --force");
  do_both (a, b, "control --force");
  test_do (a, "set piece=ambush status=ok disorder=0");
  do_both (a, b, "set roll-count=9");
  do_both (a, b, "move --force");
  twins_assert_alike (a, b, "company");
}

static void
test_a_secret_card_is_not_missed_from_the_deck (void)
{
  static const char scenario[] =
    "title: T\nrules: custom\nsides: [{id: red}, {id: blue}]\nrule-set:\n  kinds: [{id: foot}]\n"
    "  decks: [{id: fate, seen-by: owner, cards: [{id: sun}, {id: rain}, {id: fog}]}]";
  g_autoptr (SandGame) a = test_game_from_text (scenario);
  g_autoptr (SandGame) b = test_game_from_text (scenario);

  test_do (a, "fate side=red --dice 1");
  test_do (b, "fate side=red --dice 2");
  do_both (a, b, "fate side=blue --dice 3");
  twins_assert_different (a, b);
  twins_assert_alike (a, b, "blue");
}

/* The Council's orders, scouting, equipment and books differ, and so does whether it had been to the
 * parish that the League then explores. */
static void
test_a_rival_factions_affairs_do_not_show (void)
{
  g_autoptr (SandGame) a = start ("campaign", 1), b = start ("campaign", 1);

  do_both (a, b, "initiative --dice 1,9");
  test_do (a, "orders side=council target=docks seeks=tank");
  test_do (a, "explore piece=docks --dice 4,QS,KH");
  test_do (a, "equip-all --dice 99,1,95,96");
  test_do (b, "equip-all --dice 99,1,1,1");
  test_do (a, "correct side=council men=12");
  test_do (a, "muster side=council men=30 equipment=council-equipment");
  twins_assert_different (a, b);
  twins_assert_states_alike (a, b, "league");
  twins_assert_states_alike (a, b, "table");

  test_do (a, "explore piece=docks side=league");
  test_do (b, "explore piece=docks side=league --dice 4,2C,3C");
  test_do (a, "month-end --force --dice 1,96,12,5,20");
  test_do (b, "month-end --force --dice 1,1,5,2");
  twins_assert_alike (a, b, "league");
}

static void
test_a_hand_does_not_show (void)
{
  g_autoptr (SandGame) a = start ("hand-of-cards", 1), b = start ("hand-of-cards", 1);

  do_both (a, b, "set side=blue hand=probe-right,probe-right,attack-centre");
  test_do (a, "set side=red hand=probe-left,horse-charge,take-heart");
  test_do (b, "set side=red hand=probe-left,probe-left,attack-centre");
  do_both (a, b, "play card=probe-left");
  do_both (a, b, "next");
  test_do (a, "next --dice 3");
  test_do (b, "next --dice 5");
  twins_assert_different (a, b);
  twins_assert_alike (a, b, "blue");
  twins_assert_states_alike (a, b, "table");
}

static void
test_couriers_and_the_unspotted_do_not_show (void)
{
  g_autoptr (SandGame) a = start ("couriers", 1), b = start ("couriers", 1);

  test_do (a, "send-orders piece=r1 target=r3 message=Attack");
  test_do (b, "send-orders piece=r2 target=r1 message=Retire");
  do_both (a, b, "next");
  test_do (a, "move piece=r1 to=6,23");
  do_both (a, b, "place piece=r2 at=18,15");
  for (int i = 0; i < 4; i++)
    do_both (a, b, "next");
  twins_assert_different (a, b);
  twins_assert_alike (a, b, "blue");
  twins_assert_states_alike (a, b, "table");
}

static void
test_a_hidden_pieces_goes_and_triggers_do_not_show (void)
{
  static const char scenario[] =
    "title: T\nrules: custom\nsides: [{id: red}, {id: blue}]\n"
    "pieces: [{id: spy, side: red, kind: foot, hidden-from: blue}, {id: b, side: blue, kind: foot}]\n"
    "rule-set:\n  kinds: [{id: foot, move: 6}]\n  values: [{id: pins}, {id: coin, of: side, default: 4, seen-by: owner}]\n"
    "  sequence: {goes: 2, costs: [{for: move, from: side.coin, limit: 2}]}\n"
    "  triggers: [{id: tire, at: move, steps: [{id: n, roll: d6}, {do: [{change: pins, by: n}, {grant: piece}]}]},\n"
    "             {id: rest, at: turn-end, by: piece, when: pins > 0, do: {change: pins, by: -1}}]";
  g_autoptr (SandGame) a = test_game_from_text (scenario), b = test_game_from_text (scenario);

  test_do (a, "move piece=spy");
  twins_assert_alike (a, b, "blue");
  do_both (a, b, "next");
  do_both (a, b, "next");
  twins_assert_different (a, b);
  twins_assert_alike (a, b, "blue");
}

static void
test_a_building_with_an_ambush_in_it_looks_empty (void)
{
  static const char scenario[] =
    "title: T\nrules: bundok\nsides: [{id: a}, {id: b}]\npieces: [{id: hut, kind: building}]";
  g_autoptr (SandGame) empty = test_game_from_text (scenario);
  g_autoptr (SandGame) held = test_game_from_text (scenario);
  g_autoptr (SandView) holders = sand_view_new_by_name (held, "b", NULL);

  test_do (held, "add kind=infantry side=b figures=6 in=hut hidden-from=a");
  twins_assert_alike (empty, held, "a");
  twins_assert_alike (empty, held, "table");
  g_assert_cmpint (sand_view_get_int (holders, test_piece (held, "hut"), sand_key_named ("aboard")), ==, 6);
}

static void
test_a_secret_shot_is_not_missed (void)
{
  g_autoptr (SandGame) a = start ("old-delhi", 1);
  g_autoptr (SandGame) b = start ("old-delhi", 1);
  g_autoptr (SandView) british = sand_view_new_by_name (a, "british", NULL);

  test_do (a, "accident piece=carstairs target=fane means=shot range=1 cover=false --dice 1,1 --force");
  test_do (b, "accident piece=carstairs target=lisle means=sword --dice 6 --force");
  assert_piece (a, "carstairs", "bullets", "5");
  g_assert_cmpint (sand_view_get_int (british, test_piece (a, "carstairs"), sand_key_named ("bullets")), ==,
                   6);
  twins_assert_alike (a, b, "british");

  test_do (a, "load piece=carstairs --force");
  test_do (b, "accident piece=carstairs target=lisle means=sword --dice 6 --force");
  twins_assert_alike (a, b, "british");
}

static SandGame *
start_in_one_room (void)
{
  return test_game_from_text (
    "title: T\nrules: delhi\nsides: [{id: british}, {id: city}]\nmap: {squares: \"......\"}\npieces:\n"
    "- {id: cad, side: british, kind: officer, cad: 6, wounds: 1, at: [1, 0]}\n"
    "- {id: victim, side: british, kind: officer, at: [2, 0]}\n"
    "- {id: widow, kind: townsperson, person: woman, at: [0, 0]}\n- {id: boy, kind: townsperson, with: cad}\n"
    "- {id: gold, kind: item, value: 9, at: [0, 0]}\n- {id: rifle, kind: item, use: rifled-musket, at: [0, 0]}\n"
    "- {id: mob, side: city, kind: mob, figures: 1, revealed: true, at: [1, 0]}");
}

static void
test_one_secret_deed_looks_like_any_other (void)
{
  static const char *const deeds[] = {
    "accident piece=cad target=victim means=shot --dice 6,6",
    "accident piece=cad target=victim means=sword --dice 6,6",
    "accident piece=cad target=victim means=lure",
    "shoot piece=cad target=widow secret=true --dice 6,6",
    "fight piece=cad target=mob secret=true --dice 6,6",
    "pick-up piece=cad item=gold secret=true",
    "use piece=cad item=rifle secret=true",
    "recruit piece=cad target=widow secret=true",
    "give piece=cad item=boy target=victim secret=true",
    "drop piece=cad item=boy secret=true",
    "shrug piece=cad secret=true --dice 6",
    "load piece=cad secret=true --force",
  };
  g_autoptr (SandGame) idle = start_in_one_room ();

  test_do (idle, "improvise piece=cad text=Prays secret=true");
  for (guint i = 0; i < G_N_ELEMENTS (deeds); i++)
    {
      g_autoptr (SandGame) game = start_in_one_room ();

      test_do (game, "%s", deeds[i]);
      twins_assert_different (idle, game);
      assert_alike_for_seed (i + 1, idle, game, "victim");
      twins_assert_states_alike (idle, game, "british");
      twins_assert_states_alike (idle, game, "table");
    }
}

static void
test_a_building_does_not_show_what_it_holds (void)
{
  g_autoptr (SandGame) a = start ("old-delhi", 1);
  g_autoptr (SandGame) b = start ("old-delhi", 1);

  test_do (b, "remove piece=jewels");
  test_do (b, "place piece=banker at=20,7");
  do_both (a, b, "move piece=carstairs to=29,5");
  twins_assert_different (a, b);
  twins_assert_alike (a, b, "carstairs");
  twins_assert_states_alike (a, b, "table");
}

static gboolean
tells (SandGame *game, const char *audience, const char *words)
{
  g_autoptr (SandView) view = sand_view_new_by_name (game, audience, NULL);
  g_autofree char *all = twins_tell_state (view);

  return strstr (all, words) != NULL;
}

typedef struct
{
  const char *scenario, *audience;
  const char *secret;   /* that only one twin has */
  const char *steps[4]; /* that both then take */
} Ambush;

static const Ambush ambushes[] = {
  { "bundok",
    "empire",
    "add kind=infantry id=ambush side=tribes group=Ambush figures=9 at=30,22 hidden-from=empire",
    { "draw --dice KH", "fire piece=first target=warband --dice 3 --force",
      "move piece=guns to=17,28 --force" } },
  { "rebellion",
    "company",
    "add kind=infantry id=ambush side=rebels group=Ambush ce=5 hidden-from=company",
    { "next --force", "order piece=fusiliers order=stand --force", "end" } },
  { "delhi",
    "british",
    "add kind=mob id=ambush side=city figures=3 revealed=true at=2,3 hidden-from=british",
    { "shoot piece=carstairs target=crowd --dice 1" } },
  { "prison",
    "cult",
    "add kind=fighter id=ambush side=prison role=warden hidden-from=cult",
    { "force-door piece=ash target=cell-door --dice 1 --force" } },
  { "campaign",
    "league",
    "add kind=point id=ambush side=council facility=waterworks hidden-from=league",
    { "initiative --dice 6,1", "mission target=mills --force" } },
  { "crossroads",
    "duchy",
    "add kind=foot id=ambush side=republic at=23,18 hidden-from=duchy",
    { "move piece=guards to=14,15 --force" } },
};

static void
test_a_hidden_piece_does_not_exist (gconstpointer data)
{
  const Ambush *ambush = data;
  g_autoptr (SandGame) a = start (ambush->scenario, 1);
  g_autoptr (SandGame) b = start (ambush->scenario, 1);

  test_do (a, "%s", ambush->secret);
  for (const char *const *step = ambush->steps; *step != NULL; step++)
    do_both (a, b, "%s", *step);

  twins_assert_different (a, b);
  twins_assert_alike (a, b, ambush->audience);
  twins_assert_states_alike (a, b, "table");
}

static void
test_paper_does_not_miss_a_secret_shot (void)
{
  g_autoptr (SandGame) game = start ("old-delhi", 1);
  g_autoptr (SandView) british = sand_view_new_by_name (game, "british", NULL);
  g_autoptr (SandView) umpire = sand_view_new_for_umpire (game);
  g_autofree char *roster = twins_read_paper (british, "roster");
  g_autofree char *cards = twins_read_paper (umpire, "cards");
  g_autofree char *later_roster = NULL, *later_cards = NULL;

  test_do (game, "accident piece=carstairs target=fane means=shot range=1 cover=false --dice 1,1 --force");
  assert_piece (game, "carstairs", "loaded", "false");
  /* The point that it cost is in plain sight. */
  test_do (game, "set piece=carstairs action-points=3");

  later_roster = twins_read_paper (british, "roster");
  later_cards = twins_read_paper (umpire, "cards");
  assert_contains (roster, "Loaded");
  g_assert_cmpstr (later_roster, ==, roster);
  g_assert_cmpstr (later_cards, ==, cards);
}

/* The mob is behind the wall, where it sees nobody, so only a noise can move it. */
static SandGame *
run_mobs_after (const char *command)
{
  SandGame *game =
    test_game_from_text ("title: T\nrules: delhi\nsides: [{id: british}, {id: city}]\n"
                         "map:\n  squares: |\n    ............\n    ###########.\n    ............\n"
                         "pieces:\n  - {id: one, side: british, kind: officer, at: [0, 0]}\n"
                         "  - {id: two, side: british, kind: officer, at: [1, 0]}\n"
                         "  - {id: man, kind: townsperson, at: [3, 0]}\n"
                         "  - {id: mob, side: city, kind: mob, figures: 2, revealed: true, at: [0, 2]}");

  test_do (game, "%s", command);
  test_do (game, "mobs --force");
  return game;
}

static void
test_only_an_open_noise_is_given_as_a_mobs_reason (void)
{
  g_autoptr (SandGame) shot = run_mobs_after ("accident piece=one target=two means=shot --dice 1,1 --force");
  g_autoptr (SandGame) lured = run_mobs_after ("accident piece=one target=two means=lure --dice 1 --force");
  g_autoptr (SandGame) open = run_mobs_after ("shoot piece=one target=man --dice 1 --force");

  g_assert_true (tells (open, "table", "towards a noise"));
  g_assert_true (tells (shot, "umpire", "towards a noise"));
  g_assert_true (tells (shot, "table", "Mob: A3 → E3"));
  g_assert_false (tells (shot, "british", "noise"));
  g_assert_false (tells (lured, "british", "noise"));
}

static void
test_a_hidden_pieces_trigger_has_no_results_to_show (void)
{
  static const char scenario[] =
    "title: T\nrules: custom\nsides: [{id: red}, {id: blue}]\npieces: [{id: b, side: blue, kind: foot}]\n"
    "rule-set:\n  kinds: [{id: foot, move: 6}]\n"
    "  triggers: [{id: supply, at: turn-end, by: piece, when: side = red,\n"
    "              steps: [{roll: d6, text: Count the bread, results: [{id: hungry, up-to: 1}, {id: fed}]}]}]";
  g_autoptr (SandGame) a = test_game_from_text (scenario), b = test_game_from_text (scenario);

  test_do (a, "add kind=foot side=red hidden-from=blue");
  do_both (a, b, "next --force");
  do_both (a, b, "next --force");
  g_assert_true (tells (a, "red", "Count the bread"));
  twins_assert_alike (a, b, "blue");
}

static const char drill[] =
  "title: T\nrules: custom\nsides: [{id: a}, {id: b}]\nrule-set:\n"
  "  values: [{id: power, default: 9, seen-by: owner}, {id: elite, type: flag, seen-by: owner}]\n"
  "  kinds: [{id: foot}]\n  tests:\n    - {id: drill, dice: power, need: 4, free: true}\n"
  "    - {id: march, dice: 3, need: 4, free: true, modifiers: [{id: keen, dice: 2, when: elite}]}\n"
  "pieces: [{id: x, side: a, kind: foot}, {id: y, side: b, kind: foot}]";

static void
test_a_roll_that_reads_a_secret_keeps_its_result (void)
{
  g_autoptr (SandGame) a = test_game_from_text (drill);
  g_autoptr (SandGame) b = test_game_from_text (drill);

  test_do (b, "set piece=x power=2 elite=true");
  test_do (a, "drill piece=x --dice 7");
  test_do (b, "drill piece=x --dice 1");
  test_do (a, "march piece=x --dice 3");
  test_do (b, "march piece=x --dice 5");

  twins_assert_alike (a, b, "b");
  g_assert_true (tells (a, "a", "7 successes"));
  g_assert_true (tells (a, "b", "Drill"));
}

static SandGame *
start_with_objective (const char *aim, const char *id)
{
  g_autofree char *text = g_strdup_printf (
    "title: T\nrules: bundok\nsides: [{id: a}, {id: b}]\nvictory: [{%s: %s, points: 3}, {losses: units}]\n"
    "pieces: [{id: foot, side: a, kind: infantry, figures: 6}, {id: %s, side: b, kind: building}]",
    aim, id, id);
  SandGame *game = test_game_from_text (text);

  test_do (game, "set piece=%s hidden-from=a", id);
  return game;
}

static void
test_an_objective_does_not_name_a_hidden_piece (void)
{
  for (const char *const *aim = (const char *const[]){ "hold", "destroy", "bring-off", NULL }; *aim != NULL;
       aim++)
    {
      g_autoptr (SandGame) a = start_with_objective (*aim, "magazine");
      g_autoptr (SandGame) b = start_with_objective (*aim, "treasury");

      twins_assert_alike (a, b, "a");
      if (!g_str_equal (*aim, "hold"))
        test_do (b, "remove piece=treasury");
      twins_assert_states_alike (a, b, "a");
      g_assert_true (tells (a, "b", " Magazine | "));
      test_do (a, "set piece=magazine hidden-from=");
      g_assert_true (tells (a, "a", " Magazine | "));
    }
}

static void
test_a_hidden_survivor_stays_hidden (void)
{
  g_autoptr (SandGame) first_a = start ("bundok", 1), first_b = start ("bundok", 1);
  g_autoptr (SandGame) a = start ("bundok", 2), b = start ("bundok", 2);

  test_do (first_a, "add kind=infantry id=ambush side=tribes figures=9 hidden-from=empire");
  test_do (first_a, "add kind=infantry id=stray figures=4 hidden-from=empire");
  do_both (first_a, first_b, "end");
  g_assert_true (sand_game_carry_over (a, first_a, NULL));
  g_assert_true (sand_game_carry_over (b, first_b, NULL));

  g_assert_true (tells (a, "tribes", "Ambush returns"));
  twins_assert_alike (a, b, "empire");
}

static void
test_a_hidden_mob_is_not_counted_aloud (void)
{
  g_autoptr (SandGame) alone = start ("delhi", 1), mingled = start ("delhi", 1);

  test_do (alone, "set piece=crowd hidden-from=british");
  test_do (alone, "mob-attack piece=crowd target=carstairs reveal=false --dice 1 --force");
  g_assert_true (tells (alone, "umpire", "4 figures in the square"));
  g_assert_false (tells (alone, "table", "in the square"));

  test_do (mingled, "set piece=crowd figures=1");
  test_do (mingled, "set piece=lurkers revealed=true hidden-from=british at=3,1");
  test_do (mingled, "mob-attack piece=crowd target=carstairs --dice 1 --force");
  g_assert_true (tells (mingled, "umpire", "3 figures in the square"));
  g_assert_true (tells (mingled, "table", "Attack by Crowd"));
  g_assert_false (tells (mingled, "table", "in the square"));
  g_assert_false (tells (mingled, "table", "To hit"));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/secrets/a-hidden-pieces-trigger-has-no-results-to-show",
                   test_a_hidden_pieces_trigger_has_no_results_to_show);
  g_test_add_func ("/secrets/counters-fuses-loyalty-and-the-seed-do-not-show",
                   test_counters_fuses_loyalty_and_the_seed_do_not_show);
  g_test_add_func ("/secrets/an-accident-does-not-show", test_an_accident_does_not_show);
  g_test_add_func ("/secrets/one-secret-deed-looks-like-any-other",
                   test_one_secret_deed_looks_like_any_other);
  g_test_add_func ("/secrets/a-building-does-not-show-what-it-holds",
                   test_a_building_does_not_show_what_it_holds);
  g_test_add_func ("/secrets/blips-do-not-show", test_blips_do_not_show);
  g_test_add_func ("/secrets/a-hidden-piece-and-the-pack-do-not-show",
                   test_a_hidden_piece_and_the_pack_do_not_show);
  g_test_add_func ("/secrets/a-sheet-does-not-count-hidden-units", test_a_sheet_does_not_count_hidden_units);
  g_test_add_func ("/secrets/a-secret-card-is-not-missed-from-the-deck",
                   test_a_secret_card_is_not_missed_from_the_deck);
  g_test_add_func ("/secrets/a-hand-does-not-show", test_a_hand_does_not_show);
  g_test_add_func ("/secrets/couriers-and-the-unspotted-do-not-show",
                   test_couriers_and_the_unspotted_do_not_show);
  g_test_add_func ("/secrets/a-hidden-pieces-goes-and-triggers-do-not-show",
                   test_a_hidden_pieces_goes_and_triggers_do_not_show);
  g_test_add_func ("/secrets/a-building-with-an-ambush-in-it-looks-empty",
                   test_a_building_with_an_ambush_in_it_looks_empty);
  g_test_add_func ("/secrets/a-secret-shot-is-not-missed-from-the-bullets", test_a_secret_shot_is_not_missed);
  g_test_add_func ("/secrets/paper-does-not-miss-a-secret-shot", test_paper_does_not_miss_a_secret_shot);
  g_test_add_func ("/secrets/only-an-open-noise-is-given-as-a-mobs-reason",
                   test_only_an_open_noise_is_given_as_a_mobs_reason);
  g_test_add_func ("/secrets/a-roll-that-reads-a-secret-keeps-its-result",
                   test_a_roll_that_reads_a_secret_keeps_its_result);
  g_test_add_func ("/secrets/an-objective-does-not-name-a-hidden-piece",
                   test_an_objective_does_not_name_a_hidden_piece);
  g_test_add_func ("/secrets/a-hidden-survivor-stays-hidden", test_a_hidden_survivor_stays_hidden);
  g_test_add_func ("/secrets/a-hidden-mob-is-not-counted-aloud", test_a_hidden_mob_is_not_counted_aloud);
  for (guint i = 0; i < G_N_ELEMENTS (ambushes); i++)
    {
      g_autofree char *path =
        g_strconcat ("/secrets/a-hidden-piece-does-not-exist/", ambushes[i].scenario, NULL);

      g_test_add_data_func (path, &ambushes[i], test_a_hidden_piece_does_not_exist);
    }
  g_test_add_func ("/secrets/a-rival-factions-affairs-do-not-show",
                   test_a_rival_factions_affairs_do_not_show);
  return g_test_run ();
}
