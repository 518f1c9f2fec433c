/* Finds room on the map for the names of pieces and places.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-name-placement.h"

#include <math.h>

#include "sand-name-spots.h"

/* In pixels. */
#define LEAST_NAMED 7
#define LEAST_NAMED_EXTRA 42 /* a square, before its bystanders and fixtures are named */
#define GAP 1.5
#define BLOCK 256
#define ROOM_FOR_EACH 3000 /* the area of screen that a piece needs, on average, for names to be readable */

/* With too many pieces for names, up to this many times as many go by their numbers alone. */
#define NUMBERS_TO_A_NAME 2.5
#define MOST_LEFT_OUT 12 /* units that go by their numbers among others that have names */

#define MAX_CHANGES_TO_SIFT 64
#define LEAST_NEW 4        /* names met in one arrangement, however late it is */
#define LONGEST_WHOLE 1000 /* bytes; no map has room for more */
#define PIECE_SPOTS 12
#define PLACE_SPOTS 15

typedef struct
{
  SandName name;
  gboolean placed;
  int spot;     /* the last that had room, which is tried first */
  double angle; /* of the label when it was last placed */
  guint turn;   /* the last arrangement that wanted it */
} Entry;

struct _SandNames
{
  const SandScene *scene;
  const SandBoard *board;
  double text_scale;
  gboolean whole;
  GHashTable *entries; /* by the piece or terrain that is named */
  GPtrArray *placed;
  GHashTable *insisted; /* a set of pieces */

  SandBounds region;
  double scale;
  gint64 deadline;
  guint n_new; /* entries made in this arrangement */
  guint turn;
  gboolean settled, crowded, numbers_only;
  gboolean too_tight; /* for names, at this scale */
};

static void
entry_free (gpointer data)
{
  Entry *entry = data;

  sand_label_clear (&entry->name.label);
  g_clear_pointer (&entry->name.image, cairo_surface_destroy);
  g_free (entry);
}

SandNames *
sand_names_new (const SandScene *scene, double text_scale)
{
  SandNames *self = g_new0 (SandNames, 1);

  self->scene = scene;
  self->board = sand_view_get_board (sand_scene_get_view (scene));
  self->text_scale = text_scale;
  self->entries = g_hash_table_new_full (NULL, NULL, NULL, entry_free);
  self->placed = g_ptr_array_new ();
  self->insisted = g_hash_table_new (NULL, NULL);

  return self;
}

void
sand_names_free (SandNames *self)
{
  g_hash_table_unref (self->insisted);
  g_ptr_array_unref (self->placed);
  g_hash_table_unref (self->entries);
  g_free (self);
}

void
sand_names_keep_whole (SandNames *self)
{
  self->whole = TRUE;
}

GPtrArray *
sand_names_get_placed (SandNames *self)
{
  return self->placed;
}

static void
lift (SandNames *self, guint index)
{
  Entry *entry = g_ptr_array_steal_index_fast (self->placed, index);

  entry->placed = FALSE;
}

static void
lift_all (SandNames *self)
{
  while (self->placed->len > 0)
    lift (self, 0);
}

void
sand_names_insist (SandNames *self, GPtrArray *pieces)
{
  if (pieces->len == 0 && g_hash_table_size (self->insisted) == 0)
    return;

  g_hash_table_remove_all (self->insisted);
  for (guint i = 0; i < pieces->len; i++)
    g_hash_table_add (self->insisted, pieces->pdata[i]);
  self->settled = FALSE;
  lift_all (self);
}

void
sand_names_disturb (SandNames *self, GArray *regions)
{
  self->settled = FALSE;
  if (regions->len > MAX_CHANGES_TO_SIFT || (regions->len > 0 && sand_board_is_close_packed (self->board)))
    lift_all (self);

  for (guint i = 0; i < regions->len; i++)
    {
      SandBounds near = sand_bounds_grow (
        sand_bounds_scale (g_array_index (regions, SandBounds, i), self->scale), SAND_COUNTER_FRINGE);

      for (guint j = self->placed->len; j-- > 0;)
        if (sand_bounds_overlap (&((SandName *) g_ptr_array_index (self->placed, j))->place, &near))
          lift (self, j);
    }
}

