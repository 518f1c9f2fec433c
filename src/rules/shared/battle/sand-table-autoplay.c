/* What any automatic player on a measured table needs.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <math.h>

#include "sand-measured-table.h"
#include "sand-track.h"

/* Added to every distance, so that a goal close by does not outweigh a far better one. */
#define FIRST_MOVE 10.0
/* Passengers would rather walk from here. */
#define WALKING_DISTANCE 12.0
/* How far off its line a unit will step for cover, and how finely a line is tested for water. */
#define SIDESTEP 3.0
#define SOUNDING 2.0

static SandValue *
get_objectives (SandFront *self)
{
  return sand_get (sand_game_get_entity (self->game, SAND_SCOPE_SCENARIO), KEY_VICTORY);
}

static gboolean
is_open_to_us (SandFront *self, const SandValue *objective)
{
  const char *side = sand_value_get_text (sand_value_get_field (objective, FIELD_SIDE));

  return side == NULL || g_str_equal (side, sand_get_id (sand_player_get_side (self->player)));
}

/* The set of ids that our objectives have in @field. */
static GHashTable *
dup_named (SandFront *self, SandAnyKey field)
{
  SandValue *objectives = get_objectives (self);
  GHashTable *ids = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < sand_value_get_length (objectives); i++)
    {
      SandValue *objective = sand_value_get_item (objectives, i);
      const char *id = sand_value_get_text (sand_value_get_field (objective, field));

      if (id != NULL && is_open_to_us (self, objective))
        g_hash_table_add (ids, (gpointer) id);
    }
  return ids;
}

gboolean
sand_front_must_leave (SandFront *self, SandPiece *piece)
{
  return g_hash_table_contains (self->to_bring_off, sand_get_id (piece));
}

static SandPoint
find_middle (const SandTerrain *terrain)
{
  if (sand_terrain_kind_is_line (terrain->kind))
    return sand_path_get_point (&terrain->path, sand_path_get_length (&terrain->path) / 2, &(double){ 0 });

  return (SandPoint){ (terrain->bounds.left + terrain->bounds.right) / 2,
                      (terrain->bounds.top + terrain->bounds.bottom) / 2 };
}

/* A place that only the enemy can score is as well worth denying him. */
static void
add_goals (SandFront *self)
{
  SandValue *objectives = get_objectives (self);

  for (guint i = 0; i < sand_value_get_length (objectives); i++)
    {
      SandValue *objective = sand_value_get_item (objectives, i),
                *points = sand_value_get_field (objective, FIELD_POINTS);
      const char *place = sand_value_get_text (sand_value_get_field (objective, FIELD_HOLD));
      SandGoal goal = { .points = points != NULL ? sand_value_get_int (points) : 1 };
      SandBox box;

      if (place == NULL)
        continue;

      goal.building = sand_view_lookup_piece (sand_player_get_view (self->player), place);
      goal.terrain =
        goal.building == NULL ? sand_board_lookup_terrain (sand_game_get_board (self->game), place) : NULL;
      if (goal.terrain != NULL)
        goal.at = find_middle (goal.terrain);
      else if (goal.building != NULL && sand_locate (goal.building, &box))
        goal.at = box.centre;
      else
        continue;
      g_array_append_val (self->goals, goal);
    }
}

static void
add_post (SandFront *self, SandPiece *piece)
{
  SandSide *side = sand_piece_get_side (piece);
  SandPost post = { .piece = piece };
  SandBox box;

  if (side == NULL)
    return;

  post.is_unit = sand_is_unit (piece);
  if (!(post.is_unit || sand_is_kind (piece, KIND_TRAIN, KIND_BOAT)) || sand_get_actor (piece) != piece
      || !sand_is_in_play (piece))
    return;

  post.shelter = sand_get_shelter (piece);
  if (!sand_piece_get_box (post.shelter != NULL ? post.shelter : piece, &box))
    return;

  post.at = box.centre;
  post.radius = (box.width + box.depth) / 4;
  g_array_append_val (side == sand_player_get_side (self->player) ? self->friends : self->enemies, post);
  if (!post.is_unit && side != sand_player_get_side (self->player)
      && g_hash_table_contains (self->to_destroy, sand_get_id (piece)))
    g_array_append_val (self->prizes, post);
}

