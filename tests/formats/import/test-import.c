/* Orders of battle from spreadsheets, and back.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-csv.h"
#include "sand-import.h"
#include "sand-test.h"
#include "sand-yaml-writer.h"

#define EMPTY "title: T\nrules: bundok\nsides: [{id: empire, name: Field Force}, {id: tribes}]\n"
#define CLEAN                                                                                                \
  "[{id: garde-é, kind: infantry, name: Garde É, figures: 12, facing: 22.5}, {id: garde-é-2, kind: cavalry, name: Garde É}]"

static SandImport *
new_import (const char *csv)
{
  g_autoptr (SandGame) game = test_game_from_text (EMPTY);
  g_autoptr (GBytes) bytes = g_bytes_new (csv, strlen (csv));
  g_autoptr (SandWorkbook) book = sand_workbook_new (bytes, "csv", NULL, '\0', NULL);

  return sand_import_new (book, game, NULL, NULL);
}

/* The pieces on one line, and then each problem on a line. */
static char *
import (const char *csv)
{
  g_autoptr (SandImport) rows = new_import (csv);
  g_autoptr (SandImportResult) result = sand_import_read (rows);
  g_autoptr (SandNode) pieces = sand_node_new_sequence ();
  SandProblems *problems = result->problems;
  GString *out = g_string_new (NULL);

  for (guint i = 0; i < result->rows->len; i++)
    if (((SandImportRow *) result->rows->pdata[i])->piece != NULL)
      sand_node_append (pieces, sand_node_ref (((SandImportRow *) result->rows->pdata[i])->piece));
  sand_yaml_write_flow (pieces, 0, out);
  for (guint i = 0; i < sand_problems_get_length (problems); i++)
    {
      g_autofree char *problem = sand_problems_describe (problems, i);

      g_string_append_printf (out, "\n%s", problem);
    }
  return g_string_free (out, FALSE);
}

static void
test_untidy_files_read_as_the_clean_one (void)
{
  static const char *const files[] = {
    "name,kind,figures,facing\nGarde É,infantry,12,22.5\nGarde É,cavalry,,\n",
    "Name;Kind;Figures;Facing\r\n;;;\r\nGarde É;Infantry;12;22,5\r\n\r\nGarde É;CAVALRY\r\n",
    "name\tkind\tfigures\tfacing\n Garde É \tinfantry\t12,0\t22,5\nGarde É\tcavalry\t-\t–",
    "sep=|\r\"name\"|kind|figures|facing\r\"Garde É\"|infantry|\"12\"|\"22,5\"\rGarde É|cavalry||||\r",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autofree char *result = import (files[i]);

      g_assert_cmpstr (result, ==, CLEAN);
    }
}

