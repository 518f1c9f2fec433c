/* Whatever is selected.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-inspector.h"

#include "sand-action-form.h"
#include "sand-briefings.h"
#include "sand-character-card.h"
#include "sand-column-layout.h"
#include "sand-correction.h"
#include "sand-damage-panel.h"
#include "sand-hand.h"
#include "sand-offer-bar.h"
#include "sand-property-list.h"
#include "sand-roster-row.h"
#include "sand-rules-title.h"
#include "sand-small-drawings.h"
#include "sand-widgets.h"
#include "sand-working.h"

#define FEW_NEWS 3
#define FOOT_MARGIN 6

struct _SandInspector
{
  AdwBin parent_instance;

  GtkScrolledWindow *scroller;
  GtkBox *header;
  GtkLabel *name;
  GtkLabel *seat;
  GtkLabel *description;
  GtkLabel *state;
  GtkMenuButton *more;
  GtkWidget *offers_holder;
  SandOfferBar *offers;
  GtkWidget *result;
  GtkLabel *result_headline;
  SandWorking *result_lines;
  GtkWidget *details;
  SandBriefings *briefings;
  SandDamagePanel *damage;
  SandCharacterCard *character;
  SandHand *hand;
  SandPropertyList *properties;

  GtkWidget *badge;
  SandActionForm *form; /* made for the first action */
  SandSession *session;
  GBindingGroup *subject_bindings;
  GSignalGroup *pending_signals;
  SandPendingAction *pending; /* while it is unfolded */
  guint revealing;            /* an idle source */
  gboolean brief;
  SandStep *untold;
  guint catching_up; /* an idle source */
};

G_DEFINE_FINAL_TYPE (SandInspector, sand_inspector, ADW_TYPE_BIN)

static char *
describe_state (SandLook look)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) states = sand_look_dup_states (&look);
  g_auto (GStrv) parts = NULL;
  g_autofree char *strength = sand_format (N_ ("{strength} of {full}"), look.strength, look.full_strength);
  g_autofree char *markers = look.markers > 0 ? sand_format (look.tally, look.markers) : NULL;

  if (look.full_strength > 0)
    g_strv_builder_add (builder, strength);
  if (markers != NULL)
    g_strv_builder_add (builder, markers);
  g_strv_builder_addv (builder, (const char **) states);
  if (look.acted)
    g_strv_builder_add (builder, _ ("Has acted"));
  parts = g_strv_builder_end (builder);
  return g_strjoinv (" · ", parts);
}

static char *
name_several (GPtrArray *pieces)
{
  const char *formation = sand_get_text (pieces->pdata[0], KEY_GROUP);

  for (guint i = 1; i < pieces->len && formation != NULL; i++)
    if (g_strcmp0 (formation, sand_get_text (pieces->pdata[i], KEY_GROUP)) != 0)
      formation = NULL;

  if (formation != NULL)
    return sand_format (NP_ ("{n} Piece of {formation}", "{n} Pieces of {formation}"), pieces->len,
                        formation);
  return sand_format (NP_ ("{n} Piece", "{n} Pieces"), pieces->len);
}

/* A formation goes at the pace of its slowest. */
static char *
describe_shortest_move (SandView *view, GPtrArray *pieces)
{
  double shortest = G_MAXDOUBLE;

  for (guint i = 0; i < pieces->len; i++)
    {
      double move = sand_view_get_look (view, pieces->pdata[i]).move;

      shortest = move > 0 ? MIN (shortest, move) : shortest;
    }

  return shortest < G_MAXDOUBLE ? sand_format (N_ ("The slowest may move {distance}"), sand_inches (shortest))
                                : NULL;
}

/* "No. 112 · First Division". A seat that is only its side's or its own goes without saying. */
static char *
describe_number_and_seat (SandPiece *piece)
{
  const SandSeat *seat = sand_piece_get_seat (piece);
  int number = sand_piece_get_number (piece);
  g_autofree char *numbered = number > 0 ? sand_format (N_ ("No. {number}"), number) : NULL;

  if (seat == NULL || g_str_equal (seat->name, sand_get_name (seat->side))
      || g_str_equal (seat->name, sand_get_name (piece)))
    return g_steal_pointer (&numbered);
  return numbered != NULL ? g_strjoin (" · ", numbered, seat->name, NULL) : g_strdup (seat->name);
}

