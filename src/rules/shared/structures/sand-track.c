/* Railway lines, and trains on them (B11, B13).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-track.h"

#include <math.h>

#include "sand-concealment.h"
#include "sand-table-facts.h"

/* Between two vehicles, and between a train and the cut that stops it, in inches. */
#define COUPLING 0.2
#define STOPPING_GAP 0.5

/* The stretch of a line that a train stands on, as distances along it. */
typedef struct
{
  double locomotive, low, high;
} Stretch;

const SandTerrain *
sand_find_nearest_railway (const SandBoard *board, SandPoint point, double *gap)
{
  const SandTerrain *nearest = NULL;

  *gap = G_MAXDOUBLE;
  for (guint i = 0; i < sand_board_get_n_terrain (board); i++)
    {
      const SandTerrain *terrain = sand_board_get_terrain (board, i);
      double distance = G_MAXDOUBLE;

      if (terrain->kind == SAND_TERRAIN_RAILWAY)
        sand_path_project (&terrain->path, point, &distance);
      if (distance < *gap)
        {
          nearest = terrain;
          *gap = distance;
        }
    }

  return nearest;
}

const SandTerrain *
sand_get_track (SandPiece *piece)
{
  const SandBoard *board = sand_game_get_board (sand_get_game (piece));
  const SandTerrain *track;
  double gap;

  if (board == NULL || !sand_has (piece, KEY_AT))
    return NULL;
  if (!sand_has (piece, KEY_TRACK))
    return sand_find_nearest_railway (board, sand_get_point (piece, KEY_AT), &gap);

  track = sand_board_lookup_terrain (board, sand_get_text (piece, KEY_TRACK));
  return track != NULL && track->kind == SAND_TERRAIN_RAILWAY ? track : NULL;
}

static double
get_length (SandPiece *vehicle)
{
  SandBox box;

  sand_piece_get_box (vehicle, &box);
  return box.depth;
}

static Stretch
get_stretch (SandPiece *train, const SandTerrain *track)
{
  g_autoptr (GPtrArray) stock = sand_piece_dup_referrers (train, KEY_TRAIN);
  double at = sand_path_project (&track->path, sand_get_point (train, KEY_AT), NULL);
  double ahead = get_length (train) / 2;
  double behind = ahead;

  for (guint i = 0; i < stock->len; i++)
    behind += COUPLING + get_length (g_ptr_array_index (stock, i));

  if (sand_get_boolean (train, KEY_REVERSED))
    return (Stretch){ at, at - ahead, at + behind };

  return (Stretch){ at, at - behind, at + ahead };
}

/* A vehicle that is already there is left alone, or rounding would nudge it for ever. */
static void
put_on_track (SandResolution *r, SandPiece *vehicle, SandPoint at, double facing)
{
  if (!sand_has (vehicle, KEY_AT) || sand_point_distance (at, sand_get_point (vehicle, KEY_AT)) > 0.001)
    sand_set_point (r, vehicle, KEY_AT, at);
  if (fabs (sand_angle_between (facing, sand_get_number (vehicle, KEY_FACING))) > 0.01)
    sand_set_number (r, vehicle, KEY_FACING, sand_angle_normalize (round (facing * 100) / 100));
}

/* Each end of a vehicle is on the rails, so it lies along the chord of a curve. */
static void
put_along (SandResolution *r, SandPiece *vehicle, const SandTerrain *track, double along, double sense)
{
  double half = sense * get_length (vehicle) / 2;
  double heading;
  SandPoint rear = sand_path_get_point (&track->path, along - half, &heading);
  SandPoint front = sand_path_get_point (&track->path, along + half, &heading);

  put_on_track (r, vehicle, sand_path_get_point (&track->path, along, &heading),
                sand_point_bearing (rear, front));
}

static gboolean
was_given_facing (SandPiece *train)
{
  return sand_entity_get_slot (SAND_ENTITY (train), sand_kind_find_key (sand_get_kind (train), KEY_FACING))
         != NULL;
}

/* Turning the locomotive where it stands turns the train round; moving it never does. With no facing, it
 * heads the way that the line was drawn. */
