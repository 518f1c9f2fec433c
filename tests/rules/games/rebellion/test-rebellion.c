/* The 1857 rules, from ratings to fire (R1 to R14).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-test.h"

/* Whatever is due on the way is let lapse. */
static void
go_to_phase (SandGame *game, const char *phase)
{
  do
    test_do (game, "next --force");
  while (!g_str_equal (sand_get_text (game, sand_key_named ("phase")), phase));
}

static void
test_ratings (void)
{
  static const struct
  {
    const char *troops, *kind, *rating;
    int die, expected;
  } cases[] = {
    { "european", "infantry", "ce", 3, 5 },  { "sikh", "infantry", "ce", 3, 4 },
    { "gurkha", "infantry", "ce", 5, 6 },    { "loyal", "cavalry", "ce", 3, 3 },
    { "rebel", "artillery", "ce", 3, 2 },    { "irregular", "infantry", "ce", 6, 5 },
    { "irregular", "infantry", "ce", 1, 1 }, { "irregular", "leader", "ldr", 1, 2 },
  };
  g_autoptr (SandGame) game = test_game ("rebellion");

  g_assert_cmpint (sand_get_int (test_piece (game, "levy"), sand_key_named ("ce")), >=, 1);
  g_assert_cmpint (sand_get_int (test_piece (game, "levy"), sand_key_named ("ce")), <=, 5);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *id = g_strdup_printf ("new%u", i);

      test_do (game, "add kind=%s id=%s troops=%s --dice %d", cases[i].kind, id, cases[i].troops,
               cases[i].die);
      g_assert_cmpint (sand_get_int (test_piece (game, id), sand_key_named (cases[i].rating)), ==,
                       cases[i].expected);
    }
}

static void
test_detachments (void)
{
  g_autoptr (SandGame) game = test_game ("rebellion");

  test_do (game, "detach piece=fusiliers figures=7 --force");
  assert_piece (game, "fusiliers-detachment", "ce", "1");
  assert_piece (game, "fusiliers", "ce", "4");
  test_do (game, "rejoin piece=fusiliers-detachment");
  assert_piece (game, "fusiliers", "ce", "6");
  assert_piece (game, "fusiliers", "figures", "20");

  test_do (game, "detach piece=fusiliers --force");
  assert_piece (game, "fusiliers-detachment", "ce", "2");
  test_do (game, "break piece=fusiliers-detachment --force");
  test_do (game, "rejoin piece=fusiliers-detachment");
  assert_piece (game, "fusiliers", "ce", "5");

  test_do (game, "detach piece=sepoys figures=2 --force");
  assert_piece (game, "sepoys-detachment", "ce", "1");
  test_refuses (game, "must keep some", "detach piece=sikhs figures=20 --force");
}

static void
test_sequence (void)
{
  static const char *const phases[] = { "honour", "rally",           "control",     "declare",
                                        "move",   "stationary-fire", "moving-fire", "melee" };
  g_autoptr (SandGame) game = test_game ("rebellion");

  test_do (game, "set last-turn=2");
  test_objects (game, "R3", "fire piece=fusiliers target=sepoys range=10");
  for (guint i = 0; i < 16; i++)
    {
      assert_value (game, "phase", phases[i % 8]);
      assert_value (game, "turn", i < 8 ? "1" : "2");
      test_do (game, "next");
    }

  assert_value (game, "over", "true");
}

static void
test_hits_land_together (void)
{
  g_autoptr (SandGame) game = test_game ("rebellion");

  go_to_phase (game, "move");
  test_do (game, "move piece=sikhs half=true");
  test_do (game, "move piece=fusiliers");
  test_do (game, "next");
  test_objects (game, "R3", "fire piece=sikhs target=sepoys range=4");
  test_do (game, "fire piece=siege target=sepoys range=20 --dice 4");
  test_objects (game, "R15", "fire piece=siege target=sepoys range=20");
  assert_piece (game, "sepoys", "disorder", "0");
  assert_roll (test_do (game, "fire piece=sepoys target=sikhs range=4 --dice 0"), 0, 3, 3);

  test_do (game, "next");
  assert_piece (game, "sepoys", "disorder", "4");
  test_objects (game, "R10", "fire piece=fusiliers target=sepoys range=4");
  assert_roll (test_do (game, "fire piece=sikhs target=sepoys range=4"), 0, 4, 3);

  go_to_phase (game, "rally");
  assert_piece (game, "sikhs", "moved", "false");
  test_do (game, "fire piece=siege target=sowars range=20 --force --dice 2");
  assert_piece (game, "sowars", "disorder", "2");
}

