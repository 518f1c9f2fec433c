/* Who and what is in the city: officers, townspeople, mobs, items and gates (D2, D5).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-delhi-private.h"

static const SandChoice statuses[] = {
  { "ok", N_ ("In the city") },
  { "out", N_ ("Out of action") },
  { "escaped", N_ ("Escaped") },
  {},
};
const SandChoice delhi_firearms[] = {
  { "none", N_ ("No firearm") }, { "pistol", N_ ("Pistol") },
  { "musket", N_ ("Musket") },   { "rifled-musket", N_ ("Rifled musket") },
  { "cannon", N_ ("Cannon") },   {},
};
const SandChoice delhi_hand_weapons[] = {
  { "sword", N_ ("Sword") },
  { "improvised", N_ ("Improvised weapon") },
  { "unarmed", N_ ("Unarmed") },
  {},
};
static const SandChoice persons[] = {
  { "man", N_ ("Man") },
  { "woman", N_ ("Woman") },
  { "child", N_ ("Child") },
  {},
};
static const SandChoice arms[] = {
  { "none", N_ ("Unarmed") },
  { "sword", N_ ("Sword") },
  { "musket", N_ ("Musket") },
  {},
};
static const SandChoice loyalties[] = {
  { "loyal", N_ ("Loyal") },
  { "disloyal", N_ ("Disloyal") },
  { "doubtful", N_ ("Decided by a die") },
  {},
};
static const SandChoice uses[] = {
  { "loot", N_ ("Loot") },
  { "pistol", N_ ("Pistol") },
  { "musket", N_ ("Musket") },
  { "rifled-musket", N_ ("Rifled musket") },
  { "cannon", N_ ("Cannon") },
  { "sword", N_ ("Sword") },
  { "shield", N_ ("Shield") },
  { "bullets", N_ ("Bullets") },
  { "dressing", N_ ("Dressing") },
  { "powder", N_ ("Powder store") },
  {},
};
static const SandChoice gate_purposes[] = {
  { "exit", N_ ("The way out") },
  { "entry", N_ ("Where officers start") },
  {},
};

static const SandProperty officer_columns[] = {
  { "action-points", N_ ("Action Points"), .type = SAND_VALUE_INTEGER, .min = 1, .max = 20,
    .citation = "D4 T" },
  { "squares", N_ ("Squares for a Point"), .type = SAND_VALUE_INTEGER, .min = 1, .max = 20,
    .citation = "D4 T" },
  { "hampered-at", N_ ("Wounds That Hamper"), .type = SAND_VALUE_INTEGER, .min = 1, .max = 20 },
  { "slowed-at", N_ ("Wounds That Slow"), .type = SAND_VALUE_INTEGER, .min = 1, .max = 20 },
  { "slowed-squares", N_ ("Squares When Slowed"), .type = SAND_VALUE_INTEGER, .min = 1, .max = 20 },
  { "out-at", N_ ("Wounds That Put Him Out"), .type = SAND_VALUE_INTEGER, .min = 1, .max = 20,
    .citation = "D5 R" },
  { "bullets-found", N_ ("Bullets in a Packet"), .type = SAND_VALUE_INTEGER, .max = 100, .citation = "D2 S" },
  { "loyal-on", N_ ("A Doubtful Man Is Loyal On"), .type = SAND_VALUE_INTEGER, .min = 1, .max = 6,
    .citation = "D2 S" },
  {},
};

const SandTable delhi_officer_table = { "officers", N_ ("Officers"), "D10 S", NULL, officer_columns };

int
delhi_officer_figure (SandAnyEntity entity, const SandIntKey *key)
{
  return sand_figure_int (sand_get_game (entity), &delhi_officer_table, 0, key);
}

gboolean
delhi_is_in_play (SandPiece *piece)
{
  return sand_piece_is_in_game (piece)
         && (!sand_has (piece, KEY_STATUS) || sand_get_choice (piece, KEY_STATUS) == DELHI_STATUS_OK);
}

gboolean
delhi_require_present (SandResolution *r, SandPiece *piece)
{
  return sand_require (r, delhi_is_in_play (piece), NULL, N_ ("No longer in the game: {piece}."), piece);
}

int
delhi_count_wounds (SandPiece *officer)
{
  return MIN (sand_get_int (officer, KEY_WOUNDS), sand_get_seeming_int (officer, KEY_WOUNDS));
}

gboolean
delhi_is_blind (SandPiece *piece)
{
  return sand_has (piece, KEY_REVEALED) && !sand_get_boolean (piece, KEY_REVEALED);
}

GPtrArray *
delhi_dup_in_play (SandAnyEntity entity, const SandKindKey *kind)
{
  GPtrArray *all = sand_game_get_pieces_of_kind (sand_get_game (entity), kind);
  GPtrArray *pieces = g_ptr_array_sized_new (all->len);

  for (guint i = 0; i < all->len; i++)
    if (delhi_is_in_play (all->pdata[i]))
      g_ptr_array_add (pieces, all->pdata[i]);

  return pieces;
}

GPtrArray *
delhi_dup_party (SandPiece *officer, SandKinds kinds)
{
  GPtrArray *party = sand_piece_dup_referrers (officer, KEY_WITH);

  for (guint i = party->len; i > 0; i--)
    if (!sand_is_one_of (party->pdata[i - 1], kinds)
        || sand_get_choice (party->pdata[i - 1], KEY_STATUS) == DELHI_STATUS_OUT)
      g_ptr_array_remove_index (party, i - 1);

  return party;
}

gboolean
delhi_suits_in_play (SandRequest *request, SandPiece *candidate)
{
  return delhi_is_in_play (candidate);
}

gboolean
delhi_suits_at_hand (SandRequest *request, SandPiece *candidate)
{
  return delhi_is_in_play (candidate) && !sand_has (candidate, KEY_WITH)
         && !(sand_is_kind (candidate, KIND_ITEM) && sand_get_boolean (candidate, KEY_MISSING))
         && sand_may_touch (sand_request_get_piece (request, ARG_PIECE), candidate);
}

static SandValue *
count_followers (SandEntity *officer)
{
  g_autoptr (GPtrArray) followers = delhi_dup_party (SAND_PIECE (officer), SAND_KINDS (KIND_TOWNSPERSON));
  int count = 0;

  for (guint i = 0; i < followers->len; i++)
    count += sand_is_known_to_all (followers->pdata[i]);

  return sand_value_new_int (count);
}

static SandValue *
list_party (SandEntity *officer, const SandKindKey *kind)
{
  g_autoptr (GPtrArray) party = delhi_dup_party (SAND_PIECE (officer), SAND_KINDS (kind));

  for (guint i = 0; i < party->len; i++)
    party->pdata[i] = sand_value_new_text (sand_get_id (party->pdata[i]));
  return party->len > 0 ? sand_value_new_list ((SandValue *const *) party->pdata, party->len) : NULL;
}

static SandValue *
list_followers (SandEntity *officer)
{
  return list_party (officer, KIND_TOWNSPERSON);
}

static SandValue *
list_baggage (SandEntity *officer)
{
  return list_party (officer, KIND_ITEM);
}

/* D13: some saved games keep an accident's trace on his gun in these values, and not as a semblance. */
static SandValue *
seems_loaded (SandEntity *officer)
{
  return sand_value_new_boolean (sand_get_boolean (officer, KEY_LOADED)
                                 || sand_get_boolean (officer, KEY_SECRETLY_EMPTY));
}