/* The entry for something in sight, if it has yet to be placed. */
static Entry *
want (SandNames *self, gconstpointer owner, const char *text, SandLabelStyle style)
{
  Entry *entry = g_hash_table_lookup (self->entries, owner);

  if (self->whole && strlen (text) > LONGEST_WHOLE)
    return NULL;
  if (entry != NULL
      && (entry->name.label.style != style
          || strcmp (pango_layout_get_text (entry->name.label.text), text) != 0))
    {
      g_ptr_array_remove_fast (self->placed, entry);
      g_hash_table_remove (self->entries, owner);
      entry = NULL;
    }

  if (entry == NULL && self->n_new++ >= LEAST_NEW && g_get_monotonic_time () > self->deadline)
    {
      self->settled = FALSE;
      return NULL;
    }

  if (entry == NULL)
    {
      entry = g_new0 (Entry, 1);
      sand_label_init (&entry->name.label, text, style, self->text_scale);
      if (self->whole)
        sand_label_wrap (&entry->name.label);
      g_hash_table_insert (self->entries, (gpointer) owner, entry);
    }

  entry->turn = self->turn;

  return entry->placed ? NULL : entry;
}

gboolean
sand_names_leave_room (SandNames *self, SandBounds place)
{
  for (guint i = 0; i < self->placed->len; i++)
    if (sand_bounds_overlap (&((SandName *) g_ptr_array_index (self->placed, i))->place, &place))
      return FALSE;

  return TRUE;
}

/* In pixels. */
static SandBounds
find_place (const Entry *entry, SandPoint centre)
{
  const SandLabel *label = &entry->name.label;
  double left = round (centre.x - label->width / 2), top = round (centre.y - label->height / 2);

  return (SandBounds){ left, top, left + label->width, top + label->height };
}

static SandBounds
to_table (SandNames *self, SandBounds place)
{
  return sand_bounds_scale (sand_bounds_grow (place, -1), 1 / self->scale);
}

/* Puts a name there if it is clear of the doorways and the other names. */
static gboolean
try_place (SandNames *self, Entry *entry, SandBounds place)
{
  SandBounds on_table = to_table (self, place), table = sand_board_get_bounds (self->board);

  if (!sand_bounds_enclose (&table, &on_table) || !sand_names_leave_room (self, place)
      || sand_spot_covers (self->board, on_table, SAND_GROUND_DOORWAY))
    return FALSE;

  entry->name.place = place;
  entry->name.has_leader = FALSE;
  entry->placed = TRUE;
  g_ptr_array_add (self->placed, entry);

  return TRUE;
}

/* Puts a name's centre at a point, in pixels, if there is room. */
static gboolean
try_at (SandNames *self, Entry *entry, SandPoint centre)
{
  SandBounds place = find_place (entry, centre);

  return sand_names_leave_room (self, place) && !sand_scene_is_occupied (self->scene, to_table (self, place))
         && try_place (self, entry, place);
}

/* Below, above, right and left; then below and above but to one side; then a little farther off, past a
 * leader. */
static SandPoint
find_piece_spot (const SandBox *around, const SandLabel *label, int spot)
{
  static const SandPoint ways[] = { { 0, 1 },   { 0, -1 },   { 1, 0 },    { -1, 0 },
                                    { 0.5, 1 }, { -0.5, 1 }, { 0.5, -1 }, { -0.5, -1 } };
  SandPoint way = ways[spot % G_N_ELEMENTS (ways)];
  double gap = spot < (int) G_N_ELEMENTS (ways) ? GAP : SAND_COUNTER_FRINGE - GAP;
  double across =
    way.y == 0 ? (around->width + label->width) / 2 + gap + 2 * GAP : fabs (label->width - around->width);

  return (SandPoint){ around->centre.x + way.x * across,
                      around->centre.y + way.y * ((around->depth + label->height) / 2 + gap) };
}

/* A counter's tag is enough, if that is how its name ends. */
static gboolean
names_itself (const SandCounter *counter)
{
  return *counter->tag != '\0'
         && g_str_has_suffix (sand_get_name (counter->piece), counter->tag + (*counter->tag == '#'));
}

/* It is worth a leader, where its name cannot stand beside it. */
static gboolean
is_pressing (SandNames *self, const SandCounter *counter)
{
  return counter->nesting == 0 && !names_itself (counter)
         && (counter->look.colour != NULL || g_hash_table_contains (self->insisted, counter->piece));
}

