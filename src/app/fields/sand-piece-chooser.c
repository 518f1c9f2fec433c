/* A searchable list of pieces.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-piece-chooser.h"

#include "sand-small-drawings.h"
#include "sand-widgets.h"

#define MOST_ROWS 40

typedef struct
{
  SandPiece *piece;
  double distance; /* G_MAXDOUBLE when it is not known */
  gboolean suggested;
} Candidate;

struct _SandPieceChooser
{
  GtkBox parent_instance;

  GtkEditable *search;
  GtkWidget *scroller;
  GtkListBox *list;
  GtkLabel *placeholder;

  GArray *candidates;
  SandView *view;
  char *why_none;   /* or NULL */
  gboolean on_grid; /* so that distances are in squares */
};

G_DEFINE_FINAL_TYPE (SandPieceChooser, sand_piece_chooser, GTK_TYPE_BOX)

enum
{
  CHOSEN,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void
clear_candidate (gpointer candidate)
{
  g_object_unref (((Candidate *) candidate)->piece);
}

static int
compare_candidates (gconstpointer a, gconstpointer b)
{
  const Candidate *first = a, *second = b;

  if (first->suggested != second->suggested)
    return second->suggested - first->suggested;
  return (first->distance > second->distance) - (first->distance < second->distance);
}

static GtkWidget *
row_new (SandPieceChooser *self, const Candidate *candidate)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
  GtkWidget *badge = sand_badge_new (18);
  GtkWidget *number = sand_number_label_new ();
  GtkWidget *name = sand_caption_new (sand_get_name (candidate->piece), NULL);

  sand_badge_set (badge, self->view, candidate->piece);
  gtk_widget_set_hexpand (name, TRUE);
  sand_widget_set_style (name, "dim-label", !candidate->suggested);
  sand_number_label_show (number, candidate->piece);
  gtk_box_append (GTK_BOX (box), badge);
  gtk_box_append (GTK_BOX (box), number);
  gtk_box_append (GTK_BOX (box), name);
  if (candidate->distance < G_MAXDOUBLE)
    {
      g_autofree char *distance =
        self->on_grid ? sand_units_format_cells (sand_get_game (candidate->piece), candidate->distance)
                      : sand_format_distance (candidate->distance);

      gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", distance, "css-classes",
                                                   (const char *[]){ "aside", NULL }, NULL));
    }

  sand_widget_set_name (row, sand_get_name (candidate->piece));
  g_object_set_data (G_OBJECT (row), "piece", candidate->piece);
  return row;
}

static void
refill (SandPieceChooser *self)
{
  const char *typed = gtk_editable_get_text (self->search);
  int number = sand_parse_piece_number (typed);
  SandPiece *named = number > 0 && self->view != NULL ? sand_view_find_piece (self->view, typed) : NULL;

  gtk_label_set_text (self->placeholder, *typed != '\0' ? _ ("No piece has that name or number.")
                                         : self->why_none != NULL
                                           ? self->why_none
                                           : _ ("No piece fits the rule. Type a name to choose any piece."));
  sand_list_box_clear (self->list);
  for (guint i = 0; named != NULL && i < self->candidates->len; i++)
    if (g_array_index (self->candidates, Candidate, i).piece == named)
      gtk_list_box_append (self->list, row_new (self, &g_array_index (self->candidates, Candidate, i)));
  for (guint i = 0, n_rows = 0; i < self->candidates->len && n_rows < MOST_ROWS; i++)
    {
      const Candidate *candidate = &g_array_index (self->candidates, Candidate, i);

      if (*typed == '\0' ? candidate->suggested
                         : candidate->piece != named && sand_search_matches_piece (typed, candidate->piece))
        {
          gtk_list_box_append (self->list, row_new (self, candidate));
          n_rows++;
        }
    }

  GtkListBoxRow *first = gtk_list_box_get_row_at_index (self->list, 0);

  gtk_list_box_select_row (self->list, first);
  gtk_widget_set_visible (self->scroller, first != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->placeholder), first == NULL);
}

static SandPiece *
dup_selected (SandPieceChooser *self)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->list);

  return row != NULL ? g_object_ref (g_object_get_data (G_OBJECT (row), "piece")) : NULL;
}

static void
refill_keeping (SandPieceChooser *self, SandPiece *selected)
{
  GtkListBoxRow *row;

  refill (self);
  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->list, i)) != NULL; i++)
    if (g_object_get_data (G_OBJECT (row), "piece") == selected)
      gtk_list_box_select_row (self->list, row);
}

static void
on_row_activated (SandPieceChooser *self, GtkListBoxRow *row)
{
  if (row != NULL)
    g_signal_emit (self, signals[CHOSEN], 0, g_object_get_data (G_OBJECT (row), "piece"));
}

static void
on_entered (SandPieceChooser *self)
{
  on_row_activated (self, gtk_list_box_get_selected_row (self->list));
}

/* The arrows move through the list while the focus stays in the search, so that typing and Enter go on
 * working.
 */
static gboolean
on_key_pressed (SandPieceChooser *self, guint key)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->list);
  int step = (key == GDK_KEY_Down || key == GDK_KEY_KP_Down) - (key == GDK_KEY_Up || key == GDK_KEY_KP_Up);
  graphene_rect_t place;

  if (step == 0 || row == NULL)
    return GDK_EVENT_PROPAGATE;

  row = gtk_list_box_get_row_at_index (self->list, MAX (gtk_list_box_row_get_index (row) + step, 0));
  if (row != NULL && gtk_widget_compute_bounds (GTK_WIDGET (row), GTK_WIDGET (self->list), &place))
    gtk_adjustment_clamp_page (gtk_list_box_get_adjustment (self->list), place.origin.y,
                               place.origin.y + place.size.height);
  if (row != NULL)
    gtk_list_box_select_row (self->list, row);
  return GDK_EVENT_STOP;
}