static void
show_header (SandInspector *self, SandEntity *subject)
{
  SandView *view = sand_session_get_view (self->session);
  g_autofree char *name = NULL;
  g_autofree char *description = NULL;
  g_autofree char *state = NULL;
  g_autofree char *seat = SAND_IS_PIECE (subject) ? describe_number_and_seat (SAND_PIECE (subject)) : NULL;

  if (subject == NULL)
    {
      name = name_several (sand_session_get_selection (self->session));
      description = g_strdup (_ ("Drag one on the map to move them all."));
      state = describe_shortest_move (view, sand_session_get_selection (self->session));
      sand_widget_set_style (self->state, "warning", FALSE);
    }
  else if (SAND_IS_GAME (subject))
    {
      name = g_strdup (_ ("The Game"));
      description = g_strdup (sand_game_get_rules_title (SAND_GAME (subject)));
    }

  if (SAND_IS_PIECE (subject))
    {
      SandLook look = sand_view_get_look (view, SAND_PIECE (subject));

      description = sand_view_describe (view, SAND_PIECE (subject));
      state = describe_state (look);
      sand_widget_set_style (self->state, "warning", look.condition != SAND_CONDITION_FIT);
    }

  sand_badge_set (self->badge, view, SAND_IS_GAME (subject) ? NULL : subject);
  if (name != NULL)
    gtk_label_set_text (self->name, name);
  sand_label_show (self->seat, seat);
  sand_label_show (self->description, description);
  sand_label_show (self->state, state);
}

/* Under an action, the drawing is of what it is aimed at, if that has one. */
static void
show_damage (SandInspector *self)
{
  const SandArgument *wanted = self->pending != NULL ? sand_pending_action_get_wanted (self->pending) : NULL;
  SandPiece *target = wanted != NULL && wanted->property.type == SAND_VALUE_PIECE
                        ? sand_request_get_piece (sand_pending_action_get_request (self->pending),
                                                  sand_key_named (wanted->property.name))
                        : NULL;

  if (target == NULL || !sand_damage_panel_show (self->damage, sand_session_get_view (self->session), target))
    sand_damage_panel_show (self->damage, sand_session_get_view (self->session),
                            sand_session_get_piece (self->session));
}

/* The game's own name is only a word, so the header gives it another. */
static gboolean
keep_named (GBinding *binding, const GValue *subject, GValue *source, gpointer data)
{
  g_value_set_object (source,
                      SAND_IS_GAME (g_value_get_object (subject)) ? NULL : g_value_get_object (subject));
  return TRUE;
}

static void
update (SandInspector *self)
{
  SandEntity *subject = sand_session_get_subject (self->session);
  SandPiece *piece = sand_session_get_piece (self->session);

  show_header (self, subject);
  gtk_widget_set_visible (GTK_WIDGET (self->more), piece != NULL || SAND_IS_GAME (subject));
  sand_offer_bar_show (self->offers, self->session);
  sand_briefings_show (self->briefings, subject);
  show_damage (self);
  sand_hand_show (self->hand, sand_session_get_view (self->session), piece);
  sand_character_card_show (self->character, sand_session_get_view (self->session), piece);
}

static void
on_ticked (SandInspector *self, SandPiece *piece, const char *property, int value)
{
  sand_session_edit (self->session, piece, property, sand_value_new_int (value));
}

static void
scroll_to_top (SandInspector *self)
{
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

/* A long action grows downwards, and its dice and buttons are at its foot. */
static void
reveal_foot_of_form (gpointer data)
{
  SandInspector *self = data;
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (self->scroller);
  graphene_rect_t bounds;

  self->revealing = 0;
  if (self->pending != NULL
      && gtk_widget_compute_bounds (GTK_WIDGET (self->form), GTK_WIDGET (self->scroller), &bounds))
    {
      double overhang =
        bounds.origin.y + bounds.size.height + FOOT_MARGIN - gtk_adjustment_get_page_size (adjustment);

      gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment) + MAX (0, overhang));
    }
}

static void
on_resized (SandInspector *self)
{
  if (self->pending != NULL && self->revealing == 0)
    self->revealing = g_idle_add_once (reveal_foot_of_form, self);
}

/* A sheet has a page of its own for that. */
static gboolean
is_worth_reading_out (SandInspector *self, SandStep *step)
{
  if (sand_step_is_sheet (step, sand_session_get_game (self->session)))
    return FALSE;

  for (guint i = 0; i < step->lines->len; i++)
    if (sand_line_is_worth_telling (&g_array_index (step->lines, SandLine, i)))
      return TRUE;
  return FALSE;
}

