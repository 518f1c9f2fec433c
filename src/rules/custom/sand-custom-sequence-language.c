/* The keys by which a rule set says who may act, and what happens by itself.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-language.h"

static const SandChoice sequences[] = {
  { "phases", N_ ("Phases") },
  { "cards", N_ ("Playing cards") },
  { "chits", N_ ("Chits from a bag") },
  { "hand", N_ ("Cards from a hand") },
  {},
};
static const SandChoice sections[] = { { "left", N_ ("Left") },
                                       { "centre", N_ ("Centre") },
                                       { "right", N_ ("Right") },
                                       {} };
static const SandChoice followed[] = { { "piece", N_ ("Piece") }, {} };
static const SandChoice moments[] = {
  { "turn-start", N_ ("The start of a turn") },
  { "turn-end", N_ ("The end of a turn") },
  { "phase-start", N_ ("The start of a phase") },
  { "phase-end", N_ ("The end of a phase") },
  { "move", N_ ("A move") },
  { "loss", N_ ("A loss") },
  {},
};

static const SandProperty section_item = { .type = SAND_VALUE_CHOICE, .choices = sections };

/* clang-format off */
#define COPIES \
  { "copies", N_ ("Copies"), N_ ("How many of it there are."), SAND_VALUE_INTEGER, .initial = "1", .min = 1, .max = 100 }
#define CHOICE_OF_PIECES \
  { "group", N_ ("Group"), N_ ("The only group that it activates."), .type = SAND_VALUE_TEXT }, \
  FORMULA ("which", N_ ("Which"), N_ ("It activates only pieces for which this holds.")), \
  { "section", N_ ("Section"), N_ ("The thirds of the map, seen from the side’s edge, in which it activates pieces."), \
    SAND_VALUE_LIST, .item = &section_item }
#define DEEDS \
  { "steps", N_ ("Steps"), N_ ("What is rolled, worked out and done, from the top."), SAND_VALUE_LIST, .item = &custom_step_item }, \
  EFFECTS ("do", N_ ("Effects"), N_ ("What it does."))
/* clang-format on */

static const SandProperty phase_fields[] = {
  ID,
  NAME,
  TEXT,
  { "hint", N_ ("Hint"), N_ ("Follows the text in the umpire’s prompt alone, as for the keys to press."),
    .type = SAND_VALUE_TEXT },
  { "allows", N_ ("Allows"), N_ ("The actions that belong to this phase, and “move”."), SAND_VALUE_LIST,
    .item = &custom_id_item },
  { "by", N_ ("Driven By"), N_ ("What decides who acts in it, in place of the sequence’s."),
    SAND_VALUE_CHOICE, .choices = sequences },
  { "together", N_ ("Together"), N_ ("All sides play it at once."), .type = SAND_VALUE_BOOLEAN },
  { "each-side", N_ ("Each Side"), N_ ("Every side plays it before any goes on to the next."),
    .type = SAND_VALUE_BOOLEAN },
  FORMULA ("goes", N_ ("Goes"), N_ ("How many goes each piece has in it, in place of the sequence’s.")),
  {},
};
RECORDS (phase_item, phase_fields);

static const SandProperty chit_fields[] = {
  ID,
  NAME,
  { "side", N_ ("Side"), N_ ("The side that it activates. A chit with none ends the turn."),
    .type = SAND_VALUE_ID },
  CHOICE_OF_PIECES,
  { "pieces", N_ ("Pieces"), N_ ("How many pieces may act; all if left out."), SAND_VALUE_INTEGER, .min = 1 },
  COPIES,
  { "one-for-each", N_ ("One for Each"),
    N_ ("With “piece”, there is one for each piece in play that it could activate."), SAND_VALUE_CHOICE,
    .choices = followed },
  {},
};
RECORDS (chit_item, chit_fields);

static const SandProperty cost_fields[] = {
  { "for", N_ ("For"), N_ ("The actions that cost this, which may include “move”."), SAND_VALUE_LIST,
    .flags = SAND_REQUIRED, .item = &custom_id_item },
  FORMULA ("when", N_ ("When"), N_ ("The row counts only if this holds.")),
  FORMULA ("goes", N_ ("Goes"), N_ ("How many of the piece’s goes it uses; one if left out.")),
  FORMULA ("pay", N_ ("Pay"), N_ ("How much is paid; one if left out.")),
  { "from", N_ ("From"), N_ ("The value that pays, such as side.points."), .type = SAND_VALUE_TEXT },
  { "once-for-all", N_ ("Once for All"), N_ ("Pieces that act together pay once."),
    .type = SAND_VALUE_BOOLEAN },
  FORMULA ("limit", N_ ("Limit"), N_ ("How often one piece, or else one side, may do it in a phase.")),
  FORMULA ("only-if", N_ ("Only If"), N_ ("It draws an objection unless this holds.")),
  {},
};
RECORDS (cost_item, cost_fields);

