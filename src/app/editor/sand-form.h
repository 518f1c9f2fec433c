/* Rows that edit values in a document. A function lists the rows afresh after each reading, and the form
 * keeps those that it has already, so that the focus and any open menu stay where they are.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-document.h"

G_BEGIN_DECLS

#define SAND_TYPE_FORM (sand_form_get_type ())
G_DECLARE_FINAL_TYPE (SandForm, sand_form, SAND, FORM, GtkBox)

typedef void SandFormFill (SandForm *form, SandDocument *document);
/* What a row does with a value, which may be NULL, in place of writing it at @path. */
typedef void SandFormWrite (SandScenarioEdit *edit, const char *path, SandValue *value);

/* @fill is called only while the form is in sight and the document has a game. It may be given another
 * document later. */
void sand_form_set_document (SandForm *self, SandDocument *document, SandFormFill *fill);

/* Begins a card. With a @path, it has a button that removes what is there. */
void sand_form_add_heading (SandForm *self, const char *title, const char *path);
/* The same for a part of the last card. */
void sand_form_add_subheading (SandForm *self, const char *title, const char *path);
/* Begins a card that is folded away, and returns whether it is open and wants its rows. */
gboolean sand_form_add_fold (SandForm *self, const char *title);
/* The same for the item of a list at @path, with a line about it. One that has just been added starts open.
 */
gboolean sand_form_add_item (SandForm *self, const char *title, const char *summary, const char *path);
/* Puts a widget of @type in the last card's place, and keeps it for as long as it has the same @path. */
gpointer sand_form_add_widget (SandForm *self, GType type, const char *path);
/* With a NULL @path, it sets the property on every selected piece. @property is copied, and @value borrowed.
 */
void sand_form_add_row (SandForm *self, const SandProperty *property, const char *path, SandValue *value);
void sand_form_add_row_full (SandForm *self,
                             const SandProperty *property,
                             const char *path,
                             SandValue *value,
                             SandFormWrite *write);
/* The row for a field of the record that is written at @holder. */
void
sand_form_add_field (SandForm *self, const SandProperty *field, const char *holder, const SandValue *record);
/* The row for a @key of the mapping at @holder, or with NULL for that itself, read from the text as
 * @property. */
void sand_form_add_key (SandForm *self,
                        const SandProperty *property,
                        const char *holder,
                        const char *key,
                        SandFormWrite *write);
/* The seat of @pieces, where their side has several. */
void sand_form_add_seat (SandForm *form, GPtrArray *pieces);
/* The drawing of a train, a boat or a building, with boxes to tick. Other pieces have none. */
void sand_form_add_damage (SandForm *self, SandView *view, SandPiece *piece);
void sand_form_add_text (SandForm *self, const char *text, const char *style);
/* @target may be floating, or NULL. */
void sand_form_add_button (SandForm *self, const char *label, const char *action, GVariant *target);

/* The selection, or with none, the map. */
SandFormFill sand_fill_selection;
SandFormFill sand_fill_story, sand_fill_seats, sand_fill_rules, sand_fill_events;
/* The parts of a club's own rules, which the document must hold. */
SandFormFill sand_fill_values, sand_fill_kinds, sand_fill_phases, sand_fill_charts, sand_fill_actions;
/* Every piece, to stand in for the map in a scenario that has none. */
SandFormFill sand_fill_forces;
/* The rows and cards for the event that is written at @path. */
void sand_fill_event (SandForm *form,
                      SandDocument *document,
                      const SandProperty *fields,
                      const char *path,
                      const SandValue *event);

G_END_DECLS
