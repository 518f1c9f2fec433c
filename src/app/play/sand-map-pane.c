/* The map, tied to the session.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-map-pane.h"

#include "sand-drag.h"
#include "sand-offer-bar.h"
#include "sand-widgets.h"

struct _SandMapPane
{
  AdwBin parent_instance;

  SandMap *map;
  SandMoveStepper *stepper;
  GtkToggleButton *placing;
  GtkPopoverMenu *menu; /* made when first wanted */

  SandSession *session;
  SandPendingAction *pending;
  gboolean selecting; /* on the map, which therefore needs no telling */
};

G_DEFINE_FINAL_TYPE (SandMapPane, sand_map_pane, ADW_TYPE_BIN)

static void
on_map_selection_changed (SandMapPane *self)
{
  self->selecting = TRUE;
  sand_session_select_pieces (self->session, sand_map_get_selection (self->map));
  self->selecting = FALSE;
}

static void
on_session_selection_changed (SandMapPane *self)
{
  GPtrArray *selection = sand_session_get_selection (self->session);

  if (self->selecting)
    return;
  sand_map_set_selection (self->map, selection);
  if (selection->len > 0)
    sand_map_reveal (self->map, selection->pdata[0]);
}

static void
on_pieces_dragged (SandMapPane *self, GPtrArray *pieces, double dx, double dy, gboolean freely)
{
  g_autoptr (SandRequest) placing = NULL;

  if (!freely && !sand_map_pane_get_placing (self))
    {
      sand_session_drag (self->session, pieces, (SandPoint){ dx, dy });
      return;
    }

  placing = sand_request_new_placing (pieces, (SandPoint){ dx, dy });
  sand_session_perform (self->session, placing);
}

static void
on_piece_turned (SandMapPane *self, SandPiece *piece, double facing)
{
  g_autoptr (SandRequest) request = sand_request_new_by_name (sand_get_game (piece), "place", NULL);

  sand_request_set_piece (request, ARG_PIECE, piece);
  sand_request_set (request, ARG_FACING, sand_value_new_number (sand_angle_normalize (facing)));
  sand_session_perform (self->session, request);
}

static void
on_piece_picked (SandMapPane *self, SandPiece *piece)
{
  const SandArgument *wanted = self->pending != NULL ? sand_pending_action_get_wanted (self->pending) : NULL;
  g_autofree char *refusal = NULL;

  if (wanted == NULL || sand_pending_action_pick (self->pending, piece)
      || piece == sand_pending_action_get_actor (self->pending))
    return;

  refusal =
    sand_format (N_ ("{piece} cannot be chosen for “{fact}”"), piece, sand_term (wanted->property.label));
  sand_session_notify (self->session, refusal);
}

static void
on_point_picked (SandMapPane *self, double x, double y)
{
  const SandArgument *wanted = self->pending != NULL ? sand_pending_action_get_wanted (self->pending) : NULL;

  if (wanted != NULL)
    sand_pending_action_set (
      self->pending, wanted->property.name,
      sand_value_new_position (sand_session_get_game (self->session), (SandPoint){ x, y }));
}

static void
on_pick_cancelled (SandMapPane *self)
{
  sand_session_cancel (self->session);
}

/* A tank's gun and its machine gun do not reach equally far. */
static SandReach
find_ranges (SandPendingAction *pending)
{
  const SandAction *action = sand_pending_action_get_action (pending);

  for (guint i = 0; i < sand_action_count_arguments (action); i++)
    if (action->arguments[i].reach != NULL)
      return action->arguments[i].reach (sand_pending_action_get_request (pending));
  return (SandReach){ 0 };
}

static void
show_pending (SandMapPane *self)
{
  const SandArgument *wanted = self->pending != NULL ? sand_pending_action_get_wanted (self->pending) : NULL;
  SandPiece *actor = self->pending != NULL ? sand_pending_action_get_actor (self->pending) : NULL;
  SandPiece *target = NULL;

  if (wanted == NULL)
    sand_map_stop_picking (self->map);
  else if (wanted->property.type == SAND_VALUE_POINT)
    sand_map_pick_point (self->map, actor);
  else
    {
      SandRequest *request = sand_pending_action_get_request (self->pending);
      g_autoptr (GPtrArray) candidates =
        sand_request_dup_candidates (request, sand_key_named (wanted->property.name));

      sand_map_pick_piece (self->map, actor, candidates);
      target = sand_request_get_piece (request, sand_key_named (wanted->property.name));
    }
  sand_map_set_aim (self->map, actor, target);
  sand_map_set_ranges (self->map, actor != NULL ? find_ranges (self->pending) : (SandReach){ 0 });
}

