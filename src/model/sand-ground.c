/* The sorts of ground that a grid is made of.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-ground.h"

#include "sand-model.h"

const SandChoice sand_covers[] = {
  { "none", N_ ("No cover") },
  { "soft", N_ ("Soft cover") },
  { "hard", N_ ("Hard cover") },
  { 0 },
};

static const SandChoice sceneries[] = {
  [SAND_SCENERY_CLEAR] = { "clear", N_ ("Clear") },
  [SAND_SCENERY_FIELD] = { "field", N_ ("Field") },
  [SAND_SCENERY_SAND] = { "sand", N_ ("Sand") },
  [SAND_SCENERY_ROUGH] = { "rough", N_ ("Rough Ground") },
  [SAND_SCENERY_SCRUB] = { "scrub", N_ ("Scrub") },
  [SAND_SCENERY_MARSH] = { "marsh", N_ ("Marsh") },
  [SAND_SCENERY_HILL] = { "hill", N_ ("Hill") },
  [SAND_SCENERY_MOUNTAIN] = { "mountain", N_ ("Mountain") },
  [SAND_SCENERY_WOOD] = { "wood", N_ ("Wood") },
  [SAND_SCENERY_ORCHARD] = { "orchard", N_ ("Orchard") },
  [SAND_SCENERY_TOWN] = { "town", N_ ("Town") },
  [SAND_SCENERY_FORT] = { "fort", N_ ("Fort") },
  [SAND_SCENERY_WATER] = { "water", N_ ("Water") },
  [SAND_SCENERY_RIVER] = { "river", N_ ("River") },
  [SAND_SCENERY_FORD] = { "ford", N_ ("Ford") },
  [SAND_SCENERY_BRIDGE] = { "bridge", N_ ("Bridge") },
  [SAND_SCENERY_ROAD] = { "road", N_ ("Road") },
  [SAND_SCENERY_RAILWAY] = { "railway", N_ ("Railway") },
  { 0 },
};

/* The other words in an id that suggest each. */
static const char *const synonyms[SAND_SCENERY_NONE] = {
  [SAND_SCENERY_CLEAR] = "open plain plains grass meadow steppe",
  [SAND_SCENERY_FIELD] = "fields farm farmland crops wheat corn",
  [SAND_SCENERY_SAND] = "desert beach dunes",
  [SAND_SCENERY_ROUGH] = "broken rocks rocky rubble craters",
  [SAND_SCENERY_SCRUB] = "brush heath hedge hedges hedgerow hedgerows bocage",
  [SAND_SCENERY_MARSH] = "swamp bog fen mud",
  [SAND_SCENERY_HILL] = "hills ridge slope heights",
  [SAND_SCENERY_MOUNTAIN] = "mountains peak cliff crags",
  [SAND_SCENERY_WOOD] = "woods forest jungle copse trees",
  [SAND_SCENERY_ORCHARD] = "orchards grove vineyard",
  [SAND_SCENERY_TOWN] = "village city hamlet buildings houses",
  [SAND_SCENERY_FORT] = "fortress redoubt castle bunker works entrenchment",
  [SAND_SCENERY_WATER] = "lake sea ocean pond",
  [SAND_SCENERY_RIVER] = "stream brook canal creek",
  [SAND_SCENERY_ROAD] = "track trail highway path",
  [SAND_SCENERY_RAILWAY] = "rail railroad",
};

static const SandProperty kind_item = { .type = SAND_VALUE_ID };