SandFront *
sand_front_new (SandPlayer *player)
{
  SandFront *self = g_new (SandFront, 1);

  *self = (SandFront){ player,
                       sand_get_game (sand_player_get_side (player)),
                       .friends = g_array_sized_new (FALSE, FALSE, sizeof (SandPost), 16),
                       .enemies = g_array_sized_new (FALSE, FALSE, sizeof (SandPost), 16),
                       .goals = g_array_new (FALSE, FALSE, sizeof (SandGoal)),
                       .prizes = g_array_new (FALSE, FALSE, sizeof (SandPost)) };
  self->to_destroy = dup_named (self, FIELD_DESTROY);
  self->to_bring_off = dup_named (self, FIELD_BRING_OFF);
  if (sand_game_follows_map (self->game))
    {
      for (guint i = 0; i < sand_game_get_n_pieces (self->game); i++)
        add_post (self, sand_game_get_piece (self->game, i));
      add_goals (self);
    }
  self->friend_index = sand_post_index_new (self->friends);
  self->enemy_index = sand_post_index_new (self->enemies);
  return self;
}

void
sand_front_free (SandFront *self)
{
  sand_post_index_free (self->friend_index);
  sand_post_index_free (self->enemy_index);
  g_hash_table_unref (self->to_destroy);
  g_hash_table_unref (self->to_bring_off);
  g_array_unref (self->prizes);
  g_array_unref (self->friends);
  g_array_unref (self->enemies);
  g_array_unref (self->goals);
  g_free (self);
}

guint
sand_front_find_enemies (SandFront *self,
                         const SandPost *post,
                         double inches,
                         const SandPost **found,
                         guint most)
{
  return sand_post_index_find_nearest (self->enemy_index, post, inches, found, most);
}

gboolean
sand_goal_holds (const SandGoal *goal, const SandPost *post)
{
  SandBox box;

  if (goal->terrain != NULL)
    return sand_terrain_contains (goal->terrain, post->at);

  return post->shelter == goal->building
         || (sand_locate (goal->building, &box) && sand_box_contains (&box, post->at));
}

/* A goal needs one unit, and more for each enemy near it. Friends who are nearer count against that. */
const SandGoal *
sand_front_choose_goal (SandFront *self, const SandPost *post)
{
  const SandGoal *best = NULL;
  double best_worth = 0;

  for (guint i = 0; i < self->goals->len; i++)
    {
      const SandGoal *goal = &g_array_index (self->goals, SandGoal, i);
      double distance = sand_point_distance (post->at, goal->at);
      int spare = sand_post_index_count_within (self->friend_index, goal->at,
                                                MIN (distance, 2 * WALKING_DISTANCE) - 0.01)
                  - sand_post_index_count_within (self->enemy_index, goal->at, WALKING_DISTANCE);
      double worth = goal->points / (distance + FIRST_MOVE) / (1 + 2 * MAX (0, spare));

      if (distance < WALKING_DISTANCE && spare <= 0 && sand_goal_holds (goal, post))
        return goal;
      if (worth > best_worth)
        {
          best = goal;
          best_worth = worth;
        }
    }

  return best;
}

static gboolean
is_dry_between (const SandBoard *board, SandPoint from, SandPoint to)
{
  int soundings = (int) (sand_point_distance (from, to) / SOUNDING);

  for (int i = 1; i <= soundings; i++)
    if (sand_is_deep_water (board, sand_point_between (from, to, (double) i / (soundings + 1))))
      return FALSE;

  return TRUE;
}