static void
test_cards (void)
{
  g_autoptr (SandGame) game = test_game ("rebellion");

  test_do (game, "set card-activation=true");
  test_objects (game, "R3", "draw");
  go_to_phase (game, "move");
  test_objects (game, "B1", "move");
  test_do (game, "draw --dice 2H");
  test_objects (game, "B1", "move piece=sepoys");
  test_do (game, "move piece=sikhs");
  test_objects (game, "B1", "move piece=fusiliers");

  test_do (game, "next");
  assert_value (game, "cards-left", "52");
  test_objects (game, "B1", "fire piece=fusiliers target=sepoys range=4");
  test_do (game, "draw --dice 2H");
  test_do (game, "fire piece=fusiliers target=sepoys range=4");
}

static void
test_rally (void)
{
  g_autoptr (SandGame) game = test_game ("rebellion");

  test_do (game, "set piece=sepoys disorder=5");
  test_do (game, "rally piece=sepoys advantages=1 --force --dice 1/3/4/6");
  assert_piece (game, "sepoys", "disorder", "3");

  test_do (game, "set piece=khan with=sepoys");
  assert_roll (test_do (game, "rally piece=sepoys disadvantages=2 --force --dice 5"), 0, 5, 3);
  assert_piece (game, "sepoys", "disorder", "0");
}

static void
test_rally_sheet (void)
{
  g_autoptr (SandGame) game = test_game ("rebellion");
  SandStep *step;

  test_do (game, "set piece=sikhs disorder=3 last-melee=won");
  test_do (game, "set piece=sepoys disorder=3 last-melee=lost");
  test_do (game, "set piece=sowars disorder=3");
  test_do (game, "next");
  test_do (game, "rally piece=sowars --dice 1");
  step = test_do (game, "rally --dice 2,0");
  assert_roll (step, 0, 5, 4);
  assert_roll (step, 1, 2, 3);
  assert_piece (game, "sikhs", "disorder", "1");
  assert_piece (game, "sepoys", "disorder", "3");
  assert_piece (game, "sowars", "disorder", "2");
  test_objects (game, "R3", "rally");
}

static void
test_control (void)
{
  g_autoptr (SandGame) game = test_game ("rebellion");

  test_do (game, "set piece=sepoys disorder=6");
  test_do (game, "control piece=sepoys --force --dice 3");
  assert_piece (game, "sepoys", "status", "excited");
  test_do (game, "control piece=sepoys --force --dice 2");
  assert_piece (game, "sepoys", "status", "reluctant");
  test_do (game, "set piece=khan with=sepoys");
  test_do (game, "control piece=sepoys --force --dice 2");
  assert_piece (game, "sepoys", "status", "excited");

  test_do (game, "set piece=sepoys disorder=3");
  g_assert_cmpuint (test_count_rolls (test_do (game, "control piece=sepoys --force")), ==, 0);
  assert_piece (game, "sepoys", "status", "ok");
}

static void
test_excited_unit_charges (void)
{
  g_autoptr (SandGame) game = test_game ("rebellion-field");

  test_do (game, "set piece=sepoys disorder=4");
  test_do (game, "place piece=fusiliers at=20,25");
  test_do (game, "place piece=sikhs at=27,26");
  go_to_phase (game, "control");
  test_do (game, "control");
  assert_piece (game, "sepoys", "status", "excited");
  assert_piece (game, "sepoys", "charging", "fusiliers");

  test_do (game, "next");
  test_objects (game, "R6", "declare piece=sepoys target=sikhs");
  test_objects (game, "R6", "order piece=sepoys order=stand");
}