static const SandProperty ground_fields[] = {
  { "id", N_ ("Id"), N_ ("The word for it in formulas."), .type = SAND_VALUE_ID, .flags = SAND_REQUIRED },
  { "name", N_ ("Name"), N_ ("What the umpire reads."), .type = SAND_VALUE_TEXT },
  { "letter", N_ ("Letter"), N_ ("The character that stands for it in a map’s hexes or squares."),
    .type = SAND_VALUE_TEXT },
  { "cost", N_ ("Cost"), N_ ("How much of a move it takes to enter."), .type = SAND_VALUE_NUMBER,
    .initial = "1", .min = 0.1, .max = 100 },
  { "costs", N_ ("Costs by Kind"), N_ ("In place of that for some kinds of piece, such as {tank: 3}."),
    .type = SAND_VALUE_TREE },
  { "closed-to", N_ ("Closed To"), N_ ("The kinds of piece that may not enter it."), .type = SAND_VALUE_LIST,
    .item = &kind_item },
  { "ends-move", N_ ("Ends a Move"), N_ ("A piece that enters it must stop."), .type = SAND_VALUE_BOOLEAN,
    .initial = "false" },
  { "blocks-sight", N_ ("Blocks Sight"), N_ ("Pieces see into it and out of it, but not across it."),
    .type = SAND_VALUE_BOOLEAN, .initial = "false" },
  { "impassable", N_ ("Impassable"), N_ ("Nothing may enter it."), .type = SAND_VALUE_BOOLEAN,
    .initial = "false" },
  { "cover", N_ ("Cover"), N_ ("What it gives to a piece in it."), .type = SAND_VALUE_CHOICE,
    .initial = "none", .choices = sand_covers },
  { "height", N_ ("Height"), N_ ("In levels, for “uphill”. Left out, a hill has 1 and a mountain 2."),
    .type = SAND_VALUE_INTEGER, .min = -10, .max = 10 },
  { "looks", N_ ("Looks Like"), N_ ("How it is drawn. Left out, that follows from its id."),
    .type = SAND_VALUE_CHOICE, .choices = sceneries },
  { "colour", N_ ("Colour"), N_ ("In place of the usual one for its looks."), .type = SAND_VALUE_COLOUR },
  { 0 },
};

const SandProperty sand_ground_item = { .type = SAND_VALUE_RECORD, .fields = ground_fields };

#define VOID_GROUND                                                                                          \
  {                                                                                                          \
    "void", N_ ("Nothing"), ' ', SAND_SCENERY_NONE, 1, TRUE, TRUE, .type = SAND_GROUND_VOID                  \
  }

static const SandGround usual_squares[] = {
  { "open", N_ ("Open Ground"), '.', SAND_SCENERY_CLEAR, 1, .type = SAND_GROUND_OPEN },
  { "road", N_ ("Road"), '=', SAND_SCENERY_ROAD, 1, .type = SAND_GROUND_ROAD },
  { "floor", N_ ("Floor"), '_', SAND_SCENERY_SAND, 1, .type = SAND_GROUND_FLOOR },
  { "clutter", N_ ("Clutter"), ',', SAND_SCENERY_ROUGH, 1, .cover = SAND_COVER_SOFT,
    .type = SAND_GROUND_CLUTTER },
  { "doorway", N_ ("Doorway"), '+', SAND_SCENERY_SAND, 1, .cover = SAND_COVER_SOFT,
    .type = SAND_GROUND_DOORWAY },
  { "water", N_ ("Water"), '~', SAND_SCENERY_WATER, 1, FALSE, TRUE, .type = SAND_GROUND_WATER },
  { "solid", N_ ("Solid"), '#', SAND_SCENERY_TOWN, 1, TRUE, TRUE, .type = SAND_GROUND_SOLID },
  { "rampart", N_ ("Rampart"), 'W', SAND_SCENERY_FORT, 1, TRUE, TRUE, .type = SAND_GROUND_RAMPART },
  VOID_GROUND,
};

static const SandGround usual_hexes[] = {
  { "clear", N_ ("Clear"), '.', SAND_SCENERY_CLEAR, .cost = 1 },
  { "field", N_ ("Field"), 'f', SAND_SCENERY_FIELD, .cost = 1 },
  { "rough", N_ ("Rough Ground"), ',', SAND_SCENERY_ROUGH, 2, .cover = SAND_COVER_SOFT },
  { "marsh", N_ ("Marsh"), 'm', SAND_SCENERY_MARSH, .cost = 3 },
  { "hill", N_ ("Hill"), 'h', SAND_SCENERY_HILL, .cost = 2, .blocks_sight = TRUE },
  { "wood", N_ ("Wood"), 'w', SAND_SCENERY_WOOD, 2, TRUE, .cover = SAND_COVER_SOFT },
  { "town", N_ ("Town"), 'T', SAND_SCENERY_TOWN, 1, TRUE, .cover = SAND_COVER_HARD },
  { "road", N_ ("Road"), '=', SAND_SCENERY_ROAD, .cost = 1 },
  { "bridge", N_ ("Bridge"), 'b', SAND_SCENERY_BRIDGE, .cost = 1 },
  { "river", N_ ("River"), 'r', SAND_SCENERY_RIVER, 1, FALSE, TRUE, .type = SAND_GROUND_WATER },
  { "water", N_ ("Water"), '~', SAND_SCENERY_WATER, 1, FALSE, TRUE, .type = SAND_GROUND_WATER },
  VOID_GROUND,
};