/* The next point on the shortest way over a ford or a bridge: its near end, and then its far one. */
static SandPoint
find_crossing (const SandBoard *board, SandPoint from, SandPoint to)
{
  SandPoint best = to;
  double shortest = G_MAXDOUBLE;

  for (guint i = 0; i < sand_board_get_n_terrain (board); i++)
    {
      const SandTerrain *terrain = sand_board_get_terrain (board, i);
      SandPoint first, last, near, far;
      double length;

      if (terrain->kind != SAND_TERRAIN_FORD && terrain->kind != SAND_TERRAIN_BRIDGE)
        continue;

      first = terrain->path.points[0];
      last = terrain->path.points[terrain->path.n_points - 1];
      near = sand_point_distance (first, to) > sand_point_distance (last, to) ? first : last;
      far = sand_point_distance (first, to) > sand_point_distance (last, to) ? last : first;
      length = sand_point_distance (from, far) + sand_point_distance (far, to);
      if (length < shortest && sand_point_distance (from, far) > 1)
        {
          shortest = length;
          best = is_dry_between (board, from, far) ? far : near;
        }
    }

  return best;
}

static gboolean
gives_cover (const SandBoard *board, SandPoint point)
{
  static const SandTerrainKind kinds[] = { SAND_TERRAIN_WOOD, SAND_TERRAIN_PALMS, SAND_TERRAIN_SCRUB,
                                           SAND_TERRAIN_GULLY, SAND_TERRAIN_TRENCH };

  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (sand_board_find_terrain (board, kinds[i], point) != NULL)
      return TRUE;

  return FALSE;
}

static SandPoint
step_into_cover (const SandBoard *board, SandPoint place, const SandGoal *goal)
{
  for (int bearing = 0; bearing < 360 && !gives_cover (board, place); bearing += 60)
    {
      SandPoint aside = sand_point_advance (place, bearing, SIDESTEP);

      if (gives_cover (board, aside)
          && (goal == NULL || (goal->terrain != NULL && sand_terrain_contains (goal->terrain, aside))))
        return aside;
    }

  return place;
}

gboolean
sand_front_find_way (SandFront *self, const SandPost *post, const SandGoal *goal, SandPoint *to)
{
  const SandBoard *board = sand_game_get_board (self->game);
  const SandPost *enemy = NULL;

  if (goal != NULL && sand_goal_holds (goal, post))
    return FALSE;

  /* Ground that the enemy stands on must be fought for, so the march stops short of him. */
  if (sand_front_find_enemies (self, goal != NULL ? &(SandPost){ .at = goal->at } : post,
                               goal != NULL ? post->radius : G_MAXDOUBLE, &enemy, 1)
      > 0)
    {
      if (sand_post_get_gap (post, enemy) < SIDESTEP)
        return FALSE;
      *to = step_into_cover (board,
                             sand_point_advance (enemy->at, sand_point_bearing (enemy->at, post->at),
                                                 enemy->radius + post->radius + 2),
                             NULL);
    }
  else if (goal != NULL)
    *to = step_into_cover (board, goal->at, goal);
  else
    return FALSE;

  if (!is_dry_between (board, post->at, *to))
    *to = find_crossing (board, post->at, *to);
  return sand_point_distance (post->at, *to) > 0.5;
}

static gboolean
try_cargo (SandFront *self, const SandActionKey *action, SandPiece *carrier, SandPiece *unit)
{
  return sand_player_try (self->player, action, carrier, ARG_CARGO, sand_value_new_text (sand_get_id (unit)),
                          NULL);
}

gboolean
sand_front_take_shelter (SandFront *self, const SandPost *post, const SandGoal *goal)
{
  return goal != NULL && goal->building != NULL && post->shelter == NULL && !sand_is_lost (goal->building)
         && sand_may_be_within (post->piece, goal->building, SAND_ARMS_LENGTH)
         && try_cargo (self, ACTION_LOAD, goal->building, post->piece);
}

/* The line that a vehicle keeps to. */
static const SandTerrain *
find_line (SandFront *self, const SandPost *post)
{
  return sand_is_kind (post->piece, KIND_TRAIN)
           ? sand_get_track (post->piece)
           : sand_board_find_terrain (sand_game_get_board (self->game), SAND_TERRAIN_RIVER, post->at);
}

