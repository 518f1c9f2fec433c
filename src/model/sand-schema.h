/* Every kind of thing that one set of rules knows, and its tables of figures.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-ground.h"
#include "sand-kind.h"

/* The sorts of entity. A game has many pieces and sides, and one of each of the others. */
typedef enum
{
  SAND_SCOPE_PIECE,
  SAND_SCOPE_SIDE,
  SAND_SCOPE_GAME,        /* over, follow-map, and whatever the rules add */
  SAND_SCOPE_HOUSE_RULES, /* one switch for each */
  SAND_SCOPE_FIGURES,     /* one property for each cell, named "table.row.column" or "table.column" */
  SAND_SCOPE_MAP,         /* size, terrain; fixed once play starts */
  SAND_SCOPE_SCENARIO, /* title, author, summary, players, minutes, briefing, umpire-briefing; also fixed */
  SAND_N_SCOPES,
} SandScope;

/* The shape of a table of figures. The numbers themselves are in data/rules/, and a cell may be empty. */
typedef struct
{
  const char *name;
  const char *label;      /* N_() */
  const char *citation;   /* such as "B6 S"; a column or a cell may have its own */
  const SandChoice *rows; /* NULL for a table that is one row of named figures */
  const SandProperty *columns;
} SandTable;

/* The citation of one figure: its cell's, else its column's, else its table's. @row is 0 in a table without
 * rows. */
const char *sand_table_cite (const SandTable *self, int row, SandAnyKey column);
/* The citation that all of a table's figures share, or NULL if they differ. */
const char *sand_table_cite_all (const SandTable *self);

#define SAND_TYPE_SCHEMA (sand_schema_get_type ())
G_DECLARE_DERIVABLE_TYPE (SandSchema, sand_schema, SAND, SCHEMA, GObject)

struct _SandSchemaClass
{
  GObjectClass parent_class;
};

/* Adds a kind of piece, which starts with name, side, group, at, facing, hidden-from and notes. */
SandKind *sand_schema_add_kind (SandSchema *self, const SandKindInfo *info);
void sand_schema_add_table (SandSchema *self, const SandTable *table);
/* Gives the rules terrain of their own: a list of sand_ground_item. */
void sand_schema_set_terrain (SandSchema *self, SandValue *terrain);
/* That terrain, if any of it has a letter, and otherwise the usual for a grid of hexes or of squares. */
SandLegend sand_schema_get_legend (SandSchema *self, gboolean hexes);
/* The terrain that a rule set declares under @id, or NULL. */
const SandGround *sand_schema_lookup_ground (SandSchema *self, const char *id);
/* The words for terrain that these rules know: sand_terrain_kinds, and then their own. */
const SandChoice *sand_schema_get_terrain_choices (SandSchema *self);
/* How terrain that is written as @name is drawn, or -1 if these rules have no such word. */
int sand_schema_find_terrain_kind (SandSchema *self, const char *name);

/* The kind for any scope but pieces. */
SandKind *sand_schema_get_scope_kind (SandSchema *self, SandScope scope);
/* The kinds of piece. */
GPtrArray *sand_schema_get_kinds (SandSchema *self);
/* NULL if these rules have no such kind. The second takes a name as someone typed it. */
SandKind *sand_schema_get_kind (SandSchema *self, const SandKindKey *kind);
SandKind *sand_schema_lookup_kind (SandSchema *self, const char *name);
/* Each a const SandTable. */
GPtrArray *sand_schema_get_tables (SandSchema *self);
/* The slot among the figures of one cell. @row is 0 in a table without rows. */
guint sand_schema_find_cell (SandSchema *self, const SandTable *table, int row, SandAnyKey column);
