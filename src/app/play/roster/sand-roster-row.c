/* One row of the roster. It is built in code, and lazily, because a list makes two hundred of them at once.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-roster-row.h"

#include "sand-small-drawings.h"
#include "sand-widgets.h"

struct _SandRosterRow
{
  GtkBox parent_instance;

  GtkWidget *fold; /* made for its first heading */
  GtkWidget *badge;
  GtkWidget *number;
  GtkLabel *name;
  GtkLabel *figure;

  SandSession *session;
  SandRosterModel *model;
  GObject *item;
  SandLook look; /* as last shown */
  guint n_alike; /* of a heading's pieces, in the state that it shows */
};

G_DEFINE_FINAL_TYPE (SandRosterRow, sand_roster_row, GTK_TYPE_BOX)

char *
sand_look_dup_strength (const SandLook *look)
{
  g_autofree char *strength = look->full_strength > 0
                                ? g_strdup_printf ("%d/%d", look->strength, look->full_strength)
                              : look->strength > 0 ? g_strdup_printf ("%d", look->strength)
                                                   : g_strdup ("");
  g_autofree char *markers = look->markers > 0 ? sand_format (look->tally, look->markers) : NULL;

  return markers != NULL ? g_strjoin (" · ", markers, *strength != '\0' ? strength : NULL, NULL)
                         : g_steal_pointer (&strength);
}

GStrv
sand_look_dup_states (const SandLook *look)
{
  GPtrArray *states = g_ptr_array_new ();

  if (look->pending > 0)
    g_ptr_array_add (states, sand_format (NP_ ("{n} hit", "{n} hits"), look->pending));
  if (look->state != NULL)
    g_ptr_array_add (states, g_strdup (_ (look->state)));
  if (look->move > 0)
    g_ptr_array_add (states, sand_format (N_ ("Move {distance}"), sand_inches (look->move)));
  if (look->hidden)
    g_ptr_array_add (states, g_strdup (_ ("Hidden")));

  g_ptr_array_add (states, NULL);
  return (GStrv) g_ptr_array_free (states, FALSE);
}

static void
on_fold_clicked (SandRosterRow *self)
{
  SandRosterHeading *heading = SAND_ROSTER_HEADING (self->item);

  sand_roster_model_fold (self->model, heading, !heading->folded);
}

/* It is the list's own row, around this one, that takes the focus. */
static void
name_row (SandRosterRow *self, const char *name)
{
  GtkWidget *row = gtk_widget_get_parent (GTK_WIDGET (self));

  if (row != NULL)
    sand_widget_set_name (row, name);
}

/* The state of most of a folded formation, such as its order, or NULL. @n_alike is how many are in it. */
static const char *
find_common_state (SandRosterRow *self, SandRosterHeading *heading, guint *n_alike)
{
  const char *common = NULL;
  g_autoptr (GHashTable) counts = g_hash_table_new (g_str_hash, g_str_equal);

  *n_alike = 0;
  if (heading->formation == NULL || !heading->folded)
    return NULL;

  /* Once half are found to be in no state, the rest cannot be most of them. */
  for (guint i = 0, n_plain = 0; i < heading->pieces->len && 2 * n_plain < heading->pieces->len; i++)
    {
      const char *state =
        sand_view_get_look (sand_session_get_view (self->session), heading->pieces->pdata[i]).state;
      guint count = state != NULL ? GPOINTER_TO_UINT (g_hash_table_lookup (counts, state)) + 1 : 0;

      if (2 * count > heading->pieces->len)
        {
          common = state;
          *n_alike = count;
        }
      if (state != NULL)
        g_hash_table_insert (counts, (gpointer) state, GUINT_TO_POINTER (count));
      else
        n_plain++;
    }
  return common;
}