static void
test_reluctant_unit_gives_ground (void)
{
  g_autoptr (SandGame) game = test_game ("rebellion-field");

  /* Each side has one unit advancing, so it is the nearest enemy that counts. */
  test_do (game, "set piece=sepoys disorder=10");
  test_do (game, "set piece=horse advancing=true");
  test_do (game, "set piece=sikhs advancing=true");
  test_do (game, "control --force");
  assert_piece (game, "sepoys", "pressed", "");
  test_objects (game, "R3", "move piece=sepoys");

  test_do (game, "set piece=sikhs advancing=false");
  test_do (game, "set piece=fusiliers advancing=true");
  test_do (game, "control --force");
  go_to_phase (game, "move");
  test_do (game, "move piece=sepoys --dice 4");
  assert_piece (game, "sepoys", "at", "20,16");
}

static void
test_reluctant_without_a_map (void)
{
  g_autoptr (SandGame) game = test_game ("rebellion");

  test_do (game, "set piece=sepoys disorder=10");
  test_do (game, "set piece=sowars disorder=10 fighting=sikhs");
  test_do (game, "control --force");
  assert_piece (game, "sowars", "status", "broken");
  go_to_phase (game, "move");
  test_objects (game, "R7", "move piece=sepoys");

  test_do (game, "move piece=fusiliers");
  go_to_phase (game, "control");
  test_do (game, "control");
  assert_piece (game, "sepoys", "pressed", "true");
}

static void
test_breaking (void)
{
  g_autoptr (SandGame) game = test_game ("rebellion-field");

  test_do (game, "set piece=sepoys disorder=5");
  test_do (game, "break piece=sepoys --force");
  assert_piece (game, "sepoys", "ce", "2");
  test_do (game, "control piece=sepoys --force");
  assert_piece (game, "sepoys", "status", "broken");
  test_do (game, "move piece=sepoys --force --dice 8");
  assert_piece (game, "sepoys", "at", "20,12");

  test_do (game, "set piece=sepoys disorder=2");
  test_do (game, "control piece=sepoys --force");
  assert_piece (game, "sepoys", "status", "ok");

  test_do (game, "break piece=sepoys --force");
  test_do (game, "move piece=sepoys --force --dice 10");
  test_do (game, "move piece=sepoys --force --dice 10");
  assert_piece (game, "sepoys", "status", "gone");

  test_do (game, "set piece=horse ce=1");
  test_do (game, "break piece=horse --force");
  assert_piece (game, "horse", "status", "gone");
}

static void
test_allowances (void)
{
  static const char *const cases[][3] = {
    { "fusiliers", "--dice 3", "7" },
    { "fusiliers", "charge=sepoys --dice 3", "10" },
    { "fusiliers", "half=true --dice 3", "2.5" },
    { "fusiliers", "charge=sepoys half=true --dice 3", "4" },
    { "tuskers", "--dice 2", "8" },
    { "sepoys", "--dice 4", "4" },
    { "sepoys", "charge=sikhs --dice 2,5", "8" },
    { "sowars", "--dice 6", "6" },
    { "sowars", "charge=sikhs --dice 2,2,4", "10" },
    { "rao", "--dice 15", "15" },
    { "lancers", "--dice 3", "13" },
    { "lancers", "charge=sepoys --dice 7", "17" },
  };
  g_autoptr (SandGame) game = test_game ("rebellion");

  test_do (game, "set piece=fusiliers disorder=2");
  test_do (game, "add kind=cavalry id=lancers side=company troops=european ce=4");
  test_do (game, "add kind=leader id=hope side=company troops=european ldr=5 with=lancers");
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      test_do (game, "move piece=%s %s --force", cases[i][0], cases[i][1]);
      assert_piece (game, cases[i][0], "allowance", cases[i][2]);
    }

  test_do (game, "set charge-minimum-total=true");
  test_do (game, "move piece=sepoys charge=sikhs --force --dice 2,2");
  assert_piece (game, "sepoys", "allowance", "4");
}

