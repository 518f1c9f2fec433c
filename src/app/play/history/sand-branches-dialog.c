/* The lines of play that have been set aside.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-branches-dialog.h"

#include "sand-widgets.h"

struct _SandBranchesDialog
{
  AdwWindow parent_instance;

  GtkListBox *list;

  SandHistory *history;
};

G_DEFINE_FINAL_TYPE (SandBranchesDialog, sand_branches_dialog, ADW_TYPE_WINDOW)

static void
restore_cb (GtkWidget *widget, const char *name, GVariant *id)
{
  g_autoptr (SandHistory) history = g_object_ref (SAND_BRANCHES_DIALOG (widget)->history);

  sand_history_restore (history, g_variant_get_uint32 (id));
}

static void
sand_branches_dialog_finalize (GObject *object)
{
  g_clear_object (&SAND_BRANCHES_DIALOG (object)->history);

  G_OBJECT_CLASS (sand_branches_dialog_parent_class)->finalize (object);
}

static void
sand_branches_dialog_class_init (SandBranchesDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sand_branches_dialog_finalize;

  gtk_widget_class_install_action (widget_class, "branches.restore", "u", restore_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/branches-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, SandBranchesDialog, list);
}

static void
sand_branches_dialog_init (SandBranchesDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
append_row (SandBranchesDialog *self, const SandBranch *branch)
{
  g_autofree char *extent = sand_branch_describe (branch);
  g_autofree char *name = sand_format (N_ ("Restore: {steps}"), extent);
  g_autofree char *headline = branch->last != NULL ? sand_step_dup_headline (branch->last) : NULL;
  g_autofree char *ending =
    headline != NULL ? sand_format (N_ ("Ending with: {headline}"), headline) : g_strdup ("");
  g_autofree char *title = g_markup_escape_text (extent, -1), *subtitle = g_markup_escape_text (ending, -1);
  AdwActionRow *row =
    g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle, "subtitle-lines", 2, NULL);
  GtkWidget *restore =
    g_object_new (GTK_TYPE_BUTTON, "label", _ ("Restore"), "valign", GTK_ALIGN_CENTER, NULL);

  sand_widget_set_name (restore, name);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (restore), "u", branch->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (restore), "branches.restore");
  adw_action_row_add_suffix (row, restore);
  gtk_list_box_append (self->list, GTK_WIDGET (row));
}

GtkWindow *
sand_branches_dialog_new (SandHistory *history)
{
  SandBranchesDialog *self = g_object_new (SAND_TYPE_BRANCHES_DIALOG, NULL);
  g_autoptr (GArray) branches = sand_history_dup_branches (history);

  self->history = g_object_ref (history);
  g_signal_connect_object (history, "moved", G_CALLBACK (gtk_window_destroy), self, G_CONNECT_SWAPPED);
  for (guint i = branches->len; i-- > 0;)
    append_row (self, &g_array_index (branches, SandBranch, i));

  return GTK_WINDOW (self);
}
