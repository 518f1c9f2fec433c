/* The command palette.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-command-palette.h"

#include "sand-offer-bar.h"
#include "sand-widgets.h"

#define MOST_ROWS 11

struct _SandCommandPalette
{
  GtkPopover parent_instance;

  GtkEditable *search;
  GtkListBox *list;

  SandSession *session;
  GMenuModel *commands;
  int n_rows;
};

G_DEFINE_FINAL_TYPE (SandCommandPalette, sand_command_palette, GTK_TYPE_POPOVER)

/* Lists one command if it matches. Sinks @target. */
static void
offer (SandCommandPalette *self, const char *label, const char *detail, const char *action, GVariant *target)
{
  g_autoptr (GVariant) held = target != NULL ? g_variant_ref_sink (target) : NULL;

  if (self->n_rows == MOST_ROWS || !sand_search_matches (gtk_editable_get_text (self->search), label))
    return;

  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "focusable", FALSE, NULL);
  GtkWidget *name = sand_caption_new (label, NULL);
  GtkWidget *aside = sand_caption_new (detail, "dim-label");

  g_object_set (name, "hexpand", TRUE, "max-width-chars", 20, NULL);
  g_object_set (aside, "max-width-chars", 18, NULL);
  gtk_box_append (GTK_BOX (box), name);
  gtk_box_append (GTK_BOX (box), aside);
  sand_widget_set_name (row, label);
  g_object_set_data_full (G_OBJECT (row), "command", g_action_print_detailed_name (action, held), g_free);
  gtk_list_box_append (self->list, row);
  self->n_rows++;
}

static gboolean
has_button (const SandPrompt *prompt, const char *label)
{
  for (guint i = 0; i < prompt->buttons->len; i++)
    if (g_str_equal (g_array_index (prompt->buttons, SandButton, i).label, label))
      return TRUE;
  return FALSE;
}

static void
offer_actions (SandCommandPalette *self, const SandPrompt *prompt, gboolean for_selection)
{
  g_autoptr (GArray) offers = sand_session_dup_offers (self->session, for_selection);
  SandPiece *piece = sand_session_get_piece (self->session);
  const char *whose = piece != NULL ? sand_get_name (piece) : _ ("The selection");

  for (guint i = 0; i < offers->len; i++)
    {
      const SandAction *action = g_array_index (offers, SandOffer, i).action;

      if (for_selection || !has_button (prompt, _ (action->label)))
        offer (self, _ (action->label), for_selection ? whose : _ ("The game"),
               for_selection ? "play.act" : "play.act-for-game", g_variant_new_string (action->name));
    }
}

static void
offer_menu (SandCommandPalette *self, GMenuModel *menu)
{
  for (int i = 0; i < g_menu_model_get_n_items (menu); i++)
    {
      g_autoptr (GMenuModel) section = g_menu_model_get_item_link (menu, i, G_MENU_LINK_SECTION);
      g_autofree char *label = NULL;
      g_autofree char *action = NULL;

      if (section != NULL)
        offer_menu (self, section);
      else if (g_menu_model_get_item_attribute (menu, i, G_MENU_ATTRIBUTE_LABEL, "s", &label)
               && g_menu_model_get_item_attribute (menu, i, G_MENU_ATTRIBUTE_ACTION, "s", &action))
        {
          g_autoptr (GString) plain = g_string_new (label);
          g_autoptr (GVariant) target =
            g_menu_model_get_item_attribute_value (menu, i, G_MENU_ATTRIBUTE_TARGET, NULL);

          g_string_replace (plain, "_", "", 0);
          offer (self, plain->str, NULL, action, target);
        }
    }
}

static void
offer_reports (SandCommandPalette *self)
{
  g_autoptr (GPtrArray) reports = sand_reports_new (sand_session_get_view (self->session));

  /* The menu has an item of this name already. */
  for (guint i = 0; i < reports->len; i++)
    if (!g_str_equal (((SandReport *) reports->pdata[i])->title, _ ("Score")))
      offer (self, ((SandReport *) reports->pdata[i])->title, _ ("Score"), "play.reports", NULL);
}

