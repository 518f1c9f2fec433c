/* A scenario or a saved game on the start page.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-game-card.h"

#include <glib/gi18n.h>

#include "sand-widgets.h"

struct _SandGameCard
{
  AdwBin parent_instance;

  GtkOverlay *overlay;
  GtkWidget *button;
  GtkOrientable *box;
  GtkWidget *frame;
  GtkPicture *thumbnail;
  GtkLabel *title;
  GtkLabel *rules;
  GtkLabel *summary;
  GtkLabel *facts;
  GtkMenuButton *more; /* only a game has it */

  SandShelfItem *item;
};

G_DEFINE_FINAL_TYPE (SandGameCard, sand_game_card, ADW_TYPE_BIN)

static GVariant *
target_new (SandGameCard *self)
{
  return g_variant_new_bytestring (sand_shelf_item_get_source (self->item));
}

static gboolean
is_in_bin (SandGameCard *self)
{
  return sand_shelf_item_get_group (self->item) == SAND_GROUP_BIN;
}

static void
on_item_changed (SandGameCard *self)
{
  SandGameSummary *summary = sand_shelf_item_get_summary (self->item);
  const char *title = sand_shelf_item_get_title (self->item);
  SandGroup group = sand_shelf_item_get_group (self->item);
  gboolean missing = sand_shelf_item_is_missing (self->item);

  if (summary == NULL)
    return;

  g_autofree char *name = g_strdup_printf (group == SAND_GROUP_OWN         ? _ ("Edit %s")
                                           : sand_group_is_shipped (group) ? _ ("Start %s")
                                           : group == SAND_GROUP_BIN       ? _ ("Put Back %s")
                                           : missing                       ? _ ("Find %s")
                                           : summary->over                 ? _ ("Open %s")
                                                                           : _ ("Continue %s"),
                                           title);
  g_autofree char *description = g_strjoin ("\n", summary->rules, summary->summary, summary->facts, NULL);
  g_autofree char *renamed = g_strjoin (" · ", summary->rules, summary->title, NULL);
  g_autofree char *tooltip = g_strjoin ("\n", title, description, NULL);

  gtk_picture_set_paintable (self->thumbnail, GDK_PAINTABLE (sand_game_summary_get_thumbnail (summary)));
  sand_label_show (self->title, title);
  sand_label_show (self->rules, g_str_equal (title, summary->title) ? summary->rules : renamed);
  sand_label_show (self->summary, summary->summary);
  sand_label_show (self->facts, group == SAND_GROUP_BIN ? _ ("Click to put it back")
                                : missing               ? _ ("Out of reach · Find It…")
                                                        : summary->facts);
  sand_widget_set_style (self, "finished", summary->over);
  sand_widget_set_style (self, "missing", missing);
  sand_widget_set_name (self->button, name);
  gtk_widget_set_tooltip_text (self->button, tooltip);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
}

static void
fill_menu (GtkMenuButton *button, gpointer card)
{
  SandGameCard *self = card;
  gboolean missing = sand_shelf_item_is_missing (self->item);
  const struct
  {
    const char *label, *action, *keys;
    gboolean offered;
  } commands[] = {
    { _ ("_Put Back"), "start.put-back", NULL, is_in_bin (self) },
    { _ ("_Find It…"), "start.find", NULL, missing },
    { _ ("_Rename…"), "start.rename", "F2", TRUE },
    { _ ("_Duplicate"), "start.duplicate", "<Control>d", TRUE },
    { _ ("Show Its F_older"), "start.show-folder", NULL, !missing },
    { _ ("Move to the _Bin"), "start.bin", "Delete", !is_in_bin (self) },
  };
  g_autoptr (GMenu) menu = g_menu_new ();

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autoptr (GMenuItem) item = g_menu_item_new (commands[i].label, NULL);

      g_menu_item_set_action_and_target_value (item, commands[i].action, target_new (self));
      if (commands[i].keys != NULL)
        g_menu_item_set_attribute (item, "accel", "s", commands[i].keys);
      if (commands[i].offered)
        g_menu_append_item (menu, item);
    }
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static gboolean
show_menu (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  SandGameCard *self = SAND_GAME_CARD (widget);

  if (self->more != NULL)
    gtk_menu_button_popup (self->more);
  return self->more != NULL;
}

static void
on_secondary_click (SandGameCard *self)
{
  show_menu (GTK_WIDGET (self), NULL, NULL);
}

static gboolean
run_command (GtkWidget *widget, GVariant *action, gpointer data)
{
  SandGameCard *self = SAND_GAME_CARD (widget);

  return self->more != NULL
         && gtk_widget_activate_action_variant (widget, g_variant_get_string (action, NULL),
                                                target_new (self));
}

