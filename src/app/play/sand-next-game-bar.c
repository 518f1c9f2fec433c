/* The bar that says what can follow a finished game.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-next-game-bar.h"

#include <glib/gi18n.h>

#include "sand-carry-over.h"
#include "sand-formats.h"
#include "sand-widgets.h"

struct _SandNextGameBar
{
  GtkBox parent_instance;

  GtkLabel *text;
  GtkWidget *bring_back;
  GtkMenuButton *play_on;

  SandSession *session;
  guint idle;
};

G_DEFINE_FINAL_TYPE (SandNextGameBar, sand_next_game_bar, GTK_TYPE_BOX)

static void
update (SandNextGameBar *self)
{
  SandGame *game = sand_session_get_game (self->session);
  gboolean staged = sand_is_staged_battle (game);

  gtk_label_set_text (
    self->text,
    staged
      ? _ ("The campaign is waiting for this result. You can look it over before it goes into the books.")
      : _ ("The survivors can fight again, and keep what this game has made of them."));
  gtk_widget_set_visible (self->bring_back, staged);
  gtk_widget_set_visible (GTK_WIDGET (self->play_on), !staged);
  gtk_widget_set_visible (GTK_WIDGET (self),
                          staged ? sand_get_boolean (game, KEY_OVER) : sand_game_has_veterans (game));
}

static gboolean
fight (gpointer data)
{
  SandNextGameBar *self = data;

  self->idle = 0;
  if (gtk_widget_get_root (data) != NULL
      && sand_history_peek_redo (sand_game_get_history (sand_session_get_game (self->session))) == NULL)
    gtk_widget_activate_action (data, "win.fight", NULL);

  return G_SOURCE_REMOVE;
}

/* The page cannot be replaced while it is still hearing of the step. */
static void
on_stepped (SandNextGameBar *self, SandStep *step, SandMotion motion)
{
  const SandAction *staging = sand_find_staging_action (sand_session_get_game (self->session));

  if (motion == SAND_MOTION_DO && staging != NULL && g_str_equal (step->action, staging->name)
      && self->idle == 0)
    self->idle = g_idle_add_full (G_PRIORITY_HIGH, fight, self, NULL);
  update (self);
}

/* Whether a scenario is under the game's rules, and has one of its sides. */
static gboolean
could_follow (SandGame *game, SandNode *root)
{
  SandNode *sides = sand_node_lookup (root, "sides");
  gboolean shared = FALSE;

  for (guint i = 0; i < sand_node_get_length (sides); i++)
    shared |=
      sand_game_lookup_side (game, sand_node_lookup_text (sand_node_get_item (sides, i), "id")) != NULL;

  return shared
         && g_strcmp0 (sand_node_lookup_text (root, "rules"),
                       sand_rules_get_book (sand_game_get_rules (game))->name)
              == 0
         && g_strcmp0 (sand_node_lookup_text (root, "title"), sand_game_get_title (game)) != 0;
}

static void
create_menu (GtkMenuButton *button, gpointer data)
{
  SandNextGameBar *self = data;
  g_auto (GStrv) names = sand_scenario_list_shipped ();
  g_autoptr (GMenu) menu = g_menu_new ();

  g_menu_append (menu, _ ("The Same Scenario Again"), "win.play-again");
  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autoptr (SandScenario) scenario = sand_scenario_load (names[i], NULL, NULL);
      g_autoptr (SandProblems) problems = sand_problems_new (NULL);
      g_autoptr (SandNode) root =
        scenario != NULL ? sand_yaml_parse (sand_scenario_get_text (scenario), problems) : NULL;

      if (could_follow (sand_session_get_game (self->session), root))
        sand_menu_add (menu, sand_node_lookup_text (root, "title"), "win.play-on",
                       g_variant_new_string (names[i]));
    }
  sand_menu_add (menu, _ ("A Scenario From a File…"), "win.play-on", g_variant_new_string (""));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
sand_next_game_bar_dispose (GObject *object)
{
  g_clear_handle_id (&SAND_NEXT_GAME_BAR (object)->idle, g_source_remove);

  G_OBJECT_CLASS (sand_next_game_bar_parent_class)->dispose (object);
}

static void
sand_next_game_bar_class_init (SandNextGameBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sand_next_game_bar_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/next-game-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, SandNextGameBar, text);
  gtk_widget_class_bind_template_child (widget_class, SandNextGameBar, bring_back);
  gtk_widget_class_bind_template_child (widget_class, SandNextGameBar, play_on);
}

static void
sand_next_game_bar_init (SandNextGameBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->play_on, create_menu, self, NULL);
}

void
sand_next_game_bar_attach (SandNextGameBar *self, SandSession *session)
{
  self->session = session;
  g_signal_connect_object (session, "stepped", G_CALLBACK (on_stepped), self, G_CONNECT_SWAPPED);
  update (self);
}
