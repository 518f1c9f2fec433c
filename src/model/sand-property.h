/* The description of one fact about a game. Its name is its key in scenarios, saved games, JSON and `set`,
 * so reading, saving, undo and the inspector all work from this one row. Tables end with an empty row.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-problems.h"
#include "sand-value.h"

typedef enum
{
  /* With neither of these, only the umpire sees it. */
  SAND_PUBLIC = 1 << 0,
  SAND_OWNER_SEES = 1 << 1,

  SAND_REQUIRED = 1 << 2,      /* must be given, and cannot be unset */
  SAND_INTERNAL = 1 << 3,      /* the rules' book-keeping: saved, but left out of inspectors */
  SAND_MINOR = 1 << 4,         /* seldom changed in play, so inspectors fold it away */
  SAND_PROSE = 1 << 5,         /* text that may run to paragraphs */
  SAND_CARRIER = 1 << 6,       /* names a piece that takes this one wherever it goes */
  SAND_EXTENT = 1 << 7,        /* a point that is a width and a depth */
  SAND_REFLOWED = 1 << 8,      /* prose whose lines are joined into paragraphs when it is shown */
  SAND_PLACE = 1 << 9,         /* the id of a building or of terrain, which is shown by name */
  SAND_CARRIES_OVER = 1 << 10, /* a survivor takes it into the next game */
  SAND_OR_SEAT = 1 << 11,      /* a side that may instead be a seat */
  SAND_FORMULA = 1 << 12,      /* text that is a formula; a record with this may be one, in its first field */
  SAND_OFFSET = 1 << 13,       /* a point that is measured from another, and so names no cell */
  SAND_SEAT_SEES = 1 << 14,    /* the seat that has the piece sees it, whoever else does */
  SAND_CONSPICUOUS = 1 << 15,  /* even a secret deed is seen to change it */
} SandPropertyFlags;

/* What a piece's property means outside its rules, so that the window, paper and imports need not know its
 * name. A kind has at most one of each. */
typedef enum
{
  SAND_ROLE_NONE,
  SAND_ROLE_FIGURES,      /* how many models stand for it */
  SAND_ROLE_FULL_FIGURES, /* how many it began with */
  SAND_ROLE_WEAPON,
  SAND_ROLE_OUTLINE, /* the corners of a region */

  /* The parts of a character's card. */
  SAND_ROLE_TRAITS,
  SAND_ROLE_STATEMENT,
  SAND_ROLE_HISTORY,
} SandRole;

/* The citation of one cell of a table of figures, within its column. */
typedef struct
{
  const char *row;
  const char *citation;
} SandCellCitation;

struct _SandProperty
{
  const char *name;
  const char *label; /* N_(), in header capitals */
  const char *blurb; /* N_(), one sentence; optional */
  SandValueType type;
  SandPropertyFlags flags;

  const char *initial;        /* the default, as it would be typed */
  double min, max;            /* of a number; a @max of 0 means a million */
  const SandChoice *choices;  /* of a choice */
  SandKinds kinds;            /* that a piece may be; NULL for any */
                              /* A side with these may instead be such a piece, acting for itself. */
  const SandProperty *item;   /* of a list; needs only its type and what goes with that */
  const SandProperty *fields; /* of a record */

  /* For a list of a piece's parts, such as a train's wagons: the property by which each part names its whole.
   * A scenario nests the parts here, their kind is @item's, and the list is derived. */
  const SandPieceKey *link;

  /* For a column of figures: its citation where that is not the table's, and those of any cells that differ
   * again, ending with an empty row. */
  const char *citation;
  const SandCellCitation *cells;

  /* Makes it derived: a pure function of stored properties and figures, never saved. Returns a new value. */
  SandValue *(*derive) (SandEntity *entity);
  /* Decides who sees it, in place of the flags. For a stored value, this and the next may read only the
   * entity's own values and whether the game is over, since a view looks again only when those change. */
  SandAudience (*audience) (SandEntity *entity);
  /* What a view gives all but the umpire, where the truth would betray a secret. A new value. */
  SandValue *(*disguise) (SandEntity *entity);
  /* The same row under another name, which takes its slot in a kind whose rules want this name. */
  const SandProperty *displaced;

  SandRole role;

  /* As @derive, for rows that are made from a file and so share one function. */
  SandValue *(*derive_row) (SandEntity *entity, const SandProperty *self);
};

/* Items for the commonest lists. */
extern const SandProperty sand_text_item;
extern const SandProperty sand_integer_item;
extern const SandProperty sand_point_item;
extern const SandProperty sand_piece_item;
extern const SandProperty sand_side_item;
extern const SandProperty sand_card_item;

/* Positions and distances lie within this many inches of zero, and other numbers have it as their default
 * limit. */
#define SAND_MAX_NUMBER 1e6

guint sand_properties_count (const SandProperty *table);

gboolean sand_property_is_derived (const SandProperty *self);
/* Whether it holds a count, a number or a distance. */
gboolean sand_property_is_number (const SandProperty *self);
gboolean sand_property_is_list_of_records (const SandProperty *self);
double sand_property_get_max (const SandProperty *self);

/* Reads a value, reporting every fault. Gives NULL for a null node too, so count the problems to tell.
 * With a @game, the pieces and sides that it names must be in it. (transfer full) */
SandValue *
sand_property_read (const SandProperty *self, SandNode *node, SandGame *game, SandProblems *problems);
/* The same, but gives all that is sound of a faulty value, with NULL for each other field or item, so that
 * the rest of it can be checked. */
SandValue *sand_property_read_sound_parts (const SandProperty *self, SandNode *node, SandProblems *problems);
/* The same for typed text. Empty text gives a NULL @value. */
gboolean sand_property_parse (const SandProperty *self,
                              const char *text,
                              SandGame *game,
                              SandValue **value,
                              GError **error);
/* The same for a box in the window, where a bare distance or position is in the user's unit. */
gboolean sand_property_parse_typed (const SandProperty *self,
                                    const char *text,
                                    SandGame *game,
                                    SandValue **value,
                                    GError **error);
/* Takes @value, and gives the nearest that the property allows, with numbers rounded to four places.
 * (transfer full) */
SandValue *sand_property_fit (const SandProperty *self, SandValue *value);
/* Whether its values can name pieces, and a call of @func with the id of each that @value names. */
gboolean sand_property_names_pieces (const SandProperty *self);
void
sand_property_foreach_piece (const SandProperty *self, const SandValue *value, GFunc func, gpointer data);
/* A new value, or NULL if there is no default. */
SandValue *sand_property_dup_initial (const SandProperty *self);
/* @value in the umpire's words: translated, with units, and with names from @game in place of ids. */
char *sand_property_display (const SandProperty *self, const SandValue *value, SandGame *game);

/* Rows for a table of properties: a public switch that starts off, and a public count that starts at zero. */
#define SAND_SWITCH(name, label, blurb, extra)                                                               \
  {                                                                                                          \
    name, label, blurb, SAND_VALUE_BOOLEAN, .flags = SAND_PUBLIC | (extra), .initial = "false"               \
  }
#define SAND_COUNT(name, label, blurb, extra)                                                                \
  {                                                                                                          \
    name, label, blurb, SAND_VALUE_INTEGER, .flags = SAND_PUBLIC | (extra), .initial = "0"                   \
  }