static void
test_pull_back (void)
{
  g_autoptr (SandGame) game = test_game ("rebellion-field");

  test_do (game, "set piece=sepoys disorder=7");
  g_assert_true (test_says (test_do (game, "move piece=sepoys --force --dice 5"), "2″ (20 paces)"));
  assert_piece (game, "sepoys", "allowance", "-2");
  assert_piece (game, "sepoys", "at", "20,18");
}

static void
test_move_sheet (void)
{
  g_autoptr (SandGame) game = test_game ("rebellion");

  go_to_phase (game, "declare");
  test_do (game, "order piece=fusiliers order=half whole-group=true");
  test_do (game, "order piece=tuskers order=stand");
  test_do (game, "declare piece=sepoys target=sikhs");
  test_do (game, "next");
  test_do (game, "move --dice 4,2,4,5");
  assert_piece (game, "fusiliers", "allowance", "5");
  assert_piece (game, "sikhs", "allowance", "3");
  assert_piece (game, "sikhs", "moved", "true");
  assert_piece (game, "sepoys", "allowance", "9");
  assert_piece (game, "tuskers", "moved", "false");
  assert_piece (game, "siege", "allowance", "");
}

static void
test_allowances_are_read_out (void)
{
  g_autoptr (SandGame) game = test_game ("rebellion");
  g_autoptr (GString) news = g_string_new (NULL);
  SandStep *step;

  go_to_phase (game, "move");
  step = test_do (game, "move --dice 4,2,3");
  for (guint i = 0; i < step->lines->len; i++)
    {
      const SandLine *line = &g_array_index (step->lines, SandLine, i);
      g_autofree char *text = sand_line_translate (line);

      if (line->type == SAND_LINE_NEWS)
        g_string_append_printf (news, "%s [%s]\n", text, line->citation);
    }

  g_assert_nonnull (strstr (news->str, "Fusiliers may move 10″ (100 paces) [R9 T]"));
  g_assert_nonnull (strstr (news->str, "Tuskers may move 9″ (90 paces) [R9 S]"));
}

static char *
dup_first_button (SandGame *game)
{
  g_autoptr (SandView) view = sand_view_new_for_umpire (game);
  g_autoptr (SandPrompt) prompt = sand_prompt_new (view);

  return g_strdup (g_array_index (prompt->buttons, SandButton, 0).label);
}

static void
test_sheets_are_offered_when_needed (void)
{
  static const char *const cases[][3] = {
    { "rally", "disorder=0", "Next Phase" },
    { "rally", "disorder=1", "Rally the Armies" },
    { "control", "disorder=3", "Next Phase" },
    { "control", "disorder=4", "Check Control" },
    { "control", "status=reluctant", "Check Control" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SandGame) game = test_game ("rebellion");
      g_autofree char *button = NULL;

      go_to_phase (game, cases[i][0]);
      test_do (game, "set piece=sepoys ranks=1 %s", cases[i][1]);
      button = dup_first_button (game);
      g_assert_cmpstr (button, ==, cases[i][2]);
    }
}

static void
test_dragging_is_moving (void)
{
  g_autoptr (SandGame) game = test_game ("rebellion-field");

  go_to_phase (game, "move");
  test_do (game, "move --dice 4,4");
  assert_piece (game, "fusiliers", "moved", "false");
  test_do (game, "advance pieces=fusiliers distance=2");
  assert_piece (game, "fusiliers", "moved", "true");
  assert_piece (game, "fusiliers", "advancing", "true");

  test_objects (game, "R11", "move piece=sikhs to=30,27");
  test_do (game, "change-formation piece=sikhs formation=column");
  assert_piece (game, "sikhs", "allowance", "4");
  g_assert_cmpuint (test_count_rolls (test_do (game, "move piece=sikhs to=30,20")), ==, 0);
  assert_piece (game, "sikhs", "at", "30,26");
  g_assert_true (test_says (test_do (game, "next"), "Fusiliers went less than half"));
}

static void
test_heat (void)
{
  g_autoptr (SandGame) game = test_game ("rebellion");

  test_do (game, "set midday=true");
  test_do (game, "move piece=fusiliers charge=sepoys --force --dice 3,2");
  assert_piece (game, "fusiliers", "allowance", "12");
  assert_piece (game, "fusiliers", "disorder", "2");
  test_do (game, "move piece=fusiliers charge=sepoys --force --dice 3,2");
  assert_piece (game, "fusiliers", "disorder", "5");
  test_do (game, "move piece=sikhs charge=sepoys --force");
  assert_piece (game, "sikhs", "disorder", "0");
}