const SandProperty custom_sequence_fields[] = {
  { "by", N_ ("Driven By"), N_ ("What decides who acts next."), SAND_VALUE_CHOICE, .initial = "phases",
    .choices = sequences },
  { "turns", N_ ("Turns"), N_ ("How many turns a game lasts, unless its “last-turn” says otherwise."),
    SAND_VALUE_INTEGER, .min = 1 },
  { "phases", N_ ("Phases"), N_ ("What each side does in its turn, in order."), SAND_VALUE_LIST,
    .item = &phase_item },
  { "together", N_ ("Together"), N_ ("All sides play each phase at once."), .type = SAND_VALUE_BOOLEAN },
  { "chits", N_ ("Chits"), N_ ("What is in the bag."), SAND_VALUE_LIST, .item = &chit_item },
  FORMULA ("goes", N_ ("Goes"), N_ ("How many goes each piece has in a phase; one if left out.")),
  { "costs", N_ ("Costs"), N_ ("What actions take. The first row that fits counts."), SAND_VALUE_LIST,
    .item = &cost_item },
  {},
};

static const SandProperty held_fields[] = {
  ID,
  NAME,
  TEXT,
  COPIES,
  FORMULA ("pieces", N_ ("Pieces"), N_ ("How many pieces it activates.")),
  CHOICE_OF_PIECES,
  DEEDS,
  {},
};
RECORDS (held_item, held_fields);

static const SandProperty hand_fields[] = {
  ID,
  NAME,
  { "holds", N_ ("Holds"), N_ ("How many it is made up to."), SAND_VALUE_TEXT,
    .flags = SAND_REQUIRED | SAND_FORMULA },
  { "cards", N_ ("Cards"), N_ ("The deck that it is drawn from."), SAND_VALUE_LIST, .item = &held_item },
  { "faces", N_ ("Faces"), N_ ("For a hand of dice, what each can show."), SAND_VALUE_LIST,
    .item = &held_item },
  { "own-deck", N_ ("Own Deck"), N_ ("Each side has a deck to itself."), .type = SAND_VALUE_BOOLEAN },
  { "refills", N_ ("Refills"), N_ ("It is made up at the end of each of the side’s turns."),
    SAND_VALUE_BOOLEAN, .initial = "true" },
  { "keeps", N_ ("Keeps"), N_ ("What is not played stays in it for the next turn."), SAND_VALUE_BOOLEAN,
    .initial = "true" },
  {},
};
const SandProperty custom_hand_item = { .type = SAND_VALUE_RECORD, .fields = hand_fields };

static const SandProperty trigger_fields[] = {
  ID,
  NAME,
  SEEN_BY,
  { "at", N_ ("At"), N_ ("What sets it off."), SAND_VALUE_CHOICE, .flags = SAND_REQUIRED,
    .choices = moments },
  { "phase", N_ ("Phase"), N_ ("The only phase in which it runs."), .type = SAND_VALUE_ID },
  { "by", N_ ("Done By"), N_ ("It runs for each “side”, each “piece”, or each piece of some kinds."),
    SAND_VALUE_LIST, .item = &custom_id_item },
  FORMULA ("when", N_ ("When"), N_ ("It happens only if this holds.")),
  DEEDS,
  {},
};
const SandProperty custom_trigger_item = { .type = SAND_VALUE_RECORD, .fields = trigger_fields };

const SandProperty custom_spotting_fields[] = {
  FORMULA ("range", N_ ("Range"), N_ ("How far off a piece can be spotted; any distance if left out.")),
  FORMULA ("when", N_ ("When"), N_ ("The piece spots the target only if this holds.")),
  { "start-hidden", N_ ("Start Hidden"), N_ ("Every piece on the map begins hidden from its enemies."),
    .type = SAND_VALUE_BOOLEAN },
  { "hide-again", N_ ("Hide Again"), N_ ("A piece that no enemy can see as a turn ends is hidden once more."),
    .type = SAND_VALUE_BOOLEAN },
  {},
};