static gboolean
sand_game_card_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (SAND_GAME_CARD (widget)->button);
}

static void
sand_game_card_finalize (GObject *object)
{
  g_object_unref (SAND_GAME_CARD (object)->item);

  G_OBJECT_CLASS (sand_game_card_parent_class)->finalize (object);
}

static void
sand_game_card_class_init (SandGameCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sand_game_card_finalize;

  widget_class->grab_focus = sand_game_card_grab_focus;

  gtk_widget_class_add_binding (widget_class, GDK_KEY_F2, 0, run_command, "s", "start.rename");
  gtk_widget_class_add_binding (widget_class, GDK_KEY_d, GDK_CONTROL_MASK, run_command, "s",
                                "start.duplicate");
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Delete, 0, run_command, "s", "start.bin");
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Menu, 0, show_menu, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_F10, GDK_SHIFT_MASK, show_menu, NULL);

  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/game-card.ui");
  gtk_widget_class_bind_template_child (widget_class, SandGameCard, overlay);
  gtk_widget_class_bind_template_child (widget_class, SandGameCard, button);
  gtk_widget_class_bind_template_child (widget_class, SandGameCard, box);
  gtk_widget_class_bind_template_child (widget_class, SandGameCard, frame);
  gtk_widget_class_bind_template_child (widget_class, SandGameCard, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, SandGameCard, title);
  gtk_widget_class_bind_template_child (widget_class, SandGameCard, rules);
  gtk_widget_class_bind_template_child (widget_class, SandGameCard, summary);
  gtk_widget_class_bind_template_child (widget_class, SandGameCard, facts);
  gtk_widget_class_bind_template_callback (widget_class, on_secondary_click);
  gtk_widget_class_bind_template_callback (widget_class, sand_game_card_open);
}

static void
sand_game_card_init (SandGameCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
add_corner (SandGameCard *self, GtkWidget *corner)
{
  g_object_set (corner, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START, NULL);
  gtk_widget_add_css_class (corner, "circular");
  gtk_widget_add_css_class (corner, "corner");
  gtk_overlay_add_overlay (self->overlay, corner);
}

static void
add_edit_button (SandGameCard *self)
{
  GtkWidget *edit = sand_icon_button_new ("sand-edit-symbolic", _ ("Edit a Copy"));

  g_object_set (edit, "css-classes", (const char *[]){ "osd", NULL }, "action-target", target_new (self),
                "action-name", "win.edit-source", NULL);
  add_corner (self, edit);
}

static void
add_menu_button (SandGameCard *self)
{
  self->more = g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "sand-more-symbolic", "has-frame", FALSE,
                             "tooltip-text", _ ("More for This Game"), NULL);
  sand_widget_set_name (self->more, _ ("More for This Game"));
  gtk_menu_button_set_create_popup_func (self->more, fill_menu, self, NULL);
  add_corner (self, GTK_WIDGET (self->more));
}

GtkWidget *
sand_game_card_new (SandShelfItem *item)
{
  SandGameCard *self = g_object_new (SAND_TYPE_GAME_CARD, NULL);

  self->item = g_object_ref (item);
  if (sand_group_is_shipped (sand_shelf_item_get_group (item)))
    {
      gtk_widget_set_size_request (self->frame, 220, SAND_LARGE_THUMBNAIL.height);
      add_edit_button (self);
    }
  else
    {
      gtk_widget_add_css_class (GTK_WIDGET (self), "low");
      gtk_orientable_set_orientation (self->box, GTK_ORIENTATION_HORIZONTAL);
      gtk_label_set_lines (self->summary, 2);
      gtk_widget_set_size_request (self->frame, SAND_SMALL_THUMBNAIL.width, SAND_SMALL_THUMBNAIL.height);
    }
  if (sand_shelf_item_is_game (item))
    add_menu_button (self);

  g_signal_connect_object (item, "changed", G_CALLBACK (on_item_changed), self, G_CONNECT_SWAPPED);
  on_item_changed (self);
  return GTK_WIDGET (self);
}

void
sand_game_card_open (SandGameCard *self)
{
  const char *action = sand_shelf_item_get_group (self->item) == SAND_GROUP_OWN ? "win.edit-source"
                       : is_in_bin (self)                                       ? "start.put-back"
                       : sand_shelf_item_is_missing (self->item)                ? "start.find"
                                                                                : "win.open-source";

  gtk_widget_activate_action_variant (GTK_WIDGET (self), action, target_new (self));
}