static SandValue *
count_known_bullets (SandEntity *officer)
{
  return sand_value_new_int (sand_get_int (officer, KEY_BULLETS) + sand_get_int (officer, KEY_SECRET_SHOTS));
}

static SandValue *
count_loot (SandEntity *officer)
{
  g_autoptr (GPtrArray) items = delhi_dup_party (SAND_PIECE (officer), SAND_KINDS (KIND_ITEM));
  double loot = 0;

  for (guint i = 0; i < items->len; i++)
    if (sand_is_known_to_all (items->pdata[i]))
      loot += sand_get_int (items->pdata[i], KEY_VALUE);

  return sand_value_new_int ((int) MIN (loot, SAND_MAX_NUMBER));
}

/* D13: a rise in Cad would give an accident away. */
static SandAudience
cad_audience (SandEntity *officer)
{
  return sand_get_boolean (sand_get_game (officer), KEY_OVER) ? SAND_EVERYONE : SAND_UMPIRE_ONLY;
}

static SandAudience
counter_audience (SandEntity *mob)
{
  return delhi_is_blind (SAND_PIECE (mob)) ? SAND_UMPIRE_ONLY : SAND_EVERYONE;
}

#define STATUS                                                                                               \
  {                                                                                                          \
    "status", N_ ("Status"), .type = SAND_VALUE_CHOICE, .flags = SAND_PUBLIC, .initial = "ok",               \
                             .choices = statuses                                                             \
  }

