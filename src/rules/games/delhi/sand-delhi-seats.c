/* The players: seating them, their strips, and the ranking at the end (D14).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-delhi-private.h"

/* D14: of those who escape, the lowest Cad; then most people saved, most loot, and first out. */
static int
compare_officers (gconstpointer first, gconstpointer second)
{
  static const struct
  {
    const SandIntKey *property;
    int sense;
  } order[] = { { KEY_CAD, 1 }, { KEY_FOLLOWERS, -1 }, { KEY_LOOT, -1 }, { KEY_ORDER_OUT, 1 } };
  SandPiece *a = *(SandPiece *const *) first, *b = *(SandPiece *const *) second;

  for (guint i = 0; i < G_N_ELEMENTS (order); i++)
    if (sand_get_int (a, order[i].property) != sand_get_int (b, order[i].property))
      return order[i].sense * (sand_get_int (a, order[i].property) - sand_get_int (b, order[i].property));

  return 0;
}

static GPtrArray *
dup_ranking (SandGame *game)
{
  GPtrArray *officers = sand_game_get_pieces_of_kind (game, KIND_OFFICER);
  GPtrArray *ranking = g_ptr_array_new ();

  for (guint i = 0; i < officers->len; i++)
    if (sand_get_choice (officers->pdata[i], KEY_STATUS) == DELHI_STATUS_ESCAPED)
      g_ptr_array_add (ranking, officers->pdata[i]);

  g_ptr_array_sort (ranking, compare_officers);
  return ranking;
}

static SandValue *
derive_ranking (SandEntity *game)
{
  g_autoptr (GPtrArray) ranking = dup_ranking (SAND_GAME (game));

  if (!sand_get_boolean (game, KEY_OVER))
    return NULL;

  for (guint i = 0; i < ranking->len; i++)
    ranking->pdata[i] = sand_value_new_text (sand_get_id (ranking->pdata[i]));
  return sand_value_new_list ((SandValue *const *) ranking->pdata, ranking->len);
}

static SandValue *
derive_winner (SandEntity *game)
{
  g_autoptr (SandValue) ranking = derive_ranking (SAND_ENTITY (game));

  return sand_value_get_length (ranking) > 0 ? sand_value_ref (sand_value_get_item (ranking, 0)) : NULL;
}

static SandValue *
count_escaped (SandEntity *game)
{
  g_autoptr (GPtrArray) ranking = dup_ranking (SAND_GAME (game));

  return sand_value_new_int ((int) ranking->len);
}

static const SandProperty game_properties[] = {
  { "escaped", N_ ("Officers Escaped"), .type = SAND_VALUE_INTEGER, .flags = SAND_PUBLIC,
    .derive = count_escaped },
  { "ranking", N_ ("Ranking"), N_ ("Those who escaped, best first, once the game is over."), SAND_VALUE_LIST,
    .flags = SAND_PUBLIC | SAND_MINOR, .item = &sand_piece_item, .derive = derive_ranking },
  { "winner", N_ ("Winner"), .type = SAND_VALUE_PIECE, .flags = SAND_PUBLIC | SAND_MINOR,
    .derive = derive_winner },
  {},
};

static SandPiece *
find_starting_place (SandGame *game)
{
  GPtrArray *gates = sand_game_get_pieces_of_kind (game, KIND_GATE);

  for (guint i = 0; i < gates->len; i++)
    if (sand_get_choice (gates->pdata[i], KEY_PURPOSE) == DELHI_GATE_ENTRY)
      return gates->pdata[i];

  return delhi_find_next_officer (game, NULL);
}

static void
seat (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);
  GPtrArray *officers = sand_game_get_pieces_of_kind (game, KIND_OFFICER);
  SandSide *side =
    officers->len > 0 ? sand_piece_get_side (officers->pdata[0]) : sand_game_get_side (game, 0);
  SandPiece *place =
    sand_has_argument (r, ARG_BESIDE) ? sand_argument_piece (r, ARG_BESIDE) : find_starting_place (game);
  SandPiece *officer = sand_add_piece (r, KIND_OFFICER, "officer");
  SandCell square;

  sand_set_text (r, officer, KEY_NAME, sand_argument_text (r, ARG_NAME));
  sand_set_reference (r, officer, KEY_SIDE, side);
  if (sand_get_cell (place, &square))
    {
      g_autoptr (SandGrid) grid = delhi_grid_new (game, NULL, officer);

      sand_set_cell (r, officer, sand_grid_find_room (grid, square));
    }
  sand_headline (r, N_ ("{piece} joins the game"), officer);
}

