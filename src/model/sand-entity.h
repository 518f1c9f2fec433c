/* Anything that has described properties: a piece, a side, the game itself, its house rules, figures and map.
 *
 * The getters take any of these with a key (see sand-key.h), and give the default of a property that is not
 * set. Asking for a property that the kind lacks is a programmer's error. Values change only within a step.
 *
 * The GObject properties "id", "name" and "kind" are there for templates to bind.
 *
 * After a step, an undo or a redo that touched the entity, "changed::NAME" comes with the name of each stored
 * property that differs, and of each derived one, which may. Then "touched" comes once.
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

SandGame *sand_get_game (SandAnyEntity entity);
SandScope sand_get_scope (SandAnyEntity entity);
const SandKind *sand_get_kind (SandAnyEntity entity);
const char *sand_get_id (SandAnyEntity entity);
/* Its name, or one made from its id. */
const char *sand_get_name (SandAnyEntity entity);
/* Whether it is of any of the kinds that follow; FALSE for NULL. */
#define sand_is_kind(entity, ...) sand_is_one_of (entity, SAND_KINDS (__VA_ARGS__))
gboolean sand_is_one_of (SandAnyEntity entity, SandKinds kinds);

/* The description of a property, or NULL if the kind lacks it. */
const SandProperty *sand_find_property (SandAnyEntity entity, SandAnyKey key);
/* Whether the kind has the property, and it has a value or a default. */
gboolean sand_has (SandAnyEntity entity, SandAnyKey key);

/* Borrows a stored value. */
SandValue *sand_get (SandAnyEntity entity, SandAnyKey key);
/* Gives a reference to any value, stored or derived. */
SandValue *sand_dup (SandAnyEntity entity, SandAnyKey key);

gboolean sand_get_boolean (SandAnyEntity entity, const SandBooleanKey *key);
int sand_get_int (SandAnyEntity entity, const SandIntKey *key);
double sand_get_number (SandAnyEntity entity, SandNumericKey key);
int sand_get_choice (SandAnyEntity entity, const SandChoiceKey *key);
const SandChoice *sand_get_term (SandAnyEntity entity, const SandChoiceKey *key);
/* Stored text. */
const char *sand_get_text (SandAnyEntity entity, const SandTextKey *key);
SandPoint sand_get_point (SandAnyEntity entity, const SandPointKey *key);
SandPiece *sand_get_piece (SandAnyEntity entity, const SandPieceKey *key);
SandSide *sand_get_side (SandAnyEntity entity, const SandSideKey *key);
/* The id of the piece or side that a stored property names. */
const char *sand_get_reference_id (SandAnyEntity entity, SandReferenceKey key);

/* Who may know that the entity exists, and who may see one of its properties. */
SandAudience sand_get_audience (SandAnyEntity entity);
SandAudience sand_get_property_audience (SandAnyEntity entity, const SandProperty *property);

/* Whether a redacted game lacks this value because it is a secret. It then reads as its default. */
gboolean sand_is_withheld (SandAnyEntity entity, SandAnyKey key);

/* In a game that is only to be looked at, a value that the dice would have settled. The marks are no part of
 * its state, so no file has them. */
gboolean sand_is_left_to_roll (SandAnyEntity entity, const char *name);
void sand_entity_leave_to_roll (SandEntity *self, const SandProperty *property);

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
