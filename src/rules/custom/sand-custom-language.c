/* The language of a rule set. Reading, its errors and the editor's completion all come from these tables.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-grid.h"

#define ID                                                                                                   \
  {                                                                                                          \
    "id", N_ ("Id"), N_ ("The word by which the rest of the file refers to it."), SAND_VALUE_ID,             \
      .flags = SAND_REQUIRED                                                                                 \
  }
#define NAME                                                                                                 \
  {                                                                                                          \
    "name", N_ ("Name"), N_ ("What the window calls it; made from the id if left out."),                     \
      .type = SAND_VALUE_TEXT                                                                                \
  }
#define TEXT                                                                                                 \
  {                                                                                                          \
    "text", N_ ("Text"), N_ ("Words for the umpire to read."), SAND_VALUE_TEXT, .flags = SAND_PROSE          \
  }
#define SEEN_BY                                                                                              \
  {                                                                                                          \
    "seen-by", N_ ("Seen By"), N_ ("Who may see it, besides the umpire."), SAND_VALUE_CHOICE,                \
      .initial = "everyone", .choices = secrecies                                                            \
  }
#define NEWS                                                                                                 \
  {                                                                                                          \
    "news", N_ ("News"),                                                                                     \
      N_ ("How much it matters. From an arrival up, it has a banner and is in the report’s story."),         \
      SAND_VALUE_CHOICE, .initial = "routine", .choices = sand_weights                                       \
  }
#define EFFECTS(name, label, blurb)                                                                          \
  {                                                                                                          \
    name, label, blurb, SAND_VALUE_LIST, .item = &effect_item                                                \
  }
#define RECORDS(item_name, table)                                                                            \
  static const SandProperty item_name = { .type = SAND_VALUE_RECORD, .fields = (table) }

const SandChoice custom_owners[] = { { "piece", NULL },
                                     { "target", NULL },
                                     { "side", NULL },
                                     { "game", NULL },
                                     {} };
const SandChoice custom_situations[] = { { "soft-cover", NULL },
                                         { "hard-cover", NULL },
                                         { "cover", NULL },
                                         { "long-range", NULL },
                                         {} };
const char *const custom_sections[CUSTOM_N_SORTS] = { "tests", "tables", "decks" };

static const SandChoice types[] = {
  { "number", N_ ("Whole number") },
  { "distance", N_ ("Distance") },
  { "track", N_ ("Damage track") },
  { "choice", N_ ("Choice") },
  { "flag", N_ ("Flag") },
  { "text", N_ ("Text") },
  {},
};
static const SandChoice secrecies[] = {
  { "everyone", N_ ("Everyone") },
  { "owner", N_ ("Its own side") },
  { "umpire", N_ ("The umpire alone") },
  {},
};
static const SandChoice sequences[] = {
  { "phases", N_ ("Phases") },
  { "cards", N_ ("Playing cards") },
  { "chits", N_ ("Chits from a bag") },
  {},
};
static const SandChoice targets[] = {
  { "enemy", N_ ("An enemy") },
  { "friend", N_ ("A friend") },
  { "any", N_ ("Any piece") },
  {},
};

/* In the order of SandSymbol. */
static const SandChoice symbols[] = {
  { "marker", N_ ("Marker") },       { "infantry", N_ ("Infantry") },
  { "warband", N_ ("Warband") },     { "cavalry", N_ ("Cavalry") },
  { "artillery", N_ ("Artillery") }, { "machine-gun", N_ ("Machine gun") },
  { "transport", N_ ("Transport") }, { "elephants", N_ ("Elephants") },
  { "leader", N_ ("Leader") },       {},
};

static const SandProperty id_item = { .type = SAND_VALUE_ID };

