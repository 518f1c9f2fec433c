/* The playing cards that a piece holds.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-hand.h"

#include <glib/gi18n.h>

#include "sand-small-drawings.h"
#include "sand-widgets.h"

#define CARD_HEIGHT 84

struct _SandHand
{
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (SandHand, sand_hand, GTK_TYPE_BOX)

static void
append_card (SandHand *self, const SandProperty *property, SandCard card)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  GtkWidget *picture = sand_card_picture_new (CARD_HEIGHT);

  sand_card_picture_set (picture, card);
  gtk_widget_set_halign (picture, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (box), picture);
  gtk_box_append (GTK_BOX (box), sand_caption_new (_ (property->label), "dim-label"));
  gtk_box_append (GTK_BOX (self), box);
}

static void
sand_hand_class_init (SandHandClass *klass)
{
}

static void
sand_hand_init (SandHand *self)
{
}

void
sand_hand_show (SandHand *self, SandView *view, SandPiece *piece)
{
  sand_box_clear (GTK_BOX (self));
  for (guint slot = 0; piece != NULL && slot < sand_kind_get_n_properties (sand_get_kind (piece)); slot++)
    {
      const SandProperty *property = sand_kind_get_property (sand_get_kind (piece), slot);
      g_autoptr (SandValue) card = property->type == SAND_VALUE_CARD
                                     ? sand_view_dup (view, piece, sand_key_named (property->name))
                                     : NULL;

      if (card != NULL)
        append_card (self, property, sand_card_parse (sand_value_get_text (card)));
    }
  gtk_widget_set_visible (GTK_WIDGET (self), gtk_widget_get_first_child (GTK_WIDGET (self)) != NULL);
}