static void
end_if_all_gone (SandResolution *r, SandGame *game)
{
  if (delhi_find_next_officer (game, NULL) == NULL)
    sand_set_boolean (r, game, KEY_OVER, TRUE);
}

static void
unseat (SandResolution *r)
{
  SandPiece *officer = sand_argument_piece (r, ARG_PIECE);
  SandGame *game = sand_get_game (officer);

  sand_headline (r, N_ ("{piece} leaves the game"), officer);
  if (sand_get_piece (game, KEY_ACTIVE_PIECE) == officer)
    delhi_pass_on (r);
  sand_remove_piece (r, officer);

  /* A table that has been cleared of all its officers is only waiting for new players. */
  if (sand_game_get_pieces_of_kind (game, KIND_OFFICER)->len > 0)
    end_if_all_gone (r, game);
}

static const SandArgument seat_arguments[] = {
  { .property = { "name", N_ ("Officer’s Name"), .type = SAND_VALUE_TEXT, .flags = SAND_REQUIRED } },
  { { "beside", N_ ("Beside"), N_ ("He starts at the gate unless you choose a companion."),
      .type = SAND_VALUE_PIECE, .kinds = SAND_KINDS (KIND_OFFICER) },
    .suits = delhi_suits_in_play },
  {},
};
static const SandArgument unseat_arguments[] = {
  DELHI_OFFICER_ARGUMENT,
  {},
};

static const SandAction actions[] = {
  { "seat", N_ ("Seat a Player"), N_ ("Add an officer, who goes last."), .flags = SAND_ACTION_UMPIRE,
    .arguments = seat_arguments, .run = seat },
  { "unseat", N_ ("Unseat the Player"),
    N_ ("Take this officer out of the game. His followers and loot stay behind."),
    .flags = SAND_ACTION_UMPIRE | SAND_ACTION_OCCASIONAL, .arguments = unseat_arguments, .run = unseat },
};

static void
settle (SandResolution *r, SandEntity *entity)
{
  SandGame *game = sand_get_game (entity);

  if (!sand_is_kind (entity, KIND_OFFICER) || !sand_has_changed (r, entity, KEY_STATUS))
    return;

  if (sand_get_choice (entity, KEY_STATUS) != DELHI_STATUS_ESCAPED)
    sand_set (r, entity, KEY_ORDER_OUT, NULL);
  else if (!sand_has (entity, KEY_ORDER_OUT))
    sand_set_int (r, entity, KEY_ORDER_OUT, sand_get_int (game, KEY_ESCAPED));

  end_if_all_gone (r, game);
}

static void
add_state (SandView *view, GPtrArray *facts, SandPiece *officer)
{
  int wounds = sand_get_int (officer, KEY_WOUNDS);
  g_autoptr (SandValue) bullets = sand_view_dup (view, officer, KEY_BULLETS);
  g_autoptr (SandValue) loaded = sand_view_dup (view, officer, KEY_LOADED);

  g_ptr_array_add (facts, wounds > 0 ? sand_format (NP_ ("{n} wound", "{n} wounds"), wounds)
                                     : g_strdup (_ ("Unhurt")));
  if (bullets != NULL)
    g_ptr_array_add (facts, sand_format (NP_ ("{n} bullet", "{n} bullets"), sand_value_get_int (bullets)));
  if (loaded != NULL && !sand_value_get_boolean (loaded))
    g_ptr_array_add (facts, g_strdup (_ ("unloaded")));
}

