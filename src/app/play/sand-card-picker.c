/* A card in two clicks.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-card-picker.h"

#include "sand-widgets.h"

#define RANKS_ACROSS 7

struct _SandCardPicker
{
  GtkPopover parent_instance;

  GtkToggleButton *rank, *suit; /* whichever has been clicked */
};

G_DEFINE_FINAL_TYPE (SandCardPicker, sand_card_picker, GTK_TYPE_POPOVER)

enum
{
  PICKED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static int
get_number (GtkToggleButton *button)
{
  return GPOINTER_TO_INT (g_object_get_data (G_OBJECT (button), "number"));
}

static void
hold (SandCardPicker *self, GtkToggleButton **held, GtkToggleButton *button)
{
  if (!gtk_toggle_button_get_active (button))
    {
      *held = NULL;
      return;
    }

  if (*held != NULL)
    gtk_toggle_button_set_active (*held, FALSE);
  *held = button;

  if (self->rank != NULL && self->suit != NULL)
    {
      SandCard card = sand_card_new (get_number (self->suit), get_number (self->rank));

      gtk_popover_popdown (GTK_POPOVER (self));
      g_signal_emit (self, signals[PICKED], 0, card);
    }
}

static void
on_rank_toggled (SandCardPicker *self, GtkToggleButton *button)
{
  hold (self, &self->rank, button);
}

static void
on_suit_toggled (SandCardPicker *self, GtkToggleButton *button)
{
  hold (self, &self->suit, button);
}

static GtkWidget *
button_new (SandCardPicker *self, const char *label, int number, GCallback toggled)
{
  GtkWidget *button = gtk_toggle_button_new_with_label (label);

  g_object_set_data (G_OBJECT (button), "number", GINT_TO_POINTER (number));
  g_signal_connect_object (button, "toggled", toggled, self, G_CONNECT_SWAPPED);
  return button;
}

static void
fill (SandCardPicker *self)
{
  static const char *const ranks[] = { "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K" };
  static const SandChoice suits[] = {
    { "♣", N_ ("Clubs") }, { "♦", N_ ("Diamonds") }, { "♥", N_ ("Hearts") }, { "♠", N_ ("Spades") }
  };
  GtkGrid *grid =
    g_object_new (GTK_TYPE_GRID, "row-spacing", 4, "column-spacing", 4, "column-homogeneous", TRUE, NULL);
  GtkBox *suit_box = g_object_new (GTK_TYPE_BOX, "spacing", 4, "homogeneous", TRUE, "margin-top", 6, NULL);

  for (int i = 0; i < SAND_RANK_KING; i++)
    gtk_grid_attach (grid, button_new (self, ranks[i], i + 1, G_CALLBACK (on_rank_toggled)), i % RANKS_ACROSS,
                     i / RANKS_ACROSS, 1, 1);

  for (int i = 0; i <= SAND_SUIT_SPADES; i++)
    {
      GtkWidget *button = button_new (self, suits[i].name, i, G_CALLBACK (on_suit_toggled));

      gtk_widget_add_css_class (button, "suit");
      sand_widget_set_style (button, "error", sand_card_is_red (sand_card_new (i, SAND_RANK_ACE)));
      sand_widget_set_name (button, _ (suits[i].label));
      gtk_box_append (suit_box, button);
    }

  gtk_grid_attach (grid, GTK_WIDGET (suit_box), 0, 2, RANKS_ACROSS, 1);
  gtk_popover_set_child (GTK_POPOVER (self), GTK_WIDGET (grid));
}

/* Most games have no pack, and never show it. */
static void
sand_card_picker_show (GtkWidget *widget)
{
  if (gtk_popover_get_child (GTK_POPOVER (widget)) == NULL)
    fill (SAND_CARD_PICKER (widget));

  GTK_WIDGET_CLASS (sand_card_picker_parent_class)->show (widget);
}

static void
sand_card_picker_closed (GtkPopover *popover)
{
  SandCardPicker *self = SAND_CARD_PICKER (popover);

  if (self->rank != NULL)
    gtk_toggle_button_set_active (self->rank, FALSE);
  if (self->suit != NULL)
    gtk_toggle_button_set_active (self->suit, FALSE);
}

static void
sand_card_picker_class_init (SandCardPickerClass *klass)
{
  GTK_WIDGET_CLASS (klass)->show = sand_card_picker_show;
  GTK_POPOVER_CLASS (klass)->closed = sand_card_picker_closed;

  signals[PICKED] = g_signal_new ("picked", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
sand_card_picker_init (SandCardPicker *self)
{
}