static const SandProperty officer_properties[] = {
  { "action-points", N_ ("Action Points"), N_ ("What he has left this turn."), SAND_VALUE_INTEGER,
    .flags = SAND_PUBLIC | SAND_CONSPICUOUS, .max = 20 },
  { "followed-by", N_ ("Followed By"), .type = SAND_VALUE_LIST, .flags = SAND_PUBLIC,
    .item = &sand_piece_item, .derive = list_followers },
  { "carries", N_ ("Carries"), .type = SAND_VALUE_LIST, .flags = SAND_PUBLIC, .item = &sand_piece_item,
    .derive = list_baggage },
  { "wounds", N_ ("Wounds"), .type = SAND_VALUE_INTEGER, .flags = SAND_PUBLIC, .initial = "0", .max = 20 },
  { "cad", N_ ("Cad"), N_ ("A Cad test passes at or under this. The lowest wins."), SAND_VALUE_INTEGER,
    .flags = SAND_SEAT_SEES, .initial = "1", .max = 100, .audience = cad_audience },
  { "shooting", N_ ("Shooting"), N_ ("The number that he needs to hit with a shot."), SAND_VALUE_INTEGER,
    .flags = SAND_PUBLIC, .initial = "4", .min = 1, .max = 7 },
  { "fighting", N_ ("Fighting"), N_ ("The number that he needs to hit in a fight."), SAND_VALUE_INTEGER,
    .flags = SAND_PUBLIC, .initial = "4", .min = 1, .max = 7 },
  { "firearm", N_ ("Firearm"), .type = SAND_VALUE_CHOICE, .flags = SAND_PUBLIC, .initial = "pistol",
    .choices = delhi_firearms },
  { "loaded", N_ ("Loaded"), .type = SAND_VALUE_BOOLEAN, .flags = SAND_OWNER_SEES, .initial = "true",
    .disguise = seems_loaded },
  { "bullets", N_ ("Bullets"), N_ ("Counting the one in his gun."), SAND_VALUE_INTEGER,
    .flags = SAND_OWNER_SEES, .initial = "6", .max = 1000, .disguise = count_known_bullets },
  { "secret-shots", N_ ("Shots Fired in Secret"), .type = SAND_VALUE_INTEGER, .flags = SAND_INTERNAL,
    .max = 1000 },
  { "secretly-empty", N_ ("Emptied in Secret"), .type = SAND_VALUE_BOOLEAN, .flags = SAND_INTERNAL },
  { "hand-weapon", N_ ("Hand Weapon"), .type = SAND_VALUE_CHOICE, .flags = SAND_PUBLIC, .initial = "sword",
    .choices = delhi_hand_weapons },
  SAND_SWITCH ("shield", N_ ("Shield"), NULL, 0),
  SAND_SWITCH ("moved", N_ ("Has Moved"), N_ ("He shoots at −1 this turn."), SAND_MINOR),
  { "stood", N_ ("Stood to Fire"), N_ ("He has given up moving this turn."), SAND_VALUE_BOOLEAN,
    .flags = SAND_PUBLIC | SAND_MINOR, .initial = "false" },
  { "secretly-stood", N_ ("Stood to Fire in Secret"), .type = SAND_VALUE_BOOLEAN, .flags = SAND_INTERNAL },
  SAND_SWITCH ("charging", N_ ("Charging"), N_ ("He has just moved into contact."), SAND_MINOR),
  { "charged-at", N_ ("Those He Has Just Met"), .type = SAND_VALUE_LIST, .flags = SAND_PUBLIC | SAND_INTERNAL,
    .item = &sand_piece_item },
  { "followers", N_ ("Followers"), .type = SAND_VALUE_INTEGER, .flags = SAND_PUBLIC,
    .derive = count_followers },
  { "loot", N_ ("Loot"), .type = SAND_VALUE_INTEGER, .flags = SAND_PUBLIC, .derive = count_loot },
  { "colour", N_ ("Colour"), N_ ("Each officer is given one of his own when it is left out."),
    SAND_VALUE_COLOUR, .flags = SAND_PUBLIC | SAND_MINOR },
  { "order-out", N_ ("Order of Escape"), .type = SAND_VALUE_INTEGER, .flags = SAND_PUBLIC | SAND_MINOR },
  STATUS,
  {},
};

