/* The rows of an army's sheet. Its model holds only the rolls' keys, so that typing one result rebuilds no
 * row.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-army-sheet-rolls.h"

#include "sand-widgets.h"

struct _SandArmySheetRolls
{
  AdwBin parent_instance;

  GtkListView *list;
  GtkSingleSelection *selection;
  GtkStringList *keys;

  SandPendingAction *pending;
  GHashTable *rolls; /* a key → its SandRoll */
  GHashTable *items; /* the GtkListItems that are bound */
  guint n_typed;
};

G_DEFINE_FINAL_TYPE (SandArmySheetRolls, sand_army_sheet_rolls, ADW_TYPE_BIN)

enum
{
  SELECTED,
  PRESSED,
  CLICKED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static const SandRoll *
get_roll (SandArmySheetRolls *self, gpointer key)
{
  return key != NULL ? g_hash_table_lookup (self->rolls, gtk_string_object_get_string (key)) : NULL;
}

static void
on_setup (SandArmySheetRolls *self, GtkListItem *item)
{
  static const struct
  {
    const char *style;
    int width;
  } columns[] = {
    { "heading", 22 }, { "numeric", 8 }, { "dim-label", 16 }, { "numeric", 16 }, { "typed", 10 }
  };
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);

  for (guint i = 0; i < G_N_ELEMENTS (columns); i++)
    {
      GtkWidget *label = sand_caption_new (NULL, columns[i].style);

      g_object_set (label, "width-chars", columns[i].width / 2, "max-width-chars", 1, "hexpand", TRUE, NULL);
      gtk_box_append (GTK_BOX (box), label);
    }
  gtk_list_item_set_child (item, box);
}

/* Such as "3 Ds". */
static char *
describe_markers (SandArmySheetRolls *self, const SandRoll *roll)
{
  SandGame *game = sand_request_get_game (sand_pending_action_get_request (self->pending));
  SandPiece *piece = sand_game_lookup_piece (game, roll->piece);
  g_autoptr (SandView) view = sand_view_new_for_umpire (game);
  SandLook look = piece != NULL ? sand_view_get_look (view, piece) : (SandLook){ 0 };

  return look.markers > 0 ? sand_format (look.tally, look.markers) : NULL;
}

static char *
dup_roller_name (SandArmySheetRolls *self, const SandRoll *roll)
{
  SandGame *game = sand_request_get_game (sand_pending_action_get_request (self->pending));
  SandPiece *piece = sand_game_lookup_piece (game, roll->piece);

  return piece != NULL ? sand_piece_dup_numbered_name (piece) : g_strdup (roll->piece_name);
}

static char *
describe_typed (const SandRoll *roll)
{
  g_autofree char *result = sand_dice_describe_result (&roll->dice, roll->result);

  if (sand_dice_is_pool (&roll->dice) && roll->dice.count == 1 && roll->faces != NULL)
    return sand_format (N_ ("{face}: {result}"), (int) roll->faces[0], result);
  return g_steal_pointer (&result);
}

static void
fill_row (SandArmySheetRolls *self, GtkListItem *item)
{
  const SandRoll *roll = get_roll (self, gtk_list_item_get_item (item));

  if (roll == NULL)
    return;

  g_autofree char *dice = sand_dice_describe (&roll->dice);
  g_autofree char *result = roll->typed ? describe_typed (roll) : NULL;
  g_autofree char *markers = describe_markers (self, roll);
  g_autofree char *name = dup_roller_name (self, roll);
  const char *cells[] = { name, markers, _ (roll->purpose), dice, result };
  GtkWidget *label = gtk_widget_get_first_child (gtk_list_item_get_child (item));

  for (guint i = 0; i < G_N_ELEMENTS (cells); i++, label = gtk_widget_get_next_sibling (label))
    {
      const char *text = cells[i] != NULL ? cells[i] : "";

      if (!g_str_equal (text, gtk_label_get_text (GTK_LABEL (label))))
        gtk_label_set_text (GTK_LABEL (label), text);
    }
}

static void
on_bind (SandArmySheetRolls *self, GtkListItem *item)
{
  g_hash_table_add (self->items, item);
  fill_row (self, item);
}

static void
on_unbind (SandArmySheetRolls *self, GtkListItem *item)
{
  g_hash_table_remove (self->items, item);
}

static void
on_selected (SandArmySheetRolls *self)
{
  g_signal_emit (self, signals[SELECTED], 0);
}

static void
on_pressed (SandArmySheetRolls *self)
{
  g_signal_emit (self, signals[PRESSED], 0);
}