static const SandProperty value_fields[] = {
  ID,
  NAME,
  TEXT,
  { "type", N_ ("Type"), N_ ("A piece is out of the game when its first track is used up."),
    SAND_VALUE_CHOICE, .initial = "number", .choices = types },
  { "of", N_ ("Belongs To"), N_ ("The kinds that have it, or “side” or “game”; every kind if left out."),
    SAND_VALUE_LIST, .item = &id_item },
  { "default", N_ ("Default"), N_ ("What it starts as; for a track, the number of boxes."),
    .type = SAND_VALUE_TEXT },
  { "choices", N_ ("Choices"), N_ ("The words that a choice can be."), SAND_VALUE_LIST, .item = &id_item },
  { "min", N_ ("Least"), N_ ("The least that a number can be."), SAND_VALUE_INTEGER, .initial = "0",
    .min = -SAND_MAX_NUMBER },
  { "max", N_ ("Most"), N_ ("The most that a number can be."), SAND_VALUE_INTEGER, .min = 1 },
  SEEN_BY,
  { "lasts-a-turn", N_ ("Lasts a Turn"), N_ ("It goes back to its default when the turn ends."),
    .type = SAND_VALUE_BOOLEAN },
  { "carries-over", N_ ("Carries Over"),
    N_ ("A survivor takes it into the next game, as it does its tracks."), .type = SAND_VALUE_BOOLEAN },
  {},
};
RECORDS (value_item, value_fields);

static const SandProperty kind_fields[] = {
  ID,
  NAME,
  { "symbol", N_ ("Symbol"), N_ ("How the map draws it, and so the room that it needs in a train or a boat."),
    SAND_VALUE_CHOICE, .initial = "infantry", .choices = symbols },
  { "size", N_ ("Size"), N_ ("Its frontage and depth, in inches."), SAND_VALUE_POINT, .flags = SAND_EXTENT,
    .initial = "4, 1.6" },
  { "move", N_ ("Move"), N_ ("How far it goes: inches, or dice such as 2d6. Left out, it does not move."),
    .type = SAND_VALUE_TEXT },
  { "defaults", N_ ("Defaults"), N_ ("Its own defaults for any of the values, such as {strength: 4}."),
    .type = SAND_VALUE_TREE },
  {},
};
RECORDS (kind_item, kind_fields);

static const SandProperty phase_fields[] = {
  ID,
  NAME,
  TEXT,
  { "allows", N_ ("Allows"), N_ ("The tests, tables and decks that belong to this phase, and “move”."),
    SAND_VALUE_LIST, .item = &id_item },
  {},
};
RECORDS (phase_item, phase_fields);

static const SandProperty chit_fields[] = {
  ID,
  NAME,
  { "side", N_ ("Side"), N_ ("The side that it activates. A chit with none ends the turn."),
    .type = SAND_VALUE_ID },
  { "group", N_ ("Group"), N_ ("The only group that it activates."), .type = SAND_VALUE_TEXT },
  { "pieces", N_ ("Pieces"), N_ ("How many pieces may act; all if left out."), SAND_VALUE_INTEGER, .min = 1 },
  { "copies", N_ ("Copies"), N_ ("How many of it there are."), SAND_VALUE_INTEGER, .initial = "1", .min = 1,
    .max = 100 },
  {},
};
RECORDS (chit_item, chit_fields);

static const SandProperty sequence_fields[] = {
  { "by", N_ ("Driven By"), N_ ("What decides who acts next."), SAND_VALUE_CHOICE, .initial = "phases",
    .choices = sequences },
  { "turns", N_ ("Turns"), N_ ("How many turns a game lasts, unless its “last-turn” says otherwise."),
    SAND_VALUE_INTEGER, .min = 1 },
  { "phases", N_ ("Phases"), N_ ("What each side does in its turn, in order."), SAND_VALUE_LIST,
    .item = &phase_item },
  { "together", N_ ("Together"), N_ ("All sides play each phase at once."), .type = SAND_VALUE_BOOLEAN },
  { "chits", N_ ("Chits"), N_ ("What is in the bag."), SAND_VALUE_LIST, .item = &chit_item },
  {},
};