#define INDOORS                                                                                              \
  {                                                                                                          \
    "indoors", N_ ("Not Yet Seen Indoors"), .type = SAND_VALUE_BOOLEAN, .flags = SAND_INTERNAL               \
  }

static const SandProperty townsperson_properties[] = {
  { "person", N_ ("Person"), N_ ("Attacking a woman or a child takes a Cad test."), SAND_VALUE_CHOICE,
    .flags = SAND_PUBLIC, .initial = "man", .choices = persons },
  { "arms", N_ ("Arms"), N_ ("An armed follower helps his officer in a fight."), SAND_VALUE_CHOICE,
    .flags = SAND_PUBLIC, .initial = "none", .choices = arms },
  { "loyalty", N_ ("Loyalty"), N_ ("A disloyal man turns on the officer who tries to recruit him."),
    SAND_VALUE_CHOICE, .initial = "loyal", .choices = loyalties },
  { "with", N_ ("Follows"), .type = SAND_VALUE_PIECE, .flags = SAND_PUBLIC | SAND_CARRIER,
    .kinds = SAND_KINDS (KIND_OFFICER) },
  { "family", N_ ("Family"), N_ ("Those of one family are rescued together."), SAND_VALUE_TEXT,
    .flags = SAND_PUBLIC },
  SAND_SWITCH ("shield", N_ ("Shield"), NULL, SAND_MINOR),
  INDOORS,
  STATUS,
  {},
};

static const SandProperty mob_properties[] = {
  { "figures", N_ ("Figures"), N_ ("Drawn from the bag when left out."), SAND_VALUE_INTEGER, .max = 100,
    .audience = counter_audience, .role = SAND_ROLE_FIGURES },
  SAND_SWITCH ("revealed", N_ ("Revealed"), N_ ("Until then it is a face-down counter."), SAND_CONSPICUOUS),
  SAND_SWITCH ("lagging", N_ ("Not Moved on the Table"), NULL, SAND_INTERNAL),
  { "mutineers", N_ ("Mutineers"), N_ ("They have muskets."), SAND_VALUE_BOOLEAN, .initial = "false",
    .audience = counter_audience },
  { "loaded", N_ ("Loaded"), .type = SAND_VALUE_BOOLEAN, .flags = SAND_MINOR, .initial = "true",
    .audience = counter_audience },
  { "attacks-made", N_ ("Attacks This Turn"), .type = SAND_VALUE_INTEGER, .flags = SAND_INTERNAL,
    .initial = "0" },
  { "fired", N_ ("Fired This Turn"), .type = SAND_VALUE_BOOLEAN, .flags = SAND_INTERNAL, .initial = "false" },
  { "shield", N_ ("Shield"), .type = SAND_VALUE_BOOLEAN, .flags = SAND_MINOR, .initial = "false",
    .audience = counter_audience },
  STATUS,
  {},
};