static gboolean
steer (SandFront *self, const SandPost *post, SandPoint to)
{
  static const double turns[] = { 60, 90, 180 };
  double wanted =
    sand_angle_between (sand_get_number (post->piece, KEY_FACING), sand_point_bearing (post->at, to));

  if (sand_is_kind (post->piece, KIND_TRAIN))
    to = sand_find_stop (post->piece, to);
  if (sand_player_try_to (self->player, ACTION_MOVE, post->piece, to))
    return TRUE;
  if (!sand_is_kind (post->piece, KIND_BOAT)
      || sand_action_find_argument (sand_rules_get_action (sand_game_get_rules (self->game), ACTION_MOVE),
                                    ARG_TURN)
           < 0)
    return FALSE;

  for (guint i = G_N_ELEMENTS (turns); i > 0 && fabs (wanted) > 45; i--)
    if (sand_player_try (self->player, ACTION_MOVE, post->piece, ARG_TURN,
                         sand_value_new_number (CLAMP (wanted, -turns[i - 1], turns[i - 1])), NULL))
      return TRUE;

  return FALSE;
}

static gboolean
make_for_edge (SandFront *self, const SandPost *post)
{
  const SandBoard *board = sand_game_get_board (self->game);
  const SandTerrain *line = post->is_unit ? NULL : find_line (self, post);
  SandPoint to = { post->at.x < sand_board_get_width (board) / 2 ? 1 : sand_board_get_width (board) - 1,
                   post->at.y };
  double heading;

  if (line != NULL)
    {
      sand_path_get_point (&line->path, sand_path_project (&line->path, post->at, NULL), &heading);
      to = sand_path_get_point (&line->path,
                                fabs (sand_angle_between (heading, sand_get_number (post->piece, KEY_FACING)))
                                    < 90
                                  ? sand_path_get_length (&line->path) - 3
                                  : 3,
                                &heading);
    }

  return sand_player_try (self->player, ACTION_LEAVE, post->piece, NULL) || steer (self, post, to);
}

static gboolean
mend_track (SandFront *self, SandPiece *unit)
{
  GPtrArray *cuts = sand_game_get_pieces_of_kind (self->game, KIND_TRACK_CUT);

  for (guint i = 0; i < cuts->len; i++)
    if (sand_may_be_within (unit, cuts->pdata[i], SAND_ARMS_LENGTH)
        && sand_player_try (self->player, ACTION_REPAIR_TRACK, unit, ARG_CUT,
                            sand_value_new_text (sand_get_id (cuts->pdata[i])), NULL))
      return TRUE;

  return FALSE;
}

static gboolean
is_held_by_cut (SandFront *self, const SandPost *train)
{
  GPtrArray *cuts = sand_game_get_pieces_of_kind (self->game, KIND_TRACK_CUT);

  for (guint i = 0; i < cuts->len && sand_is_kind (train->piece, KIND_TRAIN); i++)
    if (sand_may_be_within (train->piece, cuts->pdata[i], 1.5))
      return TRUE;

  return FALSE;
}

gboolean
sand_front_run_errand (SandFront *self, const SandPost *post)
{
  g_autoptr (GPtrArray) passengers = NULL;
  const SandTerrain *line;
  const SandGoal *goal;
  SandPoint stop;

  if (sand_front_must_leave (self, post->piece))
    return make_for_edge (self, post);
  if (post->is_unit)
    return mend_track (self, post->piece);

  passengers = sand_dup_occupants (post->piece);
  line = passengers->len > 0 ? find_line (self, post) : NULL;
  goal = passengers->len > 0 ? sand_front_choose_goal (self, post) : NULL;
  if (goal == NULL)
    return FALSE;

  stop = line != NULL ? sand_path_get_point (&line->path, sand_path_project (&line->path, goal->at, NULL),
                                             &(double){ 0 })
                      : post->at;
  if (sand_point_distance (post->at, stop) > WALKING_DISTANCE / 2 && !is_held_by_cut (self, post)
      && steer (self, post, stop))
    return TRUE;

  return try_cargo (self, ACTION_UNLOAD, post->piece, passengers->pdata[0]);
}

gboolean
sand_has_fallen (SandPiece *piece)
{
  return (sand_is_unit (piece) || sand_is_structure (piece)) && sand_is_lost (piece);
}
