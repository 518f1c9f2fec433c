/* A spinner for slow work.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-wait.h"

/* Anything quicker needs no word of explanation. */
#define PATIENCE_MS 400

struct _SandWait
{
  AdwToastOverlay *toasts; /* weak */
  AdwToast *toast;         /* weak */
  char *sentence;
  guint timeout;
};

static void
on_dismissed (SandWait *self)
{
  g_signal_handlers_disconnect_by_data (self->toast, self);
  g_clear_weak_pointer (&self->toast);
}

static void
on_slow (gpointer data)
{
  SandWait *self = data;
  GtkWidget *title;

  self->timeout = 0;
  if (self->toasts == NULL)
    return;

  title = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  gtk_box_append (GTK_BOX (title), g_object_new (GTK_TYPE_SPINNER, "spinning", TRUE, NULL));
  gtk_box_append (GTK_BOX (title), gtk_label_new (self->sentence));
  g_set_weak_pointer (&self->toast, g_object_new (ADW_TYPE_TOAST, "custom-title", title, "timeout", 0,
                                                  "priority", ADW_TOAST_PRIORITY_HIGH, NULL));
  g_signal_connect_swapped (self->toast, "dismissed", G_CALLBACK (on_dismissed), self);
  adw_toast_overlay_add_toast (self->toasts, self->toast);
}

SandWait *
sand_wait_begin (AdwToastOverlay *toasts, const char *sentence)
{
  SandWait *self = g_new0 (SandWait, 1);

  g_set_weak_pointer (&self->toasts, toasts);
  self->sentence = g_strdup (sentence);
  self->timeout = g_timeout_add_once (PATIENCE_MS, on_slow, self);
  return self;
}

gpointer
sand_wait_end (SandWait *self)
{
  g_autoptr (GList) open = gtk_window_list_toplevels ();
  GtkRoot *window = self->toasts != NULL ? gtk_widget_get_root (GTK_WIDGET (self->toasts)) : NULL;
  AdwToast *toast = self->toast;

  if (toast != NULL)
    {
      on_dismissed (self);
      adw_toast_dismiss (toast);
    }
  g_clear_handle_id (&self->timeout, g_source_remove);
  g_clear_weak_pointer (&self->toasts);
  g_free (self->sentence);
  g_free (self);
  return g_list_find (open, window) != NULL ? window : NULL;
}
