/* All that the map needs to know of one piece, as one view sees it. Drawing one reads nothing else.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-model.h"
#include "sand-paint.h"

/* How many pixels a counter's badges and outline may reach beyond its bounds. */
#define SAND_COUNTER_FRINGE 12

#define SAND_MOST_FACTORS 4
#define SAND_MOST_SIDE_MARKS 2
#define SAND_TAG_SIZE 16

/* From the bottom up. */
typedef enum
{
  SAND_FAMILY_REGION,
  SAND_FAMILY_FIXTURE, /* doors, exits and the like */
  SAND_FAMILY_BUILDING,
  SAND_FAMILY_TRAIN,
  SAND_FAMILY_BOAT,
  SAND_FAMILY_TROOPS,
  SAND_FAMILY_TOKEN,  /* leaders and markers, which are round */
  SAND_FAMILY_FIGURE, /* those that stand in a square */
} SandFamily;

typedef enum
{
  SAND_MATERIAL_MUD_BRICK,
  SAND_MATERIAL_TIMBER,
  SAND_MATERIAL_BRICK,
  SAND_MATERIAL_STONE,
} SandMaterial;

/* A side that is shown beside a region's holder. */
typedef struct
{
  int side; /* an index */
  SandColour colour;
  gunichar initial; /* 0 for no side at all */
} SandSideMark;

typedef struct
{
  SandPiece *piece;
  SandLook look;
  SandFamily family;
  SandBox box;       /* its footprint, or a passenger's seat on its carrier */
  SandBounds bounds; /* of its drawing, shadow included */
  int nesting;       /* 0 on the ground, 1 for a passenger, 2 for a leader with that passenger */
  int side;          /* an index, or -1 */
  SandColour colour;
  guint32 seed; /* for its cracks and rubble */
  int guns;
  int floors;
  SandMaterial material;
  SandLand land;           /* that a building stands on */
  SandBox home;            /* its footprint, before it made room for others in its square */
  guint rank, n_ranked;    /* its place among those, and how many they are */
  char tag[SAND_TAG_SIZE]; /* that tells it from others of its sort, or empty */
  const SandValue *area;   /* the corners of a region, borrowed from its piece */
  gboolean stacks;         /* troops or a token on a grid, which lie one upon another */
  int factors[SAND_MOST_FACTORS];
  guint n_factors;
  gunichar initial; /* of its side */
  SandSideMark allies[SAND_MOST_SIDE_MARKS], attackers[SAND_MOST_SIDE_MARKS];
  cairo_surface_t *picture; /* in place of its symbol, borrowed from the view; or NULL */
} SandCounter;

SandFamily sand_symbol_get_family (SandSymbol symbol);
gboolean sand_symbol_is_door (SandSymbol symbol);
gboolean sand_symbol_fills_zone (SandSymbol symbol);
/* Whether it is several figures in one square, and shows their number. */
gboolean sand_counter_is_crowd (const SandCounter *self);
/* The letter that marks a side's regions. */
gunichar sand_side_get_initial (SandSide *side);

/* Fills in everything, and borrows @piece. FALSE if @view gives it no place of its own on the table. */
gboolean sand_counter_init (SandCounter *self, SandView *view, SandPiece *piece);
/* Puts it in seat @seat of @n_seats on @carrier. */
void sand_counter_seat (SandCounter *self, const SandCounter *carrier, guint seat, guint n_seats);
/* Makes it the one at @rank of @n_ranked that are fanned out or stacked in one cell. */
void sand_counter_fan (SandCounter *self, guint rank, guint n_ranked);
/* A region's outline, which has no points for any other piece. Free them with g_free(). */
SandPath sand_counter_dup_outline (const SandCounter *self);
gboolean sand_counter_equal (const SandCounter *a, const SandCounter *b);
/* The share of its strength that it has lost, from 0 to 1. */
double sand_counter_get_damage (const SandCounter *self);

/* The pieces that @view knows @carrier to carry. */
GPtrArray *sand_counter_dup_passengers (SandView *view, SandPiece *carrier);

void sand_counter_draw (const SandCounter *self, const SandCanvas *canvas);