static void
find_direction (SandResolution *r, SandPiece *train, const SandTerrain *track)
{
  gboolean turned = sand_has_changed (r, train, KEY_FACING) && !sand_has_changed (r, train, KEY_AT)
                    && !sand_has_changed (r, train, KEY_REVERSED);
  double heading;

  if (sand_has (train, KEY_REVERSED) && !turned)
    return;

  sand_path_get_point (&track->path, sand_path_project (&track->path, sand_get_point (train, KEY_AT), NULL),
                       &heading);
  sand_set_boolean (r, train, KEY_REVERSED,
                    (turned || was_given_facing (train))
                      && fabs (sand_angle_between (heading, sand_get_number (train, KEY_FACING))) > 90);
}

/* B11 */
void
sand_line_up_train (SandResolution *r, SandPiece *train)
{
  g_autoptr (GPtrArray) stock = sand_piece_dup_referrers (train, KEY_TRAIN);
  const SandTerrain *track = sand_get_track (train);
  double along = 0, sense = 1;
  SandPiece *ahead = train;

  if (!sand_has (train, KEY_AT))
    return;

  if (track != NULL)
    {
      double end = sand_path_get_length (&track->path);
      Stretch stretch;

      find_direction (r, train, track);
      stretch = get_stretch (train, track);
      sense = sand_get_boolean (train, KEY_REVERSED) ? -1 : 1;
      along = stretch.locomotive;
      if (stretch.high - stretch.low <= end)
        along += MAX (0, -stretch.low) - MAX (0, stretch.high - end);
      put_along (r, train, track, along, sense);
    }

  for (guint i = 0; i < stock->len; i++)
    {
      SandPiece *wagon = g_ptr_array_index (stock, i);
      double facing = sand_get_number (train, KEY_FACING);

      along -= sense * ((get_length (ahead) + get_length (wagon)) / 2 + COUPLING);
      if (track != NULL)
        put_along (r, wagon, track, along, sense);
      else
        put_on_track (r, wagon, sand_point_advance (sand_get_point (train, KEY_AT), facing, along), facing);
      ahead = wagon;
    }
}

typedef struct
{
  SandPiece *piece; /* NULL if the line is clear */
  double distance;  /* from that end of the train */
} Obstacle;

static void
find_nearer (SandPiece *train,
             const SandTerrain *track,
             const SandKindKey *kind,
             double sense,
             gboolean known,
             Obstacle *nearest)
{
  GPtrArray *pieces = sand_game_get_pieces_of_kind (sand_get_game (train), kind);
  Stretch stretch = get_stretch (train, track);

  for (guint i = 0; i < pieces->len; i++)
    {
      SandPiece *piece = g_ptr_array_index (pieces, i);
      double gap, along, away;

      if (!sand_has (piece, KEY_AT) || sand_get_actor (piece) == train || sand_has_left_table (piece)
          || sand_knows_of (train, piece) != known)
        continue;

      along = sand_path_project (&track->path, sand_get_point (piece, KEY_AT), &gap);
      away = sense > 0 ? along - stretch.high : stretch.low - along;
      if (gap > 1 || away < 0)
        continue;

      away = MAX (0, away - (sand_is_vehicle (piece) ? get_length (piece) / 2 : 0));
      if (away < nearest->distance)
        *nearest = (Obstacle){ piece, away };
    }
}

/* The nearest cut, or vehicle of another train, in the direction @sense. It looks either among those
 * that the train's side knows of, or among the rest. */
static Obstacle
find_obstacle (SandPiece *train, const SandTerrain *track, double sense, gboolean known)
{
  static const SandKindKey *const kinds[] = { KIND_TRACK_CUT, KIND_TRAIN, KIND_WAGON };
  Obstacle nearest = { NULL, G_MAXDOUBLE };

  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    find_nearer (train, track, kinds[i], sense, known, &nearest);

  return nearest;
}

/* How far along the line, with a sign, @vehicle is from the point nearest @to. */
static double
measure_run (SandPiece *vehicle, const SandTerrain *track, SandPoint to, double *gap)
{
  return sand_path_project (&track->path, to, gap)
         - sand_path_project (&track->path, sand_get_point (vehicle, KEY_AT), NULL);
}

