/* The language of a rule set. Reading, its errors and the editor's completion all come from these tables.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-language.h"

#include "sand-custom-grid.h"

const SandChoice custom_owners[] = { { "piece", NULL }, { "target", NULL },
                                     { "each", NULL },  { "pieces", NULL },
                                     { "side", NULL },  { "target.side", NULL },
                                     { "game", NULL },  {} };
const char *const custom_sections[CUSTOM_N_SORTS] = { "tests", "tables", "decks", "actions" };

static const SandChoice types[] = {
  { "number", N_ ("Whole number") },
  { "distance", N_ ("Distance") },
  { "track", N_ ("Damage track") },
  { "choice", N_ ("Choice") },
  { "flag", N_ ("Flag") },
  { "text", N_ ("Text") },
  {},
};
const SandChoice custom_secrecies[] = {
  { "everyone", N_ ("Everyone") },
  { "owner", N_ ("Its own side") },
  { "umpire", N_ ("The umpire alone") },
  {},
};
static const SandChoice endings[] = {
  { "goes", N_ ("The piece’s goes") },
  { "phase", N_ ("The phase") },
  { "turn", N_ ("The turn") },
  { "game", N_ ("The game") },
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
  { "marker", N_ ("Marker") },
  { "infantry", N_ ("Infantry") },
  { "warband", N_ ("Warband") },
  { "cavalry", N_ ("Cavalry") },
  { "artillery", N_ ("Artillery") },
  { "machine-gun", N_ ("Machine gun") },
  { "transport", N_ ("Transport") },
  { "elephants", N_ ("Elephants") },
  { "spears", N_ ("Spears") },
  { "swords", N_ ("Swords") },
  { "bows", N_ ("Bows") },
  { "tank", N_ ("Tank") },
  { "pikes", N_ ("Pikes") },
  { "skirmishers", N_ ("Skirmishers") },
  { "chariots", N_ ("Chariots") },
  { "catapult", N_ ("Catapult") },
  { "armoured-car", N_ ("Armoured car") },
  { "half-track", N_ ("Half-track") },
  { "lorry", N_ ("Lorry") },
  { "anti-tank", N_ ("Anti-tank gun") },
  { "anti-aircraft", N_ ("Anti-aircraft gun") },
  { "mortar", N_ ("Mortar") },
  { "aircraft", N_ ("Aircraft") },
  { "engineers", N_ ("Engineers") },
  { "headquarters", N_ ("Headquarters") },
  { "leader", N_ ("Leader") },
  {},
};

const SandProperty custom_id_item = { .type = SAND_VALUE_ID };

/* A saved game holds the rule set with every default filled in, so a key whose absence matters has none. */
static const SandProperty value_fields[] = {
  ID,
  NAME,
  TEXT,
  { "type", N_ ("Type"),
    N_ (
      "Left out, a number, or whatever its “is” gives. A piece is out of the game when its first track is used up."),
    SAND_VALUE_CHOICE, .choices = types },
  { "of", N_ ("Belongs To"), N_ ("The kinds that have it, or “side” or “game”; every kind if left out."),
    SAND_VALUE_LIST, .item = &custom_id_item },
  { "default", N_ ("Default"), N_ ("What it starts as; for a track, the number of boxes."),
    .type = SAND_VALUE_TEXT },
  FORMULA ("is", N_ ("Formula"), N_ ("A formula that it always follows, such as men <= full-men / 2.")),
  { "choices", N_ ("Choices"), N_ ("The words that a choice can be."), SAND_VALUE_LIST,
    .item = &custom_id_item },
  { "min", N_ ("Least"), N_ ("The least that a number can be; 0 if left out, unless it has “is”."),
    SAND_VALUE_INTEGER, .min = -SAND_MAX_NUMBER },
  { "max", N_ ("Most"), N_ ("The most that a number can be."), SAND_VALUE_INTEGER, .min = 1 },
  SEEN_BY,
  { "lasts-a-turn", N_ ("Lasts a Turn"), N_ ("It goes back to its default when the turn ends."),
    .type = SAND_VALUE_BOOLEAN },
  { "marker", N_ ("Marker"),
    N_ ("The number is kept in sight: beside its piece, or for a side or the game, in the sequencer."),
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
  FORMULA ("move",
           N_ ("Move"),
           N_ ("How far it goes: a formula, or dice such as 2d6. Left out, it does not move.")),
  { "defaults", N_ ("Defaults"), N_ ("Its own defaults for any of the values, such as {strength: 4}."),
    .type = SAND_VALUE_TREE },
  {},
};
RECORDS (kind_item, kind_fields);

static const SandProperty effect_fields[] = {
  { "change", N_ ("Change"), N_ ("A value, such as target.strength, piece.shaken, side.morale or game.rain."),
    .type = SAND_VALUE_TEXT },
  { "push", N_ ("Push"), N_ ("Who falls back: “piece”, “target”, “pieces” or “each”."),
    .type = SAND_VALUE_TEXT },
  { "destroy", N_ ("Destroy"), N_ ("Who is put out of the game: “piece”, “target”, “pieces” or “each”."),
    .type = SAND_VALUE_TEXT },
  { "grant", N_ ("Grant"), N_ ("Who is given goes: “piece”, “target”, “pieces” or “each”."),
    .type = SAND_VALUE_TEXT },
  { "end", N_ ("End"), N_ ("What is cut short: the piece’s goes, the phase, the turn or the game."),
    SAND_VALUE_CHOICE, .choices = endings },
  { "deal", N_ ("Deal"), N_ ("The hand into which the side draws."), .type = SAND_VALUE_ID },
  { "deliver", N_ ("Deliver"), N_ ("A value that is set after some turns, such as target.orders."),
    .type = SAND_VALUE_TEXT },
  { "schedule", N_ ("Schedule"), N_ ("An action that is run after some turns."), .type = SAND_VALUE_ID },
  { "reveal", N_ ("Reveal"), N_ ("Who comes out of hiding: “piece”, “target”, “pieces” or “each”."),
    .type = SAND_VALUE_TEXT },
  { "hide", N_ ("Hide"), N_ ("Who is hidden from the other sides: “piece”, “target”, “pieces” or “each”."),
    .type = SAND_VALUE_TEXT },
  FORMULA ("goes", N_ ("Goes"), N_ ("How many goes are granted; one if left out.")),
  { "for", N_ ("For"), N_ ("The actions at each of which those goes are granted; any if left out."),
    SAND_VALUE_LIST, .item = &custom_id_item },
  FORMULA ("cards", N_ ("Cards"), N_ ("How many are dealt; one if left out.")),
  FORMULA ("after", N_ ("After"), N_ ("How many turns it takes.")),
  { "advance", N_ ("Advance"),
    N_ ("Who takes the cell that the other has left: “piece”, “target”, “pieces” or “each”."),
    .type = SAND_VALUE_TEXT },
  { "if-blocked", N_ ("If Blocked"),
    N_ ("For a push on a grid that falls short: “destroy”, or a value to lose one of for each cell."),
    .type = SAND_VALUE_TEXT },
  FORMULA ("by", N_ ("By"), N_ ("How much to add, or how far to push.")),
  FORMULA ("to", N_ ("To"), N_ ("What to set the value to.")),
  FORMULA ("when", N_ ("When"), N_ ("It happens only if this holds.")),
  {},
};
const SandProperty custom_effect_item = { .type = SAND_VALUE_RECORD, .fields = effect_fields };

static const SandProperty modifier_fields[] = {
  ID,
  NAME,
  FORMULA ("add",
           N_ ("Add"),
           N_ ("What it adds to each die that has a “need”, or else to the total. More is better.")),
  FORMULA ("dice", N_ ("Dice"), N_ ("The dice that it adds or takes away.")),
  FORMULA ("when",
           N_ ("When"),
           N_ ("Ticks it in advance. Without this, a plain number starts off and a formula starts on.")),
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
  FORMULA ("up-to",
           N_ ("Up To"),
           N_ ("The highest total, or number of successes, that gives it. The last result takes the rest.")),
  FORMULA ("when", N_ ("When"), N_ ("It comes up only if this holds.")),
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
  { "by", N_ ("Done By"), N_ ("The kinds that can do it. Left out, any can take an action or a test, and a table or a deck needs no piece. With “side”, none does."), \
    SAND_VALUE_LIST, .item = &custom_id_item }, \
  { "target", N_ ("Target"), N_ ("What it is aimed at, if anything."), SAND_VALUE_CHOICE, .choices = targets }, \
  FORMULA ("range", N_ ("Range"), N_ ("How far off the target may be.")), \
  { "indirect", N_ ("Indirect"), N_ ("Within its range, it needs no line of sight."), .type = SAND_VALUE_BOOLEAN }, \
  FORMULA ("only-if", N_ ("Only If"), N_ ("It draws an objection unless this holds.")), \
  FORMULA ("unless", N_ ("Unless"), N_ ("It draws an objection if this holds.")), \
  { "why-not", N_ ("Why Not"), N_ ("The words of that objection."), .type = SAND_VALUE_TEXT }, \
  { "offered", N_ ("Offered"), N_ ("If false, it is only for other actions to run."), SAND_VALUE_BOOLEAN, .initial = "true" }, \
  { "free", N_ ("Free"), N_ ("It can be done out of turn, and does not use the piece’s go."), .type = SAND_VALUE_BOOLEAN }, \
  { "key", N_ ("Key"), N_ ("The letter that starts it in the window."), .type = SAND_VALUE_TEXT }
#define MODIFIERS \
  { "modifiers", N_ ("Modifiers"), N_ ("The named modifiers that the umpire can tick."), SAND_VALUE_LIST, .item = &modifier_item }
#define POOL \
  FORMULA ("sides", N_ ("Sides"), N_ ("The sides of each die; six if left out.")), \
  { "under", N_ ("Under"), N_ ("A die succeeds on that number or less."), .type = SAND_VALUE_BOOLEAN }, \
  FORMULA ("re-roll", N_ ("Re-roll"), N_ ("The dice to roll again, once: a face, “failures” or “successes”.")), \
  FORMULA ("always-fails", N_ ("Always Fails"), N_ ("This face, and any worse, fails whatever is needed.")), \
  FORMULA ("always-succeeds", N_ ("Always Succeeds"), N_ ("This face, and any better, succeeds whatever is needed.")), \
  { "explodes", N_ ("Explodes"), N_ ("A die on its top face brings another, up to so many times."), SAND_VALUE_INTEGER, .min = 1, .max = 10 }, \
  { "rolled-by", N_ ("Rolled By"), N_ ("Whose dice they are: “piece”, “target” or “each”."), .type = SAND_VALUE_TEXT }, \
  EFFECTS ("each-success", N_ ("Each Success"), N_ ("What each success does.")), \
  { "breaches", N_ ("Breaches"), N_ ("The damage that each success does, if aimed at a building, a boat or a train."), \
    SAND_VALUE_INTEGER, .min = 1, .max = 100 }
/* clang-format on */

static const SandProperty step_fields[] = {
  { "id", N_ ("Id"), N_ ("The word by which later steps use its value."), .type = SAND_VALUE_ID },
  NAME,
  { "text", N_ ("Text"), N_ ("The words of its question, or words to read out."), SAND_VALUE_TEXT,
    .flags = SAND_PROSE },
  FORMULA ("when", N_ ("When"), N_ ("Unless this holds it is skipped, and counts as 0 or no choice.")),
  FORMULA ("dice", N_ ("Dice"), N_ ("How many to roll; one if left out.")),
  FORMULA ("need", N_ ("Need"), N_ ("What each die must reach. The step’s value is the successes.")),
  POOL,
  FORMULA ("roll", N_ ("Roll"), N_ ("The dice to add up, such as 2d6 or d6 + skill.")),
  { "die", N_ ("Die"), N_ ("One of the rule set’s own “dice”, whose faces “count” reads."),
    .type = SAND_VALUE_ID },
  FORMULA ("is", N_ ("Is"), N_ ("A formula that gives the step’s value.")),
  { "run", N_ ("Run"), N_ ("Another action, whose outcome is the step’s value."), .type = SAND_VALUE_ID },
  { "by", N_ ("Done By"), N_ ("Who takes the action that is run: “piece”, “target” or “each”."),
    .type = SAND_VALUE_TEXT },
  { "target", N_ ("Target"), N_ ("The target of the action that is run: “piece”, “target” or “each”."),
    .type = SAND_VALUE_TEXT },
  { "with", N_ ("With"), N_ ("Formulas to put in place of those of its steps, such as {bonus: 2}."),
    .type = SAND_VALUE_TREE },
  { "ask", N_ ("Ask"), N_ ("Whose player chooses: “piece” or “target”."), .type = SAND_VALUE_TEXT },
  { "choices", N_ ("Choices"), N_ ("The answers that he can give."), SAND_VALUE_LIST,
    .item = &custom_id_item },
  FORMULA ("for-each",
           N_ ("For Each"),
           N_ ("Repeats the step so many times, or for each of some pieces, such as friends within 6.")),
  { "at-most", N_ ("At Most"), N_ ("It repeats no more often than this."), SAND_VALUE_INTEGER, .min = 1,
    .max = CUSTOM_MOST_REPEATS },
  MODIFIERS,
  { "results", N_ ("Results"), N_ ("The first that holds, or that matches the step’s value, is taken."),
    SAND_VALUE_LIST, .item = &result_item },
  EFFECTS ("do", N_ ("Effects"), N_ ("What it does.")),
  {},
};
const SandProperty custom_step_item = { .type = SAND_VALUE_RECORD, .fields = step_fields };

static const SandProperty action_fields[] = {
  PROCEDURE,
  { "several", N_ ("Several"), N_ ("Several “pieces” take it as one."), .type = SAND_VALUE_BOOLEAN },
  { "outcome", N_ ("Outcome"),
    N_ ("The step that its odds are for. Left out, it is the last with results, or else with a value."),
    .type = SAND_VALUE_ID },
  { "steps", N_ ("Steps"), N_ ("What is rolled, worked out, asked and done, from the top."), SAND_VALUE_LIST,
    .flags = SAND_REQUIRED, .item = &custom_step_item },
  {},
};
RECORDS (action_item, action_fields);

static const SandProperty chart_fields[] = {
  ID,
  NAME,
  TEXT,
  { "columns", N_ ("Columns"),
    N_ ("Their headings: each a word, a number, 2-3, 5+, 3 or less, or a ratio in quotes."),
    .type = SAND_VALUE_TREE },
  { "rows", N_ ("Rows"), N_ ("Each row’s heading, with its cells."), SAND_VALUE_TREE,
    .flags = SAND_REQUIRED },
  {},
};
RECORDS (chart_item, chart_fields);

static const SandProperty die_fields[] = {
  ID,
  NAME,
  { "faces", N_ ("Faces"), N_ ("The word or the number on each face."), SAND_VALUE_LIST,
    .flags = SAND_REQUIRED, .item = &custom_id_item },
  {},
};
RECORDS (die_item, die_fields);

static const SandProperty test_fields[] = {
  PROCEDURE,
  FORMULA ("dice", N_ ("Dice"), N_ ("How many to roll; one if left out.")),
  { "need", N_ ("Need"), N_ ("What each die must reach."), SAND_VALUE_TEXT,
    .flags = SAND_REQUIRED | SAND_FORMULA },
  POOL,
  MODIFIERS,
  { "results", N_ ("Results"), N_ ("What follows from the number of successes."), SAND_VALUE_LIST,
    .item = &result_item },
  {},
};
RECORDS (test_item, test_fields);

static const SandProperty table_fields[] = {
  PROCEDURE,
  { "roll", N_ ("Roll"), N_ ("The dice to add up, such as 2d6."), SAND_VALUE_TEXT,
    .flags = SAND_REQUIRED | SAND_FORMULA },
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

static const SandProperty example_fields[] = {
  { "name", N_ ("Name"), N_ ("Where in the rule book it comes from."), .type = SAND_VALUE_TEXT },
  { "pieces", N_ ("Pieces"), N_ ("Its pieces, written as a scenario’s are."), .type = SAND_VALUE_TREE },
  { "set", N_ ("Set"), N_ ("Values that change, each with its “piece” or “side”, or neither for the game."),
    .type = SAND_VALUE_TREE },
  { "do", N_ ("Action"), N_ ("The action and its arguments, as on the command line."), SAND_VALUE_TEXT,
    .flags = SAND_REQUIRED },
  { "dice", N_ ("Dice"), N_ ("Every roll, as it would be typed."), .type = SAND_VALUE_TREE },
  { "outcome", N_ ("Outcome"), N_ ("The outcome that they must give."), .type = SAND_VALUE_TEXT },
  { "expect", N_ ("Expect"), N_ ("Conditions that must hold afterwards, such as raiders.men = 14."),
    .type = SAND_VALUE_TREE },
  { "odds", N_ ("Odds"), N_ ("The chances of any outcomes before the dice, such as {routed: 6/36}."),
    .type = SAND_VALUE_TREE },
  { "objection", N_ ("Objection"), N_ ("The action must draw an objection."), .type = SAND_VALUE_BOOLEAN },
  {},
};
RECORDS (example_item, example_fields);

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
    .fields = custom_sequence_fields },
  { "hands", N_ ("Hands"), N_ ("The cards or dice that each side holds in secret."), SAND_VALUE_LIST,
    .item = &custom_hand_item },
  { "triggers", N_ ("Triggers"), N_ ("What happens by itself."), SAND_VALUE_LIST,
    .item = &custom_trigger_item },
  { "spotting", N_ ("Spotting"), N_ ("When a hidden piece is seen."), SAND_VALUE_RECORD,
    .fields = custom_spotting_fields },
  { "charts", N_ ("Charts"), N_ ("Tables that a formula looks up by row and column."), SAND_VALUE_LIST,
    .item = &chart_item },
  { "dice", N_ ("Dice"), N_ ("Dice with faces of their own."), SAND_VALUE_LIST, .item = &die_item },
  { "actions", N_ ("Actions"), N_ ("What pieces can do, each as a list of steps."), SAND_VALUE_LIST,
    .item = &action_item },
  { "tests", N_ ("Tests"), N_ ("Rolls in which each die succeeds or fails."), SAND_VALUE_LIST,
    .item = &test_item },
  { "tables", N_ ("Tables"), N_ ("Rolls whose total is looked up."), SAND_VALUE_LIST, .item = &table_item },
  { "decks", N_ ("Decks"), N_ ("Decks of your own cards."), SAND_VALUE_LIST, .item = &deck_item },
  { "examples", N_ ("Examples"),
    N_ ("Worked examples from the rule book, which are played when it is checked."), SAND_VALUE_LIST,
    .item = &example_item },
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
