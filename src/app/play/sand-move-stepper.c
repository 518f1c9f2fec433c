/* Stepping through a step's moves.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-move-stepper.h"

#include "sand-news-items.h"
#include "sand-rules.h"

#define FEWEST_MOVES 2
/* In pixels: how far down the map it may reach, and the height of the map's own buttons. */
#define DEEPEST 80
#define TOOLS_HEIGHT 44

struct _SandMoveStepper
{
  AdwBin parent_instance;

  GtkLabel *count;
  GtkLabel *line;
  GtkWidget *back;

  SandMap *map;
  GArray *items; /* of SandNewsItem, while it shows */
  int current;   /* -1 before the first, when the map shows every move */
};

G_DEFINE_FINAL_TYPE (SandMoveStepper, sand_move_stepper, ADW_TYPE_BIN)

/* It never lies over the piece that it speaks of. */
static void
keep_clear (SandMoveStepper *self)
{
  SandPiece *piece =
    self->current >= 0 ? g_array_index (self->items, SandNewsItem, self->current).piece : NULL;
  SandPoint at;
  gboolean in_the_way = piece != NULL && sand_map_locate (self->map, piece, &at.x, &at.y) && at.y < DEEPEST;

  gtk_widget_set_valign (GTK_WIDGET (self), in_the_way ? GTK_ALIGN_END : GTK_ALIGN_START);
  gtk_widget_set_margin_bottom (GTK_WIDGET (self), in_the_way ? TOOLS_HEIGHT : 0);
}

static void
update (SandMoveStepper *self)
{
  g_autofree char *count = NULL, *invitation = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), self->items != NULL);
  sand_map_point_out (self->map, self->items, self->current);
  if (self->items == NULL)
    return;

  keep_clear (self);
  count = sand_format (N_ ("{value} of {full}"), self->current + 1, self->items->len);
  invitation = sand_format (NP_ ("{n} piece to move. Press the full stop key for each line in turn.",
                                 "{n} pieces to move. Press the full stop key for each line in turn."),
                            sand_news_items_count_moves (self->items));
  gtk_label_set_text (self->count, count);
  gtk_widget_set_visible (GTK_WIDGET (self->count), self->current >= 0);
  gtk_label_set_text (self->line, self->current >= 0
                                    ? g_array_index (self->items, SandNewsItem, self->current).text
                                    : invitation);
  gtk_widget_set_sensitive (self->back, self->current >= 0);
}

static void
put_away (SandMoveStepper *self)
{
  g_clear_pointer (&self->items, g_array_unref);
  self->current = -1;
  update (self);
}

/* The umpire has made his own edits' moves already. */
static gboolean
is_by_the_rules (SandView *view, SandStep *step)
{
  const SandAction *action =
    sand_rules_lookup_action (sand_game_get_rules (sand_view_get_game (view)), step->action);

  return action != NULL && !(action->flags & SAND_ACTION_UMPIRE);
}

/* A player whose phone acts while the umpire is half way through does not lose him his place. */
static void
on_stepped (SandMoveStepper *self, SandStep *step, SandMotion motion, SandView *view)
{
  g_autoptr (GArray) items = motion == SAND_MOTION_DO && is_by_the_rules (view, step)
                                 && sand_game_follows_map (sand_view_get_game (view))
                               ? sand_view_dup_news_items (view, step)
                               : NULL;

  if (items != NULL && sand_news_items_count_moves (items) >= FEWEST_MOVES)
    {
      g_clear_pointer (&self->items, g_array_unref);
      self->items = g_steal_pointer (&items);
      self->current = -1;
      update (self);
    }
  else if (self->items != NULL && motion == SAND_MOTION_DO && step->giver != NULL)
    update (self);
  else if (self->items != NULL)
    put_away (self);
}

static void
on_back (SandMoveStepper *self)
{
  sand_move_stepper_go (self, -1);
}

static void
on_next (SandMoveStepper *self)
{
  sand_move_stepper_go (self, 1);
}

static void
sand_move_stepper_dispose (GObject *object)
{
  g_clear_pointer (&SAND_MOVE_STEPPER (object)->items, g_array_unref);

  G_OBJECT_CLASS (sand_move_stepper_parent_class)->dispose (object);
}

static void
sand_move_stepper_class_init (SandMoveStepperClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sand_move_stepper_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/move-stepper.ui");
  gtk_widget_class_bind_template_child (widget_class, SandMoveStepper, count);
  gtk_widget_class_bind_template_child (widget_class, SandMoveStepper, line);
  gtk_widget_class_bind_template_child (widget_class, SandMoveStepper, back);
  gtk_widget_class_bind_template_callback (widget_class, on_back);
  gtk_widget_class_bind_template_callback (widget_class, on_next);
  gtk_widget_class_bind_template_callback (widget_class, put_away);
}

static void
sand_move_stepper_init (SandMoveStepper *self)
{
  self->current = -1;
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sand_move_stepper_attach (SandMoveStepper *self, SandMap *map)
{
  self->map = map;
  g_signal_connect_object (sand_map_get_view (map), "stepped", G_CALLBACK (on_stepped), self,
                           G_CONNECT_SWAPPED);
}

gboolean
sand_move_stepper_go (SandMoveStepper *self, int by)
{
  if (self->items == NULL)
    return FALSE;

  self->current = MAX (-1, self->current + by);
  if (self->current >= (int) self->items->len)
    put_away (self);
  else
    update (self);
  return TRUE;
}