static void
on_released (SandArmySheetRolls *self)
{
  g_signal_emit (self, signals[CLICKED], 0);
}

static void
select_row (SandArmySheetRolls *self, guint position)
{
  gtk_single_selection_set_selected (self->selection, position);
  gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u", position);
}

/* Replaces only the keys that differ, and keeps the selected one if it is still there. */
static void
set_keys (SandArmySheetRolls *self, GPtrArray *keys)
{
  const SandRoll *selected = sand_army_sheet_rolls_get_selected (self);
  guint n_old = g_list_model_get_n_items (G_LIST_MODEL (self->keys));
  guint n_new = keys->len;
  guint same = 0, position;

  while (same < MIN (n_old, n_new)
         && g_str_equal (keys->pdata[same], gtk_string_list_get_string (self->keys, same)))
    same++;
  if (same == n_old && same == n_new)
    return;

  g_ptr_array_add (keys, NULL);
  gtk_string_list_splice (self->keys, same, n_old - same, (const char *const *) keys->pdata + same);
  if (n_new > 0)
    select_row (self, selected != NULL && g_ptr_array_find (keys, selected->key, &position) ? position : 0);
}

static void
sand_army_sheet_rolls_finalize (GObject *object)
{
  SandArmySheetRolls *self = SAND_ARMY_SHEET_ROLLS (object);

  g_clear_object (&self->pending);
  g_hash_table_unref (self->rolls);
  g_hash_table_unref (self->items);

  G_OBJECT_CLASS (sand_army_sheet_rolls_parent_class)->finalize (object);
}

static void
sand_army_sheet_rolls_class_init (SandArmySheetRollsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sand_army_sheet_rolls_finalize;

  signals[SELECTED] = g_signal_new ("selected", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 0);
  signals[PRESSED] = g_signal_new ("pressed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[CLICKED] = g_signal_new ("clicked", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/army-sheet-rolls.ui");
  gtk_widget_class_bind_template_child (widget_class, SandArmySheetRolls, list);
  gtk_widget_class_bind_template_child (widget_class, SandArmySheetRolls, selection);
  gtk_widget_class_bind_template_child (widget_class, SandArmySheetRolls, keys);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_released);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_unbind);
}

static void
sand_army_sheet_rolls_init (SandArmySheetRolls *self)
{
  self->rolls = g_hash_table_new (g_str_hash, g_str_equal);
  self->items = g_hash_table_new (NULL, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sand_army_sheet_rolls_show (SandArmySheetRolls *self, SandPendingAction *pending, const char *search)
{
  SandStep *step = pending != NULL ? sand_pending_action_get_verdict (pending)->step : NULL;
  g_autoptr (GPtrArray) keys = g_ptr_array_new ();
  GHashTableIter iter;
  gpointer item;

  g_hash_table_remove_all (self->rolls);
  g_set_object (&self->pending, pending);
  self->n_typed = 0;

  for (guint i = 0; step != NULL && i < step->lines->len; i++)
    {
      SandRoll *roll = g_array_index (step->lines, SandLine, i).roll;
      g_autofree char *name = roll != NULL ? dup_roller_name (self, roll) : NULL;

      if (roll == NULL)
        continue;
      g_hash_table_insert (self->rolls, roll->key, roll);
      self->n_typed += roll->typed;
      if (sand_search_matches (search, name))
        g_ptr_array_add (keys, roll->key);
    }

  set_keys (self, keys);
  g_hash_table_iter_init (&iter, self->items);
  while (g_hash_table_iter_next (&iter, &item, NULL))
    fill_row (self, item);
}

void
sand_army_sheet_rolls_count (SandArmySheetRolls *self, guint *n_rolls, guint *n_typed)
{
  *n_rolls = g_hash_table_size (self->rolls);
  *n_typed = self->n_typed;
}

const SandRoll *
sand_army_sheet_rolls_get_selected (SandArmySheetRolls *self)
{
  return get_roll (self, gtk_single_selection_get_selected_item (self->selection));
}

void
sand_army_sheet_rolls_move (SandArmySheetRolls *self, int rows)
{
  int length = (int) g_list_model_get_n_items (G_LIST_MODEL (self->keys));

  if (length > 0)
    select_row (self,
                CLAMP ((int) gtk_single_selection_get_selected (self->selection) + rows, 0, length - 1));
}

void
sand_army_sheet_rolls_select (SandArmySheetRolls *self, const char *key)
{
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->keys)); i++)
    if (g_str_equal (gtk_string_list_get_string (self->keys, i), key))
      select_row (self, i);
}