/* A long report, such as a whole phase's, is its news alone. The dice and the rules are in the history. */
static guint
choose_lines (SandStep *step)
{
  int n_news = 0;

  for (guint i = 0; i < step->lines->len; i++)
    n_news += g_array_index (step->lines, SandLine, i).type == SAND_LINE_NEWS;
  return SAND_LINES (SAND_LINE_NEWS) | (n_news > FEW_NEWS ? SAND_LINES_BARE : SAND_LINES (SAND_LINE_ROLL));
}

/* What to read out: a new step's news, or after a leap through the history, what differs on the table. */
static SandStep *
dup_telling (SandInspector *self, SandStep *step, SandMotion motion)
{
  if (motion == SAND_MOTION_DO || motion == SAND_MOTION_CORRECT)
    return g_object_ref (step);
  if (motion == SAND_MOTION_GO_TO || motion == SAND_MOTION_RESTORE || sand_step_is_correction (step))
    return sand_step_tell_changes (step, sand_session_get_game (self->session));

  return NULL;
}

static void
catch_up (gpointer data)
{
  SandInspector *self = data;
  g_autoptr (SandStep) step = g_steal_pointer (&self->untold);
  gboolean worth = step != NULL && is_worth_reading_out (self, step);
  g_autofree char *headline = worth ? sand_step_dup_headline (step) : NULL;

  self->catching_up = 0;
  gtk_widget_set_visible (self->result, worth && sand_session_get_pending (self->session) == NULL);
  sand_label_show (self->result_headline, headline);
  sand_working_show_news (self->result_lines, sand_session_get_view (self->session), worth ? step : NULL,
                          worth ? choose_lines (step) | (self->brief ? SAND_LINES_BARE : 0) : 0);
  sand_property_list_refresh (self->properties);
  update (self);
}

/* Beside a sheet, the row that has been taken is shown first. */
static void
on_stepped (SandInspector *self, SandStep *told, SandMotion motion)
{
  g_clear_handle_id (&self->catching_up, g_source_remove);
  g_clear_object (&self->untold);
  self->untold = dup_telling (self, told, motion);
  if (self->brief)
    self->catching_up = g_idle_add_once (catch_up, self);
  else
    catch_up (self);
}

static void
on_selection_changed (SandInspector *self)
{
  gtk_widget_set_visible (self->result, FALSE);
  update (self);
  scroll_to_top (self);
}

static void
add_form (SandInspector *self)
{
  self->form = g_object_new (SAND_TYPE_ACTION_FORM, NULL);
  gtk_box_insert_child_after (GTK_BOX (gtk_widget_get_parent (self->offers_holder)), GTK_WIDGET (self->form),
                              self->offers_holder);
  sand_action_form_attach (self->form, self->session);
}

/* A form for the whole game must not be headed by whichever piece was last selected. */
static gboolean
suits_header (SandInspector *self, const SandAction *action)
{
  return sand_session_get_piece (self->session) == NULL || sand_action_takes_piece (action)
         || sand_action_takes_pieces (action);
}

static void
on_pending_changed (SandInspector *self)
{
  SandPendingAction *pending = sand_session_get_pending (self->session);
  gboolean unfolded = pending != NULL && !sand_pending_action_is_sheet (pending);

  g_set_object (&self->pending, (unfolded ? pending : NULL));
  g_signal_group_set_target (self->pending_signals, self->pending);
  show_damage (self);
  gtk_widget_set_visible (GTK_WIDGET (self->header),
                          !unfolded || suits_header (self, sand_pending_action_get_action (pending)));
  gtk_widget_set_visible (self->offers_holder, !unfolded);
  gtk_widget_set_visible (self->details, !unfolded);
  gtk_widget_set_visible (self->result, FALSE);
  scroll_to_top (self);
  if (unfolded && self->form == NULL)
    add_form (self);
}

static void
on_edited (SandInspector *self, const char *name, SandValue *value)
{
  sand_session_edit (self->session, sand_session_get_subject (self->session), name,
                     value != NULL ? sand_value_ref (value) : NULL);
}

static void
on_typed (SandInspector *self, const char *name, SandValue *value)
{
  sand_session_set_typed_edit (self->session, sand_session_get_subject (self->session), name, value);
}