/* A strip says only what there is to say, so that it can be read from across the table. */
static void
add_strip (SandView *view, SandPrompt *prompt, SandPiece *officer, GPtrArray *ranking)
{
  gboolean over = ranking != NULL;
  int followers = sand_get_int (officer, KEY_FOLLOWERS), loot = sand_get_int (officer, KEY_LOOT);
  guint place = 0;
  gboolean placed = over && g_ptr_array_find (ranking, officer, &place);
  GPtrArray *facts =
    sand_prompt_add_strip (prompt, officer, over ? placed && place == 0 : officer == prompt->piece,
                           over ? !placed : !delhi_is_in_play (officer));

  if (placed)
    g_ptr_array_add (facts, sand_format (N_ ("Place {place}"), place + 1));
  else if (!delhi_is_in_play (officer))
    g_ptr_array_add (facts, g_strdup (_ (sand_get_term (officer, KEY_STATUS)->label)));
  else if (over)
    g_ptr_array_add (facts, g_strdup (_ ("Shut in")));
  else
    add_state (view, facts, officer);

  if (sand_view_reveals (view, officer, KEY_CAD))
    g_ptr_array_add (facts, sand_format (N_ ("Cad {cad}"), sand_get_int (officer, KEY_CAD)));
  if (followers > 0)
    g_ptr_array_add (facts, sand_format (NP_ ("{n} follower", "{n} followers"), followers));
  if (loot > 0)
    g_ptr_array_add (facts, sand_format (N_ ("loot {loot}"), loot));
}

/* D14 */
static void
conclude (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);
  g_autoptr (GPtrArray) ranking = NULL;

  if (!sand_get_boolean (game, KEY_OVER) || !sand_has_changed (r, game, KEY_OVER))
    return;

  ranking = dup_ranking (game);
  for (guint i = 0; i < ranking->len; i++)
    {
      SandPiece *officer = ranking->pdata[i];

      sand_announce_as (r, SAND_WEIGHT_EVENT, "D14 T",
                        N_ ("{place}. {piece}: Cad {cad}, {saved} saved, loot {loot}"), i + 1, officer,
                        sand_get_int (officer, KEY_CAD), sand_get_int (officer, KEY_FOLLOWERS),
                        sand_get_int (officer, KEY_LOOT));
    }
}

static void
prompt (SandView *view, SandPrompt *prompt)
{
  SandGame *game = sand_view_get_game (view);
  GPtrArray *officers = sand_game_get_pieces_of_kind (game, KIND_OFFICER);
  g_autoptr (GPtrArray) ranking = sand_get_boolean (game, KEY_OVER) ? dup_ranking (game) : NULL;

  for (guint i = 0; i < officers->len; i++)
    add_strip (view, prompt, officers->pdata[i], ranking);
  if (ranking == NULL)
    return;

  g_free (prompt->headline);
  prompt->headline = ranking->len > 0 ? sand_format (N_ ("{piece} wins"), SAND_PIECE (ranking->pdata[0]))
                                      : g_strdup (_ ("The game is over"));
  prompt->detail =
    ranking->len > 0 ? sand_format (
      NP_ ("{n} officer got out of the city.", "{n} officers got out of the city."), ranking->len)
                     : g_strdup (_ ("Nobody got out of the city."));
}

static void
add_row (SandReport *table, SandPiece *officer, const char *place)
{
  sand_report_add_row (table, place, sand_get_name (officer), _ (sand_get_term (officer, KEY_STATUS)->label),
                       sand_cell (sand_get_int (officer, KEY_CAD)),
                       sand_cell (sand_get_int (officer, KEY_FOLLOWERS)),
                       sand_cell (sand_get_int (officer, KEY_LOOT)), NULL);
}

static void
report (SandView *view, GPtrArray *reports)
{
  SandGame *game = sand_view_get_game (view);
  GPtrArray *officers = sand_game_get_pieces_of_kind (game, KIND_OFFICER);
  g_autoptr (GPtrArray) ranking = dup_ranking (game);
  SandReport *table;

  if (!sand_get_boolean (game, KEY_OVER) && !sand_view_is_umpire (view))
    return;

  table = sand_reports_add (reports, _ ("Ranking"), C_ ("in a ranking", "Place"), _ ("Officer"), _ ("Status"),
                            _ ("Cad"), _ ("People Saved"), _ ("Loot"), NULL);
  for (guint i = 0; i < ranking->len; i++)
    add_row (table, ranking->pdata[i], sand_cell (i + 1));
  for (guint i = 0; i < officers->len; i++)
    if (sand_get_choice (officers->pdata[i], KEY_STATUS) != DELHI_STATUS_ESCAPED)
      add_row (table, officers->pdata[i], "–");
}

void
delhi_add_seats (SandRules *rules)
{
  static const SandChapter chapter = {
    .settle = settle, .conclude = conclude, .prompt = prompt, .report = report
  };

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    sand_rules_add_action (rules, &actions[i]);
  sand_rules_add_properties (rules, SAND_SCOPE_GAME, game_properties);
  sand_rules_add_chapter (rules, &chapter);
}