static void
test_fire_dice (void)
{
  g_autoptr (SandGame) game = test_game ("rebellion");

  assert_roll (test_do (game, "fire piece=fusiliers target=sepoys range=10 --force"), 0, 6, 2);
  assert_roll (test_do (game, "fire piece=siege target=sepoys range=12 --force"), 0, 9, 2);
  assert_roll (test_do (game, "fire piece=siege target=sepoys range=90 --force"), 0, 5, 4);
  test_do (game, "set piece=siege troops=irregular");
  assert_roll (test_do (game, "fire piece=siege target=sepoys range=12 --force"), 0, 5, 2);

  go_to_phase (game, "rally");
  go_to_phase (game, "stationary-fire");
  test_objects (game, "R13", "fire piece=sikhs target=sepoys range=12.5");
  assert_roll (test_do (game, "fire piece=sikhs target=sepoys range=5.5"), 0, 4, 4);
}

static void
test_fire_modifiers (void)
{
  static const struct
  {
    const char *edit;
    int need;
  } steps[] = {
    { "piece=sowars ranks=1", 2 },        { "piece=fusiliers disorder=6", 3 },
    { "piece=fusiliers disorder=7", 4 },  { "piece=fusiliers moved=true", 5 },
    { "piece=sowars moved=true", 6 },     { "piece=sowars ranks=2", 4 },
    { "piece=sowars charging=sikhs", 5 },
  };
  g_autoptr (SandGame) game = test_game ("rebellion");

  g_assert_cmpuint (
    test_count_rolls (test_do (game, "fire piece=fusiliers target=sepoys range=20 cover=hard --force")), ==,
    0);
  test_do (game, "set six-always-hits=true");
  assert_roll (test_do (game, "fire piece=fusiliers target=sepoys range=20 cover=hard --force"), 0, 6, 6);
  assert_roll (test_do (game, "fire piece=fusiliers target=sepoys range=20 cover=soft --force"), 0, 6, 5);

  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      test_do (game, "set %s", steps[i].edit);
      assert_roll (test_do (game, "fire piece=fusiliers target=sowars range=10 --force"), 0, 6,
                   steps[i].need);
    }
}

static void
test_vehicles (void)
{
  g_autoptr (SandGame) game = test_game ("rebellion");

  test_do (
    game,
    "add kind=boat id=steamer side=company purpose=warship propulsion=paddle length=8 beam=3 guns=light-gun");
  test_do (game, "add kind=building id=serai construction=timber size=6,4");
  go_to_phase (game, "move");
  test_do (game, "load piece=serai cargo=sepoys");
  test_do (game, "load piece=steamer cargo=sikhs");
  test_objects (game, "R3", "move piece=steamer");
  go_to_phase (game, "moving-fire");
  test_objects (game, "B12", "fire piece=steamer target=serai range=5");

  go_to_phase (game, "stationary-fire");
  assert_roll (test_do (game, "fire piece=fusiliers target=serai range=5 --dice 0"), 0, 6, 5);
  assert_roll (test_do (game, "fire piece=steamer target=serai aim=structure range=5 --dice 4,10"), 0, 6, 3);
  assert_piece (game, "serai", "status", "collapsed");
  assert_piece (game, "sepoys", "disorder", "3");
}

static void
test_a_dead_leader_joins_nobody (void)
{
  g_autoptr (SandGame) game = test_game ("rebellion");

  test_do (game, "set phase=move");
  test_do (game, "set piece=rao status=killed");
  test_objects (game, NULL, "join piece=rao unit=sepoys");
}

static void
test_fleeing_with_no_map (void)
{
  g_autoptr (SandGame) game = test_game ("rebellion");

  test_objects (game, "R8", "flee piece=sepoys");
  test_do (game, "set piece=sepoys status=broken");
  test_do (game, "flee piece=sepoys");
  assert_piece (game, "sepoys", "status", "gone");
}

