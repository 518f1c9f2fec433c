/* Anything that has described properties: a piece, a side, the game itself, its house rules, figures and map.
 *
 * The getters take any of these, as g_object_get() does, and give the default of a property that is not set.
 * Asking for a property that the kind lacks is a programmer's error. Values change only within a step.
 *
 * The GObject properties "id", "name" and "kind" are there for templates to bind. The "changed" signal
 * follows each step, undo or redo that touched the entity.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-schema.h"

#define SAND_TYPE_ENTITY (sand_entity_get_type ())
G_DECLARE_DERIVABLE_TYPE (SandEntity, sand_entity, SAND, ENTITY, GObject)

struct _SandEntityClass
{
  GObjectClass parent_class;
};

SandGame *sand_get_game (gpointer entity);
SandScope sand_get_scope (gpointer entity);
const SandKind *sand_get_kind (gpointer entity);
const char *sand_get_id (gpointer entity);
/* Its name, or one made from its id. */
const char *sand_get_name (gpointer entity);
/* Whether its kind is one of @kinds, separated by spaces. */
gboolean sand_is_kind (gpointer entity, const char *kinds);

/* The description of a property, or NULL if the kind lacks it. */
const SandProperty *sand_find_property (gpointer entity, const char *name);
/* Whether the kind has the property, and it has a value or a default. */
gboolean sand_has (gpointer entity, const char *name);

/* Borrows a stored value. */
SandValue *sand_get (gpointer entity, const char *name);
/* Gives a reference to any value, stored or derived. */
SandValue *sand_dup (gpointer entity, const char *name);

gboolean sand_get_boolean (gpointer entity, const char *name);
int sand_get_int (gpointer entity, const char *name);
double sand_get_number (gpointer entity, const char *name);
int sand_get_choice (gpointer entity, const char *name);
const SandChoice *sand_get_term (gpointer entity, const char *name);
/* Stored text or an id, or the name of a stored choice. */
const char *sand_get_text (gpointer entity, const char *name);
SandPoint sand_get_point (gpointer entity, const char *name);
SandPiece *sand_get_piece (gpointer entity, const char *name);
SandSide *sand_get_side (gpointer entity, const char *name);

/* Who may know that the entity exists, and who may see one of its properties. */
SandAudience sand_get_audience (gpointer entity);
SandAudience sand_get_property_audience (gpointer entity, const SandProperty *property);

/* What is stored in a slot, without its default. */
SandValue *sand_entity_get_slot (SandEntity *self, guint slot);
/* Stores @value, taking it, with no record and no signal. For building a game, and for steps. */
void sand_entity_store (SandEntity *self, guint slot, SandValue *value);
/* Whether storing @value would leave the entity carried by itself. */
gboolean
sand_entity_would_carry_itself (SandEntity *self, const SandProperty *property, const SandValue *value);
/* The first required property that it lacks, or NULL. */
const SandProperty *sand_entity_find_missing (SandEntity *self);

/* To handle each of many entities once: TRUE the first time that it is given a number from
 * sand_game_begin_visit(). */
gboolean sand_entity_visit (SandEntity *self, guint64 visit);
