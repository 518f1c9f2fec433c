/* The first page.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include <math.h>

#include "sand-formats.h"
#include "sand-registry.h"
#include "sand-shelf-reader.h"
#include "sand-shipped-rule-sets.h"
#include "sand-start-page-private.h"
#include "sand-widgets.h"

/* How many cards a group has among all the others, and on a tab of its own. */
#define FEW_CARDS 3
#define MANY_CARDS 24

G_DEFINE_FINAL_TYPE (SandStartPage, sand_start_page, GTK_TYPE_BOX)

static const struct
{
  const char *label;
  SandGroup first, last;
} tabs[SAND_N_TABS] = {
  { N_ ("_All"), SAND_GROUP_IN_PLAY, SAND_GROUP_FINISHED },
  { N_ ("In _Play"), SAND_GROUP_IN_PLAY, SAND_GROUP_IN_PLAY },
  { N_ ("_Finished"), SAND_GROUP_FINISHED, SAND_GROUP_FINISHED },
  { N_ ("_Scenarios"), SAND_GROUP_OWN, SAND_GROUP_LONG },
  { N_ ("_Bin"), SAND_GROUP_BIN, SAND_GROUP_BIN },
};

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

/* What is shown */

static guint
count_on_tab (SandStartPage *self, guint tab)
{
  guint count = 0;

  for (SandGroup group = tabs[tab].first; group <= tabs[tab].last; group++)
    count += sand_shelf_section_count (self->sections[group]);
  return count;
}

static void
show_counts (SandStartPage *self)
{
  for (guint i = 0; i < SAND_N_TABS; i++)
    {
      guint count = count_on_tab (self, i);
      g_autofree char *text = i > 0 ? g_strdup_printf ("%u", count) : NULL;

      sand_label_show (self->tab_counts[i], text);
      gtk_widget_set_visible (GTK_WIDGET (self->tab_buttons[i]), count > 0 || i == 0 || i == self->tab);
    }
  gtk_widget_set_visible (self->nothing, count_on_tab (self, self->tab) == 0);
}

void
sand_start_page_update (SandStartPage *self)
{
  const char *typed = gtk_editable_get_text (self->search);

  for (SandGroup group = 0; group < SAND_N_GROUPS; group++)
    sand_shelf_section_update (self->sections[group], typed,
                               group < tabs[self->tab].first || group > tabs[self->tab].last ? 0
                               : sand_group_is_shipped (group)                               ? G_MAXINT
                               : self->tab > 0                                               ? MANY_CARDS
                               : *typed != '\0'                                              ? 2 * FEW_CARDS
                                                                                             : FEW_CARDS);
  show_counts (self);

  /* An empty tab would hide what the others have. */
  if (count_on_tab (self, self->tab) == 0 && count_on_tab (self, 0) > 0)
    gtk_toggle_button_set_active (self->tab_buttons[0], TRUE);
}

static void
show_from_top (SandStartPage *self)
{
  sand_start_page_update (self);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

static void
on_tab_toggled (SandStartPage *self, GtkToggleButton *button)
{
  if (!gtk_toggle_button_get_active (button))
    return;

  for (self->tab = 0; self->tab_buttons[self->tab] != button;)
    self->tab++;
  show_from_top (self);
}

/* A scenario that is read during a search may match it. */
static void
on_scenario_read (SandStartPage *self)
{
  if (*gtk_editable_get_text (self->search) != '\0')
    sand_start_page_update (self);
}

/* The keyboard */

static SandGameCard *
find_first_card (SandStartPage *self)
{
  SandGameCard *card = NULL;

  for (SandGroup group = 0; group < SAND_N_GROUPS && card == NULL; group++)
    card = sand_shelf_section_get_card (self->sections[group], 0);
  return card;
}

void
sand_start_page_focus (SandStartPage *self, SandGroup group, guint position)
{
  SandGameCard *card = sand_shelf_section_get_card (self->sections[group], position);

  if (card == NULL)
    card = sand_shelf_section_get_card (self->sections[group], position - 1);
  if (card == NULL)
    card = find_first_card (self);
  gtk_widget_grab_focus (card != NULL ? GTK_WIDGET (card) : GTK_WIDGET (self->search));
}

/* How far it is to @other in the direction of an arrow key, with straying counted against it. */
static float
measure_way (GtkWidget *card, GtkWidget *other, guint key)
{
  graphene_rect_t place;
  gboolean across = key == GDK_KEY_Left || key == GDK_KEY_Right;
  float along, astray;

  if (!gtk_widget_compute_bounds (other, card, &place))
    return INFINITY;

  along =
    (across ? place.origin.x : place.origin.y) * (key == GDK_KEY_Left || key == GDK_KEY_Up ? -1.f : 1.f);
  astray = fabsf (across ? place.origin.y : place.origin.x);
  return along < 1 || (across && astray >= 1) ? INFINITY : along + astray / 100;
}

/* The arrows go from card to card, across the groups. */
static gboolean
on_card_key (SandStartPage *self, guint key)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  GtkWidget *card = focus != NULL ? gtk_widget_get_ancestor (focus, SAND_TYPE_GAME_CARD) : NULL;
  GtkWidget *nearest = key == GDK_KEY_Up ? GTK_WIDGET (self->search) : card, *other;
  float least = INFINITY;

  if (key < GDK_KEY_Left || key > GDK_KEY_Down || card == NULL
      || gtk_widget_get_native (focus) != gtk_widget_get_native (card))
    return GDK_EVENT_PROPAGATE;

  for (SandGroup group = 0; group < SAND_N_GROUPS; group++)
    for (guint i = 0; (other = GTK_WIDGET (sand_shelf_section_get_card (self->sections[group], i))) != NULL;
         i++)
      if (measure_way (card, other, key) < least)
        {
          least = measure_way (card, other, key);
          nearest = other;
        }
  return gtk_widget_grab_focus (nearest);
}