static gboolean
deserves_name (SandNames *self, const SandCounter *counter)
{
  SandSymbol symbol = counter->look.symbol;
  gboolean close_up = self->scale >= LEAST_NAMED_EXTRA * self->text_scale;

  if (sand_symbol_fills_zone (symbol) || names_itself (counter))
    return FALSE;
  if (counter->family == SAND_FAMILY_REGION || is_pressing (self, counter))
    return TRUE;
  if (counter->nesting > 0 || MAX (counter->box.width, counter->box.depth) * self->scale < LEAST_NAMED)
    return FALSE;
  if (counter->stacks && counter->rank + 1 < counter->n_ranked)
    return FALSE;
  if (counter->family == SAND_FAMILY_TRAIN)
    return counter->look.symbol == SAND_SYMBOL_LOCOMOTIVE;

  if (counter->family == SAND_FAMILY_FIGURE || counter->family == SAND_FAMILY_FIXTURE)
    return sand_has (counter->piece, KEY_NAME)
           && (close_up || *counter->tag != '\0' || symbol == SAND_SYMBOL_SOURCE || symbol == SAND_SYMBOL_EXIT
               || symbol == SAND_SYMBOL_ROOM
               || (counter->side >= 0 && (symbol == SAND_SYMBOL_SWORDSMAN || symbol == SAND_SYMBOL_GUNMAN)));
  /* A town's houses are scenery, unless they were given names. */
  return counter->family != SAND_FAMILY_BUILDING || sand_has (counter->piece, KEY_NAME);
}

static SandLabelStyle
choose_style (const SandCounter *counter)
{
  if (counter->family == SAND_FAMILY_FIXTURE)
    return SAND_LABEL_SIGN;
  if (counter->look.symbol == SAND_SYMBOL_WORKS)
    return SAND_LABEL_WORKS;
  return counter->family == SAND_FAMILY_BUILDING ? SAND_LABEL_BUILDING : SAND_LABEL_PIECE;
}

/* A region's name is better left out than put in its neighbour, unless its own mark stands there. */
static gboolean
try_for_counter (SandNames *self, Entry *entry, const SandCounter *counter, SandPoint centre)
{
  SandPath outline = counter->area != NULL ? sand_counter_dup_outline (counter) : (SandPath){ 0 };
  g_autofree SandPoint *corners = outline.points;

  return (corners == NULL || !sand_path_encloses (&outline, counter->box.centre)
          || sand_path_encloses (&outline, (SandPoint){ centre.x / self->scale, centre.y / self->scale }))
         && try_at (self, entry, centre);
}

static gboolean
try_beside (SandNames *self, Entry *entry, const SandCounter *counter, const SandBox *around, int spot)
{
  SandPoint centre = find_piece_spot (around, &entry->name.label, spot);
  SandBox label = { { centre.x / self->scale, centre.y / self->scale },
                    entry->name.label.width / self->scale,
                    entry->name.label.height / self->scale,
                    0 };

  return (!sand_board_is_close_packed (self->board) || counter->family == SAND_FAMILY_REGION
          || sand_spot_is_plainly_for (self->scene, &label, counter))
         && try_for_counter (self, entry, counter, centre);
}

static void
try_with_leader (SandNames *self, Entry *entry, const SandBox *around, gboolean outside_rooms)
{
  for (int spot = 0; spot < SAND_N_FAR_SPOTS; spot++)
    {
      SandPoint centre = sand_spot_find_far (around, &entry->name.label, spot);

      if ((outside_rooms
           && sand_spot_covers (self->board, to_table (self, find_place (entry, centre)), SAND_GROUND_FLOOR))
          || !try_at (self, entry, centre))
        continue;

      entry->name.has_leader = TRUE;
      sand_spot_find_leader (entry->name.place, around, entry->name.leader);
      return;
    }
}

/* Beside a room is the next one, so its sign goes below its mark, above it, or in its place. That of a room
 * that is full goes outside every room, at the end of a leader. */
static void
name_room (SandNames *self, Entry *entry, const SandCounter *room, const SandBox *around)
{
  SandBounds over = find_place (entry, around->centre);
  g_autoptr (GPtrArray) covered = sand_scene_query (self->scene, to_table (self, over), 1);

  if (!try_beside (self, entry, room, around, 0) && !try_beside (self, entry, room, around, 1)
      && (covered == NULL || !try_place (self, entry, over)))
    try_with_leader (self, entry, around, TRUE);
}