static const SandProperty item_properties[] = {
  { "use", N_ ("Use"), N_ ("What an officer gains by using it."), SAND_VALUE_CHOICE, .flags = SAND_PUBLIC,
    .initial = "loot", .choices = uses },
  { "value", N_ ("Value"), N_ ("What it counts for as loot."), SAND_VALUE_INTEGER, .flags = SAND_PUBLIC,
    .initial = "0", .max = 10000 },
  { "with", N_ ("Carried By"), .type = SAND_VALUE_PIECE, .flags = SAND_PUBLIC | SAND_CARRIER,
    .kinds = SAND_KINDS (KIND_OFFICER) },
  { "fuse", N_ ("Fuse"), N_ ("The turns until a powder store blows up."), SAND_VALUE_INTEGER, .max = 1000 },
  { "fuse-dice", N_ ("Dice Added to the Fuse"), N_ ("Rolled in secret when the game starts."),
    SAND_VALUE_INTEGER, .flags = SAND_MINOR, .max = 10 },
  { "blast", N_ ("Blast"), N_ ("How many squares its explosion reaches."), SAND_VALUE_INTEGER,
    .flags = SAND_MINOR, .initial = "3", .max = 100 },
  SAND_SWITCH ("missing", N_ ("Found to Be Missing"), NULL, SAND_INTERNAL),
  INDOORS,
  STATUS,
  {},
};

static const SandProperty generator_properties[] = {
  { "mutineers", N_ ("Mutineers"), N_ ("The counters that appear here have muskets."), SAND_VALUE_BOOLEAN,
    .initial = "false" },
  {},
};

static const SandProperty gate_properties[] = {
  { "purpose", N_ ("Purpose"), .type = SAND_VALUE_CHOICE, .flags = SAND_PUBLIC, .initial = "exit",
    .choices = gate_purposes },
  {},
};

/* The first that no other officer wears, or his side's once they have run out. */
static const char *
choose_colour (SandGame *game)
{
  static const char *const colours[] = { "#c01c28", "#1c5fc4", "#f5c211", "#813d9c",
                                         "#ff7800", "#f6f5f4", "#f78fb8", "#7fd3f5" };
  GPtrArray *officers = sand_game_get_pieces_of_kind (game, KIND_OFFICER);

  for (guint c = 0; c < G_N_ELEMENTS (colours) && officers->len <= 2 * G_N_ELEMENTS (colours); c++)
    {
      gboolean worn = FALSE;

      for (guint i = 0; i < officers->len; i++)
        worn |= g_strcmp0 (sand_get_text (officers->pdata[i], KEY_COLOUR), colours[c]) == 0;
      if (!worn)
        return colours[c];
    }

  return NULL;
}

static void
prepare (SandResolution *r, SandEntity *entity)
{
  if (sand_is_kind (entity, KIND_OFFICER) && !sand_has (entity, KEY_COLOUR))
    sand_set_text (r, entity, KEY_COLOUR, choose_colour (sand_get_game (entity)));
  if (sand_is_kind (entity, KIND_OFFICER) && !sand_has (entity, KEY_ACTION_POINTS))
    sand_set_int (r, entity, KEY_ACTION_POINTS, delhi_officer_figure (entity, COLUMN_ACTION_POINTS));

  if (sand_is_kind (entity, KIND_TOWNSPERSON) && sand_get_choice (entity, KEY_LOYALTY) == DELHI_DOUBTFUL)
    {
      SandAudience audience = sand_confide (r, SAND_UMPIRE_ONLY);
      SandDice die = { SAND_DICE_TEST, 1, 6, delhi_officer_figure (entity, COLUMN_LOYAL_ON), .bonus = 0 };
      gboolean loyal =
        sand_roll_favouring (r, SAND_FAVOURS_NOBODY, entity, "D2 S", N_ ("Loyalty"), &die) >= die.need;

      sand_set_choice (r, entity, KEY_LOYALTY, loyal ? DELHI_LOYAL : DELHI_DISLOYAL);
      sand_confide (r, audience);
    }
}