SandPoint
sand_find_stop (SandPiece *train, SandPoint to)
{
  const SandTerrain *track = sand_get_track (train);
  double run, clear, heading;

  if (track == NULL)
    return to;

  run = measure_run (train, track, to, NULL);
  clear = MAX (0, find_obstacle (train, track, run, TRUE).distance - STOPPING_GAP);
  return fabs (run) <= clear
           ? to
           : sand_path_get_point (&track->path, get_stretch (train, track).locomotive + copysign (clear, run),
                                  &heading);
}

void
sand_require_clear_line (SandResolution *r, SandPiece *vehicle, SandPoint to)
{
  SandPiece *train = sand_get_actor (vehicle);
  const SandTerrain *track = sand_get_track (train);
  Obstacle obstacle;
  double gap, run;

  if (track == NULL || !sand_game_follows_map (sand_get_game (train)))
    return;

  run = measure_run (vehicle, track, to, &gap);
  sand_require (r, gap <= SAND_ARMS_LENGTH, "B11 R", N_ ("{piece} can move only along its track."), train);
  obstacle = find_obstacle (train, track, run, TRUE);
  if (obstacle.distance >= fabs (run))
    return;

  if (sand_is_vehicle (obstacle.piece))
    sand_require (r, FALSE, "B11 R", N_ ("{other} is in the way."), sand_get_actor (obstacle.piece));
  else
    sand_require (r, FALSE, "B13 S", N_ ("The line is cut after {distance}, and {piece} cannot pass."),
                  sand_inches (obstacle.distance), train);
}

/* The train has been allowed past whatever its side knows of, so only a surprise stops it. */
void
sand_run_train (SandResolution *r, SandPiece *vehicle, SandPoint to, double inches)
{
  SandPiece *train = sand_get_actor (vehicle);
  const SandTerrain *track = sand_get_track (train);
  double wanted, run, heading;
  Obstacle surprise;

  if (track == NULL)
    {
      sand_set_point (r, train, KEY_AT, to);
      return;
    }

  wanted = measure_run (vehicle, track, to, NULL);
  run = MIN (fabs (wanted), inches);
  surprise = find_obstacle (train, track, wanted, FALSE);
  if (surprise.distance - STOPPING_GAP < run)
    {
      run = MAX (0, surprise.distance - STOPPING_GAP);
      sand_announce (r, "B13 S",
                     sand_is_vehicle (surprise.piece) ? N_ ("{piece} stopped short of something on the line")
                                                      : N_ ("{piece} stopped short of a cut in the line"),
                     train);
    }
  else if (fabs (wanted) - run >= 0.05)
    sand_announce (r, "B11 T", N_ ("{piece} stopped {distance} short"), train,
                   sand_inches (fabs (wanted) - run));

  run = get_stretch (train, track).locomotive + copysign (run, wanted);
  sand_set_point (r, train, KEY_AT, sand_path_get_point (&track->path, run, &heading));
  sand_line_up_train (r, train);
}

void
sand_warn_of_cuts (SandResolution *r, SandPiece *train, double inches)
{
  const SandTerrain *track = sand_get_track (train);
  double forwards = sand_get_boolean (train, KEY_REVERSED) ? -1 : 1;
  Obstacle ahead = { NULL, G_MAXDOUBLE }, behind = ahead;

  if (track == NULL)
    {
      if (sand_game_get_pieces_of_kind (sand_get_game (train), KIND_TRACK_CUT)->len > 0)
        sand_announce (r, "B13 S", N_ ("{piece} must stop short of any cut in its line"), train);
      return;
    }

  find_nearer (train, track, KIND_TRACK_CUT, forwards, TRUE, &ahead);
  find_nearer (train, track, KIND_TRACK_CUT, -forwards, TRUE, &behind);
  if (ahead.distance <= inches)
    sand_announce (r, "B13 S", N_ ("The line is cut {distance} ahead of {piece}"),
                   sand_inches (ahead.distance), train);
  if (behind.distance <= inches)
    sand_announce (r, "B13 S", N_ ("The line is cut {distance} behind {piece}"),
                   sand_inches (behind.distance), train);
}