static char *
dup_name (SandNames *self, const SandCounter *counter, SandLabelStyle style)
{
  int number = sand_piece_get_number (counter->piece);

  if (self->numbers_only && !is_pressing (self, counter))
    return style == SAND_LABEL_PIECE && number > 0 ? g_strdup_printf ("%d", number) : NULL;
  /* A number before a crowd's name would be taken for its size. */
  return style == SAND_LABEL_PIECE && *counter->tag == '\0' ? sand_piece_dup_numbered_name (counter->piece)
                                                            : g_strdup (sand_get_name (counter->piece));
}

static void
place_by_counter (SandNames *self, Entry *entry, const SandCounter *counter, gboolean worth_a_leader)
{
  SandBox around = sand_bounds_to_box (sand_bounds_scale (sand_box_get_bounds (&counter->box), self->scale));

  /* The mark in the middle of a region is the same size at any zoom. */
  if (counter->family == SAND_FAMILY_REGION)
    around = (SandBox){ around.centre, 20, 15, 0 };
  if (counter->look.symbol == SAND_SYMBOL_ROOM && sand_board_is_grid (self->board))
    {
      name_room (self, entry, counter, &around);
      return;
    }
  if (try_beside (self, entry, counter, &around, entry->spot))
    return;

  for (int spot = 0; spot < PIECE_SPOTS; spot++)
    if (spot != entry->spot && try_beside (self, entry, counter, &around, spot))
      {
        entry->spot = spot;
        return;
      }

  if (worth_a_leader)
    try_with_leader (self, entry, &around, FALSE);
}

static void
name_counter (SandNames *self, const SandCounter *counter)
{
  SandLabelStyle style = choose_style (counter);
  g_autofree char *name = deserves_name (self, counter) ? dup_name (self, counter, style) : NULL;
  Entry *entry = name != NULL ? want (self, counter->piece, name, style) : NULL;

  if (entry != NULL)
    place_by_counter (self, entry, counter,
                      is_pressing (self, counter)
                        || (sand_board_is_close_packed (self->board) && style == SAND_LABEL_SIGN
                            && !sand_symbol_is_door (counter->look.symbol)));
}

static gboolean
lacks_room (SandNames *self, const SandCounter *counter)
{
  Entry *name = g_hash_table_lookup (self->entries, counter->piece);

  return name != NULL && !name->placed && name->turn == self->turn
         && name->name.label.style == SAND_LABEL_PIECE && *counter->tag == '\0'
         && sand_piece_get_number (counter->piece) > 0;
}

/* A unit whose name found no room goes by its number. That entry is kept under the piece's id. */
static void
number_counter (SandNames *self, const SandCounter *counter)
{
  g_autofree char *number = g_strdup_printf ("%d", sand_piece_get_number (counter->piece));
  Entry *entry = want (self, sand_get_id (counter->piece), number, SAND_LABEL_PIECE);

  if (entry != NULL)
    place_by_counter (self, entry, counter, TRUE);
}

/* Spots spread out from the middle of a line, and the name leans with it: on water, and beside anything else.
 */
static SandPoint
find_line_spot (SandNames *self, const SandTerrain *terrain, SandLabel *label, int spot, gboolean below)
{
  int step = (spot + 1) / 2 * (spot % 2 == 0 ? 1 : -1);
  double heading, angle, clearance;
  SandPoint at = sand_path_get_point (
    &terrain->path, sand_path_get_length (&terrain->path) * (0.5 + step / (PLACE_SPOTS + 1.0)), &heading);

  sand_label_set_angle (label, 0);
  clearance = label->height / self->scale;
  angle = fmod (sand_angle_normalize (heading), 180) - 90;
  /* The name of something short, such as a bridge, is level and off its end. */
  if (sand_path_get_length (&terrain->path) * self->scale < label->width * 1.5)
    return sand_point_advance (at, spot % 2 == 0 ? 90 : 270,
                               (terrain->width + label->width / self->scale) / 2 + clearance / 2);

  sand_label_set_angle (label, round (angle));
  if (terrain->kind == SAND_TERRAIN_RIVER && terrain->width > clearance)
    return at;

  return sand_point_advance (at, below ? angle + 180 : angle, (terrain->width + clearance) / 2);
}

