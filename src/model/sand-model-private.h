/* What the model's types tell each other, and nobody else.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-model.h"

/* Every kind of piece starts with these slots, and a side with the first. */
enum
{
  SAND_SLOT_NAME,
  SAND_SLOT_SIDE,
  SAND_SLOT_GROUP,
  SAND_SLOT_AT,
  SAND_SLOT_FACING,
  SAND_SLOT_HIDDEN_FROM,
  SAND_SLOT_NUMBER,
  SAND_SLOT_SEAT,
  SAND_SLOT_PICTURE,
};

/* The game's first slot. */
#define SAND_SLOT_SEATING 0

/* No walk from a piece to what carries it goes further than this. */
#define SAND_MAX_NESTING 64

extern const SandProperty sand_map_properties[];

/* What a redacted game stores in place of a secret. It reads as the property's default. */
extern SandValue sand_withheld_value;
#define SAND_WITHHELD (&sand_withheld_value)

/* Whether the row alone says that everyone who knows of the entity sees the value as it is, or that nobody
 * does. */
static inline gboolean
sand_property_is_plainly_public (const SandProperty *self)
{
  return self->flags & SAND_PUBLIC && self->audience == NULL && self->disguise == NULL;
}

static inline gboolean
sand_property_is_plainly_secret (const SandProperty *self)
{
  return !(self->flags & (SAND_PUBLIC | SAND_OWNER_SEES)) && self->audience == NULL;
}

/* What a kind knows of one of its properties. */
typedef struct
{
  const SandProperty *property;
  SandValue *initial;
  gboolean names_pieces;
  guint index;
} SandSlot;

/* NULL if the kind lacks the property. */
const SandSlot *sand_kind_find_slot (const SandKind *self, SandAnyKey key);
gboolean sand_kind_names_pieces (const SandKind *self, guint slot);
/* The slots of its SAND_CARRIER properties, as guint. */
GArray *sand_kind_get_carriers (const SandKind *self);
/* The slot by which it names the piece that it is a part of, or -1. */
int sand_kind_get_link (const SandKind *self);
void sand_kind_set_link (SandKind *self, int slot);

/* Ties parts to their wholes, once all the kinds are there. */
void sand_schema_link_kinds (SandSchema *self);

/* An entity does not keep its game alive; the game detaches it when it goes. */
void sand_entity_attach (SandEntity *self,
                         SandGame *game,
                         SandSchema *schema,
                         SandScope scope,
                         const SandKind *kind,
                         const char *id);
void sand_entity_detach (SandEntity *self);
SandSchema *sand_entity_get_schema (SandEntity *self);
/* What is stored in a slot, or else its default. */
SandValue *sand_entity_peek (SandEntity *self, guint slot);
/* What is stored in each slot, which may be SAND_WITHHELD. */
SandValue *const *sand_entity_get_slots (SandEntity *self);
/* Takes over the marks of @original, but for those of values that are withheld. */
void sand_entity_copy_left_to_roll (SandEntity *self, SandEntity *original);
/* Notes each slot that a step, an undo or a redo changed, in order, and then sends the signals for them. */
void sand_entity_note_change (SandEntity *self, guint slot, SandValue *was);
void sand_entity_announce (SandEntity *self);

void sand_side_set_index (SandSide *self, guint index);

/* An index of G_MAXUINT means that it is not in the game. */
void sand_piece_set_index (SandPiece *self, guint index);
SandAudience sand_piece_get_audience (SandPiece *self);

void sand_game_mark_redacted (SandGame *self);
void sand_game_note_withheld_read (SandGame *self);
void sand_game_insert_piece (SandGame *self, SandPiece *piece, guint index);
void sand_game_extract_piece (SandGame *self, SandPiece *piece);
/* Keeps the game's indexes true while one of an entity's slots changes. */
void
sand_game_note_store (SandGame *self, SandEntity *entity, guint slot, SandValue *before, SandValue *after);
/* The pieces that name @piece, once for each mention and in no order; may be NULL. */
GPtrArray *sand_game_get_mentions (SandGame *self, SandPiece *piece);
/* The pieces that have @number: one, or more while a file or a step is half read. NULL if there are none. */
GPtrArray *sand_game_get_numbered (SandGame *self, int number);
/* Sends every signal that follows the making of @step's changes, @forwards or backwards. */
void sand_game_announce (SandGame *self, SandStep *step, gboolean forwards, SandMotion motion);

/* Makes a change, or takes it back, silently. */
void sand_change_make (const SandChange *change, gboolean forwards);
/* Records what making @other's changes, or taking them back, does. It makes none. */
void sand_step_copy_changes (SandStep *self, SandStep *other, gboolean forwards);
/* As sand_step_add_piece(), for one that has been made already and has no values. */
void sand_step_insert_piece (SandStep *self, SandPiece *piece, guint index);

/* The sides that are looking; none for the umpire. */
SandAudience sand_view_get_watchers (SandView *self);
/* NULL unless it is a seat's. */
const char *sand_view_get_seat_key (SandView *self);
/* The same audience's view of a game that has been redacted for it already. */
SandView *sand_view_new_like (SandView *self, SandGame *game);
/* What sand-view-source.h gives to the engine. */
SandGame *sand_view_get_original (SandView *self);
SandStep *sand_view_dup_redacted_step (SandView *self, SandStep *step);

/* See sand_game_dup_pieces_near(). It holds no references. */
typedef struct _SandPieceIndex SandPieceIndex;

SandPieceIndex *sand_piece_index_new (GPtrArray *pieces);
void sand_piece_index_free (SandPieceIndex *self);
void sand_piece_index_note_change (SandPieceIndex *self, SandPiece *piece);
void sand_piece_index_remove (SandPieceIndex *self, SandPiece *piece);
GPtrArray *sand_piece_index_dup_near (SandPieceIndex *self, SandPoint point, double inches);

typedef struct _SandSeatIndex SandSeatIndex;

SandSeatIndex *sand_seat_index_new (SandGame *game);
void sand_seat_index_free (SandSeatIndex *self);
void sand_seat_index_invalidate (SandSeatIndex *self);
SandSeatIndex *sand_game_get_seat_index (SandGame *self);
/* Whether the index must be made again when this slot changes. */
gboolean sand_slot_shapes_seats (SandEntity *entity, guint slot);

SandHistory *sand_history_new (SandGame *game);
/* Lists @steps, which have no changes, in place of all but the first @n_kept. It takes @dropped, which
 * follow them. The game is not told. */
void sand_history_relist (SandHistory *self, guint n_kept, GPtrArray *steps, GPtrArray *dropped);

/* NULL if the map has nothing on it. */
SandBoard *sand_board_new (SandEntity *map);
void sand_board_free (SandBoard *self);