static void
test_oddities_are_read_or_named (void)
{
  static const char *const cases[][2] = {
    { "The Army, 1857\n\nname;kind\nA;infantry\n",
      "name: A}]\ncsv:1:1: warning: “The Army, 1857” is above the header" },
    { "name,kind\n#1 Company,infantry\n", "name: \"#1 Company\"" },
    { "name,kind,Motto\nA,infantry,\"Stand\r\n\"\"fast\"\"\"\n", "notes: \"Motto: Stand\\n\\\"fast\\\"\"" },
    { "name,kind,figures\nA,infantry,2*\n", "figures: 2, notes: \"figures: 2*\"}]\ncsv:2:3: warning" },
    { "name,kind,figures\n\"A\nB\",infantry,1\nC,infantry,lots\n",
      "csv:4:3: error: “figures” must be a number, not “lots”." },
    { "name,kind\nA,infantry\n\"B,infantry\nC,infantry\n", "csv:3:1: error: A quote opens" },
    { "name,kind\n\"Old Bold\" Foot,infantry\n", "name: \"\\\"Old Bold\\\" Foot\"}]" },
    { "name,kind,figures\nA,,3\n", "csv:2:2: error: The row that starts “A” does not say" },
    { "name,kind\nA,infantry,spare\n", "notes: \"Column 3: spare\"}]\ncsv:2:3: warning" },
    { "name,kind,side,weapon,regular\nA,infantry,field force,Rifles,Y\n",
      "side: empire, weapon: rifle, regular: true" },
    { "name,kind,side\nA,infantry,navy\n", "csv:2:3: error: There is no side “navy”." },
    { "name,kind,floors\nA,infantry,3\n", "notes: \"floors: 3\"" },
    { "name,kind,figures\nA,infantry,\"1,000\"\n", "1000" },
    { "name,kind,figures\nA,infantry,8^\nB,infantry,6$\n", "figures: 6, notes: \"figures: 6$\"" },
    { "name,kind,figures\nA,infantry,12 (est.)\n", "figures: 12, notes" },
    { "name,kind,figures\nA,infantry,2d6\n", "csv:2:3: error" },
    { "name,kind,figures\nA,infantry,4\nB,\",4\n", "A quote opens" },
    { "name,kind,figures\nA,cavalry,4\nB,ditto,4\n", "{id: b, kind: cavalry" },
    { "Regiment,Battalion,Arm\n9th Foot,1st,Foot\n,2nd,Foot\n", "name: \"9th Foot, 2nd\"" },
    { "Unit,Arm,Strength,\n,,Officers,Figures\nA,Foot,2,9\n", "figures: 9, notes: \"Officers: 2\"" },
    { "No.,Unit,Arm\n7,A,Foot\n9,B,Foot\n", "number: 9" },
    { "Unit,Arm,Number\nA,Foot,9\nB,Foot,9\n", "name: B, figures: 9" },
    { "Unit,Arm,Strength\nA,Foot,640\n", "error: “Strength” counts men" },
    { "Unit,Arm,Figs\nField Force\nA,Foot,4\nTribes\nB,Foot,4\n", "name: B, figures: 4, side: tribes}" },
    { "Unit,Arm,Figs\n1st Brigade,,9\nA,Foot,4\nB,Foot,5\n,,9\n",
      "name: B, figures: 5, group: 1st Brigade}]" },
    { "Unit,Arm,Figs\nRifle Brigade,Foot,4\nA,Foot,4\n", "name: A, figures: 4}]" },
    { "Unit,Arm,Figs\nLeft\nVan\nA,Foot,4\nRear\nB,Foot,4\n", "group: Rear, notes: \"Part of: Left\"" },
    { "1st Brigade\nUnit,Arm\nA,Foot\n2nd Brigade\nUnit,Arm\nB,Foot\n", "name: A, group: 1st Brigade}" },
    { "Brigade,Unit,Arm\nVan,A,Foot\nVan,B,Foot\n,C,Guns\n", "name: C}]" },
    { "Brigade,Unit,Arm\n1st Bde,A,Foot\n1ST BDE.,B,Foot\n", "name: B, group: 1st Bde}]\ncsv:3:1: warning" },
    { "Unit,Arm\n#REF!,Foot\n", "csv:2:1: warning: “#REF!” under “Unit” is a formula that failed" },
    { "Brigade,Unit,Arm,Figs\n-,-,-,(each)\nVan,A,Foot,4\n",
      "[{id: a, kind: infantry, name: A, figures: 4, group: Van}]" },
    { "", "There are no rows" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *result = import (cases[i][0]);

      assert_contains (result, cases[i][1]);
    }
}

static void
test_pasted_cells_need_no_header (void)
{
  g_autoptr (SandImport) rows = new_import ("Buffs\t12\trifle\nGuides\t9\tcarbine\n");

  g_assert_cmpuint (sand_import_get_header (rows), ==, 0);
  g_assert_cmpstr (sand_import_get_target (rows, 0)->name, ==, "name");
}

static SandImport *
new_napoleonic (const char *csv, const SandNode *scenario)
{
  g_autoptr (SandGame) game =
    test_game_from_text ("title: T\nrules: custom\nrule-set: horse-and-musket\n"
                         "sides: [{id: red, name: Red Army}, {id: blue, name: Allies}]\n");
  g_autoptr (GBytes) bytes = g_bytes_new (csv, strlen (csv));
  g_autoptr (SandWorkbook) book = sand_workbook_new (bytes, "csv", NULL, '\0', NULL);
  SandImport *rows = sand_import_new (book, game, scenario, NULL);

  sand_import_set_earlier (rows, sand_import_find_earlier (rows, NULL, NULL));
  sand_import_recall (rows);
  sand_import_propose (rows);
  return rows;
}

static const char *
get_value (SandImportResult *result, guint row, const char *key)
{
  return sand_node_lookup_text (((SandImportRow *) result->rows->pdata[row])->piece, key);
}

static void
test_grades_of_troops_are_paired_with_the_rules (void)
{
  g_autoptr (SandImport) rows =
    new_napoleonic ("Unit,Quality\nA,Conscript\nB,Trained\nC,Elite\nD,Purple\n", NULL);
  g_autoptr (SandImportResult) result = sand_import_read (rows);

  g_assert_cmpstr (get_value (result, 0, "quality"), ==, "raw");
  g_assert_cmpstr (get_value (result, 1, "quality"), ==, "line");
  g_assert_cmpstr (get_value (result, 2, "quality"), ==, "guard");
  g_assert_cmpuint (result->n_faulty, ==, 1);
}

static void
test_a_column_of_grades_is_proposed_once (void)
{
  g_autoptr (SandImport) rows = new_napoleonic ("Unit,Morale\nA,Militia\nB,Elite\n", NULL);
  g_autoptr (SandImportResult) result = sand_import_read (rows);

  g_assert_cmpstr (get_value (result, 0, "quality"), ==, "raw");
  g_assert_cmpstr (get_value (result, 1, "quality"), ==, "guard");

  sand_import_set_target (rows, 1, NULL);
  sand_import_propose (rows);
  g_assert_null (sand_import_get_target (rows, 1));
}

static void
test_a_battery_keeps_its_usual_strength (void)
{
  g_autoptr (SandImport) rows = new_napoleonic ("Unit,Arm,Men\nA,Foot,700\nB,Guns,100\n", NULL);
  g_autoptr (SandImportResult) result = NULL;

  sand_import_set_men_per_figure (rows, 100);
  result = sand_import_read (rows);
  g_assert_cmpstr (get_value (result, 0, "strength"), ==, "7");
  g_assert_null (get_value (result, 1, "strength"));
  g_assert_cmpstr (get_value (result, 1, "notes"), ==, "Men: 100");
  assert_contains (sand_problems_get (result->problems, 0)->message, "usual strength");
}

static void
test_only_a_side_with_its_stock_name_is_renamed (void)
{
  g_autoptr (SandImport) rows = new_napoleonic ("Army,Unit\nFrench,A\nAustrian,B\n", NULL);
  g_autoptr (SandImportResult) result = sand_import_read (rows);

  g_assert_cmpstr (((SandImportRow *) result->rows->pdata[0])->army, ==, "French");
  g_assert_null (((SandImportRow *) result->rows->pdata[1])->army);
}

static void
test_a_correction_lasts_until_the_sheet_changes_its_cell (void)
{
  g_autoptr (SandImport) first = new_napoleonic ("Unit,Strength\nA,?\nB,?\n", NULL), second = NULL;
  g_autoptr (SandNode) scenario = sand_node_new_mapping ();
  g_autoptr (SandImportResult) before = NULL, after = NULL;

  sand_import_correct (first, 2, 1, "4");
  sand_import_correct (first, 3, 1, "5");
  before = sand_import_read (first);
  sand_node_append (sand_node_insert (scenario, "imports", sand_node_new_sequence ()),
                    sand_node_ref (before->record));

  second = new_napoleonic ("Unit,Arm,Strength\nB,Foot,8\nA,Foot,?\n", scenario);
  after = sand_import_read (second);
  g_assert_cmpstr (get_value (after, 0, "strength"), ==, "8");
  g_assert_cmpstr (get_value (after, 1, "strength"), ==, "4");
}

static void
test_an_exported_roster_keeps_text_as_text_and_secrets_secret (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    EMPTY
    "pieces:\n- {id: a, kind: infantry, side: empire, name: '=1+1, \"x\"', notes: Bribed}\n- {id: spy, kind: infantry, side: tribes, hidden-from: [empire]}\n");
  g_autoptr (SandView) view = sand_view_new_for_side (sand_game_get_side (game, 0));
  g_autofree char *csv = sand_csv_dup_roster (view);
  g_autofree char *result = import (csv + strlen ("\xef\xbb\xbf"));

  assert_contains (csv, "\r\na,infantry,\"'=1+1, \"\"x\"\"\",empire,");
  g_assert_null (strstr (csv, "spy"));
  g_assert_null (strstr (csv, "Bribed"));
  assert_contains (result, "{id: a, kind: infantry, name: \"=1+1, \\\"x\\\"\", side: empire");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/import/untidy-files-read-as-the-clean-one", test_untidy_files_read_as_the_clean_one);
  g_test_add_func ("/import/oddities-are-read-or-named", test_oddities_are_read_or_named);
  g_test_add_func ("/import/pasted-cells-need-no-header", test_pasted_cells_need_no_header);
  g_test_add_func ("/import/an-exported-roster-keeps-text-as-text-and-secrets-secret",
                   test_an_exported_roster_keeps_text_as_text_and_secrets_secret);
  g_test_add_func ("/import/grades-of-troops-are-paired-with-the-rules",
                   test_grades_of_troops_are_paired_with_the_rules);
  g_test_add_func ("/import/a-correction-lasts-until-the-sheet-changes-its-cell",
                   test_a_correction_lasts_until_the_sheet_changes_its_cell);
  g_test_add_func ("/import/a-column-of-grades-is-proposed-once", test_a_column_of_grades_is_proposed_once);
  g_test_add_func ("/import/a-battery-keeps-its-usual-strength", test_a_battery_keeps_its_usual_strength);
  g_test_add_func ("/import/only-a-side-with-its-stock-name-is-renamed",
                   test_only_a_side_with_its_stock_name_is_renamed);
  return g_test_run ();
}
