/* The lines of play that have been set aside.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-branch-list.h"

#include "sand-widgets.h"

struct _SandBranchList
{
  GtkPopover parent_instance;

  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (SandBranchList, sand_branch_list, GTK_TYPE_POPOVER)

static void
sand_branch_list_class_init (SandBranchListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/branch-list.ui");
  gtk_widget_class_bind_template_child (widget_class, SandBranchList, list);
}

static void
sand_branch_list_init (SandBranchList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
append_row (SandBranchList *self, const SandBranch *branch)
{
  g_autofree char *extent = sand_branch_describe (branch);
  g_autofree char *name = sand_format (N_ ("Restore: {steps}"), extent);
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "spacing", 12, "margin-top", 6, "margin-bottom", 6, NULL);
  GtkWidget *text =
    g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);
  GtkWidget *restore =
    g_object_new (GTK_TYPE_BUTTON, "label", _ ("Restore"), "valign", GTK_ALIGN_CENTER, NULL);

  gtk_box_append (GTK_BOX (text), sand_caption_new (extent, "heading"));
  if (branch->last != NULL)
    {
      g_autofree char *headline = sand_step_dup_headline (branch->last);

      gtk_box_append (GTK_BOX (text), sand_caption_new (headline, "dim-label"));
    }

  sand_widget_set_name (restore, name);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (restore), "u", branch->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (restore), "play.restore");
  gtk_box_append (GTK_BOX (row), text);
  gtk_box_append (GTK_BOX (row), restore);
  gtk_list_box_append (self->list, g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", row, "activatable", FALSE,
                                                 "focusable", FALSE, NULL));
}

GtkWidget *
sand_branch_list_new (SandHistory *history)
{
  SandBranchList *self = g_object_new (SAND_TYPE_BRANCH_LIST, NULL);
  g_autoptr (GArray) branches = sand_history_dup_branches (history);

  for (guint i = branches->len; i-- > 0;)
    append_row (self, &g_array_index (branches, SandBranch, i));

  return GTK_WIDGET (self);
}