static const SandProperty effect_fields[] = {
  { "change", N_ ("Change"), N_ ("A value, such as target.strength, piece.shaken, side.morale or game.rain."),
    .type = SAND_VALUE_TEXT },
  { "push", N_ ("Push"), N_ ("Who falls back: “piece” or “target”."), .type = SAND_VALUE_TEXT },
  { "destroy", N_ ("Destroy"), N_ ("Who is put out of the game: “piece” or “target”."),
    .type = SAND_VALUE_TEXT },
  { "by", N_ ("By"), N_ ("How much to add or how far to push: a number, or a value."),
    .type = SAND_VALUE_TEXT },
  { "to", N_ ("To"), N_ ("What to set the value to."), .type = SAND_VALUE_TEXT },
  {},
};
RECORDS (effect_item, effect_fields);

static const SandProperty modifier_fields[] = {
  ID,
  NAME,
  { "add", N_ ("Add"), N_ ("What it adds to each die of a test, or to a table’s total. More is better."),
    SAND_VALUE_INTEGER, .min = -1000, .max = 1000 },
  { "dice", N_ ("Dice"), N_ ("The dice that it adds or takes away."), SAND_VALUE_INTEGER, .min = -100,
    .max = 100 },
  { "when", N_ ("When"),
    N_ (
      "Ticks it in advance: a value such as target.shaken or piece.quality=raw, or cover, soft-cover, hard-cover or long-range."),
    .type = SAND_VALUE_TEXT },
  {},
};
RECORDS (modifier_item, modifier_fields);

static const SandProperty result_fields[] = {
  ID,
  NAME,
  TEXT,
  { "from", N_ ("From"),
    N_ ("The lowest total that gives it, if you want gaps and overlaps to be pointed out."),
    SAND_VALUE_INTEGER, .min = -SAND_MAX_NUMBER },
  { "up-to", N_ ("Up To"),
    N_ ("The highest total, or number of successes, that gives it. The last result takes the rest."),
    SAND_VALUE_INTEGER, .min = -SAND_MAX_NUMBER },
  NEWS,
  EFFECTS ("do", N_ ("Effects"), N_ ("What it does.")),
  {},
};
RECORDS (result_item, result_fields);

static const SandProperty card_fields[] = {
  ID,
  NAME,
  TEXT,
  { "copies", N_ ("Copies"), N_ ("How many of it there are."), SAND_VALUE_INTEGER, .initial = "1", .min = 1,
    .max = 100 },
  NEWS,
  EFFECTS ("do", N_ ("Effects"), N_ ("What it does.")),
  {},
};
RECORDS (card_item, card_fields);

/* clang-format off */
#define PROCEDURE ID, NAME, TEXT, SEEN_BY, \
  { "by", N_ ("Done By"), N_ ("The kinds that can do it. Left out, any can take a test, and a table or a deck needs no piece."), \
    SAND_VALUE_LIST, .item = &id_item }, \
  { "target", N_ ("Target"), N_ ("What it is aimed at, if anything."), SAND_VALUE_CHOICE, .choices = targets }, \
  { "range", N_ ("Range"), N_ ("How far off the target may be: inches, or a value."), .type = SAND_VALUE_TEXT }, \
  { "only-if", N_ ("Only If"), N_ ("A value that must be set, such as piece.shaken."), .type = SAND_VALUE_TEXT }, \
  { "unless", N_ ("Unless"), N_ ("A value that must not be set."), .type = SAND_VALUE_TEXT }, \
  { "free", N_ ("Free"), N_ ("It can be done out of turn, and does not use the piece’s go."), .type = SAND_VALUE_BOOLEAN }, \
  { "key", N_ ("Key"), N_ ("The letter that starts it in the window."), .type = SAND_VALUE_TEXT }
#define MODIFIERS \
  { "modifiers", N_ ("Modifiers"), N_ ("The named modifiers that the umpire can tick."), SAND_VALUE_LIST, .item = &modifier_item }
/* clang-format on */