static void
test_dragging_too_far (void)
{
  g_autoptr (SandGame) game = test_game ("rebellion-field");

  /* CE 6 + 3, and CE 4 + 3. */
  test_do (game, "set phase=move");
  test_do (game, "move --dice 3,3");
  g_assert_false (test_says (test_do (game, "advance pieces=fusiliers distance=9"), "had only"));
  g_assert_true (test_says (test_do (game, "advance pieces=sikhs distance=8"), "went 8″, and had only 7″"));
}

static void
test_a_body_is_named (void)
{
  g_autoptr (SandGame) game = test_game ("rebellion-field");

  g_assert_true (test_says (test_do (game, "advance pieces=sikhs distance=2"), "Sikhs advanced 2″"));
  g_assert_true (
    test_says (test_do (game, "advance pieces=sepoys,horse,levy,reserve distance=-3"), "Left fell back 3″"));
  g_assert_true (test_says (test_do (game, "shift pieces=sepoys,horse by=0,1"), "2 pieces are moved 1″"));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/rebellion/R1/ratings-are-rolled-by-troop-type", test_ratings);
  g_test_add_func ("/rebellion/R2/a-detachment-takes-its-share-less-one", test_detachments);
  g_test_add_func ("/rebellion/R3/phases-run-in-order-to-the-last-turn", test_sequence);
  g_test_add_func ("/rebellion/R3/hits-land-when-a-phase-of-fire-ends", test_hits_land_together);
  g_test_add_func ("/rebellion/R3/cards-can-govern-movement-and-fire", test_cards);
  g_test_add_func ("/rebellion/R3/boats-and-buildings-work-here-too", test_vehicles);
  g_test_add_func ("/rebellion/R4/dice-at-or-under-ce-remove-ds", test_rally);
  g_test_add_func ("/rebellion/R4/the-sheet-rolls-for-those-who-have-not", test_rally_sheet);
  g_test_add_func ("/rebellion/R5/too-many-ds-put-a-unit-out-of-hand", test_control);
  g_test_add_func ("/rebellion/R3/sheets-are-offered-when-needed", test_sheets_are_offered_when_needed);
  g_test_add_func ("/rebellion/R9/allowances-are-read-out", test_allowances_are_read_out);
  g_test_add_func ("/rebellion/R6/an-excited-unit-charges-the-closest-enemy", test_excited_unit_charges);
  g_test_add_func ("/rebellion/R7/a-reluctant-unit-gives-way-to-the-nearest-enemy",
                   test_reluctant_unit_gives_ground);
  g_test_add_func ("/rebellion/R7/a-reluctant-unit-halts-or-breaks", test_reluctant_without_a_map);
  g_test_add_func ("/rebellion/R8/a-broken-unit-flees-until-it-recovers", test_breaking);
  g_test_add_func ("/rebellion/R9/allowances-follow-the-table", test_allowances);
  g_test_add_func ("/rebellion/R9/the-sheet-follows-orders", test_move_sheet);
  g_test_add_func ("/rebellion/R10/a-negative-move-is-a-pull-back", test_pull_back);
  g_test_add_func ("/rebellion/R11/a-move-goes-at-least-half-way", test_dragging_is_moving);
  g_test_add_func ("/rebellion/R12/european-foot-suffer-in-the-heat", test_heat);
  g_test_add_func ("/rebellion/R13/fire-rolls-ce-in-dice", test_fire_dice);
  g_test_add_func ("/rebellion/R14/modifiers-add-up", test_fire_modifiers);
  g_test_add_func ("/rebellion/a-dead-leader-joins-nobody", test_a_dead_leader_joins_nobody);
  g_test_add_func ("/rebellion/R8/the-umpire-says-when-a-broken-unit-is-off-the-table",
                   test_fleeing_with_no_map);
  g_test_add_func ("/rebellion/R9/a-drag-that-goes-too-far-is-told-at-once", test_dragging_too_far);
  g_test_add_func ("/rebellion/a-formation-that-moves-whole-is-named", test_a_body_is_named);
  return g_test_run ();
}
