/* The odds as a chart.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include <math.h>

#include "sand-odds-chart.h"

#include "sand-widgets.h"

#define MOST_COLUMNS 11
#define COLUMN_HEIGHT 30

struct _SandOddsChart
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (SandOddsChart, sand_odds_chart, ADW_TYPE_BIN)

static void
sand_odds_chart_class_init (SandOddsChartClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "odds");
}

static void
sand_odds_chart_init (SandOddsChart *self)
{
}

/* Only a certainty reads as 100%, and only an impossibility as 0%. */
static char *
format_chance (double probability)
{
  int percent = (int) round (probability * 100);

  if (percent == 0 && probability > 0)
    return g_strdup (_ ("<1%"));
  if (percent == 100 && probability < 1 - 1e-12)
    return g_strdup (_ (">99%"));
  return sand_format (N_ ("{percent}%"), percent);
}

/* Narrows the range to the likeliest run of outcomes that fits. */
static void
trim_tails (GArray *chances, guint *first, guint *last)
{
  while (*last - *first >= MOST_COLUMNS)
    {
      if (g_array_index (chances, SandChance, *first).probability
          < g_array_index (chances, SandChance, *last).probability)
        ++*first;
      else
        --*last;
    }
}

static GtkWidget *
column_new (const SandChance *chance, double likeliest)
{
  g_autofree char *percent = format_chance (chance->probability);
  GtkWidget *column =
    g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign", GTK_ALIGN_END, NULL);
  GtkWidget *figure = gtk_label_new (percent);
  GtkWidget *bar = adw_bin_new ();

  gtk_widget_add_css_class (figure, "chance");
  gtk_widget_add_css_class (bar, "bar");
  sand_widget_set_style (bar, "likeliest", chance->probability >= likeliest * (1 - 1e-9));
  gtk_widget_set_size_request (bar, -1, 1 + (int) (COLUMN_HEIGHT * chance->probability / likeliest));
  gtk_box_append (GTK_BOX (column), figure);
  gtk_box_append (GTK_BOX (column), bar);
  gtk_box_append (GTK_BOX (column), gtk_label_new (chance->outcome));
  return column;
}

static GtkWidget *
columns_new (GArray *chances)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 2, NULL);
  guint first = 0, last = chances->len - 1;
  double likeliest = 0;

  trim_tails (chances, &first, &last);
  for (guint i = first; i <= last; i++)
    likeliest = MAX (likeliest, g_array_index (chances, SandChance, i).probability);
  for (guint i = first; i <= last; i++)
    gtk_box_append (GTK_BOX (box), column_new (&g_array_index (chances, SandChance, i), likeliest));
  return box;
}

static GtkWidget *
bars_new (GArray *chances, const SandAction *action)
{
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 8, "row-spacing", 2, NULL);

  for (int i = 0; i < (int) chances->len; i++)
    {
      const SandChance *chance = &g_array_index (chances, SandChance, i);
      g_autofree char *percent = format_chance (chance->probability);
      GtkWidget *bar = g_object_new (GTK_TYPE_PROGRESS_BAR, "fraction", CLAMP (chance->probability, 0, 1),
                                     "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
      const char *label = sand_action_get_outcome_label (action, chance->outcome);

      sand_widget_set_name (bar, label);
      gtk_grid_attach (GTK_GRID (grid), sand_caption_new (label, NULL), 0, i, 1, 1);
      gtk_grid_attach (GTK_GRID (grid), bar, 1, i, 1, 1);
      gtk_grid_attach (GTK_GRID (grid), g_object_new (GTK_TYPE_LABEL, "label", percent, "xalign", 1.0, NULL),
                       2, i, 1, 1);
    }
  return grid;
}

void
sand_odds_chart_show (SandOddsChart *self, SandRequest *request)
{
  g_autoptr (SandOdds) odds = request != NULL ? sand_odds_new_promptly (request, NULL) : NULL;

  if (odds != NULL && odds->chances->len > 1)
    sand_odds_chart_show_odds (self, sand_request_get_action (request), odds);
  else
    gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

void
sand_odds_chart_show_odds (SandOddsChart *self, const SandAction *action, const SandOdds *odds)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  g_autofree char *title = action->counts != NULL && action->outcomes == NULL
                             ? sand_format (N_ ("Odds: {outcome}"), sand_term (action->counts))
                             : g_strdup (_ ("Odds of each result"));

  gtk_box_append (GTK_BOX (box), sand_caption_new (title, "dim-label"));
  gtk_box_append (GTK_BOX (box),
                  action->outcomes != NULL ? bars_new (odds->chances, action) : columns_new (odds->chances));
  if (!odds->exact)
    {
      g_autofree char *note =
        sand_format (N_ ("Sampled, to within {percent}%"), (int) ceil (odds->margin * 100));

      gtk_box_append (GTK_BOX (box), sand_caption_new (note, "dim-label"));
    }
  if (odds->note != NULL)
    {
      GtkWidget *note = sand_caption_new (odds->note, "dim-label");

      gtk_label_set_wrap (GTK_LABEL (note), TRUE);
      gtk_box_append (GTK_BOX (box), note);
    }
  adw_bin_set_child (ADW_BIN (self), box);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
}