/* Spots spread out from the middle of an area, or start beneath one that is covered in trees. */
static SandPoint
find_area_spot (SandNames *self, const SandTerrain *terrain, const SandLabel *label, int spot)
{
  static const double downs[] = { 0, 0.25, -0.25, 0.55, -0.55 };
  static const double acrosses[] = { 0, -0.3, 0.3 };
  gboolean wooded = terrain->kind == SAND_TERRAIN_WOOD || terrain->kind == SAND_TERRAIN_PALMS;
  SandBox box = sand_bounds_to_box (terrain->bounds);
  double down = downs[(spot + (wooded ? 3 : 0)) % G_N_ELEMENTS (downs)];

  /* A sign hangs on a building's top wall or its bottom one, and leaves the floor in sight. */
  if (label->style == SAND_LABEL_SIGN && spot < 6)
    return (SandPoint){ box.centre.x + acrosses[spot / 2] * box.width,
                        box.centre.y + (spot % 2 == 0 ? -1 : 1) * (box.depth / 2 - 0.45) };
  return (SandPoint){ box.centre.x + acrosses[spot / G_N_ELEMENTS (downs)] * box.width,
                      box.centre.y + down * (box.depth + label->height / self->scale) };
}

/* Whether a place's name would lie across a bridge, road or the like, and seem to be that one's. */
static gboolean
strays (SandNames *self, const SandTerrain *terrain, const SandLabel *label, SandPoint at)
{
  double half = MAX (label->width, label->height) / self->scale / 2;
  SandPoint from = sand_point_advance (at, label->angle - 90, half),
            to = sand_point_advance (at, label->angle + 90, half);
  g_autoptr (GPtrArray) near = sand_board_dup_terrain_in (self->board, sand_bounds_between (from, to));

  for (guint i = 0; i < near->len; i++)
    {
      const SandTerrain *other = near->pdata[i];

      if (other != terrain && sand_terrain_kind_is_line (other->kind)
          && (sand_path_crosses (&other->path, from, to) || sand_terrain_contains (other, from)
              || sand_terrain_contains (other, to)))
        return TRUE;
    }

  return FALSE;
}

static void
name_terrain (SandNames *self, const SandTerrain *terrain)
{
  gboolean water = terrain->kind == SAND_TERRAIN_RIVER || terrain->kind == SAND_TERRAIN_LAKE;
  gboolean building = terrain->kind == SAND_TERRAIN_ZONE && sand_board_is_grid (self->board);
  gboolean street =
    sand_terrain_kind_is_line (terrain->kind) && sand_board_get_style (self->board) == SAND_STYLE_TOWN_PLAN;
  Entry *entry = want (self, terrain, terrain->name,
                       water      ? SAND_LABEL_WATER
                       : building ? SAND_LABEL_SIGN
                       : street   ? SAND_LABEL_STREET
                                  : SAND_LABEL_PLACE);

  /* Each spot is tried twice, the second time less fussily. A street's name may then go on its other side. */
  for (int attempt = 0; entry != NULL && !entry->placed && attempt < (street ? 3 : 2) * PLACE_SPOTS;
       attempt++)
    {
      int spot = attempt % PLACE_SPOTS;
      SandLabel *label = &entry->name.label;
      SandPoint at = sand_terrain_kind_is_line (terrain->kind)
                       ? find_line_spot (self, terrain, label, spot, attempt >= 2 * PLACE_SPOTS)
                       : find_area_spot (self, terrain, label, spot);

      if (!sand_bounds_contain (&self->region, at)
          || (attempt < PLACE_SPOTS && strays (self, terrain, label, at))
          || !try_at (self, entry, (SandPoint){ at.x * self->scale, at.y * self->scale }))
        continue;

      if (label->angle != entry->angle)
        g_clear_pointer (&entry->name.image, cairo_surface_destroy);
      entry->angle = label->angle;
    }
}

/* Pieces are named by whole blocks of the table, so that most frames of a pan change nothing. */
static SandBounds
get_blocks (SandNames *self)
{
  SandBounds span = sand_bounds_scale (self->region, self->scale / BLOCK);

  return sand_bounds_scale (
    (SandBounds){ floor (span.left), floor (span.top), ceil (span.right), ceil (span.bottom) },
    BLOCK / self->scale);
}