static void
offer_pieces (SandCommandPalette *self)
{
  SandGame *game = sand_session_get_game (self->session);
  GPtrArray *kinds = sand_schema_get_kinds (sand_game_get_schema (game));

  for (guint i = 0; i < sand_game_get_n_pieces (game) && self->n_rows < MOST_ROWS; i++)
    {
      SandPiece *piece = sand_game_get_piece (game, i);
      SandSide *side = sand_piece_get_side (piece);
      g_autofree char *name = sand_piece_dup_numbered_name (piece);

      offer (self, name, side != NULL ? sand_get_name (side) : NULL, "play.choose",
             g_variant_new_string (sand_get_id (piece)));
    }

  for (guint i = 0; i < kinds->len; i++)
    {
      g_autofree char *label =
        sand_format (N_ ("Add a Piece: {kind}"), sand_term (sand_kind_get_info (kinds->pdata[i])->label));

      offer (self, label, NULL, "play.add", g_variant_new_string (sand_kind_get_name (kinds->pdata[i])));
    }
}

static void
refill (SandCommandPalette *self)
{
  g_autoptr (SandPrompt) prompt = sand_prompt_new (sand_session_get_view (self->session));

  sand_list_box_clear (self->list);
  self->n_rows = 0;

  offer_actions (self, prompt, TRUE);
  for (guint i = 0; i < prompt->buttons->len; i++)
    offer (self, g_array_index (prompt->buttons, SandButton, i).label, _ ("Next"), "play.press",
           g_variant_new_uint32 (i));
  offer_actions (self, prompt, FALSE);
  offer_menu (self, self->commands);
  if (self->n_rows < MOST_ROWS)
    offer_reports (self);
  offer_pieces (self);
  gtk_list_box_select_row (self->list, gtk_list_box_get_row_at_index (self->list, 0));
}

static void
on_show (SandCommandPalette *self)
{
  gtk_editable_set_text (self->search, "");
  refill (self);
}

static void
on_row_activated (SandCommandPalette *self, GtkListBoxRow *row)
{
  g_autofree char *action = NULL;
  g_autoptr (GVariant) target = NULL;

  if (row == NULL
      || !g_action_parse_detailed_name (g_object_get_data (G_OBJECT (row), "command"), &action, &target,
                                        NULL))
    return;

  gtk_popover_popdown (GTK_POPOVER (self));
  gtk_widget_activate_action (GTK_WIDGET (self), "play.rest", NULL);
  gtk_widget_activate_action_variant (GTK_WIDGET (self), action, target);
}

/* Otherwise the focus would stay on the palette's button, and Space would open it again. */
static gboolean
leave_button (gpointer self)
{
  GtkWidget *button = gtk_widget_get_parent (self);

  if (button != NULL && !gtk_widget_get_visible (self)
      && gtk_widget_get_state_flags (button) & GTK_STATE_FLAG_FOCUS_WITHIN)
    gtk_widget_activate_action (self, "play.rest", NULL);
  return G_SOURCE_REMOVE;
}

/* Later GTK gives the button the focus once this signal is over, so it is taken away again before the next
 * key. */
static void
on_closed (SandCommandPalette *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "play.rest", NULL);
  g_idle_add_full (G_PRIORITY_HIGH, leave_button, g_object_ref (self), g_object_unref);
}

static void
on_entered (SandCommandPalette *self)
{
  on_row_activated (self, gtk_list_box_get_selected_row (self->list));
}

static gboolean
on_key_pressed (SandCommandPalette *self, guint key)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->list);

  if (row == NULL || (key != GDK_KEY_Up && key != GDK_KEY_Down))
    return GDK_EVENT_PROPAGATE;

  gtk_list_box_select_row (self->list,
                           gtk_list_box_get_row_at_index (self->list, CLAMP (gtk_list_box_row_get_index (row)
                                                                               + (key == GDK_KEY_Up ? -1 : 1),
                                                                             0, self->n_rows - 1)));
  return GDK_EVENT_STOP;
}

static void
sand_command_palette_class_init (SandCommandPaletteClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/command-palette.ui");
  gtk_widget_class_bind_template_child (widget_class, SandCommandPalette, search);
  gtk_widget_class_bind_template_child (widget_class, SandCommandPalette, list);
  gtk_widget_class_bind_template_callback (widget_class, on_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_show);
  gtk_widget_class_bind_template_callback (widget_class, refill);
}

static void
sand_command_palette_init (SandCommandPalette *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_after (self, "closed", G_CALLBACK (on_closed), NULL);
}

void
sand_command_palette_attach (SandCommandPalette *self, SandSession *session, GMenuModel *commands)
{
  self->session = session;
  self->commands = commands;
}
