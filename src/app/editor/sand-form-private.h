/* What a form shares with its rows.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-form.h"

typedef struct
{
  char *key; /* what it shows, in so far as that decides its widgets */
  GtkWidget *widget;
  GtkWidget *card, *buttons; /* of a section */

  /* Of a row */
  SandProperty property;
  char *label, *path;
  SandFormWrite *write;
  gboolean is_tree;       /* typed as YAML */
  SandGame *described_by; /* whose schema @property points into */
  SandGame *game;         /* that the value comes from */
  gconstpointer awaited;  /* its latest edit, until that has been made */
} SandFormItem;

struct _SandForm
{
  GtkBox parent_instance;

  SandDocument *document;
  SandFormFill *fill;
  GPtrArray *items;
  GHashTable *unfolded;           /* the keys of the folds that are open, */
  GHashTable *seen, *seen_before; /* and of the items in this filling, and in the last if there was one */
  guint n_listed;
  SandFormItem *section;
  gboolean filling;

  const SandFormItem *typed_in;
  SandValue *typed; /* so far */
  guint pause;
};

/* Takes @key, and gives the next item, which has no widget if it is new. */
SandFormItem *sand_form_list_item (SandForm *self, char *key);
void sand_form_refresh (SandForm *self);
