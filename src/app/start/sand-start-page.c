/* The first page.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-start-page.h"

#include "sand-document.h"
#include "sand-formats.h"
#include "sand-game-card.h"
#include "sand-game-summary.h"
#include "sand-registry.h"
#include "sand-shipped-rule-sets.h"
#include "sand-widgets.h"

#define GAMES_AT_FIRST 3
#define GAMES_AT_A_TIME 12

struct _SandStartPage
{
  GtkBox parent_instance;

  GtkWidget *continuing;
  GtkFlowBox *games;
  GtkWidget *older;
  GtkFlowBox *scenarios;
  GtkWidget *writing;
  GtkFlowBox *own;
  GtkMenuButton *new_scenario;

  GPtrArray *paths;
  guint n_listed;
};

G_DEFINE_FINAL_TYPE (SandStartPage, sand_start_page, GTK_TYPE_BOX)

static GtkWidget *
shipped_card_new (const char *name)
{
  GtkWidget *overlay = g_object_new (GTK_TYPE_OVERLAY, "child", sand_game_card_new (name, FALSE), NULL);
  GtkWidget *edit = sand_icon_button_new ("sand-edit-symbolic", _ ("Edit a Copy"));

  g_object_set (edit, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START, "margin-top", 6, "margin-end", 6,
                "css-classes", (const char *[]){ "osd", "circular", NULL }, "action-target",
                g_variant_new_bytestring (name), "action-name", "win.edit-source", NULL);
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), edit);
  return overlay;
}

static void
add_template (GMenu *menu, const char *name, const char *title)
{
  g_autofree char *text = sand_scenario_dup_template (name);
  g_autofree char *action = g_strconcat ("win.new-scenario::", name, NULL);

  if (text != NULL)
    g_menu_append (menu, title, action);
}

static GMenuModel *
dup_template_menu (void)
{
  GMenu *menu = g_menu_new ();
  g_autoptr (GMenu) shipped = g_menu_new ();
  g_auto (GStrv) names = sand_list_shipped_rule_sets ();

  for (const SandRulebook *const *book = sand_registry_get_books (); *book != NULL; book++)
    add_template (menu, (*book)->name, _ ((*book)->title));
  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autofree char *title = sand_shipped_rule_set_dup_title (names[i]);

      add_template (shipped, names[i], title);
    }
  g_menu_append_section (menu, _ ("Rules That a Club Can Change"), G_MENU_MODEL (shipped));
  return G_MENU_MODEL (menu);
}

static void
list_own_scenarios (SandStartPage *self)
{
  g_autoptr (GPtrArray) paths = sand_list_own_scenarios ();
  g_autoptr (GMenuModel) templates = dup_template_menu ();

  gtk_menu_button_set_menu_model (self->new_scenario, templates);
  for (guint i = 0; i < paths->len; i++)
    sand_flow_box_add (self->own, sand_game_card_new_for_editing (paths->pdata[i]));
  gtk_widget_set_visible (self->writing, paths->len > 0);
}

static void
list_games (SandStartPage *self, guint count)
{
  for (guint i = 0; i < count && self->n_listed < self->paths->len; i++)
    sand_flow_box_add (self->games, sand_game_card_new (self->paths->pdata[self->n_listed++], TRUE));
  gtk_widget_set_visible (self->continuing, self->n_listed > 0);
  gtk_widget_set_visible (self->older, self->n_listed < self->paths->len);
}

static void
on_older_clicked (SandStartPage *self)
{
  list_games (self, GAMES_AT_A_TIME);
}

static void
sand_start_page_finalize (GObject *object)
{
  SandStartPage *self = SAND_START_PAGE (object);

  g_ptr_array_unref (self->paths);

  G_OBJECT_CLASS (sand_start_page_parent_class)->finalize (object);
}

static void
sand_start_page_class_init (SandStartPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sand_start_page_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/start-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SandStartPage, continuing);
  gtk_widget_class_bind_template_child (widget_class, SandStartPage, games);
  gtk_widget_class_bind_template_child (widget_class, SandStartPage, older);
  gtk_widget_class_bind_template_child (widget_class, SandStartPage, writing);
  gtk_widget_class_bind_template_child (widget_class, SandStartPage, own);
  gtk_widget_class_bind_template_child (widget_class, SandStartPage, new_scenario);
  gtk_widget_class_bind_template_child (widget_class, SandStartPage, scenarios);
  gtk_widget_class_bind_template_callback (widget_class, on_older_clicked);
}

static void
sand_start_page_init (SandStartPage *self)
{
  g_autofree char *list = sand_text_load_shipped ("for-newcomers.txt");
  g_auto (GStrv) for_newcomers = g_strsplit (g_strstrip (list), "\n", -1);
  g_auto (GStrv) shipped = sand_scenario_list_shipped ();

  gtk_widget_init_template (GTK_WIDGET (self));
  self->paths = sand_list_saved_games ();
  list_games (self, GAMES_AT_FIRST);
  list_own_scenarios (self);
  for (guint i = 0; for_newcomers[i] != NULL; i++)
    sand_flow_box_add (self->scenarios, shipped_card_new (for_newcomers[i]));
  for (guint i = 0; shipped[i] != NULL; i++)
    if (!g_strv_contains ((const char *const *) for_newcomers, shipped[i]))
      sand_flow_box_add (self->scenarios, shipped_card_new (shipped[i]));
}
