/* A table of properties, shared by all the entities of one kind. Generic code asks the kind, never the class.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-look.h"
#include "sand-property.h"

/* What a game says about a kind of piece. Every function is optional. */
typedef struct
{
  const char *name;
  const char *label; /* N_() */
  SandSymbol symbol;

  /* Its frontage and depth on the table; one inch each way otherwise. */
  void (*measure) (SandPiece *piece, double *width, double *depth);
  /* These three must show nothing that @view may not see. @look arrives zeroed but for the symbol. */
  void (*look) (SandView *view, SandPiece *piece, SandLook *look);
  void (*reach) (SandView *view, SandPiece *piece, SandReach *reach);
  /* A translated line to go under its name, such as "Regular infantry with rifles". */
  char *(*describe) (SandView *view, SandPiece *piece);
  /* On a grid, fills in the SandCellMarks of each square, row by row. They arrive zeroed. */
  void (*grid_marks) (SandView *view, SandPiece *piece, guint8 *marks);
  /* On a grid, the squares that its move to @to would count, round whatever @view shows to be in the way. */
  int (*count_steps) (SandView *view, SandPiece *piece, SandPoint to);

  gboolean own_seat; /* each is one player's figure, and has a seat to itself */
} SandKindInfo;

/* @info and all tables must outlive the kind. */
SandKind *sand_kind_new (const SandKindInfo *info);
void sand_kind_free (SandKind *self);

/* Only while the rules are being defined. A row whose name the kind already has replaces the earlier one,
 * unless that can be displaced. */
void sand_kind_add_properties (SandKind *self, const SandProperty *table);
void sand_kind_add_property (SandKind *self, const SandProperty *property);

const SandKindInfo *sand_kind_get_info (const SandKind *self);
const char *sand_kind_get_name (const SandKind *self);
const SandKindKey *sand_kind_get_key (const SandKind *self);
gboolean sand_kind_is_one_of (const SandKind *self, SandKinds kinds);
guint sand_kind_get_n_properties (const SandKind *self);
const SandProperty *sand_kind_get_property (const SandKind *self, guint slot);
SandValue *sand_kind_get_initial (const SandKind *self, guint slot);
/* The slot of a property, or -1. */
int sand_kind_find_key (const SandKind *self, SandAnyKey key);
int sand_kind_find (const SandKind *self, const char *name);
/* The same for a name as someone typed it. */
int sand_kind_find_typed (const SandKind *self, const char *typed);
/* The names of the properties that can be set, for suggestions. */
GPtrArray *sand_kind_dup_names (const SandKind *self);
