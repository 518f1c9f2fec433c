/* The model's types, declared ahead so that its headers can refer to each other.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <gio/gio.h>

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

/* Who may see something: one bit for each side, in the scenario's order. The umpire sees all. */
typedef guint32 SandAudience;

#define SAND_EVERYONE ((SandAudience) G_MAXUINT32)
#define SAND_UMPIRE_ONLY ((SandAudience) 0)

#define SAND_MAX_SIDES 32
#define SAND_MAX_PIECES 50000
#define SAND_MAX_DICE 1000
#define SAND_MAX_GRID 500
#define SAND_MAX_TABLE 5000 /* inches each way */

#define SAND_ERROR (sand_error_quark ())

typedef enum
{
  SAND_ERROR_INVALID,     /* bad input; the message names the cause */
  SAND_ERROR_OBJECTION,   /* against the rules, but the umpire may allow it */
  SAND_ERROR_LIMIT,       /* past a stated limit */
  SAND_ERROR_TOO_NEW,     /* written by a later version */
  SAND_ERROR_NO_RULE_SET, /* the file that holds a scenario's rules cannot be read */
} SandError;

GQuark sand_error_quark (void);

/* One word of a fixed vocabulary. Tables of these end with an empty row, and an enum usually indexes them. */
typedef struct
{
  const char *name;  /* as written in files */
  const char *label; /* marked with N_() */
} SandChoice;