/* A state stands alone only if it is true of them all. */
static char *
dup_heading_figure (SandRosterRow *self, SandRosterHeading *heading)
{
  if (self->look.state == NULL)
    return g_strdup_printf ("%u", heading->count);
  if (self->n_alike == heading->pieces->len)
    return g_strdup (_ (self->look.state));

  return g_strdup_printf ("%s %u/%u", _ (self->look.state), self->n_alike, heading->pieces->len);
}

static void
show_heading (SandRosterRow *self, SandRosterHeading *heading)
{
  const char *title = sand_roster_heading_get_title (heading);
  const char *style = heading->formation != NULL ? "formation" : heading->seat != NULL ? "seat" : "side";
  g_autofree char *figure = NULL;
  g_autofree char *command = heading->folded ? sand_format (N_ ("Unfold {heading}"), title)
                                             : sand_format (N_ ("Fold {heading}"), title);

  if (self->fold == NULL)
    {
      self->fold = sand_icon_button_new ("sand-down-symbolic", NULL);
      gtk_widget_set_focusable (self->fold, FALSE);
      g_signal_connect_object (self->fold, "clicked", G_CALLBACK (on_fold_clicked), self, G_CONNECT_SWAPPED);
      gtk_box_prepend (GTK_BOX (self), self->fold);
    }

  gtk_button_set_icon_name (GTK_BUTTON (self->fold),
                            heading->folded ? "sand-next-symbolic" : "sand-down-symbolic");
  sand_widget_set_name (self->fold, command);
  sand_badge_set (self->badge, sand_session_get_view (self->session),
                  sand_roster_heading_is_side (heading) ? heading->side : NULL);
  sand_number_label_show (self->number, NULL);
  sand_label_show (self->name, title);
  name_row (self, title);
  self->look.state = find_common_state (self, heading, &self->n_alike);
  figure = dup_heading_figure (self, heading);
  sand_label_show (self->figure, figure);
  gtk_widget_set_css_classes (GTK_WIDGET (self), (const char *[]){ "horizontal", style, NULL });
}

/* The name must keep its room, so a state pushes the strength out. */
static char *
dup_brief (const SandLook *look, const char *state)
{
  g_autofree char *markers = NULL;

  if (look->condition > SAND_CONDITION_TROUBLED)
    return g_strdup (state != NULL ? state : "");
  if (state == NULL)
    return sand_look_dup_strength (look);

  if (look->markers > 0)
    markers = sand_format (look->tally, look->markers);
  else if (look->strength != look->full_strength)
    markers = sand_look_dup_strength (look);
  return markers != NULL ? g_strjoin (" · ", markers, state, NULL) : g_strdup (state);
}

static void
show_piece (SandRosterRow *self, SandPiece *piece)
{
  const SandLook *look = &self->look;
  gboolean out = look->condition > SAND_CONDITION_TROUBLED;
  g_auto (GStrv) states = sand_look_dup_states (look);
  g_autofree char *brief = dup_brief (look, states[0]);
  g_autofree char *figure = g_strstrip (g_strconcat (look->acted && !out ? "✓ " : "", brief, NULL));
  g_autofree char *spoken = g_strjoin (", ", sand_get_name (piece), *figure != '\0' ? figure : NULL, NULL);
  const char *condition = out                                          ? (look->safe ? "away" : "out")
                          : look->condition == SAND_CONDITION_TROUBLED ? "troubled"
                                                                       : "fit";

  sand_badge_set (self->badge, sand_session_get_view (self->session), piece);
  sand_number_label_show (self->number, piece);
  sand_label_show (self->name, sand_get_name (piece));
  sand_label_show (self->figure, figure);
  name_row (self, spoken);
  gtk_widget_set_css_classes (GTK_WIDGET (self),
                              (const char *[]){ "horizontal", condition,
                                                sand_has (piece, KEY_GROUP) ? "member" : "piece",
                                                look->hidden ? "secret" : NULL, NULL });
}

static gboolean
looks_alike (const SandLook *a, const SandLook *b)
{
  return a->symbol == b->symbol && a->condition == b->condition && a->state == b->state
         && a->strength == b->strength && a->full_strength == b->full_strength && a->markers == b->markers
         && a->acted == b->acted && a->pending == b->pending && a->move == b->move && a->hidden == b->hidden;
}