/* Those with a fallen officer stay where he fell; those with one who escapes go too. */
static void
settle_party (SandResolution *r, SandPiece *officer)
{
  g_autoptr (GPtrArray) party = delhi_dup_party (officer, SAND_KINDS (KIND_TOWNSPERSON, KIND_ITEM));
  DelhiStatus status = sand_get_choice (officer, KEY_STATUS);

  for (guint i = 0; i < party->len; i++)
    if (status == DELHI_STATUS_OUT)
      delhi_put_down (r, officer, party->pdata[i]);
    else
      sand_set_choice (r, party->pdata[i], KEY_STATUS, status);
}

static void
settle (SandResolution *r, SandEntity *entity)
{
  if (sand_is_kind (entity, KIND_OFFICER))
    {
      if (delhi_is_in_play (SAND_PIECE (entity))
          && delhi_count_wounds (SAND_PIECE (entity)) >= delhi_officer_figure (entity, COLUMN_OUT_AT))
        {
          sand_set_choice (r, entity, KEY_STATUS, DELHI_STATUS_OUT);
          sand_announce_as (r, SAND_WEIGHT_LOSS, "D5 R", N_ ("{piece} falls, and is out of the game"),
                            entity);
        }
      if (sand_has_changed (r, entity, KEY_STATUS))
        settle_party (r, SAND_PIECE (entity));
    }
  else if (sand_is_kind (entity, KIND_MOB) && sand_has (entity, KEY_FIGURES)
           && sand_get_int (entity, KEY_FIGURES) == 0 && delhi_is_in_play (SAND_PIECE (entity)))
    {
      sand_set_choice (r, entity, KEY_STATUS, DELHI_STATUS_OUT);
      sand_announce_as (r, SAND_WEIGHT_LOSS, NULL, N_ ("Nobody is left of {piece}"), entity);
    }
}

void
delhi_add_cast (SandRules *rules)
{
  static const SandChapter chapter = { .prepare = prepare, .settle = settle };
  static const SandKindInfo officer = { "officer",
                                        N_ ("Officer"),
                                        SAND_SYMBOL_SWORDSMAN,
                                        .look = delhi_look_at_officer,
                                        .describe = delhi_describe_officer,
                                        .grid_marks = delhi_grid_marks,
                                        .count_steps = delhi_count_steps,
                                        .own_seat = TRUE };
  static const SandKindInfo townsperson = { "townsperson", N_ ("Townsperson"), SAND_SYMBOL_CIVILIAN,
                                            .look = delhi_look_at_townsperson,
                                            .describe = delhi_describe_townsperson };
  static const SandKindInfo mob = { "mob",
                                    N_ ("Mob"),
                                    SAND_SYMBOL_CROWD,
                                    .look = delhi_look_at_mob,
                                    .describe = delhi_describe_mob,
                                    .grid_marks = delhi_grid_marks,
                                    .count_steps = delhi_count_steps };
  static const SandKindInfo item = { "item", N_ ("Item"), SAND_SYMBOL_ITEM, .look = delhi_look_at_item,
                                     .describe = delhi_describe_item };
  static const SandKindInfo generator = { "generator", N_ ("Generation Point"),
                                          .symbol = SAND_SYMBOL_SOURCE };
  static const SandKindInfo gate = { "gate", N_ ("Gate"), SAND_SYMBOL_EXIT, .look = delhi_look_at_gate,
                                     .describe = delhi_describe_gate };

  sand_rules_add_kind (rules, &officer, officer_properties);
  sand_rules_add_kind (rules, &townsperson, townsperson_properties);
  sand_rules_add_kind (rules, &mob, mob_properties);
  sand_rules_add_kind (rules, &item, item_properties);
  sand_rules_add_kind (rules, &generator, generator_properties);
  sand_rules_add_kind (rules, &gate, gate_properties);
  sand_rules_add_table (rules, &delhi_officer_table);
  sand_rules_add_chapter (rules, &chapter);
}