/* The entry tells of typing only after a pause, which Enter may not have left. */
static void
on_search_activated (SandStartPage *self)
{
  sand_start_page_update (self);
  if (*gtk_editable_get_text (self->search) != '\0' && find_first_card (self) != NULL)
    sand_game_card_open (find_first_card (self));
}

static gboolean
on_search_key (SandStartPage *self, guint key)
{
  if (key != GDK_KEY_Down)
    return GDK_EVENT_PROPAGATE;

  sand_start_page_update (self);
  sand_start_page_focus (self, SAND_GROUP_IN_PLAY, 0);
  return GDK_EVENT_STOP;
}

static void
on_search_started (SandStartPage *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
  gtk_editable_set_position (self->search, -1);
}

static void
on_search_stopped (SandStartPage *self)
{
  gtk_editable_set_text (self->search, "");
}

static gboolean
find (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  return gtk_widget_grab_focus (GTK_WIDGET (SAND_START_PAGE (widget)->search));
}

static void
sand_start_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sand_start_page_parent_class)->map (widget);
  find (widget, NULL, NULL);
}

static void
sand_start_page_dispose (GObject *object)
{
  SandStartPage *self = SAND_START_PAGE (object);

  g_cancellable_cancel (self->reading);
  g_clear_object (&self->reading);
  g_clear_object (&self->items);
  g_clear_pointer (&self->binned, g_ptr_array_unref);
  g_clear_weak_pointer (&self->toast);

  G_OBJECT_CLASS (sand_start_page_parent_class)->dispose (object);
}

static void
sand_start_page_class_init (SandStartPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sand_start_page_dispose;

  widget_class->map = sand_start_page_map;

  sand_start_page_install_commands (widget_class);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_f, GDK_CONTROL_MASK, find, NULL);

  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/start-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SandStartPage, new_scenario);
  gtk_widget_class_bind_template_child (widget_class, SandStartPage, search);
  gtk_widget_class_bind_template_child (widget_class, SandStartPage, toasts);
  gtk_widget_class_bind_template_child (widget_class, SandStartPage, tabs);
  gtk_widget_class_bind_template_child (widget_class, SandStartPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, SandStartPage, shelves);
  gtk_widget_class_bind_template_child (widget_class, SandStartPage, nothing);
  gtk_widget_class_bind_template_callback (widget_class, show_from_top);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_card_key);
  gtk_widget_class_bind_template_callback (widget_class, on_search_key);
  gtk_widget_class_bind_template_callback (widget_class, on_search_started);
  gtk_widget_class_bind_template_callback (widget_class, on_search_stopped);
}

static void
add_tab (SandStartPage *self, guint tab)
{
  GtkBox *words = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
  GtkWidget *label = gtk_label_new_with_mnemonic (_ (tabs[tab].label));
  GtkToggleButton *button =
    g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", words, "has-frame", FALSE, "active", tab == 0, "group",
                  self->tab_buttons[0], "focus-on-click", FALSE, NULL);

  self->tab_buttons[tab] = button;
  self->tab_counts[tab] = GTK_LABEL (gtk_label_new (NULL));
  gtk_widget_add_css_class (GTK_WIDGET (self->tab_counts[tab]), "tag");
  gtk_widget_set_valign (GTK_WIDGET (self->tab_counts[tab]), GTK_ALIGN_CENTER);
  gtk_box_append (words, label);
  gtk_box_append (words, GTK_WIDGET (self->tab_counts[tab]));
  sand_widget_set_name (button, gtk_label_get_text (GTK_LABEL (label)));
  g_signal_connect_object (button, "toggled", G_CALLBACK (on_tab_toggled), self, G_CONNECT_SWAPPED);
  gtk_box_append (self->tabs, GTK_WIDGET (button));
}

static void
sand_start_page_init (SandStartPage *self)
{
  g_autoptr (GMenuModel) templates = dup_template_menu ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_menu_model (self->new_scenario, templates);
  gtk_search_entry_set_key_capture_widget (GTK_SEARCH_ENTRY (self->search), GTK_WIDGET (self));

  self->binned = g_ptr_array_new_with_free_func (g_object_unref);
  self->reading = g_cancellable_new ();
  self->items = g_list_store_new (SAND_TYPE_SHELF_ITEM);
  sand_shelf_read (self->items, self->reading);
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->items)); i++)
    {
      g_autoptr (SandShelfItem) item = g_list_model_get_item (G_LIST_MODEL (self->items), i);

      g_signal_connect_object (item, "changed", G_CALLBACK (on_scenario_read), self, G_CONNECT_SWAPPED);
    }

  for (guint i = 0; i < SAND_N_TABS; i++)
    add_tab (self, i);
  for (SandGroup group = 0; group < SAND_N_GROUPS; group++)
    {
      self->sections[group] = sand_shelf_section_new (G_LIST_MODEL (self->items), group);
      gtk_box_append (self->shelves, GTK_WIDGET (self->sections[group]));
    }
  g_signal_connect_object (self->items, "items-changed", G_CALLBACK (show_counts), self, G_CONNECT_SWAPPED);
  sand_start_page_update (self);
}
