/* What the forms of a field share.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-field.h"
#include "sand-widgets.h"

typedef struct
{
  GtkWidget *(*build) (SandField *self);
  /* Makes the control show the field's value. */
  void (*show) (SandField *self);
  gboolean wide;
  /* Reports what has been typed. NULL for a form that is not typed in. */
  void (*commit) (SandField *self);
} SandFieldForm;

struct _SandField
{
  AdwBin parent_instance;

  const SandFieldForm *form;
  const SandProperty *property;
  char *name;
  SandGame *game;
  SandRequest *request;
  SandValue *value;
  char *hint; /* shown while there is no value, in place of the usual words; translated */

  GtkWidget *control;  /* the form's own; it takes the focus */
  gboolean showing;    /* the control is being set, and not by the user */
  gboolean being_left; /* by the focus */
  gboolean typed_in;   /* since the value was last shown */
  gboolean rejected;   /* the latest edit */
};

extern const SandFieldForm sand_field_entry, sand_field_counter, sand_field_prose;
extern const SandFieldForm sand_field_switch, sand_field_menu, sand_field_checklist, sand_field_piece,
  sand_field_colour;
extern const SandFieldForm sand_field_list, sand_field_record;

/* Reports that the user wants @value, and takes it. */
void sand_field_propose (SandField *self, SandValue *value);

void sand_field_begin_typing (SandField *self);
/* Emits "typed", and takes @value. */
void sand_field_report_typing (SandField *self, SandValue *value);

/* A field for one item of a list. */
GtkWidget *sand_field_new_for_item (SandField *list);
