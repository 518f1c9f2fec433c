/* The reference sheet: the sequence, the house rules and the figures that are in force.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-paper-private.h"
#include "sand-rules-title.h"

/* A mark that all of a table's figures share goes in its title. */
static char *
dup_title (const SandTable *table)
{
  static const char *const titles[] = {
    [SAND_MARK_NONE] = N_ ("{table} ({rule})"),
    [SAND_MARK_TEXT] = N_ ("{table} ({rule})"),
    [SAND_MARK_RULING] = N_ ("{table} ({rule}, ruling)"),
    [SAND_MARK_STAND_IN] = N_ ("{table} ({rule}, stand-in)"),
  };
  g_autofree char *rule = sand_citation_dup_rule (table->citation);

  if (rule == NULL)
    return g_strdup (_ (table->label));
  return sand_format (titles[sand_citation_get_mark (sand_table_cite_all (table))], sand_term (table->label),
                      rule);
}

static char *
dup_cell (SandView *view, const SandTable *table, int row, const SandProperty *column)
{
  static const char *const signs[] = { "", "", [SAND_MARK_RULING] = "†", [SAND_MARK_STAND_IN] = "*" };
  SandGame *game = sand_view_get_game (view);
  SandValue *value = sand_figure (game, table, row, sand_key_named (column->name));
  const char *own =
    sand_table_cite_all (table) == NULL ? sand_table_cite (table, row, sand_key_named (column->name)) : NULL;
  g_autofree char *text = value != NULL ? sand_property_display (column, value, game) : NULL;

  return text != NULL ? g_strconcat (text, signs[sand_citation_get_mark (own)], NULL) : g_strdup ("–");
}

/* A table that is one row of named figures is set two to a line. */
static void
add_list (GPtrArray *reports, SandView *view, const SandTable *table, const char *title)
{
  SandReport *report =
    sand_reports_add (reports, title, _ ("Figure"), _ ("Value"), _ ("Figure"), _ ("Value"), NULL);
  guint count = sand_properties_count (table->columns), half = (count + 1) / 2;

  for (guint i = 0; i < half; i++)
    {
      const SandProperty *left = &table->columns[i],
                         *right = i + half < count ? &table->columns[i + half] : NULL;
      g_autofree char *first = dup_cell (view, table, 0, left);
      g_autofree char *second = right != NULL ? dup_cell (view, table, 0, right) : g_strdup ("");

      sand_report_add_row (report, _ (left->label), first, right != NULL ? _ (right->label) : "", second,
                           NULL);
    }
}

/* A table with few columns and few rows is turned on its side, where it takes fewer lines. */
static void
add_grid (GPtrArray *reports, SandView *view, const SandTable *table, const char *title)
{
  SandReport *report = sand_reports_add (reports, title, NULL);
  int n_rows = (int) sand_choices_count (table->rows),
      n_columns = (int) sand_properties_count (table->columns);
  gboolean turned = n_columns < n_rows && n_rows <= 9;

  for (int line = -1; line < (turned ? n_columns : n_rows); line++)
    {
      int across = turned ? n_rows : n_columns;
      GStrv cells = g_new0 (char *, across + 2);

      for (int i = -1; i < across; i++)
        {
          int row = turned ? i : line, column = turned ? line : i;

          if (row >= 0 && column >= 0)
            cells[i + 1] = dup_cell (view, table, row, &table->columns[column]);
          else
            cells[i + 1] = g_strdup (row >= 0      ? _ (table->rows[row].label)
                                     : column >= 0 ? _ (table->columns[column].label)
                                                   : "");
        }
      if (line >= 0)
        g_ptr_array_add (report->rows, cells);
      else
        {
          g_strfreev (report->columns);
          report->columns = cells;
        }
    }
}

static void
add_house_rules (GPtrArray *reports, SandView *view)
{
  SandEntity *rules = sand_game_get_entity (sand_view_get_game (view), SAND_SCOPE_HOUSE_RULES);
  SandReport *report =
    sand_reports_add (reports, _ ("House Rules"), _ ("Rule"), _ ("Tonight"), _ ("Meaning"), NULL);

  for (guint slot = 0; slot < sand_kind_get_n_properties (sand_get_kind (rules)); slot++)
    {
      const SandProperty *rule = sand_kind_get_property (sand_get_kind (rules), slot);
      g_autofree char *value = sand_view_display (view, rules, rule->name);

      if (sand_view_reveals (view, rules, sand_key_named (rule->name)))
        sand_report_add_row (report, _ (rule->label), value != NULL ? value : _ ("No"),
                             rule->blurb != NULL ? _ (rule->blurb) : "", NULL);
    }
}

static void
add_sequence (SandPaperContent *paper, SandView *view)
{
  g_autoptr (SandPrompt) prompt = sand_prompt_new (view);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < sand_choices_count (prompt->phases); i++)
    g_string_append_printf (text, "%s%u.\u00a0%s", i > 0 ? "    " : "", i + 1, _ (prompt->phases[i].label));
  sand_paper_content_add (paper, SAND_BLOCK_HEADING, text->len > 0 ? _ ("The Turn") : NULL);
  sand_paper_content_add (paper, SAND_BLOCK_PROSE, text->str);
}

void
sand_write_reference (SandPaperContent *paper, SandView *view)
{
  SandGame *game = sand_view_get_game (view);
  GPtrArray *tables = sand_schema_get_tables (sand_game_get_schema (game));
  g_autoptr (GPtrArray) reports = sand_reports_new_empty ();
  g_autoptr (GPtrArray) handouts = sand_handouts_new (view);

  sand_paper_content_add (paper, SAND_BLOCK_TITLE, sand_game_get_rules_title (game));
  sand_paper_content_add (paper, SAND_BLOCK_NOTE, sand_game_get_rules_credit (game));
  sand_paper_content_add (
    paper, SAND_BLOCK_NOTE,
    _ (
      "A stand-in (*) is Sandtable’s own figure, where the author gives none. A ruling (†) is its reading of an unclear rule."));
  add_sequence (paper, view);

  add_house_rules (reports, view);
  for (guint i = 0; i < tables->len; i++)
    {
      const SandTable *table = tables->pdata[i];
      g_autofree char *title = dup_title (table);

      if (sand_view_needs_table (view, table))
        (table->rows != NULL ? add_grid : add_list) (reports, view, table, title);
    }
  sand_paper_content_add_reports (paper, view, handouts, SAND_USE_REFERENCE);
  sand_paper_content_add_reports (paper, view, reports, SAND_USE_READING);
}