/* After regions and those that are pressing, units have the first choice, and then leaders and buildings. */
static void
name_in_order (SandNames *self, GPtrArray *counters)
{
  for (guint i = 0; i < counters->len; i++)
    if (((const SandCounter *) counters->pdata[i])->family == SAND_FAMILY_REGION)
      name_counter (self, counters->pdata[i]);
  for (guint i = 0; i < counters->len; i++)
    if (is_pressing (self, counters->pdata[i]))
      name_counter (self, counters->pdata[i]);
  for (int minor = 0; minor < 2; minor++)
    for (guint i = 0; i < counters->len; i++)
      {
        const SandCounter *counter = g_ptr_array_index (counters, i);

        if ((counter->family == SAND_FAMILY_BUILDING || counter->family == SAND_FAMILY_TOKEN) == minor)
          name_counter (self, counter);
      }
}

/* Where names would leave many units with none, numbers alone are easier to read than a thicket of both. */
static void
number_the_rest (SandNames *self, GPtrArray *counters)
{
  guint n_left = 0;

  for (guint i = 0; i < counters->len; i++)
    n_left += lacks_room (self, counters->pdata[i]);
  if (!self->numbers_only && !self->whole && n_left > MAX (MOST_LEFT_OUT, counters->len / 4))
    {
      self->numbers_only = self->too_tight = TRUE;
      lift_all (self);
      name_in_order (self, counters);
    }
  for (guint i = 0; !self->numbers_only && i < counters->len; i++)
    if (lacks_room (self, counters->pdata[i]))
      number_counter (self, counters->pdata[i]);
}

static void
name_counters (SandNames *self)
{
  SandBox screen = sand_bounds_to_box (sand_bounds_scale (self->region, self->scale / self->text_scale));
  /* Names come back at a lower count than they go at, so that they do not flicker during a pan. */
  double n_names = screen.width * screen.depth / ROOM_FOR_EACH + 20;
  double limit = NUMBERS_TO_A_NAME * n_names * (self->crowded ? 0.8 : 1);
  g_autoptr (GPtrArray) in_sight =
    sand_scene_query (self->scene, self->region, (guint) MIN (limit, SAND_MAX_PIECES));
  g_autoptr (GPtrArray) counters = NULL;

  self->crowded = in_sight == NULL;
  if (self->crowded)
    return;
  self->numbers_only = self->too_tight || in_sight->len > n_names * (self->numbers_only ? 0.8 : 1);

  /* A horde just out of sight is left until it comes into it. */
  counters = sand_scene_query (self->scene, get_blocks (self), (guint) MIN (4 * limit, SAND_MAX_PIECES));
  if (counters == NULL)
    counters = g_steal_pointer (&in_sight);

  name_in_order (self, counters);
  number_the_rest (self, counters);
}

static void
name_places (SandNames *self)
{
  for (guint i = 0; i < sand_board_get_n_terrain (self->board); i++)
    {
      const SandTerrain *terrain = sand_board_get_terrain (self->board, i);

      if (terrain->name != NULL && terrain->path.n_points >= 2
          && sand_bounds_overlap (&terrain->bounds, &self->region))
        name_terrain (self, terrain);
    }
}

static gboolean
is_unwanted (gpointer owner, gpointer data, gpointer names)
{
  SandNames *self = names;
  Entry *entry = data;

  if (entry->turn != self->turn && entry->placed)
    g_ptr_array_remove_fast (self->placed, entry);

  return entry->turn != self->turn;
}

gboolean
sand_names_arrange (SandNames *self, SandBounds region, double scale, gint64 deadline)
{
  if (self->settled && scale == self->scale && sand_bounds_enclose (&region, &self->region)
      && sand_bounds_enclose (&self->region, &region))
    return TRUE;
  if (scale != self->scale)
    {
      lift_all (self);
      self->too_tight = FALSE;
    }

  self->region = region;
  self->scale = scale;
  self->deadline = deadline;
  self->n_new = 0;
  self->settled = TRUE;
  self->turn++;

  /* Among streets, players find their way by the buildings. */
  if (sand_board_is_grid (self->board))
    name_places (self);
  name_counters (self);
  if (!sand_board_is_grid (self->board))
    name_places (self);
  g_hash_table_foreach_remove (self->entries, is_unwanted, self);

  return self->settled;
}
