/* The model's types, declared ahead so that its headers can refer to each other.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-error.h"
#include "sand-words.h"

typedef struct _SandBoard SandBoard;
typedef struct _SandEntity SandEntity;
typedef struct _SandGame SandGame;
typedef struct _SandKind SandKind;
typedef struct _SandPiece SandPiece;
typedef struct _SandProperty SandProperty;
typedef struct _SandSchema SandSchema;
typedef struct _SandSide SandSide;
typedef struct _SandStep SandStep;
typedef struct _SandView SandView;

/* A parameter of such a union takes any of its members, and nothing else, with no cast. */
#define SAND_TRANSPARENT __attribute__ ((transparent_union))

/* A parameter that takes a piece, a side, a game or any other entity. */
typedef union SAND_TRANSPARENT
{
  SandEntity *base;
  SandPiece *piece;
  SandSide *side;
  SandGame *game;
} SandAnyEntity;

/* Who may see something: one bit for each side, in the scenario's order. The umpire sees all. */
typedef guint32 SandAudience;

#define SAND_EVERYONE ((SandAudience) G_MAXUINT32)
#define SAND_UMPIRE_ONLY ((SandAudience) 0)

#define SAND_MAX_SIDES 32
#define SAND_MAX_PIECES 50000
#define SAND_MAX_DICE 1000
#define SAND_MAX_GRID 500
#define SAND_MAX_TABLE 5000 /* inches each way */