static gboolean
sand_piece_chooser_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (SAND_PIECE_CHOOSER (widget)->search));
}

static void
sand_piece_chooser_finalize (GObject *object)
{
  SandPieceChooser *self = SAND_PIECE_CHOOSER (object);

  g_array_unref (self->candidates);
  g_clear_object (&self->view);
  g_free (self->why_none);

  G_OBJECT_CLASS (sand_piece_chooser_parent_class)->finalize (object);
}

static void
sand_piece_chooser_class_init (SandPieceChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sand_piece_chooser_finalize;

  widget_class->grab_focus = sand_piece_chooser_grab_focus;

  signals[CHOSEN] = g_signal_new ("chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, SAND_TYPE_PIECE);

  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/piece-chooser.ui");
  gtk_widget_class_bind_template_child (widget_class, SandPieceChooser, search);
  gtk_widget_class_bind_template_child (widget_class, SandPieceChooser, list);
  gtk_widget_class_bind_template_child (widget_class, SandPieceChooser, scroller);
  gtk_widget_class_bind_template_child (widget_class, SandPieceChooser, placeholder);
  gtk_widget_class_bind_template_callback (widget_class, refill);
  gtk_widget_class_bind_template_callback (widget_class, on_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
sand_piece_chooser_init (SandPieceChooser *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  g_array_set_clear_func (self->candidates, clear_candidate);
}

void
sand_piece_chooser_clear (SandPieceChooser *self)
{
  sand_list_box_clear (self->list);
  g_array_set_size (self->candidates, 0);
  gtk_editable_set_text (self->search, "");
}

void
sand_piece_chooser_offer (SandPieceChooser *self,
                          SandGame *game,
                          const SandProperty *property,
                          GPtrArray *pieces,
                          SandPiece *origin)
{
  SandKinds kinds = property->type == SAND_VALUE_LIST ? property->item->kinds : property->kinds;
  g_autoptr (GHashTable) suggested = g_hash_table_new (NULL, NULL);
  g_autoptr (SandPiece) selected = dup_selected (self);
  SandBox from, to;
  gboolean measured = origin != NULL && sand_game_follows_map (game) && sand_piece_get_box (origin, &from);

  g_array_set_size (self->candidates, 0);
  g_clear_pointer (&self->why_none, g_free);
  g_clear_object (&self->view);
  self->view = sand_view_new_for_umpire (game);
  self->on_grid = measured && sand_board_is_grid (sand_game_get_board (game));
  for (guint i = 0; pieces != NULL && i < pieces->len; i++)
    g_hash_table_add (suggested, pieces->pdata[i]);

  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    {
      SandPiece *piece = sand_game_get_piece (game, i);
      Candidate candidate = { piece, G_MAXDOUBLE,
                              pieces == NULL || g_hash_table_contains (suggested, piece) };

      if ((kinds != NULL && !sand_is_one_of (piece, kinds)) || (piece == origin && !candidate.suggested))
        continue;
      if (measured && sand_piece_get_box (piece, &to))
        candidate.distance = self->on_grid
                               ? sand_board_count_cells (sand_game_get_board (game), from.centre, to.centre)
                               : sand_box_distance (&from, &to, NULL, NULL);
      g_object_ref (piece);
      g_array_append_val (self->candidates, candidate);
    }
  g_array_sort (self->candidates, compare_candidates);
  refill_keeping (self, selected);
}

static SandPiece *
find_nearest_enemy (SandPieceChooser *self, SandPiece *actor)
{
  for (guint i = 0; i < self->candidates->len; i++)
    {
      const Candidate *candidate = &g_array_index (self->candidates, Candidate, i);
      SandSide *side = sand_piece_get_side (candidate->piece);

      if (candidate->distance < G_MAXDOUBLE && side != NULL && side != sand_piece_get_side (actor)
          && sand_view_get_look (self->view, candidate->piece).condition != SAND_CONDITION_GONE)
        return candidate->piece;
    }
  return NULL;
}

void
sand_piece_chooser_explain_no_target (SandPieceChooser *self, SandRequest *request)
{
  SandPiece *actor = sand_request_get_piece (request, ARG_PIECE);
  SandPiece *nearest = actor != NULL ? find_nearest_enemy (self, actor) : NULL;
  g_autoptr (SandPiece) selected = dup_selected (self);
  g_autoptr (SandRequest) trial = NULL;
  g_autoptr (SandVerdict) verdict = NULL;

  if (nearest == NULL)
    return;

  trial = sand_request_new (sand_request_get_game (request), sand_request_get_action (request));
  sand_request_set_piece (trial, ARG_PIECE, actor);
  sand_request_set_piece (trial, ARG_TARGET, nearest);
  verdict = sand_request_preview (trial);
  if (verdict->type != SAND_VERDICT_OBJECTION)
    return;

  g_free (self->why_none);
  self->why_none = sand_format (
    N_ ("There is no target. The nearest enemy is {piece}.\n{objection}\nType a name to choose any piece."),
    nearest, verdict->message);
  refill_keeping (self, selected);
}