static void
sand_inspector_dispose (GObject *object)
{
  SandInspector *self = SAND_INSPECTOR (object);

  g_clear_handle_id (&self->revealing, g_source_remove);
  g_clear_handle_id (&self->catching_up, g_source_remove);
  g_clear_object (&self->untold);
  g_clear_object (&self->subject_bindings);
  g_clear_object (&self->pending_signals);
  g_clear_object (&self->pending);

  G_OBJECT_CLASS (sand_inspector_parent_class)->dispose (object);
}

static void
sand_inspector_class_init (SandInspectorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sand_inspector_dispose;

  g_type_ensure (SAND_TYPE_COLUMN_LAYOUT);
  g_type_ensure (SAND_TYPE_BRIEFINGS);
  g_type_ensure (SAND_TYPE_CHARACTER_CARD);
  g_type_ensure (SAND_TYPE_HAND);
  g_type_ensure (SAND_TYPE_DAMAGE_PANEL);
  g_type_ensure (SAND_TYPE_OFFER_BAR);
  g_type_ensure (SAND_TYPE_PROPERTY_LIST);
  g_type_ensure (SAND_TYPE_WORKING);
  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/inspector.ui");
  gtk_widget_class_bind_template_child (widget_class, SandInspector, scroller);
  gtk_widget_class_bind_template_child (widget_class, SandInspector, header);
  gtk_widget_class_bind_template_child (widget_class, SandInspector, name);
  gtk_widget_class_bind_template_child (widget_class, SandInspector, seat);
  gtk_widget_class_bind_template_child (widget_class, SandInspector, description);
  gtk_widget_class_bind_template_child (widget_class, SandInspector, state);
  gtk_widget_class_bind_template_child (widget_class, SandInspector, more);
  gtk_widget_class_bind_template_child (widget_class, SandInspector, offers_holder);
  gtk_widget_class_bind_template_child (widget_class, SandInspector, offers);
  gtk_widget_class_bind_template_child (widget_class, SandInspector, result);
  gtk_widget_class_bind_template_child (widget_class, SandInspector, result_headline);
  gtk_widget_class_bind_template_child (widget_class, SandInspector, result_lines);
  gtk_widget_class_bind_template_child (widget_class, SandInspector, details);
  gtk_widget_class_bind_template_child (widget_class, SandInspector, briefings);
  gtk_widget_class_bind_template_child (widget_class, SandInspector, damage);
  gtk_widget_class_bind_template_child (widget_class, SandInspector, character);
  gtk_widget_class_bind_template_child (widget_class, SandInspector, hand);
  gtk_widget_class_bind_template_child (widget_class, SandInspector, properties);
  gtk_widget_class_bind_template_callback (widget_class, on_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
}

static void
sand_inspector_init (SandInspector *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->subject_bindings = g_binding_group_new ();
  g_binding_group_bind (self->subject_bindings, "name", self->name, "label", G_BINDING_SYNC_CREATE);
  self->pending_signals = g_signal_group_new (SAND_TYPE_PENDING_ACTION);
  g_signal_group_connect_swapped (self->pending_signals, "changed", G_CALLBACK (show_damage), self);

  g_signal_connect_swapped (self->damage, "ticked", G_CALLBACK (on_ticked), self);
  self->badge = sand_badge_new (30);
  gtk_box_prepend (self->header, self->badge);
  sand_offer_bar_serve_menu (self->offers, self->more);
  g_signal_connect_object (gtk_scrolled_window_get_vadjustment (self->scroller), "changed",
                           G_CALLBACK (on_resized), self, G_CONNECT_SWAPPED);
}

void
sand_inspector_attach (SandInspector *self, SandSession *session)
{
  self->session = session;
  g_object_bind_property (session, "subject", self->properties, "entity", G_BINDING_SYNC_CREATE);
  g_object_bind_property_full (session, "subject", self->subject_bindings, "source", G_BINDING_SYNC_CREATE,
                               keep_named, NULL, NULL, NULL);
  g_signal_connect_object (session, "stepped", G_CALLBACK (on_stepped), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "selection-changed", G_CALLBACK (on_selection_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "pending-changed", G_CALLBACK (on_pending_changed), self,
                           G_CONNECT_SWAPPED);
  update (self);
}

void
sand_inspector_set_brief (SandInspector *self, gboolean brief)
{
  self->brief = brief;
}

void
sand_inspector_confirm (SandInspector *self)
{
  if (self->form != NULL)
    sand_action_form_confirm (self->form);
}

void
sand_inspector_show_briefings (SandInspector *self)
{
  sand_session_select (self->session, NULL);
  sand_briefings_unfold (self->briefings);
}