static void
update (SandRosterRow *self)
{
  if (SAND_IS_ROSTER_HEADING (self->item))
    show_heading (self, SAND_ROSTER_HEADING (self->item));
  else if (self->item != NULL && sand_piece_is_in_game (SAND_PIECE (self->item)))
    {
      self->look = sand_view_get_look (sand_session_get_view (self->session), SAND_PIECE (self->item));
      show_piece (self, SAND_PIECE (self->item));
    }
}

/* A piece's look can follow from other things than its own values, such as whose turn it is. */
static void
on_stepped (SandRosterRow *self)
{
  GtkWidget *list = gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_LIST_VIEW);

  /* It catches up when the sheet that lies over it is closed. */
  if (list != NULL && !gtk_widget_get_mapped (list))
    return;

  if (SAND_IS_PIECE (self->item) && sand_piece_is_in_game (SAND_PIECE (self->item)))
    {
      SandLook look = sand_view_get_look (sand_session_get_view (self->session), SAND_PIECE (self->item));

      if (!looks_alike (&look, &self->look))
        update (self);
    }
  else if (SAND_IS_ROSTER_HEADING (self->item))
    {
      guint n_alike;
      const char *state = find_common_state (self, SAND_ROSTER_HEADING (self->item), &n_alike);

      if (state != self->look.state || n_alike != self->n_alike)
        update (self);
    }
}

static void
on_relisted (SandRosterRow *self)
{
  if (SAND_IS_ROSTER_HEADING (self->item))
    update (self);
}

static void
sand_roster_row_dispose (GObject *object)
{
  SandRosterRow *self = SAND_ROSTER_ROW (object);

  sand_roster_row_show (self, NULL);

  G_OBJECT_CLASS (sand_roster_row_parent_class)->dispose (object);
}

static void
sand_roster_row_class_init (SandRosterRowClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sand_roster_row_dispose;
}

static void
sand_roster_row_init (SandRosterRow *self)
{
  self->badge = sand_badge_new (18);
  self->number = sand_number_label_new ();
  self->name = GTK_LABEL (sand_caption_new (NULL, "name"));
  self->figure = GTK_LABEL (sand_caption_new (NULL, "figure"));
  gtk_widget_set_hexpand (GTK_WIDGET (self->name), TRUE);
  gtk_box_set_spacing (GTK_BOX (self), 6);
  gtk_box_append (GTK_BOX (self), self->badge);
  gtk_box_append (GTK_BOX (self), self->number);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->name));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->figure));
}

GtkWidget *
sand_roster_row_new (SandSession *session, SandRosterModel *model)
{
  SandRosterRow *self = g_object_new (SAND_TYPE_ROSTER_ROW, NULL);

  self->session = session;
  self->model = model;
  g_signal_connect (self, "map", G_CALLBACK (on_stepped), NULL);
  g_signal_connect_object (session, "stepped", G_CALLBACK (on_stepped), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "relisted", G_CALLBACK (on_relisted), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

void
sand_roster_row_show (SandRosterRow *self, gpointer item)
{
  SandRosterHeading *heading = SAND_IS_ROSTER_HEADING (item) ? item : NULL;
  gpointer entity = heading != NULL ? (gpointer) heading->side : item;

  if (self->item != NULL)
    {
      gpointer watched =
        SAND_IS_PIECE (self->item) ? (gpointer) self->item : SAND_ROSTER_HEADING (self->item)->side;

      if (watched != NULL)
        g_signal_handlers_disconnect_by_func (watched, update, self);
    }
  g_set_object (&self->item, item);
  if (item == NULL)
    return;

  if (entity != NULL)
    {
      g_signal_connect_object (entity, "touched", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
    }
  update (self);
  if (self->fold != NULL)
    gtk_widget_set_visible (self->fold, heading != NULL);
}