static const SandProperty test_fields[] = {
  PROCEDURE,
  { "dice", N_ ("Dice"), N_ ("How many to roll: a number, or a value."), SAND_VALUE_TEXT, .initial = "1" },
  { "sides", N_ ("Sides"), N_ ("The sides of each die."), SAND_VALUE_INTEGER, .initial = "6", .min = 2,
    .max = SAND_MAX_SIDES_OF_DIE },
  { "need", N_ ("Need"), N_ ("What each die must reach: a number, or a value."), SAND_VALUE_TEXT,
    .flags = SAND_REQUIRED },
  { "under", N_ ("Under"), N_ ("A die succeeds on that number or less."), .type = SAND_VALUE_BOOLEAN },
  MODIFIERS,
  EFFECTS ("each-success", N_ ("Each Success"), N_ ("What each success does.")),
  { "breaches", N_ ("Breaches"),
    N_ ("The damage that each success does, if aimed at a building, a boat or a train."), SAND_VALUE_INTEGER,
    .min = 1, .max = 100 },
  { "results", N_ ("Results"), N_ ("What follows from the number of successes."), SAND_VALUE_LIST,
    .item = &result_item },
  {},
};
RECORDS (test_item, test_fields);

static const SandProperty table_fields[] = {
  PROCEDURE,
  { "roll", N_ ("Roll"), N_ ("The dice to add up, such as 2d6."), SAND_VALUE_TEXT, .flags = SAND_REQUIRED },
  MODIFIERS,
  { "results", N_ ("Results"), N_ ("What follows from the total, lowest first."), SAND_VALUE_LIST,
    .flags = SAND_REQUIRED, .item = &result_item },
  {},
};
RECORDS (table_item, table_fields);

static const SandProperty deck_fields[] = {
  PROCEDURE,
  { "cards", N_ ("Cards"), N_ ("What is in the deck. It is shuffled again when it runs out."),
    SAND_VALUE_LIST, .flags = SAND_REQUIRED, .item = &card_item },
  {},
};
RECORDS (deck_item, deck_fields);

static const SandProperty rule_set_fields[] = {
  { "title", N_ ("Title"), N_ ("The name of the rules."), .type = SAND_VALUE_TEXT },
  { "author", N_ ("Author"), N_ ("Who wrote the rules."), .type = SAND_VALUE_TEXT },
  { "values", N_ ("Values"),
    N_ ("The numbers, tracks, choices and flags that pieces, sides and the game have."), SAND_VALUE_LIST,
    .item = &value_item },
  { "kinds", N_ ("Kinds"), N_ ("The kinds of piece, besides trains, boats and buildings."), SAND_VALUE_LIST,
    .flags = SAND_REQUIRED, .item = &kind_item },
  { "terrain", N_ ("Terrain"), N_ ("The sorts of ground on a map of hexes or squares."), SAND_VALUE_LIST,
    .item = &sand_ground_item },
  { "grid", N_ ("Grid"), N_ ("Zones of control, stacks and counters on such a map."), SAND_VALUE_RECORD,
    .fields = custom_grid_fields },
  { "sequence", N_ ("Sequence"), N_ ("Who acts when. Left out, the sides take turns."), SAND_VALUE_RECORD,
    .fields = sequence_fields },
  { "tests", N_ ("Tests"), N_ ("Rolls in which each die succeeds or fails."), SAND_VALUE_LIST,
    .item = &test_item },
  { "tables", N_ ("Tables"), N_ ("Rolls whose total is looked up."), SAND_VALUE_LIST, .item = &table_item },
  { "decks", N_ ("Decks"), N_ ("Decks of your own cards."), SAND_VALUE_LIST, .item = &deck_item },
  {},
};

const SandProperty sand_rule_set_property = {
  "rule-set",
  N_ ("Rule Set"),
  N_ ("The club’s own rules, or the name of the file that holds them."),
  SAND_VALUE_RECORD,
  .flags = SAND_PUBLIC | SAND_INTERNAL,
  .fields = rule_set_fields
};
