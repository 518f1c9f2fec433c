/* Cutting and mending a railway line (B13).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-track-cuts.h"

#include "sand-concealment.h"
#include "sand-table-facts.h"
#include "sand-track.h"

/* Whether a unit is beside a railway, or there is a train and the map cannot tell. @track may receive NULL.
 */
static gboolean
is_beside_track (SandPiece *unit, const SandTerrain **track)
{
  SandGame *game = sand_get_game (unit);
  SandBox box;
  double gap;

  *track = NULL;
  if (!sand_locate (unit, &box))
    return sand_game_get_pieces_of_kind (game, KIND_TRAIN)->len > 0;

  *track = sand_find_nearest_railway (sand_game_get_board (game), box.centre, &gap);
  return gap <= SAND_ARMS_LENGTH + box.depth / 2;
}

static gboolean
can_work_on_track (SandRequest *request, SandPiece *candidate)
{
  const SandTerrain *track;

  return sand_suits_unit (request, candidate) && sand_piece_get_carrier (candidate) == NULL
         && is_beside_track (candidate, &track);
}

static gboolean
begin_work (SandResolution *r, SandPiece *unit)
{
  if (!sand_is_unit (unit))
    {
      sand_refuse (r, N_ ("Only troops can work on the line."));
      return FALSE;
    }

  sand_require (r, sand_piece_get_carrier (unit) == NULL, "B13 S",
                N_ ("{piece} must get down to work on the line."), unit);
  return sand_get_troops (unit)->take_turn (r, unit);
}

/* B13 */
static void
cut_track (SandResolution *r)
{
  SandPiece *unit = sand_argument_piece (r, ARG_PIECE);
  const SandTerrain *track;
  SandPiece *cut;
  SandBox box;
  double heading;

  sand_require (r, is_beside_track (unit, &track), "B13 S", N_ ("{piece} must be beside a railway."), unit);
  if (!begin_work (r, unit))
    return;

  cut = sand_add_piece (r, KIND_TRACK_CUT, "cut");
  if (track != NULL && sand_locate (unit, &box))
    {
      sand_set_point (
        r, cut, KEY_AT,
        sand_path_get_point (&track->path, sand_path_project (&track->path, box.centre, NULL), &heading));
      sand_set_number (r, cut, KEY_FACING, heading);
    }

  sand_headline (r, N_ ("{piece} cut the line"), unit);
}

static void
repair_track (SandResolution *r)
{
  SandPiece *unit = sand_argument_piece (r, ARG_PIECE);
  SandPiece *cut = sand_argument_piece (r, ARG_CUT);

  sand_require (r, sand_may_be_within (unit, cut, SAND_ARMS_LENGTH), "B13 S",
                N_ ("{piece} must be nearer to the cut."), unit);
  if (!begin_work (r, unit))
    return;

  sand_remove_piece (r, cut);
  sand_headline (r, N_ ("{piece} repaired the line"), unit);
}

static SandPiece *
find_cut_near (SandPiece *unit)
{
  GPtrArray *cuts = sand_game_get_pieces_of_kind (sand_get_game (unit), KIND_TRACK_CUT);
  SandPiece *nearest = NULL;
  double least = SAND_ARMS_LENGTH;

  for (guint i = 0; i < cuts->len; i++)
    {
      double range;

      if (!sand_measure (unit, cuts->pdata[i], &range))
        range = SAND_ARMS_LENGTH;
      if (range < least
          || (range == least
              && (nearest == NULL || strcmp (sand_get_id (cuts->pdata[i]), sand_get_id (nearest)) < 0)))
        {
          nearest = cuts->pdata[i];
          least = range;
        }
    }

  return nearest;
}

static gboolean
can_repair (SandRequest *request, SandPiece *candidate)
{
  return find_cut_near (candidate) != NULL && can_work_on_track (request, candidate);
}

static SandValue *
supply_cut (SandRequest *request)
{
  SandPiece *unit = sand_request_get_piece (request, ARG_PIECE);
  SandPiece *cut = unit != NULL ? find_cut_near (unit) : NULL;

  return cut != NULL ? sand_value_new_text (sand_get_id (cut)) : NULL;
}

static const SandArgument cut_arguments[] = {
  { { "piece", N_ ("Unit"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED }, .suits = can_work_on_track },
  {},
};

static const SandArgument repair_arguments[] = {
  { { "piece", N_ ("Unit"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED }, .suits = can_repair },
  { { "cut", N_ ("Cut"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED,
      .kinds = SAND_KINDS (KIND_TRACK_CUT) },
    .supply = supply_cut },
  {},
};

static const SandAction actions[] = {
  { "cut-track", N_ ("Cut the Line"), N_ ("Tear up the rails alongside, so that no train can pass."),
    .arguments = cut_arguments, .check = sand_check_turn, .run = cut_track },
  { "repair-track", N_ ("Repair the Line"), N_ ("Mend a cut in the rails alongside."),
    .arguments = repair_arguments, .check = sand_check_turn, .run = repair_track },
};

void
sand_add_track_cuts (SandRules *rules)
{
  static const SandKindInfo info = { "track-cut", N_ ("Cut in the Line"), .symbol = SAND_SYMBOL_TRACK_CUT };
  static const SandProperty no_properties[] = { {} };

  sand_rules_add_kind (rules, &info, no_properties);
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    sand_rules_add_action (rules, &actions[i]);
}