/* The last word counts most, so that "wooded-hill" is a hill and "river-bridge" a bridge. */
static SandScenery
guess_scenery (const char *id)
{
  g_auto (GStrv) words = g_strsplit (id, "-", -1);

  for (guint i = g_strv_length (words); i-- > 0;)
    for (SandScenery scenery = 0; scenery < SAND_SCENERY_NONE; scenery++)
      if (g_str_equal (words[i], sceneries[scenery].name)
          || (synonyms[scenery] != NULL && sand_words_include (synonyms[scenery], words[i])))
        return scenery;

  return SAND_SCENERY_NONE;
}

static SandGround
read_ground (const SandValue *record)
{
  const char *letter = sand_value_get_text (sand_value_get_field (record, FIELD_LETTER));
  g_autofree char *id = sand_word_normalize (sand_value_get_text (sand_value_get_field (record, FIELD_ID)));
  int looks = sand_value_get_choice (sand_value_get_field (record, FIELD_LOOKS));
  SandGround ground = {
    .id = g_intern_string (id),
    .name = sand_value_get_text (sand_value_get_field (record, FIELD_NAME)),
    .cost = sand_value_get_number (sand_value_get_field (record, FIELD_COST)),
    .blocks_sight = sand_value_get_boolean (sand_value_get_field (record, FIELD_BLOCKS_SIGHT)),
    .impassable = sand_value_get_boolean (sand_value_get_field (record, FIELD_IMPASSABLE)),
    .cover = sand_value_get_choice (sand_value_get_field (record, FIELD_COVER)),
    .colour = sand_value_get_text (sand_value_get_field (record, FIELD_COLOUR)),
    .has_looks = looks >= 0,
    .closed_to = sand_value_get_field (record, FIELD_CLOSED_TO),
    .costs = sand_value_get_field (record, FIELD_COSTS),
    .ends_move = sand_value_get_boolean (sand_value_get_field (record, FIELD_ENDS_MOVE)),
  };

  if (letter != NULL && g_ascii_isgraph (letter[0]) && letter[1] == '\0')
    ground.letter = letter[0];

  ground.scenery = looks >= 0 ? (SandScenery) looks : guess_scenery (ground.id);
  if (ground.scenery == SAND_SCENERY_NONE)
    ground.scenery = ground.impassable ? (ground.blocks_sight ? SAND_SCENERY_MOUNTAIN : SAND_SCENERY_WATER)
                     : ground.blocks_sight ? SAND_SCENERY_WOOD
                     : ground.cost > 1     ? SAND_SCENERY_ROUGH
                                           : SAND_SCENERY_CLEAR;
  if (ground.name == NULL)
    {
      g_autofree char *title = sand_word_to_title (id);

      ground.name = g_intern_string (title);
    }
  if (ground.impassable)
    ground.type = ground.blocks_sight ? SAND_GROUND_SOLID : SAND_GROUND_WATER;
  return ground;
}

SandLegend
sand_legend_read (const SandValue *terrain)
{
  guint count = MIN (sand_value_get_length (terrain), SAND_MAX_GROUNDS);
  SandGround *grounds = g_new (SandGround, count + 1);

  for (guint i = 0; i < count; i++)
    grounds[i] = read_ground (sand_value_get_item (terrain, i));
  grounds[count] = (SandGround) VOID_GROUND;
  return (SandLegend){ grounds, count + 1 };
}

SandLegend
sand_legend_get_usual (gboolean hexes)
{
  return hexes ? (SandLegend){ usual_hexes, G_N_ELEMENTS (usual_hexes) }
               : (SandLegend){ usual_squares, G_N_ELEMENTS (usual_squares) };
}

char *
sand_legend_dup_letters (const SandLegend *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  GString *letters = g_string_new (NULL);

  for (guint i = 0; i < self->n_grounds; i++)
    if (self->grounds[i].letter != '\0')
      g_string_append_c (letters, self->grounds[i].letter);
  return g_string_free (letters, FALSE);
}
