/* A character's card.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-character-card.h"

#include "sand-widgets.h"

struct _SandCharacterCard
{
  GtkBox parent_instance;

  GtkLabel *name;
  GtkLabel *traits;
  GtkLabel *statement;
  GtkLabel *history;
};

G_DEFINE_FINAL_TYPE (SandCharacterCard, sand_character_card, GTK_TYPE_BOX)

/* FALSE if there is nothing to show. */
static gboolean
show_part (GtkLabel *label, SandView *view, SandPiece *piece, SandRole role, const char *separator)
{
  g_autoptr (SandValue) value = piece != NULL ? sand_view_dup_role (view, piece, role) : NULL;
  g_autoptr (GString) text = g_string_new (NULL);
  const SandProperty *property = value != NULL ? sand_kind_find_role (sand_get_kind (piece), role) : NULL;
  gboolean is_list = property != NULL && property->type == SAND_VALUE_LIST;

  for (guint i = 0; property != NULL && i < (is_list ? sand_value_get_length (value) : 1); i++)
    {
      g_autofree char *part =
        sand_property_display (is_list ? property->item : property,
                               is_list ? sand_value_get_item (value, i) : value, sand_get_game (piece));

      g_string_append (text, i > 0 ? separator : "");
      g_string_append (text, part);
    }
  sand_label_show (label, text->str);
  return text->len > 0;
}

static void
sand_character_card_class_init (SandCharacterCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/character-card.ui");
  gtk_widget_class_bind_template_child (widget_class, SandCharacterCard, name);
  gtk_widget_class_bind_template_child (widget_class, SandCharacterCard, traits);
  gtk_widget_class_bind_template_child (widget_class, SandCharacterCard, statement);
  gtk_widget_class_bind_template_child (widget_class, SandCharacterCard, history);
}

static void
sand_character_card_init (SandCharacterCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sand_character_card_show (SandCharacterCard *self, SandView *view, SandPiece *piece)
{
  gboolean any = show_part (self->traits, view, piece, SAND_ROLE_TRAITS, " · ");

  any |= show_part (self->statement, view, piece, SAND_ROLE_STATEMENT, "\n");
  any |= show_part (self->history, view, piece, SAND_ROLE_HISTORY, "\n");
  sand_label_show (self->name, any ? sand_get_name (piece) : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), any);
}
