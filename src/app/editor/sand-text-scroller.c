/* Scrolling a long text.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-text-scroller.h"

#define SCROLL_DELAY_MS 40
#define GROWTH_DELAY_MS 500
#define RELAID "relaid"

struct _SandTextScroller
{
  GtkTextView *view;
  GtkAdjustment *adjustment, *thumb;
  guint scrolling, following;
  gboolean moving_thumb;
  gboolean pinned; /* the view was brought to the cursor, and the author has not touched it since */
};

static gboolean
jump_to_cursor (gpointer data)
{
  SandTextScroller *self = data;
  double value = gtk_adjustment_get_value (self->adjustment);
  double margin = gtk_adjustment_get_page_size (self->adjustment) / 10;
  GdkRectangle cursor, shown;

  gtk_text_view_get_cursor_locations (self->view, NULL, &cursor, NULL);
  gtk_text_view_get_visible_rect (self->view, &shown);
  if (cursor.y < shown.y + margin || cursor.y + cursor.height > shown.y + shown.height - margin)
    value += cursor.y - shown.y - shown.height / 3.0;
  gtk_adjustment_set_value (self->adjustment, value);
  self->scrolling = 0;
  return G_SOURCE_REMOVE;
}

/* Lines that have yet to be laid out have no height. Gliding past them draws thousands in one frame, and ends
 * in the wrong place. So the view is made to lay out those round the cursor, which it does for a scroll once
 * some line has changed, and then it jumps there before it can glide. */
static void
scroll_to_cursor (gpointer data)
{
  SandTextScroller *self = data;
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->view);
  GtkTextIter start, end;

  gtk_text_buffer_get_iter_at_mark (buffer, &start, gtk_text_buffer_get_insert (buffer));
  end = start;
  gtk_text_iter_backward_char (&start);
  gtk_text_iter_forward_char (&end);
  gtk_text_buffer_apply_tag_by_name (buffer, RELAID, &start, &end);
  gtk_text_buffer_remove_tag_by_name (buffer, RELAID, &start, &end);
  gtk_text_view_scroll_to_mark (self->view, gtk_text_buffer_get_insert (buffer), 0.1, FALSE, 0, 0);
  self->pinned = TRUE;
  self->scrolling = g_idle_add_full (GTK_PRIORITY_RESIZE, jump_to_cursor, self, NULL);
}

/* Not at once, since the list of problems may be about to take some of the view's height. */
void
sand_text_scroller_reveal_cursor (SandTextScroller *self)
{
  g_clear_handle_id (&self->scrolling, g_source_remove);
  self->scrolling = g_timeout_add_once (SCROLL_DELAY_MS, scroll_to_cursor, self);
}

void
sand_text_scroller_let_go (SandTextScroller *self)
{
  self->pinned = FALSE;
}

static gboolean
move_thumb (gpointer data)
{
  SandTextScroller *self = data;
  double page = gtk_adjustment_get_page_size (self->adjustment);

  self->moving_thumb = TRUE;
  gtk_adjustment_configure (self->thumb, gtk_adjustment_get_value (self->adjustment), 0,
                            gtk_adjustment_get_upper (self->adjustment), page / 10, page, page);
  self->moving_thumb = FALSE;
  self->following = 0;
  return G_SOURCE_REMOVE;
}

/* A text view scrolls in the middle of a frame, too late for a scrollbar to be laid out again, so the thumb
 * follows between frames. A long text grows for seconds as its lines are laid out, and that is followed only
 * now and then, since each move costs a frame. */
static void
on_scrolled (SandTextScroller *self)
{
  double known = gtk_adjustment_get_upper (self->thumb);
  guint delay = known > 0 && known != gtk_adjustment_get_upper (self->adjustment) ? GROWTH_DELAY_MS : 0;

  /* The view slips while the lines above it are being laid out. */
  if (self->pinned && self->scrolling == 0)
    self->scrolling = g_idle_add_full (GTK_PRIORITY_RESIZE, jump_to_cursor, self, NULL);
  if (self->following == 0)
    self->following = g_timeout_add_full (G_PRIORITY_HIGH_IDLE, delay, move_thumb, self, NULL);
}

static void
on_thumb_moved (SandTextScroller *self)
{
  if (self->moving_thumb)
    return;

  self->pinned = FALSE;
  gtk_adjustment_set_value (self->adjustment, gtk_adjustment_get_value (self->thumb));
}

SandTextScroller *
sand_text_scroller_new (GtkTextView *view, GtkAdjustment *thumb)
{
  SandTextScroller *self = g_new0 (SandTextScroller, 1);
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (view);

  self->view = view;
  self->adjustment = g_object_ref (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (view)));
  self->thumb = g_object_ref (thumb);
  if (gtk_text_tag_table_lookup (gtk_text_buffer_get_tag_table (buffer), RELAID) == NULL)
    gtk_text_buffer_create_tag (buffer, RELAID, "rise", 0, NULL);

  g_signal_connect_swapped (self->adjustment, "changed", G_CALLBACK (on_scrolled), self);
  g_signal_connect_swapped (self->adjustment, "value-changed", G_CALLBACK (on_scrolled), self);
  g_signal_connect_swapped (thumb, "value-changed", G_CALLBACK (on_thumb_moved), self);
  return self;
}

void
sand_text_scroller_free (SandTextScroller *self)
{
  g_clear_handle_id (&self->scrolling, g_source_remove);
  g_clear_handle_id (&self->following, g_source_remove);
  g_signal_handlers_disconnect_by_data (self->adjustment, self);
  g_signal_handlers_disconnect_by_data (self->thumb, self);
  g_object_unref (self->adjustment);
  g_object_unref (self->thumb);
  g_free (self);
}