static void
on_pending_changed (SandMapPane *self)
{
  if (self->pending != NULL)
    g_signal_handlers_disconnect_by_func (self->pending, show_pending, self);
  g_set_object (&self->pending, sand_session_get_pending (self->session));
  if (self->pending != NULL)
    {
      g_signal_connect_object (self->pending, "changed", G_CALLBACK (show_pending), self, G_CONNECT_SWAPPED);
    }
  show_pending (self);
}

static void
make_menu (SandMapPane *self)
{
  self->menu = g_object_new (GTK_TYPE_POPOVER_MENU, "has-arrow", FALSE, "halign", GTK_ALIGN_START, NULL);
  gtk_widget_set_parent (GTK_WIDGET (self->menu), GTK_WIDGET (self));
  g_signal_connect_object (self->menu, "closed", G_CALLBACK (gtk_widget_grab_focus), self->map,
                           G_CONNECT_SWAPPED);
}

static void
on_menu_requested (SandMapPane *self, SandPiece *piece, double x, double y)
{
  g_autoptr (GArray) offers = sand_session_dup_offers (self->session, piece != NULL);
  g_autoptr (GMenu) menu = g_menu_new ();

  for (guint i = 0; i < offers->len; i++)
    {
      const SandAction *action = g_array_index (offers, SandOffer, i).action;

      sand_menu_add (menu, _ (action->label), piece != NULL ? "play.act" : "play.act-for-game",
                     g_variant_new_string (action->name));
    }

  if (self->menu == NULL)
    make_menu (self);
  gtk_popover_menu_set_menu_model (self->menu, G_MENU_MODEL (menu));
  gtk_popover_set_pointing_to (GTK_POPOVER (self->menu), &(GdkRectangle){ (int) x, (int) y, 1, 1 });
  gtk_popover_popup (GTK_POPOVER (self->menu));
}

static void
on_zoom_in (SandMapPane *self)
{
  sand_map_zoom_in (self->map);
}

static void
on_zoom_out (SandMapPane *self)
{
  sand_map_zoom_out (self->map);
}

static void
on_zoom_fit (SandMapPane *self)
{
  sand_map_zoom_fit (self->map);
}

static void
sand_map_pane_dispose (GObject *object)
{
  SandMapPane *self = SAND_MAP_PANE (object);

  g_clear_object (&self->pending);
  if (self->menu != NULL)
    gtk_widget_unparent (GTK_WIDGET (g_steal_pointer (&self->menu)));

  G_OBJECT_CLASS (sand_map_pane_parent_class)->dispose (object);
}

static void
sand_map_pane_class_init (SandMapPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sand_map_pane_dispose;

  g_type_ensure (SAND_TYPE_MAP);
  g_type_ensure (SAND_TYPE_MOVE_STEPPER);
  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/map-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, SandMapPane, map);
  gtk_widget_class_bind_template_child (widget_class, SandMapPane, placing);
  gtk_widget_class_bind_template_child (widget_class, SandMapPane, stepper);
  gtk_widget_class_bind_template_callback (widget_class, on_map_selection_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_menu_requested);
  gtk_widget_class_bind_template_callback (widget_class, on_pick_cancelled);
  gtk_widget_class_bind_template_callback (widget_class, on_piece_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_piece_turned);
  gtk_widget_class_bind_template_callback (widget_class, on_pieces_dragged);
  gtk_widget_class_bind_template_callback (widget_class, on_point_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_zoom_fit);
  gtk_widget_class_bind_template_callback (widget_class, on_zoom_in);
  gtk_widget_class_bind_template_callback (widget_class, on_zoom_out);
}

static void
sand_map_pane_init (SandMapPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sand_map_pane_attach (SandMapPane *self, SandSession *session)
{
  self->session = session;
  sand_map_set_view (self->map, sand_session_get_view (session));
  sand_move_stepper_attach (self->stepper, self->map);
  g_signal_connect_object (session, "selection-changed", G_CALLBACK (on_session_selection_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "pending-changed", G_CALLBACK (on_pending_changed), self,
                           G_CONNECT_SWAPPED);
}

SandMap *
sand_map_pane_get_map (SandMapPane *self)
{
  return self->map;
}

SandMoveStepper *
sand_map_pane_get_stepper (SandMapPane *self)
{
  return self->stepper;
}

gboolean
sand_map_pane_get_placing (SandMapPane *self)
{
  return gtk_toggle_button_get_active (self->placing);
}

void
sand_map_pane_set_placing (SandMapPane *self, gboolean placing)
{
  gtk_toggle_button_set_active (self->placing, placing);
}
